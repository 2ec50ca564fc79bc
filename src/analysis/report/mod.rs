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
    lesson::PathTask,
    problems::puzzle::Board,
    search::Ending,
};

/// Depth-first search can return a hundred thousand.
const MOST_BOARDS: usize = 120;

pub fn page(l: Language, study: &Study) -> String {
    let (task, method) = (study.plan.task, &study.plan.method);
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
                h2 { (t!(l, "report-problem")) }
                div.boards { (board(task.start, None, &t!(l, "start"))) (board(task.goal, None, &t!(l, "goal"))) }
                p { (reachability(l, task.start, task.goal)) }

                h2 { (t!(l, "report-function")) }
                p.formula { "f = " (terms(method.settings.weights_in_force(), "g", "h")) br; "h = " (method.heuristic.to_string()) }
                p { (t!(
                    l,
                    "report-method",
                    algorithm = names::algorithm(l, method.settings.algorithm, guarantee.is_optimal()),
                    ties = method.settings.ties.text(l),
                    revisit = method.settings.revisit.text(l)
                )) }
                @if let Some(audit) = &study.audit {
                    ul { @for sentence in audit.verdict(l) { li { (sentence) } } }
                    (charts(&[Chart::of_audit(l, audit)]))
                } @else {
                    p { (study.quality().text(l)) }
                }

                h2 { (t!(l, "report-solution")) }
                @if let Some(trial) = &study.chosen { (solution(l, trial, &guarantee.text(l))) }

                h2 { (trials.title) }
                p.method { (t!(l, "method-trials", limit = count(TRIAL_NODE_LIMIT))) }
                (table(&trials))
                @if let Some(swept) = study.balances.first() {
                    h2 { (depths.title) }
                    p.method { (t!(l, "method-depths", boards = study.plan.per_depth, seed = study.plan.seed.to_string())) }
                    (charts(&study.depth_charts(l)))
                    (table(&depths))
                    h2 { (balances.title) }
                    p.method { (t!(l, "method-balance", boards = swept.boards, depth = swept.depth)) }
                    (charts(&study.balance_charts(l)))
                    (table(&balances))
                }
                @let findings = study.findings(l);
                @if !findings.is_empty() {
                    h2 { (t!(l, "findings")) }
                    ul { @for finding in findings { li { (finding) } } }
                }
            }
        }
    };
    page.into_string()
}

fn solution(l: Language, trial: &Trial, guarantee: &str) -> Markup {
    let counts = trial.outcome.counts;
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
        p { (t!(
            l,
            "totals",
            estimate = number(trial.outcome.estimate),
            expanded = count(counts.expanded),
            generated = count(counts.generated),
            peak = count(counts.peak_open),
            time = duration(trial.time)
        )) }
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

fn table(table: &Table) -> Markup {
    html! {
        table {
            thead { tr { @for (column, header) in table.headers.iter().enumerate() { th.name[column < table.name_columns] { (header) } } } }
            tbody {
                @for (row, _) in &table.rows {
                    tr { @for (column, entry) in row.iter().enumerate() { td.name[column < table.name_columns] { (entry.shown()) } } }
                }
            }
        }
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
