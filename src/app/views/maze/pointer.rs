//! Drawing in a maze, and moving its start and goals, with the pointer.

use bevy::math::DVec2;
use bevy_egui::egui::{CursorIcon, InputState, PointerButton, Response};

use crate::{
    app::{
        document::{MazeTool, Tools},
        widgets::point,
    },
    picture::{Projection, maze::badge},
    problems::maze::{Brush, Marker, Maze},
};

/// From a cell's centre, in cells. Further out, a brush means the thin wall there.
const WALL_ZONE: f64 = 0.33;

/// What the primary button is doing while it is down.
#[derive(Clone, Copy)]
enum Drag {
    /// From this point on.
    Painting(Brush, DVec2),
    Carrying(Marker),
    Panning,
}

#[derive(Default)]
pub struct Pointer {
    drag: Option<Drag>,
}

impl Pointer {
    pub fn is_panning(&self) -> bool {
        matches!(self.drag, Some(Drag::Panning))
    }

    /// Returns the maze as this frame's input leaves it, if that is another.
    pub fn edit(
        &mut self,
        response: &Response,
        projection: Projection,
        maze: &Maze,
        tools: &Tools,
    ) -> Option<Maze> {
        let brush = brush(tools);
        let marker_at = |at: DVec2| marker_at(maze, projection, at, brush);
        let on_map = |position| projection.to_map(point(position));
        if let Some(hovered) = response.hover_pos()
            && marker_at(on_map(hovered)).is_some()
        {
            response.ctx.set_cursor_icon(CursorIcon::Grab);
        }

        let is_down = response.ctx.input(|input| input.pointer.primary_down());
        if response.ctx.multi_touch().is_some() {
            self.drag = Some(Drag::Panning);
            return None;
        }
        // Until a finger has moved, a second one may be about to join it.
        let may_pinch = response.ctx.input(InputState::any_touches) && !response.dragged();
        // A click can begin and end within one frame.
        let is_pressed = (is_down && response.is_pointer_button_down_on() && !may_pinch)
            || response.clicked()
            || response.drag_stopped_by(PointerButton::Primary);
        let earlier_drag = self.drag.take();
        if !is_pressed {
            return None;
        }
        let pointer = response.interact_pointer_pos()?;
        let at = on_map(pointer);
        let origin = response
            .ctx
            .input(|input| input.pointer.press_origin())
            .unwrap_or(pointer);
        if earlier_drag.is_none() && !projection.room.contains(point(origin)) {
            return None;
        }
        let origin = on_map(origin);
        let mut drag = earlier_drag.unwrap_or_else(|| match (marker_at(origin), brush) {
            (Some(marker), _) => Drag::Carrying(marker),
            (None, Some(brush)) => Drag::Painting(brush, origin),
            (None, None) => Drag::Panning,
        });

        let mut edited = maze.clone();
        let is_dragged = response.dragged() || response.drag_stopped();
        match (drag, maze.cell_at(at.into())) {
            (_, Some(cell)) if tools.maze_tool == MazeTool::Goals && response.clicked() => {
                edited.toggle_goal(cell);
            }
            (Drag::Painting(brush, from), _) if earlier_drag.is_none() || from != at => {
                edited.paint(brush, from.into(), at.into());
                drag = Drag::Painting(brush, at);
            }
            (Drag::Carrying(marker), Some(cell)) if is_dragged => edited.move_marker(marker, cell),
            _ => {}
        }
        if is_down {
            self.drag = Some(drag);
        }
        if edited == *maze { None } else { Some(edited) }
    }
}

fn brush(tools: &Tools) -> Option<Brush> {
    match tools.maze_tool {
        MazeTool::Wall => Some(Brush::Wall),
        MazeTool::Eraser => Some(Brush::Eraser),
        MazeTool::Mud => Some(Brush::Costly(tools.mud_cost)),
        MazeTool::Goals | MazeTool::Pan => None,
    }
}

/// The start or goal that a press here would pick up.
fn marker_at(
    maze: &Maze,
    projection: Projection,
    at: DVec2,
    brush: Option<Brush>,
) -> Option<Marker> {
    for &cell in maze.start.iter().chain(&maze.goals) {
        if badge(projection, cell).contains(projection.to_screen(at)) {
            return maze.marker_at(cell);
        }
    }
    let is_near_side = (at.fract() - 0.5).abs().max_element() > WALL_ZONE;
    if brush.is_some() && maze.has_thin_walls() && is_near_side {
        return None;
    }
    maze.marker_at(maze.cell_at(at.into())?)
}
