//! One problem as it stands on paper: what is asked, and the answer.

use serde::{Deserialize, Serialize};

use super::{
    ask::{Ask, Asking},
    by_hand::too_long,
    statement::Statement,
};
use crate::{
    language::{Error, error_of},
    picture::Picture,
    replay::{
        self, Working,
        paper::{percent_of_width, to_svg},
    },
    setup::Setup,
};

/// An empty table has a multiple of this many rows, and some to spare, so that it does not tell
/// how long the search is.
const ROW_STEP: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Paper {
    pub statement: Statement,
    /// The question's figure, as SVG.
    pub figure: String,
    /// The table to fill in. Without one, the rest of the page is room to draw.
    pub empty_table: Option<Working>,
    pub key: Key,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    pub result: String,
    /// The answer's part in words, if it has one.
    pub lines: Vec<String>,
    /// The worked figure, as SVG.
    pub figure: String,
    pub percent_of_width: u8,
    pub table: Option<Working>,
}

/// The question's figure, and the key's.
pub struct Figures {
    pub question: Picture,
    pub worked: Picture,
}

impl Paper {
    /// A question that is answered in a drawing.
    pub fn drawn(statement: Statement, figures: Figures, result: String) -> Result<Self, Error> {
        if figures.question.is_incomplete {
            return Err(error_of!("sheet-too-large"));
        }
        Ok(Self {
            statement,
            figure: to_svg(figures.question),
            empty_table: None,
            key: Key {
                result,
                lines: Vec::new(),
                percent_of_width: percent_of_width(&figures.worked),
                figure: to_svg(figures.worked),
                table: None,
            },
        })
    }

    /// A question that is answered by working a search. Its table has `rows`, if their number is
    /// no secret.
    pub fn searched(
        setup: &Setup,
        asking: Asking,
        statement: Statement,
        figures: Figures,
        rows: Option<usize>,
    ) -> Result<Self, Error> {
        let working = replay::table(asking.l, setup, asking.course)?;
        let mut paper = Self::drawn(statement, figures, working.result.clone())?;
        if asking.ask != Ask::Table {
            return Ok(paper);
        }
        let rows = rows.unwrap_or((working.rows.len() + 1).next_multiple_of(ROW_STEP));
        if rows > (Ask::Table.most_taken() + 2).next_multiple_of(ROW_STEP) {
            return Err(too_long(Ask::Table));
        }
        paper.empty_table = Some(Working {
            headers: working.headers.clone(),
            wide_columns: working.wide_columns,
            rows: vec![vec![String::new(); working.headers.len()]; rows],
            ..Working::default()
        });
        if !working.legend.is_empty() {
            paper.statement.rules.push(working.legend.clone());
        }
        paper.key.table = Some(working);
        Ok(paper)
    }
}
