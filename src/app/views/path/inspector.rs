//! The right panel of a path search: pseudocode or result, OPEN and CLOSED.

use std::ops::Range;

use bevy_egui::egui::Ui;

use super::{
    lane::Lane,
    problem::{PathProblem, StateOf},
};
use crate::{
    app::widgets::{
        Count, ViewContext,
        code::{self, Summary},
        list::{List, Pointing, Row},
    },
    language::{
        Localize,
        captions::Naming,
        numbers::{duration, number},
        pseudocode, t,
    },
    lesson::PathTask,
    picture::{
        path::{Moment, Phase},
        text::{self, Weight},
    },
    search::{
        Action, Ending, NodeId, Outcome, Side,
        trace::{Place, Snapshot},
    },
};

/// In a quiz, this many of OPEN's first are shown in the order of their making.
const SHUFFLED_ROWS: usize = 64;
/// Of the height. CLOSED gets the rest.
const OPEN_SHARE: f32 = 0.58;

pub fn explanation<P: PathProblem>(ui: &mut Ui, cx: &ViewContext, lane: &Lane<P>) {
    let moment = lane.at(cx.step);
    let active = active_line(&moment);
    if let Some(outcome) = &lane.search.solver.outcome
        && moment.phase != Phase::Searching
        && active != pseudocode::Moment::Failing
    {
        code::summary(ui, cx, &summary(cx, lane, &moment, outcome));
    } else {
        let listing = pseudocode::path_search(lane.words(cx.l), moment.trace.settings(), active);
        code::listing(ui, cx, &lane.algorithm_name(cx.l), &listing);
    }
}

fn active_line<T: PathTask>(moment: &Moment<T>) -> pseudocode::Moment {
    let Some(now) = moment.now else {
        let has_run_dry = moment.outcome.is_some_and(|outcome| {
            outcome.ending == Ending::Unreachable && outcome.counts.expanded > 0
        });
        return if has_run_dry {
            pseudocode::Moment::Failing
        } else {
            pseudocode::Moment::Idle
        };
    };
    if moment.step > 1 && moment.trace.takes_early_goal(moment.step) {
        return pseudocode::Moment::TestingEarly;
    }
    let is_closed = moment
        .node(now.node)
        .is_some_and(|node| node.place == Place::Closed);
    if now.action == Action::Discard && is_closed {
        pseudocode::Moment::DiscardingClosed
    } else {
        pseudocode::Moment::Doing(now.action)
    }
}

fn summary<P: PathProblem>(
    cx: &ViewContext,
    lane: &Lane<P>,
    moment: &Moment<P::Task>,
    outcome: &Outcome<StateOf<P>>,
) -> Summary {
    let l = cx.l;
    let figures = vec![
        Count::new(outcome.counts.expanded, t!(l, "expanded")),
        Count::new(outcome.counts.generated, t!(l, "generated")),
        Count::new(
            outcome.counts.peak_open,
            t!(l, "peak-of", course = lane.words(l).course_name()),
        ),
        Count {
            figure: duration(lane.search.solver.time),
            name: t!(l, "time"),
        },
    ];
    let ending = lane.ending(l, moment);
    let Some(path) = outcome.path() else {
        let headline = t!(l, "no-solution-found");
        return Summary {
            headline,
            tone: cx.theme.conflict,
            figures,
            sentences: vec![ending],
        };
    };
    let mut sentences = vec![lane.optimality(l)];
    if lane.better_cost().is_some() {
        sentences.push(lane.guarantee.text(l));
    }
    if path.states.len() > 1 {
        sentences.push(P::route(l, &lane.search.task, &path.states));
    }
    Summary {
        headline: ending,
        tone: cx.theme.solution,
        figures,
        sentences,
    }
}

pub fn lists<T>(ui: &mut Ui, cx: &ViewContext, moment: &Moment<T>) -> Pointing
where
    T: PathTask + Naming<T::State>,
{
    let height = ui.available_height();
    let in_open = open_list(ui, cx, moment, height * OPEN_SHARE);
    let in_closed = closed_list(ui, cx, moment, height * (1.0 - OPEN_SHARE));
    in_open.or(in_closed)
}

fn headers<T: PathTask>(cx: &ViewContext, moment: &Moment<T>) -> &'static [&'static str] {
    if !moment.uses_heuristic() {
        &["g"]
    } else if cx.lists_paths {
        &["f"]
    } else {
        &["g", "h", "f"]
    }
}

pub fn open_list<T>(ui: &mut Ui, cx: &ViewContext, moment: &Moment<T>, height: f32) -> Pointing
where
    T: PathTask + Naming<T::State>,
{
    let deepens = moment.method.settings.algorithm.deepens();
    let list = List {
        title: &if deepens {
            t!(cx.l, "stack")
        } else {
            cx.style().words(moment.trace.settings()).open_title()
        },
        tone: cx.theme.open,
        headers: headers(cx, moment),
        len: moment.trace.tally(moment.step).counts.open as usize,
        height,
        follows_end: false,
    };
    list.show(ui, cx, |range| {
        let nodes = open_rows(cx, moment, range);
        nodes.iter().map(|node| row(cx, moment, node)).collect()
    })
}

/// CLOSED, or what the course keeps in its place.
fn closed_list<T>(ui: &mut Ui, cx: &ViewContext, moment: &Moment<T>, height: f32) -> Pointing
where
    T: PathTask + Naming<T::State>,
{
    let words = cx.style().words(moment.trace.settings());
    let mut title = words.closed_title();
    let mut len = moment.trace.closed_len(moment.step);
    let deepens = moment.method.settings.algorithm.deepens();
    let is_reached = words.has_reached() && !deepens;
    if deepens {
        title = t!(cx.l, "path");
    } else if is_reached {
        title = t!(cx.l, "reached-title");
        len = moment.tally.nodes as usize;
    }
    let list = List {
        title: &title,
        tone: cx.theme.closed,
        headers: headers(cx, moment),
        len,
        height,
        follows_end: true,
    };
    list.show(ui, cx, |range| {
        let nodes = if is_reached {
            range.filter_map(|id| moment.node(id as NodeId)).collect()
        } else {
            moment.trace.closed(moment.step, range)
        };
        nodes.iter().map(|node| row(cx, moment, node)).collect()
    })
}

/// In a quiz, OPEN's order would give the answer away.
fn open_rows<T: PathTask>(
    cx: &ViewContext,
    moment: &Moment<T>,
    rows: Range<usize>,
) -> Vec<Snapshot<T::State>> {
    if !cx.has_quiz {
        return moment.trace.open(moment.step, rows);
    }
    let mut nodes = moment
        .trace
        .open(moment.step, 0..rows.end.max(SHUFFLED_ROWS));
    let shuffled = nodes.len().min(SHUFFLED_ROWS);
    nodes[..shuffled].sort_by_key(|node| node.id);
    nodes.into_iter().take(rows.end).skip(rows.start).collect()
}

fn row<T>(cx: &ViewContext, moment: &Moment<T>, snapshot: &Snapshot<T::State>) -> Row
where
    T: PathTask + Naming<T::State>,
{
    let node = snapshot.node;
    let name = if cx.lists_paths {
        end_of_path(cx, moment, snapshot.id)
    } else {
        moment.task.name(cx.l, node.state)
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
        id: snapshot.id as usize,
        number: moment.trace.sequence_number(snapshot, &moment.tally),
        name: if node.side == Side::Backward {
            format!("← {name}")
        } else {
            name
        },
        figures: headers(cx, moment).iter().map(figure).collect(),
        is_lit,
    }
}

/// `S → B → C`, or as much of its end as fits in a row.
fn end_of_path<T>(cx: &ViewContext, moment: &Moment<T>, id: NodeId) -> String
where
    T: PathTask + Naming<T::State>,
{
    /// In text sizes.
    const WIDEST: f64 = 12.5;
    let lineage = moment.trace.lineage(id, moment.step);
    let mut names = lineage.map(|node| moment.task.name(cx.l, node.node.state));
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
