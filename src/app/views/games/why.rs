//! Asking why the computer made a move.

use crate::{
    app::computed::Computed,
    lesson::GameRecord,
    problems::board_game::{Position, explain::Explanation},
    setup::GameSetup,
    work::Work,
};

#[derive(Default)]
pub struct Why {
    /// The move asked about, by its place in the game, and the position that the game was at.
    asked: Option<(usize, Position)>,
    explanation: Computed<Explanation>,
}

impl Why {
    pub fn ask(&mut self, turn: usize, setup: GameSetup) {
        self.asked = Some((turn, setup.position));
    }

    pub fn close(&mut self) {
        self.asked = None;
    }

    /// Returns whether an answer is being worked out. A lost game gets one unasked.
    pub fn update(&mut self, setup: GameSetup, game: &GameRecord) -> bool {
        if let Some((turn, position)) = self.asked
            && !(position == setup.position && game.is_computers_move(turn, setup.seating))
        {
            self.close();
        }
        let turn = match self.asked {
            Some((turn, _)) => Some(turn),
            None if setup.has_computer_won() => game.last_computer_move(setup.seating),
            None => None,
        };
        let Some(turn) = turn else {
            self.explanation.cancel();
            return false;
        };
        let moves = game.positions.windows(2);
        self.explanation.request(Work::Explain {
            setup: GameSetup {
                position: game.positions[0],
                ..setup
            },
            moves: moves
                .filter_map(|pair| pair[1].move_from(pair[0]))
                .collect(),
            turn,
        });
        self.explanation.is_running()
    }

    pub fn answer(&self) -> Option<&Explanation> {
        self.asked?;
        self.explanation.value()
    }

    /// The explanation, whether it was asked for or not.
    pub fn known(&self) -> Option<&Explanation> {
        self.explanation.value()
    }
}
