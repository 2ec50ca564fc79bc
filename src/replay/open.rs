//! From a set-up to its replay.

use super::{
    face::{Replay, Search},
    games::{Match, MctsReplay, MinimaxReplay},
    path::{self, Lane},
    queens::QueensReplay,
    record::News,
    sight::Sight,
    table::Working,
};
use crate::{
    language::{Error, Language},
    picture::{Picture, Rect, Style},
    search::{course::Course, progress::Progress},
    setup::{QueensMethod, Setup},
};

/// The replay of a set-up, with nothing recorded yet.
pub fn open(setup: &Setup, course: Option<Course>) -> Box<dyn Replay> {
    match setup {
        Setup::Puzzle(setup) => path::open(setup, course),
        Setup::Maze(setup) => path::open(setup, course),
        Setup::Graph(setup) => path::open(setup, course),
        Setup::Rules(setup) => path::open(setup, course),
        Setup::Queens(setup) if setup.method == QueensMethod::Bfs => {
            Box::new(Lane::new(*setup, setup.as_path_search().method, course))
        }
        Setup::Queens(setup) => Box::new(QueensReplay::new(*setup)),
        Setup::Game(setup) if let Some(sampling) = setup.mcts => {
            Box::new(MctsReplay::new(*setup, sampling))
        }
        Setup::Game(setup) => Box::new(MinimaxReplay::new(*setup)),
        Setup::Tree(setup) => Box::new(MinimaxReplay::new(setup.clone())),
    }
}

/// Runs the set-up's first search, and reports every step.
pub fn search(setup: &Setup, progress: &Progress, sink: &mut dyn FnMut(News)) -> Result<(), Error> {
    open(setup, None).searches()[0].run(progress, sink)
}

/// Searches, and draws `step` or else the last step.
pub fn draw(setup: &Setup, step: usize, style: &Style, room: Rect) -> Result<Vec<Picture>, Error> {
    if let Setup::Game(game) = setup
        && game.play
    {
        return Ok(Match::of(*game).draw(&Sight::at(0, *style), room));
    }
    let (mut replay, sight) = searched(setup, step, style)?;
    Ok(replay.draw(&sight, room))
}

/// Searches, and draws the whole tree as it stands at `step` or else at the last step.
pub fn draw_whole_tree(setup: &Setup, step: usize, style: &Style) -> Result<Picture, Error> {
    let (mut replay, sight) = searched(setup, step, style)?;
    replay.draw_whole_tree(&sight)
}

/// The replay with all of its steps, and a sight of `step` or else of the last step.
pub fn searched(
    setup: &Setup,
    step: usize,
    style: &Style,
) -> Result<(Box<dyn Replay>, Sight), Error> {
    let mut replay = open(setup, style.course);
    for search in replay.searches() {
        fill(search, |_| false)?;
    }
    let step = step.min(replay.timeline().last);
    Ok((replay, Sight::at(step, *style)))
}

/// Searches as far as a table goes. Of a race, the table is the first side's.
pub fn table(l: Language, setup: &Setup, course: Option<Course>) -> Result<Working, Error> {
    let mut replay = open(setup, course);
    let first = replay.searches().remove(0);
    fill(first, |search| search.fills_table())?;
    Ok(first.table(l))
}

/// Runs a search on this thread, to its end or until it has enough.
fn fill(record: &mut dyn Search, has_enough: impl Fn(&dyn Search) -> bool) -> Result<(), Error> {
    let progress = Progress::default();
    search(&record.setup(), &progress, &mut |news| {
        record.take_in(news);
        if has_enough(record) {
            progress.stop();
        }
    })?;
    record.take_in(News::Ended(Ok(())));
    Ok(())
}
