//! One line of the graph format.

use super::{Graph, GraphFault};
use crate::problems::text::{before_comment, excerpt, plain};

const SEPARATORS: [char; 2] = [',', ';'];
const QUOTES: [char; 3] = ['"', '“', '”'];
const ONE_WAY: &str = "->";
const TWO_WAY: &str = "--";

/// Applied in order, these replacements give each arrow its usual spelling, as a word of its own.
const ARROW_REPLACEMENTS: [(&str, &str); 7] = [
    ("<->", TWO_WAY),
    ("↔", TWO_WAY),
    ("-->", ONE_WAY),
    ("→", ONE_WAY),
    ("—", TWO_WAY),
    (ONE_WAY, " -> "),
    (TWO_WAY, " -- "),
];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Statement {
    Start(String),
    Goals(Vec<String>),
    Edge(NamedEdge),
    Estimate(String, f64),
    Position(String, [f64; 2]),
}

/// An edge as it is written, between the names of two nodes.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct NamedEdge {
    pub from: String,
    pub to: String,
    pub cost: f64,
    pub is_two_way: bool,
    /// It is empty for an edge without one.
    pub label: String,
}

impl Statement {
    /// Reads one line. It gives `None` for a line that is blank or all comment.
    pub fn read(line: &str) -> Result<Option<Self>, GraphFault> {
        let line = plain(line);
        let code = before_comment(&line).trim();
        let (statement, label) = split_label(code);
        let mut spaced = closed_up(statement);
        for (typed, meant) in ARROW_REPLACEMENTS {
            if spaced.contains(typed) {
                spaced = spaced.replace(typed, meant);
            }
        }
        let words: Vec<&str> = spaced.split_whitespace().collect();
        let Some((keyword, arguments)) = words.split_first() else {
            return Ok(None);
        };
        let not_understood = || GraphFault::NotUnderstood(excerpt(code));

        if words.iter().any(|word| is_arrow(word)) {
            let (from, arrow, to, cost) = match words[..] {
                [from, arrow, to] => (from, arrow, to, "1"),
                [from, arrow, to, cost] => (from, arrow, to, cost),
                _ => return Err(not_understood()),
            };
            if !is_arrow(arrow) || is_arrow(to) {
                return Err(not_understood());
            }
            let cost = read_cost(cost)?;
            return Ok(Some(Self::Edge(NamedEdge {
                from: read_name(from)?,
                to: read_name(to)?,
                cost,
                is_two_way: arrow == TWO_WAY,
                label: label.trim().into(),
            })));
        }

        let keyword = keyword.trim_end_matches(':').to_lowercase();
        let statement = match (keyword.as_str(), arguments) {
            ("start", [name]) => Self::Start(read_name(name)?),
            ("goal" | "goals", [_, ..]) => Self::Goals(read_names(arguments)),
            ("h", [name, h]) => Self::Estimate(read_name(name)?, read_estimate(h)?),
            ("at", [name, x, y]) => {
                Self::Position(read_name(name)?, [read_coordinate(x)?, read_coordinate(y)?])
            }
            _ => return Err(not_understood()),
        };
        Ok(Some(statement))
    }

    pub fn write(&self) -> String {
        match self {
            Self::Start(name) => format!("start {name}"),
            Self::Goals(names) => format!("goal {}", names.join(" ")),
            Self::Edge(edge) => {
                let arrow = if edge.is_two_way { TWO_WAY } else { ONE_WAY };
                let line = format!("{} {arrow} {} {}", edge.from, edge.to, edge.cost);
                if edge.label.is_empty() {
                    line
                } else {
                    format!("{line} \"{}\"", edge.label)
                }
            }
            Self::Estimate(name, h) => format!("h {name} {h}"),
            Self::Position(name, [x, y]) => format!("at {name} {x} {y}"),
        }
    }

    /// Lists the names of the nodes that the statement mentions.
    pub fn names(&self) -> Vec<&str> {
        match self {
            Self::Start(name) | Self::Estimate(name, _) | Self::Position(name, _) => vec![name],
            Self::Goals(names) => names.iter().map(String::as_str).collect(),
            Self::Edge(NamedEdge { from, to, .. }) => vec![from, to],
        }
    }

    pub fn names_mut(&mut self) -> Vec<&mut String> {
        match self {
            Self::Start(name) | Self::Estimate(name, _) | Self::Position(name, _) => vec![name],
            Self::Goals(names) => names.iter_mut().collect(),
            Self::Edge(NamedEdge { from, to, .. }) => vec![from, to],
        }
    }
}

/// A name is good if it reads back as itself.
pub(super) fn is_name(name: &str) -> bool {
    let as_goal = Statement::Goals(vec![name.into()]);
    Statement::read(&as_goal.write()) == Ok(Some(as_goal))
}

/// Turns a name into one word that the plain form can hold, such as `Rimnicu_Vilcea`.
pub fn clean_name(typed: &str) -> String {
    let is_separator = |mark: char, is_inside: bool| {
        mark.is_whitespace() || ";#:".contains(mark) || (mark == ',' && !is_inside)
    };
    let words = split_outside_brackets(&closed_up(&plain(typed)), is_separator);
    words.join("_")
}

/// Splits the label in quotes from the end of an edge's line. Any other line has none.
fn split_label(code: &str) -> (&str, &str) {
    let ends_an_edge = |before: &str| {
        let mut arrows = ARROW_REPLACEMENTS.iter();
        let target = arrows.find_map(|(arrow, _)| before.split_once(arrow));
        before.ends_with(' ') && target.is_some_and(|(_, target)| !target.trim().is_empty())
    };
    match code
        .strip_suffix(QUOTES)
        .and_then(|code| code.rsplit_once(QUOTES))
    {
        Some((before, label)) if ends_an_edge(before) => (before, label),
        _ => (code, ""),
    }
}

/// Makes a label fit to stand between quotes on one line.
pub(super) fn clean_label(typed: &str) -> String {
    let label = plain(typed).replace(
        |mark: char| QUOTES.contains(&mark) || mark == '#' || mark.is_control(),
        "",
    );
    label.trim().into()
}

/// Lists each character with whether it stands between brackets that are closed on this line.
fn with_brackets(text: &str) -> impl Iterator<Item = (char, bool)> {
    let mut depth = 0_usize;
    let last_closing = text.rfind([')', ']']).unwrap_or(0);
    text.char_indices().map(move |(at, mark)| {
        match mark {
            '(' | '[' => depth += 1,
            ')' | ']' => depth = depth.saturating_sub(1),
            _ => {}
        }
        (mark, depth > 0 && at < last_closing)
    })
}

/// Takes out the spaces after commas in brackets, so that `(3, 3, 1)` is one word.
pub(super) fn closed_up(text: &str) -> String {
    let mut closed = String::new();
    for (mark, is_inside) in with_brackets(text) {
        if !(is_inside && mark == ' ' && closed.ends_with(',')) {
            closed.push(mark);
        }
    }
    closed
}

/// Splits a text at its separators. `is_separator` is told whether a character stands between brackets.
pub(super) fn split_outside_brackets(
    text: &str,
    is_separator: impl Fn(char, bool) -> bool,
) -> Vec<String> {
    let mut parts = vec![String::new()];
    for (mark, is_inside) in with_brackets(text) {
        match parts.last_mut() {
            Some(part) if !is_separator(mark, is_inside) => part.push(mark),
            _ => parts.push(String::new()),
        }
    }
    parts.retain(|part| !part.is_empty());
    parts
}

fn separates(mark: char, is_inside: bool) -> bool {
    SEPARATORS.contains(&mark) && !is_inside
}

fn is_arrow(word: &str) -> bool {
    word == ONE_WAY || word == TWO_WAY
}

fn read_name(word: &str) -> Result<String, GraphFault> {
    // A list of goals could not hold such a name, and `A -> B, 3` would quietly make a second B.
    if with_brackets(word).any(|(mark, is_inside)| separates(mark, is_inside)) {
        return Err(GraphFault::BadName(excerpt(word)));
    }
    Ok(word.to_owned())
}

fn read_names(words: &[&str]) -> Vec<String> {
    words
        .iter()
        .flat_map(|word| split_outside_brackets(word, separates))
        .collect()
}

pub fn read_cost(word: &str) -> Result<f64, GraphFault> {
    read_number(word, f64::MIN_POSITIVE).ok_or_else(|| GraphFault::BadCost(excerpt(word)))
}

pub fn read_estimate(word: &str) -> Result<f64, GraphFault> {
    let h = read_number(word, 0.0).ok_or_else(|| GraphFault::BadEstimate(excerpt(word)))?;
    // `abs` turns −0 into 0.
    Ok(h.abs())
}

fn read_coordinate(word: &str) -> Result<f64, GraphFault> {
    let word = word.trim_end_matches(',');
    read_number(word, -Graph::HIGHEST).ok_or_else(|| GraphFault::BadPosition(excerpt(word)))
}

fn read_number(word: &str, lowest: f64) -> Option<f64> {
    let allowed = lowest..=Graph::HIGHEST;
    word.parse().ok().filter(|value| allowed.contains(value))
}
