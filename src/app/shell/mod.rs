//! Starts Bevy: in a window, or with no window when all that is wanted is a picture.

mod export;
mod interface;
mod window;
mod workarounds;

use std::time::Duration;

use bevy::{
    app::ScheduleRunnerPlugin,
    camera::RenderTarget,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin, render_resource::TextureFormat},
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
    let (mut lab, mut app) = (Lab::default(), App::new());
    let (size, is_export) = (launch.size, launch.export.is_some());
    let keeper = (!is_export).then(|| Keeper::restore(Keeper::usual_path(), &mut lab));
    lab.obey(launch);

    let window = keeper.as_ref().map(|keeper| window::describe(size, keeper.size.unwrap_or(USUAL_SIZE)));
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: window,
            exit_condition: ExitCondition::DontExit,
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // Otherwise the first frames lack whatever is still compiling.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        // It shows each frame one frame late, and a still window draws no next frame.
        .disable::<PipelinedRenderingPlugin>();
    workarounds::explaining_failure(|| {
        if is_export {
            app.add_plugins((plugins.disable::<WinitPlugin>(), ScheduleRunnerPlugin::run_loop(Duration::ZERO)));
        } else {
            app.add_plugins(plugins);
        }
    })?;

    let target = if let Some(keeper) = keeper {
        app.insert_resource(keeper).add_plugins((window::plugin, session::plugin));
        RenderTarget::default()
    } else {
        let [width, height] = size.unwrap_or(USUAL_SIZE);
        let image = Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None);
        app.world_mut().resource_mut::<Assets<Image>>().add(image).into()
    };
    let failure = export::Failure::default();
    app.insert_resource(lab).insert_resource(Canvas(target.clone())).insert_resource(failure.clone());
    app.add_plugins((super::plugin, scene::draw::plugin, interface::plugin, export::plugin));
    scene::draw::spawn_cameras(app.world_mut(), &target);
    workarounds::run_on_one_thread(&mut app);
    app.run();
    failure.take().map_or(Ok(()), Err)
}
