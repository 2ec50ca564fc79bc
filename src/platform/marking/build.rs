//! Builds a submission, and says how to run it.

use std::{
    env::consts::EXE_SUFFIX,
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    process::Command,
    time::Duration,
};

use super::contents::{File, Kind};
use crate::{
    lab::check::{Exit, Limits, Program, Run},
    language::{Error, error_of},
    platform::program,
    problems::puzzle::Board,
    search::progress::Progress,
};

const BUILD_TIME: Duration = Duration::from_mins(1);
/// On Windows, `python3` is often only a stub that opens the Store.
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };
/// In this encoding Java passes every byte through, as a source in GBK needs.
const BYTE_FOR_BYTE: &str = "ISO-8859-1";

pub struct Built<'a> {
    /// The program, and then its arguments.
    words: Vec<OsString>,
    folder: PathBuf,
    progress: &'a Progress,
}

impl Program for Built<'_> {
    fn run(&self, _: [Board; 2], input: &str, limits: Limits) -> Result<Run, Error> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).current_dir(&self.folder);
        program::run(command, input, limits, self.progress)
    }
}

/// `files` are all of the submission's, and `entry` is the one with its `main`.
pub fn build<'a>(entry: &File, files: &[File], progress: &'a Progress) -> Result<Built<'a>, Error> {
    let folder = entry.path.parent().unwrap_or(Path::new("")).to_owned();
    let is_library = |file: &&File| {
        file.kind == entry.kind && file.path != entry.path && !file.has_entry_point()
    };
    let libraries: Vec<&Path> = files
        .iter()
        .filter(is_library)
        .map(|file| file.path.as_path())
        .collect();
    let builder = Builder {
        entry,
        libraries,
        folder: &folder,
        progress,
    };
    let words = match entry.kind {
        Kind::Python => vec![PYTHON.into(), entry.path.clone().into()],
        Kind::C => builder.native("gcc")?,
        Kind::Cpp => builder.native("g++")?,
        Kind::Java => builder.java()?,
        Kind::Program | Kind::Output => vec![entry.path.clone().into()],
    };
    Ok(Built {
        words,
        folder,
        progress,
    })
}

struct Builder<'a> {
    entry: &'a File,
    /// The other sources in its language.
    libraries: Vec<&'a Path>,
    folder: &'a Path,
    progress: &'a Progress,
}

impl Builder<'_> {
    fn compile(&self, mut command: Command) -> Result<(), Error> {
        command.current_dir(self.folder);
        let run = program::run(command, "", Limits::of_time(BUILD_TIME), self.progress)?;
        if run.exit == Exit::Status(Some(0)) {
            return Ok(());
        }
        let copy = format!("{}{}", self.folder.display(), std::path::MAIN_SEPARATOR);
        let words = run.last_words().unwrap_or_default().replace(&copy, "");
        Err(error_of!("mark-unbuilt", words = words.as_str()))
    }

    fn native(&self, compiler: &str) -> Result<Vec<OsString>, Error> {
        let built = self.folder.join(format!(".built{EXE_SUFFIX}"));
        let text = self.entry.text();
        // A source that the main one includes is compiled with it.
        let is_included = |path: &Path| {
            path.file_name()
                .is_some_and(|name| text.contains(&format!("{}\"", name.display())))
        };
        let compile_with = |options: &[&str]| {
            let mut command = Command::new(compiler);
            command.args(options).arg(&self.entry.path);
            command.args(self.libraries.iter().filter(|path| !is_included(path)));
            command.arg("-lm").arg("-o").arg(&built);
            self.compile(command)
        };
        // A function that lacks its `return` works as a student builds it, and crashes once optimised.
        if compile_with(&["-O2", "-Werror=return-type"]).is_err() {
            compile_with(&[])?;
        }
        Ok(vec![built.into()])
    }

    fn java(&self) -> Result<Vec<OsString>, Error> {
        let text = without_comments(&self.entry.text());
        let class = main_class(&text);
        let is_utf8 = |path: &Path| fs::read_to_string(path).is_ok();
        let encoding =
            if is_utf8(&self.entry.path) && self.libraries.iter().all(|path| is_utf8(path)) {
                "UTF-8"
            } else {
                BYTE_FOR_BYTE
            };

        // A file is often handed in under its author's name, and Java wants that of its public class.
        let source = self.folder.join(format!(
            "{}.java",
            word_after("public class ", &text).unwrap_or(class)
        ));
        fs::rename(&self.entry.path, &source)
            .map_err(|cause| error_of!("file-unreadable", cause = cause.to_string()))?;
        let mut command = Command::new("javac");
        command
            .args(["-encoding", encoding, "-d", "."])
            .arg(source)
            .args(&self.libraries);
        self.compile(command)?;

        let package = text
            .lines()
            .find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
        let class = package.map_or(class.to_owned(), |package| {
            format!("{}.{class}", package.trim())
        });
        let encodings = ["file", "stdout"].map(|stream| format!("-D{stream}.encoding={encoding}"));
        Ok(["java", &encodings[0], &encodings[1], "-cp", ".", &class]
            .map(OsString::from)
            .into())
    }
}

/// Finds the class that holds `main`. One that begins its line is no inner one.
fn main_class(code: &str) -> &str {
    let before_main = code.split("void main").next().unwrap_or_default();
    let outer = before_main
        .lines()
        .filter(|line| !line.starts_with(char::is_whitespace))
        .filter_map(|line| word_after("class ", line))
        .next_back();
    outer.or(word_after("class ", code)).unwrap_or("Main")
}

fn without_comments(source: &str) -> String {
    let mut code = String::new();
    let mut rest = source;
    while let Some((before, after)) = rest.split_once('/') {
        code += before;
        let end = match after.chars().next() {
            Some('*') => after.find("*/").map(|at| at + "*/".len()),
            Some('/') => after.find('\n'),
            _ => Some(0),
        };
        rest = &after[end.unwrap_or(after.len())..];
    }
    code + rest
}

fn word_after<'a>(keyword: &str, text: &'a str) -> Option<&'a str> {
    let (_, rest) = text.split_once(keyword)?;
    rest.trim_start()
        .split(|mark: char| !mark.is_alphanumeric() && mark != '_')
        .next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_does_not_name_the_main_class() {
        let source = "/** The main class of my solver. */\n// class Old {}\nclass Node {}\n\
            public class Puzzle {\n  static class Inner {}\n  public static void main(String[] a) {}\n}\n\
            class Later {}";
        assert_eq!(main_class(&without_comments(source)), "Puzzle");
    }
}
