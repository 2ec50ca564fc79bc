//! The maze, to search and to draw in.

mod controls;
mod grid;

use std::{fmt::Write, sync::Arc};

use bevy::math::DVec2;
use bevy_egui::egui::{CursorIcon, PointerButton, Rect, Response, Sense, Ui};
use controls::{Editor, Tool};
use strum::VariantArray;

use super::{
    Cx,
    graph::{diagram::Diagram, visits::Visits},
    path::{Footprints, Moment, Picture, Search, legend_of},
};
use crate::{
    app::{
        lab::Request,
        panels::widgets,
        playback::END,
        scene::{Bounds, Lens, Raster, Stage, Viewpoint},
    },
    language::{Language, Localize, captions::Naming, numbers::count, t},
    lesson::{MazeTask, Method, PathSetup, Setup},
    problems::{
        graph::Graph,
        maze::{Cell, Distance, Marker, Maze, Terrain},
    },
    search::{Algorithm, NodeId},
};

impl Naming<Cell> for MazeTask {
    fn name(&self, _: Language, cell: Cell) -> String {
        self.maze.name(cell)
    }
}

/// What the primary button is doing while it is down.
#[derive(Clone, Copy)]
enum Gesture {
    /// From this point on.
    Painting(DVec2),
    Carrying(Marker),
    Panning,
}

#[derive(Default)]
pub struct MazePicture {
    editor: Editor,
    footprints: Footprints,
    lens: Lens,
    /// The size of the maze that the lens was set on.
    size: [usize; 2],
    gesture: Option<Gesture>,
    /// The last one drawn, and whether for the dark theme.
    raster: Option<(Arc<Raster>, bool)>,
}

impl Picture for MazePicture {
    type Task = MazeTask;

    fn wrap(setup: PathSetup<MazeTask>) -> Setup {
        Setup::Maze(setup)
    }

    fn restart(&mut self) {
        self.footprints = Footprints::default();
        self.raster = None;
    }

    fn poll(&mut self, _: &Search<MazeTask>) -> bool {
        self.editor.poll()
    }

    fn algorithms(task: &MazeTask) -> Vec<Algorithm> {
        Algorithm::VARIANTS
            .iter()
            .copied()
            .filter(|&algorithm| algorithm != Algorithm::Jps || task.allows_jumps())
            .collect()
    }

    fn heuristic_name(l: Language, search: &Search<MazeTask>) -> Option<String> {
        Some(search.task.distance(search.method.heuristic).text(l))
    }

    fn task_controls(&mut self, ui: &mut Ui, cx: &mut Cx, task: &mut MazeTask) {
        self.editor.tools(ui, cx, task);
    }

    fn further_controls(&mut self, ui: &mut Ui, cx: &mut Cx, task: &mut MazeTask) {
        self.editor.sources(ui, cx, task);
    }

    fn heuristic_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        task: &mut MazeTask,
        method: &mut Method<Option<Distance>>,
    ) {
        let mut distance = task.distance(method.heuristic);
        widgets::heading(ui, t!(cx.l, "heuristic-h"));
        widgets::choice(ui, cx.l, "heuristic", &mut distance, Distance::VARIANTS);
        if distance != task.distance(method.heuristic) {
            method.heuristic = Some(distance);
        }
    }

    fn why_unreachable(l: Language, moment: &Moment<MazeTask>) -> String {
        t!(
            l,
            "maze-no-path",
            expanded = count(moment.tally.counts.expanded)
        )
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Cx,
        moment: &Moment<MazeTask>,
        task: &mut MazeTask,
        is_racing: bool,
    ) -> Option<NodeId> {
        let maze = &*moment.search.task.maze;
        let (mut rect, mut footer) = widgets::with_footer(ui);
        let size = [maze.width(), maze.height()];
        if std::mem::replace(&mut self.size, size) != size {
            self.lens = Lens::default();
        }
        if self
            .footprints
            .update(moment, size[0] * size[1], |cell| maze.index(cell))
        {
            self.raster = None;
        }
        let mut picked = None;
        if maze.has_names() && cx.shows_tree && !is_racing {
            let is_wide = rect.aspect_ratio() > 1.25;
            let halves = if is_wide {
                rect.split_left_right_at_fraction(0.52)
            } else {
                rect.split_top_bottom_at_fraction(0.52)
            };
            rect = halves.0;
            picked = self.show_as_graph(ui, cx, halves.1, moment);
        }

        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        let whole = Viewpoint::fitting(
            Bounds::sized(size[0] as f64, size[1] as f64),
            rect.shrink(12.0),
        );
        let whole = Viewpoint {
            scale: whole.scale.min(120.0),
            ..whole
        };
        let buttons = [
            PointerButton::Secondary,
            PointerButton::Middle,
            PointerButton::Primary,
        ];
        let pans = &buttons[..if matches!(self.gesture, Some(Gesture::Panning)) {
            3
        } else {
            2
        }];
        let (viewpoint, is_steered) =
            self.lens
                .steer(&response, whole, [whole.scale * 0.8, 160.0], pans);
        widgets::fit_button(&mut footer, cx, &mut self.lens);
        widgets::legend(&mut footer, cx, &legend_of(cx, moment));

        let stage = cx.scene.stage(response.id.with(size), rect, viewpoint);
        stage.is_steered = is_steered;
        grid::Grid {
            theme: cx.theme,
            moment,
            footprints: &self.footprints,
            is_presenting: cx.is_presenting,
        }
        .draw(stage, &mut self.raster);
        let clicked = stage
            .click(&response)
            .and_then(|at| maze.cell_at(at.into()));
        if !cx.is_asking && self.edit(&response, stage, &mut task.maze) {
            cx.requests.push(Request::Seek(END));
        }
        picked
            .or(clicked)
            .and_then(|cell| self.footprints.get(maze.index(cell)))
            .map(|(node, _)| node)
    }
}

impl MazePicture {
    /// Returns whether the maze changed.
    fn edit(&mut self, response: &Response, stage: &Stage, maze: &mut Arc<Maze>) -> bool {
        let (origin, is_down) = response
            .ctx
            .input(|input| (input.pointer.press_origin(), input.pointer.primary_down()));
        // A click can begin and end within one frame.
        let is_pressed = response.is_pointer_button_down_on() && is_down
            || response.clicked()
            || response.drag_stopped_by(PointerButton::Primary);
        let tool = self.editor.tool;
        let marker_at = |at: DVec2| {
            let has_badge_here = |&cell: &Cell| {
                let (centre, width) = grid::badge(maze, stage, cell);
                centre.distance(at) <= width / 2.0
            };
            // Near a cell's side the brush means the thin wall there, even beside a marker.
            let is_near_wall = maze.has_thin_walls()
                && matches!(tool, Tool::Paint(_))
                && (at.fract() - 0.5).abs().max_element() > 0.33;
            let badged = maze
                .start
                .iter()
                .chain(&maze.goals)
                .copied()
                .find(has_badge_here);
            badged
                .or(maze.cell_at(at.into()).filter(|_| !is_near_wall))
                .and_then(|cell| maze.marker_at(cell))
        };
        if response
            .hover_pos()
            .and_then(|pointer| marker_at(stage.world_from_screen(pointer)))
            .is_some()
        {
            response.ctx.set_cursor_icon(CursorIcon::Grab);
        }
        let Some(pointer) = response.interact_pointer_pos().filter(|_| is_pressed) else {
            self.gesture = None;
            return false;
        };
        let at = stage.world_from_screen(pointer);
        let origin = stage.world_from_screen(origin.unwrap_or(pointer));
        let is_new = self.gesture.is_none();
        let gesture = *self.gesture.get_or_insert(match (marker_at(origin), tool) {
            (Some(marker), _) => Gesture::Carrying(marker),
            (None, Tool::Paint(_)) => Gesture::Painting(origin),
            (None, Tool::Goals | Tool::Pan) => Gesture::Panning,
        });

        let mut edited = Maze::clone(maze);
        match (gesture, tool, maze.cell_at(at.into())) {
            (_, Tool::Goals, Some(cell)) if response.clicked() => edited.toggle_goal(cell),
            (Gesture::Painting(from), Tool::Paint(brush), _) if is_new || from != at => {
                edited.paint(brush, from.into(), at.into());
                self.gesture = Some(Gesture::Painting(at));
            }
            (Gesture::Carrying(marker), _, Some(cell))
                if response.dragged() || response.drag_stopped() =>
            {
                edited.move_marker(marker, cell);
            }
            _ => {}
        }
        self.gesture.take_if(|_| !is_down);
        let has_changed = edited != **maze;
        if has_changed {
            *maze = Arc::new(edited);
        }
        has_changed
    }

    /// The course's maze as the directed graph that it is. Returns a cell that was clicked.
    fn show_as_graph(
        &self,
        ui: &mut Ui,
        cx: &mut Cx,
        rect: Rect,
        moment: &Moment<MazeTask>,
    ) -> Option<Cell> {
        let maze = &moment.search.task.maze;
        let cells: Vec<Cell> = maze
            .cells()
            .filter(|&cell| maze.terrain(cell) != Terrain::Wall)
            .collect();
        // Positions first, so that the graph numbers its nodes as `cells` does.
        let mut text = String::new();
        for &cell in &cells {
            let _ = writeln!(text, "at {} {} {}", maze.name(cell), cell.x, cell.y);
        }
        let goals: Vec<String> = maze.goals.iter().map(|&goal| maze.name(goal)).collect();
        let _ = writeln!(
            text,
            "start {}\ngoal {}",
            maze.name(maze.start?),
            goals.join(" ")
        );
        for (from, to) in cells
            .iter()
            .flat_map(|&cell| [(cell, cell.offset((1, 0))), (cell, cell.offset((0, 1)))])
        {
            if cells.contains(&to) && !maze.is_fenced(from, to) {
                let is_doorway = maze.start == Some(from) && from.x == 0
                    || maze.goals.contains(&to) && to.x == 4;
                let _ = writeln!(
                    text,
                    "{} {} {}",
                    maze.name(from),
                    if is_doorway { "->" } else { "--" },
                    maze.name(to)
                );
            }
        }
        let graph: Graph = text.parse().ok()?;
        let visits = Visits::of(
            moment,
            |vertex| self.footprints.get(maze.index(cells[vertex])),
            |cell| cells.iter().position(|&other| other == cell),
        );
        let response = ui.allocate_rect(rect, Sense::CLICK);
        let positions = graph.positions();
        let diagram = Diagram::new(cx.theme, &graph, &positions);
        let stage = cx.scene.stage(response.id, rect, diagram.viewpoint(rect));
        diagram.draw(stage, &visits);
        diagram
            .node_at(stage, stage.click(&response)?)
            .map(|vertex| cells[vertex])
    }
}
