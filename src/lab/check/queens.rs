//! Checks the solutions that a program for N queens printed, as boards or as lists of columns.

use std::ops::RangeInclusive;

use rustc_hash::FxHashSet;
use strum::IntoStaticStr;

use super::{
    finding::{Finding, numbers, plain_lines},
    log::Log,
};
use crate::{
    language::{Bilingual, Error, error_of, numbers::count, t},
    problems::queens::{Placement, Square, count_all},
    search::progress::Progress,
};

/// Smaller boards have no solution to check, and larger ones too many to print.
const SIZES: RangeInclusive<usize> = 4..=14;
const MOST_READ: usize = 400_000;
const QUEEN_MARKS: [char; 5] = ['Q', 'q', '♛', '♕', '后'];

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum QueensVerdict {
    Complete,
    Incomplete,
    Illegal,
    Nothing,
}

pub struct QueensReview {
    pub verdict: QueensVerdict,
    /// How many different right solutions were printed, and how many there are.
    pub distinct: usize,
    pub total: u64,
    pub finding: Finding,
}

/// A solution as it is printed.
struct Printed {
    line: u32,
    /// Each row's column. It is empty if some row has no queen, or several.
    columns: Vec<usize>,
    form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Board,
    List,
    /// A list without spaces, which a large count looks like too.
    Packed,
}

pub fn check_queens(log: &Log, size: usize) -> Result<QueensReview, Error> {
    if !SIZES.contains(&size) {
        return Err(error_of!(
            "queens-check-size",
            least = SIZES.start(),
            most = SIZES.end()
        ));
    }
    let printed = read(log, size);
    let lists = printed.iter().filter(|one| one.form != Form::Board);
    let with_zero = lists
        .clone()
        .filter(|list| list.columns.contains(&0))
        .count();
    let first_column = usize::from(2 * with_zero < lists.count());

    let mut right = FxHashSet::default();
    let mut first_wrong = None;
    for one in &printed {
        let first_column = if one.form == Form::Board {
            0
        } else {
            first_column
        };
        match placement(&one.columns, first_column, size)? {
            Some(board) if board.is_solution() => _ = right.insert(board),
            board => _ = first_wrong.get_or_insert((one.line, board)),
        }
    }

    let total = count_all(size, &Progress::default())?.total;
    let verdict = if first_wrong.is_some() {
        QueensVerdict::Illegal
    } else if right.is_empty() {
        QueensVerdict::Nothing
    } else if right.len() as u64 == total {
        QueensVerdict::Complete
    } else {
        QueensVerdict::Incomplete
    };
    let headline = Bilingual::new(|l| {
        let (distinct, total) = (count(right.len()), count(total));
        match verdict {
            QueensVerdict::Complete => t!(l, "queens-complete", total),
            QueensVerdict::Incomplete => t!(l, "queens-incomplete", distinct, total),
            QueensVerdict::Illegal => t!(l, "queens-illegal", distinct, total),
            QueensVerdict::Nothing => t!(l, "queens-nothing", size),
        }
    });
    let finding = Finding {
        is_good: verdict == QueensVerdict::Complete,
        reading: Bilingual::new(|l| t!(l, "queens-read", printed = count(printed.len()))),
        headline,
        remarks: first_wrong
            .map(|(line, board)| fault(line, board))
            .into_iter()
            .collect(),
    };
    Ok(QueensReview {
        verdict,
        distinct: right.len(),
        total,
        finding,
    })
}

fn placement(
    columns: &[usize],
    first_column: usize,
    size: usize,
) -> Result<Option<Placement>, Error> {
    let mut board = Placement::empty(size)?;
    for row in 0..size {
        match columns
            .get(row)
            .and_then(|column| column.checked_sub(first_column))
        {
            Some(column) if column < size => board = board.with(Square { row, column }),
            _ => return Ok(None),
        }
    }
    Ok(Some(board))
}

fn fault(line: u32, board: Option<Placement>) -> Bilingual {
    let clash = board.and_then(|board| board.clashes().next());
    Bilingual::new(|l| match clash {
        Some((a, b)) => t!(
            l,
            "queens-printed-clash",
            line = count(line),
            first = (a.row.min(b.row) + 1),
            second = (a.row.max(b.row) + 1)
        ),
        None => t!(l, "queens-misshapen", line = count(line)),
    })
}

fn read(log: &Log, size: usize) -> Vec<Printed> {
    let mut printed = Vec::new();
    let mut rows: Vec<(u32, Vec<char>)> = Vec::new();
    for (line, text) in plain_lines(log) {
        if let Some(cells) = row_of_board(&text, size) {
            rows.push((line, cells));
        } else if text.contains(char::is_alphanumeric) {
            rows.clear();
            let (form, lists) = lists(&text, size);
            printed.extend(lists.into_iter().map(|columns| Printed {
                line,
                columns,
                form,
            }));
        }
        if rows.len() == size {
            printed.push(Printed {
                line: rows[0].0,
                columns: columns_of_board(&rows),
                form: Form::Board,
            });
            rows.clear();
        }
        if printed.len() >= MOST_READ {
            break;
        }
    }
    drop_other_numbers(&mut printed);
    printed
}

/// Drops the numbers above the columns of boards, and a count that has as many digits as a solution.
fn drop_other_numbers(printed: &mut Vec<Printed>) {
    if printed.iter().any(|one| one.form == Form::Board) {
        let counts_up = |one: &Printed| one.columns.is_sorted_by(|a, b| a + 1 == *b);
        printed.retain(|one| one.form == Form::Board || !counts_up(one));
    }
    let packed = printed
        .iter()
        .filter(|one| one.form == Form::Packed)
        .count();
    if packed < printed.len() - packed {
        printed.retain(|one| one.form != Form::Packed);
    }
}

/// Reads a row as it stands, or as `NumPy` prints it, or after its number.
fn row_of_board(text: &str, size: usize) -> Option<Vec<char>> {
    let without_points = text.replace(".0", "").replace('.', "");
    let after_number = text
        .trim_start()
        .trim_start_matches(|mark: char| mark.is_ascii_digit() || mark == ':');
    [text, after_number, &without_points]
        .into_iter()
        .find_map(|text| cells_of_row(text, size))
}

/// A row has as many cells as the board is wide, with two marks among them, or three if it is chequered.
fn cells_of_row(text: &str, size: usize) -> Option<Vec<char>> {
    let is_cell = |mark: &char| !mark.is_whitespace() && !"|│,[]'\"".contains(*mark);
    let cells: Vec<char> = text.chars().filter(is_cell).take(size + 1).collect();
    let marks: FxHashSet<char> = cells.iter().copied().collect();
    let most_marks = if cells.iter().any(|mark| QUEEN_MARKS.contains(mark)) {
        3
    } else {
        2
    };
    let is_list = cells.iter().any(|mark| ('2'..='9').contains(mark));
    (cells.len() == size && (2..=most_marks).contains(&marks.len()) && !is_list).then_some(cells)
}

/// A queen is a mark that is known for one, or else the rarest.
fn columns_of_board(rows: &[(u32, Vec<char>)]) -> Vec<usize> {
    let cells = || rows.iter().flat_map(|(_, cells)| cells).copied();
    let rarest = cells().min_by_key(|&mark| cells().filter(|&other| other == mark).count());
    let queen = cells().find(|mark| QUEEN_MARKS.contains(mark)).or(rarest);
    let column = |(_, cells): &(u32, Vec<char>)| {
        let mut places = (0..cells.len()).filter(|&place| Some(cells[place]) == queen);
        let first = places.next()?;
        places.next().is_none().then_some(first)
    };
    rows.iter()
        .map(column)
        .collect::<Option<_>>()
        .unwrap_or_default()
}

/// The lists on a line: in brackets of their own, or one that may follow its number or a label.
fn lists(text: &str, size: usize) -> (Form, Vec<Vec<usize>>) {
    let mut lists: Vec<Vec<usize>> = text.split(['[', ']']).map(numbers).collect();
    lists.retain(|list| list.len() == size);
    if !lists.is_empty() {
        return (Form::List, lists);
    }

    let text = text.rsplit(':').next().unwrap_or_default();
    let all = numbers(text);
    let packed = text.split_whitespace().last().unwrap_or_default();
    let is_packed = packed.len() == size && packed.bytes().all(|byte| byte.is_ascii_digit());
    if all.len() == size + 1 {
        (Form::List, vec![all[1..].to_vec()])
    } else if all.len() == size {
        (Form::List, vec![all])
    } else if all.len() == 2 * size {
        (Form::List, vec![columns_of_squares(&all)])
    } else if is_packed && all.len() <= 2 {
        let digits = packed.bytes().map(|digit| usize::from(digit - b'0'));
        (Form::Packed, vec![digits.collect()])
    } else {
        (Form::List, Vec::new())
    }
}

/// Reads pairs of a row and a column. Either may come first, since a solution's mirror image is one too.
fn columns_of_squares(numbers: &[usize]) -> Vec<usize> {
    let mut squares: Vec<&[usize]> = numbers.chunks(2).collect();
    squares.sort();
    if squares.windows(2).any(|pair| pair[0][0] + 1 != pair[1][0]) {
        return Vec::new();
    }
    squares.iter().map(|square| square[1]).collect()
}
