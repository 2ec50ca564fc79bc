//! Bringing a file of an older format up to the newest, so that its searches take the same steps.

use super::{LessonFile, SearchSection, write::field};
use crate::search::{DropRepeats, course::Course};

impl LessonFile {
    pub(super) fn migrate(&mut self) {
        if self.format < Some(3) {
            self.keep_replacing_dearer_nodes(None);
        }
    }

    /// Before format 3, the course `aima` gave each state of a best-first search one node.
    fn keep_replacing_dearer_nodes(&mut self, course_of_lecture: Option<Course>) {
        let course = self.course.or(course_of_lecture);
        for part in &mut self.parts {
            part.keep_replacing_dearer_nodes(course);
        }

        let is_path_search = self.puzzle.is_some() || self.maze.is_some() || self.graph.is_some();
        if course != Some(Course::Aima) || !is_path_search {
            return;
        }
        let search = self
            .search
            .get_or_insert_with(|| field(SearchSection::default()));
        for section in [search].into_iter().chain(&mut self.rival) {
            let section = section.get_mut();
            if section.algorithm.is_best_first() {
                section.drop_repeats.get_or_insert(DropRepeats::Generated);
            }
        }
    }
}
