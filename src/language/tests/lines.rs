//! Where lines end.

use proptest::prelude::*;
use strum::VariantArray;

use crate::{
    language::{
        Language,
        lines::{wrap, wrap_evenly},
    },
    lesson::built_in,
};

/// Counts columns as a terminal does: a Chinese character takes two.
fn columns(text: &str) -> f64 {
    let mut columns = 0.0;
    for mark in text.chars() {
        columns += if mark >= '\u{3000}' { 2.0 } else { 1.0 };
    }
    columns
}

fn lines(text: &str, width: u32) -> Vec<String> {
    wrap(text, f64::from(width), columns)
}

#[test]
fn english_breaks_at_spaces_and_keeps_its_newlines() {
    assert_eq!(lines("one two three", 7), ["one two", "three"]);
    assert_eq!(lines("one\r\n\n  two\n", 7), ["one", "", "  two", ""]);
    assert_eq!(lines("", 7), [""]);
}

#[test]
fn chinese_punctuation_stays_with_its_word() {
    assert_eq!(lines("这是新状态，舍弃。", 10), ["这是新状", "态，舍弃。"]);
    assert_eq!(lines("撤下皇后（回溯）", 10), ["撤下皇后", "（回溯）"]);
}

#[test]
fn a_sum_or_a_number_is_split_only_if_it_must_be() {
    let sum = "with f = 3 + 4 = 7 now";
    assert_eq!(lines(sum, 14), ["with", "f = 3 + 4 = 7", "now"]);
    assert_eq!(lines(sum, 9), ["with", "f = 3 + 4", "= 7 now"]);
    assert_eq!(
        lines("入栈，f = 3 + 2·4 = 11。", 20),
        ["入栈，", "f = 3 + 2·4 = 11。"]
    );
    assert_eq!(
        lines("共有 −181,440.5 个", 12),
        ["共有", "−181,440.5", "个"]
    );
}

#[test]
fn an_overlong_word_is_broken_by_characters() {
    assert_eq!(lines("a backtracking", 5), ["a", "backt", "racki", "ng"]);
    assert_eq!(lines("CLOSED。", 6), ["CLOSE", "D。"]);
    assert_eq!(lines("迷宫 a", 0), ["迷", "宫", "a"]);
}

#[test]
fn no_line_of_the_course_strands_its_punctuation() {
    let mut notes = Vec::new();
    for lesson in built_in::lessons() {
        for note in lesson.notes.values() {
            notes.extend(Language::VARIANTS.iter().map(|&l| note.get(l)));
        }
    }
    for note in notes {
        for width in 8..60 {
            for line in lines(note, width) {
                let is_stranded = line.starts_with(|mark| "，。、；：？）”,.".contains(mark))
                    || line.ends_with(['（', '“', '(']);
                assert!(!is_stranded, "{line}");
            }
        }
    }
}

proptest! {
    #[test]
    fn every_line_fits_and_only_spaces_are_lost(
        text in "[a-c1-3 =+,.\n一-丅，。（）“”]{0,60}",
        width in 2..30_u32,
    ) {
        let lines = lines(&text, width);
        for line in &lines {
            // An indent is kept, even if it leaves no room.
            prop_assert!(columns(line.trim_start()) <= f64::from(width));
        }
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    }
}

#[test]
fn even_lines_end_with_a_clause_where_they_can() {
    let text = "有的棋盘一看就快拼好了，盲目搜索却看不出来。";
    assert_eq!(
        wrap_evenly(text, 38.0, columns),
        ["有的棋盘一看就快拼好了，", "盲目搜索却看不出来。"]
    );
}
