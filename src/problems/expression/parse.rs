//! From an expression's text to its tree. Each rule of the grammar is one function.
//!
//! ```text
//! expression  = conjunction {"or" conjunction}
//! conjunction = negation {"and" negation}
//! negation    = "not" negation | comparison
//! comparison  = sum {("<" | "<=" | ">" | ">=" | "==" | "!=") sum}
//! sum         = product {("+" | "-") product}
//! product     = signed {("*" | "/" | "//" | "%") signed}
//! signed      = ("+" | "-") signed | value ["^" signed]
//! value       = number | word | function "(" expression {"," expression} ")" | "(" expression ")"
//! ```

use std::ops::Range;

use super::{
    DEEPEST, SyntaxFault,
    term::{Binary, Comparison, Term, Unary},
    tokens::{Token, tokens},
};

const COMPARISONS: [(&str, Comparison); 6] = [
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    (">", Comparison::Greater),
    (">=", Comparison::AtLeast),
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
];
const SUMS: [(&str, Binary); 2] = [("+", Binary::Add), ("-", Binary::Subtract)];
const PRODUCTS: [(&str, Binary); 4] = [
    ("*", Binary::Multiply),
    ("/", Binary::Divide),
    ("//", Binary::Quotient),
    ("%", Binary::Remainder),
];

/// The words that an expression may use, besides those of the grammar.
pub trait Vocabulary: Sized {
    type Word;
    type Fault: From<SyntaxFault>;

    /// Reads the word that begins with `token`, and whatever belongs to it.
    fn read_word(parser: &mut Parser<Self>, token: Token) -> Parsed<Self>;
}

type Parsed<V> = Result<Term<<V as Vocabulary>::Word>, <V as Vocabulary>::Fault>;

pub struct Parser<V> {
    pub vocabulary: V,
    tokens: Vec<Token>,
    /// The place of the next token.
    pub next: usize,
    open_brackets: usize,
}

/// Reading tokens.
impl<V: Vocabulary> Parser<V> {
    /// The functions of the grammar.
    pub const FUNCTIONS: [&str; 4] = ["min", "max", "abs", "sqrt"];

    pub fn new(text: &str, vocabulary: V) -> Self {
        Self {
            vocabulary,
            tokens: tokens(text),
            next: 0,
            open_brackets: 0,
        }
    }

    /// The tokens that are still to be read.
    pub fn rest(&self) -> &[Token] {
        &self.tokens[self.next..]
    }

    /// The characters that the tokens from this place on have taken so far, counted from 0.
    pub fn span_since(&self, first: usize) -> Range<usize> {
        let read = &self.tokens[first.min(self.next)..self.next];
        match (read.first(), read.last()) {
            (Some(first), Some(last)) => first.at - 1..last.at - 1 + last.text.chars().count(),
            _ => 0..0,
        }
    }

    pub fn is_at(&self, text: &str) -> bool {
        self.rest().first().is_some_and(|token| token.text == text)
    }

    /// Takes the next token if it is this one.
    pub fn take(&mut self, text: &str) -> bool {
        let is_there = self.is_at(text);
        self.next += usize::from(is_there);
        is_there
    }

    pub fn token(&mut self) -> Result<Token, SyntaxFault> {
        let token = self.rest().first().ok_or(SyntaxFault::Unfinished)?.clone();
        self.next += 1;
        Ok(token)
    }

    /// Refuses any token that is left.
    pub fn finish(&mut self) -> Result<(), SyntaxFault> {
        match self.token() {
            Ok(token) => Err(token.unexpected()),
            Err(_) => Ok(()),
        }
    }

    fn take_one_of<T: Copy>(&mut self, operators: &[(&str, T)]) -> Option<T> {
        let found = operators.iter().find(|(sign, _)| self.take(sign));
        found.map(|&(_, operator)| operator)
    }

    /// Reads an opening bracket, `inside`, and the closing bracket.
    pub fn in_brackets<T>(
        &mut self,
        [opening, closing]: [&str; 2],
        inside: impl FnOnce(&mut Self) -> Result<T, V::Fault>,
    ) -> Result<T, V::Fault> {
        let bracket = self.token()?;
        if bracket.text != opening {
            return Err(bracket.unexpected().into());
        }
        if self.open_brackets == DEEPEST {
            return Err(SyntaxFault::TooDeep.into());
        }
        self.open_brackets += 1;
        let value = inside(self)?;
        self.open_brackets -= 1;
        match self.token() {
            Ok(token) if token.text == closing => Ok(value),
            Ok(token) => Err(token.unexpected().into()),
            Err(_) => Err(SyntaxFault::Unclosed { at: bracket.at }.into()),
        }
    }
}

/// The grammar.
impl<V: Vocabulary> Parser<V> {
    pub fn expression(&mut self) -> Parsed<V> {
        let mut term = self.conjunction()?;
        while self.take("or") {
            term = Term::Or(Box::new([term, self.conjunction()?]));
        }
        Ok(term)
    }

    fn conjunction(&mut self) -> Parsed<V> {
        let mut term = self.negation()?;
        while self.take("and") {
            term = Term::And(Box::new([term, self.negation()?]));
        }
        Ok(term)
    }

    pub fn negation(&mut self) -> Parsed<V> {
        if self.take("not") {
            return Ok(self.negation()?.under(Unary::Not));
        }
        self.comparison()
    }

    fn comparison(&mut self) -> Parsed<V> {
        let first = self.sum()?;
        let mut links = Vec::new();
        while let Some(comparison) = self.take_one_of(&COMPARISONS) {
            links.push((comparison, self.sum()?));
        }
        if links.is_empty() {
            Ok(first)
        } else {
            Ok(Term::Chain(Box::new(first), links))
        }
    }

    pub fn sum(&mut self) -> Parsed<V> {
        let mut term = self.product()?;
        while let Some(operator) = self.take_one_of(&SUMS) {
            term = term.join(operator, self.product()?);
        }
        Ok(term)
    }

    fn product(&mut self) -> Parsed<V> {
        let mut term = self.signed()?;
        while let Some(operator) = self.take_one_of(&PRODUCTS) {
            term = term.join(operator, self.signed()?);
        }
        Ok(term)
    }

    fn signed(&mut self) -> Parsed<V> {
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

    fn value(&mut self) -> Parsed<V> {
        if self.is_at("(") {
            return self.in_brackets(["(", ")"], Self::expression);
        }
        let token = self.token()?;
        match token.text.as_str() {
            "min" => self.in_brackets(["(", ")"], |parser| parser.several(Binary::Min, token)),
            "max" => self.in_brackets(["(", ")"], |parser| parser.several(Binary::Max, token)),
            "abs" => Ok(self
                .in_brackets(["(", ")"], Self::expression)?
                .under(Unary::Abs)),
            "sqrt" => Ok(self
                .in_brackets(["(", ")"], Self::expression)?
                .under(Unary::Sqrt)),
            "and" | "or" | "not" => Err(token.unexpected().into()),
            _ if token.is_word() => V::read_word(self, token),
            number => match number.parse() {
                Ok(number) => Ok(Term::Number(number)),
                Err(_) => Err(token.unexpected().into()),
            },
        }
    }

    fn several(&mut self, operator: Binary, function: Token) -> Parsed<V> {
        let mut term = self.expression()?;
        if self.is_at(")") {
            return Err(SyntaxFault::OneArgument(function.text).into());
        }
        while self.take(",") {
            term = term.join(operator, self.expression()?);
        }
        Ok(term)
    }
}
