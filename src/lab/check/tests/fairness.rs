//! Outputs that are easily misjudged.

use std::collections::VecDeque;

use strum::VariantArray;

use super::{
    a_path, assert_says, board, check, check_order, expansions, goal, printed, submission,
};
use crate::{
    lab::check::{Log, Review, Submission, Verdict},
    problems::puzzle::Board,
    search::{Revisit, Settings, Weights},
    setup::{Method, PathTask, PuzzleTask},
};

fn without_ends(text: &str) -> Review {
    Submission {
        log: text.to_owned().into(),
        ..Submission::default()
    }
    .review()
    .unwrap()
}

#[test]
fn no_solution_is_right_only_if_there_is_none() {
    let unreachable = board("213804765");
    for text in [
        "无解",
        "This puzzle is not solvable.",
        "-1\n",
        "213804765\n123804765\n目标不可达",
    ] {
        assert_eq!(
            check(unreachable, text).verdict,
            Verdict::Unreachable,
            "{text}"
        );
    }
    for text in ["", "搜索成功！共0步", "Solved!\nfailed: 0"] {
        assert!(!check(unreachable, text).verdict.is_good(), "{text}");
    }
    assert_says(
        &check(board("283164705"), "无解"),
        "there is one of 5 moves",
    );

    let (legacy, ..) = encoding_rs::GBK.encode("无解");
    assert_says(
        &check(unreachable, Log::decode(&legacy).unwrap().text()),
        "not UTF-8",
    );
}

#[test]
fn the_order_of_a_breadth_first_tree_search_is_an_order() {
    for start in ["283104765", "283164705", "203184765"].map(board) {
        let mut waiting = VecDeque::from([start]);
        let mut order: Vec<Board> = Vec::new();
        while order.last() != Some(&goal()) {
            order.extend(waiting.pop_front());
            waiting.extend(order[order.len() - 1].slides());
        }
        assert_eq!(
            check(start, &printed(&order)).verdict,
            Verdict::Order,
            "{start}"
        );
    }
}

#[test]
fn the_start_is_that_of_the_path_and_not_of_a_dump_before_it() {
    let path = a_path();
    let dump: Vec<Board> = path[..6].iter().flat_map(|board| board.slides()).collect();
    let backwards: Vec<Board> = path.iter().rev().copied().collect();
    for answer in [&path, &backwards] {
        let review = without_ends(&(printed(&dump) + &printed(answer)));
        assert_eq!(
            (review.verdict, review.ends),
            (Verdict::Optimal, Some([path[0], goal()]))
        );
    }
    assert_eq!(
        without_ends(&printed(&backwards)).ends,
        Some([path[0], goal()])
    );
}

#[test]
fn another_labs_output_is_not_taken_for_a_puzzles() {
    let queens = "1 5 8 6 3 7 2 4\n1 6 8 3 7 4 2 5\n1 7 4 6 8 2 5 3\n";
    let maze = "(0,0) right\n(1,0) down\n(1,1) down\n(1,2)";
    for text in [queens, maze] {
        assert_eq!(without_ends(text).verdict, Verdict::Nothing, "{text}");
        assert_eq!(
            check(board("283164705"), text).verdict,
            Verdict::Nothing,
            "{text}"
        );
    }
}

#[test]
fn a_first_step_that_is_no_move_is_not_taken_for_another_start() {
    for text in [
        "Start: 120384765\nGoal: 123804765\n120384765\n123084765\n123804765\n",
        "Start: 283164705\nGoal: 123804765\n283164705\n203184765\n023184765\n123084765\n123804765\n",
    ] {
        let review = without_ends(text);
        assert_eq!(
            (review.verdict, review.wrong_step),
            (Verdict::Illegal, Some(1)),
            "{text}"
        );
    }
}

#[test]
fn an_echo_of_the_goal_is_no_path() {
    for goal in [None, Some(goal())] {
        let submission = Submission {
            log: "Goal: 123804765\nIndexError".to_owned().into(),
            goal,
            ..Submission::default()
        };
        assert_eq!(submission.review().unwrap().verdict, Verdict::Nothing);
    }
}

#[test]
fn a_direction_in_other_text_is_no_move() {
    let steps = "Step 1: up\nStep 2: up\nStep 3: left\nStep 4: down\nStep 5: right\n";
    for text in [
        format!("{steps}Nodes left in OPEN: 7"),
        format!("The blank moves up, down, left or right\n{steps}"),
        "最优情况下的移动序列：\n上\n上\n左\n下\n右\n".into(),
    ] {
        assert_eq!(
            check(board("283164705"), &text).verdict,
            Verdict::Optimal,
            "{text}"
        );
    }
    let wasteful = format!("Step 0: left\nStep 0: right\n{steps}");
    assert_eq!(
        check(board("283164705"), &wasteful).verdict,
        Verdict::Longer
    );
}

#[test]
fn an_order_may_stop_short_of_the_goal_and_be_followed_by_the_path() {
    let start = board("216408753");
    let mut order = expansions(start, Settings::default());
    order.pop();
    let task = PuzzleTask::new(start, goal());
    let outcome = task.solve(&Method::default(), &mut ()).unwrap();
    order.extend(&outcome.path().unwrap().states);
    assert_eq!(check_order(&order).verdict, Verdict::Valid);
}

#[test]
fn an_order_is_valid_under_each_rule_for_a_cheaper_path() {
    let start = board("567408321");
    for &revisit in Revisit::VARIANTS {
        let settings = Settings {
            revisit,
            weights: Weights::new(1.0, 2.0).unwrap(),
            ..Settings::default()
        };
        let mut submission = submission(start, &printed(&expansions(start, settings)));
        submission.is_order = true;
        submission.heuristic = "2 * manhattan".parse().unwrap();
        assert_eq!(
            submission.review().unwrap().verdict,
            Verdict::Valid,
            "{revisit:?}"
        );
    }
}
