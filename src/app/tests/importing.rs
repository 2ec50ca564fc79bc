//! Pasting and dropping problems, and opening them again.

use bevy_egui::egui::{Event, Key, accesskit::Role};

use super::harness::{Window, lesson};
use crate::{app::document::Tab, lesson::link::Link, setup::TreeSetup};

#[test]
fn each_kind_of_text_finds_its_tab_from_any_other() {
    for (text, tab, words) in [
        ("0 1 0\n0 0 0", Tab::Maze, "“1” is a wall"),
        ("[[0, 1], [0, 0]]", Tab::Maze, "a list for each row"),
        ("A,B,4\nB,C,1", Tab::Graph, "a list of edges"),
        ("1 2 3\n4 5 6\n7 0 8", Tab::Puzzle, "Reachable"),
        ("X | O | \n | | \n | | O", Tab::TicTacToe, "O began"),
        ("[[3, 12], [2, 4]]", Tab::Tree, "depth is 2"),
    ] {
        let mut window = Window::showing("[queens]\nsize = 4");
        window.paste(text);
        window.assert_shows(words);
        window.press(Key::Enter);
        assert_eq!(window.tab(), tab, "{text}");
    }
}

#[test]
fn an_unknown_mark_is_given_a_role_before_the_maze_opens() {
    let mut window = Window::new();
    window.paste("S*G\n...");
    window.assert_shows("Choose their roles below.");
    window.click("Open it");
    assert!(window.dialog().is_some());
    window.click("Choose…");
    window.click("water");
    window.click("Open it");
    assert_eq!(window.maze().task.maze.to_string(), "SWG\n...\n");
}

#[test]
fn ambiguous_spaces_are_explained_by_the_control_that_settles_them() {
    let mut window = Window::new();
    window.paste("S # G\n    #");
    window.assert_shows("Choose which below.");
    window.click("Only separate cells");
    window.click("Open it");
    assert_eq!(window.maze().task.maze.to_string(), "S#G\n..#\n");
}

#[test]
fn a_graphs_direction_a_boards_goal_and_a_trees_branching_are_chosen_first() {
    let mut window = Window::new();
    window.paste("A B 4\nC B 1");
    window.assert_shows("No edge leads to the goal “C”");
    window.click("Every edge goes both ways");
    window.click("Open it");
    assert_eq!(
        window.graph().text(),
        "start A\ngoal C\nA -- B 4\nC -- B 1\n"
    );

    window.paste("283104765");
    window.click("Spiral");
    window.click("Open it");
    assert_eq!(window.puzzle().task.goal.to_string(), "123804765");

    window.paste("[3,5,6,9,1,2,0,-1]");
    window.click_lowest("Game tree");
    window.assert_shows("Children to a node");
    window.click("Open it");
    window.click("Group the leaves in 2s");
    assert_eq!(window.setup::<TreeSetup>().tree.depth(), 3);
}

#[test]
fn a_pasted_lesson_or_link_opens() {
    let mut window = Window::new();
    window.paste("format = 1\n[queens]\nsize = 5");
    assert_eq!(window.lesson(), lesson("[queens]\nsize = 5"));
    let link = Link::to_lesson(lesson("[queens]\nsize = 6"), 3);
    window.paste(&format!(
        "https://example.org/#{}",
        link.fragment().unwrap()
    ));
    assert_eq!(Link::to_lesson(window.lesson(), window.step()), link);
}

#[test]
fn an_opened_file_is_among_the_recent_ones_next_time() {
    let mut window = Window::with_session();
    let path = window.path("small.txt");
    std::fs::write(&path, "S.G").unwrap();
    window.open_file(&path);
    window.command(Key::Num1);

    let mut window = window.reopened();
    window.click_through(&["File", "Recent files", "small.txt"]);
    assert_eq!(window.tab(), Tab::Maze);
}

#[test]
fn a_board_is_no_mistake_until_its_field_is_left() {
    let mut window = Window::new();
    window.focus(Role::TextInput, 0);
    window.command(Key::A);
    window.input(Event::Text("28316".into()));
    window.settle();
    window.assert_shows("5 of 9 cells so far");
    assert!(!window.shows("Found 5 tiles"));
    window.press(Key::Escape);
    window.assert_shows("Found 5 tiles");
}
