//! The replay of every search for a path. A problem adds only its [`PathProblem`].

mod commentary;
mod lane;
mod legend;
mod lists;
mod problem;
mod problems;
mod questions;
mod race;
mod rules;
mod search;
mod sentences;

pub use lane::Lane;
pub use race::open;
pub use rules::Walk;
