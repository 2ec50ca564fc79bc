//! Breadth-first search over partial placements, as a path search like any other.

use bevy_egui::egui::Ui;

use super::{
    board::{self, Scene},
    no_solution,
};
use crate::{
    app::{
        panels::widgets,
        views::{
            Cx,
            path::{Moment, Picture, Search},
            tree::of_path::PathTree,
        },
    },
    language::{Language, Localize, captions::Naming, t},
    lesson::{PathSetup, QueensSetup, Setup},
    problems::queens::Placement,
    search::NodeId,
};

impl Naming<Placement> for QueensSetup {
    /// Each queen's column, from the top.
    fn name(&self, _: Language, placement: Placement) -> String {
        format!(
            "[{}]",
            placement
                .queens()
                .map(|queen| (queen.column + 1).to_string())
                .collect::<Vec<_>>()
                .join(" ")
        )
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
pub struct BfsPicture(PathTree);

impl Picture for BfsPicture {
    type Task = QueensSetup;

    fn wrap(setup: PathSetup<QueensSetup>) -> Setup {
        Setup::Queens(setup.task)
    }

    fn restart(&mut self) {
        self.0 = PathTree::default();
    }

    fn poll(&mut self, _: &Search<QueensSetup>) -> bool {
        self.0.pane.poll()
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
        cx: &mut Cx,
        moment: &Moment<QueensSetup>,
        task: &mut QueensSetup,
        _: bool,
    ) -> Option<NodeId> {
        let theme = cx.theme;
        let (left, right) = board::split(ui.available_rect_before_wrap(), cx.shows_tree);
        let shown = self
            .0
            .chosen(cx)
            .or(moment.touched().map(|step| step.node))
            .and_then(|node| moment.node(node))
            .or(moment.focus());
        let on_solution = moment
            .lit_path(1)
            .pop()
            .filter(|_| moment.is_solved() && self.0.chosen(cx).is_none());
        let placement = on_solution
            .or(shown.map(|node| node.node.state))
            .unwrap_or(task.given);
        let scene = Scene::of(&placement, |_| {
            if moment.is_solved() {
                theme.solution.strong
            } else {
                theme.ink
            }
        });
        Scene {
            shading: Some(placement),
            ..scene
        }
        .show(ui, cx, left);
        cx.shows_tree.then(|| {
            self.0.show(
                &mut widgets::region(ui, "tree", right),
                cx,
                moment,
                |placement| board::face(&placement, theme),
            )
        })?
    }
}
