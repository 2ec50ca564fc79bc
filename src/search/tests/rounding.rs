//! Rounding is forgiven and real differences are not, however small or large the costs are.

use super::{Network, assert_close, every_setting, network::networks};
use crate::search::{
    Action, Algorithm, Settings, Ties, Weights,
    guarantee::{Guarantee, Quality},
    is_less,
};

/// Factors for all costs and estimates. Most of them make whole numbers inexact.
const SCALES: [f64; 9] = [
    1e-300,
    1e-12,
    1e-10,
    3e-7,
    0.1,
    1.1,
    100_000.1,
    100_000_000.1,
    1e12 / 9.1,
];

#[test]
fn sums_that_differ_only_by_rounding_are_equal() {
    // 0.1 + 0.2 is a little more than 0.3.
    let edges = [(0, 1, 0.1), (0, 2, 0.3)];
    let network = Network::new(&edges, &[0.0, 0.2, 0.0, 0.0], &[3]);
    assert_eq!(
        network.selections(&Settings::breaking_ties(Ties::Oldest)),
        [0, 1, 2]
    );

    let edges = [(0, 1, 0.1), (1, 3, 0.2), (0, 2, 0.15), (2, 3, 0.15)];
    let network = Network::new(&edges, &[0.0; 4], &[3]);
    let outcome = network.solve(&Settings::default(), &mut ());
    assert_eq!(outcome.path().unwrap().states, [0, 1, 3]);
}

#[test]
fn a_difference_counts_at_every_size_and_rounding_at_none() {
    for scale in SCALES {
        assert!(!is_less(0.3 * scale, 0.1 * scale + 0.2 * scale), "{scale}");
        assert!(is_less(scale, 1.000_000_01 * scale), "{scale}");
        assert!(is_less(0.0, scale) && is_less(scale, f64::INFINITY));
    }
    assert!(is_less(1e12, 1e12 + 1.0));
}

#[test]
fn a_path_that_is_called_optimal_is_so_at_every_scale() {
    for quality in [Quality::Consistent, Quality::Admissible] {
        let mut all_settings = every_setting(Weights::EVEN);
        all_settings.retain(|settings| Guarantee::of(settings, quality, false).is_optimal());
        for network in networks(9, quality).filter(|network| network.cheapest().is_finite()) {
            for scale in SCALES {
                let scaled = network.scaled(scale);
                for settings in &all_settings {
                    let outcome = scaled.solve(settings, &mut ());
                    assert_close(outcome.path().unwrap().cost / scale, network.cheapest());
                }
            }
        }
    }
}

#[test]
fn rounding_adds_no_round_to_ida_star_at_any_scale() {
    let actions = |network: &Network| -> Vec<Action> {
        let (events, _) = network.events(&Settings::of(Algorithm::IdaStar));
        events.iter().map(|event| event.action).collect()
    };
    for network in networks(9, Quality::Consistent) {
        for scale in SCALES {
            assert_eq!(
                actions(&network.scaled(scale)),
                actions(&network),
                "{scale}"
            );
        }
    }
}

#[test]
fn rounding_reopens_no_node_at_any_scale() {
    for network in networks(9, Quality::Consistent) {
        for scale in SCALES {
            let (events, _) = network.scaled(scale).events(&Settings::default());
            assert!(events.iter().all(|event| event.action != Action::Reopen));
        }
    }
}

#[test]
fn a_saving_of_one_is_found_beside_the_highest_cost() {
    let edges = [(0, 2, 1e12), (0, 1, 1e12 - 2.0), (1, 2, 1.0)];
    let network = Network::new(&edges, &[0.0; 3], &[2]);
    for settings in every_setting(Weights::EVEN) {
        if Guarantee::of(&settings, Quality::Consistent, false).is_optimal() {
            let outcome = network.solve(&settings, &mut ());
            assert_eq!(outcome.path().unwrap().states, [0, 1, 2], "{settings:?}");
        }
    }
}
