//! The two pages of a sheet. `maud` escapes every text that goes into them.

use maud::{Markup, PreEscaped, html};
use qrcode::{Color, EcLevel, QrCode};
use serde::{Deserialize, Serialize};

use super::{
    ask::{Ask, Asking},
    paper::Paper,
    statement::Statement,
    variants::exercise,
};
use crate::{
    lab::report::document,
    language::{Bilingual, Error, Language, Localize, error_of, t},
    lesson::{
        Lesson,
        link::{Link, address, is_hosted},
    },
    search::course::Course,
    setup::Setup,
};

const STYLE_SHEET: &str = include_str!("../../assets/sheet.css");
/// In modules, as the standard asks.
const QUIET_ZONE: usize = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cover {
    pub language: Language,
    /// An empty one stands for the usual title.
    pub title: String,
    /// Without one, each problem is asked in its usual form.
    pub ask: Option<Ask>,
    /// Where the web page is hosted. With it, the key links each variant for practice.
    pub base: Option<String>,
    /// Whether the questions have those links too, as QR codes.
    pub has_codes: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Variant {
    pub paper: Paper,
    link: Option<String>,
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
        let exercise = exercise(&lesson.setup)?;
        let ask = cover.ask.unwrap_or(exercise.forms()[0]);
        if !exercise.forms().contains(&ask) {
            return Err(Error::new(|l| {
                t!(l, "sheet-cannot-ask", form = ask.text(l))
            }));
        }
        let paper = exercise.paper(Asking {
            l,
            ask,
            course: lesson.course,
        })?;
        let link = match &cover.base {
            Some(base) => Some(address(
                base,
                &Link::to_lesson(lesson.clone(), 0).fragment()?,
            )),
            None => None,
        };
        Ok(Self { paper, link })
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
        self.page(&self.title(), "question", |Variant { paper, link }| {
            html! {
                (blanks(&[t!(l, "blank-name"), t!(l, "blank-student"), t!(l, "blank-class")]))
                div.beside {
                    div { (statement_html(&paper.statement)) }
                    @if let Some(link) = link && self.cover.has_codes {
                        a.code href=(link) { (qr_code(link)) (t!(l, "sheet-practise")) }
                    }
                }
                figure { (PreEscaped(&paper.figure)) }
                @if let Some(table) = &paper.empty_table {
                    (table.to_html())
                    @if table.wide_columns > 1 { small { (t!(l, "sheet-long-lists")) } }
                } @else {
                    div.room {}
                }
                (blanks(&paper.statement.blanks))
            }
        })
    }

    pub fn key(&self) -> String {
        let l = self.cover.language;
        let title = t!(l, "sheet-key-title", title = self.title());
        self.page(&title, "key", |Variant { paper, link }| {
            html! {
                (statement_html(&paper.statement))
                p.result { (paper.key.result) }
                @for line in &paper.key.lines { p.line { (line) } }
                figure style={ "width:" (paper.key.percent_of_width) "%" } {
                    (PreEscaped(&paper.key.figure))
                }
                @if let Some(table) = &paper.key.table { (table.to_html()) }
                @if let Some(link) = link {
                    p.link { a href=(link) { (t!(l, "sheet-link")) } }
                }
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

fn statement_html(statement: &Statement) -> Markup {
    html! {
        p.task { (statement.task) }
        ul { @for rule in &statement.rules { li { (rule) } } }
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
