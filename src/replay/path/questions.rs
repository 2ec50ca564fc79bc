//! What the class can be asked during a path search.

use super::{problem::PathProblem, search::PathSearch};
use crate::{
    language::{
        Language,
        numbers::{number, terms, worked_f},
        t,
        words::Words,
    },
    picture::Target,
    replay::{Blank, Expected, Pick, Question, Topic},
    search::{Action, Node, Weights, is_less, trace::Snapshot},
};

const MOST_OFFERED: usize = 4;
const MOST_TIED: usize = 512;

pub fn question<T: PathProblem>(
    words: Words,
    search: &PathSearch<T>,
    step: usize,
) -> Option<Question> {
    let next = search.trace().step(step + 1)?;
    match next.action {
        Action::Select if search.trace().takes_early_goal(step + 1) => None,
        Action::Select | Action::Skip => which_leaves_open(words, search, step),
        action if action.generates() => successor(words.l, search, step + 1),
        _ => None,
    }
}

/// The answer that a click gives. A row or a place on a map stands for every node on its state,
/// and so for the best that OPEN has there.
pub fn pick<T: PathProblem>(search: &PathSearch<T>, step: usize, target: Target) -> Option<Pick> {
    if let Target::Node(node) = target {
        return Some(node as Pick);
    }
    let trace = search.trace();
    let state = search.state_at(target)?;
    let open = trace.open(step, 0..MOST_TIED);
    let in_open = open.iter().map(|node| node.id);
    let mut nodes = in_open.chain(0..trace.tally(step).nodes);
    Some(nodes.find(|&id| trace.state(id) == state)? as Pick)
}

fn f<T: PathProblem>(search: &PathSearch<T>, node: &Snapshot<T::State>) -> f64 {
    search
        .method
        .settings
        .weights_in_force()
        .f(node.node.g, node.node.h)
}

fn which_leaves_open<T: PathProblem>(
    words: Words,
    search: &PathSearch<T>,
    step: usize,
) -> Option<Question> {
    let l = words.l;
    let open = search.trace().open(step, 0..MOST_TIED);
    let mut right = vec![open.first()?.id as Pick];
    if search.trace().is_ordered_by_f() {
        let lowest = f(search, &open[0]);
        let tied = open[1..]
            .iter()
            .take_while(|node| !is_less(lowest, f(search, node)));
        right.extend(tied.map(|node| node.id as Pick));
    }

    let mut offered: Vec<(Pick, String)> = Vec::new();
    for (place, node) in open.iter().enumerate().take(MOST_OFFERED) {
        // Two nodes on one state would be two answers that a click cannot tell apart.
        if open[..place]
            .iter()
            .any(|other| other.node.state == node.node.state)
        {
            continue;
        }
        let name = search.task.name(l, node.node.state);
        // With its f, since a large tree or a fine maze may not show that.
        let words = if search.trace().is_ordered_by_f() {
            format!("{name}   f={}", number(f(search, node)))
        } else if search.method.settings.algorithm.uses_heuristic()
            && !search.method.settings.algorithm.deepens()
        {
            format!("{name}   h={}", number(node.node.h))
        } else {
            name
        };
        offered.push((node.id as Pick, words));
    }
    if offered.len() < 2 {
        return None;
    }
    // By name, since both their age and their order would tell.
    offered.sort_by(|(_, a), (_, b)| a.cmp(b));

    Some(Question {
        prompt: t!(l, "ask-next-node", open = words.open()),
        expected: Expected::Pick {
            topic: Topic::NextNode,
            right,
            offered,
            reason: None,
        },
        answer_step: step + 1,
    })
}

/// The figures of the successor that `answer_step` is about.
fn successor<T: PathProblem>(
    l: Language,
    search: &PathSearch<T>,
    answer_step: usize,
) -> Option<Question> {
    let trace = search.trace();
    let settings = trace.settings();
    if !trace.is_ordered_by_f() && !settings.algorithm.uses_heuristic() {
        return None;
    }
    let step = trace.step(answer_step)?;
    let parent = trace
        .node(trace.tally(answer_step).current?, answer_step)?
        .node;
    let mut child = trace.node(step.node, answer_step)?.node;
    // A path that is turned down has a g of its own.
    child.g = trace.value(answer_step).unwrap_or(child.g);

    let task = &search.task;
    let from = task.name(l, parent.state);
    let to = task.name(l, child.state);
    let weights = settings.weights_in_force();
    let (prompt, blanks) = if matches!(step.action, Action::Generate | Action::CutOff) {
        let f = terms(weights, "g", "h");
        let prompt = t!(
            l,
            "ask-f",
            parent = from,
            g = number(parent.g),
            name = to,
            f = f
        );
        (prompt, blanks(l, search, &parent, &child)?)
    } else if trace.is_ordered_by_f() && weights != Weights::ONLY_H {
        let prompt = t!(
            l,
            "ask-g-again",
            parent = from,
            g = number(parent.g),
            name = to
        );
        (prompt, vec![cost_blank(l, parent.g, child.g)])
    } else {
        return None;
    };
    Some(Question {
        prompt,
        expected: Expected::Numbers(blanks),
        answer_step,
    })
}

/// Those that the algorithm goes by. `None` if h cannot be worked out by hand.
fn blanks<T: PathProblem>(
    l: Language,
    search: &PathSearch<T>,
    parent: &Node<T::State>,
    child: &Node<T::State>,
) -> Option<Vec<Blank>> {
    let weights = search.method.settings.weights_in_force();
    let g = cost_blank(l, parent.g, child.g);
    if weights == Weights::ONLY_G {
        return Some(vec![g]);
    }
    let h = Blank {
        topic: Topic::H,
        name: "h",
        value: child.h,
        reason: search.task.why_h(l, &search.method.heuristic, child)?,
    };
    if weights == Weights::ONLY_H {
        return Some(vec![h]);
    }
    let sum = format!("f = {}", worked_f(weights, child.g, child.h));
    let f = Blank {
        topic: Topic::F,
        name: "f",
        value: weights.f(child.g, child.h),
        reason: t!(l, "sentence", text = sum),
    };
    Some(vec![g, h, f])
}

fn cost_blank(l: Language, of_parent: f64, g: f64) -> Blank {
    let sum = worked_f(Weights::EVEN, of_parent, g - of_parent);
    Blank {
        topic: Topic::G,
        name: "g",
        value: g,
        reason: t!(l, "why-g", sum = sum),
    }
}
