//! The sentence that says what a step did, and why.

mod game;
mod path;
mod queens;

pub use game::{GameNaming, cut_name, cut_reason, game_step};
pub use path::{Naming, path_step};
pub use queens::queens_step;
