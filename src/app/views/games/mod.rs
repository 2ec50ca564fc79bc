//! Tic-tac-toe and exam trees. Both show their search through a `GameSearch`.

mod board;
mod exam;
mod leaf_editor;
mod play;
mod problem;
mod search;
mod sketch;
mod tictactoe;
mod tictactoe_controls;
mod tictactoe_search;
mod tree;

pub use exam::ExamView;
pub use tictactoe::TicTacToeView;
