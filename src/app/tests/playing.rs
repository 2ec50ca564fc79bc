//! Playing tic-tac-toe.

use bevy_egui::egui::{Key, Modifiers};

use super::harness::{Window, key, lesson};
use crate::{lesson::built_in, setup::GameSetup};

fn new_game() -> Window {
    let mut window = Window::new();
    window.command(Key::Num5);
    window
}

#[test]
fn moves_out_of_turn_and_on_taken_cells_do_nothing() {
    let mut window = new_game();
    let presses = [Key::Num1, Key::Num2].map(|digit| key(Modifiers::NONE, digit, true));
    window.screen().events.extend(presses);
    window.settle();
    window.press(Key::Num5);
    assert_eq!(window.position(), "x../.o./...");
}

#[test]
fn a_game_in_progress_and_its_score_are_restored() {
    let mut window = Window::with_session();
    window.command(Key::Num5);
    for key in [Key::Num1, Key::Num2, Key::Num9] {
        window.press(key);
    }
    window.assert_shows("Computer: 1");
    window.click("New game");
    window.press(Key::Num1);

    let mut window = window.reopened();
    window.assert_shows("Computer: 1");
    assert_eq!(window.position(), "x../.o./...");
    window.click("Take back");
    assert_eq!(window.position(), ".../.../...");
}

#[test]
fn watching_the_computer_think_leaves_the_game_as_it_was() {
    let mut window = new_game();
    window.press(Key::Num1);
    window.click("Watch it think");
    assert_eq!(window.position(), "x../.../...");
    window.click("Play");
    assert_eq!(window.position(), "x../.o./...");
}

#[test]
fn the_computer_goes_on_from_the_position_that_it_thought_about() {
    let mut window = Window::new();
    window.open(built_in::lesson("horizon", 0));
    window.click("Play");
    assert_eq!(
        window.caption(),
        "X to move: click a cell, or press 1 to 9."
    );
    assert_eq!(window.position(), "x.o/.o./.x.");
    assert_eq!(window.document().noted_steps().count(), 0);
}

#[test]
fn the_computer_does_not_join_a_restored_game_between_two_people() {
    let folder = tempfile::tempdir().unwrap();
    let game = lesson("[tictactoe]\nboard = 'x........'\nplay = true\nseating = 'two-humans'");
    Window::keeping(folder.path()).open(game.clone());
    assert_eq!(Window::keeping(folder.path()).lesson(), game);
}

fn lost_game() -> Window {
    let mut window = new_game();
    for key in [Key::Num1, Key::Num2, Key::Num9] {
        window.press(key);
    }
    window
}

#[test]
fn a_loss_names_the_move_that_lost_it() {
    let caption = lost_game().caption();
    assert!(caption.contains("Move 5, in the bottom"), "{caption}");
    assert!(caption.ends_with("would have held the draw."), "{caption}");
}

#[test]
fn one_click_says_why_and_another_goes_back_to_the_game() {
    let mut window = new_game();
    window.press(Key::Num1);
    window.click("Why that move?");
    assert!(window.caption().ends_with("this one holds the draw."));
    assert!(window.draws("draw") && window.draws("O moves, and wants the lowest value"));
    window.click("Back to the game");
    window.assert_caption_starts("X to move");
    assert_eq!(window.position(), "x../.o./...");
}

#[test]
fn the_score_follows_the_players_when_they_change_sides() {
    let mut window = lost_game();
    window.click("I play X");
    window.click("I play O");
    window.assert_shows("Computer: 1");
    window.assert_shows("You: 0");
}

/// Whether the side to move can force a win against the computer, as it is set up.
fn can_be_beaten(setup: GameSetup) -> bool {
    setup.position.moves().into_iter().any(|cell| {
        let position = setup.position.play(cell);
        let reply = GameSetup { position, ..setup }.solve(&mut ()).unwrap();
        match reply.best {
            Some(position) => can_be_beaten(GameSetup { position, ..setup }),
            None => position.winner().is_some(),
        }
    })
}

#[test]
fn only_the_perfect_strength_cannot_be_beaten() {
    let mut window = new_game();
    for (strength, loses) in [("Easy", true), ("Medium", true), ("Perfect", false)] {
        window.click(strength);
        assert_eq!(can_be_beaten(window.setup()), loses, "{strength}");
    }
}

#[test]
fn symmetry_and_pruning_are_counted_apart() {
    let window = Window::showing("[tictactoe]\nboard = '.........'\ndepth = 2");
    let rows = "plain minimax 82 + symmetry 16 + pruned 12";
    assert!(window.texts().join(" ").contains(rows));
}

#[test]
fn an_infinite_value_is_said_to_be_a_win() {
    let mut window = Window::showing("[tictactoe]\nboard = 'oxx/.../...'");
    window.press(Key::End);
    window.assert_shows("so O takes the left edge. That value means a win for O.");
}
