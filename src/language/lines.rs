//! Breaking text into lines, by Unicode's rules, which serve English and Chinese alike.

use unicode_linebreak::linebreaks;
use unicode_normalization::char::is_combining_mark;

/// No line should start with one of these.
const CLOSING: &str = "，。、；：？！）】》」』”’…,.;:?!)]}%";
/// No line should end with one of these.
const OPENING: &str = "（【《「『“‘([{";
/// These end a clause or a sentence.
const STOPS: &str = "，。；：？！,.;:?!";
/// Standing between spaces, these hold a sum together.
const OPERATORS: [&str; 13] = [
    "=", "+", "−", "-", "×", "*", "/", "<", ">", "≤", "≥", "≈", "≠",
];

/// How well a place suits the end of a line, from the best to the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    AfterClause,
    BetweenWords,
    InSum,
    InWord,
    /// It parts a punctuation mark or an accent from what it belongs to.
    AtMark,
}

struct Break {
    /// The byte at which the next line would start.
    at: usize,
    place: Place,
}

/// Lines no wider than `width`, as `measure` gives it, without the spaces at their ends.
///
/// Newlines are kept. A sum or a word is split only if it is too wide for a line of its own. A line
/// holds at least one character, however small `width` is.
pub fn wrap(text: &str, width: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    wrap_at(Place::BetweenWords, text, width, measure)
}

/// Any place as good as `wanted` will do for a line's end, and a worse one only if none fits.
fn wrap_at(wanted: Place, text: &str, width: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    let fits = |line: &str| measure(line.trim_end()) <= width;
    let mut lines = Vec::new();
    for paragraph in text.split('\n') {
        wrap_paragraph(wanted, paragraph.trim_end(), &fits, &mut lines);
    }
    lines
}

fn wrap_paragraph(
    wanted: Place,
    text: &str,
    fits: &impl Fn(&str) -> bool,
    lines: &mut Vec<String>,
) {
    let breaks = breaks(text);
    let mut start = 0;
    loop {
        let passed = breaks.partition_point(|candidate| candidate.at <= start);
        let end = line_end(wanted, text, start, &breaks[passed..], fits);
        lines.push(text[start..end].trim_end().to_owned());
        if end == text.len() {
            return;
        }
        start = end;
    }
}

/// The last break that fits, among the best kind of which any does.
fn line_end(
    wanted: Place,
    text: &str,
    start: usize,
    ahead: &[Break],
    fits: &impl Fn(&str) -> bool,
) -> usize {
    for worst in [
        wanted,
        Place::BetweenWords,
        Place::InSum,
        Place::InWord,
        Place::AtMark,
    ] {
        let last_to_fit = ahead
            .iter()
            .filter(|candidate| candidate.place <= worst)
            .take_while(|candidate| fits(&text[start..candidate.at]))
            .last();
        if let Some(found) = last_to_fit {
            return found.at;
        }
    }
    match ahead.first() {
        Some(first) => first.at,
        None => text.len(),
    }
}

/// A break before each character that has text on its left and is no space, and one at the end.
fn breaks(text: &str) -> Vec<Break> {
    let allowed: Vec<usize> = linebreaks(text).map(|(at, _)| at).collect();
    let mut breaks = Vec::new();
    for (at, next) in text.char_indices() {
        if next.is_whitespace() {
            continue;
        }
        let before = text[..at].trim_end();
        let Some(last) = before.chars().next_back() else {
            continue;
        };
        let place = if CLOSING.contains(next) || OPENING.contains(last) || is_combining_mark(next) {
            Place::AtMark
        } else if allowed.binary_search(&at).is_err() {
            Place::InWord
        } else if is_in_sum(before, &text[at..]) {
            Place::InSum
        } else if STOPS.contains(last) {
            Place::AfterClause
        } else {
            Place::BetweenWords
        };
        breaks.push(Break { at, place });
    }
    breaks.push(Break {
        at: text.len(),
        place: Place::AfterClause,
    });
    breaks
}

fn is_in_sum(before: &str, after: &str) -> bool {
    let word_before = before.rsplit(' ').next().unwrap_or_default();
    let word_after = after.split(' ').next().unwrap_or_default();
    OPERATORS.contains(&word_before) || OPERATORS.contains(&word_after)
}

/// Wraps like [`wrap`], but into lines of about one length, so that no word or two stand alone at
/// the end.
pub fn wrap_evenly(text: &str, width: f64, measure: impl Fn(&str) -> f64) -> Vec<String> {
    const SHARES: [f64; 5] = [0.6, 0.7, 0.8, 0.9, 1.0];
    /// Among more lines, a short last one is not noticed.
    const MOST_EVENED: usize = 4;

    let lines = wrap(text, width, &measure);
    if !(2..=MOST_EVENED).contains(&lines.len()) {
        return lines;
    }
    // Chinese has no spaces, so a line that ends anywhere else may cut a word in two.
    let at_clauses = SHARES
        .iter()
        .map(|share| wrap_at(Place::AfterClause, text, width * share, &measure));
    let ends_clause = |line: &String| line.ends_with(|mark| STOPS.contains(mark));
    let anywhere = SHARES
        .iter()
        .map(|share| wrap(text, width * share, &measure));
    at_clauses
        .filter(|even| even.iter().all(ends_clause) && is_even(even, &measure))
        .chain(anywhere)
        .find(|even| even.len() == lines.len())
        .unwrap_or(lines)
}

fn is_even(lines: &[String], measure: impl Fn(&str) -> f64) -> bool {
    const LEAST_SHARE: f64 = 0.35;
    let longest = lines.iter().map(|line| measure(line)).fold(0.0, f64::max);
    lines
        .iter()
        .all(|line| measure(line) >= LEAST_SHARE * longest)
}
