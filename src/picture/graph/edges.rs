//! A graph's edges, with their costs.

use std::ops::Range;

use glam::{DVec2, dvec2};

use super::{
    diagram::{Detail, Diagram, MOST_DOTS, NamedMove, Part},
    frame::MOST_DETAILED,
    visits::Visits,
};
use crate::{
    language::numbers::number,
    picture::{
        canvas::{LABEL_GAP, Picture},
        mark::{Layer, Mark},
        rect::Rect,
        theme::Tone,
    },
    problems::{graph::Edge, text::excerpt},
};

const WIDTH: f64 = 2.0;
const LIT_WIDTH: f64 = 4.0;
const HAIR_WIDTH: f64 = 0.8;
const LOOP: f64 = 24.0;
/// How far along its edge a cost may stand, from the best.
const COST_PLACES: [f64; 5] = [0.5, 0.38, 0.62, 0.26, 0.74];
/// How far beside a short edge its cost may stand, in its own sizes. The farther ones clear the nodes.
const COST_ASIDE: [f64; 6] = [0.6, -0.6, 1.3, -1.3, 1.6, -1.6];

impl Diagram<'_> {
    /// Those that may cross the room.
    pub(super) fn visible_edges(&self) -> Vec<usize> {
        let room = self.projection.room;
        let may_cross = |&index: &usize| {
            let edge = self.graph.edges[index];
            Rect::around([self.at(edge.from), self.at(edge.to)])
                .padded(1.0)
                .overlaps(room)
        };
        (0..self.graph.edges.len())
            .filter(may_cross)
            .take(MOST_DOTS)
            .collect()
    }

    pub(super) fn edge_tone(&self, index: usize, visits: &Visits) -> Option<Tone> {
        let theme = self.style.theme;
        let edge = self.graph.edges[index];
        if self.selected == Some(Part::Edge(index)) {
            return Some(Tone {
                strong: theme.ink,
                soft: theme.card,
            });
        }
        if let Some(tried) = visits.tried
            && edge.arrows().any(|arrow| arrow == (tried.from, tried.to))
        {
            return Some(if tried.is_dropped {
                theme.conflict
            } else {
                theme.open
            });
        }
        if edge.arrows().any(|arrow| visits.lit.contains(&arrow)) {
            return Some(if visits.is_solved {
                theme.solution
            } else {
                theme.current
            });
        }
        None
    }

    fn is_flawed(&self, index: usize) -> bool {
        self.flaws
            .is_some_and(|flaws| flaws.inconsistent.binary_search(&index).is_ok())
    }

    pub(super) fn draw_edges(&self, picture: &mut Picture, edges: &[usize], visits: &Visits) {
        let theme = self.style.theme;
        let room = self.projection.room;
        let is_crowded = self.detail == Detail::Dots || edges.len() > 4 * MOST_DETAILED;
        for &index in edges {
            let edge = self.graph.edges[index];
            let (width, colour) = match self.edge_tone(index, visits) {
                Some(tone) => (LIT_WIDTH, tone.strong),
                None if is_crowded => (HAIR_WIDTH, theme.rule),
                None if self.is_flawed(index) => (WIDTH, theme.conflict.strong),
                None => (WIDTH, theme.edge),
            };
            if is_crowded {
                picture.add_within(
                    room,
                    Mark::line(self.at(edge.from), self.at(edge.to), width, colour),
                );
            } else if edge.from == edge.to {
                let node = self.node(edge.from);
                let above = dvec2(node.centre().x, node.min.y - LOOP / 4.0);
                picture.add_within(room, Mark::ring(above, LOOP, width, colour).on(Layer::Edge));
            } else {
                let [from, to] = self.edge_ends(index);
                let line = if edge.is_two_way {
                    Mark::line
                } else {
                    Mark::arrow
                };
                let mark = line(from, to, width, colour).dashed(self.is_flawed(index));
                picture.add_within(room, mark.key(("edge", index)));
                picture.avoid(from, to);
            }
        }
    }

    /// An edge's label and its cost. Where every edge costs 1, no cost is written.
    fn words_on(&self, index: usize) -> Option<String> {
        let cost = self
            .shows_costs
            .then(|| number(self.graph.edges[index].cost));
        match (self.graph.label(index), cost) {
            (Some(label), Some(cost)) => Some(format!("{}: {cost}", excerpt(label))),
            (Some(label), None) => Some(excerpt(label)),
            (None, cost) => cost,
        }
    }

    /// Names a move beside its edge, in the edge's colour.
    pub(super) fn draw_move_name(&self, picture: &mut Picture, named: &NamedMove) {
        let name = Mark::bold(&named.name, self.style.text, named.colour)
            .on_ground(self.style.theme.paper);
        let [from, to] = [named.from, named.to].map(|vertex| self.at(vertex));
        let beside = f64::midpoint(self.node(named.from).height(), name.size().y) + LABEL_GAP;
        let aside = (to - from).normalize_or_zero().perp()
            * dvec2(
                name.size().x / 2.0 + LABEL_GAP,
                name.size().y / 2.0 + LABEL_GAP,
            );
        let offsets = [-aside, aside, dvec2(0.0, -beside), dvec2(0.0, beside)];
        let places = offsets.map(|offset| Rect::centred(from.midpoint(to) + offset, name.size()));
        picture.place_in_best(name.key(("move name", named.from, named.to)), &places);
    }

    /// Lists the points at which other edges cross this one. In a crowded graph it lists none.
    fn crossings(&self, index: usize) -> Vec<DVec2> {
        let edges = &self.graph.edges;
        if edges.len() > MOST_DETAILED {
            return Vec::new();
        }
        let line = |edge: &Edge| [self.at(edge.from), self.at(edge.to)];
        edges
            .iter()
            .filter_map(|other| crossing(line(&edges[index]), line(other)))
            .collect()
    }

    /// Draws a cost on its edge, where there is room.
    pub(super) fn draw_cost(&self, picture: &mut Picture, index: usize, visits: &Visits) {
        let theme = self.style.theme;
        let flaw = self.is_flawed(index).then_some(theme.conflict);
        let colour = self
            .edge_tone(index, visits)
            .or(flaw)
            .map_or(theme.ink, |tone| tone.strong);
        let Some(words) = self.words_on(index) else {
            return;
        };
        let mark = Mark::bold(words, self.small_text(), colour)
            .on_ground(theme.paper)
            .key(("cost", index));
        let [from, to] = self.edge_ends(index);
        let aside = (to - from).normalize_or_zero().perp() * mark.size();
        let on_edge = COST_PLACES.map(|along| from.lerp(to, along));
        let beside_edge = COST_ASIDE.map(|share| from.midpoint(to) + aside * share);
        let mut places: Vec<DVec2> = on_edge.into_iter().chain(beside_edge).collect();
        // On a crossing, a cost could belong to either edge.
        let crossings = self.crossings(index);
        places.sort_by_key(|&at| {
            let bounds = Rect::centred(at, mark.size());
            crossings.iter().any(|&crossing| bounds.contains(crossing))
        });
        for at in places {
            let mark = mark.clone().at(at);
            if self.projection.room.holds(mark.bounds()) && picture.place(mark) {
                return;
            }
        }
        picture.is_incomplete = true;
    }
}

/// Returns where two lines cross. Those that only meet at an end do not.
fn crossing([from, to]: [DVec2; 2], [other_from, other_to]: [DVec2; 2]) -> Option<DVec2> {
    const INSIDE: Range<f64> = 0.01..0.99;

    let way = to - from;
    let other_way = other_to - other_from;
    let apart = other_from - from;
    // Parallel lines give no finite share.
    let share = apart.perp_dot(other_way) / way.perp_dot(other_way);
    let other_share = apart.perp_dot(way) / way.perp_dot(other_way);
    (INSIDE.contains(&share) && INSIDE.contains(&other_share)).then(|| from + share * way)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_cross_only_between_their_ends() {
        let line = [dvec2(0.0, 0.0), dvec2(4.0, 4.0)];
        assert_eq!(
            crossing(line, [dvec2(0.0, 2.0), dvec2(2.0, 0.0)]),
            Some(dvec2(1.0, 1.0))
        );
        assert_eq!(crossing(line, [dvec2(0.0, 2.0), dvec2(0.5, 1.5)]), None);
        assert_eq!(crossing(line, [dvec2(4.0, 4.0), dvec2(9.0, 0.0)]), None);
        assert_eq!(crossing(line, line), None);
    }
}
