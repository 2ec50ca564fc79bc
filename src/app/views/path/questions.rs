//! What the class can be asked during a path search.

use super::{problem::Click, search::Search};
use crate::{
    app::quiz::{Expected, Pick, Question},
    language::{
        Language,
        captions::Naming,
        numbers::{number, terms},
        t,
        words::Words,
    },
    lesson::PathTask,
    search::{Action, NodeId, is_less, trace::Snapshot},
};

const MOST_OFFERED: usize = 4;
const MOST_TIED: usize = 512;

pub fn question<T>(words: Words, search: &Search<T>, step: usize) -> Option<Question>
where
    T: PathTask + Naming<T::State>,
{
    let l = words.l;
    let next = search.trace().step(step + 1)?;
    let uses_heuristic = search.method.settings.algorithm.uses_heuristic();
    match next.action {
        Action::Select if search.trace().takes_early_goal(step + 1) => None,
        Action::Select | Action::Skip => which_leaves_open(words, search, step),
        Action::Generate | Action::CutOff if uses_heuristic => {
            what_is_f(l, search, step, next.node)
        }
        _ => None,
    }
}

/// The answer that a click gives. On a map it is the best node that OPEN has on that state.
pub fn pick<T: PathTask>(search: &Search<T>, step: usize, click: Click) -> Pick {
    let trace = search.trace();
    let node = match click {
        Click::Node(node) => node,
        Click::StateOf(shown) => {
            let open = trace.open(step, 0..MOST_TIED);
            let on_state = open
                .iter()
                .find(|node| node.node.state == trace.state(shown));
            on_state.map_or(shown, |node| node.id)
        }
    };
    node as Pick
}

fn f<T: PathTask>(search: &Search<T>, node: &Snapshot<T::State>) -> f64 {
    search
        .method
        .settings
        .weights_in_force()
        .f(node.node.g, node.node.h)
}

fn which_leaves_open<T>(words: Words, search: &Search<T>, step: usize) -> Option<Question>
where
    T: PathTask + Naming<T::State>,
{
    let l = words.l;
    let open = search.trace().open(step, 0..MOST_TIED);
    if open.len() < 2 {
        return None;
    }
    let mut right = vec![open[0].id as Pick];
    if search.trace().is_ordered_by_f() {
        let lowest = f(search, &open[0]);
        let tied = open[1..]
            .iter()
            .take_while(|node| !is_less(lowest, f(search, node)));
        right.extend(tied.map(|node| node.id as Pick));
    }

    let mut offered: Vec<(Pick, String)> = Vec::new();
    for node in open.iter().take(MOST_OFFERED) {
        let name = search.task.name(l, node.node.state);
        // Two nodes on one state would be two answers that nobody can tell apart.
        if offered.iter().all(|(_, other)| *other != name) {
            offered.push((node.id as Pick, name));
        }
    }
    // By name, since both their age and their order would tell.
    offered.sort_by(|(_, a), (_, b)| a.cmp(b));

    Some(Question {
        prompt: t!(l, "ask-next-node", open = words.open()),
        expected: Expected::Pick { right, offered },
        answer_step: step + 1,
    })
}

fn what_is_f<T>(l: Language, search: &Search<T>, step: usize, new: NodeId) -> Option<Question>
where
    T: PathTask + Naming<T::State>,
{
    let answer_step = step + 1;
    let new = search.trace().node(new, answer_step)?;
    let parent = search.trace().node(new.node.parent, answer_step)?.node;
    let prompt = t!(
        l,
        "ask-f",
        parent = search.task.name(l, parent.state),
        g = number(parent.g),
        name = search.task.name(l, new.node.state),
        f = terms(search.method.settings.weights_in_force(), "g", "h")
    );
    Some(Question {
        prompt,
        expected: Expected::Number(f(search, &new)),
        answer_step,
    })
}
