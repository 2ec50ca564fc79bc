//! A formula as a tree, and its value on a board.

use std::str::FromStr;

use strum::{EnumString, VariantArray, VariantNames};

use crate::problems::puzzle::Named;

/// The value of each named heuristic on the board at hand.
pub(super) type NamedValues = [f64; Named::VARIANTS.len()];

/// What `sum` knows of one tile.
#[derive(Clone, Copy, Default)]
pub struct TileFacts {
    pub dx: f64,
    pub dy: f64,
    pub tile: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum TileWord {
    Dx,
    Dy,
    Tile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unary {
    Negate,
    Abs,
    Sqrt,
    Sum,
    /// Brackets, kept so that `(-2)^2` can be told from `-2^2`.
    Group,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
    /// Between arguments, until their function claims them.
    Comma,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    Number(f64),
    Named(Named),
    OfTile(TileWord),
    Unary(Unary, Box<Term>),
    Binary(Binary, Box<[Term; 2]>),
}

impl Default for Term {
    fn default() -> Self {
        Self::Number(0.0)
    }
}

impl FromStr for Term {
    type Err = std::num::ParseFloatError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        if let Ok(name) = word.parse() {
            return Ok(Self::Named(name));
        }
        if let Ok(tile_word) = word.parse() {
            return Ok(Self::OfTile(tile_word));
        }
        word.parse().map(Self::Number)
    }
}

impl Term {
    /// `tile` is the one that an enclosing `sum` has come to.
    pub fn value(
        &self,
        named: &NamedValues,
        tiles: &(impl Iterator<Item = TileFacts> + Clone),
        tile: TileFacts,
    ) -> f64 {
        let value = |term: &Self| term.value(named, tiles, tile);
        match self {
            Self::Number(number) => *number,
            Self::Named(name) => named[*name as usize],
            Self::OfTile(TileWord::Dx) => tile.dx,
            Self::OfTile(TileWord::Dy) => tile.dy,
            Self::OfTile(TileWord::Tile) => tile.tile,
            Self::Unary(Unary::Negate, term) => -value(term),
            Self::Unary(Unary::Abs, term) => value(term).abs(),
            Self::Unary(Unary::Sqrt, term) => value(term).sqrt(),
            Self::Unary(Unary::Group, term) => value(term),
            Self::Unary(Unary::Sum, term) => tiles
                .clone()
                .map(|tile| term.value(named, tiles, tile))
                .sum(),
            Self::Binary(operator, parts) => operator.apply(value(&parts[0]), value(&parts[1])),
        }
    }
}

impl Binary {
    fn apply(self, a: f64, b: f64) -> f64 {
        // `min` and `max` would hide a value that is no number.
        if a.is_nan() || b.is_nan() {
            return f64::NAN;
        }
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Power => a.powf(b),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
            Self::Comma => f64::NAN,
        }
    }
}
