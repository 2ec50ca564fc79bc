//! How egui is to read a person's hand.

use bevy_egui::egui::{Context, InputState};

/// This is what desktops allow between the two clicks of a double click.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
/// A press that moves further than this, in points, is a drag. A finger rolls as it taps.
const MOUSE_SLIP: f32 = 6.0;
const FINGER_SLIP: f32 = 12.0;

pub fn allow_for_people(context: &Context) {
    let has_touch_screen = context.input(InputState::has_touch_screen);
    context.options_mut(|options| {
        let input = &mut options.input_options;
        // Nothing here gives a long press a meaning of its own, so it is a click however slow.
        input.max_click_duration = f64::INFINITY;
        input.max_double_click_delay = DOUBLE_CLICK_SECONDS;
        input.max_click_dist = if has_touch_screen {
            FINGER_SLIP
        } else {
            MOUSE_SLIP
        };
    });
}
