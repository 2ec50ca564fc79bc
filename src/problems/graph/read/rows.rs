//! The rows of cells that lists of edges and matrices are read from.

use super::Fault;
use crate::problems::{
    graph::GraphFault,
    text::{OnLine, before_comment, excerpt},
};

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

pub(super) struct Row {
    /// A row of JSON or Python has none.
    pub line: Option<usize>,
    pub cells: Vec<String>,
}

impl Row {
    pub fn fault(&self, fault: GraphFault) -> Fault {
        OnLine {
            line: self.line,
            fault,
        }
    }

    /// A cell beyond the row's end is empty.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn excerpt(&self) -> String {
        excerpt(&self.cells.join(" "))
    }
}

/// Cuts off a line's comment. A cell such as `#DIV/0!` is a spreadsheet's error, and stays.
pub(super) fn without_comment(line: &str) -> &str {
    let code = before_comment(line);
    let begins_cell = code
        .bytes()
        .last()
        .is_some_and(|last| DELIMITERS.contains(&last));
    let mut after_sign = line[code.len()..].chars().skip(1);
    if begins_cell
        && after_sign
            .next()
            .is_some_and(|mark| mark.is_ascii_uppercase())
    {
        line
    } else {
        code
    }
}

/// Splits lines into cells, less the empty rows and columns that a spreadsheet saves round a table.
pub(super) fn split(lines: &[(usize, &str)]) -> Vec<Row> {
    let sets_apart = |&delimiter: &u8| {
        let delimiter = char::from(delimiter);
        let inside = |line: &str| line.trim().trim_matches(delimiter).contains(delimiter);
        lines.iter().any(|(_, line)| inside(line))
    };
    let delimiter = DELIMITERS.into_iter().find(sets_apart);
    let texts: Vec<&str> = lines.iter().map(|&(_, line)| line).collect();
    let cells = match delimiter {
        Some(delimiter) => delimited(&texts.join("\n"), delimiter),
        None => texts.into_iter().map(words).collect(),
    };
    let margin = cells
        .iter()
        .filter_map(|row| row.iter().position(|cell| !cell.is_empty()))
        .min();

    let mut rows = Vec::new();
    for (&(line, _), mut cells) in lines.iter().zip(cells) {
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !cells.is_empty() {
            cells.drain(..margin.unwrap_or(0));
            rows.push(Row {
                line: Some(line),
                cells,
            });
        }
    }
    if delimiter.is_some_and(|delimiter| delimiter != b',') {
        mend_decimal_commas(&mut rows);
    }
    rows
}

fn words(line: &str) -> Vec<String> {
    let words = line.trim().trim_end_matches([',', ';']).split_whitespace();
    words.map(String::from).collect()
}

fn delimited(text: &str, delimiter: u8) -> Vec<Vec<String>> {
    let reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    // A quote that follows a space is left to the cell.
    let clean = |cell: &str| cell.trim().trim_matches('"').to_owned();
    let records = reader.into_records().flatten();
    records
        .map(|record| record.iter().map(clean).collect())
        .collect()
}

/// Turns `1,5` into `1.5`, unless every such comma could be setting thousands apart.
fn mend_decimal_commas(rows: &mut [Row]) {
    const THOUSANDS: usize = 3;
    let is_surely_decimal = |cell: &String| {
        round_a_comma(cell).is_some_and(|(whole, rest)| whole == "0" || rest.len() != THOUSANDS)
    };
    if !rows
        .iter()
        .flat_map(|row| &row.cells)
        .any(is_surely_decimal)
    {
        return;
    }
    // Nodes may be named by their coordinates, as `1,2`.
    let has_such_names = rows.iter().all(|row| round_a_comma(row.cell(0)).is_some());
    let first = if has_such_names { 2 } else { 0 };
    for cell in rows
        .iter_mut()
        .flat_map(|row| row.cells.iter_mut().skip(first))
    {
        if round_a_comma(cell).is_some() {
            *cell = cell.replace(',', ".");
        }
    }
}

/// The digits before and after the comma, in a cell that holds nothing else.
fn round_a_comma(cell: &str) -> Option<(&str, &str)> {
    let (whole, rest) = cell.split_once(',')?;
    let are_digits =
        |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    (are_digits(whole) && are_digits(rest)).then_some((whole, rest))
}
