//! A game of tic-tac-toe against the AI, between two people, or the AI against itself.

use std::time::Duration;

use crate::{
    app::job::Derived,
    language::{Language, names, t},
    lesson::{Seating, TicTacToeSetup},
    problems::tictactoe::{Position, Score},
};

/// Long enough to see whose move is whose.
const AI_PAUSE: Duration = Duration::from_millis(350);

pub struct Play {
    /// From the first position to the present one.
    pub positions: Vec<Position>,
    pub seating: Seating,
    pub shows_hints: bool,
    /// Of the games before this one: wins of X, wins of O, draws.
    earlier: [u32; 3],
    reply: Derived<TicTacToeSetup, Option<Position>>,
    hints: Derived<TicTacToeSetup, Vec<(usize, Score)>>,
}

impl Play {
    pub fn new(
        TicTacToeSetup {
            position, seating, ..
        }: TicTacToeSetup,
    ) -> Self {
        Self {
            positions: vec![position],
            seating,
            shows_hints: false,
            earlier: [0; 3],
            reply: Derived::default(),
            hints: Derived::default(),
        }
    }

    pub fn position(&self) -> Position {
        self.positions.last().copied().unwrap_or_default()
    }

    fn is_ais_turn(&self) -> bool {
        !self.position().is_over() && self.seating.is_ai(self.position().mover())
    }

    /// Does nothing unless a human may play there now.
    pub fn play(&mut self, cell: usize) {
        if !self.is_ais_turn() && self.position().free_cells().any(|free| free == cell) {
            self.positions.push(self.position().play(cell));
        }
    }

    /// Where the last human move was made, to go back to.
    fn undo_point(&self) -> Option<usize> {
        self.positions[..self.positions.len() - 1]
            .iter()
            .rposition(|position| !self.seating.is_ai(position.mover()))
    }

    pub fn can_undo(&self) -> bool {
        self.undo_point().is_some()
    }

    pub fn undo(&mut self) {
        if let Some(point) = self.undo_point() {
            self.positions.truncate(point + 1);
        }
    }

    pub fn restart(&mut self, position: Position) {
        self.earlier = self.score();
        self.positions = vec![position];
    }

    /// A position that was typed in already finished is no game.
    pub fn score(&self) -> [u32; 3] {
        let mut score = self.earlier;
        let position = self.position();
        score[position.winner().map_or(2, |(winner, _)| winner as usize)] +=
            u32::from(position.is_over() && self.positions.len() > 1);
        score
    }

    /// Before the AI's latest move, or else the position as it is.
    pub fn latest_thought(&self) -> Position {
        let moved_from = self.positions[..self.positions.len() - 1].iter();
        moved_from
            .copied()
            .rfind(|position| self.seating.is_ai(position.mover()))
            .unwrap_or(self.position())
    }

    /// Returns whether the AI is at work.
    pub fn poll(&mut self, settings: TicTacToeSetup, is_active: bool) -> bool {
        let setup = TicTacToeSetup {
            position: self.position(),
            ..settings
        };
        self.reply.update(
            (is_active && self.is_ais_turn()).then_some(setup),
            |setup, mut progress| {
                std::thread::sleep(AI_PAUSE);
                Ok(setup.solve(&mut progress)?.best)
            },
        );
        self.positions
            .extend(self.reply.take().and_then(|(_, reply)| reply));

        let setup = TicTacToeSetup {
            position: self.position(),
            ..settings
        };
        self.hints.update(
            (is_active && self.shows_hints && !self.is_ais_turn()).then_some(setup),
            |setup, mut progress| {
                let value = |cell| {
                    let after = TicTacToeSetup {
                        position: setup.position.play(cell),
                        depth: setup.depth - 1,
                        ..setup
                    };
                    Ok((cell, Score::of(after.solve(&mut progress)?.value)))
                };
                setup.position.free_cells().map(value).collect()
            },
        );
        is_active && self.is_ais_turn() || self.hints.is_running()
    }

    /// Each free cell's backed-up value, from X's side.
    pub fn hints(&self) -> &[(usize, Score)] {
        self.hints.value().map_or(&[], Vec::as_slice)
    }

    pub fn caption(&self, l: Language) -> String {
        let position = self.position();
        let mark = names::mark(self.position().mover());
        match position.winner() {
            Some((winner, _)) => t!(l, "has-won", mark = names::mark(winner)),
            None if position.is_over() => t!(l, "drawn"),
            None if self.is_ais_turn() => t!(l, "ai-thinking", mark = mark),
            None => t!(l, "your-turn", mark = mark),
        }
    }
}
