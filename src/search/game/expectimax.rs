//! Expectimax: minimax in a tree where chance moves too. A chance node is worth the mean of its
//! children, each weighed by its probability.
//!
//! Nothing is cut, since any child that is left out could change a mean.

use super::{Counter, Decision, Event, Game, Rules, Window};
use crate::search::{Halt, Observer};

pub fn expectimax<G: Game>(
    game: &G,
    root: G::Position,
    rules: Rules,
    observer: &mut impl Observer<Event<G::Position>>,
) -> Result<Decision<G::Position>, Halt> {
    let mut counter = Counter::new(rules, observer);
    let result = value_of(game, root, 0, rules, &mut counter)?;
    counter.decide(result)
}

/// The value of `position`, and its first best child if a player chooses there.
fn value_of<G: Game>(
    game: &G,
    position: G::Position,
    ply: usize,
    rules: Rules,
    observer: &mut impl Observer<Event<G::Position>>,
) -> Result<(f64, Option<G::Position>), Halt> {
    let window = Window::OPEN;
    let children = game.children(position);
    if children.is_empty() {
        let value = game.evaluate(position, ply);
        observer.observe(Event::Evaluate {
            position,
            window,
            value,
        })?;
        return Ok((value, None));
    }
    observer.observe(Event::Enter { position, window })?;

    let player = rules.levels.at(ply);
    let mut best: Option<(f64, G::Position)> = None;
    let mut weighted_sum = 0.0;
    let mut weights = 0.0;
    for &child in &children {
        let (value, _) = value_of(game, child, ply + 1, rules, observer)?;
        let is_best = player.is_some_and(|player| {
            // Two sums that differ only by rounding are equal.
            best.is_none_or(|(best, _)| player.prefers(value, best) && !are_close(value, best))
        });
        if is_best {
            best = Some((value, child));
        }
        let weight = game.probability(child).unwrap_or(1.0);
        weighted_sum += weight * value;
        weights += weight;
        observer.observe(Event::BackUp {
            value,
            is_best,
            window,
        })?;
    }
    if let Some((value, child)) = best {
        return Ok((value, Some(child)));
    }
    let value = weighted_sum / weights;
    observer.observe(Event::Average { value })?;
    Ok((value, None))
}

fn are_close(a: f64, b: f64) -> bool {
    const SHARE: f64 = 1e-12;
    (a - b).abs() <= SHARE * a.abs().max(b.abs())
}
