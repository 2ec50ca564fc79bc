//! What a command prints, and how it exits.

use std::{
    fmt::Display,
    io::{self, BufWriter, Stdout, Write},
    path::Path,
    process::ExitCode,
};

use serde_json::{Value, json};

use crate::{
    lab::results::Table,
    language::{Error, ErrorKind, Language, error_of, t},
    platform::storage,
};

const EXIT_FAILURE: u8 = 1;
const EXIT_BAD_INPUT: u8 = 2;
const EXIT_AT_LIMIT: u8 = 3;

/// How far a command has answered, from the better to the worse.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answered {
    Fully,
    /// A limit stopped a search.
    ToALimit,
}

pub enum Failure {
    BadInput(Error),
    /// A limit stopped a search, and left nothing to print or save.
    AtLimit(Error),
    Other(Error),
    /// Whoever read the output has had enough.
    PipeClosed,
}

impl<T: Into<Error>> From<T> for Failure {
    fn from(error: T) -> Self {
        let error: Error = error.into();
        match error.kind() {
            ErrorKind::Limit => Self::AtLimit(error),
            ErrorKind::Other => Self::BadInput(error),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

pub struct Printer {
    pub language: Language,
    pub format: Format,
    stdout: BufWriter<Stdout>,
}

impl Printer {
    pub fn new(language: Language, format: Format) -> Self {
        Self {
            language,
            format,
            stdout: BufWriter::new(io::stdout()),
        }
    }

    pub fn line(&mut self, line: impl Display) -> Result<(), Failure> {
        let line = line.to_string();
        writeln!(self.stdout, "{}", for_terminal(&line)).map_err(|error| unprintable(&error))
    }

    /// Prints an answer in the format that was asked for: as JSON, or as lines for people.
    pub fn answer(&mut self, json: &Value, lines: &[String]) -> Result<(), Failure> {
        match self.format {
            Format::Json => self.line(json),
            Format::Text => self.lines(lines),
        }
    }

    /// A sentence for people, which JSON leaves out.
    pub fn remark(&mut self, text: impl FnOnce(Language) -> String) -> Result<(), Failure> {
        match self.format {
            Format::Text => self.line(text(self.language)),
            Format::Json => Ok(()),
        }
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item: Display>) -> Result<(), Failure> {
        for line in lines {
            self.line(line)?;
        }
        Ok(())
    }

    /// Names are set to the left of their column, and figures to the right.
    pub fn table(&mut self, table: &Table) -> Result<(), Failure> {
        let mut rows = vec![table.headers.clone()];
        rows.extend(table.shown_rows());
        let mut widths = vec![0; table.headers.len()];
        for row in &rows {
            for (column, text) in row.iter().enumerate() {
                widths[column] = widths[column].max(width_of(text));
            }
        }
        for row in &rows {
            let mut cells = Vec::new();
            for (column, text) in row.iter().enumerate() {
                let padding = " ".repeat(widths[column] - width_of(text));
                if column < table.name_columns {
                    cells.push(format!("{text}{padding}"));
                } else {
                    cells.push(format!("{padding}{text}"));
                }
            }
            self.line(cells.join("  "))?;
        }
        Ok(())
    }

    /// Writes a file, and says so.
    pub fn save(&mut self, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
        storage::write(path, bytes).map_err(Failure::Other)?;
        let name = path.display().to_string();
        let sentence = t!(self.language, "saved", file = name.as_str());
        self.answer(&json!({ "saved": name }), &[sentence])
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.stdout.flush().map_err(|error| unprintable(&error))
    }

    pub fn exit(self, result: Result<Answered, Failure>) -> ExitCode {
        let (error, status) = match result {
            Ok(Answered::Fully) | Err(Failure::PipeClosed) => return ExitCode::SUCCESS,
            Ok(Answered::ToALimit) => return ExitCode::from(EXIT_AT_LIMIT),
            Err(Failure::BadInput(error)) => (error, EXIT_BAD_INPUT),
            Err(Failure::AtLimit(error)) => (error, EXIT_AT_LIMIT),
            Err(Failure::Other(error)) => (error, EXIT_FAILURE),
        };
        // `eprintln!` would panic if stderr were closed.
        let _ = writeln!(
            io::stderr(),
            "searchlab: {}",
            for_terminal(&error.for_command(self.language))
        );
        ExitCode::from(status)
    }
}

/// Keeps the control characters of users' names out of the terminal.
fn for_terminal(text: &str) -> String {
    let is_command = |mark: char| mark.is_control() && mark != '\n' && mark != '\t';
    text.replace(is_command, "\u{FFFD}")
}

/// Counts a text's columns in a terminal, where a Chinese character takes two.
fn width_of(text: &str) -> usize {
    const FIRST_WIDE: char = '\u{2E80}';
    let wide = text.chars().filter(|&mark| mark >= FIRST_WIDE).count();
    text.chars().count() + wide
}

fn unprintable(cause: &io::Error) -> Failure {
    if cause.kind() == io::ErrorKind::BrokenPipe {
        return Failure::PipeClosed;
    }
    let error = error_of!("output-failed", cause = cause.to_string());
    Failure::Other(error)
}

/// A whole number without its `.0`, and infinity as `"+inf"` or `"-inf"`.
pub fn json_number(value: f64) -> Value {
    /// Below this, an `f64` holds every whole number exactly.
    const EXACT_LIMIT: f64 = 1e15;
    if value == f64::INFINITY {
        json!("+inf")
    } else if value == f64::NEG_INFINITY {
        json!("-inf")
    } else if value.fract() == 0.0 && value.abs() < EXACT_LIMIT {
        json!(value as i64)
    } else {
        json!(value)
    }
}
