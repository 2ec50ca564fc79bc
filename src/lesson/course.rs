//! The built-in course: ordinary lesson files, embedded in the binary.

use std::sync::LazyLock;

use rust_embed::RustEmbed;

use super::Lesson;

#[derive(RustEmbed)]
#[folder = "assets/lessons"]
struct Files;

/// In the order of their file names.
pub fn lessons() -> &'static [Lesson] {
    static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let mut names: Vec<_> = Files::iter().collect();
        names.sort();
        let read = |name| {
            String::from_utf8_lossy(&Files::get(name)?.data)
                .parse()
                .ok()
        };
        names
            .iter()
            .map(|name| read(name).expect("a test reads every built-in lesson"))
            .collect()
    });
    &LESSONS
}
