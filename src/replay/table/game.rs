//! The table of a game search: α and β at every node that it visits, with the cuts.

use super::{MOST_ROWS, Working, cut_short};
use crate::{
    language::{
        Language,
        captions::{cut_name, cut_reason, game_step, worked_average},
        names,
        numbers::count,
        t,
    },
    picture::{
        Quizzing,
        games::{GameMoment, GameProblem},
    },
    search::{
        NodeId,
        game::{
            Window,
            trace::{GameTrace, Kind},
        },
        trace::Recording,
    },
};

pub fn working<G: GameProblem>(
    l: Language,
    problem: &G,
    trace: &GameTrace<G::Position>,
    leaves: u64,
) -> Working {
    let rules = problem.rules();
    let last = trace.steps() - 1;

    let mut working = Working {
        headers: vec![t!(l, "column-node"), t!(l, "column-player")],
        ..Working::default()
    };
    if rules.prune {
        for when in [t!(l, "column-in"), t!(l, "column-out")] {
            working
                .headers
                .extend([format!("α {when}"), format!("β {when}")]);
        }
        working
            .headers
            .extend([t!(l, "column-value"), t!(l, "column-cut")]);
        working.wide_columns = 1;
        working.legend = t!(l, "legend-game");
    } else {
        working.headers.push(t!(l, "column-value"));
    }

    let Some(moment) = GameMoment::at(problem, trace, last, Quizzing::Off) else {
        return working;
    };
    let mut inner =
        (0..trace.nodes().len() as NodeId).filter(|&id| trace.node(id).kind == Kind::Inner);
    for id in inner.by_ref().take(MOST_ROWS) {
        working.rows.push(row(l, &moment, id));
    }
    let mut sentences = Vec::from_iter(game_step(l, trace, last, problem));
    sentences.push(t!(l, "table-leaves", leaves = count(leaves)));
    if inner.next().is_some() {
        sentences.push(cut_short(l));
    }
    working.result = l.paragraph(&sentences);
    working
}

fn row<G: GameProblem>(l: Language, moment: &GameMoment<G>, id: NodeId) -> Vec<String> {
    let GameMoment {
        problem,
        trace,
        step,
        ..
    } = *moment;
    let node = trace.node(id);
    let player = trace.player_at(id);
    let value = moment.known(id).unwrap_or_default().replace("= ", "");
    let mut row = vec![problem.name(node.position), names::level(l, player)];
    let Some(player) = player else {
        row.extend(worked_average(trace, id, problem));
        return row;
    };
    if !problem.rules().prune {
        row.push(value);
        return row;
    }

    let on_leaving = trace.window(id, step);
    for Window { alpha, beta } in [node.window_on_entry, on_leaving] {
        row.extend([moment.bound(alpha), moment.bound(beta)]);
    }
    row.push(value);

    let children = trace.children(id, step).map(|child| trace.node(child));
    let skipped = children.filter(|child| child.kind == Kind::Skipped);
    let names: Vec<String> = skipped.map(|child| problem.name(child.position)).collect();
    row.push(if names.is_empty() {
        String::new()
    } else {
        t!(
            l,
            "row-cut",
            children = l.list(&names),
            cut = cut_name(l, player),
            reason = cut_reason(player, on_leaving, problem)
        )
    });
    row
}
