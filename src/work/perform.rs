//! Doing a job.

use super::{
    fonts::SystemFont,
    images::Pixels,
    output::{MadeFile, MadeSetup, MadeSheet, Output},
    request::{ReportOrder, SheetOrder, Work},
};
use crate::{
    exercises::{Recipe, Sheet, for_practice},
    lab::{
        audit::Audit,
        check::{Exam, Finding, Submission},
        report,
        study::Plan,
    },
    language::{Bilingual, Error},
    lesson::{Lab, Lecture, Part},
    picture::svg,
    problems::{
        board_game::explain::{Explanation, Outlook},
        connect4::Solver,
        maze,
        puzzle::shuffle,
        queens::{SolutionCounts, count_all, count_completions},
    },
    replay,
    search::{Halt, progress::Progress},
    setup::{GameSetup, USUAL_SEED, seeded},
};

/// Does `work` and hands its output to `sink`, unless `progress` is stopped first.
pub fn perform(work: Work, progress: &Progress, sink: &mut dyn FnMut(Output)) -> Result<(), Error> {
    let output: Output = match work {
        Work::Search(setup) => {
            return replay::search(&setup, progress, &mut |news| sink(news.into()));
        }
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
        Work::BestCost(setup) => setup.best_cost(progress)?.into(),
        Work::Tabulate {
            setup,
            course,
            language,
        } => replay::table(language, &setup, course)?.into(),
        Work::Vary { model, seed } => {
            // Of two that differ, one is not the model itself.
            let recipe = Recipe {
                count: 2,
                ..Recipe::another_like(&model, seed)
            };
            let mut variants = recipe.variants(&model, progress)?;
            variants.retain(|variant| *variant != model);
            MadeSetup(variants.remove(0)).into()
        }
        Work::MakeSheet(order) => make_sheet(order, progress)?.into(),
        Work::Check(submission) => submission.review()?.into(),
        Work::CheckSecond(log, setup) => Finding::of(&log, &setup)?.into(),
        Work::MakeExam { goal, language } => {
            MadeFile(Exam::new(goal, None, USUAL_SEED)?.to_csv(language)).into()
        }
        Work::WriteReport(order) => MadeFile(write_report(&order, progress)?.into()).into(),
        Work::FindFont(character) => SystemFont::find(character).into(),
        Work::SvgToPng(text) => svg::to_png(&text)?.into(),
        Work::SvgToPixels(text) => Pixels::of_svg(&text)?.into(),
        Work::EncodePng(pixels) => pixels.to_png()?.into(),
        Work::EncodeGifFrame(pixels) => pixels.to_gif_frame().into(),
    };
    sink(output);
    Ok(())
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
        let problems = report::Problems {
            maze: order.maze.clone(),
            queens: order.queens,
            game: order.game,
        };
        return report::second_lab(order.language, &problems, write_up);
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
