//! The report on the puzzle and its evaluation function.

use maud::{Markup, html};

use super::{
    frame, measurements,
    parts::{self, board, bullets, charts},
    program,
};
use crate::{
    lab::{
        check::Review,
        results::Chart,
        study::{Study, Trial},
    },
    language::{
        Language, Localize,
        definitions::definition,
        names,
        numbers::{count, number, terms},
        results::{move_list, reachability},
        t,
    },
    lesson::{Lab, Section, WriteUp},
    problems::puzzle::{Board, Heuristic},
    search::{
        Algorithm, Ending,
        guarantee::{Guarantee, Quality},
    },
    setup::{Method, PathTask, PuzzleTask, TieRule, tables::LARGEST_SMALL_SIDE},
};

pub fn page(l: Language, study: &Study, write_up: &WriteUp, program: Option<&Review>) -> String {
    let task = study.plan.task;
    let method = &study.plan.method;
    let guarantee = task.guarantee(method, study.quality());
    let title = t!(l, "report-title", tiles = (task.start.cells() - 1));
    let own = |section| frame::own(l, write_up, Lab::First, section);
    let function = html! {
        (evaluation_function(l, method, guarantee))
        (verdict(l, study))
    };
    let solved = html! {
        (problem(l, task, &html! {}))
        @if let Some(trial) = &study.chosen {
            (solution(l, task, trial, guarantee))
            (totals(l, trial))
        }
        @if task.start.can_reach(task.goal) { (unreachable_case(l, task)) }
    };
    let body = html! {
        h2 { (t!(l, "report-aim")) }
        (bullets(&t!(l, "report-aims")))
        (own(Section::Design))
        (own(Section::Structures))
        (frame::evidence(l, &t!(l, "report-function"), &function))
        (frame::evidence(l, &t!(l, "report-solution"), &solved))
        @if let Some(review) = program {
            (frame::evidence(l, &t!(l, "report-program"), &program::section(l, review)))
        }
        (frame::evidence(l, &t!(l, "report-measurements"), &measurements::as_charts(l, study)))
        (own(Section::Analysis))
        (own(Section::Conclusion))
        (measurements::as_tables(l, study))
    };
    frame::page(l, &title, write_up, &body)
}

fn problem(l: Language, task: PuzzleTask, more: &Markup) -> Markup {
    let reason = reachability(l, task.start, task.goal);
    html! {
        div.beside {
            div.boards.large {
                (board(task.start, None, &t!(l, "start")))
                (board(task.goal, None, &t!(l, "goal")))
            }
            div {
                p { (l.sentence(reason)) }
                (more)
            }
        }
    }
}

fn evaluation_function(l: Language, method: &Method<Heuristic>, guarantee: Guarantee) -> Markup {
    let settings = method.settings;
    let description = t!(
        l,
        "report-method",
        algorithm = names::algorithm(l, settings.algorithm, guarantee.is_optimal()),
        ties = TieRule::of(&settings).text(l),
        revisit = settings.revisit.text(l)
    );
    html! {
        p.formula {
            "f = " (terms(settings.weights_in_force(), "g", "h"))
            br;
            "h = " (method.heuristic.text(l))
        }
        @if let Heuristic::Named(name) = method.heuristic { p { (definition(l, name)) } }
        p { (description) }
    }
}

fn verdict(l: Language, study: &Study) -> Markup {
    let quality = study.quality();
    let class = match quality {
        Quality::Consistent | Quality::Admissible => "badge sound",
        Quality::Overestimates => "badge unsound",
        Quality::Unknown => "badge",
    };
    html! {
        div.pair.verdict {
            div {
                p class=(class) { (quality.text(l)) }
                @if let Some(audit) = &study.audit {
                    @for sentence in audit.verdict(l) {
                        p { (sentence) }
                    }
                    @if let Some(found) = audit.counterexample {
                        div.boards { (board(found.board, None, &t!(l, "audit-counterexample"))) }
                    }
                }
            }
            @if let Some(audit) = &study.audit {
                (charts(l, &[Chart::of_audit(l, audit)]))
            }
        }
    }
}

fn solution(l: Language, task: PuzzleTask, trial: &Trial, guarantee: Guarantee) -> Markup {
    let boards = match &trial.outcome.ending {
        Ending::Solved(path) => &path.states,
        Ending::Unreachable => return html! { p { (t!(l, "no-path-sentence")) } },
        Ending::Halted(halt) => return html! { p { (halt.text(l)) } },
    };
    let moves = boards.len() - 1;
    let mut summary = vec![t!(l, "solved-moves", moves), guarantee.text(l)];
    if moves > 0 {
        summary.push(move_list(l, boards));
    }
    let estimates = task.estimates(&trial.method, boards);
    let weights = trial.method.settings.weights_in_force();
    let caption = |g: usize| match estimates.get(g) {
        Some(&h) => {
            let f = number(weights.f(g as f64, h));
            format!("g = {g}, h = {}\nf = {f}", number(h))
        }
        None => format!("g = {g}"),
    };
    html! {
        p { (l.paragraph(&summary)) }
        (parts::path(boards, caption))
    }
}

fn totals(l: Language, trial: &Trial) -> Markup {
    let counts = trial.outcome.counts;
    parts::totals(&[
        (t!(l, "report-estimate"), number(trial.outcome.estimate)),
        (t!(l, "expanded"), count(counts.expanded)),
        (t!(l, "generated"), count(counts.generated)),
        (t!(l, "peak-open"), count(counts.peak_open)),
    ])
}

fn unreachable_case(l: Language, task: PuzzleTask) -> Markup {
    let twin = PuzzleTask::new(task.start.odd_twin(), task.goal);
    let more = html! {
        @if let Some(expanded) = expanded_in_vain(twin.start, twin.goal) {
            p { (t!(l, "report-exhausted", nodes = count(expanded))) }
        }
    };
    html! {
        h3 { (t!(l, "report-unreachable")) }
        p.method { (t!(l, "report-swapped")) }
        (problem(l, twin, &more))
    }
}

/// `None` if there are too many boards to try them all.
fn expanded_in_vain(start: Board, goal: Board) -> Option<u64> {
    if goal.side() > LARGEST_SMALL_SIDE {
        return None;
    }
    let task = PuzzleTask {
        exhaust: true,
        ..PuzzleTask::new(start, goal)
    };
    let method = Method::of(Algorithm::Bfs);
    Some(task.solve(&method, &mut ()).ok()?.counts.expanded)
}
