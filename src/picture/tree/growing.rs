//! The tree of a search that makes its nodes one by one: whole while it fits, and then folded, with
//! an overview of all of it.

use std::ops::Range;

use glam::{DVec2, dvec2};

use super::{
    arrangement::{Arrangement, Flow, Metrics, Spot, Stride},
    card::{Card, Edge},
    fold::{Branches, Line, fold},
    whole::{roomy, whole},
};
use crate::{
    picture::{
        canvas::{LABEL_GAP, LabelSide, Picture, Target},
        mark::Mark,
        overview::Overview,
        rect::Rect,
        style::Style,
        theme::Tone,
    },
    search::NodeId,
};

/// No room holds a larger tree whole.
const MOST_WHOLE: usize = 96;
/// Keeps the badges of the first row and column inside the room.
const BADGE_MARGIN: f64 = 9.0;
/// From a badge to its own card, and at least to any other.
const BADGE_GAP: f64 = 1.0;
const BADGE_CLEARANCE: f64 = 6.0;
/// Keeps the stacks of the last column inside the room.
const STACK_MARGIN: f64 = 6.0;
const GAP_ABOVE_OVERVIEW: f64 = 6.0;

pub trait Growing: Branches {
    fn metrics(&self) -> Metrics;

    /// The root, and the nodes that the step has.
    fn nodes(&self) -> Range<NodeId>;

    /// For up to `most` nodes from the root on, made yet or not, the place of the one that made it.
    fn plan(&self, most: usize) -> Vec<u32>;

    /// Its parent at this step. The root's is itself.
    fn parent(&self, id: NodeId) -> NodeId;

    fn line(&self) -> Line;

    fn tone(&self, id: NodeId) -> Tone;

    fn card(&self, id: NodeId, scale: f64) -> Card;

    fn edge(&self, id: NodeId) -> Edge;

    /// The ways to label it, from the best.
    fn labels(&self, id: NodeId) -> Vec<String>;

    /// Its number in CLOSED.
    fn badge(&self, _id: NodeId) -> Option<usize> {
        None
    }

    fn overview(&self) -> Overview;

    fn stride(&self) -> Stride;
}

pub fn draw_growing(picture: &mut Picture, style: &Style, room: Rect, tree: &impl Growing) {
    if tree.nodes().is_empty() {
        return;
    }
    let room = room.without_left(BADGE_MARGIN).without_top(BADGE_MARGIN);
    if !picture.is_folded
        && let Some(arrangement) = whole_so_far(tree, room)
    {
        return draw_cards(picture, style, tree, &arrangement);
    }

    picture.is_folded = true;
    let metrics = tree.metrics();
    let overview = tree.overview();
    // The current node's children come first, and the overview gets what they leave.
    let three_rows = 3.0 * (metrics.slot().y + Metrics::GAP);
    let tree_height = (room.height() - overview.height(style) - GAP_ABOVE_OVERVIEW).max(three_rows);
    let (upper, lower) = room.split_top(tree_height);
    let (upper, _) = upper.split_left(upper.width() - STACK_MARGIN);
    let line = tree.line();
    let mut arrangement = fold(tree, &line, upper, metrics, Flow::Across);
    arrangement.stride = tree.stride();
    draw_cards(picture, style, tree, &arrangement);
    let gap_edge = tree.edge(line.tail[line.tail.len() - 1]);
    arrangement.draw_folds(picture, style, gap_edge, |spot| arrangement.fork(spot));
    overview.draw(picture, style, lower.without_top(GAP_ABOVE_OVERVIEW));
}

/// It is laid out for the nodes to come as well, so that none moves when another appears. A tree
/// that will outgrow the room closes up once before it is folded.
fn whole_so_far(tree: &impl Growing, room: Rect) -> Option<Arrangement> {
    let nodes = tree.nodes();
    if nodes.len() > MOST_WHOLE {
        return None;
    }
    let mut plan = tree.plan(MOST_WHOLE);
    // A cheaper path may have given a node another parent since it was made.
    for (parent, id) in plan.iter_mut().zip(nodes.clone()) {
        *parent = tree.parent(id) - nodes.start;
    }
    let metrics = tree.metrics();
    let sizes: Vec<usize> = (1..=plan.len()).collect();
    let most_that_fit = |arrange: fn(&[u32], Rect, Metrics) -> Option<Arrangement>| {
        let fitting = sizes.partition_point(|&size| {
            size < nodes.len() || arrange(&plan[..size], room, metrics).is_some()
        });
        if fitting < nodes.len() {
            return None;
        }
        arrange(&plan[..fitting], room, metrics)
    };
    let mut arrangement = whole(&plan, room, metrics)
        .or_else(|| most_that_fit(roomy))
        .or_else(|| most_that_fit(whole))?;
    arrangement.spots.truncate(nodes.len());
    for spot in &mut arrangement.spots {
        spot.id += nodes.start;
    }
    Some(arrangement)
}

fn draw_cards(
    picture: &mut Picture,
    style: &Style,
    tree: &impl Growing,
    arrangement: &Arrangement,
) {
    let is_folded = arrangement.flow == Flow::Across;
    for (index, spot) in arrangement.spots.iter().enumerate() {
        let mut card = tree.card(spot.id, arrangement.scale);
        let has_children_shown = arrangement
            .spots
            .iter()
            .any(|other| other.parent == Some(index));
        card.hides_nodes =
            is_folded && spot.parent.is_some() && !has_children_shown && tree.size(spot.id) > 1;

        let mut origin = spot.card.centre();
        if let Some(parent) = spot.parent {
            let parent = arrangement.spots[parent].card;
            let (from, to) = arrangement.edge_ends(parent, spot.card);
            picture.add(tree.edge(spot.id).mark(from, to).key(("edge", spot.id)));
            origin = parent.centre();
        }
        picture.add_solid(
            card.mark(spot.card)
                .entering_from(origin)
                .key(("node", spot.id)),
        );
        picture.add_target(spot.card, Target::Node(spot.id));
    }

    let size = style.text * arrangement.scale;
    for spot in &arrangement.spots {
        draw_label(picture, tree, spot, size, arrangement.label_sides());
    }
    // Where the tree is folded, the numbers are too long for a corner.
    for spot in &arrangement.spots {
        if !is_folded && let Some(number) = tree.badge(spot.id) {
            let tone = Tone {
                strong: style.theme.card,
                soft: tree.tone(spot.id).strong,
            };
            let badge = Mark::pill(number.to_string(), style.text, tone);
            let places = badge_places(arrangement, spot, badge.size());
            picture.place_in_best(badge.key(("badge", spot.id)), &places);
        }
    }
}

/// A shorter label in its usual place is better than a longer one elsewhere.
fn draw_label(
    picture: &mut Picture,
    tree: &impl Growing,
    spot: &Spot,
    size: f64,
    sides: &[LabelSide],
) {
    let labels = tree.labels(spot.id);
    let colour = tree.tone(spot.id).strong;
    for &side in sides {
        for label in &labels {
            let mark = Mark::bold(label, size, colour).key(("label", spot.id));
            if picture.label(mark, spot.card, &[side]).is_some() {
                return;
            }
        }
    }
}

/// At the card's upper corners, and so far from any other card that it is plain whose it is.
fn badge_places(arrangement: &Arrangement, spot: &Spot, size: DVec2) -> Vec<Rect> {
    let card = spot.card;
    let left = Rect::new(card.min, size);
    let right = Rect::new(dvec2(card.max.x - size.x, card.min.y), size);
    let mut places = Vec::new();
    for (corner, side) in [
        (left, LabelSide::Left),
        (right, LabelSide::Right),
        (left, LabelSide::Above),
        (right, LabelSide::Above),
    ] {
        let place = side.place(corner.padded(BADGE_GAP - LABEL_GAP), size);
        let nearby = place.padded(BADGE_CLEARANCE);
        let mut others = arrangement.spots.iter().filter(|other| other.id != spot.id);
        if !others.any(|other| other.card.overlaps(nearby)) {
            places.push(place);
        }
    }
    places
}
