//! Finds the word or the place at fault in a formula, which the parser's own errors do not tell.

use strum::{EnumString, VariantArray, VariantNames};

use super::{
    Formula, FormulaFault, Named,
    term::{Term, TileWord},
};

#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum Function {
    Min,
    Max,
    Abs,
    Sqrt,
    Sum,
}

/// A word, number or sign.
struct Token {
    text: String,
    /// Its place, counted in characters from 1.
    at: usize,
}

impl Token {
    fn unexpected(self) -> FormulaFault {
        FormulaFault::Unexpected {
            found: self.text,
            at: self.at,
        }
    }
}

fn tokens(text: &str) -> Vec<Token> {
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
    } else {
        first.is_alphabetic() && (next.is_alphanumeric() || next == '_')
    }
}

/// The formula in the spelling that the parser's operators expect.
pub(super) fn spell_for_parser(text: &str) -> Result<String, FormulaFault> {
    let mut checker = Checker {
        tokens: tokens(text).into_iter(),
        brackets: Vec::new(),
    };
    let mut spelled = String::new();
    let mut wants_value = true;
    while let Some(token) = checker.tokens.next() {
        checker.check_word(&token)?;
        let piece = if wants_value {
            checker.before_value(token)?
        } else {
            checker.after_value(token)?
        };
        wants_value = !piece.ends_with([')', '}']);
        spelled.push_str(&piece);
    }
    if wants_value {
        return Err(FormulaFault::Unfinished);
    }
    match checker.brackets.last() {
        Some(bracket) => Err(FormulaFault::Unclosed { at: bracket.at }),
        None => Ok(spelled),
    }
}

struct Checker {
    /// Those not yet read.
    tokens: std::vec::IntoIter<Token>,
    /// Those still open.
    brackets: Vec<Bracket>,
}

struct Bracket {
    at: usize,
    function: Option<Function>,
    has_comma: bool,
}

impl Bracket {
    /// The name of its function, if that takes two arguments or more.
    fn function_of_many(&self) -> Option<&'static str> {
        match self.function? {
            Function::Min => Some("min"),
            Function::Max => Some("max"),
            Function::Abs | Function::Sqrt | Function::Sum => None,
        }
    }
}

impl Checker {
    /// Refuses a word that is unknown, or on the wrong side of a `sum`'s brackets.
    fn check_word(&self, token: &Token) -> Result<(), FormulaFault> {
        let word = &token.text;
        if word.starts_with(char::is_alphabetic) && !known_words().any(|known| known == word) {
            return Err(FormulaFault::UnknownWord {
                word: word.clone(),
                nearest: nearest_word(word),
            });
        }
        let is_sum = |bracket: &Bracket| bracket.function == Some(Function::Sum);
        let is_in_sum = self.brackets.iter().any(is_sum);
        if is_in_sum && word.parse() == Ok(Function::Sum) {
            return Err(FormulaFault::SumInSum { at: token.at });
        }
        if !is_in_sum && word.parse::<TileWord>().is_ok() {
            return Err(FormulaFault::OutsideSum(word.clone()));
        }
        Ok(())
    }

    /// Spells a token that stands where a value must begin.
    fn before_value(&mut self, token: Token) -> Result<String, FormulaFault> {
        let text = token.text.as_str();
        if text == "+" || text == "-" {
            return Ok(token.text);
        }
        if text == "(" {
            self.open_bracket(token.at, None)?;
            return Ok("group(".into());
        }
        if let Ok(function) = text.parse() {
            let next = self.tokens.next().ok_or(FormulaFault::Unfinished)?;
            if next.text != "(" {
                return Err(next.unexpected());
            }
            self.open_bracket(next.at, Some(function))?;
            return Ok(format!("{text}("));
        }
        if text.parse::<Term>().is_ok() {
            // In braces anything is a variable, so numbers reach `Term::from_str` just as words do.
            return Ok(format!("{{{text}}}"));
        }
        Err(token.unexpected())
    }

    /// Spells a token that follows a whole value.
    fn after_value(&mut self, token: Token) -> Result<String, FormulaFault> {
        match (token.text.as_str(), self.brackets.last_mut()) {
            ("+" | "-" | "*" | "/" | "^", _) => Ok(token.text),
            (",", Some(bracket)) if bracket.function_of_many().is_some() => {
                bracket.has_comma = true;
                Ok(";".into())
            }
            (")", Some(bracket)) => {
                if !bracket.has_comma
                    && let Some(name) = bracket.function_of_many()
                {
                    return Err(FormulaFault::OneArgument(name.into()));
                }
                self.brackets.pop();
                Ok(token.text)
            }
            _ => Err(token.unexpected()),
        }
    }

    fn open_bracket(&mut self, at: usize, function: Option<Function>) -> Result<(), FormulaFault> {
        if self.brackets.len() == Formula::DEEPEST {
            return Err(FormulaFault::TooDeep);
        }
        self.brackets.push(Bracket {
            at,
            function,
            has_comma: false,
        });
        Ok(())
    }
}

fn known_words() -> impl Iterator<Item = &'static str> {
    let names = Named::VARIANTS.iter().map(|name| name.word());
    let others = TileWord::VARIANTS.iter().chain(Function::VARIANTS);
    names.chain(others.copied())
}

fn nearest_word(word: &str) -> Option<&'static str> {
    const LEAST_LIKENESS: f64 = 0.8;
    let likeness = |known: &str| strsim::jaro_winkler(word, known);
    let alike = known_words().filter(|known| likeness(known) > LEAST_LIKENESS);
    alike.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}
