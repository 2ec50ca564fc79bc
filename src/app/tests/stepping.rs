//! The picture is a function of the trace and the step.

use bevy_egui::egui::{Event, Key, Modifiers, pos2};

use super::{Headless, english_lab, finish, lesson};
use crate::{
    app::{
        desk::Way,
        job::Job,
        lab::{Request, Tab},
        playback::END,
        quiz::{Expected, Verdict},
    },
    language::Language::English,
    lesson::{Setup, course},
    problems::maze::{Cell, Terrain},
};

const TEXTBOOK: &str =
    "[puzzle]\nstart = '283164705'\ngoal = '123804765'\n[search]\nheuristic = 'misplaced'";
const OPEN_FLOOR: &str =
    "[maze]\nmap = '''\n.........\n.........\nS.......G\n.........\n.........\n'''";

#[test]
fn a_step_looks_the_same_however_it_is_reached() {
    let mazes = ["dfs", "iddfs", "bidirectional"]
        .map(|algorithm| format!("{OPEN_FLOOR}\n[search]\nalgorithm = '{algorithm}'"));
    let others = [
        TEXTBOOK,
        "[queens]\nsize = 6",
        "[queens]\nsize = 5\nmethod = 'bfs'",
        "[tictactoe]\nboard = '.........'",
        "[tree]\ntree = '[[3,5],[2,9],[4,1]]'",
    ];
    let graph = "[graph]\ntext = '''\nstart A\ngoal D\nA -> B\nA -> C 3\nB -> C\nC -> D\n'''";
    for body in mazes
        .iter()
        .map(String::as_str)
        .chain(others)
        .chain([graph])
    {
        let mut app = Headless::showing(body);
        let first = app.picture();
        app.request(Request::Seek(9));
        let ninth = app.picture();
        assert_ne!(first, ninth, "{body}");
        for key in [Key::End, Key::Home]
            .into_iter()
            .chain([Key::PageDown; 11])
            .chain([Key::PageUp, Key::ArrowLeft])
        {
            app.press(key);
        }
        app.settle();
        assert_eq!(app.picture(), ninth, "{body}");
    }
}

#[test]
fn a_step_eases_in_unless_motion_is_reduced() {
    let mut app = Headless::showing(TEXTBOOK);
    app.request(Request::Seek(END));
    for (is_reduced, glides) in [(false, true), (true, false)] {
        app.lab().preferences.reduced_motion = is_reduced;
        app.press(Key::ArrowLeft);
        let early = app.picture();
        app.settle();
        assert_eq!(early != app.picture(), glides);
    }
}

#[test]
fn the_textbook_search_has_the_textbook_steps() {
    let mut app = Headless::showing(TEXTBOOK);
    for _ in 0..4 {
        app.press_with(Modifiers::SHIFT, Key::ArrowRight);
    }
    let desk = app.lab().desk();
    assert_eq!(desk.step(), 18);
    assert_eq!(
        desk.view
            .counts(English, 18)
            .into_iter()
            .map(|(figure, _)| figure)
            .collect::<Vec<_>>(),
        ["4", "10", "7"]
    );
    assert!(desk.view.caption(English, 18).ends_with("f = 3 + 4 = 7."));
    assert!(
        desk.view
            .caption(English, desk.timeline().last - 2)
            .ends_with("move 3 of 5.")
    );
}

#[test]
fn playing_pauses_at_every_note_of_the_course() {
    let mut lab = english_lab();
    for lesson in course::lessons() {
        lab.open(lesson.clone(), None);
        finish(&mut lab);
        lab.desk_mut().playback.change_speed(100);
        for &note in lesson.notes.keys().filter(|&&step| step > 0) {
            lab.requests.push(Request::TogglePlay);
            lab.advance(0.0);
            while lab.desk().playback.is_playing {
                lab.advance(0.05);
            }
            assert_eq!(lab.desk().step(), note, "{}", lesson.title.english);
        }
    }
}

#[test]
fn a_changed_setting_shows_nothing_of_the_cancelled_search() {
    let mut app = Headless::new();
    app.lab()
        .open(lesson("[puzzle]\nstart = '15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0'\n[search]\nalgorithm = 'iddfs'"), None);
    app.frame();
    assert!(app.lab().desk().timeline().status.is_running);
    let Setup::Puzzle(textbook) = lesson(TEXTBOOK).setup else {
        unreachable!()
    };
    app.request(Request::ShowPuzzle(textbook));
    assert_eq!(app.lab().desk().timeline().last, 33);
}

#[test]
fn stop_keeps_what_was_recorded() {
    let mut lab = english_lab();
    lab.open(lesson("[puzzle]\nstart = '15 14 13 12 11 10 9 8 7 6 5 4 3 1 2 0'\n[search]\nalgorithm = 'iddfs'"), None);
    while lab.desk().timeline().last == 0 {
        lab.advance(0.0);
    }
    lab.requests.push(Request::Stop);
    finish(&mut lab);
    let last = lab.desk().timeline().last;
    assert!(last > 1);
    assert_eq!(
        lab.desk().view.caption(English, last),
        "The search was stopped."
    );
}

#[test]
fn stop_does_not_wait_for_a_backlog_to_be_taken_in() {
    let mut job = Job::spawn(|_, send| {
        (0..1000).for_each(send);
        Ok(())
    });
    job.cut_short();
    while job.is_running() {
        job.poll(|number| panic!("{number} came after Stop"));
    }
    assert_eq!(job.failure().unwrap().english, "The search was stopped.");
}

#[test]
fn a_panic_in_the_background_becomes_a_message() {
    let mut job = Job::<()>::spawn(|_, _| std::panic::resume_unwind(Box::new("out of luck")));
    while job.is_running() {
        job.poll(|()| {});
    }
    assert!(job.failure().unwrap().english.contains("out of luck"));
}

#[test]
fn a_fast_stroke_leaves_no_gap_and_the_path_follows_it() {
    let mut app = Headless::showing(OPEN_FLOOR);
    let [top, bottom] = [[4.5, 0.5], [4.5, 3.5]].map(|at| app.on_stage(at));
    app.drag(top, bottom);
    app.settle();
    let desk = app.lab().desk();
    assert!(
        desk.view
            .caption(English, desk.step())
            .starts_with("Solved in 12 moves")
    );
    app.press_with(Modifiers::COMMAND, Key::Z);
    assert_eq!(app.lab().desk().view.setup(), lesson(OPEN_FLOOR).setup);
}

#[test]
fn the_brush_lets_go_when_the_button_is_released_outside() {
    let mut app = Headless::showing(OPEN_FLOOR);
    let [top, elsewhere] = [[4.5, 0.5], [6.5, 3.5]].map(|at| app.on_stage(at));
    app.drag(top, pos2(top.x, -50.0));
    app.send(Event::PointerGone);
    app.send(Event::PointerMoved(elsewhere));
    app.settle();
    let Setup::Maze(setup) = app.lab().desk().view.setup() else {
        unreachable!()
    };
    let walls: Vec<Cell> = setup
        .task
        .maze
        .cells()
        .filter(|&cell| setup.task.maze.terrain(cell) == Terrain::Wall)
        .collect();
    assert_eq!(walls, [Cell { x: 4, y: 0 }]);
}

#[test]
fn the_course_mazes_start_is_dragged_by_its_badge() {
    let mut app = Headless::new();
    app.request(Request::ShowTab(Tab::Maze));
    let [badge, target] = [[0.14, 1.12], [2.5, 0.5]].map(|at| app.on_stage(at));
    app.button(badge, true);
    app.send(Event::PointerMoved(target));
    app.button(target, false);
    app.settle();
    let Setup::Maze(setup) = app.lab().desk().view.setup() else {
        unreachable!()
    };
    assert_eq!(setup.task.maze.start, Some(Cell { x: 2, y: 0 }));
}

#[test]
fn a_dragged_node_is_written_into_the_graphs_text() {
    let mut app = Headless::showing(
        "[graph]\ntext = '''\nstart A # mine\ngoal B\nA -> B\nat A 0 0\nat B 4 2\n'''",
    );
    let [from, to] = [[0.0, 0.0], [1.0, 2.0]].map(|at| app.on_stage(at));
    app.button(from, true);
    app.send(Event::PointerMoved(to));
    app.button(to, false);
    app.settle();
    let Setup::Graph(setup) = app.lab().desk().view.setup() else {
        unreachable!()
    };
    assert_eq!(
        setup.task.graph.text(),
        "start A # mine\ngoal B\nA -> B\nat A 1 2\nat B 4 2\n"
    );
}

#[test]
fn moves_out_of_turn_and_on_taken_cells_do_nothing() {
    let mut app = Headless::new();
    app.request(Request::ShowTab(Tab::TicTacToe));
    let press = |key| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: Modifiers::NONE,
    };
    app.screen()
        .events
        .extend([Key::Num1, Key::Num2].map(press));
    app.settle();
    app.press(Key::Num5);
    app.settle();
    let Setup::TicTacToe(setup) = app.lab().desk().view.setup() else {
        unreachable!()
    };
    assert_eq!(setup.position.to_string(), "x../.o./...");
}

#[test]
fn the_quiz_takes_a_tie_as_right_and_keeps_the_score() {
    let mut lab = english_lab();
    finish(&mut lab);
    lab.requests.extend([
        Request::ToggleQuiz,
        Request::Seek(2),
        Request::Step(Way::Forward),
        Request::Submit("７".into()),
    ]);
    finish(&mut lab);
    assert_eq!(
        lab.desk().quiz.as_ref().unwrap().verdict,
        Some((3, Verdict::WrongNumber(7.0)))
    );

    lab.requests
        .extend([Request::Seek(10), Request::Step(Way::Forward)]);
    finish(&mut lab);
    assert!(lab.desk().is_asking());
    let Expected::Pick { right, .. } = lab.desk().view.question(English, 10).unwrap().expected
    else {
        unreachable!()
    };
    assert_eq!(right.len(), 2);
    lab.requests.push(Request::Pick(right[1]));
    finish(&mut lab);
    let quiz = lab.desk().quiz.as_ref().unwrap();
    assert_eq!(
        (quiz.verdict, quiz.right, quiz.answered),
        (Some((11, Verdict::Tied)), 1, 2)
    );
}

#[test]
fn the_class_is_asked_for_queens_values_and_cuts() {
    let mut lab = english_lab();
    let mut answers = |body: &str, steps: std::ops::Range<usize>| {
        lab.open(lesson(body), None);
        finish(&mut lab);
        let answer = |expected| match expected {
            Expected::Pick { right, .. } => format!("pick {}", right[0]),
            Expected::Number(value) => value.to_string(),
        };
        steps
            .filter_map(|step| lab.desk().view.question(English, step))
            .map(|question| answer(question.expected))
            .collect::<Vec<_>>()
    };
    assert_eq!(answers("[queens]\nsize = 4", 0..5), ["pick 0", "pick 6"]);
    assert_eq!(
        answers("[tree]\ntree = '[[3,5],[2,9]]'", 0..20),
        ["pick 0", "3", "pick 1", "2", "3"]
    );
}

#[test]
fn a_race_advances_both_sides_by_one_expansion_a_step() {
    let mut app = Headless::showing(&format!("{TEXTBOOK}\n[rival]\nheuristic = 'manhattan'"));
    let desk = app.lab().desk();
    assert_eq!(desk.timeline().last, 7);
    assert_eq!(
        desk.view.caption(English, 7),
        "A* · Misplaced tiles: 6 expanded, cost 5. A* · Manhattan: 5 expanded, cost 5."
    );
}
