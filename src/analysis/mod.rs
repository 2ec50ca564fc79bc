//! What a heuristic is worth: the proof, the measurements, and the report made of them.

pub mod audit;
pub mod compare;
pub mod figures;
mod findings;
pub mod report;
pub mod study;
#[cfg(test)]
mod tests;
