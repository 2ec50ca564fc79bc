//! What the measurements show, worded from the numbers themselves.

use super::{
    compare::Means,
    study::{Study, Trial},
};
use crate::{
    language::{
        Language, Localize,
        numbers::{count, mean, number, percent, terms},
        t,
    },
    search::{Algorithm, Weights},
};

/// Between these two ratios, two heuristics are said to take about the same work.
const CLEARLY_FEWER: f64 = 0.95;
const CLEARLY_MORE: f64 = 1.05;

impl Study {
    pub fn findings(&self, l: Language) -> Vec<String> {
        let mut findings = Vec::new();
        findings.extend(self.against_blind_search(l));
        findings.extend(self.against_other_heuristics(l));
        findings.extend(self.on_the_balance(l));
        findings
    }

    fn against_blind_search(&self, l: Language) -> Option<String> {
        let is_bfs = |trial: &&Trial| trial.method.settings.algorithm == Algorithm::Bfs;
        let blind = &self.trials.iter().find(is_bfs)?.outcome;
        let chosen = &self.chosen.as_ref()?.outcome;
        Some(t!(
            l,
            "finding-blind",
            nodes = count(chosen.counts.expanded),
            moves = number(chosen.path()?.cost),
            blind = count(blind.counts.expanded),
            fewest = number(blind.path()?.cost)
        ))
    }

    fn against_other_heuristics(&self, l: Language) -> Option<String> {
        let deepest = self.depths.last()?.depth;
        let mut rows = self.depths.iter().filter(|means| means.depth == deepest);
        // The plan's own heuristic is measured first.
        let own = rows.next()?;
        let mut sentences = vec![t!(
            l,
            "finding-depth",
            depth = own.depth,
            nodes = mean(own.expanded),
            branching = number(own.branching),
            share = percent(own.optimal)
        )];
        for other in rows {
            sentences.push(comparison(l, own, other));
        }
        Some(l.paragraph(&sentences))
    }

    fn on_the_balance(&self, l: Language) -> Vec<String> {
        let [only_g, .., only_h] = &self.balances[..] else {
            return Vec::new();
        };
        // Nothing is said of a sweep that is still on its way to h alone.
        if only_h.method.settings.weights != Weights::ONLY_H {
            return Vec::new();
        }
        let even = &self.balances[self.balances.len() / 2];
        let mut findings = vec![
            t!(
                l,
                "finding-only-g",
                depth = only_g.depth,
                figures = figures(l, only_g)
            ),
            t!(l, "finding-only-h", figures = figures(l, only_h)),
            t!(l, "finding-even", figures = figures(l, even)),
        ];
        let always_optimal = self.balances.iter().filter(|means| means.optimal >= 1.0);
        if let Some(best) = always_optimal.min_by(|a, b| a.expanded.total_cmp(&b.expanded)) {
            let f = terms(best.method.settings.weights, "g", "h");
            let nodes = mean(best.expanded);
            findings.push(t!(l, "finding-best-balance", f, nodes));
        }
        findings
    }
}

fn comparison(l: Language, own: &Means, other: &Means) -> String {
    let name = other.method.heuristic.text(l);
    let nodes = mean(other.expanded);
    let ratio = other.expanded / own.expanded;
    if ratio >= CLEARLY_MORE {
        let ratio = number(ratio);
        t!(l, "finding-more", name, nodes, ratio)
    } else if ratio < CLEARLY_FEWER {
        let share = percent(ratio);
        t!(l, "finding-fewer", name, nodes, share)
    } else {
        t!(l, "finding-same", name, nodes)
    }
}

fn figures(l: Language, means: &Means) -> String {
    t!(
        l,
        "finding-figures",
        nodes = mean(means.expanded),
        moves = number(means.cost),
        share = percent(means.optimal)
    )
}
