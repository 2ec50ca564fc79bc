//! A search at one step, in terms of a graph's nodes and edges.

use rustc_hash::FxHashSet;

use crate::{
    picture::path::{Moment, Phase, Role},
    problems::graph::Vertex,
    search::{Action, NodeId},
    setup::PathTask,
};

const LONGEST_LIT_PATH: usize = 4000;

pub struct Visit {
    pub role: Role,
    /// The ways to label it, from the best.
    pub labels: Vec<String>,
    pub parent: Option<Vertex>,
    /// Its number in CLOSED.
    pub number: Option<usize>,
}

/// The move that a step looks at.
#[derive(Clone, Copy)]
pub struct Tried {
    pub from: Vertex,
    pub to: Vertex,
    pub is_dropped: bool,
}

pub struct Visits<'a> {
    pub at: Box<dyn Fn(Vertex) -> Option<Visit> + 'a>,
    /// The moves of the solution, or of the path to N.
    pub lit: FxHashSet<(Vertex, Vertex)>,
    pub is_solved: bool,
    pub uses_heuristic: bool,
    pub tried: Option<Tried>,
    /// N, or where the solution has got to.
    pub here: Option<Vertex>,
    pub pointed: Option<Vertex>,
}

impl<'a> Visits<'a> {
    pub fn of<T: PathTask>(
        moment: &'a Moment<T>,
        node_on: impl Fn(Vertex) -> Option<NodeId> + 'a,
        vertex_of: impl Fn(T::State) -> Option<Vertex> + Copy + 'a,
    ) -> Self {
        let vertex = move |node: NodeId| vertex_of(moment.trace.state(node));
        let path: Vec<Vertex> = moment
            .lit_path(LONGEST_LIT_PATH)
            .into_iter()
            .filter_map(vertex_of)
            .collect();
        let here = match moment.phase {
            Phase::Solution(moves) => path.get(moves),
            Phase::Searching | Phase::Over => path.last(),
        };
        let mut on_solution = FxHashSet::default();
        if moment.is_solved() {
            on_solution.extend(path.iter().copied());
        }
        let at = move |at: Vertex| {
            let node = moment.node(node_on(at)?)?;
            let is_root = node.node.parent == node.id;
            Some(Visit {
                role: if on_solution.contains(&at) {
                    Role::Solution
                } else {
                    moment.role(&node)
                },
                // Without them, the node shows the h that it was given.
                labels: if moment.hides_figures_of(node.id) {
                    Vec::new()
                } else {
                    moment.labels(node.node.g, node.node.h)
                },
                parent: if is_root {
                    None
                } else {
                    vertex(node.node.parent)
                },
                number: moment.trace.sequence_number(&node, &moment.tally),
            })
        };
        Self {
            at: Box::new(at),
            lit: path.windows(2).map(|pair| (pair[0], pair[1])).collect(),
            is_solved: moment.is_solved(),
            uses_heuristic: moment.uses_heuristic(),
            tried: tried(moment, vertex),
            here: here.copied(),
            pointed: moment.pointed.and_then(vertex_of),
        }
    }

    /// Leaves out the costs, parents and numbers, for when a tree shows those.
    #[must_use]
    pub fn of_states_only(mut self) -> Self {
        let at = self.at;
        self.at = Box::new(move |vertex| {
            Some(Visit {
                role: at(vertex)?.role,
                labels: Vec::new(),
                parent: None,
                number: None,
            })
        });
        self
    }
}

fn tried<T: PathTask>(
    moment: &Moment<T>,
    vertex: impl Fn(NodeId) -> Option<Vertex>,
) -> Option<Tried> {
    let step = moment
        .touched()
        .filter(|step| step.action != Action::Prune)?;
    let from = if step.action == Action::Propagate {
        moment.node(step.node)?.node.parent
    } else {
        moment.tally.current?
    };
    // While its g is asked for, a path does not show what will become of it.
    let is_dropped = !moment.is_asked
        && matches!(
            step.action,
            Action::Discard | Action::Ignore | Action::CutOff
        );
    Some(Tried {
        from: vertex(from)?,
        to: vertex(step.node)?,
        is_dropped,
    })
}
