//! English and Simplified Chinese. The messages are Fluent files in `assets/locales`, embedded in
//! the binary.

mod bilingual;
pub mod captions;
pub mod definitions;
mod error;
mod faults;
pub mod lines;
pub mod names;
pub mod numbers;
pub mod pseudocode;
pub mod reading;
pub mod results;
mod rules;
#[cfg(test)]
mod tests;
pub mod words;

use std::sync::LazyLock;

pub use bilingual::Bilingual;
pub use error::{Error, ErrorKind};
use i18n_embed::{
    DesktopLanguageRequester, LanguageLoader,
    fluent::{FluentLanguageLoader, fluent_language_loader},
};
use rust_embed::RustEmbed;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A message in a language: `t!(language, "key", name = value)`. As in a struct, `name` alone means
/// `name = name`. The compiler checks the key and its arguments.
macro_rules! t {
    (@argument $name:ident) => { $name };
    (@argument $name:ident = $value:expr) => { $value };
    ($language:expr, $key:tt $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        i18n_embed_fl::fl!(
            $language.loader(),
            $key $(, $name = $crate::language::t!(@argument $name $(= $value)?))*
        )
    };
}
pub(crate) use t;

/// An [`Error`] that is one message, whose arguments are the same in both languages.
macro_rules! error_of {
    ($($message:tt)+) => {
        $crate::language::Error::new(|language| $crate::language::t!(language, $($message)+))
    };
}
pub(crate) use error_of;

#[derive(RustEmbed)]
#[folder = "assets/locales"]
struct Locales;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
pub enum Language {
    #[default]
    #[serde(rename = "en")]
    #[strum(serialize = "en")]
    English,
    #[serde(rename = "zh")]
    #[strum(serialize = "zh")]
    Chinese,
}

impl Language {
    pub fn of_system() -> Self {
        let wanted = DesktopLanguageRequester::requested_languages();
        match wanted.first() {
            Some(tag) if tag.language.as_str() == "zh" => Self::Chinese,
            _ => Self::English,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Chinese,
            Self::Chinese => Self::English,
        }
    }

    pub fn loader(self) -> &'static FluentLanguageLoader {
        static ENGLISH: LazyLock<FluentLanguageLoader> = LazyLock::new(|| Language::English.load());
        static CHINESE: LazyLock<FluentLanguageLoader> = LazyLock::new(|| Language::Chinese.load());
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }

    fn load(self) -> FluentLanguageLoader {
        let loader = fluent_language_loader!();
        let tag = self.tag().parse().expect("the tags are well formed");
        loader
            .load_languages(&Locales, &[tag])
            .expect("a test loads both embedded locales");
        // The isolation marks around arguments have no glyphs, and no language here runs right to
        // left.
        loader.set_use_isolating(false);
        loader
    }

    /// "1, 2 and 8".
    pub fn list(self, items: &[String]) -> String {
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [rest @ .., last] => {
                let rest = rest.join(&t!(self, "list-comma"));
                t!(self, "list-and", rest = rest, last = last.as_str())
            }
        }
    }

    /// The text with its full stop.
    pub fn sentence(self, text: String) -> String {
        t!(self, "sentence", text)
    }

    /// Sentences one after another.
    pub fn paragraph(self, sentences: &[String]) -> String {
        match self {
            Self::English => sentences.join(" "),
            Self::Chinese => sentences.concat(),
        }
    }
}

/// Anything that can be put into words.
pub trait Localize {
    fn text(&self, language: Language) -> String;

    /// The kind of error that this makes, if it is used as one.
    fn error_kind(&self) -> ErrorKind {
        ErrorKind::Other
    }

    /// The option that would mend this fault. Only a command says it, as the window has none.
    fn option_to_give(&self, _language: Language) -> Option<String> {
        None
    }
}
