//! Asking the class.

use bevy_egui::egui::Key;

use super::harness::{Window, lesson};
use crate::{
    app::{
        playback::{StepCommand, Way},
        quiz::{Quiz, Verdict},
        theme::Theme,
        widgets::point,
    },
    language::Language::English,
    replay::Expected,
};

const SMALL_FLOOR: &str = "[maze]\nmap = '''\n...\n.S.\n...\n...\n..G\n'''";

fn ask_at(window: &mut Window, step: usize) {
    window.write(StepCommand::Seek(step));
    window.send(StepCommand::Step(Way::Forward));
    assert!(window.get::<Quiz>().is_asking(step));
}

#[test]
fn the_quiz_takes_a_tie_as_right_and_keeps_the_score() {
    let mut window = Window::new();
    window.press(Key::Q);
    ask_at(&mut window, 2);
    window.send(StepCommand::Submit("７".into()));
    assert_eq!(
        window.get::<Quiz>().verdict,
        Some((3, Verdict::WrongNumber(7.0)))
    );

    ask_at(&mut window, 10);
    let Expected::Pick { right, .. } = window.replay().question(English, 10).unwrap().expected
    else {
        panic!("a node is asked for");
    };
    assert_eq!(right.len(), 2);
    window.send(StepCommand::Pick(right[1]));
    let quiz = window.get::<Quiz>();
    assert_eq!(
        (quiz.verdict, quiz.right, quiz.answered),
        (Some((11, Verdict::Tied)), 1, 2)
    );
}

#[test]
fn the_class_is_asked_for_queens_values_and_the_cuts_that_are_possible() {
    let answers = |body: &str, steps: usize| {
        let window = Window::showing(body);
        let questions = (0..steps).filter_map(|step| window.replay().question(English, step));
        let answers = questions.map(|question| match question.expected {
            Expected::Pick { right, .. } => format!("pick {}", right[0]),
            Expected::Numbers(blanks) => format!("{} = {}", blanks[0].name, blanks[0].value),
        });
        answers.collect::<Vec<_>>()
    };
    assert_eq!(answers("[queens]\nsize = 4", 5), ["pick 0", "pick 6"]);
    assert_eq!(
        answers("[tree]\ntree = '[[3,5],[2,9]]'", 20),
        ["v = 3", "pick 1", "v = 2", "v = 3"]
    );
    assert_eq!(
        answers("[tictactoe]\nboard = '.../.../...'\ndepth = 1", 20),
        ["e(P) = 3", "e(P) = 2", "e(P) = 4", "v = 4"]
    );
}

/// The centre of the cell that leaves OPEN after `step`, if that is what the class is asked.
fn next_cell(window: &Window, step: usize) -> Option<[f64; 2]> {
    let question = window.replay().question(English, step)?;
    let Expected::Pick { right, offered, .. } = question.expected else {
        return None;
    };
    let (_, name) = offered.into_iter().find(|(pick, _)| *pick == right[0])?;
    let mut digits = name.chars().filter_map(|mark| mark.to_digit(10));
    Some([digits.next()?, digits.next()?].map(|digit| f64::from(digit) + 0.5))
}

#[test]
fn a_click_on_the_right_cell_is_right_where_a_cell_has_several_nodes() {
    let mut window = Window::new();
    for algorithm in ["iddfs", "idastar", "bidirectional"] {
        window.open(lesson(&format!(
            "{SMALL_FLOOR}\n[search]\nalgorithm = '{algorithm}'"
        )));
        window.press(Key::Q);
        for step in 0..window.timeline().last.min(120) {
            if let Some(cell) = next_cell(&window, step) {
                ask_at(&mut window, step);
                window.click_at(window.on_stage(cell));
                let verdict = window.get::<Quiz>().verdict;
                assert_eq!(verdict, Some((step + 1, Verdict::Right)), "{algorithm}");
            }
        }
        assert!(window.get::<Quiz>().answered > 0, "{algorithm}");
    }
}

#[test]
fn a_cell_on_the_stack_is_not_drawn_as_cut_off() {
    let mut window = Window::showing(&format!("{SMALL_FLOOR}\n[search]\nalgorithm = 'iddfs'"));
    window.send(StepCommand::Seek(48));
    let cell = next_cell(&window, 48).unwrap();
    let centre = point(window.on_stage(cell));
    let marks = window.marks();
    let on_cell = marks
        .iter()
        .filter(|mark| mark.look.at.distance(centre) < 1.0);
    let fills: Vec<_> = on_cell.map(|mark| mark.look.fill).collect();
    assert!(fills.contains(&Theme::LIGHT.open.soft), "{fills:?}");
    assert!(!fills.contains(&Theme::LIGHT.conflict.soft));
}

#[test]
fn a_board_is_drawn_while_its_f_is_asked_and_a_wrong_f_is_counted_tile_by_tile() {
    let mut window = Window::showing("[puzzle]\nstart = '283164705'\ngoal = '123804765'");
    window.press(Key::Q);
    ask_at(&mut window, 2);
    assert!(window.draws("The successor") && window.draws("?"));
    assert!(!window.draws("1+6=7") && !window.draws("f = g + h = 1 + 6 = 7"));

    window.send(StepCommand::Submit("6".into()));
    window.assert_shows(
        "h = 6: 1 for tile 1, 1 for tile 2, 1 for tile 6, 1 for tile 7, 2 for tile 8.",
    );
    assert!(window.draws("f = g + h = 1 + 6 = 7"));
}

#[test]
fn a_leaf_is_drawn_without_its_value_while_that_is_asked() {
    let mut window = Window::showing("[tictactoe]\nboard = '.../.../...'\ndepth = 1");
    window.press(Key::Q);
    assert!(window.draws("e(P) = ?") && !window.draws("3"));
    window.send(StepCommand::Submit("3".into()));
    assert!(window.draws("e(P) = 8 − 5 = 3"));
}

#[test]
fn playing_stops_at_each_question() {
    let mut window = Window::new();
    window.press(Key::Q);
    for step in [2, 3] {
        window.press(Key::Space);
        assert_eq!(window.step(), step);
        assert!(window.get::<Quiz>().is_asking(step));
    }
}

#[test]
fn only_the_first_answer_to_a_question_is_scored() {
    let mut window = Window::new();
    window.press(Key::Q);
    for answer in ["7", "6"] {
        ask_at(&mut window, 2);
        window.send(StepCommand::Submit(answer.into()));
    }
    let quiz = window.get::<Quiz>();
    assert_eq!(
        (quiz.verdict, quiz.right, quiz.answered),
        (Some((3, Verdict::Right)), 0, 1)
    );
}
