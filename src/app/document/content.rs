//! All of a document that can be edited and undone, and what each edit does to it.

use std::collections::BTreeMap;

use super::history::Version;
use crate::{
    language::{Bilingual, Error},
    lesson::Lesson,
    problems::{board_game::Position, puzzle::Heuristic},
    search::{course::Course, game::Player},
    setup::{Field, PuzzleTask, Setup},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Setup(Box<Setup>),
    /// The same set-up with a shuffled start.
    Shuffle(Box<Setup>),
    /// The field's whole text. If that cannot be read, it is kept and the set-up stays as it was.
    Type(Field, String),
    /// Shows the field's value again, instead of what was typed.
    DropTyped(Field),
    Title(Bilingual),

    /// Fixes the lesson's course, or leaves that to the user's preference.
    Course(Option<Course>),
    /// Replaces the rules on which courses differ with this course's.
    Follow(Option<Course>),
    /// Pins a note to a step, as true of the present set-up. An empty note is no note.
    Note(usize, Bilingual),
    /// A person's move in a game.
    Play(usize),
    /// The computer's move, from one position to the next.
    Reply(Position, Position),
    TakeBack,
    NewGame,
    /// A new game, which this side begins.
    NewGameBy(Player),
}

impl Edit {
    /// Whether it writes about the problem, and does not change it.
    pub fn is_writing(&self) -> bool {
        matches!(self, Self::Note(..) | Self::Title(_))
    }

    /// Whether one click would do as well again, so that it is no work to lose.
    fn is_effortless(&self) -> bool {
        matches!(self, Self::Shuffle(_) | Self::Follow(_))
    }
}

/// What stands in a field, as the user spelt it.
#[derive(Clone, Debug, PartialEq)]
pub struct Typed {
    pub text: String,
    pub error: Option<Error>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    pub lesson: Lesson,
    pub typed: BTreeMap<Field, Typed>,
    /// The set-up that each note was written for. Going back to it makes the note true again.
    notes_written_for: BTreeMap<usize, Setup>,
    /// The start and goal last used at each size, by the board's side. On the way to `123045678`
    /// one types the 2×2 board `1230`, which must not cost the goal.
    boards: BTreeMap<usize, PuzzleTask>,
    /// The lesson before its latest edits, if those were all effortless.
    before_effortless: Option<Box<Lesson>>,
}

impl Version for Content {
    fn is_like(&self, other: &Self) -> bool {
        self.lesson == other.lesson
    }

    fn bytes_apart_from(&self, next: &Self) -> usize {
        let setup = &self.lesson.setup;
        if setup.has_same_problem(&next.lesson.setup) {
            0
        } else {
            setup.problem_bytes()
        }
    }
}

impl Content {
    pub fn new(lesson: Lesson) -> Self {
        let mut content = Self {
            lesson,
            typed: BTreeMap::new(),
            notes_written_for: BTreeMap::new(),
            boards: BTreeMap::new(),
            before_effortless: None,
        };
        for &step in content.lesson.notes.keys() {
            if !content.lesson.outdated_notes.contains(&step) {
                content
                    .notes_written_for
                    .insert(step, content.lesson.setup.clone());
            }
        }
        for (field, text) in content.lesson.drafts.clone() {
            content.apply(Edit::Type(field, text));
        }
        content
    }

    /// The lesson without the effortless edits that came last.
    pub fn last_worked_on(&self) -> &Lesson {
        self.before_effortless.as_deref().unwrap_or(&self.lesson)
    }

    pub fn apply(&mut self, edit: Edit) {
        let before = self.lesson.clone();
        let is_effortless = edit.is_effortless();
        self.carry_out(edit);
        self.bring_lesson_up_to_date();

        if is_effortless {
            self.before_effortless.get_or_insert(Box::new(before));
        } else if self.lesson != before {
            self.before_effortless = None;
        }
    }

    fn carry_out(&mut self, edit: Edit) {
        if let Setup::Puzzle(puzzle) = &self.lesson.setup {
            self.boards.insert(puzzle.task.goal.side(), puzzle.task);
        }
        match edit {
            Edit::Setup(setup) | Edit::Shuffle(setup) => self.change_setup(*setup),
            Edit::Type(field, text) => self.type_into(field, text),
            Edit::DropTyped(field) => self.drop_typed(field),
            Edit::Title(title) => self.lesson.title = title,

            Edit::Course(course) => self.lesson.course = course,
            Edit::Follow(course) => self.lesson.setup.follow(course),
            Edit::Note(step, note) => self.pin(step, note),
            Edit::Play(cell) => self.change_game(|lesson| lesson.play(cell)),
            Edit::Reply(from, to) => self.change_game(|lesson| lesson.reply(from, to)),
            Edit::TakeBack => self.change_game(Lesson::take_back),
            Edit::NewGame => self.change_game(|lesson| lesson.start_next_game(None)),
            Edit::NewGameBy(first) => {
                self.change_game(|lesson| lesson.start_next_game(Some(first)));
            }
        }
    }

    /// Makes any change of the set-up that is not typed.
    fn change_setup(&mut self, setup: Setup) {
        let mut setup = setup.suited_after(&self.lesson.setup);
        if let Setup::Game(game) = &mut setup {
            self.lesson.game.resume(game);
            if let Setup::Game(old) = self.lesson.setup {
                self.lesson.game.change_seats(old.seating, game);
            }
        }
        self.forget_replaced_text(&setup, None);
        self.lesson.setup = setup;
    }

    fn change_game(&mut self, change: impl FnOnce(&mut Lesson)) {
        let before = self.lesson.setup.clone();
        change(&mut self.lesson);
        if self.lesson.setup != before {
            self.typed.remove(&Field::Position);
        }
    }

    fn type_into(&mut self, field: Field, text: String) {
        if self.lesson.setup.spell(field).is_none() {
            return;
        }
        let error = match self.read(field, &text) {
            Ok(setup) => {
                self.forget_replaced_text(&setup, Some(field));
                if let Setup::Game(game) = &setup
                    && setup != self.lesson.setup
                {
                    self.lesson.start_game(game.position);
                }
                self.lesson.setup = setup;
                None
            }
            Err(error) => Some(error),
        };
        self.typed.insert(field, Typed { text, error });
    }

    /// The set-up that results from typing `text` into one of its fields.
    fn read(&self, field: Field, text: &str) -> Result<Setup, Error> {
        let mut setup = self.lesson.setup.clone();
        setup.read(field, text)?;
        if let Setup::Puzzle(puzzle) = &mut setup
            && !field.is_formula()
            && let Some(&last) = self.boards.get(&puzzle.task.goal.side())
        {
            puzzle.task = last;
            setup.read(field, text)?;
        }
        Ok(setup.suited_after(&self.lesson.setup))
    }

    /// A field whose value is about to change by other means shows that value from then on.
    fn forget_replaced_text(&mut self, next: &Setup, typing_in: Option<Field>) {
        for field in Field::all() {
            let typed = self.typed.get(&field);
            // A long text is too much work to drop for a mistake in it.
            let is_long = next.long_field() == Some(field);
            let is_precious = is_long && typed.is_some_and(|typed| typed.error.is_some());
            let has_text = typed.is_some() || field.is_formula();
            if Some(field) == typing_in || is_precious || !has_text {
                continue;
            }
            if next.spell(field) != self.lesson.setup.spell(field) {
                self.drop_typed(field);
            }
        }
    }

    /// A formula is put aside instead, for when "My own formula" is chosen again.
    fn drop_typed(&mut self, field: Field) {
        let typed = self.typed.remove(&field);
        let Setup::Puzzle(puzzle) = &self.lesson.setup else {
            return;
        };
        let Some(heuristic) = puzzle.formula(field) else {
            return;
        };
        if let Some(Typed {
            text,
            error: Some(_),
        }) = typed
        {
            self.lesson.spare_formula = Some(text);
        } else if let Heuristic::Formula(_) = heuristic {
            self.lesson.spare_formula = Some(heuristic.to_string());
        }
    }

    fn pin(&mut self, step: usize, note: Bilingual) {
        if note == Bilingual::default() {
            self.lesson.notes.remove(&step);
            self.notes_written_for.remove(&step);
        } else {
            self.lesson.notes.insert(step, note);
            self.notes_written_for
                .insert(step, self.lesson.setup.clone());
        }
    }

    /// The lesson is what gets saved, so it records what follows from the rest.
    fn bring_lesson_up_to_date(&mut self) {
        let lesson = &mut self.lesson;
        lesson.outdated_notes.clear();
        for &step in lesson.notes.keys() {
            let written_for = self.notes_written_for.get(&step);
            if !written_for.is_some_and(|setup| setup.has_same_search(&lesson.setup)) {
                lesson.outdated_notes.insert(step);
            }
        }

        lesson.drafts.clear();
        for (&field, typed) in &self.typed {
            if typed.error.is_some() {
                lesson.drafts.insert(field, typed.text.clone());
            }
        }

        // A formula that is back in its field is no longer spare.
        for field in Field::all().filter(|field| field.is_formula()) {
            let draft = lesson.drafts.get(&field).cloned();
            if lesson.spare_formula == draft.or(lesson.setup.spell(field)) {
                lesson.spare_formula = None;
            }
        }
    }
}
