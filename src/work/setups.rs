//! How set-ups travel inside [`Work`](super::Work): as the text that a user could have saved.

/// For `#[serde(with)]`: a value as one would type it.
pub mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de};

    use crate::language::{Error, Language};

    pub fn serialize<T: Display, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'a, T, D>(from: D) -> Result<T, D::Error>
    where
        T: FromStr<Err: Into<Error>>,
        D: Deserializer<'a>,
    {
        let text = String::deserialize(from)?;
        let value: Result<T, Error> = text.parse().map_err(Into::into);
        value.map_err(|error| de::Error::custom(error.get(Language::English)))
    }
}

/// For `#[serde(with)]`: a set-up as the text of a lesson file.
pub mod as_lesson {
    use serde::{Deserializer, Serializer, de};

    use super::as_text;
    use crate::lesson::{Lesson, Setup};

    pub fn serialize<T, S>(setup: &T, to: S) -> Result<S::Ok, S::Error>
    where
        T: Clone + Into<Setup>,
        S: Serializer,
    {
        as_text::serialize(&Lesson::from(setup.clone().into()), to)
    }

    pub fn deserialize<'a, T, D>(from: D) -> Result<T, D::Error>
    where
        T: TryFrom<Setup>,
        D: Deserializer<'a>,
    {
        let lesson: Lesson = as_text::deserialize(from)?;
        T::try_from(lesson.setup).map_err(|_| de::Error::custom("another kind of problem"))
    }
}
