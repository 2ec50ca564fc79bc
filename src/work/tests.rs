use serde::{Serialize, de::DeserializeOwned};

use super::{MazeRecipe, Output, Pixels, Work, perform};
use crate::{
    lesson::built_in,
    problems::maze::Style,
    replay::{News, Report},
    search::progress::Progress,
    setup::{GameSetup, PathSetup, PuzzleTask, QueensMethod, QueensSetup, Setup},
};

fn outputs(work: Work) -> Vec<Output> {
    let mut outputs = Vec::new();
    perform(work, &Progress::default(), &mut |output| {
        outputs.push(output);
    })
    .unwrap();
    outputs
}

const SVG: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='2' height='2'/>";

fn every_kind_of_work() -> Vec<Work> {
    let goal = PuzzleTask::default().goal;
    let pixels = Pixels {
        width: 1,
        height: 1,
        rgb: vec![1, 2, 3],
    };
    let mut jobs = vec![
        Work::Audit {
            goal,
            heuristic: "sum(max(dx, dy))".parse().unwrap(),
        },
        Work::Study {
            setup: PathSetup::default(),
            seed: 7,
        },
        Work::Shuffle {
            goal,
            moves: 12,
            seed: u64::MAX,
        },
        Work::GenerateMaze(MazeRecipe {
            style: Style::Obstacles,
            width: 9,
            height: 5,
            seed: 1,
        }),
        Work::Search(Setup::Graph(PathSetup::default())),
        Work::CountQueens(8),
        Work::CountCompletions(QueensSetup::default()),
        Work::Reply(GameSetup::default()),
        Work::Savings(GameSetup::default()),
        Work::Series(GameSetup::default(), 2),
        Work::Solve("121212".parse().unwrap()),
        Work::Search(
            GameSetup {
                mcts: Some(GameSetup::USUAL_SAMPLING),
                ..GameSetup::default()
            }
            .into(),
        ),
        Work::Hints(GameSetup::default()),
        Work::Explain {
            setup: GameSetup::default(),
            moves: vec![0, 4],
            turn: 1,
        },
        Work::BestCost(PathSetup::<PuzzleTask>::default().into()),
        Work::FindFont('龘'),
        Work::SvgToPng(SVG.into()),
        Work::SvgToPixels(SVG.into()),
        Work::EncodePng(pixels.clone()),
        Work::EncodeGifFrame(pixels),
        Work::Search(QueensSetup::of(4, QueensMethod::Bfs).into()),
    ];
    for lesson in built_in::lessons() {
        jobs.push(Work::Search(lesson.setup.clone()));
    }
    jobs
}

/// Sends a value as it goes between a page and its worker.
fn sent<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
}

#[test]
fn every_kind_of_work_and_its_output_survive_being_sent() {
    for work in every_kind_of_work() {
        assert_eq!(sent(&work), work);
        for output in outputs(work) {
            let bytes = postcard::to_stdvec(&output).unwrap();
            assert_eq!(postcard::to_stdvec(&sent(&output)).unwrap(), bytes);
        }
    }
}

#[test]
fn a_search_reports_its_steps_and_then_its_outcome() {
    let outputs = outputs(Work::Search(PathSetup::<PuzzleTask>::default().into()));
    let [
        Output::News(News::Estimates(estimates)),
        Output::News(News::Puzzle(Report::Steps(events))),
        Output::News(News::Puzzle(Report::Passed(steps))),
        Output::News(News::Puzzle(Report::Finished(outcome, _))),
    ] = &outputs[..]
    else {
        panic!("the reports came in another order");
    };
    assert_eq!(estimates, &[5.0, 4.0, 3.0, 2.0, 1.0, 0.0]);
    assert_eq!(events.len() as u64, *steps);
    assert_eq!(outcome.path().unwrap().states.len(), 6);
}

#[test]
fn queens_are_counted_on_threads_of_their_own() {
    let [Output::SolutionCounts(counts)] = &outputs(Work::CountQueens(8))[..] else {
        panic!("no count came");
    };
    assert_eq!((counts.total, counts.distinct), (92, 12));
}
