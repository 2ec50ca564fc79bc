//! Breadth-first search over partial placements, as a path search like any other.

use bevy_egui::egui::Ui;

use super::steps::no_solution;
use crate::{
    app::{
        views::{
            path::{Click, PathProblem, Pointer, Search},
            tree::TreePane,
            view::UpdateContext,
        },
        widgets::{self, PictureArea, ViewContext},
    },
    language::{Language, captions::Naming},
    lesson::{PathSetup, QueensSetup, Setup},
    picture::{
        path::{Moment, TreeCache},
        queens::{draw_bfs, draw_bfs_board},
    },
    problems::queens::Placement,
};

#[derive(Default)]
pub struct BfsProblem {
    cache: TreeCache,
    tree: TreePane,
}

impl PathProblem for BfsProblem {
    type Task = QueensSetup;

    fn to_setup(setup: PathSetup<QueensSetup>) -> Setup {
        setup.task.into()
    }

    fn from_setup(setup: &Setup) -> Option<PathSetup<QueensSetup>> {
        let setup = QueensSetup::try_from(setup.clone()).ok()?;
        Some(setup.as_path_search())
    }

    fn restart(&mut self) {
        *self = Self::default();
    }

    fn update(&mut self, search: &Search<QueensSetup>, _: &mut UpdateContext) -> bool {
        self.cache.catch_up(search.trace());
        false
    }

    fn route(l: Language, task: &QueensSetup, placements: &[Placement]) -> String {
        placements
            .last()
            .map(|&last| task.name(l, last))
            .unwrap_or_default()
    }

    fn why_unreachable(l: Language, moment: &Moment<QueensSetup>) -> String {
        no_solution(l, &moment.task.given)
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<QueensSetup>,
        _: &mut QueensSetup,
    ) -> Pointer<Placement> {
        let (rect, mut footer) = widgets::with_floating_footer(ui, cx);
        let mut area = PictureArea::new(ui, rect);
        let style = cx.style();
        let chosen = self.tree.chosen(cx);
        if !self.tree.is_exploring() {
            draw_bfs(&mut area.picture, &style, moment, &mut self.cache, chosen);
        } else if let Some(room) = draw_bfs_board(&mut area.picture, &style, moment, chosen) {
            self.tree
                .explore(&mut area, cx, room, moment, &mut self.cache);
        }
        let clicked = self.tree.follow_pointer(&area, cx, moment);
        area.show(cx);
        self.tree.footer(&mut footer, cx, moment);
        Pointer::clicking(clicked.map(Click::Node))
    }
}
