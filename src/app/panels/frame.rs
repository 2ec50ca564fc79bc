//! The layout of a frame: it reads the state, shows the panels, and sends what the user asks for.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Ui};

use super::{
    dialogs::Dialogs,
    drawer::{self, Drawer},
    keys, lecture,
    menus::Menus,
    middle, presenting, problem, top_bar, trial,
};
use crate::app::{
    compare::Comparison,
    device::{Device, Places},
    document::{Document, Gesture, OpenDocuments, Tab, Tools},
    export::Exporting,
    in_view::InView,
    lecture::LectureDocument,
    outbox::{Gestures, Outbox},
    pages::Pages,
    playback::Playback,
    preferences::{Preferences, Presentation},
    quiz::Quiz,
    scene::Scene,
    schedule::Activity,
    session::SetAside,
    widgets::{
        ViewContext,
        keyboard::{self, Press},
    },
};

/// When presenting, how long the transport stays after the pointer has moved.
const TRANSPORT_SECONDS: f64 = 2.5;

/// What one frame leaves for the next.
#[derive(Default)]
struct Memory {
    gesture: Gesture,
    /// The field that had the cursor.
    focused: Option<egui::Id>,
    drawer: Option<Drawer>,
    was_playing: bool,
    /// When the pointer last moved, by egui's clock.
    pointer_moved_at: Option<f64>,
    is_pointer_on_transport: bool,
}

impl Memory {
    fn has_pointer_just_moved(&mut self, context: &egui::Context) -> bool {
        context.input(|input| {
            let was_on_transport = std::mem::take(&mut self.is_pointer_on_transport);
            // A finger does not move before it taps.
            let has_moved = input.pointer.delta() != egui::Vec2::ZERO || input.any_touches();
            if has_moved || was_on_transport {
                self.pointer_moved_at = Some(input.time);
            }
            // Whoever turns to the clicker has done with the pointer, wherever it rests.
            if input.events.iter().any(|event| Press::of(event).is_some()) {
                self.pointer_moved_at = None;
            }
            self.pointer_moved_at
                .is_some_and(|moved_at| input.time - moved_at < TRANSPORT_SECONDS)
        })
    }

    /// A gesture lasts while a button stays down, or one field keeps the cursor.
    fn gesture(&mut self, context: &egui::Context, gestures: &mut Gestures) -> Gesture {
        let (is_pressed, is_held) = context.input(|input| {
            let pointer = &input.pointer;
            (
                pointer.any_pressed(),
                pointer.any_down() || pointer.any_released(),
            )
        });
        let focused = context.memory(egui::Memory::focused);
        let is_typing = context.text_edit_focused() && focused == self.focused;
        if is_pressed || !(is_held || is_typing) {
            self.gesture = gestures.begin();
        }
        self.focused = focused;
        self.gesture
    }

    /// Fills what the bars have left with a slide, the comparison or a problem.
    fn show_middle(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        in_view: &mut InView,
        has_pointer_moved: bool,
        comparison: &mut Comparison,
    ) {
        if let Some(slide) = cx.slide() {
            return lecture::slide::show(ui, cx, slide);
        }
        if cx.tab == Tab::Compare {
            return middle::comparison(ui, cx, &mut *in_view.view, comparison);
        }
        self.is_pointer_on_transport = problem::show(ui, cx, in_view, has_pointer_moved);
    }

    /// Lets the open drawer stay until it is tapped away, or the search begins to play.
    fn show_drawer(&mut self, ui: &Ui, cx: &mut ViewContext, in_view: &mut InView) {
        let begins_to_play = cx.playback.is_playing() && !self.was_playing;
        self.was_playing = cx.playback.is_playing();
        let Some(drawer) = self.drawer else {
            return;
        };
        let mut stays = false;
        if cx.is_compact && !begins_to_play {
            stays = drawer.show(ui, cx, in_view);
        }
        if !stays {
            self.drawer = None;
            ui.ctx().request_repaint();
        }
    }
}

/// What the panels are shown on, and how.
#[derive(SystemParam)]
pub struct Surroundings<'w> {
    pub preferences: Res<'w, Preferences>,
    pub device: Res<'w, Device>,
    pub presentation: Res<'w, Presentation>,
    pub exporting: Option<Res<'w, Exporting>>,
}

type DocumentInView = (
    Entity,
    &'static Document,
    &'static Playback,
    &'static Quiz,
    &'static mut Tools,
    &'static mut InView,
);

/// What is open.
#[derive(SystemParam)]
struct Desk<'w, 's> {
    document: Single<'w, 's, DocumentInView>,
    lecture: Query<'w, 's, (Entity, &'static LectureDocument)>,
    tab: Res<'w, State<Tab>>,
    open: Res<'w, OpenDocuments>,
    set_aside: Res<'w, SetAside>,
    comparison: ResMut<'w, Comparison>,
}

#[derive(SystemParam)]
pub struct Layout<'w, 's> {
    commands: Commands<'w, 's>,
    desk: Desk<'w, 's>,
    dialogs: Dialogs<'w>,
    places: ResMut<'w, Places>,
    gestures: ResMut<'w, Gestures>,
    scene: ResMut<'w, Scene>,
    pages: ResMut<'w, Pages>,
    memory: Local<'s, Memory>,
}

impl Layout<'_, '_> {
    pub fn show(&mut self, ui: &mut Ui, surroundings: &Surroundings, is_compact: bool) {
        let Surroundings {
            preferences,
            device,
            presentation,
            exporting,
        } = surroundings;
        let Self { desk, memory, .. } = self;
        let (entity, document, playback, quiz, tools, in_view) = &mut *desk.document;
        let timeline = in_view.watch.replay().timeline();
        let step = playback.step(&timeline);
        *self.scene = empty_scene(ui, **preferences, playback.tween_seconds(&timeline));
        self.pages.begin_frame();
        let mut outbox = Outbox::new(*entity, memory.gesture(ui.ctx(), &mut self.gestures));
        let cx = &mut ViewContext {
            l: preferences.language(),
            theme: preferences.theme(),
            document,
            playback,
            quiz,
            lecture: desk.lecture.single().ok(),
            front: desk.open.front,
            tab: *desk.tab.get(),
            preferred_course: preferences.course,
            course: document.lesson().course.or(preferences.course),
            step,
            device,
            presentation: **presentation,
            is_presenting: presentation.is_on,
            is_compact,
            is_upright: is_compact && ui.ctx().content_rect().aspect_ratio() < 1.0,
            is_asking: quiz.is_asking(step),
            has_quiz: quiz.is_on(),
            is_practising: quiz.is_practice(),
            shows_tree: presentation.shows_tree(document.setup()),
            lists_paths: presentation.lists_paths,
            presses: &keyboard::presses(ui.ctx()),
            tools,
            pages: &mut self.pages,
            scene: &mut self.scene,
            outbox: &mut outbox,
        };
        keys::handle(ui.ctx(), cx);

        let mut places = self.places.clone();
        if !cx.is_presenting {
            let mut menus = Menus {
                preferences: **preferences,
                places: &mut places,
                last_step: timeline.last,
                has_inspector: drawer::has_inspector(cx, in_view),
                open: &desk.open,
                set_aside: &desk.set_aside.0,
            };
            top_bar::show(ui, cx, &mut menus, &mut memory.drawer);
            lecture::row::show(ui, cx);
            trial::show_bar(ui, cx);
        }
        let has_pointer_moved = memory.has_pointer_just_moved(ui.ctx()) && exporting.is_none();
        memory.show_middle(ui, cx, in_view, has_pointer_moved, &mut desk.comparison);
        // The controls over the stage need a later frame to go away in, unless the pointer holds them.
        if has_pointer_moved && cx.is_presenting && !memory.is_pointer_on_transport {
            self.commands.write_message(Activity::Waiting);
        }
        memory.show_drawer(ui, cx, in_view);

        // A picture that is being saved shows the lesson alone.
        if exporting.is_none() {
            trial::show_tag(ui.ctx(), cx, has_pointer_moved);
            self.dialogs.show(ui.ctx(), cx, &mut places, timeline.last);
        }
        if presentation.is_blank {
            presenting::blank(ui.ctx(), cx);
        }
        self.places.set_if_neq(places);
        outbox.post(&mut self.commands);
    }
}

fn empty_scene(ui: &Ui, preferences: Preferences, tween_seconds: f32) -> Scene {
    Scene {
        stages: Vec::new(),
        pixels_per_point: ui.pixels_per_point(),
        background: preferences.theme().card,
        paper: default(),
        tween_seconds: if preferences.reduced_motion {
            0.0
        } else {
            tween_seconds
        },
    }
}
