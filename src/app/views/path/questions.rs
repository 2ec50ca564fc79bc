//! What the class can be asked during a path search.

use super::{
    problem::{Click, PathProblem, StateOf},
    search::Search,
};
use crate::{
    app::quiz::{Blank, Expected, Pick, Question, Topic},
    language::{
        Language,
        captions::Naming,
        numbers::{number, terms, worked_f},
        t,
        words::Words,
    },
    lesson::PathTask,
    search::{Action, Node, Weights, is_less, trace::Snapshot},
};

const MOST_OFFERED: usize = 4;
const MOST_TIED: usize = 512;

pub fn question<P: PathProblem>(
    words: Words,
    search: &Search<P::Task>,
    step: usize,
) -> Option<Question> {
    let next = search.trace().step(step + 1)?;
    match next.action {
        Action::Select if search.trace().takes_early_goal(step + 1) => None,
        Action::Select | Action::Skip => which_leaves_open(words, search, step),
        action if action.generates() => successor::<P>(words.l, search, step + 1),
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
        // With its f, since a folded tree or a fine maze may not show that.
        let words = if search.trace().is_ordered_by_f() {
            format!("{name}   f={}", number(f(search, node)))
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
fn successor<P: PathProblem>(
    l: Language,
    search: &Search<P::Task>,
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
        (prompt, blanks::<P>(l, search, &parent, &child)?)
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
fn blanks<P: PathProblem>(
    l: Language,
    search: &Search<P::Task>,
    parent: &Node<StateOf<P>>,
    child: &Node<StateOf<P>>,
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
        reason: P::why_h(l, &search.task, &search.method, child)?,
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
