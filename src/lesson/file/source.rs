//! The text of a lesson file, by which an error in a field is traced to its line.

use std::{ops::Range, str::FromStr};

use toml::Spanned;

use crate::{
    language::{Error, Localize, error_of},
    problems::text::OnLine,
};

pub(super) struct Source<'a> {
    /// Its lines end in `\n`.
    pub text: &'a str,
}

impl Source<'_> {
    fn line_of(&self, offset: usize) -> usize {
        let before = self.text.bytes().take(offset);
        1 + before.filter(|&byte| byte == b'\n').count()
    }

    /// The error, said of the line on which `span` begins.
    pub fn error_at(&self, span: Range<usize>, error: impl Into<Error>) -> Error {
        error.into().on_line(self.line_of(span.start))
    }

    /// Hands the field's value to `read`, and gives any error the field's line.
    pub fn read<V, T, E: Into<Error>>(
        &self,
        field: &Spanned<V>,
        read: impl FnOnce(&V) -> Result<T, E>,
    ) -> Result<T, Error> {
        read(field.get_ref()).map_err(|error| self.error_at(field.span(), error))
    }

    pub fn parse<T: FromStr<Err: Into<Error>>>(&self, field: &Spanned<String>) -> Result<T, Error> {
        self.read(field, |text| text.parse())
    }

    /// Parses a text of many lines, whose own line numbers become the file's.
    pub fn parse_lines<T, E: Localize>(
        &self,
        field: &Spanned<String>,
        parse: impl FnOnce(&str) -> Result<T, OnLine<E>>,
    ) -> Result<T, Error> {
        parse(field.get_ref()).map_err(|error| {
            let line = self.line_in_file(field.span(), error.line.unwrap_or(1));
            Error::from(error.fault).on_line(line)
        })
    }

    /// Returns where a line of the string at `span` stands in the file.
    fn line_in_file(&self, span: Range<usize>, line_in_string: usize) -> usize {
        let mut first_line = self.line_of(span.start);
        let written = self.text.get(span).unwrap_or("");
        // All on one line, with escapes for its line breaks.
        if !written.contains('\n') {
            return first_line;
        }
        // TOML drops a line break that follows the opening quotes.
        if written.starts_with("'''\n") || written.starts_with("\"\"\"\n") {
            first_line += 1;
        }
        first_line + line_in_string - 1
    }
}

/// The cause is in a library's words, which are English only.
pub(super) fn damaged(cause: &str) -> Error {
    error_of!("lesson-damaged", cause)
}
