//! Setting up a puzzle: its two boards, and its heuristic.

use bevy_egui::egui::{Sense, Ui};
use strum::VariantArray;

use super::board;
use crate::{
    app::{
        job::Derived,
        panels::{field::Field, widgets},
        views::Cx,
    },
    language::{Localize, Words, results::reachability, t},
    lesson::{PuzzleTask, seeded, tables},
    problems::puzzle::{Board, Heuristic, Named, shuffle},
};

const EXAMPLES: [&str; 5] = [
    "manhattan + misplaced",
    "2 * manhattan",
    "sum(max(dx, dy))",
    "sum(sqrt(dx^2 + dy^2))",
    "max(linear_conflict, pattern_db)",
];

pub struct Editor {
    fields: [Field; 2],
    formula: Field,
    is_writing: bool,
    /// The boards last used at each side. On the way to 123045678 one types the 2×2 board 1230.
    by_side: [Option<[Board; 2]>; 6],
    difficulty: u8,
    shuffled: Derived<(Board, u8, u64), Board>,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            fields: Default::default(),
            formula: Field::default(),
            is_writing: false,
            by_side: [None; 6],
            difficulty: 12,
            shuffled: Derived::default(),
        }
    }
}

impl Editor {
    /// Returns whether a shuffle is under way.
    pub fn poll(&mut self) -> bool {
        self.shuffled.poll()
    }

    pub fn boards(&mut self, ui: &mut Ui, cx: &Cx, task: &mut PuzzleTask) {
        let l = cx.l;
        let before = [task.start, task.goal];
        self.by_side[task.start.side()] = Some(before);
        let mut edited = None;
        let is_small = task.start.side() <= 3;
        ui.columns(2, |columns| {
            for (index, (ui, name)) in columns
                .iter_mut()
                .zip([t!(l, "start"), t!(l, "goal")])
                .enumerate()
            {
                ui.weak(name);
                let dragged = board::small(
                    ui,
                    cx.theme,
                    before[index],
                    ui.available_width(),
                    Sense::DRAG,
                );
                edited = edited.or(dragged.map(|board| (index, board)));
            }
        });
        // The same ids side by side as one above the other, so that a field keeps the focus when the size changes.
        let width = if is_small {
            (ui.available_width() - 8.0) / 2.0
        } else {
            ui.available_width()
        };
        let mut row = widgets::strip(ui, if is_small { 28.0 } else { 60.0 });
        for (index, name) in ["start", "goal"].into_iter().enumerate() {
            let place = &mut widgets::region(ui, name, row.with_max_x(row.left() + width));
            let typed = self.fields[index].show(
                place,
                name,
                &before[index].to_string(),
                1,
                str::parse::<Board>,
            );
            edited = edited.or(typed.map(|board| (index, board)));
            row = row.translate(
                if is_small {
                    [width + 8.0, 0.0]
                } else {
                    [0.0, 32.0]
                }
                .into(),
            );
        }
        if let Some(((goal, ..), start)) = self.shuffled.take() {
            edited = edited.or((goal == task.goal).then_some((0, start)));
        }
        if let Some((index, board)) = edited {
            let mut boards =
                self.by_side[board.side()].unwrap_or([Board::ordered(board.side()); 2]);
            boards[index] = board;
            *task = PuzzleTask::new(boards[0], boards[1]);
        }

        if !self
            .fields
            .iter()
            .fold(false, |any, field| any | field.show_fault(ui, cx))
        {
            widgets::verdict(
                ui,
                cx.theme,
                task.start.can_reach(task.goal),
                &reachability(l, task.start, task.goal),
            );
        }
        let most = if is_small { 31 } else { 200 };
        let mut is_wanted = false;
        self.difficulty = self.difficulty.min(most);
        ui.horizontal(|ui| {
            is_wanted = ui
                .button(t!(l, "shuffle"))
                .on_hover_text(t!(l, "shuffle-help"))
                .clicked();
            ui.spacing_mut().item_spacing.x = 2.0;
            widgets::slider(ui, cx.theme, "", &mut self.difficulty, 1..=most, most);
        });
        if is_wanted {
            let order = (task.goal, self.difficulty, rand::random());
            self.shuffled.update(Some(order), |(goal, moves, seed), _| {
                Ok(shuffle(goal, moves, &mut seeded(seed)))
            });
            ui.ctx().request_repaint();
        }
    }

    pub fn heuristic(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        task: &PuzzleTask,
        heuristic: &mut Heuristic,
    ) {
        let l = cx.l;
        let goal = task.goal;
        self.is_writing |= matches!(heuristic, Heuristic::Formula(_));
        widgets::heading(ui, t!(l, "heuristic-h"));
        widgets::dropdown(
            ui,
            "heuristic",
            if self.is_writing {
                t!(l, "own-formula")
            } else {
                heuristic.text(l)
            },
            |ui| {
                for &name in Named::VARIANTS.iter().filter(|name| name.suits(goal)) {
                    if ui
                        .selectable_label(
                            !self.is_writing && *heuristic == Heuristic::Named(name),
                            name.text(l),
                        )
                        .clicked()
                    {
                        *heuristic = Heuristic::Named(name);
                        self.is_writing = false;
                    }
                }
                self.is_writing |= ui
                    .selectable_label(self.is_writing, t!(l, "own-formula"))
                    .clicked();
            },
        );
        if !self.is_writing {
            return;
        }
        let read = |text: &str| {
            let heuristic: Heuristic = text.parse()?;
            tables::check_suits(&heuristic, goal)?;
            Ok::<_, Words>(heuristic)
        };
        if let Some(typed) = self
            .formula
            .show(ui, "formula", &heuristic.to_string(), 2, read)
        {
            *heuristic = typed;
        }
        if self.formula.show_fault(ui, cx) {
            widgets::hint(ui, t!(l, "formula-in-use", formula = heuristic.to_string()));
        }
        widgets::dropdown(ui, "examples", t!(l, "examples"), |ui| {
            for example in EXAMPLES.into_iter().filter_map(|text| read(text).ok()) {
                ui.selectable_value(heuristic, example.clone(), example.to_string());
            }
            ui.separator();
            ui.set_max_width(300.0);
            widgets::hint(ui, t!(l, "formula-help"));
        });
    }
}
