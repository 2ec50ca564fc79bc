//! The two pages of a sheet. `maud` escapes every text that goes into them.

use maud::{Markup, PreEscaped, html};
use qrcode::{Color, EcLevel, QrCode};
use serde::{Deserialize, Serialize};

use super::{by_hand::MOST_TAKEN, exercise::ROW_STEP, rules::Statement, variants::exercise};
use crate::{
    lab::report::document,
    language::{Bilingual, Error, Language, error_of, t},
    lesson::{
        Lesson,
        link::{Link, PAGE_NAME, address, is_hosted},
    },
    replay::{self, Working, paper},
    search::course::Course,
    setup::Setup,
};

const STYLE_SHEET: &str = include_str!("../../assets/sheet.css");
/// In modules, as the standard asks.
const QUIET_ZONE: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub language: Language,
    /// If it is empty, the usual one.
    pub title: String,
    /// Where the web page is hosted. With it, each question has a link for practice.
    pub base: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub statement: Statement,
    /// As SVG.
    pub figure: String,
    pub worked_figure: String,
    pub working: Working,
    /// Of the question's empty table.
    rows: usize,
    link: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    cover: Cover,
    pub variants: Vec<Variant>,
}

/// The lesson of the variant with this number, from 1.
pub fn for_practice(mut setup: Setup, course: Option<Course>, number: usize) -> Lesson {
    setup.drop_rival();
    let mut lesson = Lesson::from(setup);
    lesson.title = Bilingual::new(|l| t!(l, "sheet-variant", number));
    lesson.course = course;
    lesson.delivery.is_practice = true;
    lesson
}

impl Variant {
    fn of(lesson: &Lesson, cover: &Cover) -> Result<Self, Error> {
        let l = cover.language;
        let setup = &lesson.setup;
        let exercise = exercise(setup)?;
        let figure = exercise.question(l);
        if figure.is_incomplete {
            return Err(error_of!("sheet-too-large"));
        }
        let too_long = || error_of!("sheet-too-long", limit = MOST_TAKEN);
        let statement = exercise.statement(l, lesson.course)?.ok_or_else(too_long)?;
        let working = replay::table(l, setup, lesson.course)?;
        let rows = exercise.empty_rows(&working);
        if rows > (MOST_TAKEN + 2).next_multiple_of(ROW_STEP) {
            return Err(too_long());
        }
        let fragment = Link::to_lesson(lesson.clone(), 0).fragment()?;
        Ok(Self {
            statement,
            figure: paper::to_svg(figure),
            worked_figure: paper::to_svg(exercise.worked(l)?),
            working,
            rows,
            link: address(cover.base.as_deref().unwrap_or(PAGE_NAME), &fragment),
        })
    }

    fn empty_table(&self) -> Working {
        let columns = self.working.headers.len();
        Working {
            headers: self.working.headers.clone(),
            wide_columns: self.working.wide_columns,
            rows: vec![vec![String::new(); columns]; self.rows],
            ..Working::default()
        }
    }
}

impl Sheet {
    pub fn new(lessons: &[Lesson], cover: Cover) -> Result<Self, Error> {
        if let Some(base) = &cover.base
            && !is_hosted(base)
        {
            return Err(error_of!("sheet-base"));
        }
        let mut variants = Vec::new();
        for (number, lesson) in (1..).zip(lessons) {
            let variant = Variant::of(lesson, &cover);
            variants.push(variant.map_err(|error| match lessons {
                [_] => error,
                _ => Error::new(|l| t!(l, "in-part", number, cause = error.get(l))),
            })?);
        }
        Ok(Self { cover, variants })
    }

    fn title(&self) -> String {
        match self.cover.title.trim() {
            "" => t!(self.cover.language, "sheet-title"),
            title => title.into(),
        }
    }

    pub fn questions(&self) -> String {
        let l = self.cover.language;
        self.page(&self.title(), "question", |variant| {
            html! {
                (blanks(&[t!(l, "blank-name"), t!(l, "blank-student"), t!(l, "blank-class")]))
                div.beside {
                    div { (statement_html(variant)) }
                    @if self.cover.base.is_some() {
                        a.code href=(variant.link) { (qr_code(&variant.link)) (t!(l, "sheet-practise")) }
                    }
                }
                figure { (PreEscaped(&variant.figure)) }
                (variant.empty_table().to_html())
                @if variant.working.wide_columns > 1 { small { (t!(l, "sheet-long-lists")) } }
                (blanks(&variant.statement.blanks))
            }
        })
    }

    pub fn key(&self) -> String {
        let l = self.cover.language;
        let title = t!(l, "sheet-key-title", title = self.title());
        self.page(&title, "key", |variant| {
            html! {
                (statement_html(variant))
                p.result { (variant.working.result) }
                figure { (PreEscaped(&variant.worked_figure)) }
                (variant.working.to_html())
                p.link { a href=(variant.link) { (t!(l, "sheet-link")) } }
            }
        })
    }

    fn page(&self, title: &str, class: &str, body: impl Fn(&Variant) -> Markup) -> String {
        let l = self.cover.language;
        let sections = html! {
            @for (number, variant) in (1..).zip(&self.variants) {
                section class=(class) {
                    header {
                        h1 { (title) }
                        b { (t!(l, "sheet-variant", number)) }
                    }
                    (body(variant))
                }
            }
        };
        document(l, title, STYLE_SHEET, &sections)
    }
}

fn statement_html(variant: &Variant) -> Markup {
    html! {
        p.task { (variant.statement.task) }
        ul {
            @for rule in &variant.statement.rules { li { (rule) } }
            @if !variant.working.legend.is_empty() { li { (variant.working.legend) } }
        }
    }
}

fn blanks(names: &[String]) -> Markup {
    html! {
        p.blanks { @for name in names { span { (name) } } }
    }
}

fn qr_code(link: &str) -> Markup {
    let Ok(code) = QrCode::with_error_correction_level(link, EcLevel::L) else {
        return html! {};
    };
    let mut squares = Vec::new();
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let x = QUIET_ZONE + index % code.width();
            let y = QUIET_ZONE + index / code.width();
            squares.push(format!("M{x} {y}h1v1h-1z"));
        }
    }
    let side = code.width() + 2 * QUIET_ZONE;
    html! {
        svg viewBox=(format!("0 0 {side} {side}")) shape-rendering="crispEdges" {
            path d=(squares.concat()) {}
        }
    }
}
