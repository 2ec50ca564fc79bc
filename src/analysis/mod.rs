//! What is made of searches: audits, measurements, reports, tables, exercise sheets, and
//! checks of students' programs.

pub mod audit;
pub mod check;
pub mod compare;
pub mod figures;
mod findings;
pub mod report;
pub mod sheet;
mod spreadsheet;
pub mod study;
#[cfg(test)]
mod tests;
pub mod working;
