//! `searchlab heuristic`

use clap::Args;
use serde_json::{Value, json};

use super::setup_towards;
use crate::{
    cli::{
        output::{Answered, Failure, Printer, json_number},
        paths::{USUAL_SIDE, read_goal},
        spinner::with_progress,
    },
    lab::audit::Audit,
    language::Error,
    setup::{PathSetup, PuzzleTask},
};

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
        let goal = read_goal(self.goal.as_deref(), USUAL_SIDE)?;
        setup_towards(goal, self.formula.parse()?)
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let goal = read_goal(self.goal.as_deref(), USUAL_SIDE)?;
        let heuristic = self.formula.parse()?;
        let audit = with_progress(|progress| Audit::of(goal, &heuristic, progress))?;
        printer.answer(&audit_json(&audit), &audit.verdict(printer.language))?;
        Ok(Answered::Fully)
    }
}

fn audit_json(audit: &Audit) -> Value {
    let counterexample = match audit.counterexample {
        Some(found) => json!({
            "state": found.board,
            "h": json_number(found.h),
            "true_cost": found.true_cost,
        }),
        None => Value::Null,
    };
    json!({
        "admissible": audit.counterexample.is_none(),
        "consistent": audit.inconsistency.is_none(),
        "overestimates": audit.overestimates,
        "mean": json_number(audit.mean),
        "counterexample": counterexample,
    })
}
