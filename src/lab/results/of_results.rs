//! The tables and charts that are made of an audit and of a study.

use std::time::Duration;

use super::{Chart, Entry, Link, Series, Stroke, Table};
use crate::{
    lab::{
        audit::Audit,
        compare::Means,
        study::{Study, Trial},
    },
    language::{Language, Localize, names, numbers::terms, t},
    search::{Ending, guarantee::Quality, is_less},
};

impl Study {
    /// This board, the depths, and the balance of g and h.
    pub fn tables(&self, l: Language) -> [Table; 3] {
        [
            self.trials_table(l),
            Table::of_means(l, t!(l, "table-depths"), &self.depths),
            Table::of_means(l, t!(l, "table-balance"), &self.balances),
        ]
    }

    fn trials_table(&self, l: Language) -> Table {
        let mut rows = Vec::new();
        for trial in &self.trials {
            let link = (self.plan.task, trial.method.clone());
            rows.push((self.trial_entries(l, trial), link));
        }
        let headers = vec![
            t!(l, "algorithm"),
            t!(l, "heuristic"),
            t!(l, "moves"),
            t!(l, "expanded"),
            t!(l, "generated"),
            t!(l, "peak-open"),
            t!(l, "time-ms"),
        ];
        Table {
            title: t!(l, "table-trials"),
            headers,
            name_columns: 2,
            rows,
        }
    }

    fn trial_entries(&self, l: Language, trial: &Trial) -> Vec<Entry> {
        let algorithm = trial.method.settings.algorithm;
        let heuristic = &trial.method.heuristic;
        // Only the plan's own heuristic has been audited.
        let quality = if *heuristic == self.plan.method.heuristic {
            self.quality()
        } else {
            heuristic.quality()
        };
        let algorithm_name = names::algorithm(l, algorithm, quality != Quality::Overestimates);
        let heuristic_name = if algorithm.uses_heuristic() {
            heuristic.text(l)
        } else {
            "—".into()
        };
        let moves = match &trial.outcome.ending {
            Ending::Solved(path) => Entry::Number(path.cost),
            Ending::Unreachable => Entry::Text(t!(l, "no-path")),
            Ending::Halted(_) => Entry::Text(t!(l, "at-limit")),
        };
        let counts = trial.outcome.counts;
        vec![
            Entry::Text(algorithm_name),
            Entry::Text(heuristic_name),
            moves,
            Entry::Number(counts.expanded as f64),
            Entry::Number(counts.generated as f64),
            Entry::Number(counts.peak_open as f64),
            Entry::Number(milliseconds(trial.time)),
        ]
    }

    /// The work and the branching factor, by the depth of the boards.
    pub fn depth_charts(&self, l: Language) -> [Chart; 2] {
        let depth = |means: &Means| f64::from(means.depth);
        let nodes = Chart {
            title: t!(l, "chart-nodes"),
            x_label: t!(l, "axis-depth"),
            y_label: t!(l, "axis-expanded"),
            is_logarithmic: false,
            series: lines(l, &self.depths, depth, |means| means.expanded),
        };
        let branching = Chart {
            title: t!(l, "chart-branching"),
            x_label: t!(l, "axis-depth"),
            y_label: "b*".into(),
            is_logarithmic: false,
            series: lines(l, &self.depths, depth, |means| means.branching),
        };
        [nodes.logarithmic(), branching]
    }

    /// The work and the length of the path, by the weight of h.
    pub fn balance_charts(&self, l: Language) -> [Chart; 2] {
        let weight_of_h = |means: &Means| means.method.settings.weights.h();
        let work = Chart {
            title: t!(l, "chart-work"),
            x_label: t!(l, "axis-balance"),
            y_label: t!(l, "axis-expanded"),
            is_logarithmic: false,
            series: lines(l, &self.balances, weight_of_h, |means| means.expanded),
        };
        let length = Chart {
            title: t!(l, "chart-length"),
            x_label: t!(l, "axis-balance"),
            y_label: t!(l, "moves"),
            is_logarithmic: false,
            series: lines(l, &self.balances, weight_of_h, |means| means.cost),
        };
        [work.logarithmic(), length]
    }
}

/// Returns the time in milliseconds, to two decimals.
fn milliseconds(time: Duration) -> f64 {
    let hundredths = (time.as_secs_f64() * 100_000.0).round();
    hundredths / 100.0
}

fn link_to(means: &Means) -> Link {
    (means.example, means.method.clone())
}

/// One line for each heuristic.
fn lines(l: Language, rows: &[Means], x: fn(&Means) -> f64, y: fn(&Means) -> f64) -> Vec<Series> {
    let mut lines: Vec<Series> = Vec::new();
    for means in rows {
        let name = means.method.heuristic.text(l);
        let point = ([x(means), y(means)], Some(link_to(means)));
        if let Some(line) = lines.iter_mut().find(|line| line.name == name) {
            line.points.push(point);
        } else {
            lines.push(Series {
                name,
                stroke: Stroke::Line(lines.len()),
                points: vec![point],
            });
        }
    }
    lines
}

impl Table {
    pub fn of_means(l: Language, title: String, all_means: &[Means]) -> Self {
        let mut rows = Vec::new();
        for means in all_means {
            let entries = vec![
                Entry::Text(means.method.heuristic.text(l)),
                Entry::Text(terms(means.method.settings.weights, "g", "h")),
                Entry::Number(means.depth.into()),
                Entry::Number(means.expanded),
                Entry::Number(means.generated),
                Entry::Number(means.peak_open),
                Entry::Number(means.cost),
                Entry::Number(means.branching),
                Entry::Share(means.optimal),
            ];
            rows.push((entries, link_to(means)));
        }
        let headers = vec![
            t!(l, "heuristic"),
            "f".into(),
            t!(l, "depth"),
            t!(l, "expanded"),
            t!(l, "generated"),
            t!(l, "peak-open"),
            t!(l, "moves"),
            "b*".into(),
            t!(l, "optimal"),
        ];
        Self {
            title,
            headers,
            name_columns: 2,
            rows,
        }
    }
}

impl Chart {
    /// h against the true distance.
    pub fn of_audit(l: Language, audit: &Audit) -> Self {
        let mut admissible = Vec::new();
        let mut too_high = Vec::new();
        for &[distance, h] in &audit.spread {
            if is_less(distance, h) {
                too_high.push([distance, h]);
            } else {
                admissible.push([distance, h]);
            }
        }
        let mut means = Vec::new();
        for (distance, &h) in audit.mean_by_distance.iter().enumerate() {
            means.push([distance as f64, h]);
        }
        let greatest = (means.len() - 1) as f64;
        let diagonal = [[0.0, 0.0], [greatest, greatest]];
        let mut series = vec![
            Series::new(t!(l, "series-boards"), Stroke::Dots, &admissible),
            Series::new(t!(l, "series-too-high"), Stroke::Faults, &too_high),
            Series::new("h = h*".into(), Stroke::Guide, &diagonal),
            Series::new(t!(l, "series-mean"), Stroke::Line(0), &means),
        ];
        series.retain(|series| !series.points.is_empty());
        Self {
            title: t!(l, "chart-audit"),
            x_label: t!(l, "axis-true-distance"),
            y_label: "h".into(),
            is_logarithmic: false,
            series,
        }
    }
}
