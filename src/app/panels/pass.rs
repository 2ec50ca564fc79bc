//! One pass of egui: its theme, fonts and scale, and the input that may reach it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Event, Key, RawInput, Shape, TouchPhase};

use super::{
    composing::Composing,
    frame::{Layout, Surroundings},
    input,
};
use crate::{
    app::{
        requests::{CancelExport, FileAction, FileRequest},
        scene::fonts::SystemFonts,
        theme::{self, BODY},
        widgets::keyboard::{self, Press},
    },
    picture::theme::Theme,
};

/// The layout is made for at least this many points, and scaled to the window.
const WORKING_SIZE: egui::Vec2 = egui::vec2(1280.0, 720.0);
/// Body text is then 1/40 of the height.
const PRESENTING_SIZE: egui::Vec2 = egui::vec2(800.0, 40.0 * BODY);
const SMALLEST_SCALE: f32 = 0.4;
/// A page that would have to shrink further than this is laid out for a phone instead.
const COMPACT_BELOW: f32 = 0.72;

/// What one pass leaves for the next.
#[derive(Default)]
struct Memory {
    theme: Option<&'static Theme>,
    /// How many of the system's fonts egui has been given.
    system_fonts: usize,
    is_compact: bool,
    /// The input that has to wait for a frame of its own.
    later_events: Vec<Event>,
    composing: Composing,
}

#[derive(SystemParam)]
pub struct Panels<'w, 's> {
    commands: Commands<'w, 's>,
    surroundings: Surroundings<'w>,
    layout: Layout<'w, 's>,
    system_fonts: ResMut<'w, SystemFonts>,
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
        keyboard::note_typing(context);
        if self.surroundings.device.is_browser() {
            input.events = self.memory.composing.put_in_order(input.events);
        }
        self.spread_over_frames(context, &mut input.events);
        if self.surroundings.exporting.is_some() {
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
            self.layout
                .show(ui, &self.surroundings, self.memory.is_compact);
            input::forbid_shared_ids(ui.ctx());
            if !self.memory.later_events.is_empty() {
                ui.ctx().request_repaint();
            }
        });
        self.supply_fonts(context, &output);
        output
    }

    fn spread_over_frames(&mut self, context: &egui::Context, events: &mut Vec<Event>) {
        let waiting = &mut self.memory.later_events;
        waiting.append(events);
        let count = input::events_for_one_frame(context, waiting);
        events.extend(waiting.drain(..count));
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
        let theme = self.surroundings.preferences.theme();
        if self.memory.theme.is_none() {
            theme::prepare(context);
        }
        if self.memory.theme != Some(theme) {
            theme::apply(theme, context);
            self.memory.theme = Some(theme);
        }
    }

    fn scale_to(&mut self, pixels: egui::Vec2, context: &egui::Context, input: &mut RawInput) {
        let points = if self.surroundings.presentation.is_on {
            PRESENTING_SIZE
        } else {
            WORKING_SIZE
        };
        let native_scale = input.viewport().native_pixels_per_point.unwrap_or(1.0);
        let fitted = (pixels / points).min_elem();
        self.memory.is_compact = self.surroundings.device.is_browser()
            && !self.surroundings.presentation.is_on
            && fitted < COMPACT_BELOW * native_scale;
        let scale = if self.memory.is_compact {
            native_scale
        } else {
            (fitted * self.surroundings.preferences.zoom()).max(SMALLEST_SCALE)
        };
        context.options_mut(|options| options.zoom_factor = scale / native_scale);
        input.screen_rect = Some(egui::Rect::from_min_size(egui::Pos2::ZERO, pixels / scale));
    }

    /// An export records the window, so no input may reach it meanwhile.
    fn hold_back_input(&mut self, input: &mut RawInput) {
        if input.events.iter().any(cancels_export) {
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
}

/// A touch screen has no Esc, so there a tap does as well.
fn cancels_export(event: &Event) -> bool {
    let is_tap = matches!(
        event,
        Event::Touch {
            phase: TouchPhase::Start,
            ..
        }
    );
    is_tap || Press::of(event).is_some_and(|press| press.key == Key::Escape)
}
