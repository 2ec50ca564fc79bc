//! The maze's brushes, generators and files.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use crate::{
    app::{
        document::MazeTool,
        outbox::Outbox,
        theme::{SMALL, regular},
        widgets::{self, Number, Rail, ViewContext},
    },
    language::t,
    problems::maze::Maze,
    setup::Setup,
};

const SHORTEST_SIDE: usize = 5;
const MUD_COSTS: Rail<u8> = Rail::new(2..=9, 9);

/// Starts a new document with this maze, and the settings of the one that is open.
pub fn open_maze(outbox: &mut Outbox, open: &Setup, maze: Maze) {
    if let Setup::Maze(mut setup) = open.clone() {
        setup.task.maze = Arc::new(maze);
        outbox.open_problem(setup, open);
    }
}

/// Returns whether a new maze is wanted.
pub fn new_maze(ui: &mut Ui, cx: &mut ViewContext) -> bool {
    let recipe = &mut cx.tools.maze_recipe;
    let row = ui.horizontal(|ui| {
        let is_wanted = ui.button(t!(cx.l, "new-maze")).clicked();
        if is_wanted {
            recipe.seed = recipe.seed.wrapping_add(1);
        }
        widgets::variant_list(ui, cx.l, "style", &mut recipe.style);
        is_wanted
    });
    row.inner
}

pub fn tools(ui: &mut Ui, cx: &mut ViewContext, maze: &Maze) {
    let l = cx.l;
    let tool = &mut cx.tools.maze_tool;
    let mut choices = vec![
        (MazeTool::Wall, t!(l, "tool-wall")),
        (MazeTool::Eraser, t!(l, "tool-eraser")),
        (MazeTool::Mud, t!(l, "tool-costly")),
        (MazeTool::Goals, t!(l, "tool-goals")),
        (MazeTool::Pan, t!(l, "tool-pan")),
    ];
    if maze.has_thin_walls() {
        choices.retain(|&(choice, _)| choice != MazeTool::Mud);
        if *tool == MazeTool::Mud {
            *tool = MazeTool::Wall;
        }
    }
    ui.scope(|ui| {
        ui.style_mut().override_font_id = Some(regular(SMALL));
        widgets::segments(ui, cx.theme, tool, &choices);
    });
    if *tool == MazeTool::Mud {
        let cost = &mut cx.tools.mud_cost;
        widgets::slider(ui, cx.theme, &t!(l, "cost"), cost, MUD_COSTS);
    }
    match tool {
        MazeTool::Goals => widgets::hint(ui, t!(l, "goals-help")),
        _ => widgets::hint(ui, t!(l, "maze-help")),
    }
}

pub fn size_and_files(ui: &mut Ui, cx: &mut ViewContext, maze: &Maze) {
    let l = cx.l;
    widgets::Fold::new("sources", t!(l, "size-and-files")).show(ui, |ui| {
        let recipe = &mut cx.tools.maze_recipe;
        ui.horizontal(|ui| {
            ui.weak(t!(l, "size"));
            ui.add(side(&mut recipe.width));
            ui.weak("×");
            ui.add(side(&mut recipe.height));
        });
        widgets::named_number(ui, t!(l, "seed"), Number::new(&mut recipe.seed));
        if widgets::wide_button(ui, t!(l, "example-course-maze")) {
            open_maze(cx.outbox, cx.document.setup(), Maze::course());
        }
        widgets::open_and_save(ui, cx, "maze.txt", || maze.to_string());
    });
}

fn side(length: &mut usize) -> Number<'_> {
    Number::new(length).range(SHORTEST_SIDE..=Maze::LONGEST_SIDE)
}
