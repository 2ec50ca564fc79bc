//! Playing a game in a lesson: whose turn it is, taking moves back, and the score.

use serde::{Deserialize, Serialize};

use super::single::Lesson;
use crate::{
    problems::board_game::Position,
    search::game::Player,
    setup::{GameSetup, Seating, Setup},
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

    /// Against a person.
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
    fn last_human_move(&self, seating: Seating) -> Option<usize> {
        self.moved_from()
            .iter()
            .rposition(|position| !seating.is_computer(position.mover()))
    }

    fn moved_from(&self) -> &[Position] {
        &self.positions[..self.positions.len().saturating_sub(1)]
    }
}

/// Each of these does nothing unless the rules allow it now.
impl Lesson {
    /// A person's move.
    pub fn play(&mut self, choice: usize) {
        if let Setup::Game(setup) = self.setup
            && setup.play
            && !setup.is_computers_turn()
            && setup.position.moves().contains(&choice)
        {
            self.move_to(setup, setup.position.play(choice));
        }
    }

    /// The computer's move.
    pub fn reply(&mut self, from: Position, to: Position) {
        if let Setup::Game(setup) = self.setup
            && setup.is_computers_turn()
            && setup.position == from
        {
            self.move_to(setup, to);
        }
    }

    /// Goes back to before a person's last move.
    pub fn take_back(&mut self) {
        if let Setup::Game(setup) = &mut self.setup
            && let Some(place) = self.game.last_human_move(setup.seating)
        {
            setup.position = self.game.positions[place];
            // With no move left there is no game.
            self.game
                .positions
                .truncate(if place == 0 { 0 } else { place + 1 });
        }
    }

    /// Unless `first` is given, the same side begins.
    pub fn start_next_game(&mut self, first: Option<Player>) {
        if let Setup::Game(GameSetup { position, .. }) = self.setup {
            self.start_game(position.restarted(first.unwrap_or(position.first())));
        }
    }

    pub fn start_game(&mut self, position: Position) {
        if let Setup::Game(setup) = &mut self.setup {
            setup.position = position;
            self.game = GameRecord {
                positions: Vec::new(),
                earlier: self.game.score(),
            };
        }
    }

    fn move_to(&mut self, setup: GameSetup, position: Position) {
        if self.game.positions.is_empty() {
            self.game.positions.push(setup.position);
        }
        self.game.positions.push(position);
        self.setup = Setup::Game(GameSetup { position, ..setup });
    }
}
