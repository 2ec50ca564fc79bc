//! Breadth-first and depth-first search. They differ only in which end of OPEN new nodes join.
//!
//! Both skip states already seen, and so end on a finite problem, unless a course's rule in
//! `repeats.rs` says otherwise. Breadth-first finds a path of fewest moves.

use std::collections::VecDeque;

use super::{
    Action, Event, GoalTest, Node, Observer, Problem, Settings, Side, nodes::Nodes, outcome::Found,
    problem::expand, repeats::Repeats,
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
    settings: &Settings,
    observer: &mut impl Observer<Event<P::State>>,
) -> Found<P::State> {
    let mut nodes = Nodes::new(problem, &[Side::Forward]);
    let mut repeats = Repeats::new(settings.drop_repeats);
    let mut successors = Vec::new();
    let start = Node::root(0, problem.start(), 0.0);
    let mut open = VecDeque::from([nodes.add(start)?]);
    observer.observe(Event::new(Action::Start, 0, start))?;

    while let Some(n) = open.pop_front() {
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
        let first_child = nodes.next_id();
        for &(state, cost) in &successors {
            let g = node.g + cost;
            if let Some(seen) = repeats.earlier_node(&nodes, n, state) {
                observer.observe(Event::new(Action::Discard, seen, nodes[seen]).with(g))?;
                continue;
            }
            let new = node.child(n, state, g, 0.0);
            let id = nodes.add(new)?;
            observer.observe(Event::new(Action::Generate, id, new))?;
            // Tested early, a goal does not wait for its turn.
            if settings.goal_test == GoalTest::Early && problem.is_goal(state) {
                observer.observe(Event::new(Action::Select, id, new))?;
                observer.observe(Event::new(Action::Succeed, id, new))?;
                return Ok(Some(nodes.path_to(id)));
            }
        }

        let children = first_child..nodes.next_id();
        match discipline {
            Discipline::Queue => open.extend(children),
            // The children are pushed in reverse, so that the first successor ends up in front.
            Discipline::Stack => {
                for child in children.rev() {
                    open.push_front(child);
                }
            }
        }
    }
    Ok(None)
}
