//! Which rules apply in a state, and the condition that each of the others fails.

use glam::dvec2;

use crate::{
    language::{Localize, t},
    picture::{
        canvas::{Picture, Target},
        mark::Mark,
        rect::Rect,
        style::Style,
        text::Weight,
        tree::Card,
    },
    problems::{
        graph::Vertex,
        rules::{Refusal, Space, state_name},
    },
    setup::RulesTask,
};

/// With more tries in a state, only those that apply are listed.
const MOST_TRIES: usize = 400;
/// Of the tries that fail alike, so many are named.
const MOST_NAMED: usize = 3;
/// In text sizes.
const CARD_HEIGHT: f64 = 2.6;
const LEAST_CARD_HEIGHT: f64 = 1.6;
const CARD_PADDING: f64 = 1.2;
const GAP: f64 = 6.0;

/// A rule that applies is a target, with the state that it leads to.
pub fn draw_attempts(
    picture: &mut Picture,
    style: &Style,
    room: Rect,
    (task, space): (&RulesTask, &Space),
    from: Vertex,
) {
    let Style { l, theme, text, .. } = *style;
    let state = space.graph.name(from);
    if space.graph.goals.contains(&from) {
        picture.paragraph(
            room,
            &t!(l, "attempts-goal", state),
            (text, Weight::Bold),
            theme.solution.strong,
        );
        return;
    }

    let attempts = task.rules.attempts(space.state(from), MOST_TRIES);
    let mut moves = Vec::new();
    let mut failures: Vec<(Refusal, Vec<String>)> = Vec::new();
    for attempt in attempts.iter().flatten() {
        let name = attempt.name.text(l);
        match &attempt.result {
            Ok(next) => moves.extend(
                space
                    .edges_from(from)
                    .find(|(_, edge)| space.state(edge.to) == next)
                    .map(|(_, edge)| (name, edge.to)),
            ),
            Err(refusal) => match failures.iter_mut().find(|(other, _)| other == refusal) {
                Some((_, names)) => names.push(name),
                None => failures.push((*refusal, vec![name])),
            },
        }
    }
    if attempts.is_none() {
        let named = |to| Some((space.move_name(&task.rules, from, to)?.text(l), to));
        moves.extend(
            space
                .edges_from(from)
                .take(MOST_TRIES)
                .filter_map(|(_, edge)| named(edge.to)),
        );
    }

    let heading = if moves.is_empty() {
        t!(l, "attempts-none", state)
    } else {
        t!(l, "attempts-heading", state)
    };
    let rest = picture.paragraph(room, &heading, (text, Weight::Bold), theme.ink);
    let mut rest = draw_moves(picture, style, rest.without_top(GAP), space, &moves);

    // What the result would break says most, and a false `if` least.
    failures.sort_by_key(|(refusal, _)| matches!(refusal, Refusal::Condition(_)));
    for (refusal, names) in failures {
        let mut listed = names[..names.len().min(MOST_NAMED)].join(" ");
        if names.len() > MOST_NAMED {
            listed = t!(
                l,
                "attempts-more",
                listed,
                more = (names.len() - MOST_NAMED)
            );
        }
        let words = t!(l, "attempts-failure", listed, reason = refusal.text(l));
        let colour = if matches!(refusal, Refusal::Always(_)) {
            theme.conflict.strong
        } else {
            theme.muted
        };
        rest = picture
            .paragraph(rest, &words, (text, Weight::Regular), colour)
            .without_top(GAP / 2.0);
    }
}

/// Draws the moves as cards in centred rows, as many as fit. Returns what is left of the room.
fn draw_moves(
    picture: &mut Picture,
    style: &Style,
    room: Rect,
    space: &Space,
    moves: &[(String, Vertex)],
) -> Rect {
    let text = style.text;
    let tone = style.theme.open;
    let words = |(name, to): &(String, Vertex)| {
        Mark::bold(
            format!("{name} → {}", state_name(space.state(*to))),
            text,
            tone.strong,
        )
    };
    let width = moves
        .iter()
        .map(|named| words(named).size().x)
        .fold(0.0, f64::max)
        + CARD_PADDING * text;
    let across = (((room.width() + GAP) / (width + GAP)) as usize).max(1);
    let rows = moves.len().div_ceil(across).max(1) as f64;
    let height =
        (room.height() / 2.0 / rows - GAP).clamp(LEAST_CARD_HEIGHT * text, CARD_HEIGHT * text);

    let mut rest = room;
    for row in moves.chunks(across) {
        let (line, below) = rest.split_top(height + GAP);
        for (place, named) in row.iter().enumerate() {
            let x = line.centre().x + (place as f64 - (row.len() - 1) as f64 / 2.0) * (width + GAP);
            let card = Rect::centred(dvec2(x, line.min.y + height / 2.0), dvec2(width, height));
            if room.holds(card) && picture.place(Card::new(vec![words(named)], tone).mark(card)) {
                picture.add_target(card, Target::Vertex(named.1));
            }
        }
        rest = below;
    }
    rest
}
