//! A graph's text while it is edited. A line is written anew only if what it says changes.

mod directions;

use rustc_hash::FxHashSet;

use super::statement::Statement;

#[derive(Clone)]
pub(super) struct Lines {
    lines: Vec<Line>,
}

#[derive(Clone)]
struct Line {
    /// The text is as typed. A deleted line has `None`, which leaves the others their numbers.
    text: Option<String>,
    statement: Option<Statement>,
    /// This is the line's number in the text that it was read from.
    source: Option<usize>,
}

impl Line {
    fn new(statement: Statement, source: Option<usize>) -> Self {
        Self {
            text: Some(statement.write()),
            statement: Some(statement),
            source,
        }
    }

    /// Makes the line say something else, or nothing. Its comment stays.
    fn rewrite(&mut self, new: Option<Statement>) {
        if new == self.statement {
            return;
        }
        let mut parts = Vec::new();
        if let Some(statement) = &new {
            parts.push(statement.write());
        }
        if let Some(text) = &self.text
            && let Some(comment) = text.find(['#', '＃'])
        {
            parts.push(text[comment..].to_owned());
        }
        self.text = if parts.is_empty() {
            None
        } else {
            Some(parts.join("  "))
        };
        self.statement = new;
    }
}

impl Lines {
    pub fn read(text: &str) -> Self {
        let lines = (1..).zip(text.lines()).map(|(number, line)| Line {
            source: Some(number),
            text: Some(line.to_owned()),
            statement: Statement::read(line).unwrap_or(None),
        });
        Self {
            lines: lines.collect(),
        }
    }

    /// Makes lines of statements, each of which comes with the line that it was found on.
    pub fn of(statements: Vec<(Option<usize>, Statement)>) -> Self {
        let lines = statements.into_iter();
        Self {
            lines: lines.map(|(source, new)| Line::new(new, source)).collect(),
        }
    }

    pub fn statements(&self) -> impl Iterator<Item = &Statement> {
        self.lines.iter().filter_map(|line| line.statement.as_ref())
    }

    /// Returns where the line with this number in [`Self::text`] came from.
    pub fn source_of(&self, number: usize) -> Option<usize> {
        let mut written = self.lines.iter().filter(|line| line.text.is_some());
        written.nth(number - 1)?.source
    }

    pub fn text(&self) -> String {
        let mut whole = String::new();
        for line in &self.lines {
            if let Some(text) = &line.text {
                whole.push_str(text);
                whole.push('\n');
            }
        }
        whole
    }

    pub fn push(&mut self, statement: Statement) {
        self.lines.push(Line::new(statement, None));
    }

    /// Puts `new` on the line with this number. Lines are numbered from 1.
    pub fn replace(&mut self, number: usize, new: Statement) {
        self.lines[number - 1].rewrite(Some(new));
    }

    /// Puts `new` on the first line about the same thing and removes the others, or adds a line.
    pub fn set(&mut self, new: Statement) {
        let mut is_written = false;
        for line in &mut self.lines {
            let Some(old) = &line.statement else {
                continue;
            };
            if !have_same_subject(old, &new) {
                continue;
            }
            if is_written {
                line.rewrite(None);
            } else {
                line.rewrite(Some(new.clone()));
                is_written = true;
            }
        }
        if !is_written {
            self.push(new);
        }
    }

    /// Adds estimates, each with the line that it was found on, in place of their nodes' old ones.
    pub fn replace_estimates(&mut self, new: Vec<(Option<usize>, Statement)>) {
        let names: FxHashSet<&str> = new.iter().flat_map(|(_, new)| new.names()).collect();
        for line in &mut self.lines {
            if matches!(&line.statement, Some(Statement::Estimate(name, _)) if names.contains(name.as_str()))
            {
                line.rewrite(None);
            }
        }
        self.lines.extend(Self::of(new).lines);
    }

    /// Does what [`Self::set`] does, but puts a new line first.
    pub fn set_at_top(&mut self, new: Statement) {
        let count = self.lines.len();
        self.set(new);
        if self.lines.len() > count {
            self.lines.rotate_right(1);
        }
    }
}

/// These methods serve the edits by mouse.
impl Lines {
    pub fn remove(&mut self, number: usize) {
        self.lines[number - 1].rewrite(None);
    }

    pub fn set_position(&mut self, name: &str, at: [f64; 2]) {
        // The position is rounded to two decimals. Adding 0 turns −0 into 0.
        let at = at.map(|coordinate| (coordinate * 100.0).round() / 100.0 + 0.0);
        self.set(Statement::Position(name.into(), at));
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        for line in &mut self.lines {
            let Some(mut statement) = line.statement.clone() else {
                continue;
            };
            for name in statement.names_mut() {
                if name == old {
                    new.clone_into(name);
                }
            }
            line.rewrite(Some(statement));
        }
    }

    pub fn remove_mentions(&mut self, name: &str) {
        for line in &mut self.lines {
            let Some(statement) = &line.statement else {
                continue;
            };
            if statement.names().contains(&name) {
                line.rewrite(None);
            }
        }
    }
}

fn have_same_subject(a: &Statement, b: &Statement) -> bool {
    use Statement::{Estimate, Goals, Position, Start};
    match (a, b) {
        (Start(_), Start(_)) | (Goals(_), Goals(_)) => true,
        (Estimate(a, _), Estimate(b, _)) | (Position(a, _), Position(b, _)) => a == b,
        _ => false,
    }
}
