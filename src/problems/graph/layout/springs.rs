//! Spreading a graph out until its nodes lie as far apart as the number of edges between them.
//! The method is known as stress majorisation.

use glam::{DVec2, dvec2};

use super::{Link, untangle::EDGE_LENGTH};
use crate::problems::graph::Vertex;

const ROUNDS: usize = 150;
/// A first nudge of this length lifts nodes off a straight line, on which they would stay.
const NUDGE: f64 = 0.1;

pub(super) fn spread(mut positions: Vec<DVec2>, links: &[Link], start: Vertex) -> Vec<DVec2> {
    let count = positions.len();
    let hops = hops_between(count, links);
    for (vertex, position) in positions.iter_mut().enumerate() {
        *position += DVec2::from_angle(vertex as f64) * NUDGE;
    }
    for _ in 0..ROUNDS {
        for vertex in 0..count {
            let mut sum = DVec2::ZERO;
            let mut total_weight = 0.0;
            for other in (0..count).filter(|&other| other != vertex) {
                let wanted = hops[vertex][other] * EDGE_LENGTH;
                let away = (positions[vertex] - positions[other]).normalize_or(DVec2::X);
                // Near nodes matter most.
                let weight = wanted.powi(-2);
                sum += (positions[other] + away * wanted) * weight;
                total_weight += weight;
            }
            positions[vertex] = sum / total_weight;
        }
    }
    lay_flat(&mut positions, start);
    positions
}

/// The fewest edges between each two nodes. Those with no path lie a little further apart than any.
fn hops_between(count: usize, links: &[Link]) -> Vec<Vec<f64>> {
    let mut hops = vec![vec![f64::INFINITY; count]; count];
    for &[a, b] in links {
        hops[a][b] = 1.0;
        hops[b][a] = 1.0;
    }
    for via in 0..count {
        for a in 0..count {
            for b in 0..count {
                hops[a][b] = hops[a][b].min(hops[a][via] + hops[via][b]);
            }
        }
    }
    let finite = hops.iter().flatten().filter(|hops| hops.is_finite());
    let furthest = finite.copied().fold(0.0, f64::max);
    for between in hops.iter_mut().flatten() {
        *between = between.min(furthest + 1.0);
    }
    hops
}

/// Turns the graph's longest axis across the screen, with the start on the left.
fn lay_flat(positions: &mut [DVec2], start: Vertex) {
    let centre = positions.iter().sum::<DVec2>() / positions.len() as f64;
    // Doubling each angle makes opposite directions add up.
    let doubled: DVec2 = positions
        .iter()
        .map(|&position| (position - centre).rotate(position - centre))
        .sum();
    let turn = DVec2::from_angle(-doubled.to_angle() / 2.0);
    let is_start_on_right = turn.rotate(positions[start] - centre).x > 0.0;
    let mirror = dvec2(if is_start_on_right { -1.0 } else { 1.0 }, 1.0);
    for position in positions {
        *position = turn.rotate(*position - centre) * mirror;
    }
}
