//! Exercise sheets: fair variants of a problem, their questions, and the key.

mod graphs;
mod mazes;
mod pages;
mod puzzles;
mod recipe;
mod rules;
#[cfg(test)]
mod tests;
mod trees;
mod variants;
mod work;

#[cfg(feature = "gui")]
pub use pages::Variant;
pub use pages::{Cover, Sheet, for_practice};
pub use recipe::{Recipe, Scale};
