//! The replays of the queens: a search with its gallery of solutions, and placing them by hand.

mod by_hand;
mod families;
mod questions;
mod steps;

pub use by_hand::ByHand;
pub use steps::QueensReplay;
