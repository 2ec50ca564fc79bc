//! The verdict on what a program of the second lab printed, in words.

use serde::{Deserialize, Serialize};

use super::log::Log;
use crate::language::Bilingual;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub is_good: bool,
    /// What was found in the log, and how it was read.
    pub reading: Bilingual,
    pub headline: Bilingual,
    pub remarks: Vec<Bilingual>,
}

/// The whole numbers on a line, in whatever width of digits.
pub(super) fn numbers(line: &str) -> Vec<usize> {
    let words = line.split(|mark: char| !mark.is_ascii_digit());
    words.filter_map(|word| word.parse().ok()).collect()
}

/// The lines that can hold part of an answer, as plain text.
pub(super) fn plain_lines(log: &Log) -> impl Iterator<Item = (u32, String)> {
    const LONGEST: usize = 1 << 20;

    let lines = log.lines().filter(|(_, line)| line.len() <= LONGEST);
    lines.map(|(number, line)| (number, crate::problems::text::plain(line)))
}
