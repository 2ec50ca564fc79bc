//! Setting up a puzzle: its two boards, and its heuristic.

use bevy_egui::egui::{Label, Popup, RichText, Sense, Ui};
use strum::VariantArray;

use super::{board, glossary};
use crate::{
    app::{
        document::Edit,
        theme::{CONTROL_HEIGHT, GAP, SMALL_GAP, icon},
        widgets::{self, Rail, ViewContext},
    },
    language::{Language, Localize, results::reachability, t},
    problems::puzzle::{Board, Heuristic, Named, UsualGoal},
    setup::{Field, PuzzleTask, tables},
};

const EXAMPLES: [&str; 6] = [
    "manhattan + misplaced",
    "2 * manhattan",
    "sum(dx + dy > 0)",
    "sum(max(dx, dy))",
    "sum(sqrt(dx^2 + dy^2))",
    "max(linear_conflict, pattern_db)",
];
/// No 8-puzzle is further than this from its goal.
const MOST_SMALL_SHUFFLES: u8 = 31;
const MOST_LARGE_SHUFFLES: u8 = 200;

fn is_small(task: &PuzzleTask) -> bool {
    task.goal.side() <= 3
}

pub fn boards(ui: &mut Ui, cx: &mut ViewContext, task: &mut PuzzleTask) {
    let PuzzleTask { start, goal, .. } = *task;
    ui.columns_const(|[left, right]| {
        left.weak(t!(cx.l, "start"));
        if let Some(start) =
            board::small(left, cx.theme, start, left.available_width(), Sense::DRAG)
        {
            *task = PuzzleTask::new(start, goal);
        }
        if let Some(usual) = goal_menu(right, cx.l) {
            *task = PuzzleTask::new(start, usual.board(goal.side()));
        }
        if let Some(goal) =
            board::small(right, cx.theme, goal, right.available_width(), Sense::DRAG)
        {
            *task = PuzzleTask::new(start, goal);
        }
    });
    fields(ui, cx, task);

    let start_is_wrong = board_error(ui, cx, Field::Start, start);
    let goal_is_wrong = board_error(ui, cx, Field::Goal, goal);
    if start_is_wrong || goal_is_wrong {
        return;
    }
    let verdict = reachability(cx.l, start, goal);
    if start.can_reach(goal) {
        widgets::success(ui, cx.theme, &verdict);
    } else {
        widgets::warning(ui, cx.theme, &verdict);
    }
}

/// The heading of the goal opens a list of the usual ones.
fn goal_menu(ui: &mut Ui, l: Language) -> Option<UsualGoal> {
    let text = RichText::new(format!("{} {}", t!(l, "goal"), icon::CARET_DOWN));
    let heading = ui.add(Label::new(text.weak()).sense(Sense::click()));
    let menu = Popup::menu(&heading).show(|ui| {
        widgets::keep_above(ui, heading.layer_id);
        let mut chosen = None;
        for &goal in UsualGoal::VARIANTS {
            if ui.button(goal.text(l)).clicked() {
                chosen = Some(goal);
            }
        }
        chosen
    });
    menu?.inner
}

/// Returns whether the field holds no board. While one is being typed, that is no mistake.
fn board_error(ui: &mut Ui, cx: &ViewContext, field: Field, board: Board) -> bool {
    if cx.document.error(field).is_some()
        && widgets::is_typed_in(ui, cx, field)
        && let Some(count) = board.tiles_so_far(&cx.document.text(field))
    {
        let all = board.cells();
        widgets::hint(ui, t!(cx.l, "tiles-so-far", count = count, all = all));
        return true;
    }
    widgets::field_error(ui, cx, field)
}

/// Side by side for small boards, and otherwise one above the other.
fn fields(ui: &mut Ui, cx: &mut ViewContext, task: &PuzzleTask) {
    let (start, goal) = if is_small(task) {
        let row = widgets::strip(ui, CONTROL_HEIGHT);
        let middle = row.center().x;
        (
            row.with_max_x(middle - GAP / 2.0),
            row.with_min_x(middle + GAP / 2.0),
        )
    } else {
        let rows = widgets::strip(ui, 2.0 * CONTROL_HEIGHT + SMALL_GAP);
        (rows, rows.with_min_y(rows.bottom() - CONTROL_HEIGHT))
    };
    widgets::field(
        &mut widgets::region(ui, "start", start),
        cx,
        Field::Start,
        1,
    );
    widgets::field(&mut widgets::region(ui, "goal", goal), cx, Field::Goal, 1);
}

/// Returns whether it was clicked.
pub fn shuffle_button(ui: &mut Ui, cx: &mut ViewContext, task: &PuzzleTask) -> bool {
    let most = if is_small(task) {
        MOST_SMALL_SHUFFLES
    } else {
        MOST_LARGE_SHUFFLES
    };
    let moves = &mut cx.tools.shuffle_moves;
    *moves = most.min(*moves);
    let row = ui.horizontal(|ui| {
        let button = ui
            .button(t!(cx.l, "shuffle"))
            .on_hover_text(t!(cx.l, "shuffle-help"));
        ui.spacing_mut().item_spacing.x = SMALL_GAP / 2.0;
        widgets::slider(ui, cx.theme, "", moves, Rail::new(1..=most, most));
        button.clicked()
    });
    row.inner
}

pub fn heuristic(
    ui: &mut Ui,
    cx: &mut ViewContext,
    field: Field,
    goal: Board,
    heuristic: &mut Heuristic,
) {
    let l = cx.l;
    let is_writing = cx.document.has_typed(field) || matches!(heuristic, Heuristic::Formula(_));
    let chosen = if is_writing {
        t!(l, "own-formula")
    } else {
        heuristic.text(l)
    };
    widgets::heading(ui, t!(l, "heuristic-h"));
    widgets::dropdown(ui, "heuristic", chosen, |ui| {
        for &name in Named::VARIANTS.iter().filter(|name| name.suits(goal)) {
            let is_chosen = !is_writing && *heuristic == Heuristic::Named(name);
            if ui.selectable_label(is_chosen, name.text(l)).clicked() {
                choose(cx, field, heuristic, Heuristic::Named(name));
            }
        }
        if ui
            .selectable_label(is_writing, t!(l, "own-formula"))
            .clicked()
            && !is_writing
        {
            let spare = cx.document.lesson().spare_formula.clone();
            cx.outbox
                .edit(Edit::Type(field, spare.unwrap_or(heuristic.to_string())));
            widgets::begin_typing(ui, cx, field);
        }
    });
    if is_writing {
        formula(ui, cx, field, goal, heuristic);
    }
}

fn formula(
    ui: &mut Ui,
    cx: &mut ViewContext,
    field: Field,
    goal: Board,
    heuristic: &mut Heuristic,
) {
    let l = cx.l;
    widgets::field(ui, cx, field, 2);
    let is_typed_in = widgets::is_typed_in(ui, cx, field);
    if is_typed_in && !cx.is_compact {
        glossary::show_beside(ui, l, goal);
    }
    if widgets::field_error(ui, cx, field) {
        widgets::hint(ui, t!(l, "formula-in-use", formula = heuristic.text(l)));
    }
    widgets::dropdown(ui, "examples", t!(l, "examples"), |ui| {
        for text in EXAMPLES {
            if let Ok(example) = text.parse::<Heuristic>()
                && tables::check_suits(&example, goal).is_ok()
                && ui.selectable_label(*heuristic == example, text).clicked()
            {
                choose(cx, field, heuristic, example);
            }
        }
    });
    // It comes last, so that it pushes no mistake out of sight.
    if is_typed_in && cx.is_compact {
        glossary::show_beneath(ui, l, goal);
    }
}

/// A choice from a menu replaces what was typed, even if it is the heuristic in use.
fn choose(cx: &mut ViewContext, field: Field, heuristic: &mut Heuristic, chosen: Heuristic) {
    if *heuristic == chosen {
        cx.outbox.edit(Edit::DropTyped(field));
    }
    *heuristic = chosen;
}
