//! The two locales agree with each other, and the fonts can draw them.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::VariantArray;
use walkdir::WalkDir;

use crate::problems::rules;
use crate::{
    language::{Language, Locales},
    lesson::built_in,
    problems::graph::examples::Example,
};

#[derive(Default)]
struct Message {
    /// With every variant's text.
    text: String,
    arguments: BTreeSet<String>,
}

impl Message {
    fn add(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable {
                    expression: Expression::Inline(inline),
                } => self.add_inline(inline),
                PatternElement::Placeable {
                    expression: Expression::Select { selector, variants },
                } => {
                    self.add_inline(selector);
                    for variant in variants {
                        self.add(&variant.value);
                        self.text.push('_');
                    }
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.arguments.insert(id.name.into());
            }
            InlineExpression::StringLiteral { value } => self.text += value,
            _ => {}
        }
        // Keeps apart the words on either side.
        self.text.push('_');
    }
}

fn messages(language: Language) -> BTreeMap<String, Message> {
    let file = Locales::get(&format!("{}/searchlab.ftl", language.tag())).unwrap();
    let text = str::from_utf8(&file.data).unwrap();
    let resource = match fluent_syntax::parser::parse(text) {
        Ok(resource) => resource,
        Err((_, errors)) => panic!("{errors:?}"),
    };
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(entry) = entry else {
            continue;
        };
        let mut message = Message::default();
        message.add(&entry.value.unwrap());
        let key = entry.id.name;
        let earlier = messages.insert(key.to_owned(), message);
        assert!(earlier.is_none(), "{key} is defined twice");
    }
    messages
}

/// Every message, and every text of the built-in course.
fn texts(language: Language) -> Vec<String> {
    let mut texts = Vec::new();
    for message in messages(language).into_values() {
        texts.push(message.text);
    }
    for lesson in built_in::lessons() {
        texts.push(lesson.title.get(language).into());
        for note in lesson.notes.values() {
            texts.push(note.get(language).into());
        }
    }
    texts
}

fn keys_with_arguments(language: Language) -> BTreeSet<(String, BTreeSet<String>)> {
    let mut pairs = BTreeSet::new();
    for (key, message) in messages(language) {
        pairs.insert((key, message.arguments));
    }
    pairs
}

#[test]
fn both_locales_have_the_same_keys_and_arguments() {
    let english = keys_with_arguments(Language::English);
    let chinese = keys_with_arguments(Language::Chinese);
    let differences: Vec<_> = english.symmetric_difference(&chinese).collect();
    assert!(differences.is_empty(), "{differences:?}");
}

/// Returns, for each line of pseudocode, its listing's key and its number or indent.
fn margins(language: Language) -> Vec<(String, String)> {
    let mut margins = Vec::new();
    for (key, message) in messages(language) {
        let is_listing = key.starts_with("code-") && message.text.contains('\n');
        if !is_listing {
            continue;
        }
        for line in message.text.lines() {
            let margin = line.split(' ').next().unwrap();
            margins.push((key.clone(), margin.to_owned()));
        }
    }
    margins
}

#[test]
fn pseudocode_has_the_same_lines_in_both_locales() {
    let english = margins(Language::English);
    assert!(!english.is_empty());
    assert_eq!(english, margins(Language::Chinese));
}

#[test]
fn chinese_characters_stand_apart_from_latin_letters_and_digits() {
    let is_han = |mark: char| ('一'..='鿿').contains(&mark);
    for text in texts(Language::Chinese) {
        for (left, right) in text.chars().zip(text.chars().skip(1)) {
            assert!(!(is_han(left) && right.is_ascii_alphanumeric()), "{text}");
            assert!(!(left.is_ascii_alphanumeric() && is_han(right)), "{text}");
        }
    }
}

#[test]
fn both_fonts_have_a_glyph_for_every_character() {
    /// What the code puts between messages.
    const SIGNS: &str = "−∞·×→…—αβ≤≥✓✗⋯↔";
    let mut text = SIGNS.to_owned();
    for &language in Language::VARIANTS {
        text += &texts(language).concat();
    }
    for example in Example::VARIANTS {
        text += example.graph().text();
    }
    for lesson in built_in::lessons() {
        text += &lesson.to_string();
    }
    for example in rules::Example::VARIANTS {
        text += example.rules();
    }
    assert_glyphs(&text, WHOLE_FONTS);
    // `assets/fonts/cut.py` makes these anew.
    assert_glyphs(&text, LEAN_FONTS);
}

#[test]
fn both_fonts_can_write_peoples_names() {
    /// 通用规范汉字表, from the field kTGH of Unicode's Unihan database.
    const STANDARD_TABLE: &str = include_str!("standard-table.txt");
    let standard: BTreeSet<char> = STANDARD_TABLE.lines().flat_map(str::chars).collect();
    assert_eq!(standard.len(), 8105);
    assert_glyphs(STANDARD_TABLE, WHOLE_FONTS);
    assert_glyphs("喆堃玥赟祎學", WHOLE_FONTS);
}

const WHOLE_FONTS: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/SearchlabSans-Regular.otf"),
    include_bytes!("../../../assets/fonts/SearchlabSans-Bold.otf"),
];
const LEAN_FONTS: [&[u8]; 2] = [
    include_bytes!("../../../assets/fonts/SearchlabSans-Lean-Regular.otf"),
    include_bytes!("../../../assets/fonts/SearchlabSans-Lean-Bold.otf"),
];

#[track_caller]
fn assert_glyphs(text: &str, fonts: [&[u8]; 2]) {
    let mut characters: BTreeSet<char> = text.chars().collect();
    characters.remove(&'\n');
    for font in fonts {
        let face = ttf_parser::Face::parse(font, 0).unwrap();
        let missing: String = characters
            .iter()
            .filter(|&&mark| face.glyph_index(mark).is_none())
            .collect();
        assert_eq!(missing, "");
    }
}

/// The compiler checks a message's arguments only where some are given.
#[test]
fn no_message_is_used_without_its_arguments() {
    let mut source = String::new();
    for file in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")) {
        let file = file.unwrap().into_path();
        if file.extension().is_some_and(|ending| ending == "rs") {
            source += &std::fs::read_to_string(file).unwrap();
        }
    }
    let bare_keys: BTreeSet<&str> = source
        .split("l, \"")
        .filter_map(|rest| rest.split_once("\")"))
        .map(|(key, _)| key)
        .collect();
    assert!(bare_keys.contains("key-solution"));
    for (key, message) in messages(Language::English) {
        assert!(
            message.arguments.is_empty() || !bare_keys.contains(key.as_str()),
            "{key}"
        );
    }
}
