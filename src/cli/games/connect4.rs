//! `searchlab connect4`

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use super::{GameOptions, decide, value_of};
use crate::{
    cli::{
        files::Files,
        output::{Answered, Failure, Format, Printer, json_number},
        spinner::with_progress,
    },
    language::{
        Error, Language, Localize, names,
        numbers::{count, number},
        results::exact_score,
        t,
    },
    platform::storage,
    problems::{
        board_game::Position,
        connect4::{self, COLUMNS, ROWS, Solver},
        text::{before_comment, filled_lines, plain},
    },
    search::{Halt, game::Decision},
    setup::{GameSetup, read_line_weights},
};

#[derive(Args)]
pub struct Connect4Command {
    /// The columns played so far, 1 to 7, such as 4453
    moves: Vec<String>,
    /// Also search to the end of the game, for the exact score
    #[arg(long)]
    solve: bool,
    /// Answer for each line of a file, whose first word is the position
    #[arg(long, value_name = "F", conflicts_with_all = ["moves", "series", "savings"])]
    batch: Option<PathBuf>,
    /// What an open line with one, two and three discs is worth [default: 1,4,16]
    #[arg(long, value_name = "A,B,C")]
    weights: Option<String>,
    #[command(flatten)]
    search: GameOptions,
}

impl Connect4Command {
    pub fn files(&self) -> Files {
        Files::reading(&self.batch)
    }

    pub fn setup(&self, seed: u64) -> Result<GameSetup, Error> {
        let position = Position::Connect4(self.moves.concat().parse()?);
        let mut setup = self.search.setup(position, seed)?;
        setup.solves = self.solve;
        if let Some(weights) = &self.weights {
            setup.game.weights = read_line_weights(weights)?;
        }
        Ok(setup)
    }

    pub fn answer(&self, seed: u64, printer: &mut Printer) -> Result<Answered, Failure> {
        let setup = self.setup(seed)?;
        if self.search.study(&setup, seed, printer)? {
            return Ok(Answered::Fully);
        }
        let positions = match &self.batch {
            Some(path) => read_batch(path)?,
            None => vec![self.moves.concat().parse()?],
        };
        let mut solver = self.solve.then(|| Solver::new(Solver::USUAL_LIMIT));
        let mut worst = Answered::Fully;
        for position in positions {
            let setup = GameSetup {
                position: Position::Connect4(position),
                ..setup
            };
            let answer = with_progress(|progress| Answer {
                position,
                decision: decide(&setup),
                score: solver
                    .as_mut()
                    .map(|solver| solver.score(position, progress)),
            });
            let l = printer.language;
            match printer.format {
                Format::Json => printer.line(answer.json())?,
                Format::Text if self.batch.is_some() => {
                    printer.line(format!("{position}  {}", answer.text(l)))?;
                }
                Format::Text => printer.line(answer.board() + &answer.text(l))?,
            }
            if answer.is_at_limit() {
                worst = Answered::ToALimit;
            }
        }
        Ok(worst)
    }
}

fn read_batch(path: &Path) -> Result<Vec<connect4::Position>, Error> {
    storage::read_with(path, |text| {
        let mut positions = Vec::new();
        for (number, line) in filled_lines(&plain(text)) {
            let mut words = before_comment(line).split_whitespace();
            if let Some(word) = words.next() {
                positions.push(
                    word.parse()
                        .map_err(|fault| Error::from(fault).on_line(number))?,
                );
            }
        }
        Ok::<_, Error>(positions)
    })
}

struct Answer {
    position: connect4::Position,
    decision: Result<Decision<Position>, Halt>,
    score: Option<Result<i8, Halt>>,
}

impl Answer {
    fn is_at_limit(&self) -> bool {
        self.decision.is_err() || matches!(self.score, Some(Err(_)))
    }

    fn column(&self) -> Option<usize> {
        self.decision
            .ok()?
            .best?
            .move_from(Position::Connect4(self.position))
    }

    fn json(&self) -> Value {
        let decision = self.decision.ok();
        let mut fields = json!({
            "status": if self.is_at_limit() { "limit" } else { "solved" },
            "position": self.position.to_string(),
            "move": self.column().map(|column| column + 1),
            "value": decision.map(|decision| json_number(value_of(&decision))),
            "visited": decision.map(|decision| decision.visited),
            "leaves": decision.map(|decision| decision.leaves),
        });
        if let Some(score) = self.score {
            fields["score"] = json!(score.ok());
        }
        fields
    }

    fn text(&self, l: Language) -> String {
        let position = Position::Connect4(self.position);
        let mut sentences = Vec::new();
        match (self.decision, self.column()) {
            (Err(halt), _) => sentences.push(halt.text(l)),
            (Ok(_), None) => sentences.push(t!(l, "game-over")),
            (Ok(decision), Some(column)) => {
                let place = names::place(l, position, column);
                let value = number(value_of(&decision));
                sentences.push(t!(
                    l,
                    "connect4-move",
                    mark = names::mark(position.mover()),
                    place
                ));
                sentences.push(t!(
                    l,
                    "connect4-totals",
                    value,
                    visited = count(decision.visited)
                ));
            }
        }
        sentences.extend(self.score.map(|score| match score {
            Ok(score) => exact_score(l, position.mover(), score),
            Err(halt) => halt.text(l),
        }));
        l.paragraph(&sentences)
    }

    /// Spells the board after the move. Each row ends in a line break.
    fn board(&self) -> String {
        let position = self
            .column()
            .map_or(self.position, |column| self.position.play(column));
        let mut text = String::new();
        for row in (0..ROWS).rev() {
            for column in 0..COLUMNS {
                text.push(' ');
                text += position.disc(column, row).map_or(".", names::mark);
            }
            text.push('\n');
        }
        text + " 1 2 3 4 5 6 7\n"
    }
}
