//! Tries a program on a set of boards, and says which of them it passes.

use std::time::Duration;

use super::{
    answer::Answer,
    claims::{denies_solution, denies_solved_board, ends_in_success},
    diagnosis,
    exam::{Exam, Question},
    faults::Fault,
    layout::Layout,
    log::Log,
    probe::{Habits, Intake, Probe},
    program::{Exit, Limits, Program, Run},
    review::{Review, Submission, Verdict},
};
use crate::{
    language::{Bilingual, Error, Language, Localize, numbers::number, t},
    problems::puzzle::Heuristic,
    search::progress::Progress,
};

pub struct Examiner<'a> {
    pub exam: &'a Exam,
    pub heuristic: Heuristic,
    /// That of each run.
    pub time: Duration,
    /// Without one, the program is asked.
    pub layout: Option<Layout>,
    /// After so many runs in a row that are out of time, the harder boards are not tried.
    pub patience: usize,
}

pub struct Examination {
    /// The layout that the program was seen to read.
    pub layout: Option<Layout>,
    /// That, or why there is none, in a sentence.
    pub intake: Bilingual,
    pub answers: Vec<Answer>,
    /// The fault that fits all of the answers.
    pub cause: Option<Fault>,
}

impl Examination {
    pub fn passed(&self) -> usize {
        self.answers
            .iter()
            .filter(|answer| answer.is_passed)
            .count()
    }

    pub fn cause_in_words(&self, l: Language) -> Option<String> {
        self.cause
            .map(|fault| t!(l, "run-cause", fault = fault.text(l)))
    }
}

impl Examiner<'_> {
    pub fn examine(
        &self,
        program: &dyn Program,
        progress: &Progress,
    ) -> Result<Examination, Error> {
        let mut probe = Probe {
            program,
            goal: self.exam.goal,
            time: self.time,
            habits: Habits::default(),
        };
        let (layout, is_read) = match probe.intake(self.layout)? {
            Intake::Reads(layout) => (layout, true),
            Intake::Unknown(layout) => (layout, false),
            Intake::Fixed(own) => return Ok(self.of_fixed_path(&own)),
        };

        let mut habits = probe.habits;
        let mut answers: Vec<Answer> = Vec::new();
        progress.begin(self.exam.questions.len() as u64);
        for &question in &self.exam.questions {
            let timeouts = answers
                .iter()
                .rev()
                .take_while(|answer| answer.review.verdict == Verdict::Timeout);
            let may_be_quick =
                question.optimum.is_none() && answers.iter().any(|answer| answer.is_passed);
            if timeouts.count() >= self.patience && !may_be_quick {
                answers.push(self.untried(
                    question,
                    Verdict::Timeout,
                    vec![Bilingual::new(|l| t!(l, "run-untried"))],
                ));
            } else {
                let ends = [question.start, self.exam.goal];
                let run = program.run(ends, &layout.input(ends), Limits::of_time(self.time))?;
                answers.push(self.judge(question, &run, &habits)?);
                habits.words.extend(run.words());
            }
            progress.advance(1)?;
        }

        // Silence, or an echo of the input, is an answer only from a program that solves other boards.
        let has_longer_paths = answers
            .iter()
            .any(|answer| answer.question.optimum > Some(1));
        let is_read = is_read || answers.iter().any(|answer| answer.review.path.len() > 2);
        for answer in &mut answers {
            if !is_read && has_longer_paths && answer.review.verdict == Verdict::Optimal {
                answer
                    .review
                    .take_as_unfinished(|l| t!(l, "cause-only-ends"));
            }
            answer.is_passed &= is_read || answer.review.verdict == Verdict::Optimal;
        }
        let cause = diagnosis::cause(self.exam.goal, &answers);
        for answer in answers
            .iter_mut()
            .filter(|answer| answer.review.verdict == Verdict::Longer)
        {
            answer.review.cause = cause;
        }
        let goal = self.exam.goal.to_string();
        let always_fails = answers
            .iter()
            .all(|answer| answer.review.verdict == Verdict::Crashed);
        let intake = Bilingual::new(|l| {
            if is_read {
                layout.text(l)
            } else if always_fails {
                t!(l, "run-always-fails")
            } else {
                t!(l, "run-unread", goal = goal.as_str())
            }
        });
        Ok(Examination {
            layout: is_read.then_some(layout),
            intake,
            answers,
            cause,
        })
    }

    fn of_fixed_path(&self, own: &Review) -> Examination {
        let intake = Bilingual::new(|l| {
            let mut sentences = vec![t!(l, "run-fixed")];
            if let Some(ends) = own.ends {
                let [start, goal] = ends.map(|board| board.rows("/"));
                sentences.push(t!(
                    l,
                    "run-fixed-path",
                    start,
                    goal,
                    verdict = own.headline(l)
                ));
            }
            l.paragraph(&sentences)
        });
        let questions = self.exam.questions.iter();
        let answers =
            questions.map(|&question| self.untried(question, Verdict::Fixed, vec![intake.clone()]));
        Examination {
            layout: None,
            answers: answers.collect(),
            intake,
            cause: None,
        }
    }

    fn untried(&self, question: Question, verdict: Verdict, remarks: Vec<Bilingual>) -> Answer {
        let review = Review {
            verdict,
            ends: Some([question.start, self.exam.goal]),
            shortest: self.exam.solution(&question),
            remarks,
            ..Review::default()
        };
        Answer {
            question,
            review,
            is_passed: false,
        }
    }

    fn judge(&self, question: Question, run: &Run, habits: &Habits) -> Result<Answer, Error> {
        let log = run.log();
        let submission = Submission {
            heuristic: self.heuristic.clone(),
            ..Submission::in_set(log.clone(), [question.start, self.exam.goal])
        };
        let mut review = submission.review()?;
        if !self.add_bad_ending(&mut review, question, run, &log) && question.optimum.is_none() {
            judge_giving_up(&mut review, &log, !run.words().is_subset(&habits.words));
        }
        // An echo of the solved board is a whole path, whatever is said after it.
        let is_echo = review.verdict == Verdict::Optimal && question.optimum == Some(0);
        if is_echo && denies_solved_board(&log) && !habits.has_denial {
            review.take_as_unfinished(|l| t!(l, "cause-false-denial", moves = 0));
        }

        let is_passed = match question.optimum {
            // A list of no moves is empty.
            Some(0) if review.verdict == Verdict::Nothing => !denies_solved_board(&log),
            _ => review.verdict.is_good(),
        };
        Ok(Answer {
            question,
            review,
            is_passed,
        })
    }

    /// How the program ended overrules what it printed, unless that is a whole answer. Returns whether it did.
    fn add_bad_ending(
        &self,
        review: &mut Review,
        question: Question,
        run: &Run,
        log: &Log,
    ) -> bool {
        let has_path = matches!(review.verdict, Verdict::Optimal | Verdict::Longer);
        let is_unreachable = question.optimum.is_none();
        let complains = Log::decode(&run.stderr).is_ok_and(|stderr| {
            stderr.text().trim().lines().count() == 1 && denies_solution(&stderr)
        });
        let seconds = number(self.time.as_secs_f64());
        let (verdict, cause) = match run.exit {
            Exit::Status(Some(0)) => return false,
            Exit::Status(_) if has_path => return false,
            // A status other than 0 is a usual way to say "no solution".
            Exit::Status(Some(_))
                if is_unreachable
                    && (run.stderr.is_empty() || complains || denies_solution(log)) =>
            {
                return false;
            }
            Exit::Status(_) => {
                let cause = run.last_words().map(|words| {
                    Bilingual::new(|l| t!(l, "run-last-words", words = words.as_str()))
                });
                (Verdict::Crashed, cause)
            }
            Exit::OutOfTime => (
                Verdict::Timeout,
                Some(Bilingual::new(|l| {
                    t!(l, "run-timeout", seconds = seconds.as_str())
                })),
            ),
            Exit::TooMuchOutput => (
                Verdict::Timeout,
                Some(Bilingual::new(|l| {
                    t!(l, "run-flood", limit = Log::MOST_MEGABYTES)
                })),
            ),
        };
        review.verdict = verdict;
        review.wrong_step = None;
        review.remarks = cause.into_iter().collect();
        if is_unreachable && verdict == Verdict::Timeout {
            review
                .remarks
                .push(Bilingual::new(|l| t!(l, "run-unreachable")));
        }
        true
    }
}

/// An unreachable goal must be met with no path, no claim of success, and words of its own.
fn judge_giving_up(review: &mut Review, log: &Log, has_own_words: bool) {
    if review.verdict == Verdict::Illegal {
        return;
    }
    if has_own_words && !ends_in_success(log) {
        review.take_as_unreachable();
        return;
    }
    if review.verdict == Verdict::Unreachable {
        review.verdict = Verdict::Nothing;
    }
    let remark = Bilingual::new(|l| {
        if ends_in_success(log) {
            t!(l, "run-false-success")
        } else {
            t!(l, "run-silent")
        }
    });
    review.remarks.insert(0, remark);
}
