//! What is marked on any game tree: the colours of its nodes and edges, its cuts, and its levels.

use glam::{DVec2, dvec2};

use super::{game::GameProblem, values::GameMoment};
use crate::{
    language::{
        captions::{cut_name, cut_reason},
        names, t,
    },
    picture::{
        canvas::{LabelSide, Picture},
        mark::{Layer, Mark},
        rect::Rect,
        style::{Quizzing, Style},
        theme::Tone,
        tree::Edge,
    },
    search::{
        NodeId,
        game::trace::{Action, Kind},
    },
};

/// In text sizes: the room for MAX and MIN at the left.
pub const LEVELS_MARGIN: f64 = 2.7;
const BEST_EDGE_WIDTH: f64 = 2.4;
const CHOSEN_EDGE_WIDTH: f64 = 4.5;
const CUT_WIDTH: f64 = 3.5;
const CUT_OVERHANG: f64 = 6.0;
/// How far from the parent to the child the bar of a cut crosses their edge.
const CUT_PLACE: f64 = 0.5;
/// In a larger tree, only the newest cut gives its reason.
const MOST_WITH_REASONS: usize = 30;

pub struct Marking<'a, G: GameProblem> {
    pub moment: &'a GameMoment<'a, G>,
    pub style: &'a Style,
    pub best_line: Vec<NodeId>,
}

impl<'a, G: GameProblem> Marking<'a, G> {
    pub fn new(moment: &'a GameMoment<G>, style: &'a Style) -> Self {
        Self {
            moment,
            style,
            best_line: moment.best_line(),
        }
    }

    pub fn is_skipped(&self, id: NodeId) -> bool {
        self.moment.is_reached(id) && self.moment.trace.node(id).kind == Kind::Skipped
    }

    /// The node that the search is at, or the move that it has chosen.
    pub fn is_emphasised(&self, id: NodeId) -> bool {
        if self.moment.is_decided() {
            self.best_line.get(1) == Some(&id)
        } else {
            id == self.moment.current()
        }
    }

    pub fn faint(&self) -> Tone {
        Tone {
            strong: self.style.theme.edge,
            soft: self.style.theme.paper,
        }
    }

    pub fn tone(&self, id: NodeId) -> Tone {
        let theme = self.style.theme;
        if self.is_skipped(id) {
            self.faint()
        } else if !self.is_emphasised(id) {
            theme.plain()
        } else if self.moment.is_decided() {
            theme.solution
        } else {
            theme.current
        }
    }

    /// Returns the look of the edge from a node's parent.
    pub fn edge(&self, id: NodeId) -> Edge {
        let theme = self.style.theme;
        let moment = self.moment;
        let is_best = moment.best_child(moment.trace.node(id).parent) == Some(id);
        if self.is_skipped(id) {
            Edge::dashed(theme)
        } else if self.best_line.get(1) == Some(&id) {
            Edge {
                width: CHOSEN_EDGE_WIDTH,
                ..Edge::lit(theme.solution)
            }
        } else if self.best_line.contains(&id) {
            Edge::lit(theme.solution)
        } else if moment.line.contains(&id) {
            Edge::lit(theme.current)
        } else if is_best && moment.quizzing != Quizzing::Asking {
            Edge {
                width: BEST_EDGE_WIDTH,
                colour: theme.muted,
                is_dashed: false,
            }
        } else {
            Edge::plain(theme)
        }
    }

    /// Returns whether it has one, and there was room.
    pub fn draw_value(
        &self,
        picture: &mut Picture,
        id: NodeId,
        card: Rect,
        size: f64,
        sides: &[LabelSide],
    ) -> bool {
        let labels = self.value_labels(id, size);
        for &side in sides {
            for label in labels.clone() {
                let label = label
                    .on_ground(self.style.theme.paper)
                    .entering_from(card.centre())
                    .key(("value", id));
                if picture.label(label, card, &[side]).is_some() {
                    return true;
                }
            }
        }
        false
    }

    /// The ways to say what is known of it, from the best.
    fn value_labels(&self, id: NodeId, size: f64) -> Vec<Mark> {
        let Style { l, theme, text, .. } = *self.style;
        if self.is_skipped(id) {
            return vec![Mark::text(t!(l, "cut-mark"), text, theme.muted)];
        }
        if self.moment.is_no_faster(id) {
            let words = t!(l, "no-faster-win");
            return vec![
                Mark::text(&words, size, theme.muted),
                Mark::text(words, text, theme.muted),
            ];
        }
        let Some(value) = self.moment.known(id) else {
            return Vec::new();
        };
        let colour = if self.is_emphasised(id) {
            self.tone(id).strong
        } else {
            theme.ink
        };
        let tight = value.replace(' ', "");
        vec![
            Mark::bold(value, size, colour),
            Mark::bold(&tight, size, colour),
            Mark::bold(tight, text, colour),
        ]
    }

    /// α and β where the search is.
    pub fn draw_window(&self, picture: &mut Picture, card: Rect) {
        let moment = self.moment;
        let id = moment.current();
        if moment.is_decided() || moment.trace.node(id).kind != Kind::Inner {
            return;
        }
        if let Some([alpha, beta]) = moment.window(id) {
            let pill = Mark::pill(
                format!("α={alpha}  β={beta}"),
                self.style.text,
                self.style.theme.current,
            );
            let sides = [
                LabelSide::Left,
                LabelSide::Right,
                LabelSide::AboveLeft,
                LabelSide::AboveRight,
                LabelSide::Above,
            ];
            picture.label(pill.key("window"), card, &sides);
        }
    }

    /// A value on its way up this edge, if the step backs one up from `id`.
    pub fn draw_rising_value(
        &self,
        picture: &mut Picture,
        id: NodeId,
        (parent, child): (DVec2, DVec2),
    ) {
        let moment = self.moment;
        let theme = self.style.theme;
        if moment.now.action != Action::BackUp || moment.now.node != id {
            return;
        }
        if let Some(returned) = moment.trace.returned(id, moment.step) {
            let text = format!("↑{}", moment.problem.value(returned.value));
            let pill = Mark::pill(
                text,
                self.style.text,
                Tone {
                    strong: theme.card,
                    soft: theme.current.strong,
                },
            );
            picture.place(
                pill.at(parent.midpoint(child))
                    .entering_from(child)
                    .key(("rising", id)),
            );
        }
    }

    /// The bar across these edges to the children of `id` that were skipped. Returns where it is.
    pub fn draw_cut(
        &self,
        picture: &mut Picture,
        id: NodeId,
        edges: &[(DVec2, DVec2)],
    ) -> Option<Rect> {
        let crossing = |&(parent, child): &(DVec2, DVec2)| parent.lerp(child, CUT_PLACE);
        let from = crossing(edges.first()?) - dvec2(CUT_OVERHANG, 0.0);
        let to = dvec2(crossing(edges.last()?).x + CUT_OVERHANG, from.y);
        let bar = Mark::line(from, to, CUT_WIDTH, self.style.theme.conflict.strong).on(Layer::Node);
        let bounds = bar.bounds().padded(CUT_WIDTH / 2.0);
        picture.avoid(from, to);
        picture.add(bar.drawn_in().key(("cut", id)));
        Some(bounds)
    }

    /// Labels a cut beside its bar: its name with its reason, or else as much of that as fits.
    pub fn name_cut(&self, picture: &mut Picture, id: NodeId, bar: Rect) {
        let moment = self.moment;
        let theme = self.style.theme;
        let Some(player) = moment.trace.player_at(id) else {
            return;
        };
        let name = cut_name(self.style.l, player);
        let reason = cut_reason(player, moment.trace.window(id, moment.step), moment.problem);
        let mut choices = vec![name.clone()];
        if self.is_new_cut(id) || moment.trace.nodes().len() <= MOST_WITH_REASONS {
            choices.insert(
                0,
                t!(self.style.l, "cut-with-reason", cut = name, reason = reason),
            );
        }
        for text in choices {
            let label =
                Mark::bold(text, self.style.text, theme.conflict.strong).on_ground(theme.paper);
            if picture
                .label(
                    label.key(("reason", id)),
                    bar,
                    &[LabelSide::Right, LabelSide::Left],
                )
                .is_some()
            {
                return;
            }
        }
    }

    pub fn is_new_cut(&self, id: NodeId) -> bool {
        self.moment.now.action == Action::Cut && self.moment.now.node == id
    }

    /// Who moves at this depth, starting at this point.
    pub fn draw_level(&self, picture: &mut Picture, depth: usize, at: DVec2) {
        let name = names::level(self.style.l, self.moment.problem.rules().levels.at(depth));
        picture.place(
            Mark::bold(name, self.style.text, self.style.theme.muted)
                .starting_at(at)
                .key(("level", depth)),
        );
    }
}
