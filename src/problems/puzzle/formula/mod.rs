//! Heuristics that students write, such as `manhattan + sum(min(dx, dy))`.
//!
//! `exmex` parses the text once. Its operators here build a [`Term`] instead of a number, because `sum` has to
//! evaluate its argument again for each tile.

mod check;

use std::str::FromStr;

use exmex::{BinOp, Express, FlatEx, MakeOperators, Operator, ops_factory};
use strum::{EnumString, VariantArray, VariantNames};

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
    /// `at` counts characters from 1.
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

/// What `sum` knows of one tile.
#[derive(Clone, Copy, Default)]
pub(super) struct TileFacts {
    pub dx: f64,
    pub dy: f64,
    pub tile: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum TileWord {
    Dx,
    Dy,
    Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Function {
    Min,
    Max,
    Abs,
    Sqrt,
    Sum,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Unary {
    Negate,
    Abs,
    Sqrt,
    Sum,
    /// Brackets, kept so that `(-2)^2` can be told from `-2^2`.
    Group,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Binary {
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
enum Term {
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
        let name = word
            .parse()
            .map(Self::Named)
            .or_else(|_| word.parse().map(Self::OfTile));
        name.or_else(|_| word.parse().map(Self::Number))
    }
}

impl Term {
    fn under(self, operator: Unary) -> Self {
        Self::Unary(operator, Box::new(self))
    }

    fn join(self, operator: Binary, other: Self) -> Self {
        Self::Binary(operator, Box::new([self, other]))
    }

    /// exmex reads `-a^b` as (−a)^b and `a^b^c` as (a^b)^c; mathematics reads both the other way.
    fn raise(self, exponent: Self) -> Self {
        match self {
            Self::Unary(Unary::Negate, base) => base.raise(exponent).under(Unary::Negate),
            Self::Binary(Binary::Power, parts) => {
                let [base, first] = *parts;
                base.join(Binary::Power, first.raise(exponent))
            }
            base => base.join(Binary::Power, exponent),
        }
    }

    fn fold_arguments(self, operator: Binary) -> Self {
        let Self::Binary(Binary::Comma, parts) = self else {
            return self.under(Unary::Group);
        };
        let [earlier, last] = *parts;
        earlier.fold_arguments(operator).join(operator, last)
    }

    fn value(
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
            Self::Binary(operator, parts) => match (operator, value(&parts[0]), value(&parts[1])) {
                // `min` and `max` would hide it.
                (_, a, b) if a.is_nan() || b.is_nan() => f64::NAN,
                (Binary::Add, a, b) => a + b,
                (Binary::Subtract, a, b) => a - b,
                (Binary::Multiply, a, b) => a * b,
                (Binary::Divide, a, b) => a / b,
                (Binary::Power, a, b) => a.powf(b),
                (Binary::Min, a, b) => a.min(b),
                (Binary::Max, a, b) => a.max(b),
                (Binary::Comma, ..) => f64::NAN,
            },
        }
    }
}

fn infix(prio: i64, apply: fn(Term, Term) -> Term) -> BinOp<Term> {
    BinOp {
        apply,
        prio,
        is_commutative: false,
    }
}

ops_factory!(
    Operators,
    Term,
    Operator::make_bin(";", infix(0, |a, b| a.join(Binary::Comma, b))),
    Operator::make_bin_unary("+", infix(1, |a, b| a.join(Binary::Add, b)), |a| a),
    Operator::make_bin_unary("-", infix(1, |a, b| a.join(Binary::Subtract, b)), |a| a
        .under(Unary::Negate)),
    Operator::make_bin("*", infix(2, |a, b| a.join(Binary::Multiply, b))),
    Operator::make_bin("/", infix(2, |a, b| a.join(Binary::Divide, b))),
    Operator::make_bin("^", infix(3, Term::raise)),
    Operator::make_unary("min", |a| a.fold_arguments(Binary::Min)),
    Operator::make_unary("max", |a| a.fold_arguments(Binary::Max)),
    Operator::make_unary("abs", |a| a.under(Unary::Abs)),
    Operator::make_unary("sqrt", |a| a.under(Unary::Sqrt)),
    Operator::make_unary("sum", |a| a.under(Unary::Sum)),
    Operator::make_unary("group", |a| a.under(Unary::Group))
);

type NamedValues = [f64; Named::VARIANTS.len()];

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
        let check_length = |text: &str| match text.chars().count() {
            0..=Self::LONGEST => Ok(()),
            length => Err(FormulaFault::TooLong(length)),
        };
        check_length(typed)?;
        let text = plain(typed)
            .replace(['×', '·'], "*")
            .replace('÷', "/")
            .replace("**", "^")
            .trim()
            .to_lowercase();
        // This is the text that gets saved, and it may have grown.
        check_length(&text)?;
        // The check has named every fault that exmex could find.
        let parsed = FlatEx::<Term, Operators>::parse(&check::spell_for_parser(&text)?)
            .ok()
            .and_then(|expression| {
                let words: Vec<Term> = expression
                    .var_names()
                    .iter()
                    .filter_map(|word| word.parse().ok())
                    .collect();
                let names = expression
                    .var_names()
                    .iter()
                    .filter_map(|word| word.parse().ok())
                    .collect();
                Some((expression.eval(&words).ok()?, names))
            });
        let (term, names) = parsed.ok_or(FormulaFault::Unfinished)?;
        Ok(Self { text, term, names })
    }
}
