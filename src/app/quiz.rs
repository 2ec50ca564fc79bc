//! Asking before a step is shown: now and then in front of a class, or at every step for practice.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::Component;

use crate::{
    language::{Language, Localize, numbers::number, t},
    picture::Quizzing,
    problems::text::plain,
    replay::{Blank, Expected, Pick, Question, Topic},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Off,
    /// The teacher steps, and may pass over any question.
    Class,
    /// One question leads to the next, to the end of the search.
    Practice(Stage),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The next question lies at this step or after it.
    Seeking(usize),
    Asking,
    /// The picture shows why an answer was not the right one.
    Explaining,
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Tied,
    Wrong,
    WrongNumber(f64),
    /// The student asked to be shown.
    Shown,
}

impl Verdict {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::Tied)
    }
}

/// A document's quiz: what is being asked, what has been answered, and the score.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Quiz {
    pub mode: Mode,
    /// The step at which a question is open.
    pub asking_at: Option<usize>,
    /// The blanks that are filled in, and the one that is being typed.
    pub given: Vec<f64>,
    pub typed: String,
    /// The last verdict, and the step that it belongs to.
    pub verdict: Option<(usize, Verdict)>,
    /// What the last answer got wrong.
    faults: Vec<Topic>,
    pub right: u32,
    pub answered: u32,
    /// The questions of this search that have been scored, by the steps that answer them.
    scored: BTreeSet<usize>,
    mistakes: BTreeMap<Topic, u32>,
    /// How many answers the student asked to be shown.
    shown: u32,
}

impl Quiz {
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            ..Self::default()
        }
    }

    pub fn practice() -> Self {
        Self::new(Mode::Practice(Stage::Seeking(0)))
    }

    pub fn is_on(&self) -> bool {
        self.mode != Mode::Off
    }

    pub fn quizzing(&self, step: usize) -> Quizzing {
        if self.is_asking(step) {
            Quizzing::Asking
        } else if self.is_on() {
            Quizzing::On
        } else {
            Quizzing::Off
        }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.mode, Mode::Practice(_))
    }

    pub fn is_over(&self) -> bool {
        self.mode == Mode::Practice(Stage::Over)
    }

    pub fn is_asking(&self, step: usize) -> bool {
        self.asking_at == Some(step)
    }

    pub fn close_question(&mut self) {
        self.asking_at = None;
        self.given.clear();
        self.typed.clear();
    }

    /// Turns to another search. A class keeps its score, and practice begins again.
    pub fn follow_new_search(&mut self) {
        self.close_question();
        self.verdict = None;
        self.scored.clear();
        if self.is_practice() {
            *self = Self::practice();
        }
    }

    /// Those that have to be filled in.
    pub fn asked<'a>(&self, blanks: &'a [Blank]) -> &'a [Blank] {
        if self.is_practice() {
            blanks
        } else {
            &blanks[blanks.len() - 1..]
        }
    }
}

/// Answering. Each returns a verdict once the answer is complete, and has then counted it.
impl Quiz {
    pub fn pick(&mut self, question: &Question, pick: Pick) -> Option<Verdict> {
        let Expected::Pick { topic, right, .. } = &question.expected else {
            return None;
        };
        Some(match right.iter().position(|&right| right == pick) {
            Some(0) => self.record(question, Verdict::Right, Vec::new()),
            Some(_) => self.record(question, Verdict::Tied, Vec::new()),
            None => self.record(question, Verdict::Wrong, vec![*topic]),
        })
    }

    /// `typed` is a number, or the number of an offered answer.
    pub fn submit(&mut self, question: &Question, typed: &str) -> Option<Verdict> {
        let typed = plain(typed).replace(',', ".");
        let blanks = match &question.expected {
            Expected::Pick { offered, .. } => {
                let number: usize = typed.trim().parse().ok()?;
                let (pick, _) = offered.get(number.checked_sub(1)?)?;
                return self.pick(question, *pick);
            }
            Expected::Numbers(blanks) => self.asked(blanks),
        };
        self.given.push(match typed.trim().strip_suffix('%') {
            Some(percent) => percent.parse::<f64>().ok()? / 100.0,
            None => typed.trim().parse().ok()?,
        });
        self.typed.clear();
        if self.given.len() < blanks.len() {
            return None;
        }

        let answers = blanks.iter().zip(self.given.iter().copied());
        let mut wrong: Vec<_> = answers
            .filter(|(blank, given)| !blank.accepts(*given))
            .collect();
        // A sum of wrong terms is no mistake of its own.
        if wrong.len() > 1 {
            wrong.retain(|(blank, _)| blank.topic != Topic::F);
        }
        let verdict = match wrong.first() {
            Some(&(_, given)) => Verdict::WrongNumber(given),
            None => Verdict::Right,
        };
        let faults = wrong.iter().map(|(blank, _)| blank.topic).collect();
        Some(self.record(question, verdict, faults))
    }

    pub fn give_up(&mut self, question: &Question) -> Verdict {
        self.record(question, Verdict::Shown, Vec::new())
    }

    /// Only the first answer to a question is scored, since it shows the right one.
    fn record(&mut self, question: &Question, verdict: Verdict, faults: Vec<Topic>) -> Verdict {
        if self.scored.insert(question.answer_step) {
            self.answered += 1;
            self.right += u32::from(verdict.is_right());
            self.shown += u32::from(verdict == Verdict::Shown);
            for &topic in &faults {
                *self.mistakes.entry(topic).or_default() += 1;
            }
        }
        self.faults = faults;
        self.verdict = Some((question.answer_step, verdict));
        verdict
    }

    /// Goes back to the blank before the one that is being typed.
    pub fn take_back(&mut self) {
        if let Some(given) = self.given.pop() {
            self.typed = given.to_string();
        }
    }
}

/// In words.
impl Quiz {
    /// The verdict on the answer that `step` shows. `question_at` gives the question of any step.
    pub fn feedback(
        &self,
        l: Language,
        step: usize,
        question_at: impl FnOnce(usize) -> Option<Question>,
    ) -> Option<String> {
        let (judged_at, verdict) = self.verdict?;
        if judged_at != step {
            return None;
        }
        let mut sentences = vec![match verdict {
            Verdict::Right => t!(l, "quiz-right"),
            Verdict::Tied => t!(l, "quiz-tied"),
            Verdict::Wrong => t!(l, "quiz-wrong"),
            Verdict::WrongNumber(given) => t!(l, "quiz-wrong-number", given = number(given)),
            Verdict::Shown => t!(l, "quiz-shown"),
        }];
        if !verdict.is_right()
            && let Some(question) = question_at(step.checked_sub(1)?)
        {
            sentences.extend(self.reasons(question.expected));
        }
        Some(l.paragraph(&sentences))
    }

    fn reasons(&self, expected: Expected) -> Vec<String> {
        let mut blanks = match expected {
            Expected::Pick { reason, .. } => return Vec::from_iter(reason),
            Expected::Numbers(blanks) => blanks,
        };
        // Where only the sum was asked for, the fault may lie in any term.
        if self.is_practice() && !self.faults.is_empty() {
            blanks.retain(|blank| self.faults.contains(&blank.topic));
        }
        blanks.into_iter().map(|blank| blank.reason).collect()
    }

    /// The score, and the kinds of mistake.
    pub fn summary(&self, l: Language) -> String {
        if self.answered == 0 {
            return t!(l, "practice-nothing");
        }
        let mut sentences = vec![t!(
            l,
            "practice-score",
            right = self.right,
            all = self.answered
        )];
        let mut kinds = Vec::new();
        for (topic, &count) in &self.mistakes {
            kinds.push(t!(l, "practice-kind", kind = topic.text(l), count = count));
        }
        if !kinds.is_empty() {
            let kinds = kinds.join(&t!(l, "list-semicolon"));
            sentences.push(t!(l, "practice-mistakes", kinds = kinds));
        }
        if self.shown > 0 {
            sentences.push(t!(l, "practice-shown", count = self.shown));
        }
        if self.right == self.answered {
            sentences.push(t!(l, "practice-faultless"));
        }
        l.paragraph(&sentences)
    }
}
