//! The buttons, the timeline and the speed.

use bevy_egui::egui::{
    Align2, Color32, ComboBox, Label, Painter, Pos2, Rect, RichText, Sense, Shape, Stroke, Ui,
    WidgetInfo, WidgetType, pos2, vec2,
};

use crate::{
    app::{
        playback::{END, Landmark, Playback, SPEEDS, StepCommand, Timeline, Way},
        theme::{GAP, SMALL, SMALL_GAP, Theme, WIDE_GAP, regular},
        views::View,
        widgets::{self, ViewContext},
    },
    language::{
        numbers::{count, number, percent},
        t,
    },
    search::trace::RECORDING_LIMIT,
};

const ROW_HEIGHT: f32 = 42.0;
const BOTTOM_MARGIN: f32 = 6.0;
const BUTTON_HEIGHT: f32 = 36.0;
const RAIL_THICKNESS: f32 = 6.0;

pub fn height(view: &dyn View) -> f32 {
    if view.has_steps() {
        ROW_HEIGHT + BOTTOM_MARGIN
    } else {
        GAP
    }
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, playback: &Playback, timeline: &Timeline) {
    let rect = widgets::strip(ui, ROW_HEIGHT);
    let ui = &mut widgets::row(ui, "transport", rect);
    ui.spacing_mut().item_spacing.x = 0.0;
    buttons(ui, cx, playback);
    ui.spacing_mut().item_spacing.x = GAP;
    widgets::at_right(ui, |ui| {
        if !cx.is_presenting {
            speed(ui, cx, playback.speed());
        }
        search_status(ui, cx, timeline);
        step_number(ui, cx, timeline.last);
    });
    scrubber(ui, cx, timeline);
}

#[derive(Clone, Copy, PartialEq)]
enum Sign {
    Step(Way),
    Expansion(Way),
    End(Way),
    Play,
    Pause,
}

impl Sign {
    fn command(self) -> StepCommand {
        match self {
            Self::Step(way) => StepCommand::Step(way),
            Self::Expansion(way) => StepCommand::Jump(way, Landmark::Expansion),
            Self::End(Way::Back) => StepCommand::Seek(0),
            Self::End(Way::Forward) => StepCommand::Seek(END),
            Self::Play | Self::Pause => StepCommand::TogglePlay,
        }
    }

    /// The numbers are the outline of each sign, in points from its centre, as it points right.
    fn paint(self, painter: &Painter, centre: Pos2, ink: Color32) {
        const HALF_HEIGHT: f32 = 7.0;
        let points_left = matches!(
            self,
            Self::Step(Way::Back) | Self::Expansion(Way::Back) | Self::End(Way::Back)
        );
        let turn = if points_left { -1.0 } else { 1.0 };
        let triangle = |base: f32, tip: f32| {
            let corners = [
                vec2(base, -HALF_HEIGHT),
                vec2(tip, 0.0),
                vec2(base, HALF_HEIGHT),
            ];
            let corners = corners.map(|corner| centre + corner * turn);
            painter.add(Shape::convex_polygon(corners.into(), ink, Stroke::NONE));
        };
        let bar = |middle: f32, width: f32| {
            let size = vec2(width, 2.0 * HALF_HEIGHT);
            painter.rect_filled(
                Rect::from_center_size(centre + vec2(middle * turn, 0.0), size),
                1,
                ink,
            );
        };
        match self {
            Self::Step(_) | Self::Play => triangle(-4.5, 7.5),
            Self::Expansion(_) => {
                triangle(-8.0, 0.5);
                triangle(0.0, 8.5);
            }
            Self::End(_) => {
                triangle(-7.0, 4.0);
                bar(6.0, 2.5);
            }
            Self::Pause => {
                bar(-4.0, 4.0);
                bar(4.0, 4.0);
            }
        }
    }
}

fn buttons(ui: &mut Ui, cx: &mut ViewContext, playback: &Playback) {
    let l = cx.l;
    let play = if playback.is_playing() {
        (Sign::Pause, t!(l, "pause"))
    } else {
        (Sign::Play, t!(l, "play"))
    };
    for (sign, name) in [
        (Sign::End(Way::Back), t!(l, "first-step")),
        (Sign::Expansion(Way::Back), t!(l, "expansion-back")),
        (Sign::Step(Way::Back), t!(l, "step-back")),
        play,
        (Sign::Step(Way::Forward), t!(l, "step-forward")),
        (Sign::Expansion(Way::Forward), t!(l, "expansion-forward")),
        (Sign::End(Way::Forward), t!(l, "last-step")),
    ] {
        if button(ui, cx.theme, sign, &name) {
            cx.outbox.send(sign.command());
        }
    }
}

fn button(ui: &mut Ui, theme: &Theme, sign: Sign, name: &str) -> bool {
    const WIDTH: f32 = 29.0;
    const MAIN_WIDTH: f32 = 40.0;
    let is_main = matches!(sign, Sign::Play | Sign::Pause);
    let width = if is_main { MAIN_WIDTH } else { WIDTH };
    let (rect, response) = ui.allocate_exact_size(vec2(width, BUTTON_HEIGHT), Sense::CLICK);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, name));

    let radius = rect.size().min_elem() / 2.0;
    if is_main {
        ui.painter().circle_filled(rect.center(), radius, theme.ink);
    } else if response.hovered() {
        ui.painter()
            .circle_filled(rect.center(), radius, theme.closed.soft);
    }
    sign.paint(
        ui.painter(),
        rect.center(),
        if is_main { theme.card } else { theme.ink },
    );
    response.on_hover_text(name).clicked()
}

fn speed(ui: &mut Ui, cx: &mut ViewContext, chosen: usize) {
    const WIDTH: f32 = 104.0;
    let l = cx.l;
    let name = |speed: usize| t!(l, "speed", steps = number(SPEEDS[speed].into()));
    let list = ComboBox::from_id_salt("speed")
        .width(WIDTH)
        .height(f32::INFINITY);
    list.selected_text(name(chosen)).show_ui(ui, |ui| {
        for speed in (0..SPEEDS.len()).rev() {
            if ui.selectable_label(speed == chosen, name(speed)).clicked() {
                cx.outbox.send(StepCommand::SetSpeed(speed));
            }
        }
    });
}

/// Stop while the search runs, and afterwards the way to its solution.
fn search_status(ui: &mut Ui, cx: &mut ViewContext, timeline: &Timeline) {
    let l = cx.l;
    let status = timeline.status;
    if status.is_running {
        if ui.button(t!(l, "stop")).clicked() {
            cx.outbox.send(StepCommand::StopSearch);
        }
        ui.weak(match status.preparing {
            Some(share) => t!(l, "building-tables", share = percent(share.into())),
            None => t!(l, "searching", steps = count(status.steps)),
        });
    } else if !cx.is_presenting && widgets::button(ui, t!(l, "to-solution"), timeline.has_solution)
    {
        cx.outbox.send(StepCommand::JumpToSolution);
    }
}

/// As wide as at the last step, so that the timeline does not shift under the pointer.
fn step_number(ui: &mut Ui, cx: &ViewContext, last: usize) {
    const SIZE: f32 = 16.0;
    let text = |step| t!(cx.l, "step-of", step = count(step), last = count(last));
    let widest = ui
        .painter()
        .layout_no_wrap(text(last), regular(SIZE), cx.theme.muted)
        .size();
    let label = Label::new(RichText::new(text(cx.step)).size(SIZE).weak()).extend();
    ui.add_sized(widest + vec2(SMALL_GAP, SMALL_GAP), label);
}

fn scrubber(ui: &mut Ui, cx: &mut ViewContext, timeline: &Timeline) {
    const NARROWEST: f32 = 40.0;
    const SOLUTION_PALENESS: f32 = 0.55;
    const NOTE_RISE: f32 = 13.0;
    const NOTE_RADIUS: f32 = 3.5;
    let theme = cx.theme;
    let size = vec2(ui.available_width().max(NARROWEST), BUTTON_HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, t!(cx.l, "timeline")));
    let rail = rect.shrink2(vec2(WIDE_GAP, 0.0));
    if let Some(pointer) = response.interact_pointer_pos() {
        let step = widgets::share_at(rail, pointer) * timeline.last as f64;
        cx.outbox.send(StepCommand::Seek(step.round() as usize));
    }

    let share = |step: usize| (step as f64 / timeline.last.max(1) as f64) as f32;
    widgets::paint_span(ui, rail, 0.0..=1.0, RAIL_THICKNESS, theme.rule);
    if let Some(solution) = timeline.solution
        && !cx.has_quiz
    {
        let colour = theme
            .solution
            .strong
            .lerp_to_gamma(theme.card, SOLUTION_PALENESS);
        widgets::paint_span(ui, rail, share(solution)..=1.0, RAIL_THICKNESS, colour);
    }
    for &step in cx
        .document
        .lesson()
        .notes
        .range(..=timeline.last)
        .map(|(step, _)| step)
    {
        let at = pos2(
            rail.left() + rail.width() * share(step),
            rail.center().y - NOTE_RISE,
        );
        if cx.document.note(step).is_some() {
            ui.painter()
                .circle_filled(at, NOTE_RADIUS, theme.open.strong);
        } else if !cx.is_presenting {
            ui.painter()
                .circle_stroke(at, NOTE_RADIUS, (1.0, theme.muted));
        }
    }
    widgets::paint_knob(ui, theme, rail, share(cx.step), RAIL_THICKNESS);

    if timeline.status.is_beyond_recording() {
        let text = t!(cx.l, "recording-full", limit = count(RECORDING_LIMIT));
        let end = rail.right_center() - vec2(WIDE_GAP, RAIL_THICKNESS);
        ui.painter().text(
            end,
            Align2::RIGHT_BOTTOM,
            text,
            regular(SMALL),
            theme.conflict.strong,
        );
    }
}
