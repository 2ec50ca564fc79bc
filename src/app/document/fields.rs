//! The parts of a set-up that are typed as text: how each is spelt, and how it is read.

use std::{collections::BTreeMap, sync::Arc};

use crate::{
    language::Error,
    lesson::{Field, PathSetup, PuzzleTask, Setup, tables},
    problems::{
        game_tree::GameTree,
        puzzle::{Board, Heuristic},
    },
};

/// The start and goal last used at each size, by the board's side. On the way to `123045678` one
/// types the 2×2 board `1230`, which must not cost the goal.
pub type BoardsBySide = BTreeMap<usize, PuzzleTask>;

/// The field's value as text. `None` if this set-up has no such field.
pub fn spell(field: Field, setup: &Setup) -> Option<String> {
    match (field, setup) {
        (Field::Start, Setup::Puzzle(puzzle)) => Some(puzzle.task.start.to_string()),
        (Field::Goal, Setup::Puzzle(puzzle)) => Some(puzzle.task.goal.to_string()),
        (Field::Formula | Field::RivalFormula, _) => Some(heuristic(field, setup)?.to_string()),
        (Field::Graph, Setup::Graph(graph)) => Some(graph.task.graph.text().into()),
        (Field::Position, Setup::Game(game)) => Some(game.position.to_string()),
        (Field::Tree, Setup::Tree(tree)) => Some(tree.tree.to_string()),
        (Field::Start | Field::Goal | Field::Graph | Field::Position | Field::Tree, _) => None,
    }
}

/// The heuristic that a formula's field stands for.
pub fn heuristic(field: Field, setup: &Setup) -> Option<&Heuristic> {
    let Setup::Puzzle(puzzle) = setup else {
        return None;
    };
    match field {
        Field::Formula => Some(&puzzle.method.heuristic),
        Field::RivalFormula => Some(&puzzle.rival.as_ref()?.heuristic),
        Field::Start | Field::Goal | Field::Graph | Field::Position | Field::Tree => None,
    }
}

/// The set-up that results from typing `text` into one of its fields.
pub fn read(
    field: Field,
    text: &str,
    setup: &Setup,
    boards: &BoardsBySide,
) -> Result<Setup, Error> {
    let mut setup = setup.clone();
    match &mut setup {
        Setup::Puzzle(puzzle) => read_puzzle(field, text, puzzle, boards)?,
        Setup::Graph(graph) => graph.task.graph = Arc::new(text.parse()?),
        Setup::Game(game) => game.position = game.read_position(text)?,
        Setup::Tree(tree) => tree.tree = Arc::new(GameTree::read_leaves(text)?),
        Setup::Maze(_) | Setup::Queens(_) => {}
    }
    Ok(setup)
}

fn read_puzzle(
    field: Field,
    text: &str,
    puzzle: &mut PathSetup<PuzzleTask>,
    boards: &BoardsBySide,
) -> Result<(), Error> {
    if field.is_formula() {
        let heuristic: Heuristic = text.parse()?;
        tables::check_suits(&heuristic, puzzle.task.goal)?;
        match &mut puzzle.rival {
            Some(rival) if field == Field::RivalFormula => rival.heuristic = heuristic,
            _ => puzzle.method.heuristic = heuristic,
        }
        return Ok(());
    }

    let board = Board::read_goal(text, puzzle.task.goal.side())?;
    let ordered = Board::ordered(board.side());
    let last = boards
        .get(&board.side())
        .copied()
        .unwrap_or(PuzzleTask::new(ordered, ordered));
    puzzle.task = if field == Field::Start {
        PuzzleTask::new(board, last.goal)
    } else {
        PuzzleTask::new(last.start, board)
    };
    Ok(())
}
