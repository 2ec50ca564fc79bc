//! Iterative deepening: look one move ahead, then two, and so on. Each round tries first the moves
//! that were best in the last, which makes for earlier cuts.
//!
//! Neither this nor the table changes the root's value.

use super::{
    Counter, Decision, Event, Keyed, Rules, Window,
    minimax::{minimax, value_of},
    table::{Aids, Table},
};
use crate::search::{Halt, Observer};

/// Runs minimax with `aids`. The observer sees the last round's steps, and earlier rounds' results.
pub fn with_aids<G: Keyed>(
    game: &G,
    root: G::Position,
    rules: Rules,
    aids: Aids,
    observer: &mut impl Observer<Event<G::Position>>,
) -> Result<Decision<G::Position>, Halt> {
    if aids == Aids::default() {
        return minimax(game, root, rules, observer);
    }
    let mut table = Table::new(aids);
    let mut rounds = Vec::new();
    if aids.deepening {
        for depth in 1..rules.depth {
            let rules = Rules { depth, ..rules };
            let mut unwatched = ();
            let mut counter = Counter::new(rules, &mut unwatched);
            let result = value_of(game, root, 0, Window::OPEN, rules, &mut table, &mut counter)?;
            let decision = counter.decide(result)?;
            rounds.push(Event::Round { decision });
        }
    }

    let mut counter = Counter::new(rules, observer);
    // The rounds are told once the root has been entered.
    let mut with_rounds = |event| {
        let is_entering = matches!(event, Event::Enter { .. });
        counter.observe(event)?;
        if is_entering {
            rounds
                .drain(..)
                .try_for_each(|round| counter.observe(round))?;
        }
        Ok(())
    };
    let result = value_of(
        game,
        root,
        0,
        Window::OPEN,
        rules,
        &mut table,
        &mut with_rounds,
    )?;
    counter.decide(result)
}
