//! What `searchlab check --run` prints.

use serde_json::json;

use super::to_json;
use crate::{
    cli::output::{Failure, Format, Printer},
    lab::check::{Answer, Examination, Verdict},
    language::t,
};

pub fn print(examination: &Examination, printer: &mut Printer) -> Result<(), Failure> {
    let boards = examination.answers.len();
    printer.remark(|l| examination.intake.get(l).into())?;
    for (number, answer) in (1..).zip(&examination.answers) {
        match printer.format {
            Format::Json => {
                let mut fields = to_json(&answer.review);
                fields["passed"] = json!(answer.is_passed);
                fields["purpose"] = json!(answer.question.purpose.name());
                fields["input"] = json!(examination.layout.map(|layout| layout.to_string()));
                printer.line(fields)?;
            }
            Format::Text => print_in_words([number, boards], answer, printer)?,
        }
    }
    if let Some(cause) = examination.cause_in_words(printer.language) {
        printer.remark(|_| cause)?;
    }
    printer.remark(|l| t!(l, "run-total", passed = examination.passed(), boards))
}

fn print_in_words(
    [number, total]: [usize; 2],
    answer: &Answer,
    printer: &mut Printer,
) -> Result<(), Failure> {
    let l = printer.language;
    let sign = if answer.is_passed { '✓' } else { '✗' };
    let width = total.to_string().len();
    let start = answer.question.start;
    printer.line(format!(
        "{number:>width$}/{total} {sign} {start}  {}",
        answer.headline(l)
    ))?;
    // What there is to say of a fixed path has been said once, above.
    if answer.is_passed || answer.review.verdict == Verdict::Fixed {
        return Ok(());
    }
    printer.lines(
        answer
            .review
            .remarks
            .iter()
            .map(|remark| format!("    {}", remark.get(l))),
    )
}
