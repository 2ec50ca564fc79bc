//! The lessons on tic-tac-toe.

use super::assert_notes;
use crate::{
    lesson::{Setup, TicTacToeSetup, course::lessons},
    problems::tictactoe::{Position, Score, TicTacToe},
    search::game::{self, Decision, Player},
};

type Thought = game::Event<Position>;

fn think(setup: TicTacToeSetup) -> (Vec<Thought>, Decision<Position>) {
    let mut events = Vec::new();
    let decision = setup.solve(&mut events).unwrap();
    (events, decision)
}

/// The step and the value with which each of the root's children returns, in a search two moves deep.
fn root_values(events: &[Thought]) -> Vec<(usize, f64)> {
    let returns = events
        .windows(2)
        .zip(1..)
        .filter_map(|(pair, step)| match pair {
            [
                Thought::BackUp { .. } | Thought::Cut { .. },
                Thought::BackUp { value, .. },
            ] => Some((step, *value)),
            _ => None,
        });
    returns.collect()
}

/// The step that evaluates this leaf, the lines open to each side, and its value.
fn leaf(events: &[Thought], board: &str) -> (usize, Vec<String>) {
    let board: Position = board.parse().unwrap();
    let step = events.iter().position(
        |event| matches!(event, Thought::Evaluate { position, .. } if *position == board),
    );
    let [x, o] = [Player::Max, Player::Min].map(|player| board.open_lines(player).count());
    note!(step.unwrap(), x, o, board.evaluate(0))
}

#[test]
fn two_move_tree() {
    let (lesson, &setup) = setup!(12, TicTacToe);
    let (events, decision) = think(setup);
    let [corner, edge, centre] = root_values(&events)[..] else {
        panic!("there are three first moves")
    };
    let leaves = events[..corner.0]
        .iter()
        .filter(|event| matches!(event, Thought::Evaluate { .. }))
        .count();
    assert_eq!(decision.best, Some(setup.position.play(4)));
    assert_notes(
        lesson,
        &[
            note!(0, setup.depth, root_values(&events).len()),
            leaf(&events, "xo./.../..."),
            note!(corner.0, leaves, corner.1),
            leaf(&events, ".o./.x./..."),
            note!(events.len() - 1, corner.1, edge.1, centre.1),
        ],
    );
}

#[test]
fn alpha_beta() {
    let (lesson, &setup) = setup!(13, TicTacToe);
    let (events, pruned) = think(setup);
    let ordered = TicTacToeSetup {
        game: TicTacToe {
            best_first: true,
            ..setup.game
        },
        ..setup
    };
    let [plain, pruned_deep, ordered_deep] = [
        TicTacToeSetup {
            prune: false,
            ..setup
        },
        setup,
        ordered,
    ]
    .map(|setup| {
        TicTacToeSetup {
            depth: TicTacToeSetup::TO_THE_END,
            ..setup
        }
        .solve(&mut ())
        .unwrap()
        .visited
    });
    let whole = think(TicTacToeSetup {
        prune: false,
        ..setup
    })
    .1;
    let [corner, edge, _] = root_values(&events)[..] else {
        panic!("there are three first moves")
    };
    let Thought::Cut { skipped } = &events[edge.0 - 1] else {
        panic!("the edge is cut")
    };
    assert_eq!([pruned.best, whole.best], [Some(setup.position.play(4)); 2]);
    assert_notes(
        lesson,
        &[
            note!(0, whole.leaves),
            note!(corner.0, corner.1),
            note!(edge.0 - 1, edge.1, skipped.len()),
            note!(edge.0 + 1, think(ordered).1.leaves),
            note!(
                events.len() - 1,
                pruned.leaves,
                plain,
                pruned_deep,
                ordered_deep
            ),
        ],
    );
}

#[test]
fn horizon() {
    let (lesson, &setup) = setup!(14, TicTacToe);
    let answer = |position, depth| {
        think(TicTacToeSetup {
            position,
            depth,
            ..setup
        })
        .1
    };
    let x_wins = |position| {
        matches!(
            Score::of(answer(position, 9).value),
            Score::Win(Player::Max, _)
        )
    };
    assert_eq!(
        answer(Position::default().play(0), setup.depth)
            .best
            .unwrap()
            .play(7),
        setup.position
    );
    let (events, decision) = think(setup);
    assert!(
        decision.best == Some(setup.position.play(2)) && x_wins(setup.position.play(2).play(6))
    );
    let enough = (setup.depth..=9)
        .find(|&depth| !x_wins(answer(setup.position, depth).best.unwrap()))
        .unwrap();
    assert_notes(
        lesson,
        &[
            note!(0, setup.depth),
            leaf(&events, "x.o/.o./xx."),
            note!(events.len() - 1, enough),
        ],
    );
}
