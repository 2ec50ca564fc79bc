//! The tree of a path search, and choosing a node in it.

use bevy_egui::egui::Ui;

use super::explorer::Explorer;
use crate::{
    app::{
        playback::StepCommand,
        views::path::legend,
        widgets::{self, PictureArea, ViewContext},
    },
    language::{numbers::count, t},
    lesson::PathTask,
    picture::{
        Rect, Target,
        path::{Faces, Moment, PathTree, Phase, TreeCache},
    },
    search::{NodeId, trace::Recording},
};

#[derive(Default)]
pub struct TreePane {
    explorer: Explorer,
    /// The node that was clicked, and the step at which.
    chosen: Option<(NodeId, usize)>,
}

impl TreePane {
    pub fn chosen(&self, cx: &ViewContext) -> Option<NodeId> {
        match self.chosen {
            Some((node, step)) if step == cx.step => Some(node),
            _ => None,
        }
    }

    pub fn is_exploring(&self) -> bool {
        self.explorer.is_on
    }

    pub fn explore<T: Faces>(
        &mut self,
        area: &mut PictureArea,
        cx: &mut ViewContext,
        room: Rect,
        moment: &Moment<T>,
        cache: &mut TreeCache,
    ) {
        let style = cx.style();
        let room = moment.draw_bound(&mut area.picture, &style, room);
        let tree = PathTree::new(moment, &style, cache, self.chosen(cx));
        self.explorer.draw(area, cx, room, &tree);
    }

    /// Returns a node that was clicked. A board of the solution leads to its move.
    pub fn follow_pointer<T: PathTask>(
        &mut self,
        area: &PictureArea,
        cx: &mut ViewContext,
        moment: &Moment<T>,
    ) -> Option<NodeId> {
        // In a race a step is an expansion, so no step belongs to a move.
        let is_racing = cx.document.setup().is_race();
        area.point_at(|target| match target {
            Target::Node(_) => true,
            Target::Move(_) => !is_racing,
            Target::Cell(_) | Target::Vertex(_) | Target::Estimate(_) | Target::Leaf(_) => false,
        });
        match area.clicked()? {
            Target::Node(node) if cx.is_asking => return Some(node),
            Target::Node(node) if self.chosen(cx) == Some(node) => self.chosen = None,
            Target::Node(node) if moment.node(node).is_some() => {
                self.chosen = Some((node, cx.step));
            }
            Target::Move(moves) if !is_racing => {
                let step = moment.trace.steps() + moves;
                cx.outbox.send(StepCommand::Seek(step));
            }
            _ => {}
        }
        area.response.ctx.request_repaint();
        None
    }

    pub fn footer<T: PathTask>(&mut self, ui: &mut Ui, cx: &mut ViewContext, moment: &Moment<T>) {
        if moment.trace.node_count() == 0 {
            return;
        }
        self.explorer.buttons(ui, cx);
        let Some(chosen) = self.chosen(cx) else {
            let shows_solution = matches!(moment.phase, Phase::Solution(_)) && !self.is_exploring();
            if cx.shows_tree && !shows_solution {
                widgets::legend(ui, cx, &legend(cx, moment));
            }
            return;
        };
        let Some(step) = moment.trace.first_selection(chosen) else {
            ui.weak(t!(cx.l, "never-expanded"));
            return;
        };
        let text = t!(cx.l, "go-to-expansion", step = count(step));
        if !cx.document.setup().is_race() && ui.button(text).clicked() {
            cx.outbox.send(StepCommand::Seek(step));
        }
    }
}
