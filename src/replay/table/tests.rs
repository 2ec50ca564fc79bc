//! The tables of searches that have been worked by hand.

use super::{MOST_ROWS, TableFormat, Working};
use crate::{language::Language::English, lesson::Lesson, replay};

const SHORTCUT: &str =
    "[graph]\ntext = '''\nstart S\ngoal G\nS -> A 1\nS -> B 4\nA -> B 1\nB -> G 5\nh A 5\n'''";

fn working(body: &str) -> Working {
    let lesson: Lesson = format!("format = 2\n{body}").parse().unwrap();
    replay::table(English, &lesson.setup, lesson.course).unwrap()
}

fn lines(working: &Working) -> Vec<String> {
    working.rows.iter().map(|row| row.join("|")).collect()
}

#[test]
fn a_reopened_node_leaves_closed_and_gets_a_second_row() {
    let table = working(SHORTCUT);
    assert_eq!(table.headers.join("|"), "No.|Node|Parent|g|h|f|OPEN|CLOSED");
    assert_eq!(
        lines(&table),
        [
            "0||||||S:0|",
            "1|S||0|0|0|B:4, A:6|S",
            "2|B|S|4|0|4|A:6, G:9|S, B",
            "3|A|S|1|5|6|B:2, G:9|S, A",
            "4|B|A|2|0|2|G:7|S, A, B",
            "5|G|B|7|0|7||S, A, B, G",
        ]
    );
    assert_eq!(
        table.result,
        "Path: S → A → B → G. Cost: 7. Nodes expanded: 4."
    );
}

#[test]
fn a_course_has_its_own_words_and_a_row_for_a_dropped_node() {
    let table = working(&format!("course = 'cs188'\n{SHORTCUT}"));
    assert_eq!(table.headers[6..], ["Fringe", "Closed set"]);
    assert_eq!(lines(&table)[4], "|B (dropped)|A|2|0|2|G:9|S, B, A");
}

#[test]
fn a_puzzles_nodes_are_named_by_their_moves() {
    let table = working("[puzzle]\nstart = '283164705'\ngoal = '123804765'");
    assert_eq!(lines(&table)[1], "1|S|283 164 7_5|0|5|5|U:5, L:7, R:7|S");
    assert!(table.result.starts_with("Path: UULDR."), "{}", table.result);
}

#[test]
fn a_tree_has_alpha_and_beta_at_every_node_with_the_cuts() {
    let table = working("[tree]\ntree = '[[3,12,8],[2,4,6],[14,5,2]]'");
    assert_eq!(
        lines(&table),
        [
            "A|MAX|−∞|+∞|3|+∞|3|",
            "B|MIN|−∞|+∞|−∞|3|3|",
            "C|MIN|3|+∞|3|2|≤ 2|4 and 6 (α cut: β = 2 ≤ α = 3)",
            "D|MIN|3|+∞|3|2|2|",
        ]
    );
}

#[test]
fn every_kind_of_search_has_a_table_and_a_long_one_says_that_it_is_cut_short() {
    for (body, is_long) in [
        (
            "[puzzle]\nstart = '867254301'\n[search]\nalgorithm = 'dfs'",
            true,
        ),
        (
            "[puzzle]\nstart = '123456078'\n[search]\nalgorithm = 'idastar'",
            false,
        ),
        (
            "[maze]\nmap = 'S...G'\n[search]\nalgorithm = 'bidirectional'",
            false,
        ),
        ("[queens]\nsize = 8", true),
        ("[queens]\nsize = 4\nmethod = 'bfs'", false),
        ("[tictactoe]\nboard = '.../.../...'\ndepth = 2", false),
        ("[tictactoe]\nboard = '.../.../...'\nprune = false", true),
    ] {
        let table = working(body);
        assert!((2..=MOST_ROWS + 1).contains(&table.rows.len()), "{body}");
        assert!(
            table
                .rows
                .iter()
                .all(|row| row.len() == table.headers.len()),
            "{body}"
        );
        assert_eq!(table.result.contains("1,000 rows"), is_long, "{body}");
    }
}

#[test]
fn names_stay_text_in_every_format() {
    let table = working("[graph]\ntext = \"start =1+1\\ngoal 1/2\\n=1+1 -> <b>|\\n<b>| -> 1/2\"");
    let text = |format| String::from_utf8(table.encode(format)).unwrap();
    assert!(text(TableFormat::Csv).contains("\n1,'=1+1,"));
    assert!(text(TableFormat::Csv).contains("\n3,'1/2,"));
    assert!(text(TableFormat::Markdown).contains(r"| 2 | \<b\>\| |"));
    assert!(!table.to_html().into_string().contains("<b>"));

    let negative = working("[tree]\ntree = '[-3, -4]'").encode(TableFormat::Csv);
    assert!(String::from_utf8(negative).unwrap().contains(",-3,"));
}
