//! Small pieces that the panels and the views share.

mod area;
mod buttons;
mod choices;
pub mod code;
mod context;
mod counts;
mod field;
mod fold;
mod in_place;
pub mod keyboard;
mod layout;
mod lens;
pub mod list;
mod number;
mod painting;
mod progress;
mod rail;
mod text;

pub use area::{PictureArea, point, position, room};
pub use buttons::{
    button, button_row, closing_button, flat_button, icon_button, main_button, open_and_save, pill,
    stressed, wide_button,
};
pub use choices::{choice, dropdown, keep_above, segments, variant_list, variants};
pub use context::{Appearance, ViewContext};
pub use counts::counts;
pub use field::{
    LONGEST_TEXT, begin_typing, begin_typing_in, field, field_error, is_typed_in, long_field,
    text_box, undo_this_visit_only,
};
pub use fold::Fold;
pub use in_place::InPlace;
pub use layout::{
    at_right, card, form_area, halves, region, row, steady, strip, tall_area, with_floating_footer,
    with_footer,
};
pub use lens::{ALL_BUTTONS, Lens};
pub use number::{Number, named_number};
pub use painting::paint;
pub use progress::progress;
pub use rail::{Rail, paint_knob, paint_span, point_at, progress_bar, share_at, slider};
pub use text::{
    caution, centred, fitted, heading, hint, legend, lines, paint_cut_short, paragraph, success,
    text_width, warning,
};
