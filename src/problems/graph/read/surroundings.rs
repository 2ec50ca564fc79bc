//! What stands round a graph in any form. It is blanked out, so the other lines keep their numbers.

use super::{LeftOut, is_number, titles};
use crate::problems::{
    graph::statement::Statement,
    text::{before_comment, excerpt, plain, split_words},
};

const FENCE: &str = "```";
const CLOSING_LINES: [&str; 4] = ["end", "end of input", "end of file", "eof"];
/// The first of these that a line has sets its name apart from its number.
const SIGNS: [char; 5] = ['\t', ';', ':', '=', ','];
const ARROWS: [&str; 3] = ["->", "--", "→"];

/// A row of a table of estimates.
pub(super) struct EstimateRow {
    pub line: usize,
    pub name: String,
    pub h: String,
}

pub(super) struct Page<'a> {
    lines: Vec<&'a str>,
    pub left_out: Vec<LeftOut>,
}

impl<'a> Page<'a> {
    /// Takes off a Markdown fence, Excel's `sep=` line and closing lines.
    pub fn of(text: &'a str) -> Self {
        let mut page = Self {
            lines: text.lines().collect(),
            left_out: Vec::new(),
        };
        if page.lines.iter().any(|line| is_fence(line)) {
            page.keep_what_is_fenced();
        }
        for line in &mut page.lines {
            let words = line.trim_matches([' ', '\t', '"', ',', ';']);
            let is_closing = CLOSING_LINES
                .iter()
                .any(|end| words.eq_ignore_ascii_case(end));
            if is_closing || words == "sep=" || words == "sep=|" {
                *line = "";
            }
        }
        page
    }

    fn keep_what_is_fenced(&mut self) {
        let mut is_inside = false;
        for line in &mut self.lines {
            if is_fence(line) {
                is_inside = !is_inside;
            } else if is_inside {
                continue;
            } else if is_filled(line) {
                self.left_out.push(LeftOut::Text(excerpt(line.trim())));
            }
            *line = "";
        }
    }

    pub fn text(&self) -> String {
        self.lines.join("\n")
    }

    /// Lists the lines that hold more than a comment, each with its number from 1.
    pub fn filled(&self) -> impl DoubleEndedIterator<Item = (usize, &'a str)> {
        let numbered = self.lines.iter().enumerate();
        numbered
            .filter(|(_, line)| is_filled(line))
            .map(|(index, &line)| (index + 1, line))
    }

    pub fn blank_out(&mut self, line: usize) {
        self.lines[line - 1] = "";
    }

    /// Takes off the table of names and numbers that stands beneath the graph, if there is one.
    pub fn take_estimates(&mut self) -> Vec<EstimateRow> {
        let mut rows = Vec::new();
        let mut above = None;
        for (number, line) in self.filled().rev() {
            if let Some(row) = EstimateRow::read(number, line) {
                rows.push(row);
            } else if !is_start_or_goal(line) {
                above = Some((number, line));
                break;
            }
        }
        let (Some((number, line)), [_, .., first]) = (above, &rows[..]) else {
            return Vec::new();
        };

        // Without one of these signs, the rows may be edges between numbered nodes.
        let has_heading = is_heading_of_estimates(line);
        let has_gap = first.line > number + 1 && (words(line).len() > 2 || !is_number(&first.name));
        let follows_costs = words(line).len() > 2 && !line.contains(':');
        if !has_heading && !has_gap && !follows_costs {
            return Vec::new();
        }
        if has_heading {
            self.blank_out(number);
        }
        for row in &rows {
            self.blank_out(row.line);
        }
        rows.reverse();
        rows
    }
}

impl EstimateRow {
    /// Reads `A 3`, `A,3`, `A: 3` or `h(A) = 3`.
    pub fn read(line: usize, text: &str) -> Option<Self> {
        let text = plain(text);
        let code = before_comment(&text).trim_matches(|mark| mark == ' ' || SIGNS.contains(&mark));
        let (name, h) = match SIGNS.into_iter().find(|&sign| code.contains(sign)) {
            Some(sign @ ('\t' | ';')) => code
                .split_once(sign)
                .map(|(name, h)| (name, h.replace(',', ".")))?,
            Some(sign) => code.split_once(sign).map(|(name, h)| (name, h.into()))?,
            None => code.split_once(' ').map(|(name, h)| (name, h.into()))?,
        };
        let name = name.trim_matches([' ', '"']);
        let name = name
            .strip_prefix("h(")
            .and_then(|name| name.strip_suffix(')'))
            .unwrap_or(name);
        let h = h.trim_matches([' ', '"']);
        let has_arrow = ARROWS.iter().any(|arrow| name.contains(arrow));
        if !is_number(h) || has_arrow || is_start_or_goal(code) {
            return None;
        }
        Some(Self {
            line,
            name: name.into(),
            h: h.into(),
        })
    }
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with(FENCE)
}

/// A spreadsheet saves an empty row as its separators.
fn is_filled(line: &str) -> bool {
    before_comment(line).contains(|mark: char| !mark.is_whitespace() && mark != ',' && mark != ';')
}

pub(super) fn words(line: &str) -> Vec<&str> {
    let is_separator = |mark: char| mark.is_whitespace() || mark == '"' || SIGNS.contains(&mark);
    split_words(before_comment(line), is_separator).collect()
}

fn is_start_or_goal(line: &str) -> bool {
    matches!(
        Statement::read(&words(line).join(" ")),
        Ok(Some(Statement::Start(_) | Statement::Goals(_)))
    )
}

fn is_heading_of_estimates(line: &str) -> bool {
    let words = words(line);
    // Two single letters, such as `g h`, are an edge.
    let is_edge = words.len() == 2 && words.iter().all(|word| word.len() == 1);
    !is_edge
        && !ARROWS.iter().any(|arrow| line.contains(arrow))
        && !words.iter().any(|word| is_number(word))
        && words.iter().any(|word| titles::is_of_estimates(word))
}
