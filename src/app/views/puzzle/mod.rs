//! The sliding puzzle: a large board beside its search tree.

mod board;
mod controls;
mod explain;

use bevy_egui::egui::{Align, Rect, Sense, Ui, Vec2};
pub use board::counterexample;

use super::{
    Cx,
    path::{Moment, Phase, Picture, Search, counts_of},
    tree::of_path::PathTree,
};
use crate::{
    analysis::audit::Audit,
    app::{job::Derived, panels::widgets, theme::bold},
    language::{
        Language, Localize,
        captions::Naming,
        numbers::{count, worked_f},
        results::{move_list, reachability},
        t,
    },
    lesson::{Method, PathSetup, PuzzleTask, Setup},
    problems::puzzle::{Board, Estimator, Heuristic, Named, Tables},
    search::{Algorithm, NodeId, Settings, Weights, guarantee::Quality},
};

impl Naming<Board> for PuzzleTask {
    fn name(&self, _: Language, board: Board) -> String {
        board.rows(if board.side() > 3 { " / " } else { " " })
    }

    fn arrival(&self, l: Language, from: Board, to: Board) -> String {
        t!(
            l,
            "arrival-blank",
            direction = from.direction_to(to).text(l)
        )
    }
}

/// A board that a visitor has slid by hand. The next step puts it away.
#[derive(Clone, Copy)]
struct ByHand {
    board: Board,
    moves: usize,
    step: usize,
}

#[derive(Default)]
pub struct PuzzlePicture {
    tree: PathTree,
    editor: controls::Editor,
    audit: Derived<(Board, Heuristic), Audit>,
    by_hand: Option<ByHand>,
}

impl Picture for PuzzlePicture {
    type Task = PuzzleTask;

    const SHOWS_COUNTS: bool = true;

    fn wrap(setup: PathSetup<PuzzleTask>) -> Setup {
        Setup::Puzzle(setup)
    }

    /// On a well-shuffled 15-puzzle A* would only run out of memory.
    fn adapt(task: &PuzzleTask, method: &mut Method<Heuristic>) {
        const WELL_SHUFFLED: u32 = 22;
        let manhattan = Estimator::new(task.goal, Heuristic::default(), Tables::default())
            .manhattan(task.start);
        if task.goal.side() == 4
            && manhattan >= WELL_SHUFFLED
            && method.settings == Settings::default()
        {
            method.settings.algorithm = Algorithm::IdaStar;
            if let Heuristic::Named(name) = &mut method.heuristic {
                *name = Named::PatternDb;
            }
        }
    }

    fn restart(&mut self) {
        self.tree = PathTree::default();
        self.by_hand = None;
    }

    fn poll(&mut self, search: &Search<PuzzleTask>) -> bool {
        let goal = search.task.goal;
        let heuristic = &search.method.heuristic;
        // Theory vouches for the others.
        let needs_proof = Audit::is_possible(goal) && heuristic.quality() != Quality::Consistent;
        self.audit.update(
            needs_proof.then(|| (goal, heuristic.clone())),
            |(goal, heuristic), progress| Audit::of(goal, &heuristic, progress),
        );
        self.tree.pane.poll() | self.editor.poll() | self.audit.is_running()
    }

    fn quality(&self, search: &Search<PuzzleTask>) -> Option<Quality> {
        (!self.audit.is_running()).then(|| {
            self.audit
                .value()
                .map_or(search.method.heuristic.quality(), Audit::quality)
        })
    }

    fn heuristic_name(l: Language, search: &Search<PuzzleTask>) -> Option<String> {
        Some(search.method.heuristic.text(l))
    }

    fn task_controls(&mut self, ui: &mut Ui, cx: &mut Cx, task: &mut PuzzleTask) {
        self.editor.boards(ui, cx, task);
    }

    fn heuristic_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        task: &mut PuzzleTask,
        method: &mut Method<Heuristic>,
    ) {
        self.editor.heuristic(ui, cx, task, &mut method.heuristic);
        if let Some(failure) = self.audit.failure() {
            widgets::verdict(ui, cx.theme, false, failure.get(cx.l));
        }
        if let Some(found) = self
            .audit
            .value()
            .and_then(|audit| audit.counterexample)
            .filter(|&found| counterexample(ui, cx, found))
        {
            task.start = found.board;
        }
    }

    fn reminder(ui: &mut Ui, cx: &Cx, task: &PuzzleTask) {
        for (board, name) in [
            (task.goal, t!(cx.l, "goal")),
            (task.start, t!(cx.l, "start")),
        ] {
            ui.add_space(8.0);
            board::small(ui, cx.theme, board, 56.0, Sense::hover());
            ui.weak(name);
        }
    }

    fn route(l: Language, _: &PuzzleTask, boards: &[Board]) -> String {
        move_list(l, boards)
    }

    fn why_unreachable(l: Language, moment: &Moment<PuzzleTask>) -> String {
        match moment.tally.counts.expanded {
            0 => reachability(l, moment.search.task.start, moment.search.task.goal),
            expanded => t!(l, "open-ran-dry", expanded = count(expanded)),
        }
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        moment: &Moment<PuzzleTask>,
        task: &mut PuzzleTask,
        is_racing: bool,
    ) -> Option<NodeId> {
        let all = ui.available_rect_before_wrap();
        // A race begins near enough to read the first boards.
        self.tree.shows_whole = is_racing && cx.step > 1;
        if !(cx.shows_tree && is_racing) {
            let is_alone =
                !cx.shows_tree || moment.trace.node_count() == 0 && moment.phase == Phase::Over;
            let width = if is_alone {
                all.width().min(460.0)
            } else {
                (all.width() * 0.34).clamp(170.0, 300.0)
            };
            let left = if is_alone {
                all.center().x - width / 2.0
            } else {
                all.left()
            };
            let column =
                &mut widgets::region(ui, "board", all.with_min_x(left).with_max_x(left + width));
            self.large_board(column, cx, moment, task, !cx.is_presenting && !is_racing);
            if is_alone {
                return None;
            }
            return self.show_tree(
                &mut widgets::region(ui, "tree", all.with_min_x(left + width + 10.0)),
                cx,
                moment,
            );
        }
        self.show_tree(ui, cx, moment)
    }
}

impl PuzzlePicture {
    fn show_tree(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        moment: &Moment<PuzzleTask>,
    ) -> Option<NodeId> {
        let ink = cx.theme.ink;
        self.tree
            .show(ui, cx, moment, |board| board::face(board, ink))
    }

    fn large_board(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        moment: &Moment<PuzzleTask>,
        task: &mut PuzzleTask,
        has_counts: bool,
    ) {
        let l = cx.l;
        let theme = cx.theme;
        let search = moment.search;
        self.by_hand.take_if(|by_hand| by_hand.step != cx.step);
        let chosen = self.tree.chosen(cx).and_then(|node| moment.node(node));
        let node = chosen
            .or(moment.focus())
            .filter(|_| chosen.is_some() || moment.phase == Phase::Searching);
        let (heading, tone, board) = match (self.by_hand, node, moment.phase) {
            (Some(ByHand { board, moves, .. }), ..) if board == search.task.goal => (
                t!(l, "by-hand-solved", moves = moves),
                theme.solution,
                board,
            ),
            (Some(ByHand { board, moves, .. }), ..) => {
                (t!(l, "by-hand", moves = moves), theme.open, board)
            }
            (None, Some(node), _) => {
                let name = match moment.trace.sequence_number(&node, &moment.tally) {
                    Some(number) => t!(l, "node-number", number = count(number)),
                    None if chosen.is_some() => t!(l, "chosen-node"),
                    None => t!(l, "start"),
                };
                (name, theme.current, node.node.state)
            }
            (None, None, Phase::Solution(moves)) => {
                let boards = moment.solution();
                (
                    t!(
                        l,
                        "move-of",
                        moves = count(moves),
                        all = count(boards.len() - 1)
                    ),
                    theme.solution,
                    boards[moves],
                )
            }
            _ => (t!(l, "start"), theme.closed, search.task.start),
        };
        let title = widgets::strip(ui, 24.0);
        widgets::fitted(ui, title, &heading, bold(17.0), tone.strong, Align::Min);

        let node = node.filter(|_| self.by_hand.is_none());
        let why = node
            .filter(|_| search.method.settings.algorithm.uses_heuristic())
            .map(|node| explain::why(l, search, node.node.state, node.node.h));
        let below = 100.0 + if has_counts { 66.0 } else { 0.0 };
        let side = ui
            .available_width()
            .min(ui.available_height() - below)
            .max(40.0);
        let rect = Rect::from_center_size(widgets::strip(ui, side).center(), Vec2::splat(side));
        let moved = moment
            .lit_path(2)
            .first()
            .filter(|_| node.is_none() && self.by_hand.is_none())
            .map(|before| board.tile(before.blank()));
        let shares = why.as_ref().map_or(
            moved.map(|tile| (tile, None)).into_iter().collect(),
            |why| why.tiles.clone(),
        );
        if let Some(next) = board::large(ui, cx, rect, board, &shares, tone) {
            self.by_hand = Some(ByHand {
                board: next,
                moves: self.by_hand.map_or(0, |by_hand| by_hand.moves) + 1,
                step: cx.step,
            });
        }

        let sum = widgets::strip(ui, 30.0);
        let reason = widgets::strip(ui, 58.0);
        if let Some(node) = node {
            let weights = search.method.settings.weights_in_force();
            let rule = if weights == Weights::EVEN {
                "f = g + h"
            } else {
                "f"
            };
            let text = format!("{rule} = {}", worked_f(weights, node.node.g, node.node.h));
            let text = if why.is_some() {
                text
            } else {
                format!("g = {}", count(node.node.g as u64))
            };
            widgets::fitted(ui, sum, &text, bold(21.0), theme.ink, Align::Center);
            widgets::region(ui, "why", reason)
                .vertical_centered(|ui| ui.weak(why.map(|why| why.sentence).unwrap_or_default()));
        } else if self
            .by_hand
            .is_some_and(|by_hand| by_hand.board != task.start)
        {
            if widgets::wide_button(
                &mut widgets::region(ui, "offer", sum),
                t!(l, "solve-from-here"),
            ) {
                task.start = board;
            }
        } else if moment.phase == Phase::Over && !task.exhaust && !task.start.can_reach(task.goal) {
            widgets::fitted(
                ui,
                sum,
                &t!(l, "unreachable"),
                bold(21.0),
                theme.conflict.strong,
                Align::Center,
            );
            task.exhaust = widgets::wide_button(
                &mut widgets::region(ui, "offer", reason),
                t!(l, "search-anyway"),
            );
        }
        if has_counts {
            widgets::counts(ui, theme, &counts_of(l, moment));
        }
    }
}
