//! The pages of the Compare tab.

use bevy_egui::egui::{Button, Layout, RichText, ScrollArea, TextWrapMode, Ui, vec2};

use super::{
    chart,
    comparison::{Comparison, Measuring, Page},
    table,
};
use crate::{
    app::{
        document::{ShowTab, Tab, TrialKind},
        overlay::Overlay,
        theme::{CONTROL_HEIGHT, GAP, WIDE_GAP},
        views::counterexample,
        widgets::{self, Appearance, ViewContext},
    },
    lab::{
        audit::Audit,
        results::{Chart, Link, Table},
        study::{MOST_RUNS, Study, TRIAL_NODE_LIMIT},
    },
    language::{Language, Localize, numbers::count, t},
    lesson::Lab,
    setup::{PathSetup, PuzzleTask},
};

const PAGE_MARGIN: f32 = 6.0;
const SENTENCE_SIZE: f32 = 18.0;
const PROGRESS_WIDTH: f32 = 160.0;

impl Comparison {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        widgets::variants(ui, cx.appearance(), &mut self.page);
        let (mut rect, mut footer) = widgets::with_footer(ui);
        // On a phone the status has a row of its own, above the buttons.
        let mut own_row = None;
        if cx.is_upright {
            let (above, row) = rect.split_top_bottom_at_y(rect.bottom() - CONTROL_HEIGHT);
            rect = above;
            own_row = Some(widgets::row(ui, "status", row));
        }
        let page = &mut widgets::region(ui, "page", rect.shrink2(vec2(0.0, PAGE_MARGIN)));
        if let Some((task, method)) = self.show_page(page, cx.appearance()) {
            cx.outbox
                .try_setup(TrialKind::Compared, PathSetup::new(task, method));
            cx.outbox.send(ShowTab(Tab::Puzzle));
        }
        widgets::at_right(&mut footer, |ui| self.save_buttons(ui, cx));
        let status = own_row.as_mut().unwrap_or(&mut footer);
        status.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        self.status(status, cx.appearance());
    }

    /// Puts the study into words for a screen reader, which can read neither the charts nor the
    /// tables.
    pub fn in_words(&self, l: Language) -> Vec<String> {
        match &self.measuring {
            Some(Measuring { study, job }) if !job.is_running() => study.findings(l),
            _ => vec![t!(l, "caption-measuring")],
        }
    }

    /// Returns the search that a click asks for.
    fn show_page(&self, ui: &mut Ui, look: Appearance) -> Option<Link> {
        let l = look.l;
        let Measuring { study, job } = self.measuring.as_ref()?;
        let needs_audit = matches!(self.page, Page::Proof | Page::Depths | Page::Balance);
        if needs_audit && study.audit.is_none() {
            if !job.is_running() && job.failure().is_none() {
                ui.label(t!(l, "audit-too-large", side = study.plan.task.goal.side()));
            }
            return None;
        }

        let charts = match self.page {
            Page::Proof => return proof(ui, look, study, study.audit.as_ref()?),
            Page::Findings => {
                ScrollArea::vertical().show(ui, |ui| sentences(ui, &study.findings(l)));
                return None;
            }
            Page::Board => {
                widgets::hint(
                    ui,
                    t!(
                        l,
                        "method-trials",
                        limit = count(TRIAL_NODE_LIMIT),
                        runs = MOST_RUNS
                    ),
                );
                None
            }
            Page::Depths => {
                let seed = study.plan.seed.to_string();
                widgets::hint(
                    ui,
                    t!(
                        l,
                        "method-depths",
                        boards = study.plan.per_depth,
                        seed = seed
                    ),
                );
                Some(study.depth_charts(l))
            }
            Page::Balance => {
                let swept = study.balances.first()?;
                widgets::hint(
                    ui,
                    t!(
                        l,
                        "method-balance",
                        boards = swept.boards,
                        depth = swept.depth
                    ),
                );
                Some(study.balance_charts(l))
            }
        };
        match charts {
            Some([first, second]) if !self.as_table => widgets::halves(ui, |left, right| {
                let in_first = chart::show(left, look, &first);
                let in_second = chart::show(right, look, &second);
                in_first.or(in_second)
            }),
            _ => table::show(ui, look.theme, &table_of(self.page, l, study)?),
        }
    }

    /// Adds the buttons that save the study, from the right end of the row.
    fn save_buttons(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let theme = cx.theme;
        let Some(Measuring { study, job }) = &self.measuring else {
            return;
        };
        let save = Button::new(RichText::new(t!(l, "save-report")).color(theme.card));
        if ui.add(save.fill(theme.ink)).clicked() {
            cx.outbox.send(Overlay::Report(Lab::First));
        }
        if has_table(self.page)
            && widgets::button(ui, t!(l, "save-csv"), !job.is_running())
            && let Some(table) = table_of(self.page, l, study)
        {
            cx.outbox.save_as("table.csv", table.to_csv());
        }
        if matches!(self.page, Page::Depths | Page::Balance) {
            ui.checkbox(&mut self.as_table, t!(l, "as-table"));
        }
    }

    fn status(&mut self, ui: &mut Ui, look: Appearance) {
        let l = look.l;
        let Some(Measuring { study, job }) = &mut self.measuring else {
            return;
        };
        if job.is_running() {
            if ui.button(t!(l, "stop")).clicked() {
                job.stop();
            }
            widgets::progress_bar(
                ui,
                look.theme,
                job.fraction().unwrap_or(0.0),
                PROGRESS_WIDTH,
            );
            let done = study.trials.len() + study.depths.len() + study.balances.len();
            ui.weak(t!(l, "measuring", done = done));
        } else if let Some(failure) = job.failure().cloned() {
            if ui.button(t!(l, "measure-again")).clicked() {
                self.measuring = None;
            }
            widgets::warning(ui, look.theme, failure.get(l));
        } else if has_table(self.page) {
            ui.weak(t!(l, "click-to-open"));
        }
    }
}

fn has_table(page: Page) -> bool {
    !matches!(page, Page::Proof | Page::Findings)
}

fn table_of(page: Page, l: Language, study: &Study) -> Option<Table> {
    let [board, depths, balance] = study.tables(l);
    match page {
        Page::Board => Some(board),
        Page::Depths => Some(depths),
        Page::Balance => Some(balance),
        Page::Proof | Page::Findings => None,
    }
}

fn sentences(ui: &mut Ui, sentences: &[String]) {
    for sentence in sentences {
        widgets::paragraph(ui, sentence, SENTENCE_SIZE, ui.visuals().text_color());
        ui.add_space(GAP);
    }
}

/// The verdict on the heuristic, beside the chart of h against h*.
fn proof(ui: &mut Ui, look: Appearance, study: &Study, audit: &Audit) -> Option<Link> {
    let plan = &study.plan;
    let mut link = None;
    widgets::halves(ui, |left, right| {
        link = chart::show(right, look, &Chart::of_audit(look.l, audit));
        left.with_layout(Layout::default(), |ui| {
            ScrollArea::vertical().show(ui, |ui| {
                ui.set_max_width(ui.available_width() - WIDE_GAP);
                ui.add_space(PAGE_MARGIN);
                ui.heading(format!("h = {}", plan.method.heuristic.text(look.l)));
                ui.add_space(PAGE_MARGIN);
                sentences(ui, &audit.verdict(look.l));
                if let Some(found) = audit.counterexample
                    && counterexample(ui, look, found)
                {
                    link = Some((
                        PuzzleTask::new(found.board, plan.task.goal),
                        plan.method.clone(),
                    ));
                }
            });
        });
    });
    link
}
