//! What other crates make necessary.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    asset::AssetEventSystems,
    ecs::schedule::{Schedules, SingleThreadedExecutor},
    platform::time::Instant,
    prelude::*,
    render::RenderApp,
    time::{TimeSystems, TimeUpdateStrategy},
    window::OnMonitor,
};
use bevy_egui::{
    EguiPlugin, EguiPostUpdateSet,
    egui::{Context, Event, Modifiers, RawInput, TextureId, TextureOptions, TexturesDelta},
    render::EGUI_SHADER_HANDLE,
};

use crate::{
    language::{Error, t},
    platform::{IS_BROWSER, panic_text},
};

/// Bevy panics when it finds no display or no graphics driver. This turns that into advice.
pub fn explain_failure(start: impl FnOnce()) -> Result<(), Error> {
    // There a panic cannot be caught, and the page's own hook reports it.
    if IS_BROWSER {
        start();
        return Ok(());
    }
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

/// Bevy dates a frame by the end of the one before, which in a still window is long ago. A press
/// would be dated before the pause that it ends, and so would look like a long one.
pub fn date_frames_by_their_start(app: &mut App) {
    fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
        *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
    }

    app.add_systems(First, read_clock.before(TimeSystems));
}

/// `bevy_egui` reports the modifiers in every frame, and egui takes any event as a reason to draw again.
pub fn drop_unchanged_modifiers(input: &mut RawInput, held: &mut Modifiers) {
    input.events.retain(|event| match event {
        Event::ModifiersChanged(modifiers) => std::mem::replace(held, *modifiers) != *modifiers,
        _ => true,
    });
}

/// The shader of `bevy_egui` converts each pixel's colour twice, which is slow without a graphics
/// card. This one converts each corner's, once.
pub fn add_egui_with_plain_shader(app: &mut App) {
    app.add_plugins(EguiPlugin {
        bindless_mode_array_size: None,
    });
    let shader = Shader::from_wgsl(include_str!("panels.wgsl"), "panels.wgsl");
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    shaders
        .insert(&EGUI_SHADER_HANDLE, shader)
        .expect("a handle with a UUID is always valid");
}

/// `bevy_egui` may paint new glyphs after Bevy has looked for changed images. A text would then lack
/// them in its first frame.
pub fn send_glyphs_with_their_frame(app: &mut App) {
    app.configure_sets(
        PostUpdate,
        EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems),
    );
}

/// Glyphs lie on whole pixels, so filtering their texture only costs time.
pub fn leave_glyphs_unfiltered(context: &Context, textures: &mut TexturesDelta) {
    // These would come from the same texture, scaled.
    context.tessellation_options_mut(|options| options.prerasterized_discs = false);
    if let Some(changes) = textures.set.get_mut(&TextureId::default()) {
        for change in changes {
            change.options = TextureOptions::NEAREST;
        }
    }
}

/// Bevy despawns a window with the screen that it is on, as when the projector is unplugged.
pub fn keep_window_apart_from_screen(inserted: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(inserted.entity).try_remove::<OnMonitor>();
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_outlives_its_screen() {
        let mut world = World::new();
        world.add_observer(keep_window_apart_from_screen);
        let screen = world.spawn_empty().id();
        let window = world.spawn((Window::default(), OnMonitor(screen))).id();
        world.flush();
        world.despawn(screen);
        assert!(world.get::<Window>(window).is_some());
    }
}
