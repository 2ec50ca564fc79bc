//! The plain form, in which people often put a sign before the cost: `A -> B: 4`.

use rustc_hash::FxHashSet;

use super::{Draft, Fault, Form, Reading};
use crate::problems::{
    graph::{
        GraphFault,
        lines::Lines,
        statement::{NamedEdge, Statement},
    },
    text::{OnLine, before_comment, plain},
};

const SIGNS: [char; 3] = [':', ',', '='];

pub(super) fn are_in(text: &str) -> bool {
    let is_edge = |line| matches!(Statement::read(line), Ok(Some(Statement::Edge(_))));
    let is_statement = |line| Statement::read(line).is_ok();
    text.lines()
        .any(|line| is_edge(line) || punctuated(line).is_some())
        || text.lines().all(is_statement)
}

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    let mut draft = Draft {
        reading: Reading::default(),
        lines: Lines::read(text),
    };
    let sure_names = sure_names(&draft.lines);
    for (number, line) in (1..).zip(text.lines()) {
        let as_it_stands = Statement::read(line);
        if let Ok(Some(Statement::Edge(NamedEdge { to, .. }))) = &as_it_stands
            && sure_names.contains(to)
        {
            continue;
        }
        if let Some(edge) = punctuated(line) {
            draft.reading.form = Form::Punctuated;
            draft.lines.replace(number, edge);
        } else if let Err(fault) = as_it_stands {
            return Err(if are_likely(text) {
                OnLine::at(number, fault)
            } else {
                OnLine::anywhere(GraphFault::UnknownForm)
            });
        }
    }
    Ok(draft)
}

/// Tells whether most lines are in this form. A program's source has a few arrows too.
fn are_likely(text: &str) -> bool {
    let is_foreign = |line: &&str| Statement::read(line).is_err() && punctuated(line).is_none();
    let lines = text
        .lines()
        .filter(|line| !before_comment(line).trim().is_empty());
    let (foreign, own): (Vec<&str>, Vec<&str>) = lines.partition(is_foreign);
    foreign.len() <= own.len().max(1)
}

/// Finds the names that surely hold a sign such as a colon: those anywhere but at an arrow's head.
fn sure_names(lines: &Lines) -> FxHashSet<String> {
    let mut names = FxHashSet::default();
    for statement in lines.statements() {
        let sure = match statement {
            Statement::Edge(NamedEdge { from, .. }) => vec![from.as_str()],
            other => other.names(),
        };
        let with_signs = sure.into_iter().filter(|name| name.contains(SIGNS));
        names.extend(with_signs.map(String::from));
    }
    names
}

/// The edge of a line that ends in a sign and a cost.
fn punctuated(line: &str) -> Option<Statement> {
    let line = plain(line);
    let (ends, cost) = before_comment(&line).rsplit_once(SIGNS)?;
    // The sign may be part of a name, as in `9:30 -> 10:15`.
    let is_in_name = ends.contains(SIGNS) && !cost.starts_with(' ');
    match Statement::read(&format!("{ends} {cost}")) {
        Ok(Some(edge @ Statement::Edge(_))) if !is_in_name => Some(edge),
        _ => None,
    }
}
