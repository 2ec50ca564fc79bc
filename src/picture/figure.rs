//! Any set-up at any step as one picture, laid out as when presenting.

use glam::{DVec2, dvec2};

use super::{
    canvas::Picture,
    games::{self, GameMoment, GameProblem, MctsPicture},
    graph::{GraphCache, GraphPicture},
    maze::{self, MazeCache},
    path::{Faces, Moment, Run, TreeCache, draw_tree_of_map, rooms_with_tree},
    projection::Zoom,
    puzzle::PuzzlePicture,
    queens::{self, QueensCache, QueensPicture},
    race,
    rect::Rect,
    style::{Quizzing, Style},
    svg,
};
use crate::{
    language::Error,
    lesson::{PathSetup, PathTask, QueensMethod, QueensSetup, Setup, Wanted},
    problems::{graph::Route, queens::trace::QueensTrace},
    search::{
        Halt, Observer,
        game::{mcts::MctsTrace, trace::GameTrace},
        trace::{RECORDING_LIMIT, Recording},
    },
};

pub const USUAL_SIZE: [u32; 2] = [1920, 1080];
const MARGIN: f64 = 14.0;
const GAP_BETWEEN_LANES: f64 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
}

/// The size in points of a figure of this many pixels.
fn points(size: [u32; 2]) -> DVec2 {
    dvec2(size[0].into(), size[1].into()) / f64::from(size[1]) * Style::SCREEN_HEIGHT
}

/// The room that a figure of this many pixels has.
pub fn room(size: [u32; 2]) -> Rect {
    Rect::new(DVec2::ZERO, points(size)).padded(-MARGIN)
}

/// The rooms of the two sides of a race.
pub fn lanes(room: Rect) -> [Rect; 2] {
    let (left, right) = room.split_left((room.width() - GAP_BETWEEN_LANES) / 2.0);
    [left, right.without_left(GAP_BETWEEN_LANES)]
}

pub fn to_svg(pictures: &[Picture], style: &Style, size: [u32; 2]) -> String {
    svg::to_svg(pictures, style.theme.paper, points(size), size)
}

pub fn encode(
    pictures: &[Picture],
    style: &Style,
    size: [u32; 2],
    format: Format,
) -> Result<Vec<u8>, Error> {
    let text = to_svg(pictures, style, size);
    match format {
        Format::Svg => Ok(text.into_bytes()),
        Format::Png => svg::to_png(&text),
    }
}

/// Runs the search, and draws `step` or else the last step. A race has two pictures.
pub fn draw(setup: &Setup, step: usize, style: &Style, room: Rect) -> Result<Vec<Picture>, Error> {
    let mut picture = Picture::new(room);
    match setup {
        Setup::Puzzle(setup) => {
            return draw_lanes(setup, step, style, room, |picture, moment| {
                PuzzlePicture {
                    moment,
                    style,
                    chosen: None,
                    by_hand: None,
                    estimates: &moment.task.estimates(moment.method, moment.solution()),
                }
                .draw(picture, &mut TreeCache::default());
            });
        }
        Setup::Maze(setup) => {
            return draw_map(setup, step, style, room, |picture, moment| {
                let cache = &mut MazeCache::default();
                maze::draw(picture, style, moment, cache, Zoom::default());
            });
        }
        Setup::Graph(setup) => {
            let flaws = Route::new(&setup.task.graph, setup.task.by_depth).flaws();
            return draw_map(setup, step, style, room, |picture, moment| {
                let graph = GraphPicture {
                    moment,
                    style,
                    flaws: Some(&flaws),
                    zoom: Zoom::default(),
                    frame: None,
                    selected: None,
                    moved: None,
                };
                graph.draw(picture, &mut GraphCache::default());
            });
        }
        Setup::Queens(setup) => return draw_queens(setup, step, style, room),
        Setup::Game(setup) if setup.play => {
            games::draw_play(&mut picture, style, setup.position, None, &[]);
        }
        Setup::Game(setup) if let Some(sampling) = setup.mcts => {
            let mut trace = MctsTrace::new(setup.position.mover());
            setup.sample(sampling, &mut recorder(&mut trace))?;
            let step = step.min(trace.steps() - 1);
            if let Some(now) = trace.step(step) {
                let search = MctsPicture {
                    trace: &trace,
                    step,
                    now,
                    exploration: sampling.exploration,
                    style,
                };
                search.draw(&mut picture);
            }
        }
        Setup::Game(setup) => draw_game(setup, step, |moment| {
            games::draw_thinking(&mut picture, style, moment);
        })?,
        Setup::Tree(setup) => draw_game(setup, step, |moment| {
            games::draw_exam(&mut picture, style, moment);
        })?,
    }
    Ok(vec![picture])
}

/// Records as many steps as the window would, so that they have the same numbers.
pub fn recorder<R: Recording>(trace: &mut R) -> impl Observer<R::Event> {
    |event| -> Result<(), Halt> {
        if trace.steps() < RECORDING_LIMIT {
            trace.record(event);
        }
        Ok(())
    }
}

fn draw_map<T: Faces>(
    setup: &PathSetup<T>,
    step: usize,
    style: &Style,
    room: Rect,
    draw: impl Fn(&mut Picture, &Moment<T>),
) -> Result<Vec<Picture>, Error> {
    let Some([for_map, for_tree]) = rooms_with_tree(style, &setup.method.settings, room) else {
        return draw_lanes(setup, step, style, room, draw);
    };
    let mut pictures = draw_lanes(setup, step, style, for_map, draw)?;
    pictures.extend(draw_lanes(
        setup,
        step,
        style,
        for_tree,
        |picture, moment| {
            draw_tree_of_map(picture, style, moment, &mut TreeCache::default());
        },
    )?);
    Ok(pictures)
}

fn draw_lanes<T: PathTask>(
    setup: &PathSetup<T>,
    step: usize,
    style: &Style,
    room: Rect,
    draw: impl Fn(&mut Picture, &Moment<T>),
) -> Result<Vec<Picture>, Error> {
    let task = &setup.task;
    let mut searches = Vec::new();
    for method in [&setup.method].into_iter().chain(&setup.rival) {
        let mut trace = task.new_trace(method.settings);
        let outcome = task.solve(method, &mut recorder(&mut trace))?;
        searches.push((method, trace, outcome));
    }
    let run = |lane: usize| {
        let (method, trace, outcome) = &searches[lane];
        Run {
            task,
            method,
            trace,
            outcome: Some(outcome),
            is_running: false,
        }
    };

    if setup.rival.is_none() {
        let mut picture = Picture::new(room);
        draw(&mut picture, &Moment::at(&run(0), step));
        return Ok(vec![picture]);
    }
    let pictures = race::draw_alike(lanes(room), |lane, picture| {
        let run = run(lane);
        let moment = Moment::at(&run, run.step_after(step));
        let guarantee = task.guarantee(run.method, task.quality(&run.method.heuristic));
        let name = task.method_name(style.l, run.method, guarantee, style.course);
        race::draw_heading(picture, style, &name, &moment);
        draw(picture, &moment);
    });
    Ok(pictures.into())
}

fn draw_queens(
    setup: &QueensSetup,
    step: usize,
    style: &Style,
    room: Rect,
) -> Result<Vec<Picture>, Error> {
    if setup.method == QueensMethod::Bfs {
        return draw_lanes(
            &setup.as_path_search(),
            step,
            style,
            room,
            |picture, moment| {
                queens::draw_bfs(picture, style, moment, &mut TreeCache::default(), None);
            },
        );
    }
    let mut trace = QueensTrace::new(setup.given);
    let ending = setup.solve(Wanted::All, &mut recorder(&mut trace))?;
    let mut picture = Picture::new(room);
    let step = step.min(trace.steps());
    QueensPicture {
        setup,
        trace: &trace,
        ending: Some(ending),
        style,
        step,
    }
    .draw(&mut picture, &mut QueensCache::default());
    Ok(vec![picture])
}

fn draw_game<G: GameProblem>(
    problem: &G,
    step: usize,
    draw: impl FnOnce(&GameMoment<G>),
) -> Result<(), Error> {
    let mut trace = GameTrace::new(problem.rules().levels);
    problem.search(&mut recorder(&mut trace))?;
    if let Some(moment) =
        GameMoment::at(problem, &trace, step.min(trace.steps() - 1), Quizzing::Off)
    {
        draw(&moment);
    }
    Ok(())
}
