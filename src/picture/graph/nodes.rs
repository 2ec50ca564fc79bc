//! A graph's nodes and their labels. Where labels compete for room, those of the step come first.

use glam::{DVec2, dvec2};

use super::{
    diagram::{Detail, Diagram, Part},
    visits::{Visit, Visits},
};
use crate::{
    language::numbers::number,
    picture::{
        canvas::{LABEL_GAP, LabelSide, Picture, Target},
        mark::{Layer, Mark},
        path::Role,
        rect::Rect,
        theme::{Colour, Tone},
    },
    problems::graph::Vertex,
};

const OUTLINE: f64 = 1.6;
const HEAVY_OUTLINE: f64 = 3.5;
/// A goal has a second outline this far outside.
const GOAL_RING: f64 = 4.0;
const START_ARROW: f64 = 18.0;
const POINTER_ASIDE: f64 = 10.0;
const POINTER_WIDTH: f64 = 2.0;
/// A pointer starts this far along its edge, clear of the edge's own arrowhead.
const POINTER_START: f64 = 22.0;
const SHORTEST_POINTER: f64 = 12.0;
const LONGEST_POINTER: f64 = 28.0;
/// On a short edge, a pointer's start and its length are each this share of the edge.
const POINTER_SHARE: f64 = 0.2;
/// In heights of a node: how far into its round corners a label may reach.
const FREE_CORNER: f64 = 0.15;
const BADGE_SIDES: &[LabelSide] = &[
    LabelSide::AboveRight,
    LabelSide::AboveLeft,
    LabelSide::BelowRight,
    LabelSide::BelowLeft,
    LabelSide::Right,
    LabelSide::Left,
    LabelSide::Above,
];

impl Diagram<'_> {
    pub fn draw(&self, picture: &mut Picture, visits: &Visits) {
        let mut edges = self.visible_edges();
        // The lit edges come last, so that they lie over the others.
        edges.sort_by_key(|&index| self.edge_tone(index, visits).is_some());
        self.draw_edges(picture, &edges, visits);
        let mut nodes = Vec::new();
        for &vertex in &self.visible {
            let visit = (visits.at)(vertex);
            if self.draw_node(picture, vertex, visit.as_ref(), visits) {
                nodes.push((vertex, visit));
            }
        }
        let has_names = matches!(self.detail, Detail::Names(_));
        picture.is_incomplete |= !has_names || nodes.len() < self.graph.nodes.len();
        if self.detail == Detail::Dots {
            return;
        }

        for (vertex, visit) in &nodes {
            if let Some(visit) = visit {
                self.draw_pointer(picture, *vertex, visit, visits);
            }
        }
        let is_of_step = |vertex| {
            visits.here == Some(vertex) || visits.tried.is_some_and(|tried| tried.to == vertex)
        };
        let is_on_solution = |visit: &Option<Visit>| {
            visit
                .as_ref()
                .is_some_and(|visit| visit.role == Role::Solution)
        };
        nodes.sort_by_key(|(vertex, visit)| {
            (
                !is_of_step(*vertex),
                !is_on_solution(visit),
                visit.is_none(),
            )
        });
        edges.sort_by_key(|&index| self.edge_tone(index, visits).is_none());
        let urgent = nodes.partition_point(|(vertex, _)| is_of_step(*vertex));
        for (vertex, visit) in &nodes[..urgent] {
            if !self.draw_name_beside(picture, *vertex) {
                self.draw_name_over(picture, *vertex);
            }
            self.draw_figures(picture, *vertex, visit.as_ref(), visits);
        }
        for (vertex, _) in &nodes[urgent..] {
            self.draw_name_beside(picture, *vertex);
        }
        for named in &self.named_moves {
            self.draw_move_name(picture, named);
        }
        for index in edges {
            self.draw_cost(picture, index, visits);
        }
        for (vertex, visit) in &nodes[urgent..] {
            self.draw_figures(picture, *vertex, visit.as_ref(), visits);
        }
        for (vertex, visit) in &nodes {
            if let Some(visit) = visit {
                self.draw_number(picture, *vertex, visit);
            }
        }
    }

    fn tone(&self, visit: Option<&Visit>) -> Tone {
        let theme = self.style.theme;
        visit.map_or(theme.plain(), |visit| visit.role.tone(theme))
    }

    /// Returns whether all of it is in view, and so it is drawn.
    fn draw_node(
        &self,
        picture: &mut Picture,
        vertex: Vertex,
        visit: Option<&Visit>,
        visits: &Visits,
    ) -> bool {
        let theme = self.style.theme;
        let rect = self.node(vertex);
        let tone = self.tone(visit);
        if !self.projection.room.holds(self.outer(vertex)) {
            return false;
        }
        picture.add_target(rect, Target::Vertex(vertex));
        if self.detail == Detail::Dots {
            let colour = if visit.is_some() {
                tone.strong
            } else {
                theme.edge
            };
            picture.add(Mark::disc(rect.centre(), rect.width(), colour));
            return true;
        }

        let mut riders = Vec::new();
        if let Detail::Names(size) = self.detail {
            riders.push(Mark::bold(self.graph.name(vertex), size, theme.ink));
        }
        if self.graph.goals.contains(&vertex) {
            let ring = Rect::centred(DVec2::ZERO, rect.size()).padded(GOAL_RING);
            riders.push(
                Mark::rect(ring, ring.height() / 2.0, Colour::TRANSPARENT)
                    .outlined(OUTLINE, tone.strong),
            );
        }
        if visits.pointed == Some(vertex) {
            let outer = Rect::centred(DVec2::ZERO, self.outer(vertex).size());
            riders.push(Mark::halo(outer, outer.height() / 2.0, theme.ink));
        }
        if vertex == self.graph.start {
            let tip = dvec2(rect.min.x - OUTLINE, rect.centre().y);
            let arrow =
                Mark::arrow(tip - dvec2(START_ARROW, 0.0), tip, 2.5, theme.ink).on(Layer::Node);
            picture.reserve(arrow.bounds().padded(OUTLINE));
            picture.add_within(self.projection.room, arrow.key("start"));
        }
        let (width, outline) = if self.selected == Some(Part::Node(vertex)) {
            (HEAVY_OUTLINE, theme.ink)
        } else if visits.here == Some(vertex) {
            (
                HEAVY_OUTLINE,
                if visits.is_solved {
                    theme.ink
                } else {
                    tone.strong
                },
            )
        } else {
            (OUTLINE, tone.strong)
        };
        // A heavy outline grows outwards, and so keeps off the name.
        let rect = rect.padded(width - OUTLINE);
        let node = Mark::rect(rect, rect.height() / 2.0, tone.soft).outlined(width, outline);
        picture.add(node.carrying(riders).key(("node", vertex)));
        // A cross, which leaves the corners free.
        let outer = self.outer(vertex);
        let corner = outer.height() * FREE_CORNER;
        picture.reserve(outer.grown(dvec2(-corner, 0.0)));
        picture.reserve(outer.grown(dvec2(0.0, -corner)));
        true
    }

    /// A node with its goal's ring, if it has one.
    pub(super) fn outer(&self, vertex: Vertex) -> Rect {
        if self.graph.goals.contains(&vertex) {
            self.node(vertex).padded(GOAL_RING)
        } else {
            self.node(vertex)
        }
    }

    /// The sides on which a figure of this size would not seem to be another disc's.
    fn own_sides(&self, vertex: Vertex, size: DVec2) -> Vec<LabelSide> {
        let mut sides = LabelSide::ALL.to_vec();
        if self.detail == Detail::Discs {
            sides.retain(|side| {
                let near = side.place(self.outer(vertex), size).padded(2.0 * LABEL_GAP);
                let mut others = self.visible.iter().filter(|&&other| other != vertex);
                !others.any(|&other| self.node(other).overlaps(near))
            });
        }
        sides
    }

    /// Puts a label on the best of these sides of a node. Returns its place, if there was room.
    fn label(
        &self,
        picture: &mut Picture,
        mark: Mark,
        vertex: Vertex,
        sides: &[LabelSide],
    ) -> Option<Rect> {
        /// Keeps a label at a corner just off the node's cross.
        const HAIR: f64 = 0.1;
        let outer = self.outer(vertex);
        let inner = outer.padded(HAIR - outer.height() * FREE_CORNER - LABEL_GAP);
        let place = |side: &LabelSide| {
            let owner = if side.is_corner() { inner } else { outer };
            side.place(owner, mark.size())
        };
        let places: Vec<Rect> = sides.iter().map(place).collect();
        picture.place_in_best(mark, &places)
    }

    fn name(&self, vertex: Vertex) -> Mark {
        let theme = self.style.theme;
        let name = Mark::bold(self.graph.name(vertex), self.style.text, theme.ink);
        name.on_ground(theme.paper).key(("name", vertex))
    }

    /// Returns whether the node now has its name, in it or beside it.
    fn draw_name_beside(&self, picture: &mut Picture, vertex: Vertex) -> bool {
        let sides = [&[LabelSide::Above], LabelSide::ALL].concat();
        self.detail != Detail::Discs
            || self
                .label(picture, self.name(vertex), vertex, &sides)
                .is_some()
    }

    /// The step's own node has its name even if that covers another node, though never other words.
    fn draw_name_over(&self, picture: &mut Picture, vertex: Vertex) {
        let name = self.name(vertex);
        let centres = picture.room.grown(-name.size() / 2.0);
        let words: Vec<Rect> = picture
            .flattened()
            .iter()
            .filter(|mark| mark.is_text())
            .map(Mark::bounds)
            .collect();
        for side in [LabelSide::Above, LabelSide::Below] {
            let wanted = side.place(self.outer(vertex), name.size()).centre();
            let place = Rect::centred(wanted.clamp(centres.min, centres.max), name.size());
            if picture.room.holds(place) && !words.iter().any(|other| other.overlaps(place)) {
                return picture.add_solid(name.at(place.centre()));
            }
        }
    }

    /// Draws a node's sum once the search has reached it, and before that its h, if the algorithm
    /// uses one.
    fn draw_figures(
        &self,
        picture: &mut Picture,
        vertex: Vertex,
        visit: Option<&Visit>,
        visits: &Visits,
    ) {
        let theme = self.style.theme;
        let size = self.small_text();
        let h = self.graph.nodes[vertex].h;
        let too_high = self
            .flaws
            .and_then(|flaws| flaws.too_high.iter().find(|(other, _)| *other == vertex));
        if let Some(&(_, true_cost)) = too_high {
            let warning = format!("h={} > h*={}", number(h), number(true_cost));
            let sides = [&[LabelSide::Above], LabelSide::ALL].concat();
            let warning = Mark::pill(warning, size, theme.conflict).key(("too high", vertex));
            self.label(picture, warning, vertex, &sides);
        }

        let choices = match visit.filter(|visit| !visit.labels.is_empty()) {
            Some(visit) => visit
                .labels
                .iter()
                .map(|label| Mark::bold(label, size, self.tone(Some(visit)).strong))
                .collect(),
            // A selected node has a label to click on even while its h is 0.
            None if visits.uses_heuristic
                && (h > 0.0 || self.selected == Some(Part::Node(vertex))) =>
            {
                vec![Mark::text(format!("h={}", number(h)), size, theme.ink)]
            }
            None => return,
        };
        for label in choices {
            let label = label.on_ground(theme.paper).key(("label", vertex));
            let sides = self.own_sides(vertex, label.size());
            if let Some(place) = self.label(picture, label, vertex, &sides) {
                if visits.uses_heuristic {
                    picture.add_target(place, Target::Estimate(vertex));
                }
                return;
            }
        }
        picture.is_incomplete = true;
    }

    /// A short arrow beside the edge to its parent. On the lit path the edge itself shows that.
    fn draw_pointer(&self, picture: &mut Picture, vertex: Vertex, visit: &Visit, visits: &Visits) {
        let Some(parent) = visit.parent else {
            return;
        };
        if visits.lit.contains(&(parent, vertex)) {
            return;
        }
        let [from, to] = self.ends(vertex, parent, POINTER_ASIDE);
        let way = (to - from).normalize_or_zero();
        let share = from.distance(to) * POINTER_SHARE;
        let tail = from + way * share.min(POINTER_START);
        let tip = tail + way * share.clamp(SHORTEST_POINTER, LONGEST_POINTER);
        let pointer = Mark::arrow(tail, tip, POINTER_WIDTH, self.tone(Some(visit)).strong);
        picture.add_within(self.projection.room, pointer.key(("pointer", vertex)));
        picture.avoid(tail, tip);
    }

    /// Draws a node's number in CLOSED.
    fn draw_number(&self, picture: &mut Picture, vertex: Vertex, visit: &Visit) {
        let Some(number) = visit.number else {
            return;
        };
        let tone = Tone {
            strong: self.style.theme.card,
            soft: self.tone(Some(visit)).strong,
        };
        let badge = Mark::pill(number.to_string(), self.style.text, tone);
        self.label(picture, badge.key(("number", vertex)), vertex, BADGE_SIDES);
    }
}
