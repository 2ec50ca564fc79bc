//! An exam tree. It is there before the search, with lettered nodes and all its leaves in view.

use glam::{DVec2, dvec2};

use super::{
    game::{FaceLook, GameProblem},
    marking::{LEVELS_MARGIN, Marking},
    tree::{arrange_folded, draw_tree},
    values::GameMoment,
};
use crate::{
    language::{Language, Localize, captions::GameNaming, numbers::number, t},
    lesson::TreeSetup,
    picture::{
        canvas::{Picture, Side, Target},
        mark::{Layer, Mark},
        rect::Rect,
        style::{Quizzing, Style},
        text::{self, Weight},
        tree::{Arrangement, Card, Edge, Metrics, whole},
    },
    problems::game_tree::GameTree,
    search::{
        NodeId,
        game::{Game, Player, Rules},
    },
};

const MOST_WHOLE: usize = 200;
/// In text sizes.
const CARD: f64 = 1.6;
const CARD_PADDING: f64 = 0.35;
const EDGE_LENGTH: f64 = 0.9;
const LARGEST_SCALE: f64 = 1.7;
/// Between two cards of a row that is staggered, in points.
const STAGGER_GAP: f64 = 3.0;

/// A, B, … Z, AA, AB and so on.
fn letters(mut place: usize) -> String {
    const ALPHABET: usize = 26;
    let mut name = String::new();
    loop {
        name.insert(0, char::from(b'A' + (place % ALPHABET) as u8));
        if place < ALPHABET {
            return name;
        }
        place = place / ALPHABET - 1;
    }
}

/// The nodes that are no leaves, row by row from the left, as they are lettered.
fn lettered(tree: &GameTree) -> Vec<usize> {
    let mut nodes = vec![GameTree::ROOT];
    let mut done = 0;
    while let Some(&node) = nodes.get(done) {
        nodes.extend(
            tree.branches(node)
                .iter()
                .filter(|&&child| tree.leaf(child).is_none()),
        );
        done += 1;
    }
    nodes
}

impl GameNaming<usize> for TreeSetup {
    fn value(&self, value: f64) -> String {
        number(value)
    }

    fn play(&self, l: Language, player: Player, parent: usize, child: usize) -> String {
        if self.tree.node_count() <= MOST_WHOLE
            && let Some(place) = lettered(&self.tree).iter().position(|&node| node == child)
        {
            return t!(
                l,
                "takes-node",
                player = player.text(l),
                node = letters(place)
            );
        }
        let place = self
            .tree
            .branches(parent)
            .partition_point(|&other| other < child);
        t!(
            l,
            "takes-child",
            player = player.text(l),
            child = (place + 1)
        )
    }

    fn evaluation(&self, l: Language, _: usize, value: f64) -> String {
        t!(l, "leaf-worth", value = number(value))
    }
}

impl GameProblem for TreeSetup {
    type Position = usize;

    fn game(&self) -> &impl Game<Position = usize> {
        &*self.tree
    }

    fn root(&self) -> usize {
        GameTree::ROOT
    }

    fn rules(&self) -> Rules {
        Self::rules(self)
    }

    fn card_size(&self, style: &Style) -> DVec2 {
        dvec2(2.4, CARD) * style.text
    }

    /// Only a folded tree uses it. Its leaves have their values beneath them.
    fn face(&self, style: &Style, _: usize, node: usize, look: FaceLook) -> Vec<Mark> {
        if self.tree.node_count() > MOST_WHOLE {
            return Vec::new();
        }
        let place = lettered(&self.tree).iter().position(|&other| other == node);
        let colour = if look.is_faint {
            style.theme.muted
        } else {
            style.theme.ink
        };
        place
            .map(|place| Mark::bold(letters(place), style.text * look.scale, colour))
            .into_iter()
            .collect()
    }

    fn plain_value(&self, value: f64) -> Option<f64> {
        Some(value)
    }
}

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

/// Its nodes go by their places in the typed tree.
struct Exam<'a> {
    marking: Marking<'a, TreeSetup>,
    tree: &'a GameTree,
    arrangement: Arrangement,
    /// What stands in each card: a letter, or a leaf's value.
    texts: Vec<String>,
    /// The search's node for each, if it ever gets there.
    ids: Vec<Option<NodeId>>,
}

impl<'a> Exam<'a> {
    /// `None` if it does not fit whole.
    fn new(moment: &'a GameMoment<TreeSetup>, style: &'a Style, room: Rect) -> Option<Self> {
        let tree = &*moment.problem.tree;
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
        let mut ids = vec![None; count];
        for (id, node) in (0..).zip(moment.trace.nodes()) {
            ids[node.position] = Some(id);
        }
        let arrangement = arrange(
            &parents,
            &texts,
            style,
            room.without_left(LEVELS_MARGIN * style.text),
        )?;
        Some(Self {
            marking: Marking::new(moment, style),
            tree,
            arrangement,
            texts,
            ids,
        })
    }

    /// The search's node, if the search has been there by now.
    fn reached(&self, node: usize) -> Option<NodeId> {
        self.ids[node].filter(|&id| self.marking.moment.is_reached(id))
    }

    fn is_cut(&self, node: usize) -> bool {
        match (self.ids[node], self.arrangement.spots[node].parent) {
            (Some(id), _) => self.marking.is_skipped(id),
            (None, Some(parent)) => self.is_cut(parent),
            (None, None) => false,
        }
    }

    fn ends(&self, node: usize) -> Option<(DVec2, DVec2)> {
        let spots = &self.arrangement.spots;
        Some(
            self.arrangement
                .edge_ends(spots[spots[node].parent?].card, spots[node].card),
        )
    }

    fn draw(&self, picture: &mut Picture) {
        let marking = &self.marking;
        let moment = marking.moment;
        let spots = &self.arrangement.spots;
        for node in 0..spots.len() {
            self.draw_node(picture, node);
        }
        let searched: Vec<(usize, NodeId)> = (0..spots.len())
            .filter(|&node| self.tree.leaf(node).is_none() && !self.is_cut(node))
            .filter_map(|node| Some((node, self.reached(node)?)))
            .collect();
        let size = marking.style.text * self.arrangement.scale.min(1.4);
        for &(node, id) in &searched {
            marking.draw_value(
                picture,
                id,
                spots[node].card,
                size,
                &[Side::Right, Side::Above, Side::Below],
            );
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
        // From the lowest, which have the least room.
        let mut by_depth = searched.clone();
        by_depth.sort_by_key(|&(node, id)| {
            (id != moment.current(), std::cmp::Reverse(spots[node].depth))
        });
        for (node, id) in by_depth {
            self.draw_window(picture, id, spots[node].card);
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

    fn draw_node(&self, picture: &mut Picture, node: usize) {
        let marking = &self.marking;
        let style = marking.style;
        let theme = style.theme;
        let spot = self.arrangement.spots[node];
        let id = self.reached(node);
        let is_cut = self.is_cut(node);
        let is_leaf = self.tree.leaf(node).is_some();
        if let Some((from, to)) = self.ends(node) {
            let unsearched = if is_cut {
                Edge::dashed(theme)
            } else {
                Edge::plain(theme)
            };
            picture.add(
                id.map_or(unsearched, |id| marking.edge(id))
                    .mark(from, to)
                    .key(("edge", node)),
            );
        }

        let size = style.text * self.arrangement.scale;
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
        if is_leaf {
            picture.add_target(spot.card, Target::Leaf(node));
        } else if let Some(id) = self.ids[node] {
            picture.add_target(spot.card, Target::Node(id));
        }
    }

    /// Every node keeps its α and β, one above the other.
    fn draw_window(&self, picture: &mut Picture, id: NodeId, card: Rect) {
        const LINE: f64 = 1.05;
        let marking = &self.marking;
        let style = marking.style;
        let Some([alpha, beta]) = marking.moment.window(id) else {
            return;
        };
        let is_current = marking.is_emphasised(id) && !marking.moment.is_decided();
        let colour = if is_current {
            style.theme.current.strong
        } else {
            style.theme.open.strong
        };
        let size = style.text * self.arrangement.scale.min(1.15);
        let lines = [(format!("α={alpha}"), -0.5), (format!("β={beta}"), 0.5)]
            .map(|(text, row)| Mark::text(text, size, colour).at(dvec2(0.0, row * LINE * size)));
        let width = lines[0].size().x.max(lines[1].size().x);
        let ground = Rect::centred(DVec2::ZERO, dvec2(width + 2.0, (LINE + 1.0) * size));
        let mark = Mark::rect(ground, size / 4.0, style.theme.paper)
            .on(Layer::Detail)
            .carrying(lines.into());
        let sides = [
            Side::Left,
            Side::Above,
            Side::AboveLeft,
            Side::Below,
            Side::AboveRight,
            Side::BelowLeft,
        ];
        picture.label(mark.key(("window", id)), card, &sides);
    }
}

/// Each card is as wide as its text. Where a row has no room for that, its cards stand on two lines.
fn arrange(parents: &[u32], texts: &[String], style: &Style, room: Rect) -> Option<Arrangement> {
    let height = CARD * style.text;
    let width_of =
        |text: &String| ((text::width(text, Weight::Bold) + CARD_PADDING) * style.text).max(height);
    let widest = texts.iter().map(width_of).fold(0.0, f64::max);
    // The root's α and β stand beside it, and are higher than it is.
    let room = room
        .grown(dvec2(-widest / 4.0, 0.0))
        .without_top(style.text / 2.0);
    let metrics = |width, largest_scale| Metrics {
        card: dvec2(width, height),
        label: DVec2::ZERO,
        edge: EDGE_LENGTH * style.text,
        largest_scale,
    };
    let mut arrangement = whole(parents, room, metrics(widest, LARGEST_SCALE));
    if arrangement.is_none() {
        let (above_last_line, _) = room.split_top(room.height() - height - STAGGER_GAP);
        let half = (widest + STAGGER_GAP) / 2.0 - Metrics::GAP;
        arrangement = whole(
            parents,
            above_last_line.grown(dvec2(-widest / 4.0, 0.0)),
            metrics(half.max(1.0), 1.0),
        );
    }

    let mut arrangement = arrangement?;
    for node in 0..parents.len() {
        let size = dvec2(width_of(&texts[node]), height) * arrangement.scale;
        let mut card = Rect::centred(arrangement.spots[node].card.centre(), size);
        let is_covered = |card: Rect| {
            arrangement.spots[..node]
                .iter()
                .any(|other| other.card.overlaps(card))
        };
        if is_covered(card) {
            card = Rect::centred(card.centre() + dvec2(0.0, height + STAGGER_GAP), size);
            if is_covered(card) {
                return None;
            }
        }
        arrangement.spots[node].card = card;
    }
    Some(arrangement)
}
