//! `searchlab compare`

use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};

use super::setup_towards;
use crate::{
    cli::{
        files::{Files, Output},
        output::{Answered, Failure, Format, Printer, json_number},
        paths::{USUAL_SIDE, read_goal},
        spinner::with_progress,
        values::positive,
    },
    lab::{
        compare::{Means, Samples, measure},
        results::Table,
    },
    language::{Error, t},
    platform::storage,
    problems::puzzle::{Board, Heuristic},
    search::{Settings, progress::Progress},
    setup::{Method, PathSetup, PuzzleTask, read_weights, tables},
};

#[derive(Args)]
pub struct CompareCommand {
    /// A name or a formula; may be given more than once
    #[arg(
        long,
        value_name = "H",
        default_values = ["misplaced", "manhattan"],
        allow_hyphen_values = true
    )]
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
    pub fn files(&self) -> Files {
        let mut files = Files::default();
        if let Some(path) = &self.csv {
            files
                .outputs
                .push(Output::FileOrStream(path.clone(), &["csv"]));
        }
        files
    }

    pub fn setup(&self) -> Result<PathSetup<PuzzleTask>, Error> {
        let goal = read_goal(self.goal.as_deref(), USUAL_SIDE)?;
        setup_towards(goal, self.heuristic[0].parse()?)
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        let l = printer.language;
        let goal = read_goal(self.goal.as_deref(), USUAL_SIDE)?;
        let methods = self.methods(goal)?;
        let per_depth = self.per_depth.unwrap_or(Samples::USUAL_PER_DEPTH);
        let samples = Samples::draw(goal, per_depth, seed)?;
        let rows = with_progress(|progress| measure_all(goal, &methods, &samples, progress))?;
        let table = Table::of_means(l, t!(l, "table-depths"), &rows);
        if let Some(path) = &self.csv {
            storage::write(path, &table.to_csv()).map_err(Failure::Other)?;
        }
        match printer.format {
            Format::Json => printer.lines(rows.iter().map(row_json))?,
            Format::Text => printer.table(&table)?,
        }
        Ok(Answered::Fully)
    }

    /// Each heuristic with each pair of weights.
    fn methods(&self, goal: Board) -> Result<Vec<Method<Heuristic>>, Error> {
        let mut methods = Vec::new();
        for text in &self.heuristic {
            let heuristic: Heuristic = text.parse()?;
            tables::check_suits(&heuristic, goal)?;
            for weights in &self.weights {
                let settings = Settings {
                    weights: read_weights(weights)?,
                    ..Settings::default()
                };
                methods.push(Method::new(settings, heuristic.clone()));
            }
        }
        Ok(methods)
    }
}

fn measure_all(
    goal: Board,
    methods: &[Method<Heuristic>],
    samples: &Samples,
    progress: &Progress,
) -> Result<Vec<Means>, Error> {
    let searches = methods.len() * samples.len();
    progress.begin(searches as u64);
    let mut rows = Vec::new();
    for method in methods {
        for layer in &samples.layers {
            rows.push(measure(goal, method, layer, progress)?);
        }
    }
    Ok(rows)
}

fn row_json(row: &Means) -> Value {
    let weights = row.method.settings.weights;
    json!({
        "heuristic": row.method.heuristic.to_string(),
        "weights": [json_number(weights.g()), json_number(weights.h())],
        "depth": row.depth,
        "boards": row.boards,
        "expanded": json_number(row.expanded),
        "generated": json_number(row.generated),
        "peak_open": json_number(row.peak_open),
        "cost": json_number(row.cost),
        "branching": json_number(row.branching),
        "optimal": json_number(row.optimal),
    })
}
