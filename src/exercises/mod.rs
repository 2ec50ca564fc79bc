//! Exercise sheets: fair variants of a problem, their questions, and the key.

mod by_hand;
mod exercise;
mod graphs;
mod mazes;
mod pages;
mod puzzles;
mod recipe;
mod rules;
mod sketch;
mod spaces;
#[cfg(test)]
mod tests;
mod trees;
mod variants;

pub use pages::{Cover, Sheet, Variant, for_practice};
pub use recipe::{Recipe, Scale};
pub use variants::has_variants;
