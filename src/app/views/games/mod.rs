//! Tic-tac-toe and exam trees. Both show their search through [`thinking::Thinking`].

mod board;
mod exam;
mod play;
mod sketch;
mod thinking;
mod tictactoe;
mod tree;

pub use exam::ExamView;
pub use tictactoe::TicTacToeView;
