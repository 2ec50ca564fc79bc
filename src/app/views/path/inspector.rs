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
        list::{List, Row},
    },
    language::{
        Localize,
        captions::Naming,
        numbers::{duration, number},
        pseudocode, t,
    },
    lesson::PathTask,
    picture::path::{Moment, Phase},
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
        let listing = pseudocode::path_search(cx.l, &lane.search.method.settings, active);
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
        Count::new(outcome.counts.peak_open, t!(l, "peak-open")),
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

/// Returns a node that was clicked.
pub fn lists<T>(ui: &mut Ui, cx: &ViewContext, moment: &Moment<T>) -> Option<NodeId>
where
    T: PathTask + Naming<T::State>,
{
    let height = ui.available_height();
    let in_open = open_list(ui, cx, moment, height * OPEN_SHARE);
    let in_closed = closed_list(ui, cx, moment, height * (1.0 - OPEN_SHARE));
    in_open.or(in_closed)
}

fn headers<T: PathTask>(moment: &Moment<T>) -> &'static [&'static str] {
    if moment.uses_heuristic() {
        &["g", "h", "f"]
    } else {
        &["g"]
    }
}

pub fn open_list<T>(
    ui: &mut Ui,
    cx: &ViewContext,
    moment: &Moment<T>,
    height: f32,
) -> Option<NodeId>
where
    T: PathTask + Naming<T::State>,
{
    let deepens = moment.method.settings.algorithm.deepens();
    let list = List {
        title: &if deepens {
            t!(cx.l, "stack")
        } else {
            "OPEN".into()
        },
        tone: cx.theme.open,
        headers: headers(moment),
        len: moment.trace.tally(moment.step).counts.open as usize,
        height,
        follows_end: false,
    };
    let clicked = list.show(ui, cx, |range| {
        let nodes = open_rows(cx, moment, range);
        nodes.iter().map(|node| row(cx, moment, node)).collect()
    });
    clicked.map(|id| id as NodeId)
}

fn closed_list<T>(ui: &mut Ui, cx: &ViewContext, moment: &Moment<T>, height: f32) -> Option<NodeId>
where
    T: PathTask + Naming<T::State>,
{
    let deepens = moment.method.settings.algorithm.deepens();
    let list = List {
        title: &if deepens {
            t!(cx.l, "path")
        } else {
            "CLOSED".into()
        },
        tone: cx.theme.closed,
        headers: headers(moment),
        len: moment.trace.closed_len(moment.step),
        height,
        follows_end: true,
    };
    let clicked = list.show(ui, cx, |range| {
        let nodes = moment.trace.closed(moment.step, range);
        nodes.iter().map(|node| row(cx, moment, node)).collect()
    });
    clicked.map(|id| id as NodeId)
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
    let name = moment.task.name(cx.l, node.state);
    let f = moment.trace.settings().weights_in_force().f(node.g, node.h);
    Row {
        id: snapshot.id as usize,
        number: moment.trace.sequence_number(snapshot, &moment.tally),
        name: if node.side == Side::Backward {
            format!("← {name}")
        } else {
            name
        },
        figures: [node.g, node.h, f]
            .into_iter()
            .take(headers(moment).len())
            .map(number)
            .collect(),
        is_lit: moment.now.is_some_and(|now| now.node == snapshot.id),
    }
}
