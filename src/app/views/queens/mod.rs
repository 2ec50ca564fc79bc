//! The queens: watching a search, the gallery of solutions, and trying it by hand.

mod bfs;
mod by_hand;
mod counter;
mod families;
mod gallery;
mod local;
mod questions;
mod steps;
mod thumbnails;
mod view;

pub use view::QueensView;
