//! Bidirectional uniform-cost search: from the start and from every goal at once, in one OPEN ordered by g.
//!
//! The first meeting need not be the cheapest, so the search goes on until no cheaper one is possible.

use super::{
    Action, Event, Node, NodeId, Observer, Outcome, Path, Problem, Settings, Side, Weights,
    is_less,
    nodes::Nodes,
    open::Open,
    outcome::{Counter, Found},
    problem::expand,
};

/// A problem whose goals can be listed and whose moves can be followed backwards.
pub trait Reversible: Problem {
    fn goals(&self) -> &[Self::State];

    /// Calls `visit` with each state that has a move to `state`, and that move's cost.
    fn predecessors(&self, state: Self::State, visit: impl FnMut(Self::State, f64));
}

pub fn search_both_ways<P: Reversible>(
    problem: &P,
    settings: &Settings,
    observer: &mut impl Observer<Event<P::State>>,
) -> Outcome<P::State> {
    let mut counter = Counter::new(settings.max_nodes, observer);
    let found = bidirectional(problem, settings, &mut counter);
    counter.finish(found, problem.estimate(problem.start()))
}

/// Two nodes of the same state, one from each side.
#[derive(Clone, Copy)]
struct Meeting {
    forward: NodeId,
    backward: NodeId,
    cost: f64,
}

fn bidirectional<P: Reversible>(
    problem: &P,
    settings: &Settings,
    observer: &mut impl Observer<Event<P::State>>,
) -> Found<P::State> {
    let mut nodes = Nodes::new(problem, &[Side::Forward, Side::Backward]);
    let mut open = Open::new(Weights::ONLY_G, settings.ties);
    let mut open_by_side = [0_usize; 2];
    let mut best: Option<Meeting> = None;
    let mut neighbours = Vec::new();

    let goals = problem.goals().iter().map(|&goal| (Side::Backward, goal));
    for (side, state) in [(Side::Forward, problem.start())].into_iter().chain(goals) {
        let root = Node {
            side,
            ..Node::root(nodes.next_id(), state, 0.0)
        };
        let id = nodes.add(root)?;
        open.insert(id, 0.0, 0.0);
        open_by_side[side as usize] += 1;
        observer.observe(Event::new(Action::Start, id, root))?;
        best = cheaper_meeting(&nodes, id, best).or(best);
    }

    // Once one side has run dry, it has met the other wherever it can.
    while !open_by_side.contains(&0)
        && let Some(n) = open.pop_first()
    {
        let node = nodes[n];
        // Any path not yet found costs at least this g from each end.
        if best.is_some_and(|best| !is_less(2.0 * node.g, best.cost)) {
            break;
        }
        open_by_side[node.side as usize] -= 1;
        observer.observe(Event::new(Action::Select, n, node))?;

        let parent = nodes.parent_state(n);
        match node.side {
            Side::Forward => expand(problem, node.state, parent, &mut neighbours),
            Side::Backward => {
                neighbours.clear();
                problem.predecessors(node.state, |state, cost| neighbours.push((state, cost)));
                neighbours.retain(|&(state, _)| Some(state) != parent);
            }
        }
        observer.observe(Event::new(
            if neighbours.is_empty() {
                Action::DeadEnd
            } else {
                Action::Expand
            },
            n,
            node,
        ))?;

        for &(state, cost) in &neighbours {
            let reached = Node {
                state,
                g: node.g + cost,
                parent: n,
                ..node
            };
            let (action, id) = match nodes.find(node.side, state) {
                None => {
                    open_by_side[node.side as usize] += 1;
                    (Action::Generate, nodes.add(reached)?)
                }
                Some(seen) if is_less(reached.g, nodes[seen].g) => {
                    nodes[seen] = reached;
                    (Action::Improve, seen)
                }
                Some(seen) => {
                    observer
                        .observe(Event::new(Action::Discard, seen, nodes[seen]).with(reached.g))?;
                    continue;
                }
            };
            open.insert(id, reached.g, 0.0);
            observer.observe(Event::new(action, id, reached))?;
            if let Some(meeting) = cheaper_meeting(&nodes, id, best) {
                best = Some(meeting);
                observer.observe(Event::new(Action::Meet, id, reached).with(meeting.cost))?;
            }
        }
    }

    let Some(Meeting {
        forward,
        backward,
        cost,
    }) = best
    else {
        return Ok(None);
    };
    observer.observe(Event::new(Action::Succeed, forward, nodes[forward]).with(cost))?;
    let mut states = nodes.path_to(forward).states;
    states.extend(nodes.lineage(backward).skip(1));
    Ok(Some(Path { states, cost }))
}

/// The meeting at node `id`, if the other side has been there and it beats the best so far.
fn cheaper_meeting<P: Problem>(
    nodes: &Nodes<P>,
    id: NodeId,
    best: Option<Meeting>,
) -> Option<Meeting> {
    let (forward, backward) = match nodes[id].side {
        Side::Forward => (id, nodes.find(Side::Backward, nodes[id].state)?),
        Side::Backward => (nodes.find(Side::Forward, nodes[id].state)?, id),
    };
    let cost = nodes[forward].g + nodes[backward].g;
    best.is_none_or(|best| is_less(cost, best.cost))
        .then_some(Meeting {
            forward,
            backward,
            cost,
        })
}
