mod captions;
mod lines;
mod messages;
mod sums;

use std::time::Duration;

use super::{
    Bilingual,
    Language::{Chinese, English},
    Localize,
    numbers::{count, duration, fixed, mean, number, number_beside, percent, terms, worked_f},
    results::reachability,
};
use crate::search::{Weights, guarantee::Guarantee};

#[test]
fn numbers_are_short_but_never_round_to_nothing() {
    for (value, text) in [
        (0.0, "0"),
        (-0.0, "0"),
        (-1e-12, "0"),
        (3e-10, "0.0000000003"),
        (3e8, "300000000"),
        (100.0, "100"),
        (2.5, "2.5"),
        (std::f64::consts::SQRT_2, "1.41"),
        (0.1 + 0.2, "0.3"),
        (0.000_123_4, "0.000123"),
        (-2.0, "−2"),
        (f64::INFINITY, "+∞"),
        (f64::NEG_INFINITY, "−∞"),
    ] {
        assert_eq!(number(value), text);
    }
}

#[test]
fn counts_means_shares_and_times() {
    assert_eq!(count(181_440), "181,440");
    assert_eq!(mean(12_345.6), "12,346");
    assert_eq!(mean(12.345_6), "12.35");
    assert_eq!(fixed(1234.5, 2), "1,234.50");
    assert_eq!(fixed(999.96, 1), "1,000.0");
    assert_eq!(fixed(7.0, 0), "7");
    assert_eq!(percent(1.0), "100%");
    assert_eq!(percent(2.0 / 3.0), "66.7%");
    assert_eq!(duration(Duration::ZERO), "< 1 ms");
    assert_eq!(duration(Duration::from_micros(70)), "0.07 ms");
    assert_eq!(duration(Duration::from_millis(12)), "12 ms");
    assert_eq!(duration(Duration::from_millis(2500)), "2.5 s");
}

#[test]
fn a_difference_that_matters_is_not_rounded_away() {
    assert_eq!(number_beside(1.001, 1.0), "1.001");
    assert_eq!(number_beside(1.0, 1.001), "1");
    assert_eq!(number_beside(1.0, 1.0), "1");
    assert_eq!(
        terms(Weights::new(1.0, 1.001).unwrap(), "g", "h"),
        "g + 1.001·h"
    );
    assert!(
        Guarantee::WithinFactor(1.001)
            .text(English)
            .contains("1.001 times")
    );
}

#[test]
fn f_shows_only_the_terms_that_count() {
    let worked = |g, h| worked_f(Weights::new(g, h).unwrap(), 3.0, 4.0);
    assert_eq!(worked(1.0, 1.0), "3 + 4 = 7");
    assert_eq!(worked(1.0, 2.0), "3 + 2·4 = 11");
    assert_eq!(worked(1.0, 0.0), "3");
    assert_eq!(worked(0.0, 1.0), "4");
    assert_eq!(worked(0.0, 0.0), "0");
}

#[test]
fn lists_are_joined_as_each_language_does() {
    let items = ["1", "2", "8"].map(String::from);
    assert_eq!(English.list(&items), "1, 2 and 8");
    assert_eq!(Chinese.list(&items), "1、2 和 8");
    assert_eq!(English.list(&items[..1]), "1");
}

#[test]
fn editing_keeps_shared_text_shared_and_translations_apart() {
    let mut shared = Bilingual::default();
    shared.set(Chinese, "看");
    assert_eq!(shared, Bilingual::new(|_| "看".into()));
    let mut translated = Bilingual {
        english: "Look".into(),
        chinese: "看".into(),
    };
    translated.set(English, "See");
    assert_eq!(translated.english, "See");
    assert_eq!(translated.chinese, "看");
}

#[test]
fn parity_counts_the_blanks_row_only_on_even_sides() {
    let why = |start: &str, goal: &str| {
        reachability(English, start.parse().unwrap(), goal.parse().unwrap())
    };
    assert_eq!(
        why("283164705", "123804765"),
        "Reachable: 11 and 7 inversions, both odd"
    );
    assert!(
        why("2130", "1230")
            .starts_with("Unreachable: inversions plus the blank’s row make 1 + 2 and 0 + 2")
    );
}
