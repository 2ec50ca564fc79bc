//! Where to draw the nodes that the text gives no place.

mod columns;
mod layers;
mod springs;
mod untangle;

use glam::DVec2;
use rustc_hash::FxHashSet;

use self::untangle::{Freedom, untangle};
use super::{Edge, Graph, Vertex};

/// Only graphs up to this size are arranged. A larger one would take longer than a frame or two.
const MOST_ARRANGED_NODES: usize = 40;
const MOST_ARRANGED_LINKS: usize = 90;

/// Two nodes that an edge joins, either way.
type Link = [Vertex; 2];

impl Graph {
    pub fn positions(&self) -> Vec<[f64; 2]> {
        let in_columns = self.in_columns();
        if self.nodes.len() > MOST_ARRANGED_NODES || self.nodes.iter().any(|node| node.at.is_some())
        {
            return in_columns;
        }
        let arrows: FxHashSet<_> = self.edges.iter().flat_map(Edge::arrows).collect();
        let mut links: Vec<Link> = arrows.iter().map(|&(a, b)| [a.min(b), a.max(b)]).collect();
        links.retain(|[a, b]| a != b);
        links.sort_unstable();
        links.dedup();
        if links.is_empty() || links.len() > MOST_ARRANGED_LINKS {
            return in_columns;
        }

        let is_one_way = |&&[a, b]: &&Link| arrows.contains(&(a, b)) != arrows.contains(&(b, a));
        let has_direction = 2 * links.iter().filter(is_one_way).count() > links.len();
        let positions = if has_direction {
            untangle(self.in_layers(), &links, Freedom::WithinLayer)
        } else {
            let first_guess = in_columns.into_iter().map(DVec2::from).collect();
            let spread = springs::spread(first_guess, &links, self.start);
            untangle(spread, &links, Freedom::Anywhere)
        };
        positions.into_iter().map(Into::into).collect()
    }
}
