//! Layers from left to right, so that every arrow points right unless it closes a cycle.

use glam::{DVec2, dvec2};

use crate::problems::graph::{Edge, Graph, Vertex};

/// Layers lie this far apart, in units of the gap between rows.
const LAYER_GAP: f64 = 1.5;

impl Graph {
    pub(super) fn in_layers(&self) -> Vec<DVec2> {
        let count = self.nodes.len();
        let mut successors = vec![Vec::new(); count];
        for (from, to) in self.edges.iter().flat_map(Edge::arrows) {
            successors[from].push(to);
        }
        let mut finished = Vec::new();
        let mut is_seen = vec![false; count];
        for root in [self.start].into_iter().chain(0..count) {
            visit(root, &successors, &mut is_seen, &mut finished);
        }

        // In the reverse of this order, only an arrow that closes a cycle points back.
        let mut layers = vec![0; count];
        for (place, &vertex) in finished.iter().enumerate().rev() {
            for &next in &successors[vertex] {
                if finished[..place].contains(&next) {
                    layers[next] = layers[next].max(layers[vertex] + 1);
                }
            }
        }
        let position = |vertex: Vertex| {
            let is_beside = |&&layer: &&u32| layer == layers[vertex];
            let above = layers[..vertex].iter().filter(is_beside).count();
            let all = layers.iter().filter(is_beside).count();
            let y = above as f64 - (all - 1) as f64 / 2.0;
            dvec2(f64::from(layers[vertex]) * LAYER_GAP, y)
        };
        (0..count).map(position).collect()
    }
}

/// Visits nodes depth first, and adds each to `finished` after all that it leads to.
fn visit(
    vertex: Vertex,
    successors: &[Vec<Vertex>],
    is_seen: &mut [bool],
    finished: &mut Vec<Vertex>,
) {
    if is_seen[vertex] {
        return;
    }
    is_seen[vertex] = true;
    for &next in &successors[vertex] {
        visit(next, successors, is_seen, finished);
    }
    finished.push(vertex);
}
