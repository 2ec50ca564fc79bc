//! The pointer in the gallery of solutions: choosing one, turning it, and scrolling.

use bevy_egui::egui::{Rect, ScrollArea, Sense, Ui, vec2};

use crate::{
    app::{
        playback::StepCommand,
        theme::CONTROL_HEIGHT,
        watch::Watch,
        widgets::{self, PictureArea, ViewContext, position},
    },
    language::t,
    picture::{Scroll, Target, queens::Gallery},
    problems::symmetry::Symmetry,
    replay::{END, Landmark},
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch) {
    let header = widgets::strip(ui, CONTROL_HEIGHT);
    let (rect, mut footer) = widgets::with_footer(ui);
    let mut area = PictureArea::new(ui, rect);
    watch.draw(&mut area, cx);
    let has_more = (cx.step + 1..watch.replay().timeline().last)
        .any(|step| watch.replay().is_landmark(step, Landmark::Solution));
    let gallery = watch.gaze.gallery.get_or_insert_default();
    let before = gallery.clone();

    widgets::at_right(&mut widgets::row(ui, "gallery", header), |ui| {
        ui.checkbox(&mut gallery.is_grouped, t!(cx.l, "group-families"));
        if has_more && ui.button(t!(cx.l, "find-all")).clicked() {
            cx.outbox.send(StepCommand::Seek(END));
        }
    });
    for (name, symmetry) in [
        (t!(cx.l, "rotate"), Symmetry::QUARTER_TURN),
        (t!(cx.l, "mirror"), Symmetry::MIRROR),
    ] {
        if footer.button(name).clicked() {
            gallery.turns.push(symmetry);
        }
    }
    if let Some(scroll) = area.pictures[0].scroll {
        scroll_and_choose(ui, &area, scroll, gallery);
    }
    if *gallery != before {
        ui.ctx().request_repaint();
    }
    area.show(cx);
}

/// An empty scrolling area lies over the small boards, and takes the wheel and the clicks.
fn scroll_and_choose(ui: &mut Ui, area: &PictureArea, scroll: Scroll, gallery: &mut Gallery) {
    let rect = Rect::from_min_max(position(scroll.room.min), position(scroll.room.max));
    let size = rect.size() + vec2(0.0, scroll.hidden as f32);
    let ui = &mut widgets::region(ui, "solutions", rect);
    let shown = ScrollArea::vertical().show(ui, |ui| ui.allocate_response(size, Sense::CLICK));
    gallery.scroll = shown.state.offset.y.into();
    if shown.inner.clicked()
        && let Some(pointer) = shown.inner.interact_pointer_pos()
        && let Some(Target::Solution(place)) = area.target_at(pointer)
    {
        gallery.chosen = Some(place);
        gallery.turns.clear();
    }
}
