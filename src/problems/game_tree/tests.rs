use super::{GameTree, TreeFault};
use crate::{
    problems::testing::assert_refused_or_read_back,
    search::{
        game::{
            Event, Player, Rules, minimax,
            trace::{GameTrace, Known},
        },
        tests::{mistyped, recorded, seeded},
        trace::Recording,
    },
};

fn pruning(root: Player) -> Rules {
    Rules::new(root, usize::MAX)
}

/// The root's value, its move, and the numbers of the leaves that were read.
fn solve(text: &str, root: Player) -> (f64, Option<usize>, Vec<usize>) {
    let tree = text.parse::<GameTree>().unwrap();
    let mut events = Vec::new();
    let decision = minimax(&tree, GameTree::ROOT, pruning(root), &mut events).unwrap();
    let mut leaves = Vec::new();
    for event in events {
        if let Event::Evaluate { position, .. } = event {
            let (_, number) = tree.leaf(position).unwrap();
            leaves.push(number);
        }
    }
    let moves = tree.branches(GameTree::ROOT);
    let chosen = moves.iter().position(|&child| Some(child) == decision.best);
    (decision.value, chosen, leaves)
}

fn nested(depth: usize) -> String {
    format!("{}1{}", "[".repeat(depth), "]".repeat(depth))
}

#[test]
fn the_textbook_tree_is_cut_once() {
    let text = "[[3,12,8],[2,4,6],[14,5,2]]";
    assert_eq!(
        solve(text, Player::Max),
        (3.0, Some(0), vec![0, 1, 2, 3, 6, 7, 8])
    );
    assert_eq!(
        solve(text, Player::Min),
        (6.0, Some(1), vec![0, 1, 2, 3, 4, 5, 6])
    );
}

#[test]
fn a_cut_child_that_only_seems_as_good_is_not_taken() {
    let text = "[[1,1],[5,3],[4,3,2]]";
    assert_eq!(
        solve(text, Player::Max),
        (3.0, Some(1), vec![0, 1, 2, 3, 4, 5])
    );

    let tree = text.parse::<GameTree>().unwrap();
    let mut events = Vec::new();
    minimax(&tree, GameTree::ROOT, pruning(Player::Max), &mut events).unwrap();
    let trace = recorded(GameTrace::new(pruning(Player::Max).levels), events);
    let last = trace.steps() - 1;
    let shown: Vec<Known> = trace
        .children(0, last)
        .map(|child| trace.known(child, last))
        .collect();
    assert_eq!(
        shown,
        [Known::Exactly(1.0), Known::Exactly(3.0), Known::AtMost(3.0)]
    );
}

#[test]
fn branches_may_differ_in_depth() {
    assert_eq!(
        solve("[5, [[1, 2], 9], -1.5]", Player::Max),
        (5.0, Some(0), vec![0, 1, 2, 4])
    );
    assert_eq!(solve("7", Player::Max), (7.0, None, vec![0]));
    assert_eq!(
        solve(&nested(GameTree::DEEPEST), Player::Min),
        (1.0, Some(0), vec![0])
    );
}

#[test]
fn a_chinese_keyboard_types_the_same_tree() {
    assert_eq!(
        "【【３，－１】、（2 4）】"
            .parse::<GameTree>()
            .unwrap()
            .to_string(),
        "[[3, -1], [2, 4]]"
    );
}

#[test]
fn a_refusal_gives_the_cause_and_the_place() {
    let fault = |text: &str| text.parse::<GameTree>().unwrap_err();
    assert_eq!(fault(" "), TreeFault::Empty);
    assert_eq!(fault("[1,[]]"), TreeFault::EmptyBranch { at: 4 });
    assert_eq!(
        fault("[1,inf]"),
        TreeFault::NotANumber {
            word: "inf".into(),
            at: 4
        }
    );
    assert_eq!(
        fault("[1,,2]"),
        TreeFault::Unexpected {
            found: ",".into(),
            at: 4
        }
    );
    assert_eq!(
        fault("[1][2]"),
        TreeFault::Unexpected {
            found: "[".into(),
            at: 4
        }
    );
    assert_eq!(fault("[[1],[2"), TreeFault::Unclosed { at: 6 });
    assert_eq!(fault(&nested(GameTree::DEEPEST + 1)), TreeFault::TooDeep);
    assert_eq!(
        fault(&format!("[{}]", "1 ".repeat(GameTree::MOST_NODES))),
        TreeFault::TooLarge
    );
}

#[test]
fn random_trees_are_seeded_and_full_and_read_back() {
    let random = |seed| GameTree::random(3, 4, &mut seeded(seed)).unwrap();
    assert_eq!((random(1).leaf_count(), random(1).node_count()), (64, 85));
    assert_eq!(random(1).to_string().parse(), Ok(random(1)));
    assert_ne!(random(1), random(2));
}

#[test]
fn no_tree_is_made_that_could_not_be_typed() {
    let fault = |depth, branching| GameTree::random(depth, branching, &mut seeded(1)).err();
    assert_eq!(fault(GameTree::DEEPEST, 1), None);
    assert_eq!(fault(GameTree::DEEPEST + 1, 1), Some(TreeFault::TooDeep));
    assert_eq!(fault(2, 0), Some(TreeFault::EmptyBranch { at: 1 }));
    assert_eq!(fault(10, 10), Some(TreeFault::TooLarge));

    let mut tree: GameTree = "[1, 2]".parse().unwrap();
    tree.set_leaf(1, f64::NAN);
    tree.set_leaf(2, -0.5);
    tree.set_leaf(GameTree::ROOT, 3.0);
    assert_eq!(tree.to_string(), "[1, -0.5]");
}

#[test]
fn mistyped_trees_are_refused_or_read_back() {
    let texts = mistyped(
        &["[[3,12,8],[2,-4.5],1e3]", "[1]"],
        &["[", "]", ",", " ", "7", "-", ".", "e", "【", ")"],
    );
    assert_refused_or_read_back::<GameTree>(2000, &texts);
}

#[test]
fn a_flat_list_becomes_a_full_tree() {
    let nested = "[[[3, 5], [6, 9]], [[1, 2], [0, -1]]]".parse::<GameTree>();
    for text in ["3 5 6 9 1 2 0 -1", "[3,5,6,9,1,2,0,-1]"] {
        assert_eq!(GameTree::read(text, Some(2)), nested);
    }
    assert_eq!(nested.unwrap().depth(), 3);
    assert_eq!(GameTree::read("1 2 3 4", None), Err(TreeFault::NoBrackets));
    assert_eq!(
        GameTree::read("[[1], 2]", Some(2)),
        Err(TreeFault::AlreadyNested)
    );
    for branching in [0, 1, 2, usize::MAX] {
        let fault = TreeFault::NotFull {
            leaves: 3,
            branching,
        };
        assert_eq!(GameTree::read("1 2 3", Some(branching)), Err(fault));
    }
    let sixteen = GameTree::read_leaves(&"1 ".repeat(16)).unwrap();
    assert_eq!(sixteen.other_branchings(), [2, 4]);
}
