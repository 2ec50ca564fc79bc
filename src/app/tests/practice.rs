//! Working a search by hand, and making sheets and tables in the window.

use bevy_egui::egui::{Event, Key};

use super::harness::{TEXTBOOK, Window};
use crate::{
    app::{playback::StepCommand, quiz::Quiz},
    language::Language::English,
    lesson::Material,
    replay::Expected,
};

const FORK: &str = "practice = true\n[graph]\ntext = \"start S\\ngoal G\\nS -> A 2\\nS -> G 9\\nA -> G 3\\nh A 1\"";

fn answer(window: &mut Window, numbers: &[&str]) {
    for &number in numbers {
        window.input(Event::Text(number.into()));
        window.press(Key::Enter);
    }
}

fn answer_rightly_to_the_end(window: &mut Window) {
    while !window.get::<Quiz>().is_over() {
        match window
            .replay()
            .question(English, window.step())
            .unwrap()
            .expected
        {
            Expected::Pick { right, .. } => window.write(StepCommand::Pick(right[0])),
            Expected::Numbers(blanks) => {
                for blank in blanks {
                    window.write(StepCommand::Submit(blank.value.to_string()));
                }
            }
        }
        window.settle();
    }
}

#[test]
fn practice_runs_to_the_end_and_names_the_kinds_of_mistake() {
    let mut window = Window::showing(FORK);
    window.assert_shows("its next successor is A");
    answer(&mut window, &["2", "4", "6"]);
    window.assert_shows("× 4 is not right. h = 1, as given for A.");
    window.click("Go on");
    answer(&mut window, &["9", "0", "9"]);
    window.click("2)  G");
    window.assert_shows("× Not that one.");
    window.press(Key::Enter);
    window.assert_shows("leads to G, which has been generated before");
    window.click("Show me");
    window.assert_shows("g = 2 + 3 = 5");
    window.click("Go on");
    window.assert_shows(
        "1 of 4 right. Mistakes: choosing the next node (1); the estimate h (1). Answers shown: 1.",
    );

    window.click("Again");
    answer_rightly_to_the_end(&mut window);
    window.assert_shows("4 of 4 right. No mistakes.");
}

#[test]
fn a_cut_that_is_not_there_is_explained() {
    let mut window = Window::showing("practice = true\n[tree]\ntree = '[[3], [8, 9]]'");
    window.click("Yes");
    window.assert_shows("With α = 3 and β = 8, α ≥ β does not hold");
}

#[test]
fn a_percentage_counts_as_its_share() {
    let mut window = Window::showing(FORK);
    answer(&mut window, &["200%", "1", "3"]);
    assert_eq!(window.get::<Quiz>().right, 1);
}

#[test]
fn in_practice_no_key_shows_the_answer_and_a_number_can_be_taken_back() {
    let mut window = Window::showing(FORK);
    let step = window.step();
    for key in [Key::End, Key::S, Key::Space, Key::E, Key::ArrowLeft] {
        window.press(key);
        assert!(window.get::<Quiz>().is_asking(step), "{key:?}");
    }
    answer(&mut window, &["7"]);
    window.press(Key::Backspace);
    window.press(Key::Backspace);
    answer(&mut window, &["2", "1", "3"]);
    assert_eq!(window.get::<Quiz>().right, 1);
}

#[test]
fn every_kind_has_a_fresh_variant_and_then_another() {
    for body in [
        TEXTBOOK,
        "[maze]\nmap = 'S.G'",
        "[tree]\ntree = '[1, 2]'",
        FORK,
    ] {
        let mut window = Window::showing(body);
        window.click_through(&["Quiz", "Work a fresh one"]);
        let first = window.lesson().setup;
        answer_rightly_to_the_end(&mut window);
        window.assert_shows("No mistakes.");

        window.click("Another like this");
        let quiz = window.get::<Quiz>();
        assert!(
            quiz.is_asking(window.step()) && quiz.answered == 0,
            "{body}"
        );
        assert_ne!(window.lesson().setup, first);
    }
}

#[test]
fn a_sheet_is_previewed_and_saved() {
    let mut window = Window::showing(TEXTBOOK);
    window.click_through(&["Lessons", "Make an exercise sheet…"]);
    window.assert_shows("draw the search tree");
    window.click("Next variant");
    window.assert_shows("Variant 2");
    let save = |window: &mut Window, button: &str, name: &str| {
        window.click(button);
        window.save_to(&window.path(name))
    };
    let questions = save(&mut window, "Save the questions…", "q.html");
    assert_eq!(questions.matches("<svg").count(), 4);
    let lecture: Material = save(&mut window, "Save as a lecture…", "v.toml")
        .parse()
        .unwrap();
    assert_eq!(lecture.into_parts().len(), 4);

    window.click("Draw others");
    let chosen = window.dialog().cloned();
    window.click_through(&["Close", "Lessons", "Make an exercise sheet…"]);
    assert_eq!(window.dialog(), chosen.as_ref());

    window.click("My own problem");
    window.click("Answer");
    window.assert_shows("Path: UULDR.");
    assert!(save(&mut window, "Save the key…", "k.html").contains("Path: UULDR."));
}

#[test]
fn a_sheet_is_saved_with_the_number_that_was_still_being_typed() {
    let mut window = Window::showing(TEXTBOOK);
    let fields = window
        .fields_added_by(|window| window.click_through(&["Lessons", "Make an exercise sheet…"]));
    let (_, count) = &fields[0];
    window.click_into(count);
    window.type_text("2");
    window.click("Save the questions…");
    let questions = window.save_to(&window.path("q.html"));
    assert_eq!(questions.matches("<svg").count(), 2);
}

#[test]
fn the_search_in_view_is_saved_as_a_table() {
    let mut window = Window::showing(TEXTBOOK);
    let path = window.path("table.md");
    window.click_through(&["File", "Save the table as Markdown…"]);
    let table = window.save_to(&path);
    assert!(
        table.contains(r"| 1 | S | 283 164 7\_5 | 0 | 4 | 4 | U:4, L:6, R:6 | S |"),
        "{table}"
    );
}

#[test]
fn page_up_goes_to_the_question_before_and_then_to_the_part_before() {
    let lecture = "format = 2\n[[parts]]\ntitle = 'Hello'\n[[parts]]\npractice = true\n[parts.queens]\nsize = 4";
    let mut window = Window::giving(lecture.parse().unwrap(), 1);
    let first = window.step();
    window.press(Key::Num1);
    assert!(window.step() > first);

    window.press(Key::PageUp);
    assert!(window.get::<Quiz>().is_asking(first));
    window.press(Key::PageUp);
    assert!(window.draws("Hello"));
}
