//! An expression's words, numbers and signs.

use super::SyntaxFault;
use crate::problems::text::plain;

/// The signs of two characters.
const PAIRS: [&str; 6] = ["<=", ">=", "==", "!=", "//", ".."];

#[derive(Clone, Debug)]
pub struct Token {
    pub text: String,
    /// This is the token's place, counted in characters from 1.
    pub at: usize,
}

impl Token {
    pub fn unexpected(self) -> SyntaxFault {
        SyntaxFault::Unexpected {
            found: self.text,
            at: self.at,
        }
    }

    pub fn is_word(&self) -> bool {
        self.text.starts_with(begins_word)
    }
}

/// The text with each sign in its usual spelling.
pub fn in_ascii_signs(typed: &str) -> String {
    let signs = [
        ("×", "*"),
        ("·", "*"),
        ("÷", "/"),
        ("**", "^"),
        ("≤", "<="),
        ("≥", ">="),
        ("≠", "!="),
    ];
    signs.into_iter().fold(plain(typed), |text, (sign, usual)| {
        text.replace(sign, usual)
    })
}

pub(super) fn tokens(text: &str) -> Vec<Token> {
    let characters: Vec<char> = text.chars().collect();
    let mut tokens = Vec::new();
    let mut start = 0;
    while start < characters.len() {
        let end = start + token_length(&characters[start..]);
        if !characters[start].is_whitespace() {
            tokens.push(Token {
                text: characters[start..end].iter().collect(),
                at: start + 1,
            });
        }
        start = end;
    }
    tokens
}

fn begins_word(character: char) -> bool {
    character.is_alphabetic() || character == '_'
}

/// How many of these characters belong to the first token.
fn token_length(rest: &[char]) -> usize {
    let has_pair_at = |at: usize| {
        PAIRS
            .iter()
            .any(|pair| pair.chars().eq(rest[at..].iter().copied().take(2)))
    };
    let run =
        |belongs: &dyn Fn(usize) -> bool| (0..rest.len()).take_while(|&at| belongs(at)).count();
    if has_pair_at(0) {
        2
    } else if begins_word(rest[0]) {
        run(&|at| rest[at].is_alphanumeric() || rest[at] == '_')
    } else {
        // The number in `1..3` ends before its points.
        run(&|at| rest[at].is_ascii_digit() || (rest[at] == '.' && !has_pair_at(at))).max(1)
    }
}
