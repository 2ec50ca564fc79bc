//! The student's lab: a heuristic's audit, comparisons, reports, and the check of a program.

pub mod audit;
pub mod check;
pub mod compare;

mod findings;
pub mod report;
pub mod results;
pub mod study;
#[cfg(test)]
mod tests;
