//! The maze's picture, to pan, zoom and draw in.

use std::sync::Arc;

use bevy_egui::egui::{PointerButton, Pos2, Ui};

use super::pointer::Pointer;
use crate::{
    app::{
        playback::{END, StepCommand},
        theme::{Theme, Tone},
        views::path::{self, Click, legend},
        widgets::{self, ALL_BUTTONS, Lens, PictureArea, ViewContext, point},
    },
    lesson::MazeTask,
    picture::{
        Target,
        maze::{self, MazeCache},
        path::Moment,
    },
    problems::maze::{Cell, Maze},
};

/// In points for each cell.
const LARGEST_SCALE: f64 = 160.0;

#[derive(Default)]
pub struct MazeStage {
    cache: MazeCache,
    pointer: Pointer,
    lens: Lens,
    /// The size of the maze that the lens was set on.
    size: [usize; 2],
}

impl MazeStage {
    pub fn restart(&mut self) {
        self.cache = MazeCache::default();
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<MazeTask>,
        task: &mut MazeTask,
    ) -> path::Pointer<Cell> {
        let maze = &*moment.task.maze;
        let size = [maze.width(), maze.height()];
        if self.size != size {
            self.size = size;
            self.lens = Lens::default();
        }
        let (rect, mut footer) = widgets::with_floating_footer(ui, cx);
        let mut area = PictureArea::new(ui, rect);
        let pans = if self.pointer.is_panning() {
            ALL_BUTTONS
        } else {
            &[PointerButton::Secondary, PointerButton::Middle]
        };
        let lens = &mut self.lens;
        lens.steer(&mut area, pans, lens.factor_for(LARGEST_SCALE));
        let style = cx.style();
        maze::draw(
            &mut area.picture,
            &style,
            moment,
            &mut self.cache,
            lens.zoom,
        );
        lens.projection = area.picture.projection;

        if cx.may_edit()
            && let Some(projection) = lens.projection
            && let Some(edited) = self
                .pointer
                .edit(&area.response, projection, maze, cx.tools)
        {
            task.maze = Arc::new(edited);
            cx.outbox.send(StepCommand::Seek(END));
        }
        let clicked = area.click().and_then(|at| cell_at(&area, maze, at));
        let hovered = area
            .response
            .hover_pos()
            .and_then(|at| cell_at(&area, maze, at));
        area.show(cx);
        lens.fit_button(&mut footer, cx);
        let mut legend = legend(cx, moment);
        if let Some(projection) = lens.projection
            && !maze::has_numbers(&style, projection)
        {
            fill_frontier(&mut legend, cx.theme);
        }
        widgets::legend(&mut footer, cx, &legend);
        let node = clicked.and_then(|cell| self.cache.node_on(maze.index(cell)));
        path::Pointer {
            click: node.map(Click::StateOf),
            state: hovered,
        }
    }
}

/// Makes the swatches look like cells that are too small for an outline.
fn fill_frontier(legend: &mut [(Tone, String)], theme: &Theme) {
    for (tone, _) in legend {
        if *tone == theme.open || *tone == theme.conflict {
            tone.soft = maze::frontier_fill(*tone);
        }
    }
}

/// In the maze, or in the graph beside it.
fn cell_at(area: &PictureArea, maze: &Maze, at: Pos2) -> Option<Cell> {
    let projection = area.picture.projection?;
    if projection.room.contains(point(at)) {
        maze.cell_at(projection.to_map(point(at)).into())
    } else if let Target::Cell(index) = area.target_at(at)? {
        maze.cells().find(|&cell| maze.index(cell) == index)
    } else {
        None
    }
}
