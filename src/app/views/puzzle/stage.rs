//! The large board, with what is said about it, beside the search tree.

use bevy_egui::egui::{Align, Rect, Ui, Vec2};

use super::{
    board,
    explain::{self, Why},
};
use crate::{
    app::{
        theme::{CAPTION, LARGE, Tone, bold},
        views::{
            path::{Moment, Phase},
            tree::PathTree,
        },
        widgets::{self, ViewContext},
    },
    language::{
        numbers::{count, worked_f},
        t,
    },
    lesson::PuzzleTask,
    problems::puzzle::Board,
    search::{NodeId, Weights, trace::Snapshot},
};

const WIDEST_ALONE: f32 = 460.0;
const BOARD_SHARE: f32 = 0.34;
const NARROWEST_BESIDE_TREE: f32 = 170.0;
const WIDEST_BESIDE_TREE: f32 = 300.0;
const GAP_BEFORE_TREE: f32 = 10.0;
const SMALLEST_BOARD: f32 = 40.0;
const TITLE_HEIGHT: f32 = 24.0;
const SUM_HEIGHT: f32 = 30.0;
const REASON_HEIGHT: f32 = 58.0;
/// The sum and the reason, with their gaps.
const WORDS_HEIGHT: f32 = 100.0;
const COUNTS_HEIGHT: f32 = 66.0;

/// A board that a visitor has slid by hand. The next step puts it away.
#[derive(Clone, Copy)]
struct ByHand {
    board: Board,
    moves: usize,
    step: usize,
}

/// What the large board shows.
struct Subject {
    heading: String,
    tone: Tone,
    board: Board,
    /// The node that it is, unless it is a board of the solution or one slid by hand.
    node: Option<Snapshot<Board>>,
}

#[derive(Default)]
pub struct PuzzleStage {
    tree: PathTree,
    by_hand: Option<ByHand>,
}

impl PuzzleStage {
    /// Returns whether the tree is being laid out.
    pub fn poll(&mut self) -> bool {
        self.tree.pane.poll()
    }

    /// Returns a node of the tree that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<PuzzleTask>,
        task: &mut PuzzleTask,
        is_racing: bool,
    ) -> Option<NodeId> {
        // A race begins near enough to read the first boards.
        self.tree.shows_whole = is_racing && cx.step > 1;
        if is_racing && cx.shows_tree {
            return self.show_tree(ui, cx, moment);
        }

        let all = ui.available_rect_before_wrap();
        let has_no_nodes = moment.trace.node_count() == 0 && moment.phase == Phase::Over;
        let is_alone = !cx.shows_tree || has_no_nodes;
        let column = if is_alone {
            Rect::from_center_size(
                all.center(),
                [all.width().min(WIDEST_ALONE), all.height()].into(),
            )
        } else {
            let width =
                (all.width() * BOARD_SHARE).clamp(NARROWEST_BESIDE_TREE, WIDEST_BESIDE_TREE);
            all.with_max_x(all.left() + width)
        };
        let has_counts = !cx.is_presenting && !is_racing;
        let column_ui = &mut widgets::region(ui, "board", column);
        self.show_board(
            column_ui,
            cx,
            moment,
            task,
            if has_counts { COUNTS_HEIGHT } else { 0.0 },
        );
        if has_counts {
            widgets::counts(column_ui, cx.theme, &moment.counts(cx.l));
        }
        if is_alone {
            return None;
        }
        let rest = all.with_min_x(column.right() + GAP_BEFORE_TREE);
        self.show_tree(&mut widgets::region(ui, "tree", rest), cx, moment)
    }

    fn show_tree(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<PuzzleTask>,
    ) -> Option<NodeId> {
        let ink = cx.theme.ink;
        self.tree
            .show(ui, cx, moment, |board| board::face(board, ink))
    }

    fn subject(&self, cx: &ViewContext, moment: &Moment<PuzzleTask>) -> Subject {
        let l = cx.l;
        let task = &moment.search.task;
        if let Some(ByHand { board, moves, .. }) = self.by_hand {
            let (heading, tone) = if board == task.goal {
                (t!(l, "by-hand-solved", moves = moves), cx.theme.solution)
            } else {
                (t!(l, "by-hand", moves = moves), cx.theme.open)
            };
            return Subject {
                heading,
                tone,
                board,
                node: None,
            };
        }

        let chosen = self.tree.chosen(cx).and_then(|node| moment.node(node));
        let focus = if moment.phase == Phase::Searching {
            moment.focus()
        } else {
            None
        };
        if let Some(node) = chosen.or(focus) {
            let heading = match moment.trace.sequence_number(&node, &moment.tally) {
                Some(number) => t!(l, "node-number", number = count(number)),
                None if chosen.is_some() => t!(l, "chosen-node"),
                None => t!(l, "start"),
            };
            return Subject {
                heading,
                tone: cx.theme.current,
                board: node.node.state,
                node: Some(node),
            };
        }

        if let Phase::Solution(moves) = moment.phase {
            let boards = moment.solution();
            let heading = t!(
                l,
                "move-of",
                moves = count(moves),
                all = count(boards.len() - 1)
            );
            return Subject {
                heading,
                tone: cx.theme.solution,
                board: boards[moves],
                node: None,
            };
        }
        Subject {
            heading: t!(l, "start"),
            tone: cx.theme.closed,
            board: task.start,
            node: None,
        }
    }

    /// Leaves `spare` points free at the bottom.
    fn show_board(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<PuzzleTask>,
        task: &mut PuzzleTask,
        spare: f32,
    ) {
        if self.by_hand.is_some_and(|by_hand| by_hand.step != cx.step) {
            self.by_hand = None;
        }
        let Subject {
            heading,
            tone,
            board,
            node,
        } = self.subject(cx, moment);
        let title = widgets::strip(ui, TITLE_HEIGHT);
        widgets::fitted(ui, title, &heading, bold(LARGE), tone.strong, Align::Min);

        let mut why = None;
        let mut marked = Vec::new();
        if let Some(node) = node {
            if moment.search.method.settings.algorithm.uses_heuristic() {
                let reason = explain::why(cx.l, moment.search, board, node.node.h);
                marked.clone_from(&reason.tiles);
                why = Some(reason);
            }
        } else if self.by_hand.is_none()
            && let Some(before) = moment.lit_path(2).first()
        {
            marked.push((board.tile(before.blank()), None));
        }

        let room = ui.available_height() - WORDS_HEIGHT - spare;
        let side = ui.available_width().min(room).max(SMALLEST_BOARD);
        let rect = Rect::from_center_size(widgets::strip(ui, side).center(), Vec2::splat(side));
        if let Some(next) = board::large(ui, cx, rect, board, &marked, tone) {
            let moves = self.by_hand.map_or(0, |by_hand| by_hand.moves) + 1;
            self.by_hand = Some(ByHand {
                board: next,
                moves,
                step: cx.step,
            });
            ui.ctx().request_repaint();
        }

        let upper = widgets::strip(ui, SUM_HEIGHT);
        let lower = widgets::strip(ui, REASON_HEIGHT);
        if let Some(node) = node {
            show_sum(ui, cx, moment, &node, why, [upper, lower]);
        } else if self
            .by_hand
            .is_some_and(|by_hand| by_hand.board != task.start)
        {
            if widgets::wide_button(
                &mut widgets::region(ui, "offer", upper),
                t!(cx.l, "solve-from-here"),
            ) {
                task.start = board;
            }
        } else if moment.phase == Phase::Over && !task.exhaust && !task.start.can_reach(task.goal) {
            let colour = cx.theme.conflict.strong;
            widgets::fitted(
                ui,
                upper,
                &t!(cx.l, "unreachable"),
                bold(CAPTION),
                colour,
                Align::Center,
            );
            let offer = &mut widgets::region(ui, "offer", lower);
            task.exhaust = widgets::wide_button(offer, t!(cx.l, "search-anyway"));
        }
    }
}

/// The node's f and the reason for its h, or else its g alone.
fn show_sum(
    ui: &mut Ui,
    cx: &ViewContext,
    moment: &Moment<PuzzleTask>,
    node: &Snapshot<Board>,
    why: Option<Why>,
    [upper, lower]: [Rect; 2],
) {
    let mut sum = format!("g = {}", count(node.node.g as u64));
    if let Some(why) = why {
        let weights = moment.search.method.settings.weights_in_force();
        let rule = if weights == Weights::EVEN {
            "f = g + h"
        } else {
            "f"
        };
        sum = format!("{rule} = {}", worked_f(weights, node.node.g, node.node.h));
        widgets::region(ui, "why", lower).vertical_centered(|ui| ui.weak(why.sentence));
    }
    widgets::fitted(ui, upper, &sum, bold(CAPTION), cx.theme.ink, Align::Center);
}
