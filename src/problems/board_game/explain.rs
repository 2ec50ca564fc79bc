//! Why a move was chosen, and where a game was lost.

use serde::{Deserialize, Serialize};

use super::{BoardGame, Position, Score};
use crate::{
    problems::connect4::{LineWeights, Solver},
    search::{
        Halt,
        game::{Aids, Decision, Player, Rules, with_aids},
        progress::Progress,
    },
};

/// The best line is worked out for at most this many moves.
const LONGEST_LINE: usize = 8;
/// If solving a Connect Four position takes more nodes than this, only a missed block is reported.
const MOST_NODES_FOR_BLUNDER: u64 = 2_000_000;

/// What a move does, in a player's words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Wins,
    /// The move makes two threats at once.
    Forks,
    Blocks,
    /// The move blocks one of two threats.
    BlocksOne,
    Threatens,
    Waits,
}

impl Purpose {
    pub fn of(before: Position, after: Position) -> Self {
        let mover = before.mover();
        let left_open = after.threats(mover.opponent());
        let has_blocked = left_open < before.threats(mover.opponent());
        if after.winner().is_some() {
            Self::Wins
        } else if has_blocked && left_open > 0 {
            Self::BlocksOne
        } else if left_open == 0 && after.threats(mover) >= 2 {
            Self::Forks
        } else if has_blocked {
            Self::Blocks
        } else if after.threats(mover) > before.threats(mover) {
            Self::Threatens
        } else {
            Self::Waits
        }
    }
}

/// A move that turned a game that could be held into one that is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blunder {
    /// This is the move's place in the game, counted from 1.
    pub number: usize,
    pub played: usize,
    pub better: usize,
    pub missed: Missed,
}

/// What the better move would have done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Missed {
    Win,
    Draw,
    /// It would have stopped a win in one. Whether that would have saved the game is not known.
    Block,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub position: Position,
    pub chosen: usize,
    /// Each move with its backed-up value, from X's side.
    pub candidates: Vec<(usize, Score)>,
    /// The positions after the chosen move, when both sides play their best.
    pub line: Vec<Position>,
    pub depth: usize,
    pub looks_to_the_end: bool,
    /// The chosen move is best unless it was made at another depth, and this one finds a better.
    pub is_best: bool,
    /// This is the other side's blunder, if that side has lost or cannot avoid losing.
    pub blunder: Option<Blunder>,
}

/// How far to look, and how to value what is seen there.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub depth: usize,
    pub weights: LineWeights,
}

impl Outlook {
    /// Searches `position`, which is `made` moves on from the one that the depth counts from.
    fn decide(
        self,
        position: Position,
        made: usize,
        mut progress: &Progress,
    ) -> Result<Decision<Position>, Halt> {
        // Tic-tac-toe is quick without aids or ordering, and then takes the first of equal moves.
        let is_large = matches!(position, Position::Connect4(_));
        let game = BoardGame {
            merge_symmetric: true,
            best_first: is_large,
            from_the_middle: is_large,
            weights: self.weights,
        };
        let aids = Aids {
            table: is_large,
            deepening: is_large,
        };
        let rules = Rules::new(position.mover(), self.depth - made);
        with_aids(&game, position, rules, aids, &mut progress)
    }

    /// Each move with its backed-up value.
    pub fn candidates(
        self,
        position: Position,
        progress: &Progress,
    ) -> Result<Vec<(usize, Score)>, Halt> {
        let mut candidates = Vec::new();
        for choice in position.moves() {
            let decision = self.decide(position.play(choice), 1, progress)?;
            candidates.push((choice, Score::of(decision.value)));
        }
        Ok(candidates)
    }
}

impl Explanation {
    /// Explains the move from `game[turn]` to `game[turn + 1]`.
    pub fn of(
        game: &[Position],
        turn: usize,
        outlook: Outlook,
        progress: &Progress,
    ) -> Result<Self, Halt> {
        let position = game[turn];
        let chosen = game[turn + 1];
        let mut line = Vec::new();
        let mut reached = chosen;
        for made in (1..outlook.depth).take(LONGEST_LINE) {
            let Some(reply) = outlook.decide(reached, made, progress)?.best else {
                break;
            };
            line.push(reply);
            reached = reply;
        }
        let first_choice = outlook
            .decide(position, 0, progress)?
            .best
            .unwrap_or(chosen);
        let highest = outlook.decide(first_choice, 1, progress)?.value;
        let value = outlook.decide(chosen, 1, progress)?.value;
        Ok(Self {
            is_best: Score::of(value) == Score::of(highest),
            position,
            chosen: chosen.move_from(position).unwrap_or_default(),
            candidates: outlook.candidates(position, progress)?,
            line,
            depth: outlook.depth,
            looks_to_the_end: outlook.depth >= position.empty_cells(),
            blunder: match blunder(game, position.mover().opponent(), progress) {
                Err(Halt::NodeLimit(_)) => missed_block(game, position.mover().opponent()),
                result => result?,
            },
        })
    }

    /// Returns the score of the chosen move.
    pub fn score(&self) -> Score {
        let chosen = self
            .candidates
            .iter()
            .find(|(cell, _)| *cell == self.chosen);
        chosen.map_or(Score::Lines(0.0), |&(_, score)| score)
    }
}

/// Who wins when both play perfectly. Connect Four's solver is made when it is first needed.
fn perfect_winner(
    position: Position,
    solver: &mut Option<Solver>,
    progress: &Progress,
) -> Result<Option<Player>, Halt> {
    let mover = position.mover();
    let value = match position {
        Position::TicTacToe(_) => {
            let to_the_end = Outlook {
                depth: position.longest_game(),
                weights: LineWeights::default(),
            };
            to_the_end.decide(position, 0, progress)?.value
        }
        Position::Connect4(position) => {
            let solver = solver.get_or_insert_with(|| Solver::new(MOST_NODES_FOR_BLUNDER));
            let score = f64::from(solver.score(position, progress)?);
            if mover == Player::Max { score } else { -score }
        }
    };
    Ok(Player::winning_with(value))
}

/// The move of `player` since which perfect play would always have beaten them.
fn blunder(
    game: &[Position],
    player: Player,
    progress: &Progress,
) -> Result<Option<Blunder>, Halt> {
    let mut solver = None;
    for (turn, &position) in game.iter().enumerate().rev() {
        let winner = perfect_winner(position, &mut solver, progress)?;
        if winner == Some(player.opponent()) {
            continue;
        }
        let Some(made) = game
            .get(turn + 1)
            .and_then(|after| after.move_from(position))
        else {
            break;
        };
        for better in position.moves() {
            if perfect_winner(position.play(better), &mut solver, progress)? == winner {
                return Ok(Some(Blunder {
                    number: turn + 1,
                    played: made,
                    better,
                    missed: if winner.is_some() {
                        Missed::Win
                    } else {
                        Missed::Draw
                    },
                }));
            }
        }
    }
    Ok(None)
}

/// The last move of `player` that left the other side a win in one, though it could be blocked.
fn missed_block(game: &[Position], player: Player) -> Option<Blunder> {
    let is_threatened = |position: Position| position.threats(player.opponent()) > 0;
    for (turn, pair) in game.windows(2).enumerate().rev() {
        let (before, after) = (pair[0], pair[1]);
        if before.mover() == player
            && is_threatened(before)
            && is_threatened(after)
            && !after.is_over()
            && let Some(better) = before
                .moves()
                .into_iter()
                .find(|&block| !is_threatened(before.play(block)))
        {
            return Some(Blunder {
                number: turn + 1,
                played: after.move_from(before)?,
                better,
                missed: Missed::Block,
            });
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ahead(depth: usize) -> Outlook {
        let weights = LineWeights::default();
        Outlook { depth, weights }
    }

    fn game(cells: &[usize]) -> Vec<Position> {
        let mut positions = vec![Position::default()];
        for &cell in cells {
            positions.push(positions[positions.len() - 1].play(cell));
        }
        positions
    }

    #[test]
    fn a_won_position_is_explained_to_its_end_with_the_move_that_lost_it() {
        let why = Explanation::of(&game(&[1, 0, 2, 3]), 3, ahead(9), &Progress::default()).unwrap();
        assert_eq!(why.score(), Score::Win(Player::Min, 4));
        let winners: Vec<_> = why
            .candidates
            .iter()
            .map(|(_, score)| score.number())
            .collect();
        let o = f64::NEG_INFINITY;
        let x = f64::INFINITY;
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
            (blunder.number, blunder.played, blunder.missed),
            (3, 2, Missed::Draw)
        );
    }

    #[test]
    fn an_early_loss_at_connect_four_names_the_missed_block() {
        let mut game: Vec<Position> = vec!["".parse().unwrap()];
        for column in [0, 3, 0, 3, 6, 3, 6, 3] {
            game.push(game[game.len() - 1].play(column));
        }
        let why = Explanation::of(&game, 7, ahead(2), &Progress::default()).unwrap();
        let expected = Blunder {
            number: 7,
            played: 6,
            better: 3,
            missed: Missed::Block,
        };
        assert_eq!(why.blunder, Some(expected));
    }

    #[test]
    fn a_game_that_can_still_be_drawn_has_no_blunder() {
        let why = Explanation::of(&game(&[0, 4]), 1, ahead(2), &Progress::default()).unwrap();
        assert_eq!(
            (why.blunder, why.line.len(), why.looks_to_the_end),
            (None, 1, false)
        );
    }
}
