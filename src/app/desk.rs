//! One tab's lesson as it lies open: its view, its notes, its step, and its file.

use std::{collections::BTreeMap, path::PathBuf};

use super::{
    playback::{Playback, Timeline},
    quiz::{Question, Quiz, Verdict},
    views::{self, Landmark, View},
};
use crate::{
    language::Words,
    lesson::{Lesson, PathSetup, PuzzleTask, Setup},
    problems::puzzle::Heuristic,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

pub struct Desk {
    pub view: Box<dyn View>,
    pub playback: Playback,
    pub title: Words,
    pub notes: BTreeMap<usize, Words>,
    /// The set-up that the notes were written for. `None` is one that is no longer known.
    pub annotated: Option<Setup>,
    pub file: Option<PathBuf>,
    /// The lesson as it was opened or last saved. `None` if that is not known.
    pub saved: Option<Lesson>,
    pub quiz: Option<Quiz>,
    /// What the step counts in. A change starts again from step 0.
    searched: Setup,
}

impl Desk {
    pub fn new(lesson: Lesson, file: Option<PathBuf>) -> Self {
        let view = views::open(lesson.setup.clone());
        let title = lesson.title.clone();
        let notes = lesson.notes.clone();
        let searched = view.setup();
        Self {
            view,
            playback: Playback::default(),
            title,
            notes,
            annotated: Some(searched.clone()),
            file,
            saved: Some(lesson),
            quiz: None,
            searched,
        }
    }

    pub fn lesson(&self) -> Lesson {
        Lesson {
            title: self.title.clone(),
            setup: self.view.setup(),
            notes: self.notes.clone(),
        }
    }

    /// Other settings are a click away; what was written or drawn, or belongs to a file, is work.
    pub fn has_unsaved_work(&self) -> bool {
        let Some(saved) = &self.saved else {
            return true;
        };
        let is_redrawn = match (&saved.setup, &self.searched) {
            (Setup::Puzzle(old), Setup::Puzzle(new)) => {
                let written = |setup: &PathSetup<PuzzleTask>| {
                    let heuristics = [&setup.method]
                        .into_iter()
                        .chain(&setup.rival)
                        .map(|method| method.heuristic.clone());
                    heuristics
                        .filter(|heuristic| matches!(heuristic, Heuristic::Formula(_)))
                        .collect::<Vec<_>>()
                };
                written(new)
                    .iter()
                    .any(|formula| !written(old).contains(formula))
            }
            (Setup::Maze(old), Setup::Maze(new)) => old.task.maze != new.task.maze,
            (Setup::Graph(old), Setup::Graph(new)) => old.task.graph != new.task.graph,
            (Setup::Tree(old), Setup::Tree(new)) => old.tree != new.tree,
            _ => false,
        };
        is_redrawn
            || saved.title != self.title
            || saved.notes != self.notes
            || self.file.is_some() && saved.setup != self.searched
    }

    /// Whether the notes were written for the search that is now set up.
    pub fn notes_fit(&self) -> bool {
        self.annotated.as_ref() == Some(&self.searched)
    }

    /// Notes on the steps of a search say nothing about playing by hand.
    pub fn shows_notes(&self) -> bool {
        !self.notes.is_empty() && (self.view.has_steps() || self.notes_fit())
    }

    /// An empty note is no note.
    pub fn pin(&mut self, step: usize, note: Words) {
        self.notes.insert(step, note);
        self.notes
            .retain(|_, note| !(note.english.is_empty() && note.chinese.is_empty()));
        self.annotated = Some(self.searched.clone());
    }

    pub fn timeline(&self) -> Timeline {
        self.view.timeline()
    }

    pub fn step(&self) -> usize {
        self.playback.step(&self.timeline())
    }

    /// Returns whether any background work goes on.
    pub fn poll(&mut self) -> bool {
        let is_busy = self.view.poll();
        let setup = self.view.setup();
        if setup != self.searched {
            self.searched = setup;
            self.seek(0);
        }
        is_busy
    }

    pub fn play(&mut self, seconds: f32) {
        let next_note = self.note_beside(Way::Forward);
        self.playback.advance(seconds, &self.timeline(), next_note);
    }

    pub fn seek(&mut self, step: usize) {
        self.playback.seek(step);
        if let Some(quiz) = &mut self.quiz {
            quiz.asking_at = None;
            quiz.typed = String::new();
        }
    }

    /// In a quiz, a step forward first asks, and a second one shows the answer.
    pub fn take_step(&mut self, way: Way, question: impl Fn(&dyn View, usize) -> Option<Question>) {
        let step = self.step();
        let question = self.quiz.as_ref().and_then(|_| question(&*self.view, step));
        match (way, &mut self.quiz, question) {
            (Way::Forward, Some(quiz), Some(_)) if quiz.asking_at != Some(step) => {
                quiz.asking_at = Some(step);
                self.playback.seek(step);
            }
            (Way::Forward, _, Some(question)) => self.seek(question.answer_step),
            (Way::Forward, ..) => self.seek((step + 1).min(self.timeline().last)),
            (Way::Back, ..) => self.seek(step.saturating_sub(1)),
        }
    }

    pub fn is_asking(&self) -> bool {
        self.quiz
            .as_ref()
            .is_some_and(|quiz| quiz.asking_at == Some(self.step()))
    }

    pub fn answer(&mut self, question: &Question, verdict: Verdict) {
        self.seek(question.answer_step);
        if let Some(quiz) = &mut self.quiz {
            quiz.record(question, verdict);
        }
    }

    /// To the nearest step of this kind, or else to that end of the timeline.
    pub fn jump(&mut self, way: Way, landmark: Landmark) {
        let step = self.step();
        let last = self.timeline().last;
        let is_one = |&step: &usize| self.view.is_landmark(step, landmark);
        self.seek(match way {
            Way::Forward => (step + 1..last).find(is_one).unwrap_or(last),
            Way::Back => (0..step).rev().find(is_one).unwrap_or(0),
        });
    }

    pub fn note_beside(&self, way: Way) -> Option<usize> {
        let step = self.step();
        let note = if way == Way::Forward {
            self.notes.range(step + 1..).next()
        } else {
            self.notes.range(..step).next_back()
        };
        note.map(|(&step, _)| step)
    }
}
