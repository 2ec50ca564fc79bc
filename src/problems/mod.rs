//! The problems: their rules, their text forms and their heuristics.

pub mod board_game;
pub mod connect4;
pub mod expression;
pub mod game_tree;
pub mod graph;
pub mod maze;
pub mod puzzle;
pub mod queens;
pub mod rules;
pub mod symmetry;
#[cfg(test)]
pub mod testing;
pub mod text;
pub mod tictactoe;
