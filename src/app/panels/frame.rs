//! One pass of egui: it reads the state, lays the panels out, and sends what the user asks for.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Event, Key, RawInput, Shape, Ui};

use super::{
    dialogs, drawer::Drawer, figure, input, keys, lecture, menus::Menus, middle, presenting,
    problem::Problem, top_bar, trial,
};
use crate::app::{
    compare::Comparison,
    device::{Device, Places},
    document::{Document, Gesture, OpenDocuments, Tab, Tools},
    exercises::SheetPreview,
    export::{Exporting, FigureDrawn},
    homework::Homework,
    in_view::InView,
    lecture::LectureDocument,
    outbox::{Gestures, Outbox},
    overlay::Overlays,
    playback::Playback,
    preferences::{Preferences, Presentation},
    quiz::Quiz,
    requests::{CancelExport, FigureRequest, FileAction, FileRequest},
    scene::{Scene, fonts::SystemFonts},
    schedule::Activity,
    session::SetAside,
    theme::{self, BODY, Theme},
    widgets::{ViewContext, keyboard},
    write_up::OwnWriteUp,
};

/// The layout is made for at least this many points, and scaled to the window.
const WORKING_SIZE: egui::Vec2 = egui::vec2(1280.0, 720.0);
/// Body text is then 1/40 of the height.
const PRESENTING_SIZE: egui::Vec2 = egui::vec2(800.0, 40.0 * BODY);
const SMALLEST_SCALE: f32 = 0.4;
/// A page that would have to shrink further than this is laid out for a phone instead.
const COMPACT_BELOW: f32 = 0.72;
/// When presenting, how long the transport stays after the pointer has moved.
const TRANSPORT_SECONDS: f64 = 2.5;

/// What one pass leaves for the next.
#[derive(Default)]
struct Memory {
    theme: Option<&'static Theme>,
    gesture: Gesture,
    /// The field that had the cursor.
    focused: Option<egui::Id>,
    /// How many of the system's fonts egui has been given.
    system_fonts: usize,
    is_compact: bool,
    drawer: Option<Drawer>,
    /// By egui's clock.
    pointer_moved_at: Option<f64>,
}

impl Memory {
    fn has_pointer_just_moved(&mut self, context: &egui::Context) -> bool {
        context.input(|input| {
            // A finger does not move before it taps.
            if input.pointer.delta() != egui::Vec2::ZERO || input.any_touches() {
                self.pointer_moved_at = Some(input.time);
            }
            self.pointer_moved_at
                .is_some_and(|moved_at| input.time - moved_at < TRANSPORT_SECONDS)
        })
    }
}

type DocumentInView = (
    Entity,
    &'static Document,
    &'static Playback,
    &'static Quiz,
    &'static mut Tools,
    &'static mut InView,
);

#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    commands: Commands<'w, 's>,
    document: Single<'w, 's, DocumentInView>,
    lecture: Query<'w, 's, (Entity, &'static LectureDocument)>,
    tab: Res<'w, State<Tab>>,
    open: Res<'w, OpenDocuments>,
    set_aside: Res<'w, SetAside>,
    preferences: Res<'w, Preferences>,
    device: Res<'w, Device>,
    places: ResMut<'w, Places>,
    presentation: Res<'w, Presentation>,
    exporting: Option<Res<'w, Exporting>>,
    overlays: ResMut<'w, Overlays>,
    comparison: ResMut<'w, Comparison>,
    sheet: Res<'w, SheetPreview>,
    homework: Res<'w, Homework>,
    write_up: Res<'w, OwnWriteUp>,
    gestures: ResMut<'w, Gestures>,
    scene: ResMut<'w, Scene>,
    system_fonts: ResMut<'w, SystemFonts>,
    figure_requests: MessageReader<'w, 's, FigureRequest>,
    memory: Local<'s, Memory>,
}

impl Panels<'_, '_> {
    /// One frame, for a window of this many pixels.
    pub fn run(
        &mut self,
        context: &egui::Context,
        mut input: RawInput,
        pixels: egui::Vec2,
    ) -> egui::FullOutput {
        self.apply_theme(context);
        input::allow_for_people(context);
        self.scale_to(pixels, context, &mut input);
        if self.exporting.is_some() {
            self.hold_back_input(&mut input);
        }
        for event in &mut input.events {
            // A field would draw the other half of a Windows line end as a box.
            if let Event::Paste(text) = event {
                *text = text.replace("\r\n", "\n").replace('\r', "\n");
            }
        }
        for file in &input.dropped_files {
            let request = FileRequest::Perform(FileAction::Open, file.path().into());
            self.commands.write_message(request);
        }
        let output = context.run_ui(input, |ui| {
            self.show(ui);
            input::forbid_shared_ids(ui.ctx());
        });
        self.supply_fonts(context, &output);
        output
    }

    fn supply_fonts(&mut self, context: &egui::Context, output: &egui::FullOutput) {
        let known = self.memory.system_fonts;
        for (place, font) in self.system_fonts.found().iter().enumerate().skip(known) {
            theme::add_fallback(context, &format!("system {place}"), font);
            self.memory.system_fonts = place + 1;
        }
        for clipped in &output.shapes {
            if let Shape::Text(text) = &clipped.shape {
                self.system_fonts.need(text.galley.text());
            }
        }
    }

    fn apply_theme(&mut self, context: &egui::Context) {
        let theme = self.preferences.theme();
        if self.memory.theme.is_none() {
            theme::prepare(context);
        }
        if self.memory.theme != Some(theme) {
            theme::apply(theme, context);
            self.memory.theme = Some(theme);
        }
    }

    fn scale_to(&mut self, pixels: egui::Vec2, context: &egui::Context, input: &mut RawInput) {
        let points = if self.presentation.is_on {
            PRESENTING_SIZE
        } else {
            WORKING_SIZE
        };
        let native_scale = input.viewport().native_pixels_per_point.unwrap_or(1.0);
        let fitted = (pixels / points).min_elem();
        self.memory.is_compact = self.device.is_browser()
            && !self.presentation.is_on
            && fitted < COMPACT_BELOW * native_scale;
        let scale = if self.memory.is_compact {
            native_scale
        } else {
            (fitted * self.preferences.zoom()).max(SMALLEST_SCALE)
        };
        context.options_mut(|options| options.zoom_factor = scale / native_scale);
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, pixels / scale));
    }

    /// An export records the window, so nothing but Esc may reach it meanwhile.
    fn hold_back_input(&mut self, input: &mut RawInput) {
        let is_escape = |event: &Event| {
            matches!(
                event,
                Event::Key {
                    key: Key::Escape,
                    pressed: true,
                    ..
                }
            )
        };
        if input.events.iter().any(is_escape) {
            self.commands.write_message(CancelExport);
        }
        // A release still gets through, or its key or button would stay down afterwards.
        input.events.retain(|event| {
            matches!(
                event,
                Event::Key { pressed: false, .. }
                    | Event::PointerButton { pressed: false, .. }
                    | Event::ModifiersChanged(_)
            )
        });
        input.dropped_files.clear();
    }

    /// A gesture lasts while a button stays down, or one field keeps the cursor.
    fn gesture(&mut self, context: &egui::Context) -> Gesture {
        let (is_pressed, is_held) = context.input(|input| {
            let pointer = &input.pointer;
            (
                pointer.any_pressed(),
                pointer.any_down() || pointer.any_released(),
            )
        });
        let focused = context.memory(egui::Memory::focused);
        let is_typing = context.text_edit_focused() && focused == self.memory.focused;
        if is_pressed || !(is_held || is_typing) {
            self.memory.gesture = self.gestures.begin();
        }
        self.memory.focused = focused;
        self.memory.gesture
    }

    fn show(&mut self, ui: &mut Ui) {
        let gesture = self.gesture(ui.ctx());
        let presses = keyboard::presses(ui.ctx());
        let has_pointer_moved = self.memory.has_pointer_just_moved(ui.ctx());
        let tab = *self.tab.get();
        let (entity, document, playback, quiz, tools, in_view) = &mut *self.document;
        let view = &mut *in_view.view;
        let timeline = view.timeline();
        let step = playback.step(&timeline);
        let theme = self.preferences.theme();

        *self.scene = empty_scene(ui, *self.preferences, playback.tween_seconds(&timeline));
        let mut outbox = Outbox::new(*entity, gesture);
        let cx = &mut ViewContext {
            l: self.preferences.language(),
            theme,
            document,
            lecture: self.lecture.single().ok(),
            front: self.open.front,
            tab,
            preferred_course: self.preferences.course,
            course: document.lesson().course.or(self.preferences.course),
            step,
            device: &self.device,
            is_presenting: self.presentation.is_on,
            is_compact: self.memory.is_compact,
            is_upright: self.memory.is_compact && ui.ctx().content_rect().aspect_ratio() < 1.0,
            is_asking: quiz.is_asking(step),
            has_quiz: quiz.is_on(),
            is_practising: quiz.is_practice(),
            shows_tree: self.presentation.shows_tree(document.setup()),
            lists_paths: self.presentation.lists_paths,
            presses: &presses,
            tools,
            scene: &mut self.scene,
            outbox: &mut outbox,
        };
        keys::handle(
            ui.ctx(),
            cx,
            tab,
            playback.is_playing(),
            self.presentation.is_blank,
        );
        let mut places = self.places.clone();

        if !cx.is_presenting {
            let mut menus = Menus {
                tab,
                preferences: *self.preferences,
                places: &mut places,
                shown: self.presentation.shown(),
                last_step: timeline.last,
                open: &self.open,
                set_aside: &self.set_aside.0,
            };
            top_bar::show(ui, cx, &mut menus, &mut self.memory.drawer);
            lecture::row::show(ui, cx);
            trial::show_bar(ui, cx);
        }
        if let Some(slide) = cx.slide() {
            lecture::slide::show(ui, cx, slide);
        } else if tab == Tab::Compare {
            middle::comparison(ui, cx, view, &mut self.comparison);
        } else {
            let problem = Problem {
                playback,
                quiz,
                presentation: *self.presentation,
                has_pointer_moved: has_pointer_moved && self.exporting.is_none(),
            };
            if problem.show(ui, cx, view) {
                self.memory.pointer_moved_at = Some(ui.input(|input| input.time));
            } else if has_pointer_moved && cx.is_presenting {
                self.commands.write_message(Activity::Waiting);
            }
            for request in self.figure_requests.read().cloned() {
                let svg = figure::draw(ui, cx, view);
                cx.outbox.send(FigureDrawn { request, svg });
            }
        }

        if let Some(drawer) = self.memory.drawer
            && !(cx.is_compact && !playback.is_playing() && drawer.show(ui, cx, view))
        {
            self.memory.drawer = None;
            ui.ctx().request_repaint();
        }

        // A picture that is being saved shows the lesson alone.
        if self.exporting.is_none() {
            trial::show_tag(ui.ctx(), cx, has_pointer_moved);
            dialogs::show(
                ui.ctx(),
                cx,
                &mut self.overlays,
                &mut places,
                (&self.sheet, &self.homework, &self.write_up.0),
                timeline.last,
            );
        }

        if self.presentation.is_blank {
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
