//! What other crates make necessary.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    ecs::schedule::{Schedules, SingleThreadedExecutor},
    prelude::*,
    render::RenderApp,
};
use bevy_egui::egui::{Event, Modifiers, RawInput};

use crate::{
    app::job::panic_text,
    language::{Words, t},
};

/// Bevy panics when it finds no display or no graphics driver. This turns that into advice.
pub fn explaining_failure(start: impl FnOnce()) -> Result<(), Words> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(start));
    panic::set_hook(usual_hook);
    result.map_err(|panic| {
        let cause = panic_text(&*panic);
        Words::new(|l| {
            let advice = match () {
                () if cause.contains("event loop") => t!(l, "no-display"),
                () if cause.contains("GPU") => t!(l, "no-graphics"),
                () => t!(l, "no-window", cause = cause.as_str()),
            };
            format!("{advice}\n{}", t!(l, "commands-need-no-window"))
        })
    })
}

/// `bevy_egui` reports the modifiers in every frame, and egui takes any event as a reason to draw again.
pub fn drop_unchanged_modifiers(input: &mut RawInput, held: &mut Modifiers) {
    input.events.retain(|event| match event {
        Event::ModifiersChanged(modifiers) => std::mem::replace(held, *modifiers) != *modifiers,
        _ => true,
    });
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
