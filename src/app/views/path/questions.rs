//! What the class can be asked during a path search.

use super::Search;
use crate::{
    app::quiz::{Expected, Question},
    language::{
        Language,
        captions::Naming,
        numbers::{number, terms},
        t,
    },
    lesson::PathTask,
    search::{Action, is_less, trace::Snapshot},
};

const MOST_OFFERED: usize = 4;
const MOST_TIED: usize = 512;

pub fn about<T: PathTask + Naming<T::State>>(
    l: Language,
    search: &Search<T>,
    step: usize,
) -> Option<Question> {
    let trace = search.trace();
    let task = &search.task;
    let answer_step = step + 1;
    let next = trace.step(answer_step)?;
    let weights = trace.settings().weights_in_force();
    let f = |node: &Snapshot<T::State>| weights.f(node.node.g, node.node.h);
    match next.action {
        Action::Select => {
            let open = Some(trace.open(step, 0..MOST_TIED)).filter(|open| open.len() > 1)?;
            let ties = open.iter().take_while(|node| {
                node.id == next.node || trace.is_ordered_by_f() && !is_less(f(&open[0]), f(node))
            });
            let mut offered: Vec<_> = open
                .iter()
                .take(MOST_OFFERED)
                .map(|node| (node.id as usize, task.name(l, node.node.state)))
                .collect();
            // By name, since both their age and their order would tell.
            offered.sort_by(|a, b| a.1.cmp(&b.1));
            let expected = Expected::Pick {
                right: ties.map(|node| node.id as usize).collect(),
                offered,
            };
            Some(Question {
                prompt: t!(l, "ask-next-node"),
                expected,
                answer_step,
            })
        }
        Action::Generate | Action::CutOff if trace.settings().algorithm.uses_heuristic() => {
            let new = trace.node(next.node, answer_step)?;
            let parent = trace.node(new.node.parent, answer_step)?.node;
            let prompt = t!(
                l,
                "ask-f",
                parent = task.name(l, parent.state),
                g = number(parent.g),
                name = task.name(l, new.node.state),
                f = terms(weights, "g", "h")
            );
            Some(Question {
                prompt,
                expected: Expected::Number(f(&new)),
                answer_step,
            })
        }
        _ => None,
    }
}
