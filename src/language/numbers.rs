//! Numbers as people read them. Both languages write them alike.

use std::time::Duration;

use crate::search::Weights;

const USUAL_DECIMALS: usize = 2;
/// The most that are used to tell two numbers apart.
const MOST_DECIMALS: usize = 9;
/// A number this small is taken for what rounding left of 0.
const ROUNDING_NOISE: f64 = 1e-12;

/// Two decimals at most, or three digits of a small number; a true minus sign; and ∞.
pub fn number(value: f64) -> String {
    if value == f64::INFINITY {
        return "+∞".into();
    }
    if value == f64::NEG_INFINITY {
        return "−∞".into();
    }
    let size = value.abs();
    if size <= ROUNDING_NOISE {
        return "0".into();
    }
    let mut decimals = USUAL_DECIMALS;
    if size < 1.0 {
        let place_of_first_digit = (-size.log10()).ceil() as usize;
        decimals += place_of_first_digit;
    }
    tidy(&format!("{value:.decimals$}"))
}

/// `-2.50` becomes `−2.5`. The digits must have a decimal point.
fn tidy(digits: &str) -> String {
    let trimmed = digits.trim_end_matches('0').trim_end_matches('.');
    trimmed.replace('-', "−")
}

/// As [`number`], with as many more decimals as it takes to tell `value` from `other`.
pub fn number_beside(value: f64, other: f64) -> String {
    let usual = number(value);
    if usual != number(other) {
        return usual;
    }
    for decimals in USUAL_DECIMALS + 1..=MOST_DECIMALS {
        let digits = format!("{value:.decimals$}");
        if digits != format!("{other:.decimals$}") {
            return tidy(&digits);
        }
    }
    usual
}

/// 181,440
pub fn count(value: impl TryInto<u64>) -> String {
    let value = value.try_into().unwrap_or(u64::MAX);
    indicatif::HumanCount(value).to_string()
}

/// 1,234.50, for a value that is not negative.
pub fn fixed(value: f64, decimals: usize) -> String {
    let digits = format!("{value:.decimals$}");
    let point = digits.find('.').unwrap_or(digits.len());
    let (whole, fraction) = digits.split_at(point);
    match whole.parse::<u64>() {
        Ok(whole) => count(whole) + fraction,
        Err(_) => digits,
    }
}

/// A mean of counts: large ones lose their decimals.
pub fn mean(value: f64) -> String {
    const LARGE: f64 = 100.0;
    if value < LARGE {
        number(value)
    } else {
        count(value.round() as u64)
    }
}

/// To one decimal.
pub fn percent(share: f64) -> String {
    let thousandths = (share * 1000.0).round();
    format!("{}%", number(thousandths / 10.0))
}

pub fn duration(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let milliseconds = seconds * 1000.0;
    if milliseconds < 10.0 {
        format!("{milliseconds:.2} ms")
    } else if seconds < 1.0 {
        format!("{milliseconds:.0} ms")
    } else {
        format!("{seconds:.1} s")
    }
}

/// The terms of f that count, such as `g + 2·h` or `3 + 2·4`.
pub fn terms(weights: Weights, g: &str, h: &str) -> String {
    match (term(weights.g(), g), term(weights.h(), h)) {
        (Some(g), Some(h)) => format!("{g} + {h}"),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => "0".into(),
    }
}

fn term(weight: f64, text: &str) -> Option<String> {
    match number_beside(weight, 1.0).as_str() {
        "0" => None,
        "1" => Some(text.to_owned()),
        factor => Some(format!("{factor}·{text}")),
    }
}

/// f worked out: `3 + 4 = 7`, or just `3` where there is nothing to add.
#[cfg(feature = "gui")]
pub fn worked_f(weights: Weights, g: f64, h: f64) -> String {
    let terms = terms(weights, &number(g), &number(h));
    let f = number(weights.f(g, h));
    if terms == f {
        f
    } else {
        format!("{terms} = {f}")
    }
}
