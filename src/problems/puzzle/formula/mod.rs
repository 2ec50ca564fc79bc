//! Heuristics that students write, such as `manhattan + sum(min(dx, dy))`.

mod parse;
mod term;
mod tokens;

use std::str::FromStr;

pub(super) use term::TileFacts;
use term::{NamedValues, Term};

use super::Named;
use crate::problems::text::plain;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormulaFault {
    TooLong(usize),
    TooDeep,
    UnknownWord {
        word: String,
        nearest: Option<&'static str>,
    },
    /// This token cannot stand here. `at` counts characters from 1.
    Unexpected {
        found: String,
        at: usize,
    },
    Unfinished,
    Unclosed {
        at: usize,
    },
    OneArgument(String),
    OutsideSum(String),
    SumInSum {
        at: usize,
    },
}

#[derive(Debug, PartialEq)]
pub struct Formula {
    text: String,
    term: Term,
    names: Vec<Named>,
}

impl Formula {
    pub const LONGEST: usize = 500;
    pub const DEEPEST: usize = 20;

    pub fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn names(&self) -> &[Named] {
        &self.names
    }

    pub(super) fn as_name(&self) -> Option<Named> {
        if let Term::Named(name) = self.term {
            Some(name)
        } else {
            None
        }
    }

    pub(super) fn value(
        &self,
        named: &NamedValues,
        tiles: &(impl Iterator<Item = TileFacts> + Clone),
    ) -> f64 {
        self.term.value(named, tiles, TileFacts::default())
    }
}

impl FromStr for Formula {
    type Err = FormulaFault;

    fn from_str(typed: &str) -> Result<Self, FormulaFault> {
        check_length(typed)?;
        let text = plain(typed)
            .replace(['×', '·'], "*")
            .replace('÷', "/")
            .replace("**", "^")
            .replace('≤', "<=")
            .replace('≥', ">=")
            .replace('≠', "!=")
            .trim()
            .to_lowercase();
        // This is the text that gets saved, and it may have grown.
        check_length(&text)?;
        let (term, names) = parse::parse(&text)?;
        Ok(Self { text, term, names })
    }
}

fn check_length(text: &str) -> Result<(), FormulaFault> {
    let length = text.chars().count();
    if length > Formula::LONGEST {
        return Err(FormulaFault::TooLong(length));
    }
    Ok(())
}
