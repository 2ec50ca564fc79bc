//! Lessons in links.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use rand::RngExt;

use crate::{
    lesson::{
        built_in,
        link::{Link, address, page_with},
    },
    setup::{Setup, seeded},
};

/// A link that holds its lesson, since that has been changed.
fn first_lesson(step: usize) -> Link {
    let mut lesson = built_in::lesson("eight-puzzle", 0);
    lesson.notes.remove(&0);
    Link::to_lesson(lesson, step)
}

fn refusal(fragment: &str) -> String {
    let error = Link::from_fragment(fragment).unwrap_err();
    error.message().english.clone()
}

#[test]
fn every_lesson_of_the_course_comes_back_from_its_link() {
    for (lesson, step) in built_in::lessons()
        .iter()
        .zip([0, 17, usize::MAX].into_iter().cycle())
    {
        let link = Link::to_lesson(lesson.clone(), step);
        assert_eq!(Link::from_fragment(&link.fragment().unwrap()), Ok(link));
    }
}

#[test]
fn a_link_of_the_first_version_still_opens() {
    let fragment = include_str!("../../../tests/saved/link/version-1.txt");
    let link = Link::from_fragment(fragment).unwrap();
    assert_eq!(link.step, 3);
    let parts = link.material.into_parts();
    assert_eq!(parts[0].title().english, "四皇后");
    let setup = &parts[0].lesson().unwrap().setup;
    assert!(matches!(setup, Setup::Queens(queens) if queens.given.size() == 4));
}

#[test]
fn what_a_chat_program_adds_to_a_link_is_left_out() {
    let link = first_lesson(2);
    for ending in [".", ").", "%E3%80%82", "?from=chat"] {
        let fragment = link.fragment().unwrap() + ending;
        assert_eq!(Link::from_fragment(&fragment).as_ref(), Ok(&link));
    }
}

#[test]
fn a_link_that_is_cut_short_or_changed_never_opens_another_lesson() {
    let link = first_lesson(0);
    let fragment = link.fragment().unwrap();
    for length in 0..fragment.len() {
        assert!(refusal(&fragment[..length]).contains("damaged"), "{length}");
    }
    let mut rng = seeded(1);
    for _ in 0..500 {
        let mut changed = fragment.clone().into_bytes();
        changed[rng.random_range("v1.0.".len()..fragment.len())] = rng.random_range(b'A'..=b'z');
        if let Ok(opened) = Link::from_fragment(str::from_utf8(&changed).unwrap()) {
            assert_eq!(opened, link);
        }
    }
}

#[test]
fn a_newer_link_and_one_that_unpacks_without_end_are_refused() {
    assert!(refusal("v3.anything").contains("newer"));
    let bomb = URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&vec![b' '; 9 << 20], 6));
    assert!(refusal(&format!("v1.0.{bomb}")).contains("too large"));
    assert!(refusal(&"A".repeat(500_001)).contains("too large"));
}

#[test]
fn a_page_or_an_address_takes_a_new_lesson_in_place_of_its_old_one() {
    assert_eq!(address(" a.html#old", "new"), "a.html#new");
    let page = r#"<head><meta name="lesson" content="old"><title>"#;
    assert_eq!(page_with(page, "new").unwrap(), page.replace("old", "new"));
    assert!(page_with("<html>", "new").is_err());
}

#[test]
fn an_unchanged_lesson_of_the_course_is_linked_by_its_name() {
    let link = Link::to_lesson(built_in::lesson("eight-puzzle", 0), 5);
    assert_eq!(link.fragment().unwrap(), "v2.5.eight-puzzle");
    let saved =
        Link::from_fragment(include_str!("../../../tests/saved/link/version-2.txt")).unwrap();
    assert_eq!(
        (
            saved.material.title().english.as_str(),
            saved.part,
            saved.step
        ),
        ("Heuristic search", 2, 7)
    );
    assert!(refusal("v2.0.ninth-puzzle").contains("no lesson called"));
}

#[test]
fn every_name_that_was_released_still_opens() {
    for name in include_str!("../../../tests/saved/link/names.txt").lines() {
        assert!(built_in::named(name).is_some(), "{name}");
    }
}
