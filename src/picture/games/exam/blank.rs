//! An exam tree as it is set: its letters and its leaves, and nothing of the search.

use glam::{DVec2, dvec2};

use super::lay_out;
use crate::{
    language::names,
    picture::{
        canvas::{LabelSide, Picture},
        mark::Mark,
        rect::Rect,
        style::Style,
        tree::{Card, Edge},
    },
    setup::TreeSetup,
};

/// Where the letters of the nodes stand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lettering {
    Inside,
    /// Each node is an empty box for its value.
    BesideBlanks,
}

const LETTER_SIDES: &[LabelSide] = &[
    LabelSide::Left,
    LabelSide::AboveLeft,
    LabelSide::AboveRight,
    LabelSide::Right,
];
/// In text sizes. A blank must hold a value such as "≤12" in handwriting.
const BLANK: DVec2 = dvec2(2.4, 2.0);

pub fn draw_blank_exam(
    picture: &mut Picture,
    style: &Style,
    setup: &TreeSetup,
    lettering: Lettering,
) {
    let theme = style.theme;
    let Some((layout, texts)) = lay_out(&setup.tree, style, picture.room) else {
        picture.is_incomplete = true;
        return;
    };
    let spots = &layout.arrangement.spots;
    let is_leaf = |node: usize| setup.tree.leaf(node).is_some();
    let is_blank = |node: usize| lettering == Lettering::BesideBlanks && !is_leaf(node);
    let card_of = |node: usize| {
        let card = spots[node].card;
        if is_blank(node) {
            Rect::centred(card.centre(), card.size().max(BLANK * style.text))
        } else {
            card
        }
    };
    let mut levels_named = 0;
    for (node, spot) in spots.iter().enumerate() {
        if let Some(parent) = spot.parent {
            let (from, to) = layout.arrangement.edge_ends(card_of(parent), card_of(node));
            picture.add(Edge::plain(theme).mark(from, to));
            picture.avoid(from, to);
        }
        let scale = if is_leaf(node) {
            layout.arrangement.scale
        } else {
            layout.lettered_scale
        };
        let mut card = Card::new(Vec::new(), theme.plain());
        if !is_blank(node) {
            card.face
                .push(Mark::bold(&texts[node], style.text * scale, theme.ink));
            card.is_round = !is_leaf(node);
        }
        picture.add_solid(card.mark(card_of(node)));
        if !is_leaf(node) && spot.depth == levels_named {
            let player = names::level(style.l, setup.levels.at(spot.depth));
            let at = dvec2(picture.room.min.x, spot.card.centre().y);
            picture.add(Mark::bold(player, style.text, theme.muted).starting_at(at));
            levels_named += 1;
        }
    }
    for node in (0..spots.len()).filter(|&node| is_blank(node)) {
        let letter = Mark::bold(&texts[node], style.text, theme.ink);
        if picture.label(letter, card_of(node), LETTER_SIDES).is_none() {
            picture.is_incomplete = true;
        }
    }
}
