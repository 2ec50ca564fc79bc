//! Checks a student's own program, from whatever it printed.

mod answer;
mod boards;
mod causes;
mod cells;
mod claims;
mod counts;
mod diagnosis;
mod exam;
mod examiner;
mod faults;
mod finding;
mod intake;
mod judge;
mod layout;
mod log;
mod maze;
mod moves;
mod oral;
mod order;
mod probe;
mod program;
mod queens;
mod readings;
mod review;
mod route;
mod second_lab;
#[cfg(test)]
mod tests;
mod traps;

pub use answer::Answer;
pub use boards::is_log;
pub use exam::Exam;
pub use examiner::{Examination, Examiner};
pub use faults::Fault;
pub use finding::Finding;
pub use layout::Layout;
pub use log::Log;
pub use maze::check_route;
pub use oral::{Difficulty, Oral};
pub use program::{Exit, Limits, Program, Run};
pub use queens::check_queens;
pub use review::{Review, Submission, Verdict};
