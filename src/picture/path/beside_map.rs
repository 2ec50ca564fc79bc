//! The search tree of a maze or a graph stands beside the map of its states.

use crate::{
    picture::{rect::Rect, style::Style},
    search::{Algorithm, Settings},
};

const MAP_SHARE: f64 = 0.46;
const GAP: f64 = 12.0;

/// A search from both ends has no one tree.
pub fn has_tree_beside(style: &Style, settings: &Settings) -> bool {
    style.shows_map_tree && settings.algorithm != Algorithm::Bidirectional
}

/// The rooms of the map and of the tree, if one is shown.
pub fn rooms_with_tree(style: &Style, settings: &Settings, room: Rect) -> Option<[Rect; 2]> {
    if !has_tree_beside(style, settings) {
        return None;
    }
    if style.is_stacked {
        let (map, tree) = room.split_top(room.height() * MAP_SHARE);
        return Some([map, tree.without_top(GAP)]);
    }
    let (map, tree) = room.split_left(room.width() * MAP_SHARE);
    Some([map, tree.without_left(GAP).without_top(GAP)])
}
