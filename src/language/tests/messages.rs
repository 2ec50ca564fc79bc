//! The two locales agree with each other, and the fonts can draw them.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::VariantArray;

use crate::{
    language::{Language, Locales},
    lesson::course,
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
                    }
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => _ = self.arguments.insert(id.name.into()),
            InlineExpression::StringLiteral { value } => self.text += value,
            _ => {}
        }
        // Keeps apart the words on either side.
        self.text.push('_');
    }
}

fn messages(language: Language) -> BTreeMap<String, Message> {
    let file = Locales::get(&format!("{}/searchlab.ftl", language.tag())).unwrap();
    let resource = fluent_syntax::parser::parse(str::from_utf8(&file.data).unwrap())
        .map_err(|(_, errors)| errors);
    let mut messages = BTreeMap::new();
    for entry in resource.unwrap().body {
        let Entry::Message(entry) = entry else {
            continue;
        };
        let mut message = Message::default();
        message.add(&entry.value.unwrap());
        assert!(
            messages.insert(entry.id.name.to_owned(), message).is_none(),
            "{} is defined twice",
            entry.id.name
        );
    }
    messages
}

/// Every message, and every text of the built-in course.
fn texts(language: Language) -> impl Iterator<Item = String> {
    let course = course::lessons()
        .iter()
        .flat_map(|lesson| lesson.notes.values().chain([&lesson.title]));
    messages(language)
        .into_values()
        .map(|message| message.text)
        .chain(course.map(move |words| words.get(language).into()))
}

#[test]
fn both_locales_have_the_same_keys_and_arguments() {
    let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
        messages(language)
            .into_iter()
            .map(|(key, message)| (key, message.arguments))
            .collect::<BTreeSet<_>>()
    });
    let differences: Vec<_> = english.symmetric_difference(&chinese).collect();
    assert!(differences.is_empty(), "{differences:?}");
}

#[test]
fn pseudocode_has_the_same_lines_in_both_locales() {
    let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
        let listings = messages(language)
            .into_iter()
            .filter(|(key, message)| key.starts_with("code-") && message.text.contains('\n'));
        let margins = |text: &str| {
            text.lines()
                .map(|line| line.split(' ').next().map(String::from))
                .collect::<Vec<_>>()
        };
        listings
            .map(|(key, message)| (key, margins(&message.text)))
            .collect::<Vec<_>>()
    });
    assert!(!english.is_empty());
    assert_eq!(english, chinese);
}

#[test]
fn chinese_characters_stand_apart_from_latin_letters_and_digits() {
    let is_han = |mark: char| ('一'..='鿿').contains(&mark);
    for text in texts(Language::Chinese) {
        let touch = |(a, b): (char, char)| {
            is_han(a) && b.is_ascii_alphanumeric() || a.is_ascii_alphanumeric() && is_han(b)
        };
        assert!(!text.chars().zip(text.chars().skip(1)).any(touch), "{text}");
    }
}

#[test]
fn both_fonts_have_a_glyph_for_every_character() {
    /// What the code puts between messages.
    const SIGNS: &str = "−∞·×→…—αβ≤≥";
    let messages = Language::VARIANTS
        .iter()
        .flat_map(|&language| texts(language));
    let examples = Example::VARIANTS
        .iter()
        .map(|example| example.graph().text().to_owned());
    let text: String = messages
        .chain(examples)
        .chain(course::lessons().iter().map(ToString::to_string))
        .collect();
    let characters: BTreeSet<char> = text
        .chars()
        .chain(SIGNS.chars())
        .filter(|&mark| mark != '\n')
        .collect();
    for font in [
        &include_bytes!("../../../assets/fonts/SearchlabSans-Regular.otf")[..],
        include_bytes!("../../../assets/fonts/SearchlabSans-Bold.otf"),
    ] {
        let face = ttf_parser::Face::parse(font, 0).unwrap();
        let missing: String = characters
            .iter()
            .filter(|&&mark| face.glyph_index(mark).is_none())
            .collect();
        assert_eq!(missing, "");
    }
}
