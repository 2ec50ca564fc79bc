//! Tests of the algorithms on small random networks, and what the problems' tests share with them.

mod answers;
mod conventions;
mod games;
mod guarantees;
mod network;
mod orders;
mod queue;
mod replay;
mod rounding;

use proptest::{
    arbitrary::any,
    collection::vec,
    option, prop_oneof,
    sample::{Index, select},
    strategy::Strategy,
    test_runner::{Config, RngAlgorithm, TestRng, TestRunner},
};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use strum::VariantArray;

use super::{Algorithm, Revisit, Settings, Ties, Weights, algorithm::Family};
use crate::search::{progress::Progress, trace::Recording};
use network::Network;

/// The usual settings but for one.
impl Settings {
    pub(crate) fn revisiting(revisit: Revisit) -> Self {
        Self {
            revisit,
            ..Self::default()
        }
    }

    pub(crate) fn breaking_ties(ties: Ties) -> Self {
        Self {
            ties,
            ..Self::default()
        }
    }
}

/// Returns `trace` once it has recorded all of `events`.
pub fn recorded<R: Recording>(mut trace: R, events: Vec<R::Event>) -> R {
    for event in events {
        trace.record(event);
    }
    trace
}

/// The progress of work that has been told to stop.
pub fn stopped() -> Progress {
    let progress = Progress::default();
    progress.stop();
    progress
}

pub fn seeded(seed: u64) -> impl Rng {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// Tries `check` on the same `cases` values in every run, and reports the smallest that it panics
/// on.
pub fn for_all<S: Strategy>(cases: u32, values: &S, check: impl Fn(S::Value)) {
    let config = Config {
        cases,
        failure_persistence: None,
        ..Config::default()
    };
    let mut runner =
        TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let verdict = runner.run(values, |value| {
        check(value);
        Ok(())
    });
    verdict.unwrap_or_else(|failure| panic!("{failure}"));
}

/// One of `samples` with a few slips made in it: text that gets far into a parser before anything
/// is wrong.
pub fn mistyped(
    samples: &'static [&'static str],
    slips: &'static [&'static str],
) -> impl Strategy<Value = String> {
    let typed = prop_oneof![
        8 => select(slips).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    // Where it happens, how many characters it deletes, and what it types.
    let slip = (any::<Index>(), 0..3_usize, option::of(typed));
    (select(samples), vec(slip, 0..4)).prop_map(|(sample, slips)| {
        let mut characters: Vec<char> = sample.chars().collect();
        for (at, deleted, typed) in slips {
            let start = at.index(characters.len() + 1);
            let end = characters.len().min(start + deleted);
            characters.splice(start..end, typed.unwrap_or_default().chars());
        }
        characters.into_iter().collect()
    })
}

#[track_caller]
pub fn assert_close(a: f64, b: f64) {
    assert!((a - b).abs() < 1e-6, "{a} is not {b}");
}

/// Every algorithm that takes a reversible problem, under every tie rule and revisit policy that it
/// heeds.
pub fn every_setting(weights: Weights) -> Vec<Settings> {
    let mut all = Vec::new();
    for &algorithm in Algorithm::GENERAL.iter().chain(&[Algorithm::Bidirectional]) {
        // These two have tests of their own, in `orders.rs`.
        if matches!(algorithm, Algorithm::HillClimbing | Algorithm::Beam) {
            continue;
        }
        let (tie_rules, policies): (&[Ties], &[Revisit]) = match algorithm.family() {
            Family::BestFirst => (Ties::VARIANTS, Revisit::VARIANTS),
            Family::Bidirectional => (Ties::VARIANTS, &[Revisit::Reopen]),
            Family::BreadthFirst | Family::DepthFirst | Family::Deepening => {
                (&[Ties::Deeper], &[Revisit::Reopen])
            }
        };
        for &ties in tie_rules {
            for &revisit in policies {
                all.push(Settings {
                    algorithm,
                    weights,
                    ties,
                    revisit,
                    ..Settings::default()
                });
            }
        }
    }
    all
}
