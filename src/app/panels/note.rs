//! The teacher's note at a step. It takes the room that it needs, and past that it has pages.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{
        overlay::Overlay,
        playback::StepCommand,
        theme::{BODY, CARD_CORNER, SMALL_GAP, WIDE_GAP, regular},
        widgets::{self, ViewContext},
    },
    language::t,
};

const TEXT: f32 = 19.0;
const LINE_HEIGHT: f32 = 25.0;
const MOST_LINES: usize = 6;
/// At each side of the words. The number of the page stands in it.
const SIDE: f32 = 2.0 * WIDE_GAP;
const REMINDER_WIDTH: f32 = 220.0;

fn lines(text: &str, width: f32) -> Vec<String> {
    widgets::lines(text, &regular(TEXT), width - 2.0 * SIDE)
}

/// The height that the lesson's longest note needs, so that the picture keeps its size.
pub fn height(cx: &ViewContext, width: f32) -> f32 {
    /// A line's end takes about the room of this many bytes.
    const BREAK: usize = 60;

    let notes = cx
        .document
        .noted_steps()
        .filter_map(|step| cx.document.note(step));
    let texts = notes.map(|note| note.get(cx.l));
    let Some(longest) = texts.max_by_key(|text| text.len() + BREAK * text.lines().count()) else {
        return 0.0;
    };
    let count = lines(longest, width).len().clamp(2, MOST_LINES);
    count as f32 * LINE_HEIGHT + 2.0 * SMALL_GAP
}

/// Shows the step's note at the top of `rect`, if it has one. Returns what is left of `rect`.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, rect: Rect) -> Rect {
    if let Some(note) = cx.document.note(cx.step) {
        let (card, remainder) = rect.split_top_bottom_at_y(rect.top() + height(cx, rect.width()));
        show_card(ui, cx, card, note.get(cx.l));
        return remainder;
    }

    // The teacher is told that a note is hidden, but the class is not told what it said.
    if cx.document.lesson().outdated_notes.contains(&cx.step) && !cx.is_presenting {
        let (remainder, corner) = rect.split_left_right_at_x(rect.right() - REMINDER_WIDTH);
        let text = t!(cx.l, "note-hidden");
        widgets::centred(ui, corner, &text, regular(BODY), cx.theme.muted);
        return remainder;
    }
    rect
}

fn show_card(ui: &mut Ui, cx: &mut ViewContext, card: Rect, text: &str) {
    let theme = cx.theme;
    let lines = lines(text, card.width());
    let pages: Vec<&[String]> = lines
        .chunks((card.height() / LINE_HEIGHT) as usize)
        .collect();
    let page = cx.pages.show(text, pages.len());

    ui.painter().rect_filled(card, CARD_CORNER, theme.ink);
    let inside = card.shrink2(vec2(SIDE, 0.0));
    let shown = pages
        .get(page)
        .map(|lines| lines.join("\n"))
        .unwrap_or_default();
    widgets::centred(ui, inside, &shown, regular(TEXT), theme.card);
    if pages.len() <= 1 {
        // A screen reader is told the note without the ends of its lines.
        let response = ui.interact(card, ui.id().with("note"), Sense::hover());
        return response.widget_info(|| WidgetInfo::labeled(WidgetType::Label, true, text));
    }

    let number = format!("{}/{}", page + 1, pages.len());
    let corner = card.shrink(SMALL_GAP).right_bottom();
    ui.painter().text(
        corner,
        Align2::RIGHT_BOTTOM,
        number,
        regular(BODY),
        theme.card,
    );
    if ui
        .interact(card, ui.id().with("note"), Sense::CLICK)
        .clicked()
    {
        cx.pages.turn_round();
    }
}

/// Opens the note of the step in view, and stays at that step.
pub fn open_editor(cx: &mut ViewContext) {
    let can_move_on = cx.playback.is_playing() || cx.playback.wanted() > cx.step;
    if can_move_on {
        cx.outbox.send(StepCommand::Seek(cx.step));
    }
    cx.outbox.send(Overlay::Note);
}
