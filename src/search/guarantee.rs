//! Whether a search is sure to return a cheapest path, and why.

use super::{Algorithm, Revisit, Settings};

/// What is known of a heuristic, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// Admissible, and h never falls by more than a move costs.
    Consistent,
    /// It never overestimates, but is not known to be consistent.
    Admissible,
    Overestimates,
    /// Not checked.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Guarantee {
    /// Nodes are taken in order of g.
    ByCost,
    /// Nodes are taken in order of depth, and every move costs the same.
    ByDepth,
    /// h never overestimates, and no cheaper path is thrown away.
    ByAdmissibility,
    /// h is consistent, so no cheaper path to a closed node exists to be thrown away.
    ByConsistency,
    /// h weighs more than g, so the path may cost up to this many times the cheapest.
    WithinFactor(f64),
    UnevenCosts,
    DepthFirst,
    CostIgnored,
    Overestimates,
    ClosedIgnored,
    Unproven,
}

impl Guarantee {
    pub fn of(settings: &Settings, quality: Quality, even_costs: bool) -> Self {
        let weights = settings.weights_in_force();
        let skips_closed =
            settings.revisit == Revisit::Ignore && settings.algorithm.is_best_first();
        match (settings.algorithm, quality) {
            (Algorithm::Dfs, _) => Self::DepthFirst,
            (Algorithm::Bfs | Algorithm::Iddfs, _) if even_costs => Self::ByDepth,
            (Algorithm::Bfs | Algorithm::Iddfs, _) => Self::UnevenCosts,
            _ if weights.g() == 0.0 => Self::CostIgnored,
            _ if weights.h() == 0.0 => Self::ByCost,
            (_, Quality::Unknown) => Self::Unproven,
            (_, Quality::Overestimates) => Self::Overestimates,
            (_, Quality::Admissible) if skips_closed => Self::ClosedIgnored,
            _ if weights.h() > weights.g() => Self::WithinFactor(weights.h() / weights.g()),
            _ if skips_closed => Self::ByConsistency,
            _ => Self::ByAdmissibility,
        }
    }

    pub fn is_optimal(self) -> bool {
        matches!(
            self,
            Self::ByCost | Self::ByDepth | Self::ByAdmissibility | Self::ByConsistency
        )
    }
}
