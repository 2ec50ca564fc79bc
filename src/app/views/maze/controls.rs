//! The maze's brushes, generators and files.

use std::sync::Arc;

use bevy_egui::egui::{CollapsingHeader, DragValue, RichText, Ui};
use strum::VariantArray;

use crate::{
    app::{
        job::Derived,
        panels::widgets,
        theme::{SMALL, regular},
        views::Cx,
    },
    language::t,
    lesson::{MazeTask, seeded},
    problems::maze::{Brush, Maze, Style, generate},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Paint(Brush),
    Goals,
    Pan,
}

#[derive(Clone, Copy, PartialEq)]
struct Recipe {
    style: Style,
    size: [usize; 2],
    seed: u32,
}

pub struct Editor {
    pub tool: Tool,
    toll: u8,
    recipe: Recipe,
    generated: Derived<Recipe, Maze>,
}

impl Default for Editor {
    fn default() -> Self {
        let recipe = Recipe {
            style: Style::Obstacles,
            size: [17, 11],
            seed: 0,
        };
        Self {
            tool: Tool::Paint(Brush::Wall),
            toll: 5,
            recipe,
            generated: Derived::default(),
        }
    }
}

impl Editor {
    /// Returns whether a maze is being generated.
    pub fn poll(&mut self) -> bool {
        self.generated.poll()
    }

    pub fn tools(&mut self, ui: &mut Ui, cx: &mut Cx, task: &mut MazeTask) {
        let l = cx.l;
        if let Some((_, maze)) = self.generated.take() {
            task.maze = Arc::new(maze);
        }
        ui.horizontal(|ui| {
            if ui.button(t!(l, "new-maze")).clicked() {
                self.recipe.seed = self.recipe.seed.wrapping_add(1);
                self.generate(ui);
            }
            widgets::choice(ui, l, "style", &mut self.recipe.style, Style::VARIANTS);
        });
        let mut tools = vec![
            (Tool::Paint(Brush::Wall), t!(l, "tool-wall")),
            (Tool::Paint(Brush::Eraser), t!(l, "tool-eraser")),
        ];
        tools.extend(
            (!task.maze.has_thin_walls())
                .then(|| (Tool::Paint(Brush::Costly(self.toll)), t!(l, "tool-costly"))),
        );
        tools.extend([
            (Tool::Goals, t!(l, "tool-goals")),
            (Tool::Pan, t!(l, "tool-pan")),
        ]);
        if !tools.iter().any(|(tool, _)| *tool == self.tool) {
            self.tool = tools[0].0;
        }
        ui.scope(|ui| {
            ui.style_mut().override_font_id = Some(regular(SMALL));
            widgets::segments(ui, cx.theme, &mut self.tool, &tools);
        });
        if let Tool::Paint(Brush::Costly(toll)) = &mut self.tool {
            widgets::slider(ui, cx.theme, &t!(l, "cost"), toll, 2..=9, 9);
            self.toll = *toll;
        }
        widgets::hint(
            ui,
            if self.tool == Tool::Goals {
                t!(l, "goals-help")
            } else {
                t!(l, "maze-help")
            },
        );
        ui.checkbox(&mut task.diagonal, t!(l, "diagonal-moves"));
    }

    fn generate(&mut self, ui: &Ui) {
        self.generated
            .update(Some(self.recipe), |Recipe { style, size, seed }, _| {
                Ok(generate(style, size[0], size[1], &mut seeded(seed.into()))?)
            });
        ui.ctx().request_repaint();
    }

    pub fn sources(&mut self, ui: &mut Ui, cx: &mut Cx, task: &mut MazeTask) {
        let l = cx.l;
        let before = self.recipe;
        CollapsingHeader::new(RichText::new(t!(l, "size-and-files")).weak())
            .id_salt("sources")
            .show_unindented(ui, |ui| {
                ui.horizontal(|ui| {
                    let [width, height] = self.recipe.size.each_mut().map(|side| {
                        DragValue::new(side)
                            .range(5..=Maze::LONGEST_SIDE)
                            .update_while_editing(false)
                    });
                    ui.weak(t!(l, "size"));
                    ui.add(width);
                    ui.weak("×");
                    ui.add(height);
                });
                ui.horizontal(|ui| {
                    ui.weak(t!(l, "seed"));
                    ui.add(DragValue::new(&mut self.recipe.seed).update_while_editing(false));
                });
                if widgets::wide_button(ui, t!(l, "example-course-maze")) {
                    task.maze = Arc::new(Maze::course());
                }
                widgets::open_and_save(ui, cx, "maze.txt", || task.maze.to_string());
            });
        if self.recipe != before {
            self.generate(ui);
        }
    }
}
