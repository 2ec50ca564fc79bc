//! Where the nodes of a whole exam tree stand, and how large they are.

use glam::{DVec2, dvec2};

use crate::picture::{
    rect::Rect,
    style::Style,
    text::{self, Weight},
    tree::{Arrangement, Metrics, whole},
};

pub const MOST_WHOLE: usize = 200;
/// In text sizes.
pub const CARD: f64 = 1.6;
/// The height of α above β.
pub const WINDOW_HEIGHT: f64 = 2.4;
const CARD_PADDING: f64 = 0.35;
const SIDE_MARGIN: f64 = 0.5;
const EDGE_LENGTH: f64 = 0.9;
/// What a lettered node needs for itself, its value, its α and β, and its edges.
const LETTERED_ROOM: DVec2 = dvec2(5.2, 7.0);
/// With less from row to row, α and β stand beside their node instead of beneath it.
const LOWEST_ROW_WITH_WINDOW: f64 = 5.8;
const LARGEST_SCALE: f64 = 1.7;
/// Between two cards of a row that is staggered, in points.
const STAGGER_GAP: f64 = 3.0;
const MOST_LINES: usize = 3;

pub struct ExamLayout {
    /// Its scale is that of the leaves.
    pub arrangement: Arrangement,
    /// Lettered nodes are fewer, so they can be larger.
    pub lettered_scale: f64,
    pub has_room_beneath: bool,
}

impl ExamLayout {
    /// `texts` stand in the cards. `None` if the tree does not fit whole.
    pub fn new(parents: &[u32], texts: &[String], style: &Style, room: Rect) -> Option<Self> {
        let mut arrangement =
            (1..=MOST_LINES).find_map(|lines| arrange(parents, texts, style, room, lines))?;
        let spots = &mut arrangement.spots;
        let mut lettered: Vec<usize> = parents[1..].iter().map(|&node| node as usize).collect();
        lettered.sort_unstable();
        lettered.dedup();

        // The least distance from a lettered node to a neighbour in its row, and to the next row.
        let mut spacing = room.size();
        for &node in &lettered {
            for other in spots.iter().filter(|other| other.id != spots[node].id) {
                let distance = (other.card.centre() - spots[node].card.centre()).abs();
                if other.depth == spots[node].depth {
                    spacing.x = spacing.x.min(distance.x);
                } else {
                    spacing.y = spacing.y.min(distance.y);
                }
            }
        }
        let roomy_scale = (spacing / (LETTERED_ROOM * style.text)).min_element();
        let lettered_scale = roomy_scale.clamp(arrangement.scale, LARGEST_SCALE);
        for node in lettered {
            let card = spots[node].card;
            let size = card.size() * lettered_scale / arrangement.scale;
            spots[node].card = Rect::centred(card.centre(), size);
        }
        Some(Self {
            arrangement,
            lettered_scale,
            has_room_beneath: spacing.y >= LOWEST_ROW_WITH_WINDOW * style.text * lettered_scale,
        })
    }
}

/// Each card is as wide as its text. The cards of a crowded row are staggered on up to `lines` lines.
fn arrange(
    parents: &[u32],
    texts: &[String],
    style: &Style,
    room: Rect,
    lines: usize,
) -> Option<Arrangement> {
    let height = CARD * style.text;
    let width_of =
        |text: &String| ((text::width(text, Weight::Bold) + CARD_PADDING) * style.text).max(height);
    let widest = texts.iter().map(width_of).fold(0.0, f64::max);
    let drop = height + STAGGER_GAP;
    // Staggered cards are laid out as narrower than they are.
    let (width, largest_scale) = if lines == 1 {
        (widest, LARGEST_SCALE)
    } else {
        let pitch = (widest + STAGGER_GAP) / lines as f64;
        ((pitch - Metrics::GAP).max(1.0), 1.0)
    };
    let metrics = Metrics {
        card: dvec2(width, height),
        label: DVec2::ZERO,
        edge: EDGE_LENGTH * style.text,
        largest_scale,
    };
    let overhang = (widest - width) / 2.0;
    // The root may be enlarged, or have its α and β beside it.
    let room = room
        .grown(dvec2(-overhang.max(SIDE_MARGIN * style.text), 0.0))
        .without_top(height * (LARGEST_SCALE - 1.0) / 2.0);
    let (room, _) = room.split_top(room.height() - (lines - 1) as f64 * drop);

    let mut arrangement = whole(parents, room, metrics)?;
    for (node, text) in texts.iter().enumerate() {
        let size = dvec2(width_of(text), height) * arrangement.scale;
        let centre = arrangement.spots[node].card.centre();
        let placed = &arrangement.spots[..node];
        let card = (0..lines)
            .map(|line| Rect::centred(centre + dvec2(0.0, line as f64 * drop), size))
            .find(|&card| placed.iter().all(|other| !other.card.overlaps(card)))?;
        arrangement.spots[node].card = card;
    }
    Some(arrangement)
}
