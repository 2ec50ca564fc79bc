//! Expressions, as they are typed in a puzzle's formula and in a problem's rules.
//!
//! The grammar and the arithmetic are shared. Each user brings its own words, as a [`Vocabulary`]
//! that reads them and as [`Values`] that say what they are worth.

mod parse;
mod term;
mod tokens;

pub use parse::{Parser, Vocabulary};
pub use term::{Term, Values};
pub use tokens::{Token, in_ascii_signs};

/// Brackets may nest this deep.
pub const DEEPEST: usize = 20;

/// What the grammar itself refuses. Places count characters from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SyntaxFault {
    TooDeep,
    /// This token cannot stand here.
    Unexpected {
        found: String,
        at: usize,
    },
    Unfinished,
    Unclosed {
        at: usize,
    },
    OneArgument(String),
}
