//! A search at one step, in terms of a graph's nodes and edges.

use rustc_hash::FxHashSet;

use crate::{
    app::views::path::{Moment, Phase, Role},
    lesson::PathTask,
    problems::graph::Vertex,
    search::{Action, NodeId, trace::Place},
};

const LONGEST_LIT_PATH: usize = 4000;

pub struct Visit {
    pub role: Role,
    pub sum: String,
    pub parent: Option<Vertex>,
    pub number: Option<usize>,
}

pub struct Visits<'a> {
    pub at: Box<dyn Fn(Vertex) -> Option<Visit> + 'a>,
    /// The lit path's moves, each with its lower end first.
    pub lit: FxHashSet<[Vertex; 2]>,
    pub is_solved: bool,
    /// The move that this step looks at, and whether it was turned down.
    pub tried: Option<([Vertex; 2], bool)>,
    /// Where the solution has got to.
    pub walker: Option<(Vertex, usize)>,
}

pub fn unordered(a: Vertex, b: Vertex) -> [Vertex; 2] {
    [a.min(b), a.max(b)]
}

impl<'a> Visits<'a> {
    pub fn of<T: PathTask>(
        moment: &'a Moment<T>,
        node_on: impl Fn(Vertex) -> Option<(NodeId, Place)> + 'a,
        vertex_of: impl Fn(T::State) -> Option<Vertex> + Copy + 'a,
    ) -> Self {
        let vertex = move |node: NodeId| vertex_of(moment.trace.state(node));
        let so_far = moment.lit_path(LONGEST_LIT_PATH);
        let path: Vec<Vertex> = if moment.is_solved() {
            moment.solution()
        } else {
            &so_far
        }
        .iter()
        .filter_map(|&state| vertex_of(state))
        .collect();
        let tried = moment.touched().and_then(|step| {
            let from = if step.action == Action::Propagate {
                moment.node(step.node)?.node.parent
            } else {
                moment.tally.current?
            };
            Some((
                unordered(vertex(from)?, vertex(step.node)?),
                matches!(
                    step.action,
                    Action::Discard | Action::Ignore | Action::CutOff
                ),
            ))
        });
        let walker = if let Phase::Solution(moves) = moment.phase {
            path.get(moves).map(|&at| (at, moves))
        } else {
            None
        };
        let on_solution: FxHashSet<Vertex> = path
            .iter()
            .copied()
            .filter(|_| moment.is_solved())
            .collect();
        let at = move |at: Vertex| {
            let node = moment.node(node_on(at)?.0)?;
            Some(Visit {
                role: if on_solution.contains(&at) {
                    Role::Solution
                } else {
                    moment.role(&node)
                },
                sum: moment.sum(&node),
                parent: vertex(node.node.parent).filter(|_| node.node.parent != node.id),
                number: moment.trace.sequence_number(&node, &moment.tally),
            })
        };
        Self {
            at: Box::new(at),
            lit: path
                .windows(2)
                .map(|pair| unordered(pair[0], pair[1]))
                .collect(),
            is_solved: moment.is_solved(),
            tried,
            walker,
        }
    }
}
