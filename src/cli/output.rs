//! What a command prints, and how it exits.

use std::{
    fmt::Display,
    io::{self, BufWriter, Stdout, Write},
    process::ExitCode,
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use crate::{
    analysis::figures::Table,
    language::{Error, Language, t},
    search::progress::Progress,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Answered {
    Fully,
    /// A limit stopped a search.
    ToALimit,
}

pub enum Failure {
    BadInput(Error),
    Other(Error),
    /// Whoever read the output has had enough.
    PipeClosed,
}

impl<T: Into<Error>> From<T> for Failure {
    fn from(refusal: T) -> Self {
        Self::BadInput(refusal.into())
    }
}

pub struct Printer {
    pub language: Language,
    pub is_json: bool,
    stdout: BufWriter<Stdout>,
}

impl Printer {
    pub fn new(language: Language, is_json: bool) -> Self {
        Self {
            language,
            is_json,
            stdout: BufWriter::new(io::stdout()),
        }
    }

    pub fn line(&mut self, line: impl Display) -> Result<(), Failure> {
        writeln!(self.stdout, "{line}").map_err(|error| unprintable(&error))
    }

    pub fn lines(&mut self, lines: impl IntoIterator<Item: Display>) -> Result<(), Failure> {
        lines.into_iter().try_for_each(|line| self.line(line))
    }

    pub fn table(&mut self, table: &Table) -> Result<(), Failure> {
        let rows: Vec<Vec<String>> = [table.headers.clone()]
            .into_iter()
            .chain(table.shown_rows())
            .collect();
        // A Chinese character takes two columns.
        let width = |text: &str| {
            text.chars()
                .map(|character| if character >= '\u{2E80}' { 2 } else { 1 })
                .sum::<usize>()
        };
        let widths: Vec<_> = (0..table.headers.len())
            .map(|column| rows.iter().map(|row| width(&row[column])).max())
            .collect();
        self.lines(rows.iter().map(|row| {
            let padded = row.iter().enumerate().map(|(column, text)| {
                let gap = " ".repeat(widths[column].unwrap_or(0) - width(text));
                if column < table.name_columns {
                    format!("{text}{gap}")
                } else {
                    format!("{gap}{text}")
                }
            });
            padded.collect::<Vec<_>>().join("  ")
        }))
    }

    pub fn flush(&mut self) -> Result<(), Failure> {
        self.stdout.flush().map_err(|error| unprintable(&error))
    }

    pub fn exit(self, result: Result<Answered, Failure>) -> ExitCode {
        let complain = |words: Error, status| {
            let _ = writeln!(io::stderr(), "searchlab: {}", words.get(self.language));
            status
        };
        ExitCode::from(match result {
            Ok(Answered::Fully) | Err(Failure::PipeClosed) => 0,
            Err(Failure::Other(words)) => complain(words, 1),
            Err(Failure::BadInput(words)) => complain(words, 2),
            Ok(Answered::ToALimit) => 3,
        })
    }
}

fn unprintable(error: &io::Error) -> Failure {
    match error.kind() {
        io::ErrorKind::BrokenPipe => Failure::PipeClosed,
        _ => Failure::Other(Error::new(|l| {
            t!(l, "output-failed", cause = error.to_string())
        })),
    }
}

/// A whole number without its `.0`, and infinity as `"+inf"` or `"-inf"`.
pub fn json_number(value: f64) -> Value {
    match value {
        f64::INFINITY => json!("+inf"),
        f64::NEG_INFINITY => json!("-inf"),
        _ if value.fract() == 0.0 && value.abs() < 1e15 => json!(value as i64),
        _ => json!(value),
    }
}

/// Does `work`, showing its progress on stderr if that is a terminal and the work takes a while.
pub fn with_progress<T>(work: impl FnOnce(&Progress) -> T) -> T {
    const TICK: Duration = Duration::from_millis(250);
    let progress = Progress::default();
    let (working, finished) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        let progress = &progress;
        scope.spawn(move || {
            let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}");
            let spinner = ProgressBar::new_spinner()
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_spinner()));
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                spinner.set_message(
                    progress
                        .fraction()
                        .map(|share| format!("{:.0}%", share * 100.0))
                        .unwrap_or_default(),
                );
                spinner.tick();
            }
            spinner.finish_and_clear();
        });
        let _working = working;
        work(progress)
    })
}
