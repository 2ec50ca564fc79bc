//! The pointer in the puzzle's picture, where tiles can be slid by hand and nodes chosen.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        views::tree,
        watch::Watch,
        widgets::{self, PictureArea, ViewContext},
    },
    language::{Language, t},
    picture::{Target, puzzle::Slid},
    setup::PuzzleTask,
};

pub fn show(ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch, task: &mut PuzzleTask) {
    let (rect, mut footer) = widgets::with_floating_footer(ui, cx);
    let mut area = PictureArea::new(ui, rect);
    tree::draw(&mut area, cx, watch);
    if cx.may_edit() {
        slide_by_hand(&area, &mut watch.gaze.slid);
    }
    tree::follow_pointer(&area, cx, watch);
    offers(&mut footer, cx.l, watch, task);
    tree::footer(&mut footer, &area, cx, watch);
    area.show(cx);
}

fn slide_by_hand(area: &PictureArea, slid: &mut Option<Slid>) {
    let response = &area.response;
    area.point_at(|target| matches!(target, Target::Slide(_)));
    if !response.clicked() && !response.drag_started() {
        return;
    }
    let origin = response.ctx.input(|input| input.pointer.press_origin());
    if let Some(pressed) = origin.or(response.interact_pointer_pos())
        && let Some(Target::Slide(board)) = area.target_at(pressed)
    {
        let moves = slid.map_or(0, |before| before.moves) + 1;
        *slid = Some(Slid { board, moves });
        response.ctx.request_repaint();
    }
}

fn offers(footer: &mut Ui, l: Language, watch: &Watch, task: &mut PuzzleTask) {
    let is_over = !watch.replay().timeline().status.is_running;
    if let Some(Slid { board, .. }) = watch.gaze.slid
        && board != task.start
    {
        if footer.button(t!(l, "solve-from-here")).clicked() {
            task.start = board;
        }
    } else if is_over && !task.exhaust && !task.start.can_reach(task.goal) {
        task.exhaust = footer.button(t!(l, "search-anyway")).clicked();
    }
}
