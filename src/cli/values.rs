//! Reads the values of options. Errors are in English, like the rest of what `clap` says.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::{
    language::{Language, Localize},
    problems::text::{pair, plain},
    search::game::{BadLevels, Levels},
};

/// One of an enum's variants, by its name.
pub fn choice<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + Copy + Send + Sync + Into<&'static str>,
{
    let names = T::VARIANTS.iter().map(|&variant| variant.into());
    PossibleValuesParser::new(names).try_map(|name: String| {
        for &variant in T::VARIANTS {
            if name.eq_ignore_ascii_case(variant.into()) {
                return Ok(variant);
            }
        }
        Err("no such value")
    })
}

/// A whole number, in ordinary or full-width digits.
pub fn whole<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    let text = plain(text);
    text.trim().parse::<T>().map_err(|error| error.to_string())
}

pub fn positive(text: &str) -> Result<usize, String> {
    let number = whole(text)?;
    if number == 0 {
        return Err("expected 1 or more".into());
    }
    Ok(number)
}

pub fn step(text: &str) -> Result<usize, String> {
    if text.eq_ignore_ascii_case("end") {
        Ok(usize::MAX)
    } else {
        whole(text)
    }
}

pub fn steps(text: &str) -> Result<RangeInclusive<usize>, String> {
    let text = plain(text);
    let Some((first, last)) = text.split_once("..").or(text.split_once('-')) else {
        return Err("expected two steps, as in 0..20 or 5..end".into());
    };
    let first = step(first)?;
    let last = step(last)?;
    if first > last {
        return Err("the first step lies after the last".into());
    }
    Ok(first..=last)
}

pub fn size(text: &str) -> Result<[u32; 2], String> {
    /// What every graphics driver can draw to.
    const LARGEST: u32 = 8192;
    let allowed = 1..=LARGEST;
    let text = plain(text).replace(['x', 'X', '×', '*'], ",");
    if let Some((width, height)) = pair(&text)
        && allowed.contains(&width)
        && allowed.contains(&height)
    {
        return Ok([width, height]);
    }
    Err(format!(
        "expected a size such as 1920x1080, with sides from 1 to {LARGEST}"
    ))
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    const MOST: f64 = 3600.0;
    let seconds: f64 = whole(text)?;
    if seconds > 0.0 && seconds <= MOST {
        Ok(Duration::from_secs_f64(seconds))
    } else {
        Err(format!("expected more than 0 seconds, and at most {MOST}"))
    }
}

pub fn levels(text: &str) -> Result<Levels, String> {
    let refusal = |fault: BadLevels| fault.text(Language::English);
    plain(text).parse().map_err(refusal)
}
