//! The chessboard and its queens.

use glam::{DVec2, dvec2};

use super::{queen::Queen, thumbnail::square_colours};
use crate::{
    picture::{
        canvas::{Picture, Target},
        mark::{Layer, Mark},
        rect::Rect,
        style::{Quizzing, Style},
        theme::{Colour, Theme},
    },
    problems::queens::{Placement, Square},
};

const BOARD_SHARE: f64 = 0.42;
const GAP_AFTER_BOARD: f64 = 18.0;
const LARGEST_SQUARE: f64 = 110.0;

const BORDER: f64 = 2.0;
const ROW_OUTLINE: f64 = 2.5;
/// In text sizes: the room for the numbers of the rows and columns.
const NUMBERS_MARGIN: f64 = 1.5;
/// Larger boards have too many squares to tween.
const LARGEST_TWEENED: usize = 20;
const ATTACKED_SHADE: f32 = 0.3;
const ATTACKED_SHADE_IN_DARK: f32 = 0.6;
/// In lengths of the usual motion. A shadow or an attack begins once the queen has come.
const QUEEN_HAS_COME: f32 = 0.55;
const SHADOW_PER_SQUARE: f32 = 0.07;
const SHADOW_FADE: f32 = 0.45;
/// On an upright phone, a board that is to be tapped takes this much before the tree gets any.
const TAPPED_BOARD: f64 = 340.0;

/// The board's room, and the rest.
pub fn split(room: Rect, style: &Style) -> (Rect, Rect) {
    if style.is_stacked {
        let mut height = room.height() * BOARD_SHARE;
        if style.quizzing != Quizzing::Off {
            height = height.max(TAPPED_BOARD);
        }
        let (board, rest) = room.split_top(room.width().min(height));
        return (board, rest.without_top(GAP_AFTER_BOARD));
    }
    let (board, rest) = room.split_left(room.height().min(room.width() * BOARD_SHARE));
    (board, rest.without_left(GAP_AFTER_BOARD))
}

/// A number on each empty square.
#[derive(Clone, Copy)]
pub struct Counted {
    pub placement: Placement,
    /// It counts all attacking pairs after a move to the square, and not only the attacks on it.
    pub is_of_pairs: bool,
    /// Squares with this number stand out.
    pub best: Option<usize>,
}

/// What the board shows.
#[derive(Default)]
pub struct Chessboard {
    pub size: usize,
    pub queens: Vec<Queen>,
    /// The queens whose attacks are shaded.
    pub shading: Option<Placement>,
    /// Puts a dot on each square that is still safe.
    pub marks_safe_squares: bool,
    /// A search has left those rows behind, but a person may still click in them.
    pub shades_filled_rows: bool,
    pub counted: Option<Counted>,
    /// Each goes from the attacker.
    pub attacks: Vec<(Square, Square)>,
    /// A row to ring, and in which colour.
    pub row: Option<(usize, Colour)>,
    pub square: Option<(Square, Colour)>,
}

/// Where the squares lie.
#[derive(Clone, Copy)]
struct Grid {
    corner: DVec2,
    square: f64,
}

impl Grid {
    fn centre(self, square: Square) -> DVec2 {
        self.corner + (dvec2(square.column as f64, square.row as f64) + 0.5) * self.square
    }
}

impl Chessboard {
    pub fn of(placement: &Placement, colour: impl Fn(Square) -> Colour) -> Self {
        let queen = |square: Square| Queen::standing(square, colour(square));
        Self {
            size: placement.size(),
            queens: placement.queens().map(queen).collect(),
            attacks: placement.clashes().collect(),
            ..Self::default()
        }
    }

    pub fn draw(self, picture: &mut Picture, style: &Style, room: Rect) {
        let margin = NUMBERS_MARGIN * style.text;
        let inner = room
            .without_left(margin)
            .without_top(margin)
            .padded(-BORDER);
        let square = (inner.size().min_element() / self.size as f64).min(LARGEST_SQUARE);
        if square <= 0.0 {
            return;
        }
        let board = Rect::centred(inner.centre(), DVec2::splat(square * self.size as f64));
        let grid = Grid {
            corner: board.min,
            square,
        };
        let [light, _] = square_colours(style.theme);
        let frame =
            Mark::rect(board.padded(BORDER), BORDER, light).outlined(BORDER, style.theme.muted);
        picture.add_solid(frame.on(Layer::Ground));

        self.draw_numbers(picture, style, grid);
        for row in 0..self.size {
            self.draw_row(picture, style, grid, row);
        }
        if let Some((row, colour)) = self.row {
            let rect = Rect::new(
                board.min + dvec2(0.0, row as f64 * square),
                dvec2(board.width(), square),
            );
            let ring = Mark::rect(rect, BORDER, Colour::TRANSPARENT).outlined(ROW_OUTLINE, colour);
            picture.add(ring.on(Layer::Detail).key("row"));
        }
        if let Some((at, colour)) = self.square {
            picture.add(
                Mark::square(grid.centre(at), square * 0.96, square * 0.08, colour).key("square"),
            );
        }
        for &(from, to) in &self.attacks {
            let width = (square * 0.09).clamp(1.5, 4.5);
            let line = Mark::line(
                grid.centre(from),
                grid.centre(to),
                width,
                style.theme.conflict.strong,
            );
            // It goes by the two rows, so that its end stays with a queen who moves along hers.
            let line = line
                .on(Layer::Node)
                .drawn_in()
                .appearing(QUEEN_HAS_COME..QUEEN_HAS_COME + 1.0);
            picture.add(line.key(("attack", from.row, to.row)));
        }
        for queen in &self.queens {
            queen.draw(picture, grid.corner, square, style.theme.muted);
        }
    }

    /// Numbers as many rows and columns as there is room for.
    fn draw_numbers(&self, picture: &mut Picture, style: &Style, grid: Grid) {
        let every = (NUMBERS_MARGIN * style.text / grid.square).ceil() as usize;
        let outside = NUMBERS_MARGIN * style.text / 2.0 + BORDER;
        for number in (every..=self.size).step_by(every) {
            let along = (number as f64 - 0.5) * grid.square;
            for offset in [dvec2(along, -outside), dvec2(-outside, along)] {
                picture.place(
                    Mark::text(number.to_string(), style.text, style.theme.muted)
                        .at(grid.corner + offset),
                );
            }
        }
    }

    fn draw_row(&self, picture: &mut Picture, style: &Style, grid: Grid, row: usize) {
        let theme = style.theme;
        let colours = square_colours(theme);
        let safe = self.safe_columns(row);
        let pairs_elsewhere = match &self.counted {
            Some(counted) if counted.is_of_pairs => {
                counted.placement.without(row).clashes().count()
            }
            Some(_) | None => 0,
        };
        for column in 0..self.size {
            let square = Square { row, column };
            let at = grid.centre(square);
            let is_safe = safe.map(|columns| columns >> column & 1 == 1);
            let mut fill = colours[(row + column) % 2];
            if is_safe == Some(false) {
                self.draw_shadow(picture, theme, grid, square, fill);
            }
            if let Some(counted) = &self.counted
                && counted.placement.column(row) != Some(column)
            {
                let count = pairs_elsewhere + counted.placement.attackers(square).count();
                let is_best = counted.best == Some(count);
                let attacks = count - pairs_elsewhere;
                fill = draw_count(
                    picture,
                    style,
                    (at, grid.square),
                    [count, attacks],
                    is_best,
                    fill,
                );
            }

            let mark = Mark::square(at, grid.square, 0.0, fill).on(Layer::Ground);
            picture.add_target(mark.bounds(), Target::Cell(row * self.size + column));
            if self.size <= LARGEST_TWEENED {
                picture.add(mark.key(("square", self.size, row, column)));
            } else if fill != colours[0] {
                picture.add(mark);
            }
            if is_safe == Some(true) && self.marks_safe_squares {
                picture.add(Mark::disc(at, grid.square * 0.26, theme.open.strong));
            }
        }
    }

    /// Darkens an attacked square. The shadow spreads from the queen who casts it.
    fn draw_shadow(
        &self,
        picture: &mut Picture,
        theme: &Theme,
        grid: Grid,
        square: Square,
        fill: Colour,
    ) {
        let colour = if theme.is_dark {
            fill.lerp_to_gamma(theme.well, ATTACKED_SHADE_IN_DARK)
        } else {
            fill.lerp_to_gamma(theme.wall, ATTACKED_SHADE)
        };
        let mut shadow =
            Mark::square(grid.centre(square), grid.square, 0.0, colour).on(Layer::Edge);
        if self.size <= LARGEST_TWEENED {
            let attackers = self
                .shading
                .iter()
                .flat_map(|queens| queens.attackers(square));
            let rows_away = attackers.map(|queen| queen.row.abs_diff(square.row)).min();
            let begins = QUEEN_HAS_COME + SHADOW_PER_SQUARE * rows_away.unwrap_or(0) as f32;
            shadow = shadow.appearing(begins..begins + SHADOW_FADE).key((
                "shadow",
                self.size,
                square.row,
                square.column,
            ));
        }
        picture.add(shadow);
    }

    /// A bit for each column. `None` for a row that is not shaded.
    fn safe_columns(&self, row: usize) -> Option<u64> {
        let shading = self.shading.as_ref()?;
        match shading.column(row) {
            None => Some(shading.safe_columns(row)),
            Some(column) if self.shades_filled_rows => Some(1 << column),
            Some(_) => None,
        }
    }
}

/// Writes `count` on the square with this centre and side. Returns the square's colour, which tells
/// its `attacks` where no number fits.
fn draw_count(
    picture: &mut Picture,
    style: &Style,
    (centre, square): (DVec2, f64),
    [count, attacks]: [usize; 2],
    is_best: bool,
    usual_fill: Colour,
) -> Colour {
    const SHADE_PER_ATTACK: f32 = 0.16;
    const DEEPEST_SHADE: f32 = 0.8;
    /// In text sizes.
    const SMALLEST_WITH_NUMBER: f64 = 1.15;
    /// In widths of a square.
    const NUMBER: f64 = 0.42;
    const PATCH: f64 = 0.56;
    let theme = style.theme;
    let digits = count.max(1).ilog10() + 1;
    if square < style.text * SMALLEST_WITH_NUMBER * f64::from(digits).sqrt() {
        let share = (attacks as f32 * SHADE_PER_ATTACK).min(DEEPEST_SHADE);
        return square_colours(theme)[0].lerp_to_gamma(theme.conflict.strong, share);
    }
    let size = (square * NUMBER).max(style.text);
    let (number, fill) = if is_best {
        (
            Mark::bold(count.to_string(), size, theme.ink),
            theme.solution.soft,
        )
    } else {
        (Mark::text(count.to_string(), size, theme.ink), usual_fill)
    };
    // The lines between queens pass behind the patch.
    let width = (square * PATCH).max(number.size().max_element());
    let patch = Mark::square(centre, width, width / 2.0, fill).on(Layer::Detail);
    picture.add(patch.carrying(vec![number]));
    fill
}
