//! These helpers serve the tests of several problems, and of the folders that build on them.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use proptest::strategy::Strategy;

use super::puzzle::Board;
use crate::search::tests::for_all;

pub fn board(text: &str) -> Board {
    text.parse().unwrap()
}

/// Asserts that each of `texts` is refused, or else gives a value that reads back as it is written.
pub fn assert_refused_or_read_back<T>(cases: u32, texts: &impl Strategy<Value = String>)
where
    T: FromStr<Err: Debug + PartialEq> + Debug + Display + PartialEq,
{
    for_all(cases, texts, |text| {
        if let Ok(value) = text.parse::<T>() {
            assert_eq!(value.to_string().parse(), Ok(value));
        }
    });
}
