//! A node of a tree as it is drawn.

use glam::DVec2;

use crate::picture::{
    mark::{Layer, Mark},
    rect::Rect,
    theme::{Colour, Theme, Tone},
};

const CORNER_SHARE: f64 = 0.12;
const OUTLINE: f64 = 1.4;
/// Any heavier would touch the digits of a small board.
const HEAVY_OUTLINE: f64 = 2.4;
/// From a card to the one that peeps out behind it.
const STACK_OFFSET: DVec2 = DVec2::new(3.0, -3.0);

/// The line from a node's parent.
#[derive(Clone, Copy, Debug)]
pub struct Edge {
    pub width: f64,
    pub colour: Colour,
    pub is_dashed: bool,
}

impl Edge {
    pub fn plain(theme: &Theme) -> Self {
        Self {
            width: 1.5,
            colour: theme.edge,
            is_dashed: false,
        }
    }

    pub fn dashed(theme: &Theme) -> Self {
        Self {
            is_dashed: true,
            ..Self::plain(theme)
        }
    }

    /// Makes an edge that is on the path that matters.
    pub fn lit(tone: Tone) -> Self {
        Self {
            width: 3.2,
            colour: tone.strong,
            is_dashed: false,
        }
    }

    pub fn mark(self, from: DVec2, to: DVec2) -> Mark {
        Mark::line(from, to, self.width, self.colour)
            .dashed(self.is_dashed)
            .drawn_in()
    }
}

#[expect(
    clippy::struct_excessive_bools,
    reason = "separate facts, each set by name"
)]
pub struct Card {
    /// What is drawn in it, from its centre.
    pub face: Vec<Mark>,
    pub tone: Tone,
    pub is_emphasised: bool,
    pub is_dashed: bool,
    pub is_round: bool,
    /// The colour of a ring round it, while its state is pointed at.
    pub halo: Option<Colour>,
    /// Whether it stands for a branch that is folded away, and so is drawn as a stack.
    pub hides_nodes: bool,
}

impl Card {
    /// The part of `room` in which a card can stand with its stack behind it.
    pub fn room_for_stacks(room: Rect) -> Rect {
        let reach = 2.0 * STACK_OFFSET.abs();
        room.without_top(reach.y)
            .split_left(room.width() - reach.x)
            .0
    }

    pub fn new(face: Vec<Mark>, tone: Tone) -> Self {
        Self {
            face,
            tone,
            is_emphasised: false,
            is_dashed: false,
            is_round: false,
            halo: None,
            hides_nodes: false,
        }
    }

    pub fn mark(self, rect: Rect) -> Mark {
        let share = if self.is_round { 0.5 } else { CORNER_SHARE };
        let corner = rect.size().min_element() * share;
        let mut riders = self.face;
        if self.hides_nodes {
            for depth in [2.0, 1.0] {
                let behind = Mark::rect(
                    Rect::centred(STACK_OFFSET * depth, rect.size()),
                    corner,
                    self.tone.soft,
                );
                riders.push(behind.outlined(1.0, self.tone.strong).on(Layer::Edge));
            }
        }
        if let Some(colour) = self.halo {
            let own = Rect::centred(DVec2::ZERO, rect.size());
            riders.push(Mark::halo(own, corner, colour));
        }
        let outline = if self.is_emphasised {
            HEAVY_OUTLINE
        } else {
            OUTLINE
        };
        Mark::rect(rect, corner, self.tone.soft)
            .outlined(outline, self.tone.strong)
            .dashed(self.is_dashed)
            .carrying(riders)
    }
}
