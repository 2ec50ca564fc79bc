//! The titles that people give to the columns of a table of edges.

use crate::problems::text::split_words;

pub(super) const FROM: [&str; 6] = ["from", "source", "src", "origin", "起点", "源"];
pub(super) const TO: [&str; 6] = ["to", "target", "dst", "dest", "destination", "终点"];
pub(super) const COST: [&str; 8] = [
    "cost", "weight", "distance", "length", "代价", "权重", "权值", "距离",
];
/// These number the rows, and so hold no costs.
pub(super) const SERIAL: [&str; 5] = ["id", "no", "key", "序号", "编号"];
const ESTIMATE_STEMS: [&str; 5] = ["heuristic", "estimate", "启发", "估计", "估价"];

pub(super) fn is_among(title: &str, known: &[&str]) -> bool {
    known.contains(&title.to_lowercase().as_str())
}

/// Tells whether a title such as `h_of_to` has one of the known words in it.
pub(super) fn mentions(title: &str, known: &[&str]) -> bool {
    let is_in_title = |word: &&str| !word.is_ascii() && title.contains(word);
    let mut words = split_words(title, |mark| !mark.is_alphanumeric());
    words.any(|word| is_among(word, known)) || known.iter().any(is_in_title)
}

pub(super) fn is_of_estimates(title: &str) -> bool {
    let lower = title.to_lowercase();
    let mut latin_words = split_words(title, |mark| !mark.is_ascii_alphanumeric());
    latin_words.any(|word| word == "h") || ESTIMATE_STEMS.iter().any(|stem| lower.contains(stem))
}
