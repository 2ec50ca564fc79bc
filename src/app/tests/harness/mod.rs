//! A window without a screen, used as a person would: by keys, clicks, and what its labels say.

mod hand;
mod input;
mod reading;

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::{
    ecs::message::MessageCursor,
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};
use bevy_egui::egui::{
    self, Event, RawInput,
    accesskit::{Node, NodeId},
};
pub use hand::{Hand, button, key};
use tempfile::TempDir;

use crate::{
    app::{
        Launch,
        panels::Panels,
        plugins,
        requests::{ChooseFile, RequestQuit},
        schedule::{Activity, Frame},
    },
    language::Language,
    lesson::{Lesson, Material},
    platform::DataFolder,
};

pub const TEXTBOOK: &str =
    "[puzzle]\nstart = '283164705'\ngoal = '123804765'\n[search]\nheuristic = 'misplaced'";
pub const OPEN_FLOOR: &str =
    "[maze]\nmap = '''\n.........\n.........\nS.......G\n.........\n.........\n'''";
pub const SMALL_GRAPH: &str =
    "[graph]\ntext = '''\nstart A # mine\ngoal B\nA -> B\nat A 0 0\nat B 4 2\n'''";
pub const ENDLESS: &str =
    "[puzzle]\nstart = '15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0'\n[search]\nalgorithm = 'iddfs'";

/// It only keeps a failure from hanging.
const DEADLINE: Duration = Duration::from_mins(2);
const FRAME_TIME: Duration = Duration::from_millis(50);
const STILL_FRAMES: u32 = 3;

pub fn lesson(body: &str) -> Lesson {
    format!("format = 1\n{body}").parse().unwrap()
}

/// Asks for a window that shows this lesson.
pub fn launch_of(body: &str) -> Launch {
    Launch {
        material: Some(lesson(body).into()),
        ..default()
    }
}

#[derive(Resource)]
pub struct Screen {
    pub context: egui::Context,
    pub pixels: egui::Vec2,
    pub events: Vec<Event>,
    /// What a screen reader would be told of the last frame, from the top left.
    widgets: Vec<(NodeId, Node)>,
    is_busy: bool,
}

fn compose(mut screen: ResMut<Screen>, mut panels: Panels, time: Res<Time<Real>>) {
    let input = RawInput {
        time: Some(time.elapsed_secs_f64()),
        events: std::mem::take(&mut screen.events),
        ..default()
    };
    let mut output = panels.run(&screen.context, input, screen.pixels);
    output.textures_delta.clear();
    let nodes = output
        .platform_output
        .accesskit_update
        .into_iter()
        .flat_map(|tree| tree.nodes);
    screen.widgets = nodes.collect();
    screen
        .widgets
        .sort_by_key(|(_, node)| node.bounds().map(|rect| (rect.y0 as i32, rect.x0 as i32)));
}

fn watch_activity(mut screen: ResMut<Screen>, mut activity: MessageReader<Activity>) {
    screen.is_busy = activity.read().count() > 0;
}

pub struct Window {
    app: App,
    dialogs: MessageCursor<ChooseFile>,
    /// The file dialog that is open.
    asking: Option<ChooseFile>,
    pub hand: Hand,
    /// For its files. It comes last, since the app may write there as it ends.
    folder: TempDir,
}

/// Starting and ending.
impl Window {
    pub fn launch(launch: Launch, folder: Option<&Path>) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, StatesPlugin, plugins::plugin));
        app.add_systems(Update, compose.in_set(Frame::Compose));
        app.add_systems(Last, watch_activity);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_TIME));
        let context = egui::Context::default();
        context.enable_accesskit();
        app.insert_resource(Screen {
            context,
            // Tall enough for every control to be in view.
            pixels: egui::vec2(1280.0, 1000.0),
            events: Vec::new(),
            widgets: Vec::new(),
            is_busy: true,
        });
        let launch = Launch {
            language: Some(Language::English),
            ..launch
        };
        launch.apply(app.world_mut(), folder.map(DataFolder::at).as_ref());
        let mut window = Self {
            app,
            dialogs: MessageCursor::default(),
            asking: None,
            hand: Hand::Mouse,
            folder: tempfile::tempdir().unwrap(),
        };
        window.settle();
        window
    }

    pub fn new() -> Self {
        Self::launch(Launch::default(), None)
    }

    /// Opens a window that keeps its session in `folder`. Dropping it ends it without a request to
    /// close.
    pub fn keeping(folder: &Path) -> Self {
        Self::launch(Launch::default(), Some(folder))
    }

    /// Opens a window that keeps its session in a folder of its own.
    pub fn launch_with_session(launch: Launch) -> Self {
        Self::in_folder(launch, tempfile::tempdir().unwrap())
    }

    pub fn with_session() -> Self {
        Self::launch_with_session(Launch::default())
    }

    fn in_folder(launch: Launch, folder: TempDir) -> Self {
        let window = Self::launch(launch, Some(folder.path()));
        Self { folder, ..window }
    }

    /// Ends it without a request to close, and opens another on its session.
    pub fn reopened(self) -> Self {
        drop(self.app);
        Self::in_folder(Launch::default(), self.folder)
    }

    /// Names a file in its own folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn showing(body: &str) -> Self {
        Self::launch(launch_of(body), None)
    }

    /// Opens a window that presents a part of a lecture, or a lesson.
    pub fn giving(material: Material, part: usize) -> Self {
        let launch = Launch {
            material: Some(material),
            part,
            present: true,
            ..default()
        };
        Self::launch(launch, None)
    }

    /// Returns whether it has closed.
    pub fn quit(&mut self) -> bool {
        self.write(RequestQuit);
        self.frame();
        self.has_closed()
    }

    pub fn has_closed(&self) -> bool {
        self.app.should_exit().is_some()
    }
}

/// Time passing.
impl Window {
    pub fn frame(&mut self) {
        self.app.update();
        if let Some(request) = self.dialogs.read(self.app.world().resource()).last() {
            self.asking = Some(request.clone());
        }
    }

    /// A still window draws nothing, so the next frame comes this long after the last.
    pub fn frame_after(&mut self, pause: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(pause));
        self.frame();
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_TIME));
    }

    pub fn run_for(&mut self, time: Duration) {
        for _ in 0..time.div_duration_f32(FRAME_TIME) as usize {
            self.frame();
        }
    }

    pub fn run_until(&mut self, what: &str, mut has_come: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + DEADLINE;
        while !has_come(self) {
            assert!(
                Instant::now() < deadline,
                "{what} never came; the window shows {:?}",
                self.texts()
            );
            self.frame();
        }
    }

    pub fn is_busy(&self) -> bool {
        self.resource::<Screen>().is_busy
    }

    /// Runs frames until nothing is searched, tweened or waiting to be saved.
    pub fn settle(&mut self) {
        let mut still_frames = 0;
        self.frame();
        self.run_until("a still picture", |window| {
            still_frames = if window.is_busy() {
                0
            } else {
                still_frames + 1
            };
            still_frames >= STILL_FRAMES || window.has_closed()
        });
    }
}
