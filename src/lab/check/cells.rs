//! What on a line could be a tile: the digits 0 to 8 and the marks for the blank, with their
//! columns.

const TAB_WIDTH: u32 = 8;
const ESCAPE: char = '\x1b';
/// From here on, a character takes two columns of a terminal.
const FIRST_WIDE: char = '\u{2E80}';
pub const TILES: usize = 9;

/// How a cell is joined to the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Joint {
    /// As in `283`.
    Packed,
    /// By spaces, commas, brackets or rules.
    Spaced,
    /// By a word or another number, so that the two are not in one row.
    Apart,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub tile: u8,
    pub column: u32,
    pub joint: Joint,
}

/// The `length` cells from `from`, if they are whole words in one row.
pub fn window(cells: &[Cell], from: usize, length: usize) -> Option<&[Cell]> {
    let window = cells.get(from..from + length)?;
    let is_packed = |cell: &Cell| cell.joint == Joint::Packed;
    let cuts_a_word = is_packed(&window[0]) || cells.get(from + length).is_some_and(is_packed);
    let is_split = window[1..].iter().any(|cell| cell.joint == Joint::Apart);
    if cuts_a_word || is_split {
        None
    } else {
        Some(window)
    }
}

/// A bit for each tile among the cells.
pub fn tile_bits(cells: &[Cell]) -> u16 {
    cells.iter().fold(0, |bits, cell| bits | 1 << cell.tile)
}

pub fn read_cells(line: &str) -> Vec<Cell> {
    let mut reader = Reader {
        rest: line,
        column: 0,
        joint: Joint::Apart,
        cells: Vec::new(),
    };
    while let Some(mark) = reader.rest.chars().next() {
        reader.read_from(mark);
    }
    reader.cells
}

struct Reader<'a> {
    rest: &'a str,
    column: u32,
    /// Of the next cell.
    joint: Joint,
    cells: Vec<Cell>,
}

impl Reader<'_> {
    fn read_from(&mut self, mark: char) {
        if value_of(mark).is_some() {
            self.read_number();
            // In `'1' '2'`, the quotes round the space hold no blank.
            self.skip_while(|mark| matches!(mark, '\'' | '"'));
        } else if let Some(rest) = after_colour_code(self.rest) {
            self.rest = rest;
        } else if self.rest.starts_with("' '") || self.rest.starts_with("\" \"") {
            self.skip();
            self.add(0);
            self.skip();
            self.skip();
            self.joint = Joint::Spaced;
        } else if mark.is_ascii_alphabetic() {
            // The underscore of `g_score` is no blank.
            self.skip_while(|mark| mark.is_ascii_alphabetic() || mark == '_');
            self.joint = Joint::Apart;
        } else {
            self.skip();
            if mark.is_alphabetic() || matches!(mark, ':' | '=' | '：' | '＝') {
                self.joint = Joint::Apart;
            }
        }
    }

    fn read_number(&mut self) {
        let first = self.cells.len();
        while let Some(value) = self.rest.chars().next().and_then(value_of) {
            self.add(value);
            self.skip();
        }
        let digits = &self.cells[first..];
        let bits = tile_bits(digits);
        let mut are_tiles = bits < 1 << TILES && bits.count_ones() as usize == digits.len();

        // `2.` and `2.0` are tiles, and `2.5` is not.
        if digits.len() == 1 && self.rest.starts_with('.') {
            self.skip();
            self.skip_while(|mark| mark == '0');
            are_tiles &= !self.rest.starts_with(|mark: char| mark.is_ascii_digit());
            self.skip_while(|mark| mark.is_ascii_digit());
        }
        if are_tiles {
            self.joint = Joint::Spaced;
        } else {
            self.cells.truncate(first);
            self.joint = Joint::Apart;
        }
    }

    fn add(&mut self, tile: u8) {
        self.cells.push(Cell {
            tile,
            column: self.column,
            joint: self.joint,
        });
        self.joint = Joint::Packed;
    }

    fn skip(&mut self) {
        let mut marks = self.rest.chars();
        self.column = match marks.next() {
            Some('\t') => (self.column + 1).next_multiple_of(TAB_WIDTH),
            Some(FIRST_WIDE..) => self.column + 2,
            _ => self.column + 1,
        };
        self.rest = marks.as_str();
    }

    fn skip_while(&mut self, is_skipped: impl Fn(char) -> bool) {
        while self.rest.starts_with(&is_skipped) {
            self.skip();
        }
    }
}

fn value_of(mark: char) -> Option<u8> {
    match mark {
        '_' | '＿' => Some(0),
        '0'..='9' => Some(mark as u8 - b'0'),
        '０'..='９' => Some((mark as u32 - '０' as u32) as u8),
        _ => None,
    }
}

/// What follows a code such as `[1;36m`. Copying often loses the escape before it.
pub fn after_colour_code(text: &str) -> Option<&str> {
    let code = text.strip_prefix(ESCAPE).unwrap_or(text);
    let code = code.strip_prefix('[')?;
    code.trim_start_matches(|mark: char| mark.is_ascii_digit() || mark == ';')
        .strip_prefix('m')
}
