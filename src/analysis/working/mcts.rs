//! The table of a Monte Carlo tree search: each first move, with its wins and visits.

use super::Working;
use crate::{
    language::{
        Error, Language,
        captions::mcts_step,
        names,
        numbers::{number, percent},
        t,
    },
    lesson::GameSetup,
    picture::figure::recorder,
    search::{
        game::mcts::{MctsTrace, ROOT, Sampling, Tally},
        trace::Recording,
    },
};

pub(super) fn working(
    l: Language,
    setup: &GameSetup,
    sampling: Sampling,
) -> Result<Working, Error> {
    let mut trace = MctsTrace::new(setup.position.mover());
    setup.sample(sampling, &mut recorder(&mut trace))?;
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
            names::move_between(l, setup.position, trace.position(id)),
            number(wins),
            visits.to_string(),
            share,
        ]);
    }
    Ok(Working {
        headers: vec![
            t!(l, "column-move"),
            t!(l, "column-wins"),
            t!(l, "column-visits"),
            t!(l, "column-share"),
        ],
        rows,
        result: mcts_step(l, &trace, last, sampling.exploration).unwrap_or_default(),
        ..Working::default()
    })
}
