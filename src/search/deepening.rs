//! Iterative deepening: depth-first rounds under a rising bound, on depth (IDDFS) or on f (IDA*).
//!
//! Only the current path and the successors waiting beside it are kept, so memory grows with depth
//! alone. The price is that a state is searched again on every path that reaches it. IDA* finds a
//! cheapest path if h never overestimates; IDDFS finds one of fewest moves.

use rustc_hash::FxHashMap;

use super::{
    Action, Event, Halt, Node, NodeId, Observer, Path, Problem, Weights, is_less, outcome::Found,
    problem::expand,
};

/// What the bound limits.
#[derive(Clone, Copy)]
pub(super) enum Measure {
    Depth,
    F(Weights),
}

impl Measure {
    #[inline]
    fn of<S>(self, node: &Node<S>, depth: usize) -> f64 {
        match self {
            Self::Depth => depth as f64,
            Self::F(weights) => weights.f(node.g, node.h),
        }
    }

    /// Returns h, or 0 for a search by depth, which never asks the problem for it.
    #[inline]
    fn estimate<P: Problem>(self, problem: &P, state: P::State) -> f64 {
        match self {
            Self::Depth => 0.0,
            Self::F(_) => problem.estimate(state),
        }
    }
}

pub(super) fn deepen<P: Problem>(
    problem: &P,
    measure: Measure,
    observer: &mut impl Observer<Event<P::State>>,
) -> Found<P::State> {
    let mut ids = Ids::default();
    let h = measure.estimate(problem, problem.start());
    let mut bound = measure.of(&Node::root(0, problem.start(), h), 0);
    loop {
        match search_within(bound, problem, measure, &mut ids, observer)? {
            RoundEnd::Solved(path) => return Ok(Some(path)),
            RoundEnd::CutOff { next_bound } => bound = next_bound,
            RoundEnd::Exhausted => return Ok(None),
        }
    }
}

enum RoundEnd<S> {
    Solved(Path<S>),
    /// Some nodes were cut off. The next bound is the lowest value that lay beyond this one.
    CutOff {
        next_bound: f64,
    },
    /// Nothing was cut off, so every path has been tried.
    Exhausted,
}

/// One round: a depth-first search that goes no further than `bound`.
fn search_within<P: Problem>(
    bound: f64,
    problem: &P,
    measure: Measure,
    ids: &mut Ids,
    observer: &mut impl Observer<Event<P::State>>,
) -> Result<RoundEnd<P::State>, Halt> {
    let root = ids.take();
    let start = Node::root(
        root,
        problem.start(),
        measure.estimate(problem, problem.start()),
    );
    observer.observe(Event::new(Action::Round, root, start).with(bound))?;
    let mut stack = vec![(root, start, 0)];
    let mut path = CurrentPath::default();
    let mut successors = Vec::new();
    let mut next_bound = f64::INFINITY;

    while let Some((n, node, depth)) = stack.pop() {
        observer.observe(Event::new(Action::Select, n, node))?;
        path.back_up_to(depth);
        let parent = path.states.last().copied();
        path.extend(n, node);
        if problem.is_goal(node.state) {
            observer.observe(Event::new(Action::Succeed, n, node))?;
            return Ok(RoundEnd::Solved(Path {
                states: path.states,
                cost: node.g,
            }));
        }

        expand(problem, node.state, parent, &mut successors);
        observer.observe(Event::new(Action::expanding(&successors), n, node))?;
        let first_child = stack.len();
        for &(state, cost) in &successors {
            let g = node.g + cost;
            if let Some(&(id, ancestor)) = path.nodes.get(&state) {
                observer.observe(Event::new(Action::Discard, id, ancestor).with(g))?;
                continue;
            }
            let id = ids.take();
            let child = node.child(n, state, g, measure.estimate(problem, state));
            let value = measure.of(&child, depth + 1);
            if is_less(bound, value) {
                next_bound = next_bound.min(value);
                observer.observe(Event::new(Action::CutOff, id, child))?;
            } else {
                stack.push((id, child, depth + 1));
                observer.observe(Event::new(Action::Generate, id, child))?;
            }
        }
        // The children are reversed, so that the first successor is on top.
        stack[first_child..].reverse();
    }
    if next_bound.is_finite() {
        Ok(RoundEnd::CutOff { next_bound })
    } else {
        Ok(RoundEnd::Exhausted)
    }
}

/// Numbers the nodes through all rounds.
#[derive(Default)]
struct Ids {
    next: NodeId,
}

impl Ids {
    #[inline]
    fn take(&mut self) -> NodeId {
        let id = self.next;
        // Ids matter only to a recording, which is full long before they wrap.
        self.next = id.wrapping_add(1);
        id
    }
}

/// The nodes from the start to N, in order and by state.
struct CurrentPath<S> {
    states: Vec<S>,
    nodes: FxHashMap<S, (NodeId, Node<S>)>,
}

impl<S> Default for CurrentPath<S> {
    fn default() -> Self {
        Self {
            states: Vec::new(),
            nodes: FxHashMap::default(),
        }
    }
}

impl<S: Copy + Eq + std::hash::Hash> CurrentPath<S> {
    #[inline]
    fn back_up_to(&mut self, depth: usize) {
        for state in self.states.drain(depth..) {
            self.nodes.remove(&state);
        }
    }

    #[inline]
    fn extend(&mut self, id: NodeId, node: Node<S>) {
        self.states.push(node.state);
        self.nodes.insert(node.state, (id, node));
    }
}
