//! Boards, tables and charts as HTML.

use maud::{Markup, PreEscaped, html};
use plotters::style::RGBColor;

use super::svg;
use crate::{
    analysis::figures::{Chart, Series, Table},
    lesson::Method,
    problems::puzzle::{Board, Heuristic},
};

/// `moved` is the cell to highlight.
pub fn board(board: Board, moved: Option<usize>, caption: &str) -> Markup {
    let style = format!("grid-template-columns: repeat({}, 1fr)", board.side());
    html! {
        figure {
            div.board style=(style) {
                @for (cell, tile) in board.tiles().enumerate() {
                    span.blank[tile == 0].moved[moved == Some(cell)] {
                        @if tile != 0 { (tile) }
                    }
                }
            }
            figcaption { (caption) }
        }
    }
}

pub fn table(table: &Table, stands_out: impl Fn(&Method<Heuristic>) -> bool) -> Markup {
    let rows = table.shown_rows();
    let methods = table.rows.iter().map(|(_, (_, method))| method);
    let is_name = |column: usize| column < table.name_columns;
    // A name that is the same all the way down is left out, as the text above the table says it.
    let mut columns = Vec::new();
    for column in 0..table.headers.len() {
        let varies = rows.iter().any(|row| row[column] != rows[0][column]);
        if varies || !is_name(column) {
            columns.push(column);
        }
    }
    html! {
        div.table {
            table {
                thead {
                    tr {
                        @for &column in &columns {
                            th.name[is_name(column)] { (table.headers[column]) }
                        }
                    }
                }
                tbody {
                    @for (row, method) in rows.iter().zip(methods) {
                        tr.own[stands_out(method)] {
                            @for &column in &columns {
                                td.name[is_name(column)] { span { (row[column]) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn charts(charts: &[Chart]) -> Markup {
    html! {
        div.charts {
            @for chart in charts {
                figure {
                    figcaption { (chart.title) }
                    (PreEscaped(svg::draw(chart)))
                    div.legend {
                        @for series in &chart.series {
                            (legend_entry(series))
                        }
                    }
                }
            }
        }
    }
}

fn legend_entry(series: &Series) -> Markup {
    let (RGBColor(red, green, blue), sign) = svg::colour_and_sign(series.stroke);
    let style = format!("color: rgb({red}, {green}, {blue})");
    html! {
        span {
            b style=(style) { (sign) }
            " "
            (series.name)
        }
    }
}
