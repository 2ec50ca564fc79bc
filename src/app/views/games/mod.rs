//! The controls of board games and exam trees.

mod board_game;
mod controls;
mod exam;
mod play;
mod studies;
mod why;

pub use board_game::BoardGameView;
pub use exam::ExamView;
