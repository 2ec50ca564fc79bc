//! The maze's whole picture, and the course's maze as a graph beside it.

use std::fmt::Write;

use glam::{DVec2, dvec2};
use rustc_hash::FxHashSet;

use super::{
    cells::Cells,
    ground::{Ground, Painted},
    numbers::Numbers,
    route::{LONGEST_LIT_PATH, Route},
    shades::Shades,
};
use crate::{
    picture::{
        canvas::{Picture, Target},
        graph::{Diagram, Frame, Visits},
        mark::{Layer, Mark},
        path::{Moment, StateMap},
        projection::{Projection, Zoom},
        rect::Rect,
        style::Style,
        text::LINE_HEIGHT,
        theme::Colour,
    },
    problems::{
        graph::Graph,
        maze::{Cell, Maze, Terrain},
    },
    setup::MazeTask,
};

/// It leaves room for a marker on the outermost cells.
const MARGIN: f64 = 16.0;
const LARGEST_CELL: f64 = 170.0;
const MOST_CELL_MARKS: f64 = 1100.0;
const MOST_WALLED_CELLS: f64 = 12_000.0;
const BORDER: f64 = 1.5;
/// A narrower room, as in a race, has no graph beside the course's maze.
const NARROWEST_WITH_GRAPH: f64 = 600.0;
/// In text sizes. The graph of the course's maze needs this much room, and the maze takes the rest.
const GRAPH_SIZE: DVec2 = dvec2(27.0, 14.5);
/// The graph is no higher than this against its width, so that it keeps the maze's shape.
const GRAPH_SHAPE: f64 = 0.72;

/// What is remembered from step to step only to save time.
#[derive(Default)]
pub struct MazeCache {
    state_map: StateMap,
    painted: Option<Painted>,
}

pub fn draw(
    picture: &mut Picture,
    style: &Style,
    moment: &Moment<MazeTask>,
    cache: &mut MazeCache,
    zoom: Zoom,
) {
    let maze = &*moment.task.maze;
    cache
        .state_map
        .update(moment, maze.width() * maze.height(), |cell| {
            maze.index(cell)
        });
    let mut room = moment.draw_bound(picture, style, picture.room);
    let whole = Rect::new(
        DVec2::ZERO,
        dvec2(maze.width() as f64, maze.height() as f64),
    );
    if maze.has_names() && !style.shows_map_tree && room.width() >= NARROWEST_WITH_GRAPH {
        let (for_maze, for_graph) = rooms_with_graph(style, room, whole.size());
        draw_as_graph(picture, style, for_graph, moment, &cache.state_map);
        room = for_maze;
    }
    let key_height = if style.shows_keys {
        LINE_HEIGHT * style.text
    } else {
        0.0
    };
    let (room, _) = room.split_top(room.height() - key_height);
    let side = cell_side(room, whole.size());
    if side <= 0.0 {
        return;
    }
    let projection = Projection::new(whole, room, DVec2::splat(side), zoom);
    picture.projection = Some(projection);
    let visible = projection.visible();
    let area = whole.intersection(Rect {
        min: visible.min.floor(),
        max: visible.max.ceil(),
    });

    let ground = Ground {
        theme: style.theme,
        moment,
        state_map: &cache.state_map,
        shades: Shades::of(moment),
    };
    let cells = Cells {
        ground: &ground,
        style,
        projection,
        numbers: Numbers::of(moment, style, projection.scale.x),
    };
    let count = area.size().element_product();
    if count <= MOST_CELL_MARKS {
        cache.painted = None;
        draw_cells(picture, &cells, area);
    } else {
        // An image cannot be cut, so it holds only the cells that are wholly in view.
        let inner = whole.intersection(Rect {
            min: visible.min.ceil(),
            max: visible.max.floor(),
        });
        picture.raster = Some(ground.raster(inner, projection, &mut cache.painted));
    }
    let outside = Rect {
        min: projection.to_screen(whole.min),
        max: projection.to_screen(whole.max),
    };
    let key_top = (outside.max.y + MARGIN).clamp(room.min.y, room.max.y);
    let key_row = Rect::new(dvec2(room.min.x, key_top), dvec2(room.width(), key_height));
    ground.shades.draw_key(picture, style, moment, key_row);
    if maze.has_thin_walls() && count <= MOST_WALLED_CELLS {
        cells.draw_thin_walls(picture, area);
    } else {
        let border = Mark::rect(outside.padded(BORDER), 0.0, Colour::TRANSPARENT);
        picture.add_within(
            room,
            border.outlined(BORDER, style.theme.wall).on(Layer::Overlay),
        );
    }
    Route {
        moment,
        style,
        projection,
        has_numbers: cells.have_numbers(),
    }
    .draw(picture);
    if let Some(cell) = moment.pointed {
        let corner = dvec2(cell.x.into(), cell.y.into());
        let square = Rect::new(projection.to_screen(corner), projection.scale);
        let halo = Mark::halo(square, 0.0, style.theme.ink);
        picture.add_within(room, halo.on(Layer::Overlay));
    }
}

/// The width of a cell, if a maze of this many cells fills the room.
fn cell_side(room: Rect, cells: DVec2) -> f64 {
    (room.padded(-MARGIN).size() / cells)
        .min_element()
        .min(LARGEST_CELL)
}

/// The rooms of the maze and of its graph, which stands wherever the maze is then the larger.
fn rooms_with_graph(style: &Style, room: Rect, cells: DVec2) -> (Rect, Rect) {
    let left = room.size() - GRAPH_SIZE * style.text;
    let beside = room.split_left(left.x.max(room.width() / 2.0));
    let beneath = room.split_top(left.y);
    let is_beside = cell_side(beside.0, cells) >= cell_side(beneath.0, cells);
    let (for_maze, for_graph) = if is_beside { beside } else { beneath };
    let highest = dvec2(for_graph.width(), for_graph.width() * GRAPH_SHAPE);
    (
        for_maze,
        Rect::centred(for_graph.centre(), for_graph.size().min(highest)),
    )
}

fn draw_cells(picture: &mut Picture, cells: &Cells, area: Rect) {
    // By cell, since the half of a solution that was searched from the goal has nodes of its own.
    let mut path = FxHashSet::default();
    if cells.have_numbers() {
        path.extend(cells.ground.moment.lit_path(LONGEST_LIT_PATH));
    }
    for y in area.min.y as u16..area.max.y as u16 {
        for x in area.min.x as u16..area.max.x as u16 {
            let cell = Cell { x, y };
            cells.draw(picture, cell, path.contains(&cell));
        }
    }
}

fn draw_as_graph(
    picture: &mut Picture,
    style: &Style,
    room: Rect,
    moment: &Moment<MazeTask>,
    state_map: &StateMap,
) {
    let maze = &moment.task.maze;
    let cells: Vec<Cell> = maze
        .cells()
        .filter(|&cell| maze.terrain(cell) != Terrain::Wall)
        .collect();
    let Some(graph) = graph_of(maze, &cells) else {
        return;
    };
    let visits = Visits::of(
        moment,
        |vertex| {
            state_map
                .get(maze.index(cells[vertex]))
                .map(|(node, _)| node)
        },
        |cell| cells.iter().position(|&other| other == cell),
    );
    let positions = graph.positions();
    let frame = Frame::around(style, &graph, &positions);
    Diagram::new(style, &graph, &positions, frame, room, Zoom::default()).draw(picture, &visits);
    for (_, target) in &mut picture.targets {
        if let Target::Vertex(vertex) = *target {
            *target = Target::Cell(maze.index(cells[vertex]));
        }
    }
}

/// The directed graph that the course takes its maze for, with nodes numbered as `cells` are.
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
            writeln!(text, "{} -> {}", maze.name(from), maze.name(to)).ok()?;
            let is_entrance = maze.start == Some(from) && from.x == 0;
            let is_exit = maze.goals.contains(&to) && usize::from(to.x) == maze.width() - 1;
            if !is_entrance && !is_exit {
                writeln!(text, "{} -> {}", maze.name(to), maze.name(from)).ok()?;
            }
        }
    }
    text.parse().ok()
}
