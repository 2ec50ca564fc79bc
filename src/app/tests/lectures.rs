//! Building a lecture, keeping it, and giving it.

use std::time::Duration;

use bevy::prelude::default;
use bevy_egui::egui::{Event, Key, Modifiers};

use super::harness::{OPEN_FLOOR, SMALL_GRAPH, TEXTBOOK, Window, lesson};
use crate::{
    app::{
        Launch,
        document::{Front, OpenDocuments, PreferCourse, ShowTab, Tab},
        lecture::LectureCommand,
        playback::Playback,
        preferences::Presentation,
        quiz::Quiz,
        requests::FileRequest,
    },
    lesson::{Lecture, Material, built_in, link::Link},
    picture::Target,
    replay::END,
    search::{DropRepeats, course::Course},
    setup::{GraphTask, PathSetup},
};

const WEEK: &str = "format = 2
[[parts]]
title = 'Hello'
[[parts]]
title = 'Cuts'
stride = 'events'
[parts.tree]
tree = '[[3, 12, 8], [2, 4, 6], [14, 5, 2]]'
[[parts]]
title = 'Floor'
stride = 'expansion'
quiz = true
panels = ['tree', 'paths']
[parts.maze]
map = '''
.....
S...G
.....
'''";

fn titles(window: &mut Window) -> Vec<String> {
    let Lecture { parts, .. } = window.lecture().lecture().clone();
    parts
        .iter()
        .map(|part| part.title().english.clone())
        .collect()
}

fn front(window: &Window) -> Front {
    window.resource::<OpenDocuments>().front
}

#[test]
fn a_clicker_goes_by_each_parts_stride_and_crosses_parts_both_ways() {
    let mut window = Window::giving(WEEK.parse().unwrap(), 0);
    window.press(Key::PageUp);
    assert!(window.draws("Hello"));
    window.press(Key::PageDown);
    assert_eq!((window.tab(), window.step()), (Tab::Tree, 0));
    window.press(Key::PageDown);
    assert!(window.caption().contains("α cut"));
    window.press(Key::PageDown);
    let last = window.timeline().last;
    assert_eq!(window.step(), last);

    window.press(Key::PageDown);
    assert_eq!((window.tab(), window.step()), (Tab::Maze, 0));
    assert!(window.get::<Quiz>().is_on());
    window.press(Key::PageDown);
    window.assert_shows("(0, 1) → (1, 1)");
    window.press(Key::PageDown);
    window.assert_shows("Which node leaves OPEN next?");

    window.press(Key::Home);
    window.press(Key::PageUp);
    assert_eq!((window.tab(), window.step()), (Tab::Tree, last));
    assert!(!window.get::<Quiz>().is_on());
    assert!(!window.lecture().has_unsaved_work());
}

#[test]
fn every_lecture_of_the_course_is_given_with_page_down_alone() {
    for unit in built_in::units() {
        let parts = unit.lecture().parts.len();
        let mut window = Window::giving(Material::Lecture(unit.lecture()), 0);
        let mut clicks = 0;
        while window.lecture().current() + 1 < parts {
            window.tap(Modifiers::NONE, Key::PageDown);
            // A second click goes straight to the stop.
            if window.get::<Playback>().is_playing() {
                window.tap(Modifiers::NONE, Key::PageDown);
            }
            window.settle();
            clicks += 1;
            assert!(clicks < 10 * parts, "{}", unit.name);
            assert_eq!(window.dialog(), None);
        }
    }
}

#[test]
fn a_change_while_presenting_never_prompts_and_is_put_back_with_one_key() {
    let mut window = Window::giving(WEEK.parse().unwrap(), 2);
    window.press(Key::Q);
    window.press(Key::ArrowRight);
    let prepared = window.lesson();
    let draw_wall = |window: &mut Window| {
        window.click_at(window.on_stage([2.5, 1.5]));
        assert_ne!(window.lesson(), prepared);
    };
    draw_wall(&mut window);
    assert!(!window.lecture().has_unsaved_work());
    window.press(Key::R);
    assert_eq!((window.lesson(), window.step()), (prepared.clone(), 1));

    draw_wall(&mut window);
    window.press(Key::Home);
    window.press(Key::PageUp);
    assert_eq!((window.lesson(), window.step()), (prepared.clone(), 1));

    draw_wall(&mut window);
    window.send(LectureCommand::Show(1, 0));
    window.send(LectureCommand::Show(2, 0));
    assert_eq!(window.lesson(), prepared);

    window.press(Key::Q);
    draw_wall(&mut window);
    window.press(Key::Escape);
    window.click("Keep it");
    assert_eq!(window.lecture().part().lesson(), Some(&window.lesson()));
    window.command(Key::Z);
    assert_eq!(window.lesson(), prepared);
}

#[test]
fn a_blank_screen_comes_back_at_the_same_step() {
    let mut window = Window::giving(WEEK.parse().unwrap(), 1);
    for key in [Key::B, Key::Period] {
        window.press(key);
        assert!(window.resource::<Presentation>().is_blank);
        window.press(Key::PageDown);
        assert!(!window.resource::<Presentation>().is_blank);
        assert_eq!(window.step(), 0);
    }
}

#[test]
fn a_lecture_is_built_by_mouse_and_undone_saved_and_restored() {
    let mut window = Window::with_session();
    window.open(lesson(&format!("title = 'Puzzle'\n{TEXTBOOK}")));
    window.click_through(&["Lessons", "Start a lecture with this"]);
    window.open(lesson(&format!("title = 'Graph'\n{SMALL_GRAPH}")));
    window.click("Add this to the lecture");
    window.click("Add text");
    window.type_text("Break\n");
    assert_eq!(titles(&mut window), ["Puzzle", "Graph", "Break"]);

    window.click("Parts…");
    window.click("Move down");
    window.click("Duplicate");
    window.click("Notes only");
    assert_eq!(titles(&mut window), ["Graph", "Graph", "Puzzle", "Break"]);
    window.click("Remove");
    window.command(Key::Z);
    assert_eq!(titles(&mut window).len(), 4);
    window.command(Key::Y);
    window.click("Done");
    window.command(Key::Z);
    let built = window.lecture().lecture().clone();
    assert_eq!(built.parts.len(), 4);

    let mut window = window.reopened();
    assert_eq!(*window.lecture().lecture(), built);
    assert!(matches!(front(&window), Front::Part(Tab::Graph, _)));
    window.click("Close the lecture");
    window.click("Save them first");
    let path = window.path("week.toml");
    window.choose_file(&path);
    assert_eq!(front(&window), Front::Tab);
    window.open_file(&path);
    assert_eq!(*window.lecture().lecture(), built);
}

#[test]
fn a_lecture_from_a_link_leaves_the_tabs_own_work_alone() {
    let mut window = Window::showing(OPEN_FLOOR);
    window.pin_note("mine");
    let mine = window.lesson();
    let link = Link {
        material: WEEK.parse().unwrap(),
        part: 2,
        step: END,
    };
    window.send(FileRequest::OpenLink(link.fragment().unwrap()));
    assert_eq!(window.dialog(), None);
    assert_eq!(window.lesson().title.english, "Floor");
    assert_eq!(window.step(), window.timeline().last);
    window.send(ShowTab(Tab::Maze));
    assert_eq!(window.lesson(), mine);
}

#[test]
fn a_preferred_course_sets_the_words_everywhere_and_the_rules_of_what_nobody_wrote() {
    let mut window = Window::showing(&format!("title = 'Mine'\n{TEXTBOOK}"));
    let written = window.lesson();
    window.send(PreferCourse {
        course: Some(Course::Cs188),
        chosen_in: None,
    });
    assert_eq!(window.lesson(), written);
    assert!(window.caption().contains("the fringe"));

    window.send(ShowTab(Tab::Graph));
    let settings = window.setup::<PathSetup<GraphTask>>().method.settings;
    assert_eq!(settings.drop_repeats, DropRepeats::Expanded);
    assert!(!window.document().has_unsaved_work());
    window.assert_shows("if in the closed set");
    assert!(!window.shows("OPEN"));
}

#[test]
fn pointing_at_a_state_lights_its_nodes_and_the_reverse() {
    fn riders(window: &mut Window) -> usize {
        window.marks().iter().map(|mark| mark.riders.len()).sum()
    }
    let launch = Launch {
        material: Some(built_in::lesson("romania", 0).into()),
        step: Some(8),
        present: true,
        ..default()
    };
    let mut window = Window::launch(launch, None);
    let unlit = riders(&mut window);
    let graph = window.graph();
    for target in [Target::Vertex(graph.start), Target::Node(0)] {
        window.input(Event::PointerMoved(window.place_of(target)));
        window.settle();
        // The city, the root, and the node under Sibiu.
        assert_eq!(riders(&mut window), unlit + 3);
    }
}

fn with_a_note(step: usize, text: &str) -> Window {
    let note = format!("[[notes]]\nstep = {step}\ntext = '''{text}'''");
    let lesson = lesson(&format!("stride = 'notes'\n{TEXTBOOK}\n{note}"));
    Window::giving(lesson.into(), 0)
}

#[test]
fn a_click_plays_to_the_stop_a_second_goes_straight_there_and_page_up_is_at_once() {
    let mut window = with_a_note(12, "Arrived");
    window.tap(Modifiers::NONE, Key::PageDown);
    window.run_for(Duration::from_secs(2));
    assert_eq!(window.step(), 5);
    window.tap(Modifiers::NONE, Key::PageDown);
    assert_eq!(window.step(), 12);
    window.tap(Modifiers::NONE, Key::PageUp);
    assert_eq!(window.step(), 0);

    window.press(Key::PageDown);
    window.press(Key::PageDown);
    let solution = window.timeline().solution.unwrap();
    assert_eq!(window.step(), solution - 1);
    window.tap(Modifiers::NONE, Key::PageDown);
    for step in solution..=window.timeline().last {
        window.run_until("the next move", |window| window.step() >= step);
        assert_eq!(window.step(), step);
    }
}

#[test]
fn a_long_note_or_slide_goes_on_with_the_next_click() {
    let lines: Vec<String> = (1..=24).map(|line| format!("Line {line}.")).collect();
    let mut window = with_a_note(0, &lines.join("\n"));
    for page in lines.chunks(6) {
        window.assert_shows(&page.join("\n"));
        assert_eq!(window.step(), 0);
        window.press(Key::PageDown);
    }
    assert!(window.step() > 0);

    let slide = format!("format = 3\n[[parts]]\ntext = '''{}'''", lines.join("\n"));
    let mut window = Window::giving(slide.parse().unwrap(), 0);
    for line in &lines {
        if !window.draws(line) {
            window.press(Key::PageDown);
        }
        assert!(window.draws(line), "{line}");
    }
}

#[test]
fn a_new_problem_opens_in_its_tab_and_leaves_the_part_as_it_is() {
    let mut window = Window::showing(SMALL_GRAPH);
    let drawn = window.lesson();
    window.click_through(&[
        "Lessons",
        "Start a lecture with this",
        "New graph",
        "Add this to the lecture",
    ]);
    let parts = window.lecture().lecture().parts.clone();
    assert_eq!(parts.len(), 2);
    assert_eq!(parts[0].lesson(), Some(&drawn));
    assert_ne!(parts[1].lesson(), Some(&drawn));
}

#[test]
fn each_new_maze_on_a_part_is_another() {
    let mut window = Window::showing(OPEN_FLOOR);
    window.click_through(&["Lessons", "Start a lecture with this", "New"]);
    let first = window.maze();
    window.click("New");
    assert_ne!(window.maze(), first);
}

#[test]
fn the_word_that_a_lecture_is_saved_goes_at_its_next_change() {
    let mut window = Window::new();
    window.click_through(&["Lessons", "Start a lecture with this"]);
    window.command(Key::S);
    window.choose_file(&window.path("week.toml"));
    window.assert_shows("Saved");
    window.click("Add text");
    assert!(!window.shows("Saved"));
}
