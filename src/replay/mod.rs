//! A recorded search as people see it. The window, figures, tables, sheets and reports all ask a
//! [`Replay`], which knows neither Bevy nor egui.

mod face;
mod games;
mod open;
pub mod paper;
mod path;
mod queens;
mod question;
mod record;
mod recorder;
mod sight;
mod table;
mod timeline;
mod words;

pub use face::{Replay, Search};
pub use games::Match;
#[cfg(test)]
pub use games::MinimaxSource;
pub use open::{draw, draw_whole_tree, open, search, table};
pub use path::Walk;
pub use queens::ByHand;
pub use question::{Blank, Expected, Pick, Question, Topic};

#[cfg(test)]
pub use self::{open::searched, record::Report};
pub use record::News;
pub use sight::{Gaze, Sight};
pub use table::{TableFormat, Working, begins_row, spreadsheet};
pub use timeline::{END, Landmark, Status, Timeline};
pub use words::{Commentary, Count, List, Row, Summary};
