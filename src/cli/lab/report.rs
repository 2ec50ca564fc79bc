//! `searchlab report`

use std::{path::PathBuf, sync::Arc};

use clap::Args;

use crate::problems::{board_game::Position, tictactoe};
use crate::{
    cli::{
        check::read_log,
        files::{Files, Output},
        options::SearchOptions,
        output::{Answered, Failure, Printer},
        paths::read_goal,
        spinner::with_progress,
        values::positive,
    },
    lab::{
        check::{Review, Submission},
        report::{self, Problems},
        study::{Plan, Study},
    },
    language::{Error, error_of},
    lesson::{Lab, Section, WriteUp},
    platform::storage,
    setup::{Method, PathSetup, PuzzleTask},
};

#[derive(Args)]
pub struct ReportCommand {
    /// The board to solve [default: 283164705, towards 123804765]
    start: Vec<String>,
    /// The board to reach [default: 1, 2, … with the blank last]
    #[arg(long)]
    goal: Option<String>,
    /// A heuristic's name, or a formula
    #[arg(long, default_value = "manhattan", allow_hyphen_values = true)]
    heuristic: String,
    /// The page to write
    #[arg(long, value_name = "F.html", default_value = "report.html")]
    out: PathBuf,
    /// Also save the tables beside it, as F-1.csv, F-2.csv and F-3.csv
    #[arg(long)]
    csv: bool,
    /// Boards at each depth [default: 30]
    #[arg(long, value_name = "N", value_parser = positive)]
    per_depth: Option<usize>,
    /// Which lab to report on: 1.2 is the puzzle, and 1.3 the maze, the queens and the game tree
    #[arg(long, value_enum, default_value = "1.2")]
    lab: Lab,
    /// The student's name. What is not given is left as a line to write on
    #[arg(long, value_name = "TEXT")]
    name: Option<String>,
    /// The student's number
    #[arg(long, value_name = "TEXT")]
    number: Option<String>,
    /// The student's class
    #[arg(long, value_name = "TEXT")]
    class: Option<String>,
    /// The date of the lab
    #[arg(long, value_name = "TEXT")]
    date: Option<String>,
    /// For lab 1.3: the student's own maze
    #[arg(long, value_name = "FILE")]
    maze: Option<PathBuf>,
    /// For lab 1.3: the student's own position in tic-tac-toe
    #[arg(long, allow_hyphen_values = true)]
    position: Option<String>,
    /// A text file with the student's own design
    #[arg(long, value_name = "F")]
    design: Option<PathBuf>,
    /// A text file with the student's own data structures
    #[arg(long, value_name = "F")]
    structures: Option<PathBuf>,
    /// A text file with the student's own conclusion
    #[arg(long, value_name = "F")]
    conclusion: Option<PathBuf>,
    /// A text file with the student's own analysis
    #[arg(long, value_name = "F")]
    analysis: Option<PathBuf>,
    /// What the student's own program printed, to be checked in the report
    #[arg(long, value_name = "F")]
    program: Option<PathBuf>,
    #[command(flatten)]
    search: SearchOptions,
}

impl ReportCommand {
    pub fn files(&self) -> Files {
        let texts = self.sections().into_iter().filter_map(|(_, path)| path);
        let mut files = Files::reading(texts.chain(&self.program).chain(&self.maze));
        let page = Output::FileOrStream(self.out.clone(), &["html", "htm"]);
        files.outputs.push(page);
        if self.csv && self.lab != Lab::Second {
            for path in self.table_paths() {
                files.outputs.push(Output::File(path, &["csv"]));
            }
        }
        files
    }

    pub fn setup(&self) -> Result<PathSetup<PuzzleTask>, Error> {
        let mut task = PuzzleTask::default();
        if !self.start.is_empty() {
            task.start = self.start.join(" ").parse()?;
        }
        if !self.start.is_empty() || self.goal.is_some() {
            task.goal = read_goal(self.goal.as_deref(), task.start.side())?;
        }
        let method = Method::new(self.search.settings()?, self.heuristic.parse()?);
        PathSetup::checked(task, method)
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        let l = printer.language;
        let write_up = self.write_up()?;
        if self.lab == Lab::Second {
            if self.program.is_some() {
                return Err(error_of!("report-program-first-lab").into());
            }
            printer.save(
                &self.out,
                report::second_lab(l, &self.problems()?, &write_up)?.as_bytes(),
            )?;
            return Ok(Answered::Fully);
        }
        let mut plan = Plan::usual(&self.setup()?, seed);
        if let Some(per_depth) = self.per_depth {
            plan.per_depth = per_depth;
        }
        let review = self.review_program(&plan)?;
        let study = with_progress(|progress| plan.study(progress))?;
        let page = report::first_lab(l, &study, &write_up, review.as_ref());
        printer.save(&self.out, page.as_bytes())?;
        if self.csv {
            self.save_tables(&study, printer)?;
        }
        Ok(Answered::Fully)
    }

    fn sections(&self) -> [(Section, Option<&PathBuf>); 4] {
        [
            (Section::Design, self.design.as_ref()),
            (Section::Structures, self.structures.as_ref()),
            (Section::Analysis, self.analysis.as_ref()),
            (Section::Conclusion, self.conclusion.as_ref()),
        ]
    }

    fn write_up(&self) -> Result<WriteUp, Error> {
        let mut write_up = WriteUp {
            name: self.name.clone().unwrap_or_default(),
            number: self.number.clone().unwrap_or_default(),
            class: self.class.clone().unwrap_or_default(),
            date: self.date.clone().unwrap_or_default(),
            ..WriteUp::default()
        };
        for (section, path) in self.sections() {
            if let Some(path) = path {
                *write_up.section_mut(self.lab, section) =
                    storage::read_with(path, |text| Ok::<_, Error>(text.replace("\r\n", "\n")))?;
            }
        }
        Ok(write_up)
    }

    fn problems(&self) -> Result<Problems, Error> {
        let mut problems = Problems::default();
        if let Some(path) = &self.maze {
            problems.maze.task.maze = Arc::new(storage::read(path)?);
        }
        if let Some(text) = &self.position {
            problems.game.position = Position::TicTacToe(tictactoe::Position::read(text, None)?);
        }
        Ok(problems)
    }

    fn review_program(&self, plan: &Plan) -> Result<Option<Review>, Error> {
        let Some(path) = &self.program else {
            return Ok(None);
        };
        let submission = Submission::beside(read_log(path)?, plan.task, &plan.method.heuristic);
        submission.review().map(Some)
    }

    fn table_paths(&self) -> [PathBuf; 3] {
        let stem = self.out.file_stem().unwrap_or_default().display();
        [1, 2, 3].map(|number| self.out.with_file_name(format!("{stem}-{number}.csv")))
    }

    fn save_tables(&self, study: &Study, printer: &mut Printer) -> Result<(), Failure> {
        let tables: [_; 3] = study.tables(printer.language);
        for (table, path) in tables.iter().zip(self.table_paths()) {
            if !table.rows.is_empty() {
                printer.save(&path, &table.to_csv())?;
            }
        }
        Ok(())
    }
}
