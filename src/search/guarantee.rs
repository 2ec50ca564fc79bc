//! Whether a search is sure to return a cheapest path, and why.

use super::{Algorithm, DropRepeats, Revisit, Settings, Weights};

/// What is known of a heuristic, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// h is admissible, and never falls by more than a move costs.
    Consistent,
    /// h never overestimates, but is not known to be consistent.
    Admissible,
    Overestimates,
    /// h has not been checked.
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
        match settings.algorithm {
            Algorithm::AStar | Algorithm::Greedy | Algorithm::Jps => {
                let revisit = match settings.in_force().drop_repeats {
                    DropRepeats::Generated => settings.revisit,
                    DropRepeats::Expanded => Revisit::Ignore,
                    DropRepeats::Path | DropRepeats::Never | DropRepeats::Dearer => Revisit::Reopen,
                };
                Self::of_search_by_f(weights, quality, revisit)
            }
            // IDA* has no CLOSED, so it searches a state again on every path, as reopening would.
            Algorithm::IdaStar => Self::of_search_by_f(weights, quality, Revisit::Reopen),
            Algorithm::UniformCost | Algorithm::Bidirectional => Self::ByCost,
            Algorithm::Bfs | Algorithm::Iddfs => {
                if even_costs {
                    Self::ByDepth
                } else {
                    Self::UnevenCosts
                }
            }
            Algorithm::Dfs => Self::DepthFirst,
            Algorithm::HillClimbing | Algorithm::Beam => Self::CostIgnored,
        }
    }

    fn of_search_by_f(weights: Weights, quality: Quality, revisit: Revisit) -> Self {
        if weights.g() == 0.0 {
            return Self::CostIgnored;
        }
        if weights.h() == 0.0 {
            return Self::ByCost;
        }
        let reason = match (quality, revisit) {
            (Quality::Unknown, _) => return Self::Unproven,
            (Quality::Overestimates, _) => return Self::Overestimates,
            (Quality::Admissible, Revisit::Ignore) => return Self::ClosedIgnored,
            (Quality::Consistent, Revisit::Ignore) => Self::ByConsistency,
            (Quality::Consistent | Quality::Admissible, Revisit::Reopen | Revisit::Propagate) => {
                Self::ByAdmissibility
            }
        };
        if weights.h() > weights.g() {
            Self::WithinFactor(weights.h() / weights.g())
        } else {
            reason
        }
    }

    pub fn is_optimal(self) -> bool {
        match self {
            Self::ByCost | Self::ByDepth | Self::ByAdmissibility | Self::ByConsistency => true,
            Self::WithinFactor(_)
            | Self::UnevenCosts
            | Self::DepthFirst
            | Self::CostIgnored
            | Self::Overestimates
            | Self::ClosedIgnored
            | Self::Unproven => false,
        }
    }
}
