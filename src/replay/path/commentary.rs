//! The pseudocode of a path search, or its result.

use super::{problem::PathProblem, search::PathSearch};
use crate::{
    language::{Localize, numbers::duration, pseudocode, t},
    picture::{
        Style,
        path::{Moment, Phase},
    },
    replay::{Commentary, Count, Sight, Summary},
    search::{Action, Ending, Halt, Outcome, trace::Place},
    setup::PathTask,
};

pub fn commentary<T: PathProblem>(search: &PathSearch<T>, sight: &Sight) -> Commentary {
    let l = sight.style.l;
    let moment = search.at(sight.step);
    let active = active_line(&moment);
    if let Some(outcome) = moment.outcome
        && moment.phase != Phase::Searching
        && active != pseudocode::Moment::Failing
    {
        return Commentary::Result(summary(&sight.style, search, &moment, outcome));
    }
    let listing = pseudocode::path_search(search.words(l), moment.trace.settings(), active);
    Commentary::Code(search.algorithm_name(l), listing)
}

fn active_line<T: PathTask>(moment: &Moment<T>) -> pseudocode::Moment {
    let Some(now) = moment.now else {
        let has_run_dry = moment.outcome.is_some_and(|outcome| {
            matches!(
                outcome.ending,
                Ending::Unreachable | Ending::Halted(Halt::CutOff)
            ) && outcome.counts.expanded > 0
        });
        return if has_run_dry {
            pseudocode::Moment::Failing
        } else {
            pseudocode::Moment::Idle
        };
    };
    if moment.step > 1 && moment.trace.takes_early_goal(moment.step) {
        return pseudocode::Moment::TestingEarly;
    }
    let is_closed = moment
        .node(now.node)
        .is_some_and(|node| node.place == Place::Closed);
    if now.action == Action::Discard && is_closed {
        pseudocode::Moment::DiscardingClosed
    } else {
        pseudocode::Moment::Doing(now.action)
    }
}

fn summary<T: PathProblem>(
    style: &Style,
    search: &PathSearch<T>,
    moment: &Moment<T>,
    outcome: &Outcome<T::State>,
) -> Summary {
    let l = style.l;
    let figures = vec![
        Count::new(outcome.counts.expanded, t!(l, "expanded")),
        Count::new(outcome.counts.generated, t!(l, "generated")),
        Count::new(
            outcome.counts.peak_open,
            t!(l, "peak-of", course = search.words(l).course_name()),
        ),
        Count {
            figure: duration(search.record.time),
            name: t!(l, "time"),
        },
    ];
    let ending = search.ending(l, moment);
    let Some(path) = outcome.path() else {
        let headline = t!(l, "no-solution-found");
        return Summary {
            headline,
            tone: style.theme.conflict,
            figures,
            sentences: vec![ending],
        };
    };
    let mut sentences = vec![search.optimality(l)];
    if search.better_cost().is_some() {
        sentences.push(search.assurance.guarantee().text(l));
    }
    if path.states.len() > 1 {
        sentences.push(search.task.route(l, &path.states));
    }
    Summary {
        headline: ending,
        tone: style.theme.solution,
        figures,
        sentences,
    }
}
