//! What is known of how good a path search's answer is. Some of it takes time to find out.

use crate::search::{
    Settings,
    guarantee::{Guarantee, Quality},
};

#[derive(Clone, Copy)]
pub struct Assurance {
    pub(super) settings: Settings,
    pub(super) has_even_costs: bool,
    pub(super) counts_depth: bool,
    /// The heuristic's quality, which is `None` while it is being checked.
    pub quality: Option<Quality>,
    /// The cost of the path that was found.
    pub cost: Option<f64>,
    /// The cost of a cheapest path, where the guarantee leaves that open.
    pub best_cost: Option<f64>,
}

impl Assurance {
    pub fn guarantee(&self) -> Guarantee {
        self.guarantee_with(self.quality.unwrap_or(Quality::Unknown))
    }

    /// While the heuristic is being checked, A* keeps its name.
    pub fn presumed(&self) -> Guarantee {
        match self.quality {
            Some(quality) => self.guarantee_with(quality),
            None => Guarantee::ByAdmissibility,
        }
    }

    /// Whether the path that was found may not be a cheapest one.
    pub fn needs_best_cost(&self) -> bool {
        self.cost.is_some() && !self.presumed().is_optimal()
    }

    pub(super) fn guarantee_with(&self, quality: Quality) -> Guarantee {
        if self.counts_depth && !self.has_even_costs {
            Guarantee::UnevenCosts
        } else {
            Guarantee::of(&self.settings, quality, self.has_even_costs)
        }
    }
}
