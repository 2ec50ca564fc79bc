//! The picture of a game tree.

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{Pos2, Rect, Sense, Ui};

use super::{
    problem::GameProblem,
    search::GameSearch,
    sketch::{Sketch, SketchNode},
};
use crate::{
    app::{
        playback::StepCommand,
        scene::{Align, Layer, Mark, Viewpoint},
        theme::{BODY, Tone},
        views::tree::{SIDE, lens_buttons, steered_stage},
        widgets::{self, ViewContext},
    },
    language::{Localize, captions::cut_reason, numbers::count, t},
    picture::{Bounds, tree_layout::ROW},
    search::{
        NodeId,
        game::trace::{Action, Kind, Step},
    },
};

/// At the lower scale a value is body text.
const SCALES: [f64; 2] = [42.0, 92.0];
/// For the MAX and MIN at the left, in points.
const MARGIN: f32 = 44.0;

impl<G: GameProblem> GameSearch<G> {
    /// Fills what is left of `ui`. Returns a given leaf that was clicked, and where it is on screen.
    #[expect(clippy::too_many_lines, reason = "it draws one thing, part by part")]
    pub fn show_tree(&mut self, ui: &mut Ui, cx: &mut ViewContext) -> Option<(G::Position, Pos2)> {
        let (rect, mut footer) = widgets::with_footer(ui);
        let now = self.trace().step(cx.step)?;
        let mut lens = self.lens;
        let current = self.trace().current(now);
        let folded = self
            .whole
            .is_none()
            .then(|| Sketch::folded(&self.problem, self.trace(), cx.step, current));
        let sketch = self.whole.as_ref().or(folded.as_ref())?;

        let spread = Bounds::around(sketch.nodes.iter().map(|node| node.at));
        let mut bounds = Bounds {
            min: spread.min - 0.55,
            max: spread.max + dvec2(0.6, 0.95),
        };
        if sketch.is_folded {
            bounds = Bounds {
                min: dvec2(-5.1, bounds.min.y),
                max: dvec2(5.1, bounds.max.y.max(3.0 * ROW)),
            };
        }
        let room = rect.with_min_x(rect.left() + MARGIN);
        let focus = sketch
            .nodes
            .iter()
            .find(|node| node.id == Some(current))
            .map_or(DVec2::ZERO, |node| node.at);
        let widest = Viewpoint::fitting(Bounds::sized(bounds.size().x, 0.0), room)
            .scale
            .clamp(54.0, 64.0);
        let scales = if sketch.is_folded {
            [widest; 2]
        } else {
            SCALES
        };
        let [automatic, whole] = [
            Viewpoint::following(bounds, room, scales, focus + dvec2(0.0, 0.4)),
            Viewpoint::fitting(bounds, room),
        ]
        .map(|view| {
            // A low, wide tree spreads its rows to use the height.
            let least_y_scale = (f64::from(room.height()) / bounds.size().y)
                .min(view.scale * 1.9)
                .max(if sketch.is_folded {
                    view.scale * 1.12
                } else {
                    0.0
                });
            let view = Viewpoint {
                least_y_scale,
                ..view
            };
            let reach = f64::from(room.height()) / 2.0 / view.scales().y;
            let y = if sketch.is_folded {
                (bounds.max.y - reach).max(bounds.min.y + reach)
            } else {
                view.centre.y
            };
            Viewpoint {
                centre: dvec2(view.centre.x - f64::from(MARGIN) / 2.0 / view.scale, y),
                ..view
            }
        });
        if !cx.is_presenting && !sketch.is_folded {
            lens_buttons(&mut footer, cx, &mut lens, automatic, whole);
        } else if sketch.is_folded {
            lens.0 = None;
            footer.weak(t!(cx.l, "folded"));
        }

        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        let view = lens.0.map_or(automatic, |view| Viewpoint {
            least_y_scale: automatic.least_y_scale,
            ..view
        });
        let marks = Drawing {
            search: self,
            cx,
            sketch,
            now,
            line: self.trace().lineage(current).collect(),
            view,
            rect,
        }
        .marks();
        let stage = steered_stage(cx, &response, &mut lens, automatic, whole);
        stage.marks = marks;
        let stretch = view.scales() / view.scale;
        let clicked = stage.click(&response).and_then(|at| {
            sketch
                .nodes
                .iter()
                .find(|node| ((node.at - at) * stretch).abs().max_element() < SIDE / 2.0)
        });
        let leaf = clicked
            .filter(|node| self.problem.given_value(node.position).is_some())
            .map(|node| (node.position, stage.screen_from_world(node.at)));
        let reached = clicked
            .filter(|_| leaf.is_none())
            .and_then(|node| node.id)
            .map(|id| self.trace().node(id).reached as usize);
        if let Some(step) = reached {
            cx.outbox.send(StepCommand::Seek(step));
        }
        self.lens = lens;
        leaf
    }
}

struct Drawing<'a, G: GameProblem> {
    search: &'a GameSearch<G>,
    cx: &'a ViewContext<'a>,
    sketch: &'a Sketch<G::Position>,
    now: Step,
    /// From the current node back to the root.
    line: Vec<NodeId>,
    view: Viewpoint,
    rect: Rect,
}

impl<G: GameProblem> Drawing<'_, G> {
    /// An offset in a node's own measure, which stretched rows leave alone.
    fn offset(&self, x: f64, y: f64) -> DVec2 {
        dvec2(x, y * self.view.scale / self.view.scales().y)
    }

    fn text_size(&self) -> f64 {
        (f64::from(BODY) / self.view.scale).clamp(0.3, 0.38)
    }

    /// The search's node, if the search has been there by now.
    fn reached(&self, node: &SketchNode<G::Position>) -> Option<NodeId> {
        node.id
            .filter(|&id| self.search.trace().node(id).reached as usize <= self.cx.step)
    }

    fn is_cut(&self, node: &SketchNode<G::Position>) -> bool {
        match node.id {
            Some(_) => self
                .reached(node)
                .is_some_and(|id| self.search.trace().node(id).kind == Kind::Skipped),
            None => node.ply > 0 && self.is_cut(&self.sketch.nodes[node.parent]),
        }
    }

    fn marks(&self) -> Vec<Mark> {
        let mut marks = Vec::new();
        let trace = self.search.trace();
        let shown = || {
            self.sketch
                .nodes
                .iter()
                .enumerate()
                .filter(|(_, node)| G::IS_GIVEN || self.reached(node).is_some())
        };
        for (index, node) in shown() {
            self.draw_node(&mut marks, index, node);
            self.draw_cut(&mut marks, index, node);
        }
        let left = self.view.world_from_screen(self.rect, self.rect.min).x;
        let deepest = if self.sketch.is_folded {
            shown().map(|(_, node)| node.ply).max()
        } else {
            self.sketch
                .nodes
                .last()
                .map(|node| node.ply.saturating_sub(1))
        };
        // A tree that is wider than the view passes under the margin.
        let margin = dvec2(f64::from(MARGIN - 6.0) * 2.0, 1e5) / self.view.scale;
        marks.push(
            Mark::rounded(dvec2(left, 0.0), margin, 0.0, self.cx.theme.paper)
                .on(Layer::Badge)
                .key("margin"),
        );
        for ply in 0..=deepest.unwrap_or(0) {
            let label = Mark::text(
                dvec2(left, f64::from(ply) * ROW),
                f64::from(BODY) / self.view.scale,
                trace.player_at(ply).text(self.cx.l),
                self.cx.theme.muted,
            );
            marks.push(
                label
                    .bold()
                    .aligned(Align::Left)
                    .on(Layer::Badge)
                    .key(("level", ply)),
            );
        }
        marks
    }

    #[expect(clippy::too_many_lines, reason = "it draws one thing, part by part")]
    fn draw_node(&self, marks: &mut Vec<Mark>, index: usize, node: &SketchNode<G::Position>) {
        let cx = self.cx;
        let theme = self.cx.theme;
        let trace = self.search.trace();
        let problem = &self.search.problem;
        let id = self.reached(node);
        let is_cut = self.is_cut(node);
        let parent = &self.sketch.nodes[node.parent];
        let is_current = id == Some(self.line[0]);
        let is_best = id.is_some()
            && node.ply > 0
            && parent
                .id
                .and_then(|parent| trace.best_child(parent, cx.step))
                .map(|(best, _)| best)
                == id;
        let is_chosen = is_best && node.ply == 1 && self.now.action == Action::Decide;
        let tone = match () {
            () if is_chosen => theme.solution,
            () if is_current => theme.current,
            () if is_cut => Tone {
                strong: theme.edge,
                soft: theme.paper,
            },
            () if G::IS_GIVEN && id.is_some_and(|id| trace.returned(id, cx.step).is_some()) => {
                theme.closed
            }
            () => theme.plain(),
        };
        if node.ply > 0 {
            let (width, colour) = match () {
                () if is_chosen => (4.5, theme.solution.strong),
                () if id.is_some_and(|id| self.line.contains(&id)) => (3.2, theme.current.strong),
                () if is_best && !cx.is_asking => (2.4, theme.muted),
                () => (1.4, theme.edge),
            };
            let rim = self.offset(0.0, SIDE / 2.0);
            marks.push(
                Mark::line(parent.at + rim, node.at - rim, width, colour)
                    .dashed(is_cut)
                    .drawn_in()
                    .key(("edge", node.key)),
            );
        }

        let given = problem.given_value(node.position);
        let mut riders = match given {
            Some(_) if is_cut => vec![Mark::text(DVec2::ZERO, 0.42, "×", theme.conflict.strong)],
            Some(value) => vec![
                Mark::text(
                    DVec2::ZERO,
                    0.4_f64.min(0.7 / Mark::text_width(&problem.value(value))),
                    problem.value(value),
                    theme.ink,
                )
                .bold(),
            ],
            None => problem.face(theme, node.position, trace.player_at(node.ply), is_cut),
        };
        let size = self.text_size();
        let is_leaf = id.is_none_or(|id| trace.node(id).kind != Kind::Inner);
        let has_room = !self.sketch.is_folded
            && self
                .sketch
                .nodes
                .get(index + 1)
                .is_none_or(|next| next.ply != node.ply || next.at.x - node.at.x > 2.0);
        let place = if !is_leaf && (has_room || node.ply == 0) {
            dvec2(SIDE / 2.0 + 0.1, 0.0)
        } else {
            dvec2(0.0, SIDE / 2.0 + size * 0.75)
        };
        let ink = if is_current || is_chosen {
            tone.strong
        } else {
            theme.ink
        };
        if let Some(value) = id
            .filter(|_| !is_cut && given.is_none())
            .and_then(|id| self.search.known(cx, id))
        {
            let label = match () {
                () if place.x > 0.0 => Mark::text(place, size * 1.1, value, ink)
                    .bold()
                    .aligned(Align::Left),
                () if is_leaf => Mark::text(place, size, value, ink).bold(),
                () => Mark::pill(
                    place,
                    size,
                    &value.replace(' ', ""),
                    Tone {
                        strong: ink,
                        soft: theme.paper,
                    },
                ),
            };
            marks.push(
                Mark::group(node.at, vec![label])
                    .entering_from(node.at + self.offset(0.0, 0.5))
                    .key(("value", node.key)),
            );
        } else if is_cut && !G::IS_GIVEN {
            riders.push(Mark::text(
                place,
                size * 0.95,
                t!(cx.l, "cut-mark"),
                theme.muted,
            ));
        }
        if self.sketch.is_folded && !is_leaf && id.is_some_and(|id| !self.line.contains(&id)) {
            // A stack of cards stands for what is folded away.
            riders.extend([0.1, 0.05].map(|back| {
                Mark::square(dvec2(back, -back), SIDE, 0.11, theme.card)
                    .outlined(1.0, theme.edge)
                    .on(Layer::Edge)
            }));
        }
        if node.ply == 1 && !G::IS_GIVEN && has_room && !is_leaf {
            riders.push(
                Mark::text(
                    dvec2(-SIDE / 2.0 - 0.1, 0.0),
                    size,
                    format!("S{}", count(index)),
                    theme.muted,
                )
                .aligned(Align::Right),
            );
        }
        let outline = if is_current || is_chosen { 3.0 } else { 1.4 };
        marks.push(
            Mark::square(node.at, SIDE, 0.11, tone.soft)
                .outlined(outline, tone.strong)
                .dashed(is_cut)
                .carrying(riders)
                .entering_from(parent.at)
                .key(("node", node.key)),
        );

        self.draw_activity(marks, node, is_current && !is_leaf);
    }

    /// α and β where the search is, and a value on its way up.
    fn draw_activity(
        &self,
        marks: &mut Vec<Mark>,
        node: &SketchNode<G::Position>,
        has_window: bool,
    ) {
        let cx = self.cx;
        let theme = self.cx.theme;
        let trace = self.search.trace();
        let problem = &self.search.problem;
        let id = self.reached(node);
        let parent = &self.sketch.nodes[node.parent];
        let size = self.text_size();
        if let Some([alpha, beta]) = id
            .filter(|_| has_window && self.now.action != Action::Decide)
            .and_then(|id| self.search.window(cx, id))
        {
            let text = format!("α = {alpha}   β = {beta}");
            let clearance = SIDE / 2.0 + 0.2 + Mark::text_width(&text) * size * 0.55;
            let beside = match () {
                () if node.ply == 0 => dvec2(-clearance, 0.0),
                // It is the newest of its row, so the room to its right is free.
                () if self.sketch.is_folded && node.at.x < 1.0 => dvec2(clearance, 0.0),
                () => self.offset(0.0, -SIDE / 2.0 - size * 0.85),
            };
            marks.push(
                Mark::pill(node.at + beside, size * 0.95, &text, theme.current).key("window"),
            );
        }
        if self.now.action == Action::BackUp && id == Some(self.now.node) {
            let value = trace
                .returned(self.now.node, cx.step)
                .map(|back| problem.value(back.value))
                .unwrap_or_default();
            let rising = Mark::pill(
                node.at.lerp(parent.at, 0.5),
                size,
                &format!("↑{value}"),
                Tone {
                    strong: theme.card,
                    soft: theme.current.strong,
                },
            );
            marks.push(rising.entering_from(node.at).key(("rising", node.key)));
        }
    }

    /// The red bar across the edges to the children that were skipped, and its reason.
    fn draw_cut(&self, marks: &mut Vec<Mark>, index: usize, node: &SketchNode<G::Position>) {
        let theme = self.cx.theme;
        let trace = self.search.trace();
        let Some(id) = self.reached(node).filter(|_| !self.is_cut(node)) else {
            return;
        };
        let skipped: Vec<DVec2> = self
            .sketch
            .nodes
            .iter()
            .filter(|child| child.parent == index && child.ply > 0 && self.is_cut(child))
            .map(|child| child.at)
            .collect();
        let (Some(&first), Some(&last)) = (skipped.first(), skipped.last()) else {
            return;
        };
        let rim = self.offset(0.0, SIDE / 2.0);
        let [from, to] = [(first, -0.16), (last, 0.16)]
            .map(|(child, beyond)| (node.at + rim).lerp(child - rim, 0.5) + dvec2(beyond, 0.0));
        marks.push(
            Mark::line(from, to, 3.5, theme.conflict.strong)
                .on(Layer::Node)
                .drawn_in()
                .key(("cut", node.key)),
        );

        // Where many cuts crowd a row, only the newest gives its reason.
        if self.sketch.nodes.len() <= 30 || self.now.action == Action::Cut && self.now.node == id {
            let reason = cut_reason(
                trace.player_at(node.ply),
                trace.window(id, self.cx.step),
                &self.search.problem,
            );
            let size = self.text_size() * 0.9;
            let half = (Mark::text_width(&reason) + 0.6) * size / 2.0;
            let right_edge = self.view.world_from_screen(self.rect, self.rect.max).x;
            let x = if to.x + 0.1 + 2.0 * half < right_edge {
                to.x + 0.1 + half
            } else {
                from.x - 0.1 - half
            };
            marks.push(
                Mark::pill(dvec2(x, to.y), size, &reason, theme.conflict).key(("reason", node.key)),
            );
        }
    }
}
