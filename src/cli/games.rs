//! `searchlab tictactoe` and `searchlab tree`

use std::sync::Arc;

use clap::{Args, ValueEnum};
use serde_json::json;

use super::{
    arguments::{choice, whole},
    output::{Answered, Failure, Printer, json_number},
};
use crate::{
    language::{
        Error, Localize, names,
        numbers::{count, number},
        t,
    },
    lesson::{TicTacToeSetup, TreeSetup},
    problems::{
        game_tree::GameTree,
        tictactoe::{Score, TicTacToe},
    },
    search::game::{Event, Player},
};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Pruning {
    Alphabeta,
    Minimax,
}

#[derive(Args)]
pub struct TicTacToeCommand {
    /// Nine cells, row by row, such as x../.o./...
    #[arg(required = true)]
    board: Vec<String>,
    /// How many moves to look ahead [default: to the end]
    #[arg(long, value_name = "D", value_parser = whole::<usize>)]
    depth: Option<usize>,
    /// With pruning, or without
    #[arg(long, value_enum, default_value = "alphabeta", ignore_case = true)]
    algorithm: Pruning,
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
            position: self.board.concat().parse()?,
            depth: TicTacToeSetup::checked_depth(self.depth.unwrap_or(usize::MAX))?,
            prune: self.algorithm == Pruning::Alphabeta,
            game: TicTacToe {
                merge_symmetric: !self.no_symmetry,
                best_first: self.best_first,
            },
            ..TicTacToeSetup::default()
        })
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let l = printer.language;
        let setup = self.setup()?;
        let position = setup.position;
        let decision = setup.solve(&mut ())?;
        let cell = decision.best.and_then(|best| best.move_from(position));
        let [value, estimate] =
            [decision.value, position.evaluate(0)].map(|value| Score::of(value).number());
        if printer.is_json {
            printer.line(json!({
                "move": cell,
                "value": json_number(value),
                "estimate": json_number(estimate),
                "visited": decision.visited,
                "leaves": decision.leaves,
            }))?;
            return Ok(Answered::Fully);
        }
        let rows = decision.best.unwrap_or(position).to_string();
        printer.lines(
            rows.split('/')
                .map(|row| row.chars().flat_map(|mark| [' ', mark]).collect::<String>()),
        )?;
        printer.line(match cell {
            Some(cell) => {
                t!(
                    l,
                    "tictactoe-move",
                    mark = names::mark(position.mover()),
                    place = names::cell(l, cell),
                    cell = cell
                )
            }
            None => t!(l, "game-over"),
        })?;
        if let (Score::Win(winner, moves), Some(_)) = (Score::of(decision.value), cell) {
            printer.line(t!(l, "wins-in", mark = names::mark(winner), moves = moves))?;
        }
        let visited = count(decision.visited);
        let leaves = count(decision.leaves);
        printer.line(t!(
            l,
            "tictactoe-totals",
            value = number(value),
            estimate = number(estimate),
            visited = visited,
            leaves = leaves
        ))?;
        Ok(Answered::Fully)
    }
}

#[derive(Args)]
pub struct TreeCommand {
    /// Such as "[[3,12,8],[2,4,6],[14,5,2]]"
    #[arg(required = true, allow_negative_numbers = true)]
    tree: Vec<String>,
    /// Who moves at the root
    #[arg(long, default_value = "max", value_parser = choice::<Player>(), ignore_case = true)]
    root: Player,
    /// With pruning, or without
    #[arg(long, value_enum, default_value = "alphabeta", ignore_case = true)]
    algorithm: Pruning,
}

impl TreeCommand {
    pub fn setup(&self) -> Result<TreeSetup, Error> {
        Ok(TreeSetup {
            tree: Arc::new(self.tree.join(" ").parse()?),
            root: self.root,
            prune: self.algorithm == Pruning::Alphabeta,
        })
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let l = printer.language;
        let setup = self.setup()?;
        let tree = &setup.tree;
        let mut evaluated = Vec::new();
        let decision = setup.solve(&mut |event| {
            if let Event::Evaluate { position, .. } = event {
                evaluated.extend(tree.leaf(position).map(|(_, number)| number));
            }
            Ok(())
        })?;
        let child = tree
            .branches(GameTree::ROOT)
            .iter()
            .position(|&child| Some(child) == decision.best);
        if printer.is_json {
            printer.line(json!({ "value": json_number(decision.value), "move": child, "evaluated": evaluated }))?;
            return Ok(Answered::Fully);
        }
        let numbers: Vec<String> = evaluated
            .iter()
            .map(|leaf| (leaf + 1).to_string())
            .collect();
        printer.line(t!(
            l,
            "tree-leaves",
            read = numbers.len(),
            all = tree.leaf_count(),
            leaves = numbers.join(&t!(l, "list-comma"))
        ))?;
        printer.line(match child {
            Some(child) => {
                t!(
                    l,
                    "tree-move",
                    player = setup.root.text(l),
                    child = (child + 1),
                    value = number(decision.value)
                )
            }
            None => t!(l, "tree-value", value = number(decision.value)),
        })?;
        Ok(Answered::Fully)
    }
}
