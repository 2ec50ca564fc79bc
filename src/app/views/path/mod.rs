//! What every path search shares: the solver, the lists, the pseudocode, the questions and the
//! race. A problem adds only its [`PathProblem`].

mod controls;
mod inspector;
mod lane;
mod moment;
mod problem;
mod questions;
mod race;
mod search;
mod state_map;
mod view;

pub use moment::{Moment, Phase, Role};
pub use problem::{Click, LaneSide, MethodOf, PathProblem};
pub use search::Search;
pub use state_map::StateMap;
pub use view::PathView;
