//! What a study has measured: its charts, and the long tables behind them.

use maud::{Markup, html};

use super::parts::{charts, table};
use crate::{
    lab::study::{MOST_RUNS, Study, TRIAL_NODE_LIMIT},
    language::{Language, numbers::count, t},
    problems::puzzle::Heuristic,
    search::Weights,
    setup::Method,
};

pub fn as_charts(l: Language, study: &Study) -> Markup {
    // All rows of the sweep are of the same boards.
    let Some(swept) = study.balances.first() else {
        return html! {};
    };
    let plan = &study.plan;
    let [_, depths, balances] = study.tables(l);
    html! {
        h2 { (t!(l, "report-measurements")) }
        h3 { (depths.title) }
        p.method { (t!(l, "method-depths", boards = plan.per_depth, seed = plan.seed.to_string())) }
        (charts(l, &study.depth_charts(l)))
        h3 { (balances.title) }
        p.method { (t!(l, "method-balance", boards = swept.boards, depth = swept.depth)) }
        (charts(l, &study.balance_charts(l)))
    }
}

pub fn as_tables(l: Language, study: &Study) -> Markup {
    let [trials, depths, balances] = study.tables(l);
    let has_own_h = |method: &Method<Heuristic>| {
        method.settings.algorithm.uses_heuristic()
            && method.heuristic == study.plan.method.heuristic
    };
    let even = Weights::new(0.5, 0.5);
    html! {
        h2.appendix { (t!(l, "report-appendix")) }
        h3 { (trials.title) }
        p.method { (t!(l, "method-trials", limit = count(TRIAL_NODE_LIMIT), runs = MOST_RUNS)) }
        (table(&trials, has_own_h))
        @if !study.balances.is_empty() {
            h3 { (balances.title) }
            (table(&balances, |method| Some(method.settings.weights) == even))
            h3 { (depths.title) }
            (table(&depths, has_own_h))
        }
    }
}
