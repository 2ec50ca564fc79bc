//! An exam tree. It is there before the search, with lettered nodes and all its leaves in view.

mod blank;
mod layout;
mod naming;

use std::cmp::Reverse;

use glam::{DVec2, dvec2};

use self::{
    layout::{ExamLayout, MOST_WHOLE, WINDOW_HEIGHT},
    naming::{lettered, letters},
};
use super::{
    marking::{LEVELS_MARGIN, Marking},
    tree::{arrange_folded, draw_tree},
    values::GameMoment,
};
use crate::{
    language::numbers::number,
    picture::{
        canvas::{LabelSide, Picture, Target},
        mark::{Layer, Mark},
        rect::Rect,
        style::{Quizzing, Style},
        tree::{Card, Edge},
    },
    problems::game_tree::GameTree,
    search::{NodeId, game::Game},
    setup::TreeSetup,
};

pub use self::blank::{Lettering, draw_blank_exam};

/// In text sizes.
const LARGEST_VALUE: f64 = 1.5;
const LARGEST_WINDOW: f64 = 1.25;
/// From α to β, and round both, in their own size.
const WINDOW_LINE: f64 = 1.1;
const WINDOW_PADDING: f64 = 0.5;
/// In points, from a node to the α and β that hang beneath it.
const STEM: f64 = 4.0;
/// In points. It keeps a value off the next node, to which it would seem to belong.
const CLEARANCE: f64 = 6.0;

pub fn draw_exam(picture: &mut Picture, style: &Style, moment: &GameMoment<TreeSetup>) {
    let room = picture.room;
    match Exam::new(moment, style, room) {
        Some(exam) => exam.draw(picture),
        None => draw_tree(
            picture,
            style,
            room,
            moment,
            &arrange_folded(moment, style, room),
        ),
    }
}

/// Lays the tree out, with what stands in each card. Returns `None` if it does not fit whole.
fn lay_out(tree: &GameTree, style: &Style, room: Rect) -> Option<(ExamLayout, Vec<String>)> {
    let count = tree.node_count();
    if count > MOST_WHOLE {
        return None;
    }
    let mut parents = vec![0; count];
    let mut texts = vec![String::new(); count];
    for (place, node) in lettered(tree).into_iter().enumerate() {
        texts[node] = letters(place);
        for &child in tree.branches(node) {
            parents[child] = node as u32;
        }
    }
    for (node, text) in texts.iter_mut().enumerate() {
        if let Some((value, _)) = tree.leaf(node) {
            *text = number(value);
        }
    }
    let room = room.without_left(LEVELS_MARGIN * style.text);
    Some((ExamLayout::new(&parents, &texts, style, room)?, texts))
}

/// The picture of a typed tree, whose nodes go by their places in it.
struct Exam<'a> {
    marking: Marking<'a, TreeSetup>,
    tree: &'a GameTree,
    layout: ExamLayout,
    /// What stands in each card: a letter, or a leaf's value.
    texts: Vec<String>,
    /// The search's node for each, if it ever gets there.
    ids: Vec<Option<NodeId>>,
}

impl<'a> Exam<'a> {
    /// `None` if it does not fit whole.
    fn new(moment: &'a GameMoment<TreeSetup>, style: &'a Style, room: Rect) -> Option<Self> {
        let tree = &*moment.problem.tree;
        let (layout, texts) = lay_out(tree, style, room)?;
        let mut ids = vec![None; tree.node_count()];
        for (id, node) in (0..).zip(moment.trace.nodes()) {
            ids[node.position] = Some(id);
        }
        Some(Self {
            marking: Marking::new(moment, style),
            tree,
            layout,
            texts,
            ids,
        })
    }

    /// The search's node, if the search has been there by now.
    fn reached(&self, node: usize) -> Option<NodeId> {
        self.ids[node].filter(|&id| self.marking.moment.is_reached(id))
    }

    fn is_cut(&self, node: usize) -> bool {
        match (self.ids[node], self.layout.arrangement.spots[node].parent) {
            (Some(id), _) => self.marking.is_skipped(id),
            (None, Some(parent)) => self.is_cut(parent),
            (None, None) => false,
        }
    }

    fn window_size(&self) -> f64 {
        self.marking.style.text * self.layout.lettered_scale.min(LARGEST_WINDOW)
    }

    /// Whether each node's α and β hang beneath it, on a stem from which its edges fork.
    fn hangs_windows(&self) -> bool {
        self.marking.moment.problem.rules().prune && self.layout.has_room_beneath
    }

    /// Returns the line from the foot of a lettered node to where its edges begin.
    fn stem(&self, node: usize) -> (DVec2, DVec2) {
        let card = self.layout.arrangement.spots[node].card;
        let foot = dvec2(card.centre().x, card.max.y);
        if self.hangs_windows() {
            (
                foot,
                foot + dvec2(0.0, STEM + WINDOW_HEIGHT * self.window_size()),
            )
        } else {
            (foot, foot)
        }
    }

    fn ends(&self, node: usize) -> Option<(DVec2, DVec2)> {
        let spot = self.layout.arrangement.spots[node];
        let (_, fork) = self.stem(spot.parent?);
        Some((fork, dvec2(spot.card.centre().x, spot.card.min.y)))
    }

    fn draw(&self, picture: &mut Picture) {
        let marking = &self.marking;
        let moment = marking.moment;
        let spots = &self.layout.arrangement.spots;
        for node in 0..spots.len() {
            self.draw_node(picture, node);
        }
        let mut searched: Vec<(usize, NodeId)> = (0..spots.len())
            .filter(|&node| self.tree.leaf(node).is_none() && !self.is_cut(node))
            .filter_map(|node| Some((node, self.reached(node)?)))
            .collect();
        // The current node's labels come first, and then those of the lowest, which have the least room.
        searched.sort_by_key(|&(node, id)| (id != moment.current(), Reverse(spots[node].depth)));
        let size = marking.style.text * self.layout.lettered_scale.min(LARGEST_VALUE);
        for &(node, id) in &searched {
            if self.hangs_windows() {
                self.hang_window(picture, node, id);
            }
        }
        for &(node, id) in &searched {
            marking.draw_value(
                picture,
                id,
                spots[node].card,
                size,
                &[LabelSide::Right, LabelSide::Above, LabelSide::Below],
            );
        }
        for node in 1..spots.len() {
            self.draw_probability(picture, node);
        }
        let mut cuts = Vec::new();
        for &(node, id) in &searched {
            let skipped = self
                .tree
                .branches(node)
                .iter()
                .filter(|&&child| self.is_cut(child));
            let edges: Vec<_> = skipped.filter_map(|&child| self.ends(child)).collect();
            cuts.extend(marking.draw_cut(picture, id, &edges).map(|bar| (id, bar)));
        }
        if let Some(&(id, bar)) = cuts.iter().find(|(id, _)| marking.is_new_cut(*id)) {
            marking.name_cut(picture, id, bar);
        }
        let rising = moment.trace.node(moment.now.node).position;
        if let Some(ends) = self.ends(rising) {
            marking.draw_rising_value(picture, moment.now.node, ends);
        }
        if !self.hangs_windows() {
            self.draw_windows_beside(picture, searched);
        }
        for (id, bar) in cuts.into_iter().filter(|(id, _)| !marking.is_new_cut(*id)) {
            marking.name_cut(picture, id, bar);
        }
        let mut depth = 0;
        for node in lettered(self.tree) {
            if spots[node].depth == depth {
                marking.draw_level(
                    picture,
                    depth,
                    dvec2(picture.room.min.x, spots[node].card.centre().y),
                );
                depth += 1;
            }
        }
    }

    /// Draws the probability on the edge from a chance node.
    fn draw_probability(&self, picture: &mut Picture, node: usize) {
        /// From the parent to the child. The middle is for the value that is backed up.
        const PLACES: [f64; 3] = [0.72, 0.85, 0.3];
        let style = self.marking.style;
        let problem = self.marking.moment.problem;
        let spot = self.layout.arrangement.spots[node];
        let (Some(parent), Some((from, to))) = (spot.parent, self.ends(node)) else {
            return;
        };
        if problem.levels.at(spot.depth - 1).is_some() {
            return;
        }
        let text = match self.tree.probability(node) {
            Some(probability) => number(probability),
            None => format!("1/{}", self.tree.branches(parent).len()),
        };
        let label = Mark::text(text, self.window_size(), style.theme.open.strong);
        let label = label
            .on_ground(style.theme.paper)
            .key(("probability", node));
        let places = PLACES.map(|share| Rect::centred(from.lerp(to, share), label.size()));
        if picture.place_in_best(label, &places).is_none() {
            picture.is_incomplete = true;
        }
    }

    /// The edge from its parent, and its own stem.
    fn draw_edges(&self, picture: &mut Picture, node: usize) {
        let theme = self.marking.style.theme;
        let edge = match self.reached(node) {
            Some(id) => self.marking.edge(id),
            None if self.is_cut(node) => Edge::dashed(theme),
            None => Edge::plain(theme),
        };
        if let Some((from, to)) = self.ends(node) {
            picture.add(edge.mark(from, to).key(("edge", node)));
            picture.avoid(from, to);
        }
        if self.hangs_windows() && self.tree.leaf(node).is_none() {
            let (foot, fork) = self.stem(node);
            picture.add(edge.mark(foot, fork).key(("stem", node)));
        }
    }

    fn draw_node(&self, picture: &mut Picture, node: usize) {
        let marking = &self.marking;
        let style = marking.style;
        let theme = style.theme;
        let spot = self.layout.arrangement.spots[node];
        let id = self.reached(node);
        let is_cut = self.is_cut(node);
        let is_leaf = self.tree.leaf(node).is_some();
        self.draw_edges(picture, node);

        let scale = if is_leaf {
            self.layout.arrangement.scale
        } else {
            self.layout.lettered_scale
        };
        let size = style.text * scale;
        let text = if !is_cut {
            Mark::bold(&self.texts[node], size, theme.ink)
        } else if is_leaf && style.quizzing != Quizzing::Off {
            Mark::text("×", size, theme.conflict.strong)
        } else {
            Mark::text(&self.texts[node], size, theme.muted)
        };
        let is_done = id.is_some_and(|id| {
            marking
                .moment
                .trace
                .returned(id, marking.moment.step)
                .is_some()
        });
        let is_emphasised = id.is_some_and(|id| marking.is_emphasised(id));
        let tone = match id {
            _ if is_cut => marking.faint(),
            Some(id) if is_emphasised || !is_done => marking.tone(id),
            Some(_) => theme.closed,
            None => theme.plain(),
        };
        let card = Card {
            is_emphasised,
            is_dashed: is_cut,
            is_round: !is_leaf,
            ..Card::new(vec![text], tone)
        };
        picture.add_solid(card.mark(spot.card).key(("node", node)));
        if !is_leaf && self.hangs_windows() {
            picture.reserve(spot.card.split_left(0.0).0.grown(dvec2(CLEARANCE, 0.0)));
        }
        if is_leaf {
            picture.add_target(spot.card, Target::Leaf(node));
        } else if let Some(id) = self.ids[node] {
            picture.add_target(spot.card, Target::Node(id));
        }
    }

    /// Every node keeps its α and β, one above the other.
    fn window(&self, id: NodeId) -> Option<Mark> {
        let marking = &self.marking;
        let theme = marking.style.theme;
        let [alpha, beta] = marking.moment.window(id)?;
        let is_current = marking.is_emphasised(id) && !marking.moment.is_decided();
        let tone = if is_current {
            theme.current
        } else {
            theme.open
        };
        let size = self.window_size();
        let half_line = dvec2(0.0, WINDOW_LINE * size / 2.0);
        let alpha = Mark::text(format!("α={alpha}"), size, tone.strong).at(-half_line);
        let beta = Mark::text(format!("β={beta}"), size, tone.strong).at(half_line);
        let width = alpha.size().x.max(beta.size().x) + WINDOW_PADDING * size;
        let ground = Rect::centred(DVec2::ZERO, dvec2(width, WINDOW_HEIGHT * size));
        let ground = Mark::rect(ground, WINDOW_PADDING * size / 2.0, tone.soft).on(Layer::Detail);
        Some(ground.carrying(vec![alpha, beta]).key(("window", id)))
    }

    fn hang_window(&self, picture: &mut Picture, node: usize, id: NodeId) {
        if let Some(window) = self.window(id) {
            let (_, fork) = self.stem(node);
            let centre = fork - dvec2(0.0, window.size().y / 2.0);
            picture.place(window.at(centre));
        }
    }

    fn draw_windows_beside(&self, picture: &mut Picture, searched: Vec<(usize, NodeId)>) {
        const SIDES: &[LabelSide] = &[
            LabelSide::Left,
            LabelSide::Above,
            LabelSide::AboveLeft,
            LabelSide::Below,
            LabelSide::AboveRight,
            LabelSide::BelowLeft,
        ];
        for (node, id) in searched {
            if let Some(window) = self.window(id) {
                picture.label(window, self.layout.arrangement.spots[node].card, SIDES);
            }
        }
    }
}
