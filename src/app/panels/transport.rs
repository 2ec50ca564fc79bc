//! The buttons, the timeline and the speed.

use bevy_egui::egui::{
    self, Align, Color32, Layout, Rect, RichText, Sense, Shape, Stroke, Ui, UiBuilder, WidgetInfo,
    WidgetType, pos2, vec2,
};

use super::widgets;
use crate::{
    app::{
        desk::Way::{Back, Forward},
        lab::{Lab, Request},
        playback::{END, Playback, Timeline},
        theme::{SMALL, Theme, regular},
        views::Landmark,
    },
    language::{
        numbers::{count, number, percent},
        t,
    },
    search::trace::RECORDING_LIMIT,
};

pub const HEIGHT: f32 = 48.0;

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Step,
    Expansion,
    End,
    Play,
    Pause,
}

/// `way` is 1 to point right, and −1 to point left.
fn button(ui: &mut Ui, theme: &Theme, sign: Sign, way: f32, name: &str) -> bool {
    let is_main = matches!(sign, Sign::Play | Sign::Pause);
    let (rect, response) =
        ui.allocate_exact_size(vec2(if is_main { 40.0 } else { 29.0 }, 36.0), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));
    let painter = ui.painter();
    let centre = rect.center();
    let ground = if is_main {
        theme.ink
    } else if response.hovered() {
        theme.closed.soft
    } else {
        Color32::TRANSPARENT
    };
    painter.circle_filled(centre, if is_main { 18.0 } else { 15.0 }, ground);
    let ink = if is_main { theme.card } else { theme.ink };
    let triangle = |from: f32, to: f32| {
        let corners = [(from, -7.0 * way), (to, 0.0), (from, 7.0 * way)]
            .map(|(x, y)| centre + vec2(x * way, y));
        painter.add(Shape::convex_polygon(corners.into(), ink, Stroke::NONE));
    };
    let bar = |x: f32, width| {
        painter.rect_filled(
            Rect::from_center_size(centre + vec2(x * way, 0.0), vec2(width, 14.0)),
            1,
            ink,
        );
    };
    match sign {
        Sign::Step | Sign::Play => triangle(-4.5, 7.5),
        Sign::Expansion => [(-8.0, 0.5), (0.0, 8.5)]
            .into_iter()
            .for_each(|(from, to)| triangle(from, to)),
        Sign::End => {
            triangle(-7.0, 4.0);
            bar(6.0, 2.5);
        }
        Sign::Pause => [-4.0, 4.0].into_iter().for_each(|x| bar(x, 4.0)),
    }
    response.on_hover_text(name).clicked()
}

pub fn show(ui: &mut Ui, lab: &mut Lab) {
    let l = lab.language();
    let theme = lab.theme();
    let timeline = lab.desk().timeline();
    let step = lab.desk().step();
    let row = widgets::strip(ui, HEIGHT - 6.0);
    let ui = &mut ui.new_child(
        UiBuilder::new()
            .max_rect(row)
            .layout(Layout::left_to_right(Align::Center)),
    );
    ui.spacing_mut().item_spacing.x = 0.0;
    let play = if lab.desk().playback.is_playing {
        (Sign::Pause, t!(l, "pause"))
    } else {
        (Sign::Play, t!(l, "play"))
    };
    for (sign, way, name, request) in [
        (Sign::End, -1.0, t!(l, "first-step"), Request::Seek(0)),
        (
            Sign::Expansion,
            -1.0,
            t!(l, "expansion-back"),
            Request::Jump(Back, Landmark::Expansion),
        ),
        (Sign::Step, -1.0, t!(l, "step-back"), Request::Step(Back)),
        (play.0, 1.0, play.1, Request::TogglePlay),
        (
            Sign::Step,
            1.0,
            t!(l, "step-forward"),
            Request::Step(Forward),
        ),
        (
            Sign::Expansion,
            1.0,
            t!(l, "expansion-forward"),
            Request::Jump(Forward, Landmark::Expansion),
        ),
        (Sign::End, 1.0, t!(l, "last-step"), Request::Seek(END)),
    ] {
        if button(ui, theme, sign, way, &name) {
            lab.requests.push(request);
        }
    }
    ui.spacing_mut().item_spacing.x = 8.0;
    widgets::at_right(ui, |ui| {
        if !lab.is_presenting {
            speed(ui, lab);
        }
        let status = timeline.status;
        if status.is_running {
            if ui.button(t!(l, "stop")).clicked() {
                lab.requests.push(Request::Stop);
            }
            ui.weak(match status.preparing {
                Some(share) => t!(l, "building-tables", share = percent(share.into())),
                None => t!(l, "searching", steps = count(status.steps)),
            });
        } else if !lab.is_presenting
            && widgets::button(ui, t!(l, "to-solution"), timeline.has_solution)
        {
            lab.requests.push(Request::JumpToSolution);
        }
        // As wide as at the last step, so that the timeline does not shift under the pointer.
        let text = |step| {
            t!(
                l,
                "step-of",
                step = count(step),
                last = count(timeline.last)
            )
        };
        let width = ui
            .painter()
            .layout_no_wrap(text(timeline.last), regular(16.0), theme.muted)
            .size()
            .x;
        ui.add_sized(
            [width + 4.0, 24.0],
            egui::Label::new(RichText::new(text(step)).size(16.0).weak()).extend(),
        );
    });
    scrubber(ui, lab, &timeline);
}

fn speed(ui: &mut Ui, lab: &mut Lab) {
    let l = lab.language();
    let name = |speed: usize| t!(l, "speed", steps = number(Playback::SPEEDS[speed].into()));
    let speed = &mut lab.desk_mut().playback.speed;
    egui::ComboBox::from_id_salt("speed")
        .width(104.0)
        .height(400.0)
        .selected_text(name(*speed))
        .show_ui(ui, |ui| {
            for choice in (0..Playback::SPEEDS.len()).rev() {
                ui.selectable_value(speed, choice, name(choice));
            }
        });
}

fn scrubber(ui: &mut Ui, lab: &mut Lab, timeline: &Timeline) {
    const THICKNESS: f32 = 6.0;
    let l = lab.language();
    let theme = lab.theme();
    let (rect, response) = ui.allocate_exact_size(
        vec2(ui.available_width().max(40.0), 36.0),
        Sense::CLICK | Sense::DRAG,
    );
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, t!(l, "timeline")));
    let rail = rect.shrink2(vec2(16.0, 0.0));
    let share = |step: usize| (step as f64 / timeline.last.max(1) as f64) as f32;
    if let Some(pointer) = response.interact_pointer_pos() {
        let along = f64::from(((pointer.x - rail.left()) / rail.width()).clamp(0.0, 1.0));
        lab.requests.push(Request::Seek(
            (along * timeline.last as f64).round() as usize
        ));
    }
    widgets::paint_span(ui, rail, 0.0..=1.0, THICKNESS, theme.rule);
    if let Some(from) = timeline.solution.filter(|_| lab.desk().quiz.is_none()) {
        widgets::paint_span(
            ui,
            rail,
            share(from)..=1.0,
            THICKNESS,
            theme.solution.strong.lerp_to_gamma(theme.card, 0.55),
        );
    }
    for (&step, _) in lab.desk().notes.range(..=timeline.last) {
        ui.painter().circle_filled(
            pos2(
                rail.left() + rail.width() * share(step),
                rail.center().y - 13.0,
            ),
            3.5,
            theme.open.strong,
        );
    }
    widgets::paint_knob(ui, theme, rail, share(lab.desk().step()), THICKNESS);
    if timeline.status.is_beyond_recording() {
        let text = t!(l, "recording-full", limit = count(RECORDING_LIMIT));
        ui.painter().text(
            rail.right_top() + vec2(-14.0, 12.0),
            egui::Align2::RIGHT_BOTTOM,
            text,
            regular(SMALL),
            theme.conflict.strong,
        );
    }
}
