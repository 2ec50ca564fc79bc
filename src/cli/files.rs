//! What a command reads and writes. It is checked before any work, so that nothing is destroyed.

use std::path::{Path, PathBuf};

use super::output::Failure;
use crate::{
    language::{Error, error_of},
    platform::storage::{self, Earlier, FileSet, NotSaved, SetDraft},
};

#[derive(Default)]
pub struct Files {
    pub inputs: Vec<PathBuf>,
    pub outputs: Vec<Output>,
}

pub enum Output {
    /// One file, with the endings that its option can write.
    File(PathBuf, &'static [&'static str]),
    /// The same, for an option with one format. It may also name a device or a pipe.
    FileOrStream(PathBuf, &'static [&'static str]),
    Set(FileSet),
}

impl Files {
    /// The files of a command that writes none of its own.
    pub fn reading<'a>(inputs: impl IntoIterator<Item = &'a PathBuf>) -> Self {
        Self {
            inputs: inputs.into_iter().cloned().collect(),
            outputs: Vec::new(),
        }
    }

    /// Refuses an output that is an input, that is another output, or that has a wrong ending.
    pub fn check(&self) -> Result<(), Error> {
        let mut written = Vec::new();
        for output in &self.outputs {
            match output {
                Output::FileOrStream(path, _) if storage::is_stream(path) => {}
                Output::File(path, endings) | Output::FileOrStream(path, endings) => {
                    self.check_not_read(path)?;
                    check_not_written(path, &written)?;
                    check_ending(path, endings)?;
                    written.push(path.as_path());
                }
                Output::Set(set) => {
                    for path in set.existing() {
                        self.check_not_read(&path)?;
                    }
                }
            }
        }
        Ok(())
    }

    fn check_not_read(&self, output: &Path) -> Result<(), Error> {
        for input in &self.inputs {
            if storage::is_same_file(input, output) {
                let name = input.display().to_string();
                let error = error_of!("output-is-input", input = name.as_str());
                return Err(error.about(output.display()));
            }
        }
        Ok(())
    }
}

fn check_not_written(output: &Path, others: &[&Path]) -> Result<(), Error> {
    for other in others {
        if storage::is_same_file(other, output) {
            let name = other.display().to_string();
            let error = error_of!("output-twice", other = name.as_str());
            return Err(error.about(output.display()));
        }
    }
    Ok(())
}

fn check_ending(output: &Path, endings: &[&str]) -> Result<(), Error> {
    storage::check_ending(output, endings)?;
    // A link is written through, so the file behind it must be of that kind too.
    if output.is_file() {
        storage::check_ending(&storage::real_path(output), endings)?;
    }
    Ok(())
}

/// Saves a set, or says that it needs `--replace`.
pub fn save_set(draft: &SetDraft, earlier: Earlier) -> Result<(), Failure> {
    match draft.save(earlier) {
        Ok(()) => Ok(()),
        Err(NotSaved::InTheWay(path)) => {
            let error = error_of!("output-in-the-way");
            Err(Failure::BadInput(error.about(path.display())))
        }
        Err(NotSaved::Failed(error)) => Err(Failure::Other(error)),
    }
}
