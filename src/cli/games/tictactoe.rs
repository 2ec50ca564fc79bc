//! `searchlab tictactoe`

use clap::Args;
use serde_json::{Value, json};

use super::{GameOptions, decide, value_of};
use crate::{
    cli::{
        output::{Answered, Failure, Printer, json_number},
        values::choice,
    },
    language::{
        Error, Language, names,
        numbers::{count, number},
        t,
    },
    problems::{
        board_game::{Position, Score},
        connect4::LineWeights,
        tictactoe,
    },
    search::game::{Decision, Player},
    setup::{GameSetup, PlayerMark},
};

#[derive(Args)]
pub struct TicTacToeCommand {
    /// Nine cells, row by row, such as x../.o./...
    #[arg(required = true)]
    board: Vec<String>,
    /// Who began the game [default: the side with more marks, or else x]
    #[arg(long, value_parser = choice::<PlayerMark>(), ignore_case = true)]
    first: Option<PlayerMark>,
    /// Search children that mirror or rotate into each other one by one
    #[arg(long)]
    no_symmetry: bool,
    #[command(flatten)]
    search: GameOptions,
}

impl TicTacToeCommand {
    pub fn setup(&self, seed: u64) -> Result<GameSetup, Error> {
        let position =
            tictactoe::Position::read(&self.board.concat(), self.first.map(Player::from))?;
        let mut setup = self.search.setup(Position::TicTacToe(position), seed)?;
        setup.game.merge_symmetric = !self.no_symmetry;
        Ok(setup)
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        let setup = self.setup(seed)?;
        if self.search.study(&setup, seed, printer)? {
            return Ok(Answered::Fully);
        }
        let answer = Answer {
            position: setup.position,
            decision: decide(&setup)?,
        };
        if setup.position.first() == Player::Min {
            printer.remark(|l| t!(l, "read-first", mark = names::mark(Player::Min)))?;
        }
        printer.answer(&answer.json(), &answer.lines(printer.language))?;
        Ok(Answered::Fully)
    }
}

struct Answer {
    position: Position,
    decision: Decision<Position>,
}

impl Answer {
    /// Returns where to play, unless the game is over.
    fn cell(&self) -> Option<usize> {
        self.decision.best?.move_from(self.position)
    }

    /// The value that the search backed up.
    fn value(&self) -> f64 {
        value_of(&self.decision)
    }

    /// The value of the position without any search.
    fn estimate(&self) -> f64 {
        Score::of(self.position.evaluate(0, LineWeights::default())).number()
    }

    fn json(&self) -> Value {
        json!({
            "move": self.cell(),
            "value": json_number(self.value()),
            "estimate": json_number(self.estimate()),
            "visited": self.decision.visited,
            "leaves": self.decision.leaves,
        })
    }

    fn lines(&self, l: Language) -> Vec<String> {
        let after_move = self.decision.best.unwrap_or(self.position);
        let mut lines = draw(after_move);
        if let Some(cell) = self.cell() {
            lines.push(t!(
                l,
                "tictactoe-move",
                mark = names::mark(self.position.mover()),
                place = names::place(l, self.position, cell),
                cell
            ));
            if let Score::Win(winner, moves) = Score::of(self.decision.value) {
                lines.push(t!(l, "wins-in", mark = names::mark(winner), moves));
            }
        } else {
            lines.push(t!(l, "game-over"));
        }
        lines.push(t!(
            l,
            "tictactoe-totals",
            value = number(self.value()),
            estimate = number(self.estimate()),
            visited = count(self.decision.visited),
            leaves = count(self.decision.leaves)
        ));
        lines
    }
}

fn draw(position: Position) -> Vec<String> {
    let spaced = |row: &str| row.chars().flat_map(|mark| [' ', mark]).collect();
    position.to_string().split('/').map(spaced).collect()
}
