//! The queens: watching a search, the gallery of solutions, and trying it by hand.

mod bfs;
mod board;
mod gallery;
mod steps;

use bevy_egui::egui::{DragValue, Ui};
use board::Scene;
use gallery::Gallery;
use steps::Steps;
use strum::VariantArray;

use super::{Cx, Landmark, View, path::PathView};
use crate::{
    app::{
        job::Derived,
        lab::Request,
        panels::widgets::{self, Count},
        playback::{END, Timeline},
        quiz::Question,
    },
    language::{Language, Localize, numbers::count, t},
    lesson::{Method, PathSetup, QueensMethod, QueensSetup, Setup},
    problems::queens::{Census, Placement, QueensFault, count_all, count_completions},
    search::{Algorithm, Settings},
};

/// With more rows to fill, counting the ways would keep a class waiting.
const MOST_COUNTED_ROWS: usize = 14;

fn no_solution(l: Language, given: &Placement) -> String {
    if given.queens().next().is_some() {
        t!(l, "queens-none-from-here")
    } else {
        t!(l, "queens-none")
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Watch,
    Gallery,
    Try,
}

enum Engine {
    Steps(Box<Steps>),
    Bfs(Box<PathView<bfs::BfsPicture>>),
}

impl Engine {
    fn new(setup: QueensSetup) -> Self {
        if setup.method == QueensMethod::Bfs {
            Self::Bfs(Box::new(PathView::new(PathSetup::new(
                setup,
                Method {
                    settings: Settings::of(Algorithm::Bfs),
                    heuristic: (),
                },
            ))))
        } else {
            Self::Steps(Box::new(Steps::new(setup)))
        }
    }

    fn view(&self) -> &dyn View {
        match self {
            Self::Steps(steps) => &**steps,
            Self::Bfs(bfs) => &**bfs,
        }
    }

    fn view_mut(&mut self) -> &mut dyn View {
        match self {
            Self::Steps(steps) => &mut **steps,
            Self::Bfs(bfs) => &mut **bfs,
        }
    }
}

pub struct QueensView {
    setup: QueensSetup,
    mode: Mode,
    engine: Engine,
    gallery: Gallery,
    completions: Derived<Placement, u64>,
    /// The size whose solutions the user has asked to count.
    counted_size: Option<usize>,
    census: Derived<usize, Census>,
}

impl QueensView {
    pub fn new(setup: QueensSetup) -> Self {
        let mode = if setup.check_given().is_ok() {
            Mode::Watch
        } else {
            Mode::Try
        };
        let completions = Derived::default();
        let census = Derived::default();
        Self {
            setup,
            mode,
            engine: Engine::new(setup),
            gallery: Gallery::default(),
            completions,
            counted_size: None,
            census,
        }
    }

    fn empty_board(&self) -> Placement {
        (0..self.setup.given.size()).fold(self.setup.given, Placement::without)
    }

    fn try_caption(&self, l: Language) -> String {
        match (self.setup.check_given(), self.completions.value()) {
            (Err(clash), _) => clash.text(l),
            _ if self.setup.given.is_solution() => t!(l, "try-solved"),
            (_, Some(0)) => t!(l, "try-hopeless"),
            (_, Some(&ways)) => t!(l, "try-ways", ways = count(ways)),
            _ => t!(l, "try-help"),
        }
    }

    fn census_controls(&mut self, ui: &mut Ui, cx: &Cx) {
        let l = cx.l;
        let size = self.setup.given.size();
        ui.separator();
        if let Some(census) = self.census.value() {
            ui.label(t!(
                l,
                "queens-census",
                total = count(census.total),
                distinct = count(census.distinct)
            ));
        } else if let Some(progress) = self.census.progress() {
            widgets::progress_bar(
                ui,
                cx.theme,
                progress.fraction().unwrap_or(0.0),
                ui.available_width(),
            );
            self.counted_size
                .take_if(|_| widgets::wide_button(ui, t!(l, "stop")));
        } else if size > Placement::LARGEST_COUNTED {
            widgets::hint(ui, QueensFault::TooLargeToCount(size).text(l));
        } else if widgets::wide_button(ui, t!(l, "count-all")) {
            self.counted_size = Some(size);
        }
    }
}

impl View for QueensView {
    fn setup(&self) -> Setup {
        Setup::Queens(self.setup)
    }

    fn poll(&mut self) -> bool {
        if self.engine.view().setup() != self.setup() {
            self.engine = Engine::new(self.setup);
            self.gallery = Gallery::default();
        }
        let given = self.setup.given;
        let is_countable = self.mode == Mode::Try
            && self.setup.check_given().is_ok()
            && given.empty_rows().count() <= MOST_COUNTED_ROWS;
        self.completions
            .update(is_countable.then_some(given), |given, progress| {
                Ok(count_completions(&given, progress)?)
            });
        self.counted_size.take_if(|size| *size != given.size());
        self.census.update(self.counted_size, |size, progress| {
            Ok(count_all(size, progress)?)
        });
        self.engine.view_mut().poll() || self.completions.is_running() || self.census.is_running()
    }

    fn stop(&mut self) {
        self.engine.view_mut().stop();
    }

    fn timeline(&self) -> Timeline {
        if self.mode == Mode::Try {
            Timeline::default()
        } else {
            self.engine.view().timeline()
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        self.engine.view().is_landmark(step, landmark)
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        self.engine
            .view()
            .question(l, step)
            .filter(|_| self.mode == Mode::Watch)
    }

    fn title(&self, l: Language) -> String {
        let method = if self.mode == Mode::Try {
            t!(l, "mode-try")
        } else {
            self.setup.method.text(l)
        };
        t!(
            l,
            "queens-title",
            size = self.setup.given.size(),
            method = method
        )
    }

    fn caption(&self, l: Language, step: usize) -> String {
        if self.mode == Mode::Try {
            self.try_caption(l)
        } else {
            self.engine.view().caption(l, step)
        }
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        if self.mode != Mode::Try {
            return self.engine.view().counts(l, step);
        }
        let possible = self
            .completions
            .value()
            .map(|&ways| (count(ways), t!(l, "still-possible")));
        [(count(self.setup.given.queens().count()), t!(l, "placed"))]
            .into_iter()
            .chain(possible)
            .collect()
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let l = cx.l;
        let mut size = self.setup.given.size();
        let before = self.mode;
        ui.spacing_mut().button_padding.x = 8.0;
        widgets::segments(
            ui,
            cx.theme,
            &mut self.mode,
            &[
                (Mode::Watch, t!(l, "mode-watch")),
                (Mode::Gallery, t!(l, "mode-gallery")),
                (Mode::Try, t!(l, "mode-try")),
            ],
        );
        if self.mode == Mode::Gallery && before != Mode::Gallery {
            if !self.setup.method.lists_all() {
                self.setup.method = QueensMethod::Backtracking;
            }
            cx.requests.push(Request::Seek(END));
        }
        if widgets::slider(ui, cx.theme, "N", &mut size, 1..=24, Placement::LARGEST) {
            self.setup.given = Placement::empty(size).unwrap_or(self.setup.given);
        }
        widgets::heading(ui, t!(l, "method"));
        let methods: Vec<_> = QueensMethod::VARIANTS
            .iter()
            .copied()
            .filter(|method| self.mode != Mode::Gallery || method.lists_all())
            .collect();
        widgets::choice(ui, l, "method", &mut self.setup.method, &methods);
        if self.setup.method == QueensMethod::MinConflicts {
            ui.horizontal(|ui| {
                ui.weak(t!(l, "seed"));
                ui.add(DragValue::new(&mut self.setup.seed).update_while_editing(false));
            });
        }
        if self.mode == Mode::Try {
            widgets::hint(ui, t!(l, "try-help"));
            if widgets::button_row(
                ui,
                [(t!(l, "let-solver-finish"), self.setup.check_given().is_ok())],
            )
            .is_some()
            {
                self.mode = Mode::Watch;
                cx.requests
                    .extend([Request::Seek(0), Request::JumpToSolution]);
            }
        }
        if self.setup.given != self.empty_board() && widgets::wide_button(ui, t!(l, "clear-queens"))
        {
            self.setup.given = self.empty_board();
        }
        self.census_controls(ui, cx);
    }

    fn explanation(&self, ui: &mut Ui, cx: &Cx) {
        self.engine.view().explanation(ui, cx);
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.engine.view_mut().lists(ui, cx);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let theme = cx.theme;
        let given = self.setup.given;
        let empty = self.empty_board();
        match (self.mode, &mut self.engine) {
            (Mode::Try, _) => {
                let peaceful = if given.is_solution() {
                    theme.solution.strong
                } else {
                    theme.ink
                };
                let scene = Scene::of(&given, |queen| {
                    if given.attackers(queen).next().is_some() {
                        theme.conflict.strong
                    } else {
                        peaceful
                    }
                });
                if let Some(square) = (Scene {
                    shading: Some(given),
                    shades_filled_rows: true,
                    ..scene
                })
                .show(ui, cx, ui.available_rect_before_wrap())
                {
                    self.setup.given = if given.column(square.row) == Some(square.column) {
                        given.without(square.row)
                    } else {
                        given.with(square)
                    };
                }
            }
            (Mode::Gallery, Engine::Steps(steps)) => {
                let trace = &steps.solver.trace;
                self.gallery.show(
                    ui,
                    cx,
                    empty,
                    trace.solutions(usize::MAX),
                    trace.solutions(cx.step).len(),
                );
            }
            (_, engine) => engine.view_mut().stage(ui, cx),
        }
    }

    fn has_inspector(&self) -> bool {
        self.mode == Mode::Watch
    }

    fn has_steps(&self) -> bool {
        self.mode != Mode::Try
    }
}
