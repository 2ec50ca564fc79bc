//! The whole app, drawing off screen one frame at a time, for the benchmarks.

use std::time::{Duration, Instant};

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::{render_resource::PollType, renderer::RenderDevice},
};
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext};

use super::{USUAL_SIZE, furnish, offscreen_engine};
use crate::app::lab::{Lab, Request};

pub struct TestRig(App);

impl TestRig {
    /// Searchlab, or else an empty Bevy and egui scene to hold it against. `None` without a graphics driver.
    pub fn new(is_empty: bool) -> Option<Self> {
        let (mut app, canvas) = offscreen_engine(USUAL_SIZE).ok()?;
        if is_empty {
            app.add_plugins(EguiPlugin::default())
                .add_systems(EguiPrimaryContextPass, || {});
            app.world_mut().spawn((
                Camera2d,
                canvas,
                Msaa::Off,
                Tonemapping::None,
                PrimaryEguiContext,
            ));
        } else {
            furnish(&mut app, Lab::default(), &canvas);
        }
        app.finish();
        app.cleanup();
        Some(Self(app))
    }

    fn lab(&mut self) -> Mut<'_, Lab> {
        self.0.world_mut().resource_mut()
    }

    /// Opens a lesson and plays it at the speed with this place in the window's list. Returns whether it opened.
    pub fn play(&mut self, lesson: &str, speed: usize) -> bool {
        let Ok(lesson) = lesson.parse() else {
            return false;
        };
        let mut lab = self.lab();
        lab.open(lesson, None);
        lab.desk_mut().playback.speed = speed;
        lab.requests.push(Request::TogglePlay);
        true
    }

    pub fn stop_solver(&mut self) {
        self.lab().requests.push(Request::Stop);
    }

    pub fn is_solving(&mut self) -> bool {
        self.lab().desk().timeline().status.is_running
    }

    pub fn has_steps(&mut self) -> bool {
        self.lab().desk().timeline().last > 0
    }

    /// Returns the time of the app's own systems, egui included, and that of the whole frame.
    pub fn frame(&mut self) -> [Duration; 2] {
        let apps = self.0.sub_apps_mut();
        let began = Instant::now();
        apps.main.run_default_schedule();
        let own = began.elapsed();
        for renderer in apps.sub_apps.values_mut() {
            renderer.extract(apps.main.world_mut());
            renderer.update();
        }
        apps.main.world_mut().clear_trackers();
        let _ = apps
            .main
            .world()
            .resource::<RenderDevice>()
            .poll(PollType::wait_indefinitely());
        [own, began.elapsed()]
    }
}
