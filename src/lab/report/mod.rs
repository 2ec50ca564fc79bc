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
pub use second_lab::page as second_lab;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, clap::ValueEnum,
)]
pub enum Lab {
    #[value(name = "1")]
    First,
    #[value(name = "2")]
    Second,
}
