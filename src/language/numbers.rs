//! Numbers as people read them. Both languages write them alike.

use std::time::Duration;

use crate::search::{Weights, is_less};

const USUAL_DECIMALS: usize = 2;
/// The most that are used to tell two numbers apart.
const MOST_DECIMALS: usize = 9;
const MOST_EXTRA_DECIMALS: usize = MOST_DECIMALS - USUAL_DECIMALS;
/// A number this small is taken for what rounding left of 0.
const ROUNDING_NOISE: f64 = 1e-12;

/// Two decimals at most, or three digits of a small number; a true minus sign; and ∞.
pub fn number(value: f64) -> String {
    finer_number(value, 0)
}

/// Writes a value like [`number`], with `extra` more decimals.
fn finer_number(value: f64, extra: usize) -> String {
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
    let mut decimals = USUAL_DECIMALS + extra;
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

/// Writes a value like [`number`], with as many more decimals as it takes to tell `value` from
/// `other`.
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
    // Formatting alone would round 306.5 down, to the even number.
    let value = if decimals == 0 { value.round() } else { value };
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

/// Writes a share as a percentage, to one decimal.
pub fn percent(share: f64) -> String {
    let thousandths = (share * 1000.0).round();
    format!("{}%", number(thousandths / 10.0))
}

pub fn duration(time: Duration) -> String {
    let seconds = time.as_secs_f64();
    let milliseconds = seconds * 1000.0;
    if time.is_zero() {
        // Some browsers' clocks count whole milliseconds.
        "< 1 ms".into()
    } else if milliseconds < 0.01 {
        format!("{milliseconds:.3} ms")
    } else if milliseconds < 10.0 {
        format!("{milliseconds:.2} ms")
    } else if seconds < 1.0 {
        format!("{milliseconds:.0} ms")
    } else {
        format!("{seconds:.1} s")
    }
}

/// The terms of f that count, such as `g + 2·h` or `3 + 2·4`.
pub fn terms(weights: Weights, g: &str, h: &str) -> String {
    let g = term(&number_beside(weights.g(), 1.0), g);
    let h = term(&number_beside(weights.h(), 1.0), h);
    plus(g, h)
}

fn term(factor: &str, text: &str) -> Option<String> {
    match factor {
        "0" => None,
        "1" => Some(text.to_owned()),
        _ => Some(format!("{factor}·{text}")),
    }
}

fn plus(g: Option<String>, h: Option<String>) -> String {
    match (g, h) {
        (Some(g), Some(h)) => format!("{g} + {h}"),
        (Some(only), None) | (None, Some(only)) => only,
        (None, None) => "0".into(),
    }
}

/// f worked out: `3 + 4 = 7`, or just `3` where there is nothing to add.
///
/// The figures add up exactly as shown, and their total rounds to the f that [`number`] shows. That
/// can take more decimals: √2 + √2 is `1.414 + 1.414 = 2.828`, since 1.41 + 1.41 is not 2.83.
pub fn worked_f(weights: Weights, g: f64, h: f64) -> String {
    let f = number(weights.f(g, h));
    for extra in 0..=MOST_EXTRA_DECIMALS {
        let sum = Sum::new(weights, g, h, extra);
        if number(sum.total.value) == f {
            return sum.text();
        }
    }
    // f lies halfway between two roundings, so either will do.
    Sum::new(weights, g, h, 1).text()
}

/// Writes f like [`worked_f`], and a bound on f. As shown, f is over the bound only if it truly is.
pub fn worked_f_and_bound(weights: Weights, g: f64, h: f64, bound: f64) -> (String, String) {
    let f = weights.f(g, h);
    let is_over = is_less(bound, f);
    let is_equal = !is_over && !is_less(f, bound);
    for extra in 0..=MOST_EXTRA_DECIMALS {
        let sum = Sum::new(weights, g, h, extra);
        if number(sum.total.value) != number(f) {
            continue;
        }
        if is_equal {
            return (sum.text(), sum.total.text);
        }
        let shown_bound = Figure::rounded(bound, extra);
        if is_over == (sum.total.value > shown_bound.value) {
            return (sum.text(), shown_bound.text);
        }
    }
    let finest = Sum::new(weights, g, h, MOST_EXTRA_DECIMALS);
    (finest.text(), finer_number(bound, MOST_EXTRA_DECIMALS))
}

/// A number as it is shown, and the value that a reader takes it for.
struct Figure {
    text: String,
    value: f64,
}

impl Figure {
    fn rounded(value: f64, extra: usize) -> Self {
        Self::read(finer_number(value, extra), value)
    }

    /// What is not written in digits, such as ∞, keeps its `true_value`.
    fn read(text: String, true_value: f64) -> Self {
        let value = text.parse().unwrap_or(true_value);
        Self { text, value }
    }

    fn decimals(&self) -> usize {
        match self.text.split_once('.') {
            Some((_, fraction)) => fraction.len(),
            None => 0,
        }
    }
}

/// f's terms in rounded figures, and the exact total of those figures.
struct Sum {
    terms: String,
    total: Figure,
}

impl Sum {
    fn new(weights: Weights, g: f64, h: f64, extra: usize) -> Self {
        let g = Figure::rounded(g, extra);
        let h = Figure::rounded(h, extra);
        // A weight of 1.001 must not pass for 1.
        let g_weight = Figure::rounded(weights.g(), extra + 1);
        let h_weight = Figure::rounded(weights.h(), extra + 1);

        let total = g_weight.value * g.value + h_weight.value * h.value;
        let g_decimals = g_weight.decimals() + g.decimals();
        let h_decimals = h_weight.decimals() + h.decimals();
        let decimals = g_decimals.max(h_decimals).max(1);
        let total_text = if total.is_finite() {
            tidy(&format!("{total:.decimals$}"))
        } else {
            number(total)
        };
        Self {
            terms: plus(term(&g_weight.text, &g.text), term(&h_weight.text, &h.text)),
            total: Figure::read(total_text, total),
        }
    }

    fn text(&self) -> String {
        if self.terms == self.total.text {
            self.terms.clone()
        } else {
            format!("{} = {}", self.terms, self.total.text)
        }
    }
}
