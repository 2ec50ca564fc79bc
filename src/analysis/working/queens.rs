//! The table of the queens. These searches keep no lists, so it says what each step did.

use super::{MOST_ROWS, Working, cut_short};
use crate::{
    language::{Error, Language, t},
    lesson::{QueensSetup, Wanted},
    problems::queens::trace::QueensTrace,
    search::{Halt, trace::Recording},
};

pub(super) fn working(l: Language, setup: &QueensSetup) -> Result<Working, Error> {
    let mut trace = QueensTrace::new(setup.given);
    let mut is_cut_short = false;
    let searched = setup.solve(Wanted::All, &mut |event| {
        is_cut_short = trace.steps() == MOST_ROWS;
        if is_cut_short {
            return Err(Halt::Stopped);
        }
        trace.record(event);
        Ok(())
    });
    let mut working = Working {
        headers: vec![t!(l, "column-number"), t!(l, "column-step")],
        wide_columns: 1,
        ..Working::default()
    };
    if is_cut_short {
        working.result = cut_short(l);
    } else {
        searched?;
    }
    for step in 0..trace.steps() {
        let sentence = setup.caption(l, &trace, step);
        working
            .rows
            .push(vec![step.to_string(), sentence.unwrap_or_default()]);
    }
    Ok(working)
}
