//! The sentence that says what a step did, and why.

mod game;
mod local;
mod mcts;
mod path;
mod queens;

pub use game::{GameNaming, cut_name, cut_reason, game_step, worked_average};
pub use local::{annealing_step, climbing_step, worked_chance};
pub use mcts::mcts_step;
pub use path::{Naming, path_step};
pub use queens::queens_step;
