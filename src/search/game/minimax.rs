//! Minimax with alpha-beta pruning, for any game of two sides.
//!
//! Pruning changes the work, never the root's value or its move.

use super::{Bound, Counter, Decision, Event, Game, Player, Rules, Window, table::Memory};
use crate::search::{Halt, Observer};

/// Finds the root's value and its best move. No level of `rules` may be chance's.
pub fn minimax<G: Game>(
    game: &G,
    root: G::Position,
    rules: Rules,
    observer: &mut impl Observer<Event<G::Position>>,
) -> Result<Decision<G::Position>, Halt> {
    let mut counter = Counter::new(rules, observer);
    let result = value_of(game, root, 0, Window::OPEN, rules, &mut (), &mut counter)?;
    counter.decide(result)
}

/// The backed-up value of `position`, and its first best child. After a cut the value is only a
/// bound.
pub(super) fn value_of<G: Game>(
    game: &G,
    position: G::Position,
    ply: usize,
    mut window: Window,
    rules: Rules,
    memory: &mut impl Memory<G>,
    observer: &mut impl Observer<Event<G::Position>>,
) -> Result<(f64, Option<G::Position>), Halt> {
    let mut children = if ply < rules.depth {
        game.children(position)
    } else {
        Vec::new()
    };
    if children.is_empty() {
        let value = game.evaluate(position, ply);
        observer.observe(Event::Evaluate {
            position,
            window,
            value,
        })?;
        return Ok((value, None));
    }
    let depth = rules.depth - ply;
    if let Some((value, bound)) = memory.recall(game, position, depth, window) {
        observer.observe(Event::Recall {
            position,
            window,
            value,
            bound,
        })?;
        return Ok((value, None));
    }
    observer.observe(Event::Enter { position, window })?;
    memory.put_best_first(game, position, &mut children);

    let window_on_entry = window;
    let player = rules
        .levels
        .at(ply)
        .expect("expectimax takes trees with chance");
    let mut best_value = player.worst();
    let mut best_child = None;
    for (index, &child) in children.iter().enumerate() {
        let (value, _) = value_of(game, child, ply + 1, window, rules, memory, observer)?;
        // Only a strictly better value counts: an equal one may be a bound that hides something
        // worse.
        let is_best = player.prefers(value, best_value);
        if is_best {
            best_value = value;
            best_child = Some(child);
        }
        match player {
            Player::Max => window.alpha = window.alpha.max(value),
            Player::Min => window.beta = window.beta.min(value),
        }
        observer.observe(Event::BackUp {
            value,
            is_best,
            window,
        })?;

        let untried = &children[index + 1..];
        if rules.prune && rules.cut.applies(window) && !untried.is_empty() {
            observer.observe(Event::Cut {
                skipped: untried.to_vec(),
            })?;
            break;
        }
    }
    let bound = if rules.prune {
        Bound::of(best_value, window_on_entry)
    } else {
        Bound::Exactly
    };
    // If no child has reached the window, their bounds do not tell which is best.
    let has_failed = matches!(
        (player, bound),
        (Player::Max, Bound::AtMost) | (Player::Min, Bound::AtLeast)
    );
    let to_try_first = if has_failed { None } else { best_child };
    memory.remember(game, position, depth, (best_value, bound), to_try_first);
    Ok((best_value, best_child))
}
