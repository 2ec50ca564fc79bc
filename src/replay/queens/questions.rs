//! What the class can be asked during a search for queens.

use crate::{
    language::{Language, captions::worked_chance, numbers::number, t},
    problems::queens::{Event, Schedule, Square, best_moves, chance_of_taking, trace::QueensTrace},
    replay::{Blank, Expected, Pick, Question, Topic},
    setup::{QueensMethod, QueensSetup},
};

/// A quiz offers the columns as buttons, as long as each has a digit key.
const MOST_OFFERED_COLUMNS: usize = 9;
/// A smaller chance would be answered with 0, without any thought.
const LEAST_ASKED_CHANCE: f64 = 0.05;

pub fn question(
    l: Language,
    setup: &QueensSetup,
    trace: &QueensTrace,
    step: usize,
) -> Option<Question> {
    match setup.method {
        QueensMethod::Backtracking | QueensMethod::ForwardChecking => {
            next_queen(l, trace, setup.given.size(), step)
        }
        QueensMethod::HillClimbing => best_move(l, setup, trace, step),
        QueensMethod::Annealing => chance(l, setup.local.schedule, trace, step),
        QueensMethod::Bfs | QueensMethod::MinConflicts => None,
    }
}

fn pick(square: Square, size: usize) -> Pick {
    square.row * size + square.column
}

/// Asks where the next queen goes, before any square of her row is tried.
fn next_queen(l: Language, trace: &QueensTrace, size: usize, step: usize) -> Option<Question> {
    let is_rejection = |step| matches!(trace.event(step), Some(Event::Reject { .. }));
    if is_rejection(step) {
        return None;
    }
    let mut answer_step = step + 1;
    while is_rejection(answer_step) {
        answer_step += 1;
    }
    let Event::Place(square) = trace.event(answer_step)? else {
        return None;
    };

    let mut offered = Vec::new();
    if size <= MOST_OFFERED_COLUMNS {
        let in_row = (0..size).map(|column| Square { column, ..square });
        offered.extend(in_row.map(|square| (pick(square, size), String::new())));
    }
    Some(Question {
        prompt: t!(l, "ask-queen", row = (square.row + 1)),
        expected: Expected::Pick {
            topic: Topic::Queen,
            right: vec![pick(square, size)],
            offered,
            reason: None,
        },
        answer_step,
    })
}

fn best_move(
    l: Language,
    setup: &QueensSetup,
    trace: &QueensTrace,
    step: usize,
) -> Option<Question> {
    let Event::Repair(made) = trace.event(step + 1)? else {
        return None;
    };
    let (top, _) = trace.after(step)?;
    let mut best = best_moves(&trace.placement(top), &setup.given);
    best.sort_by_key(|&shift| shift != made);
    Some(Question {
        prompt: t!(l, "ask-climb"),
        expected: Expected::Pick {
            topic: Topic::Queen,
            right: best
                .iter()
                .map(|shift| pick(shift.to, setup.given.size()))
                .collect(),
            offered: Vec::new(),
            reason: None,
        },
        answer_step: step + 1,
    })
}

fn chance(l: Language, schedule: Schedule, trace: &QueensTrace, step: usize) -> Option<Question> {
    let (Event::Repair(drawn) | Event::Refuse(drawn)) = trace.event(step + 1)? else {
        return None;
    };
    let rise = drawn.rise();
    let temperature = schedule.temperature_after(trace.tries_in_attempt(step));
    let value = chance_of_taking(rise, temperature);
    if rise <= 0 || value < LEAST_ASKED_CHANCE {
        return None;
    }
    let blank = Blank {
        topic: Topic::Chance,
        name: "p",
        value,
        reason: t!(l, "sentence", text = worked_chance(rise, temperature)),
    };
    Some(Question {
        prompt: t!(
            l,
            "ask-chance",
            rise = rise,
            temperature = number(temperature)
        ),
        expected: Expected::Numbers(vec![blank]),
        answer_step: step + 1,
    })
}
