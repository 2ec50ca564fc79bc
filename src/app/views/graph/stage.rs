//! The graph's picture, and editing it there with the pointer.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use super::{
    pointer::{self, Action, Drag},
    selection::Selection,
    typing::Subject,
};
use crate::{
    app::{
        views::{map, tree},
        watch::Watch,
        widgets::{self, ALL_BUTTONS, InPlace, PictureArea, ViewContext, point, position},
    },
    picture::{
        Layer, Mark, Target,
        graph::{Diagram, Editing, Frame},
    },
    problems::graph::Graph,
    setup::GraphTask,
};

/// Against the scale that fits.
const FURTHEST_IN: f64 = 2000.0;
const NEW_EDGE_WIDTH: f64 = 2.5;

#[derive(Default)]
pub struct GraphStage {
    pub selection: Selection,
    /// The places of the nodes, with the graph that they are for.
    positions: Option<(Arc<Graph>, Vec<[f64; 2]>)>,
    drag: Option<Drag>,
    typing: Option<InPlace<Subject>>,
    /// How many nodes and edges there were when the typing began.
    parts: [usize; 2],
    /// The frame that the graph had when editing began. It is kept, so that nothing moves under
    /// the pointer.
    held_frame: Option<Frame>,
    /// The frame that would fit the graph as it is now.
    fitting_frame: Option<Frame>,
}

impl GraphStage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        watch: &mut Watch,
        task: &mut GraphTask,
    ) {
        let graph = task.graph.clone();
        // A part goes by its number, which another takes over when one is deleted.
        if self.parts != parts_of(&graph) {
            self.typing = None;
        }
        let read = |subject: Subject, text: &str| subject.edit(text, &graph);
        if let Some(edit) = InPlace::show(&mut self.typing, ui.ctx(), cx.appearance(), read) {
            self.selection.apply(&edit, task);
        }
        let (rect, mut footer) = widgets::with_floating_footer(ui, cx);
        let mut area = PictureArea::new(ui, rect);
        let is_editing = self.drag.is_some() || area.response.drag_started();
        let pans = if is_editing { &[] } else { ALL_BUTTONS };
        watch.lens.steer(&mut area, pans, FURTHEST_IN);
        area.is_steered |= self.drag.is_some();
        watch.gaze.editing = self.editing(cx);
        tree::draw_beside_map(&mut area, cx, watch);

        map::follow_pointer(&area, cx, watch, |at| area.target_at(at));
        if graph.nodes.len() <= Graph::MOST_EDITABLE_NODES {
            let action = self.follow_pointer(&mut area, cx, watch, &graph);
            // A field that is still open has refused its text, and is to be read first.
            if self.typing.is_none() {
                self.carry_out(action, task);
            }
        }
        if cx.is_presenting || self.held_frame.is_none() || self.held_frame == self.fitting_frame {
            watch.lens.fit_button(&mut footer, cx.appearance());
        } else if watch.lens.offer_to_fit(&mut footer, cx.appearance()) {
            self.held_frame = None;
        }
        watch.lens_beside.fit_button(&mut footer, cx.appearance());
        widgets::legend(&mut footer, cx, area.legend());
        area.show(cx);
    }

    /// A class sees a node move, but no selection.
    fn editing(&self, cx: &ViewContext) -> Editing {
        let mut editing = Editing::default();
        if !cx.is_presenting {
            editing.selected = self.selection.part;
            editing.frame = self.held_frame;
        }
        if let Some(Drag::Moving(vertex, at)) = self.drag {
            editing.moved = Some((vertex, at));
        }
        editing
    }

    fn follow_pointer(
        &mut self,
        area: &mut PictureArea,
        cx: &ViewContext,
        watch: &Watch,
        graph: &Arc<Graph>,
    ) -> Action {
        let Some(projection) = watch.lens.projection else {
            return Action::default();
        };
        if let Some((before, _)) = self.positions.take_if(|(of, _)| of != graph) {
            self.drag = self
                .drag
                .filter(|drag| drag.holds_same_node(&before, graph));
        }
        let (_, positions) = self
            .positions
            .get_or_insert_with(|| (graph.clone(), graph.positions()));
        let style = cx.style();
        let fitting = Frame::around(&style, graph, positions);
        self.fitting_frame = Some(fitting);
        let frame = watch.gaze.editing.frame.unwrap_or(fitting);
        let mut diagram = Diagram::new(
            &style,
            graph,
            positions,
            frame,
            projection.room,
            watch.lens.zoom,
        );
        diagram.moved = watch.gaze.editing.moved;
        if !diagram.shows_every_node() && self.drag.is_none() {
            self.held_frame = None;
        }
        if !cx.may_edit() {
            return Action::default();
        }

        if let Some(Drag::Connecting(from)) = self.drag
            && let Some(pointer) = area.response.interact_pointer_pos()
        {
            let edge = Mark::arrow(
                diagram.at(from),
                point(pointer),
                NEW_EDGE_WIDTH,
                cx.theme.ink,
            );
            area.pictures[0].add(edge.on(Layer::Overlay));
        }
        area.point_at(|target| matches!(target, Target::Estimate(_)));
        let action = pointer::follow(&mut self.drag, area, &diagram, graph);
        if action.selection.is_some() || action.edit.is_some() {
            area.response.ctx.request_repaint();
            if !cx.is_presenting {
                self.held_frame.get_or_insert(fitting);
            }
        }
        action
    }

    fn carry_out(&mut self, action: Action, task: &mut GraphTask) {
        if let Some(selection) = action.selection {
            self.selection = selection;
        }
        if let Some(edit) = action.edit {
            self.selection.apply(&edit, task);
        }
        if let Some((subject, at)) = action.typing {
            self.parts = parts_of(&task.graph);
            let text = subject.text(&task.graph);
            self.typing = text.map(|text| InPlace::new(subject, text, position(at)));
        }
    }
}

fn parts_of(graph: &Graph) -> [usize; 2] {
    [graph.nodes.len(), graph.edges.len()]
}
