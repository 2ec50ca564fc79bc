//! Mazes as people have them.

use super::{cost, maze, random_maze};
use crate::{
    problems::{
        maze::{Hints, Maze, MazeFault, Spacing, Survey, Terrain},
        testing::assert_refused_or_read_back,
    },
    search::tests::{mistyped, seeded},
};

fn read(text: &str, marks: &str, spacing: Option<Spacing>) -> Result<Maze, MazeFault> {
    let mut hints = Hints {
        spacing,
        ..Hints::default()
    };
    if !marks.is_empty() {
        hints.marks = marks.parse()?;
    }
    let maze = Survey::of(text, &hints).and_then(|survey| survey.maze());
    maze.map_err(|error| error.fault)
}

/// The plain `text` with `S.G#` as `marks`, each row as `[before, between, after]` say.
fn redrawn(text: &str, marks: &str, [before, between, after]: [&str; 3]) -> String {
    let other = |mark| marks.chars().nth("S.G#".find(mark).unwrap()).unwrap();
    let mut drawn = String::new();
    for line in text.lines() {
        let cells: Vec<String> = line.chars().map(|mark| other(mark).into()).collect();
        drawn.extend([before, &cells.join(between), after, "\n"]);
    }
    drawn
}

#[test]
fn every_alphabet_in_every_layout_reads_as_the_plain_maze() {
    const LAYOUTS: [[&str; 3]; 8] = [
        ["", "", ""],
        ["    ", "", "  "],
        [" ", " ", " "],
        ["", ", ", ","],
        [",,", ",", ",,"],
        ["", "\t", ""],
        ["['", "', '", "'],"],
        ["[\"", "", "\"]"],
    ];
    let mut rng = seeded(2);
    for _ in 0..10 {
        let plain = random_maze(&[Terrain::Wall, Terrain::PLAIN], &mut rng).to_string();
        for marks in ["S.G#", "s0g1", "A-BX", "S_E█", "S.T+"] {
            for layout in LAYOUTS {
                for size in ["", "11 14\n", "14x11\n\n"] {
                    let text = size.to_owned() + &redrawn(&plain, marks, layout);
                    assert_eq!(text.parse(), Ok(maze(&plain)), "{text}");
                }
            }
        }
    }
}

#[test]
fn spaces_between_cells_are_not_floor() {
    assert_eq!(cost(&maze("S . # G\n. . . ."), false), Some(5.0));
    assert_eq!(maze("# # # #\n# S   G\n# # # #"), maze("####\n#S.G\n####"));
    assert_eq!(maze("S 1 9\n2 1 G"), maze("S.9\n2.G"));
    assert_eq!(maze("S,,#\n,#,G"), maze("S.#\n.#G"));
}

#[test]
fn a_programs_own_lists_are_read() {
    let text = "maze = np.array([\n  [0., 1.],  # top\n  [0., 0.],\n])\nstart = (0, 0)";
    assert_eq!(maze(text), maze(".#\n.."));
    let saved = "0.00e+00 1.00e+00\n0.00e+00 0.00e+00";
    assert_eq!(maze(saved), maze(".#\n.."));
    assert_eq!(maze("{{0,1},{0,0}};"), maze(".#\n.."));
    assert_eq!(maze("[\n'S #',\n'  G']"), maze("S.#\n..G"));
}

#[test]
fn pacman_eats_the_dot_and_passes_the_ghosts() {
    assert_eq!(
        maze("%%%%%%\n%P Go.\n%%%%%%"),
        maze("######\n#S...G\n######")
    );
    assert_eq!(maze("%P..G%"), maze("#S..G#"));
}

#[test]
fn thin_walls_can_be_narrower() {
    let usual = maze("+---+---+\n| S | G |\n+   +   +\n|       |\n+---+---+");
    assert_eq!(maze("+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+"), usual);
    assert_eq!(maze("+--+--+\n|A |B |\n+  +  +\n|     |\n+--+--+"), usual);
}

#[test]
fn what_nothing_decides_is_refused_until_an_option_does() {
    let ones = "S 1 1\n11  G";
    assert_eq!(read(ones, "", None), Err(MazeFault::AmbiguousOnes));
    assert_eq!(read(ones, "wall=1", None), Ok(maze("S.#.#\n##..G")));
    assert_eq!(read(ones, "floor=1", None), Ok(maze("S....\n....G")));

    let gaps = "S # G\n    #";
    assert_eq!(read(gaps, "", None), Err(MazeFault::AmbiguousSpaces));
    assert_eq!(read(gaps, "", Some(Spacing::Spaced)), Ok(maze("S#G\n..#")));
    assert_eq!(
        read(gaps, "", Some(Spacing::Packed)),
        Ok(maze("S.#.G\n....#"))
    );

    let numbered = "2 0 1\n0 -1 3";
    let unknown = ["2", "-1", "3"].map(String::from).into();
    assert_eq!(
        read(numbered, "", None),
        Err(MazeFault::UnknownMarks(unknown))
    );
    let marks = "start=2,goal=3,wall=-1,wall=1";
    assert_eq!(read(numbered, marks, None), Ok(maze("S.#\n.#G")));
    assert_eq!(read("1 0\n1 1", "floor=1", None), Ok(maze(".#\n..")));
    assert!(matches!(
        read("S.G", "wall=*,goal=*", None),
        Err(MazeFault::BadMarks(_))
    ));
}

#[test]
fn a_line_that_is_no_row_is_quoted() {
    let rows = "0 0 1 0\n1 0 0 0\n0 0 1 0\n";
    let fault = |text: String| read(&text, "", None).unwrap_err();
    assert!(
        matches!(fault(format!("My maze\n{rows}")), MazeFault::OddRow { text, .. } if text == "My maze")
    );
    assert!(matches!(
        fault(format!("{rows}0 0\n")),
        MazeFault::OddRow { found: 2, .. }
    ));
    let width = 4;
    let height = 3;
    assert_eq!(
        fault(format!("4 4\n{rows}")),
        MazeFault::WrongSize { width, height }
    );
}

#[test]
fn mistyped_forms_are_refused_or_read_back() {
    let samples = &[
        "2 3\n0 1 0\n0 0 0",
        "m = [['S', ' '],\n['#', 'G']]",
        "[\"S#\", \".G\"]",
        "S,,1\n0,#,G",
        "%%%\n%P.",
        "+-+-+\n|S|G|\n+-+-+",
        "# # #\n# S G",
    ];
    let slips = &[
        "[", "]", "'", "\"", ",", " ", "\n", "\t", "0", "1", "2", "+", "|", "█",
    ];
    assert_refused_or_read_back::<Maze>(5000, &mistyped(samples, slips));
}

#[test]
fn a_matrix_in_source_code_keeps_its_rows() {
    for text in [
        "field = [0 0 1 0; 1 0 1 0; 0 0 0 0];",
        "int yard[3][4] = {\r\n {0,0,1,0},\r\n {1,0,1,0},\r\n {0,0,0,0}\r\n};",
    ] {
        assert_eq!(
            read(text, "", None).unwrap().to_string(),
            "..#.\n#.#.\n....\n",
            "{text}"
        );
    }
}
