//! A seeded set of boards to try a program on.

use rand::{Rng, seq::IndexedRandom};

use super::{
    faults::{Fault, Faulty},
    intake::check_size,
    traps::traps,
};
use crate::{
    language::{Error, Language, Localize, error_of, t},
    problems::puzzle::{Board, Distances},
    replay::spreadsheet,
    setup::{seeded, tables},
};

/// From easy to hard.
const DEPTHS: [u8; 7] = [1, 5, 10, 14, 18, 22, 26];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Solved,
    Ordinary,
    Exposes(Fault),
    Unreachable,
}

impl Purpose {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Ordinary => "ordinary",
            Self::Exposes(fault) => fault.into(),
            Self::Unreachable => "unreachable",
        }
    }
}

impl Localize for Purpose {
    fn text(&self, l: Language) -> String {
        match self {
            Self::Solved => t!(l, "purpose-solved"),
            Self::Ordinary => t!(l, "purpose-ordinary"),
            Self::Exposes(fault) => t!(l, "purpose-exposes", fault = fault.text(l)),
            Self::Unreachable => t!(l, "unreachable"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub start: Board,
    pub optimum: Option<u8>,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exam {
    pub goal: Board,
    /// From easy to hard, and then the unreachable one.
    pub questions: Vec<Question>,
}

impl Exam {
    pub const MOST_BOARDS: usize = 1000;

    /// Draws the boards of an exam. With fewer boards than usual, the most telling ones are kept.
    pub fn new(goal: Board, boards: Option<usize>, seed: u64) -> Result<Self, Error> {
        check_size(goal)?;
        if boards.is_some_and(|boards| boards > Self::MOST_BOARDS) {
            return Err(error_of!("exam-too-many", limit = Self::MOST_BOARDS));
        }
        let distances = tables::distances(goal);
        let rng = &mut seeded(seed);
        let ordinary = DEPTHS.map(|depth| (at_depth(&distances, depth, rng), Purpose::Ordinary));
        let [_, (easy, _), ..] = ordinary;

        let mut starts = vec![(goal, Purpose::Solved), (easy, Purpose::Ordinary)];
        starts.push((easy.odd_twin(), Purpose::Unreachable));
        let mut more_traps = Vec::new();
        for program in Faulty::all(goal) {
            let traps = traps(&program, &distances, rng);
            let mut traps = traps
                .into_iter()
                .map(|board| (board, Purpose::Exposes(program.fault)));
            starts.extend(traps.next());
            more_traps.extend(traps);
        }
        starts.extend(ordinary.into_iter().chain(more_traps));

        let mut exam = Self {
            goal,
            questions: Vec::new(),
        };
        for (start, purpose) in starts {
            exam.add(start, purpose, &distances);
        }
        let wanted = boards.unwrap_or(exam.questions.len());
        while exam.questions.len() < wanted {
            let start = distances.boards().choose(rng).copied().unwrap_or(goal);
            exam.add(start, Purpose::Ordinary, &distances);
        }
        exam.questions.truncate(wanted);
        exam.questions
            .sort_by_key(|question| question.optimum.unwrap_or(u8::MAX));
        Ok(exam)
    }

    fn add(&mut self, start: Board, purpose: Purpose, distances: &Distances) {
        if self
            .questions
            .iter()
            .all(|question| question.start != start)
        {
            self.questions.push(Question {
                start,
                optimum: distances.of(start),
                purpose,
            });
        }
    }

    /// Writes the boards with the answers, for the examiner.
    pub fn to_csv(&self, l: Language) -> Vec<u8> {
        let headers = [
            t!(l, "start"),
            t!(l, "goal"),
            t!(l, "exam-optimum"),
            t!(l, "exam-moves"),
            t!(l, "exam-purpose"),
        ];
        let row = |question: &Question| {
            let path = self.solution(question);
            let moves = path
                .windows(2)
                .map(|pair| pair[0].direction_to(pair[1]).text(l));
            vec![
                spaced(question.start),
                spaced(self.goal),
                question
                    .optimum
                    .map(|moves| moves.to_string())
                    .unwrap_or_default(),
                moves.collect::<Vec<_>>().join(" "),
                question.purpose.text(l),
            ]
        };
        spreadsheet::to_csv(&headers, self.questions.iter().map(row))
    }

    /// A shortest path, which is empty if there is none.
    pub fn solution(&self, question: &Question) -> Vec<Board> {
        tables::distances(self.goal).path_from(question.start)
    }
}

fn spaced(board: Board) -> String {
    let tiles: Vec<String> = board.tiles().map(|tile| tile.to_string()).collect();
    tiles.join(" ")
}

fn at_depth(distances: &Distances, depth: u8, rng: &mut impl Rng) -> Board {
    let chosen = distances.at_depth(depth).choose(rng);
    chosen.copied().unwrap_or(distances.goal())
}
