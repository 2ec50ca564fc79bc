//! Every number in the built-in course's notes, held against the search that the lesson runs.

use std::collections::BTreeSet;

use strum::VariantArray;

use crate::{
    language::Language,
    lesson::{
        Lesson,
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

macro_rules! setup {
    ($number:literal, $kind:ident) => {{
        let lesson = &crate::lesson::built_in::lessons()[$number - 1];
        let crate::setup::Setup::$kind(setup) = &lesson.setup else {
            panic!("lesson {} is of another kind", $number)
        };
        (lesson, setup)
    }};
}

// After the macros, which it uses.
mod beyond;
mod games;
mod graphs;
mod heuristics;
mod mazes;
mod queens;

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
            assert_eq!(stated(text), facts.iter().cloned().collect(), "{text}");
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
fn the_course_is_twenty_four_short_lessons_in_both_languages() {
    let files = units().iter().flat_map(|unit| &unit.lessons);
    assert!(files.map(|(number, _)| *number).eq(1..=24));
    for lesson in lessons() {
        assert!(lesson.title.english.chars().count() < 32);
        assert!((2..=5).contains(&lesson.notes.len()));
        for text in lesson.notes.values().chain([&lesson.title]) {
            assert!(text.english.chars().count() <= 150, "{}", text.english);
            assert_ne!(text.english, text.chinese);
        }
    }
}
