//! The successors of one node as cards, for a tree whose own nodes are too small to show them.

use glam::{DVec2, dvec2};

use super::{
    faces::Faces,
    moment::{Moment, Phase},
};
use crate::{
    language::t,
    picture::{
        canvas::{LabelSide, Picture, Target},
        mark::Mark,
        rect::Rect,
        style::Style,
        text::LINE_HEIGHT,
        tree::{Card, Edge},
    },
    search::{Action, NodeId, trace::Step},
};

/// The height of the edges that fan out to the cards.
const FAN: f64 = 14.0;
const GAP: f64 = 8.0;

pub struct Successors<'a, T: Faces> {
    pub moment: &'a Moment<'a, T>,
    pub style: &'a Style,
}

impl<T: Faces> Successors<'_, T> {
    /// The room that this many of them need.
    pub fn size(&self, count: usize) -> DVec2 {
        let card = self.moment.task.card_size(self.style);
        dvec2(
            (card.x + GAP) * count as f64,
            FAN + card.y + LINE_HEIGHT * self.style.text,
        )
    }

    /// Draws those that the expansion of `parent` has met so far, each in the place that it will keep.
    pub fn draw(&self, picture: &mut Picture, room: Rect, parent: NodeId) {
        let steps = self.steps_of(parent);
        let met = steps.partition_point(|&(step, _)| step <= self.moment.step);
        let places = ((room.width() / self.size(1).x) as usize).min(steps.len());
        if places == 0 || room.height() < self.size(1).y - 1.0 {
            return;
        }

        let size = self.moment.task.card_size(self.style);
        let pitch = (room.width() / places as f64).min(2.0 * size.x);
        let fork = dvec2(room.centre().x, room.min.y);
        for (place, &(step, now)) in steps[met.saturating_sub(places)..met].iter().enumerate() {
            let top = fork + dvec2((place as f64 - (places - 1) as f64 / 2.0) * pitch, FAN);
            let rect = Rect::centred(top + dvec2(0.0, size.y / 2.0), size);
            picture.add(
                Edge::plain(self.style.theme)
                    .mark(fork, top)
                    .key(("successor edge", step)),
            );
            self.draw_card(picture, rect, pitch, step, now);
        }
    }

    /// The steps of the node's latest expansion, those still to come included.
    fn steps_of(&self, parent: NodeId) -> Vec<(usize, Step)> {
        let moment = self.moment;
        let selected_at = moment.node(parent).and_then(|node| node.selected_at);
        let (Some(selected_at), Phase::Searching) = (selected_at, moment.phase) else {
            return Vec::new();
        };
        let later = (selected_at + 1..).map_while(|step| Some((step, moment.trace.step(step)?)));
        later
            .take_while(|(_, now)| {
                !matches!(now.action, Action::Select | Action::Skip | Action::Round)
            })
            .filter(|(_, now)| now.action.generates())
            .collect()
    }

    fn draw_card(&self, picture: &mut Picture, rect: Rect, pitch: f64, step: usize, now: Step) {
        let Style { l, theme, text, .. } = *self.style;
        let moment = self.moment;
        let Some(node) = moment.trace.node(now.node, step) else {
            return;
        };
        let is_dropped = matches!(now.action, Action::Discard | Action::Ignore);
        let (tone, labels) = if moment.hides_figures_of(now.node) {
            (theme.open, vec!["?".into()])
        } else if is_dropped {
            (theme.plain(), vec![t!(l, "dropped-mark")])
        } else {
            (
                moment.role(&node).tone(theme),
                moment.labels(node.node.g, node.node.h),
            )
        };

        let card = Card {
            is_emphasised: step == moment.step,
            is_dashed: is_dropped || now.action == Action::CutOff,
            ..Card::new(moment.task.face(node.node.state, self.style, 1.0), tone)
        };
        picture.add_solid(card.mark(rect).key(("successor", step)));
        picture.add_target(rect, Target::Node(now.node));
        let mut labels = labels
            .into_iter()
            .map(|label| Mark::bold(label, text, tone.strong));
        if let Some(label) = labels.find(|label| label.size().x <= pitch) {
            picture.label(
                label.key(("successor label", step)),
                rect,
                &[LabelSide::Below],
            );
        }
    }
}
