//! A game that is being played on the board. It has no steps.

use std::ops::Range;

use super::sources::game_title;
use crate::{
    language::{Language, captions::GameNaming, names, t},
    lesson::{GameRecord, Scoreboard},
    picture::{
        Picture, Rect, Target,
        games::{blunder_sentences, draw_play, draw_why, why_caption},
    },
    problems::board_game::{Position, Score, explain::Explanation},
    replay::{Count, List, Replay, Row, Sight},
    search::game::Player,
    setup::{GameSetup, Seating},
};

pub struct Match {
    pub setup: GameSetup,
    pub game: GameRecord,
    /// Each move's backed-up value, from X's side.
    pub hints: Vec<(usize, Score)>,
    /// The reasons for a move of the computer's. A lost game has them unasked.
    pub why: Option<Explanation>,
    /// Whether those reasons are shown in place of the board.
    pub is_explaining: bool,
}

impl Match {
    /// The position alone, with no moves behind it.
    pub fn of(setup: GameSetup) -> Self {
        Self {
            setup,
            game: GameRecord::default(),
            hints: Vec::new(),
            why: None,
            is_explaining: false,
        }
    }

    fn explained(&self) -> Option<&Explanation> {
        if self.is_explaining {
            self.why.as_ref()
        } else {
            None
        }
    }

    /// Who has won, and which move lost the game.
    fn victory(&self, l: Language, winner: Player) -> String {
        let line = names::whole_line(l, self.setup.position);
        let mut sentences = vec![t!(l, "has-won", mark = names::mark(winner), line = line)];
        if let Some(why) = &self.why
            && let Some(blunder) = why.blunder
        {
            sentences.extend(blunder_sentences(l, why.position, blunder));
        }
        l.paragraph(&sentences)
    }
}

impl Replay for Match {
    fn has_steps(&self) -> bool {
        false
    }

    fn title(&self, l: Language) -> String {
        game_title(l, &self.setup, None)
    }

    fn caption(&self, l: Language, _: usize) -> String {
        let position = self.setup.position;
        let mark = names::mark(position.mover());
        if let Some(why) = self.explained() {
            if why.is_best {
                why_caption(l, why)
            } else {
                t!(l, "why-other-strength")
            }
        } else if let Some(winner) = position.winner() {
            self.victory(l, winner)
        } else if position.is_over() {
            t!(l, "drawn")
        } else if self.setup.is_computers_turn() {
            t!(l, "ai-thinking", mark = mark)
        } else {
            match position {
                Position::TicTacToe(_) => t!(l, "your-turn", mark = mark),
                Position::Connect4(_) => t!(l, "your-column", mark = mark),
            }
        }
    }

    fn counts(&self, l: Language, _: usize) -> Vec<Count> {
        let Scoreboard { x, o, draws } = self.game.score();
        let you = |games| Count::new(games, t!(l, "score-you"));
        let computer = |games| Count::new(games, t!(l, "score-computer"));
        let side = |games, mark: &str| Count::new(games, t!(l, "wins", mark = mark));
        let mut counts = match self.setup.seating {
            Seating::HumanFirst => vec![you(x), computer(o)],
            Seating::HumanSecond => vec![you(o), computer(x)],
            Seating::TwoHumans | Seating::TwoAis => vec![side(x, "X"), side(o, "O")],
        };
        counts.push(Count::new(draws, t!(l, "draws")));
        counts
    }

    fn lists<'a>(&'a self, sight: &'a Sight) -> Vec<List<'a>> {
        let l = sight.style.l;
        let positions = &self.game.positions;
        let moves = positions.len().saturating_sub(1);
        let row = move |turn: usize| {
            let before = positions[turn];
            Row {
                target: Some(Target::Move(turn)),
                number: Some(turn + 1),
                name: self
                    .setup
                    .play(l, Some(before.mover()), before, positions[turn + 1]),
                figures: Vec::new(),
                is_lit: turn + 1 == moves,
            }
        };
        let rows = move |turns: Range<usize>| turns.map(row).collect();
        vec![List {
            follows_end: true,
            help: Some(t!(l, "game-moves-help")),
            ..List::new(t!(l, "game-moves"), sight.style.theme.closed, moves, rows)
        }]
    }

    fn draw(&mut self, sight: &Sight, room: Rect) -> Vec<Picture> {
        let mut picture = Picture::new(room);
        if let Some(why) = self.explained() {
            draw_why(&mut picture, &sight.style, why);
        } else {
            let position = self.setup.position;
            let before = self.game.positions.iter().nth_back(1);
            let newest = before.and_then(|&before| position.move_from(before));
            draw_play(&mut picture, &sight.style, position, newest, &self.hints);
        }
        vec![picture]
    }
}
