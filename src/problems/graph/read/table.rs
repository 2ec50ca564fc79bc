//! Edges as rows, `A,B,4` or `A B 4`, and adjacency matrices.

use rustc_hash::FxHashSet;

use super::{
    Draft, Fault, Form, check_size,
    findings::{Findings, Way},
    is_number,
};
use crate::problems::{
    graph::{GraphFault, statement::Statement},
    text::{OnLine, before_comment, excerpt, filled_lines, plain},
};

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];
const NO_EDGE: [&str; 6] = ["", "-", "—", "∞", "inf", "infinity"];
const FROM_TITLES: [&str; 6] = ["from", "source", "src", "origin", "起点", "源"];
const TO_TITLES: [&str; 6] = ["to", "target", "dst", "dest", "destination", "终点"];
const COST_TITLES: [&str; 7] = [
    "cost", "weight", "distance", "length", "代价", "权重", "距离",
];

struct Row {
    line: usize,
    cells: Vec<String>,
}

impl Row {
    fn fault(&self, fault: GraphFault) -> Fault {
        OnLine::at(self.line, fault)
    }

    fn column_titled(&self, titles: &[&str]) -> Option<usize> {
        let mut cells = self.cells.iter();
        cells.position(|cell| titles.contains(&cell.to_lowercase().as_str()))
    }

    fn not_understood(&self) -> Fault {
        self.fault(GraphFault::NotUnderstood(excerpt(&self.cells.join(" "))))
    }
}

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    check_size(text)?;
    let text = plain(text);
    let mut findings = Findings::default();
    let mut lines = Vec::new();
    for (number, line) in filled_lines(&text) {
        let code = without_comment(line);
        let first_word = code.split_whitespace().next().unwrap_or_default();
        match Statement::read(code) {
            Ok(None) => {}
            // A node may be called h.
            Ok(Some(statement)) if !first_word.eq_ignore_ascii_case("h") => {
                findings.line = Some(number);
                findings.add(statement);
            }
            Err(fault) if code.contains("->") || ["h", "at"].contains(&first_word) => {
                return Err(OnLine::at(number, fault));
            }
            _ => lines.push((number, code)),
        }
    }

    let mut rows = split(&lines);
    drop_other_columns(&mut rows);
    let form = if let Some(names) = matrix_names(&rows) {
        read_matrix(names, &rows[1..], &mut findings)?;
        Form::Matrix
    } else if let Some(header) = rows.first().filter(|row| row.cells[0].is_empty()) {
        return Err(header.fault(GraphFault::UnevenMatrix));
    } else {
        read_edges(&rows, &mut findings)?
    };
    Ok(findings.into_draft(form))
}

/// Cuts off a line's comment. A cell such as `#DIV/0!` is a spreadsheet's error, and stays.
fn without_comment(line: &str) -> &str {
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

/// Keeps only the three columns that hold the edges, if the titles say which they are.
fn drop_other_columns(rows: &mut [Row]) {
    let titles: [&[&str]; 3] = [&FROM_TITLES, &TO_TITLES, &COST_TITLES];
    let columns = titles.map(|titles| rows.first()?.column_titled(titles));
    let [Some(from), Some(to), Some(cost)] = columns else {
        return;
    };
    let width = rows[0].cells.len();
    for row in rows {
        if (from.max(to).max(cost) + 1..=width).contains(&row.cells.len()) {
            row.cells = [from, to, cost]
                .map(|column| row.cells[column].clone())
                .into();
        }
    }
}

/// Splits lines into cells, less the empty rows and columns that a spreadsheet saves round a table.
fn split(lines: &[(usize, &str)]) -> Vec<Row> {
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
            rows.push(Row { line, cells });
        }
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

/// The columns' names, if the rows begin with the same ones.
fn matrix_names(rows: &[Row]) -> Option<&[String]> {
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

fn read_matrix(names: &[String], rows: &[Row], findings: &mut Findings) -> Result<(), Fault> {
    for row in rows {
        findings.line = Some(row.line);
        if row.cells.len() > names.len() + 1 {
            return Err(row.fault(GraphFault::TooManyColumns));
        }
        for (to, cost) in names.iter().zip(&row.cells[1..]) {
            let is_zero = cost.parse() == Ok(0.0);
            if !is_zero && !NO_EDGE.contains(&cost.to_lowercase().as_str()) {
                let edge = findings.edge([&row.cells[0], to], cost, Way::One);
                edge.map_err(|fault| row.fault(fault))?;
            }
        }
    }
    Ok(())
}

/// Which column holds an edge's start, its end and its cost.
type Columns = [usize; 3];

fn read_edges(mut rows: &[Row], findings: &mut Findings) -> Result<Form, Fault> {
    let mut form = Form::EdgeList;
    let mut columns = [0, 1, 2];
    if let Some((first, rest)) = rows.split_first()
        && let Some(titled) = header(first, rest)
    {
        form = Form::EdgeListWithHeader;
        columns = titled;
        rows = rest;
    }
    let [from, to, cost] = columns;
    let has_costs = rows.iter().any(|row| row.cells.len() > 2);
    let h_rows = HRows::among(rows);
    for row in rows {
        findings.line = Some(row.line);
        let is_name = |cell: &String| cell.contains(char::is_alphanumeric);
        let cells = &row.cells;
        let result = match &cells[..] {
            [_, _, _, _, ..] if cells.iter().all(is_name) => Err(GraphFault::TooManyColumns),
            [h, name, estimate] if h == "h" && h_rows != HRows::Edges => match h_rows {
                HRows::Estimates => findings.estimate(name, estimate),
                HRows::Edges | HRows::Either => Err(GraphFault::AmbiguousH),
            },
            [_, _, _] if is_name(&cells[from]) && is_name(&cells[to]) => {
                findings.edge([&cells[from], &cells[to]], &cells[cost], Way::One)
            }
            [a, b] if !has_costs && is_name(a) && is_name(b) => {
                findings.edge([&cells[from], &cells[to]], "1", Way::One)
            }
            [_, _] => match Statement::read(&cells.join(" ")) {
                Ok(Some(start_or_goal)) => {
                    findings.add(start_or_goal);
                    Ok(())
                }
                _ if has_costs => Err(GraphFault::NoCost),
                _ => return Err(row.not_understood()),
            },
            _ => return Err(row.not_understood()),
        };
        result.map_err(|fault| row.fault(fault))?;
    }
    Ok(form)
}

/// The order of the columns, if `first` titles them or counts the edges.
fn header(first: &Row, rest: &[Row]) -> Option<Columns> {
    if let Some(from) = first.column_titled(&FROM_TITLES)
        && let Some(to) = first.column_titled(&TO_TITLES)
        && first.cells.len() <= 3
        && rest.iter().all(|row| row.cells.len() > from.max(to))
    {
        return Some([from, to, 3 - from - to]);
    }
    let is_node = |name: &String| rest.iter().any(|row| row.cells.contains(name));
    let is_header = match &first.cells[..] {
        [from, to, cost] => !is_number(cost) && !is_node(from) && !is_node(to) && !rest.is_empty(),
        [.., count] => {
            count.parse() == Ok(rest.len()) && rest.iter().all(|row| row.cells.len() == 3)
        }
        [] => false,
    };
    if is_header { Some([0, 1, 2]) } else { None }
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
