//! Connect Four, Monte Carlo tree search and local search in the window.

use bevy_egui::egui::Key;

use super::harness::Window;
use crate::{app::document::Tab, language::Language::English, setup::GameSetup};

#[test]
fn a_game_of_connect_four_is_lost_and_explained() {
    let mut window = Window::new();
    window.click("Games");
    window.click("Connect Four");
    assert_eq!(window.tab(), Tab::Connect4);
    while let Some(&column) = window.setup::<GameSetup>().position.moves().first() {
        window.press(Key::from_name(&(column + 1).to_string()).unwrap());
    }
    window.assert_caption_starts("O has four in a row");
    window.click("Why that move?");
    assert!(window.caption().ends_with("column, and has four in a row."));
}

#[test]
fn monte_carlos_reason_is_the_end_of_its_search() {
    let mut window = Window::showing("[connect4]\nmoves = '7171'\nplay = true\nmcts = {}");
    window.press(Key::Num7);
    assert_eq!(window.position(), "717177");
    window.click("Why that move?");
    window.assert_caption_starts("O takes the 7th column, which was visited most");
}

#[test]
fn each_search_has_questions_and_a_caption_for_every_step() {
    for body in [
        "[connect4]\ndepth = 3\ntable = true\ndeepening = true",
        "[tictactoe]\nboard = '.........'\nmcts.playouts = 20",
        "[tree]\ntree = '[[1, 2], [3, 4]]'\nlevels = 'chance'",
        "[queens]\nsize = 8\nmethod = 'hill-climbing'",
        "[queens]\nsize = 8\nmethod = 'annealing'",
    ] {
        let window = Window::showing(body);
        let view = window.replay();
        let mut steps = 0..=window.timeline().last;
        let starting = view.caption(English, usize::MAX - 1);
        assert!(
            steps
                .clone()
                .rev()
                .skip(1)
                .all(|step| view.caption(English, step) != starting),
            "{body}"
        );
        assert!(
            steps.any(|step| view.question(English, step).is_some()),
            "{body}"
        );
    }
}
