//! The graph, edited by mouse or as text.

mod controls;
pub mod diagram;
pub mod visits;

use std::sync::Arc;

use bevy_egui::egui::{PointerButton, Response, Sense, Ui};
use diagram::{Diagram, Part};
use visits::Visits;

use super::{
    Cx,
    path::{Footprints, Moment, Picture, Search, legend_of},
};
use crate::{
    app::{
        job::Derived,
        panels::{field::Field, widgets},
        scene::{Layer, Lens, Mark, Stage},
    },
    language::{Language, Words, captions::Naming, t},
    lesson::{GraphTask, Method, PathSetup, Setup},
    problems::graph::{Edit, Flaws, Graph, Route, Vertex},
    search::{Algorithm, NodeId, guarantee::Quality},
};

impl Naming<Vertex> for GraphTask {
    fn name(&self, _: Language, vertex: Vertex) -> String {
        self.graph.name(vertex).into()
    }
}

#[derive(Clone, Copy)]
enum Gesture {
    Moving(Vertex, [f64; 2]),
    Connecting(Vertex),
}

#[derive(Default)]
pub struct GraphPicture {
    footprints: Footprints,
    /// Of the graph being searched; empty until they are worked out.
    positions: Vec<[f64; 2]>,
    flaws: Derived<GraphTask, Flaws>,
    lens: Lens,
    gesture: Option<Gesture>,
    selected: Option<Part>,
    text: Field,
    name: Field,
    refusal: Option<Words>,
}

impl Picture for GraphPicture {
    type Task = GraphTask;

    fn wrap(setup: PathSetup<GraphTask>) -> Setup {
        Setup::Graph(setup)
    }

    fn restart(&mut self) {
        self.footprints = Footprints::default();
        self.positions = Vec::new();
    }

    fn poll(&mut self, search: &Search<GraphTask>) -> bool {
        if self.positions.is_empty() {
            self.positions = search.task.graph.positions();
        }
        self.flaws.update(Some(search.task.clone()), |task, _| {
            Ok(Route::new(&task.graph, task.by_depth).flaws())
        });
        self.flaws.is_running()
    }

    fn quality(&self, _: &Search<GraphTask>) -> Option<Quality> {
        self.flaws.value().map(Flaws::quality)
    }

    fn algorithms(_: &GraphTask) -> Vec<Algorithm> {
        [Algorithm::GENERAL, &[Algorithm::Bidirectional]].concat()
    }

    fn task_controls(&mut self, ui: &mut Ui, cx: &mut Cx, task: &mut GraphTask) {
        self.choose_and_inspect(ui, cx, task);
    }

    fn heuristic_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        task: &mut GraphTask,
        _: &mut Method<()>,
    ) {
        ui.checkbox(&mut task.by_depth, t!(cx.l, "by-depth"));
    }

    fn further_controls(&mut self, ui: &mut Ui, cx: &mut Cx, task: &mut GraphTask) {
        self.as_text(ui, cx, task);
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        moment: &Moment<GraphTask>,
        task: &mut GraphTask,
        _: bool,
    ) -> Option<NodeId> {
        let graph = &*moment.search.task.graph;
        let (rect, mut footer) = widgets::with_footer(ui);
        self.footprints
            .update(moment, graph.nodes.len(), |vertex| vertex);
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        let mut positions = std::borrow::Cow::from(&self.positions);
        let widening = diagram::widening(&self.positions, rect);
        if widening > 1.0 {
            positions
                .to_mut()
                .iter_mut()
                .for_each(|[x, _]| *x *= widening);
        }
        // Before a dragged node moves, so that the view does not shift under the pointer.
        let whole = Diagram::new(cx.theme, graph, &positions).viewpoint(rect);
        if let Some(Gesture::Moving(vertex, at)) = self.gesture {
            positions
                .to_mut()
                .get_mut(vertex)
                .into_iter()
                .for_each(|position| *position = at);
        }
        let mut diagram = Diagram::new(cx.theme, graph, &positions);
        diagram.flaws = self
            .flaws
            .value()
            .filter(|_| moment.trace.settings().algorithm.uses_heuristic());
        diagram.selected = self.selected.filter(|_| !cx.is_presenting);

        let buttons = [
            PointerButton::Primary,
            PointerButton::Middle,
            PointerButton::Secondary,
        ];
        let is_panning = self.gesture.is_none() && !response.drag_started();
        let (viewpoint, is_steered) = self.lens.steer(
            &response,
            whole,
            [whole.scale * 0.5, whole.scale * 2000.0],
            if is_panning { &buttons } else { &[] },
        );
        diagram.make_room(viewpoint, cx.is_presenting);
        widgets::fit_button(&mut footer, cx, &mut self.lens);
        let mut legend = legend_of(cx, moment);
        legend.extend(
            diagram
                .flaws
                .filter(|flaws| !flaws.inconsistent.is_empty())
                .map(|_| (cx.theme.conflict, t!(cx.l, "legend-inconsistent"))),
        );
        widgets::legend(&mut footer, cx, &legend);

        let stage = cx.scene.stage(response.id, rect, viewpoint);
        stage.is_steered = is_steered || self.gesture.is_some();
        diagram.draw(
            stage,
            &Visits::of(moment, |vertex| self.footprints.get(vertex), Some),
        );
        if cx.is_asking {
            return self
                .footprints
                .get(diagram.node_at(stage, stage.click(&response)?)?)
                .map(|(node, _)| node);
        }
        if graph.nodes.len() <= Graph::MOST_EDITABLE_NODES && *task.graph == *graph {
            if let (Some(Gesture::Connecting(from)), Some(pointer)) =
                (self.gesture, response.interact_pointer_pos())
            {
                stage.marks.extend(positions.get(from).map(|&from| {
                    Mark::arrow(
                        from.into(),
                        stage.world_from_screen(pointer),
                        2.5,
                        cx.theme.ink,
                    )
                    .on(Layer::Overlay)
                }));
            }
            if let Some(edit) = follow_pointer(
                &mut self.gesture,
                &mut self.selected,
                &response,
                stage,
                &diagram,
            ) {
                let narrowed = |[x, y]: [f64; 2]| [x / widening, y];
                let edit = match edit {
                    Edit::AddNode(at) => Edit::AddNode(narrowed(at)),
                    Edit::Move(vertex, at) => Edit::Move(vertex, narrowed(at)),
                    other => other,
                };
                self.apply(edit, task);
            }
        }
        None
    }
}

fn follow_pointer(
    gesture: &mut Option<Gesture>,
    selected: &mut Option<Part>,
    response: &Response,
    stage: &Stage,
    diagram: &Diagram,
) -> Option<Edit> {
    let Some(at) = response
        .interact_pointer_pos()
        .map(|pointer| stage.world_from_screen(pointer))
    else {
        *gesture = None;
        return None;
    };
    if response.clicked() {
        *selected = diagram.part_at(stage, at);
        return (response.double_clicked() && selected.is_none())
            .then_some(Edit::AddNode(at.into()));
    }
    if response.drag_started() {
        let (origin, has_shift) = response
            .ctx
            .input(|input| (input.pointer.press_origin(), input.modifiers.shift));
        let connects = has_shift || response.dragged_by(PointerButton::Secondary);
        let held = diagram.node_at(stage, stage.world_from_screen(origin?));
        *gesture = held.map(|vertex| {
            if connects {
                Gesture::Connecting(vertex)
            } else {
                Gesture::Moving(vertex, at.into())
            }
        });
    }
    if let Some(Gesture::Moving(_, position)) = gesture {
        *position = at.into();
    }
    match gesture.take_if(|_| response.drag_stopped())? {
        Gesture::Moving(vertex, position) => Some(Edit::Move(vertex, position)),
        Gesture::Connecting(from) => diagram
            .node_at(stage, at)
            .filter(|&to| to != from)
            .map(|to| Edit::Connect(from, to)),
    }
}

impl GraphPicture {
    fn apply(&mut self, edit: Edit, task: &mut GraphTask) {
        let edited = task.graph.edited(edit.clone());
        self.refusal = edited.as_ref().err().cloned().map(Words::from);
        let Ok(graph) = edited else { return };
        // An edit of the text can renumber the nodes.
        let same_node = |vertex| {
            graph
                .nodes
                .iter()
                .position(|node| node.name == task.graph.name(vertex))
        };
        self.selected = match (edit, self.selected) {
            (Edit::AddNode(_), _) => Some(Part::Node(graph.nodes.len() - 1)),
            (Edit::Connect(..), _) => Some(Part::Edge(graph.edges.len() - 1)),
            (Edit::RemoveNode(_) | Edit::RemoveEdge(_), _) => None,
            (Edit::Rename(..), selected) | (_, selected @ (None | Some(Part::Edge(_)))) => selected,
            (_, Some(Part::Node(vertex))) => (vertex < task.graph.nodes.len())
                .then(|| same_node(vertex))
                .flatten()
                .map(Part::Node),
        };
        task.graph = Arc::new(graph);
    }
}
