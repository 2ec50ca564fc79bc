//! A lesson and a step as the fragment of a link, which a browser sends to no server.
//!
//! The fragment is `v1.STEP.DATA` or `v2.STEP.NAME`. STEP is a number or `end`, after the part's
//! number and a hyphen in a lecture. DATA is the lesson's file, compressed as zlib and written in
//! URL-safe base64. NAME is that of a built-in lesson. Links that users have must open for ever.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{built_in, lecture::Material};
use crate::{
    language::{Error, error_of, numbers::count},
    problems::text::excerpt,
};

/// The web page's own file.
pub const PAGE_NAME: &str = "searchlab.html";

/// The versions of a link that holds its lesson, and of one that names it.
const HOLDING: u32 = 1;
const NAMING: u32 = 2;
const BEST_COMPRESSION: u8 = 9;
/// Every current browser takes an address of this length.
const MOST_CHARACTERS: usize = 500_000;
const MOST_LESSON_MEGABYTES: usize = 8;
const MOST_LESSON_BYTES: usize = MOST_LESSON_MEGABYTES << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub material: Material,
    /// From 0.
    pub part: usize,
    /// `usize::MAX` is the last.
    pub step: usize,
}

impl Link {
    pub fn to_lesson(lesson: super::Lesson, step: usize) -> Self {
        Self {
            material: lesson.into(),
            part: 0,
            step,
        }
    }

    pub fn fragment(&self) -> Result<String, Error> {
        let (version, data) = match built_in::name_of(&self.material) {
            Some(name) => (NAMING, name.to_owned()),
            None => (HOLDING, pack(&self.material)?),
        };
        // A browser counts steps in 32 bits.
        let step = match u32::try_from(self.step) {
            Ok(step) if step < u32::MAX => step.to_string(),
            _ => "end".into(),
        };
        let fragment = match self.material {
            Material::Lesson(_) => format!("v{version}.{step}.{data}"),
            Material::Lecture(_) => format!("v{version}.{}-{step}.{data}", self.part + 1),
        };
        if fragment.len() > MOST_CHARACTERS {
            return Err(too_large());
        }
        Ok(fragment)
    }

    pub fn from_fragment(fragment: &str) -> Result<Self, Error> {
        if fragment.len() > MOST_CHARACTERS {
            return Err(too_large());
        }

        let (version, rest) = fragment.split_once('.').ok_or_else(damaged)?;
        let read = match version.strip_prefix('v').map(str::parse::<u32>) {
            Some(Ok(HOLDING)) => unpack,
            Some(Ok(NAMING)) => look_up,
            Some(Ok(newer)) if newer > NAMING => return Err(error_of!("link-newer")),
            _ => return Err(damaged()),
        };
        let (place, rest) = rest.split_once('.').ok_or_else(damaged)?;
        let (part, step) = place.split_once('-').unwrap_or(("1", place));
        let part = part.parse().map_err(|_| damaged())?;
        let step = match step {
            "end" => usize::MAX,
            number => number.parse().map_err(|_| damaged())?,
        };

        // A chat program can take the full stop or the bracket after a link for part of it.
        let is_foreign = |mark: char| !mark.is_ascii_alphanumeric() && mark != '-' && mark != '_';
        let data = rest.split(is_foreign).next().unwrap_or_default();
        let material = read(data)?;
        let part = material.place_of_part(part)?;
        Ok(Self {
            material,
            part,
            step,
        })
    }
}

fn pack(material: &Material) -> Result<String, Error> {
    let text = material.to_string();
    if text.len() > MOST_LESSON_BYTES {
        return Err(too_large());
    }
    Ok(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION)))
}

fn unpack(data: &str) -> Result<Material, Error> {
    let compressed = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
    let bytes = match decompress_to_vec_zlib_with_limit(&compressed, MOST_LESSON_BYTES) {
        Ok(bytes) => bytes,
        Err(error) if error.status == TINFLStatus::HasMoreOutput => return Err(too_large()),
        Err(_) => return Err(damaged()),
    };
    String::from_utf8(bytes).map_err(|_| damaged())?.parse()
}

fn look_up(name: &str) -> Result<Material, Error> {
    built_in::named(name).ok_or_else(|| error_of!("link-unknown-name", name = excerpt(name)))
}

fn damaged() -> Error {
    error_of!("link-damaged")
}

fn too_large() -> Error {
    let characters = count(MOST_CHARACTERS);
    error_of!(
        "link-too-large",
        characters = characters.as_str(),
        megabytes = MOST_LESSON_MEGABYTES
    )
}

/// Whether a link to this address opens anywhere.
pub fn is_hosted(address: &str) -> bool {
    let address = address.trim().to_lowercase();
    address.starts_with("https://") || address.starts_with("http://")
}

/// Any fragment that `base` has is replaced.
pub fn address(base: &str, fragment: &str) -> String {
    let page = base.split('#').next().unwrap_or_default().trim();
    format!("{page}#{fragment}")
}

/// The web page `source`, made to open this fragment. That is only letters, digits and `.-_`, so
/// nothing in the lesson can become markup.
pub fn page_with(source: &str, fragment: &str) -> Result<String, Error> {
    const TAG: &str = "<meta name=\"lesson\" content=\"";
    if let Some((before, rest)) = source.split_once(TAG)
        && let Some((_, after)) = rest.split_once('"')
    {
        return Ok(format!("{before}{TAG}{fragment}\"{after}"));
    }
    Err(error_of!("page-damaged"))
}
