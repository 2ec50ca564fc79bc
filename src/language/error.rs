//! The error type of everything that a user can be told has failed.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{Bilingual, Language, Localize, t};

/// Why something failed, in both languages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Error {
    message: Bilingual,
    kind: ErrorKind,
    /// A sentence that names the option which would mend it, or none.
    option_to_give: Option<Box<Bilingual>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ErrorKind {
    /// A limit stopped a search. Nothing was wrong with the problem.
    Limit,
    Other,
}

impl Error {
    pub fn new(text: impl Fn(Language) -> String) -> Self {
        Self {
            message: Bilingual::new(text),
            kind: ErrorKind::Other,
            option_to_give: None,
        }
    }

    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub fn get(&self, language: Language) -> &str {
        self.message.get(language)
    }

    /// The message as a command prints it, with the option that would mend the fault.
    pub fn for_command(&self, language: Language) -> String {
        let mut sentences = vec![self.get(language).to_owned()];
        sentences.extend(
            self.option_to_give
                .as_ref()
                .map(|option| option.get(language).into()),
        );
        language.paragraph(&sentences)
    }

    pub fn message(&self) -> &Bilingual {
        &self.message
    }

    /// The same error, said of a file or an option.
    #[must_use]
    pub fn about(&self, subject: impl Display) -> Self {
        let subject = subject.to_string();
        self.reworded(|l| t!(l, "about", subject = subject.as_str(), cause = self.get(l)))
    }

    /// The same error, said of a line. The first is line 1.
    #[must_use]
    pub fn on_line(&self, line: usize) -> Self {
        self.reworded(|l| t!(l, "on-line", line, cause = self.get(l)))
    }

    fn reworded(&self, text: impl Fn(Language) -> String) -> Self {
        Self {
            message: Bilingual::new(text),
            ..self.clone()
        }
    }
}

impl<T: Localize> From<T> for Error {
    fn from(fault: T) -> Self {
        let has_option = fault.option_to_give(Language::English).is_some();
        let option = |language| fault.option_to_give(language).unwrap_or_default();
        Self {
            message: Bilingual::new(|language| fault.text(language)),
            kind: fault.error_kind(),
            option_to_give: has_option.then(|| Box::new(Bilingual::new(option))),
        }
    }
}
