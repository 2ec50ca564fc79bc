//! The puzzle's picture, in which tiles can be slid by hand and nodes chosen.

use bevy_egui::egui::{CursorIcon, Pos2, Ui};

use crate::{
    app::{
        views::{path::Search, tree::TreePane},
        widgets::{self, PictureArea, ViewContext},
    },
    language::t,
    lesson::PuzzleTask,
    picture::{
        Target,
        path::{Moment, Phase, TreeCache},
        puzzle::{ByHand, PuzzlePicture},
    },
    problems::puzzle::Board,
    search::NodeId,
};

#[derive(Default)]
pub struct PuzzleStage {
    cache: TreeCache,
    estimates: Vec<f64>,
    tree: TreePane,
    /// With the step at which it was slid. The next step puts it away.
    by_hand: Option<(ByHand, usize)>,
}

impl PuzzleStage {
    pub fn catch_up(&mut self, search: &Search<PuzzleTask>) {
        self.cache.catch_up(search.trace());
        self.estimates.clone_from(&search.solver.estimates);
    }

    /// Returns a node of the tree that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<PuzzleTask>,
        task: &mut PuzzleTask,
    ) -> Option<NodeId> {
        if self.by_hand.is_some_and(|(_, step)| step != cx.step) {
            self.by_hand = None;
        }
        let (rect, mut footer) = widgets::with_floating_footer(ui, cx);
        let mut area = PictureArea::new(ui, rect);
        let puzzle = PuzzlePicture {
            moment,
            style: &cx.style(),
            chosen: self.tree.chosen(cx),
            by_hand: self.by_hand.map(|(by_hand, _)| by_hand),
            estimates: &self.estimates,
        };
        if !self.tree.is_exploring() {
            puzzle.draw(&mut area.picture, &mut self.cache);
        } else if let Some(room) = puzzle.draw_board(&mut area.picture) {
            self.tree
                .explore(&mut area, cx, room, moment, &mut self.cache);
        }

        if cx.may_edit() {
            self.slide_by_hand(&area, cx, puzzle.large_board());
        }
        let clicked = self.tree.follow_pointer(&area, cx, moment);
        area.show(cx);
        self.offers(&mut footer, cx, moment, task);
        self.tree.footer(&mut footer, cx, moment);
        clicked
    }

    fn slide_by_hand(&mut self, area: &PictureArea, cx: &ViewContext, board: Board) {
        let response = &area.response;
        let after_sliding = |pointer: Pos2| {
            let target = area.target_at(pointer)?;
            let mut slides = board.slides().into_iter();
            slides.find(|next| target == Target::Cell(next.blank()))
        };
        if response.hover_pos().and_then(after_sliding).is_some() {
            response.ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        if !response.clicked() && !response.drag_started() {
            return;
        }
        let origin = response.ctx.input(|input| input.pointer.press_origin());
        let pressed = origin.or(response.interact_pointer_pos());
        if let Some(board) = pressed.and_then(after_sliding) {
            let moves = self.by_hand.map_or(0, |(by_hand, _)| by_hand.moves) + 1;
            self.by_hand = Some((ByHand { board, moves }, cx.step));
            response.ctx.request_repaint();
        }
    }

    fn offers(
        &self,
        footer: &mut Ui,
        cx: &ViewContext,
        moment: &Moment<PuzzleTask>,
        task: &mut PuzzleTask,
    ) {
        if let Some((ByHand { board, .. }, _)) = self.by_hand
            && board != task.start
        {
            if footer.button(t!(cx.l, "solve-from-here")).clicked() {
                task.start = board;
            }
        } else if moment.phase == Phase::Over && !task.exhaust && !task.start.can_reach(task.goal) {
            task.exhaust = footer.button(t!(cx.l, "search-anyway")).clicked();
        }
    }
}
