//! Breadth-first and depth-first search. They differ only in which end of OPEN new nodes join.
//!
//! Both skip states already seen, and so end on a finite problem, unless a course's rule in
//! `repeats.rs` says otherwise. Breadth-first finds a path of fewest moves.
//!
//! Three more orders are small changes to them. A depth limit leaves the deepest nodes unexpanded.
//! Hill climbing is depth-first search that sorts each node's successors by h. Beam search is
//! breadth-first search that sorts each level by h, and keeps only its first few.

use std::collections::VecDeque;

use super::{
    Action, Event, GoalTest, Halt, Node, NodeId, Observer, Problem, Settings, Side, nodes::Nodes,
    outcome::Found, problem::expand, rank::Rank, repeats::Repeats,
};

#[derive(Clone, Copy)]
pub(super) enum Discipline {
    /// First in, first out: breadth-first.
    Queue,
    /// Last in, first out: depth-first.
    Stack,
    /// A queue that takes in a whole level at a time.
    Beam,
}

/// A node in OPEN, and how many moves lead to it.
type Waiting = (NodeId, u32);

pub(super) fn blind<P: Problem>(
    problem: &P,
    discipline: Discipline,
    settings: &Settings,
    observer: &mut impl Observer<Event<P::State>>,
) -> Found<P::State> {
    let mut nodes = Nodes::new(problem, &[Side::Forward]);
    let mut repeats = Repeats::new(settings.drop_repeats);
    let mut successors = Vec::new();
    let mut children = Vec::new();
    let mut has_left_out = false;
    let uses_h = settings.algorithm.uses_heuristic();
    let estimate = |state| if uses_h { problem.estimate(state) } else { 0.0 };

    let start = Node::root(0, problem.start(), estimate(problem.start()));
    let mut open: VecDeque<Waiting> = VecDeque::from([(nodes.add(start)?, 0)]);
    observer.observe(Event::new(Action::Start, 0, start))?;

    loop {
        // In a beam the children wait until their whole level is made.
        if open.is_empty()
            && let Some(width) = settings.width
        {
            has_left_out |= keep_best(&mut children, width as usize, &nodes, observer)?;
            open.extend(children.drain(..));
        }
        let Some((n, depth)) = open.pop_front() else {
            return if has_left_out {
                Err(Halt::CutOff)
            } else {
                Ok(None)
            };
        };

        let node = nodes[n];
        if repeats.drops_on_leaving(node.state) {
            observer.observe(Event::new(Action::Skip, n, node))?;
            continue;
        }
        observer.observe(Event::new(Action::Select, n, node))?;
        if problem.is_goal(node.state) {
            observer.observe(Event::new(Action::Succeed, n, node))?;
            return Ok(Some(nodes.path_to(n)));
        }
        if settings.max_depth == Some(depth) {
            observer.observe(Event::new(Action::AtLimit, n, node))?;
            has_left_out = true;
            continue;
        }

        expand(
            problem,
            node.state,
            repeats.way_back(&nodes, n),
            &mut successors,
        );
        if settings.ties_by_name {
            successors.sort_by_key(|&(state, _)| problem.name_order(state));
        }
        observer.observe(Event::new(Action::expanding(&successors), n, node))?;
        for &(state, cost) in &successors {
            let g = node.g + cost;
            if let Some(seen) = repeats.earlier_node(&nodes, n, state, g) {
                observer.observe(Event::new(Action::Discard, seen, nodes[seen]).with(g))?;
                continue;
            }

            let new = node.child(n, state, g, estimate(state));
            let dearer = repeats.dearer_node(&nodes, state);
            let id = nodes.add(new)?;
            children.push((id, depth + 1));
            observer.observe(Event::new(Action::Generate, id, new).outdoing(dearer))?;

            // Tested early, a goal does not wait for its turn.
            if settings.goal_test == GoalTest::Early && problem.is_goal(state) {
                observer.observe(Event::new(Action::Select, id, new))?;
                observer.observe(Event::new(Action::Succeed, id, new))?;
                return Ok(Some(nodes.path_to(id)));
            }
        }

        match discipline {
            Discipline::Queue => open.extend(children.drain(..)),
            Discipline::Stack => {
                if uses_h {
                    sort_by_h(&mut children, &nodes);
                }
                // The children are pushed in reverse, so that the first ends up in front.
                for child in children.drain(..).rev() {
                    open.push_front(child);
                }
            }
            Discipline::Beam => {}
        }
    }
}

/// Those of equal h stay in the order of their making.
fn sort_by_h<P: Problem>(waiting: &mut [Waiting], nodes: &Nodes<P>) {
    waiting.sort_by_key(|&(id, depth)| Rank::by_level_and_h(depth, nodes[id].h, id));
}

/// Narrows a level to the `width` nodes of lowest h. Returns whether any was left out.
fn keep_best<P: Problem>(
    level: &mut Vec<Waiting>,
    width: usize,
    nodes: &Nodes<P>,
    observer: &mut impl Observer<Event<P::State>>,
) -> Result<bool, Halt> {
    sort_by_h(level, nodes);
    let others = level.split_off(width.min(level.len()));
    for &(id, _) in &others {
        observer.observe(Event::new(Action::Prune, id, nodes[id]))?;
    }
    Ok(!others.is_empty())
}
