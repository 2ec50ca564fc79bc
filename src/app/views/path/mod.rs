//! The controls that every path search shares. A problem adds only its [`PathControls`].

mod controls;
mod problem;
mod view;

pub use problem::{LaneSide, MethodOf, PathControls};
pub use view::PathView;
