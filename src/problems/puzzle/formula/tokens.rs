//! A formula's words, numbers and signs.

use super::FormulaFault;

pub(super) struct Token {
    pub text: String,
    /// This is the token's place, counted in characters from 1.
    pub at: usize,
}

impl Token {
    pub fn unexpected(self) -> FormulaFault {
        FormulaFault::Unexpected {
            found: self.text,
            at: self.at,
        }
    }
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut characters = (1..).zip(text.chars()).peekable();
    while let Some((at, first)) = characters.next() {
        if first.is_whitespace() {
            continue;
        }
        let mut text = String::from(first);
        while let Some((_, next)) = characters.next_if(|&(_, next)| continues(first, next)) {
            text.push(next);
        }
        tokens.push(Token { text, at });
    }
    tokens
}

/// Whether `next` belongs to the token that began with `first`.
fn continues(first: char, next: char) -> bool {
    let is_numeral = |character: char| character.is_ascii_digit() || character == '.';
    if is_numeral(first) {
        is_numeral(next)
    } else if first.is_alphabetic() {
        next.is_alphanumeric() || next == '_'
    } else {
        "<>=!".contains(first) && next == '='
    }
}
