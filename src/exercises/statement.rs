//! A question in words: what to do, and every rule that the answer depends on.

use serde::{Deserialize, Serialize};

use super::{
    ask::{Ask, Asking},
    by_hand::Searched,
};
use crate::{
    language::{names, numbers::terms, t, words::Words},
    search::{Algorithm, DropRepeats, GoalTest, Revisit, Settings, guarantee::Quality},
    setup::{PathSetup, PathTask, TieRule},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Statement {
    pub task: String,
    pub rules: Vec<String>,
    /// What is asked for at the foot of the page.
    pub blanks: Vec<String>,
}

/// What a search's answer depends on, and so what its problem's rules must say.
#[derive(Clone, Copy)]
pub struct Needs {
    pub order_of_successors: bool,
    pub h: bool,
}

impl Statement {
    pub(super) fn of_path<T: PathTask>(
        asking: Asking,
        setup: &PathSetup<T>,
        searched: &Searched<T::State>,
        own_rules: impl FnOnce(Needs) -> Vec<String>,
    ) -> Self {
        let Asking { l, ask, course } = asking;
        let settings = searched.trace.settings();
        let words = Words::new(l, course, settings);
        // A table lists all of OPEN, and a tree shows only what is taken from it.
        let has_ties = if ask == Ask::Table {
            searched.has_ties_in_open()
        } else {
            searched.has_ties()
        };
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
        rules.push(repeat_rule(words, settings, ask));
        rules.push(match settings.goal_test {
            GoalTest::Late => t!(l, "rule-goal-late", open = words.open()),
            GoalTest::Early => t!(l, "rule-goal-early"),
        });

        if ask != Ask::Table {
            rules.push(t!(l, "rule-drawing"));
        }
        let is_admissible = setup.task.quality(&setup.method.heuristic) != Quality::Overestimates;
        let algorithm = names::algorithm(l, settings.algorithm, is_admissible);
        let open = words.open();
        let task = match ask {
            Ask::Table => t!(l, "task-path", algorithm, open),
            Ask::Tree | Ask::Graph => t!(
                l,
                "task-tree",
                algorithm,
                open,
                figure = settings.algorithm.figure_name()
            ),
        };
        Self {
            task,
            rules,
            blanks: vec![t!(l, "blank-path"), t!(l, "cost")],
        }
    }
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

fn repeat_rule(words: Words, settings: &Settings, ask: Ask) -> String {
    let l = words.l;
    let open = words.open();
    match settings.drop_repeats {
        DropRepeats::Expanded => {
            let on_paper = if ask == Ask::Table {
                t!(l, "rule-dropped-row")
            } else {
                t!(l, "rule-dropped-node")
            };
            l.paragraph(&[t!(l, "rule-repeats-expanded", open), on_paper])
        }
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
