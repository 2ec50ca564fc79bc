//! The tic-tac-toe tab: playing, and watching the AI think.

use bevy_egui::egui::{Align, Color32, Key, Rect, Ui, Vec2};
use strum::VariantArray;

use super::{
    board,
    play::Play,
    thinking::{GamePicture, Thinking},
};
use crate::{
    app::{
        job::Derived,
        keys,
        panels::{
            field::Field,
            list::{List, Row},
            widgets::{self, Count},
        },
        playback::Timeline,
        quiz::Question,
        scene::{Layer, Mark},
        theme::{BODY, Theme, bold, regular},
        views::{Cx, Landmark, View},
    },
    language::{
        Language,
        captions::GameNaming,
        names,
        numbers::{count, number, percent},
        t,
    },
    lesson::{Seating, Setup, TicTacToeSetup},
    problems::tictactoe::{Position, Score, TicTacToe},
    search::game::{Game, Player, Rules, trace::Kind},
};

/// `6 − 4 = 2`
fn worked_estimate(position: Position) -> String {
    let [x, o] = [Player::Max, Player::Min].map(|player| position.open_lines(player).count());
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
        t!(
            l,
            "plays",
            mark = names::mark(player),
            place = names::cell(l, child.move_from(parent).unwrap_or(0))
        )
    }

    fn evaluation(&self, l: Language, position: Position, _: f64) -> String {
        match position.winner() {
            Some((winner, _)) => t!(
                l,
                "leaf-won",
                mark = names::mark(winner),
                value = worked_estimate(position)
            ),
            None => format!("e(P) = {}", worked_estimate(position)),
        }
    }
}

impl GamePicture for TicTacToeSetup {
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

pub struct TicTacToeView {
    setup: TicTacToeSetup,
    play: Play,
    thinking: Thinking<TicTacToeSetup>,
    /// The nodes that minimax visits with no help at all.
    plain_nodes: Derived<TicTacToeSetup, u64>,
    field: Field,
}

impl TicTacToeView {
    pub fn new(setup: TicTacToeSetup) -> Self {
        Self {
            setup,
            play: Play::new(setup),
            thinking: Thinking::new(setup),
            plain_nodes: Derived::default(),
            field: Field::default(),
        }
    }

    fn show_play(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let l = cx.l;
        let theme = cx.theme;
        let position = self.play.position();
        let (rect, mut footer) = widgets::with_footer(ui);
        let (stage, clicked) = board::large(ui, cx, rect.shrink(8.0), position);
        for cell in position.free_cells() {
            stage.add(
                Mark::text(
                    board::centre(cell) - 0.36,
                    stage.points(BODY),
                    (cell + 1).to_string(),
                    theme.muted,
                )
                .key(("key", cell)),
            );
        }
        for &(cell, score) in self.play.hints() {
            let (text, colour) = match score {
                Score::Win(winner, moves) => {
                    let tone = if winner == position.mover() {
                        theme.solution
                    } else {
                        theme.conflict
                    };
                    // As in chess, only the winner's moves count.
                    (
                        t!(
                            l,
                            "hint-wins",
                            mark = names::mark(winner),
                            moves = (moves + 1).div_ceil(2)
                        ),
                        tone.strong,
                    )
                }
                Score::Lines(_) => (String::new(), theme.muted),
            };
            let riders = vec![Mark::text(
                [0.0, 0.3].into(),
                stage.points(BODY),
                text,
                colour,
            )];
            stage.add(
                Mark::text(board::centre(cell), 0.32, number(score.number()), colour)
                    .bold()
                    .carrying(riders)
                    .key(("hint", cell)),
            );
        }
        let typed = cx
            .presses
            .iter()
            .filter(|(_, modifiers)| !modifiers.command)
            .filter_map(|&(key, _)| keys::digit(key));
        clicked
            .into_iter()
            .chain(typed.map(|digit| digit - 1))
            .for_each(|cell| self.play.play(cell));

        widgets::at_right(&mut footer, |ui| {
            if ui.button(t!(l, "watch-it-think")).clicked() {
                self.setup.play = false;
                self.setup.position = self.play.latest_thought();
            }
        });
        if footer.button(t!(l, "new-game")).clicked() {
            self.play.restart(Position::default());
        }
        let has_undo_key = cx
            .presses
            .iter()
            .any(|&(key, modifiers)| key == Key::Z && modifiers.command);
        if widgets::button(&mut footer, t!(l, "undo"), self.play.can_undo()) || has_undo_key {
            self.play.undo();
        }
        footer.checkbox(&mut self.play.shows_hints, t!(l, "hint"));
    }

    /// The current position on the large board, and at a leaf the lines still open to each side.
    fn show_position(&self, ui: &mut Ui, cx: &mut Cx, board: Rect, text: Rect) {
        let l = cx.l;
        let theme = cx.theme;
        let trace = self.thinking.trace();
        let Some(now) = trace.step(cx.step) else {
            return;
        };
        let chosen = trace
            .best_child(0, cx.step)
            .filter(|_| cx.step == self.thinking.timeline().last)
            .map(|(child, _)| child);
        let node = trace.node(chosen.unwrap_or(trace.current(now)));
        let position = node.position;
        let is_leaf = matches!(node.kind, Kind::Leaf(_));
        let (stage, _) = board::large(ui, cx, board, position);
        if !is_leaf {
            return;
        }
        for (player, aside) in [(Player::Max, -0.09), (Player::Min, 0.09)]
            .into_iter()
            .filter(|_| position.winner().is_none())
        {
            let colour: Color32 = if player == Player::Max {
                theme.current.strong
            } else {
                theme.open.strong
            };
            let lines = position
                .open_lines(player)
                .map(|line| board::along(line, aside, 2.2, colour).key((player, line)));
            stage
                .marks
                .extend(lines.map(|line| line.dashed(player == Player::Min).on(Layer::Node)));
        }
        let (sum, legend) = text.split_top_bottom_at_y(text.top() + 32.0);
        widgets::fitted(
            ui,
            sum,
            &format!("e(P) = {}", worked_estimate(position)),
            bold(22.0),
            theme.ink,
            Align::Center,
        );
        let [x, o] = [Player::Max, Player::Min].map(|player| position.open_lines(player).count());
        let reason = position.winner().map_or_else(
            || t!(l, "open-lines", x = x, o = o),
            |(winner, _)| t!(l, "has-won", mark = names::mark(winner)),
        );
        widgets::fitted(
            ui,
            legend.with_max_y(legend.top() + 60.0),
            &reason,
            regular(BODY),
            theme.muted,
            Align::Center,
        );
    }

    fn show_thinking(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let all = ui.available_rect_before_wrap();
        let square = |side: f32| Rect::from_min_size(all.min, Vec2::splat(side));
        // A shallow tree that fits takes the whole width. Any other moves, and would pass under the board.
        let is_in_full_view = self.setup.depth <= 2
            && self
                .thinking
                .whole
                .as_ref()
                .is_some_and(|whole| whole.nodes.len() <= 16);
        let (board, text, tree) = if !cx.shows_tree {
            let board = square(all.height().min(all.width() * 0.6));
            (
                board,
                all.with_min_x(board.right() + 14.0)
                    .with_min_y(board.center().y - 42.0),
                None,
            )
        } else if is_in_full_view && all.width() > 600.0 {
            // The root's row has room on both sides.
            let board =
                square((all.height() * 0.29).min(all.width() * 0.2)).translate([48.0, 0.0].into());
            (
                board,
                all.with_min_x(all.right() - all.width() * 0.28),
                Some(all),
            )
        } else {
            let board = square((all.width() * 0.24).min(200.0));
            (
                board,
                board.translate([0.0, board.height() + 6.0].into()),
                Some(all.with_min_x(board.right() + 10.0)),
            )
        };
        if let Some(tree) = tree {
            self.thinking
                .show_tree(&mut widgets::region(ui, "tree", tree), cx);
        }
        self.show_position(ui, cx, board, text);
    }
}

impl View for TicTacToeView {
    fn setup(&self) -> Setup {
        Setup::TicTacToe(self.setup)
    }

    fn poll(&mut self) -> bool {
        let is_playing = self.play.poll(self.setup, self.setup.play);
        if self.setup.play {
            self.setup.position = self.play.position();
            self.setup.seating = self.play.seating;
            return is_playing;
        }
        let plain = TicTacToeSetup {
            prune: false,
            game: TicTacToe {
                merge_symmetric: false,
                best_first: false,
            },
            ..self.setup
        };
        self.plain_nodes.update(Some(plain), |plain, mut progress| {
            Ok(plain.solve(&mut progress)?.visited)
        });
        self.thinking.poll(&self.setup) || self.plain_nodes.is_running()
    }

    fn stop(&mut self) {
        self.thinking.solver.stop();
    }

    fn timeline(&self) -> Timeline {
        if self.setup.play {
            Timeline::default()
        } else {
            self.thinking.timeline()
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        self.thinking.is_landmark(step, landmark)
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        self.thinking.question(l, step).filter(|_| !self.setup.play)
    }

    fn title(&self, l: Language) -> String {
        let depth = if self.setup.depth == TicTacToeSetup::TO_THE_END {
            t!(l, "to-the-end")
        } else {
            t!(l, "moves-ahead", depth = self.setup.depth)
        };
        let method = (!self.setup.play).then(|| self.thinking.method_name(l));
        [Some(t!(l, "tab-tictactoe")), method, Some(depth)]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" · ")
    }

    fn caption(&self, l: Language, step: usize) -> String {
        if self.setup.play {
            self.play.caption(l)
        } else {
            self.thinking.caption(l, step)
        }
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        if !self.setup.play {
            return self.thinking.counts(l, step);
        }
        self.play
            .score()
            .map(count)
            .into_iter()
            .zip([
                t!(l, "wins", mark = "X"),
                t!(l, "wins", mark = "O"),
                t!(l, "draws"),
            ])
            .collect()
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let l = cx.l;
        let was_playing = self.setup.play;
        let setup = &mut self.setup;
        widgets::segments(
            ui,
            cx.theme,
            &mut setup.play,
            &[(true, t!(l, "mode-play")), (false, t!(l, "watch-it-think"))],
        );
        if was_playing && !setup.play {
            setup.position = self.play.latest_thought();
        }
        if setup.play {
            widgets::choice(ui, l, "seating", &mut self.play.seating, Seating::VARIANTS);
        }
        widgets::heading(ui, t!(l, "position"));
        if let Some(position) = self.field.show(
            ui,
            "position",
            &setup.position.to_string(),
            1,
            str::parse::<Position>,
        ) {
            setup.position = position;
            self.play.restart(position);
        }
        if !self.field.show_fault(ui, cx) {
            widgets::hint(ui, t!(l, "position-help"));
        }
        widgets::heading(ui, t!(l, "look-ahead"));
        widgets::slider(
            ui,
            cx.theme,
            "",
            &mut setup.depth,
            1..=TicTacToeSetup::TO_THE_END,
            TicTacToeSetup::TO_THE_END,
        );
        widgets::segments(
            ui,
            cx.theme,
            &mut setup.depth,
            &[
                (2, t!(l, "course-depth")),
                (TicTacToeSetup::TO_THE_END, t!(l, "perfect")),
            ],
        );
        ui.add_space(4.0);
        ui.checkbox(&mut setup.prune, t!(l, "pruning"));
        ui.checkbox(&mut setup.game.merge_symmetric, t!(l, "merge-symmetric"));
        ui.checkbox(&mut setup.game.best_first, t!(l, "best-first"));
        if let (Some(decision), Some(&plain), false) = (
            self.thinking.solver.outcome,
            self.plain_nodes.value(),
            setup.play,
        ) {
            let saved = plain.saturating_sub(decision.visited);
            let share = percent(saved as f64 / plain as f64);
            widgets::verdict(
                ui,
                cx.theme,
                true,
                &t!(
                    l,
                    "nodes-saved",
                    visited = count(decision.visited),
                    plain = count(plain),
                    saved = count(saved),
                    share = share
                ),
            );
        }
    }

    fn explanation(&self, ui: &mut Ui, cx: &Cx) {
        if !self.setup.play {
            self.thinking.explanation(ui, cx);
        }
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if !self.setup.play {
            return self.thinking.lists(ui, cx);
        }
        let l = cx.l;
        let positions = &self.play.positions;
        let row = |index: usize| {
            let name = self.setup.play(
                l,
                positions[index].mover(),
                positions[index],
                positions[index + 1],
            );
            Row {
                id: index,
                number: Some(index + 1),
                name,
                figures: Vec::new(),
                is_lit: index + 2 == positions.len(),
            }
        };
        let list = List {
            title: &t!(l, "game-moves"),
            tone: cx.theme.closed,
            headers: &[],
            len: positions.len() - 1,
            height: 230.0,
            follows_end: false,
        };
        if let Some(index) = list.show(ui, cx, |rows| rows.map(row).collect()) {
            self.setup.play = false;
            self.setup.position = positions[index];
        }
        ui.indent("help", |ui| ui.weak(t!(l, "game-moves-help")));
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut Cx) {
        if self.setup.play {
            self.show_play(ui, cx)
        } else {
            self.show_thinking(ui, cx)
        }
    }

    fn has_steps(&self) -> bool {
        !self.setup.play
    }
}
