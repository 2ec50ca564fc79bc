//! Where a game tree's cards stand, whether it is whole or folded, and what stands for the rest.

use glam::{DVec2, dvec2};

use super::card::Edge;
use crate::{
    language::{numbers::count, t},
    picture::{
        canvas::{LabelSide, Picture},
        mark::{Layer, Mark},
        rect::Rect,
        style::Style,
    },
    search::NodeId,
};

/// The least that a node needs in order to be legible.
#[derive(Clone, Copy, Debug)]
pub struct Metrics {
    pub card: DVec2,
    /// The text beside or beneath it.
    pub label: DVec2,
    /// From a label to the next row, for the edges.
    pub edge: f64,
    /// How much larger it is worth drawing.
    pub largest_scale: f64,
}

impl Metrics {
    /// Between two neighbours in a row.
    pub const GAP: f64 = 6.0;

    /// A card with its label beneath it.
    pub(super) fn slot(self) -> DVec2 {
        dvec2(self.card.x.max(self.label.x), self.card.y + self.label.y)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub id: NodeId,
    /// Its parent's place among the spots, if that is shown.
    pub parent: Option<usize>,
    pub card: Rect,
    pub depth: usize,
}

/// Branches of one node that are folded away.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bundle {
    pub parent: usize,
    pub at: DVec2,
    pub nodes: usize,
}

/// A stretch of the line that is left out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gap {
    pub from: usize,
    pub to: usize,
    /// Those that are left out with it.
    pub nodes: usize,
}

#[derive(Clone, Debug)]
pub struct Arrangement {
    pub spots: Vec<Spot>,
    /// How much larger than the least legible everything is.
    pub scale: f64,

    /// The height that labels take beneath the cards. With none, they stand beside them.
    pub label_height: f64,

    pub(super) bundles: Vec<Bundle>,
    pub(super) gap: Option<Gap>,
}

impl Arrangement {
    /// Whether nothing else stands in this spot's row.
    pub fn is_alone(&self, spot: &Spot) -> bool {
        let mut others = self.spots.iter().filter(|other| other.id != spot.id);
        others.all(|other| other.depth != spot.depth)
    }

    /// Returns where the edges to a spot's children begin.
    pub fn fork(&self, spot: &Spot) -> DVec2 {
        self.edge_ends(spot.card, spot.card).0
    }

    /// Returns where an edge leaves one card and reaches another.
    pub fn edge_ends(&self, parent: Rect, child: Rect) -> (DVec2, DVec2) {
        (
            dvec2(parent.centre().x, parent.max.y + self.label_height),
            dvec2(child.centre().x, child.min.y),
        )
    }

    /// Draws what stands for the folded parts. The cards must be there already.
    pub fn draw_folds(
        &self,
        picture: &mut Picture,
        style: &Style,
        gap_edge: Edge,
        fork: impl Fn(&Spot) -> DVec2,
    ) {
        for bundle in &self.bundles {
            self.draw_bundle(picture, style, bundle, fork(&self.spots[bundle.parent]));
        }
        let Some(gap) = self.gap else {
            return;
        };
        let root = self.spots[gap.from];
        let next = self.spots[gap.to];
        let from = dvec2(root.card.centre().x, root.card.max.y);
        let to = dvec2(next.card.centre().x, next.card.min.y);
        picture.add(
            Edge {
                is_dashed: true,
                ..gap_edge
            }
            .mark(from, to)
            .key("gap"),
        );

        let size = style.text * self.scale;
        let middle = Rect::centred(from.midpoint(to), DVec2::splat(2.0 * gap_edge.width));
        let edges = count(next.depth - root.depth);
        let moves = t!(style.l, "fold-moves", moves = edges);
        let nodes = t!(style.l, "fold-nodes", nodes = count(gap.nodes));
        let ground = style.theme.paper;
        // A plain edge is too pale for words.
        let colour = if gap_edge.colour == style.theme.edge {
            style.theme.muted
        } else {
            gap_edge.colour
        };
        let moves = Mark::bold(moves, size, colour).on_ground(ground);
        picture.label(moves.key("gap moves"), middle, &[LabelSide::Left]);
        let nodes = Mark::text(nodes, size, style.theme.muted).on_ground(ground);
        picture.label(nodes.key("gap nodes"), middle, &[LabelSide::Right]);
    }

    /// A triangle, as textbooks draw a subtree, with the number of its nodes.
    fn draw_bundle(&self, picture: &mut Picture, style: &Style, bundle: &Bundle, fork: DVec2) {
        const PALENESS: f32 = 0.72;
        let theme = style.theme;
        let parent = self.spots[bundle.parent];
        let size = parent.card.size() * dvec2(0.9, 0.55);
        let figure = Mark::bold(count(bundle.nodes), style.text * self.scale, theme.muted);

        // The tip points at the parent, and the number stands at the base.
        let at = bundle.at - dvec2(0.0, figure.size().y / 2.0);
        let corners =
            [dvec2(0.0, -1.0), dvec2(1.0, 1.0), dvec2(-1.0, 1.0)].map(|corner| corner * size / 2.0);
        let fill = theme
            .closed
            .strong
            .lerp_to_gamma(theme.closed.soft, PALENESS);
        let triangle = Mark::triangle(at, corners, fill).key(("bundle", parent.id));
        let bounds = triangle.bounds();
        if !picture.place(triangle.entering_from(parent.card.centre())) {
            return;
        }
        let edge = Edge::plain(theme)
            .mark(fork, at + corners[0])
            .on(Layer::Edge);
        picture.add(edge.key(("bundle edge", parent.id)));
        picture.label(
            figure.key(("bundled", parent.id)),
            bounds,
            &[LabelSide::Below, LabelSide::Right, LabelSide::Left],
        );
    }
}
