//! A picture as SVG, and that as pixels.

use std::collections::BTreeMap;

use glam::DVec2;
use maud::{Markup, PreEscaped, html};
use resvg::{tiny_skia, usvg};

use super::{
    canvas::{Picture, Raster},
    fonts::{BOLD_FONT, REGULAR_FONT, load_other_fonts},
    mark::{Look, Mark, Shape, arrow_head},
    text::{self, Weight},
    theme::Colour,
};
use crate::language::{Error, t};

const FONTS: &str = "\"Noto Sans CJK SC\", sans-serif";
/// The family of the fonts that are built in.
const OWN_FONT: &str = "Searchlab Sans";
/// From the middle of a line to its baseline, in font sizes.
const BASELINE: f64 = 0.365;
const DASHES: &str = "3 5";

/// `size` is in pixels, and `points` is the same in the picture's own measure.
pub fn to_svg(pictures: &[Picture], background: Colour, points: DVec2, size: [u32; 2]) -> String {
    let view_box = format!("0 0 {} {}", short(points.x), short(points.y));
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(size[0]) height=(size[1]) viewBox=(view_box)
            font-family=(FONTS) text-anchor="middle" stroke-linecap="round" {
            rect width="100%" height="100%" fill=(paint(background)) {}
            @for picture in pictures {
                @if let Some(raster) = &picture.raster { (raster_paths(raster)) }
                @for mark in picture.flattened() { (element(&mark)) (PreEscaped("\n")) }
            }
        }
    };
    svg.into_string()
}

/// Needs no graphics driver, and no font unless the text has a rare character.
pub fn to_pixels(svg: &str) -> Result<tiny_skia::Pixmap, Error> {
    let failed = |cause: &str| Error::new(|l| t!(l, "picture-failed", cause = cause));
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_data(REGULAR_FONT.into());
    fonts.load_font_data(BOLD_FONT.into());
    if text::missing(svg).next().is_some() {
        load_other_fonts(&mut fonts);
    }
    fonts.set_sans_serif_family(OWN_FONT);
    let in_own_font = svg.replace("Noto Sans CJK SC", OWN_FONT);
    let font = usvg::FontdbResolver::new(|| fonts);
    let resolvers = usvg::Resolvers {
        font: &font,
        ..usvg::Resolvers::default()
    };
    let tree = usvg::Tree::from_str(&in_own_font, &usvg::Options::default(), &resolvers)
        .map_err(|error| failed(&error.to_string()))?;

    let size = tree.size().to_int_size();
    let mut pixels =
        tiny_skia::Pixmap::new(size.width(), size.height()).ok_or_else(|| failed("0 × 0"))?;
    resvg::render(&tree, tiny_skia::Transform::default(), &mut pixels.as_mut());
    Ok(pixels)
}

pub fn to_png(svg: &str) -> Result<Vec<u8>, Error> {
    let png = to_pixels(svg)?.encode_png();
    png.map_err(|error| Error::new(|l| t!(l, "picture-failed", cause = error.to_string())))
}

fn short(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}

/// Pictures have no translucent colours, since those blend differently on screen.
fn paint(colour: Colour) -> String {
    if colour == Colour::TRANSPARENT {
        return "none".into();
    }
    format!("#{:02x}{:02x}{:02x}", colour.r(), colour.g(), colour.b())
}

fn element(mark: &Mark) -> Markup {
    let Look {
        at,
        reach,
        fill,
        stroke,
        width,
        ..
    } = mark.look;
    let stroke = if width > 0.0 {
        Some(paint(stroke))
    } else {
        None
    };
    let stroke_width = stroke.as_ref().map(|_| short(width));
    let dashes = if mark.is_dashed { Some(DASHES) } else { None };
    // SVG centres an outline on the shape's edge.
    let inner = (reach - width).max(DVec2::ZERO);
    match &mark.shape {
        Shape::Box { .. } if fill == Colour::TRANSPARENT && stroke.is_none() => html! {},
        Shape::Box { corner } => {
            let min = at - inner / 2.0;
            html! {
                rect x=(short(min.x)) y=(short(min.y)) width=(short(inner.x)) height=(short(inner.y))
                    rx=(short(corner.min(inner.min_element() / 2.0))) fill=(paint(fill))
                    stroke=[stroke] stroke-width=[stroke_width] stroke-dasharray=[dashes]
                    data-node=[mark.node]
                    shape-rendering=[(*corner == 0.0).then_some("crispEdges")] {}
            }
        }
        Shape::Disc => html! {
            circle cx=(short(at.x)) cy=(short(at.y)) r=(short(inner.x / 2.0)) fill=(paint(fill))
                stroke=[stroke] stroke-width=[stroke_width] {}
        },
        Shape::Line { has_arrow } => {
            let (head, start_of_head) = arrow_head(at, at + reach, width);
            let end = if *has_arrow {
                start_of_head
            } else {
                at + reach
            };
            html! {
                line x1=(short(at.x)) y1=(short(at.y)) x2=(short(end.x)) y2=(short(end.y))
                    stroke=[stroke] stroke-width=[stroke_width] stroke-dasharray=[dashes] {}
                @if *has_arrow { (triangle(head, mark.look.stroke)) }
            }
        }
        Shape::Triangle(corners) => triangle(corners.map(|corner| at + corner), fill),
        Shape::Text { text, weight } => words(mark, text, *weight),
    }
}

fn triangle(corners: [DVec2; 3], fill: Colour) -> Markup {
    let points = corners.map(|corner| format!("{},{}", short(corner.x), short(corner.y)));
    html! { polygon points=(points.join(" ")) fill=(paint(fill)) {} }
}

fn words(mark: &Mark, text: &str, weight: Weight) -> Markup {
    let Look {
        at, reach, fill, ..
    } = mark.look;
    let is_bold = weight == Weight::Bold;
    // The reader's font may be wider than ours, so words are held to the width that was laid out.
    // That of a character which we lack is only a guess.
    let is_measured = text::missing(text).next().is_none();
    // XML has no way to hold a control character, or these two that Unicode leaves unused.
    let text: String = text
        .chars()
        .filter(|&character| {
            !character.is_control() && !matches!(character, '\u{fffe}' | '\u{ffff}')
        })
        .collect();
    html! {
        text x=(short(at.x)) y=(short(at.y + BASELINE * reach.y)) font-size=(short(reach.y))
            font-weight=[is_bold.then_some("bold")] fill=(paint(fill))
            textLength=[is_measured.then(|| short(mark.size().x))]
            lengthAdjust=[is_measured.then_some("spacingAndGlyphs")] { (text) }
    }
}

/// One path for each colour, made of its runs of pixels.
fn raster_paths(raster: &Raster) -> Markup {
    let [columns, rows] = raster.size;
    let mut runs: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (y, row) in raster.pixels.chunks(columns.max(1)).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            let length = run.len();
            runs.entry(paint(run[0]))
                .or_default()
                .push(format!("M{x} {y}h{length}v1h-{length}z"));
            x += length;
        }
    }
    let min = raster.covers.min;
    let scale = raster.covers.size() / DVec2::new(columns as f64, rows as f64);
    let transform = format!(
        "translate({} {}) scale({} {})",
        min.x, min.y, scale.x, scale.y
    );
    html! {
        g transform=(transform) shape-rendering="crispEdges" {
            @for (colour, runs) in runs { path fill=(colour) d=(runs.concat()) {} }
        }
    }
}
