//! The table of the queens. These searches keep no lists, so it says what each step did.

use super::{MOST_ROWS, Working, cut_short};
use crate::{
    language::{Language, t},
    problems::queens::trace::QueensTrace,
    search::trace::Recording,
    setup::QueensSetup,
};

pub fn working(l: Language, setup: &QueensSetup, trace: &QueensTrace) -> Working {
    let mut working = Working {
        headers: vec![t!(l, "column-number"), t!(l, "column-step")],
        wide_columns: 1,
        ..Working::default()
    };
    if trace.steps() > MOST_ROWS {
        working.result = cut_short(l);
    }
    for step in 0..trace.steps().min(MOST_ROWS) {
        let sentence = setup.caption(l, trace, step);
        working
            .rows
            .push(vec![step.to_string(), sentence.unwrap_or_default()]);
    }
    working
}
