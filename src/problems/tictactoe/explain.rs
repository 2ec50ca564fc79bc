//! Why a move was chosen, and where a game was lost.

use serde::{Deserialize, Serialize};

use super::{Position, Score, TicTacToe};
use crate::search::{
    Halt, Observer,
    game::{Cut, Decision, Event, Player, Rules, minimax},
};

/// No game has more moves.
const TO_THE_END: usize = 9;

/// What a move does, in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Wins,
    /// It makes two threats at once.
    Forks,
    Blocks,
    /// It blocks one of two threats.
    BlocksOne,
    Threatens,
    Waits,
}

impl Purpose {
    pub fn of(before: Position, after: Position) -> Self {
        let mover = before.mover();
        let left_open = threats(after, mover.opponent());
        let has_blocked = left_open < threats(before, mover.opponent());
        if after.winner().is_some() {
            Self::Wins
        } else if has_blocked && left_open > 0 {
            Self::BlocksOne
        } else if left_open == 0 && threats(after, mover) >= 2 {
            Self::Forks
        } else if has_blocked {
            Self::Blocks
        } else if threats(after, mover) > threats(before, mover) {
            Self::Threatens
        } else {
            Self::Waits
        }
    }
}

/// On how many cells `player` could complete a line.
fn threats(position: Position, player: Player) -> usize {
    let completes = |&cell: &usize| {
        position.open_lines(player).any(|line| {
            line.contains(&cell)
                && line
                    .iter()
                    .filter(|&&other| position.mark(other) == Some(player))
                    .count()
                    == 2
        })
    };
    position.free_cells().filter(completes).count()
}

/// A move that turned a game that could be held into one that is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blunder {
    /// Its place in the game, from 1.
    pub number: usize,
    pub played: usize,
    pub better: usize,
    pub could_have_won: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub position: Position,
    pub chosen: usize,
    /// Each free cell with its backed-up value, from X's side.
    pub candidates: Vec<(usize, Score)>,
    /// The positions after the chosen move, when both sides play their best.
    pub line: Vec<Position>,
    pub depth: usize,
    pub looks_to_the_end: bool,
    /// False where the move was made at another depth, and this one finds a better.
    pub is_best: bool,
    /// The other side's, if it has lost or cannot avoid losing.
    pub blunder: Option<Blunder>,
}

fn decide(
    position: Position,
    depth: usize,
    observer: &mut impl Observer<Event<Position>>,
) -> Result<Decision<Position>, Halt> {
    let game = TicTacToe {
        merge_symmetric: true,
        best_first: false,
    };
    minimax(
        &game,
        position,
        Rules {
            root: position.mover(),
            depth,
            prune: true,
            cut: Cut::Equal,
        },
        observer,
    )
}

/// Each free cell with the value that looking `depth` moves ahead gives it.
pub fn candidates(
    position: Position,
    depth: usize,
    observer: &mut impl Observer<Event<Position>>,
) -> Result<Vec<(usize, Score)>, Halt> {
    let mut candidates = Vec::new();
    for cell in position.free_cells() {
        let decision = decide(position.play(cell), depth - 1, observer)?;
        candidates.push((cell, Score::of(decision.value)));
    }
    Ok(candidates)
}

impl Explanation {
    /// Of the move from `game[turn]` to `game[turn + 1]`, which was chosen by looking `depth` ahead.
    pub fn of(
        game: &[Position],
        turn: usize,
        depth: usize,
        observer: &mut impl Observer<Event<Position>>,
    ) -> Result<Self, Halt> {
        let position = game[turn];
        let mut line = Vec::new();
        let mut reached = game[turn + 1];
        for left in (1..depth).rev() {
            let Some(reply) = decide(reached, left, observer)?.best else {
                break;
            };
            line.push(reply);
            reached = reply;
        }
        let chosen = game[turn + 1];
        let first_choice = decide(position, depth, observer)?.best.unwrap_or(chosen);
        let highest = decide(first_choice, depth - 1, observer)?.value;
        let value = decide(chosen, depth - 1, observer)?.value;
        Ok(Self {
            is_best: Score::of(value) == Score::of(highest),
            position,
            chosen: chosen.move_from(position).unwrap_or_default(),
            candidates: candidates(position, depth, observer)?,
            line,
            depth,
            looks_to_the_end: depth >= position.free_cells().count(),
            blunder: blunder(game, position.mover().opponent(), observer)?,
        })
    }

    /// That of the chosen move.
    pub fn score(&self) -> Score {
        let chosen = self
            .candidates
            .iter()
            .find(|(cell, _)| *cell == self.chosen);
        chosen.map_or(Score::Lines(0.0), |&(_, score)| score)
    }
}

/// The move of `player` since which perfect play would always have beaten them.
fn blunder(
    game: &[Position],
    player: Player,
    observer: &mut impl Observer<Event<Position>>,
) -> Result<Option<Blunder>, Halt> {
    for (turn, &position) in game.iter().enumerate().rev() {
        let decision = decide(position, TO_THE_END, observer)?;
        let winner = match Score::of(decision.value) {
            Score::Win(winner, _) => Some(winner),
            Score::Lines(_) => None,
        };
        if winner == Some(player.opponent()) {
            continue;
        }
        let taken = game
            .get(turn + 1)
            .and_then(|after| after.move_from(position));
        let better = decision.best.and_then(|best| best.move_from(position));
        let (Some(taken), Some(better)) = (taken, better) else {
            break;
        };
        return Ok(Some(Blunder {
            number: turn + 1,
            played: taken,
            better,
            could_have_won: winner.is_some(),
        }));
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(cells: &[usize]) -> Vec<Position> {
        let mut positions = vec![Position::default()];
        for &cell in cells {
            positions.push(positions[positions.len() - 1].play(cell));
        }
        positions
    }

    #[test]
    fn a_won_position_is_explained_to_its_end_with_the_move_that_lost_it() {
        let why = Explanation::of(&game(&[1, 0, 2, 3]), 3, TO_THE_END, &mut ()).unwrap();
        assert_eq!(why.score(), Score::Win(Player::Min, 4));
        let winners: Vec<_> = why
            .candidates
            .iter()
            .map(|(_, score)| score.number())
            .collect();
        let (o, x) = (f64::NEG_INFINITY, f64::INFINITY);
        assert_eq!(winners, [o, 0.0, x, o, 0.0, x]);

        let positions = [&[why.position.play(why.chosen)], &why.line[..]].concat();
        let purposes: Vec<_> = positions
            .windows(2)
            .map(|pair| Purpose::of(pair[0], pair[1]))
            .collect();
        assert_eq!(
            purposes,
            [
                Purpose::Blocks,
                Purpose::Forks,
                Purpose::BlocksOne,
                Purpose::Wins
            ]
        );
        let blunder = why.blunder.unwrap();
        assert_eq!(
            (blunder.number, blunder.played, blunder.could_have_won),
            (3, 2, false)
        );
    }

    #[test]
    fn a_game_that_can_still_be_drawn_has_no_blunder() {
        let why = Explanation::of(&game(&[0, 4]), 1, 2, &mut ()).unwrap();
        assert_eq!(
            (why.blunder, why.line.len(), why.looks_to_the_end),
            (None, 1, false)
        );
    }
}
