//! No text is too small or too faint, overlaps other text, or leaves its room.

use super::{
    Stage, assert_none, phone_stages,
    problems::{self, Case},
    stages, text_of,
};
use crate::{
    language::Bilingual,
    lesson::{Part, Slide, built_in},
    picture::{
        Style,
        canvas::Picture,
        games,
        mark::{Mark, Shape},
        slide,
        theme::Colour,
    },
    problems::board_game::{Position, explain::Explanation},
    replay,
    search::progress::Progress,
    setup::seeded,
};

const STEPS: [usize; 6] = [0, 3, 11, 40, 170, usize::MAX];
/// WCAG's least for ordinary text.
const LEAST_CONTRAST: f32 = 4.5;
/// In points. It forgives rounding.
const SLACK: f64 = 1e-3;

/// WCAG's relative luminance.
fn luminance(colour: Colour) -> f32 {
    let linear = ecolor::Rgba::from(colour);
    0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b()
}

fn contrast(a: Colour, b: Colour) -> f32 {
    const FLARE: f32 = 0.05;
    let ratio = (luminance(a) + FLARE) / (luminance(b) + FLARE);
    ratio.max(ratio.recip())
}

/// The fill of the topmost of these marks that lies under the middle of `text`.
fn ground_of(text: &Mark, beneath: &[Mark]) -> Option<Colour> {
    let is_under = |mark: &&Mark| {
        matches!(mark.shape, Shape::Box { .. } | Shape::Disc)
            && mark.look.fill != Colour::TRANSPARENT
            && mark.bounds().contains(text.look.at)
    };
    beneath
        .iter()
        .rev()
        .find(is_under)
        .map(|mark| mark.look.fill)
}

fn faults_of(pictures: &[Picture], stage: &Stage) -> Vec<String> {
    let marks: Vec<Mark> = pictures.iter().flat_map(Picture::flattened).collect();
    let mut faults = Vec::new();
    let mut earlier = Vec::new();
    for (index, mark) in marks.iter().enumerate() {
        let bounds = mark.bounds().padded(-SLACK);
        if !stage.room.holds(bounds) {
            faults.push(format!("{:?} leaves the room", mark.shape));
        }
        let Some(text) = text_of(mark) else {
            continue;
        };
        if mark.look.reach.y < stage.style.text - SLACK {
            faults.push(format!("“{text}” is too small"));
        }
        let ground = ground_of(mark, &marks[..index]).unwrap_or(stage.style.theme.paper);
        if contrast(mark.look.fill, ground) < LEAST_CONTRAST {
            faults.push(format!(
                "“{text}” in {:?} is faint on {ground:?}",
                mark.look.fill
            ));
        }
        for &(other, place) in &earlier {
            if bounds.overlaps(place) {
                faults.push(format!("“{text}” overlaps “{other}”"));
            }
        }
        earlier.push((text, bounds));
    }
    if marks.is_empty() {
        faults.push("nothing is drawn".into());
    }
    faults
}

fn assert_legible(cases: &[Case]) {
    assert_legible_in(cases, |_| {});
}

fn assert_legible_in(cases: &[Case], restyle: fn(&mut Style)) {
    let mut faults = Vec::new();
    for case in cases {
        for mut stage in stages().into_iter().chain(phone_stages()) {
            restyle(&mut stage.style);
            for step in STEPS {
                let pictures = replay::draw(&case.setup, step, &stage.style, stage.room).unwrap();
                for fault in faults_of(&pictures, &stage) {
                    faults.push(format!("{fault} | step {step}, {stage} | {}", case.name));
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn contrast_is_measured_as_wcag_does() {
    assert!((contrast(Colour::BLACK, Colour::WHITE) - 21.0).abs() < 0.01);
    assert!((contrast(Colour::from_gray(0x76), Colour::WHITE) - 4.54).abs() < 0.01);
}

#[test]
fn lessons_are_legible() {
    assert_legible(&problems::lessons());
}

#[test]
fn puzzles_are_legible() {
    assert_legible(&problems::puzzles());
}

#[test]
fn mazes_are_legible() {
    assert_legible(&problems::mazes());
}

#[test]
fn rules_are_legible() {
    assert_legible(&problems::rules());
}

#[test]
fn graphs_are_legible() {
    assert_legible(&problems::graphs());
}

#[test]
fn search_trees_beside_maps_are_legible() {
    let mut cases = problems::lessons();
    cases.extend(
        problems::graphs()
            .into_iter()
            .chain(problems::mazes())
            .step_by(3),
    );
    cases.retain(|case| case.setup.is_map() && !case.setup.is_race());
    assert_legible_in(&cases, |style| style.shows_map_tree = true);
}

#[test]
fn slides_are_legible_however_much_they_say() {
    let mut slides = Vec::new();
    for part in built_in::units()
        .iter()
        .flat_map(|unit| unit.lecture().parts)
    {
        if let Part::Slide(slide) = part {
            slides.push(slide);
        }
    }
    slides.push(Slide {
        title: Bilingual::new(|_| "A long title ".repeat(9)),
        text: Bilingual::new(|_| "很长的一段话，and more words.\n".repeat(60)),
    });
    let mut faults = Vec::new();
    for words in &slides {
        for stage in stages().into_iter().chain(phone_stages()) {
            for page in slide::draw(&stage.style, words, stage.room) {
                faults.extend(faults_of(&[page], &stage));
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn queens_are_legible() {
    assert_legible(&problems::queens());
}

#[test]
fn game_trees_are_legible() {
    let mut cases = problems::tictactoe();
    cases.extend(problems::exam_trees());
    cases.extend(problems::large_trees());
    cases.extend(problems::larger_games());
    assert_legible(&cases);
}

#[test]
fn every_turn_of_a_game_has_legible_hints_and_reasons() {
    let mut rng = seeded(2);
    let mut faults = Vec::new();
    let connect4 = "".parse().unwrap();
    for (empty, depth) in [
        (Position::default(), 2),
        (Position::default(), 9),
        (connect4, 6),
    ] {
        let game = problems::random_game(empty, &mut rng);
        let outlook = problems::looking(depth);
        let progress = &Progress::default();
        for (turn, &position) in game[..game.len() - 1].iter().enumerate().rev().take(9) {
            let why = Explanation::of(&game, turn, outlook, progress).unwrap();
            let hints = outlook.candidates(position, progress).unwrap();
            for stage in stages().into_iter().chain(phone_stages()) {
                let mut reasons = Picture::new(stage.room);
                games::draw_why(&mut reasons, &stage.style, &why);
                let mut board = Picture::new(stage.room);
                games::draw_play(&mut board, &stage.style, position, None, &hints);
                for picture in [reasons, board] {
                    for fault in faults_of(&[picture], &stage) {
                        faults.push(format!("{fault} | {stage} | {position}, depth {depth}"));
                    }
                }
            }
        }
    }
    assert_none(&faults);
}
