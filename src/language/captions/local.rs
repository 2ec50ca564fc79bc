//! The captions of hill climbing and annealing.

use crate::{
    language::{Language, Localize, numbers::number, t},
    problems::queens::{Event, Schedule, chance_of_taking, trace::QueensTrace},
};

/// `None` if min-conflicts would say the same of this step.
pub fn climbing_step(l: Language, trace: &QueensTrace, step: usize) -> Option<String> {
    let pairs = *trace.pairs().get(step)?;
    match trace.event(step)? {
        Event::Repair(shift) if shift.rise() < 0 => {
            let before = trace.pairs()[step - 1];
            Some(t!(
                l,
                "climb-better",
                square = shift.to.text(l),
                before,
                after = pairs
            ))
        }
        Event::Repair(shift) => Some(t!(l, "climb-sideways", square = shift.to.text(l), pairs)),
        Event::Stuck => Some(t!(l, "climb-stuck", pairs)),
        _ => restart(l, trace, step),
    }
}

/// `None` if min-conflicts would say the same of this step.
pub fn annealing_step(
    l: Language,
    trace: &QueensTrace,
    step: usize,
    schedule: Schedule,
) -> Option<String> {
    let pairs = *trace.pairs().get(step)?;
    let event = trace.event(step)?;
    let shift = match event {
        Event::Repair(shift) | Event::Refuse(shift) => shift,
        Event::Stuck => return Some(t!(l, "anneal-cold", pairs)),
        _ => return restart(l, trace, step),
    };
    let square = shift.to.text(l);
    let rise = shift.rise();
    let is_taken = event == Event::Repair(shift);
    if is_taken && rise <= 0 {
        return Some(t!(l, "anneal-no-worse", square, pairs));
    }
    let tries_before = trace.tries_in_attempt(step) - 1;
    let chance = worked_chance(rise, schedule.temperature_after(tries_before));
    if is_taken {
        Some(t!(l, "anneal-taken", square, rise, chance))
    } else {
        Some(t!(l, "anneal-refused", square, rise, chance))
    }
}

fn restart(l: Language, trace: &QueensTrace, step: usize) -> Option<String> {
    let (_, totals) = trace.after(step)?;
    let is_restart = step > 0 && matches!(trace.event(step)?, Event::Scatter(_));
    is_restart.then(|| t!(l, "climb-restart", attempt = totals.attempts))
}

/// `exp(−2 / 0.8) = 0.082`
pub fn worked_chance(rise: isize, temperature: f64) -> String {
    const LEAST_SHOWN: f64 = 0.001;
    let chance = chance_of_taking(rise, temperature);
    let formula = format!("exp(−{rise} / {})", number(temperature));
    if chance < LEAST_SHOWN {
        format!("{formula} < {LEAST_SHOWN}")
    } else {
        format!("{formula} = {}", number(chance))
    }
}
