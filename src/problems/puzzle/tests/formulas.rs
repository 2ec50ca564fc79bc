//! Heuristics typed as formulas.

use rand::{Rng, RngExt};
use strum::VariantArray;

use super::board;
use crate::{
    language::{Language, Localize},
    problems::{
        expression::{DEEPEST, SyntaxFault},
        puzzle::{Estimator, Formula, FormulaFault, Heuristic, Named, Tables},
    },
    search::{
        is_less,
        tests::{assert_close, for_all, mistyped, seeded},
    },
};

/// The formula's value on the textbook's board, even if it is no usable estimate.
fn value(text: &str) -> f64 {
    let heuristic = text
        .parse()
        .unwrap_or_else(|fault| panic!("{text}: {fault:?}"));
    let estimator = Estimator::new(board("123804765"), heuristic, Tables::default());
    let h = estimator.estimate(board("283164705"));
    estimator.bad_value().map_or(h, |bad| bad.value)
}

#[test]
fn operators_bind_as_in_mathematics() {
    for (text, expected) in [
        ("-2^2", -4.0),
        ("(-2)^2", 4.0),
        ("2^3^2", 512.0),
        ("(2^3)^2", 64.0),
        ("2^-1^2", 0.5),
        ("10-3-2", 5.0),
        ("10-3+2", 9.0),
        ("12/3*2", 8.0),
        ("12/3/2", 2.0),
        ("1+2*3^2", 19.0),
        ("2*-3--1", -5.0),
        ("-min(2, 3)^2", -4.0),
        ("max(1, min(5, 4, 3), 2) - min(max(1, 2), 9)", 1.0),
        ("sqrt(abs(7 - 16))^2", 9.0),
    ] {
        assert!(
            (value(text) - expected).abs() < 1e-9,
            "{text} gave {}",
            value(text)
        );
    }
}

/// A formula's text, and its value by the grammar of school mathematics.
type Sample = (String, f64);

/// Brackets nest at most `depth` deep.
fn random_sum(depth: u8, rng: &mut impl Rng) -> Sample {
    let choice = rng.random_range(0..8);
    if choice > 2 {
        return random_product(depth, rng);
    }
    let (a, x) = random_sum(depth, rng);
    let (b, y) = random_product(depth, rng);
    if choice == 1 {
        (format!("{a}-{b}"), x - y)
    } else {
        (format!("{a}+{b}"), x + y)
    }
}

fn random_product(depth: u8, rng: &mut impl Rng) -> Sample {
    let choice = rng.random_range(0..8);
    if choice > 2 {
        return random_signed(depth, rng);
    }
    let (a, x) = random_product(depth, rng);
    let (b, y) = random_signed(depth, rng);
    if choice == 1 {
        (format!("{a}/{b}"), x / y)
    } else {
        (format!("{a}*{b}"), x * y)
    }
}

fn random_signed(depth: u8, rng: &mut impl Rng) -> Sample {
    if rng.random_range(0..8) > 0 {
        return random_power(depth, rng);
    }
    let (a, x) = random_signed(depth, rng);
    (format!("-{a}"), -x)
}

fn random_power(depth: u8, rng: &mut impl Rng) -> Sample {
    if rng.random_range(0..8) > 0 {
        return random_value(depth, rng);
    }
    let (a, x) = random_value(depth, rng);
    let (b, y) = random_signed(depth, rng);
    (format!("{a}^{b}"), x.powf(y))
}

fn random_value(depth: u8, rng: &mut impl Rng) -> Sample {
    let choice = rng.random_range(0..8);
    if choice == 4 {
        return ("manhattan".into(), 5.0);
    }
    if choice > 4 || depth == 0 {
        let number = f64::from(rng.random_range(1..8)) / 2.0;
        return (number.to_string(), number);
    }
    let (a, x) = random_sum(depth - 1, rng);
    let (b, y) = random_sum(depth - 1, rng);
    match choice {
        0 => (format!("min({a},{b})"), x.min(y)),
        1 => (format!("max({a},{b})"), x.max(y)),
        2 => (format!("({a})"), x),
        _ => (format!("abs({a})"), x.abs()),
    }
}

#[test]
fn random_formulas_have_the_value_that_their_grammar_gives() {
    let mut rng = seeded(1);
    let mut compared = 0;
    for _ in 0..3000 {
        let (text, expected) = random_sum(2, &mut rng);
        // Unlike `f64::min`, a formula does not hide a value that is no number.
        if text.len() <= Formula::LONGEST && expected.is_finite() && !value(&text).is_nan() {
            assert!(
                (value(&text) - expected).abs() <= 1e-9 * expected.abs().max(1.0),
                "{text} is {expected}"
            );
            compared += 1;
        }
    }
    assert!(compared > 2000);
}

#[test]
fn sum_goes_over_the_tiles() {
    assert_close(value("sum(dx + dy)"), value("manhattan"));
    assert_close(value("sum(min(1, dx + dy))"), value("misplaced"));
    assert_close(value("sum(sqrt(dx^2 + dy^2))"), value("euclidean"));
    assert_close(
        value("sum(1) + sum(tile) + sum(dx) * sum(manhattan)"),
        8.0 + 36.0 + 2.0 * 40.0,
    );
}

#[test]
fn other_keyboards_type_the_same_formula() {
    assert_close(value("ＭＡＸ（Manhattan，２）×3÷5"), 3.0);
    for text in ["2**3", "2……3", "2³", "2² + 2²", "2¹⁰ / 128", "16 * 2⁻¹"] {
        assert_close(value(text), 8.0);
    }
    for text in [
        "Linear-Conflict",
        " linear conflict ",
        "ｌｉｎｅａｒ_conflict",
    ] {
        assert_eq!(text.parse(), Ok(Heuristic::Named(Named::LinearConflict)));
    }
}

#[test]
fn an_unusable_value_counts_as_zero_and_is_kept_with_its_board() {
    for text in ["manhattan - 9", "1 / zero", "max(1, sqrt(-1))", "10^13"] {
        let estimator =
            Estimator::new(board("123804765"), text.parse().unwrap(), Tables::default());
        assert_close(estimator.estimate(board("283164705")), 0.0);
        assert_eq!(
            estimator.bad_value().map(|bad| bad.board),
            Some(board("283164705")),
            "{text}"
        );
    }
}

#[test]
fn a_rounding_error_is_no_overestimate_at_the_goal() {
    let goal = board("123804765");
    let formula = "manhattan + 0.1 + 0.2 - 0.3".parse().unwrap();
    let estimator = Estimator::new(goal, formula, Tables::default());
    assert!(!is_less(0.0, estimator.estimate(goal)));
}

#[test]
fn a_refusal_names_the_word_or_the_place() {
    let unexpected = |found: &str, at| {
        FormulaFault::Syntax(SyntaxFault::Unexpected {
            found: found.into(),
            at,
        })
    };
    let nested = |depth| format!("{}1{}", "(".repeat(depth), ")".repeat(depth));
    assert_close(value(&nested(DEEPEST)), 1.0);
    for (text, fault) in [
        (
            "2 * manhatan",
            FormulaFault::UnknownWord {
                word: "manhatan".into(),
                nearest: Some("manhattan"),
            },
        ),
        ("2 manhattan", unexpected("manhattan", 3)),
        ("1 + * 2", unexpected("*", 5)),
        ("abs(1, 2)", unexpected(",", 6)),
        ("1.2.3", unexpected("1.2.3", 1)),
        ("1)", unexpected(")", 2)),
        ("", SyntaxFault::Unfinished.into()),
        ("1 +", SyntaxFault::Unfinished.into()),
        ("2 * (1", SyntaxFault::Unclosed { at: 5 }.into()),
        ("min(1)", SyntaxFault::OneArgument("min".into()).into()),
        ("dx", FormulaFault::OutsideSum("dx".into())),
        ("sum(sum(dx))", FormulaFault::SumInSum { at: 5 }),
        (&nested(DEEPEST + 1), SyntaxFault::TooDeep.into()),
        (&"1".repeat(501), FormulaFault::TooLong(501)),
        // As it would be saved, each term is one longer.
        (&("2²+".repeat(150) + "1"), FormulaFault::TooLong(601)),
    ] {
        assert_eq!(text.parse::<Heuristic>(), Err(fault), "{text}");
    }
}

#[test]
fn the_longest_chains_are_read() {
    assert_close(value(&("1+".repeat(249) + "1")), 250.0);
    assert_close(value(&("1^".repeat(249) + "1")), 1.0);
    assert_close(value(&("-".repeat(498) + "1")), 1.0);
}

#[test]
fn mistyped_formulas_are_refused_or_read_back() {
    let samples = &[
        "max(manhattan, 2*misplaced) + sum(min(dx, dy)^2)/3",
        "-(1+2)",
        "zero",
    ];
    let slips = &[
        "(", ")", ",", "+", "-", "*", "^", " ", ".", "1", "{", "}", ";", "²", "abs(", "dx", "e",
        "<", "=",
    ];
    for_all(3000, &mistyped(samples, slips), |text| {
        if let Ok(heuristic) = text.parse::<Heuristic>() {
            assert_eq!(heuristic.to_string().parse().as_ref(), Ok(&heuristic));
            let h = Estimator::new(board("123804765"), heuristic, Tables::default())
                .estimate(board("283164705"));
            assert!(h.is_finite() && h >= 0.0);
        }
    });
}

#[test]
fn a_comparison_is_1_or_0_and_binds_last() {
    assert_close(value("sum(dx + dy > 0)"), value("misplaced"));
    assert_close(
        value("(1 < 2) + (2 <= 2) + (3 ≥ 4) + (0.1 + 0.2 == 0.3) + (1 != 1)"),
        3.0,
    );
    assert_close(value("(1 < 2 < 3) + (3 > 2 > 2)"), 1.0);
    assert_close(value("not 1 > 2 and 0 or 7 // 2 + -7 % 3 == 5"), 1.0);
}

#[test]
fn inversions_are_counted_against_the_goal() {
    assert_close(value("inversions"), 6.0);
    assert_close(value("曼哈顿距离＋错位数×逆序数"), 5.0 + 4.0 * 6.0);
}

#[test]
fn each_name_in_the_chinese_menu_can_be_typed() {
    for &name in Named::VARIANTS {
        assert_eq!(
            name.text(Language::Chinese).parse(),
            Ok(Heuristic::Named(name))
        );
    }
}
