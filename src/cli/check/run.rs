//! `searchlab check --run`

use std::time::Duration;

use serde_json::json;

use super::to_json;
use crate::{
    cli::{
        output::{Failure, Format, Printer},
        spinner::with_progress,
    },
    lab::check::{Exam, Log, Purpose, Question, Review, Submission, Verdict},
    language::{Bilingual, Language, Localize, error_of, numbers::number, t},
    platform::program::{self, Exit, Limits, Run},
    problems::puzzle::Heuristic,
};

/// In characters.
const LONGEST_LAST_WORDS: usize = 200;

/// Prints each result as soon as it is known.
pub fn try_program(
    command: &str,
    exam: &Exam,
    heuristic: &Heuristic,
    time: Duration,
    printer: &mut Printer,
) -> Result<(), Failure> {
    let limits = Limits {
        time,
        bytes: Log::MOST_BYTES as u64,
    };
    let mut passed = 0;
    for (number, question) in (1..).zip(&exam.questions) {
        let run = with_progress(|_| program::run(command, &exam.input(question), limits));
        let run = run
            .map_err(|cause| Failure::Other(error_of!("run-failed", cause = cause.to_string())))?;
        let mut submission = Submission {
            start: Some(question.start),
            goal: Some(exam.goal),
            heuristic: heuristic.clone(),
            ..Submission::default()
        };
        if let Exit::Status(_) = run.exit {
            submission.log = Log::decode(&run.stdout).unwrap_or_default();
        }
        let mut review = submission.review()?;
        add_ending(&mut review, question, &run, time);
        passed += usize::from(is_passed(question, &review));
        print_result([number, exam.questions.len()], question, &review, printer)?;
        printer.flush()?;
    }
    printer.remark(|l| t!(l, "run-total", passed, boards = exam.questions.len()))
}

/// How the program ended overrules what it printed, unless that is a whole path.
fn add_ending(review: &mut Review, question: &Question, run: &Run, time: Duration) {
    let has_path = matches!(review.verdict, Verdict::Optimal | Verdict::Longer);
    let is_unreachable = question.optimum.is_none();
    let cause = match run.exit {
        Exit::Status(Some(0)) => return,
        Exit::Status(_) if has_path => return,
        // This is a usual way to say "no solution".
        Exit::Status(Some(1)) if is_unreachable && run.stderr.is_empty() => return,
        Exit::Status(_) => last_words(&run.stderr),
        Exit::OutOfTime => {
            let seconds = number(time.as_secs_f64());
            Some(Bilingual::new(|l| {
                t!(l, "run-timeout", seconds = seconds.as_str())
            }))
        }
        Exit::TooMuchOutput => Some(Bilingual::new(|l| {
            t!(l, "run-flood", limit = Log::MOST_MEGABYTES)
        })),
    };
    review.verdict = match run.exit {
        Exit::Status(_) => Verdict::Crashed,
        Exit::OutOfTime | Exit::TooMuchOutput => Verdict::Timeout,
    };
    review.wrong_step = None;
    review.remarks = cause.into_iter().collect();
    if is_unreachable {
        review
            .remarks
            .push(Bilingual::new(|l| t!(l, "run-unreachable")));
    }
}

fn last_words(stderr: &[u8]) -> Option<Bilingual> {
    let text = String::from_utf8_lossy(stderr);
    let line = text.lines().rfind(|line| !line.trim().is_empty())?;
    let marks = line.trim().chars().filter(|mark| !mark.is_control());
    let words: String = marks.take(LONGEST_LAST_WORDS).collect();
    Some(Bilingual::new(|l| {
        t!(l, "run-last-words", words = words.as_str())
    }))
}

fn is_passed(question: &Question, review: &Review) -> bool {
    let verdict = review.verdict;
    match question.optimum {
        // It may print its search, so long as that does not end in the goal.
        None => matches!(
            verdict,
            Verdict::Nothing | Verdict::Order | Verdict::Unfinished
        ),
        // A list of no moves is empty.
        Some(0) => matches!(verdict, Verdict::Nothing | Verdict::Optimal),
        Some(_) => verdict == Verdict::Optimal,
    }
}

fn print_result(
    [number, total]: [usize; 2],
    question: &Question,
    review: &Review,
    printer: &mut Printer,
) -> Result<(), Failure> {
    let is_passed = is_passed(question, review);
    if printer.format == Format::Json {
        let mut fields = to_json(review);
        fields["passed"] = json!(is_passed);
        fields["purpose"] = json!(question.purpose.name());
        return printer.line(fields);
    }
    let l = printer.language;
    let sign = if is_passed { '✓' } else { '✗' };
    let width = total.to_string().len();
    let start = question.start;
    let headline = headline(l, question, review);
    printer.line(format!(
        "{number:>width$}/{total} {sign} {start}  {headline}"
    ))?;
    if is_passed {
        return Ok(());
    }
    printer.lines(
        review
            .remarks
            .iter()
            .map(|remark| format!("    {}", remark.get(l))),
    )?;
    if let (Purpose::Exposes(fault), Verdict::Longer) = (question.purpose, review.verdict) {
        printer.line(format!("    {}", t!(l, "run-trap", fault = fault.text(l))))?;
    }
    Ok(())
}

fn headline(l: Language, question: &Question, review: &Review) -> String {
    if is_passed(question, review) && review.verdict != Verdict::Optimal {
        t!(l, "run-no-path")
    } else {
        review.headline(l)
    }
}
