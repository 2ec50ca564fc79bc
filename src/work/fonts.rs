//! Finding a font of the system's for a rare character.

use resvg::usvg::fontdb::{Database, FaceInfo, Style, Weight};
use serde::{Deserialize, Serialize};
use ttf_parser::Face;

use crate::picture::fonts::load_other_fonts;

#[derive(Serialize, Deserialize)]
pub struct SystemFont {
    pub bytes: Vec<u8>,
    /// Its place in a file that holds several.
    pub index: u32,
}

impl SystemFont {
    pub(super) fn find(character: char) -> Option<Self> {
        let mut fonts = Database::new();
        load_other_fonts(&mut fonts);
        let mut faces: Vec<&FaceInfo> = fonts.faces().collect();
        faces.sort_by_key(|face| {
            let is_slanted = face.style != Style::Normal;
            (is_slanted, face.weight.0.abs_diff(Weight::NORMAL.0))
        });
        let copy_if_suited = |bytes: &[u8], index| {
            if has_outline(bytes, index, character) {
                let bytes = bytes.into();
                Some(Self { bytes, index })
            } else {
                None
            }
        };
        faces
            .iter()
            .find_map(|face| fonts.with_face_data(face.id, copy_if_suited)?)
    }

    pub fn has(&self, character: char) -> bool {
        has_outline(&self.bytes, self.index, character)
    }
}

fn has_outline(bytes: &[u8], index: u32, character: char) -> bool {
    let Ok(face) = Face::parse(bytes, index) else {
        return false;
    };
    face.glyph_index(character)
        .is_some_and(|glyph| face.glyph_bounding_box(glyph).is_some())
}
