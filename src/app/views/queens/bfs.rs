//! Breadth-first search over partial placements, as a path search like any other.

use bevy_egui::egui::Ui;

use super::{
    board::{self, Chessboard},
    steps::no_solution,
};
use crate::{
    app::{
        views::{
            path::{Click, Moment, PathProblem, Search},
            tree::PathTree,
            view::UpdateContext,
        },
        widgets::{self, ViewContext},
    },
    language::{Language, Localize, captions::Naming, t},
    lesson::{Method, PathSetup, QueensSetup, Setup},
    problems::queens::Placement,
    search::{Algorithm, Settings},
};

impl Naming<Placement> for QueensSetup {
    /// Each queen's column, from the top.
    fn name(&self, _: Language, placement: Placement) -> String {
        let columns: Vec<_> = placement
            .queens()
            .map(|queen| (queen.column + 1).to_string())
            .collect();
        format!("[{}]", columns.join(" "))
    }

    fn arrival(&self, l: Language, from: Placement, to: Placement) -> String {
        let new = to.queens().find(|queen| from.column(queen.row).is_none());
        t!(
            l,
            "arrival-queen",
            square = new.map(|square| square.text(l)).unwrap_or_default()
        )
    }
}

#[derive(Default)]
pub struct BfsProblem {
    tree: PathTree,
}

impl BfsProblem {
    pub fn path_setup(setup: QueensSetup) -> PathSetup<QueensSetup> {
        PathSetup::new(
            setup,
            Method {
                settings: Settings::of(Algorithm::Bfs),
                heuristic: (),
            },
        )
    }

    /// That of a clicked node, or else of the solution so far, or else of what the step is about.
    fn shown(&self, cx: &ViewContext, moment: &Moment<QueensSetup>) -> Option<Placement> {
        if let Some(chosen) = self.tree.chosen(cx) {
            Some(moment.trace.state(chosen))
        } else if moment.is_solved() {
            moment.lit_path(1).pop()
        } else if let Some(touched) = moment.touched() {
            Some(moment.trace.state(touched.node))
        } else {
            moment.focus().map(|focus| focus.node.state)
        }
    }
}

impl PathProblem for BfsProblem {
    type Task = QueensSetup;

    fn to_setup(setup: PathSetup<QueensSetup>) -> Setup {
        setup.task.into()
    }

    fn from_setup(setup: &Setup) -> Option<PathSetup<QueensSetup>> {
        setup.clone().try_into().ok().map(Self::path_setup)
    }

    fn restart(&mut self) {
        self.tree = PathTree::default();
    }

    fn update(&mut self, _: &Search<QueensSetup>, _: &mut UpdateContext) -> bool {
        self.tree.pane.poll()
    }

    fn route(l: Language, task: &QueensSetup, placements: &[Placement]) -> String {
        placements
            .last()
            .map(|&last| task.name(l, last))
            .unwrap_or_default()
    }

    fn why_unreachable(l: Language, moment: &Moment<QueensSetup>) -> String {
        no_solution(l, &moment.search.task.given)
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<QueensSetup>,
        task: &mut QueensSetup,
        _is_racing: bool,
    ) -> Option<Click> {
        let theme = cx.theme;
        let (left, right) = board::split(ui.available_rect_before_wrap(), cx.shows_tree);
        let placement = self.shown(cx, moment).unwrap_or(task.given);
        let colour = if moment.is_solved() {
            theme.solution.strong
        } else {
            theme.ink
        };
        let mut chessboard = Chessboard::of(&placement, |_| colour);
        chessboard.shading = Some(placement);
        chessboard.show(ui, cx, left);
        if !cx.shows_tree {
            return None;
        }
        let ui = &mut widgets::region(ui, "tree", right);
        self.tree
            .show(ui, cx, moment, |placement| board::face(&placement, theme))
            .map(Click::Node)
    }
}
