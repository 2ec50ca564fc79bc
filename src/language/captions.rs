//! The sentence that says what a step did, and why.

use super::{
    Language, Localize,
    numbers::{count, number, worked_f},
    t,
};
use crate::{
    problems::queens::{self, Lookahead, trace::QueensTrace},
    search::{
        Action, Algorithm, NodeId, Side,
        game::{
            Player, Window,
            trace::{Action as GameAction, GameTrace, Kind},
        },
        trace::{Place, Trace},
    },
};

/// How a problem speaks of its states.
pub trait Naming<S> {
    fn name(&self, l: Language, state: S) -> String;

    /// The opening of a sentence about a successor: "The blank moves left".
    fn arrival(&self, l: Language, from: S, to: S) -> String {
        t!(
            l,
            "arrival",
            from = self.name(l, from),
            to = self.name(l, to)
        )
    }
}

pub fn path_step<S: Copy>(
    l: Language,
    trace: &Trace<S>,
    step: usize,
    naming: &impl Naming<S>,
) -> Option<String> {
    let now = trace.step(step)?;
    let tally = trace.tally(step);
    let settings = trace.settings();
    let snapshot = trace.node(now.node, step)?;
    let node = snapshot.node;
    let algorithm = settings.algorithm;
    let name = naming.name(l, node.state);
    let g = number(node.g);
    let f = worked_f(settings.weights_in_force(), node.g, node.h);
    let value = trace.value(step).map(number).unwrap_or_default();
    let old = step
        .checked_sub(1)
        .and_then(|before| trace.node(now.node, before))
        .map(|old| number(old.node.g));
    let old = old.unwrap_or_default();
    let from = trace.state(tally.current.unwrap_or(now.node));
    let arrival = match node.side {
        _ if !now.action.generates() => String::new(),
        Side::Forward => naming.arrival(l, from, node.state),
        Side::Backward => t!(
            l,
            "arrival-backward",
            from = naming.name(l, from),
            to = name.as_str()
        ),
    };
    let is_blind = matches!(
        algorithm,
        Algorithm::Bfs | Algorithm::Dfs | Algorithm::Iddfs
    );
    let number = count(trace.sequence_number(&snapshot, &tally).unwrap_or(0));
    let depth = trace.depth(now.node);
    let bound = trace
        .value(tally.round_start)
        .map(super::numbers::number)
        .unwrap_or_default();

    Some(match now.action {
        Action::Start if node.side == Side::Backward => t!(l, "step-start-goal", name = name),
        Action::Start if is_blind => t!(l, "step-start-blind", name = name),
        Action::Start => t!(l, "step-start", name = name, f = f),
        Action::Round if algorithm == Algorithm::Iddfs => t!(l, "step-round-depth", bound = value),
        Action::Round if step == 0 => t!(l, "step-round-first", bound = value),
        Action::Round => t!(l, "step-round", bound = value),
        Action::Select if algorithm == Algorithm::Bfs => {
            t!(l, "step-select-queue", name = name, number = number)
        }
        Action::Select if algorithm == Algorithm::Dfs => {
            t!(l, "step-select-stack", name = name, number = number)
        }
        Action::Select if algorithm.deepens() => {
            t!(l, "step-select-deepening", name = name, depth = depth)
        }
        Action::Select => t!(l, "step-select", name = name, f = f, number = number),
        Action::Succeed if algorithm == Algorithm::Bidirectional => {
            t!(l, "step-succeed-meeting", name = name, cost = value)
        }
        Action::Succeed => t!(l, "step-succeed", name = name),
        Action::Expand if algorithm == Algorithm::Bidirectional => {
            t!(l, "step-expand-both-ways", name = name)
        }
        Action::Expand => t!(l, "step-expand", name = name),
        Action::DeadEnd => t!(l, "step-dead-end", name = name),
        Action::Generate if algorithm == Algorithm::Bfs => {
            t!(l, "step-generate-queue", arrival = arrival)
        }
        Action::Generate if algorithm == Algorithm::Dfs => {
            t!(l, "step-generate-stack", arrival = arrival)
        }
        Action::Generate if is_blind => t!(
            l,
            "step-within-depth",
            arrival = arrival,
            depth = depth,
            bound = bound
        ),
        Action::Generate if algorithm.deepens() => {
            t!(l, "step-within", arrival = arrival, f = f, bound = bound)
        }
        Action::Generate => t!(l, "step-generate", arrival = arrival, f = f),
        Action::CutOff if is_blind => t!(
            l,
            "step-cut-off-depth",
            arrival = arrival,
            depth = depth,
            bound = bound
        ),
        Action::CutOff => t!(l, "step-cut-off", arrival = arrival, f = f, bound = bound),
        Action::Discard if algorithm.deepens() => t!(l, "step-discard-ancestor", arrival = arrival),
        Action::Discard if is_blind => t!(l, "step-discard-seen", arrival = arrival),
        Action::Discard => {
            let list = if snapshot.place == Place::Open {
                "OPEN"
            } else {
                "CLOSED"
            };
            t!(
                l,
                "step-discard",
                arrival = arrival,
                list = list,
                old = g,
                g = value
            )
        }
        Action::Ignore => t!(l, "step-ignore", arrival = arrival, old = g, g = value),
        Action::Improve => t!(l, "step-improve", arrival = arrival, old = old, g = g),
        Action::Reopen => t!(l, "step-reopen", arrival = arrival, old = old, g = g),
        Action::Correct => t!(l, "step-correct", arrival = arrival, old = old, g = g),
        Action::Propagate => {
            t!(
                l,
                "step-propagate",
                parent = naming.name(l, trace.state(node.parent)),
                name = name,
                old = old,
                g = g
            )
        }
        Action::Meet => t!(l, "step-meet", name = name, cost = value),
    })
}

/// How a game speaks of its positions and values.
pub trait GameNaming<P> {
    fn value(&self, value: f64) -> String;

    /// The move that leads from `parent` to `child`, as the subject of a sentence.
    fn play(&self, l: Language, player: Player, parent: P, child: P) -> String;

    /// Why a leaf has its value.
    fn evaluation(&self, l: Language, position: P, value: f64) -> String;
}

/// `β = −1 ≤ α = −1` at a MIN node, and the other way round at a MAX node.
pub fn cut_reason<P>(player: Player, window: Window, naming: &impl GameNaming<P>) -> String {
    let alpha = naming.value(window.alpha);
    let beta = naming.value(window.beta);
    if player == Player::Max {
        format!("α = {alpha} ≥ β = {beta}")
    } else {
        format!("β = {beta} ≤ α = {alpha}")
    }
}

pub fn game_step<P: Copy>(
    l: Language,
    trace: &GameTrace<P>,
    step: usize,
    naming: &impl GameNaming<P>,
) -> Option<String> {
    let now = trace.step(step)?;
    let node = trace.node(now.node);
    let player = trace.player_at(node.ply);
    let above = trace.player_at(node.ply).opponent();
    let play = |id: NodeId| {
        let child = trace.node(id);
        let parent = trace.node(trace.node(id).parent);
        naming.play(
            l,
            trace.player_at(parent.ply),
            parent.position,
            child.position,
        )
    };
    Some(match (now.action, node.kind) {
        (GameAction::Evaluate | GameAction::Decide, Kind::Leaf(value)) if now.node == 0 => {
            t!(
                l,
                "game-root-leaf",
                evaluation = naming.evaluation(l, node.position, value)
            )
        }
        (GameAction::Evaluate, Kind::Leaf(value)) => {
            t!(
                l,
                "game-leaf",
                play = play(now.node),
                evaluation = naming.evaluation(l, node.position, value)
            )
        }
        (GameAction::Enter | GameAction::Evaluate, _) => {
            let wish = if player == Player::Max {
                t!(l, "game-max-wants")
            } else {
                t!(l, "game-min-wants")
            };
            if now.node == 0 {
                t!(l, "game-root", wish = wish)
            } else {
                t!(l, "game-enter", play = play(now.node), wish = wish)
            }
        }
        (GameAction::BackUp, _) => {
            let back = node.returned?;
            let value = naming.value(back.value);
            let player = above.text(l);
            match trace
                .best_child(node.parent, step - 1)
                .map(|(_, best)| naming.value(best))
            {
                None => t!(l, "game-first-value", value = value, player = player),
                Some(best) if back.is_best => t!(
                    l,
                    "game-better",
                    value = value,
                    player = player,
                    best = best
                ),
                Some(best) => t!(
                    l,
                    "game-no-better",
                    value = value,
                    player = player,
                    best = best
                ),
            }
        }
        (GameAction::Cut, _) => {
            let skipped = now.skipped - trace.step(step - 1)?.skipped;
            let reason = cut_reason(player, trace.window(now.node, step), naming);
            t!(
                l,
                "game-cut",
                reason = reason,
                player = above.text(l),
                skipped = skipped
            )
        }
        (GameAction::Decide, _) => {
            let (best, value) = trace.best_child(0, step)?;
            t!(
                l,
                "game-decide",
                value = naming.value(value),
                player = player.text(l),
                play = play(best)
            )
        }
    })
}

pub fn queens_step(
    l: Language,
    trace: &QueensTrace,
    step: usize,
    lookahead: Lookahead,
) -> Option<String> {
    use queens::Event::{Begin, Lift, Place, Reject, Repair, Scatter, Solve, WipeOut};
    let (top, totals) = trace.after(step)?;
    let board = trace.placement(top);
    let pairs = board.clashes().count();
    Some(match trace.event(step)? {
        Begin if board.queens().next().is_none() => t!(l, "queens-begin"),
        Begin => t!(l, "queens-begin-given"),
        Place(square) if lookahead == Lookahead::None => {
            t!(l, "queens-place", square = square.text(l))
        }
        Place(square) => t!(l, "queens-place-forward", square = square.text(l)),
        Reject { square, by_row } if board.column(by_row) == Some(square.column) => {
            t!(
                l,
                "queens-reject-column",
                square = square.text(l),
                row = (by_row + 1)
            )
        }
        Reject { square, by_row } => t!(
            l,
            "queens-reject-diagonal",
            square = square.text(l),
            row = (by_row + 1)
        ),
        WipeOut { row } => t!(l, "queens-wipe-out", row = (row + 1)),
        Lift(square) => match board.with(square).empty_rows().next() {
            None => t!(l, "queens-lift-solved", row = (square.row + 1)),
            Some(_) if let Some(WipeOut { row }) = trace.event(step - 1) => {
                t!(l, "queens-lift", row = (square.row + 1), below = (row + 1))
            }
            Some(below) => t!(
                l,
                "queens-lift",
                row = (square.row + 1),
                below = (below + 1)
            ),
        },
        Solve => t!(
            l,
            "queens-solve",
            number = count(trace.solutions(step).len())
        ),
        Scatter(_) if totals.attempts == 1 => t!(l, "queens-scatter", pairs = pairs),
        Scatter(_) => t!(l, "queens-restart", attempt = totals.attempts),
        Repair { to, .. } if trace.placement(trace.nodes()[top as usize].parent) == board => {
            t!(l, "queens-stay", row = (to.row + 1))
        }
        Repair { to, before, after } if after < before => {
            t!(
                l,
                "queens-repair",
                square = to.text(l),
                before = before,
                after = after
            )
        }
        Repair { to, after, .. } => t!(l, "queens-plateau", square = to.text(l), after = after),
    })
}
