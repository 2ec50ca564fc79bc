//! `searchlab queens`

use std::ops::ControlFlow;

use clap::Args;
use serde_json::json;

use super::{
    arguments::{choice, whole},
    output::{Answered, Failure, Printer, with_progress},
};
use crate::{
    language::{Error, Localize, numbers::count, t},
    lesson::{QueensMethod, QueensSetup, Wanted},
    problems::{
        queens::{Placement, QueensFault, backtrack, count_all},
        text::excerpt,
    },
};

#[derive(Args)]
pub struct QueensCommand {
    /// The size of the board, 1 to 64
    #[arg(value_name = "N", allow_negative_numbers = true)]
    n: String,
    /// How to fill the board
    #[arg(long, default_value = "backtracking", value_parser = choice::<QueensMethod>(), ignore_case = true)]
    algorithm: QueensMethod,
    /// Print every solution (N up to 20)
    #[arg(long, conflicts_with = "count")]
    all: bool,
    /// Count the solutions, on all cores (N up to 20)
    #[arg(long)]
    count: bool,
    /// Stop after trying N squares
    #[arg(long, value_name = "N", value_parser = whole::<u64>, conflicts_with_all = ["all", "count"])]
    max_nodes: Option<u64>,
}

fn columns(placement: &Placement) -> Vec<usize> {
    placement.queens().map(|queen| queen.column).collect()
}

fn drawn(placement: &Placement) -> impl Iterator<Item = String> {
    let row = |queen: usize| {
        (0..placement.size())
            .map(|column| if column == queen { " Q" } else { " ." })
            .collect()
    };
    columns(placement)
        .into_iter()
        .map(row)
        .chain([String::new()])
}

impl QueensCommand {
    pub fn setup(&self, seed: u64) -> Result<QueensSetup, Error> {
        let size = whole(&self.n).map_err(|_| QueensFault::BadSize(excerpt(&self.n)))?;
        if (self.all || self.count) && size > Placement::LARGEST_COUNTED {
            return Err(QueensFault::TooLargeToCount(size).into());
        }
        Ok(QueensSetup {
            given: Placement::empty(size)?,
            method: self.algorithm,
            seed,
            max_nodes: self.max_nodes,
        })
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        let l = printer.language;
        let setup = self.setup(seed)?;
        if self.count {
            let census = with_progress(|progress| count_all(setup.given.size(), progress))?;
            let sentence = t!(
                l,
                "queens-census",
                total = count(census.total),
                distinct = count(census.distinct)
            );
            let object = json!({ "total": census.total, "distinct": census.distinct });
            printer.line(if printer.is_json {
                object.to_string()
            } else {
                sentence
            })?;
        } else if self.all {
            print_all(&setup, printer)?;
        } else {
            return print_first(&setup, printer);
        }
        Ok(Answered::Fully)
    }
}

fn print_all(setup: &QueensSetup, printer: &mut Printer) -> Result<(), Failure> {
    if !setup.method.lists_all() {
        return Err(QueensFault::CannotList.into());
    }
    let mut written = Ok(());
    let mut number = 0_u64;
    backtrack(
        setup.given,
        setup.method.lookahead(),
        &mut (),
        &mut |solution| {
            number += 1;
            written = if printer.is_json {
                printer.line(json!({ "status": "solved", "solution": columns(solution) }))
            } else {
                printer.lines([format!("{number}.")].into_iter().chain(drawn(solution)))
            };
            if written.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        },
    )?;
    if number == 0 && !printer.is_json {
        printer.line(t!(printer.language, "queens-none"))
    } else {
        written
    }
}

fn print_first(setup: &QueensSetup, printer: &mut Printer) -> Result<Answered, Failure> {
    let l = printer.language;
    let ending = with_progress(|_| setup.solve(Wanted::First, &mut ()))?;
    let totals = ending.totals;
    if printer.is_json {
        let status = match (ending.first, ending.halt) {
            (Some(_), _) => "solved",
            (None, None) => "unreachable",
            (None, Some(_)) => "limit",
        };
        printer.line(json!({
            "status": status,
            "solution": ending.first.as_ref().map(columns),
            "placed": totals.placed,
            "tries": totals.tries,
            "backtracks": totals.backtracks,
        }))?;
    } else {
        match (ending.first, ending.halt) {
            (Some(solution), _) => printer.lines(drawn(&solution))?,
            (None, None) => printer.line(t!(l, "queens-none"))?,
            (None, Some(halt)) if setup.method == QueensMethod::MinConflicts => {
                printer.line(halt.text(l))?
            }
            (None, Some(halt)) => {
                printer.line(l.paragraph(&[halt.text(l), t!(l, "queens-try-repair")]))?
            }
        }
        let tries = count(totals.tries);
        let placed = count(totals.placed);
        let backtracks = count(totals.backtracks);
        printer.line(t!(
            l,
            "queens-totals",
            tries = tries,
            placed = placed,
            backtracks = backtracks
        ))?;
    }
    Ok(if ending.halt.is_some() {
        Answered::ToALimit
    } else {
        Answered::Fully
    })
}
