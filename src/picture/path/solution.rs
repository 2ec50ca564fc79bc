//! The solution as its own picture: a strip of its states, each with its g, h and f.

use glam::dvec2;

use super::{faces::Faces, moment::Moment};
use crate::{
    language::{
        numbers::{count, terms},
        t,
    },
    picture::{
        canvas::{LabelSide, Picture, Target},
        mark::Mark,
        rect::Rect,
        strip::Strip,
        style::Style,
        text::{self, LINE_HEIGHT, Weight},
        tree::{Card, Edge},
    },
};

/// In text sizes.
const HEADING_SIZE: f64 = 1.2;
const HEADING_HEIGHT: f64 = 2.0;
const LARGEST_LABEL: f64 = 1.8;
/// Of a longer solution, only some labels are measured.
const MEASURED_LABELS: usize = 100;

/// `moves` have been made. Every move costs 1, and `estimates` are the states' h, if it has any.
pub fn draw_solution<T: Faces>(
    picture: &mut Picture,
    style: &Style,
    room: Rect,
    moment: &Moment<T>,
    moves: usize,
    estimates: &[f64],
) {
    let theme = style.theme;
    let states = moment.solution();
    let estimate = |g: usize| estimates.get(g).copied().unwrap_or(0.0);
    let label = |g: usize| moment.labels(g as f64, estimate(g)).swap_remove(0);
    let widest = (0..states.len())
        .rev()
        .step_by(states.len().div_ceil(MEASURED_LABELS))
        .map(|g| text::width(&label(g), Weight::Bold))
        .fold(0.0, f64::max);
    let card = moment.task.card_size(style);
    let label_height = style.text * LINE_HEIGHT;
    let slot = dvec2(card.x.max(widest * style.text), card.y + label_height);

    let (heading, beneath) = room.split_top(HEADING_HEIGHT * style.text);
    let Some(strip) = Strip::new(beneath, slot, states.len(), moves) else {
        return;
    };
    draw_heading(picture, style, heading, moment, &strip);

    let scale = strip.scale;
    let rect_of = |g: usize| {
        Rect::centred(
            strip.centre(g) - dvec2(0.0, label_height * scale / 2.0),
            card * scale,
        )
    };
    for g in strip.shown.clone() {
        let rect = rect_of(g);
        let tone = if g <= moves {
            theme.solution
        } else {
            theme.plain()
        };
        if !strip.starts_row(g) {
            let edge = if g <= moves {
                Edge::lit(tone)
            } else {
                Edge::plain(theme)
            };
            let from = dvec2(rect_of(g - 1).max.x, rect.centre().y);
            picture.add(
                edge.mark(from, dvec2(rect.min.x, from.y))
                    .key(("move edge", g)),
            );
        }
        let face = moment.task.face(states[g], style, scale);
        let card = Card {
            is_emphasised: g == moves,
            ..Card::new(face, tone)
        };
        picture.add_solid(card.mark(rect).key(("move", g)));
        picture.add_target(rect, Target::Move(g));
        let label = Mark::bold(label(g), style.text * scale.min(LARGEST_LABEL), tone.strong);
        picture.label(label.key(("move label", g)), rect, &[LabelSide::Below]);
    }
}

/// Which boards are shown, and what their labels mean.
fn draw_heading<T: Faces>(
    picture: &mut Picture,
    style: &Style,
    row: Rect,
    moment: &Moment<T>,
    strip: &Strip,
) {
    let l = style.l;
    let moves = moment.solution().len() - 1;
    let title = if strip.shown.len() > moves {
        t!(l, "solution-heading", moves = moves)
    } else {
        let first = count(strip.shown.start);
        t!(
            l,
            "solution-page",
            first = first,
            last = count(strip.shown.end - 1),
            all = count(moves)
        )
    };
    let title = Mark::bold(
        title,
        style.text * HEADING_SIZE,
        style.theme.solution.strong,
    );
    picture.place(
        title
            .starting_at(dvec2(row.min.x, row.centre().y))
            .key("solution"),
    );
    if moment.uses_heuristic() {
        let rule = format!(
            "{} = f",
            terms(moment.method.settings.weights_in_force(), "g", "h")
        );
        let rule = Mark::text(rule, style.text, style.theme.muted);
        let at = dvec2(row.max.x - rule.size().x / 2.0, row.centre().y);
        picture.place(rule.at(at).key("rule"));
    }
}
