//! A growing tree in its room, with the key to its nodes and the bars beneath it.

use glam::{DVec2, dvec2};

use super::{
    fit::{Detail, Fit, Needs},
    growing::Growing,
    nodes::Nodes,
    plan::Plan,
};
use crate::{
    language::{Error, numbers::count, t},
    picture::{
        canvas::Picture, mark::Mark, projection::Zoom, rect::Rect, style::Style, text::LINE_HEIGHT,
    },
};

/// Keeps the badges of the first row and column inside the room.
const BADGE_MARGIN: f64 = 9.0;
/// In text sizes. A lower room holds no tree.
const LOWEST_ROOM: f64 = 4.0;
/// The bars take this share of the height, so that the tree stands still as they grow.
const BARS_SHARE: f64 = 0.36;
const GAP_ABOVE_BARS: f64 = 6.0;
/// A figure of the whole tree holds no more nodes than this.
const MOST_IN_FIGURE: usize = 300;
/// Such a figure has this much more room than its cards need, across and down.
const FIGURE_ROOMINESS: DVec2 = dvec2(1.2, 1.3);

/// Its badges may stand this far outside the cards, and its edge is as far again.
const FIGURE_MARGIN: f64 = 22.0;

/// How a tree is being looked at.
#[derive(Clone, Copy, Default)]
pub struct TreeView {
    pub zoom: Zoom,
    pub shows_bars: bool,
    /// What the other tree of a race needs, so that both are drawn on one scale.
    pub rival: Option<Needs>,
}

impl TreeView {
    /// Brings the plan up to the tree's step, and says what the tree then needs.
    pub fn needs(self, room: Rect, tree: &impl Growing, plan: &mut Plan) -> Needs {
        let sizes = tree.sizes();
        plan.follow(tree, sizes, self.rooms(room).0.size());
        let own = Needs {
            span: plan.span(),
            sizes,
        };
        self.rival.map_or(own, |rival| own.shared_with(rival))
    }

    /// Whether each node has its card in this room, before any zooming.
    pub fn shows_states(self, room: Rect, tree: &impl Growing, plan: &mut Plan) -> bool {
        let needs = self.needs(room, tree, plan);
        needs.detail(self.rooms(room).0.size()).shows_states()
    }

    /// The rooms of the tree and of the bars.
    fn rooms(self, room: Rect) -> (Rect, Rect) {
        let share = if self.shows_bars {
            1.0 - BARS_SHARE
        } else {
            1.0
        };
        let (tree, bars) = room.split_top(room.height() * share);
        (
            tree.without_left(BADGE_MARGIN).without_top(BADGE_MARGIN),
            bars.without_top(GAP_ABOVE_BARS),
        )
    }

    pub fn draw(
        self,
        picture: &mut Picture,
        style: &Style,
        room: Rect,
        tree: &mut impl Growing,
        plan: &mut Plan,
    ) {
        if tree.slots().filled == 0 || room.height() < LOWEST_ROOM * style.text {
            return;
        }
        let needs = self.needs(room, tree, plan);
        let (for_tree, for_bars) = self.rooms(room);
        let (key_row, beneath_key) = for_tree.split_top(style.text * LINE_HEIGHT);
        let has_key = !needs.detail(for_tree.size()).shows_states();
        let for_tree = if has_key { beneath_key } else { for_tree };

        let fit = Fit::new(needs, plan.middle(), for_tree, self.zoom);
        picture.projection = Some(fit.projection);
        let (slots, is_thinned) = plan.in_view(fit.projection);
        Nodes {
            style,
            tree,
            plan,
            fit,
            sizes: needs.sizes,
        }
        .draw(picture, &slots);

        if has_key && fit.detail == Detail::Figures {
            draw_key(picture, style, key_row, tree.key_to_figures());
        } else if has_key && is_thinned {
            draw_key(picture, style, key_row, t!(style.l, "tree-key-thinned"));
        }
        if self.shows_bars {
            tree.overview().draw(picture, style, for_bars);
        }
    }
}

fn draw_key(picture: &mut Picture, style: &Style, row: Rect, words: String) {
    let key = Mark::text(words, style.text, style.theme.muted);
    let at = dvec2(row.max.x - key.size().x / 2.0, row.centre().y);
    picture.place(key.at(at).key("tree key"));
}

/// The tree alone, in a picture that is large enough for every node's card.
pub fn draw_whole(style: &Style, tree: &impl Growing) -> Result<Picture, Error> {
    let filled = tree.slots().filled;
    let nodes = (0..filled).filter_map(|slot| tree.node_in(slot)).count();
    if nodes == 0 {
        return Err(Error::new(|l| t!(l, "whole-no-tree")));
    }
    if nodes > MOST_IN_FIGURE {
        return Err(Error::new(|l| {
            t!(
                l,
                "whole-too-large",
                nodes = count(nodes),
                most = MOST_IN_FIGURE
            )
        }));
    }

    let mut plan = Plan::default();
    plan.lay_out(tree, filled);
    let sizes = tree.sizes();
    let needs = Needs {
        span: plan.span(),
        sizes,
    };
    let room = Rect::new(
        DVec2::splat(2.0 * FIGURE_MARGIN),
        needs.size_with_cards() * FIGURE_ROOMINESS,
    );
    let fit = Fit::new(needs, plan.middle(), room, Zoom::default());
    let mut picture = Picture::new(room.padded(FIGURE_MARGIN));
    let slots: Vec<u32> = (0..filled).collect();
    Nodes {
        style,
        tree,
        plan: &plan,
        fit,
        sizes,
    }
    .draw(&mut picture, &slots);
    Ok(picture)
}
