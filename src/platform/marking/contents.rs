//! Copies a submission, and finds the file in it that is to be run or read.

use std::{
    fs,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

use crate::language::{Error, error_of};

const MOST_FILES: usize = 5000;
const MOST_MEGABYTES: u64 = 200;
/// Tools leave these beside a student's own files.
const LITTER: [&str; 5] = [
    "__MACOSX",
    "__pycache__",
    "venv",
    "Thumbs.db",
    "desktop.ini",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Python,
    C,
    Cpp,
    Java,
    Program,
    /// What a program printed.
    Output,
}

impl Kind {
    fn of(path: &Path) -> Option<Self> {
        let ending = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        match ending.as_str() {
            "py" => Some(Self::Python),
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "java" => Some(Self::Java),
            "txt" | "log" => Some(Self::Output),
            "out" if is_plain_text(path) => Some(Self::Output),
            "exe" | "out" | "" => Some(Self::Program),
            _ => None,
        }
    }

    fn is_source(self) -> bool {
        !matches!(self, Self::Program | Self::Output)
    }
}

/// Tells a saved `result.out` from a compiler's `a.out`, and from a script.
fn is_plain_text(path: &Path) -> bool {
    fs::read_to_string(path).is_ok_and(|text| !text.starts_with("#!"))
}

#[derive(Clone, Debug)]
pub struct File {
    pub path: PathBuf,
    pub kind: Kind,
}

impl File {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&fs::read(&self.path).unwrap_or_default()).into_owned()
    }

    pub fn has_entry_point(&self) -> bool {
        let text: String = self.text().split_whitespace().collect();
        match self.kind {
            Kind::Python => text.contains("__main__"),
            Kind::C | Kind::Cpp | Kind::Java => {
                text.contains("intmain(") || text.contains("voidmain(")
            }
            Kind::Program | Kind::Output => false,
        }
    }

    fn is_main(&self) -> bool {
        self.path
            .file_stem()
            .is_some_and(|stem| stem.eq_ignore_ascii_case("main"))
    }
}

pub fn is_litter(name: &str) -> bool {
    name.starts_with('.') || LITTER.contains(&name)
}

/// Copies a file or a folder into `to`, without its links. Returns the copies that are of a known kind.
pub fn copy(submission: &Path, to: &Path) -> Result<Vec<File>, Error> {
    let unreadable = |cause: &dyn ToString| error_of!("file-unreadable", cause = cause.to_string());
    let root = if submission.is_dir() {
        submission
    } else {
        submission.parent().unwrap_or(submission)
    };
    let entries = WalkDir::new(submission).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    let mut bytes = 0;
    for (count, entry) in entries
        .filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()))
        .enumerate()
    {
        let entry = entry.map_err(|cause| unreadable(&cause))?;
        let path = to.join(entry.path().strip_prefix(root).unwrap_or(Path::new("")));
        bytes += entry.metadata().map_or(0, |metadata| metadata.len());
        if count > MOST_FILES || bytes > MOST_MEGABYTES << 20 {
            return Err(error_of!(
                "mark-too-large",
                files = MOST_FILES,
                megabytes = MOST_MEGABYTES
            ));
        }
        if entry.file_type().is_dir() {
            fs::create_dir_all(&path).map_err(|cause| unreadable(&cause))?;
        } else if entry.file_type().is_file() {
            fs::copy(entry.path(), &path).map_err(|cause| unreadable(&cause))?;
            files.extend(Kind::of(&path).map(|kind| File { path, kind }));
        }
    }
    Ok(files)
}

/// `main.*`, or else the one source with an entry point, the one source, program or output.
pub fn entry(files: &[File]) -> Result<&File, Error> {
    let tests: [fn(&File) -> bool; 5] = [
        |file| file.kind.is_source() && file.is_main(),
        File::has_entry_point,
        |file| file.kind.is_source(),
        |file| file.kind == Kind::Program,
        |file| file.kind == Kind::Output,
    ];
    for test in tests {
        match files.iter().filter(|file| test(file)).collect::<Vec<_>>()[..] {
            [] => {}
            [only] => return Ok(only),
            [first, second, ..] => {
                let [first, second] = [first, second].map(|file| {
                    file.path
                        .file_name()
                        .unwrap_or_default()
                        .display()
                        .to_string()
                });
                return Err(error_of!(
                    "mark-ambiguous",
                    first = first.as_str(),
                    second = second.as_str()
                ));
            }
        }
    }
    Err(error_of!("mark-unknown"))
}
