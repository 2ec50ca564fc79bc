//! What every kind of problem answers about its set-up.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    language::{Error, names::messages},
    search::{Settings, course::Course, progress::Progress},
};

/// The set-up of one kind of problem. The defaults suit one with no fields and no path to find.
pub trait Kind {
    /// Takes the problem of `other`, and keeps its own settings.
    fn take_problem(&mut self, other: Self)
    where
        Self: Sized;

    /// Whether the two take the same steps, so that a note on one is true of the other.
    fn has_same_search(&self, other: &Self) -> bool
    where
        Self: Sized;

    /// Replaces all of its conventions with the course's.
    fn follow(&mut self, _course: Option<Course>) {}

    /// Returns roughly the memory that the problem fills, where that can be much.
    fn problem_bytes(&self) -> usize {
        0
    }

    /// The kind of pasted text that holds such a problem.
    fn text_kind(&self) -> Option<TextKind> {
        None
    }

    /// A field's value as text, or `None` if this set-up has no such field.
    fn spell(&self, _field: Field) -> Option<String> {
        None
    }

    /// Takes in the text of one of its fields.
    fn read(&mut self, _field: Field, _text: &str) -> Result<(), Error> {
        Ok(())
    }

    /// The field that holds the whole problem, in many lines.
    fn long_field(&self) -> Option<Field> {
        None
    }

    /// Whether it shows one search, whose steps can be asked about.
    fn can_be_practised(&self) -> bool {
        !self.is_race()
    }

    /// Whether its picture is a map of all its states, beside which the search tree is an extra.
    fn is_map(&self) -> bool {
        false
    }

    fn is_race(&self) -> bool {
        false
    }

    /// Turns a race into its first search alone.
    fn drop_rival(&mut self) {}

    /// The settings of its first search.
    fn settings(&self) -> Option<Settings> {
        None
    }

    fn set_settings(&mut self, _settings: Settings) {}

    /// Changes the methods that cannot solve it since an edit.
    fn make_suited(&mut self, _is_new_problem: bool) {}

    /// The cost of a cheapest path, if that takes little work to find.
    fn best_cost(&self, _progress: &Progress) -> Result<Option<f64>, Error> {
        Ok(None)
    }
}

/// A part of a set-up that is typed as text.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Start,
    Goal,
    Formula,
    RivalFormula,
    Graph,
    Rules,
    Position,
    Tree,
}

impl Field {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    pub fn is_formula(self) -> bool {
        matches!(self, Self::Formula | Self::RivalFormula)
    }
}

/// What a pasted text can hold, from the form that the fewest texts fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum TextKind {
    Rules,
    Puzzle,
    TicTacToe,
    Graph,
    Maze,
    Tree,
}

messages!(TextKind {
    Rules => "tab-rules",
    Puzzle => "tab-puzzle",
    TicTacToe => "tab-tictactoe",
    Graph => "tab-graph",
    Maze => "tab-maze",
    Tree => "tab-tree",
});
