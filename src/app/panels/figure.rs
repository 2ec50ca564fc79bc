//! Drawing the view once more, out of sight, for a figure.

use bevy_egui::egui::{Rect, Ui, UiBuilder};

use crate::{
    app::{
        document::Gesture,
        outbox::Outbox,
        scene::Scene,
        views::View,
        widgets::{ViewContext, position},
    },
    picture::figure::{self, USUAL_SIZE},
};

/// Whatever the view shows now, as SVG.
pub fn draw(ui: &mut Ui, cx: &mut ViewContext, view: &mut dyn View) -> String {
    let mut scene = Scene::default();
    let mut unsent = Outbox::new(cx.outbox.document, Gesture::default());
    let mut presenting = ViewContext {
        is_presenting: true,
        presses: &[],
        tools: cx.tools,
        scene: &mut scene,
        outbox: &mut unsent,
        ..*cx
    };
    let style = presenting.style();
    let room = figure::room(USUAL_SIZE);
    let hidden = UiBuilder::new()
        .id_salt("figure")
        .max_rect(Rect::from_min_max(position(room.min), position(room.max)))
        .invisible();
    view.stage(&mut ui.new_child(hidden), &mut presenting);

    let pictures: Vec<_> = scene
        .stages
        .into_iter()
        .map(|stage| stage.picture)
        .collect();
    figure::to_svg(&pictures, &style, USUAL_SIZE)
}
