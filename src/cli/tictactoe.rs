//! `searchlab tictactoe`

use clap::Args;
use serde_json::{Value, json};

use super::{
    options::{CutOption, Pruning},
    output::{Answered, Failure, Format, Printer, json_number},
    values::{choice, whole},
};
use crate::{
    language::{
        Error, Language, names,
        numbers::{count, number},
        t,
    },
    lesson::{Side, TicTacToeSetup},
    problems::tictactoe::{Position, Score, TicTacToe},
    search::game::{Decision, Player},
};

#[derive(Args)]
pub struct TicTacToeCommand {
    /// Nine cells, row by row, such as x../.o./...
    #[arg(required = true)]
    board: Vec<String>,
    /// Who began the game [default: the side with more marks, or else x]
    #[arg(long, value_parser = choice::<Side>(), ignore_case = true)]
    first: Option<Side>,
    /// How many moves to look ahead [default: to the end]
    #[arg(long, value_name = "D", value_parser = whole::<usize>)]
    depth: Option<usize>,
    /// With pruning, or without
    #[arg(long, value_enum, default_value = "alphabeta", ignore_case = true)]
    algorithm: Pruning,
    #[command(flatten)]
    cut: CutOption,
    /// Search children that mirror or rotate into each other one by one
    #[arg(long)]
    no_symmetry: bool,
    /// Try the best-looking move first, instead of cell 0
    #[arg(long)]
    best_first: bool,
}

impl TicTacToeCommand {
    pub fn setup(&self) -> Result<TicTacToeSetup, Error> {
        Ok(TicTacToeSetup {
            position: Position::read(&self.board.concat(), self.first.map(Player::from))?,
            depth: TicTacToeSetup::checked_depth(self.depth.unwrap_or(usize::MAX))?,
            prune: self.algorithm == Pruning::Alphabeta,
            cut: self.cut.rule(),
            game: TicTacToe {
                merge_symmetric: !self.no_symmetry,
                best_first: self.best_first,
            },
            ..TicTacToeSetup::default()
        })
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let setup = self.setup()?;
        let answer = Answer {
            position: setup.position,
            decision: setup.solve(&mut ())?,
        };
        if setup.position.first() == Player::Min {
            printer.remark(|l| t!(l, "read-first", mark = names::mark(Player::Min)))?;
        }
        match printer.format {
            Format::Json => printer.line(answer.json())?,
            Format::Text => printer.lines(answer.lines(printer.language))?,
        }
        Ok(Answered::Fully)
    }
}

struct Answer {
    position: Position,
    decision: Decision<Position>,
}

impl Answer {
    /// Where to play, unless the game is over.
    fn cell(&self) -> Option<usize> {
        self.decision.best?.move_from(self.position)
    }

    /// The value that the search backed up.
    fn value(&self) -> f64 {
        Score::of(self.decision.value).number()
    }

    /// The value of the position without any search.
    fn estimate(&self) -> f64 {
        Score::of(self.position.evaluate(0)).number()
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
                place = names::cell(l, cell),
                cell = cell
            ));
            if let Score::Win(winner, moves) = Score::of(self.decision.value) {
                lines.push(t!(l, "wins-in", mark = names::mark(winner), moves = moves));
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
    let mut lines = Vec::new();
    for row in position.to_string().split('/') {
        let mut line = String::new();
        for mark in row.chars() {
            line.push(' ');
            line.push(mark);
        }
        lines.push(line);
    }
    lines
}
