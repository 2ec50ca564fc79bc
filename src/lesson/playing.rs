//! Playing a game in a lesson: making moves, taking them back, and beginning again.

use super::{game_record::GameRecord, single::Lesson};
use crate::{
    problems::board_game::Position,
    search::game::Player,
    setup::{GameSetup, Setup},
};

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

    /// Starts the next game. Unless `first` is given, the same side begins.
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
