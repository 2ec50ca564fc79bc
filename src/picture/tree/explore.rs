//! The whole of a large tree, to pan and zoom in. From far away its rows are bands of colour.

use glam::{DVec2, dvec2};

use super::{
    card::Card,
    growing::Growing,
    tidy::{Layout, ROW},
};
use crate::{
    picture::{
        canvas::{LabelSide, Picture, Target},
        mark::{Layer, Mark},
        projection::{Projection, Zoom},
        rect::Rect,
        style::Style,
        theme::Tone,
    },
    search::NodeId,
};

/// With more nodes in view, rows become bands.
const MOST_NODES: usize = 1200;
const MOST_BANDS: usize = 60;
/// The width of the stretch of a band that one node's colour stands for.
const SAMPLE_WIDTH: f64 = 4.0;
const THICKEST_BAND: f64 = 14.0;
const SMALLEST_DOT: f64 = 3.0;
const FOCUS_RING: f64 = 16.0;
/// Between two cards that are large enough to read, across and down.
const GAPS: DVec2 = dvec2(8.0, 22.0);

/// `layout` is that of the tree's plan.
fn projection(room: Rect, tree: &impl Growing, layout: &Layout, zoom: Zoom) -> Projection {
    let readable = readable_scale(tree);
    let bounds = layout.bounds.grown(dvec2(0.5, ROW / 2.0));
    let fitted = (room.size() / bounds.size()).min(readable);
    // The rows are apart from the start, and move further only when the nodes need the height.
    let across = fitted.x * zoom.factor;
    let down = fitted.y.max(across / readable.x * readable.y);
    Projection::new(bounds, room, dvec2(across, down) / zoom.factor, zoom)
}

fn readable_scale(tree: &impl Growing) -> DVec2 {
    (tree.metrics().slot() + GAPS) / dvec2(1.0, ROW)
}

pub fn draw(picture: &mut Picture, style: &Style, room: Rect, tree: &impl Growing, zoom: Zoom) {
    if tree.nodes().is_empty() {
        return;
    }
    let layout = &Layout::of(&tree.plan(tree.nodes().len().next_power_of_two()), 1.0);
    let projection = projection(room, tree, layout, zoom);
    let scale = projection.scale.x / readable_scale(tree).x;
    picture.projection = Some(projection);

    let view = View {
        tree,
        layout,
        projection,
        root: tree.nodes().start,
    };
    let rows: Vec<&[u32]> = layout
        .rows_within(projection.visible().grown(dvec2(1.0, ROW)))
        .collect();
    if rows.iter().map(|row| row.len()).sum::<usize>() > MOST_NODES {
        for row in rows.iter().step_by(rows.len().div_ceil(MOST_BANDS)) {
            view.draw_band(picture, row);
        }
    } else {
        for id in rows.concat().into_iter().map(|index| view.root + index) {
            view.draw_node(picture, style, id, scale);
        }
    }
    view.draw_line(picture, style);
}

struct View<'a, T> {
    tree: &'a T,
    layout: &'a Layout,
    projection: Projection,
    root: NodeId,
}

impl<T: Growing> View<'_, T> {
    /// `None` for a node that the step does not have.
    fn place(&self, id: NodeId) -> Option<DVec2> {
        if !self.tree.nodes().contains(&id) {
            return None;
        }
        Some(
            self.projection
                .to_screen(self.layout.place(id - self.root)?),
        )
    }

    /// At `scale` 1 a card can just be read.
    fn draw_node(&self, picture: &mut Picture, style: &Style, id: NodeId, scale: f64) {
        let room = self.projection.room;
        let Some(at) = self.place(id) else {
            return;
        };
        if let Some(parent) = self.place(self.tree.parent(id)) {
            picture.add_within(room, self.tree.edge(id).mark(parent, at).key(("edge", id)));
        }
        let rect = Rect::centred(
            at,
            (self.tree.metrics().card * scale).max(DVec2::splat(SMALLEST_DOT)),
        );
        if !room.holds(rect) {
            return;
        }
        let tone = self.tree.tone(id);
        let card = if scale >= 1.0 {
            self.tree.card(id, scale)
        } else {
            Card::new(Vec::new(), tone)
        };
        picture.add(card.mark(rect).key(("node", id)));
        picture.add_target(rect.padded(SMALLEST_DOT), Target::Node(id));
        if scale >= 1.0
            && let Some(label) = self.tree.labels(id).into_iter().next()
        {
            let label =
                Mark::bold(label, style.text * scale, tone.strong).on_ground(style.theme.paper);
            picture.label(label.key(("label", id)), rect, &[LabelSide::Below]);
        }
    }

    fn draw_band(&self, picture: &mut Picture, row: &[u32]) {
        let x_of = |index: u32| {
            self.projection
                .to_screen(self.layout.place(index).unwrap_or_default())
                .x
        };
        let height = (self.projection.scale.y * ROW / 2.0).clamp(SMALLEST_DOT, THICKEST_BAND);
        let mut stretches: Vec<(Rect, Tone)> = Vec::new();
        let mut rest = row;
        while let Some(&first) = rest.first() {
            let end = x_of(first) + SAMPLE_WIDTH;
            let (sample, later) =
                rest.split_at(rest.partition_point(|&index| x_of(index) < end).max(1));
            rest = later;
            // The oldest of a few is the likeliest to exist already.
            let oldest = sample
                .iter()
                .step_by(sample.len().div_ceil(4))
                .min()
                .unwrap_or(&first);
            let Some(at) = self.place(self.root + oldest) else {
                continue;
            };
            let tone = self.tree.tone(self.root + oldest);
            let piece = Rect::new(
                dvec2(x_of(first), at.y - height / 2.0),
                dvec2(SAMPLE_WIDTH, height),
            );
            match stretches.last_mut() {
                Some((last, same)) if *same == tone && piece.min.x - last.max.x < SAMPLE_WIDTH => {
                    last.max = piece.max;
                }
                _ => stretches.push((piece, tone)),
            }
        }
        for (rect, tone) in stretches {
            picture.add_within(self.projection.room, Mark::rect(rect, 0.0, tone.strong));
        }
    }

    /// The last of the way to the current node, and a ring round that one while it is too small to see.
    fn draw_line(&self, picture: &mut Picture, style: &Style) {
        let room = self.projection.room;
        if self.projection.scale.x > FOCUS_RING {
            return;
        }
        let tail = self.tree.line().tail;
        for pair in tail.windows(2) {
            if let Some(from) = self.place(pair[0])
                && let Some(to) = self.place(pair[1])
            {
                picture.add_within(
                    room,
                    self.tree.edge(pair[1]).mark(from, to).on(Layer::Overlay),
                );
            }
        }
        if let Some(at) = tail.last().and_then(|&current| self.place(current)) {
            let ring = Mark::ring(at, FOCUS_RING, SMALLEST_DOT, style.theme.current.strong);
            picture.add_within(room, ring.on(Layer::Badge).key("focus"));
        }
    }
}
