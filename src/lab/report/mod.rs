//! The lab reports. Each is one page that needs no other file. `maud` escapes every text that goes
//! into it.

mod first_lab;
mod frame;
mod measurements;
pub(super) mod parts;
mod program;
mod second_lab;

pub use first_lab::page as first_lab;
pub use frame::document;
pub use second_lab::{Problems, page as second_lab};
