//! A problem that is given by a few rules: its variables, its start and goal, and its operators.
//!
//! The text is read into [`Rules`], which are then worked out into the [`Space`] of all the states
//! that can be reached. docs/rules.md describes the language.

mod evaluation;
mod examples;
mod fault;
mod lines;
mod model;
mod moves;
mod places;
mod read;
mod space;
#[cfg(test)]
mod tests;
mod words;

pub use examples::Example;
pub use fault::{Limit, Mistake, RulesFault, Wanted};
pub use model::{Name, Rules};
pub use moves::{Refusal, state_name};
pub use places::Layout;
pub use read::{KEYWORDS, are_rules};
pub use space::{Effort, Space};
