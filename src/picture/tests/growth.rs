//! A search tree is whole at every size, and grows in place.

use std::{collections::BTreeMap, ops::Range};

use glam::DVec2;

use super::{problems::Case, stages, texts};
use crate::{
    picture::{Picture, Zoom, figure},
    replay::{self, Replay, Sight},
    search::NodeId,
};

const LAB: &str =
    "[puzzle]\nstart = '281043765'\ngoal = '123804765'\n[search]\nheuristic = 'misplaced'";
const EXAMINERS: &str = "[puzzle]\nstart = '724506831'\ngoal = '012345678'";
const BREADTH_FIRST: &str = "[search]\nalgorithm = 'bfs'";

type Places = BTreeMap<NodeId, DVec2>;

fn places(picture: &Picture) -> Places {
    let marks = picture.marks.iter();
    marks
        .filter_map(|mark| Some((mark.node?, mark.look.at)))
        .collect()
}

fn searched(sections: &str, step: usize) -> (Box<dyn Replay>, Sight) {
    replay::searched(&Case::read(sections).setup, step, &stages()[0].style).unwrap()
}

fn draw(replay: &mut dyn Replay, sight: &Sight) -> Vec<Picture> {
    replay.draw(sight, figure::room(figure::USUAL_SIZE))
}

fn trees(sections: &str, steps: Range<usize>) -> Vec<Places> {
    let (mut replay, sight) = searched(sections, 0);
    let tree = |step| places(&draw(&mut *replay, &Sight::at(step, sight.style))[0]);
    steps.map(tree).collect()
}

/// How many nodes change place at each step. None may vanish.
fn movers(trees: &[Places]) -> Vec<usize> {
    let moved = |pair: &[Places]| {
        pair[0]
            .iter()
            .filter(|(id, at)| pair[1][id].distance(**at) > 0.01)
            .count()
    };
    trees.windows(2).map(moved).collect()
}

#[test]
fn nodes_keep_their_places_but_for_a_few_steps() {
    for (sections, steps, nodes, most) in [
        (LAB, 1..80, 35, 3),
        (EXAMINERS, 3000..3030, 1000, 1),
        ("[queens]\nsize = 8", 300..340, 30, 1),
    ] {
        let trees = trees(sections, steps);
        assert!(trees[trees.len() - 1].len() >= nodes, "{sections}");
        let moves = movers(&trees)
            .into_iter()
            .filter(|&movers| movers > 0)
            .count();
        assert!(moves <= most, "{moves} moves in {sections}");
    }
}

#[test]
fn a_step_looks_the_same_however_it_was_reached() {
    let (mut replay, sight) = searched(EXAMINERS, 900);
    let fresh = draw(&mut *replay, &sight).remove(0).marks;
    for step in [5000, 3] {
        draw(&mut *replay, &Sight::at(step, sight.style));
        assert_eq!(draw(&mut *replay, &sight)[0].marks, fresh);
    }
}

#[test]
fn a_tree_of_numbers_has_the_successors_as_boards_beside_it() {
    let (mut replay, sight) = searched(LAB, 79);
    let shown = texts(&draw(&mut *replay, &sight)[0]);
    assert!(
        shown.contains(&"each node shows its f".to_owned()),
        "{shown:?}"
    );
    let boards = |step| {
        let marks = draw(&mut *searched(LAB, step).0, &Sight::at(step, sight.style))
            .remove(0)
            .marks;
        marks.iter().filter(|mark| mark.riders.len() == 8).count()
    };
    // The goal is one such board, and no node has more than four successors.
    let counts: Vec<usize> = (70..80).map(boards).collect();
    assert_eq!(counts.iter().min(), Some(&1));
    assert!((3..=5).contains(counts.iter().max().unwrap()), "{counts:?}");
}

#[test]
fn a_huge_tree_is_drawn_with_few_marks_and_zooming_brings_its_boards_back() {
    let (mut replay, mut sight) = searched(&format!("{EXAMINERS}\n{BREADTH_FIRST}"), 100_000);
    let far = draw(&mut *replay, &sight).remove(0);
    assert!((1000..3000).contains(&places(&far).len()));

    let factor = 4000.0;
    sight.gaze.zoom = Zoom {
        factor,
        offset: DVec2::ZERO,
    };
    let projection = draw(&mut *replay, &sight)[0].projection.unwrap();
    let root = far.projection.unwrap().to_map(places(&far)[&0]);
    sight.gaze.zoom.offset = projection.room.centre() - projection.to_screen(root);
    let near = draw(&mut *replay, &sight).remove(0);
    let root = near.marks.iter().find(|mark| mark.node == Some(0)).unwrap();
    assert_eq!(root.riders.len(), 8);
}

#[test]
fn a_race_draws_both_trees_on_one_scale_to_its_end() {
    let race =
        format!("{EXAMINERS}\n[search]\nheuristic = 'misplaced'\n[rival]\nheuristic = 'manhattan'");
    for step in [3, 40, 900, usize::MAX] {
        let (mut replay, sight) = searched(&race, step);
        let pictures = draw(&mut *replay, &sight);
        let [left, right] = [0, 1].map(|lane| pictures[lane].projection.unwrap().scale);
        assert!(left.abs_diff_eq(right, 1e-9), "step {step}");
    }
}

#[test]
fn the_textbooks_whole_tree_has_every_board_and_a_larger_one_is_refused() {
    let textbook = format!("[puzzle]\nstart = '283104765'\ngoal = '123804765'\n{BREADTH_FIRST}");
    let (mut replay, sight) = searched(&textbook, usize::MAX);
    let whole = replay.draw_whole_tree(&sight).unwrap();
    let nodes: Vec<_> = whole
        .marks
        .iter()
        .filter(|mark| mark.node.is_some())
        .collect();
    assert_eq!(nodes.len(), 45);
    assert!(nodes.iter().all(|node| node.riders.len() == 8));

    let (mut replay, sight) = searched(EXAMINERS, usize::MAX);
    let refusal = replay.draw_whole_tree(&sight).unwrap_err();
    assert!(refusal.get(sight.style.l).contains("holds 300"));
}
