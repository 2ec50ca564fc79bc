//! How the states of a path problem look in the cards of its tree.

use glam::{DVec2, dvec2};
use rustc_hash::FxHashSet;

use crate::{
    picture::{
        mark::Mark,
        style::Style,
        text::{self, Weight},
    },
    problems::{
        graph::{Graph, Vertex},
        maze::Cell,
    },
    setup::{GraphTask, MazeTask, PathTask, RulesTask},
};

/// In text sizes.
const NAME_HEIGHT: f64 = 1.7;
const NAME_PADDING: f64 = 0.8;
/// In text sizes. A longer name is shown whole only where its neighbours leave room.
const WIDEST_NAME: f64 = 7.5;
const MEASURED_NAMES: usize = 200;
/// In characters. If this much tells the names apart, a crowded tree may cut them to it.
const SHORT_NAME: usize = 4;

pub trait Faces: PathTask {
    /// The least that is legible.
    fn card_size(&self, style: &Style) -> DVec2;

    /// What is drawn from the card's centre, for a card that is `scale` times that size.
    fn face(&self, _state: Self::State, _style: &Style, _scale: f64) -> Vec<Mark> {
        Vec::new()
    }

    /// A state that goes by a name has that in place of a face, in a round card.
    fn card_name(&self, _state: Self::State) -> Option<String> {
        None
    }
}

/// The width of a card with this name, in text sizes.
pub fn width_with_name(name: &str) -> f64 {
    (text::width(name, Weight::Bold) + NAME_PADDING).max(NAME_HEIGHT)
}

/// Returns as much of the name as a card of this width holds. The width is in text sizes.
pub fn name_within(name: &str, width: f64) -> String {
    /// What fits exactly must not be cut by rounding.
    const SLACK: f64 = 1e-6;

    let mut shown = name.to_owned();
    let mut kept = name.chars();
    while width_with_name(&shown) > width + SLACK && kept.next_back().is_some() {
        shown = format!("{}…", kept.as_str().trim_end());
    }
    shown
}

fn card_for(names: impl Iterator<Item = String>, style: &Style) -> DVec2 {
    let widest = names
        .map(|name| width_with_name(&name))
        .fold(NAME_HEIGHT, f64::max);
    dvec2(widest.min(WIDEST_NAME + NAME_PADDING), NAME_HEIGHT) * style.text
}

/// The least of a name that is shown, if the names differ in their first letters.
fn shortened(name: &str) -> String {
    match name.char_indices().nth(SHORT_NAME) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.into(),
    }
}

fn differ_in_first_letters(graph: &Graph) -> bool {
    let mut seen = FxHashSet::default();
    graph.nodes.len() <= MEASURED_NAMES
        && graph
            .nodes
            .iter()
            .all(|node| seen.insert(shortened(&node.name)))
}

impl Faces for GraphTask {
    fn card_size(&self, style: &Style) -> DVec2 {
        let nodes = self.graph.nodes.iter().rev().take(MEASURED_NAMES);
        let whole = card_for(nodes.clone().map(|node| node.name.clone()), style);
        if differ_in_first_letters(&self.graph) {
            whole.min(card_for(nodes.map(|node| shortened(&node.name)), style))
        } else {
            whole
        }
    }

    fn card_name(&self, vertex: Vertex) -> Option<String> {
        Some(self.graph.name(vertex).into())
    }
}

impl Faces for MazeTask {
    fn card_size(&self, style: &Style) -> DVec2 {
        let last = Cell {
            x: self.maze.width() as u16 - 1,
            y: self.maze.height() as u16 - 1,
        };
        card_for(self.card_name(last).into_iter(), style)
    }

    fn card_name(&self, cell: Cell) -> Option<String> {
        Some(self.maze.name(cell))
    }
}

impl Faces for RulesTask {
    fn card_size(&self, style: &Style) -> DVec2 {
        let states = self.space.as_ref().map_or(0, |space| space.states());
        let names = (0..states)
            .rev()
            .take(MEASURED_NAMES)
            .filter_map(|vertex| self.card_name(vertex));
        // A state that is cut short says nothing.
        dvec2(
            names
                .map(|name| width_with_name(&name))
                .fold(NAME_HEIGHT, f64::max),
            NAME_HEIGHT,
        ) * style.text
    }

    fn card_name(&self, vertex: Vertex) -> Option<String> {
        Some(self.space.as_ref()?.graph.name(vertex).into())
    }
}
