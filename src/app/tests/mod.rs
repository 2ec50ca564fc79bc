//! The app without a renderer: its systems, and its panels driven by simulated input.

mod endurance;
mod files;
mod panels;
mod stepping;

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use bevy_egui::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, RawInput};

use super::{
    Frame,
    lab::{Lab, Request},
    panels::Panels,
    scene::tween::{Figure, Motion},
};
use crate::{language::Language, lesson::Lesson};

#[derive(Resource)]
struct Screen {
    context: egui::Context,
    pixels: egui::Vec2,
    events: Vec<Event>,
}

fn compose(mut screen: ResMut<Screen>, mut lab: ResMut<Lab>, mut panels: Local<Panels>) {
    let input = RawInput {
        events: std::mem::take(&mut screen.events),
        ..RawInput::default()
    };
    panels
        .run(&screen.context, input, screen.pixels, &mut lab)
        .textures_delta
        .clear();
}

fn english_lab() -> Lab {
    let mut lab = Lab::default();
    lab.preferences.language = Some(Language::English);
    lab
}

fn lesson(body: &str) -> Lesson {
    format!("format = 1\n{body}").parse().unwrap()
}

/// Runs frames until the lab has nothing left to do.
fn finish(lab: &mut Lab) {
    lab.advance(0.0);
    while lab.is_busy || !lab.requests.is_empty() {
        std::thread::sleep(Duration::from_millis(1));
        lab.advance(0.0);
    }
}

struct Headless(App);

impl Headless {
    fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((bevy::time::TimePlugin, super::plugin))
            .add_systems(Update, compose.in_set(Frame::Compose));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            50,
        )));
        app.insert_resource(english_lab());
        app.insert_resource(Screen {
            context: egui::Context::default(),
            pixels: egui::vec2(1280.0, 720.0),
            events: Vec::new(),
        });
        Self(app)
    }

    fn showing(body: &str) -> Self {
        let mut headless = Self::new();
        headless.lab().open(lesson(body), None);
        headless.settle();
        headless
    }

    fn lab(&mut self) -> &mut Lab {
        self.0.world_mut().resource_mut::<Lab>().into_inner()
    }

    fn screen(&mut self) -> &mut Screen {
        self.0.world_mut().resource_mut::<Screen>().into_inner()
    }

    fn frame(&mut self) {
        self.0.update();
    }

    fn is_moving(&self) -> bool {
        self.0.world().resource::<Motion>().is_moving
    }

    fn settle(&mut self) {
        let mut still_frames = 0;
        while still_frames < 3 {
            self.frame();
            let is_busy = self.lab().is_busy || !self.lab().requests.is_empty();
            still_frames = if is_busy || self.is_moving() {
                0
            } else {
                still_frames + 1
            };
        }
    }

    fn request(&mut self, request: Request) {
        self.lab().requests.push(request);
        self.settle();
    }

    fn send(&mut self, event: Event) {
        self.screen().events.push(event);
        self.frame();
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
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

    fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    fn button(&mut self, pos: Pos2, pressed: bool) {
        self.send(Event::PointerMoved(pos));
        self.send(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, true);
        self.button(to, false);
    }

    /// Where a point of the last stage is on screen.
    fn on_stage(&mut self, at: [f64; 2]) -> Pos2 {
        self.lab()
            .scene
            .stages
            .last()
            .unwrap()
            .screen_from_world(at.into())
    }

    /// Every entity of the scene as it looks now, and every camera.
    fn picture(&mut self) -> Vec<String> {
        let world = self.0.world_mut();
        let mut figures: Vec<_> = world
            .query::<&Figure>()
            .iter(world)
            .map(|figure| {
                (
                    figure.stage,
                    figure.order,
                    format!("{:?} {:?}", figure.look(), figure.mark),
                )
            })
            .collect();
        figures.sort();
        let cameras = (0..super::scene::MOST_STAGES)
            .map(|stage| format!("{:?}", world.resource::<Motion>().viewpoint(stage)));
        figures
            .into_iter()
            .map(|(.., figure)| figure)
            .chain(cameras)
            .collect()
    }
}
