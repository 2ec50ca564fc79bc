use rustc_hash::FxHashSet;

use super::{Position, PositionFault};
use crate::{
    problems::testing::assert_refused_or_read_back,
    search::{game::Player, tests::mistyped},
};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn reachable() -> FxHashSet<Position> {
    let mut seen = FxHashSet::default();
    let mut waiting = vec![Position::default()];
    while let Some(position) = waiting.pop() {
        if seen.insert(position) {
            waiting.extend(position.free_cells().map(|cell| position.play(cell)));
        }
    }
    seen
}

#[test]
fn exactly_the_positions_that_a_game_reaches_are_read_and_they_read_back() {
    let reachable = reachable();
    for number in 0..3_usize.pow(9) {
        // Each digit of the number in base 3 is one cell.
        let marks = [None, Some(Player::Max), Some(Player::Min)];
        let mark = |cell| marks[number / 3_usize.pow(cell as u32) % 3];
        let position = Position {
            marks: std::array::from_fn(mark),
            first: Player::Max,
        };
        assert_eq!(
            Position::read(&position.to_string(), Some(Player::Max)).ok(),
            reachable.get(&position).copied()
        );
    }
}

#[test]
fn a_refusal_gives_the_cause() {
    let fault = |text: &str| text.parse::<Position>().unwrap_err();
    assert_eq!(fault("x.q......"), PositionFault::NotAMark("q".into()));
    assert_eq!(fault("x.o"), PositionFault::WrongCount(3));
    assert_eq!(fault("xx......."), PositionFault::OutOfTurn { x: 2, o: 0 });
    assert_eq!(fault("xxx/ooo/..."), PositionFault::PlayedOn(Player::Max));
}

#[test]
fn marks_may_be_typed_in_many_ways() {
    for text in ["A_B ___ ___", "X.O/.../...", "ｘ。ｏ／．．．／＿＿＿"] {
        assert_eq!(position(text), position("x.o......"));
    }
}

#[test]
fn mistyped_positions_are_refused_or_read_back() {
    let samples = &["xxo/ox./o..", "........."];
    let slips = &["x", "O", ".", "/", " ", "×", "…"];
    assert_refused_or_read_back::<Position>(1000, &mistyped(samples, slips));
}

#[test]
fn o_can_begin() {
    assert_eq!(position("oo./x../...").mover(), Player::Max);
    let even = Position::read("xx./oo./...", Some(Player::Min)).unwrap();
    assert_eq!(even.play(5).winner(), Some((Player::Min, [3, 4, 5])));
    let refusal = Position::read("x../.../...", Some(Player::Min));
    assert_eq!(refusal, Err(PositionFault::NotFirst(Player::Min)));
}

#[test]
fn drawn_grids_are_read() {
    for text in [
        "X | O |\n---------\n  | X |\n---------\n  |   |",
        "X|O| \n---\n |X| \n---\n | | ",
        "+---+---+---+\n| X | O |   |\n|   | X |   |\n|   |   |   |\n+---+---+---+",
        "xo-/-x-/---",
    ] {
        assert_eq!(position(text), position("xo./.x./..."), "{text}");
    }
    assert_eq!(Position::cells_so_far("xo./."), Some(4));
}
