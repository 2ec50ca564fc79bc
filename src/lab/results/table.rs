//! A table, as text and as CSV.

use super::Link;
use crate::{language::numbers, replay::spreadsheet};

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Text(String),
    Number(f64),
    Share(f64),
}

impl Entry {
    fn shown(&self, decimals: usize) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(value) => numbers::fixed(*value, decimals),
            Self::Share(share) => numbers::percent(*share),
        }
    }

    /// The smaller a number that is not whole, the more decimals it needs.
    fn decimals_needed(&self) -> usize {
        const TINY: f64 = 0.01;
        const SMALL: f64 = 2.0;
        const LARGE: f64 = 100.0;
        let Self::Number(value) = *self else {
            return 0;
        };
        if value.fract() == 0.0 || value >= LARGE {
            0
        } else if value >= SMALL {
            1
        } else if value >= TINY {
            2
        } else {
            3
        }
    }

    fn csv_field(&self) -> String {
        const FOUR_DECIMALS: f64 = 1e4;
        match self {
            Self::Text(text) => spreadsheet::text(text),
            Self::Number(value) | Self::Share(value) => {
                let rounded = (value * FOUR_DECIMALS).round() / FOUR_DECIMALS;
                rounded.to_string()
            }
        }
    }
}

pub struct Table {
    pub title: String,
    pub headers: Vec<String>,
    /// How many columns from the left hold names rather than figures.
    pub name_columns: usize,
    pub rows: Vec<(Vec<Entry>, Link)>,
}

impl Table {
    /// The entries as text, with the same decimals all the way down a column, so that the digits
    /// line up.
    pub fn shown_rows(&self) -> Vec<Vec<String>> {
        let mut shown = vec![Vec::new(); self.rows.len()];
        for column in 0..self.headers.len() {
            let decimals = self.decimals(column);
            for (row, (entries, _)) in self.rows.iter().enumerate() {
                shown[row].push(entries[column].shown(decimals));
            }
        }
        shown
    }

    pub fn drop_last_column(&mut self) {
        self.headers.pop();
        for (entries, _) in &mut self.rows {
            entries.pop();
        }
    }

    fn decimals(&self, column: usize) -> usize {
        let entries = self.rows.iter().map(|(entries, _)| &entries[column]);
        entries.map(Entry::decimals_needed).max().unwrap_or(0)
    }

    pub fn to_csv(&self) -> Vec<u8> {
        let fields =
            |(entries, _): &(Vec<Entry>, Link)| entries.iter().map(Entry::csv_field).collect();
        spreadsheet::to_csv(&self.headers, self.rows.iter().map(fields))
    }
}
