//! The replays of games: minimax on any of them, Monte Carlo, and a match on the board.

mod board_match;
mod mcts;
mod minimax;
mod questions;
mod sources;

pub use board_match::Match;
pub use mcts::MctsReplay;
pub use minimax::MinimaxReplay;
#[cfg(test)]
pub use sources::MinimaxSource;
