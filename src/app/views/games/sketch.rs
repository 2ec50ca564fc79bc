//! Which nodes of a game tree are drawn, and where: all of a small tree, and of a large one only the current line
//! with the choices beside it.

use bevy::math::{DVec2, dvec2};

use super::problem::GameProblem;
use crate::{
    picture::tree_layout::{Layout, ROW},
    search::{
        NodeId,
        game::{
            Game,
            trace::{GameTrace, Kind},
        },
    },
};

const MOST_WHOLE: usize = 400;
/// A folded row shows at most this many siblings.
const MOST_SIBLINGS: usize = 9;
const FOLDED_PITCH: f64 = 1.12;

pub struct SketchNode<P> {
    pub position: P,
    /// Its place in the sketch. The root points to itself.
    pub parent: usize,
    pub ply: u8,
    pub at: DVec2,
    /// The search's node for it, if the search ever gets there.
    pub id: Option<NodeId>,
    /// What makes it the same node at another step.
    pub key: usize,
}

pub struct Sketch<P> {
    pub nodes: Vec<SketchNode<P>>,
    pub is_folded: bool,
}

impl<P: Copy + PartialEq> Sketch<P> {
    pub fn whole<G: GameProblem<Position = P>>(problem: &G, trace: &GameTrace<P>) -> Option<Self> {
        let root = SketchNode {
            position: problem.root(),
            parent: 0,
            ply: 0,
            at: DVec2::ZERO,
            id: trace.nodes().first().map(|_| 0),
            key: 0,
        };
        let mut nodes = vec![root];
        let mut done = 0;
        while let Some(&SketchNode {
            position, ply, id, ..
        }) = nodes.get(done)
        {
            let mut searched = id.into_iter().flat_map(|id| trace.children(id, usize::MAX));
            let children: Vec<(P, Option<NodeId>)> = if G::IS_GIVEN {
                problem
                    .game()
                    .children(position)
                    .into_iter()
                    .map(|child| (child, searched.next()))
                    .collect()
            } else {
                searched
                    .map(|id| (trace.node(id).position, Some(id)))
                    .collect()
            };
            if nodes.len() + children.len() > MOST_WHOLE {
                return None;
            }
            for (position, id) in children {
                nodes.push(SketchNode {
                    position,
                    parent: done,
                    ply: ply + 1,
                    at: DVec2::ZERO,
                    id,
                    key: nodes.len(),
                });
            }
            done += 1;
        }
        let layout = Layout::of(
            &nodes
                .iter()
                .map(|node| node.parent as u32)
                .collect::<Vec<_>>(),
            1.0,
        );
        for (index, node) in (0..).zip(&mut nodes) {
            node.at = layout.place(index)?;
        }
        Some(Self {
            nodes,
            is_folded: false,
        })
    }

    pub fn folded<G: GameProblem<Position = P>>(
        problem: &G,
        trace: &GameTrace<P>,
        step: usize,
        current: NodeId,
    ) -> Self {
        let sketched = |id: NodeId, parent, x| {
            let node = trace.node(id);
            SketchNode {
                position: node.position,
                parent,
                ply: node.ply,
                at: dvec2(x, f64::from(node.ply) * ROW),
                id: Some(id),
                key: MOST_WHOLE + id as usize,
            }
        };
        let mut nodes = vec![sketched(0, 0, 0.0)];
        for id in trace.lineage(current).collect::<Vec<_>>().into_iter().rev() {
            let Some(parent) = nodes.iter().position(|node| node.id == Some(id)) else {
                break;
            };
            let children: Vec<NodeId> = trace.children(id, step).collect();
            // Each keeps the place that it will have once all its siblings are there.
            let places = problem
                .game()
                .children(trace.node(id).position)
                .len()
                .min(MOST_SIBLINGS);
            let searched =
                children.partition_point(|&child| trace.node(child).kind != Kind::Skipped);
            let first = (searched + 2)
                .min(children.len())
                .saturating_sub(MOST_SIBLINGS);
            for (place, &child) in children[first..].iter().take(MOST_SIBLINGS).enumerate() {
                nodes.push(sketched(
                    child,
                    parent,
                    (place as f64 - (places - 1) as f64 / 2.0) * FOLDED_PITCH,
                ));
            }
        }
        Self {
            nodes,
            is_folded: true,
        }
    }
}
