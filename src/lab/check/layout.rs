//! The ways in which a program may want a board typed in.

use std::{fmt, str::FromStr};

use strum::{IntoStaticStr, VariantArray};

use super::readings::SIDE;
use crate::{
    language::{Error, Language, Localize, error_of, names::messages, t},
    problems::{puzzle::Board, text::excerpt},
};

/// For programs that wait for Enter, this many empty lines follow the boards.
const EMPTY_LINES: usize = 8;
const WITHOUT_GOAL: &str = "-no-goal";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Shape {
    #[default]
    Line,
    Rows,
    LinePacked,
    LineCommas,
    Tiles,
    RowsPacked,
    RowsCommas,
}

messages!(Shape {
    Line => "layout-line",
    Rows => "layout-rows",
    LinePacked => "layout-line-packed",
    LineCommas => "layout-line-commas",
    Tiles => "layout-tiles",
    RowsPacked => "layout-rows-packed",
    RowsCommas => "layout-rows-commas",
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    shape: Shape,
    lacks_goal: bool,
}

impl Layout {
    /// Lists the layouts, from the likeliest.
    pub fn all() -> impl Iterator<Item = Self> {
        let shapes = |lacks_goal| {
            Shape::VARIANTS
                .iter()
                .map(move |&shape| Self { shape, lacks_goal })
        };
        shapes(false).chain(shapes(true))
    }

    /// What the program is given to read.
    pub fn input(self, [start, goal]: [Board; 2]) -> String {
        let mut input = self.board(start);
        if !self.lacks_goal {
            input += &self.board(goal);
        }
        input + &"\n".repeat(EMPTY_LINES)
    }

    fn board(self, board: Board) -> String {
        let (per_line, between) = match self.shape {
            Shape::Line => (board.cells(), " "),
            Shape::LinePacked => (board.cells(), ""),
            Shape::LineCommas => (board.cells(), ","),
            Shape::Rows => (SIDE, " "),
            Shape::RowsPacked => (SIDE, ""),
            Shape::RowsCommas => (SIDE, ","),
            Shape::Tiles => (1, ""),
        };
        let tiles: Vec<String> = board.tiles().map(|tile| tile.to_string()).collect();
        tiles
            .chunks(per_line)
            .map(|line| line.join(between) + "\n")
            .collect()
    }
}

impl Localize for Layout {
    fn text(&self, l: Language) -> String {
        let shape = self.shape.text(l);
        if self.lacks_goal {
            t!(l, "layout-start", shape)
        } else {
            t!(l, "layout-both", shape)
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ending = if self.lacks_goal { WITHOUT_GOAL } else { "" };
        write!(f, "{}{ending}", <&str>::from(self.shape))
    }
}

impl FromStr for Layout {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let found = Self::all().find(|layout| layout.to_string().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| {
            let names: Vec<&str> = Shape::VARIANTS.iter().map(Into::into).collect();
            error_of!(
                "layout-unknown",
                text = excerpt(text),
                names = names.join(", ")
            )
        })
    }
}
