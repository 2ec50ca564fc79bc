//! Rows of edges without a header: `A B 4`, or `A B 4 C 7` for all that leave one node.

use rustc_hash::FxHashSet;

use super::{
    Fault, Form, LeftOut,
    findings::{Findings, Way},
    is_number,
    rows::Row,
};
use crate::problems::graph::{GraphFault, statement::Statement};

/// Takes off the line that counts the nodes and the edges, if `rows` begin with one.
pub(super) fn without_counts<'a>(
    rows: &'a [Row],
    findings: &mut Findings,
) -> Result<&'a [Row], Fault> {
    let Some((first, rest)) = rows.split_first() else {
        return Ok(rows);
    };
    let numbers: Result<Vec<usize>, _> = first.cells.iter().map(|cell| cell.parse()).collect();
    let Ok([nodes, edges, more @ ..]) = numbers.as_deref() else {
        return Ok(rows);
    };
    if *edges != rest.len() {
        return Ok(rows);
    }
    let named: FxHashSet<&str> = rest
        .iter()
        .flat_map(|row| [row.cell(0), row.cell(1)])
        .collect();
    let has_costs = rest.iter().all(|row| row.cells.len() == 3);
    if more.is_empty() && (has_costs || *nodes == named.len()) {
        findings.left_out.push(LeftOut::Counts(first.excerpt()));
        Ok(rest)
    } else if *nodes == named.len() || (more.is_empty() && *nodes > named.len()) {
        Err(first.fault(GraphFault::CountsOrEdge(first.excerpt())))
    } else {
        Ok(rows)
    }
}

pub(super) fn read(rows: &[Row], findings: &mut Findings) -> Result<Form, Fault> {
    if are_neighbours_with_costs(rows) {
        for row in rows {
            findings.line = row.line;
            for pair in row.cells[1..].chunks(2) {
                let edge = findings.edge([row.cell(0), &pair[0]], &pair[1], Way::One);
                edge.map_err(|fault| row.fault(fault))?;
            }
        }
        return Ok(Form::Neighbours);
    }

    let has_costs = rows.iter().any(|row| row.cells.len() > 2);
    let h_rows = HRows::among(rows);
    for row in rows {
        findings.line = row.line;
        read_row(row, has_costs, h_rows, findings).map_err(|fault| row.fault(fault))?;
    }
    Ok(Form::EdgeList)
}

/// Tells whether most rows look like edges. If not, it is no use to blame one of them.
pub(super) fn are_likely(rows: &[Row]) -> bool {
    let is_like_edge = |row: &&Row| match &row.cells[..] {
        [from, to] => is_name(from) && is_name(to),
        [from, to, cost] => is_name(from) && is_name(to) && cost.contains(char::is_numeric),
        _ => has_pairs(row),
    };
    2 * rows.iter().filter(is_like_edge).count() >= rows.len()
}

fn is_name(cell: &str) -> bool {
    cell.contains(char::is_alphanumeric)
}

/// Tells whether a node's name is followed by pairs of a name and a cost.
fn has_pairs(row: &Row) -> bool {
    let is_pair = |pair: &[String]| matches!(pair, [to, cost] if is_name(to) && is_number(cost));
    row.cells.len() > 1 && row.cells[1..].chunks(2).all(is_pair)
}

fn are_neighbours_with_costs(rows: &[Row]) -> bool {
    let is_long = |row: &Row| row.cells.len() > 3;
    // Equally long rows of numbers could be any table.
    let is_like_any_table = rows
        .iter()
        .all(|row| row.cells.len() == rows[0].cells.len() && is_number(row.cell(1)));
    rows.iter().any(is_long)
        && rows
            .iter()
            .all(|row| row.cells.len() == 1 || has_pairs(row))
        && !is_like_any_table
}

fn read_row(
    row: &Row,
    has_costs: bool,
    h_rows: HRows,
    findings: &mut Findings,
) -> Result<(), GraphFault> {
    match &row.cells[..] {
        [_, _, _, _, ..] if row.cells.iter().all(|cell| is_name(cell)) => {
            Err(GraphFault::TooManyColumns)
        }
        [h, name, estimate] if h == "h" && h_rows != HRows::Edges => match h_rows {
            HRows::Estimates => findings.estimate(name, estimate),
            HRows::Edges | HRows::Either => Err(GraphFault::AmbiguousH),
        },
        [from, to, cost] if is_name(from) && is_name(to) => {
            findings.edge([from, to], cost, Way::One)
        }
        [from, to] => match Statement::read(&row.cells.join(" ")) {
            Ok(Some(start_or_goal)) => {
                findings.add(start_or_goal);
                Ok(())
            }
            _ if has_costs => Err(GraphFault::NoCost),
            _ if is_name(from) && is_name(to) => findings.edge([from, to], "1", Way::One),
            _ => Err(GraphFault::NotARow(row.excerpt())),
        },
        _ => Err(GraphFault::NotARow(row.excerpt())),
    }
}

/// What rows such as `h A 3` are.
#[derive(Clone, Copy, PartialEq, Eq)]
enum HRows {
    Estimates,
    Edges,
    Either,
}

impl HRows {
    fn among(rows: &[Row]) -> Self {
        let ends = || rows.iter().filter_map(|row| row.cells.get(1));
        let is_small_letter =
            |name: &String| name.len() == 1 && name.starts_with(char::is_lowercase);
        if ends().any(|name| name == "h") {
            Self::Edges
        } else if ends().any(is_small_letter) {
            Self::Either
        } else {
            Self::Estimates
        }
    }
}
