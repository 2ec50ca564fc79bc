//! Moving AI scenario files: many starts and goals for one map.

use super::{Cell, Maze, MazeFault};
use crate::problems::text::{OnLine, excerpt, filled_lines, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scenario {
    pub start: Cell,
    pub goal: Cell,
}

/// A line holds: bucket, map name, width, height, start x and y, goal x and y, and the optimal length.
pub fn read_scenarios(text: &str, maze: &Maze) -> Result<Vec<Scenario>, OnLine<MazeFault>> {
    let read = |line: &str| {
        // From the right, since the map's name may hold spaces.
        let numbers = line
            .split_whitespace()
            .rev()
            .skip(1)
            .take(6)
            .map(|word| word.parse::<usize>().ok());
        let Some(&[goal_y, goal_x, start_y, start_x, height, width]) =
            numbers.collect::<Option<Vec<_>>>().as_deref()
        else {
            return Err(MazeFault::BadScenario(excerpt(line)));
        };
        if (width, height) != (maze.width(), maze.height()) {
            return Err(MazeFault::OtherMap { width, height });
        }
        Ok(Scenario {
            start: maze.standing_place(start_x, start_y)?,
            goal: maze.standing_place(goal_x, goal_y)?,
        })
    };
    let text = plain(text);
    let lines = filled_lines(&text)
        .filter(|(_, line)| !line.trim_start().to_lowercase().starts_with("version"));
    lines
        .map(|(number, line)| read(line).map_err(|fault| OnLine::at(number, fault)))
        .collect()
}
