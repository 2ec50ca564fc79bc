//! The figures of sheets and reports: a problem as it is set, and as it is worked.

use glam::{DVec2, dvec2};

use super::{
    open::{draw, open},
    sight::Sight,
};
use crate::{
    language::{Error, Language},
    picture::{
        Picture, Rect, Style,
        games::draw_blank_exam,
        path::{Levels, Moment, PathTree, Run},
        puzzle::draw_start_and_goal,
        queens::Chessboard,
        rules::StatePicture,
        svg,
        theme::Theme,
        tree::{Plan, TreeView},
    },
    problems::queens::Placement,
    search::trace::Recording,
    setup::{GameSetup, PuzzleTask, RulesTask, Setup, TreeSetup},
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
/// A puzzle's search tree has many cards, and so smaller digits.
const CARD_TEXT: f64 = 9.5;
const CARD_ROW_HEIGHT: f64 = 56.0;
const GAME_TREE_SIZE: DVec2 = dvec2(860.0, 320.0);
pub fn style(l: Language, theme: &'static Theme) -> Style {
    Style {
        text: TEXT,
        ..Style::for_class(l, theme)
    }
}

/// The room in a figure of this size.
pub fn room_of(size: DVec2) -> Rect {
    Rect::new(DVec2::ZERO, size).padded(-MARGIN)
}

fn room(height: f64) -> Rect {
    room_of(dvec2(WIDTH, height))
}

pub fn to_svg(picture: Picture) -> String {
    let points = picture.room.padded(MARGIN).size();
    let size = [points.x, points.y].map(|length| (length * PIXELS_PER_POINT).round() as u32);
    svg::to_svg(&[picture], Theme::ON_WHITE.paper, points, size)
}

pub fn start_and_goal(l: Language, task: &PuzzleTask) -> Picture {
    let is_large = task.goal.side() > 3;
    let height = if is_large {
        LARGE_BOARDS_HEIGHT
    } else {
        BOARDS_HEIGHT
    };
    let mut picture = Picture::new(room(height));
    draw_start_and_goal(&mut picture, &style(l, &Theme::BLACK_AND_WHITE), task);
    picture
}

pub fn blank_tree(l: Language, setup: &TreeSetup) -> Picture {
    let mut picture = Picture::new(room(MAP_HEIGHT));
    draw_blank_exam(&mut picture, &style(l, &Theme::BLACK_AND_WHITE), setup);
    picture
}

/// A maze or a graph before its search has begun.
pub fn unsearched(l: Language, setup: &Setup) -> Picture {
    let style = Style {
        shows_keys: false,
        ..style(l, &Theme::BLACK_AND_WHITE)
    };
    let sight = Sight::at(0, style);
    open(setup, None).draw(&sight, room(MAP_HEIGHT)).remove(0)
}

/// The start of a problem that is given by rules.
pub fn start_of_rules(l: Language, task: &RulesTask) -> Picture {
    let style = &style(l, &Theme::BLACK_AND_WHITE);
    let mut picture = Picture::new(room(MAP_HEIGHT));
    let Some(space) = &task.space else {
        picture.is_incomplete = true;
        return picture;
    };
    let room = picture.room;
    let rest = StatePicture {
        task,
        space,
        style,
        way: &[0],
        tone: style.theme.current,
    }
    .draw(&mut picture, room);
    picture.room.max.y = rest.min.y;
    picture
}

/// A search at its end, in a figure of at least this height.
pub fn worked(l: Language, setup: &Setup, height: f64) -> Result<Picture, Error> {
    let room = room(WORKED_HEIGHT.max(height));
    Ok(draw(setup, usize::MAX, &style(l, &Theme::ON_WHITE), room)?.remove(0))
}

/// A search of tic-tac-toe at its end, wide enough for the whole tree of the first two moves.
pub fn game_tree(l: Language, setup: &GameSetup) -> Result<Picture, Error> {
    let style = &Style::for_class(l, &Theme::ON_WHITE);
    let room = room_of(GAME_TREE_SIZE);
    Ok(draw(&(*setup).into(), usize::MAX, style, room)?.remove(0))
}

pub fn queens(l: Language, solution: &Placement) -> Picture {
    let style = &style(l, &Theme::ON_WHITE);
    let room = room_of(DVec2::splat(MAP_HEIGHT));
    let mut picture = Picture::new(room);
    Chessboard::of(solution, |_| style.theme.solution.strong).draw(&mut picture, style, room);
    picture
}

/// A puzzle's whole tree as the search left it, without the large board.
pub fn search_tree(l: Language, run: &Run<PuzzleTask>) -> Picture {
    let style = &Style {
        text: CARD_TEXT,
        ..style(l, &Theme::ON_WHITE)
    };
    let trace = run.trace;
    let moment = Moment::at(run, trace.steps().saturating_sub(1));
    let depths = (0..trace.node_count() as u32).map(|id| trace.depth(id));
    let rows = depths.max().unwrap_or(0) + 1;
    let row_height = CARD_ROW_HEIGHT * run.task.goal.side() as f64 / 3.0;
    let room = room(rows as f64 * row_height + 4.0 * MARGIN);
    let mut picture = Picture::new(room);
    let levels = &mut Levels::default();
    let mut tree = PathTree::new(&moment, style, levels, None);
    TreeView::default().draw(&mut picture, style, room, &mut tree, &mut Plan::default());
    picture
}
