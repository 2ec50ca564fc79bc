use rand::seq::IndexedRandom;

use super::{
    Exam, Log, Review, Submission, Verdict,
    exam::Purpose,
    faults::{Fault, Faulty, TieBreak},
    is_log,
};
use crate::{
    language::{Language::English, Localize},
    problems::{puzzle::Board, testing::board},
    search::{Action, Algorithm, Event, Revisit, Settings, Ties},
    setup::{Method, PathTask, PuzzleTask, seeded, tables},
};

mod examining;
mod fairness;
mod second_lab;

fn goal() -> Board {
    board("123804765")
}

fn paths(moves: u8, count: usize) -> Vec<Vec<Board>> {
    let distances = tables::distances(goal());
    let starts = distances.at_depth(moves).sample(&mut seeded(1), count);
    starts.map(|&start| distances.path_from(start)).collect()
}

fn a_path() -> Vec<Board> {
    paths(12, 1).remove(0)
}

/// In `form`, the letters a to i are the cells, and N is the step.
fn printed_as(boards: &[Board], form: &str, blank: char) -> String {
    let mut text = String::new();
    for (step, board) in boards.iter().enumerate() {
        for mark in form.chars() {
            match mark {
                'a'..='i' => text.push(match board.tile(mark as usize - 'a' as usize) {
                    0 => blank,
                    tile => char::from(b'0' + tile),
                }),
                'N' => text += &step.to_string(),
                _ => text.push(mark),
            }
        }
    }
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    lines.join("\n") + "\n"
}

fn printed(boards: &[Board]) -> String {
    printed_as(boards, "第N步：\na b c\nd e f\ng h i\n", '0')
}

fn submission(start: Board, text: &str) -> Submission {
    Submission {
        log: text.to_owned().into(),
        start: Some(start),
        goal: Some(goal()),
        ..Submission::default()
    }
}

fn check(start: Board, text: &str) -> Review {
    submission(start, text).review().unwrap()
}

fn check_order(boards: &[Board]) -> Review {
    let mut submission = submission(boards[0], &printed(boards));
    submission.is_order = true;
    submission.review().unwrap()
}

#[track_caller]
fn assert_says(review: &Review, part: &str) {
    let sentences = review.reading.iter().chain(&review.remarks);
    let all: Vec<&str> = sentences.map(|text| text.get(English)).collect();
    assert!(all.join(" ").contains(part), "{all:?}");
}

fn expansions(start: Board, settings: Settings) -> Vec<Board> {
    let task = PuzzleTask::new(start, goal());
    let mut events: Vec<Event<Board>> = Vec::new();
    task.solve(&Method::with(settings), &mut events).unwrap();
    events.retain(|event| event.action == Action::Select);
    events.iter().map(|event| event.node.state).collect()
}

#[test]
fn a_path_is_found_in_any_layout() {
    let forms = [
        ("a b c\nd e f\ng h i\n", "0_ "),
        ("abc\ndef\nghi\n-->\n", "0_ "),
        ("a\tb\tc\nd\te\tf\ng\th\ti\nG=N H=4 F=7\n", "0_ "),
        ("N\n  a  b  c\n\n  d  e  f\n\n  g  h  i\n====\n", "0_ *"),
        ("a b c   G: N\nd e f   H: 3\ng h i   F: 5\n\n", "0_ "),
        ("N  a b c\n   d e f\n   g h i\n", "0_"),
        ("a b c\nd e f\ng h i\nN 2 5\n", "0_"),
        ("状态：a b c\nd e f\ng h i\n", "0_"),
        ("[[a. b. c.]\n [d. e. f.]\n [g. h. i.]]\n", "0"),
        ("[['a' 'b' 'c']\n ['d' 'e' 'f']\n ['g' 'h' 'i']]\n", "0_ "),
        (
            "+---+\n\x1b[36m| a | b | c |\x1b[0m\n+---+\n| d | e | f |\n+---+\n| g | h | i |\n",
            "0 ",
        ),
        ("N abcdefghi\n", "0_"),
        ("abcdefghi\n", "0_ "),
        ("N a b c d e f g h i\n", "0_"),
        ("N: abc/def/ghi G=N\n", "0_"),
        ("[[a, b, c], [d, e, f], [g, h, i]]\n", "0"),
        ("[a.0, b.0, c.0, d.0, e.0, f.0, g.0, h.0, i.0]\n", "0"),
        ("('a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i') -> ", "0 "),
        ("abcdefghi ", "0"),
    ];
    for path in paths(14, 30) {
        for (form, blanks) in forms {
            for blank in blanks.chars() {
                let text = format!("Like 283164705:\n{}", printed_as(&path, form, blank));
                let review = check(path[0], &text);
                assert_eq!(
                    (review.verdict, &review.path),
                    (Verdict::Optimal, &path),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn boards_may_stand_side_by_side() {
    for path in paths(14, 30) {
        for blank in ['0', ' '] {
            let mut lines = Vec::new();
            for boards in path.chunks(3) {
                for form in ["a b c    ", "d e f -> ", "g h i    "] {
                    lines.push(printed_as(boards, form, blank));
                }
                lines.push("\n".into());
            }
            assert_eq!(
                check(path[0], &lines.concat()).path,
                path,
                "{}",
                lines.concat()
            );
        }
    }
}

#[test]
fn a_path_is_found_among_echoes_and_dumps() {
    for path in paths(12, 20) {
        let start = path[0];
        let backwards: Vec<Board> = path.iter().rev().copied().collect();
        let dump = expansions(start, Settings::default());
        let befores = [
            &[][..],
            &[start, goal()],
            &[goal(), start],
            &dump,
            &path,
            &backwards,
        ];
        for before in befores {
            for answer in [&path, &backwards, &path[1..], &backwards[..12]] {
                let review = check(start, &(printed(before) + &printed(answer)));
                assert_eq!((review.verdict, review.moves), (Verdict::Optimal, Some(12)));
            }
        }
    }
}

#[test]
fn the_ends_are_those_of_the_path_unless_given() {
    let path = a_path();
    let text = printed(&[goal(), path[0]]) + &printed(&path);
    let mut submission = Submission {
        log: text.into(),
        ..Submission::default()
    };
    assert_eq!(submission.review().unwrap().ends, Some([path[0], goal()]));
    // The problem that was set has another start, and the same goal.
    submission.set_ends = Some([board("283164705"), goal()]);
    let review = submission.review().unwrap();
    assert_eq!(
        (review.verdict, review.other_ends),
        (Verdict::Elsewhere, Some([path[0], goal()]))
    );
}

#[test]
fn text_in_another_encoding_is_read_and_too_much_is_refused() {
    let path = a_path();
    let text = printed(&path);
    let (legacy, ..) = encoding_rs::GBK.encode(&text);
    let wide = text.encode_utf16().flat_map(u16::to_le_bytes);
    let wide: Vec<u8> = [0xFF, 0xFE].into_iter().chain(wide).collect();
    for bytes in [&*legacy, &wide, text.replace('\n', "\r").as_bytes()] {
        assert!(is_log(bytes));
        assert_eq!(
            check(path[0], Log::decode(bytes).unwrap().text()).path,
            path
        );
    }
    assert!(!is_log(printed(&[path[0], goal()]).as_bytes()));
    assert!(Log::decode(&vec![0; Log::MOST_BYTES + 1]).is_err());
}

#[test]
fn moves_are_read_in_either_language() {
    let start = board("283164705");
    for text in [
        "uuldr",
        "['U', 'U', 'L', 'D', 'R']\nd = 5",
        "u: up, d: down, l: left, r: right\nUp → Up → Left → Down → Right",
        "路径如下：\n上\n上\n左\n下\n右\n",
        "283164705\n123804765\n↑↑←↓→\n",
        "up\nup\nleft\ndown\nright\nup\nup\nleft\ndown\nright\n",
    ] {
        assert_eq!(check(start, text).verdict, Verdict::Optimal, "{text}");
    }
    assert_eq!(check(start, "no solution").verdict, Verdict::Nothing);
    assert_eq!(check(start, "uul").verdict, Verdict::Unfinished);
    assert_eq!(check(start, "uulu").wrong_step, Some(4));
    assert_says(&check(start, "ddrul"), "moves of the tiles");
    assert_says(&check(start, "rdluu"), "opposite order");
}

#[test]
fn the_first_wrong_step_is_named_in_either_direction() {
    let path = a_path();
    let start = path[0];
    let longer = [&path[..5], &path[3..]].concat();
    let illegal = [&path[..5], &path[6..]].concat();
    for (boards, verdict, step) in [
        (longer, Verdict::Longer, Some(5)),
        (illegal, Verdict::Illegal, Some(5)),
        (path[..7].to_vec(), Verdict::Unfinished, None),
        (path[5..].to_vec(), Verdict::Unfinished, None),
    ] {
        let backwards: Vec<Board> = boards.iter().rev().copied().collect();
        for boards in [boards, backwards] {
            let is_cut_off = boards[0] != start && boards[0] != goal();
            let echo = if is_cut_off {
                String::new()
            } else {
                printed(&[start, goal()])
            };
            let review = check(start, &(echo + &printed(&boards)));
            assert_eq!((review.verdict, review.wrong_step), (verdict, step));
            assert_eq!(review.optimum(), Some(12));
            assert_eq!(review.ends_wrongly(), step.is_some());
        }
    }
}

#[test]
fn a_blank_that_wraps_round_a_row_is_explained() {
    let review = check(board("120843765"), "120843765\n128043765\n");
    assert_eq!(review.wrong_step, Some(1));
    assert_says(&review, "from the end of one row");
}

#[test]
fn an_order_is_valid_under_any_tie_break() {
    let start = board("216408753");
    for ties in [Ties::Deeper, Ties::Oldest, Ties::Newest] {
        let settings = Settings::breaking_ties(ties);
        let order = expansions(start, settings);
        assert_eq!(check_order(&order).verdict, Verdict::Valid);
        let review = check(start, &printed(&order));
        assert_eq!(review.verdict, Verdict::Order);
        assert_says(&review, "right for A*");

        let repeating = check_order(&[&order[..9], &order[3..]].concat());
        assert_eq!(repeating.wrong_step, Some(10));
        assert_says(&repeating, "Boards 4 and 10 are the same");
    }
    let greedy = check_order(&expansions(start, Settings::of(Algorithm::Greedy)));
    assert_eq!(greedy.verdict, Verdict::Invalid);
    assert_says(&greedy, "a greedy order");
}

#[test]
fn a_count_that_differs_by_ties_is_no_fault() {
    let start = board("216408753");
    let settings = Settings::breaking_ties(Ties::Oldest);
    let count = expansions(start, settings).len();
    let path = printed(&tables::distances(goal()).path_from(start));
    for line in [
        format!("Expanded: {count}, time 0.5"),
        format!("{count} nodes expanded, 18 moves"),
        format!("共扩展 {count} 个节点"),
    ] {
        assert_says(
            &check(start, &format!("{line}\n{path}")),
            "no sign of a bug",
        );
    }
    assert_says(
        &check(start, &format!("expanded 19\n{path}")),
        "lies outside",
    );
}

#[test]
fn the_set_exposes_each_fault_under_every_tie_break_tried() {
    for goal in [goal(), Board::ordered(3)] {
        let exam = Exam::new(goal, None, 1).unwrap();
        assert_eq!(exam.questions[0].purpose, Purpose::Solved);
        assert_eq!(exam.questions.last().unwrap().optimum, None);
        for program in Faulty::all(goal) {
            let mut traps = exam.questions.clone();
            traps.retain(|question| question.purpose == Purpose::Exposes(program.fault));
            if !matches!(program.fault, Fault::BlankCounted | Fault::OpenNotUpdated) {
                assert_eq!(traps.len(), 1, "{:?}", program.fault);
            }
            for tie_break in TieBreak::all() {
                let is_exposed = traps.iter().any(|trap| {
                    let path = program.solve(trap.start, tie_break, Revisit::Ignore);
                    Some(path.len() as u8 - 1) > trap.optimum
                });
                assert!(is_exposed, "{:?} towards {goal}", program.fault);
            }
        }
    }
}

#[test]
fn a_faulty_programs_path_is_traced_to_its_fault() {
    let exam = Exam::new(goal(), Some(8), 1).unwrap();
    assert_eq!(exam.questions.len(), 8);
    for program in Faulty::all(goal()) {
        let is_trap = |purpose| purpose == Purpose::Exposes(program.fault);
        let trap = exam
            .questions
            .iter()
            .find(|question| is_trap(question.purpose))
            .unwrap();
        let solve = |tie_break| program.solve(trap.start, tie_break, Revisit::Ignore);
        let path = TieBreak::all()
            .into_iter()
            .map(solve)
            .max_by_key(Vec::len)
            .unwrap();
        let review = check(trap.start, &printed(&path));
        assert_eq!(review.verdict, Verdict::Longer);
        assert_says(&review, &program.fault.text(English));
    }
}
