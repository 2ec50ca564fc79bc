//! `searchlab queens`

use std::ops::ControlFlow;

use clap::Args;
use serde_json::{Value, json};

use super::{
    output::{Answered, Failure, Format, Printer},
    spinner::with_progress,
    values::{choice, whole},
};
use crate::{
    language::{Error, Language, Localize, numbers::count, results, t},
    problems::{
        queens::{Placement, QueensFault, Schedule, backtrack, count_all},
        text::excerpt,
    },
    setup::{LocalSearch, QueensEnding, QueensMethod, QueensSetup, Wanted},
};

#[derive(Args)]
pub struct QueensCommand {
    /// The size of the board, 1 to 64
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: String,
    /// How to fill the board
    #[arg(
        long,
        default_value = "backtracking",
        value_parser = choice::<QueensMethod>(),
        ignore_case = true
    )]
    algorithm: QueensMethod,
    /// Print every solution (N up to 20)
    #[arg(long, conflicts_with = "count")]
    all: bool,
    /// Count the solutions, on all cores (N up to 20)
    #[arg(long)]
    count: bool,
    /// Stop after trying N squares
    #[arg(
        long,
        value_name = "N",
        value_parser = whole::<u64>,
        conflicts_with_all = ["all", "count"]
    )]
    max_nodes: Option<u64>,
    /// Let hill climbing make K level moves in a row
    #[arg(long, value_name = "K", default_value = "0", value_parser = whole::<u32>)]
    sideways: u32,
    /// Let hill climbing or annealing start afresh R times
    #[arg(long, value_name = "R", default_value = "0", value_parser = whole::<u32>)]
    restarts: u32,
    /// Where annealing begins [default: 1]
    #[arg(long, value_name = "T", value_parser = whole::<f64>)]
    temperature: Option<f64>,
    /// What each try of annealing multiplies the temperature by [default: 0.999]
    #[arg(long, value_name = "F", value_parser = whole::<f64>)]
    cooling: Option<f64>,
    /// Run a local search T times, and print how often it succeeds
    #[arg(long, value_name = "T", value_parser = whole::<u32>, conflicts_with_all = ["all", "count"])]
    trials: Option<u32>,
}

impl QueensCommand {
    pub fn setup(&self, seed: u64) -> Result<QueensSetup, Error> {
        let size = whole(&self.n).map_err(|_| QueensFault::BadSize(excerpt(&self.n)))?;
        if (self.all || self.count) && size > Placement::LARGEST_COUNTED {
            return Err(QueensFault::TooLargeToCount(size).into());
        }
        let usual = Schedule::default();
        let local = LocalSearch {
            sideways: self.sideways,
            restarts: self.restarts,
            schedule: Schedule {
                temperature: self.temperature.unwrap_or(usual.temperature),
                cooling: self.cooling.unwrap_or(usual.cooling),
            },
            trials: self.trials,
        };
        Ok(QueensSetup {
            local: local.checked()?,
            given: Placement::empty(size)?,
            method: self.algorithm,
            seed,
            max_nodes: self.max_nodes,
        })
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        let setup = self.setup(seed)?;
        if self.count {
            print_count(&setup, printer)
        } else if let Some(trials) = self.trials {
            print_trials(&setup, trials, printer)
        } else if self.all {
            print_all(&setup, printer)
        } else {
            print_first(&setup, printer)
        }
    }
}

fn print_count(setup: &QueensSetup, printer: &mut Printer) -> Result<Answered, Failure> {
    let counted = with_progress(|progress| count_all(setup.given.size(), progress))?;
    let fields = json!({ "total": counted.total, "distinct": counted.distinct });
    let total = count(counted.total);
    let distinct = count(counted.distinct);
    let sentence = t!(printer.language, "queens-census", total, distinct);
    printer.answer(&fields, &[sentence])?;
    Ok(Answered::Fully)
}

fn print_trials(
    setup: &QueensSetup,
    trials: u32,
    printer: &mut Printer,
) -> Result<Answered, Failure> {
    let result = with_progress(|progress| setup.trials(trials, progress))?;
    let moves = [result.steps_solved, result.steps_stuck];
    let sentence = results::trials(printer.language, trials, result.success, moves);
    printer.answer(&json!(result), &[sentence])?;
    Ok(Answered::Fully)
}

fn print_all(setup: &QueensSetup, printer: &mut Printer) -> Result<Answered, Failure> {
    if !setup.method.lists_all() {
        return Err(QueensFault::CannotList.into());
    }
    let mut result = Ok(());
    let mut solutions = 0;
    let mut on_solution = |solution: &Placement| {
        solutions += 1;
        result = print_solution(solutions, solution, printer);
        if result.is_ok() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    };
    let lookahead = setup.method.lookahead();
    backtrack(setup.given, lookahead, &mut (), &mut on_solution)?;
    result?;
    if solutions == 0 {
        printer.remark(|l| t!(l, "queens-none"))?;
    }
    Ok(Answered::Fully)
}

fn print_solution(number: u64, solution: &Placement, printer: &mut Printer) -> Result<(), Failure> {
    match printer.format {
        Format::Json => printer.line(json!({ "status": "solved", "solution": columns(solution) })),
        Format::Text => {
            printer.line(format!("{number}."))?;
            printer.line(draw(solution))
        }
    }
}

fn print_first(setup: &QueensSetup, printer: &mut Printer) -> Result<Answered, Failure> {
    let l = printer.language;
    let ending = with_progress(|_| setup.solve(Wanted::First, &mut ()))?;
    let totals = t!(
        l,
        "queens-totals",
        tries = count(ending.totals.tries),
        placed = count(ending.totals.placed),
        backtracks = count(ending.totals.backtracks)
    );
    let lines = [ending_text(l, &ending, setup.method), totals];
    printer.answer(&ending_json(&ending, setup.method), &lines)?;
    if ending.halt.is_some() {
        Ok(Answered::ToALimit)
    } else {
        Ok(Answered::Fully)
    }
}

fn ending_json(ending: &QueensEnding, method: QueensMethod) -> Value {
    let status = if ending.first.is_some() {
        "solved"
    } else if ending.halt.is_some() {
        "limit"
    } else if method.can_get_stuck() {
        "stuck"
    } else {
        "unreachable"
    };
    json!({
        "status": status,
        "solution": ending.first.as_ref().map(columns),
        "placed": ending.totals.placed,
        "tries": ending.totals.tries,
        "backtracks": ending.totals.backtracks,
    })
}

fn ending_text(l: Language, ending: &QueensEnding, method: QueensMethod) -> String {
    if let Some(solution) = &ending.first {
        return draw(solution);
    }
    let Some(halt) = ending.halt else {
        if method.can_get_stuck() {
            return t!(l, "queens-stuck");
        }
        return t!(l, "queens-none");
    };
    let mut sentences = vec![halt.text(l)];
    if method != QueensMethod::MinConflicts {
        sentences.push(t!(l, "queens-try-repair"));
    }
    l.paragraph(&sentences)
}

fn columns(placement: &Placement) -> Vec<usize> {
    placement.queens().map(|queen| queen.column).collect()
}

/// Each row ends in a line break, so an empty line follows the printed board.
fn draw(solution: &Placement) -> String {
    let mut text = String::new();
    for queen in solution.queens() {
        for column in 0..solution.size() {
            text += if column == queen.column { " Q" } else { " ." };
        }
        text.push('\n');
    }
    text
}
