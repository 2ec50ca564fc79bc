//! Watching the computer think at tic-tac-toe: the tree, and the position that it has reached.

use bevy_egui::egui::{Align, Rect, Ui, Vec2, vec2};

use super::{board, problem::GameProblem, search::GameSearch};
use crate::{
    app::{
        scene::{Layer, Mark, Stage},
        theme::{BODY, Theme, bold, regular},
        widgets::{self, ViewContext},
    },
    language::{Language, captions::GameNaming, names, numbers::number, t},
    lesson::TicTacToeSetup,
    problems::tictactoe::{Position, Score},
    search::game::{Game, Player, Rules, trace::Kind},
};

const SUM_HEIGHT: f32 = 32.0;
const SUM_SIZE: f32 = 22.0;
const REASON_HEIGHT: f32 = 60.0;

fn open_lines(position: Position) -> [usize; 2] {
    [Player::Max, Player::Min].map(|player| position.open_lines(player).count())
}

/// `6 − 4 = 2`
fn worked_estimate(position: Position) -> String {
    let [x, o] = open_lines(position);
    let value = number(Score::of(position.evaluate(0)).number());
    if position.winner().is_some() {
        value
    } else {
        format!("{x} − {o} = {value}")
    }
}

impl GameNaming<Position> for TicTacToeSetup {
    fn value(&self, value: f64) -> String {
        number(Score::of(value).number())
    }

    fn play(&self, l: Language, player: Player, parent: Position, child: Position) -> String {
        let place = names::cell(l, child.move_from(parent).unwrap_or(0));
        t!(l, "plays", mark = names::mark(player), place = place)
    }

    fn evaluation(&self, l: Language, position: Position, _: f64) -> String {
        let value = worked_estimate(position);
        match position.winner() {
            Some((winner, _)) => t!(l, "leaf-won", mark = names::mark(winner), value = value),
            None => format!("e(P) = {value}"),
        }
    }
}

impl GameProblem for TicTacToeSetup {
    type Position = Position;

    const IS_GIVEN: bool = false;

    fn game(&self) -> &impl Game<Position = Position> {
        &self.game
    }

    fn root(&self) -> Position {
        self.position
    }

    fn rules(&self) -> Rules {
        Self::rules(self)
    }

    fn face(&self, theme: &Theme, position: Position, _: Player, is_faint: bool) -> Vec<Mark> {
        board::face(theme, position, is_faint)
    }

    fn plain_value(&self, value: f64) -> Option<f64> {
        Some(Score::of(value).number()).filter(|value| value.is_finite())
    }
}

/// Where the large board, the words about it, and the tree go.
struct Places {
    board: Rect,
    words: Rect,
    tree: Option<Rect>,
}

impl Places {
    fn board_alone(all: Rect) -> Self {
        const BOARD_SHARE: f32 = 0.6;
        const GAP: f32 = 14.0;
        let side = all.height().min(all.width() * BOARD_SHARE);
        let board = Rect::from_min_size(all.min, Vec2::splat(side));
        let words_height = SUM_HEIGHT + REASON_HEIGHT;
        let top = board.center().y - words_height / 2.0;
        Self {
            board,
            words: all.with_min_x(board.right() + GAP).with_min_y(top),
            tree: None,
        }
    }

    /// The root's row has room on both sides.
    fn beside_root(all: Rect) -> Self {
        const BOARD_SHARES: Vec2 = vec2(0.2, 0.29);
        const WORDS_SHARE: f32 = 0.28;
        const INDENT: Vec2 = vec2(48.0, 0.0);
        let side = (all.size() * BOARD_SHARES).min_elem();
        Self {
            board: Rect::from_min_size(all.min + INDENT, Vec2::splat(side)),
            words: all.with_min_x(all.right() - all.width() * WORDS_SHARE),
            tree: Some(all),
        }
    }

    fn beside_tree(all: Rect) -> Self {
        const BOARD_SHARE: f32 = 0.24;
        const LARGEST_BOARD: f32 = 200.0;
        const GAP: Vec2 = vec2(10.0, 6.0);
        let side = (all.width() * BOARD_SHARE).min(LARGEST_BOARD);
        let board = Rect::from_min_size(all.min, Vec2::splat(side));
        Self {
            board,
            words: board.translate(vec2(0.0, side + GAP.y)),
            tree: Some(all.with_min_x(board.right() + GAP.x)),
        }
    }
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, search: &mut GameSearch<TicTacToeSetup>) {
    const MOST_NODES_IN_FULL_VIEW: usize = 16;
    const NARROWEST_FULL_VIEW: f32 = 600.0;
    let all = ui.available_rect_before_wrap();
    // A shallow tree that fits takes the whole width. Any other moves, and would pass under the board.
    let is_small = search
        .whole
        .as_ref()
        .is_some_and(|whole| whole.nodes.len() <= MOST_NODES_IN_FULL_VIEW);
    let places = if !cx.shows_tree {
        Places::board_alone(all)
    } else if is_small && search.problem.depth <= 2 && all.width() > NARROWEST_FULL_VIEW {
        Places::beside_root(all)
    } else {
        Places::beside_tree(all)
    };
    if let Some(tree) = places.tree {
        search.show_tree(&mut widgets::region(ui, "tree", tree), cx);
    }
    show_position(ui, cx, search, &places);
}

/// The current position on the large board, and at a leaf the lines still open to each side.
fn show_position(
    ui: &mut Ui,
    cx: &mut ViewContext,
    search: &GameSearch<TicTacToeSetup>,
    places: &Places,
) {
    let l = cx.l;
    let theme = cx.theme;
    let trace = search.trace();
    let Some(now) = trace.step(cx.step) else {
        return;
    };
    let mut shown = trace.current(now);
    if cx.step == search.timeline().last
        && let Some((chosen, _)) = trace.best_child(0, cx.step)
    {
        shown = chosen;
    }
    let position = trace.node(shown).position;
    let (stage, _) = board::large(ui, cx, places.board, position);
    if !matches!(trace.node(shown).kind, Kind::Leaf(_)) {
        return;
    }

    let reason = if let Some((winner, _)) = position.winner() {
        t!(l, "has-won", mark = names::mark(winner))
    } else {
        draw_open_lines(stage, theme, position);
        let [x, o] = open_lines(position);
        t!(l, "open-lines", x = x, o = o)
    };
    let (upper, lower) = places
        .words
        .split_top_bottom_at_y(places.words.top() + SUM_HEIGHT);
    let lower = lower.with_max_y(lower.top() + REASON_HEIGHT);
    let sum = format!("e(P) = {}", worked_estimate(position));
    widgets::fitted(ui, upper, &sum, bold(SUM_SIZE), theme.ink, Align::Center);
    widgets::fitted(
        ui,
        lower,
        &reason,
        regular(BODY),
        theme.muted,
        Align::Center,
    );
}

fn draw_open_lines(stage: &mut Stage, theme: &Theme, position: Position) {
    /// In cells. It keeps the two sides' lines apart.
    const ASIDE: f64 = 0.09;
    const WIDTH: f32 = 2.2;
    for (player, aside, tone) in [
        (Player::Max, -ASIDE, theme.current),
        (Player::Min, ASIDE, theme.open),
    ] {
        for line in position.open_lines(player) {
            let stroke = board::along(line, aside, WIDTH, tone.strong).on(Layer::Node);
            stage.add(stroke.dashed(player == Player::Min).key((player, line)));
        }
    }
}
