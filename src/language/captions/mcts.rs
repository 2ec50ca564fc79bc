//! The captions of Monte Carlo tree search.

use crate::{
    language::{
        Language, names,
        numbers::{count, number},
        t,
    },
    problems::board_game::Position,
    search::{
        NodeId,
        game::mcts::{MctsTrace, Phase, ROOT, Tally},
    },
};

/// `None` if the trace has no such step.
pub fn mcts_step(
    l: Language,
    trace: &MctsTrace<Position>,
    step: usize,
    exploration: f64,
) -> Option<String> {
    let now = trace.step(step)?;
    let line = trace.line_to(now.node);
    let move_to = |id| names::move_between(l, trace.position(trace.parent(id)), trace.position(id));
    let mover = |id| names::mark(trace.position(trace.parent(id)).mover());
    let sentence = match (now.phase, line.get(1).copied()) {
        (Phase::Begin, _) => t!(l, "mcts-begin"),
        (Phase::Select | Phase::BackUp | Phase::Decide, None) if trace.position(ROOT).is_over() => {
            t!(l, "game-over")
        }
        (Phase::Select | Phase::BackUp | Phase::Decide, None) => t!(l, "mcts-select-root"),
        (Phase::Select, Some(first)) => t!(
            l,
            "mcts-select",
            place = move_to(first),
            sum = worked_bound(trace, first, step, exploration)?,
            more = (line.len() - 2)
        ),
        (Phase::Expand, _) => t!(
            l,
            "mcts-expand",
            mark = mover(now.node),
            place = move_to(now.node)
        ),
        (Phase::PlayOut, _) => {
            let playout = trace.playout(now)?;
            let result = match playout.winner {
                Some(winner) => t!(l, "wins", mark = names::mark(winner)),
                None => t!(l, "mcts-draw"),
            };
            t!(l, "mcts-play-out", moves = playout.moves, result)
        }
        (Phase::BackUp | Phase::Decide, Some(first)) => {
            let tally = trace.tally(first, step);
            let wins = number(tally.wins);
            let visits = count(tally.visits);
            let mark = mover(first);
            let place = move_to(first);
            if now.phase == Phase::BackUp {
                t!(l, "mcts-back-up", place, wins, visits)
            } else if trace.position(first).winner().is_some() {
                t!(l, "mcts-decide-win", mark, place)
            } else {
                t!(l, "mcts-decide", mark, place, wins, visits)
            }
        }
    };
    Some(sentence)
}

/// `3/5 + 1.4 × √(ln 12 / 5) = 1.59`
fn worked_bound(
    trace: &MctsTrace<Position>,
    id: NodeId,
    step: usize,
    exploration: f64,
) -> Option<String> {
    let bound = number(trace.upper_bound(id, step, exploration)?);
    let Tally { wins, visits, .. } = trace.tally(id, step);
    let all = trace.tally(trace.parent(id), step).visits;
    let [wins, c] = [wins, exploration].map(number);
    Some(format!(
        "{wins}/{visits} + {c} × √(ln {all} / {visits}) = {bound}"
    ))
}
