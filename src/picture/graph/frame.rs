//! The part of a graph's map that fills its room.

use glam::{DVec2, dvec2};

use crate::{
    picture::{
        projection::{Projection, Zoom},
        rect::Rect,
        style::Style,
        text::{self, Weight},
    },
    problems::graph::Graph,
};

/// Beyond this many in view, nodes are plain dots.
pub const MOST_DETAILED: usize = 120;

/// A graph is stretched to use its room, but never out of recognition. Beside its tree the room is
/// narrow, and the labels need all the height that there is.
const MOST_STRETCH: DVec2 = dvec2(1.9, 2.8);
/// In text sizes: from the outermost nodes' centres to the room's edge.
const LEAST_MARGIN: DVec2 = dvec2(3.4, 3.4);
const WIDEST_MARGIN: f64 = 5.0;
const FILLING_MARGIN: f64 = 2.4;
const FILLING_STRETCH: DVec2 = dvec2(6.0, 1.6);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    map: Rect,
    /// In points.
    margin: DVec2,
    /// How far it may be stretched, across and down.
    stretch: DVec2,
}

impl Frame {
    pub fn around(style: &Style, graph: &Graph, positions: &[[f64; 2]]) -> Self {
        let names = graph.nodes.iter().take(MOST_DETAILED);
        let widths = names.map(|node| text::width(&node.name, Weight::Bold));
        let across = (widths.fold(0.0, f64::max) / 2.0 + 1.0).min(WIDEST_MARGIN);
        Self {
            map: Rect::around(positions.iter().map(|&at| at.into())),
            margin: dvec2(across, 0.0).max(LEAST_MARGIN) * style.text,
            stretch: MOST_STRETCH,
        }
    }

    /// Makes a frame for places that mean nothing but an order, and so may be stretched to fill the
    /// room.
    pub fn filling(style: &Style, graph: &Graph, positions: &[[f64; 2]]) -> Self {
        let around = Self::around(style, graph, positions);
        Self {
            margin: around.margin.with_y(FILLING_MARGIN * style.text),
            stretch: FILLING_STRETCH,
            ..around
        }
    }

    pub(super) fn projection(self, room: Rect, zoom: Zoom) -> Projection {
        let size = self.map.size();
        let extent = size.max(DVec2::splat((size.max_element() * 1e-6).max(1e-300)));
        let filling = room.grown(-self.margin).size() / extent;
        let scale = if size == DVec2::ZERO {
            DVec2::splat(room.height() / 4.0)
        } else if size.min_element() == 0.0 {
            DVec2::splat(filling.min_element())
        } else {
            filling.min(filling.min_element() * self.stretch)
        };
        Projection::new(self.map, room, scale, zoom)
    }
}
