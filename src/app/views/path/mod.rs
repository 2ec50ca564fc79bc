//! What every path search shares: the solver, the lists, the pseudocode, the questions and the
//! race. A problem adds only its [`PathProblem`].

mod controls;
mod inspector;
mod lane;
mod legend;
mod problem;
mod questions;
mod race;
mod search;
mod view;

pub use legend::legend;
pub use problem::{Click, LaneSide, MethodOf, PathProblem, Pointer};
pub use search::Search;
pub use view::PathView;
