//! The picture of a maze: a mark for each cell when near, and one image when far.

use std::sync::Arc;

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::Color32;
use rustc_hash::FxHashSet;

use crate::{
    app::{
        scene::{Align, Layer, Mark, Raster, Stage},
        theme::{BODY, Theme},
        views::path::{Moment, Phase, Role, StateMap},
    },
    language::numbers::number,
    lesson::MazeTask,
    picture::Bounds,
    problems::maze::{Cell, Maze, Terrain},
    search::{Algorithm, NodeId, trace::Place},
};

/// Cells of this many points have room for numbers and a parent arrow.
const ROOMY_SCALE: f64 = 38.0;
const MOST_CELL_MARKS: usize = 1300;
const MOST_RASTER_PIXELS: usize = 300_000;
const MOST_FENCED_CELLS: usize = 12_000;
const LONGEST_LIT_PATH: usize = 20_000;

fn centre(cell: Cell) -> DVec2 {
    dvec2(cell.x.into(), cell.y.into()) + 0.5
}

/// Where the S or G of a cell is drawn, and how wide.
pub fn badge(maze: &Maze, stage: &Stage, cell: Cell) -> (DVec2, f64) {
    if maze.has_names() {
        (centre(cell) - dvec2(0.36, 0.38), stage.points(23.0))
    } else {
        (centre(cell), stage.points(22.0).max(0.7))
    }
}

pub struct Grid<'a> {
    pub theme: &'a Theme,
    pub moment: &'a Moment<'a, MazeTask>,
    pub state_map: &'a StateMap,
    pub is_presenting: bool,
}

impl Grid<'_> {
    fn maze(&self) -> &Maze {
        &self.moment.search.task.maze
    }

    pub fn draw(&self, stage: &mut Stage, raster: &mut Option<(Arc<Raster>, bool)>) {
        let maze = self.maze();
        let visible = stage.visible();
        let all = dvec2(maze.width() as f64, maze.height() as f64);
        let area = Bounds {
            min: visible.min.floor().clamp(DVec2::ZERO, all),
            max: visible.max.ceil().clamp(DVec2::ZERO, all),
        };
        let cells = || {
            (area.min.y as u16..area.max.y as u16)
                .flat_map(|y| (area.min.x as u16..area.max.x as u16).map(move |x| Cell { x, y }))
        };
        let count = area.size().element_product() as usize;
        if count <= MOST_CELL_MARKS {
            // By cell, since the half of a solution that was searched from the goal has nodes of its own.
            let solution: FxHashSet<Cell> = self
                .moment
                .solution()
                .iter()
                .copied()
                .filter(|&cell| area.contains(centre(cell)))
                .collect();
            cells().for_each(|cell| self.draw_cell(stage, cell, solution.contains(&cell)));
        } else {
            raster.take_if(|(old, is_dark)| old.covers != area || *is_dark != self.theme.is_dark);
            stage.raster = Some(
                raster
                    .get_or_insert_with(|| (Arc::new(self.raster(area)), self.theme.is_dark))
                    .0
                    .clone(),
            );
        }
        if !maze.has_thin_walls() {
            stage.add(
                Mark::rounded(
                    all / 2.0,
                    all + stage.points(3.0),
                    0.0,
                    Color32::TRANSPARENT,
                )
                .outlined(1.5, self.theme.wall)
                .on(Layer::Overlay),
            );
        } else if count <= MOST_FENCED_CELLS {
            cells().for_each(|cell| self.draw_fences(stage, cell));
        }
        self.draw_path(stage);
        self.draw_markers(stage);
    }

    fn ground(&self, terrain: Terrain) -> Color32 {
        match terrain {
            Terrain::Wall if self.maze().has_thin_walls() => self.theme.paper,
            Terrain::Wall => self.theme.wall,
            Terrain::PLAIN => self.theme.card,
            Terrain::Floor(toll) => self
                .theme
                .card
                .lerp_to_gamma(self.theme.costly, 0.2 + 0.8 * f32::from(toll) / 9.0),
            Terrain::Water => self.theme.water,
        }
    }

    fn raster(&self, area: Bounds) -> Raster {
        let maze = self.maze();
        let theme = self.theme;
        // An odd stride samples both the rooms and the walls of a generated maze.
        let stride = (area.size().element_product() / MOST_RASTER_PIXELS as f64)
            .sqrt()
            .ceil() as usize
            | 1;
        let [xs, ys] =
            [0, 1].map(|axis| (area.min[axis] as u16..area.max[axis] as u16).step_by(stride));
        // Outlines have no room here, so the fills are made stronger.
        let [open, closed, cut_off] = [
            (theme.open, 0.9),
            (theme.closed, 0.28),
            (theme.conflict, 0.7),
        ]
        .map(|(tone, share)| tone.soft.lerp_to_gamma(tone.strong, share));
        let pixel = |cell| match self.state_map.get(maze.index(cell)) {
            Some((_, Place::Open)) => open,
            Some((_, Place::Closed)) => closed,
            Some((_, Place::CutOff)) => cut_off,
            None => self.ground(maze.terrain(cell)),
        };
        let mut pixels = Vec::with_capacity(xs.len() * ys.len());
        for y in ys.clone() {
            pixels.extend(xs.clone().map(|x| pixel(Cell { x, y })));
        }
        Raster {
            size: [xs.len(), ys.len()],
            pixels,
            covers: area,
        }
    }

    fn draw_cell(&self, stage: &mut Stage, cell: Cell, is_on_solution: bool) {
        let maze = self.maze();
        let theme = self.theme;
        let at = centre(cell);
        let scale = stage.viewpoint.scale;
        let terrain = maze.terrain(cell);
        let ground = Mark::square(at, 1.0, 0.0, self.ground(terrain)).on(Layer::Ground);
        stage.add(if terrain == Terrain::Wall || maze.has_thin_walls() {
            ground
        } else {
            ground.outlined(0.5, theme.paper)
        });
        let node = self.state_map.get(maze.index(cell)).map(|(node, _)| node);
        if maze.has_names() && terrain != Terrain::Wall {
            stage.add(
                Mark::text(
                    at - dvec2(0.0, 0.2),
                    stage.points(BODY).max(0.22),
                    maze.name(cell),
                    theme.ink,
                )
                .bold(),
            );
        } else if let (Terrain::Floor(toll @ 2..), None, true) = (terrain, node, scale >= 18.0) {
            stage.add(Mark::text(at, 0.5, toll.to_string(), theme.ink));
        }
        if let Some(node) = node {
            self.draw_visit(stage, cell, node, is_on_solution);
        }
    }

    #[expect(clippy::too_many_lines, reason = "it draws one thing, part by part")]
    fn draw_visit(&self, stage: &mut Stage, cell: Cell, id: NodeId, is_on_solution: bool) {
        let moment = self.moment;
        let at = centre(cell);
        let scale = stage.viewpoint.scale;
        let Some(node) = moment.node(id) else { return };
        let role = if is_on_solution {
            Role::Solution
        } else {
            moment.role(&node)
        };
        let settings = moment.trace.settings();
        let tone = role.tone(self.theme);
        let parent = centre(moment.trace.state(node.node.parent));
        let is_touched =
            moment.touched().is_some_and(|step| step.node == id) || role == Role::Current;

        let mut riders = Vec::new();
        let smallest = stage.points(if self.is_presenting { BODY } else { 11.0 });
        let f = settings.weights_in_force().f(node.node.g, node.node.h);
        let fits = |text: &str, width: f64| {
            Some(0.36_f64.min(width / Mark::text_width(text))).filter(|&size| size >= smallest)
        };
        // Where there is no room for two decimals, one may still fit.
        let longest_that_fits = |f: f64| {
            [f, (f * 10.0).round() / 10.0]
                .map(number)
                .into_iter()
                .find_map(|f| Some((fits(&f, 0.72)?, f)))
        };
        if self.maze().has_names() {
            riders.push(
                Mark::text(
                    dvec2(0.0, 0.16),
                    smallest.max(0.2),
                    moment.sum(&node),
                    tone.strong,
                )
                .bold(),
            );
        } else if scale >= ROOMY_SCALE
            && self.maze().marker_at(cell).is_none()
            && let Some((size, f)) = longest_that_fits(f)
        {
            let [g, h] = [node.node.g, node.node.h].map(number);
            let small = fits(&g, 0.36)
                .zip(fits(&h, 0.36))
                .map(|(a, b)| a.min(b).min(0.22))
                .filter(|&small| small >= smallest);
            let small = small.filter(|_| settings.algorithm.uses_heuristic());
            riders.push(
                Mark::text(
                    dvec2(0.0, if small.is_some() { 0.1 } else { 0.0 }),
                    size,
                    f,
                    tone.strong,
                )
                .bold(),
            );
            for (size, (text, x, align)) in small.into_iter().flat_map(|size| {
                [
                    (size, (g.clone(), -0.39, Align::Left)),
                    (size, (h.clone(), 0.39, Align::Right)),
                ]
            }) {
                riders
                    .push(Mark::text(dvec2(x, -0.28), size, text, self.theme.muted).aligned(align));
            }
        }
        // CLOSED has no outline, which tells it from OPEN without colour.
        let fill = if role == Role::Closed {
            tone.soft.lerp_to_gamma(tone.strong, 0.1)
        } else {
            tone.soft
        };
        let (width, outline) = if role == Role::Closed && !is_touched {
            (1.0, fill)
        } else {
            (if is_touched { 3.0 } else { 1.5 }, tone.strong)
        };
        let side = if self.maze().terrain(cell) == Terrain::PLAIN {
            0.9
        } else {
            0.76
        };
        stage.add(
            Mark::square(at, side, 0.14, fill)
                .outlined(width, outline)
                .carrying(riders)
                .entering_from(parent)
                .key(("cell", cell)),
        );
        if scale >= ROOMY_SCALE && parent != at {
            let way =
                (parent - at).normalize() * (parent - at).normalize().abs().max_element().recip();
            // Clear of the path, and of the text: a name with its sum, or else g and h in the upper corners.
            let beside = match (way.x != 0.0, way.y != 0.0) {
                (true, true) => DVec2::ZERO,
                _ if self.maze().has_names() => way.perp() * 0.3,
                (true, false) => dvec2(0.0, 0.28),
                (false, _) => way.perp() * 0.3 - dvec2(0.0, 0.07),
            };
            let reach = stage.points(8.0).min(0.16);
            let arrow = Mark::arrow(
                at + beside + way * (0.5 - reach),
                at + beside + way * (0.5 + reach),
                1.5,
                tone.strong,
            );
            stage.add(arrow.on(Layer::Overlay).key(("pointer", cell)));
        }
    }

    fn draw_fences(&self, stage: &mut Stage, cell: Cell) {
        let maze = self.maze();
        let width = (stage.viewpoint.scale * 0.07).clamp(1.2, 5.0) as f32;
        let is_floor = |cell| maze.terrain(cell) != Terrain::Wall;
        for step in [(1, 0), (0, 1), (-1, 0), (0, -1)]
            .into_iter()
            .filter(|_| is_floor(cell))
        {
            let other = cell.offset(step);
            let way = dvec2(step.0.into(), step.1.into()) / 2.0;
            if !is_floor(other) || step.0 + step.1 > 0 && maze.has_wall_between(cell, other) {
                let middle = centre(cell) + way;
                stage.add(
                    Mark::line(
                        middle - way.perp(),
                        middle + way.perp(),
                        width,
                        self.theme.wall,
                    )
                    .on(Layer::Overlay),
                );
            }
        }
    }

    /// The path to N or the solution, and the walker at its end.
    fn draw_path(&self, stage: &mut Stage) {
        let moment = self.moment;
        let theme = self.theme;
        let scale = stage.viewpoint.scale;
        let tone = if moment.is_solved() {
            theme.solution
        } else {
            theme.current
        };
        let lit = moment.lit_path(LONGEST_LIT_PATH);
        let cells = if moment.is_solved() {
            moment.solution()
        } else {
            &lit
        };
        let visible = stage.visible().grown(1.0);
        let has_text = scale >= ROOMY_SCALE;
        // Straight runs become one line, and from far away turns too small to see are left out.
        let mut from = cells.first().map_or(DVec2::ZERO, |&first| centre(first));
        for (index, pair) in cells.windows(2).enumerate() {
            let to = centre(pair[1]);
            let is_last = index + 2 == cells.len();
            let goes_on = cells
                .get(index + 2)
                .is_some_and(|&next| pair[1].heading_to(next) == pair[0].heading_to(pair[1]));
            if !is_last && !has_text && (goes_on || from.distance(to) < stage.points(4.0)) {
                continue;
            }
            if visible.meets(Bounds::around([from, to])) {
                // Beside text, only the step across from cell to cell is drawn.
                let gap = |cell: Cell| {
                    let is_labelled =
                        has_text && self.state_map.get(self.maze().index(cell)).is_some();
                    (to - from) / (to - from).abs().max_element()
                        * if is_labelled { 0.38 } else { 0.0 }
                };
                let line = Mark::line(
                    from + gap(pair[0]),
                    to - gap(pair[1]),
                    (scale * 0.16).clamp(2.5, 6.0) as f32,
                    tone.strong,
                )
                .on(Layer::Detail);
                stage.add(if has_text {
                    line.drawn_in().key(("path", pair[1]))
                } else {
                    line
                });
            }
            from = to;
        }

        let Some(&here) = lit.last() else { return };
        if let Phase::Solution(moves) = moment.phase {
            let text = moves.to_string();
            let is_named = self.maze().has_names();
            let (offset, size) = if is_named {
                (dvec2(0.36, -0.34), stage.points(BODY))
            } else {
                (DVec2::ZERO, stage.points(BODY).max(0.4))
            };
            let label = Mark::text(DVec2::ZERO, size, &text, theme.card)
                .bold()
                .on(Layer::Badge);
            let walker = Mark::disc(
                centre(here) + offset,
                size * (Mark::text_width(&text) + 0.7).max(1.8),
                theme.ink,
            )
            .outlined(2.0, theme.card);
            stage.add(walker.on(Layer::Badge).carrying(vec![label]).key("walker"));
        } else if moment.trace.settings().algorithm != Algorithm::Bidirectional {
            let ring = Mark::square(
                centre(here),
                stage.points(11.0).max(0.98),
                0.16,
                Color32::TRANSPARENT,
            )
            .outlined(3.5, tone.strong);
            stage.add(
                ring.on(Layer::Overlay)
                    .along(self.backing_trail())
                    .key("searcher"),
            );
        }
    }

    /// In a depth-first search, the way through the tree from the last N to this one and on to the next.
    fn backing_trail(&self) -> Vec<DVec2> {
        const LONGEST: usize = 300;
        let moment = self.moment;
        let algorithm = self.moment.trace.settings().algorithm;
        let lineage = |step: usize| -> Vec<Cell> {
            let current = moment.trace.tally(step).current.into_iter();
            current
                .flat_map(|node| moment.trace.lineage(node, step))
                .take(LONGEST)
                .map(|node| node.node.state)
                .collect()
        };
        if algorithm != Algorithm::Dfs && !algorithm.deepens() {
            return Vec::new();
        }
        let lineages = [moment.step.saturating_sub(1), moment.step, moment.step + 1].map(lineage);
        let between = |pair: &[Vec<Cell>]| {
            let fork = pair[0]
                .iter()
                .enumerate()
                .find_map(|(up, cell)| Some((up, pair[1].iter().position(|other| other == cell)?)));
            fork.map(|(up, down)| {
                pair[0][..=up]
                    .iter()
                    .chain(pair[1][..down].iter().rev())
                    .map(|&cell| centre(cell))
                    .collect::<Vec<_>>()
            })
        };
        lineages.windows(2).filter_map(between).flatten().collect()
    }

    fn draw_markers(&self, stage: &mut Stage) {
        let maze = self.maze();
        let theme = self.theme;
        let markers = maze
            .start
            .map(|start| (start, "S", theme.ink))
            .into_iter()
            .chain(
                maze.goals
                    .iter()
                    .map(|&goal| (goal, "G", theme.solution.strong)),
            );
        for (index, (cell, letter, colour)) in markers.enumerate() {
            let (at, size) = badge(maze, stage, cell);
            let label = Mark::text(DVec2::ZERO, size * 0.68, letter, theme.card)
                .bold()
                .on(Layer::Overlay);
            stage.add(
                Mark::disc(at, size, colour)
                    .on(Layer::Overlay)
                    .carrying(vec![label])
                    .key(("marker", index)),
            );
        }
    }
}
