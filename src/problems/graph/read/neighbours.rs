//! Adjacency lists with a colon: `A: B C`, `A: B,2 C,7` or `A: B(2), C(7)`.

use super::{
    Draft, Fault, Form, check_size,
    findings::{Findings, Way},
    is_number,
};
use crate::problems::{
    graph::{GraphFault, statement::Statement},
    text::{OnLine, before_comment, excerpt, filled_lines, plain, split_words, without_comments},
};

/// A node, and what follows its colon.
struct List<'a> {
    line: usize,
    from: &'a str,
    rest: &'a str,
}

impl<'a> List<'a> {
    fn read(line: usize, text: &'a str) -> Option<Self> {
        let (from, rest) = before_comment(text).split_once(':')?;
        // The colon may be part of a name, as in `9:30`, or stand in a literal.
        let is_in_name = rest.starts_with(char::is_numeric) && rest.contains(':');
        if is_in_name || from.contains(['{', '\'', '"', ',', ';']) {
            return None;
        }
        Some(Self {
            line,
            from: from.trim(),
            rest,
        })
    }

    fn words(&self) -> Vec<&'a str> {
        split_words(self.rest, |mark| {
            mark.is_whitespace() || ",;:=()[]".contains(mark)
        })
        .collect()
    }

    fn has_pairs(&self) -> bool {
        let is_pair = |pair: &[&str]| matches!(pair, [_, cost] if is_number(cost));
        self.words().chunks(2).all(is_pair)
    }

    /// Tells whether its numbers are surely costs. Between numbered nodes, only grouping shows that.
    fn shows_costs(&self) -> bool {
        let groups = self.rest.split_whitespace().count();
        let is_grouped = groups > 1 && 2 * groups == self.words().len();
        !self.words().is_empty() && (!is_number(self.from) || self.rest.contains('(') || is_grouped)
    }
}

pub(super) fn are_in(text: &str) -> bool {
    let text = without_comments(&plain(text));
    let lines = filled_lines(&text).filter(|(_, line)| end_in(line).is_none());
    let (lists, others): (Vec<_>, Vec<_>) =
        lines.partition(|&(number, line)| List::read(number, line).is_some());
    lists.len() > others.len()
}

/// Reads a line that gives the start or the goals.
fn end_in(line: &str) -> Option<Statement> {
    let statement = Statement::read(line).ok()??;
    matches!(statement, Statement::Start(_) | Statement::Goals(_)).then_some(statement)
}

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    check_size(text)?;
    let text = without_comments(&plain(text));
    let mut findings = Findings::default();
    let mut lists = Vec::new();
    for (number, line) in filled_lines(&text) {
        findings.line = Some(number);
        match (end_in(line), List::read(number, line)) {
            (Some(statement), _) => findings.add(statement),
            (None, Some(list)) => lists.push(list),
            (None, None) => return Err(OnLine::at(number, GraphFault::NotAnEdge(excerpt(line)))),
        }
    }

    let has_costs = lists
        .iter()
        .any(|list| list.has_pairs() && list.shows_costs());
    for list in &lists {
        findings.line = Some(list.line);
        read_list(list, has_costs, &mut findings).map_err(|fault| OnLine::at(list.line, fault))?;
    }
    Ok(findings.into_draft(Form::Neighbours))
}

fn read_list(list: &List, has_costs: bool, findings: &mut Findings) -> Result<(), GraphFault> {
    let words = list.words();
    if has_costs {
        if !list.has_pairs() {
            return Err(GraphFault::NoCost);
        }
        for pair in words.chunks(2) {
            findings.edge([list.from, pair[0]], pair[1], Way::One)?;
        }
        return Ok(());
    }
    for to in words {
        // Beside a node that has a name, a number is a cost.
        if is_number(to) && !is_number(list.from) {
            return Err(GraphFault::NotAnEdge(excerpt(list.rest.trim())));
        }
        findings.edge([list.from, to], "1", Way::One)?;
    }
    Ok(())
}
