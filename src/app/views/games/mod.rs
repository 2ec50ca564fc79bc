//! Board games and exam trees. Both show minimax through a `GameSearch`.

mod board_game;
mod controls;
mod exam;
mod mcts;
mod minimax;
mod play;
mod questions;
mod search;
mod studies;
mod why;

pub use board_game::BoardGameView;
pub use exam::ExamView;
