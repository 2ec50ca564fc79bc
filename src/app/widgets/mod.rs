//! Small pieces that the panels and the views share.

mod buttons;
mod choices;
pub mod code;
mod context;
mod counts;
mod field;
pub mod keyboard;
mod layout;
pub mod list;
mod rail;
mod text;

pub use buttons::{button, button_row, fit_button, open_and_save, pill, wide_button};
pub use choices::{choice, dropdown, folded, segments};
pub use context::ViewContext;
pub use counts::{Count, count, counts, figure_size};
pub use field::{LONGEST_TEXT, field, field_error, long_field, text_box};
pub use layout::{at_right, region, row, strip, with_footer};
pub use rail::{paint_knob, paint_span, progress_bar, share_at, slider};
pub use text::{fitted, heading, hint, legend, paint_cut_short, success, warning};
