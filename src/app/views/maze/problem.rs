//! What the maze adds to the view of a path search.

use std::sync::Arc;

use bevy_egui::egui::{PointerButton, Pos2, Ui};
use strum::VariantArray;

use super::{controls, pointer::Pointer};
use crate::{
    app::{
        computed::Computed,
        playback::StepCommand,
        views::{
            map,
            path::{LaneSide, MethodOf, PathControls},
            tree,
            view::UpdateContext,
        },
        watch::Watch,
        widgets::{self, ALL_BUTTONS, Lens, PictureArea, ViewContext, point},
    },
    language::t,
    picture::Target,
    problems::maze::Maze,
    replay::END,
    search::Algorithm,
    setup::{MazeTask, PathSetup},
    work::Work,
};

/// In points for each cell.
const LARGEST_SCALE: f64 = 160.0;

#[derive(Default)]
pub struct MazeControls {
    pointer: Pointer,
    /// The size of the maze that the lens was set on.
    size: [usize; 2],
    /// The recipe has changed, and no maze has been asked for yet.
    has_new_recipe: bool,
    generated: Computed<Maze>,
}

impl MazeControls {
    fn generate(&mut self, ui: &Ui, cx: &ViewContext) {
        self.generated
            .request(Work::GenerateMaze(cx.tools.maze_recipe));
        ui.ctx().request_repaint();
    }
}

impl PathControls for MazeControls {
    type Task = MazeTask;

    fn update(&mut self, _: &PathSetup<MazeTask>, cx: &mut UpdateContext, _: &mut Watch) -> bool {
        self.generated.poll();
        if let Some(maze) = self.generated.take() {
            controls::open_maze(cx.outbox, &cx.lesson.setup, maze);
        }
        self.generated.is_running()
    }

    fn algorithms(task: &MazeTask) -> Vec<Algorithm> {
        let mut algorithms = Algorithm::VARIANTS.to_vec();
        if !task.allows_jumps() {
            algorithms.retain(|&algorithm| algorithm != Algorithm::Jps);
        }
        algorithms
    }

    fn task_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &mut MazeTask) {
        if controls::new_maze(ui, cx) {
            self.generate(ui, cx);
        }
        controls::tools(ui, cx, &task.maze);
        ui.checkbox(&mut task.diagonal, t!(cx.l, "diagonal-moves"));
    }

    fn heuristic_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        task: &mut MazeTask,
        (_, method): (LaneSide, &mut MethodOf<Self>),
    ) {
        let in_use = task.distance(method.heuristic);
        let mut chosen = in_use;
        widgets::heading(ui, t!(cx.l, "heuristic-h"));
        widgets::variant_list(ui, cx.l, "heuristic", &mut chosen);
        if chosen != in_use {
            method.heuristic = Some(chosen);
        }
    }

    fn further_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &MazeTask) {
        let recipe = cx.tools.maze_recipe;
        controls::size_and_files(ui, cx, &task.maze);
        self.has_new_recipe |= cx.tools.maze_recipe != recipe;
        // A maze for each number that a drag passes would push the user's own out of the history.
        if self.has_new_recipe && ui.ctx().dragged_id().is_none() {
            self.has_new_recipe = false;
            self.generate(ui, cx);
        }
    }

    /// The pointer pans, zooms and draws.
    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch, task: &mut MazeTask) {
        let maze = task.maze.clone();
        let size = [maze.width(), maze.height()];
        if self.size != size {
            self.size = size;
            watch.lens = Lens::default();
        }
        let (rect, mut footer) = widgets::with_floating_footer(ui, cx);
        let mut area = PictureArea::new(ui, rect);
        let pans = if self.pointer.is_panning() {
            ALL_BUTTONS
        } else {
            &[PointerButton::Secondary, PointerButton::Middle]
        };
        let most = watch.lens.factor_for(LARGEST_SCALE);
        watch.lens.steer(&mut area, pans, most);
        tree::draw_beside_map(&mut area, cx, watch);

        let projection = watch.lens.projection;
        if cx.may_edit()
            && let Some(projection) = projection
            && let Some(edited) = self
                .pointer
                .edit(&area.response, projection, &maze, cx.tools)
        {
            task.maze = Arc::new(edited);
            cx.outbox.send(StepCommand::Seek(END));
        }
        map::follow_pointer(&area, cx, watch, |at: Pos2| match projection {
            Some(projection) if projection.room.contains(point(at)) => {
                let cell = maze.cell_at(projection.to_map(point(at)).into())?;
                Some(Target::Cell(maze.index(cell)))
            }
            _ => area.target_at(at),
        });
        watch.lens.fit_button(&mut footer, cx.appearance());
        watch.lens_beside.fit_button(&mut footer, cx.appearance());
        widgets::legend(&mut footer, cx, area.legend());
        area.show(cx);
    }
}
