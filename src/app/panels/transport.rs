//! The buttons, the timeline and the speed.

use bevy_egui::egui::{
    Align2, Area, Color32, ComboBox, Context, Label, LayerId, Margin, Painter, Pos2, Rect,
    RichText, Sense, Shape, Stroke, Ui, WidgetInfo, WidgetType, vec2,
};

use super::scrubber;
use crate::{
    app::{
        playback::{Playback, SPEEDS, StepCommand, Way},
        theme::{GAP, SMALL_GAP, Theme, WIDE_GAP, regular},
        watch::Watch,
        widgets::{self, Appearance, ViewContext},
    },
    language::{
        Language,
        numbers::{count, number, percent},
        t,
    },
    replay::{END, Landmark, Timeline},
};

const ROW_HEIGHT: f32 = 42.0;
const BOTTOM_MARGIN: f32 = 6.0;
const BUTTON_HEIGHT: f32 = 36.0;
pub const BUTTON_WIDTH: f32 = 29.0;
const SIGNS: [Sign; 7] = [
    Sign::End(Way::Back),
    Sign::Expansion(Way::Back),
    Sign::Step(Way::Back),
    Sign::Play,
    Sign::Step(Way::Forward),
    Sign::Expansion(Way::Forward),
    Sign::End(Way::Forward),
];
pub const STACKED_HEIGHT: f32 = BUTTON_HEIGHT + ROW_HEIGHT;
const FLOATING_MARGIN: Margin = Margin::symmetric(10, 0);

pub fn height(cx: &ViewContext, watch: &Watch) -> f32 {
    if cx.is_presenting {
        scrubber::THIN_HEIGHT
    } else if watch.replay().has_steps() {
        ROW_HEIGHT + BOTTOM_MARGIN
    } else {
        GAP
    }
}

/// Shows the transport over the foot of the stage, for presenting. Returns whether the pointer is
/// on it.
pub fn show_floating(ui: &Ui, cx: &mut ViewContext, stage: Rect, timeline: &Timeline) -> bool {
    let frame = widgets::card(cx.theme.card, FLOATING_MARGIN).stroke((1.0, cx.theme.rule));
    // The stage's own buttons stay clear beneath it.
    let foot = stage.center_bottom() - vec2(0.0, ROW_HEIGHT);
    let area = Area::new("transport".into())
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(foot)
        .fade_in(false);
    if !is_called(ui.ctx(), area.layer(), stage) {
        return false;
    }
    let shown = area.show(ui.ctx(), |ui| {
        frame.show(ui, |ui| {
            ui.set_width((stage.width() - 4.0 * WIDE_GAP).max(1.0));
            show(ui, cx, timeline);
        });
    });
    shown.response.contains_pointer() || ui.ctx().dragged_id().is_some()
}

/// Tells whether the floating transport is wanted. Only a pointer below the stage calls it up, so
/// that it never covers what is being pointed at.
fn is_called(context: &Context, layer: LayerId, stage: Rect) -> bool {
    let is_up = context.memory(|memory| memory.areas().visible_last_frame(&layer));
    // A finger that is lifted is nowhere.
    let Some(pointer) = context.pointer_latest_pos() else {
        return is_up;
    };
    if !is_up {
        return pointer.y >= stage.bottom();
    }
    pointer.y >= stage.bottom() - ROW_HEIGHT
        || context.layer_id_at(pointer) == Some(layer)
        || context.dragged_id().is_some()
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, timeline: &Timeline) {
    let rect = widgets::strip(ui, ROW_HEIGHT);
    let ui = &mut widgets::row(ui, "transport", rect);
    ui.spacing_mut().item_spacing.x = 0.0;
    if let Some(command) = buttons(ui, cx.appearance(), cx.playback, &SIGNS, BUTTON_WIDTH) {
        cx.outbox.send(command);
    }
    ui.spacing_mut().item_spacing.x = GAP;
    widgets::at_right(ui, |ui| {
        if !cx.is_presenting {
            speed(ui, cx);
        }
        search_status(ui, cx, timeline);
        step_number(ui, cx, timeline);
    });
    scrubber::show(ui, cx, timeline);
}

/// Shows the transport in a compact window: the timeline above, and beneath it buttons as wide as
/// there is room for.
pub fn show_stacked(ui: &mut Ui, cx: &mut ViewContext, timeline: &Timeline) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let rect = widgets::strip(ui, BUTTON_HEIGHT);
    let row = &mut widgets::row(ui, "timeline", rect);
    widgets::at_right(row, |ui| {
        if timeline.status.is_running {
            cx.button(ui, t!(cx.l, "stop"), StepCommand::StopSearch);
        } else {
            step_number(ui, cx, timeline);
        }
    });
    scrubber::show(row, cx, timeline);

    let rect = widgets::strip(ui, ROW_HEIGHT);
    let row = &mut widgets::row(ui, "transport", rect);
    row.spacing_mut().item_spacing.x = 0.0;
    let width = rect.width() / SIGNS.len() as f32;
    if let Some(command) = buttons(row, cx.appearance(), cx.playback, &SIGNS, width) {
        cx.outbox.send(command);
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Step(Way),
    Expansion(Way),
    End(Way),
    Play,
    Pause,
}

impl Sign {
    fn name(self, l: Language) -> String {
        match self {
            Self::End(Way::Back) => t!(l, "first-step"),
            Self::Expansion(Way::Back) => t!(l, "expansion-back"),
            Self::Step(Way::Back) => t!(l, "step-back"),
            Self::Play => t!(l, "play"),
            Self::Pause => t!(l, "pause"),
            Self::Step(Way::Forward) => t!(l, "step-forward"),
            Self::Expansion(Way::Forward) => t!(l, "expansion-forward"),
            Self::End(Way::Forward) => t!(l, "last-step"),
        }
    }

    pub fn command(self) -> StepCommand {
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

/// Returns the command of the button that was clicked. While playing, Play is Pause.
pub fn buttons(
    ui: &mut Ui,
    look: Appearance,
    playback: &Playback,
    signs: &[Sign],
    width: f32,
) -> Option<StepCommand> {
    let mut command = None;
    for mut sign in signs.iter().copied() {
        if sign == Sign::Play && playback.is_playing() {
            sign = Sign::Pause;
        }
        if button(ui, look.theme, sign, &sign.name(look.l), width) {
            command = Some(sign.command());
        }
    }
    command
}

fn button(ui: &mut Ui, theme: &Theme, sign: Sign, name: &str, width: f32) -> bool {
    const MAIN_WIDTH: f32 = 40.0;
    let is_main = matches!(sign, Sign::Play | Sign::Pause);
    let width = if is_main {
        width.max(MAIN_WIDTH)
    } else {
        width
    };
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

fn speed(ui: &mut Ui, cx: &mut ViewContext) {
    const WIDTH: f32 = 104.0;
    let l = cx.l;
    let chosen = cx.playback.speed();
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
        cx.button(ui, t!(l, "stop"), StepCommand::StopSearch);
        ui.weak(match status.preparing {
            Some(share) => t!(l, "building-tables", share = percent(share.into())),
            None => t!(l, "searching", steps = count(status.steps)),
        });
    } else if !cx.is_presenting && widgets::button(ui, t!(l, "to-solution"), timeline.has_solution)
    {
        cx.outbox.send(StepCommand::JumpToSolution);
    }
}

/// Shows the step's number as wide as at the last step, so that the timeline does not shift under
/// the pointer.
fn step_number(ui: &mut Ui, cx: &ViewContext, timeline: &Timeline) {
    const SIZE: f32 = 16.0;
    let last = timeline.last;
    let of_search = |step| t!(cx.l, "step-of", step = count(step), last = count(last));
    let width = |text: String| widgets::text_width(ui, &text, regular(SIZE)) + SMALL_GAP;
    let mut text = of_search(cx.step);
    let mut widest = width(of_search(last));
    if let Some(first) = timeline.solution {
        let all = count(last - first);
        let of_solution = |step| {
            t!(
                cx.l,
                "move-of",
                moves = count(step - first),
                all = all.as_str()
            )
        };
        widest = widest.max(width(of_solution(last)));
        if cx.step >= first {
            text = of_solution(cx.step);
        }
    }
    let label = Label::new(RichText::new(text).size(SIZE).weak()).extend();
    ui.add_sized([widest, BUTTON_HEIGHT], label);
}
