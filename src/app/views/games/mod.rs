//! Tic-tac-toe and exam trees. Both show their search through a `GameSearch`.

mod exam;
mod play;
mod questions;
mod savings;
mod search;
mod tictactoe;
mod tictactoe_controls;
mod why;

pub use exam::ExamView;
pub use tictactoe::TicTacToeView;
