//! Mermaid's flowcharts: `A -->|2| B`, `A -- 2 --- B` and `A --> B & C`.

use super::{
    Draft, Fault, Form, LeftOut, check_size,
    findings::{Findings, Way},
};
use crate::problems::{
    graph::GraphFault,
    text::{OnLine, excerpt, filled_lines, plain},
};

const DIRECTIONS: [&str; 5] = ["LR", "RL", "TD", "TB", "BT"];
/// Statements that begin so are about the look of the chart.
const STYLING: [&str; 9] = [
    "graph",
    "flowchart",
    "subgraph",
    "direction",
    "style",
    "classDef",
    "class",
    "linkStyle",
    "click",
];
const LINE_MARKS: [char; 6] = ['-', '=', '.', '<', '>', '~'];
/// A link that begins so has its text in its middle.
const OPEN_LINKS: [&str; 4] = ["--", "==", "-.", "<--"];

pub(super) fn is_in(text: &str) -> bool {
    let mut lines = text.lines().map(code_of).filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    let words: Vec<&str> = first
        .split(';')
        .next()
        .unwrap_or_default()
        .split_whitespace()
        .collect();
    let opens_braces = lines.next().is_some_and(|line| line.starts_with('{'));
    match words[..] {
        ["flowchart"] => true,
        ["flowchart" | "graph", direction] => DIRECTIONS.contains(&direction) && !opens_braces,
        _ => false,
    }
}

fn code_of(line: &str) -> &str {
    line.split("%%").next().unwrap_or_default().trim()
}

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    check_size(text)?;
    let mut findings = Findings::default();
    for (number, line) in filled_lines(&plain(text)) {
        findings.line = Some(number);
        for statement in code_of(line).split(';') {
            let first_word = statement.split_whitespace().next();
            if first_word.is_some_and(|word| !STYLING.contains(&word)) {
                let mut reader = Reader {
                    rest: statement,
                    findings: &mut findings,
                };
                reader.chain().map_err(|fault| OnLine::at(number, fault))?;
            }
        }
    }
    Ok(findings.into_draft(Form::Mermaid))
}

struct Reader<'a> {
    /// What is still to be read of the statement.
    rest: &'a str,
    findings: &'a mut Findings,
}

impl<'a> Reader<'a> {
    fn take_while(&mut self, is_wanted: impl Fn(char) -> bool) -> &'a str {
        let text = self.rest.trim_start();
        let (taken, rest) = text.split_at(text.find(|mark| !is_wanted(mark)).unwrap_or(text.len()));
        self.rest = rest;
        taken
    }

    /// Passes over `sign`, if it comes next.
    fn skip(&mut self, sign: &str) -> bool {
        let rest = self.rest.trim_start().strip_prefix(sign);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    fn chain(&mut self) -> Result<(), GraphFault> {
        let mut tails = self.nodes()?;
        while !self.rest.trim().is_empty() {
            let (line, text) = self.link()?;
            let heads = self.nodes()?;
            let is_one_way = line.ends_with('>') && !line.starts_with('<');
            let way = if is_one_way { Way::One } else { Way::Both };
            let cost = if text.contains(char::is_numeric) {
                text
            } else {
                "1"
            };
            // A line of tildes is invisible, and only places the nodes.
            if !line.contains('~') {
                self.findings.edges_between(&tails, &heads, cost, way, "")?;
            }
            tails = heads;
        }
        Ok(())
    }

    /// Reads one node, or several with `&` between them.
    fn nodes(&mut self) -> Result<Vec<String>, GraphFault> {
        let mut names = vec![self.node()?];
        while self.skip("&") {
            names.push(self.node()?);
        }
        Ok(names)
    }

    fn node(&mut self) -> Result<String, GraphFault> {
        let is_in_name = |mark: char| mark.is_alphanumeric() || mark == '_';
        let name = self.take_while(is_in_name);
        if name.is_empty() {
            return Err(GraphFault::BadMermaid);
        }
        let text = self.shape()?;
        if !text.is_empty() && text != name {
            self.findings.left_out.push(LeftOut::Text(excerpt(text)));
        }
        if self.skip(":::") {
            self.take_while(is_in_name);
        }
        Ok(name.into())
    }

    /// Reads a shape such as `((Arad))`, if one comes next, and returns its text.
    fn shape(&mut self) -> Result<&'a str, GraphFault> {
        const OPENING: [char; 3] = ['[', '(', '{'];
        const CLOSING: [char; 3] = [']', ')', '}'];
        if !self.rest.starts_with(OPENING) {
            return Ok("");
        }
        let mut depth = 0;
        for (at, mark) in self.rest.char_indices() {
            depth += i32::from(OPENING.contains(&mark)) - i32::from(CLOSING.contains(&mark));
            if depth == 0 {
                let (shape, rest) = self.rest.split_at(at + 1);
                self.rest = rest;
                return Ok(shape
                    .trim_start_matches(OPENING)
                    .trim_end_matches(CLOSING)
                    .trim_matches('"'));
            }
        }
        Err(GraphFault::BadMermaid)
    }

    /// Reads a link, and returns its line and its text.
    fn link(&mut self) -> Result<(String, &'a str), GraphFault> {
        let is_of_line = |mark| LINE_MARKS.contains(&mark);
        let mut line = self.take_while(is_of_line).to_owned();
        let mut text = "";
        if line.is_empty() {
            return Err(GraphFault::BadMermaid);
        }
        if OPEN_LINKS.contains(&line.as_str()) {
            text = self
                .take_while(|mark| mark != '-' && mark != '=')
                .trim_end_matches('.');
            line += self.take_while(is_of_line);
        } else if self.skip("|") {
            text = self.take_while(|mark| mark != '|');
            self.skip("|");
        }
        Ok((line, text.trim_matches([' ', '"'])))
    }
}
