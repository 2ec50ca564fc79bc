//! The maze on its stage, and the course's maze as a graph beside it.

use std::{fmt::Write, sync::Arc};

use bevy_egui::egui::{PointerButton, Rect, Sense, Ui};

use super::{grid::Grid, pointer::Pointer};
use crate::{
    app::{
        playback::{END, StepCommand},
        scene::{Lens, Raster, Viewpoint},
        views::{
            graph::{Diagram, Visits},
            path::{Moment, StateMap},
        },
        widgets::{self, ViewContext},
    },
    lesson::MazeTask,
    picture::Bounds,
    problems::{
        graph::Graph,
        maze::{Cell, Maze, Terrain},
    },
    search::NodeId,
};

const MARGIN: f32 = 12.0;
/// In points for each cell.
const LARGEST_FITTED_SCALE: f64 = 120.0;
const LARGEST_SCALE: f64 = 160.0;
/// Of the scale that fits.
const FURTHEST_OUT: f64 = 0.8;
/// A wider stage has the graph beside the maze, and not beneath it.
const WIDE_STAGE: f32 = 1.25;
const MAZE_SHARE: f32 = 0.52;

#[derive(Default)]
pub struct MazeStage {
    state_map: StateMap,
    pointer: Pointer,
    lens: Lens,
    /// The size of the maze that the lens was set on.
    size: [usize; 2],
    /// The last one drawn, and whether for the dark theme.
    raster: Option<(Arc<Raster>, bool)>,
}

impl MazeStage {
    pub fn restart(&mut self) {
        self.state_map = StateMap::default();
        self.raster = None;
    }

    /// Returns the node on a cell that was clicked.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<MazeTask>,
        task: &mut MazeTask,
        is_racing: bool,
    ) -> Option<NodeId> {
        let maze = &*moment.search.task.maze;
        let size = [maze.width(), maze.height()];
        if self.size != size {
            self.size = size;
            self.lens = Lens::default();
        }
        if self
            .state_map
            .update(moment, maze.width() * maze.height(), |cell| {
                maze.index(cell)
            })
        {
            self.raster = None;
        }

        let (mut rect, mut footer) = widgets::with_footer(ui);
        let mut clicked_in_graph = None;
        if maze.has_names() && cx.shows_tree && !is_racing {
            let (for_maze, for_graph) = if rect.aspect_ratio() > WIDE_STAGE {
                rect.split_left_right_at_fraction(MAZE_SHARE)
            } else {
                rect.split_top_bottom_at_fraction(MAZE_SHARE)
            };
            rect = for_maze;
            clicked_in_graph = self.show_graph(ui, cx, for_graph, moment);
        }
        let clicked_in_maze = self.show_maze(ui, cx, rect, moment, task);
        widgets::fit_button(&mut footer, cx, &mut self.lens);
        widgets::legend(&mut footer, cx, &moment.legend(cx.l, cx.theme));

        let cell = clicked_in_graph.or(clicked_in_maze)?;
        let (node, _) = self.state_map.get(maze.index(cell))?;
        Some(node)
    }

    /// Returns a cell that was clicked.
    fn show_maze(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        rect: Rect,
        moment: &Moment<MazeTask>,
        task: &mut MazeTask,
    ) -> Option<Cell> {
        let maze = &*moment.search.task.maze;
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        let bounds = Bounds::sized(maze.width() as f64, maze.height() as f64);
        let mut whole = Viewpoint::fitting(bounds, rect.shrink(MARGIN));
        whole.scale = whole.scale.min(LARGEST_FITTED_SCALE);
        let mut panning_buttons = vec![PointerButton::Secondary, PointerButton::Middle];
        if self.pointer.is_panning() {
            panning_buttons.push(PointerButton::Primary);
        }
        let scales = [whole.scale * FURTHEST_OUT, LARGEST_SCALE];
        let (viewpoint, is_steered) = self.lens.steer(&response, whole, scales, &panning_buttons);

        let stage = cx.scene.stage(response.id.with(self.size), rect, viewpoint);
        stage.is_steered = is_steered;
        let grid = Grid {
            theme: cx.theme,
            moment,
            state_map: &self.state_map,
            is_presenting: cx.is_presenting,
        };
        grid.draw(stage, &mut self.raster);

        if !cx.is_asking
            && let Some(edited) = self.pointer.edit(&response, stage, &task.maze, cx.tools)
        {
            task.maze = Arc::new(edited);
            cx.outbox.send(StepCommand::Seek(END));
        }
        maze.cell_at(stage.click(&response)?.into())
    }

    /// Returns a cell that was clicked.
    fn show_graph(
        &self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        rect: Rect,
        moment: &Moment<MazeTask>,
    ) -> Option<Cell> {
        let maze = &moment.search.task.maze;
        let cells: Vec<Cell> = maze
            .cells()
            .filter(|&cell| maze.terrain(cell) != Terrain::Wall)
            .collect();
        let graph = graph_of(maze, &cells)?;
        let visits = Visits::of(
            moment,
            |vertex| self.state_map.get(maze.index(cells[vertex])),
            |cell| cells.iter().position(|&other| other == cell),
        );
        let response = ui.allocate_rect(rect, Sense::CLICK);
        let positions = graph.positions();
        let diagram = Diagram::new(cx.theme, &graph, &positions);
        let stage = cx.scene.stage(response.id, rect, diagram.viewpoint(rect));
        diagram.draw(stage, &visits);
        let vertex = diagram.node_at(stage, stage.click(&response)?)?;
        Some(cells[vertex])
    }
}

/// The course's maze as the directed graph that it is, with its nodes numbered as `cells` are.
fn graph_of(maze: &Maze, cells: &[Cell]) -> Option<Graph> {
    let mut text = String::new();
    for &cell in cells {
        writeln!(text, "at {} {} {}", maze.name(cell), cell.x, cell.y).ok()?;
    }
    let goals: Vec<String> = maze.goals.iter().map(|&goal| maze.name(goal)).collect();
    writeln!(
        text,
        "start {}\ngoal {}",
        maze.name(maze.start?),
        goals.join(" ")
    )
    .ok()?;
    for &from in cells {
        for to in [from.offset((1, 0)), from.offset((0, 1))] {
            if !cells.contains(&to) || maze.has_wall_between(from, to) {
                continue;
            }
            let is_entrance = maze.start == Some(from) && from.x == 0;
            let is_exit = maze.goals.contains(&to) && usize::from(to.x) == maze.width() - 1;
            let link = if is_entrance || is_exit { "->" } else { "--" };
            writeln!(text, "{} {link} {}", maze.name(from), maze.name(to)).ok()?;
        }
    }
    text.parse().ok()
}
