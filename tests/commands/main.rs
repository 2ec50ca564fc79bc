//! The commands, as a user runs them. None of these opens a window.

mod answers;
mod checking;
mod failures;
mod home;
mod sparing;

const TEXTBOOK: &str = "puzzle 283164705 --goal 123804765";
const SHORTCUT: &str = include_str!("../../assets/graphs/late-shortcut.txt");
