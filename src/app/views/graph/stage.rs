//! The graph's picture, and editing it there with the pointer.

use bevy::math::DVec2;
use bevy_egui::egui::{PointerButton, Response, Ui};

use super::selection::Selection;
use crate::{
    app::{
        jobs::Computed,
        views::path::legend,
        widgets::{self, ALL_BUTTONS, Lens, PictureArea, ViewContext, point},
    },
    language::t,
    lesson::{GraphTask, Method, PathSetup},
    picture::{
        Layer, Mark,
        graph::{Diagram, GraphCache, GraphPicture},
        path::Moment,
    },
    problems::graph::{Edit, Flaws, Graph, Vertex},
    search::NodeId,
    work::Work,
};

/// Against the scale that fits.
const FURTHEST_IN: f64 = 2000.0;
const NEW_EDGE_WIDTH: f64 = 2.5;

#[derive(Clone, Copy)]
enum Drag {
    /// To this place on screen.
    Moving(Vertex, DVec2),
    Connecting(Vertex),
}

#[derive(Default)]
pub struct GraphStage {
    cache: GraphCache,
    flaws: Computed<Flaws>,
    lens: Lens,
    drag: Option<Drag>,
}

impl GraphStage {
    pub fn restart(&mut self) {
        self.cache = GraphCache::default();
        self.drag = None;
    }

    /// Returns whether background work goes on.
    pub fn update(&mut self, task: &GraphTask) -> bool {
        let setup = PathSetup::new(task.clone(), Method::default());
        self.flaws.request(Work::FindFlaws(setup));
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
        let (rect, mut footer) = widgets::with_floating_footer(ui, cx);
        let mut area = PictureArea::new(ui, rect);
        let is_editing = self.drag.is_some() || area.response.drag_started();
        let pans = if is_editing { &[] } else { ALL_BUTTONS };
        self.lens.steer(&mut area, pans, FURTHEST_IN);
        area.is_steered |= self.drag.is_some();

        let style = cx.style();
        let mut graph = GraphPicture {
            moment,
            style: &style,
            flaws: self.flaws.value(),
            zoom: self.lens.zoom,
            selected: None,
            moved: None,
        };
        if !cx.is_presenting {
            graph.selected = selection.part;
        }
        if let Some(Drag::Moving(vertex, at)) = self.drag {
            graph.moved = Some((vertex, at));
        }
        let diagram = graph.draw(&mut area.picture, &mut self.cache);
        self.lens.projection = Some(diagram.projection);

        let clicked = area.click().and_then(|at| diagram.node_at(point(at)));
        if !cx.is_asking && moment.task.graph.nodes.len() <= Graph::MOST_EDITABLE_NODES {
            if let Some(Drag::Connecting(from)) = self.drag
                && let Some(pointer) = area.response.interact_pointer_pos()
            {
                let ink = cx.theme.ink;
                let edge = Mark::arrow(diagram.at(from), point(pointer), NEW_EDGE_WIDTH, ink);
                area.picture.add(edge.on(Layer::Overlay));
            }
            let response = &area.response;
            if let Some(edit) = follow_pointer(&mut self.drag, selection, response, &diagram) {
                selection.apply(&edit, task);
            }
        }

        let mut legend = legend(cx, moment);
        if let Some(flaws) = diagram.flaws
            && !flaws.inconsistent.is_empty()
        {
            legend.push((cx.theme.conflict, t!(cx.l, "legend-inconsistent")));
        }
        area.show(cx);
        self.lens.fit_button(&mut footer, cx);
        widgets::legend(&mut footer, cx, &legend);
        self.cache.node_on(clicked?)
    }
}

/// Returns the edit that a click or a drag has just completed.
fn follow_pointer(
    drag: &mut Option<Drag>,
    selection: &mut Selection,
    response: &Response,
    diagram: &Diagram,
) -> Option<Edit> {
    let Some(pointer) = response.interact_pointer_pos() else {
        *drag = None;
        return None;
    };
    let at = point(pointer);
    let on_map = diagram.projection.to_map(at).into();
    if response.clicked() {
        selection.select(diagram.part_at(at));
        response.ctx.request_repaint();
        if response.double_clicked() && selection.part.is_none() {
            return Some(Edit::AddNode(on_map));
        }
        return None;
    }
    if response.drag_started() {
        *drag = begin_drag(response, diagram);
    }
    if let Some(Drag::Moving(_, position)) = drag {
        *position = at;
    }
    if !response.drag_stopped() {
        return None;
    }
    match drag.take()? {
        Drag::Moving(vertex, _) => Some(Edit::Move(vertex, on_map)),
        Drag::Connecting(from) => match diagram.node_at(at) {
            Some(to) if to != from => Some(Edit::Connect(from, to)),
            _ => None,
        },
    }
}

/// `None` unless the drag begins on a node.
fn begin_drag(response: &Response, diagram: &Diagram) -> Option<Drag> {
    let origin = point(response.ctx.input(|input| input.pointer.press_origin())?);
    let vertex = diagram.node_at(origin)?;
    let has_shift = response.ctx.input(|input| input.modifiers.shift);
    if has_shift || response.dragged_by(PointerButton::Secondary) {
        Some(Drag::Connecting(vertex))
    } else {
        Some(Drag::Moving(vertex, origin))
    }
}
