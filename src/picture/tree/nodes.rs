//! The nodes and edges of a growing tree: as cards, as numbers or as dots.

use std::ops::RangeInclusive;

use glam::{DVec2, dvec2};

use super::{
    card::Edge,
    fit::{CARD_GAPS, DOT_RING, Detail, Fit, NodeSizes},
    growing::{Growing, Standing},
    plan::Plan,
};
use crate::{
    picture::{
        canvas::{LABEL_GAP, LabelSide, Picture, Target},
        mark::{Layer, Mark},
        rect::Rect,
        style::Style,
        theme::Tone,
    },
    search::NodeId,
};

const OUTLINE: f64 = 1.4;
const HEAVY_OUTLINE: f64 = 2.6;
/// A dot's width in points, from a crowded tree to a sparse one.
const DOT_WIDTHS: RangeInclusive<f64> = 3.8..=11.0;
/// A dot takes this share of the distance to its neighbour, so that waiting nodes are the larger.
const WAITING_DOT: f64 = 0.85;
const DONE_DOT: f64 = 0.7;
const THIN_EDGE: f64 = 0.9;
/// In points. Among dots, the lit way leaves out any turn that is shorter.
const SHORTEST_TURN: f64 = 3.0;
/// A click this far from a dot still hits it.
const DOT_REACH: f64 = 3.0;
/// From a badge to its own card, and at least to any other.
const BADGE_GAP: f64 = 1.0;
const BADGE_CLEARANCE: f64 = 6.0;

pub struct Nodes<'a, T> {
    pub style: &'a Style,
    pub tree: &'a T,
    pub plan: &'a Plan,
    pub fit: Fit,
    pub sizes: NodeSizes,
}

impl<T: Growing> Nodes<'_, T> {
    /// Draws the nodes that stand in these slots, which come in their order.
    pub fn draw(&self, picture: &mut Picture, slots: &[u32]) {
        let filled = self.tree.slots().filled;
        let mut drawn = Vec::new();
        for &slot in slots.iter().take_while(|&&slot| slot < filled) {
            let Some(id) = self.tree.node_in(slot) else {
                continue;
            };
            self.draw_edge(picture, id);
            drawn.extend(self.draw_node(picture, id, slots).map(|rect| (id, rect)));
        }
        self.draw_lit_way(picture);

        if self.fit.detail.shows_states() {
            for &(id, card) in &drawn {
                self.draw_label(picture, id, card);
            }
            for &(id, card) in &drawn {
                self.draw_badge(picture, id, card, &drawn);
            }
        } else if self.fit.detail == Detail::Dots {
            self.ring_subject(picture);
        }
    }

    fn room(&self) -> Rect {
        self.fit.projection.room
    }

    fn place_of_slot(&self, slot: u32) -> Option<DVec2> {
        Some(self.fit.projection.to_screen(self.plan.place(slot)?))
    }

    fn place(&self, id: NodeId) -> Option<DVec2> {
        self.place_of_slot(self.tree.slot_of(id))
    }

    /// Returns where an edge leaves a node at `from`, and reaches one at `to`.
    fn edge_ends(&self, from: DVec2, to: DVec2) -> (DVec2, DVec2) {
        let half_card = dvec2(0.0, self.sizes.card.y * self.fit.scale / 2.0);
        let label = dvec2(0.0, self.sizes.label.y * self.fit.scale);
        match self.fit.detail {
            Detail::Cards => (from + half_card + label, to - half_card),
            Detail::CardsWithLabelsBeside => (from + half_card, to - half_card),
            Detail::Figures | Detail::Dots => (from, to),
        }
    }

    fn draw_edge(&self, picture: &mut Picture, id: NodeId) {
        let parent = self.tree.parent(id);
        if parent != id
            && let Some(from) = self.place(parent)
            && let Some(to) = self.place(id)
        {
            let mut edge = Edge::plain(self.style.theme);
            if self.fit.detail == Detail::Dots {
                edge.width = THIN_EDGE;
            } else {
                edge.is_dashed = self.tree.look(id).0 == Standing::CutOff;
            }
            let (from, to) = self.edge_ends(from, to);
            picture.add_within(self.room(), edge.mark(from, to).key(("edge", id)));
        }
    }

    /// Draws the lit way over the plain edges, and among dots over those too.
    fn draw_lit_way(&self, picture: &mut Picture) {
        let (way, tone) = self.tree.lit();
        let layer = if self.fit.detail == Detail::Dots {
            Layer::Detail
        } else {
            Layer::Edge
        };
        let mut places = way
            .iter()
            .rev()
            .filter_map(|&id| Some((id, self.place(id)?)));
        let Some((_, mut last)) = places.next() else {
            return;
        };
        for (id, at) in places {
            if last.distance(at) >= SHORTEST_TURN || id == way[0] {
                let (from, to) = self.edge_ends(last, at);
                let edge = Edge::lit(tone).mark(from, to).on(layer);
                picture.add_within(self.room(), edge.key(("lit edge", id)));
                last = at;
            }
        }
    }

    /// Returns the node's place, if all of it is in view.
    fn draw_node(&self, picture: &mut Picture, id: NodeId, slots: &[u32]) -> Option<Rect> {
        let at = self.place(id)?;
        let mark = match self.fit.detail {
            Detail::Cards | Detail::CardsWithLabelsBeside => self.card(id, at, slots),
            Detail::Figures => self.figure(id, at),
            Detail::Dots => self.dot(id, at),
        };
        let rect = mark.bounds();
        if !self.room().holds(rect) {
            return None;
        }

        let origin = self
            .place(self.tree.parent(id))
            .filter(|&parent| self.room().contains(parent));
        picture.add(mark.entering_from(origin.unwrap_or(at)).of_node(id));
        if self.fit.detail == Detail::Dots {
            picture.add_target(rect.padded(DOT_REACH), Target::Node(id));
        } else {
            picture.reserve(rect);
            picture.add_target(rect, Target::Node(id));
        }
        Some(rect)
    }

    fn card(&self, id: NodeId, at: DVec2, slots: &[u32]) -> Mark {
        let (card, width) = self
            .tree
            .card(id, self.fit.scale, self.widest_card(at, slots));
        card.mark(Rect::centred(
            at,
            dvec2(width, self.sizes.card.y * self.fit.scale),
        ))
    }

    /// How wide a card here can be, clear of the room's sides and of every neighbour that is to come.
    fn widest_card(&self, at: DVec2, slots: &[u32]) -> f64 {
        let room = self.room();
        let mut clear = 2.0 * (at.x - room.min.x).min(room.max.x - at.x);
        for other in slots.iter().filter_map(|&slot| self.place_of_slot(slot)) {
            let apart = (other - at).abs();
            if apart.y < 1.0 && apart.x > 1.0 {
                clear = clear.min(apart.x - CARD_GAPS.x);
            }
        }
        if self.fit.detail == Detail::CardsWithLabelsBeside {
            clear -= 2.0 * (self.sizes.label.x + CARD_GAPS.x) * self.fit.scale;
        }
        clear.max(self.sizes.card.x * self.fit.scale)
    }

    /// A node that is done has no outline, which tells it from a waiting one without colour.
    fn figure(&self, id: NodeId, at: DVec2) -> Mark {
        let (standing, tone) = self.tree.look(id);
        let size = self.style.text * self.fit.scale;
        let figure = self.tree.figure(id);
        let (number, outline) = match standing {
            Standing::Subject => (Mark::bold(figure, size, tone.strong), HEAVY_OUTLINE),
            Standing::Waiting | Standing::CutOff => {
                (Mark::bold(figure, size, tone.strong), OUTLINE)
            }
            Standing::Done => (Mark::text(figure, size, tone.strong), 0.0),
        };
        let rect = Rect::centred(at, self.sizes.figure * self.fit.scale);
        let fits = number.size().x <= rect.width();
        let riders = if fits { vec![number] } else { Vec::new() };
        Mark::rect(rect, rect.height() / 2.0, tone.soft)
            .outlined(outline, tone.strong)
            .carrying(riders)
    }

    fn dot(&self, id: NodeId, at: DVec2) -> Mark {
        let (standing, tone) = self.tree.look(id);
        let pitch = self.fit.projection.scale.min_element();
        let full = (pitch * WAITING_DOT).clamp(*DOT_WIDTHS.start(), *DOT_WIDTHS.end());
        let width = if standing == Standing::Done {
            full * DONE_DOT
        } else {
            full
        };
        let corner = if standing == Standing::CutOff {
            0.0
        } else {
            width / 2.0
        };
        Mark::square(at, width, corner, tone.strong)
    }

    /// The node that the picture is about would be lost among the other dots.
    fn ring_subject(&self, picture: &mut Picture) {
        let (way, tone) = self.tree.lit();
        if let Some(&id) = way.first()
            && let Some(at) = self.place(id)
            && self.room().contains(at)
        {
            let ring = Mark::ring(at, DOT_RING, HEAVY_OUTLINE, tone.strong);
            picture.add_target(ring.bounds(), Target::Node(id));
            picture.add_within(self.room(), ring.on(Layer::Overlay).key(("ring", id)));
        }
    }

    /// A shorter label in its usual place is better than a longer one elsewhere.
    fn draw_label(&self, picture: &mut Picture, id: NodeId, card: Rect) {
        let sides = if self.fit.detail == Detail::Cards {
            [LabelSide::Below, LabelSide::Right, LabelSide::Left]
        } else {
            [LabelSide::Right, LabelSide::Left, LabelSide::Below]
        };
        let labels = self.tree.labels(id);
        let colour = self.tree.look(id).1.strong;
        for side in sides {
            for label in &labels {
                let mark = Mark::bold(label, self.style.text * self.fit.scale, colour);
                if picture
                    .label(mark.key(("label", id)), card, &[side])
                    .is_some()
                {
                    return;
                }
            }
        }
    }

    /// Draws a node's number at one of the card's upper corners, so far from any other card that it
    /// is plain whose it is.
    fn draw_badge(&self, picture: &mut Picture, id: NodeId, card: Rect, cards: &[(NodeId, Rect)]) {
        let Some(number) = self.tree.badge(id) else {
            return;
        };
        let tone = Tone {
            strong: self.style.theme.card,
            soft: self.tree.look(id).1.strong,
        };
        let badge = Mark::pill(number.to_string(), self.style.text, tone);
        let size = badge.size();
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
            if !cards
                .iter()
                .any(|&(other, rect)| other != id && rect.overlaps(nearby))
            {
                places.push(place);
            }
        }
        picture.place_in_best(badge.key(("badge", id)), &places);
    }
}
