//! Moving AI scenario files: many starts and goals for one map.

use super::{Cell, Maze, MazeFault};
use crate::problems::text::{OnLine, excerpt, filled_lines, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scenario {
    pub start: Cell,
    pub goal: Cell,
}

pub fn read_scenarios(text: &str, maze: &Maze) -> Result<Vec<Scenario>, OnLine<MazeFault>> {
    let mut scenarios = Vec::new();
    for (number, line) in filled_lines(&plain(text)) {
        if line.trim_start().to_lowercase().starts_with("version") {
            continue;
        }
        let scenario = read_line(line, maze).map_err(|fault| OnLine::at(number, fault))?;
        scenarios.push(scenario);
    }
    Ok(scenarios)
}

/// Reads one scenario. Its line holds: bucket, map name, width, height, start x and y, goal x and
/// y, and the optimal length.
fn read_line(line: &str, maze: &Maze) -> Result<Scenario, MazeFault> {
    let bad_line = || MazeFault::BadScenario(excerpt(line));
    let number = |word: &str| word.parse::<usize>().map_err(|_| bad_line());
    let words: Vec<&str> = line.split_whitespace().collect();
    // The words are taken from the right, since the map's name may hold spaces.
    let [.., width, height, start_x, start_y, goal_x, goal_y, _] = words[..] else {
        return Err(bad_line());
    };
    let width = number(width)?;
    let height = number(height)?;
    let start_x = number(start_x)?;
    let start_y = number(start_y)?;
    let goal_x = number(goal_x)?;
    let goal_y = number(goal_y)?;
    if width != maze.width() || height != maze.height() {
        return Err(MazeFault::OtherMap { width, height });
    }
    Ok(Scenario {
        start: maze.floor_cell(start_x, start_y)?,
        goal: maze.floor_cell(goal_x, goal_y)?,
    })
}
