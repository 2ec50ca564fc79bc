//! Moves, costs, and the agreement of the algorithms.

use std::f64::consts::SQRT_2;

use strum::VariantArray;

use super::{cost, cost_with, maze, random_maze, solve_with};
use crate::{
    problems::maze::{Axes, Distance, Maze, Style, Terrain, generate},
    search::{
        Algorithm, Ending, Halt, Revisit, Settings, Ties, Weights,
        guarantee::{Guarantee, Quality},
        tests::{assert_close, seeded},
    },
};

const LEVEL: [Terrain; 4] = [
    Terrain::Wall,
    Terrain::PLAIN,
    Terrain::PLAIN,
    Terrain::PLAIN,
];
const ROUGH: [Terrain; 7] = [
    Terrain::Wall,
    Terrain::Water,
    Terrain::Floor(3),
    Terrain::Floor(9),
    Terrain::PLAIN,
    Terrain::PLAIN,
    Terrain::PLAIN,
];

fn cheapest(maze: &Maze, diagonal: bool) -> Option<f64> {
    let settings = Settings::of(Algorithm::UniformCost);
    cost_with(maze, diagonal, Distance::Zero, settings)
}

#[test]
fn the_courses_maze_is_left_by_s5_and_s8() {
    let course = Maze::course();
    let outcome = solve_with(&course, false, Distance::Manhattan, Settings::default());
    let cells = &outcome.path().unwrap().states;
    let names: Vec<String> = cells.iter().map(|&cell| course.name(cell)).collect();
    assert_eq!(names, ["S0", "S4", "S5", "S8", "S9", "Sg"]);
}

#[test]
fn a_star_crosses_an_open_grid_without_a_wasted_expansion() {
    let open = generate(Style::Empty, 120, 120, &mut seeded(1)).unwrap();
    let outcome = solve_with(&open, false, Distance::Manhattan, Settings::default());
    assert_eq!(outcome.counts.expanded, 238);
    let oblong = generate(Style::Empty, 120, 70, &mut seeded(1)).unwrap();
    let outcome = solve_with(&oblong, true, Distance::Octile, Settings::default());
    assert_eq!(outcome.counts.expanded, 119);
}

#[test]
fn no_diagonal_passes_a_walls_corner() {
    assert_eq!(cost(&maze("S.\n.G"), true), Some(SQRT_2));
    assert_eq!(cost(&maze("S#\n.G"), true), Some(2.0));
    assert_eq!(cost(&maze("S#\n#G"), true), None);
    for middle in [
        "| S |   |\n+   +   +\n|     G |",
        "| S     |\n+   +---+\n|     G |",
        "| S     |\n+   +   +\n|   | G |",
    ] {
        assert_eq!(
            cost(&maze(&format!("+---+---+\n{middle}\n+---+---+")), true),
            Some(2.0)
        );
    }
}

#[test]
fn a_move_costs_what_its_cell_costs_to_enter() {
    assert_eq!(cost(&maze("S93G"), false), Some(13.0));
    assert_eq!(cost(&maze("S9G\n..."), false), Some(4.0));
    assert_eq!(cost(&maze("G..S.G"), false), Some(2.0));
}

#[test]
fn water_is_entered_only_from_water() {
    let mut lake = maze("SWWG");
    assert_eq!(cost(&lake, false), None);
    lake.start = lake.read_cell("1,0", Axes::ColumnFirst).ok();
    assert_eq!(cost(&lake, false), Some(2.0));
}

#[test]
fn bidirectional_search_and_every_admissible_heuristic_find_the_cheapest_path() {
    let mut rng = seeded(1);
    let ignoring = Settings::revisiting(Revisit::Ignore);
    for diagonal in [false, true].repeat(200) {
        let maze = random_maze(&ROUGH, &mut rng);
        let mut methods = vec![(Distance::Zero, Settings::of(Algorithm::Bidirectional))];
        for &distance in Distance::VARIANTS {
            if distance.quality(diagonal) == Quality::Consistent {
                methods.push((distance, ignoring));
            }
        }
        let cheapest = cheapest(&maze, diagonal);
        for (distance, settings) in methods {
            let found = cost_with(&maze, diagonal, distance, settings);
            assert_close(found.unwrap_or(-1.0), cheapest.unwrap_or(-1.0));
        }
    }
}

fn jump_settings() -> Vec<Settings> {
    let mut all = Vec::new();
    for (g, h) in [(1.0, 1.0), (1.0, 0.0), (1.0, 1.5), (0.0, 1.0)] {
        let weights = Weights::new(g, h).unwrap();
        for &ties in Ties::VARIANTS {
            for &revisit in Revisit::VARIANTS {
                all.push(Settings {
                    weights,
                    ties,
                    revisit,
                    ..Settings::of(Algorithm::Jps)
                });
            }
        }
    }
    all
}

#[test]
fn jump_point_search_finds_a_path_when_there_is_one_and_keeps_its_guarantee() {
    let mut rng = seeded(2);
    let few_walls = [LEVEL.as_slice(), &[Terrain::PLAIN; 8]].concat();
    for ground in [LEVEL.as_slice(), &few_walls].repeat(300) {
        let maze = random_maze(ground, &mut rng);
        let cheapest = cheapest(&maze, true);
        for settings in jump_settings() {
            let found = cost_with(&maze, true, Distance::Octile, settings);
            assert_eq!(found.is_some(), cheapest.is_some(), "{settings:?}\n{maze}");
            let factor = match Guarantee::of(&settings, Quality::Consistent, false) {
                Guarantee::WithinFactor(factor) => factor,
                promise if promise.is_optimal() => 1.0,
                _ => continue,
            };
            let highest = cheapest.map(|cost| factor * cost + 1e-6);
            assert!(found <= highest, "{settings:?}\n{maze}");
        }
    }
}

#[test]
fn jumps_reach_across_long_rows_and_columns() {
    let mut rng = seeded(3);
    for (width, height) in [(300, 9), (9, 300), (2048, 2), (130, 130)] {
        for style in [Style::Empty, Style::Obstacles, Style::Loops] {
            let maze = generate(style, width, height, &mut rng).unwrap();
            let outcome = solve_with(&maze, true, Distance::Octile, Settings::of(Algorithm::Jps));
            assert_close(outcome.path().unwrap().cost, cheapest(&maze, true).unwrap());
        }
    }
}

#[test]
fn jumps_need_plain_floor_and_solid_walls() {
    assert!(maze("S#G").allows_jumps());
    assert!(!maze("S2G").allows_jumps());
    assert!(!maze("SWG").allows_jumps());
    assert!(!Maze::course().allows_jumps());
}

#[test]
fn deepening_on_a_blocked_grid_ends_at_the_limit() {
    let blocked = maze(&format!("S.......#G\n{}", "........#.\n".repeat(8)));
    for algorithm in [Algorithm::Iddfs, Algorithm::IdaStar] {
        let settings = Settings::of(algorithm).limited_to(20_000);
        assert_eq!(
            solve_with(&blocked, false, Distance::Manhattan, settings).ending,
            Ending::Halted(Halt::NodeLimit(20_000))
        );
    }
}
