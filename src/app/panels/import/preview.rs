//! Small pictures of a problem that has not been opened yet.

use bevy::math::DVec2;
use bevy_egui::egui::{
    Align2, Color32, Mesh, Painter, Pos2, Rect, RichText, Sense, Stroke, Ui, Vec2, vec2,
};

use crate::{
    app::{
        theme::{CARD_CORNER, LARGE, SMALL, SMALL_GAP, Theme, Tone, bold},
        widgets::{point, position},
    },
    picture,
    problems::{
        graph::Graph,
        maze::{Cell, Maze, Terrain},
    },
};

const HEIGHT: f32 = 260.0;
const LARGEST_CELL: f32 = 40.0;
/// A larger maze is sampled.
const MOST_CELLS_ACROSS: usize = 256;
const THIN_WALL: f32 = 1.5;
const LINE: f32 = 1.2;
const DISC: f32 = 10.0;
const ARROWHEAD: f32 = 7.0;
const GRAPH_MARGIN: Vec2 = vec2(48.0, 22.0);
/// More nodes than this are dots without names.
const MOST_NAMED: usize = 40;
const MOST_EDGES: usize = 2000;
const LONGEST_TEXT: usize = 300;

pub fn text(ui: &mut Ui, text: &str) {
    let mut shown: String = text.chars().take(LONGEST_TEXT).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    ui.label(RichText::new(shown).font(bold(LARGE)));
}

/// Returns the cell that was clicked.
pub fn maze(ui: &mut Ui, theme: &Theme, maze: &Maze) -> Option<Cell> {
    let cells = vec2(maze.width() as f32, maze.height() as f32);
    let side = (vec2(ui.available_width(), HEIGHT) / cells).min_elem();
    let side = side.min(LARGEST_CELL);
    let (response, _) = ui.allocate_painter(cells * side, Sense::CLICK);
    let painter = ui.painter();
    let rect = response.rect;
    let stride = maze.width().max(maze.height()).div_ceil(MOST_CELLS_ACROSS);
    let square = |cell: Cell| {
        let corner = rect.min + vec2(cell.x.into(), cell.y.into()) * side;
        Rect::from_min_size(corner, Vec2::splat(side * stride as f32)).intersect(rect)
    };

    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect.expand(THIN_WALL), theme.wall);
    let mut thin_walls = Mesh::default();
    for y in (0..maze.height() as u16).step_by(stride) {
        for x in (0..maze.width() as u16).step_by(stride) {
            let cell = Cell { x, y };
            mesh.add_colored_rect(square(cell), ground(theme, maze.terrain(cell)));
            for next in [cell.offset((1, 0)), cell.offset((0, 1))] {
                if maze.contains(next) && maze.has_wall_between(cell, next) {
                    let [own, other] =
                        [cell, next].map(|cell| square(cell).expand(THIN_WALL / 2.0));
                    thin_walls.add_colored_rect(own.intersect(other), theme.wall);
                }
            }
        }
    }
    painter.add(mesh);
    painter.add(thin_walls);
    let starts = maze.start.iter().map(|&start| (start, "S", theme.open));
    let goals = maze.goals.iter().map(|&goal| (goal, "G", theme.solution));
    for (cell, letter, tone) in starts.chain(goals) {
        let centre = square(cell).center();
        painter.circle_filled(centre, DISC, tone.strong);
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            letter,
            bold(SMALL),
            theme.card,
        );
    }

    let click = response.interact_pointer_pos()?;
    if !response.clicked() {
        return None;
    }
    maze.cell_at(point(((click - rect.min) / side).to_pos2()).into())
}

fn ground(theme: &Theme, terrain: Terrain) -> Color32 {
    match terrain {
        Terrain::Wall => theme.wall,
        Terrain::PLAIN => theme.paper,
        Terrain::Floor(_) => theme.costly,
        Terrain::Water => theme.water,
    }
}

pub fn graph(ui: &mut Ui, theme: &Theme, graph: &Graph, positions: &[[f64; 2]]) {
    let (response, painter) =
        ui.allocate_painter(vec2(ui.available_width(), HEIGHT), Sense::hover());
    painter.rect_filled(response.rect, CARD_CORNER, theme.paper);
    let room = response.rect.shrink2(GRAPH_MARGIN);
    let map = picture::Rect::around(positions.iter().map(|&at| at.into()));
    let scale = point(room.size().to_pos2()) / map.size().max(DVec2::splat(1e-9));
    let at = |vertex: usize| {
        let from_centre = (DVec2::from(positions[vertex]) - map.centre()) * scale;
        room.center() + position(from_centre).to_vec2()
    };

    let stroke = Stroke::new(LINE, theme.muted);
    for edge in graph.edges.iter().take(MOST_EDGES) {
        let ends @ [from, to] = [at(edge.from), at(edge.to)];
        painter.line_segment(ends, stroke);
        if !edge.is_two_way && from != to {
            arrowhead(
                &painter,
                from.lerp(to, 0.6),
                (to - from).normalized(),
                stroke,
            );
        }
    }
    let is_named = graph.nodes.len() <= MOST_NAMED;
    for vertex in 0..graph.nodes.len().min(MOST_EDGES) {
        let tone = if vertex == graph.start {
            theme.open
        } else if graph.goals.contains(&vertex) {
            theme.solution
        } else {
            theme.plain()
        };
        if is_named {
            name_tag(&painter, at(vertex), graph.name(vertex), tone);
        } else {
            painter.circle_filled(at(vertex), DISC / 3.0, tone.strong);
        }
    }
}

fn arrowhead(painter: &Painter, tip: Pos2, way: Vec2, stroke: Stroke) {
    let back = tip - way * ARROWHEAD;
    let aside = way.rot90() * ARROWHEAD / 2.0;
    painter.line(vec![back + aside, tip, back - aside], stroke);
}

fn name_tag(painter: &Painter, centre: Pos2, name: &str, tone: Tone) {
    let text = painter.layout_no_wrap(name.into(), bold(SMALL), tone.strong);
    let rect = Rect::from_center_size(centre, text.size());
    let tag = rect.expand2(vec2(SMALL_GAP, 0.0));
    painter.rect_filled(tag.expand(LINE), CARD_CORNER, tone.strong);
    painter.rect_filled(tag, CARD_CORNER, tone.soft);
    painter.galley(rect.min, text, tone.strong);
}
