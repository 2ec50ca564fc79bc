//! The queens: watching a search, the gallery of solutions, and trying it by hand.

mod by_hand;
mod counter;
mod gallery;
mod local;
mod view;

pub use view::QueensView;
