//! What each key does.

use bevy_egui::egui::{Context, Event, FocusDirection, Key};

use super::{lecture, note};
use crate::{
    app::{
        compare::TurnPage,
        device::Device,
        document::{EndTrial, ShowTab, Tab},
        outbox::Outbox,
        overlay::Overlay,
        playback::{StepCommand, Way},
        preferences::ChangeLook,
        requests::{ChooseFile, FileAction, FileRequest},
        widgets::{
            ViewContext,
            keyboard::{self, Press},
        },
    },
    language::{Language, t},
    replay::{END, Landmark},
};

/// The keys, and what they do, for the help.
pub fn table(l: Language, device: &Device) -> Vec<(String, String)> {
    let command = device.command_key();
    let present = if device.is_browser() {
        "P, Esc"
    } else {
        "F5, P, Esc"
    };
    let plain = [
        ("→  ←", t!(l, "key-step")),
        ("Page Down, Page Up", t!(l, "key-click")),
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
        (present, t!(l, "key-present")),
        ("B  .", t!(l, "key-blank")),
        ("U, R", t!(l, "key-improvise")),
        ("O", t!(l, "key-parts")),
        ("C, L, T", t!(l, "key-panels")),
    ];
    let mut table: Vec<_> = plain.map(|(keys, meaning)| (keys.into(), meaning)).into();
    table.push((format!("{command} + Z, Y"), t!(l, "key-undo")));
    table.push((format!("{command} + V"), t!(l, "key-paste")));
    // A browser keeps these for itself.
    if !device.is_browser() {
        table.push((format!("{command} + O, S"), t!(l, "key-files")));
        table.push((format!("{command} + 1 – 9"), t!(l, "key-tabs")));
        table.push((format!("{command} + +  −  0"), t!(l, "key-zoom")));
    }
    table
}

pub fn handle(context: &Context, cx: &mut ViewContext) {
    if !keyboard::is_taken(context) {
        open_pasted(context, cx.outbox);
    }
    for mut press in cx.presses.iter().copied() {
        // Any key brings the picture back, as it was.
        if cx.presentation.is_blank {
            return cx.outbox.send(ChangeLook::ToggleBlank);
        }
        if cx.is_presenting && !cx.playback.is_playing() {
            press.key = as_from_a_clicker(press.key);
        }
        // Otherwise a focused button or slider would take Space and the arrows as well.
        if !matches!(press.key, Key::Tab | Key::Enter) {
            context.memory_mut(|memory| {
                memory.stop_text_input();
                memory.move_focus(FocusDirection::None);
            });
        }
        if press.modifiers.command {
            with_command(press, cx);
            continue;
        }
        on_any_tab(press.key, cx);
        if cx.slide().is_some() {
            if let Some(way) = way_of(press.key) {
                cx.outbox.send(StepCommand::Click(way));
            }
        } else if cx.tab != Tab::Compare {
            on_a_problem(press, cx);
        } else if let Some(way) = way_of(press.key) {
            cx.outbox.send(TurnPage(way));
        }
    }
}

pub fn open_pasted(context: &Context, outbox: &mut Outbox) {
    context.input(|input| {
        for event in &input.events {
            if let Event::Paste(text) = event {
                outbox.send(FileRequest::Paste(text.clone()));
            }
        }
    });
}

/// Some clickers send these in place of the page keys.
fn as_from_a_clicker(key: Key) -> Key {
    match key {
        Key::ArrowDown => Key::PageDown,
        Key::ArrowUp => Key::PageUp,
        other => other,
    }
}

/// A clicker sends the page keys.
fn way_of(key: Key) -> Option<Way> {
    match key {
        Key::ArrowRight | Key::PageDown => Some(Way::Forward),
        Key::ArrowLeft | Key::PageUp => Some(Way::Back),
        _ => None,
    }
}

pub fn tree_switch(cx: &ViewContext) -> ChangeLook {
    if cx.document.setup().is_map() {
        ChangeLook::ToggleMapTree
    } else {
        ChangeLook::ToggleTree
    }
}

fn on_any_tab(key: Key, cx: &mut ViewContext) {
    let is_typing_answer = cx.is_asking && cx.quiz.typed.contains(char::is_numeric);
    let outbox = &mut *cx.outbox;
    match key {
        Key::Period if is_typing_answer => {}
        Key::B | Key::Period => outbox.send(ChangeLook::ToggleBlank),
        Key::O if cx.lecture.is_some() => lecture::row::open_list(cx),
        Key::R => outbox.send(EndTrial::PutBack),
        Key::Questionmark | Key::F1 => outbox.send(Overlay::Keys),
        Key::F5 | Key::P => outbox.send(ChangeLook::TogglePresenting),
        Key::Escape => outbox.send(ChangeLook::StopPresenting),
        _ => {}
    }
}

fn on_a_problem(Press { key, modifiers }: Press, cx: &mut ViewContext) {
    let tree_switch = tree_switch(cx);
    let outbox = &mut *cx.outbox;
    if let Some(way) = way_of(key) {
        if modifiers.shift {
            outbox.send(StepCommand::Jump(way, Landmark::Expansion));
        } else if matches!(key, Key::PageDown | Key::PageUp) {
            outbox.send(StepCommand::Click(way));
        } else {
            outbox.send(StepCommand::Step(way));
        }
    }
    match key {
        Key::Home => outbox.send(StepCommand::Seek(0)),
        Key::End => outbox.send(StepCommand::Seek(END)),
        Key::Space => outbox.send(StepCommand::TogglePlay),
        Key::ArrowUp => outbox.send(StepCommand::Faster),
        Key::ArrowDown => outbox.send(StepCommand::Slower),
        Key::S => outbox.send(StepCommand::JumpToSolution),
        Key::E if modifiers.shift => outbox.send(StepCommand::Jump(Way::Back, Landmark::Notable)),
        Key::E => outbox.send(StepCommand::Jump(Way::Forward, Landmark::Notable)),
        Key::CloseBracket => outbox.send(StepCommand::JumpToNote(Way::Forward)),
        Key::OpenBracket => outbox.send(StepCommand::JumpToNote(Way::Back)),
        Key::Q => outbox.send(StepCommand::ToggleQuiz),
        Key::N => note::open_editor(cx),
        Key::C => outbox.send(ChangeLook::ToggleCode),
        Key::L => outbox.send(ChangeLook::ToggleLists),
        Key::T => outbox.send(tree_switch),
        Key::U => outbox.send(ChangeLook::ToggleControls),

        _ => {}
    }
}

fn with_command(press: Press, cx: &mut ViewContext) {
    let document = cx.to_save();
    let outbox = &mut *cx.outbox;
    if let Some(digit) = press.digit()
        && let Some(tab) = Tab::all().find(|tab| tab.entry().digit == digit)
    {
        outbox.send(ShowTab(tab));
    }
    match press.key {
        Key::Plus | Key::Equals => outbox.send(ChangeLook::ZoomIn),
        Key::Minus => outbox.send(ChangeLook::ZoomOut),
        Key::Num0 => outbox.send(ChangeLook::ResetZoom),
        Key::O => outbox.send(ChooseFile(FileAction::Open)),
        Key::S => outbox.send(FileRequest::Save {
            document,
            then: None,
        }),
        _ => {}
    }
    if let Some(command) = press.as_undo() {
        cx.undo_or_redo(command);
    }
}
