//! Numbers as people read them. Both languages write them alike.

use std::time::Duration;

use crate::search::Weights;

/// Two decimals at most, or three digits of a small number; a true minus sign; and ∞.
pub fn number(value: f64) -> String {
    let size = value.abs();
    let decimals = if (1e-9..1.0).contains(&size) {
        2 + (-size.log10()).ceil() as usize
    } else {
        2
    };
    let digits = if size.is_infinite() {
        "∞".into()
    } else {
        format!("{size:.decimals$}")
    };
    let digits = if digits.contains('.') {
        digits.trim_end_matches('0').trim_end_matches('.')
    } else {
        &digits
    };
    let sign = match digits {
        "0" | "NaN" => "",
        _ if value < 0.0 => "−",
        "∞" => "+",
        _ => "",
    };
    format!("{sign}{digits}")
}

/// As [`number`], with as many more decimals as it takes to tell `value` from `other`.
pub fn number_beside(value: f64, other: f64) -> String {
    let usual = number(value);
    if usual != number(other) {
        return usual;
    }
    let rounded = |decimals: usize| [value, other].map(|each| format!("{each:.decimals$}"));
    match (3..=9).map(rounded).find(|[own, others]| own != others) {
        Some([own, _]) => own
            .trim_end_matches('0')
            .trim_end_matches('.')
            .replace('-', "−"),
        None => usual,
    }
}

/// 181,440
pub fn count(value: impl TryInto<u64>) -> String {
    indicatif::HumanCount(value.try_into().unwrap_or(u64::MAX)).to_string()
}

/// 1,234.50, for a value that is not negative.
pub fn fixed(value: f64, decimals: usize) -> String {
    let digits = format!("{value:.decimals$}");
    let (whole, fraction) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
    whole.parse::<u64>().map_or(whole.into(), count) + fraction
}

/// A mean of counts: large ones lose their decimals.
pub fn mean(value: f64) -> String {
    if value < 100.0 {
        number(value)
    } else {
        count(value.round() as u64)
    }
}

pub fn percent(share: f64) -> String {
    format!("{}%", number((share * 1000.0).round() / 10.0))
}

pub fn duration(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ ..0.01 => format!("{:.2} ms", seconds * 1000.0),
        seconds @ ..1.0 => format!("{:.0} ms", seconds * 1000.0),
        seconds => format!("{seconds:.1} s"),
    }
}

/// The terms of f that count, such as `g + 2·h` or `3 + 2·4`.
pub fn terms(weights: Weights, g: &str, h: &str) -> String {
    let term = |(weight, text): (f64, &str)| match number_beside(weight, 1.0).as_str() {
        "0" => None,
        "1" => Some(text.to_owned()),
        factor => Some(format!("{factor}·{text}")),
    };
    let terms: Vec<String> = [(weights.g(), g), (weights.h(), h)]
        .into_iter()
        .filter_map(term)
        .collect();
    if terms.is_empty() {
        "0".into()
    } else {
        terms.join(" + ")
    }
}

/// f worked out: `3 + 4 = 7`, or just `3` where there is nothing to add.
pub fn worked_f(weights: Weights, g: f64, h: f64) -> String {
    let terms = terms(weights, &number(g), &number(h));
    let f = number(weights.f(g, h));
    if terms == f {
        f
    } else {
        format!("{terms} = {f}")
    }
}
