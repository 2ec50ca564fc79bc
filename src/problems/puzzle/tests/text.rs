//! Boards as text.

use super::{board, random_board};
use crate::{
    problems::{
        puzzle::{Board, BoardFault},
        text::OnLine,
    },
    search::tests::{for_all, mistyped, seeded},
};

const SPELLINGS: &[&str] = &[
    "283164705",
    "283/164/7_5",
    "283 164 7*5",
    "2-8-3\n1-6-4\n7-_-5",
    "2 8 3 1 6 4 7 0 5",
    "[[2, 8, 3], [1, 6, 4], [7, 0, 5]]",
    "2\t8\t3\r\n1\t6\t4\r\n7\t\t5\r\n",
    ",,,\n,2,8,3\n,1,6,4\n,7,,5\n",
    "２、８、３；１，６，４；７　□　５",
    "\u{feff}283\n164\n7X5",
];

#[test]
fn a_board_may_be_typed_in_many_ways() {
    for text in SPELLINGS {
        assert_eq!(
            text.parse(),
            Ok(Board::from_tiles(&[2, 8, 3, 1, 6, 4, 7, 0, 5])),
            "{text}"
        );
    }
}

#[test]
fn every_written_form_reads_back_wherever_the_blank_is() {
    let mut rng = seeded(1);
    for side in Board::SIDES.cycle().take(400) {
        let board = random_board(side, &mut rng);
        let cell = |tile: u8| match tile {
            0 => String::new(),
            _ => tile.to_string(),
        };
        let cells: Vec<String> = board.tiles().map(cell).collect();
        let rows: Vec<String> = cells.chunks(side).map(|row| row.join("\t")).collect();
        let sheet = rows.join("\n");
        for text in [
            board.to_string(),
            board.rows("/"),
            board.rows("\n"),
            serde_json::to_string(&board).unwrap(),
            sheet,
        ] {
            assert_eq!(text.parse(), Ok(board), "{text}");
            assert_eq!(Board::from_file(&text), Ok(board), "{text}");
            assert_eq!(
                Board::from_file(&format!("\n{side}\n{text}\n\n")),
                Ok(board),
                "{text}"
            );
        }
    }
}

#[test]
fn a_refusal_gives_the_count_or_the_tile() {
    for (text, fault) in [
        ("", BoardFault::WrongCount(0)),
        ("28316470", BoardFault::WrongCount(8)),
        (
            "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0",
            BoardFault::WrongCount(15),
        ),
        (
            "283164775",
            BoardFault::Doubled {
                tile: 7,
                missing: 0,
            },
        ),
        (
            "283164709",
            BoardFault::TooHigh {
                tile: "9".into(),
                highest: 8,
            },
        ),
        (
            "1 2 300 0",
            BoardFault::TooHigh {
                tile: "300".into(),
                highest: 3,
            },
        ),
        ("2831647q5", BoardFault::NotATile("q".into())),
    ] {
        assert_eq!(text.parse::<Board>(), Err(fault), "{text}");
    }
}

#[test]
fn a_fault_in_a_file_has_its_line() {
    assert_eq!(
        Board::from_file("3\n1 2 3\n\n4 q 6\n7 8 0"),
        Err(OnLine::at(4, BoardFault::NotATile("q".into())))
    );
    assert_eq!(
        Board::from_file("1\n0"),
        Err(OnLine::at(1, BoardFault::WrongSide(1)))
    );
    let doubled = "1 2 3 4\n5 6 7 1\n9 10 11 12\n13 14 15 0";
    assert_eq!(
        Board::from_file(doubled),
        Err(OnLine::at(
            2,
            BoardFault::Doubled {
                tile: 1,
                missing: 8
            }
        ))
    );
    assert_eq!(Board::from_file("123\n416\n780").unwrap_err().line, Some(2));
    assert_eq!(Board::from_file("2\n12\n30"), Ok(board("1230")));
}

#[test]
fn mistyped_boards_are_refused_or_hold_each_tile_once() {
    let slips = &[
        "0",
        "3",
        "16",
        "999999999999999999999",
        " ",
        ",",
        "\t",
        "\n",
        "/",
        "_",
        "[",
        "-",
    ];
    for_all(3000, &mistyped(SPELLINGS, slips), |text| {
        let readings = [text.parse().ok(), Board::from_file(&text).ok()];
        for board in readings.into_iter().flatten() {
            let mut tiles: Vec<u8> = board.tiles().collect();
            tiles.sort_unstable();
            assert!(tiles.into_iter().eq(0..board.cells() as u8));
            assert_eq!(board.to_string().parse(), Ok(board));
        }
    });
}

#[test]
fn a_file_may_have_comments() {
    let text = "# 1 of 2\n3\n2 8 3 # top\n1 6 4\n7 0 5\n";
    assert_eq!(Board::from_file(text), Ok(board("283164705")));
}

#[test]
fn usual_goals_have_names() {
    assert_eq!(Board::read_goal("Snail", 3), Ok(board("123804765")));
    assert_eq!(Board::read_goal("blank_first", 2), Ok(board("0123")));
    let spiral = board("1 2 3 4 12 13 14 5 11 0 15 6 10 9 8 7");
    assert_eq!(Board::read_goal("snail", 4), Ok(spiral));
}

#[test]
fn a_board_that_is_being_typed_is_told_from_a_wrong_one() {
    let so_far = |text| Board::ordered(3).tiles_so_far(text);
    assert_eq!(
        [so_far("2831"), so_far("28q"), so_far("283164755")],
        [Some(4), None, None]
    );
    assert_eq!(Board::ordered(4).tiles_so_far("15 14"), Some(2));
}
