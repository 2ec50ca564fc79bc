//! What the window shows, and what it holds.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{
    Pos2,
    accesskit::{Node, NodeId, Role},
};

use super::{Screen, Window};
use crate::{
    app::{
        document::{Document, OpenDocuments, Tab},
        in_view::InView,
        lecture::LectureDocument,
        overlay::{Overlay, Overlays},
        playback::Playback,
        scene::{Scene, tween::Figure},
        widgets::position,
    },
    language::Language,
    lesson::Lesson,
    picture::{Mark, Picture, Shape, Target},
    problems::graph::Graph,
    replay::{Replay, Timeline},
    setup::{GameSetup, GraphTask, MazeTask, PathSetup, PuzzleTask, Setup},
};

pub(super) fn text_of(widget: &Node) -> &str {
    widget
        .label()
        .filter(|label| !label.is_empty())
        .or(widget.value())
        .unwrap_or_default()
}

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

    pub(super) fn widgets(&self) -> impl DoubleEndedIterator<Item = &Node> {
        self.resource::<Screen>()
            .widgets
            .iter()
            .map(|(_, widget)| widget)
    }

    /// Every field that text or a number can be typed into.
    pub fn fields(&self) -> Vec<(NodeId, Node)> {
        let roles = [Role::TextInput, Role::MultilineTextInput, Role::SpinButton];
        let mut fields = self.resource::<Screen>().widgets.clone();
        fields.retain(|(_, widget)| roles.contains(&widget.role()));
        fields
    }

    /// The fields that appear when `open` is done.
    pub fn fields_added_by(&mut self, open: impl FnOnce(&mut Self)) -> Vec<(NodeId, Node)> {
        let beneath = self.fields();
        open(self);
        let mut fields = self.fields();
        fields.retain(|(id, _)| beneath.iter().all(|(other, _)| other != id));
        fields
    }

    pub fn texts(&self) -> Vec<&str> {
        self.widgets().map(text_of).collect()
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
        let widgets = || self.widgets();
        let exact = widgets().find(|widget| text_of(widget) == text);
        exact
            .or_else(|| widgets().find(|widget| text_of(widget).starts_with(text)))
            .or_else(|| widgets().find(|widget| text_of(widget).contains(text)))
            .unwrap()
    }

    pub(super) fn field(&self, role: Role, place: usize) -> &Node {
        self.widgets()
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

    pub fn lecture(&mut self) -> LectureDocument {
        let world = self.world();
        world
            .query::<&LectureDocument>()
            .single(world)
            .unwrap()
            .clone()
    }

    pub fn lesson(&self) -> Lesson {
        self.document().lesson().clone()
    }

    pub fn setup<T: TryFrom<Setup, Error = ()>>(&self) -> T {
        self.lesson().setup.try_into().unwrap()
    }

    pub fn puzzle(&self) -> PathSetup<PuzzleTask> {
        self.setup()
    }

    pub fn maze(&self) -> PathSetup<MazeTask> {
        self.setup()
    }

    pub fn graph(&self) -> Arc<Graph> {
        self.setup::<PathSetup<GraphTask>>().task.graph
    }

    /// Spells the position of the game in view.
    pub fn position(&self) -> String {
        self.setup::<GameSetup>().position.to_string()
    }

    pub fn replay(&self) -> &dyn Replay {
        self.get::<InView>().watch.replay()
    }

    pub fn timeline(&self) -> Timeline {
        self.replay().timeline()
    }

    pub fn step(&self) -> usize {
        self.get::<Playback>().step(&self.timeline())
    }

    pub fn caption(&self) -> String {
        self.replay().caption(Language::English, self.step())
    }

    #[track_caller]
    pub fn assert_caption_starts(&self, start: &str) {
        let caption = self.caption();
        assert!(caption.starts_with(start), "{caption}");
    }

    /// Takes the messages of this kind that have been sent.
    pub fn take_messages<M: Message>(&mut self) -> Vec<M> {
        let mut messages = self.world().resource_mut::<Messages<M>>();
        messages.drain().collect()
    }

    pub fn dialog(&self) -> Option<&Overlay> {
        self.resource::<Overlays>().dialog.as_ref()
    }

    pub fn is_choosing_file(&self) -> bool {
        self.asking.is_some()
    }

    /// Returns where a point of the maze or the graph is on screen.
    pub fn on_stage(&self, at: [f64; 2]) -> Pos2 {
        let map = &self.resource::<Scene>().stages[0].picture;
        position(map.projection.unwrap().to_screen(at.into()))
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
