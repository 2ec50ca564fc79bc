//! What other crates make necessary.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    ecs::schedule::{Schedules, SingleThreadedExecutor},
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    render::RenderApp,
};
use bevy_egui::{
    egui::{Event, Modifiers, RawInput},
    helpers::bevy_to_egui_physical_key,
};

use crate::{
    language::{Error, t},
    platform::panic_text,
};

/// Bevy panics when it finds no display or no graphics driver. This turns that into advice.
pub fn explain_failure(start: impl FnOnce()) -> Result<(), Error> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(usual_hook);
    let Err(panic) = result else {
        return Ok(());
    };
    let cause = panic_text(&*panic);
    Err(Error::new(|l| {
        let advice = if cause.contains("event loop") {
            t!(l, "no-display")
        } else if cause.contains("GPU") {
            t!(l, "no-graphics")
        } else {
            t!(l, "no-window", cause = cause.as_str())
        };
        format!("{advice}\n{}", t!(l, "commands-need-no-window"))
    }))
}

/// `bevy_egui` reports the modifiers in every frame, and egui takes any event as a reason to draw again.
pub fn drop_unchanged_modifiers(input: &mut RawInput, held: &mut Modifiers) {
    input.events.retain(|event| match event {
        Event::ModifiersChanged(modifiers) => std::mem::replace(held, *modifiers) != *modifiers,
        _ => true,
    });
}

/// `bevy_egui` gives each key the modifiers held at the frame's end, which a quick chord has already let go.
pub fn restore_released_modifiers(input: &mut RawInput, keyboard: &[&KeyboardInput]) {
    let mut released_later = Modifiers::NONE;
    for stroke in keyboard.iter().rev() {
        let is_release = !stroke.state.is_pressed();
        match stroke.logical_key {
            Key::Shift => released_later.shift = is_release,
            Key::Control if !cfg!(target_os = "macos") => released_later.command = is_release,
            Key::Super if cfg!(target_os = "macos") => released_later.command = is_release,
            _ if is_release => {}
            _ => {
                for event in &mut input.events {
                    if let Event::Key {
                        physical_key,
                        modifiers,
                        ..
                    } = event
                        && *physical_key == bevy_to_egui_physical_key(&stroke.key_code)
                    {
                        *modifiers |= released_later;
                    }
                }
            }
        }
    }
}

/// A frame here is a chain of small systems. Handing each to a thread pool costs more than running it, and stalls
/// the frame whenever a solver has the other cores.
pub fn run_on_one_thread(app: &mut App) {
    let serialise = |world: &mut World| {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    };
    serialise(app.world_mut());
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        serialise(renderer.world_mut());
    }
}
