//! The right panel of a path search: pseudocode or result, OPEN and CLOSED.

use std::ops::Range;

use bevy_egui::egui::Ui;

use super::{
    lane::Lane,
    moment::{Moment, Phase},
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
        let has_run_dry = moment
            .search
            .solver
            .outcome
            .as_ref()
            .is_some_and(|outcome| {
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
    let mut sentences = vec![lane.guarantee.text(l)];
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
    let trace = moment.trace;
    let algorithm = trace.settings().algorithm;
    let headers: &[&str] = if algorithm.uses_heuristic() {
        &["g", "h", "f"]
    } else {
        &["g"]
    };
    let rows = |nodes: Vec<Snapshot<T::State>>| {
        nodes
            .iter()
            .map(|node| row(cx, moment, node, headers.len()))
            .collect()
    };
    let [open_title, closed_title] = if algorithm.deepens() {
        [t!(cx.l, "stack"), t!(cx.l, "path")]
    } else {
        ["OPEN".into(), "CLOSED".into()]
    };

    let height = ui.available_height();
    let open = List {
        title: &open_title,
        tone: cx.theme.open,
        headers,
        len: trace.tally(moment.step).counts.open as usize,
        height: height * OPEN_SHARE,
        follows_end: false,
    };
    let closed = List {
        title: &closed_title,
        tone: cx.theme.closed,
        headers,
        len: trace.closed_len(moment.step),
        height: height * (1.0 - OPEN_SHARE),
        follows_end: true,
    };
    let in_open = open.show(ui, cx, |range| rows(open_rows(cx, moment, range)));
    let in_closed = closed.show(ui, cx, |range| rows(trace.closed(moment.step, range)));
    in_open.or(in_closed).map(|id| id as NodeId)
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

fn row<T>(
    cx: &ViewContext,
    moment: &Moment<T>,
    snapshot: &Snapshot<T::State>,
    figures: usize,
) -> Row
where
    T: PathTask + Naming<T::State>,
{
    let node = snapshot.node;
    let name = moment.search.task.name(cx.l, node.state);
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
            .take(figures)
            .map(number)
            .collect(),
        is_lit: moment.now.is_some_and(|now| now.node == snapshot.id),
    }
}
