//! A problem that is given by rules, as a question. It has no variants.

use super::{
    ask::{Ask, Asking},
    exercise::{Candidate, Exercise},
    paper::{Figures, Paper},
    paths::{PathExercise, check_algorithm, search_paper},
    recipe::{Recipe, Scale},
    statement::{Needs, Statement},
};
use crate::{
    language::{Error, Language, Localize, captions::Naming, error_of, numbers::number, t},
    picture::Picture,
    problems::{rules::Rules, text::before_comment},
    replay::paper,
    search::{Algorithm, Settings},
    setup::{Method, PathSetup, PathTask, RulesTask, Seeded},
};

/// In points. The figure has the places as well as the state graph.
const WORKED_HEIGHT: f64 = 460.0;
/// A larger state graph cannot be drawn by hand on one page.
const MOST_STATES: usize = 32;

impl Exercise for PathSetup<RulesTask> {
    fn check(&self) -> Result<(), Error> {
        check_algorithm(self)
    }

    fn forms(&self) -> &'static [Ask] {
        &[Ask::Graph, Ask::Tree, Ask::Table]
    }

    fn has_variants(&self) -> bool {
        false
    }

    fn scale(&self) -> Option<Scale> {
        None
    }

    fn draw(&self, _: &Recipe, _: &mut Seeded) -> Result<Option<Candidate>, Error> {
        Err(error_of!("sheet-kind"))
    }

    fn question(&self, l: Language) -> Picture {
        paper::start_of_rules(l, &self.task)
    }

    fn paper(&self, asking: Asking) -> Result<Paper, Error> {
        let question = self.question(asking.l);
        match asking.ask {
            Ask::Graph => state_graph_paper(&self.task, asking.l, question),
            Ask::Tree | Ask::Table => search_paper(self, asking, question),
        }
    }
}

impl PathExercise for PathSetup<RulesTask> {
    fn rules(&self, asking: Asking, needs: Needs) -> Vec<String> {
        let l = asking.l;
        let mut rules = vec![t!(l, "rule-rules")];
        rules.extend(stated_lines(l, &self.task.rules, needs.h));
        rules.push(t!(l, "rule-rules-order"));
        rules
    }

    fn worked(&self, asking: Asking) -> Result<Picture, Error> {
        paper::worked(asking.l, &self.clone().into(), WORKED_HEIGHT)
    }
}

/// The lines that say what the problem is, with each rule's name in one language.
fn stated_lines(l: Language, rules: &Rules, needs_h: bool) -> Vec<String> {
    let mut lines = Vec::new();
    for line in rules.text().lines().map(|line| before_comment(line).trim()) {
        match line.split_whitespace().next() {
            None | Some("place") => {}
            Some("h") if !needs_h => {}
            Some(_) => lines.push(rules.rule_names().fold(line.to_owned(), |line, name| {
                line.replace(&name.as_typed(), &name.text(l))
            })),
        }
    }
    lines
}

/// Asks for the state graph and a cheapest solution. If the problem is also told in words, its
/// states and operators are asked for too, and its rules are then the answer.
fn state_graph_paper(task: &RulesTask, l: Language, question: Picture) -> Result<Paper, Error> {
    let states = match &task.space {
        Some(space) if space.states() <= MOST_STATES => space.states(),
        _ => return Err(error_of!("sheet-too-many-states", limit = MOST_STATES)),
    };
    // The rules' own estimate may be too high.
    let setup = PathSetup::new(
        task.clone(),
        Method::with(Settings::of(Algorithm::UniformCost)),
    );
    let result = l.paragraph(&[t!(l, "key-states", states), solution(l, &setup)?]);
    let rules = &setup.task.rules;
    let mut lines = stated_lines(l, rules, false);
    let mut statement = Statement {
        blanks: vec![t!(l, "blank-solution"), t!(l, "cost")],
        ..Statement::default()
    };
    if let Some(story) = rules.story() {
        statement.task = t!(l, "task-story");
        statement.rules.push(story.text(l));
        statement.rules.extend(constants(l, rules));
        lines.insert(0, t!(l, "key-one-way"));
    } else {
        statement.task = t!(l, "task-state-graph");
        statement.rules.push(t!(l, "rule-rules"));
        statement.rules.append(&mut lines);
        statement.rules.push(t!(l, "rule-rules-order"));
    }
    let worked = paper::worked(l, &setup.clone().into(), WORKED_HEIGHT)?;
    let mut paper = Paper::drawn(statement, Figures { question, worked }, result)?;
    paper.key.lines = lines;
    Ok(paper)
}

/// Gives the numbers that the story names, such as "N = 3, K = 2".
fn constants(l: Language, rules: &Rules) -> Option<String> {
    let values: Vec<String> = rules
        .numbers()
        .map(|(name, value)| format!("{name} = {}", number(value)))
        .collect();
    if values.is_empty() {
        None
    } else {
        Some(l.sentence(values.join(", ")))
    }
}

/// Says what the search finds, move by move.
fn solution(l: Language, setup: &PathSetup<RulesTask>) -> Result<String, Error> {
    let task = &setup.task;
    let outcome = task.solve(&setup.method, &mut ())?;
    let Some(path) = outcome.path() else {
        return Ok(t!(l, "no-path-sentence"));
    };
    let pairs = path.states.windows(2);
    let moves: Vec<String> = pairs
        .filter_map(|pair| task.move_name(l, pair[0], pair[1]))
        .collect();
    Ok(t!(
        l,
        "sheet-cheapest",
        moves = moves.join(" → "),
        cost = number(path.cost)
    ))
}
