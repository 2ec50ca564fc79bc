//! A question in words: what to do, and every rule that the answer depends on.

use serde::{Deserialize, Serialize};

use super::work::by_hand;
use crate::{
    language::{
        Error, Language, Localize, names,
        numbers::{number, terms},
        t,
        words::Words,
    },
    lesson::{GraphTask, MazeTask, PathSetup, PathTask, PuzzleTask, Setup, TieRule, TreeSetup},
    problems::{
        graph::{Edge, Graph},
        maze::Distance,
        puzzle::{Heuristic, Named},
    },
    search::{
        Algorithm, DropRepeats, GoalTest, Revisit, Settings, course::Course, game::Cut,
        guarantee::Quality,
    },
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub task: String,
    pub rules: Vec<String>,
    /// What is asked for beneath the table.
    pub blanks: Vec<String>,
}

/// `None` if it takes more than a page to work.
pub fn statement(
    l: Language,
    setup: &Setup,
    course: Option<Course>,
) -> Result<Option<Statement>, Error> {
    match setup {
        Setup::Puzzle(setup) => of_path(l, setup, course, |needs| puzzle_rules(l, setup, needs)),
        Setup::Maze(setup) => of_path(l, setup, course, |needs| maze_rules(l, setup, needs)),
        Setup::Graph(setup) => of_path(l, setup, course, |needs| graph_rules(l, setup, needs)),
        Setup::Tree(setup) => Ok(Some(of_tree(l, setup))),
        Setup::Queens(_) | Setup::Game(_) => Ok(None),
    }
}

/// What a search's answer depends on, and so what its problem's rules must say.
#[derive(Clone, Copy)]
struct Needs {
    order_of_successors: bool,
    h: bool,
}

fn of_path<T: PathTask>(
    l: Language,
    setup: &PathSetup<T>,
    course: Option<Course>,
    own_rules: impl FnOnce(Needs) -> Vec<String>,
) -> Result<Option<Statement>, Error> {
    let PathSetup { task, method, .. } = setup;
    let Some(searched) = by_hand(task, method)? else {
        return Ok(None);
    };
    let settings = searched.trace.settings();
    let words = Words::new(l, course, settings);
    let has_ties = searched.has_ties();

    let mut rules = own_rules(Needs {
        order_of_successors: has_ties || !settings.algorithm.is_best_first(),
        // Even uniform-cost search can break its ties by h.
        h: settings.algorithm.uses_heuristic()
            || (has_ties && TieRule::of(settings) == TieRule::Deeper),
    });
    rules.push(next_rule(words, settings));
    if has_ties {
        rules.push(tie_rule(words, settings));
    }
    rules.push(repeat_rule(words, settings));
    rules.push(match settings.goal_test {
        GoalTest::Late => t!(l, "rule-goal-late", open = words.open()),
        GoalTest::Early => t!(l, "rule-goal-early"),
    });

    let is_admissible = task.quality(&method.heuristic) != Quality::Overestimates;
    let algorithm = names::algorithm(l, settings.algorithm, is_admissible);
    Ok(Some(Statement {
        task: t!(l, "task-path", algorithm = algorithm, open = words.open()),
        rules,
        blanks: vec![t!(l, "blank-path"), t!(l, "cost")],
    }))
}

fn next_rule(words: Words, settings: &Settings) -> String {
    let l = words.l;
    let open = words.open();
    if settings.algorithm == Algorithm::Bfs {
        return t!(l, "rule-queue", open = open);
    }
    if settings.algorithm == Algorithm::Dfs {
        return t!(l, "rule-stack", open = open);
    }
    let f = terms(settings.weights_in_force(), "g", "h");
    t!(l, "rule-lowest", open = open, f = f)
}

fn tie_rule(words: Words, settings: &Settings) -> String {
    let l = words.l;
    let open = words.open();
    match TieRule::of(settings) {
        TieRule::Deeper if settings.algorithm != Algorithm::Greedy => {
            t!(l, "rule-ties-deeper", open = open)
        }
        TieRule::Deeper | TieRule::Oldest => t!(l, "rule-ties-oldest", open = open),
        TieRule::Newest => t!(l, "rule-ties-newest", open = open),
        TieRule::Name => t!(l, "rule-ties-name", open = open),
    }
}

fn repeat_rule(words: Words, settings: &Settings) -> String {
    let l = words.l;
    let open = words.open();
    match settings.drop_repeats {
        DropRepeats::Expanded => t!(l, "rule-repeats-expanded", open = open),
        DropRepeats::Path => t!(l, "rule-repeats-path"),
        DropRepeats::Never => t!(l, "rule-repeats-never", open = open),
        DropRepeats::Generated if !settings.algorithm.is_best_first() => t!(l, "rule-repeats-seen"),
        DropRepeats::Generated => {
            let if_expanded = match settings.revisit {
                Revisit::Reopen => t!(l, "rule-reopen", open = words.open()),
                Revisit::Propagate => t!(l, "rule-propagate"),
                Revisit::Ignore => t!(l, "rule-ignore"),
            };
            l.paragraph(&[t!(l, "rule-repeats-cheaper", open = open), if_expanded])
        }
    }
}

fn puzzle_rules(l: Language, setup: &PathSetup<PuzzleTask>, needs: Needs) -> Vec<String> {
    let mut rules = vec![t!(l, "rule-puzzle")];
    if needs.h {
        rules.push(match &setup.method.heuristic {
            Heuristic::Named(Named::Manhattan) => t!(l, "rule-h-manhattan"),
            Heuristic::Named(Named::Misplaced) => t!(l, "rule-h-misplaced"),
            other => t!(l, "rule-h", name = other.text(l)),
        });
    }
    rules
}

fn maze_rules(l: Language, setup: &PathSetup<MazeTask>, needs: Needs) -> Vec<String> {
    let task = &setup.task;
    let mut sentences = vec![t!(l, "rule-maze")];
    if task.diagonal {
        sentences.push(t!(l, "rule-diagonals"));
    }
    if !task.maze.is_level() {
        sentences.push(t!(l, "rule-mud"));
    }
    if !task.maze.has_names() {
        sentences.push(t!(l, "rule-cells"));
    }
    let mut rules = vec![l.paragraph(&sentences)];
    if needs.h {
        rules.push(match task.distance(setup.method.heuristic) {
            Distance::Manhattan => t!(l, "rule-h-cells"),
            other => t!(l, "rule-h", name = other.text(l)),
        });
    }
    rules
}

fn graph_rules(l: Language, setup: &PathSetup<GraphTask>, needs: Needs) -> Vec<String> {
    let graph = &setup.task.graph;
    let settings = setup.method.settings;
    let goals: Vec<String> = graph
        .goals
        .iter()
        .map(|&goal| graph.name(goal).into())
        .collect();
    let start = graph.name(graph.start);
    let mut sentences = vec![t!(
        l,
        "rule-graph",
        start = start,
        goals = goals.join(" / ")
    )];
    if graph.edges.iter().any(|edge| edge.is_two_way) {
        sentences.push(t!(l, "rule-two-way"));
    }
    if setup.task.by_depth {
        sentences.push(t!(l, "rule-by-depth"));
    }
    if settings.algorithm.uses_heuristic() {
        sentences.push(t!(l, "rule-h-given"));
    } else if needs.h {
        let estimates = graph
            .nodes
            .iter()
            .map(|node| format!("{} = {}", node.name, number(node.h)));
        sentences.push(t!(
            l,
            "rule-h",
            name = estimates.collect::<Vec<_>>().join(", ")
        ));
    }
    let mut rules = vec![l.paragraph(&sentences)];
    if needs.order_of_successors {
        let is_sorted = settings.ties_by_name && !settings.algorithm.is_best_first();
        rules.push(match successors_out_of_order(graph) {
            lists if is_sorted || lists.is_empty() => t!(l, "rule-alphabet"),
            lists => t!(
                l,
                "rule-successors",
                lists = lists.join(&t!(l, "list-semicolon"))
            ),
        });
    }
    rules
}

/// `S: B, A` for each node whose successors are not in the order of the alphabet.
fn successors_out_of_order(graph: &Graph) -> Vec<String> {
    let places = graph.name_order();
    let mut lists = Vec::new();
    for (vertex, node) in graph.nodes.iter().enumerate() {
        let arrows = graph.edges.iter().flat_map(Edge::arrows);
        let successors: Vec<usize> = arrows
            .filter(|&(from, _)| from == vertex)
            .map(|(_, to)| to)
            .collect();
        if !successors.is_sorted_by_key(|&to| places[to]) {
            let names: Vec<&str> = successors.iter().map(|&to| graph.name(to)).collect();
            lists.push(format!("{}: {}", node.name, names.join(", ")));
        }
    }
    lists
}

fn of_tree(l: Language, setup: &TreeSetup) -> Statement {
    let mut statement = Statement {
        task: t!(l, "task-minimax"),
        rules: vec![t!(
            l,
            "rule-tree",
            player = names::level(l, setup.levels.at(0))
        )],
        blanks: vec![t!(l, "blank-value"), t!(l, "blank-move")],
    };
    if setup.prune {
        let sign = match setup.cut {
            Cut::Equal => "≥",
            Cut::Strict => ">",
        };
        statement.task = t!(l, "task-alpha-beta");
        statement.rules.push(t!(l, "rule-window"));
        statement.rules.push(t!(l, "rule-cut", sign = sign));
        statement.blanks.push(t!(l, "blank-leaves"));
    }
    statement
}
