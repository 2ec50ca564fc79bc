//! The pointer in the maze's picture: it pans, zooms and draws.

use std::sync::Arc;

use bevy_egui::egui::{PointerButton, Pos2, Ui};

use super::pointer::Pointer;
use crate::app::views::tree;
use crate::{
    app::{
        playback::StepCommand,
        views::map,
        watch::Watch,
        widgets::{self, ALL_BUTTONS, Lens, PictureArea, ViewContext, point},
    },
    picture::Target,
    replay::END,
    setup::MazeTask,
};

/// In points for each cell.
const LARGEST_SCALE: f64 = 160.0;

#[derive(Default)]
pub struct MazeStage {
    pointer: Pointer,
    /// The size of the maze that the lens was set on.
    size: [usize; 2],
}

impl MazeStage {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        watch: &mut Watch,
        task: &mut MazeTask,
    ) {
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
