//! Doing a job.

use super::{
    output::{Hints, Output, PathReport},
    recorder::record,
    request::Work,
};
use crate::{
    analysis::{audit::Audit, study::Plan},
    language::Error,
    lesson::{Method, PathTask, QueensMethod, Setup, TicTacToeSetup, Wanted, seeded},
    picture::tree::tidy::Layout,
    problems::{
        graph::Route,
        maze,
        puzzle::shuffle,
        queens::{SolutionCounts, count_all, count_completions},
        tictactoe::Score,
    },
    search::{Halt, progress::Progress},
};

/// Does `work` and hands its output to `sink`, unless `progress` is stopped first.
pub fn perform(work: Work, progress: &Progress, sink: &mut dyn FnMut(Output)) -> Result<(), Error> {
    let output: Output = match work {
        Work::Search(setup) => return search(&setup, progress, sink),
        Work::Study { setup, seed } => {
            let plan = Plan::usual(&setup, seed);
            return plan.carry_out(progress, &mut |piece| sink(piece.into()));
        }
        Work::Audit { goal, heuristic } => Audit::of(goal, &heuristic, progress)?.into(),
        Work::Shuffle { goal, moves, seed } => shuffle(goal, moves, &mut seeded(seed)).into(),
        Work::GenerateMaze(recipe) => {
            let mut rng = seeded(recipe.seed.into());
            maze::generate(recipe.style, recipe.width, recipe.height, &mut rng)?.into()
        }
        Work::FindFlaws(setup) => {
            let route = Route::new(&setup.task.graph, setup.task.by_depth);
            route.flaws().into()
        }
        Work::CountQueens(size) => count_queens(size, progress)?.into(),
        Work::CountCompletions(setup) => count_completions(&setup.given, progress)?.into(),
        Work::Decide(setup) => setup.solve(&mut &*progress)?.into(),
        Work::Hints(setup) => hints(setup, progress)?.into(),
        Work::LayOutTree { parents, pitch } => Layout::of(&parents, pitch).into(),
        Work::EncodePng(pixels) => pixels.to_png()?.into(),
        Work::EncodeGifFrame(pixels) => pixels.to_gif_frame().into(),
    };
    sink(output);
    Ok(())
}

fn search(setup: &Setup, progress: &Progress, sink: &mut dyn FnMut(Output)) -> Result<(), Error> {
    match setup {
        Setup::Puzzle(setup) => search_path(&setup.task, &setup.method, progress, sink),
        Setup::Maze(setup) => search_path(&setup.task, &setup.method, progress, sink),
        Setup::Graph(setup) => search_path(&setup.task, &setup.method, progress, sink),
        Setup::Queens(setup) if setup.method == QueensMethod::Bfs => {
            search_path(setup, &Method::default(), progress, sink)
        }
        Setup::Queens(setup) => record(progress, sink, |recorder| {
            setup.solve(Wanted::All, recorder)
        }),
        Setup::TicTacToe(setup) => record(progress, sink, |recorder| Ok(setup.solve(recorder)?)),
        Setup::Tree(setup) => record(progress, sink, |recorder| Ok(setup.solve(recorder)?)),
    }
}

fn search_path<T: PathTask>(
    task: &T,
    method: &Method<T::Heuristic>,
    progress: &Progress,
    sink: &mut dyn FnMut(Output),
) -> Result<(), Error>
where
    Output: From<PathReport<T::State>>,
{
    task.prepare(method, progress)?;
    record(progress, sink, |recorder| task.solve(method, recorder))
}

/// A count can take an hour. On the threads that all jobs share, it would hold up the others.
fn count_queens(size: usize, progress: &Progress) -> Result<SolutionCounts, Halt> {
    match rayon::ThreadPoolBuilder::new().build() {
        Ok(own_threads) => own_threads.install(|| count_all(size, progress)),
        Err(_) => count_all(size, progress),
    }
}

fn hints(setup: TicTacToeSetup, mut progress: &Progress) -> Result<Hints, Halt> {
    let mut hints = Vec::new();
    for cell in setup.position.free_cells() {
        let after_move = TicTacToeSetup {
            position: setup.position.play(cell),
            depth: setup.depth - 1,
            ..setup
        };
        let decision = after_move.solve(&mut progress)?;
        hints.push((cell, Score::of(decision.value)));
    }
    Ok(hints)
}
