//! The report on the maze, the eight queens, and the two-move tree of tic-tac-toe.

use maud::{Markup, PreEscaped, html};

use super::{
    frame,
    parts::{self, bullets, listing, totals},
};
use crate::{
    language::{
        Error, Language, Localize, names,
        numbers::{count, number},
        pseudocode, t,
    },
    lesson::WriteUp,
    picture::Picture,
    problems::{
        graph::examples::Example,
        queens::{Lookahead, count_all},
    },
    replay::{self, Working, paper},
    search::{Algorithm, progress::Progress},
    setup::{
        GameSetup, GraphTask, Method, PathSetup, PathTask, QueensMethod, QueensSetup, Setup, Wanted,
    },
};

const GAME_DEPTH: usize = 2;

/// One of the three experiments.
struct Experiment {
    section: Markup,
    finding: String,
}

pub fn page(l: Language, write_up: &WriteUp) -> Result<String, Error> {
    let experiments = [maze(l)?, queens(l)?, game(l)?];
    let findings = experiments.each_ref().map(|one| one.finding.clone());
    let body = html! {
        h2 { (t!(l, "report-aim")) }
        (bullets(&t!(l, "second-aims")))
        @for experiment in &experiments {
            (experiment.section)
        }
        (parts::findings(l, &findings))
        (frame::own_analysis(l, &write_up.second_analysis))
        h2.appendix { (t!(l, "report-appendix")) }
        h3 { (t!(l, "second-maze")) }
        (table(&replay::table(l, &course_maze().into(), None)?))
        h3 { (t!(l, "second-game")) }
        (table(&replay::table(l, &two_moves().into(), None)?))
    };
    Ok(frame::page(l, &t!(l, "second-title"), write_up, &body))
}

fn figure(picture: Picture) -> Markup {
    html! { figure.picture { (PreEscaped(paper::to_svg(picture))) } }
}

fn table(working: &Working) -> Markup {
    html! {
        p.method { (working.legend) }
        div.table.working { (working.to_html()) }
    }
}

fn course_maze() -> PathSetup<GraphTask> {
    PathSetup::new(Example::CourseMaze.graph().into(), Method::default())
}

fn maze(l: Language) -> Result<Experiment, Error> {
    let setup = course_maze();
    let expanded_by = |algorithm| -> Result<String, Error> {
        let method = Method::of(algorithm);
        Ok(count(setup.task.solve(&method, &mut ())?.counts.expanded))
    };
    let astar = expanded_by(Algorithm::AStar)?;
    let bfs = expanded_by(Algorithm::Bfs)?;
    let setup = Setup::from(setup);
    let section = html! {
        h2 { (t!(l, "second-maze")) }
        p { (t!(l, "second-maze-text")) }
        (figure(paper::worked(l, &setup, 0.0)?))
        p { (replay::table(l, &setup, None)?.result) }
    };
    let finding = t!(l, "second-maze-finding", astar, bfs);
    Ok(Experiment { section, finding })
}

fn queens(l: Language) -> Result<Experiment, Error> {
    let plain = QueensSetup::default();
    let checking = QueensSetup {
        method: QueensMethod::ForwardChecking,
        ..plain
    };
    let first = plain.solve(Wanted::First, &mut ())?;
    let tries = count(plain.solve(Wanted::All, &mut ())?.totals.tries);
    let fewer_tries = count(checking.solve(Wanted::All, &mut ())?.totals.tries);
    let solutions = count_all(plain.given.size(), &Progress::default())?;
    let section = html! {
        h2 { (t!(l, "second-queens")) }
        p { (t!(l, "second-queens-text")) }
        div.pair {
            (listing(&pseudocode::backtracking(l, Lookahead::None, None)))
            @if let Some(solution) = &first.first {
                (figure(paper::queens(l, solution)))
            }
        }
        (totals(&[
            (t!(l, "second-tries"), count(first.totals.tries)),
            (t!(l, "second-backtracks"), count(first.totals.backtracks)),
            (t!(l, "second-solutions"), count(solutions.total)),
            (t!(l, "second-distinct"), count(solutions.distinct)),
        ]))
    };
    let finding = t!(
        l,
        "second-queens-finding",
        total = count(solutions.total),
        distinct = count(solutions.distinct),
        tries,
        method = checking.method.text(l),
        fewer = fewer_tries
    );
    Ok(Experiment { section, finding })
}

fn two_moves() -> GameSetup {
    GameSetup {
        depth: GAME_DEPTH,
        ..GameSetup::default()
    }
}

fn game(l: Language) -> Result<Experiment, Error> {
    let pruned = two_moves();
    let whole = pruned.without_pruning();
    let decision = pruned.solve(&mut ())?;
    let best = decision
        .best
        .and_then(|next| next.move_from(pruned.position));
    let section = html! {
        h2 { (t!(l, "second-game")) }
        @for paragraph in t!(l, "second-game-text").lines() { p { (paragraph) } }
        h3 { (t!(l, "second-whole-tree")) }
        (figure(paper::game_tree(l, &whole)?))
        h3 { (t!(l, "second-pruned-tree")) }
        (figure(paper::game_tree(l, &pruned)?))
    };
    let finding = t!(
        l,
        "second-game-finding",
        place = best
            .map(|cell| names::place(l, pruned.position, cell))
            .unwrap_or_default(),
        value = number(decision.value),
        pruned = count(decision.leaves),
        whole = count(whole.solve(&mut ())?.leaves)
    );
    Ok(Experiment { section, finding })
}
