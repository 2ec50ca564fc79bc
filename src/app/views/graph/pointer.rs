//! What a click or a drag on the graph does.

use bevy::math::DVec2;
use bevy_egui::egui::{PointerButton, Response};

use super::{selection::Selection, typing::Subject};
use crate::{
    app::widgets::{PictureArea, point},
    picture::{
        Target,
        graph::{Diagram, Part},
    },
    problems::graph::{Edit, Graph, Vertex},
};

#[derive(Clone, Copy)]
pub enum Drag {
    /// To this place on the map.
    Moving(Vertex, DVec2),
    Connecting(Vertex),
}

impl Drag {
    /// Tells whether the drag can go on after an edit, which may have renumbered the nodes.
    pub fn holds_same_node(self, before: &Graph, after: &Graph) -> bool {
        let (Self::Moving(vertex, _) | Self::Connecting(vertex)) = self;
        after.vertex_named(before.name(vertex)) == Some(vertex)
    }
}

/// What the pointer has just completed.
#[derive(Default)]
pub struct Action {
    pub selection: Option<Selection>,
    pub edit: Option<Edit>,
    /// What is to be typed next, and where.
    pub typing: Option<(Subject, DVec2)>,
}

pub fn follow(
    drag: &mut Option<Drag>,
    area: &PictureArea,
    diagram: &Diagram,
    graph: &Graph,
) -> Action {
    let response = &area.response;
    let Some(pointer) = response.interact_pointer_pos() else {
        *drag = None;
        return Action::default();
    };
    let at = point(pointer);
    if response.clicked() {
        return click(at, area, diagram, graph);
    }
    if response.drag_started() {
        *drag = begin_drag(response, diagram);
    }
    if let Some(Drag::Moving(_, position)) = drag {
        *position = diagram.projection.to_map(diagram.within_room(at));
    }
    if response.drag_stopped()
        && let Some(drag) = drag.take()
    {
        return end_drag(drag, at, diagram, graph);
    }
    Action::default()
}

fn click(at: DVec2, area: &PictureArea, diagram: &Diagram, graph: &Graph) -> Action {
    let mut action = Action::default();
    if let Some(Target::Estimate(vertex)) = area.clicked() {
        action.selection = Some(Selection::of(Some(Part::Node(vertex))));
        action.typing = Some((Subject::Estimate(vertex), at));
        return action;
    }
    let part = diagram.part_at(at);
    action.selection = Some(Selection::of(part));
    // egui counts a quick third click apart, but here it begins the next double click or ends it.
    if !area.response.double_clicked() && !area.response.triple_clicked() {
        return action;
    }
    if let Some(part) = part {
        let place = match part {
            Part::Node(vertex) => diagram.at(vertex),
            Part::Edge(_) => at,
        };
        action.typing = Some((part.into(), place));
    } else {
        let place = diagram.within_room(at);
        action.edit = Some(Edit::AddNode(diagram.projection.to_map(place).into()));
        action.typing = Some((Subject::Name(graph.nodes.len()), place));
    }
    action
}

/// `None` unless the drag begins on a node.
fn begin_drag(response: &Response, diagram: &Diagram) -> Option<Drag> {
    let origin = point(response.ctx.input(|input| input.pointer.press_origin())?);
    let vertex = diagram.node_at(origin)?;
    let has_shift = response.ctx.input(|input| input.modifiers.shift);
    if has_shift || response.dragged_by(PointerButton::Secondary) {
        Some(Drag::Connecting(vertex))
    } else {
        Some(Drag::Moving(vertex, diagram.projection.to_map(origin)))
    }
}

fn end_drag(drag: Drag, at: DVec2, diagram: &Diagram, graph: &Graph) -> Action {
    let mut action = Action::default();
    match drag {
        Drag::Moving(vertex, place) => {
            action.edit = Some(Edit::Move(vertex, place.into()));
        }
        Drag::Connecting(from) => {
            if let Some(to) = diagram.node_at(at)
                && to != from
            {
                let middle = diagram.at(from).midpoint(diagram.at(to));
                action.edit = Some(Edit::Connect(from, to));
                action.typing = Some((Subject::Cost(graph.edges.len()), middle));
            }
        }
    }
    action
}
