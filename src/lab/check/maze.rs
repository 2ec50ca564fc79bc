//! Checks the route that a program for a maze printed, as coordinates or as the names of cells.

use std::sync::Arc;

use super::{
    claims::denies_solution,
    finding::{Finding, numbers, plain_lines},
    log::Log,
    review::Verdict,
};
use crate::{
    language::{
        Bilingual, Error, Language,
        numbers::{count, number},
        t,
    },
    problems::maze::{Cell, Exits, Maze, Walk},
    search::{Problem, is_less},
    setup::{MazeTask, Method, PathTask},
};

/// Of a longer log, the last places are kept.
const MOST_PLACES: usize = 1_000_000;

#[derive(Default)]
pub struct RouteReview {
    pub verdict: Verdict,
    pub moves: Option<usize>,
    /// The route's cost, and that of a cheapest one.
    pub cost: Option<f64>,
    pub optimum: Option<f64>,
    pub wrong_step: Option<usize>,
    pub finding: Finding,
}

/// How a pair of numbers names a cell.
#[derive(Clone, Copy, Default)]
struct Axes {
    is_row_first: bool,
    first: usize,
}

impl Axes {
    fn all() -> [Self; 4] {
        [(false, 0), (true, 0), (false, 1), (true, 1)].map(|(is_row_first, first)| Self {
            is_row_first,
            first,
        })
    }

    /// A pair that lies outside every maze is given a cell that does too.
    fn cell(self, pair: [usize; 2]) -> Cell {
        let [a, b] =
            pair.map(|value| u16::try_from(value.wrapping_sub(self.first)).unwrap_or(u16::MAX));
        if self.is_row_first {
            Cell::new(b, a)
        } else {
            Cell::new(a, b)
        }
    }

    fn text(self, l: Language) -> String {
        if self.is_row_first {
            t!(l, "route-rows-first", first = self.first)
        } else {
            t!(l, "route-columns-first", first = self.first)
        }
    }
}

pub fn has_route(log: &Log) -> bool {
    let is_step = |pair: &[[usize; 2]]| {
        pair[0][0].abs_diff(pair[1][0]) + pair[0][1].abs_diff(pair[1][1]) == 1
    };
    pairs(log).windows(2).filter(|pair| is_step(pair)).count() > 1
}

/// The pairs in brackets, and those that stand alone on a line or between arrows.
fn pairs(log: &Log) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for (_, line) in plain_lines(log) {
        for piece in line.split(['(', ')', '[', ']', '<', '>', '→', '←', ';', ':']) {
            let has_words =
                piece.contains(|mark: char| mark.is_alphabetic() && !"xyXY".contains(mark));
            if let [a, b] = numbers(piece)[..]
                && !has_words
            {
                pairs.push([a, b]);
            }
        }
        if pairs.len() > 2 * MOST_PLACES {
            pairs.drain(..MOST_PLACES);
        }
    }
    pairs
}

/// The cells of the course's maze that the log names, such as S4.
fn named_cells(log: &Log, maze: &Maze) -> Vec<Cell> {
    if !maze.has_names() {
        return Vec::new();
    }
    let floor = maze
        .cells()
        .filter(|cell| maze.floor_cell(cell.x.into(), cell.y.into()).is_ok());
    let names: Vec<(String, Cell)> = floor.map(|cell| (maze.name(cell), cell)).collect();
    let cell_of = |word: &str| {
        Some(
            names
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(word))?
                .1,
        )
    };
    let words = log.text().split(|mark: char| !mark.is_ascii_alphanumeric());
    words.filter_map(cell_of).take(MOST_PLACES).collect()
}

pub fn check_route(log: &Log, task: &MazeTask) -> Result<RouteReview, Error> {
    let maze = task.maze.as_ref();
    let exits = Exits::of(maze, task.diagonal);
    let walk = Walk {
        maze,
        exits: &exits,
        start: maze.checked_start()?,
        goals: &maze.goals,
        heuristic: task.distance(None),
    };
    let judge = Judge { task, walk };

    let pairs = pairs(log);
    let mut readings = vec![(None, named_cells(log, maze))];
    readings.extend(Axes::all().map(|axes| {
        (
            Some(axes),
            pairs.iter().map(|&pair| axes.cell(pair)).collect(),
        )
    }));
    let mut routes = Vec::new();
    for (axes, mut cells) in readings {
        cells.dedup();
        for _ in 0..2 {
            routes.extend(judge.route_among(&cells).map(|route| (axes, route)));
            cells.reverse();
        }
    }
    // Of equally good readings, the first is taken.
    let best = routes.into_iter().rev().max_by_key(|(_, route)| {
        (
            judge.is_whole(route),
            judge.is_meant_as_route(route),
            judge.legal_moves(route),
        )
    });

    let mut review = RouteReview {
        optimum: judge.cost_from(walk.start)?,
        ..RouteReview::default()
    };
    match best {
        Some((axes, route)) if review.optimum.is_some() || !denies_solution(log) => {
            judge.judge(&route, &mut review);
            review.finding.reading =
                Bilingual::new(|l| axes.map_or_else(|| t!(l, "route-names"), |axes| axes.text(l)));
        }
        _ if review.optimum.is_none() && denies_solution(log) => {
            review.verdict = Verdict::Unreachable;
        }
        _ => review.finding.remarks.push(Bilingual::new(|l| {
            t!(l, "route-none", start = maze.name(walk.start))
        })),
    }
    review.finding.is_good = review.verdict.is_good();
    review.finding.headline = Bilingual::new(|l| review.headline(l));
    Ok(review)
}

impl RouteReview {
    fn headline(&self, l: Language) -> String {
        let [cost, optimum] = [self.cost, self.optimum].map(|cost| number(cost.unwrap_or(0.0)));
        let step = count(self.wrong_step.unwrap_or(0));
        match self.verdict {
            Verdict::Optimal => t!(l, "route-optimal", cost),
            Verdict::Longer => t!(l, "route-longer", cost, optimum, step),
            Verdict::Illegal => t!(l, "verdict-illegal", step),
            Verdict::Order => t!(l, "verdict-order"),
            Verdict::Unfinished => t!(l, "verdict-unfinished"),
            Verdict::Unreachable => t!(l, "verdict-unreachable"),
            _ => t!(l, "verdict-nothing"),
        }
    }
}

struct Judge<'a> {
    task: &'a MazeTask,
    walk: Walk<'a>,
}

impl Judge<'_> {
    /// `None` if no move leads from one to the other.
    fn cost_between(&self, from: Cell, to: Cell) -> Option<f64> {
        let mut found = None;
        if self.walk.maze.contains(from) {
            self.walk.successors(from, None, |next, cost| {
                if next == to {
                    found = Some(cost);
                }
            });
        }
        found
    }

    fn cost_from(&self, cell: Cell) -> Result<Option<f64>, Error> {
        let mut task = self.task.clone();
        Arc::make_mut(&mut task.maze).start = Some(cell);
        Ok(task
            .solve(&Method::default(), &mut ())?
            .path()
            .map(|path| path.cost))
    }

    fn legal_moves(&self, route: &[Cell]) -> usize {
        route
            .windows(2)
            .take_while(|pair| self.cost_between(pair[0], pair[1]).is_some())
            .count()
    }

    fn is_whole(&self, route: &[Cell]) -> bool {
        self.legal_moves(route) + 1 == route.len() && self.walk.is_goal(route[route.len() - 1])
    }

    /// Whether it goes from cell to cell up to a goal, if need be through walls.
    fn is_meant_as_route(&self, route: &[Cell]) -> bool {
        let are_beside = |pair: &[Cell]| {
            pair[0].x.abs_diff(pair[1].x) <= 1 && pair[0].y.abs_diff(pair[1].y) <= 1
        };
        let is_more_than_echo = route.len() > 2;
        is_more_than_echo
            && route.windows(2).all(are_beside)
            && self.walk.is_goal(route[route.len() - 1])
            && !self.is_an_order(route)
    }

    /// The last stretch that is meant as the route, or else all from the last start up to a goal.
    fn route_among(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        let pieces = cells.split_inclusive(|&cell| self.walk.is_goal(cell));
        let attempts = pieces.filter_map(|piece| self.attempt_in(piece));
        attempts
            .filter(|route| route.len() > 1)
            .max_by_key(|route| {
                let is_answer = self.is_whole(route) || self.is_meant_as_route(route);
                (is_answer, self.legal_moves(route) > 0)
            })
    }

    /// The cells from the start on. A program that follows its parent pointers often leaves that out.
    fn attempt_in(&self, cells: &[Cell]) -> Option<Vec<Cell>> {
        let start = self.walk.start;
        let start_in = |cells: &[Cell]| cells.iter().position(|&cell| cell == start);
        let chain = cells
            .chunk_by(|&a, &b| self.cost_between(a, b).is_some())
            .next_back()?;
        if let Some(at) = start_in(chain) {
            return Some(chain[at..].to_vec());
        }
        if let Some(at) = start_in(cells) {
            return Some(cells[at..].to_vec());
        }
        let with_start = [&[start], chain].concat();
        if self.is_whole(&with_start) {
            Some(with_start)
        } else {
            None
        }
    }

    fn judge(&self, route: &[Cell], review: &mut RouteReview) {
        let legal = self.legal_moves(route);
        review.moves = Some(route.len() - 1);
        if let [from, to, ..] = route[legal..] {
            review.verdict = if self.is_an_order(route) {
                Verdict::Order
            } else {
                Verdict::Illegal
            };
            review.wrong_step = Some(legal + 1);
            let maze = self.walk.maze;
            review.finding.remarks.push(Bilingual::new(|l| {
                if maze.contains(to) {
                    t!(l, "route-jump", from = maze.name(from), to = maze.name(to))
                } else {
                    t!(l, "route-outside")
                }
            }));
            return;
        }

        let mut spent = vec![0.0];
        for pair in route.windows(2) {
            spent.push(spent[spent.len() - 1] + self.cost_between(pair[0], pair[1]).unwrap_or(0.0));
        }
        review.cost = spent.last().copied();
        let (Some(optimum), true) = (review.optimum, self.is_whole(route)) else {
            review.verdict = Verdict::Unfinished;
            return;
        };

        // Once a route has left every cheapest one, it never comes back to one.
        let is_on_a_cheapest = |&step: &usize| {
            self.cost_from(route[step])
                .is_ok_and(|left| !is_less(optimum, spent[step] + left.unwrap_or(f64::INFINITY)))
        };
        let steps: Vec<usize> = (0..route.len()).collect();
        let kept = steps.partition_point(is_on_a_cheapest);
        review.verdict = if kept == route.len() {
            Verdict::Optimal
        } else {
            Verdict::Longer
        };
        review.wrong_step = (kept < route.len()).then_some(kept);
    }

    /// Whether each cell is a move from an earlier one.
    fn is_an_order(&self, cells: &[Cell]) -> bool {
        let mut reached = rustc_hash::FxHashSet::from_iter([self.walk.start]);
        cells.iter().all(|&cell| {
            let is_reached = reached.contains(&cell);
            if is_reached {
                self.walk
                    .successors(cell, None, |next, _| _ = reached.insert(next));
            }
            is_reached
        })
    }
}
