//! One line of the graph format.

use super::{Graph, GraphFault};
use crate::problems::text::{before_comment, excerpt, plain, split_words};

const SEPARATORS: [char; 2] = [',', ';'];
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
}

impl Statement {
    /// Reads one line. It gives `None` for a line that is blank or all comment.
    pub fn read(line: &str) -> Result<Option<Self>, GraphFault> {
        let line = plain(line);
        let code = before_comment(&line).trim();
        let mut spaced = code.to_owned();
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
                format!("{} {arrow} {} {}", edge.from, edge.to, edge.cost)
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

fn is_arrow(word: &str) -> bool {
    word == ONE_WAY || word == TWO_WAY
}

fn read_name(word: &str) -> Result<String, GraphFault> {
    // A list of goals could not hold such a name, and `A -> B, 3` would quietly make a second B.
    if word.contains(SEPARATORS) {
        return Err(GraphFault::BadName(excerpt(word)));
    }
    Ok(word.to_owned())
}

fn read_names(words: &[&str]) -> Vec<String> {
    let is_separator = |mark| SEPARATORS.contains(&mark);
    let names = words
        .iter()
        .flat_map(|word| split_words(word, is_separator));
    names.map(String::from).collect()
}

pub(super) fn read_cost(word: &str) -> Result<f64, GraphFault> {
    read_number(word, f64::MIN_POSITIVE).ok_or_else(|| GraphFault::BadCost(excerpt(word)))
}

pub(super) fn read_estimate(word: &str) -> Result<f64, GraphFault> {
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
