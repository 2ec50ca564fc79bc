//! A problem that has not been opened yet, as its replay draws it before the first step.

use std::sync::Arc;

use bevy_egui::egui::{Id, RichText, Sense, Ui, vec2};
use glam::DVec2;

use crate::{
    app::{
        theme::{CARD_CORNER, LARGE, bold},
        widgets::{self, ViewContext, point},
    },
    picture::{Picture, Rect, Style, theme::Theme},
    replay::{self, Sight},
    setup::Setup,
};

const HEIGHT: f32 = 260.0;
const LONGEST_TEXT: usize = 300;

pub fn text(ui: &mut Ui, text: &str) {
    let mut shown: String = text.chars().take(LONGEST_TEXT).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    ui.label(RichText::new(shown).font(bold(LARGE)));
}

/// Returns the place on its map that was clicked.
pub fn map(ui: &mut Ui, cx: &ViewContext, setup: &Setup) -> Option<DVec2> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK);
    let picture = picture(ui, cx, setup, widgets::room(rect));
    ui.painter().rect_filled(rect, CARD_CORNER, cx.theme.paper);
    widgets::paint(ui, &picture);
    if !response.clicked() {
        return None;
    }
    Some(
        picture
            .projection?
            .to_map(point(response.interact_pointer_pos()?)),
    )
}

/// The picture is kept from frame to frame, since laying a graph out takes time.
fn picture(ui: &Ui, cx: &ViewContext, setup: &Setup, room: Rect) -> Arc<Picture> {
    let id = Id::new("import preview");
    let subject = (setup.clone(), cx.theme);
    let kept: Option<((Setup, &Theme), Arc<Picture>)> = ui.data(|data| data.get_temp(id));
    if let Some((of, picture)) = kept
        && of == subject
        && picture.room == room
    {
        return picture;
    }
    let style = Style {
        shows_map_tree: false,
        ..cx.style()
    };
    let picture = Arc::new(
        replay::open(setup, None)
            .draw(&Sight::at(0, style), room)
            .remove(0),
    );
    ui.data_mut(|data| data.insert_temp(id, (subject, picture.clone())));
    picture
}
