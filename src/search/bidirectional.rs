//! Bidirectional uniform-cost search: from the start and from every goal at once, in one OPEN
//! ordered by g.
//!
//! The first meeting need not be the cheapest, so the search goes on until no cheaper one is
//! possible.

use super::{
    Action, Event, Halt, Node, NodeId, Observer, Outcome, Path, Problem, Settings, Side, Weights,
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
    let found = Search::new(problem, settings).run(&mut counter);
    counter.finish(found, problem.estimate(problem.start()))
}

/// Two nodes of the same state, one from each side.
#[derive(Clone, Copy)]
struct Meeting {
    forward: NodeId,
    backward: NodeId,
    cost: f64,
}

struct Search<'p, P: Problem> {
    problem: &'p P,
    nodes: Nodes<'p, P>,
    open: Open,
    /// How many nodes each side has in OPEN.
    open_by_side: [usize; 2],
    /// The cheapest meeting so far.
    best: Option<Meeting>,
}

impl<'p, P: Reversible> Search<'p, P> {
    fn new(problem: &'p P, settings: &Settings) -> Self {
        Self {
            problem,
            nodes: Nodes::new(problem, &[Side::Forward, Side::Backward]),
            open: Open::new(Weights::ONLY_G, &settings.in_force()),
            open_by_side: [0, 0],
            best: None,
        }
    }

    fn run(mut self, observer: &mut impl Observer<Event<P::State>>) -> Found<P::State> {
        self.add_root(Side::Forward, self.problem.start(), observer)?;
        for &goal in self.problem.goals() {
            self.add_root(Side::Backward, goal, observer)?;
        }

        let mut neighbours = Vec::new();
        while let Some(n) = self.select() {
            let node = self.nodes[n];
            observer.observe(Event::new(Action::Select, n, node))?;
            self.list_neighbours(n, &mut neighbours);
            observer.observe(Event::new(Action::expanding(&neighbours), n, node))?;
            for &(state, cost) in &neighbours {
                self.reach(node.child(n, state, node.g + cost, 0.0), observer)?;
            }
        }

        let Some(best) = self.best else {
            return Ok(None);
        };
        let node = self.nodes[best.forward];
        observer.observe(Event::new(Action::Succeed, best.forward, node).with(best.cost))?;
        let mut states = self.nodes.path_to(best.forward).states;
        // Both halves hold the state at which they meet.
        states.extend(&self.nodes.lineage(best.backward)[1..]);
        Ok(Some(Path {
            states,
            cost: best.cost,
        }))
    }

    fn add_root(
        &mut self,
        side: Side,
        state: P::State,
        observer: &mut impl Observer<Event<P::State>>,
    ) -> Result<(), Halt> {
        let mut root = Node::root(self.nodes.next_id(), state, 0.0);
        root.side = side;
        let id = self.nodes.add(root)?;
        self.open.insert(self.problem, id, &self.nodes[id]);
        self.open_by_side[side as usize] += 1;
        if let Some(meeting) = self.cheaper_meeting(id) {
            self.best = Some(meeting);
        }
        observer.observe(Event::new(Action::Start, id, root))
    }

    /// Takes the next node from OPEN, unless no cheaper meeting is possible.
    fn select(&mut self) -> Option<NodeId> {
        // A side with nothing left in OPEN has met the other wherever it can.
        if self.open_by_side.contains(&0) {
            return None;
        }
        let n = self.open.pop_first()?;
        let node = self.nodes[n];
        // Any path not yet found costs at least this g from each end.
        if !self.beats_best(2.0 * node.g) {
            return None;
        }
        self.open_by_side[node.side as usize] -= 1;
        Some(n)
    }

    /// Refills `neighbours` with the states one move further from this node's end.
    fn list_neighbours(&self, id: NodeId, neighbours: &mut Vec<(P::State, f64)>) {
        let node = self.nodes[id];
        let parent = self.nodes.parent_state(id);
        match node.side {
            Side::Forward => expand(self.problem, node.state, parent, neighbours),
            Side::Backward => {
                neighbours.clear();
                self.problem.predecessors(node.state, |state, cost| {
                    if Some(state) != parent {
                        neighbours.push((state, cost));
                    }
                });
            }
        }
    }

    /// Puts a neighbour into OPEN, unless its side already has as cheap a path to it.
    fn reach(
        &mut self,
        reached: Node<P::State>,
        observer: &mut impl Observer<Event<P::State>>,
    ) -> Result<(), Halt> {
        let (action, id) = match self.nodes.find(reached.side, reached.state) {
            None => {
                self.open_by_side[reached.side as usize] += 1;
                (Action::Generate, self.nodes.add(reached)?)
            }
            Some(seen) => {
                let old = self.nodes[seen];
                let is_improvement = is_less(reached.g, old.g) && self.open.contains(seen);
                if !is_improvement {
                    return observer
                        .observe(Event::new(Action::Discard, seen, old).with(reached.g));
                }
                self.nodes[seen] = reached;
                (Action::Improve, seen)
            }
        };
        self.open.insert(self.problem, id, &reached);
        observer.observe(Event::new(action, id, reached))?;
        if let Some(meeting) = self.cheaper_meeting(id) {
            self.best = Some(meeting);
            observer.observe(Event::new(Action::Meet, id, reached).with(meeting.cost))?;
        }
        Ok(())
    }

    /// The meeting at node `id`, if the other side has been there and it beats the best so far.
    fn cheaper_meeting(&self, id: NodeId) -> Option<Meeting> {
        let state = self.nodes[id].state;
        let forward = self.nodes.find(Side::Forward, state)?;
        let backward = self.nodes.find(Side::Backward, state)?;
        let cost = self.nodes[forward].g + self.nodes[backward].g;
        if self.beats_best(cost) {
            Some(Meeting {
                forward,
                backward,
                cost,
            })
        } else {
            None
        }
    }

    fn beats_best(&self, cost: f64) -> bool {
        match self.best {
            Some(best) => is_less(cost, best.cost),
            None => true,
        }
    }
}
