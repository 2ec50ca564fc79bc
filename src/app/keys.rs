//! The keyboard. No key fires while a field is being typed in.

use bevy_egui::egui::{self, Event, Key, Modifiers};
use strum::VariantArray;

use super::{
    desk::Way::{Back, Forward},
    files::Errand,
    lab::{Lab, Overlay, Preferences, Request, Tab},
    playback::END,
    views::Landmark,
};
use crate::language::{Language, t};

/// The keys, and what they do, for the help.
pub fn table(l: Language) -> Vec<(&'static str, String)> {
    vec![
        ("→  ←   Page Down, Page Up", t!(l, "key-step")),
        ("Shift + →  ←", t!(l, "key-expansion")),
        ("Home, End", t!(l, "key-ends")),
        ("Space", t!(l, "key-play")),
        ("↑  ↓", t!(l, "key-speed")),
        ("S", t!(l, "key-solution")),
        ("E, Shift + E", t!(l, "key-event")),
        ("]  [", t!(l, "key-notes")),
        ("N", t!(l, "key-note")),
        ("Q", t!(l, "key-quiz")),
        ("1 – 9", t!(l, "key-cells")),
        ("F5, Esc", t!(l, "key-present")),
        ("C, L, T", t!(l, "key-panels")),
        ("Ctrl + 1 – 7", t!(l, "key-tabs")),
        ("Ctrl + +  −  0", t!(l, "key-zoom")),
        ("Ctrl + O, S, Z, Y", t!(l, "key-files")),
    ]
}

/// The presses of this frame, unless they belong to a field, a menu or an overlay.
pub fn presses(context: &egui::Context) -> Vec<(Key, Modifiers)> {
    if context.text_edit_focused()
        || context.any_popup_open()
        || context.memory(|memory| memory.top_modal_layer().is_some())
    {
        return Vec::new();
    }
    let press = |event: &Event| {
        if let Event::Key {
            key,
            pressed: true,
            modifiers,
            ..
        } = event
        {
            Some((*key, *modifiers))
        } else {
            None
        }
    };
    context.input(|input| input.events.iter().filter_map(press).collect())
}

/// 1 to 9.
pub fn digit(key: Key) -> Option<usize> {
    key.name().parse().ok().filter(|&digit| digit > 0)
}

pub fn handle(context: &egui::Context, presses: &[(Key, Modifiers)], lab: &mut Lab) {
    for &(key, modifiers) in presses {
        // Otherwise a focused button or slider would take Space and the arrows as well.
        if !matches!(key, Key::Tab | Key::Enter) {
            context.memory_mut(|memory| {
                memory.stop_text_input();
                memory.move_focus(egui::FocusDirection::None);
            });
        }
        let request = if modifiers.command {
            with_command(key, lab)
        } else {
            alone(key, modifiers, lab)
        };
        lab.requests.extend(request);
    }
}

fn alone(key: Key, modifiers: Modifiers, lab: &mut Lab) -> Option<Request> {
    let step = |way| {
        if modifiers.shift {
            Request::Jump(way, Landmark::Expansion)
        } else {
            Request::Step(way)
        }
    };
    match key {
        Key::Questionmark | Key::F1 => return Some(Request::Show(Overlay::Keys)),
        Key::F5 => lab.is_presenting = !lab.is_presenting,
        Key::Escape => (lab.is_presenting, lab.export) = (false, None),
        Key::ArrowRight | Key::PageDown if lab.tab == Tab::Compare => {
            lab.compare.turn_page(Forward)
        }
        Key::ArrowLeft | Key::PageUp if lab.tab == Tab::Compare => lab.compare.turn_page(Back),
        _ if lab.tab == Tab::Compare => {}
        Key::ArrowRight | Key::PageDown => return Some(step(Forward)),
        Key::ArrowLeft | Key::PageUp => return Some(step(Back)),
        Key::Home => return Some(Request::Seek(0)),
        Key::End => return Some(Request::Seek(END)),
        Key::Space => return Some(Request::TogglePlay),
        Key::S => return Some(Request::JumpToSolution),
        Key::E => {
            return Some(Request::Jump(
                if modifiers.shift { Back } else { Forward },
                Landmark::Notable,
            ));
        }
        Key::CloseBracket => return Some(Request::JumpToNote(Forward)),
        Key::OpenBracket => return Some(Request::JumpToNote(Back)),
        Key::N => return Some(Request::Show(Overlay::Note)),
        Key::Q => return Some(Request::ToggleQuiz),
        Key::ArrowUp => lab.desk_mut().playback.change_speed(1),
        Key::ArrowDown => lab.desk_mut().playback.change_speed(-1),
        Key::C => lab.shown().code ^= true,
        Key::L => lab.shown().lists ^= true,
        Key::T => lab.shown().tree ^= true,
        _ => {}
    }
    None
}

fn with_command(key: Key, lab: &mut Lab) -> Option<Request> {
    let zoom = &mut lab.preferences.zoom;
    match key {
        Key::Plus | Key::Equals => *zoom = (*zoom + 0.1).min(*Preferences::ZOOMS.end()),
        Key::Minus => *zoom = (*zoom - 0.1).max(*Preferences::ZOOMS.start()),
        Key::Num0 => *zoom = 1.0,
        Key::O => return Some(Request::Ask(Errand::Open)),
        Key::S => return Some(Request::Save),
        _ => return Some(Request::ShowTab(*Tab::VARIANTS.get(digit(key)? - 1)?)),
    }
    None
}
