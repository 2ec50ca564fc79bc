//! The lessons on game trees and tic-tac-toe.

use super::assert_notes;
use crate::{
    problems::board_game::{BoardGame, Position, Score},
    search::game::{self, Decision, Player},
    setup::{GameSetup, TreeSetup},
};

type Event = game::Event<Position>;

fn search(setup: GameSetup) -> (Vec<Event>, Decision<Position>) {
    let mut events = Vec::new();
    let decision = setup.solve(&mut events).unwrap();
    (events, decision)
}

fn decide(setup: GameSetup) -> Decision<Position> {
    setup.solve(&mut ()).unwrap()
}

fn visited_to_the_end(mut setup: GameSetup) -> u64 {
    setup.depth = setup.position.longest_game();
    decide(setup).visited
}

/// The step and the value with which each of the root's children returns, in a search two moves
/// deep.
fn root_values(events: &[Event]) -> Vec<(usize, f64)> {
    let mut values = Vec::new();
    for step in 1..events.len() {
        // A leaf returns straight after it is evaluated, and a child of the root does not.
        if let Event::BackUp { value, .. } = events[step]
            && let Event::BackUp { .. } | Event::Cut { .. } = events[step - 1]
        {
            values.push((step, value));
        }
    }
    values
}

/// The step that evaluates this leaf, the lines open to each side, and its value.
fn leaf(events: &[Event], board: &str) -> (usize, Vec<String>) {
    let board: Position = board.parse().unwrap();
    let step = events
        .iter()
        .position(|event| matches!(event, Event::Evaluate { position, .. } if *position == board));
    let weights = BoardGame::default().weights;
    let [x, o] = [Player::Max, Player::Min].map(|player| board.worth(player, weights));
    note!(step.unwrap(), x, o, board.evaluate(0, weights))
}

#[test]
fn two_move_tree() {
    let (lesson, setup) = setup!("two-move-tree", 0, Game);
    let (events, decision) = search(setup);
    let [corner, edge, centre] = root_values(&events)[..] else {
        panic!("there are three first moves")
    };
    let leaves = events[..corner.0]
        .iter()
        .filter(|event| matches!(event, Event::Evaluate { .. }))
        .count();
    assert_eq!(decision.best, Some(setup.position.play(4)));
    assert_notes(
        &lesson,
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
    let (lesson, setup) = setup!("alpha-beta", 0, Game);
    let (events, pruned) = search(setup);
    let ordered = GameSetup {
        game: BoardGame {
            best_first: true,
            ..setup.game
        },
        ..setup
    };
    let plain = setup.without_pruning();
    let whole = decide(plain);
    let [corner, edge, _] = root_values(&events)[..] else {
        panic!("there are three first moves")
    };
    let Event::Cut { skipped } = &events[edge.0 - 1] else {
        panic!("the edge is cut")
    };
    assert_eq!([pruned.best, whole.best], [Some(setup.position.play(4)); 2]);
    assert_notes(
        &lesson,
        &[
            note!(0, whole.leaves),
            note!(corner.0, corner.1),
            note!(edge.0 - 1, edge.1, skipped.len()),
            note!(edge.0 + 1, decide(ordered).leaves),
            note!(
                events.len() - 1,
                pruned.leaves,
                visited_to_the_end(plain),
                visited_to_the_end(setup),
                visited_to_the_end(ordered)
            ),
        ],
    );
}

#[test]
fn horizon() {
    let (lesson, setup) = setup!("horizon", 0, Game);
    let answer = |position, depth| {
        decide(GameSetup {
            position,
            depth,
            ..setup
        })
    };
    let x_wins = |position| {
        let value = answer(position, setup.position.longest_game()).value;
        matches!(Score::of(value), Score::Win(Player::Max, _))
    };
    let reply = answer(Position::default().play(0), setup.depth).best;
    assert_eq!(reply.unwrap().play(7), setup.position);
    let (events, decision) = search(setup);
    assert_eq!(decision.best, Some(setup.position.play(2)));
    assert!(x_wins(setup.position.play(2).play(6)));
    let enough = (setup.depth..=9)
        .find(|&depth| !x_wins(answer(setup.position, depth).best.unwrap()))
        .unwrap();
    assert_notes(
        &lesson,
        &[
            note!(0, setup.depth),
            leaf(&events, "x.o/.o./xx."),
            note!(events.len() - 1, enough),
        ],
    );
}

/// The step and the value of each event that `pick` gives a value for.
fn values<P>(
    events: &[game::Event<P>],
    pick: impl Fn(&game::Event<P>) -> Option<f64>,
) -> Vec<(usize, f64)> {
    let steps = events.iter().enumerate();
    steps
        .filter_map(|(step, event)| Some((step, pick(event)?)))
        .collect()
}

fn backed_up<P>(event: &game::Event<P>) -> Option<f64> {
    match event {
        game::Event::BackUp { value, .. } => Some(*value),
        _ => None,
    }
}

#[test]
fn minimax() {
    let (lesson, setup) = setup!("minimax", 0, Tree);
    let mut events = Vec::new();
    let decision = setup.solve(&mut events).unwrap();
    let values = values(&events, backed_up);
    // Each child of the root returns after its three leaves.
    let [b, c, d] = [3, 7, 11].map(|place| values[place]);
    let best_leaf = values.iter().map(|&(_, value)| value).fold(0.0, f64::max);
    assert_notes(
        &lesson,
        &[
            note!(0, best_leaf),
            note!(b.0, b.1),
            note!(c.0, c.1, best_leaf),
            note!(events.len() - 1, d.1, decision.value),
        ],
    );
}

#[test]
fn cuts() {
    let (lesson, setup) = setup!("cuts", 0, Tree);
    let mut events = Vec::new();
    let decision = setup.solve(&mut events).unwrap();
    let cuts = values(&events, |event| {
        matches!(event, game::Event::Cut { .. }).then_some(0.0)
    });
    let [(beta_cut, _), (alpha_cut, _)] = cuts[..] else {
        panic!("there are two cuts")
    };
    let before = |step: usize| backed_up(&events[step - 1]).unwrap();
    let d = values(&events, backed_up)[2];

    let mut all = Vec::new();
    let whole = TreeSetup {
        prune: false,
        ..setup
    }
    .solve(&mut all)
    .unwrap();
    let best_leaf = values(&all, backed_up)
        .iter()
        .map(|&(_, value)| value)
        .fold(0.0, f64::max);
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(d.0, d.1),
            note!(beta_cut - 1, before(beta_cut)),
            note!(beta_cut),
            note!(alpha_cut - 1, decision.value, before(alpha_cut)),
            note!(alpha_cut, best_leaf),
            note!(events.len() - 1, whole.value, decision.leaves, whole.leaves),
        ],
    );
}
