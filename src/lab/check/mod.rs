//! Checks a student's own 8-puzzle program, from whatever it printed.

mod boards;
mod causes;
mod cells;
mod counts;
mod exam;
mod faults;
mod intake;
mod judge;
mod log;
mod moves;
mod order;
mod readings;
mod review;
mod route;
#[cfg(test)]
mod tests;
mod traps;

pub use boards::is_log;
pub use exam::{Exam, Purpose, Question};
pub use log::Log;
pub use review::{Review, Submission, Verdict};
