//! Coming back after the graphics device is lost, as on waking from sleep.
//!
//! Bevy cannot fully recover within the process, so the program starts again from its session.

use std::{
    env,
    sync::{Arc, OnceLock},
    time::Duration,
};

use bevy::{
    prelude::*,
    render::error_handler::{RenderError, RenderErrorHandler, RenderErrorPolicy},
};
use web_time::Instant;

use crate::{
    app::preferences::Presentation,
    language::{Error, error_of},
    platform,
};

/// The environment variable that tells a program that it has come back.
const CAME_BACK: &str = "SEARCHLAB_CAME_BACK";
/// A device that is lost again this soon is broken, and starting again would never end.
const SHORTEST_RUN: Duration = Duration::from_mins(1);

/// What is needed to come back from a lost device. It outlives the app, which must be gone before
/// its session can be opened again.
#[derive(Resource, Clone)]
pub struct Comeback {
    began: Instant,
    /// Once the device is lost, whether the window was presenting.
    was_presenting: Arc<OnceLock<bool>>,
}

impl Comeback {
    pub fn watch(app: &mut App) -> Self {
        let comeback = Self {
            began: Instant::now(),
            was_presenting: Arc::default(),
        };
        app.insert_resource(comeback.clone());
        app.insert_resource(RenderErrorHandler(end_the_app));
        #[cfg(debug_assertions)]
        app.add_systems(Last, lose_the_device_on_request);
        comeback
    }

    /// Starts the program again, with a window of `size` if the command line gave one.
    pub fn start(&self, size: Option<[u32; 2]>) -> Result<(), Error> {
        let has_just_come_back =
            env::var_os(CAME_BACK).is_some() && self.began.elapsed() < SHORTEST_RUN;
        if has_just_come_back {
            return Err(error_of!("graphics-lost"));
        }
        let mut arguments = Vec::new();
        if self.was_presenting.get() == Some(&true) {
            arguments.push("--present".into());
        }
        if let Some([width, height]) = size {
            arguments.push(format!("--size={width}x{height}"));
        }
        platform::start_again(&arguments, CAME_BACK).map_err(|_| error_of!("graphics-lost"))
    }
}

/// The session is written as the app is dropped.
fn end_the_app(_: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    let is_presenting = world.resource::<Presentation>().is_on;
    world
        .resource::<Comeback>()
        .was_presenting
        .get_or_init(|| is_presenting);
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

/// In a development build the Pause key loses the device, so that a test can.
#[cfg(debug_assertions)]
fn lose_the_device_on_request(
    keys: Res<ButtonInput<KeyCode>>,
    device: Res<bevy::render::renderer::RenderDevice>,
) {
    if keys.just_pressed(KeyCode::Pause) {
        device.wgpu_device().destroy();
        // A device that is destroyed reports its loss only once its work is done.
        _ = device.poll(bevy::render::render_resource::PollType::wait_indefinitely());
    }
}
