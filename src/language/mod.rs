//! English and Simplified Chinese. The messages are Fluent files in `assets/locales`, embedded in the binary.

pub mod captions;
mod faults;
pub mod names;
pub mod numbers;
pub mod pseudocode;
pub mod results;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use i18n_embed::{
    DesktopLanguageRequester, LanguageLoader,
    fluent::{FluentLanguageLoader, fluent_language_loader},
};
use rust_embed::RustEmbed;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A message in a language: `t!(language, "key", name = value)`. The compiler checks the key and its arguments.
macro_rules! t {
    ($language:expr, $($message:tt)+) => {
        i18n_embed_fl::fl!($language.loader(), $($message)+)
    };
}
pub(crate) use t;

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
        if wanted
            .first()
            .is_some_and(|tag| tag.language.as_str() == "zh")
        {
            Self::Chinese
        } else {
            Self::English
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
        static LOADERS: LazyLock<[FluentLanguageLoader; 2]> = LazyLock::new(|| {
            [Language::English, Language::Chinese].map(|language| {
                let loader = fluent_language_loader!();
                let tag = language.tag().parse().expect("the tags are well formed");
                loader
                    .load_languages(&Locales, &[tag])
                    .expect("a test loads both embedded locales");
                // The isolation marks around arguments have no glyphs, and no language here runs right to left.
                loader.set_use_isolating(false);
                loader
            })
        });
        &LOADERS[self as usize]
    }

    /// "1, 2 and 8".
    pub fn list(self, items: &[String]) -> String {
        match items {
            [rest @ .., last] if !rest.is_empty() => {
                t!(
                    self,
                    "list-and",
                    rest = rest.join(&t!(self, "list-comma")),
                    last = last.as_str()
                )
            }
            _ => items.concat(),
        }
    }

    /// Sentences one after another.
    pub fn paragraph(self, sentences: &[String]) -> String {
        sentences.join(if self == Self::English { " " } else { "" })
    }
}

/// Anything that can be put into words.
pub trait Localize {
    fn text(&self, language: Language) -> String;
}

/// Text in both languages, so that it follows a live switch. Refusals travel in this form.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Words {
    pub english: String,
    pub chinese: String,
}

impl Words {
    pub fn new(text: impl Fn(Language) -> String) -> Self {
        Self {
            english: text(Language::English),
            chinese: text(Language::Chinese),
        }
    }

    pub fn get(&self, language: Language) -> &str {
        match language {
            Language::English => &self.english,
            Language::Chinese => &self.chinese,
        }
    }

    /// Text that is the same in both languages, as a teacher's own is, stays so.
    pub fn set(&mut self, language: Language, text: &str) {
        let is_shared = self.english == self.chinese;
        *self = Self::new(|each| {
            if each == language || is_shared {
                text
            } else {
                self.get(each)
            }
            .to_owned()
        });
    }

    /// The same words, said of a file or an option.
    #[must_use]
    pub fn about(&self, subject: impl std::fmt::Display) -> Self {
        Self::new(|language| {
            t!(
                language,
                "about",
                subject = subject.to_string(),
                cause = self.get(language)
            )
        })
    }

    #[must_use]
    pub fn on_line(&self, line: usize) -> Self {
        Self::new(|language| t!(language, "on-line", line = line, cause = self.get(language)))
    }
}

impl<T: Localize> From<T> for Words {
    fn from(subject: T) -> Self {
        Self::new(|language| subject.text(language))
    }
}
