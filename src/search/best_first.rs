//! Best-first search on f = G·g + H·h: A*, Algorithm A, greedy and uniform-cost search are this one
//! routine.
//!
//! With G = H and an h that never overestimates, the path is a cheapest one. [`Revisit::Ignore`]
//! needs more: h must be consistent. A node is in CLOSED when it has been made and is not in OPEN.
//!
//! Each state has one node, unless a course's rule in `repeats.rs` lets it have several.

use std::collections::VecDeque;

use super::{
    Action, Event, Halt, Node, NodeId, Observer, Problem, Revisit, Settings, Side, is_less,
    nodes::Nodes, open::Open, outcome::Found, problem::expand, repeats::Repeats,
};

pub(super) fn best_first<P: Problem>(
    problem: &P,
    settings: &Settings,
    observer: &mut impl Observer<Event<P::State>>,
) -> Found<P::State> {
    let mut nodes = Nodes::new(problem, &[Side::Forward]);
    let mut open = Open::new(settings.weights_in_force(), settings);
    let mut repeats = Repeats::new(settings.drop_repeats);
    let mut successors = Vec::new();

    // 1. The start goes into OPEN.
    let start = Node::root(0, problem.start(), problem.estimate(problem.start()));
    let id = nodes.add(start)?;
    open.insert(problem, id, &start);
    observer.observe(Event::new(Action::Start, id, start))?;

    loop {
        // 2. If OPEN is empty, fail.
        // 3. Otherwise its first node, N, moves to CLOSED.
        let Some(n) = open.pop_first() else {
            return Ok(None);
        };
        let node = nodes[n];
        if repeats.drops_on_leaving(node.state) {
            observer.observe(Event::new(Action::Skip, n, node))?;
            continue;
        }
        observer.observe(Event::new(Action::Select, n, node))?;

        // 4. If N is a goal, succeed.
        if problem.is_goal(node.state) {
            observer.observe(Event::new(Action::Succeed, n, node))?;
            return Ok(Some(nodes.path_to(n)));
        }

        // 5. If N has no successor, go to 2.
        expand(
            problem,
            node.state,
            repeats.way_back(&nodes, n),
            &mut successors,
        );
        if successors.is_empty() {
            observer.observe(Event::new(Action::DeadEnd, n, node))?;
            continue;
        }

        // 6. Expand N.
        observer.observe(Event::new(Action::Expand, n, node))?;
        for &(state, cost) in &successors {
            let g = node.g + cost;

            // A new state enters OPEN, pointing to N.
            let Some(seen) = repeats.earlier_node(&nodes, n, state, g) else {
                let new = node.child(n, state, g, problem.estimate(state));
                let dearer = repeats.dearer_node(&nodes, state);
                let id = nodes.add(new)?;
                open.insert(problem, id, &new);
                observer.observe(Event::new(Action::Generate, id, new).outdoing(dearer))?;
                continue;
            };

            // For a state seen before, the cheaper path wins. N's own ancestors always lose, as
            // costs are positive.
            let old = nodes[seen];
            if !is_less(g, old.g) {
                observer.observe(Event::new(Action::Discard, seen, old).with(g))?;
                continue;
            }
            let better = node.child(n, state, g, old.h);
            take_cheaper_path(
                problem,
                settings.revisit,
                seen,
                better,
                &mut nodes,
                &mut open,
                observer,
            )?;
        }
    }
}

/// The node `id` has been reached again by a cheaper path, with which it would be `better`.
fn take_cheaper_path<P: Problem>(
    problem: &P,
    revisit: Revisit,
    id: NodeId,
    better: Node<P::State>,
    nodes: &mut Nodes<P>,
    open: &mut Open,
    observer: &mut impl Observer<Event<P::State>>,
) -> Result<(), Halt> {
    if open.contains(id) {
        nodes[id] = better;
        open.insert(problem, id, &better);
        return observer.observe(Event::new(Action::Improve, id, better));
    }
    match revisit {
        Revisit::Reopen => {
            nodes[id] = better;
            open.insert(problem, id, &better);
            observer.observe(Event::new(Action::Reopen, id, better))
        }
        Revisit::Propagate => {
            nodes[id] = better;
            observer.observe(Event::new(Action::Correct, id, better))?;
            propagate(problem, id, nodes, open, observer)
        }
        Revisit::Ignore => {
            observer.observe(Event::new(Action::Ignore, id, nodes[id]).with(better.g))
        }
    }
}

/// Spreads the saving at a closed node along every edge out of every expanded node that gains by
/// it.
///
/// The tree's edges alone would not do: a node that chose another parent may now be better off with
/// this one.
fn propagate<P: Problem>(
    problem: &P,
    corrected: NodeId,
    nodes: &mut Nodes<P>,
    open: &mut Open,
    observer: &mut impl Observer<Event<P::State>>,
) -> Result<(), Halt> {
    let mut improved = VecDeque::from([corrected]);
    let mut successors = Vec::new();
    while let Some(parent) = improved.pop_front() {
        expand(problem, nodes[parent].state, None, &mut successors);
        for &(state, cost) in &successors {
            let g = nodes[parent].g + cost;
            let Some(id) = nodes.find(Side::Forward, state) else {
                continue;
            };
            if !is_less(g, nodes[id].g) {
                continue;
            }
            nodes[id].g = g;
            nodes[id].parent = parent;
            observer.observe(Event::new(Action::Propagate, id, nodes[id]))?;
            if open.contains(id) {
                open.insert(problem, id, &nodes[id]);
            } else {
                improved.push_back(id);
            }
        }
    }
    Ok(())
}
