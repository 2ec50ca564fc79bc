//! Motion tells the truth: only legal moves slide, and a cause comes before its effect.

use glam::{DVec2, dvec2};

use super::{problems::Case, stages, text_of, texts};
use crate::{
    picture::{Mark, Picture, Rect, Shape, games, theme::Theme},
    problems::board_game::Position,
    replay,
    search::game::Player,
};

const THEME: &Theme = &Theme::LIGHT;

fn draw(sections: &str, step: usize) -> Picture {
    let stage = stages()[0];
    let mut style = stage.style;
    style.theme = THEME;
    replay::draw(&Case::read(sections).setup, step, &style, stage.room)
        .unwrap()
        .remove(0)
}

fn keyed(picture: &Picture, key: impl std::hash::Hash) -> Option<Mark> {
    let key = Mark::disc(DVec2::ZERO, 0.0, THEME.ink).key(key).key;
    picture.marks.iter().find(|mark| mark.key == key).cloned()
}

#[test]
fn a_tile_slides_only_in_a_legal_move() {
    let tile = |start: &str| {
        let picture = draw(
            &format!("[puzzle]\nstart = '{start}'\ngoal = '123804765'"),
            0,
        );
        keyed(&picture, ("tile", 3_usize, 6_u8)).unwrap()
    };
    assert!(tile("283164705").follows(&tile("283164705")));
    assert!(tile("283104765").follows(&tile("283164705")));
    assert!(!tile("203184765").follows(&tile("283164705")));
}

#[test]
fn the_way_is_traced_from_the_goal_and_the_walker_faces_its_next_move() {
    let maze = "[maze]\nmap = '''\nS..\n##.\n##G'''";
    let (replay, _) = replay::searched(&Case::read(maze).setup, 0, &stages()[0].style).unwrap();
    let solution = replay.timeline().solution.unwrap();

    let found = draw(maze, solution - 1);
    assert!(keyed(&found, ("walker", false)).is_none());
    let [at_goal, further] = [0_u32, 9].map(|dot| keyed(&found, ("way", dot)).unwrap());
    assert!(at_goal.look.at.y > further.look.at.y);
    assert!(at_goal.entrance.start < further.entrance.start);

    for (moves, way) in [(0, DVec2::X), (1, DVec2::X), (2, DVec2::Y), (4, DVec2::Y)] {
        let picture = draw(maze, solution + moves);
        let body = keyed(&picture, ("walker", false)).unwrap().look.at;
        let [left, right] =
            [false, true].map(|side| keyed(&picture, ("eye", side)).unwrap().look.at);
        assert!(
            (left.midpoint(right) - body)
                .normalize()
                .abs_diff_eq(way, 1e-6)
        );
        assert_eq!(keyed(&picture, "arrival").is_some(), moves == 4);
    }
}

#[test]
fn a_queen_hovers_while_she_is_tried_and_her_shadow_follows_her_landing() {
    let steps: Vec<Picture> = (2..=4)
        .map(|step| draw("[queens]\nsize = 8", step))
        .collect();
    let queens: Vec<Mark> = steps
        .iter()
        .map(|picture| keyed(picture, ("queen", 1_usize)).unwrap())
        .collect();
    assert!((queens[0].look.at.y - queens[1].look.at.y).abs() < 1e-9);
    assert!(queens[2].look.at.y > queens[1].look.at.y);
    assert!(
        queens
            .iter()
            .all(|queen| queen.riders[0].look.fill == THEME.ink)
    );

    // The attack starts at the standing queen, and ends beneath the hovering one.
    for (picture, queen) in steps.iter().zip(&queens).take(2) {
        let attack = keyed(picture, ("attack", 0_usize, 1_usize)).unwrap().look;
        let attacker = keyed(picture, ("queen", 0_usize)).unwrap();
        assert!(attack.at.abs_diff_eq(attacker.look.at, 1e-9));
        assert!((attack.at.x + attack.reach.x - queen.look.at.x).abs() < 1e-9);
    }
    let shadow = |row: usize| {
        keyed(&steps[2], ("shadow", 8_usize, row, 2_usize))
            .unwrap()
            .entrance
            .start
    };
    assert!(0.0 < shadow(3) && shadow(3) < shadow(7));
}

#[test]
fn an_x_is_drawn_stroke_by_stroke_and_the_winning_line_after_it() {
    let position = [0, 3, 1, 4, 2]
        .into_iter()
        .fold(Position::default(), Position::play);
    let mut picture = Picture::new(Rect::new(DVec2::ZERO, dvec2(400.0, 400.0)));
    games::draw_play(&mut picture, &stages()[0].style, position, None, &[]);
    let drawn = picture
        .marks
        .iter()
        .filter(|mark| mark.draws_in && matches!(mark.shape, Shape::Line { .. }));
    let times: Vec<_> = drawn.map(|mark| mark.entrance.clone()).collect();
    let [.., first, second, win] = &times[..] else {
        panic!("{times:?}");
    };
    assert!(first.end <= second.start && second.end <= win.start);
}

#[test]
fn each_open_line_has_a_board_to_be_counted() {
    let game = "[tictactoe]\nboard = '.o./.x./...'\ndepth = 1\nsymmetry = false";
    let picture = draw(game, 1);
    let sum = picture
        .marks
        .iter()
        .filter_map(text_of)
        .find(|text| text.starts_with("e(P)"));
    assert_eq!(sum, Some("e(P) = 6 − 2 = 4"), "{:?}", texts(&picture));
    let boards = |player| {
        (0..8_u8)
            .filter(|&line| keyed(&picture, ("counted", player, line)).is_some())
            .count()
    };
    assert_eq!([Player::Max, Player::Min].map(boards), [6, 2]);
}
