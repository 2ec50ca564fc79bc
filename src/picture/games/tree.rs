//! The tree that a game's search grows: whole if all of it will fit, and otherwise folded.

use glam::{DVec2, dvec2};

use super::{
    game::{FaceLook, GameProblem},
    marking::{LEVELS_MARGIN, Marking},
    values::GameMoment,
};
use crate::{
    picture::{
        canvas::{LabelSide, Picture, Target},
        rect::Rect,
        style::Style,
        text::LINE_HEIGHT,
        tree::{Arrangement, Branches, Card, Line, Metrics, Spot, fold_down, whole},
    },
    search::{
        NodeId,
        game::trace::{Action, Kind},
        trace::Recording,
    },
};

const MOST_WHOLE: usize = 120;
const EDGE_LENGTH: f64 = 24.0;
const LARGEST_SCALE: f64 = 1.8;
/// In text sizes.
const LARGEST_VALUE: f64 = 1.5;
/// At the end, no more of the best line than this is opened.
const MOST_OPENED: usize = 3;

fn metrics<G: GameProblem>(moment: &GameMoment<G>, style: &Style) -> Metrics {
    let label = dvec2(0.0, style.text * LINE_HEIGHT);
    Metrics {
        card: moment.problem.card_size(style),
        label,
        edge: EDGE_LENGTH,
        largest_scale: LARGEST_SCALE,
    }
}

fn inside(room: Rect, style: &Style) -> Rect {
    Card::room_for_stacks(room.without_left(LEVELS_MARGIN * style.text))
}

/// The places of all its nodes, if the search has ended and they fit.
pub fn arrange_whole<G: GameProblem>(
    moment: &GameMoment<G>,
    style: &Style,
    room: Rect,
) -> Option<Arrangement> {
    let trace = moment.trace;
    let has_ended = trace.step(trace.steps() - 1)?.action == Action::Decide;
    if !has_ended || trace.nodes().len() > MOST_WHOLE {
        return None;
    }
    let parents: Vec<u32> = trace.nodes().iter().map(|node| node.parent).collect();
    let mut arrangement = whole(&parents, inside(room, style), metrics(moment, style))?;
    // Values stand beside the cards wherever there is room, so the edges leave from the cards.
    arrangement.label_height = 0.0;
    Some(arrangement)
}

pub fn arrange_folded<G: GameProblem>(
    moment: &GameMoment<G>,
    style: &Style,
    room: Rect,
) -> Arrangement {
    let room = inside(room, style);
    let metrics = metrics(moment, style);
    let mut tail = moment.line.clone();
    let mut levels = moment.problem.rules().depth.saturating_add(1);
    if moment.is_decided() {
        // The root's choice comes first, and then as much of the best line as there is room for.
        let rows =
            (room.height() + metrics.edge) / (metrics.card.y + metrics.label.y + metrics.edge);
        tail = moment.best_line();
        let opened = (rows as usize).min(tail.len()).saturating_sub(1);
        tail.truncate(opened.clamp(1, MOST_OPENED));
        levels = tail.len() + 1;
    }
    let last = tail[tail.len() - 1];
    let child = match moment.now.action {
        Action::BackUp => Some(moment.now.node),
        Action::Decide => moment.best_child(last),
        Action::Enter
        | Action::Evaluate
        | Action::Recall
        | Action::Round
        | Action::Average
        | Action::Cut => None,
    };
    let line = Line {
        root: 0,
        depth: tail.len() - 1,
        tail,
        child,
    };
    fold_down(moment, &line, room, metrics, levels)
}

impl<G: GameProblem> Branches for GameMoment<'_, G> {
    fn children(&self, id: NodeId) -> Vec<NodeId> {
        self.trace.children(id, self.step).collect()
    }

    /// Depth first, a subtree's nodes are those reached before its root returns.
    fn size(&self, id: NodeId) -> usize {
        if self.trace.node(id).kind != Kind::Inner {
            return 1;
        }
        let end = self
            .trace
            .returned(id, self.step)
            .map_or(self.step, |returned| returned.step as usize);
        self.trace
            .nodes()
            .partition_point(|node| node.reached as usize <= end)
            - id as usize
    }
}

pub fn draw_tree<G: GameProblem>(
    picture: &mut Picture,
    style: &Style,
    room: Rect,
    moment: &GameMoment<G>,
    arrangement: &Arrangement,
) {
    let tree = GameTree {
        marking: Marking::new(moment, style),
        arrangement,
    };
    for (index, spot) in tree.reached() {
        tree.draw_card(picture, index, spot);
    }
    let gap_edge = tree.marking.edge(moment.current());
    arrangement.draw_folds(picture, style, gap_edge, |spot| tree.fork(spot));
    for (_, spot) in tree.reached() {
        tree.draw_value(picture, spot);
    }
    for (index, spot) in tree.reached() {
        tree.draw_remarks(picture, index, spot);
    }
    let mut named_depths = Vec::new();
    for spot in &arrangement.spots {
        if moment.trace.node(spot.id).kind == Kind::Inner && !named_depths.contains(&spot.depth) {
            let at = dvec2(room.min.x, spot.card.centre().y);
            tree.marking.draw_level(picture, spot.depth, at);
            named_depths.push(spot.depth);
        }
    }
}

struct GameTree<'a, G: GameProblem> {
    marking: Marking<'a, G>,
    arrangement: &'a Arrangement,
}

impl<G: GameProblem> GameTree<'_, G> {
    /// The spots that the search has come to, each with its place.
    fn reached(&self) -> impl Iterator<Item = (usize, &Spot)> {
        let spots = self.arrangement.spots.iter().enumerate();
        spots.filter(|(_, spot)| self.marking.moment.is_reached(spot.id))
    }

    fn children(&self, index: usize) -> impl Iterator<Item = &Spot> {
        let spots = self.reached().map(|(_, spot)| spot);
        spots.filter(move |spot| spot.parent == Some(index))
    }

    /// A folded tree has no room between siblings, so their values stand beneath them.
    fn has_value_beside(&self, spot: &Spot) -> bool {
        let is_inner = self.marking.moment.trace.node(spot.id).kind == Kind::Inner;
        is_inner && (self.arrangement.label_height == 0.0 || self.arrangement.is_alone(spot))
    }

    /// Returns where the edges to its children begin.
    fn fork(&self, spot: &Spot) -> DVec2 {
        let foot = dvec2(spot.card.centre().x, spot.card.max.y);
        if self.has_value_beside(spot) {
            foot
        } else {
            foot + dvec2(0.0, self.arrangement.label_height)
        }
    }

    /// Those of the edge from its parent.
    fn ends(&self, spot: &Spot) -> Option<(DVec2, DVec2)> {
        let parent = &self.arrangement.spots[spot.parent?];
        Some((
            self.fork(parent),
            dvec2(spot.card.centre().x, spot.card.min.y),
        ))
    }

    fn draw_card(&self, picture: &mut Picture, index: usize, spot: &Spot) {
        let marking = &self.marking;
        let moment = marking.moment;
        let id = spot.id;
        let node = moment.trace.node(id);
        let before = moment.trace.node(node.parent).position;
        let look = FaceLook {
            scale: self.arrangement.scale,
            is_faint: marking.is_skipped(id),
        };
        let face = moment
            .problem
            .face(marking.style, before, node.position, look);
        let is_opened = self.children(index).next().is_some();
        let card = Card {
            is_emphasised: marking.is_emphasised(id),
            is_dashed: look.is_faint,
            hides_nodes: id != 0 && moment.size(id) > 1 && !is_opened,
            ..Card::new(face, marking.tone(id))
        };
        let parent = spot
            .parent
            .map_or(spot, |parent| &self.arrangement.spots[parent]);
        let card = card.mark(spot.card).entering_from(parent.card.centre());
        picture.add_solid(card.key(("node", id)));
        picture.add_target(spot.card, Target::Node(id));
        if let Some((from, to)) = self.ends(spot) {
            picture.add(marking.edge(id).mark(from, to).key(("edge", id)));
            picture.avoid(from, to);
        }
        // Until it has a value, a stem crosses the place that is kept for one.
        if is_opened && !self.has_value_beside(spot) && moment.known(id).is_none() {
            let foot = dvec2(spot.card.centre().x, spot.card.max.y);
            picture.add(
                marking
                    .edge(id)
                    .mark(foot, self.fork(spot))
                    .key(("stem", id)),
            );
        }
    }

    fn draw_value(&self, picture: &mut Picture, spot: &Spot) {
        let size = self.marking.style.text * self.arrangement.scale.min(LARGEST_VALUE);
        let sides: &[LabelSide] = if self.has_value_beside(spot) {
            &[LabelSide::Right, LabelSide::Below]
        } else {
            &[LabelSide::Below]
        };
        self.marking
            .draw_value(picture, spot.id, spot.card, size, sides);
    }

    /// Draws a node's α and β, the value that it hands up, and its cut.
    fn draw_remarks(&self, picture: &mut Picture, index: usize, spot: &Spot) {
        let marking = &self.marking;
        if spot.id == marking.moment.current() {
            marking.draw_window(picture, spot.card);
        }
        if let Some(ends) = self.ends(spot) {
            marking.draw_rising_value(picture, spot.id, ends);
        }
        let skipped = self
            .children(index)
            .filter(|child| marking.is_skipped(child.id));
        let edges: Vec<_> = skipped.filter_map(|child| self.ends(child)).collect();
        if let Some(bar) = marking.draw_cut(picture, spot.id, &edges) {
            marking.name_cut(picture, spot.id, bar);
        }
    }
}
