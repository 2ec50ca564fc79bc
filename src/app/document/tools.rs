//! How the controls that are no part of a lesson are set. They outlast a document's view.

use bevy::prelude::Component;

use crate::{problems::maze::Style, work::MazeRecipe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeTool {
    Wall,
    Eraser,
    Mud,
    Goals,
    Pan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueensMode {
    Watch,
    Gallery,
    Try,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesMode {
    Watch,
    Try,
    Edit,
}

#[expect(
    clippy::struct_excessive_bools,
    reason = "separate switches, each set by name"
)]
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tools {
    /// In a race, whether the controls show the second method.
    pub edits_rival: bool,
    /// They take room from the lanes, so they are off until asked for.
    pub shows_race_lists: bool,
    pub shuffle_moves: u8,
    pub maze_tool: MazeTool,
    pub mud_cost: u8,
    pub maze_recipe: MazeRecipe,
    pub queens_mode: QueensMode,
    pub rules_mode: RulesMode,
    /// The rules that apply are listed in place of the state graph.
    pub shows_rules: bool,
    pub shows_hints: bool,
    /// Of the next random tree.
    pub tree_depth: usize,
    pub tree_branching: usize,
}

impl Default for Tools {
    fn default() -> Self {
        Self {
            edits_rival: false,
            shows_race_lists: false,
            shuffle_moves: 12,
            maze_tool: MazeTool::Wall,
            mud_cost: 5,
            maze_recipe: MazeRecipe {
                style: Style::Obstacles,
                width: 17,
                height: 11,
                seed: 0,
            },
            queens_mode: QueensMode::Watch,
            rules_mode: RulesMode::Watch,
            shows_rules: false,
            shows_hints: false,
            tree_depth: 3,
            tree_branching: 2,
        }
    }
}
