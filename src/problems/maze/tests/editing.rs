//! Painting, markers and the generators.

use rand::RngExt;
use strum::VariantArray;

use super::{cell, cost, maze};
use crate::{
    problems::maze::{Brush, Marker, Maze, MazeFault, Style, Terrain, generate},
    search::tests::seeded,
};

#[test]
fn a_fast_stroke_leaves_no_gap_even_for_a_diagonal() {
    let mut rng = seeded(1);
    for _ in 0..300 {
        // From beyond the left to beyond the right, between a start above and a goal below.
        let mut maze = generate(Style::Empty, 20, 20, &mut rng).unwrap();
        let [from, to] = [-0.5, 20.5].map(|x| [x, rng.random_range(2.0..18.0)]);
        maze.paint(Brush::Wall, from, to);
        assert_eq!(cost(&maze, true), None);
        let is_wall = |cell| maze.terrain(cell) == Terrain::Wall;
        for x in 1..20 {
            let is_joined = (0..20).any(|y| is_wall(cell(x - 1, y)) && is_wall(cell(x, y)));
            assert!(is_joined, "{maze}");
        }

        maze.paint(Brush::Eraser, from, to);
        assert_eq!(Ok(maze), generate(Style::Empty, 20, 20, &mut rng));
    }
}

#[test]
fn paint_spares_the_markers_and_stays_inside() {
    let mut maze = maze("S..G\n....");
    maze.paint(Brush::Costly(200), [-50.0, 0.5], [50.0, 0.5]);
    maze.paint(Brush::Wall, [1.5, 1.5], [1.5, 1.5]);
    maze.paint(Brush::Wall, [f64::NAN, 0.0], [f64::INFINITY, -1.0]);
    assert_eq!(maze.to_string(), "S99G\n.#..\n");
}

#[test]
fn a_stroke_along_a_thin_wall_draws_that_wall_alone() {
    let open = "+---+---+\n| S   G |\n+   +   +\n|       |\n+---+---+\n";
    let mut maze = maze(open);
    maze.paint(Brush::Wall, [1.05, 0.0], [0.95, 2.0]);
    assert_eq!(
        maze.to_string(),
        "+---+---+\n| S | G |\n+   +   +\n|   |   |\n+---+---+\n"
    );
    maze.paint(Brush::Eraser, [1.0, 0.0], [1.0, 2.0]);
    assert_eq!(maze.to_string(), open);
}

#[test]
fn markers_go_only_to_vacant_floor_and_one_goal_stays() {
    let mut maze = maze("S#5.G");
    maze.move_marker(Marker::Start, cell(1, 0));
    maze.move_marker(Marker::Start, cell(4, 0));
    maze.move_marker(Marker::Start, cell(9, 0));
    maze.toggle_goal(cell(4, 0));
    assert_eq!(maze.to_string(), "S#5.G\n");
    maze.move_marker(Marker::Start, cell(2, 0));
    maze.toggle_goal(cell(3, 0));
    maze.toggle_goal(cell(4, 0));
    assert_eq!(maze.to_string(), ".#SG.\n");
}

#[test]
fn a_maze_without_markers_is_given_some() {
    let mut maze = maze("#...#");
    assert_eq!(maze.checked_start(), Err(MazeFault::NoStart));
    maze.supply_markers();
    assert_eq!(maze.to_string(), "#S.G#\n");
}

#[test]
fn generated_mazes_are_seeded_and_can_be_solved() {
    for &style in Style::VARIANTS {
        let make =
            |(width, height), seed| generate(style, width, height, &mut seeded(seed)).unwrap();
        let sizes = [(0, 0), (2, 9), (6, 5), (30, 21)].repeat(10);
        for (seed, size) in (0..).zip(sizes) {
            assert_eq!(make(size, seed), make(size, seed));
            assert!(
                cost(&make(size, seed), false).is_some_and(|cost| cost > 0.0),
                "{}",
                make(size, seed)
            );
        }
        assert_eq!(
            make((21, 21), 1) == make((21, 21), 2),
            style == Style::Empty
        );
        let too_wide = generate(style, Maze::LONGEST_SIDE + 1, 5, &mut seeded(1));
        assert_eq!(
            too_wide,
            Err(MazeFault::TooLarge {
                width: 2049,
                height: 5
            })
        );
    }
}

#[test]
fn only_the_loops_style_carves_more_than_a_tree() {
    let floor = |style| {
        let maze = generate(style, 21, 21, &mut seeded(1)).unwrap();
        maze.cells()
            .filter(|&cell| maze.terrain(cell) != Terrain::Wall)
            .count()
    };
    // 100 rooms, and 99 passages.
    assert_eq!([Style::Corridors, Style::Branches].map(floor), [199, 199]);
    assert!(floor(Style::Loops) > 199);
}

/// `rand` may change what its methods give, and a lesson keeps a maze by its seed.
#[test]
fn a_seed_keeps_its_maze() {
    let checksum = |&style: &Style| {
        crc32fast::hash(
            generate(style, 15, 11, &mut seeded(7))
                .unwrap()
                .to_string()
                .as_bytes(),
        )
    };
    let checksums: Vec<u32> = Style::VARIANTS.iter().map(checksum).collect();
    assert_eq!(
        checksums,
        [
            1_789_938_911,
            2_001_754_409,
            1_806_502_145,
            4_017_328_268,
            1_603_951_596
        ]
    );
}
