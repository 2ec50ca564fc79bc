//! A graph as lines of cells: which kind of table they are.

use super::{
    Draft, Fault, Form, LeftOut, check_size,
    columns::{Columns, ends_titled},
    edges,
    findings::{Findings, Way},
    literal, matrix,
    rows::{self, Row},
    titles,
};
use crate::problems::{
    graph::{GraphFault, statement::Statement},
    text::{OnLine, excerpt, filled_lines, plain},
};

/// The counts of the nodes and of the edges may each have a line.
const MOST_COUNT_LINES: usize = 2;

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    check_size(text)?;
    let text = plain(text);
    let is_dimacs = text.lines().any(|line| line.starts_with("p sp"));
    let mut findings = Findings::default();
    let mut lines = Vec::new();
    let mut is_plain_in_part = false;
    for (number, line) in filled_lines(&text) {
        let code = if is_dimacs {
            arc_in(line)
        } else {
            rows::without_comment(line)
        };
        let first_word = code.split_whitespace().next().unwrap_or_default();
        findings.line = Some(number);
        match Statement::read(code) {
            Ok(None) => {}
            // A node may be called h.
            Ok(Some(statement)) if !first_word.eq_ignore_ascii_case("h") => {
                is_plain_in_part = true;
                findings.add(statement);
            }
            Err(fault) if code.contains("->") || is_like_position(code) => {
                return Err(OnLine::at(number, fault));
            }
            _ => lines.push((number, without_attributes(code, &mut findings))),
        }
    }
    let lines: Vec<(usize, &str)> = lines
        .iter()
        .map(|(number, line)| (*number, line.as_str()))
        .collect();
    let form = read_rows(&rows::split(&lines), is_plain_in_part, &mut findings)?;
    Ok(findings.into_draft(form))
}

/// Finds the edge in a line of DIMACS. A line with `c` is a comment, and the one with `p` counts.
fn arc_in(line: &str) -> &str {
    match line.split_once(' ').unwrap_or((line, "")) {
        ("a", edge) => edge,
        ("c" | "p", _) => "",
        _ => line,
    }
}

/// Turns networkx's `A B {'weight': 2}` into `A B 2`.
fn without_attributes(line: &str, findings: &mut Findings) -> String {
    let Some(brace) = line.find(" {") else {
        return line.into();
    };
    let (ends, attributes) = line.split_at(brace);
    if attributes.trim() == "{}" {
        return ends.into();
    }
    let Some(serde_json::Value::Object(attributes)) = literal::value(attributes) else {
        return line.into();
    };
    let mut cost = "";
    for (key, value) in &attributes {
        match value.as_str() {
            Some(value) if cost.is_empty() && titles::is_among(key, &titles::COST) => cost = value,
            _ => findings.left_out.push(LeftOut::Column(excerpt(key))),
        }
    }
    format!("{ends} {cost}")
}

/// A text that is plain in part has lines such as `start A`, and so a wrong line is a slip in it.
fn read_rows(
    mut rows: &[Row],
    is_plain_in_part: bool,
    findings: &mut Findings,
) -> Result<Form, Fault> {
    for _ in 0..MOST_COUNT_LINES {
        if let [count, rest @ ..] = rows
            && let [only] = &count.cells[..]
            && only.parse::<usize>().is_ok()
        {
            findings.left_out.push(LeftOut::Counts(only.clone()));
            rows = rest;
        }
    }
    let Some((first, rest)) = rows.split_first() else {
        return Ok(Form::EdgeList);
    };

    if let Some(names) = matrix::names(rows) {
        matrix::read_named(names, rest, findings)?;
        return Ok(Form::Matrix);
    }
    if matrix::is_unnamed(rows) {
        matrix::read_unnamed(&matrix::numbers(rows.len()), rows, findings)?;
        return Ok(Form::NumberedMatrix);
    }
    let ends = ends_titled(first, rest);
    // A table from pandas numbers its rows in a column without a title.
    if first.cell(0).is_empty() && ends.is_none_or(|ends| ends.contains(&0)) {
        return Err(first.fault(GraphFault::UnevenMatrix));
    }
    if let Some(ends) = ends {
        Columns::of(first, ends, rest)?.read(first, rest, Way::One, findings)?;
        return Ok(Form::EdgeListWithHeader);
    }

    let rows = edges::without_counts(rows, findings)?;
    match edges::read(rows, findings) {
        Err(OnLine {
            line,
            fault: GraphFault::NotARow(text),
        }) if is_plain_in_part => Err(OnLine {
            line,
            fault: GraphFault::NotUnderstood(text),
        }),
        Err(_) if !is_plain_in_part && !edges::are_likely(rows) => {
            Err(OnLine::anywhere(GraphFault::UnknownForm))
        }
        result => result,
    }
}

/// Tells whether a line is meant as `at NAME X Y`. An edge from a node called `at` is shorter.
fn is_like_position(line: &str) -> bool {
    let words: Vec<&str> = line.split_whitespace().collect();
    matches!(words[..], ["at", _, _, _])
}
