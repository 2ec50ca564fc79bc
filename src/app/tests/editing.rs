//! Editing a problem, by pointer and as text. Nothing that was typed is lost.

use bevy_egui::egui::{Event, Key, accesskit::Role, pos2};

use super::harness::{Hand, OPEN_FLOOR, SMALL_GRAPH, Window, lesson};
use crate::{
    app::{
        document::{ShowTab, Tab},
        overlay::Overlay,
        playback::StepCommand,
    },
    lesson::{Lesson, built_in},
    problems::maze::{Cell, Terrain},
    search::Algorithm,
    setup::PuzzleTask,
};

const LINE: Role = Role::TextInput;
const TEXT: Role = Role::MultilineTextInput;

#[test]
fn bad_text_gets_its_cause_and_the_last_good_board_stays() {
    let mut window = Window::new();
    window.type_into(LINE, 0, "283164775");
    window.assert_shows("Tile 7 appears twice");
    assert_eq!(window.puzzle().task, PuzzleTask::default());
    window.type_into(LINE, 0, "2\t8\t3\n\t1\t4\n7\t6\t5\n");
    assert_eq!(window.puzzle().task.start.to_string(), "283014765");
}

#[test]
fn passing_through_another_size_keeps_the_goal() {
    let mut window = Window::new();
    window.type_into(LINE, 0, "1230");
    window.type_into(LINE, 0, "123084765");
    assert_eq!(window.puzzle().task.goal, PuzzleTask::default().goal);
}

#[test]
fn a_shuffle_replaces_a_half_typed_board() {
    let mut window = Window::new();
    window.type_into(LINE, 0, "28316");
    window.click("Shuffle");
    assert_eq!(
        window.field_text(LINE, 0),
        window.puzzle().task.start.to_string()
    );
    assert!(window.lesson().drafts.is_empty());
}

#[test]
fn a_formula_comes_back_after_another_heuristic_even_with_a_mistake_in_it() {
    for formula in ["manhattan + misplaced", "manhattan + misplace"] {
        let mut window = Window::new();
        window.click("Misplaced tiles");
        window.click("My own formula…");
        window.type_into(TEXT, 0, formula);
        let before = window.lesson();
        window.click("My own formula…");
        window.click("Manhattan");
        assert_eq!(window.puzzle().method.heuristic.to_string(), "manhattan");
        window.click("Manhattan");
        window.click("My own formula…");
        assert_eq!(window.field_text(TEXT, 0), formula);
        assert_eq!(window.lesson().drafts, before.drafts);
    }
}

#[test]
fn a_random_tree_asks_first_and_undo_brings_the_typed_one_back() {
    let mut window = Window::new();
    window.send(ShowTab(Tab::Tree));
    window.type_into(TEXT, 0, "[[1,2],[3,4]]");
    let typed = window.lesson();
    window.click("Draw a random tree");
    assert!(matches!(window.dialog(), Some(Overlay::Unsaved(..))));
    assert_eq!(window.lesson(), typed);
    window.click("Drop them");
    assert_ne!(window.lesson(), typed);
    window.command(Key::Z);
    assert_eq!(window.lesson(), typed);
    assert_eq!(window.field_text(TEXT, 0), "[[1,2],[3,4]]");
}

#[test]
fn a_new_maze_takes_over_the_settings_without_asking() {
    let mut window = Window::showing(OPEN_FLOOR);
    window.click("Diagonal moves");
    window.click("New");
    let first = window.maze().task;
    window.click("New");
    assert_eq!(window.dialog(), None);
    assert!(window.maze().task.diagonal && window.maze().task.maze.width() == 17);
    assert_ne!(window.maze().task, first);
}

#[test]
fn a_typo_in_a_graph_is_shown_above_the_stage_and_outlives_other_edits() {
    let mut window = Window::showing(SMALL_GRAPH);
    let text = format!("start A\ngoal B\n{}A => C", "A -> B\n".repeat(60));
    window.click("Text and files");
    window.type_into(TEXT, 0, &text);
    let error = window.widget("Line 63").bounds().unwrap();
    assert!(error.x0 > 236.0 && error.y1 < 200.0, "{error:?}");

    window.drag_on_stage([4.0, 2.0], [3.0, 1.5]);
    assert_eq!(window.field_text(TEXT, 0), text);
    window.click("Go back to that version");
    assert!(window.field_text(TEXT, 0).starts_with("start A # mine"));
}

#[test]
fn a_fast_stroke_leaves_no_gap_and_the_path_follows_it() {
    let mut window = Window::showing(OPEN_FLOOR);
    window.drag_on_stage([4.5, 0.5], [4.5, 3.5]);
    window.assert_caption_starts("Solved in 12 moves");
    window.command(Key::Z);
    assert_eq!(window.lesson(), lesson(OPEN_FLOOR));
}

#[test]
fn the_brush_lets_go_when_the_button_is_released_outside() {
    let mut window = Window::showing(OPEN_FLOOR);
    let top = window.on_stage([4.5, 0.5]);
    window.drag(top, pos2(top.x, -50.0));
    window.input(Event::PointerGone);
    window.input(Event::PointerMoved(window.on_stage([6.5, 3.5])));
    window.settle();
    let maze = window.maze().task.maze;
    let walls: Vec<Cell> = maze
        .cells()
        .filter(|&cell| maze.terrain(cell) == Terrain::Wall)
        .collect();
    assert_eq!(walls, [Cell { x: 4, y: 0 }]);
}

#[test]
fn mud_makes_jump_point_search_fall_back_to_astar() {
    let mut window = Window::showing(&format!(
        "{OPEN_FLOOR}\ndiagonal = true\n[search]\nalgorithm = 'jps'"
    ));
    window.click("Mud");
    window.click_at(window.on_stage([4.5, 0.5]));
    assert_eq!(window.maze().method.settings.algorithm, Algorithm::AStar);
}

#[test]
fn the_course_mazes_start_is_dragged_by_its_badge() {
    let mut window = Window::new();
    window.send(ShowTab(Tab::Maze));
    window.drag_on_stage([0.5, 1.5], [2.5, 0.5]);
    assert_eq!(window.maze().task.maze.start, Some(Cell { x: 2, y: 0 }));
}

#[test]
fn a_dragged_node_is_written_into_the_graphs_text() {
    let mut window = Window::showing(SMALL_GRAPH);
    window.drag_on_stage([0.0, 0.0], [1.0, 2.0]);
    assert_eq!(
        window.graph().text(),
        "start A # mine\ngoal B\nA -> B\nat A 1 2\nat B 4 2\n"
    );
}

#[test]
fn notes_that_an_edit_has_made_false_are_hidden_until_it_is_undone() {
    let mut window = Window::new();
    let first = built_in::lesson("eight-puzzle", 0);
    let note = &first.notes[&0].english;
    window.open(first.clone());
    window.assert_shows(note);

    window.type_into(LINE, 0, "123084765");
    assert!(!window.shows(note));
    window.assert_shows("A note here is hidden");
    window.press(Key::CloseBracket);
    assert_eq!(window.step(), 0);
    window.press(Key::F5);
    assert!(!window.shows(note) && !window.shows("A note here"));

    window.command(Key::Z);
    window.assert_shows(note);
}

#[test]
fn a_new_note_makes_no_old_one_true_but_the_teacher_can() {
    let mut window = Window::new();
    window.open(built_in::lesson("eight-puzzle", 0));
    window.type_into(LINE, 0, "123084765");
    window.send(StepCommand::Seek(1));
    window.pin_note("Look here");
    assert_eq!(window.document().noted_steps().collect::<Vec<_>>(), [1]);

    window.press(Key::Home);
    window.press(Key::N);
    window.click("It is still true");
    let saved: Lesson = window.lesson().to_string().parse().unwrap();
    window.open(saved);
    assert_eq!(window.document().noted_steps().collect::<Vec<_>>(), [0, 1]);
    assert_eq!(
        window.lesson().notes.len(),
        built_in::lesson("eight-puzzle", 0).notes.len() + 1
    );
}

#[test]
fn typing_replaces_a_clicked_board_and_a_clicker_goes_on_from_the_field() {
    for hand in [Hand::Mouse, Hand::Finger] {
        let mut window = Window::new();
        window.hand = hand;
        window.focus(LINE, 0);
        window.type_text("123084765");
        assert_eq!(window.field_text(LINE, 0), "123084765");
        window.press(Key::PageDown);
        assert!(window.step() > 0);
    }
}

#[test]
fn a_formula_is_typed_as_soon_as_it_is_chosen() {
    let mut window = Window::new();
    window.click_through(&["Misplaced tiles", "My own formula…"]);
    window.type_text("sum(dx)");
    assert_eq!(window.field_text(TEXT, 0), "sum(dx)");
}
