//! `searchlab check`

mod mark;
mod run;
mod second_lab;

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
    lab::check::{Exam, Examiner, Fault, Layout, Log, Review, Submission},
    language::{Error, Language, error_of, t},
    platform::{
        program::{self, ShellLine},
        storage,
    },
    problems::puzzle::Board,
};

pub use mark::MarkCommand;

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
    /// Run this on each board of a seeded set. {start} and {goal} in it become nine digits
    #[arg(long, value_name = "COMMAND", group = "set")]
    run: Option<String>,
    /// How the program reads a board, such as rows or line-packed-no-goal [default: found by trying]
    #[arg(long, value_name = "LAYOUT", requires = "run")]
    input: Option<String>,
    /// Judge the text as the solutions of N queens
    #[arg(long, value_name = "N", conflicts_with_all = ["set", "start", "goal", "order", "maze"])]
    queens: Option<usize>,
    /// Judge the text as a route through this maze
    #[arg(long, value_name = "FILE", conflicts_with_all = ["set", "start", "goal", "order"])]
    maze: Option<PathBuf>,
    /// Allow diagonal moves, at √2 times the cost
    #[arg(long, requires = "maze")]
    diagonal: bool,
    /// Save the set of boards, with its answers
    #[arg(long, value_name = "F.csv", group = "set")]
    save_set: Option<PathBuf>,
    /// How many boards the set has [default: about 20]
    #[arg(long, value_name = "N", value_parser = positive, requires = "set")]
    boards: Option<usize>,
    /// The time that each run may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
}

impl CheckCommand {
    pub fn files(&self) -> Files {
        let mut files = Files::reading(self.file.iter().chain(&self.maze));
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
        if let Some(size) = self.queens {
            second_lab::queens(&self.log(l)?, size, printer)?;
            return Ok(Answered::Fully);
        }
        if let Some(file) = &self.maze {
            second_lab::maze(&self.log(l)?, file, self.diagonal, printer)?;
            return Ok(Answered::Fully);
        }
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
            heuristic: self.heuristic.parse()?,
            is_order: self.order,
            log: self.log(l)?,
            ..Submission::default()
        })
    }

    fn log(&self, l: Language) -> Result<Log, Error> {
        match &self.file {
            Some(path) if path != Path::new("-") => read_log(path),
            _ => read_stdin(l),
        }
    }

    fn with_a_set(&self, seed: u64, printer: &mut Printer) -> Result<(), Failure> {
        let goal = read_goal(self.goal.as_deref(), Submission::SIDE)?;
        let heuristic = self.heuristic.parse()?;
        let layout = self
            .input
            .as_deref()
            .map(str::parse::<Layout>)
            .transpose()?;
        let exam = with_progress(|_| Exam::new(goal, self.boards, seed))?;
        if let Some(path) = &self.save_set {
            printer.save(path, &exam.to_csv(printer.language))?;
        }
        if let Some(command) = &self.run {
            let examiner = Examiner {
                exam: &exam,
                heuristic,
                time: self.timeout,
                layout,
                patience: usize::MAX,
            };
            let examination =
                with_progress(|progress| examiner.examine(&ShellLine(command), progress))?;
            run::print(&examination, printer)?;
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
        "cause": review.cause.map(Fault::name),
        "lines": review.lines,
        "remarks": remarks,
    })
}
