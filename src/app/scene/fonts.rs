//! The system's fonts, looked for only when a character turns up that the built-in ones lack.

use std::ops::RangeInclusive;

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    app::{
        computed::Computed,
        schedule::{Activity, Frame},
    },
    picture::text,
    work::{SystemFont, Work},
};

/// One font can take 20 MB, and one search for it a second.
const MOST_FONTS: usize = 4;
const MOST_SEARCHES: usize = 32;
/// The panels have a font for these.
const ICONS: RangeInclusive<char> = '\u{E000}'..='\u{F8FF}';

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemFonts>();
    app.add_systems(Update, search.in_set(Frame::Search));
}

#[derive(Resource, Default)]
pub struct SystemFonts {
    found: Vec<SystemFont>,
    /// For each character met, the place of the font that has it.
    places: HashMap<char, Option<usize>>,
    waiting: Vec<char>,
    searches: usize,
    search: Computed<Option<SystemFont>>,
}

impl SystemFonts {
    pub fn found(&self) -> &[SystemFont] {
        &self.found
    }

    /// Asks for fonts for what the built-in ones lack of `text`. Returns the place of one found.
    pub fn need(&mut self, text: &str) -> Option<usize> {
        if text.is_ascii() {
            return None;
        }
        let mut first = None;
        for character in text::missing(text).filter(|character| !ICONS.contains(character)) {
            let place = *self.places.entry(character).or_insert_with(|| {
                self.waiting.push(character);
                None
            });
            first = first.or(place);
        }
        first
    }
}

fn search(mut fonts: ResMut<SystemFonts>, mut activity: MessageWriter<Activity>) {
    while let Some(&character) = fonts.waiting.first() {
        activity.write(Activity::Busy);
        let mut place = fonts.found.iter().position(|font| font.has(character));
        if place.is_none() && fonts.found.len() < MOST_FONTS && fonts.searches < MOST_SEARCHES {
            fonts.search.request(Work::FindFont(character));
            if fonts.search.is_running() {
                return;
            }
            fonts.searches += 1;
            if let Some(Some(font)) = fonts.search.take() {
                place = Some(fonts.found.len());
                fonts.found.push(font);
            }
        }
        fonts.places.insert(character, place);
        fonts.waiting.remove(0);
    }
}
