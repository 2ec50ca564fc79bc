//! How much each node of a growing tree can show in a room, and how far apart the nodes stand.

use glam::{DVec2, dvec2};

use crate::picture::{
    projection::{Projection, Zoom},
    rect::Rect,
};

/// Between two cards, across and down.
pub const CARD_GAPS: DVec2 = dvec2(6.0, 14.0);
const FIGURE_GAPS: DVec2 = dvec2(1.0, 4.0);
/// The ring round the current dot is this wide, and must stay in the room.
pub const DOT_RING: f64 = 16.0;
const LARGEST_CARDS: f64 = 1.6;
const LARGEST_FIGURES: f64 = 1.35;
/// A narrow tree spreads out to use its room, until its nodes are this many cards apart.
const MOST_SPREAD: f64 = 2.0;
/// Two rows are at most this share of the room's height apart.
const HIGHEST_ROW: f64 = 0.42;
/// Labels move beside the cards only if that makes the tree this much larger.
const GAIN_BESIDE: f64 = 1.15;

/// What each node shows, from the most to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Its state, with its sum beneath.
    Cards,
    /// The same with the sum at its side, for a tree that is deep and narrow.
    CardsWithLabelsBeside,
    /// One number.
    Figures,
    Dots,
}

impl Detail {
    pub fn shows_states(self) -> bool {
        matches!(self, Self::Cards | Self::CardsWithLabelsBeside)
    }
}

/// The least sizes that are legible.
#[derive(Clone, Copy, Debug)]
pub struct NodeSizes {
    pub card: DVec2,
    /// The width of a card in which no name is cut.
    pub full_width: f64,
    pub label: DVec2,
    pub figure: DVec2,
}

impl NodeSizes {
    /// The size of a node that shows only a number of this width, which is in text sizes.
    pub fn of_figure(width: f64, text: f64) -> DVec2 {
        const HEIGHT: f64 = 1.55;
        const PADDING: f64 = 0.36;

        dvec2(HEIGHT.max(width + PADDING), HEIGHT) * text
    }

    /// The node alone.
    fn node(self, detail: Detail) -> DVec2 {
        match detail {
            Detail::Cards | Detail::CardsWithLabelsBeside => self.card,
            Detail::Figures => self.figure,
            Detail::Dots => DVec2::splat(DOT_RING),
        }
    }

    /// How far its label reaches to the right of it, and beneath it.
    fn label_reach(self, detail: Detail) -> DVec2 {
        match detail {
            Detail::Cards => dvec2(0.0, self.label.y),
            Detail::CardsWithLabelsBeside => dvec2(self.label.x + CARD_GAPS.x, 0.0),
            Detail::Figures | Detail::Dots => DVec2::ZERO,
        }
    }

    /// The node with its label.
    fn slot(self, detail: Detail) -> DVec2 {
        let slot = self.node(detail) + self.label_reach(detail);
        if detail == Detail::Cards {
            slot.with_x(slot.x.max(self.label.x))
        } else {
            slot
        }
    }

    /// The least distance from one node to the next, across and down.
    fn pitch(self, detail: Detail) -> DVec2 {
        let gaps = if detail.shows_states() {
            CARD_GAPS
        } else {
            FIGURE_GAPS
        };
        self.slot(detail) + gaps
    }

    fn with_whole_names(self) -> Self {
        Self {
            card: self.card.with_x(self.full_width),
            ..self
        }
    }
}

/// All that decides how large a tree is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Needs {
    /// How many columns and rows lie between its outermost nodes.
    pub span: DVec2,
    pub sizes: NodeSizes,
}

impl Needs {
    /// What two trees need in order to be drawn on one scale.
    pub fn shared_with(self, other: Self) -> Self {
        let sizes = NodeSizes {
            card: self.sizes.card.max(other.sizes.card),
            full_width: self.sizes.full_width.max(other.sizes.full_width),
            label: self.sizes.label.max(other.sizes.label),
            figure: self.sizes.figure.max(other.sizes.figure),
        };
        Self {
            span: self.span.max(other.span),
            sizes,
        }
    }

    /// The room in which its cards stand as close as they may, with their names whole.
    pub fn size_with_cards(self) -> DVec2 {
        let sizes = self.sizes.with_whole_names();
        self.span * sizes.pitch(Detail::Cards) + sizes.slot(Detail::Cards)
    }

    /// The most that fits in a room of this size.
    pub fn detail(self, room: DVec2) -> Detail {
        let scale = |detail| self.scale(self.sizes, detail, room).min(LARGEST_CARDS);
        let beneath = scale(Detail::Cards);
        let beside = scale(Detail::CardsWithLabelsBeside);
        if beneath >= 1.0 && beneath * GAIN_BESIDE > beside {
            Detail::Cards
        } else if beside >= 1.0 {
            Detail::CardsWithLabelsBeside
        } else if scale(Detail::Figures) >= 1.0 {
            Detail::Figures
        } else {
            Detail::Dots
        }
    }

    /// How much larger than the least legible its nodes could be.
    fn scale(self, sizes: NodeSizes, detail: Detail, room: DVec2) -> f64 {
        (room / (self.span * sizes.pitch(detail) + sizes.slot(detail))).min_element()
    }
}

/// A tree as it is fitted to its room.
#[derive(Clone, Copy)]
pub struct Fit {
    pub detail: Detail,
    /// How much larger than the least legible the nodes are.
    pub scale: f64,
    /// From columns and rows to points.
    pub projection: Projection,
}

impl Fit {
    /// The root stands at the top of the room, and the column `middle` in its middle.
    pub fn new(needs: Needs, middle: f64, room: Rect, zoom: Zoom) -> Self {
        let sizes = needs.sizes;
        let mut detail = needs.detail(room.size());
        let mut scale = limited(
            detail,
            needs.scale(sizes.with_whole_names(), detail, room.size()),
        );

        let mut slot = sizes.slot(detail) * scale;
        if detail == Detail::Cards {
            // A name at the side needs its whole width, if the columns can spare that.
            let spare = room.width() - needs.span.x * sizes.pitch(detail).x * scale;
            slot.x = slot.x.max(spare.min(sizes.full_width * scale));
        }
        let filling = (room.size() - slot).max(DVec2::ONE) / needs.span.max(DVec2::ONE);
        let widest = sizes.with_whole_names().pitch(Detail::Cards).x * MOST_SPREAD;
        let roomy = dvec2(widest * scale, room.height() * HIGHEST_ROW);
        let pitch = filling.min(roomy.max(sizes.pitch(detail) * scale));

        // This point of the tree lies in the middle of the room.
        let below_root = (room.height() - sizes.node(detail).y * scale) / 2.0;
        let aside = sizes.label_reach(detail).x * scale / 2.0;
        let centre = dvec2(middle, 0.0) + dvec2(aside, below_root) / pitch;

        let pitch = zoomed(pitch, sizes.pitch(Detail::Cards), zoom.factor);
        if (zoom.factor - 1.0).abs() > f64::EPSILON {
            (detail, scale) = detail_at(sizes, pitch, detail);
        }
        let map = Rect::centred(centre, DVec2::ZERO);
        Self {
            detail,
            scale,
            projection: Projection::new(map, room, pitch / zoom.factor, zoom),
        }
    }
}

/// Keeps a scale to what is legible, and worth drawing.
fn limited(detail: Detail, scale: f64) -> f64 {
    match detail {
        Detail::Cards | Detail::CardsWithLabelsBeside => scale.clamp(1.0, LARGEST_CARDS),
        Detail::Figures => scale.clamp(1.0, LARGEST_FIGURES),
        Detail::Dots => 1.0,
    }
}

/// Zooming spreads the nodes both ways. The way that first has room for cards waits for the other.
fn zoomed(pitch: DVec2, of_cards: DVec2, factor: f64) -> DVec2 {
    let in_cards = pitch / of_cards;
    let waiting = (in_cards * factor).min(in_cards.max(DVec2::ONE));
    waiting.max(DVec2::splat(in_cards.min_element() * factor)) * of_cards
}

/// The most that nodes this far apart can show, and its scale. `unzoomed` is kept while it fits.
fn detail_at(sizes: NodeSizes, pitch: DVec2, unzoomed: Detail) -> (Detail, f64) {
    let cards = if unzoomed.shows_states() {
        unzoomed
    } else {
        Detail::Cards
    };
    for detail in [cards, Detail::Figures] {
        let scale = (pitch / sizes.pitch(detail)).min_element();
        if scale >= 1.0 {
            return (detail, limited(detail, scale));
        }
    }
    (Detail::Dots, 1.0)
}
