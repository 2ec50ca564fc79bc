//! `searchlab tictactoe` and `searchlab connect4`, and the options that they share.

mod connect4;
mod tictactoe;

use clap::Args;
use serde_json::json;

use super::{
    options::CutOption,
    output::{Failure, Printer},
    spinner::with_progress,
    values::{positive, whole},
};
use crate::{
    language::{Error, Localize, error_of, numbers::count, t},
    problems::board_game::{Position, Score},
    search::{
        Halt,
        game::{Aids, Decision},
    },
    setup::{GameSetup, checked_sampling},
};

pub use connect4::Connect4Command;
pub use tictactoe::TicTacToeCommand;

/// Nothing is recorded here, so this is only a limit on time.
const MOST_NODES: u64 = 100_000_000;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Method {
    Alphabeta,
    Minimax,
    Mcts,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
struct GameOptions {
    /// How many moves to look ahead [default: to the end of tic-tac-toe; 6 in Connect Four]
    #[arg(long, value_name = "D", value_parser = whole::<usize>)]
    depth: Option<usize>,
    /// How to choose the move
    #[arg(long, value_enum, default_value = "alphabeta", ignore_case = true)]
    algorithm: Method,
    #[command(flatten)]
    cut: CutOption,
    /// Try the best-looking move first
    #[arg(long)]
    best_first: bool,
    /// Keep a transposition table
    #[arg(long)]
    transpositions: bool,
    /// Deepen one move at a time, and try each round's best moves first in the next
    #[arg(long)]
    deepening: bool,
    /// Print the nodes visited as each of those is added
    #[arg(long)]
    savings: bool,
    /// For mcts [default: 1000]
    #[arg(long, value_name = "N", value_parser = whole::<u32>)]
    playouts: Option<u32>,
    /// For mcts: how much it favours the moves that it has tried least [default: 1.4]
    #[arg(long, value_name = "C", value_parser = whole::<f64>)]
    exploration: Option<f64>,
    /// Play N games from here against minimax with the usual weights, at --depth
    #[arg(long, value_name = "N", value_parser = positive, conflicts_with = "savings")]
    series: Option<usize>,
}

impl GameOptions {
    fn setup(&self, position: Position, seed: u64) -> Result<GameSetup, Error> {
        let mut setup = GameSetup::of(position);
        setup.depth = setup.checked_depth(self.depth.unwrap_or(setup.depth))?;
        setup.prune = self.algorithm != Method::Minimax;
        setup.cut = self.cut.rule();
        setup.game.best_first = self.best_first;
        setup.aids = Aids {
            table: self.transpositions,
            deepening: self.deepening,
        };
        let sampling = checked_sampling(self.playouts, self.exploration, seed)?;
        if self.algorithm == Method::Mcts {
            setup.mcts = Some(sampling);
        }
        Ok(setup)
    }

    /// Prints a series or the savings, if one was asked for in place of a move.
    fn study(&self, setup: &GameSetup, seed: u64, printer: &mut Printer) -> Result<bool, Failure> {
        if let Some(games) = self.series {
            print_series(setup, games, seed, printer)?;
        } else if self.savings {
            print_savings(setup, printer)?;
        }
        Ok(self.series.is_some() || self.savings)
    }
}

fn decide(setup: &GameSetup) -> Result<Decision<Position>, Halt> {
    match setup.mcts {
        Some(sampling) => setup.sample(sampling, &mut ()),
        None => setup.solve_within(MOST_NODES, &mut ()),
    }
}

/// Returns the decision's value, with a win or a loss as a true infinity.
fn value_of(decision: &Decision<Position>) -> f64 {
    Score::of(decision.value).number()
}

fn print_series(
    setup: &GameSetup,
    games: usize,
    seed: u64,
    printer: &mut Printer,
) -> Result<(), Failure> {
    let most = GameSetup::MOST_GAMES;
    if games > most as usize {
        return Err(error_of!("bad-games", limit = count(most)).into());
    }
    let series = with_progress(|progress| setup.series(games as u32, seed, progress))?;
    let sentence = t!(
        printer.language,
        "series-result",
        wins = series.wins,
        losses = series.losses,
        draws = series.draws
    );
    printer.answer(&json!(series), &[sentence])
}

fn print_savings(setup: &GameSetup, printer: &mut Printer) -> Result<(), Failure> {
    for (saving, visited) in with_progress(|progress| setup.savings(progress))? {
        let name = saving.text(printer.language);
        let line = format!("{:>11}  {name}", GameSetup::spell_count(visited));
        printer.answer(&json!({ "with": saving, "visited": visited }), &[line])?;
    }
    Ok(())
}
