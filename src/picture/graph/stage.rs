//! The graph's whole picture.

use glam::DVec2;

use super::{
    diagram::{Diagram, Part},
    frame::Frame,
    visits::Visits,
};
use crate::{
    picture::{
        canvas::Picture,
        path::{Moment, StateMap, has_tree_beside},
        projection::Zoom,
        style::Style,
    },
    problems::graph::{Flaws, Vertex},
    search::NodeId,
    setup::GraphTask,
};

/// What is remembered from step to step only to save time.
#[derive(Default)]
pub struct GraphCache {
    state_map: StateMap,
    /// Empty until they are worked out.
    positions: Vec<[f64; 2]>,
}

impl GraphCache {
    fn node_on(&self, vertex: Vertex) -> Option<NodeId> {
        self.state_map.get(vertex).map(|(node, _)| node)
    }
}

pub struct GraphPicture<'a> {
    pub moment: &'a Moment<'a, GraphTask>,
    pub style: &'a Style,
    pub flaws: Option<&'a Flaws>,
    pub zoom: Zoom,
    pub editing: Editing,
}

/// What is being done to the graph with the pointer.
#[derive(Clone, Copy, Default)]
pub struct Editing {
    /// The frame that it had when editing began, so that nothing moves under the pointer.
    pub frame: Option<Frame>,
    pub selected: Option<Part>,
    /// A node that is being dragged, and its place on the map.
    pub moved: Option<(Vertex, DVec2)>,
}

impl GraphPicture<'_> {
    pub fn draw(&self, picture: &mut Picture, cache: &mut GraphCache) {
        let moment = self.moment;
        let graph = &*moment.task.graph;
        cache
            .state_map
            .update(moment, graph.nodes.len(), |vertex| vertex);
        if cache.positions.is_empty() {
            cache.positions = graph.positions();
        }

        let room = moment.draw_bound(picture, self.style, picture.room);
        let positions = &cache.positions;
        let frame = self
            .editing
            .frame
            .unwrap_or(Frame::around(self.style, graph, positions));
        let mut diagram = Diagram::new(self.style, graph, positions, frame, room, self.zoom);
        diagram.selected = self.editing.selected;
        diagram.moved = self.editing.moved;
        diagram.flaws = self.flaws;
        picture.projection = Some(diagram.projection);
        let mut visits = Visits::of(moment, |vertex| cache.node_on(vertex), Some);
        if has_tree_beside(self.style, moment.trace.settings()) {
            visits = visits.of_states_only();
        }
        diagram.draw(picture, &visits);
    }
}
