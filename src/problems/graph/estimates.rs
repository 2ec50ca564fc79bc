//! Estimates for a whole graph at once. None of them is ever too high.

use std::ops::RangeInclusive;

use glam::DVec2;
use rand::{Rng, RngExt};
use strum::VariantArray;

use super::Route;
use crate::search::is_less;

/// A random estimate is a share of the true cost, drawn from this range.
const RANDOM_SHARE: RangeInclusive<f64> = 0.4..=1.0;
const MOST_DECIMALS: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Estimates {
    Exact,
    /// h is the distance on the picture, scaled so that no edge is longer than it costs.
    StraightLine,
    Random,
}

impl Route<'_> {
    pub fn estimates(&self, kind: Estimates, rng: &mut impl Rng) -> Vec<f64> {
        let estimates = match kind {
            Estimates::Exact => self.exact(),
            Estimates::StraightLine => self.straight_lines(),
            Estimates::Random => {
                let exact = self.exact().into_iter();
                exact.map(|h| h * rng.random_range(RANDOM_SHARE)).collect()
            }
        };
        let scale = self.scale_to_whole_costs();
        let rounded = estimates.into_iter().map(|h| floor(h * scale) / scale);
        rounded.collect()
    }

    /// Returns the true costs. A dead end takes the highest of the others, to keep h consistent.
    fn exact(&self) -> Vec<f64> {
        let costs = self.true_costs();
        let highest = costs.iter().flatten().copied().fold(0.0, f64::max);
        costs.iter().map(|cost| cost.unwrap_or(highest)).collect()
    }

    fn straight_lines(&self) -> Vec<f64> {
        let positions = self.graph.positions();
        let distance = |a: usize, b: usize| DVec2::from(positions[a]).distance(positions[b].into());
        let edges = self.graph.edges.iter();
        let rates = edges.map(|edge| self.cost(edge) / distance(edge.from, edge.to));
        let lowest_rate = rates.filter(|rate| rate.is_finite()).reduce(f64::min);
        let to_nearest_goal = |vertex| {
            let distances = self.graph.goals.iter().map(|&goal| distance(vertex, goal));
            distances.fold(f64::INFINITY, f64::min) * lowest_rate.unwrap_or(1.0)
        };
        (0..positions.len()).map(to_nearest_goal).collect()
    }

    /// Finds the power of ten that makes every cost whole. An estimate that is rounded down to as
    /// many decimals as the costs have stays consistent.
    fn scale_to_whole_costs(&self) -> f64 {
        let makes_whole = |&scale: &f64| {
            let mut costs = self.graph.edges.iter().map(|edge| self.cost(edge) * scale);
            costs.all(|cost| !is_less(floor(cost), cost))
        };
        let mut scales = (0..MOST_DECIMALS).map(|decimals| 10_f64.powi(decimals));
        scales
            .find(makes_whole)
            .unwrap_or(10_f64.powi(MOST_DECIMALS))
    }
}

/// Rounds down, but takes 2.9999999999999996 for a sum that should have been 3.
fn floor(value: f64) -> f64 {
    if is_less(value, value.ceil()) {
        value.floor()
    } else {
        value.ceil()
    }
}
