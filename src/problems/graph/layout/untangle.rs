//! Moving nodes, by simulated annealing, until few edges cross and none runs through a node.

use glam::{DVec2, dvec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::Link;
use crate::problems::graph::Vertex;

/// Lengths are in units of the least gap between two nodes.
pub(super) const EDGE_LENGTH: f64 = 1.4;
const EDGE_CLEARANCE: f64 = 0.45;
const STEP: f64 = 0.5;
const MOST_STEPS: i32 = 4;

/// What each fault costs, against an edge that is one unit too long.
const CROSSING: f64 = 3.0;
const NODES_TOUCHING: f64 = 30.0;
const EDGE_THROUGH_NODE: f64 = 20.0;
/// In layers, an edge is at fault only for its slant.
const SLANT: f64 = 0.25;

const MOVES_PER_NODE: usize = 300;
const MOST_MOVES: usize = 6000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Freedom {
    WithinLayer,
    Anywhere,
}

pub(super) fn untangle(positions: Vec<DVec2>, links: &[Link], freedom: Freedom) -> Vec<DVec2> {
    let count = positions.len();
    let mut drawing = Drawing {
        positions,
        links,
        freedom,
    };
    // The same graph always gets the same picture.
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let moves = MOST_MOVES.min(MOVES_PER_NODE * count);
    for number in 0..moves {
        let vertex = number % count;
        let mut offset = || f64::from(rng.random_range(-MOST_STEPS..=MOST_STEPS)) * STEP;
        let shift = match freedom {
            Freedom::WithinLayer => dvec2(0.0, offset()),
            Freedom::Anywhere => dvec2(offset(), offset()),
        };
        let before = drawing.faults_at(vertex);
        drawing.positions[vertex] += shift;
        let worsening = drawing.faults_at(vertex) - before;
        let temperature = CROSSING * (1.0 - number as f64 / moves as f64).powi(3);
        let is_taken = match freedom {
            Freedom::WithinLayer => rng.random::<f64>() < (-worsening / temperature).exp(),
            // A spread graph is even already, and is disturbed only for a real gain.
            Freedom::Anywhere => worsening < -CROSSING / 2.0,
        };
        if !is_taken {
            drawing.positions[vertex] -= shift;
        }
    }
    drawing.positions
}

struct Drawing<'a> {
    positions: Vec<DVec2>,
    links: &'a [Link],
    freedom: Freedom,
}

impl Drawing<'_> {
    fn ends(&self, link: Link) -> [DVec2; 2] {
        link.map(|vertex| self.positions[vertex])
    }

    /// The cost of every fault that this node has a part in.
    fn faults_at(&self, vertex: Vertex) -> f64 {
        let here = self.positions[vertex];
        let mut cost = 0.0;
        for (other, &there) in self.positions.iter().enumerate() {
            if other != vertex {
                cost += NODES_TOUCHING * (1.0 - here.distance(there)).max(0.0);
            }
        }
        for &link in self.links {
            cost += if link.contains(&vertex) {
                self.faults_of(link)
            } else {
                intrusion(self.ends(link), here)
            };
        }
        cost
    }

    fn faults_of(&self, link: Link) -> f64 {
        let ends @ [from, to] = self.ends(link);
        let mut cost = match self.freedom {
            Freedom::WithinLayer => SLANT * (from.y - to.y).powi(2),
            Freedom::Anywhere => (from.distance(to) - EDGE_LENGTH).powi(2),
        };
        for (vertex, &position) in self.positions.iter().enumerate() {
            if !link.contains(&vertex) {
                cost += intrusion(ends, position);
            }
        }
        for &other in self.links {
            if straddles(ends, self.ends(other)) && straddles(self.ends(other), ends) {
                cost += CROSSING;
            }
        }
        cost
    }
}

/// The cost of an edge's passing close to a node.
fn intrusion([from, to]: [DVec2; 2], node: DVec2) -> f64 {
    let along = (node - from).dot(to - from) / from.distance_squared(to).max(f64::MIN_POSITIVE);
    let distance = from.lerp(to, along.clamp(0.0, 1.0)).distance(node);
    EDGE_THROUGH_NODE * (EDGE_CLEARANCE - distance).max(0.0)
}

/// Whether the two points lie on opposite sides of the line.
fn straddles([a, b]: [DVec2; 2], [from, to]: [DVec2; 2]) -> bool {
    let side = |point: DVec2| (to - from).perp_dot(point - from);
    side(a) * side(b) < 0.0
}
