//! Reading the text of rules, line by line.

use std::str::FromStr;

use super::{
    fault::{Limit, Mistake, RulesFault},
    lines::Line,
    model::{Goal, Place, Quoted, Rule, Rules},
    words::{Reader, Scope},
};
use crate::problems::{
    expression::{SyntaxFault, in_ascii_signs},
    text::{before_comment, excerpt, nearest},
};

/// The words that a line can begin with. Constants are read first and then variables, wherever
/// they stand.
pub const KEYWORDS: [&str; 8] = [
    "let", "state", "start", "goal", "always", "rule", "h", "place",
];

/// Whether a text is meant as rules, and not as another kind of problem.
pub fn are_rules(text: &str) -> bool {
    let has_line = |keyword: &str, sign: &str| {
        let mut lines = text
            .lines()
            .take(Limit::Text.most() as usize)
            .map(in_ascii_signs);
        lines.any(|line| {
            line.trim_start().to_lowercase().starts_with(keyword) && line.contains(sign)
        })
    };
    has_line("state ", "..") || has_line("rule ", "=")
}

/// What the lines read so far have said.
#[derive(Default)]
struct Builder {
    scope: Scope,
    start: Option<Vec<i32>>,
    goal: Option<Goal>,
    always: Vec<Quoted>,
    operators: Vec<Rule>,
    estimate: Option<Quoted>,
    places: Vec<Place>,
}

impl FromStr for Rules {
    type Err = Mistake;

    fn from_str(typed: &str) -> Result<Self, Mistake> {
        Limit::Text
            .check(typed.chars().count())
            .map_err(Mistake::anywhere)?;
        let text = typed.replace("\r\n", "\n").replace('\r', "\n");
        let mut builder = Builder::default();
        for (number, code) in lines_in_order(&text) {
            builder.read_line(number, &code)?;
        }
        builder.finish(text)
    }
}

/// The lines without their comments, each with its number: declarations first, and then the rest.
fn lines_in_order(text: &str) -> Vec<(usize, String)> {
    let code = text
        .lines()
        .map(|line| before_comment(&in_ascii_signs(line)).to_owned());
    let mut lines: Vec<(usize, String)> = (1..)
        .zip(code)
        .filter(|(_, code)| !code.trim().is_empty())
        .collect();
    lines.sort_by_key(|(_, code)| {
        let keyword = code
            .split(|mark: char| !mark.is_alphabetic())
            .find(|word| !word.is_empty());
        match keyword.unwrap_or_default().to_lowercase().as_str() {
            "let" => 1,
            "state" => 2,
            // A misspelt `state` would otherwise be noticed only by what then lacks its variables.
            word if !KEYWORDS.contains(&word) => 0,
            _ => 3,
        }
    });
    lines
}

impl Builder {
    fn read_line(&mut self, number: usize, text: &str) -> Result<(), Mistake> {
        Limit::Line
            .check(text.chars().count())
            .map_err(|fault| Mistake::on_line(number, fault))?;
        let scope = Scope {
            counters: Vec::new(),
            ..std::mem::take(&mut self.scope)
        };
        let mut line = Line {
            reader: Reader::new(text, scope),
            number,
            text,
        };
        if let Err(fault) = self.read_statement(&mut line) {
            let columns = match fault {
                RulesFault::ValueCount { .. }
                | RulesFault::OutOfRange { .. }
                | RulesFault::NotConstant(_) => None,
                RulesFault::Syntax(SyntaxFault::Unclosed { at }) => Some(at - 1..at),
                // It is the token that was read last.
                _ => Some(line.reader.span_since(line.reader.next.saturating_sub(1))),
            };
            return Err(Mistake {
                fault,
                line: Some(number),
                columns,
            });
        }
        self.scope = line.reader.vocabulary;
        Ok(())
    }

    fn read_statement(&mut self, line: &mut Line) -> Result<(), RulesFault> {
        let word = line.reader.token()?.text;
        let keyword = word.to_lowercase();
        if !KEYWORDS.contains(&keyword.as_str()) {
            let nearest = nearest(&word, KEYWORDS).map(String::from);
            return Err(RulesFault::UnknownLine {
                word: excerpt(&word),
                nearest,
            });
        }
        if !["let", "state"].contains(&keyword.as_str())
            && line.reader.vocabulary.variables.is_empty()
        {
            return Err(RulesFault::Missing("state"));
        }

        // People often write `start: …` or `h = …`.
        let _ = line.reader.take(":") || line.reader.take("=");
        match keyword.as_str() {
            "let" => line.constants()?,
            "state" => line.variables()?,
            "start" if self.start.is_some() => return Err(RulesFault::Repeated("start")),
            "start" => self.start = Some(line.state()?),
            "goal" if self.goal.is_some() => return Err(RulesFault::Repeated("goal")),
            "goal" => self.goal = Some(line.goal()?),
            "h" if self.estimate.is_some() => return Err(RulesFault::Repeated("h")),
            "h" => self.estimate = Some(line.quoted()?),
            "always" => self.always.extend(line.conditions()?),
            "rule" => self.operators.push(line.rule()?),
            _ => self.places.push(line.place()?),
        }
        Ok(line.reader.finish()?)
    }

    fn finish(self, text: String) -> Result<Rules, Mistake> {
        let missing = |keyword| Mistake::anywhere(RulesFault::Missing(keyword));
        if self.scope.variables.is_empty() {
            return Err(missing("state"));
        }
        let rules = Rules {
            text,
            constants: self.scope.constants,
            variables: self.scope.variables,
            start: self.start.ok_or_else(|| missing("start"))?,
            goal: self.goal.ok_or_else(|| missing("goal"))?,
            always: self.always,
            operators: self.operators,
            estimate: self.estimate,
            places: self.places,
        };
        rules.check_start()?;
        rules.layout(&rules.start)?;
        Ok(rules)
    }
}

impl Rules {
    /// The text with other values for some of its constants. The comments stay.
    pub fn text_with(
        &self,
        values: &[(impl AsRef<str>, impl AsRef<str>)],
    ) -> Result<String, RulesFault> {
        let names = || self.constants.iter().map(|constant| constant.name.as_str());
        if let Some((name, _)) = values
            .iter()
            .find(|(name, _)| !names().any(|known| known == name.as_ref()))
        {
            let name = name.as_ref();
            return Err(RulesFault::NoSuchConstant {
                name: excerpt(name),
                nearest: nearest(name, names()).map(String::from),
            });
        }

        let mut lines: Vec<String> = self.text.split('\n').map(String::from).collect();
        // The last is replaced first, so that the places of the others still hold.
        for constant in self.constants.iter().rev() {
            let Some((_, value)) = values
                .iter()
                .rfind(|(name, _)| name.as_ref() == constant.name)
            else {
                continue;
            };
            let line = &mut lines[constant.line - 1];
            let (code, comment) = line.split_at(line.find(['#', '＃']).unwrap_or(line.len()));
            let code: Vec<char> = in_ascii_signs(code).chars().collect();
            let before: String = code.iter().take(constant.columns.start).collect();
            let after: String = code.iter().skip(constant.columns.end).collect();
            *line = format!("{before}{}{after}{comment}", value.as_ref().trim());
        }
        Ok(lines.join("\n"))
    }
}
