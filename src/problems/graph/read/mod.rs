//! Reading a graph in any of the forms that people have. Each is rewritten in the plain one.

mod adjacency;
mod arrows;
mod dot;
mod findings;
mod literal;
mod table;

use std::str::FromStr;

use rustc_hash::FxHashSet;

use self::findings::clean_name;
use super::{Graph, GraphFault, lines::Lines, statement::Statement};
use crate::problems::text::{OnLine, excerpt, nearest};

type Fault = OnLine<GraphFault>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Plain,
    /// The plain form, with a sign before some costs: `A -> B: 4`.
    Punctuated,
    EdgeList,
    EdgeListWithHeader,
    Matrix,
    Graphviz,
    /// The text is JSON or Python.
    Literal,
}

/// Overrides supply or replace what a text says of its start, its goals and its edges' directions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub start: Option<String>,
    pub goals: Vec<String>,
    pub is_undirected: bool,
}

/// A graph that may still lack its start and its goals.
pub struct Draft {
    pub form: Form,
    lines: Lines,
}

impl Draft {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.lines().count() > Graph::MOST_LINES {
            return Err(OnLine::anywhere(GraphFault::TooLarge));
        }
        if dot::is_in(&text) {
            dot::read(&text)
        } else if arrows::are_in(&text) {
            arrows::read(&text)
        } else if literal::is_in(&text) {
            adjacency::read(&text)
        } else {
            table::read(&text)
        }
    }

    /// Lists the nodes' names, each once, in the order of the text.
    pub fn names(&self) -> Vec<&str> {
        let mut seen = FxHashSet::default();
        let names = self.lines.statements().flat_map(Statement::names);
        names.filter(|&name| seen.insert(name)).collect()
    }

    pub fn has_start(&self) -> bool {
        let mut statements = self.lines.statements();
        statements.any(|statement| matches!(statement, Statement::Start(_)))
    }

    pub fn has_goal(&self) -> bool {
        let mut statements = self.lines.statements();
        statements.any(|statement| matches!(statement, Statement::Goals(_)))
    }

    pub fn finish(mut self, overrides: &Overrides) -> Result<Graph, Fault> {
        if *overrides != Overrides::default() && self.lines.statements().next().is_none() {
            return Err(OnLine::anywhere(GraphFault::Empty));
        }
        let mut goals = Vec::new();
        for goal in &overrides.goals {
            goals.extend(self.known_names(goal)?);
        }
        let start = match &overrides.start {
            Some(start) => Some(self.known_name(start)?),
            None => None,
        };
        if !goals.is_empty() {
            self.lines.set_at_top(Statement::Goals(goals));
        }
        if let Some(start) = start {
            self.lines.set_at_top(Statement::Start(start));
        }
        if overrides.is_undirected {
            self.lines.make_undirected();
        }
        Graph::from_plain(&self.lines.text()).map_err(|error| OnLine {
            line: error.line.and_then(|line| self.lines.source_of(line)),
            ..error
        })
    }

    /// Looks up one name, or several with commas between them.
    fn known_names(&self, typed: &str) -> Result<Vec<String>, Fault> {
        match self.known_name(typed) {
            Ok(name) => Ok(vec![name]),
            Err(_) => typed
                .split([',', '，'])
                .map(|name| self.known_name(name))
                .collect(),
        }
    }

    fn known_name(&self, typed: &str) -> Result<String, Fault> {
        let names = self.names();
        let name = if names.contains(&typed) {
            typed.to_owned()
        } else {
            clean_name(typed)
        };
        if names.contains(&name.as_str()) {
            return Ok(name);
        }
        Err(OnLine::anywhere(GraphFault::NoSuchNode {
            name: excerpt(typed),
            nearest: nearest(&name, names).map(excerpt),
        }))
    }
}

impl Graph {
    pub fn read(text: &str, overrides: &Overrides) -> Result<(Self, Form), Fault> {
        // A graph that needs no rewriting keeps its text to the letter, and is read only once.
        if *overrides == Overrides::default()
            && let Ok(graph) = Self::from_plain(text)
            && !graph.nodes.iter().any(|node| node.name.contains(':'))
        {
            return Ok((graph, Form::Plain));
        }
        let draft = Draft::read(text)?;
        let form = draft.form;
        Ok((draft.finish(overrides)?, form))
    }
}

impl FromStr for Graph {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let (graph, _) = Self::read(text, &Overrides::default())?;
        Ok(graph)
    }
}

/// Refuses a large text, because the other forms' parsers hold the whole of it many times over.
fn check_size(text: &str) -> Result<(), Fault> {
    if text.len() > Graph::MOST_FOREIGN_MEGABYTES << 20 {
        return Err(OnLine::anywhere(GraphFault::TooLargeToConvert));
    }
    Ok(())
}

fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok()
}
