//! Edits by mouse.

use strum::VariantArray;

use super::{graph, vertex};
use crate::{
    problems::graph::{Edit, Estimates, Graph, GraphFault, Route, examples::Example},
    search::tests::{for_all, mistyped, seeded},
};

const COMMENTED: &str = "\
# To the lake
start A  # home
goal C

A -> B 2  # uphill
B -- C
h A 3 # a guess
at A 0 0
";

fn every_edit(graph: &Graph) -> Vec<Edit> {
    let mut edits = vec![Edit::AddNode([9.0, 9.0])];
    for vertex in 0..graph.nodes.len() {
        edits.extend([
            Edit::Move(vertex, [1.234, -5.0]),
            Edit::Rename(vertex, "湖".into()),
            Edit::SetEstimate(vertex, 0.5),
            Edit::SetStart(vertex),
            Edit::ToggleGoal(vertex),
            Edit::RemoveNode(vertex),
            Edit::Connect(vertex, graph.start),
        ]);
    }
    for edge in 0..graph.edges.len() {
        edits.push(Edit::SetEdge {
            edge,
            cost: 7.0,
            is_two_way: true,
        });
        edits.push(Edit::RemoveEdge(edge));
    }
    edits
}

#[test]
fn edits_keep_every_comment_and_move_no_other_node() {
    let before = graph(COMMENTED);
    for edit in every_edit(&before) {
        let Ok(after) = before.edited(edit.clone()) else {
            // The start, and the only goal.
            assert!(
                matches!(edit, Edit::RemoveNode(0 | 1) | Edit::ToggleGoal(1)),
                "{edit:?}"
            );
            continue;
        };
        assert!(
            ["# To the lake", "# home", "# uphill", "# a guess", "\n\n"]
                .iter()
                .all(|kept| after.text().contains(kept))
        );
        if matches!(edit, Edit::Move(..)) {
            continue;
        }
        for (node, at) in after.nodes.iter().zip(after.positions()) {
            if let Some(old) = before.nodes.iter().position(|old| old.name == node.name) {
                assert!(before.positions()[old].iter().eq(&at), "{edit:?}");
            }
        }
    }
}

#[test]
fn each_edit_rewrites_its_own_lines() {
    let before = graph(&format!("{COMMENTED}at B 1 0\nat C 2 0\n"));
    let b = vertex(&before, "B");
    for (edit, new_lines) in [
        (Edit::AddNode([9.0, 9.0]), &["at D 9 9"][..]),
        (Edit::Move(b, [1.234, -0.001]), &["at B 1.23 0"]),
        (
            Edit::Rename(b, " 湖 ".into()),
            &["A -> 湖 2  # uphill", "湖 -- C 1", "at 湖 1 0"],
        ),
        (Edit::SetEstimate(0, 0.5), &["h A 0.5  # a guess"]),
        (Edit::SetStart(b), &["start B  # home"]),
        (Edit::ToggleGoal(b), &["goal C B"]),
        (Edit::RemoveNode(b), &["# uphill"]),
        (Edit::Connect(b, 0), &["B -> A 1"]),
        (
            Edit::SetEdge {
                edge: 0,
                cost: 7.0,
                is_two_way: true,
            },
            &["A -- B 7  # uphill"],
        ),
        (Edit::RemoveEdge(0), &["# uphill"]),
    ] {
        let after = before.edited(edit).unwrap();
        let is_new = |line: &&str| before.text().lines().all(|old| old != *line);
        assert_eq!(
            after.text().lines().filter(is_new).collect::<Vec<_>>(),
            new_lines
        );
    }
}

#[test]
fn a_name_must_be_one_unused_word() {
    let fault = |name: &str| {
        graph(COMMENTED)
            .edited(Edit::Rename(0, name.into()))
            .unwrap_err()
            .fault
    };
    assert_eq!(fault("B"), GraphFault::NameTaken("B".into()));
    for name in ["", "two words", "a->b", "a#b", "a,b"] {
        assert_eq!(fault(name), GraphFault::BadName(name.into()));
    }
}

#[test]
fn mistyped_graphs_are_refused_or_survive_every_edit() {
    let slips = &[
        "\n", " ", "#", "-", ">", "<", ",", ";", "A", "h", "0", "1e99", "→", "—", "＃", "²",
        "goal", ":",
    ];
    for_all(1000, &mistyped(&[COMMENTED], slips), |text| {
        let Ok(before) = text.parse::<Graph>() else {
            return;
        };
        assert_eq!(before.text().parse().as_ref(), Ok(&before));
        for edit in every_edit(&before) {
            let expected = match edit {
                Edit::AddNode(_) => before.nodes.len() + 1,
                Edit::RemoveNode(_) => before.nodes.len() - 1,
                _ => before.nodes.len(),
            };
            if let Ok(after) = before.edited(edit) {
                assert_eq!(after.nodes.len(), expected, "{}", after.text());
            }
        }
    });
}

#[test]
fn offered_estimates_are_never_too_high() {
    let decimals = graph("start A\ngoal C\nA -> B 0.1\nB -> C 0.2\nA -> C 0.35\nA -> D 0.01");
    for before in [Example::Romania.graph(), decimals] {
        for &kind in Estimates::VARIANTS {
            let estimates = Route::new(&before, false).estimates(kind, &mut seeded(1));
            let after = before.edited(Edit::SetEstimates(estimates)).unwrap();
            let flaws = Route::new(&after, false).flaws();
            assert!(after.nodes[after.start].h > 0.0 && flaws.too_high.is_empty());
            assert!(kind == Estimates::Random || flaws.inconsistent.is_empty());
            if kind == Estimates::Exact {
                assert!([418.0, 0.3].contains(&after.nodes[after.start].h));
            }
        }
    }
}
