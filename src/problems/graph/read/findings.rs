//! What a reader of another form has found, to be written down in the plain one.

use rustc_hash::FxHashMap;

use super::{Draft, Form, LeftOut, Reading};
use crate::problems::{
    graph::{
        Graph, GraphFault,
        lines::Lines,
        statement::{
            NamedEdge, Statement, clean_label, clean_name, is_name, read_cost, read_estimate,
        },
    },
    text::excerpt,
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    One,
    Both,
}

#[derive(Default)]
pub(super) struct Findings {
    /// Each statement comes with the line that it was found on, where that is known.
    statements: Vec<(Option<usize>, Statement)>,
    /// The name as it was typed, for each clean one.
    typed_names: FxHashMap<String, String>,
    /// The line that is being read.
    pub line: Option<usize>,
    pub left_out: Vec<LeftOut>,
    /// The text has said that every edge goes both ways.
    pub are_all_two_way: bool,
}

impl Findings {
    pub fn name(&mut self, typed: &str) -> Result<String, GraphFault> {
        let typed = typed.trim();
        let name = clean_name(typed);
        match self.typed_names.get(&name) {
            Some(earlier) if earlier == typed => {}
            Some(_) => return Err(GraphFault::NameTaken(excerpt(&name))),
            None if is_name(&name) => _ = self.typed_names.insert(name.clone(), typed.into()),
            None => return Err(GraphFault::BadName(excerpt(typed))),
        }
        Ok(name)
    }

    pub fn add(&mut self, statement: Statement) {
        self.statements.push((self.line, statement));
    }

    pub fn edge(&mut self, [from, to]: [&str; 2], cost: &str, way: Way) -> Result<(), GraphFault> {
        // Groups of nodes can make many edges of a short text.
        if self.statements.len() >= Graph::MOST_LINES {
            return Err(GraphFault::TooLarge);
        }
        let edge = Statement::Edge(NamedEdge {
            from: self.name(from)?,
            to: self.name(to)?,
            cost: read_cost(cost.trim())?,
            is_two_way: way == Way::Both,
            label: String::new(),
        });
        self.add(edge);
        Ok(())
    }

    /// Adds an edge from each of `tails` to each of `heads`.
    pub fn edges_between(
        &mut self,
        tails: &[String],
        heads: &[String],
        cost: &str,
        way: Way,
        label: &str,
    ) -> Result<(), GraphFault> {
        for from in tails {
            for to in heads {
                self.edge([from, to], cost, way)?;
                if let Some((_, Statement::Edge(edge))) = self.statements.last_mut() {
                    edge.label = clean_label(label);
                }
            }
        }
        Ok(())
    }

    pub fn estimate(&mut self, name: &str, h: &str) -> Result<(), GraphFault> {
        let estimate = Statement::Estimate(self.name(name)?, read_estimate(h.trim())?);
        self.add(estimate);
        Ok(())
    }

    pub fn into_draft(self, form: Form) -> Draft {
        let mut lines = Lines::of(self.statements);
        if self.are_all_two_way {
            lines.make_undirected();
        } else {
            lines.join_opposite_edges();
        }
        let reading = Reading {
            form,
            left_out: self.left_out,
        };
        Draft { reading, lines }
    }
}
