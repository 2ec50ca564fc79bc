//! A game tree that does not fit: the line to the current node, with the rest folded and counted.

use glam::{DVec2, dvec2};

use super::arrangement::{Arrangement, Bundle, Gap, Metrics, Spot};
use crate::{picture::rect::Rect, search::NodeId};

/// The scale is chosen so that about this many nodes fit across and down.
const ROOMY: DVec2 = dvec2(9.0, 4.0);
/// A few siblings spread out to use their row, but by no more than this.
const MOST_SPREAD: f64 = 1.8;
/// Two rows are at most this share of the room's height apart.
const HIGHEST_ROW: f64 = 0.42;

/// A tree at one step.
pub trait Branches {
    fn children(&self, id: NodeId) -> Vec<NodeId>;

    /// The nodes of its subtree, itself included.
    fn size(&self, id: NodeId) -> usize;
}

/// The way from the root to the current node.
pub struct Line {
    pub root: NodeId,
    /// Its last nodes, ending with the current one.
    pub tail: Vec<NodeId>,
    /// The current node's.
    pub depth: usize,
    /// A child of the current node that must be in view.
    pub child: Option<NodeId>,
}

/// Shows every node of the line among its siblings. At most `most_levels` levels fill the room.
pub fn fold_down(
    tree: &impl Branches,
    line: &Line,
    room: Rect,
    metrics: Metrics,
    most_levels: usize,
) -> Arrangement {
    let mut folder = Folder::new(room, metrics, most_levels);
    let children = tree.children(line.tail[line.tail.len() - 1]);
    let levels = folder
        .levels
        .saturating_sub(usize::from(!children.is_empty()))
        .min(line.tail.len());
    if levels == 0 || folder.breadth == 0 {
        return folder.arrangement;
    }

    let is_shortened = levels <= line.depth;
    // A very small room cannot spare a level for the root.
    let has_gap = is_shortened && levels > 1;
    let length = if has_gap { levels - 1 } else { levels };
    let shown = &line.tail[line.tail.len() - length..];
    let first_depth = line.depth + 1 - shown.len();
    let mut level = 0;
    if has_gap {
        folder.add_level(tree, level, None, &[line.root], line.root, 0);
        level += 1;
    }
    let mut parent: Option<usize> = None;
    for (depth, &id) in (first_depth..).zip(shown) {
        let siblings = match parent {
            Some(parent) => tree.children(folder.arrangement.spots[parent].id),
            None => vec![id],
        };
        parent = Some(folder.add_level(tree, level, parent, &siblings, id, depth));
        level += 1;
    }
    if has_gap {
        let nodes = tree.size(line.root) - tree.size(shown[0]) - 1;
        folder.arrangement.gap = Some(Gap {
            from: 0,
            to: 1,
            nodes,
        });
    }
    if let Some(&last) = children.last() {
        folder.add_level(
            tree,
            level,
            parent,
            &children,
            line.child.unwrap_or(last),
            line.depth + 1,
        );
    }
    folder.arrangement
}

struct Folder {
    arrangement: Arrangement,
    /// How many levels there is room for, and how many nodes in each.
    levels: usize,
    breadth: usize,
    /// The middle of the first level.
    first: DVec2,
    /// From one level to the next, and from one sibling to the next.
    deeper: DVec2,
    aside: DVec2,
    /// How many times `aside` a level may spread over.
    widest_span: f64,
    card: DVec2,
}

impl Folder {
    fn new(room: Rect, metrics: Metrics, most_levels: usize) -> Self {
        let slot = metrics.slot();
        let gaps = dvec2(2.0 * Metrics::GAP, metrics.edge);
        let most = dvec2(f64::INFINITY, most_levels as f64);
        let roomy_scale = (room.size() / (ROOMY.min(most) * (slot + gaps))).min_element();
        let scale = roomy_scale.clamp(1.0, metrics.largest_scale);
        let pitch = (slot + gaps) * scale;
        let capacity = ((room.size() + gaps * scale) / pitch + 1e-6)
            .floor()
            .min(most);
        let card = metrics.card * scale;
        let arrangement = Arrangement {
            spots: Vec::new(),
            scale,
            label_height: metrics.label.y * scale,
            bundles: Vec::new(),
            gap: None,
        };

        // The levels spread out to fill the room.
        let spread = (room.height() - slot.y * scale) / (capacity.y - 1.0).max(1.0);
        Self {
            arrangement,
            levels: capacity.y as usize,
            breadth: capacity.x as usize,
            first: dvec2(room.centre().x, room.min.y + card.y / 2.0),
            deeper: dvec2(0.0, spread.min(room.height() * HIGHEST_ROW).max(pitch.y)),
            aside: dvec2(pitch.x, 0.0),
            widest_span: room.width() / pitch.x,
            card,
        }
    }

    /// Adds as many of `siblings` as fit round `wanted`, and returns that one's place among the spots.
    fn add_level(
        &mut self,
        tree: &impl Branches,
        level: usize,
        parent: Option<usize>,
        siblings: &[NodeId],
        wanted: NodeId,
        depth: usize,
    ) -> usize {
        let is_crowded = siblings.len() > self.breadth;
        // In a crowded level, a bundle takes the first place.
        let has_bundle_place = is_crowded && self.breadth > 1;
        let room = self.breadth - usize::from(has_bundle_place);
        let wanted_place = siblings.iter().position(|&id| id == wanted).unwrap_or(0);
        let first = (wanted_place + 1).saturating_sub(room);
        let shown = &siblings[first..siblings.len().min(first + room)];

        let mut middle = self.first + self.deeper * level as f64;
        let places = shown.len() + usize::from(has_bundle_place);
        let spread = (self.widest_span / places as f64).clamp(1.0, MOST_SPREAD);
        let aside = self.aside * spread;
        if let Some(parent) = parent {
            // A row with width to spare moves under its parent.
            let spare = (self.widest_span - places as f64 * spread).max(0.0) * self.aside.x / 2.0;
            let to_parent = self.arrangement.spots[parent].card.centre().x - middle.x;
            middle.x += to_parent.clamp(-spare, spare);
        }
        let place = |index: usize| middle + aside * (index as f64 - (places - 1) as f64 / 2.0);
        let spots = &mut self.arrangement.spots;
        let wanted_spot = spots.len() + wanted_place - first;
        for (index, &id) in shown.iter().enumerate() {
            let card = Rect::centred(place(index + usize::from(has_bundle_place)), self.card);
            spots.push(Spot {
                id,
                parent,
                card,
                depth,
            });
        }

        if let Some(parent) = parent {
            let in_view: usize = shown.iter().map(|&id| tree.size(id)).sum();
            let nodes = tree.size(spots[parent].id).saturating_sub(1 + in_view);
            let at = if has_bundle_place {
                place(0)
            } else {
                spots[parent].card.centre() - self.aside
            };
            if nodes > 0 {
                self.arrangement.bundles.push(Bundle { parent, at, nodes });
            }
        }
        wanted_spot
    }
}
