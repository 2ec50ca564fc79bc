//! How many nodes a right program may expand, and how many a log says that its program did.

use std::ops::RangeInclusive;

use super::log::Log;
use crate::{
    problems::{
        puzzle::{Board, Distances, Estimator, Puzzle},
        text::plain,
    },
    search::{Settings, search},
};

/// A count stands just before the path, or after it.
const LAST_LINES: usize = 400;
const LONGEST_LINE: usize = 500;
const KEYWORDS: [&str; 8] = [
    "expand",
    "expansion",
    "explored",
    "visited",
    "closed",
    "扩展",
    "拓展",
    "访问",
];

/// With a consistent h, A* expands every node whose f is under the optimum, and any of those whose
/// f equals it. The goal may be counted or not.
pub fn possible_counts(from_start: &Distances, h: &Estimator, optimum: u8) -> RangeInclusive<u64> {
    let mut must = 0;
    let mut may = 0;
    for g in 0..=optimum {
        for &board in from_start.at_depth(g) {
            let f = f64::from(g) + h.estimate(board);
            must += u64::from(f < f64::from(optimum));
            may += u64::from(f <= f64::from(optimum));
        }
    }
    must.max(optimum.into())..=may
}

pub fn own_count(start: Board, estimator: &Estimator) -> u64 {
    let puzzle = Puzzle { start, estimator };
    search(&puzzle, &Settings::default(), &mut ())
        .counts
        .expanded
}

pub fn printed_count(log: &Log) -> Option<u64> {
    let lines = log.text().lines().rev().take(LAST_LINES);
    lines
        .filter(|line| line.len() <= LONGEST_LINE)
        .find_map(count_on_line)
}

/// The number after a keyword, as in "expanded: 12", or else before it, as in "12 nodes expanded".
fn count_on_line(line: &str) -> Option<u64> {
    let line = plain(line).to_lowercase();
    let (before, after) = KEYWORDS.iter().find_map(|word| line.split_once(word))?;
    let (clause, _) = after.split_once([';', '.']).unwrap_or((after, ""));
    let ends_a_clause = clause
        .trim_start_matches(char::is_alphabetic)
        .starts_with(',');
    if !ends_a_clause && let Some(&count) = numbers(clause).first() {
        return Some(count);
    }
    numbers(before).pop()
}

fn numbers(text: &str) -> Vec<u64> {
    let words = text.split(|mark: char| !mark.is_ascii_digit() && mark != ',');
    words
        .filter_map(|word| word.replace(',', "").parse().ok())
        .collect()
}
