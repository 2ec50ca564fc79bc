//! The moves of a game that is being played, whose turn it is, and the score.

use serde::{Deserialize, Serialize};

use crate::{
    problems::board_game::Position,
    search::game::Player,
    setup::{GameSetup, Seating},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Scoreboard {
    /// Games won by X.
    pub x: u32,
    pub o: u32,
    pub draws: u32,
}

/// A game that is being played.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameRecord {
    /// From the first position to the present one. Empty until a move is made.
    pub positions: Vec<Position>,
    /// Of the games before this one.
    pub earlier: Scoreboard,
}

impl Seating {
    fn is_computer(self, player: Player) -> bool {
        match self {
            Self::HumanFirst => player == Player::Min,
            Self::HumanSecond => player == Player::Max,
            Self::TwoHumans => false,
            Self::TwoAis => true,
        }
    }
}

impl GameSetup {
    pub fn is_computers_turn(&self) -> bool {
        self.play && !self.position.is_over() && self.seating.is_computer(self.position.mover())
    }

    /// Tells whether the computer has won against a person.
    pub fn has_computer_won(&self) -> bool {
        self.position.winner().is_some_and(|winner| {
            self.seating.is_computer(winner) && !self.seating.is_computer(winner.opponent())
        })
    }
}

impl GameRecord {
    /// This game counts once it is over. A position that was typed in finished is no game.
    pub fn score(&self) -> Scoreboard {
        let mut score = self.earlier;
        if let Some(last) = self.positions.last()
            && last.is_over()
        {
            let games = match last.winner() {
                Some(Player::Max) => &mut score.x,
                Some(Player::Min) => &mut score.o,
                None => &mut score.draws,
            };
            *games = games.saturating_add(1);
        }
        score
    }

    /// Going back from watching to playing takes the game up where it was left.
    pub fn resume(&self, setup: &mut GameSetup) {
        if setup.play
            && let Some(&last) = self.positions.last()
        {
            setup.position = last;
        }
    }

    /// The position that the computer last moved from, or else the present one.
    pub fn before_computers_move(&self, setup: &GameSetup) -> Position {
        match self.last_computer_move(setup.seating) {
            Some(turn) => self.positions[turn],
            None => setup.position,
        }
    }

    /// Moves go by the place of the position that they were made from.
    pub fn is_computers_move(&self, turn: usize, seating: Seating) -> bool {
        let position = self.moved_from().get(turn);
        position.is_some_and(|position| seating.is_computer(position.mover()))
    }

    pub fn last_computer_move(&self, seating: Seating) -> Option<usize> {
        (0..self.positions.len()).rfind(|&turn| self.is_computers_move(turn, seating))
    }

    /// The score is kept by X and O, so it follows the players when they change sides. A game
    /// that is over stays with those who played it, and a new one begins.
    pub fn change_seats(&mut self, from: Seating, setup: &mut GameSetup) {
        if from == setup.seating {
            return;
        }
        if self.positions.last().is_some_and(|last| last.is_over()) {
            self.earlier = self.score();
            self.positions.clear();
            setup.position = setup.position.restarted(setup.position.first());
        }
        if (from == Seating::HumanSecond) != (setup.seating == Seating::HumanSecond) {
            std::mem::swap(&mut self.earlier.x, &mut self.earlier.o);
        }
    }

    pub fn can_take_back(&self, seating: Seating) -> bool {
        self.last_human_move(seating).is_some()
    }

    /// The place of the position that it was made from.
    pub(super) fn last_human_move(&self, seating: Seating) -> Option<usize> {
        self.moved_from()
            .iter()
            .rposition(|position| !seating.is_computer(position.mover()))
    }

    fn moved_from(&self) -> &[Position] {
        &self.positions[..self.positions.len().saturating_sub(1)]
    }
}
