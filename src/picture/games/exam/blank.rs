//! An exam tree as it is set: its letters and its leaves, and nothing of the search.

use glam::dvec2;

use super::lay_out;
use crate::{
    language::names,
    picture::{
        canvas::Picture,
        mark::Mark,
        style::Style,
        tree::{Card, Edge},
    },
    setup::TreeSetup,
};

pub fn draw_blank_exam(picture: &mut Picture, style: &Style, setup: &TreeSetup) {
    let theme = style.theme;
    let Some((layout, texts)) = lay_out(&setup.tree, style, picture.room) else {
        picture.is_incomplete = true;
        return;
    };
    let arrangement = &layout.arrangement;
    let mut levels_named = 0;
    for (node, spot) in arrangement.spots.iter().enumerate() {
        if let Some(parent) = spot.parent {
            let (from, to) = arrangement.edge_ends(arrangement.spots[parent].card, spot.card);
            picture.add(Edge::plain(theme).mark(from, to));
        }
        let is_leaf = setup.tree.leaf(node).is_some();
        let scale = if is_leaf {
            arrangement.scale
        } else {
            layout.lettered_scale
        };
        let text = Mark::bold(&texts[node], style.text * scale, theme.ink);
        let card = Card {
            is_round: !is_leaf,
            ..Card::new(vec![text], theme.plain())
        };
        picture.add(card.mark(spot.card));

        if !is_leaf && spot.depth == levels_named {
            let player = names::level(style.l, setup.levels.at(spot.depth));
            let at = dvec2(picture.room.min.x, spot.card.centre().y);
            picture.add(Mark::bold(player, style.text, theme.muted).starting_at(at));
            levels_named += 1;
        }
    }
}
