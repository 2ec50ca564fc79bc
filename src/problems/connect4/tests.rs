use rand::seq::IteratorRandom;

use super::{CELLS, COLUMNS, MovesFault, Position, ROWS, Solver};
use crate::search::{Halt, game::Player, progress::Progress, tests::seeded};

/// Every position of some random games.
fn positions(games: usize) -> Vec<Position> {
    let rng = &mut seeded(1);
    let mut positions = Vec::new();
    for _ in 0..games {
        let next = |position: &Position| Some(position.play(position.free_columns().choose(rng)?));
        positions.extend(std::iter::successors(Some(Position::default()), next));
    }
    positions
}

/// What stands in each line of four, found cell by cell.
fn lines(position: Position) -> Vec<Vec<Option<Player>>> {
    let mut lines = Vec::new();
    for (column, row) in (0..COLUMNS).flat_map(|column| (0..ROWS).map(move |row| (column, row))) {
        for (right, up) in [(0, 1), (1, 0), (1, 1), (1, -1)] {
            let disc = |step: isize| {
                let column = column.checked_add_signed(right * step)?;
                let row = row.checked_add_signed(up * step)?;
                (column < COLUMNS && row < ROWS).then(|| position.disc(column, row))
            };
            lines.extend((0..4).map(disc).collect::<Option<Vec<_>>>());
        }
    }
    lines
}

/// Finds the score by trying every move to the end.
fn plain_score(position: Position) -> i8 {
    if position.winner().is_some() {
        return position.discs().div_ceil(2) as i8 - Solver::WIN_WITH_NO_DISCS;
    }
    let scores = position
        .free_columns()
        .map(|column| -plain_score(position.play(column)));
    scores.max().unwrap_or(0)
}

#[test]
fn the_bits_agree_with_counting_cell_by_cell() {
    assert_eq!(lines(Position::default()).len(), 69);
    for position in positions(60) {
        for player in [Player::Max, Player::Min] {
            let mut counts = [0; 5];
            for line in lines(position) {
                if !line.contains(&Some(player.opponent())) {
                    counts[line.iter().flatten().count()] += 1;
                }
            }
            assert_eq!(position.open_lines(player), counts[1..4], "{position}");
            assert_eq!(
                position.winner() == Some(player),
                counts[4] > 0,
                "{position}"
            );
        }
        assert_eq!(position.to_string().parse(), Ok(position));
    }
}

#[test]
fn the_solver_agrees_with_trying_everything() {
    let mut solver = Solver::new(Solver::USUAL_LIMIT);
    let mut late = positions(1500);
    late.retain(|position| position.discs() + 9 >= CELLS);
    assert!(late.len() > 300);
    for position in late {
        let score = solver.score(position, &Progress::default());
        assert_eq!(score, Ok(plain_score(position)), "{position}");
    }
}

#[test]
fn the_solver_stops_at_its_limit() {
    let score = Solver::new(1000).score(Position::default(), &Progress::default());
    assert_eq!(score, Err(Halt::NodeLimit(1000)));
}

#[test]
fn moves_are_read_as_typed_or_refused_with_the_cause() {
    let read = str::parse::<Position>;
    assert_eq!(read("４，4, 5 3"), read("4453"));
    assert_eq!(read("128"), Err(MovesFault::NotAColumn("8".into())));
    assert_eq!(
        read("1111111"),
        Err(MovesFault::ColumnFull { turn: 7, column: 1 })
    );
    assert_eq!(read("12121212"), Err(MovesFault::PlayedOn { turn: 8 }));
}
