//! The graph's picture, and editing it there with the pointer.

use bevy_egui::egui::Ui;

use super::{
    pointer::{self, Action, Drag, Selecting},
    selection::Selection,
    typing::Typing,
};
use crate::{
    app::{
        jobs::Computed,
        views::path::{Click, Pointer, legend},
        widgets::{self, ALL_BUTTONS, Lens, PictureArea, ViewContext, point},
    },
    language::t,
    lesson::{GraphTask, Method, PathSetup},
    picture::{
        Layer, Mark, Target,
        graph::{Frame, GraphCache, GraphPicture},
        path::Moment,
    },
    problems::graph::{Flaws, Graph, Vertex},
    work::Work,
};

/// Against the scale that fits.
const FURTHEST_IN: f64 = 2000.0;
const NEW_EDGE_WIDTH: f64 = 2.5;

#[derive(Default)]
pub struct GraphStage {
    cache: GraphCache,
    flaws: Computed<Flaws>,
    lens: Lens,
    drag: Option<Drag>,
    typing: Typing,
    /// The frame that the graph had when editing began. It is kept, so that nothing moves under
    /// the pointer.
    held_frame: Option<Frame>,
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

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<GraphTask>,
        task: &mut GraphTask,
        selection: &mut Selection,
    ) -> Pointer<Vertex> {
        if let Some(edit) = self.typing.show(ui.ctx(), cx.theme, &task.graph) {
            selection.apply(&edit, task);
        }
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
            // They would tell where a node is going to be reopened.
            flaws: if cx.is_practising {
                None
            } else {
                self.flaws.value()
            },
            zoom: self.lens.zoom,
            frame: None,
            selected: None,
            moved: None,
        };
        if !cx.is_presenting {
            graph.selected = selection.part;
            graph.frame = self.held_frame;
        }
        if let Some(Drag::Moving(vertex, at)) = self.drag {
            graph.moved = Some((vertex, at));
        }
        let diagram = graph.draw(&mut area.picture, &mut self.cache);
        self.lens.projection = Some(diagram.projection);

        let clicked = area.click().and_then(|at| diagram.node_at(point(at)));
        let hovered = area
            .response
            .hover_pos()
            .and_then(|at| diagram.node_at(point(at)));
        let fitting = diagram.fitting_frame();
        if !diagram.shows_every_node() && self.drag.is_none() {
            self.held_frame = None;
        }
        let mut action = Action::default();
        if cx.may_edit() && moment.task.graph.nodes.len() <= Graph::MOST_EDITABLE_NODES {
            if let Some(Drag::Connecting(from)) = self.drag
                && let Some(pointer) = area.response.interact_pointer_pos()
            {
                let ink = cx.theme.ink;
                let edge = Mark::arrow(diagram.at(from), point(pointer), NEW_EDGE_WIDTH, ink);
                area.picture.add(edge.on(Layer::Overlay));
            }
            action = pointer::follow(&mut self.drag, &area, &diagram, &task.graph);
            area.point_at(|target| matches!(target, Target::Estimate(_)));
        }

        let mut legend = legend(cx, moment);
        if let Some(flaws) = diagram.flaws
            && !flaws.inconsistent.is_empty()
        {
            legend.push((cx.theme.conflict, t!(cx.l, "legend-inconsistent")));
        }
        area.show(cx);
        if action.selection.is_some() || action.edit.is_some() {
            ui.ctx().request_repaint();
            if !cx.is_presenting {
                self.held_frame.get_or_insert(fitting);
            }
        }
        self.carry_out(action, task, selection);
        if cx.is_presenting || self.held_frame.is_none_or(|held| held == fitting) {
            self.lens.fit_button(&mut footer, cx);
        } else if self.lens.offer_to_fit(&mut footer, cx) {
            self.held_frame = None;
        }
        widgets::legend(&mut footer, cx, &legend);
        let node = clicked.and_then(|vertex| self.cache.node_on(vertex));
        Pointer {
            click: node.map(Click::StateOf),
            state: hovered,
        }
    }

    fn carry_out(&mut self, action: Action, task: &mut GraphTask, selection: &mut Selection) {
        match action.selection {
            Some(Selecting::Part(part)) => selection.select(Some(part)),
            Some(Selecting::Nothing) => selection.select(None),
            None => {}
        }
        if let Some(edit) = action.edit {
            selection.apply(&edit, task);
        }
        if let Some((subject, at)) = action.typing {
            self.typing.begin(subject, &task.graph, at);
        }
    }
}
