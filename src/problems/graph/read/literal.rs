//! Python's literals, of which JSON is nearly a part, translated for `serde_json`.
//!
//! Tuples and sets become lists, and every name and number becomes a string.

use std::{iter::Peekable, str::Chars};

use serde_json::Value;

use super::Fault;
use crate::problems::{graph::GraphFault, text::OnLine};

/// Functions whose names end so only wrap a literal.
const WRAPPERS: [&str; 2] = ["Graph", "array"];

/// A literal at the start of a line, with or without `name =` in front.
pub(super) struct Assignment {
    /// The name is kept in small letters.
    pub name: String,
    pub value: Value,
    /// Whether it is wrapped in a call such as `UndirectedGraph(…)`.
    pub is_undirected: bool,
}

/// The name that a line assigns to, and the length of what stands before its value.
fn opening(line: &str) -> Option<(&str, usize)> {
    if begins_collection(line) {
        return Some(("", 0));
    }
    let (name, value) = line.split_once('=')?;
    let is_name = name
        .trim()
        .chars()
        .all(|mark| mark.is_alphanumeric() || mark == '_');
    if is_name && (begins_collection(value) || value.trim_start().starts_with(['"', '\''])) {
        Some((name.trim(), name.len() + 1))
    } else {
        None
    }
}

/// Tells whether the text begins with a bracket, or with a call such as `dict(` or `Graph(dict(`.
fn begins_collection(text: &str) -> bool {
    let mut text = text.trim_start();
    while let Some((function, inside)) = text.split_once('(')
        && !text.starts_with(['{', '['])
    {
        if function == "dict" {
            return true;
        }
        if function.contains([' ', '=']) || !WRAPPERS.iter().any(|name| function.ends_with(name)) {
            return false;
        }
        text = inside.trim_start();
    }
    text.starts_with(['{', '['])
}

/// Reads the first value of a text.
pub(super) fn value(text: &str) -> Option<Value> {
    serde_json::from_str(&to_json(text)).ok()
}

pub(super) fn is_in(text: &str) -> bool {
    text.lines().any(|line| opening(line).is_some())
}

/// Finds the assignments, up to the next function or class. Other lines are passed over.
pub(super) fn assignments(text: &str) -> Result<Vec<Assignment>, Fault> {
    let mut found = Vec::new();
    let mut offset = 0;
    let mut last_line_read = 0;
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let rest = &text[offset..];
        offset += line.len();
        if !found.is_empty() && (line.starts_with("def ") || line.starts_with("class ")) {
            break;
        }
        if number > last_line_read
            && let Some((name, length)) = opening(line)
        {
            let json = to_json(&rest[length..]);
            last_line_read = number + json.matches('\n').count();
            let value = serde_json::from_str(&json).map_err(|error| {
                OnLine::at(
                    number + error.line().saturating_sub(1),
                    GraphFault::BadLiteral,
                )
            })?;
            let name = name.to_lowercase();
            found.push(Assignment {
                name,
                value,
                is_undirected: line.contains("UndirectedGraph("),
            });
        }
    }
    Ok(found)
}

/// A bracket that has not been closed yet.
struct Open {
    /// This is the bracket's place among the pieces.
    piece: usize,
    has_colon: bool,
}

/// Translates the text's first value into JSON, on as many lines as it had.
fn to_json(text: &str) -> String {
    let mut pieces: Vec<String> = Vec::new();
    let mut open: Vec<Open> = Vec::new();
    let mut characters = text.trim_start_matches([' ', '\t']).chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '#' => while characters.next_if(|&next| next != '\n').is_some() {},
            '{' | '[' | '(' => {
                open.push(Open {
                    piece: pieces.len(),
                    has_colon: false,
                });
                pieces.push("[".into());
            }
            '}' | ']' | ')' => {
                // Python allows a comma at the end.
                if let Some(last) = pieces.iter_mut().rfind(|piece| *piece != "\n")
                    && last == ","
                {
                    last.clear();
                }
                match open.pop() {
                    Some(bracket) if bracket.has_colon => {
                        pieces[bracket.piece] = "{".into();
                        pieces.push("}".into());
                    }
                    _ => pieces.push("]".into()),
                }
            }
            ':' | '=' => {
                if let Some(bracket) = open.last_mut() {
                    bracket.has_colon = true;
                }
                pieces.push(":".into());
            }
            ',' | '\n' => pieces.push(character.into()),
            '"' | '\'' => pieces.push(string(character, &mut characters)),
            space if space.is_whitespace() => {}
            first => pieces.extend(word(first, &mut characters)),
        }
        if open.is_empty() && !pieces.is_empty() {
            break;
        }
    }
    // Unclosed dictionaries get their braces, so that a cut-off text is at fault where it ends.
    for bracket in open.iter().filter(|bracket| bracket.has_colon) {
        pieces[bracket.piece] = "{".into();
    }
    pieces.concat()
}

/// Reads a string up to its closing quote, and returns it as JSON.
fn string(quote: char, characters: &mut Peekable<Chars>) -> String {
    let mut json = String::from('"');
    while let Some(character) = characters.next() {
        match character {
            '\\' if characters.next_if_eq(&'\'').is_some() => json.push('\''),
            '\\' => json.extend(['\\', characters.next().unwrap_or('\\')]),
            _ if character == quote => break,
            '"' => json.push_str("\\\""),
            _ => json.push(character),
        }
    }
    json + "\""
}

/// Reads a number or a bare name. A function's name, as in `set(…)`, is left out.
fn word(first: char, characters: &mut Peekable<Chars>) -> Option<String> {
    let is_inside = |next: &char| !next.is_whitespace() && !"{}[]():=,#".contains(*next);
    let mut word = String::from(first);
    while let Some(next) = characters.next_if(is_inside) {
        word.push(next);
    }
    if characters.peek() == Some(&'(') {
        return None;
    }
    Some(Value::String(word).to_string())
}
