//! The table of a Monte Carlo tree search: each first move, with its wins and visits.

use super::Working;
use crate::{
    language::{
        Language,
        captions::mcts_step,
        names,
        numbers::{number, percent},
        t,
    },
    problems::board_game::Position,
    search::{
        game::mcts::{MctsTrace, ROOT, Tally},
        trace::Recording,
    },
};

pub fn working(l: Language, trace: &MctsTrace<Position>, exploration: f64) -> Working {
    let last = trace.steps() - 1;
    let mut rows = Vec::new();
    for &id in trace
        .step(last)
        .map_or(&[][..], |now| trace.children(ROOT, now))
    {
        let Tally { wins, visits, .. } = trace.tally(id, last);
        // A move that wins at once is chosen even if no playout has reached it.
        let share = if visits == 0 {
            String::new()
        } else {
            percent(wins / f64::from(visits))
        };
        rows.push(vec![
            names::move_between(l, trace.position(ROOT), trace.position(id)),
            number(wins),
            visits.to_string(),
            share,
        ]);
    }
    Working {
        headers: vec![
            t!(l, "column-move"),
            t!(l, "column-wins"),
            t!(l, "column-visits"),
            t!(l, "column-share"),
        ],
        rows,
        result: mcts_step(l, trace, last, exploration).unwrap_or_default(),
        ..Working::default()
    }
}
