//! A tree that fits, drawn whole with its root at the top.

use glam::{DVec2, dvec2};

use super::{
    arrangement::{Arrangement, Metrics, Spot},
    tidy::{Layout, ROW},
};
use crate::{picture::rect::Rect, search::NodeId};

/// A narrow tree spreads out to use its room, but by no more than this.
const MOST_SPREAD: f64 = 2.0;
/// Nor does it put siblings further apart than this many rows, which would flatten its edges.
const FLATTEST: f64 = 1.6;
/// A low one spreads out until its rows are this share of the room's height apart.
const HIGHEST_ROW: f64 = 0.42;
/// In heights of a card. Shorter edges lie so flat that they are hard to follow.
const ROOMY_EDGE: f64 = 0.5;
/// Labels move beside the cards only if that makes the tree this much larger.
const GAIN_BESIDE: f64 = 1.15;

/// Node 0 is the root. `None` if it would not be legible.
pub fn whole(parents: &[u32], room: Rect, metrics: Metrics) -> Option<Arrangement> {
    roomy(parents, room, metrics).or_else(|| with_labels(parents, room, metrics))
}

/// Arranges like [`whole`], but only if there is room for long edges.
fn roomy(parents: &[u32], room: Rect, metrics: Metrics) -> Option<Arrangement> {
    let edge = metrics.edge.max(ROOMY_EDGE * metrics.card.y);
    with_labels(parents, room, Metrics { edge, ..metrics })
}

/// Labels beneath the cards need height, and labels beside them width.
fn with_labels(parents: &[u32], room: Rect, metrics: Metrics) -> Option<Arrangement> {
    let layout = Layout::of(parents, 1.0);
    let beneath = arrange(parents, &layout, room, metrics, metrics.slot());
    if metrics.label.x == 0.0 {
        return beneath;
    }
    let slot = metrics.card + dvec2(metrics.label.x + Metrics::GAP, 0.0);
    let Some(beside) = arrange(parents, &layout, room, metrics, slot) else {
        return beneath;
    };
    match beneath {
        Some(beneath) if beneath.scale * GAIN_BESIDE > beside.scale => Some(beneath),
        _ => Some(beside),
    }
}

/// `slot` holds a card and its label.
fn arrange(
    parents: &[u32],
    layout: &Layout,
    room: Rect,
    metrics: Metrics,
    slot: DVec2,
) -> Option<Arrangement> {
    let span = layout.bounds.size() / dvec2(1.0, ROW);
    let least_pitch = slot + dvec2(Metrics::GAP, metrics.edge);
    let scale = (room.size() / (span * least_pitch + slot))
        .min_element()
        .min(metrics.largest_scale);
    if scale < 1.0 {
        return None;
    }
    let roomy_pitch = (room.size() - slot * scale) / span.max(DVec2::ONE);
    let least_pitch = least_pitch * scale;
    let down = roomy_pitch
        .y
        .min(room.height() * HIGHEST_ROW)
        .max(least_pitch.y);
    let widest = (least_pitch.x * MOST_SPREAD).min(down * FLATTEST);
    let pitch = dvec2(roomy_pitch.x.min(widest).max(least_pitch.x), down);

    let is_beneath = slot.y > metrics.card.y;
    let card = metrics.card * scale;
    let width = span.x * pitch.x + slot.x * scale;
    let left = room.centre().x - width / 2.0;
    let root_row = dvec2(
        left + if is_beneath { slot.x * scale } else { card.x } / 2.0,
        room.min.y + card.y / 2.0,
    );
    let mut spots = Vec::new();
    for (index, &parent) in parents.iter().enumerate() {
        let place = (layout.place(index as u32)? - layout.bounds.min) / dvec2(1.0, ROW);
        spots.push(Spot {
            id: index as NodeId,
            parent: if index == 0 {
                None
            } else {
                Some(parent as usize)
            },
            card: Rect::centred(root_row + place * pitch, card),
            depth: place.y.round() as usize,
        });
    }
    let label_height = if is_beneath {
        metrics.label.y * scale
    } else {
        0.0
    };
    Some(Arrangement {
        spots,
        scale,

        label_height,
        bundles: Vec::new(),
        gap: None,
    })
}
