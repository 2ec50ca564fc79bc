//! A different text is typed into every field of every panel and dialog, and each is read back.

use bevy_egui::egui::{
    Key,
    accesskit::{Node, NodeId, Role},
};

use super::harness::{OPEN_FLOOR, SMALL_GRAPH, TEXTBOOK, Window};
use crate::{app::write_up::OwnWriteUp, lesson::WriteUp, picture::Target};

fn ids(window: &Window) -> Vec<NodeId> {
    window.fields().into_iter().map(|(id, _)| id).collect()
}

fn field(window: &Window, wanted: NodeId) -> Node {
    let mut fields = window.fields().into_iter();
    let (_, field) = fields
        .find(|(id, _)| *id == wanted)
        .expect("a field has gone");
    field
}

fn contents(field: &Node) -> String {
    match field.numeric_value() {
        Some(number) => number.to_string(),
        None => field.value().unwrap_or_default().to_owned(),
    }
}

/// Spells a number as a Chinese keyboard can.
fn full_width(number: &str) -> String {
    let wide = |mark: char| match mark.to_digit(10) {
        Some(digit) => char::from_u32(u32::from('０') + digit).unwrap(),
        None => '。',
    };
    number.chars().map(wide).collect()
}

/// `texts` must be as many as the fields, so that a new field cannot go untested.
#[track_caller]
fn fill(window: &mut Window, fields: &[NodeId], texts: &[&str]) {
    let read = |window: &Window| -> Vec<String> {
        fields
            .iter()
            .map(|&id| contents(&field(window, id)))
            .collect()
    };
    assert_eq!(fields.len(), texts.len(), "{:?}", read(window));
    for (&id, text) in fields.iter().zip(texts) {
        let field = field(window, id);
        window.click_into(&field);
        window.command(Key::A);
        if field.role() == Role::SpinButton {
            window.type_text(&full_width(text));
            window.press(Key::Enter);
        } else {
            window.type_text(text);
        }
    }
    assert_eq!(read(window), texts);
}

/// Fills the window's own panels, once these things in them have been clicked.
#[track_caller]
fn fill_panels(body: &str, clicks: &[&str], texts: &[&str]) {
    let mut window = Window::new();
    window.open(format!("format = 2\n{body}").parse().unwrap());
    window.click_through(clicks);
    let fields = ids(&window);
    fill(&mut window, &fields, texts);
}

/// Fills whatever `open` adds to the window.
#[track_caller]
fn fill_opened(window: &mut Window, open: impl FnOnce(&mut Window), texts: &[&str]) {
    let fields: Vec<_> = window
        .fields_added_by(open)
        .into_iter()
        .map(|(id, _)| id)
        .collect();
    fill(window, &fields, texts);
}

fn clicking<'a>(texts: &'a [&str]) -> impl FnOnce(&mut Window) + 'a {
    |window| window.click_through(texts)
}

#[test]
fn the_puzzles_panel() {
    let race = format!("{TEXTBOOK}\n[rival]\nheuristic = '2 * manhattan'");
    let texts = ["123084765", "123840765", "7", "misplaced + 1", "2", "3"];
    fill_panels(&race, &["Right side"], &texts);
    fill_panels(TEXTBOOK, &["Misplaced tiles", "My own formula…"], &texts);
}

#[test]
fn the_mazes_panel() {
    fill_panels(OPEN_FLOOR, &["Mud"], &["7", "2", "3"]);
    let mut window = Window::showing(OPEN_FLOOR);
    // Each of these makes a new maze.
    fill_opened(
        &mut window,
        clicking(&["Size and files"]),
        &["9", "7", "42"],
    );
}

#[test]
fn the_graphs_panel() {
    let text = "start P\ngoal Q\nP -> Q 5";
    fill_panels(SMALL_GRAPH, &["Text and files"], &["2", "3", text]);

    let mut window = Window::showing(SMALL_GRAPH);
    let on_node = |window: &mut Window| window.click_at(window.place_of(Target::Vertex(0)));
    fill_opened(&mut window, on_node, &["Town", "4"]);

    let mut window = Window::showing(SMALL_GRAPH);
    let on_edge = |window: &mut Window| window.click_at(window.on_stage([1.0, 0.5]));
    fill_opened(&mut window, on_edge, &["6", "ferry"]);
}

#[test]
fn the_queens_panel() {
    let climbing = "[queens]\nsize = 4\nmethod = 'hill-climbing'\ntrials = 2";
    fill_panels(climbing, &[], &["5", "6", "7", "8", "9"]);
    let annealing = "[queens]\nsize = 4\nmethod = 'annealing'";
    fill_panels(annealing, &[], &["5", "6", "7", "0.8", "9"]);
}

#[test]
fn the_games_panels() {
    fill_panels(
        "[tictactoe]\nboard = '.........'\ndepth = 1",
        &[],
        &["xo.......", "2"],
    );
    let weights = ["44", "2", "3", "5", "17"];
    fill_panels(
        "[connect4]\ndepth = 1",
        &["The evaluation’s weights"],
        &weights,
    );
    let sampling = ["44", "20", "1.5", "7", "2"];
    fill_panels(
        "[connect4]\nmcts = { playouts = 10 }",
        &["A series of games"],
        &sampling,
    );
    let tree = ["[1,[2,3]]", "min,max", "2", "4"];
    fill_panels("[tree]\ntree = '[1, 2]'", &["Or type them"], &tree);
}

#[test]
fn both_reports() {
    let mut window = Window::new();
    let first = [
        "李雷",
        "0012",
        "3 班",
        "2026-10-12",
        "A*.",
        "A heap.",
        "g widens.\nh deepens.",
        "Done.",
    ];
    fill_opened(&mut window, clicking(&["Lab", "Write the report"]), &first);
    window.click("Close");

    let second = [
        "韩梅梅",
        "0013",
        "4 班",
        "2026-11-02",
        "Rows.",
        "Arrays.",
        "The centre.",
        "Over.",
    ];
    let open = clicking(&["Lab", "Write the report", "Lab 1.3"]);
    fill_opened(&mut window, open, &second);
    let [
        name,
        number,
        class,
        date,
        second_design,
        second_structures,
        second_analysis,
        second_conclusion,
    ] = second.map(String::from);
    let expected = WriteUp {
        name,
        number,
        class,
        date,
        design: first[4].into(),
        structures: first[5].into(),
        analysis: first[6].into(),
        conclusion: first[7].into(),
        second_design,
        second_structures,
        second_analysis,
        second_conclusion,
        program: None,
    };
    assert_eq!(window.resource::<OwnWriteUp>().0, expected);
}

#[test]
fn the_other_dialogs() {
    let sheet = [
        "Lessons",
        "Make an exercise sheet…",
        "Print a link for practice",
    ];
    for (clicks, texts) in [
        (&["File", "Pin a note"][..], &["A note", "A title"][..]),
        (&["File", "Save steps for slides…"], &["3", "9"]),
        (&["Lab", "Check my program…"], &["uuldr"]),
        (&sheet, &["2", "5", "Week 3", "https://example.org/"]),
    ] {
        fill_opened(&mut Window::new(), clicking(clicks), texts);
    }

    let pasting = |window: &mut Window| window.paste("283164705\n283104765\n203184765");
    fill_opened(&mut Window::new(), pasting, &["283164705", "203184765"]);
}

#[test]
fn the_links_dialog() {
    let mut window = Window::new();
    let beneath = ids(&window);
    window.click_through(&["File", "Copy link…"]);
    let mut fields = ids(&window);
    fields.retain(|id| !beneath.contains(id));
    // The last shows the link, and takes no typing.
    let link = fields.pop().unwrap();
    fill(&mut window, &fields, &["https://example.org/"]);
    assert!(contents(&field(&window, link)).starts_with("https://example.org/#v1."));
}

#[test]
fn a_lectures_fields() {
    let mut window = Window::new();
    window.click_through(&["Lessons", "Start a lecture with this", "Add text"]);
    let fields = ids(&window);
    fill(&mut window, &fields, &["A heading", "Two\nlines"]);
    fill_opened(
        &mut window,
        clicking(&["Parts…"]),
        &["Week 3", "First", "Second"],
    );
}
