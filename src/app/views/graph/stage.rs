//! The graph on its stage, and editing it there with the pointer.

use std::borrow::Cow;

use bevy_egui::egui::{PointerButton, Response, Sense, Ui};

use super::{
    diagram::{self, Diagram},
    selection::Selection,
    visits::Visits,
};
use crate::{
    app::{
        jobs::Computed,
        scene::{Layer, Lens, Mark, Stage},
        views::path::{Moment, StateMap},
        widgets::{self, ViewContext},
    },
    language::t,
    lesson::{GraphTask, Method, PathSetup},
    problems::graph::{Edit, Flaws, Graph, Vertex},
    search::NodeId,
    work::Work,
};

/// Of the scale that fits.
const FURTHEST_OUT: f64 = 0.5;
const FURTHEST_IN: f64 = 2000.0;
const NEW_EDGE_WIDTH: f32 = 2.5;
const ALL_BUTTONS: &[PointerButton] = &[
    PointerButton::Primary,
    PointerButton::Middle,
    PointerButton::Secondary,
];

#[derive(Clone, Copy)]
enum Drag {
    Moving(Vertex, [f64; 2]),
    Connecting(Vertex),
}

#[derive(Default)]
pub struct GraphStage {
    state_map: StateMap,
    /// Of the graph being searched; empty until they are worked out.
    positions: Vec<[f64; 2]>,
    flaws: Computed<Flaws>,
    lens: Lens,
    drag: Option<Drag>,
}

impl GraphStage {
    pub fn restart(&mut self) {
        self.state_map = StateMap::default();
        self.positions.clear();
    }

    /// Returns whether background work goes on.
    pub fn update(&mut self, task: &GraphTask) -> bool {
        if self.positions.is_empty() {
            self.positions = task.graph.positions();
        }
        self.flaws.request(Work::FindFlaws(PathSetup::new(
            task.clone(),
            Method::default(),
        )));
        self.flaws.is_running()
    }

    pub fn flaws(&self) -> Option<&Flaws> {
        self.flaws.value()
    }

    /// In a quiz, returns the node on a vertex that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<GraphTask>,
        task: &mut GraphTask,
        selection: &mut Selection,
    ) -> Option<NodeId> {
        let graph = &*moment.search.task.graph;
        let (rect, mut footer) = widgets::with_footer(ui);
        self.state_map
            .update(moment, graph.nodes.len(), |vertex| vertex);
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);

        let widening = diagram::widening(&self.positions, rect);
        let mut positions = Cow::from(&self.positions);
        if widening > 1.0 {
            positions = self
                .positions
                .iter()
                .map(|&[x, y]| [x * widening, y])
                .collect();
        }
        // Before a dragged node moves, so that the view does not shift under the pointer.
        let whole = Diagram::new(cx.theme, graph, &positions).viewpoint(rect);
        if let Some(Drag::Moving(vertex, at)) = self.drag
            && let Some(position) = positions.to_mut().get_mut(vertex)
        {
            *position = at;
        }
        let is_editing = self.drag.is_some() || response.drag_started();
        let panning_buttons = if is_editing { &[] } else { ALL_BUTTONS };
        let scales = [whole.scale * FURTHEST_OUT, whole.scale * FURTHEST_IN];
        let (viewpoint, is_steered) = self.lens.steer(&response, whole, scales, panning_buttons);

        let mut diagram = Diagram::new(cx.theme, graph, &positions);
        if moment.trace.settings().algorithm.uses_heuristic() {
            diagram.flaws = self.flaws.value();
        }
        if !cx.is_presenting {
            diagram.selected = selection.part;
        }
        diagram.make_room(viewpoint, cx.is_presenting);

        let mut legend = moment.legend(cx.l, cx.theme);
        if diagram
            .flaws
            .is_some_and(|flaws| !flaws.inconsistent.is_empty())
        {
            legend.push((cx.theme.conflict, t!(cx.l, "legend-inconsistent")));
        }
        widgets::fit_button(&mut footer, cx, &mut self.lens);
        widgets::legend(&mut footer, cx, &legend);

        let stage = cx.scene.stage(response.id, rect, viewpoint);
        stage.is_steered = is_steered || self.drag.is_some();
        diagram.draw(
            stage,
            &Visits::of(moment, |vertex| self.state_map.get(vertex), Some),
        );
        if cx.is_asking {
            let vertex = diagram.node_at(stage, stage.click(&response)?)?;
            return self.state_map.get(vertex).map(|(node, _)| node);
        }
        if graph.nodes.len() > Graph::MOST_EDITABLE_NODES {
            return None;
        }

        if let Some(Drag::Connecting(from)) = self.drag
            && let Some(&from) = positions.get(from)
            && let Some(pointer) = response.interact_pointer_pos()
        {
            let to = stage.world_from_screen(pointer);
            stage
                .add(Mark::arrow(from.into(), to, NEW_EDGE_WIDTH, cx.theme.ink).on(Layer::Overlay));
        }
        let mut edit = follow_pointer(&mut self.drag, selection, &response, stage, &diagram)?;
        if let Edit::AddNode([x, _]) | Edit::Move(_, [x, _]) = &mut edit {
            *x /= widening;
        }
        selection.apply(&edit, task);
        None
    }
}

/// Returns the edit that a click or a drag has just completed.
fn follow_pointer(
    drag: &mut Option<Drag>,
    selection: &mut Selection,
    response: &Response,
    stage: &Stage,
    diagram: &Diagram,
) -> Option<Edit> {
    let Some(pointer) = response.interact_pointer_pos() else {
        *drag = None;
        return None;
    };
    let at = stage.world_from_screen(pointer);
    if response.clicked() {
        selection.select(diagram.part_at(stage, at));
        response.ctx.request_repaint();
        let adds_node = response.double_clicked() && selection.part.is_none();
        return if adds_node {
            Some(Edit::AddNode(at.into()))
        } else {
            None
        };
    }
    if response.drag_started() {
        *drag = begin_drag(response, stage, diagram);
    }
    if let Some(Drag::Moving(_, position)) = drag {
        *position = at.into();
    }
    if !response.drag_stopped() {
        return None;
    }
    match drag.take()? {
        Drag::Moving(vertex, position) => Some(Edit::Move(vertex, position)),
        Drag::Connecting(from) => {
            let to = diagram.node_at(stage, at)?;
            if to == from {
                None
            } else {
                Some(Edit::Connect(from, to))
            }
        }
    }
}

/// `None` unless the drag begins on a node.
fn begin_drag(response: &Response, stage: &Stage, diagram: &Diagram) -> Option<Drag> {
    let origin = response.ctx.input(|input| input.pointer.press_origin())?;
    let origin = stage.world_from_screen(origin);
    let vertex = diagram.node_at(stage, origin)?;
    let has_shift = response.ctx.input(|input| input.modifiers.shift);
    if has_shift || response.dragged_by(PointerButton::Secondary) {
        Some(Drag::Connecting(vertex))
    } else {
        Some(Drag::Moving(vertex, origin.into()))
    }
}
