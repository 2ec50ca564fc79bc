//! A lesson file that is damaged is refused, with its cause and line.

use crate::{
    language::{Bilingual, Language::English},
    lesson::Lesson,
};

fn assert_refused(text: &str, line: usize, cause: &str) {
    let error = text.parse::<Lesson>().unwrap_err();
    let Bilingual { english, chinese } = error.message();
    assert!(
        english.starts_with(&format!("Line {line}: ")),
        "{text}\n{english}"
    );
    assert!(english.contains(cause), "{text}\n{english}");
    assert!(chinese.starts_with(&format!("第 {line} 行：")), "{chinese}");
}

#[test]
fn a_damaged_or_newer_file_is_refused_with_its_cause_and_line() {
    const PUZZLE: &str = "format = 1\n[puzzle]\nstart = '283164705'\n";
    let after_puzzle = |rest: &str| format!("{PUZZLE}{rest}");
    for (text, line, cause) in [
        (String::new(), 1, "`format`"),
        ("\nformat = 4\n[hologram]\nx = 1".into(), 2, "format 4"),
        ("format = 0".into(), 1, "no format 0"),
        (PUZZLE[..PUZZLE.len() - 4].into(), 3, "string"),
        (after_puzzle("gaol = '123456780'"), 4, "gaol"),
        (after_puzzle("goal = '1230'"), 4, "2×2"),
        (after_puzzle("goal = '113456780'"), 4, "1 appears twice"),
        (after_puzzle("[search]\nalgorithm = 'best'"), 5, "best"),
        (after_puzzle("[search]\nalgorithm = 'jps'"), 4, "Jump point"),
        (
            after_puzzle("[rival]\nheuristic = 'manhatan'"),
            5,
            "manhatan",
        ),
        (after_puzzle("[search]\nheuristic = 'nilsson'"), 4, "centre"),
        (after_puzzle("[search]\nweights = [1, -2]"), 5, "1,-2"),
        (after_puzzle("[search]\nweights = [nan, 1]"), 5, "NaN"),
        (after_puzzle("[[notes]]\nstep = -1\ntext = ''"), 5, "-1"),
        (
            after_puzzle("[[notes]]\nstep = 1\ntext = { fr = '' }"),
            6,
            "`en` and `zh`",
        ),
    ] {
        assert_refused(&text, line, cause);
    }
}

#[test]
fn a_fault_in_a_problem_is_refused_with_its_cause_and_line() {
    let section = |rest: &str| format!("format = 1\n{rest}");
    for (text, line, cause) in [
        (section("[maze]\nmap = '''\nS..\n.?G\n'''"), 5, "“?”"),
        (section("[maze]\nmap = \"S..\\n.?G\""), 3, "“?”"),
        (
            section("[maze]\nmap = 'S#G'\nstart = [1, 0]"),
            4,
            "in a wall",
        ),
        (section("[maze]\nmap = 'S..'"), 3, "no goal"),
        (
            section("[graph]\ntext = '''start A\ngoal B\nA -> B 0'''"),
            5,
            "“0”",
        ),
        (
            section("[graph]\ntext = \"start A\\ngoal A\"\n[search]\nheuristic = 'zero'"),
            5,
            "h A 3",
        ),
        (section("[queens]\nsize = 65"), 2, "65"),
        (
            section("[queens]\nsize = 4\nplaced = [[4, 0]]"),
            2,
            "off the board",
        ),
        (
            section("[queens]\nsize = 4\nplaced = [[1, 0], [1, 2]]"),
            2,
            "Row 2 has two queens",
        ),
        (section("[queens]\nsize = 4\n[search]"), 4, "belongs only"),
        (section("[tictactoe]\nboard = 'xx.......'"), 3, "take turns"),
        (
            section("[tictactoe]\nboard = '.........'\ndepth = 0"),
            4,
            "depth of 0",
        ),
        (section("[tree]\ntree = '[[], 1]'"), 3, "empty"),
    ] {
        assert_refused(&text, line, cause);
    }
}

#[test]
fn a_lesson_holds_exactly_one_problem() {
    for (text, found) in [
        ("format = 1", "has 0."),
        ("format = 1\ntree.tree = '1'\n[queens]\nsize = 4", "has 2."),
    ] {
        let error = text.parse::<Lesson>().unwrap_err();
        assert!(error.get(English).ends_with(found));
    }
}

#[test]
fn a_file_with_too_much_of_anything_is_refused_before_it_is_parsed() {
    for excess in [
        "[[notes]]\nstep = 1\ntext = ''\n".repeat(30_000),
        format!("placed = [{}]", "[0, 0], ".repeat(80_000)),
        "unknown = 1\n".repeat(100_000),
    ] {
        let text = format!("format = 1\n[queens]\nsize = 4\n{excess}");
        let error = text.parse::<Lesson>().unwrap_err();
        assert!(error.get(English).contains("500,000"), "{error:?}");
    }
}

#[test]
fn a_long_text_counts_for_no_more_than_a_short_one() {
    let note = "a, ".repeat(500_000);
    let text = format!("format = 1\ntree.tree = '1'\n[[notes]]\nstep = 0\ntext = '{note}'");
    assert_eq!(text.parse::<Lesson>().unwrap().notes[&0].english, note);
}
