//! What the window adds to the pictures: the solution, zooming, presenting and figures.

use std::fs;

use bevy_egui::egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, pos2, vec2};

use super::harness::{OPEN_FLOOR, TEXTBOOK, Window};
use crate::{
    app::{
        playback::{Playback, StepCommand},
        requests::{ChooseFile, FileAction},
        scene::Scene,
    },
    lesson::built_in,
    picture::{Target, figure::FigureFormat},
    setup::{PathSetup, PuzzleTask},
};

const EXAMINERS: &str = "[puzzle]\nstart = '724506831'\ngoal = '012345678'";

#[test]
fn one_button_skips_the_search_and_plays_the_solution() {
    let mut window = Window::showing(EXAMINERS);
    window.start_clicking("Show the solution");
    window.run_until("the first move", |window| window.shows("Move 1 of 26"));
    assert!(window.get::<Playback>().is_playing());
    window.settle();
    assert!(window.caption().starts_with("Solved in 26 moves"));

    window.click_at(window.place_of(Target::Move(20)));
    window.assert_shows("Move 20 of 26");
}

#[test]
fn a_dearer_path_is_held_against_the_best() {
    let ending = |algorithm: &str| {
        let graph = "start A\ngoal C\nA -> C 9\nA -> B 2\nB -> C 3";
        let mut window = Window::showing(&format!(
            "[graph]\ntext = '''\n{graph}'''\n[search]\nalgorithm = '{algorithm}'"
        ));
        window.press(Key::End);
        window.caption()
    };
    assert!(ending("bfs").ends_with("Not optimal: the best is 5."));
    assert!(ending("ucs").contains(" Optimal: "));
}

#[test]
fn a_tile_slides_by_hand_and_the_search_can_start_there() {
    let mut window = Window::showing(TEXTBOOK);
    window.click_at(window.place_of(Target::Cell(4)));
    assert!(window.draws("By hand: move 1"));
    window.click("Search from here");
    let setup: PathSetup<PuzzleTask> = window.setup();
    assert_eq!(setup.task.start.to_string(), "283104765");
}

#[test]
fn a_chosen_node_leads_to_its_expansion() {
    let mut window = Window::showing(TEXTBOOK);
    window.send(StepCommand::Seek(20));
    window.click_at(window.place_of(Target::Node(0)));
    window.click("Go to its expansion");
    assert_eq!(window.step(), 1);
}

#[test]
fn zooming_keeps_what_is_under_the_pointer_there() {
    for body in [OPEN_FLOOR, EXAMINERS] {
        let mut window = Window::showing(body);
        window.send(StepCommand::Seek(2000));

        let projection = |window: &Window| {
            let stage = &window.resource::<Scene>().stages[0];
            stage.picture.projection.unwrap()
        };
        let before = projection(&window);
        let pointer = pos2(700.0, 400.0);
        let on_map = before.to_map([700.0, 400.0].into());
        window.input(Event::PointerMoved(pointer));
        window.input(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, 120.0),
            modifiers: Modifiers::NONE,
            phase: TouchPhase::Move,
        });
        window.settle();
        assert!(projection(&window).scale.x > before.scale.x, "{body}");
        assert!(
            window.on_stage(on_map.into()).distance(pointer) < 0.5,
            "{body}"
        );
        window.click("Show all");
        assert_eq!(projection(&window), before);
    }
}

#[test]
fn a_race_can_show_both_open_lists() {
    let mut window = Window::showing(&format!("{TEXTBOOK}\n[rival]\nalgorithm = 'bfs'"));
    window.press(Key::ArrowRight);
    let rows = |window: &Window| {
        let texts = window.texts();
        texts
            .iter()
            .filter(|text| text.starts_with("OPEN "))
            .count()
    };
    assert_eq!(rows(&window), 0);
    window.click("Show both OPEN lists");
    assert_eq!(rows(&window), 6);
}

#[test]
fn presenting_names_the_algorithm_and_shows_the_transport_only_to_a_moving_pointer() {
    let mut window = Window::new();
    window.open(built_in::lesson("eight-puzzle", 0));
    window.press(Key::F5);
    window.assert_shows(&built_in::lesson("eight-puzzle", 0).title.english);
    window.assert_shows("A* · Manhattan");
    assert!(!window.shows("Timeline"));

    for x in [100.0, 110.0, 120.0] {
        window.input(Event::PointerMoved(pos2(x, 980.0)));
    }
    window.assert_shows("Timeline");
    window.settle();
    assert!(!window.shows("Timeline"));
}

#[test]
fn a_figure_is_saved_in_both_formats_and_leaves_the_picture_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(TEXTBOOK);
    window.send(StepCommand::Seek(18));
    let before = window.marks();
    for format in [FigureFormat::Svg, FigureFormat::Png] {
        window.send(ChooseFile(FileAction::SaveFigure(format)));
        window.choose_file(&folder.path().join("tree"));
    }
    let svg = fs::read_to_string(folder.path().join("tree.svg")).unwrap();
    assert!(svg.contains(">Node 4<") && !svg.contains("Timeline"));
    let png = fs::read(folder.path().join("tree.png")).unwrap();
    assert!(png.starts_with(b"\x89PNG"));
    assert_eq!(window.marks(), before);
}

#[test]
fn the_bars_are_an_option() {
    let mut window = Window::showing(EXAMINERS);
    window.send(StepCommand::Seek(2000));
    assert!(!window.draws("The whole search, by f"));
    window.click("Bars");
    assert!(window.draws("The whole search, by f"));
}

#[test]
fn the_whole_tree_is_saved_with_every_node_or_refused_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing(EXAMINERS);
    for (step, name) in [(200, "small.svg"), (2000, "large.svg")] {
        window.send(StepCommand::Seek(step));
        window.send(ChooseFile(FileAction::SaveWholeTree(FigureFormat::Svg)));
        window.choose_file(&folder.path().join(name));
    }
    let svg = fs::read_to_string(folder.path().join("small.svg")).unwrap();
    assert!(svg.matches(">8<").count() >= svg.matches("data-node").count());
    assert!(svg.contains("data-node=\"70\""));
    assert!(!folder.path().join("large.svg").exists());
    window.assert_shows("Choose an earlier step");
}

#[test]
fn a_figure_of_the_gallery_shows_the_gallery() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::showing("[queens]\nsize = 6");
    window.click("Gallery");
    window.send(StepCommand::Seek(400));
    window.send(ChooseFile(FileAction::SaveFigure(FigureFormat::Svg)));
    window.choose_file(&folder.path().join("gallery.svg"));
    let svg = fs::read_to_string(folder.path().join("gallery.svg")).unwrap();
    assert!(svg.contains("Solutions found") && !svg.contains("data-node"));
}
