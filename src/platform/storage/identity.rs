//! One file can have many names. This tells which file a path stands for.

use std::{
    fs,
    path::{self, Component, Path, PathBuf},
};

/// Whether both paths lead to one file, by whatever links. The file need not exist yet.
pub fn is_same_file(first: &Path, second: &Path) -> bool {
    // Only plain files are opened, since opening a pipe would wait for its other end.
    if first.is_file()
        && second.is_file()
        && let Ok(is_same) = same_file::is_same_file(first, second)
    {
        return is_same;
    }
    real_path(first) == real_path(second)
}

/// Whether it is a device or a pipe, which holds nothing that writing could destroy.
pub fn is_stream(path: &Path) -> bool {
    path.exists() && !path.is_file() && !path.is_dir()
}

/// The path from the root, with links followed. Its last parts need not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let Ok(absolute) = path::absolute(path) else {
        return path.to_owned();
    };
    let mut real = PathBuf::new();
    for part in absolute.components() {
        if part == Component::ParentDir {
            real.pop();
            continue;
        }
        real.push(part);
        if let Ok(existing) = fs::canonicalize(&real) {
            real = existing;
        } else if let Ok(missing_target) = fs::read_link(&real) {
            real.pop();
            real.push(missing_target);
        }
    }
    real
}
