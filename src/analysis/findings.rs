//! What the measurements show, worded from the numbers themselves.

use super::{compare::Means, study::Study};
use crate::{
    language::{
        Language, Localize,
        numbers::{count, mean, number, percent, terms},
        t,
    },
    search::{Algorithm, Weights},
};

impl Study {
    pub fn findings(&self, l: Language) -> Vec<String> {
        let mut findings: Vec<String> = self.against_blind_search(l).into_iter().collect();
        findings.extend(self.against_other_heuristics(l));
        // Nothing is said of a sweep that is still on its way to h alone.
        if let [first, .., last] = &self.balances[..]
            && last.method.settings.weights == Weights::ONLY_H
        {
            let figures = |means: &Means| {
                t!(
                    l,
                    "finding-figures",
                    nodes = mean(means.expanded),
                    moves = number(means.cost),
                    share = percent(means.optimal)
                )
            };
            let middle = &self.balances[self.balances.len() / 2];
            findings.push(t!(
                l,
                "finding-only-g",
                depth = first.depth,
                figures = figures(first)
            ));
            findings.push(t!(l, "finding-only-h", figures = figures(last)));
            findings.push(t!(l, "finding-even", figures = figures(middle)));
            let flawless = self.balances.iter().filter(|means| means.optimal >= 1.0);
            findings.extend(
                flawless
                    .min_by(|a, b| a.expanded.total_cmp(&b.expanded))
                    .map(|best| {
                        t!(
                            l,
                            "finding-best-balance",
                            f = terms(best.method.settings.weights, "g", "h"),
                            nodes = mean(best.expanded)
                        )
                    }),
            );
        }
        findings
    }

    fn against_blind_search(&self, l: Language) -> Option<String> {
        let blind = &self
            .trials
            .iter()
            .find(|trial| trial.method.settings.algorithm == Algorithm::Bfs)?
            .outcome;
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

    fn against_other_heuristics(&self, l: Language) -> Vec<String> {
        let deepest = self.depths.last().map(|means| means.depth);
        let mut rows = self
            .depths
            .iter()
            .filter(|means| Some(means.depth) == deepest);
        let Some(own) = rows.next() else {
            return Vec::new();
        };
        let compared = |other: &Means| {
            let name = other.method.heuristic.text(l);
            let nodes = mean(other.expanded);
            match other.expanded / own.expanded {
                ratio @ 1.05.. => t!(
                    l,
                    "finding-more",
                    name = name,
                    nodes = nodes,
                    ratio = number(ratio)
                ),
                ratio @ ..0.95 => t!(
                    l,
                    "finding-fewer",
                    name = name,
                    nodes = nodes,
                    share = percent(ratio)
                ),
                _ => t!(l, "finding-same", name = name, nodes = nodes),
            }
        };
        let nodes = mean(own.expanded);
        let branching = number(own.branching);
        let own = t!(
            l,
            "finding-depth",
            depth = own.depth,
            nodes = nodes,
            branching = branching,
            share = percent(own.optimal)
        );
        vec![
            l.paragraph(
                &[own]
                    .into_iter()
                    .chain(rows.map(compared))
                    .collect::<Vec<_>>(),
            ),
        ]
    }
}
