mod beyond;
mod built_in;
mod files;
mod lectures;
mod links;
mod refusals;

use strum::VariantArray;

use crate::{
    problems::queens::Square,
    search::Halt,
    setup::{QueensMethod, QueensSetup, Wanted},
};

#[test]
fn every_queens_method_finds_a_solution_or_says_that_there_is_none() {
    for &method in QueensMethod::VARIANTS {
        for size in 1..=6 {
            let ending = QueensSetup::of(size, method)
                .solve(Wanted::First, &mut ())
                .unwrap();
            assert_eq!(ending.halt, None, "{method:?} on {size}");
            if size == 2 || size == 3 {
                assert_eq!(ending.first, None);
            } else if let Some(first) = ending.first {
                assert!(first.is_solution(), "{method:?} on {size}");
            } else {
                assert!(method.can_get_stuck(), "{method:?} on {size}");
            }
        }
    }
}

#[test]
fn every_queens_method_stops_at_its_limit() {
    for &method in QueensMethod::VARIANTS {
        let setup = QueensSetup {
            max_nodes: Some(3),
            ..QueensSetup::of(30, method)
        };
        let ending = setup.solve(Wanted::First, &mut ()).unwrap();
        assert_eq!(ending.halt, Some(Halt::NodeLimit(3)), "{method:?}");
        assert_eq!(ending.totals.tries, 3, "{method:?}");
    }
}

#[test]
fn queens_placed_in_conflict_are_not_searched_from() {
    let mut setup = QueensSetup::default();
    setup.given = setup
        .given
        .with(Square { row: 0, column: 0 })
        .with(Square { row: 2, column: 2 });
    let refusal = setup.solve(Wanted::First, &mut ()).unwrap_err();
    assert_eq!(
        refusal.message().english,
        "The queens in rows 1 and 3 attack each other."
    );
}
