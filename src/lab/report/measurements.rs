//! What a study has measured: its charts, and the long tables behind them.

use maud::{Markup, html};

use super::parts::{charts, table};
use crate::{
    lab::study::{Study, TRIAL_NODE_LIMIT},
    language::{Language, numbers::count, t},
    problems::puzzle::Heuristic,
    search::Weights,
    setup::Method,
};

pub fn as_charts(l: Language, study: &Study) -> Markup {
    // All rows of the sweep are of the same boards.
    let Some(swept) = study.balances.first() else {
        return trials(l, study);
    };
    let plan = &study.plan;
    let [_, depths, balances] = study.tables(l);
    html! {
        (trials(l, study))
        h3 { (depths.title) }
        p.method { (t!(l, "method-depths", boards = plan.per_depth, seed = plan.seed.to_string())) }
        (charts(l, &study.depth_charts(l)))
        h3 { (balances.title) }
        p.method { (t!(l, "method-balance", boards = swept.boards, depth = swept.depth)) }
        (charts(l, &study.balance_charts(l)))
    }
}

fn has_own_h(study: &Study, method: &Method<Heuristic>) -> bool {
    method.settings.algorithm.uses_heuristic() && method.heuristic == study.plan.method.heuristic
}

/// Every method on the student's own board. Their times are too short to mean anything.
fn trials(l: Language, study: &Study) -> Markup {
    let [mut trials, ..] = study.tables(l);
    trials.drop_last_column();
    html! {
        h3 { (trials.title) }
        p.method { (t!(l, "method-counts", limit = count(TRIAL_NODE_LIMIT))) }
        (table(&trials, |method| has_own_h(study, method)))
    }
}

pub fn as_tables(l: Language, study: &Study) -> Markup {
    let [_, depths, balances] = study.tables(l);
    let even = Weights::new(0.5, 0.5);
    html! {
        @if !study.balances.is_empty() {
            h2.appendix { (t!(l, "report-appendix")) span.source { (t!(l, "report-source")) } }
            h3 { (balances.title) }
            (table(&balances, |method| Some(method.settings.weights) == even))
            h3 { (depths.title) }
            (table(&depths, |method| has_own_h(study, method)))
        }
    }
}
