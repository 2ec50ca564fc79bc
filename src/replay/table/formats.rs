//! A table as HTML, Markdown and CSV. In each, a user's names stay text.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::{Working, spreadsheet};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableFormat {
    Markdown,
    Csv,
}

impl Working {
    pub fn encode(&self, format: TableFormat) -> Vec<u8> {
        match format {
            TableFormat::Markdown => self.to_markdown().into_bytes(),
            TableFormat::Csv => self.to_csv(),
        }
    }

    pub fn to_html(&self) -> Markup {
        let is_wide = |column| column + self.wide_columns >= self.headers.len();
        html! {
            table {
                thead {
                    tr {
                        @for (column, header) in self.headers.iter().enumerate() {
                            th.wide[is_wide(column)] { (header) }
                        }
                    }
                }
                tbody {
                    @for row in &self.rows {
                        tr {
                            @for (column, cell) in row.iter().enumerate() {
                                td.wide[is_wide(column)] { (cell) }
                            }
                        }
                    }
                }
            }
        }
    }

    fn to_markdown(&self) -> String {
        let line = |cells: &Vec<String>| {
            let cells: Vec<String> = cells.iter().map(|cell| plain_markdown(cell)).collect();
            format!("| {} |", cells.join(" | "))
        };
        let mut lines = vec![line(&self.headers)];
        lines.push(format!("|{}", " --- |".repeat(self.headers.len())));
        lines.extend(self.rows.iter().map(line));
        for paragraph in [&self.legend, &self.result] {
            if !paragraph.is_empty() {
                lines.extend([String::new(), plain_markdown(paragraph)]);
            }
        }
        lines.join("\n") + "\n"
    }

    /// The result is its last row.
    fn to_csv(&self) -> Vec<u8> {
        let mut rows = self.rows.clone();
        if !self.result.is_empty() {
            let mut last = vec![self.result.clone()];
            last.resize(self.headers.len(), String::new());
            rows.push(last);
        }
        let fields = |row: &Vec<String>| row.iter().map(|cell| csv_field(cell)).collect();
        spreadsheet::to_csv(&self.headers, rows.iter().map(fields))
    }
}

fn plain_markdown(text: &str) -> String {
    const SIGNS: &str = "\\|`*_~[]<>&$";
    let mut escaped = String::new();
    for mark in text.chars() {
        if SIGNS.contains(mark) {
            escaped.push('\\');
        }
        escaped.push(mark);
    }
    escaped
}

/// A spreadsheet does not know the true minus sign.
fn csv_field(cell: &str) -> String {
    match cell.strip_prefix('−') {
        Some(digits) if digits.parse().is_ok_and(f64::is_finite) => format!("-{digits}"),
        _ => spreadsheet::text(cell),
    }
}
