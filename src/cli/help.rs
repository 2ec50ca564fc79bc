//! `--help` in Chinese. `clap` writes it in English, and each phrase of that is then replaced.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::language::Language;

const PHRASES: &str = include_str!("../../assets/help.zh.toml");

fn phrases() -> BTreeMap<String, String> {
    toml::from_str(PHRASES).expect("a test reads the phrases")
}

pub fn in_chinese(help: &str) -> String {
    let mut phrases = Vec::from_iter(phrases());
    // A phrase can be the beginning of a longer one.
    phrases.sort_by_key(|(english, _)| Reverse(english.len()));
    let replace =
        |help: String, (english, chinese): &(String, String)| help.replace(english, chinese);
    phrases.iter().fold(help.to_owned(), replace)
}

/// `clap` stops at `--help`, before it has read `--lang`.
pub fn language() -> Language {
    let arguments: Vec<_> = std::env::args_os().collect();
    let words = arguments.iter().filter_map(|argument| argument.to_str());
    let mut words = words.flat_map(|word| word.split('='));
    match words
        .find(|&word| word == "--lang")
        .and_then(|_| words.next())
    {
        Some(name) if name.eq_ignore_ascii_case(Language::Chinese.into()) => Language::Chinese,
        Some(_) => Language::English,
        None => Language::of_system(),
    }
}

#[cfg(test)]
mod tests {
    use clap::{Command, CommandFactory};

    use crate::cli::arguments::Arguments;

    fn texts_of(command: &Command) -> Vec<String> {
        let helps = command.get_arguments().map(clap::Arg::get_help);
        let own = helps.chain([command.get_about()]);
        let mut texts: Vec<_> = own
            .map(|text| text.map(ToString::to_string).unwrap_or_default())
            .collect();
        texts.extend(command.get_subcommands().flat_map(texts_of));
        texts
    }

    #[test]
    fn every_command_and_option_is_explained_in_chinese() {
        let phrases = super::phrases();
        let mut untranslated = texts_of(&Arguments::command());
        untranslated.retain(|text| !phrases.contains_key(text));
        assert!(untranslated.is_empty(), "{untranslated:?}");
    }
}
