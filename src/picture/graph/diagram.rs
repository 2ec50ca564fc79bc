//! Where a graph's nodes and edges lie in their room, and how large they can be drawn.

use glam::{DVec2, dvec2};

use super::frame::{Frame, MOST_DETAILED};
use crate::{
    picture::{
        projection::{Projection, Zoom},
        rect::Rect,
        style::Style,
        text::{self, Weight},
        theme::Colour,
    },
    problems::graph::{Edge, Flaws, Graph, Vertex},
};

pub const MOST_DOTS: usize = 4000;
/// The sizes to try for the names, in least text sizes, from the best.
const NAME_SIZES: [f64; 4] = [1.8, 1.5, 1.25, 1.0];
/// In sizes of a name.
const NODE_HEIGHT: f64 = 1.6;
const NODE_PADDING: f64 = 0.7;
/// Larger names need this much clear space round each node, for its labels.
const ROOMY: DVec2 = dvec2(1.1, 1.1);
const LARGEST_FIGURES: f64 = 1.35;
/// Against the size of a name.
const FIGURES_SHARE: f64 = 0.76;
/// In points.
const DISC: f64 = 13.0;
const DOT: f64 = 7.0;
const TWIN_GAP: f64 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Node(Vertex),
    Edge(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detail {
    /// Each name stands in its node, at this size.
    Names(f64),
    /// The nodes are too close for that. Names stand beside them where there is room.
    Discs,
    Dots,
}

/// A move whose name stands beside its edge.
pub struct NamedMove {
    pub from: Vertex,
    pub to: Vertex,
    pub name: String,
    pub colour: Colour,
}

pub struct Diagram<'a> {
    pub(super) style: &'a Style,
    pub(super) graph: &'a Graph,
    positions: &'a [[f64; 2]],
    pub projection: Projection,
    /// The nodes in view.
    pub(super) visible: Vec<Vertex>,
    pub(super) detail: Detail,
    is_zoomed: bool,
    /// Whether any edge costs other than 1.
    pub(super) shows_costs: bool,
    pub named_moves: Vec<NamedMove>,
    pub flaws: Option<&'a Flaws>,
    pub selected: Option<Part>,
    /// A node that is being dragged, and its place on the map.
    pub moved: Option<(Vertex, DVec2)>,
}

impl<'a> Diagram<'a> {
    pub fn new(
        style: &'a Style,
        graph: &'a Graph,
        positions: &'a [[f64; 2]],
        frame: Frame,
        room: Rect,
        zoom: Zoom,
    ) -> Self {
        let projection = frame.projection(room, zoom);
        let mut diagram = Self {
            style,
            graph,
            positions,
            projection,
            visible: Vec::new(),
            detail: Detail::Dots,
            is_zoomed: zoom != Zoom::default(),
            shows_costs: graph.edges.iter().any(|edge| (edge.cost - 1.0).abs() > 0.0),
            named_moves: Vec::new(),
            flaws: None,
            selected: None,
            moved: None,
        };
        let in_view = (0..positions.len()).filter(|&vertex| room.contains(diagram.at(vertex)));
        diagram.visible = in_view.take(MOST_DOTS).collect();
        diagram.choose_detail();
        diagram
    }

    /// The most with which no two nodes overlap.
    fn choose_detail(&mut self) {
        if self.visible.len() > MOST_DETAILED {
            return;
        }
        for factor in NAME_SIZES {
            let size = self.style.text * factor;
            self.detail = Detail::Names(size);
            let clearance = if factor > 1.0 {
                ROOMY * size
            } else {
                DVec2::ONE
            };
            let rects: Vec<Rect> = self
                .visible
                .iter()
                .map(|&vertex| self.node(vertex).grown(clearance))
                .collect();
            let is_clear = |(index, rect): (usize, &Rect)| {
                !rects[..index].iter().any(|other| other.overlaps(*rect))
            };
            if rects.iter().enumerate().all(is_clear) && self.are_nodes_whole() {
                return;
            }
        }
        self.detail = Detail::Discs;
    }

    /// Whether no node is cut by the room's edge. A zoomed graph's are expected to be.
    fn are_nodes_whole(&self) -> bool {
        let room = self.projection.room;
        self.is_zoomed
            || self
                .visible
                .iter()
                .all(|&vertex| room.holds(self.outer(vertex)))
    }

    /// The size of costs, estimates and sums.
    pub(super) fn small_text(&self) -> f64 {
        match self.detail {
            Detail::Names(size) => {
                (size * FIGURES_SHARE).clamp(self.style.text, self.style.text * LARGEST_FIGURES)
            }
            Detail::Discs | Detail::Dots => self.style.text,
        }
    }

    pub fn at(&self, vertex: Vertex) -> DVec2 {
        match self.moved {
            Some((moved, at)) if moved == vertex => self.projection.to_screen(at),
            _ => self.projection.to_screen(self.positions[vertex].into()),
        }
    }

    pub(super) fn node(&self, vertex: Vertex) -> Rect {
        let size = match self.detail {
            Detail::Names(size) => {
                let width = text::width(self.graph.name(vertex), Weight::Bold) + NODE_PADDING;
                let height = if size > self.style.text {
                    NODE_HEIGHT + 0.3
                } else {
                    NODE_HEIGHT
                };
                dvec2(width.max(height), height) * size
            }
            Detail::Discs => DVec2::splat(DISC),
            Detail::Dots => DVec2::splat(DOT),
        };
        Rect::centred(self.at(vertex), size)
    }

    /// The ends of a line between two nodes' rims, moved `aside` points to its right.
    pub(super) fn ends(&self, from: Vertex, to: Vertex, aside: f64) -> [DVec2; 2] {
        let way = (self.at(to) - self.at(from)).normalize_or(DVec2::X);
        // A pill's rim lies between those of its ellipse and its rectangle.
        let rim = |vertex| {
            let half = self.node(vertex).size() / 2.0;
            (way / half)
                .length()
                .recip()
                .midpoint((half / way.abs()).min_element())
        };
        let shift = way.perp() * aside;
        [
            self.at(from) + way * rim(from) + shift,
            self.at(to) - way * rim(to) + shift,
        ]
    }

    /// Edges between the same two nodes lie side by side.
    pub(super) fn edge_ends(&self, index: usize) -> [DVec2; 2] {
        let edges = &self.graph.edges;
        let edge = edges[index];
        let mut aside = 0.0;
        if edges.len() <= 4 * MOST_DETAILED {
            let joins_same = |other: &Edge| {
                (other.from, other.to) == (edge.from, edge.to)
                    || (other.to, other.from) == (edge.from, edge.to)
            };
            let twins = edges.iter().filter(|other| joins_same(other)).count();
            let earlier = edges[..index]
                .iter()
                .filter(|other| joins_same(other))
                .count();
            let turn = if edge.from < edge.to { 1.0 } else { -1.0 };
            aside = (earlier as f64 - (twins - 1) as f64 / 2.0) * TWIN_GAP * turn;
        }
        self.ends(edge.from, edge.to, aside)
    }
}

/// What lies under the pointer.
impl Diagram<'_> {
    pub fn node_at(&self, point: DVec2) -> Option<Vertex> {
        self.visible
            .iter()
            .copied()
            .find(|&vertex| self.node(vertex).padded(DOT / 2.0).contains(point))
    }

    pub fn shows_every_node(&self) -> bool {
        self.is_zoomed || (self.visible.len() == self.positions.len() && self.are_nodes_whole())
    }

    /// The nearest place at which a node would be whole.
    pub fn within_room(&self, point: DVec2) -> DVec2 {
        const LEAST_MARGIN: f64 = 2.5;
        let inside = self.projection.room.padded(-LEAST_MARGIN * self.style.text);
        point.max(inside.min).min(inside.max)
    }

    pub fn part_at(&self, point: DVec2) -> Option<Part> {
        const EDGE_REACH: f64 = 10.0;
        if let Some(vertex) = self.node_at(point) {
            return Some(Part::Node(vertex));
        }
        let mut nearest = None;
        let mut least_distance = EDGE_REACH;
        for index in 0..self.graph.edges.len() {
            let [from, to] = self.edge_ends(index);
            let along = (point - from).dot(to - from) / from.distance_squared(to).max(1e-9);
            let distance = from.lerp(to, along.clamp(0.0, 1.0)).distance(point);
            if distance < least_distance {
                least_distance = distance;
                nearest = Some(Part::Edge(index));
            }
        }
        nearest
    }
}
