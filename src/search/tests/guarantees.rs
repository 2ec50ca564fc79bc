//! What is promised of a search's path, and that the promise is kept.

use strum::VariantArray;

use super::{
    every_setting,
    network::{QUALITIES, networks},
};
use crate::search::{
    Algorithm, Revisit, Settings, Weights,
    guarantee::{Guarantee, Quality},
};

const WEIGHTS: [(f64, f64); 8] = [
    (1.0, 1.0),
    (2.0, 1.0),
    (1.0, 1.5),
    (1.0, 0.0),
    (0.0, 1.0),
    (0.0, 0.0),
    (1e-12, 1e-12),
    (1e-12, 0.0),
];

/// Checks every promise on one kind of network. If a path was dearer, returns the reason given.
fn check_promises(highest_cost: u8, quality: Quality, settings: &Settings) -> Option<Guarantee> {
    let guarantee = Guarantee::of(settings, quality, highest_cost == 1);
    let mut reason = None;
    for network in networks(highest_cost, quality) {
        let outcome = network.solve(settings, &mut ());
        let Some(path) = outcome.path() else {
            continue;
        };
        let cheapest = network.cheapest();
        if let Guarantee::WithinFactor(factor) = guarantee {
            assert!(path.cost <= factor * cheapest, "{settings:?} {network:?}");
        }
        if path.cost > cheapest {
            assert!(!guarantee.is_optimal(), "{settings:?} {network:?}");
            reason = Some(guarantee);
        }
    }
    reason
}

#[test]
fn a_guarantee_is_never_broken() {
    let mut reasons = Vec::new();
    for (g, h) in WEIGHTS {
        for settings in every_setting(Weights::new(g, h).unwrap()) {
            for quality in QUALITIES {
                reasons.extend(check_promises(1, quality, &settings));
                reasons.extend(check_promises(9, quality, &settings));
            }
        }
    }
    // Nor is one withheld without cause.
    for reason in [
        Guarantee::UnevenCosts,
        Guarantee::DepthFirst,
        Guarantee::CostIgnored,
        Guarantee::Overestimates,
    ] {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}

/// The test above goes by that list, so an algorithm that is missing from it would go unchecked.
#[test]
fn every_algorithm_is_listed_as_general_unless_it_needs_a_special_problem() {
    for algorithm in Algorithm::VARIANTS {
        let is_special = [Algorithm::Bidirectional, Algorithm::Jps].contains(algorithm);
        assert_eq!(Algorithm::GENERAL.contains(algorithm), !is_special);
    }
}

#[test]
fn the_textbook_cases_are_guaranteed_for_the_textbook_reasons() {
    let of = |algorithm, quality| Guarantee::of(&Settings::of(algorithm), quality, true);
    assert_eq!(
        of(Algorithm::AStar, Quality::Admissible),
        Guarantee::ByAdmissibility
    );
    assert_eq!(
        of(Algorithm::IdaStar, Quality::Admissible),
        Guarantee::ByAdmissibility
    );
    assert_eq!(of(Algorithm::AStar, Quality::Unknown), Guarantee::Unproven);
    assert_eq!(
        of(Algorithm::UniformCost, Quality::Overestimates),
        Guarantee::ByCost
    );
    assert_eq!(
        of(Algorithm::Bidirectional, Quality::Overestimates),
        Guarantee::ByCost
    );
    assert_eq!(of(Algorithm::Bfs, Quality::Unknown), Guarantee::ByDepth);
    let ignoring = Settings::revisiting(Revisit::Ignore);
    assert_eq!(
        Guarantee::of(&ignoring, Quality::Consistent, true),
        Guarantee::ByConsistency
    );
    assert_eq!(
        Guarantee::of(&ignoring, Quality::Admissible, true),
        Guarantee::ClosedIgnored
    );
}
