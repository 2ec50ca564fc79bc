//! Shows how a pasted or dropped text was read, and lets the user put that right.

mod preview;

use bevy_egui::egui::{Grid, Id, Key, RichText, Ui};
use glam::DVec2;

use crate::{
    app::{
        requests::FileRequest,
        theme::{BODY, bold},
        widgets::{self, Appearance, ViewContext},
    },
    language::{Language, Localize, names, reading, t},
    problems::{
        graph::Graph,
        maze::{Maze, Role, Spacing},
    },
    search::game::Player,
    setup::{
        Setup, TextKind,
        import::{Choices, Import, Imported, Offers},
    },
};

const ROLES: [Role; 5] = [
    Role::Wall,
    Role::Floor,
    Role::Start,
    Role::Goal,
    Role::Water,
];
/// Of the window's height, what the dialog's heading, buttons and margins take.
const HEIGHT_OF_FRAME: f32 = 150.0;
const BUTTONS_WIDTH: f32 = 240.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, import: &mut Import) {
    let l = cx.l;
    let mut kind = import.kind;
    let mut choices = import.choices.clone();
    ui.heading(t!(l, "import-heading"));
    widgets::tall_area(ui, HEIGHT_OF_FRAME).show(ui, |ui| {
        widgets::variants(ui, cx.appearance(), &mut kind);
        match &import.result {
            Ok(problem) => widgets::paragraph(ui, problem.how_read.get(l), BODY, cx.theme.ink),
            Err(error) => widgets::paragraph(ui, error.get(l), BODY, cx.theme.conflict.strong),
        }
        picture_and_choices(ui, cx, import, &mut choices);
    });
    import.choose(kind, choices);

    ui.set_max_width(BUTTONS_WIDTH.min(ui.available_width()));
    let can_open = import.result.is_ok();
    let buttons = [(t!(l, "import-open"), can_open), (t!(l, "cancel"), true)];
    let [mut open, cancel] = widgets::button_row(ui, buttons);
    let has_focus = ui.memory(|memory| memory.focused().is_some());
    open |= can_open && !has_focus && ui.input(|input| input.key_pressed(Key::Enter));
    if open && let Ok(problem) = &import.result {
        let setup = Box::new(problem.setup.clone());
        cx.outbox.send(FileRequest::OpenProblem(setup));
    }
    if open || cancel {
        ui.close();
    }
}

fn picture_and_choices(ui: &mut Ui, cx: &ViewContext, import: &Import, choices: &mut Choices) {
    let look = cx.appearance();
    let offers = &import.offers;
    let Ok(Imported { setup, .. }) = &import.result else {
        // Another choice may yet make the text readable.
        if import.kind == TextKind::Maze {
            maze_marks(ui, look, offers, choices);
        } else if let Some(first) = choices.first {
            first_player(ui, look, first, choices);
        }
        return;
    };
    match import.kind {
        TextKind::Rules => {}
        TextKind::Maze => {
            if let Setup::Maze(maze) = setup {
                ui.columns_const(|[left, right]| {
                    let clicked = preview::map(left, cx, setup);
                    maze_ends(left, look, &maze.task.maze, clicked, choices);
                    maze_marks(right, look, offers, choices);
                });
            }
        }
        TextKind::Graph => {
            if let Setup::Graph(graph) = setup {
                preview::map(ui, cx, setup);
                graph_ends(ui, cx.l, &graph.task.graph, offers, choices);
            }
        }
        TextKind::Puzzle => {
            if let Setup::Puzzle(puzzle) = setup {
                let boards = [puzzle.task.start, puzzle.task.goal].map(|board| board.rows(" / "));
                preview::text(ui, &boards.join("   →   "));
                widgets::heading(ui, t!(cx.l, "goal"));
                widgets::variants(ui, look, &mut choices.goal_board);
            }
        }
        TextKind::Tree => {
            if let Setup::Tree(exam) = setup {
                preview::text(ui, &exam.tree.to_string());
                branching(ui, look, offers, choices);
            }
        }
        TextKind::TicTacToe => {
            if let Setup::Game(game) = setup {
                preview::text(ui, &game.position.to_string());
                first_player(ui, look, game.position.first(), choices);
            }
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum End {
    #[default]
    Start,
    Goal,
}

fn maze_ends(
    ui: &mut Ui,
    look: Appearance,
    maze: &Maze,
    clicked: Option<DVec2>,
    choices: &mut Choices,
) {
    let id = Id::new("end to place");
    let mut end: End = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    if let Some(cell) = clicked.and_then(|at| maze.cell_at(at.into()))
        && maze.is_vacant(cell)
    {
        end = match end {
            End::Start => {
                choices.start_cell = Some(cell);
                End::Goal
            }
            End::Goal => {
                choices.goal_cell = Some(cell);
                End::Start
            }
        };
    }
    let ends = [
        (End::Start, t!(look.l, "place-start")),
        (End::Goal, t!(look.l, "place-goal")),
    ];
    widgets::segments(ui, look.theme, &mut end, &ends);
    ui.data_mut(|data| data.insert_temp(id, end));
}

fn maze_marks(ui: &mut Ui, look: Appearance, offers: &Offers, choices: &mut Choices) {
    let l = look.l;
    Grid::new("legend").num_columns(2).show(ui, |ui| {
        for (mark, role) in &offers.legend {
            let colour = if role.is_some() {
                look.theme.ink
            } else {
                look.theme.conflict.strong
            };
            ui.label(
                RichText::new(reading::mark(l, mark))
                    .font(bold(BODY))
                    .color(colour),
            );
            let shown = role.map_or(t!(l, "role-unknown"), |role| role.text(l));
            widgets::dropdown(ui, mark, shown, |ui| {
                for choice in ROLES {
                    let entry = ui.selectable_label(*role == Some(choice), choice.text(l));
                    if entry.clicked() {
                        choices.hints.marks.set(mark, choice);
                    }
                }
            });
            ui.end_row();
        }
    });
    let spacings = [
        (None, t!(l, "spacing-auto")),
        (Some(Spacing::Packed), t!(l, "spacing-packed")),
        (Some(Spacing::Spaced), t!(l, "spacing-spaced")),
    ];
    widgets::heading(ui, t!(l, "spacing"));
    widgets::segments(ui, look.theme, &mut choices.hints.spacing, &spacings);
}

fn graph_ends(ui: &mut Ui, l: Language, graph: &Graph, offers: &Offers, choices: &mut Choices) {
    let overrides = &mut choices.overrides;
    let goals: Vec<String> = graph
        .goals
        .iter()
        .map(|&goal| graph.name(goal).into())
        .collect();
    ui.columns_const(|[left, right]| {
        left.weak(t!(l, "is-start"));
        if let Some(name) = pick_name(left, "start", graph.name(graph.start).into(), offers) {
            overrides.start = Some(name);
        }
        right.weak(t!(l, "is-goal"));
        if let Some(name) = pick_name(right, "goal", l.list(&goals), offers) {
            overrides.goals = vec![name];
        }
    });
    ui.checkbox(&mut overrides.is_undirected, t!(l, "all-both-ways"));
}

fn pick_name(ui: &mut Ui, id: &str, shown: String, offers: &Offers) -> Option<String> {
    let mut picked = None;
    widgets::dropdown(ui, id, shown, |ui| {
        for name in &offers.names {
            if ui.selectable_label(false, name).clicked() {
                picked = Some(name.clone());
            }
        }
    });
    picked
}

fn branching(ui: &mut Ui, look: Appearance, offers: &Offers, choices: &mut Choices) {
    if offers.branchings.is_empty() {
        return;
    }
    let mut entries = vec![(None, t!(look.l, "one-level"))];
    for &branching in &offers.branchings {
        entries.push((Some(branching), branching.to_string()));
    }
    widgets::heading(ui, t!(look.l, "children-to-a-node"));
    widgets::segments(ui, look.theme, &mut choices.branching, &entries);
}

fn first_player(ui: &mut Ui, look: Appearance, before: Player, choices: &mut Choices) {
    let mut first = before;
    let sides = [Player::Max, Player::Min].map(|side| (side, names::mark(side).to_owned()));
    widgets::heading(ui, t!(look.l, "who-begins"));
    widgets::segments(ui, look.theme, &mut first, &sides);
    if first != before {
        choices.first = Some(first);
    }
}
