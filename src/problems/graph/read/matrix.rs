//! Adjacency matrices, with names or without.

use rustc_hash::FxHashSet;

use super::{
    Fault,
    findings::{Findings, Way},
    is_number,
    rows::Row,
};
use crate::problems::graph::GraphFault;

const NO_EDGE: [&str; 11] = [
    "", "-", "—", "-1", "∞", "inf", "infinity", "math.inf", "np.inf", "none", "null",
];
/// Two rows of two numbers are two edges.
const SMALLEST_UNNAMED: usize = 3;

/// The columns' names, if the rows begin with the same ones.
pub(super) fn names(rows: &[Row]) -> Option<&[String]> {
    let (header, rows) = rows.split_first()?;
    let names = match header.cells.split_first()? {
        (corner, names) if names.len() == rows.len() && !is_number(corner) => names,
        _ if header.cells.len() == rows.len() => &header.cells[..],
        _ => return None,
    };
    let of_columns: FxHashSet<&String> = names.iter().collect();
    let of_rows: FxHashSet<&String> = rows.iter().map(|row| &row.cells[0]).collect();
    let has_room = rows.iter().any(|row| row.cells.len() > names.len());
    let is_cornered = names.len() < header.cells.len();
    let is_square = names.len() > 1 && of_columns.len() == names.len() && of_columns == of_rows;
    if is_square && (has_room || is_cornered) {
        Some(names)
    } else {
        None
    }
}

/// Tells whether the rows are a square of costs in which no node leads to itself.
pub(super) fn is_unnamed(rows: &[Row]) -> bool {
    let fits = |(place, row): (usize, &Row)| {
        let is_cost = |cell: &String| is_number(cell) || is_no_edge(cell);
        row.cells.len() == rows.len()
            && row.cells.iter().all(is_cost)
            && is_no_edge(row.cell(place))
    };
    rows.len() >= SMALLEST_UNNAMED && rows.iter().enumerate().all(fits)
}

/// The nodes of a matrix without names are numbered from 0.
pub(super) fn numbers(count: usize) -> Vec<String> {
    (0..count).map(|number| number.to_string()).collect()
}

/// Reads rows that each begin with a node's name.
pub(super) fn read_named(
    names: &[String],
    rows: &[Row],
    findings: &mut Findings,
) -> Result<(), Fault> {
    for row in rows {
        if row.cells.len() > names.len() + 1 {
            return Err(row.fault(GraphFault::TooManyColumns));
        }
        findings.line = row.line;
        read_costs(&row.cells[0], names, &row.cells[1..], findings)
            .map_err(|fault| row.fault(fault))?;
    }
    Ok(())
}

pub(super) fn read_unnamed(
    names: &[String],
    rows: &[Row],
    findings: &mut Findings,
) -> Result<(), Fault> {
    for (from, row) in names.iter().zip(rows) {
        findings.line = row.line;
        read_costs(from, names, &row.cells, findings).map_err(|fault| row.fault(fault))?;
    }
    Ok(())
}

fn read_costs(
    from: &str,
    names: &[String],
    costs: &[String],
    findings: &mut Findings,
) -> Result<(), GraphFault> {
    for (to, cost) in names.iter().zip(costs) {
        if !is_no_edge(cost) {
            findings.edge([from, to], cost, Way::One)?;
        }
    }
    Ok(())
}

fn is_no_edge(cost: &str) -> bool {
    cost.parse() == Ok(0.0) || NO_EDGE.contains(&cost.to_lowercase().as_str())
}
