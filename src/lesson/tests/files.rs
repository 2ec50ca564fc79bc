//! Lesson files: what is written reads back the same, and what was once saved opens whole.

use std::sync::Arc;

use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

use crate::{
    language::{Bilingual, Language::English},
    lesson::{Lesson, Material, built_in},
    problems::{
        board_game::BoardGame,
        maze::{Cell, Distance, Maze},
        queens::{Placement, Square},
    },
    search::{
        Algorithm, DropRepeats, Revisit, Settings, Ties, Weights,
        game::{Cut, Levels, Player},
    },
    setup::{
        Field, GameSetup, GraphTask, MazeTask, Method, PathSetup, PuzzleTask, QueensMethod,
        QueensSetup, Setup, TreeSetup,
    },
};

fn bilingual(english: &str, chinese: &str) -> Bilingual {
    Bilingual {
        english: english.into(),
        chinese: chinese.into(),
    }
}

fn saved_puzzle() -> Lesson {
    let weights = Weights::new(0.5, 2.0).unwrap();
    let settings = Settings {
        weights,
        ties: Ties::Newest,
        revisit: Revisit::Propagate,
        max_nodes: Some(5000),
        ..Settings::default()
    };
    let puzzle = PathSetup {
        task: PuzzleTask {
            exhaust: true,
            ..PuzzleTask::default()
        },
        method: Method::new(settings, "max(misplaced, sum(dx + dy))".parse().unwrap()),
        rival: Some(Method {
            settings: Settings::of(Algorithm::IdaStar),
            heuristic: "linear_conflict".parse().unwrap(),
        }),
    };
    let notes = [
        (0, bilingual("Look.", "请看。")),
        (12, bilingual("Two\n\"lines\"", "Two\n\"lines\"")),
    ];
    Lesson {
        title: bilingual("A race", "比赛"),
        notes: notes.into(),
        ..Setup::Puzzle(puzzle).into()
    }
}

fn saved_maze() -> Lesson {
    let mut maze: Maze = "3.#.\n.W9G\n".parse().unwrap();
    maze.start = Some(Cell { x: 0, y: 0 });
    maze.goals = vec![Cell { x: 3, y: 1 }, Cell { x: 2, y: 1 }];
    let maze = PathSetup::new(
        MazeTask {
            maze: Arc::new(maze),
            diagonal: true,
        },
        Method::new(Settings::of(Algorithm::Greedy), Some(Distance::Chebyshev)),
    );
    Setup::Maze(maze).into()
}

fn saved_graph() -> Lesson {
    let graph = "start 北京  # \"north\"\ngoal 上海\n北京 -- 上海 2.5\nh 北京 2\nat 上海 1 -1\n"
        .parse()
        .unwrap();
    let graph = PathSetup::new(
        GraphTask {
            graph: Arc::new(graph),
            by_depth: true,
        },
        Method::of(Algorithm::Bidirectional),
    );
    Setup::Graph(graph).into()
}

fn saved_queens() -> Lesson {
    let given = Placement::empty(10)
        .unwrap()
        .with(Square { row: 0, column: 3 })
        .with(Square { row: 9, column: 4 });
    let queens = QueensSetup {
        given,
        method: QueensMethod::MinConflicts,
        seed: u64::MAX,
        max_nodes: Some(900),
        ..QueensSetup::default()
    };
    Setup::Queens(queens).into()
}

fn saved_tictactoe() -> Lesson {
    let game = BoardGame {
        merge_symmetric: false,
        best_first: true,
        ..BoardGame::default()
    };
    let tictactoe = GameSetup {
        position: "x../.o./...".parse().unwrap(),
        depth: 3,
        prune: false,
        cut: Cut::Equal,
        game,
        play: true,
        ..GameSetup::default()
    };
    Setup::Game(tictactoe).into()
}

fn saved_tree() -> Lesson {
    let tree = TreeSetup {
        tree: Arc::new("[[1.5, -2], 7]".parse().unwrap()),
        levels: Levels::alternating(Player::Min),
        prune: false,
        cut: Cut::Equal,
    };
    Setup::Tree(tree).into()
}

/// Files as each format's release saved them, with what they mean. Never edit the files: add new
/// ones.
fn saved() -> Vec<(&'static str, Lesson)> {
    let puzzle = include_str!("../../../tests/saved/format-1-puzzle.toml");
    let maze = include_str!("../../../tests/saved/format-1-maze.toml");
    let graph = include_str!("../../../tests/saved/format-1-graph.toml");
    let queens = include_str!("../../../tests/saved/format-1-queens.toml");
    let tictactoe = include_str!("../../../tests/saved/format-1-tictactoe.toml");
    let tree = include_str!("../../../tests/saved/format-1-tree.toml");
    vec![
        (puzzle, saved_puzzle()),
        (maze, saved_maze()),
        (graph, saved_graph()),
        (queens, saved_queens()),
        (tictactoe, saved_tictactoe()),
        (tree, saved_tree()),
    ]
}

#[test]
fn files_of_every_format_open_whole() {
    for (text, lesson) in saved() {
        assert_eq!(text.parse(), Ok(lesson));
    }
}

#[test]
fn files_of_later_formats_keep_every_key() {
    for text in [
        include_str!("../../../tests/saved/format-2-connect4.toml"),
        include_str!("../../../tests/saved/format-2-chance.toml"),
        include_str!("../../../tests/saved/format-2-annealing.toml"),
        include_str!("../../../tests/saved/format-2-report.toml"),
        include_str!("../../../tests/saved/format-3-rules.toml"),
    ] {
        let written = text.parse::<Lesson>().unwrap().to_string();
        let [mut saved, written] =
            [text, &written].map(|text| text.parse::<toml::Table>().unwrap());
        saved.remove("format");
        assert_holds(&written.into(), &saved.into());
    }
}

fn assert_holds(whole: &toml::Value, part: &toml::Value) {
    let Some(table) = part.as_table() else {
        return assert_eq!(whole, part);
    };
    for (key, value) in table {
        assert_holds(&whole[key], value);
    }
}

#[test]
fn what_is_written_reads_back_the_same_with_any_line_ends() {
    let defaults = [
        Setup::Puzzle(PathSetup::default()),
        Setup::Maze(PathSetup::default()),
        Setup::Graph(PathSetup::default()),
        Setup::Queens(QueensSetup::default()),
        Setup::Game(GameSetup::default()),
        Setup::Tree(TreeSetup::default()),
    ];
    let mut lessons = built_in::lessons().to_vec();
    lessons.extend(defaults.map(Lesson::from));
    for (_, lesson) in saved() {
        lessons.push(lesson);
    }
    for lesson in lessons {
        for line_end in ["\n", "\r\n", "\r"] {
            let text = lesson.to_string().replace('\n', line_end);
            assert_eq!(text.parse::<Lesson>().unwrap(), lesson);
        }
    }
}

#[test]
fn one_language_serves_for_both_and_notes_on_one_step_are_joined() {
    let text = "format = 1
        title.zh = '树'
        notes = [{ step = 1, text = 'a' }, { step = 1, text.en = 'b' }]
        tree.tree = '1'";
    let lesson: Lesson = text.parse().unwrap();
    assert_eq!(lesson.title, bilingual("树", "树"));
    assert_eq!(lesson.notes[&1], bilingual("a\nb", "a\nb"));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(2000)
    })]

    #[test]
    fn any_text_in_a_title_or_note_survives(
        english in "[ -~\n\r\t\u{0}一-十]{0,12}|.*",
        chinese in "['\"\\\\\n]{0,8}",
        step: usize,
    ) {
        let text = bilingual(&english, &chinese);
        let lesson = Lesson {
            title: text.clone(),
            notes: [(step, text)].into(),
            drafts: [(Field::Tree, english)].into(),
            spare_formula: Some(chinese),
            ..Setup::Tree(TreeSetup::default()).into()
        };
        prop_assert_eq!(lesson.to_string().parse(), Ok(lesson));
    }

    #[test]
    fn a_mangled_file_is_refused_or_can_be_saved_again(
        which: Index,
        at: Index,
        removed in 0..4_usize,
        inserted in "[0-9]{0,20}|[-\n\"'#.SGW \\[\\],=]{0,3}|.{0,2}",
    ) {
        let mut marks: Vec<char> = which.get(&saved()).0.chars().collect();
        let at = at.index(marks.len());
        marks.splice(at..marks.len().min(at + removed), inserted.chars());
        match marks.iter().collect::<String>().parse::<Lesson>() {
            Ok(lesson) => prop_assert_eq!(lesson.to_string().parse(), Ok(lesson)),
            Err(error) => {
                let message = error.get(English);
                prop_assert!(message.starts_with("Line ") || message.contains("exactly one"));
            }
        }
    }
}

const UNFINISHED_GAME: &str = include_str!("../../../tests/saved/format-1-unfinished.toml");

#[test]
fn unfinished_work_opens_whole_and_is_saved_as_it_was() {
    let lesson: Lesson = UNFINISHED_GAME.parse().unwrap();
    assert_eq!(lesson.outdated_notes, [4].into());
    assert_eq!(lesson.drafts, [(Field::Position, "xxx/o".into())].into());
    assert_eq!(
        (lesson.game.positions.len(), lesson.game.earlier.draws),
        (3, 2)
    );
    assert_eq!(lesson.to_string().parse(), Ok(lesson));
}

#[test]
fn a_game_that_skips_a_move_is_refused_with_its_line() {
    let skipping = UNFINISHED_GAME.replace("\"x../.../...\", ", "");
    let error = skipping.parse::<Lesson>().unwrap_err();
    assert!(error.message().english.starts_with("Line 19"), "{error:?}");
}

#[test]
fn a_board_changed_by_hand_starts_another_game() {
    let changed = UNFINISHED_GAME.replace("board = \"x../.o./...\"", "board = \"xo./.../...\"");
    assert_eq!(changed.parse::<Lesson>().unwrap().game.positions, []);
}

#[test]
fn the_options_for_reading_a_problem_are_keys_too() {
    let read = |body: &str| format!("format = 1\n{body}").parse::<Lesson>().unwrap();
    for (with_options, plain) in [
        (
            "[maze]\nmap = \"o * e\\n1 1 1\"\nmarks = 'wall=*,start=o,goal=e'\nrows_first = true\ngoals = [[1, 2]]",
            "[maze]\nmap = \"S#.\\n..G\"",
        ),
        (
            "[graph]\ntext = 'A,B,4'\nstart = 'B'\ngoals = ['A']\nundirected = true",
            "[graph]\ntext = \"start B\\ngoal A\\nA -- B 4\\n\"",
        ),
        (
            "[tree]\ntree = '1 2 3 4'\nbranching = 2",
            "[tree]\ntree = '[[1, 2], [3, 4]]'",
        ),
        (
            "[puzzle]\nstart = '283104765'\ngoal = 'snail'",
            "[puzzle]\nstart = '283104765'\ngoal = '123804765'",
        ),
    ] {
        assert_eq!(read(with_options), read(plain));
    }
    let o_begins = read("[tictactoe]\nboard = 'xo.......'\nfirst = 'o'");
    assert_ne!(o_begins, read("[tictactoe]\nboard = 'xo.......'"));
    assert_eq!(o_begins.to_string().parse(), Ok(o_begins));
}

#[test]
fn an_older_lesson_of_russell_and_norvig_keeps_its_search() {
    let rule_of = |text: &str| {
        let material: Material = text.parse().unwrap();
        assert_eq!(material.to_string().parse().as_ref(), Ok(&material));
        let part = material.into_parts().remove(0);
        part.lesson()
            .unwrap()
            .setup
            .settings()
            .unwrap()
            .drop_repeats
    };
    let puzzle = "course = 'aima'\n[puzzle]\nstart = '123456708'";
    let in_lecture = "course = 'aima'\n[[parts]]\n[parts.puzzle]\nstart = '123456708'\n[parts.search]\nalgorithm = 'ucs'";
    for body in [puzzle, in_lecture] {
        assert_eq!(
            rule_of(&format!("format = 2\n{body}")),
            DropRepeats::Generated
        );
        assert_eq!(rule_of(&format!("format = 3\n{body}")), DropRepeats::Dearer);
    }
    let depth_first = format!("format = 2\n{puzzle}\n[search]\nalgorithm = 'dfs'");
    assert_eq!(rule_of(&depth_first), DropRepeats::Path);
}

#[test]
fn saved_rules_keep_their_search_and_their_note() {
    let text = include_str!("../../../tests/saved/format-3-rules.toml");
    let lesson: Lesson = text.parse().unwrap();
    let beam = Settings {
        width: Some(3),
        ties: Ties::Oldest,
        drop_repeats: DropRepeats::Path,
        ..Settings::of(Algorithm::Beam)
    };
    assert_eq!(lesson.setup.settings(), Some(beam));
    assert_eq!(lesson.notes[&2].english, "Two states so far.");
    assert!(lesson.outdated_notes.is_empty());
}
