//! The tree that a game's search grows: whole if all of it will fit, and otherwise folded.

use glam::dvec2;

use super::{
    game::{FaceLook, GameProblem},
    marking::{LEVELS_MARGIN, Marking},
    values::GameMoment,
};
use crate::{
    language::t,
    picture::{
        canvas::{Picture, Side, Target},
        mark::Mark,
        rect::Rect,
        style::Style,
        text::LINE_HEIGHT,
        tree::{Arrangement, Branches, Card, Flow, Line, Metrics, fold, whole},
    },
    search::{
        NodeId,
        game::trace::{Action, Kind},
        trace::Recording,
    },
};

const MOST_WHOLE: usize = 120;
const EDGE_LENGTH: f64 = 24.0;
const LARGEST_SCALE: f64 = 1.7;
/// Keeps the stacks of the top row inside the room.
const TOP_MARGIN: f64 = 4.0;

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
    room.without_left(LEVELS_MARGIN * style.text)
        .without_top(TOP_MARGIN)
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
    if moment.is_decided() {
        // The root's choice comes first, and then as much of the best line as there is room for.
        let rows =
            (room.height() + metrics.edge) / (metrics.card.y + metrics.label.y + metrics.edge);
        tail = moment.best_line();
        tail.truncate((rows as usize).saturating_sub(1).clamp(1, 4));
    }
    let last = tail[tail.len() - 1];
    let child = match moment.now.action {
        Action::BackUp => Some(moment.now.node),
        Action::Decide => moment.best_child(last),
        Action::Enter | Action::Evaluate | Action::Cut => None,
    };
    let line = Line {
        root: 0,
        depth: tail.len() - 1,
        tail,
        child,
    };
    fold(moment, &line, room, metrics, Flow::Down)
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
    let marking = Marking::new(moment, style);
    let trace = moment.trace;
    let spots = &arrangement.spots;
    let reached: Vec<usize> = (0..spots.len())
        .filter(|&index| moment.is_reached(spots[index].id))
        .collect();
    let ends = |index: usize| {
        spots[index]
            .parent
            .map(|parent| arrangement.edge_ends(spots[parent].card, spots[index].card))
    };

    for &index in &reached {
        let spot = spots[index];
        let id = spot.id;
        let node = trace.node(id);
        let look = FaceLook {
            scale: arrangement.scale,
            is_faint: marking.is_skipped(id),
        };
        let face =
            moment
                .problem
                .face(style, trace.node(node.parent).position, node.position, look);
        let card = Card {
            is_emphasised: marking.is_emphasised(id),
            is_dashed: look.is_faint,
            hides_nodes: id != 0
                && moment.size(id) > 1
                && !spots.iter().any(|other| other.parent == Some(index)),
            ..Card::new(face, marking.tone(id))
        };
        let origin = spot
            .parent
            .map_or(spot.card, |parent| spots[parent].card)
            .centre();
        picture.add_solid(card.mark(spot.card).entering_from(origin).key(("node", id)));
        picture.add_target(spot.card, Target::Node(id));
        if let Some((from, to)) = ends(index) {
            picture.add(marking.edge(id).mark(from, to).key(("edge", id)));
        }
    }
    arrangement.draw_folds(picture, style, marking.edge(moment.current()));

    for &index in &reached {
        let spot = spots[index];
        let size = style.text * arrangement.scale.min(1.3);
        let is_inner = trace.node(spot.id).kind == Kind::Inner;
        let has_room_beside = is_inner && (arrangement.label_height == 0.0 || spot.id == 0);
        let sides: &[Side] = if has_room_beside {
            &[Side::Right, Side::Below]
        } else {
            &[Side::Below]
        };
        if marking.is_skipped(spot.id) {
            let cut = Mark::text(t!(style.l, "cut-mark"), style.text, style.theme.muted);
            picture.label(cut.key(("value", spot.id)), spot.card, sides);
        } else {
            marking.draw_value(picture, spot.id, spot.card, size, sides);
        }
    }
    for &index in &reached {
        let spot = spots[index];
        if spot.id == moment.current() {
            marking.draw_window(picture, spot.card);
        }
        if let Some(ends) = ends(index) {
            marking.draw_rising_value(picture, spot.id, ends);
        }
        let is_cut_child = |&child: &usize| {
            spots[child].parent == Some(index) && marking.is_skipped(spots[child].id)
        };
        let cut_edges: Vec<_> = reached
            .iter()
            .copied()
            .filter(is_cut_child)
            .filter_map(ends)
            .collect();
        if let Some(bar) = marking.draw_cut(picture, spot.id, &cut_edges) {
            marking.name_cut(picture, spot.id, bar);
        }
    }
    for spot in spots {
        let is_first_of_level = !spots
            .iter()
            .take_while(|other| other.id != spot.id)
            .any(|other| other.depth == spot.depth);
        if is_first_of_level && trace.node(spot.id).kind == Kind::Inner {
            marking.draw_level(picture, spot.depth, dvec2(room.min.x, spot.card.centre().y));
        }
    }
}
