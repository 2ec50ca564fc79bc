use strum::VariantArray;

use super::{Edit, Flaws, Graph, GraphFault, Route, Vertex, examples::Example};
use crate::{
    problems::text::OnLine,
    search::{
        Algorithm, Outcome, Revisit, Settings,
        bidirectional::search_both_ways,
        guarantee::Quality,
        search,
        tests::{for_all, mistyped},
    },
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

fn graph(text: &str) -> Graph {
    text.parse().unwrap()
}

fn vertex(graph: &Graph, name: &str) -> Vertex {
    graph
        .nodes
        .iter()
        .position(|node| node.name == name)
        .unwrap()
}

fn answer(graph: &Graph, outcome: &Outcome<Vertex>) -> (String, f64) {
    let path = outcome.path().unwrap();
    (
        path.states
            .iter()
            .map(|&vertex| graph.name(vertex))
            .collect::<Vec<_>>()
            .join(" "),
        path.cost,
    )
}

fn solve(graph: &Graph, settings: Settings) -> (String, f64) {
    answer(
        graph,
        &search(&Route::new(graph, false), &settings, &mut ()),
    )
}

#[test]
fn arad_is_418_from_bucharest() {
    let romania = Example::Romania.graph();
    let cost = |algorithm| solve(&romania, Settings::of(algorithm)).1;
    let algorithms = [
        Algorithm::AStar,
        Algorithm::UniformCost,
        Algorithm::IdaStar,
        Algorithm::Greedy,
        Algorithm::Bfs,
    ];
    assert!(
        algorithms
            .map(cost)
            .into_iter()
            .eq([418.0, 418.0, 418.0, 450.0, 450.0])
    );
    let by_depth = search(
        &Route::new(&romania, true),
        &Settings::of(Algorithm::UniformCost),
        &mut (),
    );
    assert_eq!(by_depth.path().map(|path| path.cost), Some(3.0));
}

#[test]
fn the_courses_maze_is_left_in_five_moves() {
    assert_eq!(
        solve(&Example::CourseMaze.graph(), Settings::default()),
        ("S0 S4 S5 S8 S9 Sg".into(), 5.0)
    );
}

#[test]
fn only_ignoring_closed_nodes_misses_the_late_shortcut() {
    let under = |revisit| {
        solve(
            &Example::LateShortcut.graph(),
            Settings {
                revisit,
                ..Settings::default()
            },
        )
    };
    assert_eq!(under(Revisit::Reopen), ("S A B C G".into(), 9.0));
    // C's parent is S by then, so a saving that kept to the tree's edges would not reach it.
    assert_eq!(under(Revisit::Propagate), ("S A B C G".into(), 9.0));
    assert_eq!(under(Revisit::Ignore), ("S C G".into(), 10.0));
}

#[test]
fn bidirectional_search_goes_on_past_the_first_meeting() {
    let graph = graph("start s\ngoal t\ns -- v 6\nv -- t 6\ns -- t 10");
    let outcome = search_both_ways(
        &Route::new(&graph, false),
        &Settings::of(Algorithm::Bidirectional),
        &mut (),
    );
    assert_eq!(answer(&graph, &outcome), ("s t".into(), 10.0));
}

#[test]
fn flaws_name_the_estimates_and_the_edges() {
    let qualities = Example::VARIANTS
        .iter()
        .map(|example| Route::new(&example.graph(), false).flaws().quality());
    assert!(qualities.eq([
        Quality::Consistent,
        Quality::Consistent,
        Quality::Admissible
    ]));

    let flaws = |text| Route::new(&graph(text), false).flaws();
    // D cannot reach the goal, so no estimate is too high for it.
    let text = "start A\ngoal C\nA -> B 2\nB -> C\nA -> D\nh A 4\nh D 99";
    assert_eq!(
        flaws(text),
        Flaws {
            too_high: vec![(0, 3.0)],
            inconsistent: vec![0]
        }
    );
    assert_eq!(
        flaws("start A\ngoal B\nA -> B\nh B 1").quality(),
        Quality::Overestimates
    );
}

#[test]
fn names_and_arrows_may_be_typed_in_chinese() {
    let graph =
        graph("start 北京\r\ngoal 上海，广州\r\n北京→南京　２．５ ＃高铁\r\n上海<->南京\r\n");
    assert_eq!(
        solve(&graph, Settings::default()),
        ("北京 南京 上海".into(), 3.5)
    );
    assert_eq!(graph.goals.len(), 2);
}

#[test]
fn a_refusal_gives_the_cause_and_the_line() {
    for (line, fault) in [
        ("A => B", GraphFault::NotUnderstood("A => B".into())),
        (
            "A -> B -> C",
            GraphFault::NotUnderstood("A -> B -> C".into()),
        ),
        ("A -> B 0", GraphFault::BadCost("0".into())),
        ("A -> B nan", GraphFault::BadCost("nan".into())),
        ("h A -1", GraphFault::BadEstimate("-1".into())),
        ("at A 0 inf", GraphFault::BadPosition("inf".into())),
        ("h Z 1", GraphFault::UnknownNode("Z".into())),
        ("h B 1", GraphFault::SecondEstimate("B".into())),
        ("start B", GraphFault::SecondStart),
        // Each would quietly make a second node.
        ("A -> B, 3", GraphFault::BadName("B,".into())),
        ("A -> B;", GraphFault::BadName("B;".into())),
        ("at A, 1, 2", GraphFault::BadName("A,".into())),
    ] {
        assert_eq!(
            format!("start A\ngoal B\nh B 0\n\n{line}").parse::<Graph>(),
            Err(OnLine::at(5, fault))
        );
    }
    assert_eq!(
        "goal B".parse::<Graph>(),
        Err(OnLine::anywhere(GraphFault::NoStart))
    );
    assert_eq!(
        "start A".parse::<Graph>(),
        Err(OnLine::anywhere(GraphFault::NoGoal))
    );
}

#[test]
fn the_layout_keeps_given_places_and_gives_each_other_node_its_own() {
    let graph = graph("start A\ngoal F\nA -> B\nA -> C\nA -> D\nD -> E\nG -> H\nat C 5 7");
    let positions = graph.positions();
    assert_eq!(Some(positions[vertex(&graph, "C")]), Some([5.0, 7.0]));
    assert!((0..positions.len()).all(|index| !positions[..index].contains(&positions[index])));
}

fn every_edit(graph: &Graph) -> Vec<Edit> {
    let of_node = |vertex| {
        [
            Edit::Move(vertex, [1.234, -5.0]),
            Edit::Rename(vertex, "湖".into()),
            Edit::SetEstimate(vertex, 0.5),
            Edit::SetStart(vertex),
            Edit::ToggleGoal(vertex),
            Edit::RemoveNode(vertex),
            Edit::Connect(vertex, graph.start),
        ]
    };
    let of_edge = |edge| {
        [
            Edit::SetEdge {
                edge,
                cost: 7.0,
                is_two_way: true,
            },
            Edit::RemoveEdge(edge),
        ]
    };
    let edits = (0..graph.nodes.len())
        .flat_map(of_node)
        .chain((0..graph.edges.len()).flat_map(of_edge));
    edits.chain([Edit::AddNode([9.0, 9.0])]).collect()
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
        for (node, at) in after
            .nodes
            .iter()
            .zip(after.positions())
            .filter(|_| !matches!(edit, Edit::Move(..)))
        {
            let old = before.nodes.iter().position(|old| old.name == node.name);
            assert!(
                old.is_none_or(|old| before.positions()[old].iter().eq(&at)),
                "{edit:?}"
            );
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
            let added = isize::from(matches!(edit, Edit::AddNode(_)))
                - isize::from(matches!(edit, Edit::RemoveNode(_)));
            if let Ok(after) = before.edited(edit) {
                assert_eq!(
                    after.nodes.len(),
                    before.nodes.len().wrapping_add_signed(added),
                    "{}",
                    after.text()
                );
            }
        }
    });
}
