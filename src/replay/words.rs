//! What a replay says beside its picture: counts, lists, and pseudocode or the result.

use std::ops::Range;

use crate::{
    language::{numbers, pseudocode::Listing},
    picture::{Target, theme::Tone},
};

/// A figure with its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count {
    pub figure: String,
    pub name: String,
}

impl Count {
    pub fn new(number: impl TryInto<u64>, name: String) -> Self {
        Self {
            figure: numbers::count(number.try_into().unwrap_or(u64::MAX)),
            name,
        }
    }
}

pub enum Commentary {
    /// An algorithm's name and its pseudocode.
    Code(String, Listing),
    Result(Summary),
}

/// How a search ended.
pub struct Summary {
    pub headline: String,
    pub tone: Tone,
    pub figures: Vec<Count>,
    pub sentences: Vec<String>,
}

/// OPEN, CLOSED or another list. Only the rows that are asked for are worked out.
pub struct List<'a> {
    pub title: String,
    pub tone: Tone,
    pub len: usize,
    pub rows: Box<dyn Fn(Range<usize>) -> Vec<Row> + 'a>,
    /// The names of the columns of figures.
    pub headers: Vec<String>,
    /// Its share of the height that the lists have.
    pub share: f32,
    /// After each step, the last rows are shown rather than the first.
    pub follows_end: bool,
    /// In a race, the name of the search that it belongs to.
    pub owner: Option<String>,
    /// What a click on a row does, where that is not plain.
    pub help: Option<String>,
}

impl<'a> List<'a> {
    pub fn new(
        title: String,
        tone: Tone,
        len: usize,
        rows: impl Fn(Range<usize>) -> Vec<Row> + 'a,
    ) -> Self {
        Self {
            title,
            tone,
            len,
            rows: Box::new(rows),
            headers: Vec::new(),
            share: 1.0,
            follows_end: false,
            owner: None,
            help: None,
        }
    }
}

pub struct Row {
    /// What the row stands for, if a click on it means anything.
    pub target: Option<Target>,
    pub number: Option<usize>,
    pub name: String,
    pub figures: Vec<String>,
    pub is_lit: bool,
}
