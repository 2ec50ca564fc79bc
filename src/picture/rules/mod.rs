//! A problem that is given by rules: its places and things, over its state graph.

mod attempts;
mod map;
mod stage;
mod state;
mod things;
mod tokens;
mod values;

pub use attempts::draw_attempts;
pub use map::{RulesCache, draw_map, fits_as_map};
pub use state::StatePicture;
