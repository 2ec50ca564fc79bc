//! The right panel of a path search: pseudocode or result, OPEN and CLOSED.

use bevy_egui::egui::Ui;

use super::{Lane, Moment, Phase, Picture};
use crate::{
    app::{
        panels::{
            code,
            list::{List, Row},
        },
        views::Cx,
    },
    language::{
        Localize,
        captions::Naming,
        numbers::{count, duration, number},
        pseudocode::{self, Moment as Line},
        t,
    },
    lesson::PathTask,
    search::{
        Action, Ending, NodeId, Side,
        trace::{Place, Snapshot},
    },
};

/// In a quiz, this many of OPEN's first are shown in the order of their making.
const SHUFFLED_ROWS: usize = 64;

impl<P: Picture> Lane<P> {
    pub(super) fn explanation(&self, ui: &mut Ui, cx: &Cx) {
        let l = cx.l;
        let search = &self.search;
        let moment = self.search.at(cx.step);
        let line = match (moment.now, search.solver.outcome.as_ref()) {
            (Some(now), _)
                if now.action == Action::Discard
                    && moment
                        .node(now.node)
                        .is_some_and(|node| node.place == Place::Closed) =>
            {
                Line::DiscardingClosed
            }
            (Some(now), _) => Line::Doing(now.action),
            (None, Some(outcome))
                if outcome.ending == Ending::Unreachable && outcome.counts.expanded > 0 =>
            {
                Line::Failing
            }
            (None, _) => Line::Idle,
        };
        let Some(outcome) = search
            .solver
            .outcome
            .as_ref()
            .filter(|_| moment.phase != Phase::Searching && line != Line::Failing)
        else {
            return code::listing(
                ui,
                cx,
                &self.algorithm_name(l),
                &pseudocode::path_search(l, &search.method.settings, line),
            );
        };
        let figures = [
            (count(outcome.counts.expanded), t!(l, "expanded")),
            (count(outcome.counts.generated), t!(l, "generated")),
            (count(outcome.counts.peak_open), t!(l, "peak-open")),
            (duration(search.solver.time), t!(l, "time")),
        ];
        let ending = self.ending(l, &moment);
        match outcome.path() {
            Some(path) => {
                let route =
                    (path.states.len() > 1).then(|| P::route(l, &search.task, &path.states));
                let sentences: Vec<String> = [self.guarantee().text(l)]
                    .into_iter()
                    .chain(route)
                    .collect();
                code::result(ui, cx, (&ending, cx.theme.solution), &figures, &sentences);
            }
            None => code::result(
                ui,
                cx,
                (&t!(l, "no-solution-found"), cx.theme.conflict),
                &figures,
                &[ending],
            ),
        }
    }
}

/// Returns a node that was clicked.
pub fn lists<T: PathTask + Naming<T::State>>(
    ui: &mut Ui,
    cx: &Cx,
    moment: &Moment<T>,
) -> Option<NodeId> {
    let l = cx.l;
    let trace = moment.trace;
    let step = moment.step;
    let algorithm = trace.settings().algorithm;
    let weights = trace.settings().weights_in_force();
    let headers: &[&str] = if algorithm.uses_heuristic() {
        &["g", "h", "f"]
    } else {
        &["g"]
    };
    let row = |node: Snapshot<T::State>| {
        let g = node.node.g;
        let h = node.node.h;
        let name = moment.search.task.name(l, node.node.state);
        Row {
            id: node.id as usize,
            number: trace.sequence_number(&node, &moment.tally),
            name: if node.node.side == Side::Backward {
                format!("← {name}")
            } else {
                name
            },
            figures: [g, h, weights.f(g, h)]
                .into_iter()
                .take(headers.len())
                .map(number)
                .collect(),
            is_lit: moment.now.is_some_and(|now| now.node == node.id),
        }
    };

    let titles = if algorithm.deepens() {
        [t!(l, "stack"), t!(l, "path")]
    } else {
        ["OPEN".into(), "CLOSED".into()]
    };
    let height = ui.available_height();
    let len = trace.tally(step).counts.open as usize;

    let open = List {
        title: &titles[0],
        tone: cx.theme.open,
        headers,
        len,
        height: height * 0.58,
        follows_end: false,
    };
    let in_open = open.show(ui, cx, |rows| {
        if !cx.has_quiz {
            return trace.open(step, rows).into_iter().map(row).collect();
        }
        let mut nodes = trace.open(step, 0..rows.end.max(SHUFFLED_ROWS));
        let shuffled = nodes.len().min(SHUFFLED_ROWS);
        nodes[..shuffled].sort_by_key(|node| node.id);
        nodes
            .into_iter()
            .take(rows.end)
            .skip(rows.start)
            .map(row)
            .collect()
    });
    let closed = List {
        title: &titles[1],
        tone: cx.theme.closed,
        len: trace.closed_len(step),
        height: height * 0.42,
        follows_end: true,
        ..open
    };
    let in_closed = closed.show(ui, cx, |rows| {
        trace.closed(step, rows).into_iter().map(row).collect()
    });
    in_open.or(in_closed).map(|id| id as NodeId)
}
