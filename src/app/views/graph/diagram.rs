//! A graph as on a blackboard, with a search's progress on it.

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{Color32, Rect, vec2};

use super::visits::{Visit, Visits, unordered};
use crate::{
    app::{
        scene::{Layer, Mark, Stage, Viewpoint},
        theme::{BODY, Theme, Tone},
        views::path::Role,
    },
    language::numbers::number,
    picture::Bounds,
    problems::graph::{Flaws, Graph, Vertex},
};

/// Beyond this many in view, nodes are dots and the rest is left out.
const MOST_DETAILED: usize = 120;
const MOST_DOTS: usize = 4000;
const SMALLEST_TEXT: f32 = 9.0;
/// The room for g+h=f beneath a node, in text sizes.
const SUM_WIDTH: f64 = 4.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Node(Vertex),
    Edge(usize),
}

/// How much to widen a small graph so that it uses the width, but never out of recognition.
pub fn widening(positions: &[[f64; 2]], rect: Rect) -> f64 {
    if positions.len() > MOST_DETAILED {
        return 1.0;
    }
    let size = Bounds::around(positions.iter().map(|&at| at.into()))
        .size()
        .max(DVec2::splat(1e-9));
    (f64::from(rect.width() / rect.height().max(1.0)) * size.y / size.x).clamp(1.0, 1.6)
}

pub struct Diagram<'a> {
    theme: &'a Theme,
    graph: &'a Graph,
    positions: &'a [[f64; 2]],
    pub flaws: Option<&'a Flaws>,
    pub selected: Option<Part>,
    /// The size of a name, in points.
    text: f32,
    shows_costs: bool,
}

impl<'a> Diagram<'a> {
    pub fn new(theme: &'a Theme, graph: &'a Graph, positions: &'a [[f64; 2]]) -> Self {
        let shows_costs = graph.edges.iter().any(|edge| (edge.cost - 1.0).abs() > 0.0);
        Self {
            theme,
            graph,
            positions,
            flaws: None,
            selected: None,
            text: if graph.nodes.len() <= 8 { 21.0 } else { BODY },
            shows_costs,
        }
    }

    /// Stretched upright to use the height, but never out of recognition.
    pub fn viewpoint(&self, rect: Rect) -> Viewpoint {
        let bounds = Bounds::around(self.positions.iter().map(|&at| at.into()));
        let widest = self
            .graph
            .nodes
            .iter()
            .take(MOST_DETAILED)
            .map(|node| Mark::text_width(&node.name))
            .fold(2.0, f64::max) as f32;
        let room = rect.shrink2(vec2(
            (widest / 2.0 + 1.2).min(6.0) * self.text,
            self.text * 2.3,
        ));
        let spread = bounds.size().max_element();
        let bounds = bounds.grown(if spread > 0.0 { spread * 1e-6 } else { 1.0 });
        let view = Viewpoint::fitting(bounds, room);
        let upright = (f64::from(room.height()) / bounds.size().y).min(view.scale * 1.5);
        Viewpoint {
            least_y_scale: upright,
            centre: view.centre + dvec2(0.0, f64::from(self.text) * 0.4 / upright.max(1e-9)),
            ..view
        }
    }

    /// Shrinks the text of a crowded graph until most nodes are clear of each other. Zooming in brings it back.
    pub fn make_room(&mut self, viewpoint: Viewpoint, is_presenting: bool) {
        if !(2..=MOST_DETAILED).contains(&self.positions.len()) {
            return;
        }

        let widths: Vec<f64> = self
            .graph
            .nodes
            .iter()
            .map(|node| (Mark::text_width(&node.name) + 2.2).max(SUM_WIDTH))
            .collect();
        let all = 0..self.positions.len();
        let largest_for = |height: f64| {
            let fitting = |a: Vertex, b: Vertex| {
                ((self.at(a) - self.at(b)).abs() * viewpoint.scales()
                    / dvec2(widths[a].midpoint(widths[b]), height))
                .max_element()
            };
            let mut sizes: Vec<f64> = all
                .clone()
                .map(|a| {
                    all.clone()
                        .filter(|&b| b != a)
                        .map(|b| fitting(a, b))
                        .fold(f64::MAX, f64::min)
                })
                .collect();
            sizes.sort_by(f64::total_cmp);
            (sizes[sizes.len() / 4] as f32).floor()
        };
        // A node with its label is 3 text sizes high. Before a class, the room for an edge's cost is given up first.
        let least = if is_presenting {
            largest_for(3.0).clamp(SMALLEST_TEXT, BODY)
        } else {
            SMALLEST_TEXT
        };
        self.text = largest_for(4.4).clamp(least, self.text);
    }

    /// The size of what stands beside a name, in points.
    fn small_text(&self) -> f32 {
        (self.text - 3.0).max(BODY.min(self.text))
    }

    fn at(&self, vertex: Vertex) -> DVec2 {
        self.positions[vertex].into()
    }

    /// In points.
    fn node_size(&self, vertex: Vertex) -> DVec2 {
        dvec2(
            (Mark::text_width(self.graph.name(vertex)) * 0.94 + 0.9).max(2.0),
            if self.text > BODY { 2.0 } else { 1.8 },
        ) * f64::from(self.text)
    }

    /// An offset on screen, in the stage's units.
    fn offset(stage: &Stage, points: DVec2) -> DVec2 {
        points / stage.viewpoint.scales()
    }

    /// The ends of a line between two nodes' rims, moved `aside` points to its right.
    fn ends(
        &self,
        stage: &Stage,
        [from, to]: [Vertex; 2],
        aside: f64,
        clears_labels: bool,
    ) -> [DVec2; 2] {
        let way = ((self.at(to) - self.at(from)) * stage.viewpoint.scales()).normalize_or(DVec2::X);
        // Clearing a label must leave something of the line.
        let length = ((self.at(to) - self.at(from)) * stage.viewpoint.scales()).length();
        let rim = |vertex| {
            let half = self.node_size(vertex) / 2.0;
            let rim =
                (1.0 / (way / half).length()).midpoint((half / way.abs()).min_element()) + 1.0;
            // Downwards, it is the label beneath the node that has to be cleared.
            let down = if vertex == from { way.y } else { -way.y };
            if clears_labels && down > 0.72 {
                ((half.y + f64::from(self.text) * 1.2) / down)
                    .min(length - rim - 8.0)
                    .max(rim)
            } else {
                rim
            }
        };
        [(from, rim(from)), (to, -rim(to))].map(|(vertex, along)| {
            self.at(vertex) + Self::offset(stage, way * along + way.perp() * aside)
        })
    }

    pub fn node_at(&self, stage: &Stage, point: DVec2) -> Option<Vertex> {
        (0..self.positions.len()).find(|&vertex| {
            ((self.at(vertex) - point) * stage.viewpoint.scales())
                .abs()
                .cmple(self.node_size(vertex) / 2.0)
                .all()
        })
    }

    pub fn part_at(&self, stage: &Stage, point: DVec2) -> Option<Part> {
        let distance = |index: usize| {
            let [from, to] = self
                .edge_ends(stage, index, false)
                .map(|end| (end - point) * stage.viewpoint.scales());
            from.lerp(
                to,
                (-from.dot(to - from) / (to - from).length_squared().max(1e-9)).clamp(0.0, 1.0),
            )
            .length()
        };
        let edges = (0..self.graph.edges.len())
            .map(|index| (index, distance(index)))
            .filter(|&(_, distance)| distance < 10.0);
        self.node_at(stage, point).map(Part::Node).or_else(|| {
            edges
                .min_by(|a, b| a.1.total_cmp(&b.1))
                .map(|(index, _)| Part::Edge(index))
        })
    }

    /// Edges between the same two nodes lie side by side.
    fn edge_ends(&self, stage: &Stage, index: usize, clears_labels: bool) -> [DVec2; 2] {
        let edges = &self.graph.edges;
        let edge = self.graph.edges[index];
        let nearby = if edges.len() <= 4 * MOST_DETAILED {
            0..edges.len()
        } else {
            index..index + 1
        };
        let twins: Vec<usize> = nearby
            .filter(|&other| {
                unordered(edges[other].from, edges[other].to) == unordered(edge.from, edge.to)
            })
            .collect();
        let place =
            twins.partition_point(|&other| other < index) as f64 - (twins.len() - 1) as f64 / 2.0;
        self.ends(
            stage,
            [edge.from, edge.to],
            place * 20.0 * if edge.from < edge.to { 1.0 } else { -1.0 },
            clears_labels,
        )
    }

    pub fn draw(&self, stage: &mut Stage, visits: &Visits) {
        let visible = stage.visible().grown(stage.points(60.0));
        let nodes: Vec<Vertex> = (0..self.positions.len())
            .filter(|&vertex| visible.contains(self.at(vertex)))
            .take(MOST_DOTS)
            .collect();
        let is_detailed = nodes.len() <= MOST_DETAILED;
        let edges = self.graph.edges.iter().enumerate().filter(|(_, edge)| {
            visible.meets(Bounds::around([self.at(edge.from), self.at(edge.to)]))
        });
        let edges: Vec<_> = edges.take(MOST_DOTS).collect();
        for &(index, edge) in &edges {
            let tone = self.edge_tone(index, visits);
            if is_detailed && edges.len() <= 4 * MOST_DETAILED {
                self.draw_edge(stage, index, tone);
            } else {
                stage.add(Mark::line(
                    self.at(edge.from),
                    self.at(edge.to),
                    if tone.is_some() { 3.0 } else { 0.8 },
                    tone.map_or(self.theme.rule, |tone| tone.strong),
                ));
            }
        }
        for vertex in nodes {
            let visit = (visits.at)(vertex);
            if is_detailed {
                self.draw_node(
                    stage,
                    vertex,
                    visit.as_ref(),
                    visits.walker.is_some_and(|(at, _)| at == vertex),
                );
            } else {
                stage.add(Mark::disc(
                    self.at(vertex),
                    stage.points(7.0),
                    visit.map_or(self.theme.edge, |visit| visit.role.tone(self.theme).strong),
                ));
            }
        }
        if let Some((vertex, moves)) = visits.walker {
            let size = stage.points(BODY.min(self.text));
            let corner =
                self.at(vertex) + Self::offset(stage, self.node_size(vertex) * dvec2(0.5, -0.55));
            let walker = Mark::pill(
                corner,
                size * 1.15,
                &moves.to_string(),
                Tone {
                    strong: self.theme.card,
                    soft: self.theme.ink,
                },
            );
            stage.add(walker.key("walker"));
        }
    }

    fn edge_tone(&self, index: usize, visits: &Visits) -> Option<Tone> {
        let theme = self.theme;
        let edge = self.graph.edges[index];
        let ends = unordered(edge.from, edge.to);
        match visits.tried {
            _ if self.selected == Some(Part::Edge(index)) => Some(Tone {
                strong: theme.ink,
                soft: theme.card,
            }),
            Some((tried, is_dropped)) if tried == ends => Some(if is_dropped {
                theme.conflict
            } else {
                theme.open
            }),
            _ => visits.lit.contains(&ends).then_some(if visits.is_solved {
                theme.solution
            } else {
                theme.current
            }),
        }
    }

    fn draw_edge(&self, stage: &mut Stage, index: usize, tone: Option<Tone>) {
        let theme = self.theme;
        let edge = self.graph.edges[index];
        let [from, to] = self.edge_ends(stage, index, true);
        if edge.from == edge.to {
            let above = self.at(edge.from)
                - Self::offset(stage, dvec2(0.0, self.node_size(edge.from).y * 0.7));
            return stage.add(
                Mark::disc(above, stage.points(24.0), theme.paper)
                    .outlined(1.8, theme.edge)
                    .on(Layer::Edge),
            );
        }
        let is_flawed = self
            .flaws
            .is_some_and(|flaws| flaws.inconsistent.binary_search(&index).is_ok());
        let (width, colour) = tone.map_or(
            (
                1.8,
                if is_flawed {
                    theme.conflict.strong
                } else {
                    theme.edge
                },
            ),
            |tone| (4.0, tone.strong),
        );
        let line = if edge.is_two_way {
            Mark::line
        } else {
            Mark::arrow
        };
        // A line may pass beneath a label, but an arrowhead or a cost must not.
        let [tail, beneath] = self.edge_ends(stage, index, false);
        stage.add(
            line(
                tail,
                if edge.is_two_way { beneath } else { to },
                width,
                colour,
            )
            .dashed(is_flawed)
            .key(("edge", index)),
        );
        let has_room =
            ((to - from) * stage.viewpoint.scales()).length() >= f64::from(self.small_text()) * 0.8;
        if self.shows_costs && has_room || is_flawed {
            let (text, tone) = if is_flawed {
                (format!("{} !", number(edge.cost)), theme.conflict)
            } else {
                (
                    number(edge.cost),
                    Tone {
                        strong: tone.map_or(theme.muted, |tone| tone.strong),
                        soft: theme.paper,
                    },
                )
            };
            let size = stage.points(self.small_text());
            let label = Mark::text(DVec2::ZERO, size, &text, tone.strong).on(Layer::Node);
            let ground = dvec2(Mark::text_width(&text) + 0.15, 1.0) * size;
            stage.add(
                Mark::rounded(from.midpoint(to), ground, 0.3, tone.soft)
                    .carrying(vec![label])
                    .key(("cost", index)),
            );
        }
    }

    fn draw_node(
        &self,
        stage: &mut Stage,
        vertex: Vertex,
        visit: Option<&Visit>,
        has_walker: bool,
    ) {
        let theme = self.theme;
        let node = &self.graph.nodes[vertex];
        let size = self.node_size(vertex);
        let tone = visit.map_or(theme.plain(), |visit| visit.role.tone(theme));
        let text = stage.points(self.small_text());
        let mut riders =
            vec![Mark::text(DVec2::ZERO, stage.points(self.text), &node.name, theme.ink).bold()];
        if self.graph.goals.contains(&vertex) {
            riders.push(
                Mark::rounded(
                    DVec2::ZERO,
                    (size + 8.0) * stage.points(1.0),
                    0.5,
                    Color32::TRANSPARENT,
                )
                .outlined(1.5, tone.strong),
            );
        }
        if vertex == self.graph.start {
            let [from, to] =
                [20.0, 2.0].map(|gap| dvec2(-size.x / 2.0 - gap, 0.0) * stage.points(1.0));
            riders.push(Mark::arrow(from, to, 2.5, theme.ink));
        }
        let true_cost = self
            .flaws
            .and_then(|flaws| flaws.too_high.iter().find(|&&(other, _)| other == vertex));
        let below = dvec2(0.0, size.y / 2.0 + f64::from(self.text) * 0.68) * stage.points(1.0);
        if let Some(&(_, true_cost)) = true_cost {
            riders.push(Mark::pill(
                -below * 1.1,
                text,
                &format!("h={} > h*={}", number(node.h), number(true_cost)),
                theme.conflict,
            ));
        }
        if let Some(label) = visit
            .map(|visit| visit.sum.clone())
            .or_else(|| (node.h > 0.0).then(|| format!("h={}", number(node.h))))
        {
            let ground = dvec2(Mark::text_width(&label), 1.0) * text;
            riders.push(Mark::rounded(below, ground, 0.3, theme.paper).on(Layer::Detail));
            let label = Mark::text(below, text, label, tone.strong);
            riders.push(if visit.is_some() { label.bold() } else { label });
        }
        if let Some(number) = visit.and_then(|visit| visit.number).filter(|_| !has_walker) {
            let corner = size * dvec2(0.5, -0.55) * stage.points(1.0);
            riders.push(Mark::pill(
                corner,
                stage.points(BODY.min(self.text)),
                &number.to_string(),
                Tone {
                    strong: theme.card,
                    soft: tone.strong,
                },
            ));
        }
        let is_emphasised = has_walker || visit.is_some_and(|visit| visit.role == Role::Current);
        let (width, outline) = if self.selected == Some(Part::Node(vertex)) {
            (3.5, theme.ink)
        } else {
            (if is_emphasised { 3.5 } else { 1.6 }, tone.strong)
        };
        stage.add(
            Mark::rounded(self.at(vertex), size * stage.points(1.0), 0.5, tone.soft)
                .outlined(width, outline)
                .carrying(riders)
                .key(("node", vertex)),
        );

        if let Some(parent) = visit.and_then(|visit| visit.parent) {
            let [from, to] = self.ends(stage, [vertex, parent], 12.0, true);
            let reach = Self::offset(
                stage,
                ((to - from) * stage.viewpoint.scales() * 0.45)
                    .clamp_length(12.0, 2.0 * f64::from(self.text)),
            );
            stage.add(
                Mark::arrow(from, from + reach, 2.0, tone.strong)
                    .on(Layer::Node)
                    .key(("pointer", vertex)),
            );
        }
    }
}
