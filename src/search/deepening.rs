//! Iterative deepening: depth-first rounds under a rising bound, on depth (IDDFS) or on f (IDA*).
//!
//! Only the current path and the successors waiting beside it are kept, so memory grows with depth alone. The price
//! is that a state is searched again on every path that reaches it. IDA* finds a cheapest path if h never
//! overestimates; IDDFS finds one of fewest moves.

use rustc_hash::FxHashMap;

use super::{
    Action, Event, Node, NodeId, Observer, Path, Problem, TOLERANCE, Weights, outcome::Found,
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

    /// How far past the bound rounding alone could carry a node.
    fn tolerance(self) -> f64 {
        match self {
            Self::Depth => 0.0,
            Self::F(weights) => TOLERANCE * weights.shrinkage(),
        }
    }
}

pub(super) fn deepen<P: Problem>(
    problem: &P,
    measure: Measure,
    observer: &mut impl Observer<Event<P::State>>,
) -> Found<P::State> {
    let estimate = |state| match measure {
        Measure::Depth => 0.0,
        Measure::F(_) => problem.estimate(state),
    };
    // Ids matter only to a recording, which is full long before they wrap.
    let mut last_id = NodeId::MAX;
    let mut new_id = || {
        last_id = last_id.wrapping_add(1);
        last_id
    };
    let start = Node::root(0, problem.start(), estimate(problem.start()));
    let tolerance = measure.tolerance();
    let mut bound = measure.of(&start, 0);
    let mut successors = Vec::new();

    while bound.is_finite() {
        let root = new_id();
        let start = Node {
            parent: root,
            ..start
        };
        observer.observe(Event::new(Action::Round, root, start).with(bound))?;
        let mut stack = vec![(root, start, 0)];
        let mut path = CurrentPath::default();
        let mut least_beyond = f64::INFINITY;

        while let Some((n, node, depth)) = stack.pop() {
            observer.observe(Event::new(Action::Select, n, node))?;
            path.back_up_to(depth);
            let parent = path.states.last().copied();
            path.extend(n, node);
            if problem.is_goal(node.state) {
                observer.observe(Event::new(Action::Succeed, n, node))?;
                return Ok(Some(Path {
                    states: path.states,
                    cost: node.g,
                }));
            }

            expand(problem, node.state, parent, &mut successors);
            let action = if successors.is_empty() {
                Action::DeadEnd
            } else {
                Action::Expand
            };
            observer.observe(Event::new(action, n, node))?;
            let first_child = stack.len();
            for &(state, cost) in &successors {
                let g = node.g + cost;
                if let Some(&(id, ancestor)) = path.nodes.get(&state) {
                    observer.observe(Event::new(Action::Discard, id, ancestor).with(g))?;
                    continue;
                }
                let id = new_id();
                let child = Node {
                    state,
                    g,
                    h: estimate(state),
                    parent: n,
                    ..node
                };
                let value = measure.of(&child, depth + 1);
                if value > bound + tolerance {
                    least_beyond = least_beyond.min(value);
                    observer.observe(Event::new(Action::CutOff, id, child))?;
                } else {
                    stack.push((id, child, depth + 1));
                    observer.observe(Event::new(Action::Generate, id, child))?;
                }
            }
            // So that the first successor is on top.
            stack[first_child..].reverse();
        }
        // If nothing was cut off, every path has been tried and the loop ends.
        bound = least_beyond;
    }
    Ok(None)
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
