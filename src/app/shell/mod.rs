//! Starts Bevy: in a window, or with no window when all that is wanted is a picture.

mod export;
mod interface;
pub mod test_rig;
mod window;
mod workarounds;

use std::time::Duration;

use bevy::{
    app::ScheduleRunnerPlugin,
    camera::RenderTarget,
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, render_resource::TextureFormat,
    },
    window::ExitCondition,
    winit::WinitPlugin,
};

use super::{
    Launch,
    lab::Lab,
    scene,
    session::{self, Keeper},
};
use crate::language::Words;

const USUAL_SIZE: [u32; 2] = [1280, 720];

/// What the cameras draw into.
#[derive(Resource, Clone)]
struct Canvas(RenderTarget);

pub fn run(launch: Launch) -> Result<(), Words> {
    let mut lab = Lab::default();
    let size = launch.size;
    let keeper = launch
        .export
        .is_none()
        .then(|| Keeper::restore(Keeper::usual_path(), &mut lab));
    lab.obey(launch);
    let (mut app, canvas) = match keeper {
        Some(keeper) => {
            let mut app = engine(Some(window::describe(
                size,
                keeper.size.unwrap_or(USUAL_SIZE),
            )))?;
            app.insert_resource(keeper)
                .add_plugins((window::plugin, session::plugin));
            (app, RenderTarget::default())
        }
        None => offscreen_engine(size.unwrap_or(USUAL_SIZE))?,
    };
    furnish(&mut app, lab, &canvas);
    let failure = app.world().resource::<export::Failure>().clone();
    app.run();
    failure.take().map_or(Ok(()), Err)
}

/// Bevy with its renderer, and nothing of Searchlab.
fn engine(window: Option<Window>) -> Result<App, Words> {
    let mut app = App::new();
    let has_window = window.is_some();
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: window,
            exit_condition: ExitCondition::DontExit,
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            ..default()
        })
        // Otherwise the first frames lack whatever is still compiling.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        // It shows each frame one frame late, and a still window draws no next frame.
        .disable::<PipelinedRenderingPlugin>();
    workarounds::explaining_failure(|| {
        if has_window {
            app.add_plugins(plugins);
        } else {
            app.add_plugins((
                plugins.disable::<WinitPlugin>(),
                ScheduleRunnerPlugin::run_loop(Duration::ZERO),
            ));
        }
    })?;
    Ok(app)
}

fn offscreen_engine([width, height]: [u32; 2]) -> Result<(App, RenderTarget), Words> {
    let mut app = engine(None)?;
    let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
    let canvas = app
        .world_mut()
        .resource_mut::<Assets<Image>>()
        .add(image)
        .into();
    Ok((app, canvas))
}

fn furnish(app: &mut App, lab: Lab, canvas: &RenderTarget) {
    app.insert_resource(lab)
        .insert_resource(Canvas(canvas.clone()));
    app.add_plugins((
        super::plugin,
        scene::draw::plugin,
        interface::plugin,
        export::plugin,
    ));
    scene::draw::spawn_cameras(app.world_mut(), canvas);
    workarounds::run_on_one_thread(app);
}
