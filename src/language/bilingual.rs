//! Text that is kept in both languages.

use serde::{Deserialize, Serialize};

use super::{Language, Localize};

/// A title, a note or a notice. It holds both languages, so that it follows a switch between them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bilingual {
    pub english: String,
    pub chinese: String,
}

impl Bilingual {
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
        if is_shared || language == Language::English {
            self.english = text.into();
        }
        if is_shared || language == Language::Chinese {
            self.chinese = text.into();
        }
    }
}

impl<T: Localize> From<T> for Bilingual {
    fn from(subject: T) -> Self {
        Self::new(|language| subject.text(language))
    }
}
