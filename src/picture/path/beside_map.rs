//! The search tree of a maze or a graph, which stands beside the map of its states.

use glam::{DVec2, dvec2};
use rustc_hash::FxHashSet;

use super::{
    moment::Moment,
    tree::{Faces, PathTree, TreeCache},
};
use crate::{
    picture::{
        canvas::Picture,
        mark::Mark,
        rect::Rect,
        style::Style,
        text::{self, Weight},
        tree::draw_growing,
    },
    problems::{
        graph::{Graph, Vertex},
        maze::Cell,
    },
    search::{Algorithm, Settings},
    setup::{GraphTask, MazeTask},
};

const MAP_SHARE: f64 = 0.46;
const GAP: f64 = 12.0;
/// In text sizes.
const CARD_HEIGHT: f64 = 1.7;
const CARD_PADDING: f64 = 0.8;
/// A longer name is cut short.
const WIDEST_NAME: f64 = 7.5;
const MEASURED_NAMES: usize = 200;
/// In characters. Wide cards would leave room for only a few nodes.
const SHORT_NAME: usize = 4;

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
    Some([map, tree.without_left(GAP)])
}

pub fn draw_tree_of_map<T: Faces>(
    picture: &mut Picture,
    style: &Style,
    moment: &Moment<T>,
    cache: &mut TreeCache,
) {
    let tree = PathTree::new(moment, style, cache, None);
    draw_growing(picture, style, picture.room.without_top(GAP), &tree);
}

fn card_for<'a>(names: impl Iterator<Item = &'a str>, style: &Style) -> DVec2 {
    let widths = names.map(|name| text::width(name, Weight::Bold));
    let width = widths.fold(0.0, f64::max).min(WIDEST_NAME) + CARD_PADDING;
    dvec2(width.max(CARD_HEIGHT), CARD_HEIGHT) * style.text
}

fn face_with(name: &str, style: &Style, scale: f64) -> Vec<Mark> {
    let mut shown = name.to_owned();
    let mut kept = name.chars();
    while text::width(&shown, Weight::Bold) > WIDEST_NAME {
        kept.next_back();
        shown = format!("{}…", kept.as_str());
    }
    vec![Mark::bold(shown, style.text * scale, style.theme.ink)]
}

fn first_letters(name: &str) -> &str {
    let end = name.char_indices().nth(SHORT_NAME);
    end.map_or(name, |(end, _)| &name[..end])
}

/// Whether the nodes go by their first letters, which tell them apart. The map has the rest.
fn shortens_names(graph: &Graph) -> bool {
    let mut seen = FxHashSet::default();
    let is_long = |name: &str| name.chars().count() > SHORT_NAME + 2;
    graph.nodes.len() <= MEASURED_NAMES
        && graph.nodes.iter().any(|node| is_long(&node.name))
        && graph
            .nodes
            .iter()
            .all(|node| seen.insert(first_letters(&node.name)))
}

impl Faces for GraphTask {
    const IS_ROUND: bool = true;

    fn card_size(&self, style: &Style) -> DVec2 {
        let vertices = (0..self.graph.nodes.len()).rev().take(MEASURED_NAMES);
        let names = vertices.map(|vertex| self.graph.name(vertex));
        if shortens_names(&self.graph) {
            card_for(names.map(first_letters), style)
        } else {
            card_for(names, style)
        }
    }

    fn face(&self, vertex: Vertex, style: &Style, scale: f64) -> Vec<Mark> {
        let mut name = self.graph.name(vertex);
        if shortens_names(&self.graph) {
            name = first_letters(name);
        }
        face_with(name, style, scale)
    }
}

impl Faces for MazeTask {
    const IS_ROUND: bool = true;

    fn card_size(&self, style: &Style) -> DVec2 {
        let last = Cell {
            x: self.maze.width() as u16 - 1,
            y: self.maze.height() as u16 - 1,
        };
        card_for([self.maze.name(last).as_str()].into_iter(), style)
    }

    fn face(&self, cell: Cell, style: &Style, scale: f64) -> Vec<Mark> {
        face_with(&self.maze.name(cell), style, scale)
    }
}
