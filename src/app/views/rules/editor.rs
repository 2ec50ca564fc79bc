//! The editor of the rules. It marks a mistake at its place, and has a glossary.

use std::ops::Range;

use bevy_egui::egui::{
    Grid, Id, RichText, ScrollArea, Stroke, TextBuffer, TextEdit, TextFormat, Ui, text::LayoutJob,
};

use crate::{
    app::{
        document::Edit,
        theme::{BODY, GAP, SMALL, bold, regular},
        widgets::{self, ViewContext},
    },
    language::{Language, t},
    picture::theme::Theme,
    problems::rules::{KEYWORDS, Limit, Mistake},
    setup::{Field, RulesTask},
};

const ROWS: usize = 8;
const UNDERLINE: f32 = 2.0;
/// The text takes at most this share of the height, which leaves room for what is said of it.
const TEXT_SHARE: f32 = 0.62;

#[derive(Default)]
pub struct Editor {
    /// The text that was looked at last, and its mistake.
    checked: (String, Option<Mistake>),
}

impl Editor {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let theme = cx.theme;
        let mut text = cx.document.text(Field::Rules);
        let error = cx.document.error(Field::Rules);
        if self.checked.0 != text {
            self.checked = (
                text.clone(),
                error.and_then(|_| RulesTask::read(&text).err()),
            );
        }

        let mistake = self.checked.1.as_ref();
        let mut lay_out = |ui: &Ui, text: &dyn TextBuffer, width: f32| {
            let mut job = coloured(text.as_str(), mistake, theme);
            job.wrap.max_width = width;
            ui.fonts_mut(|fonts| fonts.layout_job(job))
        };
        let area = ScrollArea::vertical()
            .id_salt("rules")
            .max_height(ui.available_height() * TEXT_SHARE);
        area.show(ui, |ui| {
            let field = TextEdit::multiline(&mut text)
                .id(Id::new((cx.outbox.document, Field::Rules)))
                .char_limit(2 * Limit::Text.most() as usize)
                .desired_rows(ROWS)
                .desired_width(f32::INFINITY)
                .layouter(&mut lay_out);
            if ui.add(field).changed() {
                cx.outbox.edit(Edit::Type(Field::Rules, text));
            }
        });

        ScrollArea::vertical().id_salt("beneath").show(ui, |ui| {
            if widgets::field_error(ui, cx, Field::Rules)
                && ui.button(t!(cx.l, "restore-rules")).clicked()
            {
                cx.outbox.edit(Edit::DropTyped(Field::Rules));
            }
            glossary(ui, cx.l);
        });
    }
}

/// The text with its first words bold, its comments pale, and its mistake underlined.
fn coloured(text: &str, mistake: Option<&Mistake>, theme: &Theme) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (number, line) in (1..).zip(text.split_inclusive('\n')) {
        let wrong: Range<usize> = match mistake {
            Some(mistake) if mistake.line == Some(number) => {
                mistake.columns.clone().unwrap_or(0..usize::MAX)
            }
            _ => 0..0,
        };
        let first_word = line
            .split(' ')
            .next()
            .filter(|word| KEYWORDS.contains(word))
            .unwrap_or_default();
        let comment = line.find(['#', '＃']).unwrap_or(line.len());

        let format = |(column, (at, _)): (usize, (usize, char))| {
            let font = if at < first_word.len() {
                bold(BODY)
            } else {
                regular(BODY)
            };
            let mut format =
                TextFormat::simple(font, if at < comment { theme.ink } else { theme.muted });
            if wrong.contains(&column) {
                format.background = theme.conflict.soft;
                format.underline = Stroke::new(UNDERLINE, theme.conflict.strong);
            }
            (at, format)
        };
        let mut runs: Vec<(usize, TextFormat)> =
            line.char_indices().enumerate().map(format).collect();
        runs.dedup_by(|later, earlier| later.1 == earlier.1);
        for (place, (start, format)) in runs.iter().enumerate() {
            let end = runs.get(place + 1).map_or(line.len(), |(next, _)| *next);
            job.append(&line[*start..end], 0.0, format.clone());
        }
    }
    if text.is_empty() {
        job.append("", 0.0, TextFormat::simple(regular(BODY), theme.ink));
    }
    job
}

fn glossary(ui: &mut Ui, l: Language) {
    let entries = [
        ("let", t!(l, "glossary-let")),
        ("state", t!(l, "glossary-state")),
        ("start", t!(l, "glossary-start")),
        ("goal", t!(l, "glossary-goal")),
        ("always", t!(l, "glossary-always")),
        ("rule", t!(l, "glossary-rule")),
        ("h", t!(l, "glossary-h")),
        ("place", t!(l, "glossary-place")),
        (
            "…",
            "+ - * / // % ^ == != < <= and or not min max abs, all any sum(v[k] for k in 1..3)"
                .into(),
        ),
    ];
    Grid::new("glossary")
        .num_columns(2)
        .spacing([GAP, 2.0])
        .min_row_height(0.0)
        .show(ui, |ui| {
            for (word, meaning) in entries {
                ui.label(RichText::new(word).font(bold(SMALL)));
                widgets::hint(ui, meaning);
                ui.end_row();
            }
        });
}
