//! The queens: watching a search, the gallery of solutions, and trying it by hand.

mod bfs;
mod board;
mod by_hand;
mod counter;
mod gallery;
mod steps;
mod tree;
mod view;

pub use view::QueensView;
