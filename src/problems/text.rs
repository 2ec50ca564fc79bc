//! What every reader of typed text shares.

use unicode_normalization::UnicodeNormalization;

/// A fault, and the line (from 1) where it stands.
#[derive(Clone, Debug, PartialEq)]
pub struct OnLine<E> {
    pub line: Option<usize>,
    pub fault: E,
}

impl<E> OnLine<E> {
    pub fn at(line: usize, fault: E) -> Self {
        Self {
            line: Some(line),
            fault,
        }
    }

    pub fn anywhere(fault: E) -> Self {
        Self { line: None, fault }
    }
}

/// The text with `\n` line ends, and with ASCII for what a Chinese keyboard or a word processor
/// puts in its place.
pub fn plain(text: &str) -> String {
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.to_owned()
    };
    if text.is_ascii() {
        return text;
    }
    let text = with_carets(&text.replace("……", "^").replace("——", "_"));
    let ascii = |character| match character {
        '、' => Some(','),
        '。' => Some('.'),
        '【' => Some('['),
        '】' => Some(']'),
        '《' => Some('<'),
        '》' => Some('>'),
        '−' | '–' => Some('-'),
        '\u{200b}' | '\u{feff}' => None,
        other => Some(other),
    };
    text.nfkc().filter_map(ascii).collect()
}

/// Puts `^` before each run of superscripts, which would otherwise become plain digits: 2³ is not
/// 23.
fn with_carets(text: &str) -> String {
    let mut marked = String::with_capacity(text.len());
    let mut was_raised = false;
    for character in text.chars() {
        let is_raised = matches!(character, '⁰' | '¹' | '²' | '³' | '⁴'..='⁻');
        if is_raised && !was_raised {
            marked.push('^');
        }
        marked.push(character);
        was_raised = is_raised;
    }
    marked
}

/// The lines that hold something, each with its number from 1.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..)
        .zip(text.lines())
        .filter(|(_, line)| !line.trim().is_empty())
}

/// The text with what follows `#` on each line left out.
pub fn without_comments(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(before_comment).collect();
    lines.join("\n")
}

pub fn before_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// The words between separators. None of them is empty.
pub fn split_words(text: &str, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// Each character, as a text of its own.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.char_indices()
        .map(|(at, character)| &text[at..at + character.len_utf8()])
}

/// The known word that a misspelt one is most like, if any is much like it.
pub fn nearest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LEAST_LIKENESS: f64 = 0.8;
    let word = excerpt(word).to_lowercase();
    let likeness = |known: &str| strsim::jaro_winkler(&word, &known.to_lowercase());
    let alike = known
        .into_iter()
        .filter(|known| likeness(known) > LEAST_LIKENESS);
    alike.max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// Enough of a value to know it by in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut shown: String = text.chars().take(LONGEST).collect();
    if shown.len() < text.len() {
        shown.push('…');
    }
    shown
}

/// The two numbers of `3,4`, `(3, 4)` or `3 4`.
pub fn pair<T: std::str::FromStr>(text: &str) -> Option<(T, T)> {
    let text = plain(text);
    let is_separator = |c: char| c.is_whitespace() || ",;()[]".contains(c);
    let words: Vec<&str> = split_words(&text, is_separator).collect();
    let [first, second] = words[..] else {
        return None;
    };
    Some((first.parse().ok()?, second.parse().ok()?))
}
