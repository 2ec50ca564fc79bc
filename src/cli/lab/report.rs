//! `searchlab report`

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use crate::{
    analysis::{
        report,
        study::{Plan, Study},
    },
    cli::{
        options::SearchOptions,
        output::{Answered, Failure, Format, Printer},
        paths::read_goal,
        spinner::with_progress,
        values::positive,
    },
    language::{Error, t},
    lesson::{Method, PathSetup, PuzzleTask},
    platform::storage,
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
    #[command(flatten)]
    search: SearchOptions,
}

impl ReportCommand {
    pub fn setup(&self) -> Result<PathSetup<PuzzleTask>, Error> {
        let mut task = PuzzleTask::default();
        if !self.start.is_empty() {
            task.start = self.start.join(" ").parse()?;
        }
        if !self.start.is_empty() || self.goal.is_some() {
            task.goal = read_goal(self.goal.as_deref(), task.start.side())?;
        }
        let method = Method {
            settings: self.search.settings()?,
            heuristic: self.heuristic.parse()?,
        };
        PathSetup::checked(task, method)
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        let l = printer.language;
        let mut plan = Plan::usual(&self.setup()?, seed);
        if let Some(per_depth) = self.per_depth {
            plan.per_depth = per_depth;
        }
        let mut study = Study::new(plan.clone());
        with_progress(|progress| plan.carry_out(progress, &mut |piece| study.add(piece)))?;

        save(&self.out, report::page(l, &study).as_bytes(), printer)?;
        if self.csv {
            self.save_tables(&study, printer)?;
        }
        Ok(Answered::Fully)
    }

    fn save_tables(&self, study: &Study, printer: &mut Printer) -> Result<(), Failure> {
        let stem = self.out.file_stem().unwrap_or_default().display();
        for (index, table) in study.tables(printer.language).iter().enumerate() {
            if table.rows.is_empty() {
                continue;
            }
            let path = self.out.with_file_name(format!("{stem}-{}.csv", index + 1));
            save(&path, &table.to_csv(), printer)?;
        }
        Ok(())
    }
}

fn save(path: &Path, bytes: &[u8], printer: &mut Printer) -> Result<(), Failure> {
    storage::write(path, bytes).map_err(Failure::Other)?;
    let name = path.display().to_string();
    match printer.format {
        Format::Json => printer.line(json!({ "saved": name })),
        Format::Text => printer.line(t!(printer.language, "saved", file = name)),
    }
}
