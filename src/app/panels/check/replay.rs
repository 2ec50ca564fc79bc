//! A student's path, played beside a shortest one. It ends at the first wrong step.

use std::time::Duration;

use bevy_egui::egui::{Align2, Id, Key, Rect, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::{
    analysis::check::Review,
    app::{
        overlay::CheckForm,
        theme::{BODY, CARD_CORNER, CONTROL_HEIGHT, CORNER, Tone, WIDE_GAP, bold, icon},
        widgets::{self, ViewContext},
    },
    language::t,
    problems::puzzle::Board,
};

const SECONDS_A_MOVE: f64 = 0.55;
const SLIDE_SECONDS: f32 = 0.25;
const LARGEST_BOARD: f32 = 240.0;
const TILE_OUTLINE: f32 = 2.0;
/// In widths of a cell.
const TRAY_MARGIN: f32 = 0.09;
const TILE: f32 = 0.92;
const NUMBER: f32 = 0.5;

pub fn show(ui: &mut Ui, cx: &ViewContext, form: &mut CheckForm, review: &Review) {
    let Some(last) = review.path.len().checked_sub(1) else {
        return;
    };
    play(ui, form, last);
    let place = form.place;
    let is_wrong = review.ends_wrongly() && place == last;
    let side = LARGEST_BOARD.min((ui.available_width() - WIDE_GAP) / 2.0);
    let both = widgets::strip(ui, CONTROL_HEIGHT + side);
    let square =
        |left: f32| Rect::from_min_size(pos2(left, both.bottom() - side), Vec2::splat(side));

    let own = Lane {
        name: t!(cx.l, "check-yours"),
        boards: &review.path,
        tone: if is_wrong {
            cx.theme.conflict
        } else {
            cx.theme.current
        },
        sign: if is_wrong { " ✗" } else { "" },
    };
    own.paint(ui, cx, square(both.left()), place);
    if !review.shortest.is_empty() {
        let shortest = Lane {
            name: t!(cx.l, "check-shortest"),
            boards: &review.shortest,
            tone: cx.theme.solution,
            sign: "",
        };
        let place = place.min(review.shortest.len() - 1);
        shortest.paint(ui, cx, square(both.left() + side + WIDE_GAP), place);
    }
    ui.horizontal(|ui| {
        transport(ui, cx, form, last);
        let [step, last] = [place, last].map(|place| review.number_of(place));
        ui.label(t!(cx.l, "step-of", step = step, last = last));
    });
}

fn play(ui: &Ui, form: &mut CheckForm, last: usize) {
    let now = ui.input(|input| input.time);
    if form.is_playing && now - *form.moved_at.get_or_insert(now) >= SECONDS_A_MOVE {
        form.place += 1;
        form.moved_at = Some(now);
    }
    form.place = form.place.min(last);
    form.is_playing &= form.place < last;
    if form.is_playing {
        ui.ctx()
            .request_repaint_after(Duration::from_secs_f32(SLIDE_SECONDS));
    } else {
        form.moved_at = None;
    }
}

fn transport(ui: &mut Ui, cx: &ViewContext, form: &mut CheckForm, last: usize) {
    let l = cx.l;
    let place = form.place;
    let is_typing = ui.ctx().text_edit_focused();
    let mut control = |icon, name: String, key, is_enabled| {
        let is_pressed = !is_typing && ui.input(|input| input.key_pressed(key));
        widgets::icon_button(ui, cx.theme, icon, &name, is_enabled) || (is_pressed && is_enabled)
    };
    let mut wanted = None;
    if control(icon::SKIP_BACK, t!(l, "first-step"), Key::Home, place > 0) {
        wanted = Some(0);
    }
    if control(
        icon::CARET_LEFT,
        t!(l, "step-back"),
        Key::ArrowLeft,
        place > 0,
    ) {
        wanted = Some(place - 1);
    }
    if form.is_playing {
        form.is_playing = !control(icon::PAUSE, t!(l, "pause"), Key::Space, true);
    } else if control(icon::PLAY, t!(l, "play"), Key::Space, last > 0) {
        form.is_playing = true;
        form.place = if place == last { 0 } else { place };
    }
    if control(
        icon::CARET_RIGHT,
        t!(l, "step-forward"),
        Key::ArrowRight,
        place < last,
    ) {
        wanted = Some(place + 1);
    }
    if control(
        icon::SKIP_FORWARD,
        t!(l, "last-step"),
        Key::End,
        place < last,
    ) {
        wanted = Some(last);
    }
    if let Some(wanted) = wanted {
        form.place = wanted;
        form.is_playing = false;
    }
}

struct Lane<'a> {
    name: String,
    boards: &'a [Board],
    /// Of the tiles that have just moved.
    tone: Tone,
    sign: &'static str,
}

impl Lane<'_> {
    fn paint(&self, ui: &Ui, cx: &ViewContext, square: Rect, place: usize) {
        let theme = cx.theme;
        let painter = ui.painter();
        let board = self.boards[place];
        let before = self.boards[place.saturating_sub(1)];
        let side = board.side();
        let pitch = square.width() / (side as f32 + 2.0 * TRAY_MARGIN);

        let heading = square.center_top() - vec2(0.0, CONTROL_HEIGHT / 2.0);
        let ink = if self.sign.is_empty() {
            theme.ink
        } else {
            self.tone.strong
        };
        let name = format!("{}{}", self.name, self.sign);
        painter.text(heading, Align2::CENTER_CENTER, name, bold(BODY), ink);
        painter.rect_filled(square, CARD_CORNER, theme.well);
        for (cell, tile) in board.placed_tiles() {
            let [x, y] = [("x", cell % side), ("y", cell / side)].map(|(axis, at)| {
                let id = Id::new((&self.name, tile, axis));
                ui.ctx()
                    .animate_value_with_time(id, at as f32, SLIDE_SECONDS)
            });
            let centre = square.min + (vec2(x, y) + Vec2::splat(0.5 + TRAY_MARGIN)) * pitch;
            let face = Rect::from_center_size(centre, Vec2::splat(pitch * TILE));
            if before.tile(cell) == tile {
                painter.rect_filled(face, CORNER, theme.card);
            } else {
                let outline = Stroke::new(TILE_OUTLINE, self.tone.strong);
                painter.rect(face, CORNER, self.tone.soft, outline, StrokeKind::Inside);
            }
            painter.text(
                centre,
                Align2::CENTER_CENTER,
                tile,
                bold(pitch * NUMBER),
                theme.ink,
            );
        }
    }
}
