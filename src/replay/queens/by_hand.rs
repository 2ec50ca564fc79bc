//! A board on which queens are placed by hand. It has no steps.

use crate::{
    language::{Language, Localize, numbers::count, t},
    picture::{Picture, Rect, queens::Chessboard},
    replay::{Count, Replay, Sight},
    setup::QueensSetup,
};

pub struct ByHand {
    pub setup: QueensSetup,
    /// The number of solutions that keep these queens, once it is known.
    pub ways: Option<u64>,
}

impl Replay for ByHand {
    fn has_steps(&self) -> bool {
        false
    }

    fn title(&self, l: Language) -> String {
        self.setup.title_with(l, &t!(l, "mode-try"))
    }

    fn caption(&self, l: Language, _: usize) -> String {
        if let Err(clash) = self.setup.check_given() {
            return clash.text(l);
        }
        if self.setup.given.is_solution() {
            return t!(l, "try-solved");
        }
        match self.ways {
            Some(0) => t!(l, "try-hopeless"),
            Some(ways) => t!(l, "try-ways", ways = count(ways)),
            None => t!(l, "try-help"),
        }
    }

    fn counts(&self, l: Language, _: usize) -> Vec<Count> {
        let mut counts = vec![Count::new(
            self.setup.given.queens().count(),
            t!(l, "placed"),
        )];
        if let Some(ways) = self.ways {
            counts.push(Count::new(ways, t!(l, "still-possible")));
        }
        counts
    }

    fn draw(&mut self, sight: &Sight, room: Rect) -> Vec<Picture> {
        let theme = sight.style.theme;
        let given = self.setup.given;
        let mut board = Chessboard::of(&given, |queen| {
            if given.attackers(queen).next().is_some() {
                theme.conflict.strong
            } else if given.is_solution() {
                theme.solution.strong
            } else {
                theme.ink
            }
        });
        board.shading = Some(given);
        board.shades_filled_rows = true;
        let mut picture = Picture::new(room);
        board.draw(&mut picture, &sight.style, room);
        vec![picture]
    }
}
