//! The whole app, drawing off screen one frame at a time, for the benchmarks.

use std::time::{Duration, Instant};

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    prelude::*,
    render::{render_resource::PollType, renderer::RenderDevice},
};
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass, PrimaryEguiContext};

use super::{
    engine::{self, Canvas, USUAL_SIZE},
    run::add_searchlab,
};
use crate::{
    app::{
        document::{NewDocument, ReplaceDocument},
        in_view::InView,
        playback::StepCommand,
    },
    replay::Timeline,
};

pub struct TestRig(App);

impl TestRig {
    /// `None` without a graphics driver.
    pub fn searchlab() -> Option<Self> {
        let mut app = engine::off_screen(USUAL_SIZE).ok()?;
        add_searchlab(&mut app);
        Some(Self::ready(app))
    }

    /// Bevy and egui with nothing to draw, to hold Searchlab against.
    pub fn empty() -> Option<Self> {
        let mut app = engine::off_screen(USUAL_SIZE).ok()?;
        app.add_plugins(EguiPlugin::default());
        app.add_systems(EguiPrimaryContextPass, || {});
        let Canvas(target) = app.world().resource::<Canvas>().clone();
        app.world_mut().spawn((
            Camera2d,
            target,
            Msaa::Off,
            Tonemapping::None,
            PrimaryEguiContext,
        ));
        Some(Self::ready(app))
    }

    fn ready(mut app: App) -> Self {
        app.finish();
        app.cleanup();
        Self(app)
    }

    /// Plays a lesson at the speed with this place in the window's list. Returns whether it opened.
    pub fn play(&mut self, lesson: &str, speed: usize) -> bool {
        let Ok(lesson) = lesson.parse() else {
            return false;
        };
        let world = self.0.world_mut();
        world.write_message(ReplaceDocument(NewDocument::lesson(lesson, None)));
        world.write_message(StepCommand::SetSpeed(speed));
        world.write_message(StepCommand::TogglePlay);
        true
    }

    /// Pauses, and goes to a step.
    pub fn go_to(&mut self, step: usize) {
        self.0.world_mut().write_message(StepCommand::Seek(step));
    }

    pub fn stop_solver(&mut self) {
        self.0.world_mut().write_message(StepCommand::StopSearch);
    }

    pub fn is_solving(&mut self) -> bool {
        self.timeline().status.is_running
    }

    pub fn has_steps(&mut self) -> bool {
        self.timeline().last > 0
    }

    fn timeline(&mut self) -> Timeline {
        let world = self.0.world_mut();
        let in_view = world.query::<&InView>().single(world);
        in_view
            .map(|in_view| in_view.watch.replay().timeline())
            .unwrap_or_default()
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
