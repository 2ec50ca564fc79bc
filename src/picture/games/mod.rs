//! Game trees, and the boards of the games.

mod board;
mod connect4;
mod counting;
mod exam;
mod game;
mod marking;
mod mcts;
mod naming;
mod pieces;
mod play;
mod thinking;
mod tictactoe;
mod tree;
mod values;
mod why;
mod why_words;

pub use exam::{Lettering, draw_blank_exam, draw_exam};
pub use game::GameProblem;
pub use mcts::MctsPicture;
pub use play::draw_play;
pub use thinking::draw_thinking;
pub use values::GameMoment;
pub use why::draw_why;
pub use why_words::{blunder_sentences, why_caption};
