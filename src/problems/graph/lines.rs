//! A graph's text while it is edited. A line is written anew only if what it says changes.

use super::statement::Statement;

pub(super) struct Lines {
    lines: Vec<Line>,
}

struct Line {
    /// As typed. `None` once the line is deleted, which leaves the others their numbers.
    text: Option<String>,
    statement: Option<Statement>,
}

impl Line {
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
        let lines = text.lines().map(|line| Line {
            text: Some(line.to_owned()),
            statement: Statement::read(line).unwrap_or(None),
        });
        Self {
            lines: lines.collect(),
        }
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
        self.lines.push(Line {
            text: Some(statement.write()),
            statement: Some(statement),
        });
    }

    /// Lines are numbered from 1.
    pub fn replace(&mut self, number: usize, new: Statement) {
        self.lines[number - 1].rewrite(Some(new));
    }

    pub fn remove(&mut self, number: usize) {
        self.lines[number - 1].rewrite(None);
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

    pub fn set_position(&mut self, name: &str, at: [f64; 2]) {
        // To two decimals. Adding 0 turns −0 into 0.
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
            let Some(statement) = &mut line.statement else {
                continue;
            };
            if statement.names_mut().iter().any(|other| *other == name) {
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
