//! The queens: a chessboard beside the tree of placements, or beside the solutions.

mod bfs;
mod board;
mod steps;
mod thumbnail;
mod tree;

pub use bfs::{draw_bfs, draw_bfs_board};
pub use board::{Chessboard, Queen, split};
pub use steps::{QueensCache, QueensPicture};
