//! The queens: a chessboard beside the tree of placements, or beside the solutions.

mod bfs;
mod board;
mod curve;
mod gallery;
mod queen;
mod steps;
mod thumbnail;
mod tree;

pub use bfs::draw_bfs_board;
pub use board::Chessboard;
pub use gallery::{Gallery, GalleryPicture};
pub use steps::{QueensCache, QueensPicture};
