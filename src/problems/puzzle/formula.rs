//! Heuristics that students write, such as `manhattan + sum(min(dx, dy))`.

use std::{iter, str::FromStr};

use strum::{EnumString, VariantArray, VariantNames};

use super::Named;
use crate::problems::{
    expression::{Parser, SyntaxFault, Term, Token, Values, Vocabulary, in_ascii_signs},
    text::nearest,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormulaFault {
    Syntax(SyntaxFault),
    TooLong(usize),
    UnknownWord {
        word: String,
        nearest: Option<&'static str>,
    },
    OutsideSum(String),
    /// `at` counts characters from 1.
    SumInSum {
        at: usize,
    },
}

impl From<SyntaxFault> for FormulaFault {
    fn from(fault: SyntaxFault) -> Self {
        Self::Syntax(fault)
    }
}

/// The value of each named heuristic on the board at hand.
type NamedValues = [f64; Named::VARIANTS.len()];

/// What `sum` knows of one tile.
#[derive(Clone, Copy, Default)]
pub struct TileFacts {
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

#[derive(Clone, Debug, PartialEq)]
enum Word {
    Named(Named),
    OfTile(TileWord),
    Sum(Box<Term<Word>>),
}

#[derive(Debug, PartialEq)]
pub struct Formula {
    text: String,
    term: Term<Word>,
    names: Vec<Named>,
}

impl Formula {
    pub const LONGEST: usize = 500;

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn names(&self) -> &[Named] {
        &self.names
    }

    pub(super) fn as_name(&self) -> Option<Named> {
        if let Term::Word(Word::Named(name)) = self.term {
            Some(name)
        } else {
            None
        }
    }

    /// Returns what one tile adds, if the formula is just a sum over the tiles.
    pub(super) fn share_of(&self, tile: TileFacts) -> Option<f64> {
        let is_plain_sum = matches!(self.term, Term::Word(Word::Sum(_))) && self.names.is_empty();
        is_plain_sum.then(|| self.value(&NamedValues::default(), &iter::once(tile)))
    }

    pub(super) fn value(
        &self,
        named: &NamedValues,
        tiles: &(impl Iterator<Item = TileFacts> + Clone),
    ) -> f64 {
        self.term.value(&mut OnBoard {
            named,
            tiles,
            tile: TileFacts::default(),
        })
    }
}

impl FromStr for Formula {
    type Err = FormulaFault;

    fn from_str(typed: &str) -> Result<Self, FormulaFault> {
        check_length(typed)?;
        let text = in_ascii_signs(typed).trim().to_lowercase();
        // This is the text that gets saved, and it may have grown.
        check_length(&text)?;

        let mut parser = Parser::new(&text, Words::default());
        let term = parser.expression()?;
        parser.finish()?;
        Ok(Self {
            text,
            term,
            names: parser.vocabulary.names,
        })
    }
}

fn check_length(text: &str) -> Result<(), FormulaFault> {
    let length = text.chars().count();
    if length > Formula::LONGEST {
        return Err(FormulaFault::TooLong(length));
    }
    Ok(())
}

/// What has been read of a formula so far.
#[derive(Default)]
struct Words {
    names: Vec<Named>,
    is_in_sum: bool,
}

impl Vocabulary for Words {
    type Word = Word;
    type Fault = FormulaFault;

    fn read_word(
        parser: &mut Parser<Self>,
        Token { text, at }: Token,
    ) -> Result<Term<Word>, FormulaFault> {
        let words = &mut parser.vocabulary;
        if let Ok(name) = text.parse() {
            if !words.names.contains(&name) {
                words.names.push(name);
            }
            return Ok(Term::Word(Word::Named(name)));
        }
        if let Ok(word) = text.parse() {
            if !words.is_in_sum {
                return Err(FormulaFault::OutsideSum(text));
            }
            return Ok(Term::Word(Word::OfTile(word)));
        }
        if text != "sum" {
            let nearest = nearest(&text, known_words());
            return Err(FormulaFault::UnknownWord {
                word: text,
                nearest,
            });
        }
        if words.is_in_sum {
            return Err(FormulaFault::SumInSum { at });
        }

        words.is_in_sum = true;
        let term = parser.in_brackets(["(", ")"], Parser::expression)?;
        parser.vocabulary.is_in_sum = false;
        Ok(Term::Word(Word::Sum(Box::new(term))))
    }
}

fn known_words() -> impl Iterator<Item = &'static str> {
    let names = Named::VARIANTS.iter().map(|name| name.word());
    names
        .chain(TileWord::VARIANTS.iter().copied())
        .chain(Parser::<Words>::FUNCTIONS)
        .chain(["sum"])
}

/// The values of the words on one board. `tile` is the one that an enclosing `sum` has come to.
struct OnBoard<'a, T> {
    named: &'a NamedValues,
    tiles: &'a T,
    tile: TileFacts,
}

impl<T: Iterator<Item = TileFacts> + Clone> Values<Word> for OnBoard<'_, T> {
    fn of(&mut self, word: &Word) -> f64 {
        match word {
            Word::Named(name) => self.named[*name as usize],
            Word::OfTile(TileWord::Dx) => self.tile.dx,
            Word::OfTile(TileWord::Dy) => self.tile.dy,
            Word::OfTile(TileWord::Tile) => self.tile.tile,
            Word::Sum(term) => {
                let (named, tiles) = (self.named, self.tiles);
                let mut sum = 0.0;
                for tile in tiles.clone() {
                    sum += term.value(&mut OnBoard { named, tiles, tile });
                }
                sum
            }
        }
    }
}
