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
        names.iter().map(|name| read(name)).collect()
    });
    &LESSONS
}

fn read(name: &str) -> Lesson {
    let file = Files::get(name).expect("the name is one of the folder's own");
    let text = String::from_utf8_lossy(&file.data);
    text.parse().expect("a test reads every built-in lesson")
}
