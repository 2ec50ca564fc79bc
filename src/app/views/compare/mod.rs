//! The Compare tab: the proof of the puzzle's heuristic, the measurements, and the report.

mod figures;

use bevy_egui::egui::{Button, Layout, RichText, ScrollArea, Ui};
use strum::VariantArray;

use super::Cx;
use crate::{
    analysis::{
        figures::{Chart, Link},
        report,
        study::{Piece, Plan, Study, TRIAL_NODE_LIMIT},
    },
    app::{desk::Way, files::Errand, job::Job, lab::Request, panels::widgets},
    language::{Localize, names::messages, numbers::count, t},
    lesson::{PathSetup, PuzzleTask},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
enum Page {
    #[default]
    Proof,
    Board,
    Depths,
    Balance,
    Findings,
}

messages!(Page { Proof => "page-proof", Board => "page-board", Depths => "page-depths", Balance => "page-balance", Findings => "findings" });

#[derive(Default)]
pub struct Compare {
    pub seed: u64,
    page: Page,
    as_table: bool,
    /// The search that a click opened, and the set-up to go back to while that one is left as it is.
    pub detour: Option<[PathSetup<PuzzleTask>; 2]>,
    work: Option<(Study, Job<Piece>)>,
}

impl Compare {
    /// Returns whether the measuring goes on.
    pub fn poll(&mut self, setup: PathSetup<PuzzleTask>) -> bool {
        let plan = Plan {
            task: setup.task,
            method: setup.method,
            per_depth: Study::USUAL_PER_DEPTH,
            seed: self.seed,
        };
        self.work.take_if(|(study, _)| study.plan != plan);
        let (study, job) = self.work.get_or_insert_with(|| {
            (
                Study::new(plan.clone()),
                Job::spawn(move |progress, mut send| plan.carry_out(progress, &mut send)),
            )
        });
        job.poll(|piece| study.add(piece));
        job.is_running()
    }

    pub fn turn_page(&mut self, way: Way) {
        let index =
            (self.page as usize).saturating_add_signed(if way == Way::Forward { 1 } else { -1 });
        self.page = Page::VARIANTS.get(index).copied().unwrap_or(self.page);
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let l = cx.l;
        widgets::segments(
            ui,
            cx.theme,
            &mut self.page,
            &Page::VARIANTS
                .iter()
                .map(|&page| (page, page.text(l)))
                .collect::<Vec<_>>(),
        );
        let (rect, mut footer) = widgets::with_footer(ui);
        let link = self.show_page(
            &mut widgets::region(ui, "page", rect.shrink2([0.0, 6.0].into())),
            cx,
        );
        cx.requests
            .extend(link.map(|(task, method)| Request::ShowPuzzle(PathSetup::new(task, method))));
        self.show_footer(&mut footer, cx);
    }

    /// The page's place among the study's tables.
    fn table(&self) -> Option<usize> {
        [Page::Board, Page::Depths, Page::Balance]
            .iter()
            .position(|&page| page == self.page)
    }

    fn show_page(&self, ui: &mut Ui, cx: &Cx) -> Option<Link> {
        let l = cx.l;
        let (study, job) = self.work.as_ref()?;
        let is_missing =
            self.page != Page::Board && self.page != Page::Findings && study.audit.is_none();
        if is_missing {
            if !job.is_running() && job.failure().is_none() {
                ui.label(t!(l, "audit-too-large", side = study.plan.task.goal.side()));
            }
            return None;
        }
        let sentences = |ui: &mut Ui, sentences: &[String]| {
            for sentence in sentences {
                ui.label(RichText::new(sentence).size(18.0));
                ui.add_space(8.0);
            }
        };
        match self.page {
            Page::Proof => {
                let audit = study.audit.as_ref()?;
                ui.columns_const(|[left, right]| {
                    left.with_layout(Layout::default(), |ui| {
                        ScrollArea::vertical().show(ui, |ui| {
                            ui.set_max_width(ui.available_width() - 20.0);
                            ui.add_space(6.0);
                            ui.heading(format!("h = {}", study.plan.method.heuristic));
                            ui.add_space(6.0);
                            sentences(ui, &audit.verdict(l));
                            let found = audit
                                .counterexample
                                .filter(|&found| super::puzzle::counterexample(ui, cx, found))?;
                            Some((
                                PuzzleTask::new(found.board, study.plan.task.goal),
                                study.plan.method.clone(),
                            ))
                        })
                    })
                    .inner
                    .inner
                    .or(figures::chart(right, cx, &Chart::of_audit(l, audit)))
                })
            }
            Page::Findings => {
                ScrollArea::vertical().show(ui, |ui| sentences(ui, &study.findings(l)));
                None
            }
            page => {
                let seed = study.plan.seed.to_string();
                let boards = study.plan.per_depth;
                ui.weak(match (page, study.balances.first()) {
                    (Page::Board, _) => t!(l, "method-trials", limit = count(TRIAL_NODE_LIMIT)),
                    (Page::Depths, _) => t!(l, "method-depths", boards = boards, seed = seed),
                    (_, swept) => swept
                        .map(|swept| {
                            t!(
                                l,
                                "method-balance",
                                boards = swept.boards,
                                depth = swept.depth
                            )
                        })
                        .unwrap_or_default(),
                });
                if page == Page::Board || self.as_table {
                    return figures::table(ui, cx, &study.tables(l)[self.table()?]);
                }
                let [first, second] = if page == Page::Depths {
                    study.depth_charts(l)
                } else {
                    study.balance_charts(l)
                };
                ui.columns_const(|[left, right]| {
                    figures::chart(left, cx, &first).or(figures::chart(right, cx, &second))
                })
            }
        }
    }

    fn show_footer(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let l = cx.l;
        let table = self.table();
        let Some((study, job)) = &self.work else {
            return;
        };
        let is_running = job.is_running();
        let is_complete = !job.is_running() && job.failure().is_none();
        widgets::at_right(ui, |ui| {
            let (fill, ink) = if is_complete {
                (cx.theme.ink, cx.theme.card)
            } else {
                (cx.theme.paper, cx.theme.muted)
            };
            let save = Button::new(RichText::new(t!(l, "save-report")).color(ink)).fill(fill);
            if ui.add_enabled(is_complete, save).clicked() {
                cx.requests.push(Request::Ask(Errand::Save(
                    "report.html",
                    report::page(l, study).into(),
                )));
            }
            if let Some(table) =
                table.filter(|_| widgets::button(ui, t!(l, "save-csv"), !is_running))
            {
                cx.requests.push(Request::Ask(Errand::Save(
                    "table.csv",
                    study.tables(l)[table].to_csv(),
                )));
            }
            if matches!(self.page, Page::Depths | Page::Balance) {
                ui.checkbox(&mut self.as_table, t!(l, "as-table"));
            }
        });
        if is_running {
            if ui.button(t!(l, "stop")).clicked() {
                job.progress().stop();
            }
            widgets::progress_bar(
                ui,
                cx.theme,
                job.progress().fraction().unwrap_or(0.0),
                160.0,
            );
            ui.weak(t!(
                l,
                "measuring",
                done = (study.trials.len() + study.depths.len() + study.balances.len())
            ));
        } else if let Some(failure) = job.failure().cloned() {
            self.work
                .take_if(|_| ui.button(t!(l, "measure-again")).clicked());
            widgets::verdict(ui, cx.theme, false, failure.get(l));
        } else if table.is_some() {
            ui.weak(t!(l, "click-to-open"));
        }
    }
}
