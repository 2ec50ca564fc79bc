//! A question in words: what to do, and every rule that the answer depends on.

use serde::{Deserialize, Serialize};

use super::by_hand::by_hand;
use crate::{
    language::{Error, Language, names, numbers::terms, t, words::Words},
    search::{
        Algorithm, DropRepeats, GoalTest, Revisit, Settings, course::Course, guarantee::Quality,
    },
    setup::{PathSetup, PathTask, TieRule},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub task: String,
    pub rules: Vec<String>,
    /// What is asked for beneath the table.
    pub blanks: Vec<String>,
}

/// What a search's answer depends on, and so what its problem's rules must say.
#[derive(Clone, Copy)]
pub struct Needs {
    pub order_of_successors: bool,
    pub h: bool,
}

/// The statement of a path search, or `None` if it takes more than a page to work.
pub fn of_path<T: PathTask>(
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
    rules.extend(settings.max_depth.map(|depth| t!(l, "rule-depth", depth)));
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
        task: t!(l, "task-path", algorithm, open = words.open()),
        rules,
        blanks: vec![t!(l, "blank-path"), t!(l, "cost")],
    }))
}

fn next_rule(words: Words, settings: &Settings) -> String {
    let l = words.l;
    let open = words.open();
    if settings.algorithm == Algorithm::Bfs {
        return t!(l, "rule-queue", open);
    }
    if settings.algorithm == Algorithm::Dfs {
        return t!(l, "rule-stack", open);
    }
    if settings.algorithm == Algorithm::HillClimbing {
        return t!(l, "rule-climbing", open);
    }
    if let Some(width) = settings.width {
        return t!(l, "rule-beam", open, width);
    }
    let f = terms(settings.weights_in_force(), "g", "h");
    t!(l, "rule-lowest", open, f)
}

fn tie_rule(words: Words, settings: &Settings) -> String {
    let l = words.l;
    let open = words.open();
    match TieRule::of(settings) {
        TieRule::Deeper if settings.algorithm != Algorithm::Greedy => {
            t!(l, "rule-ties-deeper", open)
        }
        TieRule::Deeper | TieRule::Oldest => t!(l, "rule-ties-oldest", open),
        TieRule::Newest => t!(l, "rule-ties-newest", open),
        TieRule::Name => t!(l, "rule-ties-name", open),
    }
}

fn repeat_rule(words: Words, settings: &Settings) -> String {
    let l = words.l;
    let open = words.open();
    match settings.drop_repeats {
        DropRepeats::Expanded => t!(l, "rule-repeats-expanded", open),
        DropRepeats::Dearer => t!(l, "rule-repeats-dearer", open),
        DropRepeats::Path => t!(l, "rule-repeats-path"),
        DropRepeats::Never => t!(l, "rule-repeats-never", open),
        DropRepeats::Generated if !settings.algorithm.is_best_first() => t!(l, "rule-repeats-seen"),
        DropRepeats::Generated => {
            let if_expanded = match settings.revisit {
                Revisit::Reopen => t!(l, "rule-reopen", open = words.open()),
                Revisit::Propagate => t!(l, "rule-propagate"),
                Revisit::Ignore => t!(l, "rule-ignore"),
            };
            l.paragraph(&[t!(l, "rule-repeats-cheaper", open), if_expanded])
        }
    }
}
