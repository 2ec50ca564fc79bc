//! Searchlab shows a class how search works.
//!
//! The library's interface is [`search`], with the path-search algorithms, and [`run`], which is the program.

// The commands alone leave unused what only the window calls.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

mod analysis;
#[cfg(feature = "gui")]
mod app;
mod cli;
mod language;
mod lesson;
mod problems;
pub mod search;

pub use cli::run;
