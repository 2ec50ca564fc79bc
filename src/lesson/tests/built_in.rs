//! Every number in the built-in course's notes, held against the search that the lesson runs.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::{
    language::Language,
    lesson::{
        Lesson, Panel, Part,
        built_in::{lessons, units},
    },
    search::{Action, Event, Outcome},
    setup::{Method, PathSetup, PathTask},
};

/// A note's step, and the numbers and cell names that its text should hold.
macro_rules! note {
    ($step:expr $(, $fact:expr)*) => {
        ($step as usize, vec![$($fact.to_string()),*])
    };
}

/// The lesson at this place in a file, and its set-up.
macro_rules! setup {
    ($name:literal, $place:expr, $kind:ident) => {{
        let lesson = crate::lesson::built_in::lesson($name, $place);
        let crate::setup::Setup::$kind(setup) = lesson.setup.clone() else {
            panic!("{} is of another kind", $name)
        };
        (lesson, setup)
    }};
}

// After the macros, which it uses.
mod beyond;
mod blind;
mod games;
mod graphs;
mod heuristics;
mod mazes;
mod queens;
mod states;

/// The numbers of a text, and its names of cells, such as S4.
fn stated(text: &str) -> BTreeSet<String> {
    let is_separator = |mark: char| !mark.is_ascii_alphanumeric() && !",−".contains(mark);
    let mut facts = BTreeSet::new();
    for word in text.split(is_separator) {
        if word.contains(|mark: char| mark.is_ascii_digit()) {
            facts.insert(word.replace(',', "").replace('−', "-"));
        }
    }
    facts
}

fn assert_notes(lesson: &Lesson, truth: &[(usize, Vec<String>)]) {
    let steps: Vec<_> = lesson.notes.keys().collect();
    let true_steps: Vec<_> = truth.iter().map(|(step, _)| step).collect();
    assert_eq!(steps, true_steps);
    for (step, facts) in truth {
        for &language in Language::VARIANTS {
            let text = lesson.notes[step].get(language);
            assert_eq!(
                stated(text),
                stated(&facts.join(" ").replace('-', "−")),
                "{text}"
            );
        }
    }
}

struct Run<S> {
    events: Vec<Event<S>>,
    outcome: Outcome<S>,
}

impl<S> Run<S> {
    fn of<T: PathTask<State = S>>(task: &T, method: &Method<T::Heuristic>) -> Self {
        let mut events = Vec::new();
        let outcome = task.solve(method, &mut events).unwrap();
        Self { events, outcome }
    }

    fn alone<T: PathTask<State = S>>(setup: &PathSetup<T>) -> Self {
        Self::of(&setup.task, &setup.method)
    }

    fn race<T: PathTask<State = S>>(setup: &PathSetup<T>) -> [Self; 2] {
        let rival = setup.rival.as_ref().unwrap();
        [
            Self::of(&setup.task, &setup.method),
            Self::of(&setup.task, rival),
        ]
    }

    fn steps(&self, action: Action) -> Vec<usize> {
        (0..self.events.len())
            .filter(|&step| self.events[step].action == action)
            .collect()
    }

    /// The `count`th node to leave OPEN, from 1.
    fn selected(&self, count: usize) -> &Event<S> {
        &self.events[self.steps(Action::Select)[count - 1]]
    }

    fn success(&self) -> usize {
        self.steps(Action::Succeed)[0]
    }

    /// The last step of all: the solution's last move, or the verdict.
    fn end(&self) -> usize {
        self.events.len() + self.outcome.path().map_or(0, |path| path.states.len() - 1)
    }

    /// The last step of the expansion with this count, from 1.
    fn expansion_ends(&self, count: usize) -> usize {
        self.steps(Action::Select)[count] - 1
    }

    /// How many nodes there are at a step.
    fn nodes(&self, step: usize) -> usize {
        1 + self
            .steps(Action::Generate)
            .partition_point(|&made| made <= step)
    }

    fn f(&self, step: usize) -> f64 {
        self.events[step].node.g + self.events[step].node.h
    }

    fn cost(&self) -> f64 {
        self.outcome.path().unwrap().cost
    }

    fn expanded(&self) -> usize {
        self.outcome.counts.expanded as usize
    }
}

#[test]
fn each_lecture_opens_with_a_question_asks_more_and_ends_with_what_to_remember() {
    assert_eq!(units().len(), 5);
    for unit in units() {
        let parts = unit.lecture().parts;
        let [Part::Slide(opening), .., Part::Slide(summary)] = parts.as_slice() else {
            panic!("{} lacks a page of words", unit.name)
        };
        assert!(opening.text.english.ends_with('?') && opening.text.chinese.ends_with('？'));
        assert_eq!(summary.title.english, "What to remember");
        let notes = parts
            .iter()
            .filter_map(Part::lesson)
            .flat_map(|lesson| lesson.notes.values());
        assert!(
            notes.filter(|note| note.english.contains('?')).count() >= 4,
            "{}",
            unit.name
        );
    }
}

#[test]
fn notes_are_short_and_need_nothing_but_the_screen_and_a_clicker() {
    for lesson in lessons() {
        assert!(lesson.title.english.chars().count() < 32);
        let panels = lesson.delivery.panels.clone().unwrap_or_default();
        let shows_lists = panels.contains(&Panel::Lists) || panels.contains(&Panel::Paths);
        for text in lesson.notes.values().chain([&lesson.title]) {
            let english = &text.english;
            assert!(english.chars().count() <= 150, "{english}");
            assert_ne!(*english, text.chinese);
            assert!(
                shows_lists
                    || !["OPEN", "CLOSED"]
                        .iter()
                        .any(|list| english.contains(list) || text.chinese.contains(list)),
                "{english}"
            );
            assert!(
                !["Press", "Point", "Click"]
                    .iter()
                    .any(|act| english.contains(act)),
                "{english}"
            );
        }
    }
}

#[test]
fn no_two_lectures_or_files_have_one_name() {
    let mut names = BTreeSet::new();
    for unit in units() {
        for name in unit.files.iter().map(|(name, _)| name).chain([&unit.name]) {
            assert!(names.insert(name), "{name}");
        }
    }
}
