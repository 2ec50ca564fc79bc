//! A formula as a tree, and its value on a board.

use strum::{EnumString, VariantArray, VariantNames};

use crate::{problems::puzzle::Named, search::is_less};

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
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    Number(f64),
    Named(Named),
    OfTile(TileWord),
    Unary(Unary, Box<Term>),
    Binary(Binary, Box<[Term; 2]>),
}

impl Term {
    pub fn under(self, operator: Unary) -> Self {
        Self::Unary(operator, Box::new(self))
    }

    pub fn join(self, operator: Binary, other: Self) -> Self {
        Self::Binary(operator, Box::new([self, other]))
    }

    /// Works out the term's value. `tile` is the one that an enclosing `sum` has come to.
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
            // As in the search, values that differ only by rounding are equal.
            Self::Less => f64::from(is_less(a, b)),
            Self::AtMost => f64::from(!is_less(b, a)),
            Self::Greater => f64::from(is_less(b, a)),
            Self::AtLeast => f64::from(!is_less(a, b)),
            Self::Equal => f64::from(!is_less(a, b) && !is_less(b, a)),
            Self::Unequal => f64::from(is_less(a, b) || is_less(b, a)),
        }
    }
}
