//! The graph format: one statement a line.

use std::str::FromStr;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Edge, Graph, GraphFault, GraphNode, Vertex};
use crate::problems::text::{OnLine, excerpt, plain};

const SEPARATORS: [char; 2] = [',', ';'];

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Statement {
    Start(String),
    Goals(Vec<String>),
    Edge {
        from: String,
        to: String,
        cost: f64,
        is_two_way: bool,
    },
    Estimate(String, f64),
    Position(String, [f64; 2]),
}

impl Statement {
    /// `None` for a line that is blank or all comment.
    pub fn read(line: &str) -> Result<Option<Self>, GraphFault> {
        let line = plain(line);
        let code = line.split('#').next().unwrap_or("").trim();
        let arrows = [
            ("<->", "--"),
            ("↔", "--"),
            ("-->", "->"),
            ("→", "->"),
            ("—", "--"),
            ("->", " -> "),
            ("--", " -- "),
        ];
        let spaced = arrows.iter().fold(code.to_owned(), |text, (typed, meant)| {
            if text.contains(typed) {
                text.replace(typed, meant)
            } else {
                text
            }
        });
        let words: Vec<&str> = spaced.split_whitespace().collect();
        let number = |word: &str, lowest: f64, fault: fn(String) -> GraphFault| {
            word.parse()
                .ok()
                .filter(|value| (lowest..=Graph::HIGHEST).contains(value))
                .ok_or_else(|| fault(excerpt(word)))
        };
        // A list of goals could not hold such a name, and `A -> B, 3` would quietly make a second B.
        let name = |word: &str| {
            if word.contains(SEPARATORS) {
                Err(GraphFault::BadName(excerpt(word)))
            } else {
                Ok(word.to_owned())
            }
        };
        let keyword = words
            .first()
            .map(|word| word.trim_end_matches(':').to_lowercase());
        Ok(Some(match (keyword.as_deref(), &words[..]) {
            (None, _) => return Ok(None),
            (_, &[from, arrow @ ("->" | "--"), to, ref cost @ ..])
                if cost.len() <= 1 && !["->", "--"].contains(&to) =>
            {
                let cost = cost.first().map_or(Ok(1.0), |cost| {
                    number(cost, f64::MIN_POSITIVE, GraphFault::BadCost)
                })?;
                Self::Edge {
                    from: name(from)?,
                    to: name(to)?,
                    cost,
                    is_two_way: arrow == "--",
                }
            }
            _ if words.contains(&"->") || words.contains(&"--") => {
                return Err(GraphFault::NotUnderstood(excerpt(code)));
            }
            (Some("start"), &[_, node]) => Self::Start(name(node)?),
            (Some("goal" | "goals"), [_, names @ ..]) if !names.is_empty() => {
                let names = names
                    .iter()
                    .flat_map(|names| names.split(SEPARATORS))
                    .filter(|name| !name.is_empty());
                Self::Goals(names.map(String::from).collect())
            }
            (Some("h"), &[_, node, h]) => {
                Self::Estimate(name(node)?, number(h, 0.0, GraphFault::BadEstimate)?.abs())
            }
            (Some("at"), &[_, node, x, y]) => {
                let coordinate = |word: &str| {
                    number(
                        word.trim_end_matches(','),
                        -Graph::HIGHEST,
                        GraphFault::BadPosition,
                    )
                };
                Self::Position(name(node)?, [coordinate(x)?, coordinate(y)?])
            }
            _ => return Err(GraphFault::NotUnderstood(excerpt(code))),
        }))
    }

    pub fn write(&self) -> String {
        match self {
            Self::Start(name) => format!("start {name}"),
            Self::Goals(names) => format!("goal {}", names.join(" ")),
            Self::Edge {
                from,
                to,
                cost,
                is_two_way,
            } => {
                format!(
                    "{from} {} {to} {cost}",
                    if *is_two_way { "--" } else { "->" }
                )
            }
            Self::Estimate(name, h) => format!("h {name} {h}"),
            Self::Position(name, [x, y]) => format!("at {name} {x} {y}"),
        }
    }
}

#[derive(Default)]
struct Roster {
    nodes: Vec<GraphNode>,
    vertices: FxHashMap<String, Vertex>,
}

impl Roster {
    fn vertex(&mut self, name: String) -> Vertex {
        *self.vertices.entry(name).or_insert_with_key(|name| {
            self.nodes.push(GraphNode {
                name: name.clone(),
                h: 0.0,
                at: None,
            });
            self.nodes.len() - 1
        })
    }
}

impl FromStr for Graph {
    type Err = OnLine<GraphFault>;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.lines().count() > Self::MOST_LINES {
            return Err(OnLine::anywhere(GraphFault::TooLarge));
        }
        let mut roster = Roster::default();
        let mut start = None;
        let mut goals = Vec::new();
        let mut edges = Vec::new();
        let mut estimates = Vec::new();
        for (line, words) in (1..).zip(text.lines()) {
            match Statement::read(words).map_err(|fault| OnLine::at(line, fault))? {
                None => {}
                Some(Statement::Start(name)) => {
                    let vertex = roster.vertex(name);
                    if start
                        .replace(vertex)
                        .is_some_and(|earlier| earlier != vertex)
                    {
                        return Err(OnLine::at(line, GraphFault::SecondStart));
                    }
                }
                Some(Statement::Goals(names)) => {
                    goals.extend(names.into_iter().map(|name| roster.vertex(name)))
                }
                Some(Statement::Edge {
                    from,
                    to,
                    cost,
                    is_two_way,
                }) => {
                    edges.push(Edge {
                        from: roster.vertex(from),
                        to: roster.vertex(to),
                        cost,
                        is_two_way,
                        line,
                    });
                }
                Some(Statement::Estimate(name, h)) => estimates.push((line, name, h)),
                Some(Statement::Position(name, at)) => {
                    let vertex = roster.vertex(name);
                    roster.nodes[vertex].at = Some(at);
                }
            }
        }
        // An estimate makes no node, so that a misspelt name is noticed.
        let mut given_an_estimate = FxHashSet::default();
        for (line, name, h) in estimates {
            let fault = |fault: fn(String) -> GraphFault| OnLine::at(line, fault(excerpt(&name)));
            let &vertex = roster
                .vertices
                .get(&name)
                .ok_or_else(|| fault(GraphFault::UnknownNode))?;
            let earlier = std::mem::replace(&mut roster.nodes[vertex].h, h);
            if !given_an_estimate.insert(vertex) && earlier.total_cmp(&h).is_ne() {
                return Err(fault(GraphFault::SecondEstimate));
            }
        }
        let start = start.ok_or(OnLine::anywhere(GraphFault::NoStart))?;
        let mut listed = FxHashSet::default();
        goals.retain(|&goal| listed.insert(goal));
        if goals.is_empty() {
            return Err(OnLine::anywhere(GraphFault::NoGoal));
        }
        Ok(Self {
            text,
            nodes: roster.nodes,
            edges,
            start,
            goals,
        })
    }
}
