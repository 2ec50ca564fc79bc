//! Doing a job.

use super::{
    fonts::SystemFont,
    images::Pixels,
    output::{MadeFile, MadeSheet, Output, PathReport, Report, Variant},
    recorder::record,
    request::{ReportOrder, SheetOrder, Work},
};
use crate::{
    analysis::{
        audit::Audit,
        check::{Exam, Submission},
        report::{self, Lab},
        sheet::{Recipe, Sheet, for_practice},
        study::Plan,
        working::Working,
    },
    language::{Bilingual, Error},
    lesson::{
        GameSetup, GraphTask, Lecture, Method, Part, PathTask, QueensMethod, Setup, USUAL_SEED,
        Wanted, seeded,
    },
    picture::{svg, tree::tidy::Layout},
    problems::{
        board_game::explain::{Explanation, Outlook},
        connect4::Solver,
        graph::Route,
        maze,
        puzzle::shuffle,
        queens::{SolutionCounts, count_all, count_completions},
    },
    search::{Algorithm, Halt, Settings, progress::Progress},
};

/// A search for the best cost gives up beyond this many nodes.
const MOST_NODES_FOR_BEST_COST: u64 = 1_000_000;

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
        Work::Trials(setup, trials) => setup.trials(trials, progress)?.into(),
        Work::Reply(setup) => setup.reply(progress)?.into(),
        Work::Savings(setup) => setup.savings(progress)?.into(),
        Work::Series(setup, games) => setup.series(games, USUAL_SEED, progress)?.into(),
        Work::Solve(position) => Solver::new(Solver::USUAL_LIMIT)
            .score(position, progress)?
            .into(),
        Work::Hints(setup) => outlook(&setup).candidates(setup.position, progress)?.into(),
        Work::Explain { setup, moves, turn } => explain(&setup, &moves, turn, progress)?.into(),
        Work::BestCost(setup) => best_cost(setup, progress)?.into(),
        Work::Tabulate {
            setup,
            course,
            language,
        } => Working::of(language, &setup, course)?.into(),
        Work::Vary { model, seed } => {
            // Of two that differ, one is not the model itself.
            let recipe = Recipe {
                count: 2,
                ..Recipe::another_like(&model, seed)
            };
            let mut variants = recipe.variants(&model, progress)?;
            variants.retain(|variant| *variant != model);
            Variant(variants.remove(0)).into()
        }
        Work::MakeSheet(order) => make_sheet(order, progress)?.into(),
        Work::Check(submission) => submission.review()?.into(),
        Work::MakeExam { goal, language } => {
            MadeFile(Exam::new(goal, None, USUAL_SEED)?.to_csv(language)).into()
        }
        Work::WriteReport(order) => MadeFile(write_report(&order, progress)?.into()).into(),
        Work::FindFont(character) => SystemFont::find(character).into(),
        Work::SvgToPng(text) => svg::to_png(&text)?.into(),
        Work::SvgToPixels(text) => Pixels::of_svg(&text)?.into(),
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
        Setup::Game(setup) if let Some(sampling) = setup.mcts => {
            record(progress, sink, |recorder| {
                Ok(setup.sample(sampling, recorder)?)
            })
        }
        Setup::Game(setup) => record(progress, sink, |recorder| Ok(setup.solve(recorder)?)),
        Setup::Tree(setup) => record(progress, sink, |recorder| setup.solve(recorder)),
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
    record(progress, sink, |recorder| {
        let outcome = task.solve(method, recorder)?;
        if let Some(path) = outcome.path() {
            recorder.send(Report::Estimates(task.estimates(method, &path.states)));
        }
        Ok(outcome)
    })
}

fn make_sheet(order: SheetOrder, progress: &Progress) -> Result<MadeSheet, Error> {
    let setups = match order.recipe {
        Some(recipe) => recipe.variants(&order.model, progress)?,
        None => vec![order.model],
    };
    let mut lessons = Vec::new();
    for (number, setup) in (1..).zip(setups) {
        lessons.push(for_practice(setup, order.course, number));
    }
    let title = Bilingual::new(|_| order.cover.title.clone());
    let sheet = Sheet::new(&lessons, order.cover)?;
    let parts = lessons.into_iter().map(Part::from).collect();
    Ok(MadeSheet {
        sheet,
        lecture: Lecture { title, parts }.to_string(),
    })
}

fn write_report(order: &ReportOrder, progress: &Progress) -> Result<String, Error> {
    let ReportOrder {
        setup, write_up, ..
    } = order;
    if order.lab == Lab::Second {
        return report::second_lab(order.language, write_up);
    }
    let mut review = None;
    if let Some(run) = &write_up.program {
        let log = run.output.clone().into();
        let submission = Submission {
            start: Some(run.start.parse()?),
            goal: Some(run.goal.parse()?),
            is_order: run.order,
            ..Submission::beside(log, setup.task, &setup.method.heuristic)
        };
        review = Some(submission.review()?);
    }
    let study = Plan::usual(setup, order.seed).study(progress)?;
    Ok(report::first_lab(
        order.language,
        &study,
        write_up,
        review.as_ref(),
    ))
}

/// A count can take an hour. On the threads that all jobs share, it would hold up the others.
fn count_queens(size: usize, progress: &Progress) -> Result<SolutionCounts, Halt> {
    match rayon::ThreadPoolBuilder::new().build() {
        Ok(own_threads) => own_threads.install(|| count_all(size, progress)),
        Err(_) => count_all(size, progress),
    }
}

fn outlook(setup: &GameSetup) -> Outlook {
    Outlook {
        depth: setup.depth.min(GameSetup::DEEPEST_PLAYED),
        weights: setup.game.weights,
    }
}

fn explain(
    setup: &GameSetup,
    moves: &[usize],
    turn: usize,
    progress: &Progress,
) -> Result<Explanation, Halt> {
    let mut position = setup.position;
    let mut game = vec![position];
    for &choice in moves {
        position = position.play(choice);
        game.push(position);
    }
    Explanation::of(&game, turn, outlook(setup), progress)
}

fn best_cost(setup: Setup, progress: &Progress) -> Result<Option<f64>, Error> {
    match setup {
        Setup::Puzzle(setup) => cheapest(&setup.task, Algorithm::AStar, progress),
        Setup::Maze(setup) => cheapest(&setup.task, Algorithm::AStar, progress),
        Setup::Graph(setup) => {
            let task = GraphTask {
                by_depth: false,
                ..setup.task
            };
            // A graph's own estimates may be too high.
            cheapest(&task, Algorithm::UniformCost, progress)
        }
        Setup::Queens(_) | Setup::Game(_) | Setup::Tree(_) => Ok(None),
    }
}

/// With the problem's usual heuristic, which never overestimates.
fn cheapest<T: PathTask>(
    task: &T,
    algorithm: Algorithm,
    mut progress: &Progress,
) -> Result<Option<f64>, Error> {
    let method = Method {
        settings: Settings {
            max_nodes: Some(MOST_NODES_FOR_BEST_COST),
            ..Settings::of(algorithm)
        },
        heuristic: T::Heuristic::default(),
    };
    let outcome = task.solve(&method, &mut progress)?;
    Ok(outcome.path().map(|path| path.cost))
}
