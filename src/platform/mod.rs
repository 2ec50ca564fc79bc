//! Everything that depends on where the program runs.

pub mod storage;
