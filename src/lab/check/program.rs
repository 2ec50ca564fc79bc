//! A student's program as the examiner sees it, and what one run of it leaves.

use std::{hash::BuildHasher, slice::Windows, time::Duration};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::log::Log;
use crate::{language::Error, problems::puzzle::Board};

pub trait Program {
    /// Runs it once on these ends, which `input` spells out.
    fn run(&self, ends: [Board; 2], input: &str, limits: Limits) -> Result<Run, Error>;
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub bytes: u64,
}

impl Limits {
    pub const USUAL_TIME: Duration = Duration::from_secs(10);

    pub fn of_time(time: Duration) -> Self {
        Self {
            time,
            bytes: Log::MOST_BYTES as u64,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// `None` if a signal ended it.
    Status(Option<i32>),
    OutOfTime,
    TooMuchOutput,
}

pub struct Run {
    pub exit: Exit,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    /// What it printed, unless it had to be stopped.
    pub(super) fn log(&self) -> Log {
        match self.exit {
            Exit::Status(_) => Log::decode(&self.stdout).unwrap_or_default(),
            Exit::OutOfTime | Exit::TooMuchOutput => Log::default(),
        }
    }

    /// The hashes of the words that it printed, in whatever encoding. A lone `-1` is a word too.
    pub(super) fn words(&self) -> FxHashSet<u64> {
        const MOST_WORDS: usize = 1_000_000;

        let is_gap = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphabetic();
        let words = self.stdout.split(is_gap).chain(self.stderr.split(is_gap));
        let minus_ones = self
            .stdout
            .split(u8::is_ascii_whitespace)
            .filter(|word| *word == b"-1");
        let words = minus_ones.chain(words).filter(|word| !word.is_empty());
        words
            .flat_map(pieces)
            .take(MOST_WORDS)
            .map(|word| FxBuildHasher.hash_one(word))
            .collect()
    }

    /// The line of stderr that says most about a failure, made safe for a terminal.
    pub fn last_words(&self) -> Option<String> {
        const LONGEST: usize = 200;

        let text = String::from_utf8_lossy(&self.stderr);
        // A compiler and Java name the fault first, and Python last.
        let is_fault = |line: &&str| line.contains("error: ") || line.starts_with("Exception in");
        let last = text.lines().rfind(|line| !line.trim().is_empty());
        let line = text.lines().find(is_fault).or(last)?;
        let marks = line.trim().chars().filter(|mark| !mark.is_control());
        Some(marks.take(LONGEST).collect())
    }
}

/// Chinese has no spaces, so a prompt runs into whatever follows it. Such text counts in
/// overlapping pieces of one character's length.
fn pieces(word: &[u8]) -> Windows<'_, u8> {
    const CHARACTER_BYTES: usize = 3;
    let length = if word.is_ascii() {
        word.len()
    } else {
        word.len().min(CHARACTER_BYTES)
    };
    word.windows(length)
}
