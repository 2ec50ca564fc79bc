//! Reading a graph in any of the forms that people have. Each is rewritten in the plain one.

mod adjacency;
mod arrows;
mod columns;
mod dot;
mod edges;
mod findings;
mod literal;
mod matrix;
mod mermaid;
mod neighbours;
mod records;
mod rows;
mod surroundings;
mod table;
mod titles;

use std::str::FromStr;

use rustc_hash::FxHashSet;

use self::surroundings::{EstimateRow, Page};
use super::{
    Graph, GraphFault,
    lines::Lines,
    statement::{Statement, clean_name, read_estimate},
};
use crate::problems::text::{OnLine, excerpt, nearest, plain};

type Fault = OnLine<GraphFault>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Plain,
    /// The plain form, with a sign before some costs: `A -> B: 4`.
    Punctuated,
    EdgeList,
    EdgeListWithHeader,
    Neighbours,
    Matrix,
    NumberedMatrix,
    Graphviz,
    Mermaid,
    /// The text is JSON or Python.
    Literal,
}

/// What a text holds that is no part of its graph.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum LeftOut {
    Text(String),
    Column(String),
    /// A line that counts the nodes or the edges.
    Counts(String),
}

/// How a text was read. The default is the plain form, with nothing left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub form: Form,
    pub left_out: Vec<LeftOut>,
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
    pub reading: Reading,
    lines: Lines,
}

impl Draft {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if text.lines().count() > Graph::MOST_LINES {
            return Err(OnLine::anywhere(GraphFault::TooLarge));
        }
        let mut page = Page::of(&text);
        let estimates = page.take_estimates();
        let mut draft = Self::of_page(&mut page)?;
        draft.set_estimates(&estimates)?;

        let mut named = FxHashSet::default();
        page.left_out.append(&mut draft.reading.left_out);
        page.left_out.retain(|part| named.insert(part.clone()));
        draft.reading.left_out = page.left_out;
        Ok(draft)
    }

    /// Reads all of the page, or else all but its first line, if that can be a title.
    fn of_page(page: &mut Page) -> Result<Self, Fault> {
        let refusal = match Self::of_any_form(&page.text()) {
            Ok(draft) => return Ok(draft),
            Err(refusal) => refusal,
        };
        let Some((number, title)) = page.filled().next() else {
            return Err(refusal);
        };
        let words = surroundings::words(title);
        let is_like_data = words.first().is_none_or(|word| is_number(word))
            || title.contains(['>', '{', '[', '|'])
            || title.contains([',', ';', '\t']) && words.last().is_some_and(|word| is_number(word))
            || matches!(refusal.fault, GraphFault::BadCost(_))
                && refusal.line == Some(number)
                && title.contains(char::is_numeric);
        if is_like_data {
            return Err(refusal);
        }
        page.blank_out(number);
        let draft = match Self::of_any_form(&page.text()) {
            Ok(draft) => draft,
            Err(beneath)
                if refusal.line == Some(number) && beneath.line.is_some() && words.len() > 3 =>
            {
                return Err(beneath);
            }
            Err(_) => return Err(refusal),
        };
        let names = draft.names();
        if names.is_empty()
            || words
                .iter()
                .any(|word| !is_number(word) && names.contains(word))
        {
            return Err(refusal);
        }
        page.left_out.push(LeftOut::Text(excerpt(
            title.trim_matches([' ', '\t', ',', ';']),
        )));
        Ok(draft)
    }

    fn of_any_form(text: &str) -> Result<Self, Fault> {
        if mermaid::is_in(text) {
            mermaid::read(text)
        } else if dot::is_in(text) {
            dot::read(text)
        } else if arrows::are_in(text) {
            arrows::read(text)
        } else if literal::is_in(text) {
            adjacency::read(text)
        } else if neighbours::are_in(text) {
            neighbours::read(text)
        } else {
            table::read(text)
        }
    }

    /// Adds these estimates. They replace any that their nodes have.
    fn set_estimates(&mut self, rows: &[EstimateRow]) -> Result<(), Fault> {
        let mut estimates = Vec::new();
        for row in rows {
            let h = read_estimate(&row.h).map_err(|fault| OnLine::at(row.line, fault))?;
            estimates.push((
                Some(row.line),
                Statement::Estimate(clean_name(&row.name), h),
            ));
        }
        self.lines.replace_estimates(estimates);
        Ok(())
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
    pub fn read(text: &str, overrides: &Overrides) -> Result<(Self, Reading), Fault> {
        // A graph that needs no rewriting keeps its text to the letter, and is read only once.
        if *overrides == Overrides::default()
            && let Ok(graph) = Self::from_plain(text)
            && !graph.nodes.iter().any(|node| node.name.contains(':'))
        {
            return Ok((graph, Reading::default()));
        }
        let draft = Draft::read(text)?;
        let reading = draft.reading.clone();
        Ok((draft.finish(overrides)?, reading))
    }

    /// The same graph with the estimates of a table that has a name and a number on each line.
    pub fn with_estimates(&self, table: &str) -> Result<Self, Fault> {
        let table = plain(table);
        let mut rows = Vec::new();
        for (place, (number, line)) in Page::of(&table).filled().enumerate() {
            match EstimateRow::read(number, line) {
                Some(row) => rows.push(row),
                None if place == 0 && !line.contains(char::is_numeric) => {}
                None => return Err(OnLine::at(number, GraphFault::NotAnEstimate(excerpt(line)))),
            }
        }
        if rows.is_empty() {
            return Err(OnLine::anywhere(GraphFault::NotAnEstimate(excerpt(
                table.trim(),
            ))));
        }
        let mut draft = Draft {
            reading: Reading::default(),
            lines: Lines::read(self.text()),
        };
        draft.set_estimates(&rows)?;
        draft.finish(&Overrides::default())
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
