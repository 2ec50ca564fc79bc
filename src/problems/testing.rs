//! These helpers serve the tests of several problems, and of the folders that build on them.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use super::puzzle::Board;
use crate::search::trace::Recording;

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Asserts that `text` is refused, or else gives a value that reads back as it is written.
pub fn assert_refused_or_read_back<T>(text: &str)
where
    T: FromStr<Err: Debug + PartialEq> + Debug + Display + PartialEq,
{
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse(), Ok(value));
    }
}
