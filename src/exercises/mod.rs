//! Exercise sheets: fair variants of a problem, their questions, and the key.

mod ask;
mod by_hand;
mod exercise;
mod graphs;
mod mazes;
mod pages;
mod paper;
mod paths;
mod puzzles;
mod recipe;
mod sketch;
mod spaces;
mod statement;
#[cfg(test)]
mod tests;
mod trees;
mod variants;

pub use ask::Ask;
pub use pages::{Cover, Sheet, for_practice};
pub use paper::Paper;
pub use recipe::{Recipe, Scale};
pub use variants::{forms, has_variants};
