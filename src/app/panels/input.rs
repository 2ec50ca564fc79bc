//! How egui is to read a person's hand, so that input reaches the widget that it is meant for.

use bevy_egui::egui::{
    Context, Event, ImeEvent, InputState, Key, LayerId, Shape, layers::PaintList,
};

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

/// Counts the events that one frame can take, from the first.
///
/// egui sees only where a frame's input ends. On a slow machine it would miss a quick drag, type what
/// follows a Tab into the field that was left, and put a composed word where the next touch lands.
/// A press that ends some typing gets a frame of its own, so that its click acts on what was typed.
pub fn events_for_one_frame(context: &Context, events: &[Event]) -> usize {
    let is_typing = context.text_edit_focused();
    let mut has_pressed = false;
    let mut has_moved = false;
    for (place, event) in events.iter().enumerate() {
        match event {
            Event::PointerButton { pressed: true, .. } if is_typing => return place + 1,
            Event::PointerButton { pressed: true, .. } => {
                has_pressed = true;
                has_moved = false;
            }
            Event::PointerButton { pressed: false, .. } if has_moved => return place,
            Event::PointerMoved(_) if has_pressed => return place,
            Event::PointerMoved(_) => has_moved = true,
            Event::Ime(ImeEvent::Commit(_))
            | Event::Key {
                key: Key::Tab,
                pressed: true,
                ..
            } => return place + 1,
            _ => {}
        }
    }
    events.len()
}

/// Two widgets with one id share their text and their clicks, so a debug build stops at them.
pub fn forbid_shared_ids(context: &Context) {
    if !cfg!(debug_assertions) {
        return;
    }
    context.options_mut(|options| options.warn_on_id_clash = true);
    // egui paints its warnings on this layer, and nothing else.
    let mut warnings = Vec::new();
    context.graphics(|layers| {
        for painted in layers
            .get(LayerId::debug())
            .into_iter()
            .flat_map(PaintList::all_entries)
        {
            warnings.extend(words_in(&painted.shape));
        }
    });
    assert!(warnings.is_empty(), "two widgets share an id: {warnings:?}");
}

fn words_in(shape: &Shape) -> Vec<String> {
    match shape {
        Shape::Text(text) => vec![format!("{} at {}", text.galley.text(), text.pos)],
        Shape::Vec(shapes) => shapes.iter().flat_map(words_in).collect(),
        _ => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Id, RawInput, TextEdit};

    use super::*;

    #[test]
    #[cfg(debug_assertions)]
    #[should_panic(expected = "two widgets share an id")]
    fn two_fields_with_one_id_fail_a_test() {
        let context = Context::default();
        for _ in 0..2 {
            let mut output = context.run_ui(RawInput::default(), |ui| {
                for _ in 0..2 {
                    ui.add(TextEdit::singleline(&mut String::new()).id(Id::new("one")));
                }
                forbid_shared_ids(ui.ctx());
            });
            output.textures_delta.clear();
        }
    }
}
