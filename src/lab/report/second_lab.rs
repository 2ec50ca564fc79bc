//! The report on the maze, the queens, and the two-move tree of tic-tac-toe.

use maud::{Markup, PreEscaped, html};

use super::{
    frame,
    parts::{bullets, totals},
};
use crate::{
    language::{
        Error, Language,
        definitions::definition_in_maze,
        names,
        numbers::{count, number},
        t,
    },
    lesson::{Lab, Section, WriteUp},
    picture::Picture,
    problems::{graph::examples::Example, queens::count_all},
    replay::{self, Working, paper},
    search::{Algorithm, progress::Progress},
    setup::{
        GameSetup, GraphTask, MazeTask, Method, PathSetup, PathTask, QueensSetup, Setup, Wanted,
    },
};

const GAME_DEPTH: usize = 2;
/// A longer table of OPEN and CLOSED is left out.
const MOST_ROWS: usize = 40;
/// On a larger board, only the first solution is sought.
const LARGEST_COUNTED: usize = 11;

/// The student's own problems, or by default the course's.
#[derive(Default)]
pub struct Problems {
    pub maze: PathSetup<MazeTask>,
    pub queens: QueensSetup,
    pub game: GameSetup,
}

pub fn page(l: Language, problems: &Problems, write_up: &WriteUp) -> Result<String, Error> {
    let own = |section| frame::own(l, write_up, Lab::Second, section);
    let body = html! {
        h2 { (t!(l, "report-aim")) }
        (bullets(&t!(l, "second-aims")))
        (own(Section::Design))
        (own(Section::Structures))
        (frame::evidence(l, &t!(l, "second-maze"), &maze(l, &problems.maze)?))
        (frame::evidence(l, &t!(l, "second-queens"), &queens(l, &problems.queens)?))
        (frame::evidence(l, &t!(l, "second-game"), &game(l, &problems.game)?))
        (own(Section::Analysis))
        (own(Section::Conclusion))
    };
    Ok(frame::page(l, &t!(l, "second-title"), write_up, &body))
}

fn figure(picture: Picture) -> Markup {
    html! { figure.picture { (PreEscaped(paper::to_svg(picture))) } }
}

fn table(working: &Working) -> Markup {
    html! {
        @if working.rows.len() <= MOST_ROWS {
            p.method { (working.legend) }
            div.table.working { (working.to_html()) }
        }
    }
}

fn maze(l: Language, own: &PathSetup<MazeTask>) -> Result<Markup, Error> {
    let PathSetup { task, method, .. } = own;
    // The course draws its maze as a graph.
    let setup: Setup = if *task == MazeTask::default() && method.heuristic.is_none() {
        PathSetup::new(
            GraphTask::from(Example::CourseMaze.graph()),
            Method::with(method.settings),
        )
        .into()
    } else {
        PathSetup::new(task.clone(), method.clone()).into()
    };
    let guarantee = task.guarantee(method, task.quality(&method.heuristic));
    let working = replay::table(l, &setup, None)?;

    let mut expanded = Vec::new();
    for algorithm in [
        Algorithm::Bfs,
        Algorithm::Dfs,
        Algorithm::Greedy,
        Algorithm::AStar,
    ] {
        let outcome = task.solve(&Method::of(algorithm), &mut ())?;
        let cost = outcome.path().map_or("–".into(), |path| number(path.cost));
        expanded.push((
            names::algorithm(l, algorithm, true),
            format!("{} / {cost}", count(outcome.counts.expanded)),
        ));
    }
    Ok(html! {
        p {
            (l.sentence(task.method_name(l, method, guarantee, None))) " "
            @if method.settings.algorithm.uses_heuristic() { (definition_in_maze(l, task.distance(method.heuristic))) }
        }
        (figure(paper::worked(l, &setup, 0.0)?))
        (table(&working))
        p { (working.result) }
        p.method { (t!(l, "second-maze-totals")) }
        (totals(&expanded))
    })
}

fn queens(l: Language, own: &QueensSetup) -> Result<Markup, Error> {
    let setup = QueensSetup {
        given: own.given,
        ..QueensSetup::default()
    };
    let size = setup.given.size();
    let given = setup.given.queens().count();
    let first = setup.solve(Wanted::First, &mut ())?;
    let mut figures = vec![
        (t!(l, "second-tries"), count(first.totals.tries)),
        (t!(l, "second-backtracks"), count(first.totals.backtracks)),
    ];
    if size <= LARGEST_COUNTED {
        let all = setup.solve(Wanted::All, &mut ())?;
        figures.push((t!(l, "second-solutions"), count(all.solutions)));
        figures.push((t!(l, "second-all-tries"), count(all.totals.tries)));
        if given == 0 {
            figures.push((
                t!(l, "second-distinct"),
                count(count_all(size, &Progress::default())?.distinct),
            ));
        }
    }
    Ok(html! {
        p { (t!(l, "second-queens-text", size, given)) }
        div.pair {
            @if let Some(solution) = &first.first { (figure(paper::queens(l, solution))) }
            (totals(&figures))
        }
    })
}

/// A game that is over has no move to choose, so the first move is taken instead.
fn game(l: Language, own: &GameSetup) -> Result<Markup, Error> {
    let mut pruned = GameSetup {
        depth: GAME_DEPTH,
        ..GameSetup::default()
    };
    if !own.position.is_over() {
        pruned.position = own.position;
    }
    let whole = pruned.without_pruning();
    let decision = pruned.solve(&mut ())?;
    let best = decision
        .best
        .and_then(|next| next.move_from(pruned.position));
    let place = best.map(|cell| names::place(l, pruned.position, cell));
    Ok(html! {
        p { (t!(l, "second-game-text")) }
        h3 { (t!(l, "second-whole-tree")) }
        (figure(paper::game_tree(l, &whole)?))
        h3 { (t!(l, "second-pruned-tree")) }
        (figure(paper::game_tree(l, &pruned)?))
        (totals(&[
            (t!(l, "blank-move"), place.unwrap_or_default()),
            (t!(l, "blank-value"), number(decision.value)),
            (t!(l, "second-leaves"), count(whole.solve(&mut ())?.leaves)),
            (t!(l, "second-pruned-leaves"), count(decision.leaves)),
        ]))
    })
}
