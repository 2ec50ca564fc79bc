//! The three maze formats, and scenario files.

use rand::RngExt;

use super::{cell, cost, maze, random_maze};
use crate::{
    problems::{
        maze::{Axes, Maze, MazeFault, Scenario, Terrain, ThinWalls, read_scenarios},
        testing::assert_refused_or_read_back,
        text::OnLine,
    },
    search::tests::{for_all, mistyped, seeded},
};

const PLAIN: &str = "#####\n#S.3#\n#.#G#\n#####\n";
const MOVING_AI: &str = "type octile\nheight 2\nwidth 4\nmap\n.GS@\nOTW.\n";
const MICROMOUSE: &str = "o---o---o\n| G     |\no---o   o\n| S     |\no---o---o\n";
const SCENARIOS: &str = "version 1\n0\tmy map.map\t4\t2\t0\t0\t2\t0\t2\n";

#[test]
fn each_format_is_recognised() {
    assert_eq!(cost(&maze(PLAIN), false), Some(5.0));
    assert_eq!(maze(MOVING_AI).to_string(), "...#\n##W.\n");
    assert_eq!(cost(&maze(MICROMOUSE), false), Some(3.0));
}

#[test]
fn line_ends_padding_and_full_width_marks_change_nothing() {
    for text in [PLAIN, MOVING_AI, MICROMOUSE] {
        for ending in ["\r\n", "\r", "  \n"] {
            assert_eq!(
                maze(&format!("\n \n{}\n\n", text.replace('\n', ending))),
                maze(text)
            );
        }
    }
    assert_eq!(maze("Ｓ。＃Ｇ"), maze("S.#G"));
    assert_eq!(maze("S  #\n#\n#  G"), maze("S..#\n#...\n#..G"));
}

#[test]
fn a_refusal_gives_the_cause_and_the_line() {
    let misplaced = |mark: &str| MazeFault::Misplaced(mark.into());
    let odd_row = MazeFault::OddRow {
        text: ".".into(),
        found: 1,
        wanted: 3,
    };
    for (text, line, fault) in [
        ("\nS.\n.?", 3, MazeFault::UnknownMarks(vec!["?".into()])),
        ("S..\n.\n..G", 2, odd_row),
        ("S.\n.S", 2, MazeFault::SecondStart),
        (
            &"G".repeat(Maze::MOST_GOALS + 1),
            1,
            MazeFault::TooManyGoals,
        ),
        (
            &MOVING_AI.replace("height 2", "height two"),
            2,
            MazeFault::BadHeader("height two".into()),
        ),
        (
            &MOVING_AI.replace("height 2", "height 3"),
            6,
            MazeFault::RowCount {
                found: 2,
                wanted: 3,
            },
        ),
        (
            &MOVING_AI.replace('@', ""),
            5,
            MazeFault::NotAsWide { found: 3, width: 4 },
        ),
        (
            &MICROMOUSE.replace("o   o", "o"),
            3,
            MazeFault::PostsOutOfLine {
                found: 5,
                wanted: 9,
            },
        ),
        // Two marks in one cell: a start inside a wall, and one goal twice.
        (&MICROMOUSE.replace("S ", "S#"), 4, misplaced("#")),
        (&MICROMOUSE.replace("G ", "GG"), 2, misplaced("G")),
    ] {
        assert_eq!(text.parse::<Maze>(), Err(OnLine::at(line, fault)), "{text}");
    }
    assert_eq!(
        " \n".parse::<Maze>(),
        Err(OnLine::anywhere(MazeFault::Empty))
    );
    let huge = MOVING_AI
        .replace("width 4", "width 99999999999")
        .parse::<Maze>();
    assert_eq!(
        huge,
        Err(OnLine::anywhere(MazeFault::TooLarge {
            width: 99_999_999_999,
            height: 2
        }))
    );
}

#[test]
fn written_mazes_read_back() {
    let mut rng = seeded(1);
    for _ in 0..100 {
        let solid = random_maze(
            &[
                Terrain::Wall,
                Terrain::PLAIN,
                Terrain::Floor(7),
                Terrain::Water,
            ],
            &mut rng,
        );
        assert_eq!(solid.to_string().parse(), Ok(solid));

        let mut thin = random_maze(&[Terrain::Wall, Terrain::PLAIN, Terrain::PLAIN], &mut rng);
        let mut fence = |neighbour| thin.contains(neighbour) && rng.random_bool(0.5);
        let thin_walls = thin.cells().map(|cell| ThinWalls {
            right: fence(cell.offset((1, 0))),
            below: fence(cell.offset((0, 1))),
        });
        thin.thin_walls = thin_walls.collect();
        assert_eq!(thin.to_string().parse(), Ok(thin));
    }
}

#[test]
fn mistyped_mazes_are_refused_or_read_back() {
    let slips = &[
        "#", ".", " ", "\n", "S", "G", "9", "0", "W", "@", "o", "+", "-", "|", "\t", "　",
    ];
    let texts = mistyped(&[PLAIN, MOVING_AI, MICROMOUSE, "S G"], slips);
    assert_refused_or_read_back::<Maze>(5000, &texts);
}

#[test]
fn a_typed_cell_must_be_floor_inside_the_maze() {
    let maze = maze(PLAIN);
    assert_eq!(maze.read_cell("1,2", Axes::RowFirst), Ok(cell(2, 1)));
    assert_eq!(
        maze.read_cell("（２，１）", Axes::ColumnFirst),
        Ok(cell(2, 1))
    );
    assert_eq!(
        maze.read_cell("0,0", Axes::ColumnFirst),
        Err(MazeFault::InWall(cell(0, 0)))
    );
    assert_eq!(
        maze.read_cell("65537 1", Axes::ColumnFirst),
        Err(MazeFault::Outside {
            x: 65537,
            y: 1,
            width: 5,
            height: 4
        })
    );
    assert_eq!(
        maze.read_cell("-1,1", Axes::ColumnFirst),
        Err(MazeFault::NotACell("-1,1".into()))
    );
}

#[test]
fn scenarios_must_fit_their_map() {
    let read = |text: &str| read_scenarios(text, &maze(MOVING_AI));
    assert_eq!(
        read(SCENARIOS),
        Ok(vec![Scenario {
            start: cell(0, 0),
            goal: cell(2, 0)
        }])
    );
    assert_eq!(
        read("\n0 m 9 2 0 0 2 0 2"),
        Err(OnLine::at(
            2,
            MazeFault::OtherMap {
                width: 9,
                height: 2
            }
        ))
    );
    assert_eq!(
        read("0 m 4 2 0 0 3 0 2"),
        Err(OnLine::at(1, MazeFault::InWall(cell(3, 0))))
    );
    assert_eq!(
        read("0 m 4 2"),
        Err(OnLine::at(1, MazeFault::BadScenario("0 m 4 2".into())))
    );
}

#[test]
fn mistyped_scenarios_are_refused_or_stand_on_floor() {
    let maze = maze(MOVING_AI);
    let slips = &["\t", "\n", "1", "3", "-", ".", "99999999999999999999"];
    for_all(1000, &mistyped(&[SCENARIOS], slips), |text| {
        for Scenario { start, goal } in read_scenarios(&text, &maze).unwrap_or_default() {
            assert!(maze.terrain(start) != Terrain::Wall && maze.terrain(goal) != Terrain::Wall);
        }
    });
}
