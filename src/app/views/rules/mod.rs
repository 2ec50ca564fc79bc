//! The Rules tab.

mod editor;
mod problem;

pub use problem::RulesControls;
