//! The two ways in which the window waits for background work.

mod computed;
mod solver;

pub use computed::Computed;
pub use solver::{Solver, Status};
