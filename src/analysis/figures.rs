//! Tables and charts as plain data, which the terminal, the window, the report and CSV each draw in their own way.

use super::{
    audit::Audit,
    compare::Means,
    study::{Study, Trial},
};
use crate::{
    language::{
        Language, Localize, names,
        numbers::{self, terms},
        t,
    },
    lesson::{Method, PuzzleTask},
    problems::puzzle::Heuristic,
    search::{Ending, guarantee::Quality, is_less},
};

/// The search that a row or a point stands for.
pub type Link = (PuzzleTask, Method<Heuristic>);

#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    Text(String),
    Number(f64),
    Share(f64),
}

impl Entry {
    pub fn shown(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Number(value) => numbers::mean(*value),
            Self::Share(share) => numbers::percent(*share),
        }
    }
}

pub struct Table {
    pub title: String,
    pub headers: Vec<String>,
    /// How many columns from the left hold names rather than figures.
    pub name_columns: usize,
    pub rows: Vec<(Vec<Entry>, Link)>,
}

impl Table {
    pub fn of_trials(l: Language, task: PuzzleTask, trials: &[Trial]) -> Self {
        let row = |trial: &Trial| {
            let algorithm = trial.method.settings.algorithm;
            let counts = trial.outcome.counts;
            let heuristic = if algorithm.uses_heuristic() {
                trial.method.heuristic.text(l)
            } else {
                "—".into()
            };
            let moves = match &trial.outcome.ending {
                Ending::Solved(path) => Entry::Number(path.cost),
                Ending::Unreachable => Entry::Text(t!(l, "no-path")),
                Ending::Halted(_) => Entry::Text(t!(l, "at-limit")),
            };
            let counts = [counts.expanded, counts.generated, counts.peak_open]
                .map(|count| Entry::Number(count as f64));
            let time = Entry::Number((trial.time.as_secs_f64() * 1e5).round() / 100.0);
            let names = [
                Entry::Text(algorithm.text(l)),
                Entry::Text(heuristic),
                moves,
            ];
            (
                names.into_iter().chain(counts).chain([time]).collect(),
                (task, trial.method.clone()),
            )
        };
        let headers = vec![
            t!(l, "algorithm"),
            t!(l, "heuristic"),
            t!(l, "moves"),
            t!(l, "expanded"),
            t!(l, "generated"),
            t!(l, "peak-open"),
            t!(l, "time-ms"),
        ];
        Self {
            title: t!(l, "table-trials"),
            headers,
            name_columns: 2,
            rows: trials.iter().map(row).collect(),
        }
    }

    pub fn of_means(l: Language, title: String, rows: &[Means]) -> Self {
        let row = |means: &Means| {
            let names = [
                means.method.heuristic.text(l),
                terms(means.method.settings.weights, "g", "h"),
            ]
            .map(Entry::Text);
            let figures = [
                means.depth.into(),
                means.expanded,
                means.generated,
                means.peak_open,
                means.cost,
                means.branching,
            ];
            (
                names
                    .into_iter()
                    .chain(figures.map(Entry::Number))
                    .chain([Entry::Share(means.optimal)])
                    .collect(),
                means.link(),
            )
        };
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
            rows: rows.iter().map(row).collect(),
        }
    }

    /// The entries as text, with the same decimals all the way down a column, so that the digits line up.
    pub fn shown_rows(&self) -> Vec<Vec<String>> {
        let decimals: Vec<usize> = (0..self.headers.len())
            .map(|column| self.decimals(column))
            .collect();
        let shown = |(entry, &decimals): (&Entry, &usize)| match entry {
            Entry::Number(value) => numbers::fixed(*value, decimals),
            Entry::Text(_) | Entry::Share(_) => entry.shown(),
        };
        self.rows
            .iter()
            .map(|(row, _)| row.iter().zip(&decimals).map(shown).collect())
            .collect()
    }

    /// Enough for the smallest number in the column that is not whole.
    fn decimals(&self, column: usize) -> usize {
        let needed = |(row, _): &(Vec<Entry>, Link)| match row[column] {
            Entry::Number(value) if value.fract() != 0.0 => {
                usize::from(value < 100.0) + usize::from(value < 2.0)
            }
            _ => 0,
        };
        self.rows.iter().map(needed).max().unwrap_or(0)
    }

    /// With the byte-order mark by which spreadsheets know UTF-8.
    pub fn to_csv(&self) -> Vec<u8> {
        let field = |entry: &Entry| match entry {
            // A spreadsheet would run `-1 + manhattan` as a formula of its own.
            Entry::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
                format!("'{text}")
            }
            Entry::Text(text) => text.clone(),
            Entry::Number(value) | Entry::Share(value) => ((value * 1e4).round() / 1e4).to_string(),
        };
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        for record in [self.headers.clone()].into_iter().chain(
            self.rows
                .iter()
                .map(|(row, _)| row.iter().map(field).collect()),
        ) {
            writer
                .write_record(record)
                .expect("rows are as long as the header, and memory takes any write");
        }
        writer.into_inner().unwrap_or_default()
    }
}

impl Means {
    fn link(&self) -> Link {
        (self.example, self.method.clone())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// A line with markers, in the colour and shape of this number.
    Line(usize),
    Dots,
    /// Dots that are wrong.
    Faults,
    Guide,
}

pub struct Series {
    pub name: String,
    pub stroke: Stroke,
    pub points: Vec<([f64; 2], Option<Link>)>,
}

pub struct Chart {
    pub title: String,
    pub x_label: String,
    pub y_label: String,
    /// The points then hold log₁₀ of y.
    pub is_logarithmic: bool,
    pub series: Vec<Series>,
}

impl Chart {
    pub fn of_audit(l: Language, audit: &Audit) -> Self {
        let series = |name, stroke, points: Vec<[f64; 2]>| Series {
            name,
            stroke,
            points: points.into_iter().map(|at| (at, None)).collect(),
        };
        let (high, fine) = audit
            .spread
            .iter()
            .partition(|[truth, h]| is_less(*truth, *h));
        let greatest = (audit.mean_by_distance.len() - 1) as f64;
        let means = (0..)
            .zip(&audit.mean_by_distance)
            .map(|(truth, &h)| [f64::from(truth), h])
            .collect();
        let mut series = vec![
            series(t!(l, "series-boards"), Stroke::Dots, fine),
            series(t!(l, "series-too-high"), Stroke::Faults, high),
            series(
                "h = h*".into(),
                Stroke::Guide,
                vec![[0.0, 0.0], [greatest, greatest]],
            ),
            series(t!(l, "series-mean"), Stroke::Line(0), means),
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

    /// One line for each heuristic.
    fn of_means(
        l: Language,
        rows: &[Means],
        labels: [String; 3],
        is_logarithmic: bool,
        point: fn(&Means) -> [f64; 2],
    ) -> Self {
        let mut series: Vec<Series> = Vec::new();
        for means in rows {
            let name = means.method.heuristic.text(l);
            let [x, y] = point(means);
            let index = series
                .iter()
                .position(|series| series.name == name)
                .unwrap_or(series.len());
            if index == series.len() {
                series.push(Series {
                    name,
                    stroke: Stroke::Line(index),
                    points: Vec::new(),
                });
            }
            series[index].points.push((
                [
                    x,
                    if is_logarithmic {
                        y.max(1.0).log10()
                    } else {
                        y
                    },
                ],
                Some(means.link()),
            ));
        }
        let [title, x_label, y_label] = labels;
        Self {
            title,
            x_label,
            y_label,
            is_logarithmic,
            series,
        }
    }

    /// The label of a value on the y axis.
    pub fn y_text(&self, y: f64) -> String {
        numbers::mean(if self.is_logarithmic {
            10_f64.powf(y)
        } else {
            y
        })
    }

    /// The lowest and the highest corner of what it shows. A logarithmic axis spans whole powers of ten.
    pub fn bounds(&self) -> [[f64; 2]; 2] {
        let points = self
            .series
            .iter()
            .flat_map(|series| &series.points)
            .map(|(at, _)| *at);
        let first = points.clone().next().unwrap_or_default();
        let [low, high] = points.fold([first; 2], |[low, high], [x, y]| {
            [
                [low[0].min(x), low[1].min(y)],
                [high[0].max(x), high[1].max(y)],
            ]
        });
        let [across, up] = [0, 1].map(|axis| (high[axis] - low[axis]).max(0.5) * 0.04);
        let [bottom, top] = if self.is_logarithmic {
            [low[1].floor(), high[1].ceil()]
        } else {
            [low[1], high[1]]
        };
        [[low[0] - across, bottom - up], [high[0] + across, top + up]]
    }
}

impl Study {
    pub fn depth_charts(&self, l: Language) -> [Chart; 2] {
        let labels = |title, y_label| [title, t!(l, "axis-depth"), y_label];
        let nodes = labels(t!(l, "chart-nodes"), t!(l, "expanded"));
        let factor = labels(t!(l, "chart-branching"), "b*".into());
        [
            Chart::of_means(l, &self.depths, nodes, true, |means| {
                [means.depth.into(), means.expanded]
            }),
            Chart::of_means(l, &self.depths, factor, false, |means| {
                [means.depth.into(), means.branching]
            }),
        ]
    }

    pub fn balance_charts(&self, l: Language) -> [Chart; 2] {
        let labels = |title, y_label| [title, t!(l, "axis-balance"), y_label];
        let work = labels(t!(l, "chart-work"), t!(l, "expanded"));
        let length = labels(t!(l, "chart-length"), t!(l, "moves"));
        [
            Chart::of_means(l, &self.balances, work, true, |means| {
                [means.method.settings.weights.h(), means.expanded]
            }),
            Chart::of_means(l, &self.balances, length, false, |means| {
                [means.method.settings.weights.h(), means.cost]
            }),
        ]
    }

    /// This board, the depths, and the balance of g and h.
    pub fn tables(&self, l: Language) -> [Table; 3] {
        let mut trials = Table::of_trials(l, self.plan.task, &self.trials);
        for (row, (_, method)) in &mut trials.rows {
            let is_own = method.heuristic == self.plan.method.heuristic;
            let quality = if is_own {
                self.quality()
            } else {
                method.heuristic.quality()
            };
            row[0] = Entry::Text(names::algorithm(
                l,
                method.settings.algorithm,
                quality != Quality::Overestimates,
            ));
        }
        [
            trials,
            Table::of_means(l, t!(l, "table-depths"), &self.depths),
            Table::of_means(l, t!(l, "table-balance"), &self.balances),
        ]
    }
}
