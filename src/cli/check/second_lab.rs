//! `searchlab check --queens` and `searchlab check --maze`

use std::{path::Path, sync::Arc};

use serde_json::{Value, json};

use crate::{
    cli::output::{Failure, Printer, json_number},
    lab::check::{Finding, Log, check_queens, check_route},
    language::Language,
    platform::storage,
    setup::MazeTask,
};

pub fn queens(log: &Log, size: usize, printer: &mut Printer) -> Result<(), Failure> {
    let review = check_queens(log, size)?;
    let fields = json!({ "verdict": <&str>::from(review.verdict), "distinct": review.distinct, "total": review.total });
    print(fields, &review.finding, printer)
}

pub fn maze(log: &Log, file: &Path, diagonal: bool, printer: &mut Printer) -> Result<(), Failure> {
    let task = MazeTask {
        maze: Arc::new(storage::read(file)?),
        diagonal,
    };
    let review = check_route(log, &task)?;
    let fields = json!({
        "verdict": <&str>::from(review.verdict),
        "moves": review.moves,
        "cost": review.cost.map(json_number),
        "optimum": review.optimum.map(json_number),
        "wrong_step": review.wrong_step,
    });
    print(fields, &review.finding, printer)
}

fn print(mut fields: Value, finding: &Finding, printer: &mut Printer) -> Result<(), Failure> {
    let sentences = |l| {
        let all = [&finding.reading, &finding.headline]
            .into_iter()
            .chain(&finding.remarks);
        all.map(|text| text.get(l).to_owned())
            .filter(|text| !text.is_empty())
            .collect::<Vec<_>>()
    };
    fields["remarks"] = json!(sentences(Language::English));
    printer.answer(&fields, &sentences(printer.language))
}
