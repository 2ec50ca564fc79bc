//! Breadth-first and depth-first search. They differ only in which end of OPEN new nodes join.
//!
//! Both skip states already seen, so both end on a finite problem. Breadth-first finds a path of
//! fewest moves.

use std::collections::VecDeque;

use super::{
    Action, Event, Node, Observer, Problem, Side, nodes::Nodes, outcome::Found, problem::expand,
};

#[derive(Clone, Copy)]
pub(super) enum Discipline {
    /// First in, first out: breadth-first.
    Queue,
    /// Last in, first out: depth-first.
    Stack,
}

pub(super) fn blind<P: Problem>(
    problem: &P,
    discipline: Discipline,
    observer: &mut impl Observer<Event<P::State>>,
) -> Found<P::State> {
    let mut nodes = Nodes::new(problem, &[Side::Forward]);
    let mut successors = Vec::new();
    let start = Node::root(0, problem.start(), 0.0);
    let mut open = VecDeque::from([nodes.add(start)?]);
    observer.observe(Event::new(Action::Start, 0, start))?;

    while let Some(n) = open.pop_front() {
        let node = nodes[n];
        observer.observe(Event::new(Action::Select, n, node))?;
        if problem.is_goal(node.state) {
            observer.observe(Event::new(Action::Succeed, n, node))?;
            return Ok(Some(nodes.path_to(n)));
        }

        expand(problem, node.state, nodes.parent_state(n), &mut successors);
        observer.observe(Event::new(Action::expanding(&successors), n, node))?;
        let first_child = nodes.next_id();
        for &(state, cost) in &successors {
            let g = node.g + cost;
            if let Some(seen) = nodes.find(Side::Forward, state) {
                observer.observe(Event::new(Action::Discard, seen, nodes[seen]).with(g))?;
            } else {
                let new = node.child(n, state, g, 0.0);
                let id = nodes.add(new)?;
                observer.observe(Event::new(Action::Generate, id, new))?;
            }
        }

        let children = first_child..nodes.next_id();
        match discipline {
            Discipline::Queue => open.extend(children),
            // Backwards, so that the first successor ends up in front.
            Discipline::Stack => {
                for child in children.rev() {
                    open.push_front(child);
                }
            }
        }
    }
    Ok(None)
}
