//! OPEN and CLOSED, as lists.

use std::ops::Range;

use super::problem::PathProblem;
use crate::{
    language::{numbers::number, t},
    picture::{
        Quizzing, Target,
        path::Moment,
        text::{self, Weight},
    },
    replay::{List, Row, Sight},
    search::{NodeId, Side, trace::Snapshot},
    setup::PathTask,
};

/// In a quiz, this many of OPEN's first are shown in the order of their making.
const SHUFFLED_ROWS: usize = 64;

pub fn open_list<'a, T: PathProblem>(sight: &'a Sight, moment: Moment<'a, T>) -> List<'a> {
    let style = &sight.style;
    let settings = moment.trace.settings();
    let title = if settings.algorithm.deepens() {
        t!(style.l, "stack")
    } else {
        style.words(settings).open_title()
    };
    let len = moment.trace.tally(moment.step).counts.open as usize;
    let headers = headers(sight, &moment)
        .iter()
        .map(ToString::to_string)
        .collect();
    let rows = move |range| {
        let nodes = open_rows(sight, &moment, range);
        nodes.iter().map(|node| row(sight, &moment, node)).collect()
    };
    List {
        headers,
        ..List::new(title, style.theme.open, len, rows)
    }
}

/// CLOSED, or what the course keeps in its place.
pub fn closed_list<'a, T: PathProblem>(sight: &'a Sight, moment: Moment<'a, T>) -> List<'a> {
    let style = &sight.style;
    let words = style.words(moment.trace.settings());
    let mut title = words.closed_title();
    let mut len = moment.trace.closed_len(moment.step);
    let deepens = moment.method.settings.algorithm.deepens();
    let is_reached = words.has_reached() && !deepens;
    if deepens {
        title = t!(style.l, "path");
    } else if is_reached {
        title = t!(style.l, "reached-title");
        len = moment.trace.reached_len(moment.step);
    }
    let headers = headers(sight, &moment)
        .iter()
        .map(ToString::to_string)
        .collect();
    let rows = move |range: Range<usize>| {
        let nodes = if is_reached {
            moment.trace.reached(moment.step, range)
        } else {
            moment.trace.closed(moment.step, range)
        };
        nodes.iter().map(|node| row(sight, &moment, node)).collect()
    };
    List {
        headers,
        follows_end: true,
        ..List::new(title, style.theme.closed, len, rows)
    }
}

fn headers<T: PathTask>(sight: &Sight, moment: &Moment<T>) -> &'static [&'static str] {
    if !moment.uses_heuristic() {
        &["g"]
    } else if sight.lists_paths {
        &["f"]
    } else {
        &["g", "h", "f"]
    }
}

/// In a quiz, OPEN's order would give the answer away.
fn open_rows<T: PathTask>(
    sight: &Sight,
    moment: &Moment<T>,
    rows: Range<usize>,
) -> Vec<Snapshot<T::State>> {
    if sight.style.quizzing == Quizzing::Off {
        return moment.trace.open(moment.step, rows);
    }
    let mut nodes = moment
        .trace
        .open(moment.step, 0..rows.end.max(SHUFFLED_ROWS));
    let shuffled = nodes.len().min(SHUFFLED_ROWS);
    nodes[..shuffled].sort_by_key(|node| node.id);
    nodes.into_iter().take(rows.end).skip(rows.start).collect()
}

fn row<T: PathProblem>(sight: &Sight, moment: &Moment<T>, snapshot: &Snapshot<T::State>) -> Row {
    let node = snapshot.node;
    let name = if sight.lists_paths {
        end_of_path(sight, moment, snapshot.id)
    } else {
        moment.task.name(sight.style.l, node.state)
    };
    let figure = |&header| match header {
        "g" => number(node.g),
        "h" => number(node.h),
        _ => number(moment.f(snapshot)),
    };
    let is_lit = match moment.pointed {
        Some(state) => state == node.state,
        None => moment.now.is_some_and(|now| now.node == snapshot.id),
    };
    Row {
        target: Some(Target::StateOf(snapshot.id)),
        number: moment.trace.sequence_number(snapshot, &moment.tally),
        name: if node.side == Side::Backward {
            format!("← {name}")
        } else {
            name
        },
        figures: headers(sight, moment).iter().map(figure).collect(),
        is_lit,
    }
}

/// `S → B → C`, or as much of its end as fits in a row.
fn end_of_path<T: PathProblem>(sight: &Sight, moment: &Moment<T>, id: NodeId) -> String {
    /// In text sizes.
    const WIDEST: f64 = 12.5;
    let lineage = moment.trace.lineage(id, moment.step);
    let mut names = lineage.map(|node| moment.task.name(sight.style.l, node.node.state));
    let mut path = names.next().unwrap_or_default();
    for name in names {
        let longer = format!("{name} → {path}");
        if text::width(&longer, Weight::Regular) > WIDEST {
            return format!("… → {path}");
        }
        path = longer;
    }
    path
}
