//! The evaluation-function lab: `searchlab heuristic`, `compare` and `report`.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{
    arguments::{SearchOptions, positive},
    output::{Answered, Failure, Printer, json_number, with_progress},
    paths::read_goal,
};
use crate::{
    analysis::{
        audit::Audit,
        compare::{Samples, measure},
        figures::Table,
        report,
        study::{Plan, Study},
    },
    language::{Error, t},
    lesson::{Method, PathSetup, PuzzleTask, read_weights, seeded, tables},
    platform::storage,
    problems::puzzle::{Board, Heuristic, shuffle},
    search::Settings,
};

/// For the commands that name a goal and no start: the window needs a board to show.
fn setup_towards(goal: Board, heuristic: Heuristic) -> Result<PathSetup<PuzzleTask>, Error> {
    const MOVES: u8 = 12;
    let task = PuzzleTask::new(shuffle(goal, MOVES, &mut seeded(1)), goal);
    let setup = PathSetup::new(
        task,
        Method {
            settings: Settings::default(),
            heuristic,
        },
    );
    setup.check().map(|()| setup)
}

#[derive(Args)]
pub struct HeuristicCommand {
    /// A heuristic's name, or a formula such as "manhattan + misplaced / 2"
    #[arg(allow_hyphen_values = true)]
    formula: String,
    /// The board to reach [default: 123456780]
    #[arg(long)]
    goal: Option<String>,
}

impl HeuristicCommand {
    pub fn setup(&self) -> Result<PathSetup<PuzzleTask>, Error> {
        setup_towards(read_goal(self.goal.as_deref(), 3)?, self.formula.parse()?)
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let goal = read_goal(self.goal.as_deref(), 3)?;
        let heuristic = self.formula.parse()?;
        let audit = with_progress(|progress| Audit::of(goal, &heuristic, progress))?;
        if printer.is_json {
            let counterexample = audit
                .counterexample
                .map(|found| json!({ "state": found.board, "h": json_number(found.h), "true_cost": found.true_cost }));
            printer.line(json!({
                "admissible": audit.counterexample.is_none(),
                "consistent": audit.drop.is_none(),
                "overestimates": audit.overestimates,
                "mean": json_number(audit.mean),
                "counterexample": counterexample,
            }))?;
        } else {
            printer.lines(audit.verdict(printer.language))?;
        }
        Ok(Answered::Fully)
    }
}

#[derive(Args)]
pub struct CompareCommand {
    /// A name or a formula; may be given more than once
    #[arg(long, value_name = "H", default_values = ["misplaced", "manhattan"], allow_hyphen_values = true)]
    heuristic: Vec<String>,
    /// f = G·g + H·h; may be given more than once
    #[arg(long, value_name = "G,H", default_values = ["1,1"], allow_hyphen_values = true)]
    weights: Vec<String>,
    /// Boards at each depth 2, 4, … 24 [default: 100]
    #[arg(long, value_name = "N", value_parser = positive)]
    per_depth: Option<usize>,
    /// The board to reach [default: 123456780]
    #[arg(long)]
    goal: Option<String>,
    /// Also save the table for a spreadsheet
    #[arg(long, value_name = "F.csv")]
    csv: Option<PathBuf>,
}

impl CompareCommand {
    pub fn setup(&self) -> Result<PathSetup<PuzzleTask>, Error> {
        setup_towards(
            read_goal(self.goal.as_deref(), 3)?,
            self.heuristic[0].parse()?,
        )
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        let l = printer.language;
        let goal = read_goal(self.goal.as_deref(), 3)?;
        let mut methods = Vec::new();
        for heuristic in &self.heuristic {
            let heuristic: Heuristic = heuristic.parse()?;
            tables::check_suits(&heuristic, goal)?;
            for weights in &self.weights {
                methods.push(Method {
                    settings: Settings {
                        weights: read_weights(weights)?,
                        ..Settings::default()
                    },
                    heuristic: heuristic.clone(),
                });
            }
        }
        let samples = Samples::draw(
            goal,
            self.per_depth.unwrap_or(Samples::USUAL_PER_DEPTH),
            seed,
        )?;
        let rows = with_progress(|progress| {
            progress.begin((methods.len() * samples.len()) as u64);
            let rows = methods.iter().flat_map(|method| {
                samples
                    .layers
                    .iter()
                    .map(|layer| measure(goal, method, layer, progress))
            });
            rows.collect::<Result<Vec<_>, _>>()
        })?;
        let table = Table::of_means(l, t!(l, "table-depths"), &rows);
        if let Some(path) = &self.csv {
            storage::write(path, &table.to_csv()).map_err(Failure::Other)?;
        }
        if !printer.is_json {
            return printer.table(&table).map(|()| Answered::Fully);
        }
        printer.lines(rows.iter().map(|row| {
            json!({
                "heuristic": row.method.heuristic.to_string(),
                "weights": <[f64; 2]>::from(row.method.settings.weights).map(json_number),
                "depth": row.depth,
                "boards": row.boards,
                "expanded": json_number(row.expanded),
                "generated": json_number(row.generated),
                "peak_open": json_number(row.peak_open),
                "cost": json_number(row.cost),
                "branching": json_number(row.branching),
                "optimal": json_number(row.optimal),
            })
        }))?;
        Ok(Answered::Fully)
    }
}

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
        let setup = PathSetup::new(
            task,
            Method {
                settings: self.search.settings()?,
                heuristic: self.heuristic.parse()?,
            },
        );
        setup.check().map(|()| setup)
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        let l = printer.language;
        let PathSetup { task, method, .. } = self.setup()?;
        let plan = Plan {
            task,
            method,
            per_depth: self.per_depth.unwrap_or(Study::USUAL_PER_DEPTH),
            seed,
        };
        let mut study = Study::new(plan.clone());
        with_progress(|progress| plan.carry_out(progress, &mut |piece| study.add(piece)))?;

        let mut files = vec![(self.out.clone(), report::page(l, &study).into_bytes())];
        let stem = self.out.file_stem().unwrap_or_default().display();
        for (number, table) in (1..)
            .zip(study.tables(l))
            .filter(|(_, table)| self.csv && !table.rows.is_empty())
        {
            files.push((
                self.out.with_file_name(format!("{stem}-{number}.csv")),
                table.to_csv(),
            ));
        }
        for (path, bytes) in files {
            storage::write(&path, &bytes).map_err(Failure::Other)?;
            let name = path.display().to_string();
            printer.line(if printer.is_json {
                json!({ "saved": name }).to_string()
            } else {
                t!(l, "saved", file = name)
            })?;
        }
        Ok(Answered::Fully)
    }
}
