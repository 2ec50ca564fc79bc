//! The lab report: one page that needs no other file. `maud` escapes every text that goes into it.

mod svg;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    figures::{Chart, Table},
    study::{Study, TRIAL_NODE_LIMIT, Trial},
};
use crate::{
    language::{
        Language, Localize, names,
        numbers::{count, duration, number, terms},
        results::{move_list, reachability},
        t,
    },
    lesson::{Method, PathTask},
    problems::puzzle::{Board, Heuristic},
    search::{Ending, Weights, guarantee::Quality},
};

/// Depth-first search can return a hundred thousand.
const MOST_BOARDS: usize = 120;

pub fn page(l: Language, study: &Study) -> String {
    let task = study.plan.task;
    let method = &study.plan.method;
    let guarantee = task.guarantee(method, study.quality());
    let title = t!(l, "report-title", tiles = (task.start.cells() - 1));
    let [trials, depths, balances] = study.tables(l);
    let page = html! {
        (DOCTYPE)
        html lang=(l.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(include_str!("../../../assets/report.css"))) }
            }
            body {
                h1 { (title) }
                div.pair {
                    section {
                        h2 { (t!(l, "report-problem")) }
                        div.boards.large { (board(task.start, None, &t!(l, "start"))) (board(task.goal, None, &t!(l, "goal"))) }
                        p { (t!(l, "sentence", text = reachability(l, task.start, task.goal))) }
                    }
                    section {
                        h2 { (t!(l, "report-function")) }
                        p.formula { "f = " (terms(method.settings.weights_in_force(), "g", "h")) br; "h = " (method.heuristic.to_string()) }
                        p { (t!(
                            l,
                            "report-method",
                            algorithm = names::algorithm(l, method.settings.algorithm, guarantee.is_optimal()),
                            ties = method.settings.ties.text(l),
                            revisit = method.settings.revisit.text(l)
                        )) }
                    }
                }
                (verdict(l, study))

                h2 { (t!(l, "report-solution")) }
                @if let Some(trial) = &study.chosen { (solution(l, trial, &guarantee.text(l))) }

                @let findings = study.findings(l);
                @if !findings.is_empty() {
                    h2 { (t!(l, "findings")) }
                    ol.findings { @for finding in findings { li { (finding) } } }
                }

                h2 { (trials.title) }
                p.method { (t!(l, "method-trials", limit = count(TRIAL_NODE_LIMIT))) }
                (table(&trials, |row| row.heuristic == method.heuristic && row.settings.algorithm.uses_heuristic()))
                @if let Some(swept) = study.balances.first() {
                    h2 { (depths.title) }
                    p.method { (t!(l, "method-depths", boards = study.plan.per_depth, seed = study.plan.seed.to_string())) }
                    (charts(&study.depth_charts(l)))
                    (table(&depths, |row| row.heuristic == method.heuristic))
                    h2 { (balances.title) }
                    p.method { (t!(l, "method-balance", boards = swept.boards, depth = swept.depth)) }
                    (charts(&study.balance_charts(l)))
                    (table(&balances, |row| Weights::new(0.5, 0.5) == Some(row.settings.weights)))
                }
            }
        }
    };
    page.into_string()
}

fn verdict(l: Language, study: &Study) -> Markup {
    let quality = study.quality();
    let is_sound = matches!(quality, Quality::Consistent | Quality::Admissible);
    html! {
        div.pair.verdict {
            div {
                p.badge.sound[is_sound].unsound[quality == Quality::Overestimates] { (quality.text(l)) }
                @if let Some(audit) = &study.audit {
                    @for sentence in audit.verdict(l) { p { (sentence) } }
                    @if let Some(found) = audit.counterexample {
                        div.boards { (board(found.board, None, &t!(l, "audit-counterexample"))) }
                    }
                }
            }
            @if let Some(audit) = &study.audit { (charts(&[Chart::of_audit(l, audit)])) }
        }
    }
}

fn solution(l: Language, trial: &Trial, guarantee: &str) -> Markup {
    let counts = trial.outcome.counts;
    let totals = [
        (t!(l, "report-estimate"), number(trial.outcome.estimate)),
        (t!(l, "expanded"), count(counts.expanded)),
        (t!(l, "generated"), count(counts.generated)),
        (t!(l, "peak-open"), count(counts.peak_open)),
        (t!(l, "report-time"), duration(trial.time)),
    ];
    html! {
        @match &trial.outcome.ending {
            Ending::Solved(path) => {
                p { (l.paragraph(&[t!(l, "solved-moves", moves = (path.states.len() - 1)), guarantee.into()])) }
                @if path.states.len() > 1 { p { (move_list(l, &path.states)) } }
                div.boards {
                    @for (index, &state) in path.states.iter().enumerate().take(MOST_BOARDS) {
                        (board(state, index.checked_sub(1).map(|before| path.states[before].blank()), &index.to_string()))
                    }
                    @if path.states.len() > MOST_BOARDS { "…" }
                }
            }
            Ending::Unreachable => p { (t!(l, "no-path-sentence")) },
            Ending::Halted(halt) => p { (halt.text(l)) },
        }
        dl.totals { @for (name, value) in totals { div { dt { (name) } dd { (value) } } } }
    }
}

fn board(board: Board, moved: Option<usize>, caption: &str) -> Markup {
    html! {
        figure {
            div.board style={ "grid-template-columns: repeat(" (board.side()) ", 1fr)" } {
                @for (cell, tile) in board.tiles().enumerate() {
                    span.blank[tile == 0].moved[moved == Some(cell)] { @if tile != 0 { (tile) } }
                }
            }
            figcaption { (caption) }
        }
    }
}

/// Leaves out each column of names that is the same all the way down, as the text above the table says it.
pub(super) fn table(table: &Table, stands_out: impl Fn(&Method<Heuristic>) -> bool) -> Markup {
    let rows = table.shown_rows();
    let is_name = |column: usize| column < table.name_columns;
    let varies = |column: usize| rows.iter().any(|row| row[column] != rows[0][column]);
    let columns: Vec<usize> = (0..table.headers.len())
        .filter(|&column| !is_name(column) || varies(column))
        .collect();
    html! {
        div.table { table {
            thead { tr { @for &column in &columns { th.name[is_name(column)] { (table.headers[column]) } } } }
            tbody {
                @for (row, (_, (_, method))) in rows.iter().zip(&table.rows) {
                    tr.own[stands_out(method)] { @for &column in &columns { td.name[is_name(column)] { span { (row[column]) } } } }
                }
            }
        } }
    }
}

fn charts(charts: &[Chart]) -> Markup {
    html! {
        div.charts {
            @for chart in charts {
                figure {
                    figcaption { (chart.title) }
                    (PreEscaped(svg::draw(chart)))
                    div.legend {
                        @for series in &chart.series {
                            @let (colour, sign) = svg::look(series.stroke);
                            span { b style=(format!("color: rgb({}, {}, {})", colour.0, colour.1, colour.2)) { (sign) } " " (series.name) }
                        }
                    }
                }
            }
        }
    }
}
