//! How wide text is in the built-in fonts.

use super::fonts::{BOLD_FONT, REGULAR_FONT};
use std::sync::LazyLock;

use ttf_parser::Face;

/// From one line to the next, in font sizes.
pub const LINE_HEIGHT: f64 = 1.3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

fn face(weight: Weight) -> &'static Face<'static> {
    static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
        [REGULAR_FONT, BOLD_FONT].map(|font| Face::parse(font, 0).expect("a test reads both fonts"))
    });
    &FACES[weight as usize]
}

/// Measures a text in font sizes. A character that the fonts lack counts as a full square.
pub fn width(text: &str, weight: Weight) -> f64 {
    let face = face(weight);
    let mut units = 0;
    for character in text.chars() {
        let advance = face
            .glyph_index(character)
            .and_then(|glyph| face.glyph_hor_advance(glyph));
        units += u32::from(advance.unwrap_or(face.units_per_em()));
    }
    f64::from(units) / f64::from(face.units_per_em())
}

/// The characters that the built-in fonts cannot draw.
pub fn missing(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&character| {
        !character.is_control() && face(Weight::Regular).glyph_index(character).is_none()
    })
}
