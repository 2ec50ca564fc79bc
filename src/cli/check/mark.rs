//! `searchlab mark`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use serde_json::json;

use crate::{
    cli::{
        files::{Files, Output},
        output::{Answered, Failure, Printer},
        paths::read_goal,
        spinner::with_progress,
    },
    lab::check::{Exam, Submission},
    language::{Language, error_of, t},
    platform::{
        marking::{self, Class, Mark},
        storage,
    },
    problems::text::plain,
    search::progress::Progress,
};

#[derive(Args)]
pub struct MarkCommand {
    /// A folder in which each file or subfolder is one student's submission
    folder: PathBuf,
    /// The board to reach [default: 1, 2, … with the blank last]
    #[arg(long)]
    goal: Option<String>,
    /// Also save the marks as a table
    #[arg(long, value_name = "F.csv")]
    out: Option<PathBuf>,
    /// Run the students' programs without asking first
    #[arg(long)]
    yes: bool,
}

impl MarkCommand {
    pub fn files(&self) -> Files {
        let outputs = self
            .out
            .iter()
            .map(|path| Output::File(path.clone(), &["csv"]));
        Files {
            inputs: Vec::new(),
            outputs: outputs.collect(),
        }
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        let l = printer.language;
        let goal = read_goal(self.goal.as_deref(), Submission::SIDE)?;
        let class = Class::read(&self.folder)?;
        if !self.yes && !is_allowed(l, class.submissions.len()) {
            return Err(error_of!("mark-refused").into());
        }

        let exam = with_progress(|_| Exam::new(goal, None, seed))?;
        let mut marks = Vec::new();
        let mut outcome = Ok(());
        class.mark(&exam, &Progress::default(), |mark| {
            if outcome.is_ok() {
                outcome = print(&mark, printer);
            }
            marks.push(mark);
        });
        if let Some(path) = &self.out {
            storage::write(path, &marking::to_csv(l, &marks)).map_err(Failure::Other)?;
            printer.remark(|l| t!(l, "saved", file = path.display().to_string()))?;
        }
        outcome.map(|()| Answered::Fully)
    }
}

fn is_allowed(l: Language, count: usize) -> bool {
    let _ = write!(
        io::stderr(),
        "{}\n{} ",
        t!(l, "mark-warning", count),
        t!(l, "mark-ask")
    );
    let mut answer = String::new();
    let _ = io::stdin().read_line(&mut answer);
    ["y", "yes", "是"].contains(&plain(&answer).trim().to_lowercase().as_str())
}

fn print(mark: &Mark, printer: &mut Printer) -> Result<(), Failure> {
    let Mark {
        submission,
        passed,
        boards,
        summary,
        ..
    } = mark;
    let fields = json!({ "submission": submission, "passed": passed, "boards": boards, "summary": summary.get(Language::English) });
    let line = format!(
        "{passed:>2}/{boards:<2}  {submission}  {}",
        summary.get(printer.language)
    );
    printer.answer(&fields, &[line.replace('\n', " ")])?;
    printer.flush()
}
