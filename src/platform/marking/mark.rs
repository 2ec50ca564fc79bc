//! One submission's mark.

use std::path::Path;

use super::{
    build::build,
    contents::{self, Kind},
};
use crate::{
    lab::check::{Exam, Examination, Examiner, Limits, Log, Review, Submission},
    language::{Bilingual, Error, Language, error_of, t},
    platform::storage,
    problems::puzzle::Heuristic,
    replay::spreadsheet,
    search::progress::Progress,
};

/// After this many runs in a row that are out of time, a program is not tried on harder boards.
const PATIENCE: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// Its name in the folder.
    pub submission: String,
    pub passed: usize,
    pub boards: usize,
    pub summary: Bilingual,
    pub first_failure: Option<Review>,
}

impl Mark {
    /// A submission that cannot be built or run passes no board, and its summary says why.
    pub(super) fn of(path: &Path, exam: &Exam, progress: &Progress) -> Self {
        let mut mark = Self {
            submission: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            passed: 0,
            boards: exam.questions.len(),
            summary: Bilingual::default(),
            first_failure: None,
        };
        if let Err(error) = mark.examine(path, exam, progress) {
            mark.summary = error.message().clone();
        }
        mark
    }

    fn examine(&mut self, path: &Path, exam: &Exam, progress: &Progress) -> Result<(), Error> {
        let copy = tempfile::tempdir()
            .map_err(|cause| error_of!("file-unreadable", cause = cause.to_string()))?;
        let files = contents::copy(path, copy.path())?;
        let entry = contents::entry(&files)?;
        if entry.kind == Kind::Output {
            let log = Log::decode(&storage::read_bytes(&entry.path)?)?;
            self.take_review(
                Submission {
                    log,
                    goal: Some(exam.goal),
                    ..Submission::default()
                }
                .review()?,
            );
            return Ok(());
        }

        let examiner = Examiner {
            exam,
            heuristic: Heuristic::default(),
            time: Limits::USUAL_TIME,
            layout: None,
            patience: PATIENCE,
        };
        let program = build(entry, &files, progress)?;
        self.take_examination(&examiner.examine(&program, &Progress::default())?);
        Ok(())
    }

    /// A saved output answers one board, which is the student's own choice.
    fn take_review(&mut self, review: Review) {
        self.boards = 1;
        self.passed = usize::from(review.verdict.is_good());
        self.summary = Bilingual::new(|l| l.paragraph(&[t!(l, "mark-output"), review.headline(l)]));
        if self.passed == 0 {
            self.first_failure = Some(review);
        }
    }

    fn take_examination(&mut self, examination: &Examination) {
        // Every program that does nothing fails the solved board first, which says least.
        let failures = || {
            examination
                .answers
                .iter()
                .filter(|answer| !answer.is_passed)
        };
        let failure = failures()
            .find(|answer| answer.question.optimum > Some(0))
            .or(failures().next());
        self.passed = examination.passed();
        self.first_failure = failure.map(|answer| answer.review.clone());
        self.summary = Bilingual::new(|l| {
            let Some(failure) = failure else {
                return t!(l, "mark-faultless");
            };
            let mut sentences = vec![t!(
                l,
                "mark-failure",
                start = failure.question.start.to_string(),
                verdict = failure.headline(l)
            )];
            if let Some(cause) = examination.cause_in_words(l) {
                sentences.push(cause);
            } else if let Some(remark) = failure.review.remarks.first() {
                sentences.push(remark.get(l).into());
            } else if examination.layout.is_none() {
                sentences.push(examination.intake.get(l).into());
            }
            l.paragraph(&sentences)
        });
    }
}

pub fn to_csv(l: Language, marks: &[Mark]) -> Vec<u8> {
    let headers = [
        t!(l, "mark-submission"),
        t!(l, "mark-passed"),
        t!(l, "mark-boards"),
        t!(l, "mark-summary"),
    ];
    let row = |mark: &Mark| {
        vec![
            spreadsheet::text(&mark.submission),
            mark.passed.to_string(),
            mark.boards.to_string(),
            spreadsheet::text(mark.summary.get(l)),
        ]
    };
    spreadsheet::to_csv(&headers, marks.iter().map(row))
}
