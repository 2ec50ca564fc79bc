//! From a formula's text to its tree. Each rule of the grammar is one function.
//!
//! ```text
//! comparison = sum [("<" | "<=" | ">" | ">=" | "==" | "!=") sum]
//! sum        = product {("+" | "-") product}
//! product    = signed {("*" | "/") signed}
//! signed     = ("+" | "-") signed | value ["^" signed]
//! value      = number | word | function "(" comparison {"," comparison} ")" | "(" comparison ")"
//! ```

use std::{iter::Peekable, vec::IntoIter};

use strum::{EnumString, VariantArray, VariantNames};

use super::{
    Formula, FormulaFault, Named,
    term::{Binary, Term, TileWord, Unary},
    tokens::{Token, tokens},
};
use crate::problems::text::nearest;

const COMPARISONS: [(&str, Binary); 6] = [
    ("<", Binary::Less),
    ("<=", Binary::AtMost),
    (">", Binary::Greater),
    (">=", Binary::AtLeast),
    ("==", Binary::Equal),
    ("!=", Binary::Unequal),
];

#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Function {
    Min,
    Max,
    Abs,
    Sqrt,
    Sum,
}

type Parsed = Result<Term, FormulaFault>;

/// The formula's tree, and the named heuristics in it.
pub(super) fn parse(text: &str) -> Result<(Term, Vec<Named>), FormulaFault> {
    let mut parser = Parser {
        tokens: tokens(text).into_iter().peekable(),
        names: Vec::new(),
        open_brackets: 0,
        is_in_sum: false,
    };
    let term = parser.comparison()?;
    match parser.tokens.next() {
        Some(token) => Err(token.unexpected()),
        None => Ok((term, parser.names)),
    }
}

struct Parser {
    tokens: Peekable<IntoIter<Token>>,
    names: Vec<Named>,
    open_brackets: usize,
    is_in_sum: bool,
}

impl Parser {
    /// Takes the next token if it is this sign.
    fn take(&mut self, sign: &str) -> bool {
        self.tokens.next_if(|token| token.text == sign).is_some()
    }

    fn take_one_of(&mut self, operators: &[(&str, Binary)]) -> Option<Binary> {
        let found = operators.iter().find(|(sign, _)| self.take(sign));
        found.map(|&(_, operator)| operator)
    }

    fn comparison(&mut self) -> Parsed {
        let term = self.sum()?;
        match self.take_one_of(&COMPARISONS) {
            Some(operator) => Ok(term.join(operator, self.sum()?)),
            None => Ok(term),
        }
    }

    fn sum(&mut self) -> Parsed {
        const SIGNS: [(&str, Binary); 2] = [("+", Binary::Add), ("-", Binary::Subtract)];
        let mut term = self.product()?;
        while let Some(operator) = self.take_one_of(&SIGNS) {
            term = term.join(operator, self.product()?);
        }
        Ok(term)
    }

    fn product(&mut self) -> Parsed {
        const SIGNS: [(&str, Binary); 2] = [("*", Binary::Multiply), ("/", Binary::Divide)];
        let mut term = self.signed()?;
        while let Some(operator) = self.take_one_of(&SIGNS) {
            term = term.join(operator, self.signed()?);
        }
        Ok(term)
    }

    fn signed(&mut self) -> Parsed {
        if self.take("+") {
            return self.signed();
        }
        if self.take("-") {
            return Ok(self.signed()?.under(Unary::Negate));
        }
        let base = self.value()?;
        if self.take("^") {
            return Ok(base.join(Binary::Power, self.signed()?));
        }
        Ok(base)
    }

    fn value(&mut self) -> Parsed {
        let token = self.tokens.next().ok_or(FormulaFault::Unfinished)?;
        if token.text == "(" {
            return self.in_brackets(token.at, Self::comparison);
        }
        if token.text.starts_with(char::is_alphabetic) {
            return self.word(token);
        }
        match token.text.parse() {
            Ok(number) => Ok(Term::Number(number)),
            Err(_) => Err(token.unexpected()),
        }
    }

    fn word(&mut self, Token { text, at }: Token) -> Parsed {
        if let Ok(name) = text.parse() {
            if !self.names.contains(&name) {
                self.names.push(name);
            }
            return Ok(Term::Named(name));
        }
        if let Ok(word) = text.parse() {
            if !self.is_in_sum {
                return Err(FormulaFault::OutsideSum(text));
            }
            return Ok(Term::OfTile(word));
        }
        let Ok(function) = text.parse() else {
            let nearest = nearest(&text, known_words());
            return Err(FormulaFault::UnknownWord {
                word: text,
                nearest,
            });
        };
        if function == Function::Sum && self.is_in_sum {
            return Err(FormulaFault::SumInSum { at });
        }
        let bracket = self.tokens.next().ok_or(FormulaFault::Unfinished)?;
        if bracket.text != "(" {
            return Err(bracket.unexpected());
        }
        self.in_brackets(bracket.at, |parser| match function {
            Function::Min => parser.several(Binary::Min, text),
            Function::Max => parser.several(Binary::Max, text),
            Function::Abs => Ok(parser.comparison()?.under(Unary::Abs)),
            Function::Sqrt => Ok(parser.comparison()?.under(Unary::Sqrt)),
            Function::Sum => parser.over_tiles(),
        })
    }

    /// Parses `inside` and the closing bracket. The opening one, `at` this place, has been taken.
    fn in_brackets(&mut self, at: usize, inside: impl FnOnce(&mut Self) -> Parsed) -> Parsed {
        if self.open_brackets == Formula::DEEPEST {
            return Err(FormulaFault::TooDeep);
        }
        self.open_brackets += 1;
        let term = inside(self)?;
        self.open_brackets -= 1;
        match self.tokens.next() {
            Some(token) if token.text == ")" => Ok(term),
            Some(token) => Err(token.unexpected()),
            None => Err(FormulaFault::Unclosed { at }),
        }
    }

    fn several(&mut self, operator: Binary, function: String) -> Parsed {
        let mut term = self.comparison()?;
        if self.tokens.peek().is_some_and(|token| token.text == ")") {
            return Err(FormulaFault::OneArgument(function));
        }
        while self.take(",") {
            term = term.join(operator, self.comparison()?);
        }
        Ok(term)
    }

    fn over_tiles(&mut self) -> Parsed {
        self.is_in_sum = true;
        let term = self.comparison()?;
        self.is_in_sum = false;
        Ok(term.under(Unary::Sum))
    }
}

fn known_words() -> impl Iterator<Item = &'static str> {
    let names = Named::VARIANTS.iter().map(|name| name.word());
    let others = TileWord::VARIANTS.iter().chain(Function::VARIANTS);
    names.chain(others.copied())
}
