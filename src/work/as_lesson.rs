//! Set-ups travel inside [`Work`](super::Work) as the text that a user could have saved. This
//! module is for `#[serde(with)]`.

use serde::{Deserialize, Deserializer, Serializer, de};

use crate::{
    language::{Error, Language},
    lesson::Lesson,
    setup::Setup,
};

pub fn serialize<T, S>(setup: &T, to: S) -> Result<S::Ok, S::Error>
where
    T: Clone + Into<Setup>,
    S: Serializer,
{
    to.serialize_str(&Lesson::from(setup.clone().into()).to_string())
}

pub fn deserialize<'a, T, D>(from: D) -> Result<T, D::Error>
where
    T: TryFrom<Setup>,
    D: Deserializer<'a>,
{
    let lesson: Result<Lesson, Error> = String::deserialize(from)?.parse();
    let lesson = lesson.map_err(|error| de::Error::custom(error.get(Language::English)))?;
    T::try_from(lesson.setup).map_err(|_| de::Error::custom("another kind of problem"))
}
