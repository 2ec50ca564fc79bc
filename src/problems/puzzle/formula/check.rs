//! Finds the word or the place at fault in a formula, which the parser's own errors do not tell.

use strum::{VariantArray, VariantNames};

use super::{Formula, FormulaFault, Function, Named, TileWord};

/// Each word, number and sign, with its place from 1.
fn tokens(text: &str) -> Vec<(usize, String)> {
    let mut tokens = Vec::new();
    let mut characters = (1..).zip(text.chars()).peekable();
    while let Some((at, first)) = characters.next() {
        let mut token = String::from(first);
        let continues = |c: char| match first {
            '0'..='9' | '.' => c.is_ascii_digit() || c == '.',
            _ => first.is_alphabetic() && (c.is_alphanumeric() || c == '_'),
        };
        while let Some((_, next)) = characters.next_if(|&(_, next)| continues(next)) {
            token.push(next);
        }
        if !first.is_whitespace() {
            tokens.push((at, token));
        }
    }
    tokens
}

struct Bracket {
    at: usize,
    function: Option<Function>,
    has_comma: bool,
}

/// The formula in the spelling that the parser's operators expect.
pub(super) fn spell_for_parser(text: &str) -> Result<String, FormulaFault> {
    let mut spelled = Vec::new();
    let mut brackets: Vec<Bracket> = Vec::new();
    let mut wants_value = true;
    let mut tokens = tokens(text).into_iter();

    while let Some((at, token)) = tokens.next() {
        let is_in_sum = brackets
            .iter()
            .any(|bracket| bracket.function == Some(Function::Sum));
        let takes_many = |bracket: &&mut Bracket| {
            matches!(bracket.function, Some(Function::Min | Function::Max))
        };
        let word = token.parse::<Function>().ok();
        spelled.push(match token.as_str() {
            "+" | "-" => token.clone(),
            "*" | "/" | "^" if !wants_value => token.clone(),
            "(" if wants_value => {
                brackets.push(Bracket {
                    at,
                    function: None,
                    has_comma: false,
                });
                "group(".into()
            }
            "," if !wants_value && let Some(bracket) = brackets.last_mut().filter(takes_many) => {
                bracket.has_comma = true;
                ";".into()
            }
            ")" if !wants_value && let Some(bracket) = brackets.pop() => match bracket.function {
                Some(Function::Min) if !bracket.has_comma => {
                    return Err(FormulaFault::OneArgument("min".into()));
                }
                Some(Function::Max) if !bracket.has_comma => {
                    return Err(FormulaFault::OneArgument("max".into()));
                }
                _ => token.clone(),
            },
            _ if word == Some(Function::Sum) && is_in_sum => {
                return Err(FormulaFault::SumInSum { at });
            }
            _ if wants_value && word.is_some() => match tokens.next() {
                Some((at, next)) if next == "(" => {
                    brackets.push(Bracket {
                        at,
                        function: word,
                        has_comma: false,
                    });
                    format!("{token}(")
                }
                Some((at, found)) => return Err(FormulaFault::Unexpected { found, at }),
                None => return Err(FormulaFault::Unfinished),
            },
            _ if token.starts_with(char::is_alphabetic)
                && !known_words().any(|known| known == token) =>
            {
                return Err(FormulaFault::UnknownWord {
                    nearest: nearest_word(&token),
                    word: token,
                });
            }
            _ if !is_in_sum && token.parse::<TileWord>().is_ok() => {
                return Err(FormulaFault::OutsideSum(token));
            }
            // In braces anything is a variable, so numbers reach `Term::from_str` just as words do.
            _ if wants_value && token.parse::<super::Term>().is_ok() => format!("{{{token}}}"),
            _ => return Err(FormulaFault::Unexpected { found: token, at }),
        });
        if brackets.len() > Formula::DEEPEST {
            return Err(FormulaFault::TooDeep);
        }
        wants_value = !spelled[spelled.len() - 1].ends_with([')', '}']);
    }
    match brackets.pop() {
        _ if wants_value => Err(FormulaFault::Unfinished),
        Some(Bracket { at, .. }) => Err(FormulaFault::Unclosed { at }),
        None => Ok(spelled.concat()),
    }
}

fn known_words() -> impl Iterator<Item = &'static str> {
    Named::VARIANTS
        .iter()
        .map(|name| name.word())
        .chain(TileWord::VARIANTS.iter().chain(Function::VARIANTS).copied())
}

fn nearest_word(word: &str) -> Option<&'static str> {
    let alike = known_words().map(|known| (strsim::jaro_winkler(word, known), known));
    alike
        .filter(|&(likeness, _)| likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, known)| known)
}
