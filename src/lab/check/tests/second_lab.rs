//! The output of programs for the queens and the maze.

use std::sync::Arc;

use crate::{
    lab::check::{Verdict, check_queens, check_route, queens::QueensVerdict},
    setup::MazeTask,
};

#[test]
fn queens_are_read_as_lists_or_boards() {
    for text in [
        "1 3 0 2\n2 0 3 1\n",
        "第1种：2 4 1 3\n第2种：3 1 4 2\n共 2 种\n",
        "[[1, 3, 0, 2], [2, 0, 3, 1]]",
        "No. 1 2413\nNo. 2 3142\n",
        "2413\n3142\n.Q..\n...Q\nQ...\n..Q.\n",
        "2 4 1 3\n3 1 4 2\nPlacements tried: 1820\n",
        "[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]\n[[0. 0. 1. 0.]\n [1. 0. 0. 0.]\n [0. 0. 0. 1.]\n [0. 1. 0. 0.]]\n",
        "  0 1 2 3\n0 . Q . .\n1 . . . Q\n2 Q . . .\n3 . . Q .\n  0 1 2 3\n0 . . Q .\n1 Q . . .\n2 . . . Q\n3 . Q . .\n",
        "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)\n",
        "Solution 1\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n----\n..Q.\nQ...\n...Q\n.Q..\n",
        "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n0 0 1 0\n1 0 0 0\n0 0 0 1\n0 1 0 0\n",
    ] {
        assert_eq!(
            check_queens(&text.to_owned().into(), 4).unwrap().verdict,
            QueensVerdict::Complete,
            "{text}"
        );
    }
    for (text, verdict, distinct) in [
        ("2 4 1 3\n2 4 1 3\n", QueensVerdict::Incomplete, 1),
        ("2 4 1 3\n3 1 4 2\n1 2 3 4\n", QueensVerdict::Illegal, 2),
        ("QQ..\n...Q\nQ...\n..Q.\n", QueensVerdict::Illegal, 0),
        ("There are 2.", QueensVerdict::Nothing, 0),
    ] {
        let review = check_queens(&text.to_owned().into(), 4).unwrap();
        assert_eq!(
            (review.verdict, review.distinct),
            (verdict, distinct),
            "{text}"
        );
    }
}

#[test]
fn a_route_is_read_with_any_axes_and_either_way() {
    let task = MazeTask {
        maze: Arc::new("S...\n.##.\n..G.\n".parse().unwrap()),
        diagonal: false,
    };
    for (text, verdict, step) in [
        ("(0,0)->(0,1)->(0,2)->(1,2)->(2,2)", Verdict::Optimal, None),
        (
            "[[1, 1], [2, 1], [3, 1], [3, 2], [3, 3]]",
            Verdict::Optimal,
            None,
        ),
        (
            "It takes 4 moves.\n2 2\n1 2\n0 2\n0 1\n0 0\n",
            Verdict::Optimal,
            None,
        ),
        (
            "(0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (2,2)",
            Verdict::Longer,
            Some(1),
        ),
        ("(0,0) (0,1) (1,1) (2,1) (2,2)", Verdict::Illegal, Some(2)),
        (
            "From (0,0) to (2,2): (0,1) (0,2) (1,2) (2,2)",
            Verdict::Optimal,
            None,
        ),
        ("(2,2) (1,2) (0,2) (0,1)", Verdict::Optimal, None),
        (
            "Visited: (0,0) (0,1) (0,2) (1,2) (2,2)\nPath: (0,0) (0,1) (1,1) (2,1) (2,2)",
            Verdict::Illegal,
            Some(2),
        ),
        ("(0,0) (0,1) (0,2)", Verdict::Unfinished, None),
        ("no path", Verdict::Nothing, None),
    ] {
        let review = check_route(&text.to_owned().into(), &task).unwrap();
        assert_eq!(
            (review.verdict, review.wrong_step),
            (verdict, step),
            "{text}"
        );
    }
}

#[test]
fn a_route_through_a_wall_is_read_with_the_axes_that_lead_to_the_goal() {
    let task = MazeTask {
        maze: Arc::new("S.#..\n#.#..\n....G\n".parse().unwrap()),
        diagonal: false,
    };
    let text = "Visited: (0,0) (0,1) (1,1) (2,1) (2,2) (2,3) (2,4)\n\
        Path: (0,0) (0,1) (0,2) (0,3) (0,4) (1,4) (2,4)";
    let review = check_route(&text.to_owned().into(), &task).unwrap();
    assert_eq!(
        (review.verdict, review.wrong_step),
        (Verdict::Illegal, Some(2))
    );
}
