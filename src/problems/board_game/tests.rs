//! Searching tic-tac-toe.

#![expect(clippy::float_cmp, reason = "values are whole numbers")]

use rustc_hash::FxHashSet;

use super::{BoardGame, Position, Score};
use crate::{
    problems::connect4::LineWeights,
    search::game::{Decision, Game, Player, Rules, minimax},
};

const COURSE: BoardGame = BoardGame {
    merge_symmetric: true,
    ..PLAIN
};
const PLAIN: BoardGame = BoardGame {
    merge_symmetric: false,
    best_first: false,
    from_the_middle: false,
    weights: LineWeights([0; 3]),
};

fn decide(game: BoardGame, position: Position, depth: usize, prune: bool) -> Decision<Position> {
    let rules = Rules {
        prune,
        ..Rules::new(position.mover(), depth)
    };
    minimax(&game, position, rules, &mut ()).unwrap()
}

fn reply(position: Position, depth: usize) -> Position {
    decide(COURSE, position, depth, true).best.unwrap()
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn reachable() -> FxHashSet<Position> {
    let mut seen = FxHashSet::default();
    let mut waiting = vec![Position::default()];
    while let Some(position) = waiting.pop() {
        if seen.insert(position) {
            waiting.extend(PLAIN.children(position));
        }
    }
    seen
}

#[test]
fn the_two_move_tree_is_the_courses() {
    let openings = COURSE.children(Position::default());
    assert_eq!(
        openings,
        ["x........", ".x.......", "....x...."].map(position)
    );
    assert!(
        openings
            .iter()
            .map(|&opening| decide(COURSE, opening, 1, false).value)
            .eq([-1.0, -2.0, 1.0])
    );
    let [all, pruned] = [false, true].map(|prune| decide(COURSE, Position::default(), 2, prune));
    assert_eq!((all.leaves, pruned.leaves), (12, 8));
    assert_eq!((pruned.value, pruned.best), (1.0, Some(openings[2])));
}

#[test]
fn the_whole_tree_has_549_946_nodes_and_is_a_draw() {
    let decision = decide(PLAIN, Position::default(), 9, false);
    assert_eq!(
        (decision.visited, decision.leaves, decision.value),
        (549_946, 255_168, 0.0)
    );
}

#[test]
fn pruning_merging_and_ordering_agree_with_minimax_on_every_unfinished_position() {
    let unfinished: Vec<Position> = reachable()
        .into_iter()
        .filter(|position| !position.is_over())
        .collect();
    assert_eq!(unfinished.len(), 4520);
    for position in unfinished {
        let plain = decide(PLAIN, position, 9, false);
        for game in [PLAIN, COURSE] {
            let pruned = decide(game, position, 9, true);
            assert_eq!(
                (pruned.value, pruned.best),
                (plain.value, plain.best),
                "{position}"
            );
        }
        let ordered = BoardGame {
            best_first: true,
            ..COURSE
        };
        assert_eq!(decide(ordered, position, 9, true).value, plain.value);
    }
}

#[test]
fn perfect_play_never_loses() {
    fn can_lose(position: Position, ai: Player) -> bool {
        match position.winner() {
            Some(winner) => winner != ai,
            None if position.mover() == ai && !position.is_over() => {
                can_lose(reply(position, 9), ai)
            }
            None => PLAIN
                .children(position)
                .into_iter()
                .any(|child| can_lose(child, ai)),
        }
    }
    assert!(!can_lose(Position::default(), Player::Max));
    assert!(!can_lose(Position::default(), Player::Min));
}

#[test]
fn it_wins_at_once_rather_than_later() {
    let decision = decide(COURSE, position("xxo/ox./o.."), 9, true);
    assert_eq!(decision.best.and_then(Position::winner), Some(Player::Max));
    assert_eq!(Score::of(decision.value), Score::Win(Player::Max, 1));
    assert_eq!(Score::of(decision.value).number(), f64::INFINITY);
}

#[test]
fn it_puts_off_a_loss() {
    let lost = position("xo./.x./...");
    assert_eq!(reply(lost, 9).move_from(lost), Some(8));
    assert_eq!(
        Score::of(decide(COURSE, lost, 9, true).value),
        Score::Win(Player::Max, 4)
    );
}

#[test]
fn two_moves_of_look_ahead_can_be_beaten() {
    let mut forked = Position::default();
    for cell in [0, 7, 6] {
        assert!(forked.moves().contains(&cell));
        forked = reply(forked.play(cell), 2);
    }
    let x_wins = |child: &Position| child.winner() == Some(Player::Max);
    assert!(PLAIN.children(forked).iter().any(x_wins));
}

#[test]
fn trying_the_best_looking_move_first_saves_nodes() {
    let visited = |game| decide(game, Position::default(), 9, true).visited;
    let ordered = BoardGame {
        best_first: true,
        ..PLAIN
    };
    assert!(visited(ordered) < visited(PLAIN) / 2);
}
