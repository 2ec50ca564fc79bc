//! A window without a screen, used as a person would: by keys, clicks, and what its labels say.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::{
    ecs::message::MessageCursor,
    prelude::*,
    state::app::StatesPlugin,
    time::{TimePlugin, TimeUpdateStrategy},
};
use bevy_egui::egui::{
    self, Event, Key, Modifiers, PointerButton, Pos2, RawInput,
    accesskit::{Node, Role},
    pos2,
};

use crate::{
    app::{
        Launch,
        document::{Document, NewDocument, OpenDocuments, ReplaceDocument, Tab},
        in_view::InView,
        overlay::{Overlay, Overlays},
        panels::Panels,
        playback::{Playback, Timeline},
        plugins,
        requests::{ChooseFile, FileRequest, RequestQuit},
        scene::{Scene, tween::Figure},
        schedule::{Activity, Frame},
        views::View,
        widgets::position,
    },
    language::Language,
    lesson::{Lesson, Setup},
    picture::{Mark, Picture, Shape, Target},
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

#[derive(Resource)]
pub struct Screen {
    pub context: egui::Context,
    pub pixels: egui::Vec2,
    pub events: Vec<Event>,
    /// What a screen reader would be told of the last frame, from the top left.
    widgets: Vec<Node>,
    is_busy: bool,
}

fn compose(mut screen: ResMut<Screen>, mut panels: Panels) {
    let input = RawInput {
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
    screen.widgets = nodes.map(|(_, node)| node).collect();
    screen
        .widgets
        .sort_by_key(|node| node.bounds().map(|rect| (rect.y0 as i32, rect.x0 as i32)));
}

fn watch_activity(mut screen: ResMut<Screen>, mut activity: MessageReader<Activity>) {
    screen.is_busy = activity.read().count() > 0;
}

fn text_of(widget: &Node) -> &str {
    widget
        .label()
        .filter(|label| !label.is_empty())
        .or(widget.value())
        .unwrap_or_default()
}

fn centre_of(widget: &Node) -> Pos2 {
    let rect = widget.bounds().unwrap();
    pos2(
        rect.x0.midpoint(rect.x1) as f32,
        rect.y0.midpoint(rect.y1) as f32,
    )
}

pub struct Window {
    app: App,
    dialogs: MessageCursor<ChooseFile>,
    /// The file dialog that is open.
    asking: Option<ChooseFile>,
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
        };
        window.settle();
        window
    }

    pub fn new() -> Self {
        Self::launch(Launch::default(), None)
    }

    /// It keeps its session in `folder`. Dropping it ends it without a request to close.
    pub fn keeping(folder: &Path) -> Self {
        Self::launch(Launch::default(), Some(folder))
    }

    pub fn showing(body: &str) -> Self {
        Self::launch(
            Launch {
                material: Some(lesson(body).into()),
                ..default()
            },
            None,
        )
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

    pub fn run_until(&mut self, what: &str, mut has_come: impl FnMut(&mut Self) -> bool) {
        let deadline = Instant::now() + DEADLINE;
        while !has_come(self) {
            assert!(Instant::now() < deadline, "{what} never came");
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

/// Input that waits for nothing.
impl Window {
    pub fn write(&mut self, message: impl Message) {
        self.world().write_message(message);
    }

    pub fn input(&mut self, event: Event) {
        self.screen().events.push(event);
        self.frame();
    }

    pub fn tap(&mut self, modifiers: Modifiers, key: Key) {
        let event = |pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        };
        self.screen().events.extend([event(true), event(false)]);
        self.frame();
        self.frame();
    }

    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        self.input(Event::PointerMoved(pos));
        let button = PointerButton::Primary;
        self.input(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, true);
        self.button(to, false);
    }

    pub fn start_clicking(&mut self, text: &str) {
        let at = centre_of(self.widget(text));
        self.drag(at, at);
    }

    pub fn start_opening(&mut self, lesson: Lesson) {
        self.write(ReplaceDocument(NewDocument::lesson(lesson, None)));
        self.frame();
    }
}

/// Input that waits for the picture to settle.
impl Window {
    pub fn send(&mut self, message: impl Message) {
        self.write(message);
        self.settle();
    }

    pub fn open(&mut self, lesson: Lesson) {
        self.start_opening(lesson);
        self.settle();
    }

    pub fn press(&mut self, key: Key) {
        self.tap(Modifiers::NONE, key);
        self.settle();
    }

    /// With Ctrl.
    pub fn command(&mut self, key: Key) {
        self.tap(Modifiers::COMMAND, key);
        self.settle();
    }

    pub fn click(&mut self, text: &str) {
        self.start_clicking(text);
        self.settle();
    }

    /// Where a dialog has the same word as the top bar.
    pub fn click_lowest(&mut self, text: &str) {
        let mut widgets = self.resource::<Screen>().widgets.iter();
        let lowest = widgets.rfind(|widget| text_of(widget) == text).unwrap();
        self.click_at(centre_of(lowest));
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.drag(at, at);
        self.settle();
    }

    /// Replaces the text of the field with this role and place, and leaves the field.
    pub fn type_into(&mut self, role: Role, place: usize, text: &str) {
        self.focus(role, place);
        self.tap(Modifiers::COMMAND, Key::A);
        self.input(Event::Paste(text.into()));
        self.frame();
        self.press(Key::Escape);
    }

    pub fn focus(&mut self, role: Role, place: usize) {
        let rect = self.field(role, place).bounds().unwrap();
        // A long field's middle can be scrolled out of view.
        self.click_at(pos2(rect.x0 as f32 + 8.0, rect.y0 as f32 + 8.0));
    }

    pub fn pin_note(&mut self, text: &str) {
        self.press(Key::N);
        self.input(Event::Text(text.into()));
        self.click("Done");
    }

    /// Answers the file dialog that is open.
    pub fn choose_file(&mut self, path: &Path) {
        let ChooseFile(action) = self.asking.take().expect("no file dialog is open");
        self.send(FileRequest::Chosen(action, path.into()));
    }

    pub fn open_file(&mut self, path: &Path) {
        self.command(Key::O);
        self.choose_file(path);
    }
}

/// What the window shows, and what it holds.
impl Window {
    pub fn world(&mut self) -> &mut World {
        self.app.world_mut()
    }

    pub fn resource<T: Resource>(&self) -> &T {
        self.app.world().resource()
    }

    pub fn screen(&mut self) -> &mut Screen {
        self.world().resource_mut::<Screen>().into_inner()
    }

    pub fn texts(&self) -> Vec<&str> {
        self.resource::<Screen>()
            .widgets
            .iter()
            .map(text_of)
            .collect()
    }

    pub fn shows(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    #[track_caller]
    pub fn assert_shows(&self, part: &str) {
        assert!(self.shows(part), "no {part:?} among {:#?}", self.texts());
    }

    /// The first that says exactly this, or else begins so, or else says it among other things.
    #[track_caller]
    pub fn widget(&self, text: &str) -> &Node {
        self.assert_shows(text);
        let widgets = || self.resource::<Screen>().widgets.iter();
        let exact = widgets().find(|widget| text_of(widget) == text);
        exact
            .or_else(|| widgets().find(|widget| text_of(widget).starts_with(text)))
            .or_else(|| widgets().find(|widget| text_of(widget).contains(text)))
            .unwrap()
    }

    fn field(&self, role: Role, place: usize) -> &Node {
        let widgets = self.resource::<Screen>().widgets.iter();
        widgets
            .filter(|widget| widget.role() == role)
            .nth(place)
            .expect("no such field")
    }

    pub fn field_text(&self, role: Role, place: usize) -> &str {
        self.field(role, place).value().unwrap_or_default()
    }

    pub fn tab(&self) -> Tab {
        *self.resource::<State<Tab>>().get()
    }

    /// A component of the document that is open in `tab`.
    pub fn in_tab<T: Component>(&self, tab: Tab) -> Option<&T> {
        self.app
            .world()
            .get(self.resource::<OpenDocuments>().in_tab(tab))
    }

    /// A component of the document in view.
    pub fn get<T: Component>(&self) -> &T {
        self.in_tab(self.tab()).unwrap()
    }

    pub fn document(&self) -> &Document {
        self.get()
    }

    pub fn lesson(&self) -> Lesson {
        self.document().lesson().clone()
    }

    pub fn setup<T: TryFrom<Setup, Error = ()>>(&self) -> T {
        self.lesson().setup.try_into().unwrap()
    }

    pub fn view(&self) -> &dyn View {
        &*self.get::<InView>().view
    }

    pub fn timeline(&self) -> Timeline {
        self.view().timeline()
    }

    pub fn step(&self) -> usize {
        self.get::<Playback>().step(&self.timeline())
    }

    pub fn caption(&self) -> String {
        self.view().caption(Language::English, self.step())
    }

    pub fn dialog(&self) -> Option<&Overlay> {
        self.resource::<Overlays>().dialog.as_ref()
    }

    pub fn is_choosing_file(&self) -> bool {
        self.asking.is_some()
    }

    fn last_picture(&self) -> &Picture {
        &self.resource::<Scene>().stages.last().unwrap().picture
    }

    /// Where a point of the maze or the graph is on screen.
    pub fn on_stage(&self, at: [f64; 2]) -> Pos2 {
        position(self.last_picture().projection.unwrap().to_screen(at.into()))
    }

    pub fn place_of(&self, wanted: Target) -> Pos2 {
        let stages = self.resource::<Scene>().stages.iter().rev();
        let mut targets = stages.flat_map(|stage| &stage.picture.targets);
        let (rect, _) = targets.find(|(_, target)| *target == wanted).unwrap();
        position(rect.centre())
    }

    /// Every mark of the scene as it looks now.
    pub fn marks(&mut self) -> Vec<Mark> {
        let world = self.world();
        let mut figures: Vec<&Figure> = world.query::<&Figure>().iter(world).collect();
        figures.sort_by_key(|figure| figure.order);
        let mut marks = Vec::new();
        for stage in &world.resource::<Scene>().stages {
            marks.extend(stage.picture.marks.clone());
        }
        marks.extend(figures.into_iter().map(|figure| Mark {
            look: figure.look(),
            ..figure.mark.clone()
        }));
        marks
    }

    /// Whether a picture has exactly this text.
    pub fn draws(&mut self, wanted: &str) -> bool {
        let mut picture = Picture::default();
        picture.marks = self.marks();
        let mut shapes = picture.flattened().into_iter().map(|mark| mark.shape);
        shapes.any(|shape| matches!(shape, Shape::Text { text, .. } if text == wanted))
    }
}
