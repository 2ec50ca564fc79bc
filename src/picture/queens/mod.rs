//! The queens: a chessboard beside the tree of placements, or beside the solutions.

mod bfs;
mod board;
mod curve;
mod steps;
mod thumbnail;
mod tree;

#[cfg(feature = "gui")]
pub use self::{bfs::draw_bfs_board, board::Queen};
pub use bfs::draw_bfs;
pub use board::Chessboard;
pub use steps::{QueensCache, QueensPicture};
