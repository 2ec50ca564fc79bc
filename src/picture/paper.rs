//! The figures of sheets and reports: a problem as it is set, and as it is worked.

use glam::{DVec2, dvec2};

use super::{
    canvas::Picture,
    figure::{self, recorder},
    games::draw_blank_exam,
    graph::{GraphCache, GraphPicture},
    mark::Mark,
    maze::{self, MazeCache},
    path::{Moment, PathTree, Run, TreeCache},
    projection::Zoom,
    puzzle::draw_start_and_goal,
    queens::Chessboard,
    rect::Rect,
    style::Style,
    svg,
    theme::Theme,
    tree::draw_growing,
};
use crate::{
    language::{Error, Language},
    lesson::{GameSetup, MazeTask, PathSetup, PathTask, PuzzleTask, Setup},
    problems::{
        maze::{Maze, Terrain},
        queens::Placement,
    },
    search::trace::Recording,
};

/// In points. Printed across an A4 page, the text is then about as large as the page's own.
const WIDTH: f64 = 640.0;
const TEXT: f64 = 13.0;
const PIXELS_PER_POINT: f64 = 2.0;
const MARGIN: f64 = 6.0;
const BOARDS_HEIGHT: f64 = 150.0;
const LARGE_BOARDS_HEIGHT: f64 = 190.0;
const MAP_HEIGHT: f64 = 300.0;
const WORKED_HEIGHT: f64 = 350.0;
/// Of a worked game tree: a node, with its α and β.
const LEVEL_HEIGHT: f64 = 90.0;
/// A puzzle's search tree has many cards, and so smaller digits.
const CARD_TEXT: f64 = 9.5;
const CARD_ROW_HEIGHT: f64 = 56.0;
const GAME_TREE_SIZE: DVec2 = dvec2(860.0, 320.0);
const GRID_WIDTH: f64 = 0.7;
/// In text sizes.
const SMALLEST_CELL: f64 = 1.8;
const TO_AXIS: f64 = 0.9;

fn style(l: Language, theme: &'static Theme) -> Style {
    Style {
        text: TEXT,
        ..Style::for_class(l, theme)
    }
}

fn room(height: f64) -> Rect {
    Rect::new(DVec2::ZERO, dvec2(WIDTH, height)).padded(-MARGIN)
}

pub fn to_svg(picture: Picture) -> String {
    let points = picture.room.padded(MARGIN).size();
    let size = [points.x, points.y].map(|length| (length * PIXELS_PER_POINT).round() as u32);
    svg::to_svg(&[picture], Theme::ON_WHITE.paper, points, size)
}

/// It is drawn without searching, so nothing in it can give the answer away. `None` if a part of
/// the problem would be missing.
pub fn question(l: Language, setup: &Setup) -> Option<Picture> {
    let style = &style(l, &Theme::BLACK_AND_WHITE);
    let mut picture = Picture::new(room(MAP_HEIGHT));
    match setup {
        Setup::Puzzle(setup) => {
            let is_large = setup.task.goal.side() > 3;
            picture.room = room(if is_large {
                LARGE_BOARDS_HEIGHT
            } else {
                BOARDS_HEIGHT
            });
            draw_start_and_goal(&mut picture, style, &setup.task);
        }
        Setup::Maze(setup) => draw_maze(&mut picture, style, setup),
        Setup::Graph(setup) => before_searching(setup, |moment| {
            let graph = GraphPicture {
                moment,
                style,
                flaws: None,
                zoom: Zoom::default(),
                frame: None,
                selected: None,
                moved: None,
            };
            graph.draw(&mut picture, &mut GraphCache::default());
        }),
        Setup::Tree(setup) => draw_blank_exam(&mut picture, style, setup),
        Setup::Queens(_) | Setup::Game(_) => return None,
    }
    if picture.is_incomplete {
        None
    } else {
        Some(picture)
    }
}

/// At the end of its search.
pub fn worked(l: Language, setup: &Setup) -> Result<Picture, Error> {
    let style = &style(l, &Theme::ON_WHITE);
    if let Setup::Puzzle(setup) = setup {
        return search_tree(style, setup);
    }
    let height = match setup {
        Setup::Tree(setup) => WORKED_HEIGHT.max(LEVEL_HEIGHT * (setup.tree.depth() + 1) as f64),
        _ => WORKED_HEIGHT,
    };
    let mut picture = figure::draw(setup, usize::MAX, style, room(height))?.remove(0);
    if let Setup::Maze(setup) = setup {
        draw_grid(&mut picture, style, &setup.task.maze);
    }
    Ok(picture)
}

/// A search of tic-tac-toe at its end, wide enough for the whole tree of the first two moves.
pub fn game_tree(l: Language, setup: &GameSetup) -> Result<Picture, Error> {
    let style = &Style::for_class(l, &Theme::ON_WHITE);
    let room = Rect::new(DVec2::ZERO, GAME_TREE_SIZE).padded(-MARGIN);
    Ok(figure::draw(&(*setup).into(), usize::MAX, style, room)?.remove(0))
}

pub fn queens(l: Language, solution: &Placement) -> Picture {
    let style = &style(l, &Theme::ON_WHITE);
    let room = Rect::new(DVec2::ZERO, DVec2::splat(MAP_HEIGHT)).padded(-MARGIN);
    let mut picture = Picture::new(room);
    Chessboard::of(solution, |_| style.theme.solution.strong).draw(&mut picture, style, room);
    picture
}

fn before_searching<T: PathTask>(setup: &PathSetup<T>, draw: impl FnOnce(&Moment<T>)) {
    let run = Run {
        task: &setup.task,
        method: &setup.method,
        trace: &setup.task.new_trace(setup.method.settings),
        outcome: None,
        is_running: true,
    };
    draw(&Moment::at(&run, 0));
}

fn draw_maze(picture: &mut Picture, style: &Style, setup: &PathSetup<MazeTask>) {
    let maze = &setup.task.maze;
    before_searching(setup, |moment| {
        let cache = &mut MazeCache::default();
        maze::draw(picture, style, moment, cache, Zoom::default());
    });
    draw_grid(picture, style, maze);
    // Without colour, water looks like mud.
    picture.is_incomplete |= maze
        .cells()
        .any(|cell| maze.terrain(cell) == Terrain::Water);
}

/// The lines between the cells, and the numbers by which a table names them.
fn draw_grid(picture: &mut Picture, style: &Style, maze: &Maze) {
    let theme = style.theme;
    let Some(projection) = picture.projection else {
        return;
    };
    if maze.has_names() {
        return;
    }
    let shows_costs = maze.is_level() || maze::has_numbers(style, projection);
    if projection.scale.x < SMALLEST_CELL * style.text || !shows_costs {
        picture.is_incomplete = true;
        return;
    }
    let size = dvec2(maze.width() as f64, maze.height() as f64);
    for (along, across) in [(DVec2::X, DVec2::Y), (DVec2::Y, DVec2::X)] {
        for place in 0..size.dot(along) as usize {
            let from = along * place as f64;
            let [from, middle, to] = [from, from + along / 2.0, from + across * size]
                .map(|point| projection.to_screen(point));
            picture.add(Mark::line(from, to, GRID_WIDTH, theme.rule));
            let number = Mark::text(place.to_string(), style.text, theme.muted);
            picture.add(number.at(middle - across * TO_AXIS * style.text));
        }
    }
}

fn search_tree(style: &Style, setup: &PathSetup<PuzzleTask>) -> Result<Picture, Error> {
    let style = &Style {
        text: CARD_TEXT,
        ..*style
    };
    let PathSetup { task, method, .. } = setup;
    let mut trace = task.new_trace(method.settings);
    let outcome = task.solve(method, &mut recorder(&mut trace))?;
    let run = Run {
        task,
        method,
        trace: &trace,
        outcome: Some(&outcome),
        is_running: false,
    };
    let moment = Moment::at(&run, trace.steps().saturating_sub(1));
    let depths = (0..trace.node_count() as u32).map(|id| trace.depth(id));
    let rows = depths.max().unwrap_or(0) + 1;

    let row_height = CARD_ROW_HEIGHT * task.goal.side() as f64 / 3.0;
    let mut picture = Picture::new(room(rows as f64 * row_height + 4.0 * MARGIN));
    let cache = &mut TreeCache::default();
    let tree = PathTree::new(&moment, style, cache, None);
    let room = picture.room;
    draw_growing(&mut picture, style, room, &tree);
    Ok(picture)
}
