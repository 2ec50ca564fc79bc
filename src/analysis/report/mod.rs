//! The lab report: one page that needs no other file. `maud` escapes every text that goes into it.

pub(super) mod parts;
mod svg;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use parts::{board, charts, table};

use super::{
    compare::Means,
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
    lesson::{Method, PathTask, PuzzleTask, TieRule},
    problems::puzzle::{Board, Heuristic},
    search::{
        Ending, Weights,
        guarantee::{Guarantee, Quality},
    },
};

const STYLE_SHEET: &str = include_str!("../../../assets/report.css");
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
                style { (PreEscaped(STYLE_SHEET)) }
            }
            body {
                h1 { (title) }
                div.pair {
                    (problem(l, task))
                    (evaluation_function(l, method, guarantee))
                }
                (verdict(l, study))
                h2 { (t!(l, "report-solution")) }
                @if let Some(trial) = &study.chosen {
                    (solution(l, trial, guarantee))
                    (totals(l, trial))
                }
                (findings(l, study))
                (trials_section(l, study, &trials))
                @if let Some(swept) = study.balances.first() {
                    (depths_section(l, study, &depths))
                    (balance_section(l, study, &balances, swept))
                }
            }
        }
    };
    page.into_string()
}

fn problem(l: Language, task: PuzzleTask) -> Markup {
    let reason = reachability(l, task.start, task.goal);
    html! {
        section {
            h2 { (t!(l, "report-problem")) }
            div.boards.large {
                (board(task.start, None, &t!(l, "start")))
                (board(task.goal, None, &t!(l, "goal")))
            }
            p { (t!(l, "sentence", text = reason)) }
        }
    }
}

fn evaluation_function(l: Language, method: &Method<Heuristic>, guarantee: Guarantee) -> Markup {
    let settings = method.settings;
    let description = t!(
        l,
        "report-method",
        algorithm = names::algorithm(l, settings.algorithm, guarantee.is_optimal()),
        ties = TieRule::of(&settings).text(l),
        revisit = settings.revisit.text(l)
    );
    html! {
        section {
            h2 { (t!(l, "report-function")) }
            p.formula {
                "f = " (terms(settings.weights_in_force(), "g", "h"))
                br;
                "h = " (method.heuristic.to_string())
            }
            p { (description) }
        }
    }
}

fn verdict(l: Language, study: &Study) -> Markup {
    let quality = study.quality();
    let class = match quality {
        Quality::Consistent | Quality::Admissible => "badge sound",
        Quality::Overestimates => "badge unsound",
        Quality::Unknown => "badge",
    };
    html! {
        div.pair.verdict {
            div {
                p class=(class) { (quality.text(l)) }
                @if let Some(audit) = &study.audit {
                    @for sentence in audit.verdict(l) {
                        p { (sentence) }
                    }
                    @if let Some(found) = audit.counterexample {
                        div.boards { (board(found.board, None, &t!(l, "audit-counterexample"))) }
                    }
                }
            }
            @if let Some(audit) = &study.audit {
                (charts(&[Chart::of_audit(l, audit)]))
            }
        }
    }
}

fn solution(l: Language, trial: &Trial, guarantee: Guarantee) -> Markup {
    let boards = match &trial.outcome.ending {
        Ending::Solved(path) => &path.states,
        Ending::Unreachable => return html! { p { (t!(l, "no-path-sentence")) } },
        Ending::Halted(halt) => return html! { p { (halt.text(l)) } },
    };
    let moves = boards.len() - 1;
    let summary = l.paragraph(&[t!(l, "solved-moves", moves = moves), guarantee.text(l)]);
    html! {
        p { (summary) }
        @if moves > 0 {
            p { (move_list(l, boards)) }
        }
        div.boards {
            @for (index, &state) in boards.iter().enumerate().take(MOST_BOARDS) {
                (board(state, moved_cell(boards, index), &index.to_string()))
            }
            @if boards.len() > MOST_BOARDS { "…" }
        }
    }
}

/// The tile that has just moved stands where the blank was.
fn moved_cell(boards: &[Board], index: usize) -> Option<usize> {
    if index == 0 {
        None
    } else {
        Some(boards[index - 1].blank())
    }
}

fn totals(l: Language, trial: &Trial) -> Markup {
    let counts = trial.outcome.counts;
    let totals = [
        (t!(l, "report-estimate"), number(trial.outcome.estimate)),
        (t!(l, "expanded"), count(counts.expanded)),
        (t!(l, "generated"), count(counts.generated)),
        (t!(l, "peak-open"), count(counts.peak_open)),
        (t!(l, "report-time"), duration(trial.time)),
    ];
    html! {
        dl.totals {
            @for (name, value) in totals {
                div {
                    dt { (name) }
                    dd { (value) }
                }
            }
        }
    }
}

fn findings(l: Language, study: &Study) -> Markup {
    let findings = study.findings(l);
    html! {
        @if !findings.is_empty() {
            h2 { (t!(l, "findings")) }
            ol.findings {
                @for finding in findings {
                    li { (finding) }
                }
            }
        }
    }
}

fn trials_section(l: Language, study: &Study, trials: &Table) -> Markup {
    let uses_own_heuristic = |method: &Method<Heuristic>| {
        method.settings.algorithm.uses_heuristic()
            && method.heuristic == study.plan.method.heuristic
    };
    html! {
        h2 { (trials.title) }
        p.method { (t!(l, "method-trials", limit = count(TRIAL_NODE_LIMIT))) }
        (table(trials, uses_own_heuristic))
    }
}

fn depths_section(l: Language, study: &Study, depths: &Table) -> Markup {
    let plan = &study.plan;
    let seed = plan.seed.to_string();
    html! {
        h2 { (depths.title) }
        p.method { (t!(l, "method-depths", boards = plan.per_depth, seed = seed)) }
        (charts(&study.depth_charts(l)))
        (table(depths, |method| method.heuristic == plan.method.heuristic))
    }
}

/// `swept` is any row of the sweep, since all are of the same boards.
fn balance_section(l: Language, study: &Study, balances: &Table, swept: &Means) -> Markup {
    let even = Weights::new(0.5, 0.5);
    html! {
        h2 { (balances.title) }
        p.method { (t!(l, "method-balance", boards = swept.boards, depth = swept.depth)) }
        (charts(&study.balance_charts(l)))
        (table(balances, |method| Some(method.settings.weights) == even))
    }
}
