use super::{MazeRecipe, Output, Pixels, Report, Work, perform};
use crate::{
    lesson::{PathSetup, PuzzleTask, QueensSetup, TicTacToeSetup, course},
    problems::maze::Style,
    search::progress::Progress,
};

fn outputs(work: Work) -> Vec<Output> {
    let mut outputs = Vec::new();
    perform(work, &Progress::default(), &mut |output| {
        outputs.push(output);
    })
    .unwrap();
    outputs
}

#[test]
fn every_kind_of_work_survives_being_sent_as_text() {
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
        Work::FindFlaws(PathSetup::default()),
        Work::CountQueens(8),
        Work::CountCompletions(QueensSetup::default()),
        Work::Decide(TicTacToeSetup::default()),
        Work::Hints(TicTacToeSetup::default()),
        Work::Explain {
            setup: TicTacToeSetup::default(),
            cells: vec![0, 4],
            turn: 1,
        },
        Work::BestCost(PathSetup::<PuzzleTask>::default().into()),
        Work::FindFont('龘'),
        Work::SvgToPng("<svg/>".into()),
        Work::SvgToPixels("<svg/>".into()),
        Work::LayOutTree {
            parents: vec![0, 0, 1],
            pitch: 1.5,
        },
        Work::EncodePng(pixels.clone()),
        Work::EncodeGifFrame(pixels),
    ];
    for lesson in course::lessons() {
        jobs.push(Work::Search(lesson.setup.clone()));
    }
    for work in jobs {
        let text = serde_json::to_string(&work).unwrap();
        assert_eq!(serde_json::from_str::<Work>(&text).unwrap(), work);
    }
}

#[test]
fn a_search_reports_its_steps_and_then_its_outcome() {
    let outputs = outputs(Work::Search(PathSetup::<PuzzleTask>::default().into()));
    let [
        Output::PuzzleSearch(Report::Estimates(estimates)),
        Output::PuzzleSearch(Report::Steps(events)),
        Output::PuzzleSearch(Report::Passed(steps)),
        Output::PuzzleSearch(Report::Finished(outcome, _)),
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
