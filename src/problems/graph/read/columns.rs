//! A table of edges whose header says what each column holds.

use rustc_hash::FxHashMap;

use super::{
    Fault, LeftOut,
    findings::{Findings, Way},
    is_number,
    rows::Row,
    titles,
};
use crate::problems::{
    graph::{GraphFault, statement::Statement},
    text::excerpt,
};

pub(super) struct Columns {
    ends: [usize; 2],
    cost: Option<usize>,
    /// Each column of estimates comes with the column of the nodes that they belong to.
    estimates: Vec<(usize, usize)>,
    width: usize,
}

/// Finds the columns of the edges' two ends, if `first` is a header.
pub(super) fn ends_titled(first: &Row, rest: &[Row]) -> Option<[usize; 2]> {
    if let Some(from) = column_titled(first, &titles::FROM)
        && let Some(to) = column_titled(first, &titles::TO)
    {
        return Some([from, to]);
    }
    let is_node = |name: &String| rest.iter().any(|row| row.cells.contains(name));
    let is_header = first.cells.len() > 2
        && !first.cells.iter().any(|cell| is_number(cell))
        && !first.cells[..2].iter().any(is_node)
        && rest.iter().any(|row| row.cells.len() == first.cells.len())
        && rest
            .iter()
            .any(|row| row.cells.iter().any(|cell| is_number(cell)));
    is_header.then_some([0, 1])
}

fn column_titled(header: &Row, known: &[&str]) -> Option<usize> {
    let mut cells = header.cells.iter();
    cells.position(|cell| titles::is_among(cell, known))
}

impl Columns {
    pub fn of(header: &Row, ends: [usize; 2], rows: &[Row]) -> Result<Self, Fault> {
        let mut others: Vec<usize> = (0..header.cells.len()).collect();
        others.retain(|column| !ends.contains(column));

        let mut estimates = Vec::new();
        for column in others.extract_if(.., |column| titles::is_of_estimates(header.cell(*column)))
        {
            estimates.push((column, owner_of_estimates(header, column, ends, rows)?));
        }

        let mut cost = column_titled(header, &titles::COST);
        if cost.is_none() {
            // A word such as “4 km” is refused as a cost, and not passed over.
            let has_digits = |column| {
                rows.iter()
                    .any(|row| row.cell(column).contains(char::is_numeric))
            };
            others.retain(|&column| {
                has_digits(column) && !titles::is_among(header.cell(column), &titles::SERIAL)
            });
            if others.len() > 1 {
                return Err(header.fault(GraphFault::WhichCost));
            }
            cost = others.pop();
        }
        Ok(Self {
            ends,
            cost,
            estimates,
            width: header.cells.len(),
        })
    }

    pub fn read(
        &self,
        header: &Row,
        rows: &[Row],
        way: Way,
        findings: &mut Findings,
    ) -> Result<(), Fault> {
        for (column, title) in header.cells.iter().enumerate() {
            if !self.uses(column) && rows.iter().any(|row| !row.cell(column).is_empty()) {
                findings.left_out.push(LeftOut::Column(excerpt(title)));
            }
        }
        for row in rows {
            findings.line = row.line;
            self.read_row(row, way, findings)
                .map_err(|fault| row.fault(fault))?;
        }
        Ok(())
    }

    fn uses(&self, column: usize) -> bool {
        self.ends.contains(&column)
            || self.cost == Some(column)
            || self.estimates.iter().any(|&(of_h, _)| of_h == column)
    }

    fn read_row(&self, row: &Row, way: Way, findings: &mut Findings) -> Result<(), GraphFault> {
        if let [_, _] = row.cells[..]
            && let Ok(Some(start_or_goal)) = Statement::read(&row.cells.join(" "))
        {
            findings.add(start_or_goal);
            return Ok(());
        }
        if let [h, name, estimate] = &row.cells[..]
            && h == "h"
            && !name.starts_with(char::is_lowercase)
        {
            return findings.estimate(name, estimate);
        }
        if row.cells.len() > self.width.max(3) {
            return Err(GraphFault::TooManyColumns);
        }
        let ends = self.ends.map(|column| row.cell(column));
        if ends.contains(&"") {
            return Err(GraphFault::NotAnEdge(row.excerpt()));
        }
        // A header may title the two ends, and not the costs beside them.
        let cost = match self.cost {
            Some(column) if row.cell(column).is_empty() => return Err(GraphFault::NoCost),
            Some(column) => row.cell(column),
            None if row.cells.len() > self.width => row.cell(self.width),
            None => "1",
        };
        findings.edge(ends, cost, way)?;
        for &(of_h, of_node) in &self.estimates {
            if !row.cell(of_h).is_empty() {
                findings.estimate(row.cell(of_node), row.cell(of_h))?;
            }
        }
        Ok(())
    }
}

/// Finds which end a column of estimates is about: by its title, or else by its values.
fn owner_of_estimates(
    header: &Row,
    column: usize,
    [from, to]: [usize; 2],
    rows: &[Row],
) -> Result<usize, Fault> {
    let title = header.cell(column);
    if titles::mentions(title, &titles::TO) {
        return Ok(to);
    }
    if titles::mentions(title, &titles::FROM) {
        return Ok(from);
    }
    let has_one_h_each = |end: usize| {
        let mut seen = FxHashMap::default();
        let mut filled = rows.iter().filter(|row| !row.cell(column).is_empty());
        filled.all(|row| *seen.entry(row.cell(end)).or_insert(row.cell(column)) == row.cell(column))
    };
    match (has_one_h_each(from), has_one_h_each(to)) {
        (true, false) => Ok(from),
        (false, true) => Ok(to),
        _ => Err(header.fault(GraphFault::WhoseEstimates(excerpt(title)))),
    }
}
