//! The figures of sheets and reports: a problem as it is set, and as it is worked.

use glam::{DVec2, dvec2};

use super::{
    open::{draw, draw_whole_tree, open},
    sight::Sight,
};
use crate::{
    language::{Error, Language},
    picture::{
        Picture, Rect, Style,
        games::{Lettering, draw_blank_exam},
        puzzle::draw_start_and_goal,
        queens::Chessboard,
        rules::StatePicture,
        svg,
        theme::Theme,
    },
    problems::queens::Placement,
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
const LEVEL_HEIGHT: f64 = 90.0;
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

/// The height at which each level has room for α and β.
pub fn height_of_tree(setup: &TreeSetup) -> f64 {
    LEVEL_HEIGHT * (setup.tree.depth() + 1) as f64
}

pub fn blank_tree(l: Language, setup: &TreeSetup, lettering: Lettering) -> Picture {
    let height = match lettering {
        Lettering::Inside => MAP_HEIGHT,
        Lettering::BesideBlanks => height_of_tree(setup).max(MAP_HEIGHT),
    };
    let mut picture = Picture::new(room(height));
    draw_blank_exam(
        &mut picture,
        &style(l, &Theme::BLACK_AND_WHITE),
        setup,
        lettering,
    );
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

/// A path search's tree at its end, with every node's state.
pub fn whole_tree(l: Language, setup: &Setup) -> Result<Picture, Error> {
    draw_whole_tree(setup, usize::MAX, &style(l, &Theme::ON_WHITE))
}

/// How much of the page's width a figure takes, so that a small one is not blown up.
pub fn percent_of_width(picture: &Picture) -> u8 {
    (100.0 * picture.room.padded(MARGIN).width() / WIDTH)
        .min(100.0)
        .round() as u8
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
