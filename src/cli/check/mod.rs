//! `searchlab check`

mod run;

use std::{
    io::{self, IsTerminal, Read, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use clap::Args;
use serde_json::{Value, json};

use super::{
    files::{Files, Output},
    output::{Answered, Failure, Printer},
    paths::read_goal,
    spinner::with_progress,
    values::{positive, seconds},
};
use crate::{
    lab::check::{Exam, Log, Review, Submission},
    language::{Error, Language, error_of, t},
    platform::{program, storage},
    problems::puzzle::Board,
};

#[derive(Args)]
#[command(group(clap::ArgGroup::new("set").multiple(true)))]
pub struct CheckCommand {
    /// What the program printed [default: stdin]
    #[arg(conflicts_with = "set")]
    file: Option<PathBuf>,
    /// The board that it began with [default: the path's first]
    #[arg(long, conflicts_with = "set")]
    start: Option<String>,
    /// The board to reach [default: the path's last; for a set, 1, 2, … with the blank last]
    #[arg(long)]
    goal: Option<String>,
    /// Judge the boards as the order in which A* expanded them
    #[arg(long, conflicts_with = "set")]
    order: bool,
    /// The program's heuristic: a name, or a formula
    #[arg(long, default_value = "manhattan", allow_hyphen_values = true)]
    heuristic: String,
    /// Run this on each board of a seeded set. It reads the start and the goal, as two lines of nine numbers
    #[arg(long, value_name = "COMMAND", group = "set")]
    run: Option<String>,
    /// Save that set, with its answers
    #[arg(long, value_name = "F.csv", group = "set")]
    save_set: Option<PathBuf>,
    /// How many boards the set has [default: about 15]
    #[arg(long, value_name = "N", value_parser = positive, requires = "set")]
    boards: Option<usize>,
    /// The time that each run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
}

impl CheckCommand {
    pub fn files(&self) -> Files {
        let mut files = Files::reading(&self.file);
        if let Some(command) = &self.run {
            files.inputs.extend(program::named_files(command));
        }
        if let Some(path) = &self.save_set {
            files.outputs.push(Output::File(path.clone(), &["csv"]));
        }
        files
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        if self.run.is_some() || self.save_set.is_some() {
            self.with_a_set(seed, printer)?;
            return Ok(Answered::Fully);
        }
        let l = printer.language;
        let submission = self.submission(l)?;
        let review = with_progress(|_| submission.review())?;
        let mut lines = vec![review.how_read(l), review.headline(l)];
        lines.extend(review.remarks.iter().map(|remark| remark.get(l).into()));
        printer.answer(&to_json(&review), &lines)?;
        Ok(Answered::Fully)
    }

    fn submission(&self, l: Language) -> Result<Submission, Error> {
        let start = self.start.as_deref().map(str::parse::<Board>).transpose()?;
        let goal = self
            .goal
            .as_deref()
            .map(|text| read_goal(Some(text), Submission::SIDE));
        Ok(Submission {
            start,
            goal: goal.transpose()?,
            likely_ends: None,
            heuristic: self.heuristic.parse()?,
            is_order: self.order,
            log: match &self.file {
                Some(path) if path != Path::new("-") => read_log(path)?,
                _ => read_stdin(l)?,
            },
        })
    }

    fn with_a_set(&self, seed: u64, printer: &mut Printer) -> Result<(), Failure> {
        let goal = read_goal(self.goal.as_deref(), Submission::SIDE)?;
        let heuristic = self.heuristic.parse()?;
        let exam = with_progress(|_| Exam::new(goal, self.boards, seed))?;
        if let Some(path) = &self.save_set {
            printer.save(path, &exam.to_csv(printer.language))?;
        }
        if let Some(command) = &self.run {
            run::try_program(command, &exam, &heuristic, self.timeout, printer)?;
        }
        Ok(())
    }
}

pub fn read_log(path: &Path) -> Result<Log, Error> {
    Log::decode(&storage::read_bytes(path)?).map_err(|error| error.about(path.display()))
}

fn read_stdin(l: Language) -> Result<Log, Error> {
    if io::stdin().is_terminal() {
        let _ = writeln!(io::stderr(), "{}", t!(l, "check-waiting"));
    }
    let mut bytes = Vec::new();
    // One byte more shows whether it goes on past the limit.
    let read = io::stdin()
        .take(Log::MOST_BYTES as u64 + 1)
        .read_to_end(&mut bytes);
    read.map_err(|cause| error_of!("file-unreadable", cause = cause.to_string()))?;
    Log::decode(&bytes)
}

fn to_json(review: &Review) -> Value {
    let [start, goal] = [0, 1].map(|end| review.ends.map(|ends| ends[end].to_string()));
    let sentences = review.reading.iter().chain(&review.remarks);
    let remarks: Vec<&str> = sentences.map(|text| text.get(Language::English)).collect();
    json!({
        "start": start,
        "goal": goal,
        "verdict": <&str>::from(review.verdict),
        "moves": review.moves,
        "optimum": review.optimum(),
        "wrong_step": review.wrong_step,
        "lines": review.lines,
        "remarks": remarks,
    })
}
