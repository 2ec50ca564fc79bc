//! Marks a folder of submissions: each is copied, built and examined.

mod build;
mod class;
mod contents;
mod mark;

pub use class::{Class, Marking};
pub use mark::{Mark, to_csv};
