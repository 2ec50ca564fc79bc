//! Bevy with its renderer: in a window, or with none when all that is wanted is a picture.

use std::time::Duration;

use bevy::{
    app::{PluginGroupBuilder, ScheduleRunnerPlugin},
    camera::RenderTarget,
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        render_resource::TextureFormat,
        settings::{Backends, MemoryHints, WgpuSettings},
    },
    window::ExitCondition,
    winit::WinitPlugin,
};

use super::workarounds;
use crate::{language::Error, platform};

pub const USUAL_SIZE: [u32; 2] = [1280, 720];

/// What the cameras draw into.
#[derive(Resource, Clone)]
pub struct Canvas(pub RenderTarget);

pub fn in_window(window: Window) -> Result<App, Error> {
    let mut app = App::new();
    workarounds::explain_failure(|| {
        app.add_plugins(plugins(Some(window)));
    })?;
    app.insert_resource(Canvas(RenderTarget::default()));
    Ok(app)
}

pub fn off_screen([width, height]: [u32; 2]) -> Result<App, Error> {
    let mut app = App::new();
    workarounds::explain_failure(|| {
        app.add_plugins(plugins(None).disable::<WinitPlugin>());
        app.add_plugins(ScheduleRunnerPlugin::run_loop(Duration::ZERO));
    })?;
    let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
    let image = app.world_mut().resource_mut::<Assets<Image>>().add(image);
    app.insert_resource(Canvas(image.into()));
    Ok(app)
}

fn plugins(window: Option<Window>) -> PluginGroupBuilder {
    platform::prepare_plugins(DefaultPlugins.build())
        .set(WindowPlugin {
            primary_window: window,
            exit_condition: ExitCondition::DontExit,
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            // It calls the locale `C` an error, though English then serves.
            filter: "i18n_embed=off".into(),
            ..default()
        })
        .set(RenderPlugin {
            render_creation: wgpu_settings().into(),
            // Otherwise the first frames lack whatever is still compiling.
            synchronous_pipeline_compilation: true,
            ..default()
        })
}

/// Left to itself, wgpu takes graphics memory 128 MB at a time. Resizing the window writes on all
/// of a block in turn, and a block is returned only when nothing in it is left.
fn wgpu_settings() -> WgpuSettings {
    const MEGABYTE: u64 = 1 << 20;
    let mut settings = WgpuSettings {
        memory_hints: MemoryHints::Manual {
            suballocated_device_memory_block_size: 4 * MEGABYTE..8 * MEGABYTE,
        },
        ..default()
    };
    // There Vulkan loses its device on waking from sleep, and with some cards on minimising.
    if platform::IS_WINDOWS_PROGRAM && Backends::from_env().is_none() {
        settings.backends = Some(Backends::DX12);
    }
    settings
}
