//! Lessons, lectures, links, and their files.

pub mod built_in;
mod delivery;
mod file;
mod game_record;
mod lecture;
pub mod link;
mod playing;
mod single;
#[cfg(test)]
mod tests;
mod write_up;

pub use delivery::{Delivery, Panel, Stride};
pub use game_record::{GameRecord, Scoreboard};
pub use lecture::{Lecture, Material, Part, Slide};
pub use single::Lesson;
pub use write_up::{Lab, ProgramRun, Section, WriteUp};
