//! What a student adds to the lab reports.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::language::{Language, names::messages, t};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct WriteUp {
    pub name: String,
    pub number: String,
    pub class: String,
    pub date: String,
    pub design: String,
    pub structures: String,
    pub analysis: String,
    pub conclusion: String,
    /// The same four for the second lab's report.
    pub second_design: String,
    pub second_structures: String,
    pub second_analysis: String,
    pub second_conclusion: String,
    pub program: Option<ProgramRun>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum)]
pub enum Lab {
    #[value(name = "1.2", alias = "1")]
    First,
    #[value(name = "1.3", alias = "2")]
    Second,
}

/// A part of a report that is the student's own to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Section {
    Design,
    Structures,
    Analysis,
    Conclusion,
}

messages!(Section { Design => "report-design", Structures => "report-structures", Analysis => "report-analysis", Conclusion => "report-conclusion", });

impl Section {
    /// The question that the student is to answer in it.
    pub fn question(self, l: Language, lab: Lab) -> String {
        match (lab, self) {
            (Lab::First, Self::Design) => t!(l, "guide-design"),
            (Lab::First, Self::Structures) => t!(l, "guide-structures"),
            (Lab::First, Self::Analysis) => t!(l, "guide-analysis"),
            (Lab::Second, Self::Design) => t!(l, "guide-second-design"),
            (Lab::Second, Self::Structures) => t!(l, "guide-second-structures"),
            (Lab::Second, Self::Analysis) => t!(l, "guide-second-analysis"),
            (_, Self::Conclusion) => t!(l, "guide-conclusion"),
        }
    }
}

impl WriteUp {
    pub fn section(&self, lab: Lab, section: Section) -> &str {
        let sections = match lab {
            Lab::First => [
                &self.design,
                &self.structures,
                &self.analysis,
                &self.conclusion,
            ],
            Lab::Second => [
                &self.second_design,
                &self.second_structures,
                &self.second_analysis,
                &self.second_conclusion,
            ],
        };
        sections[section as usize]
    }

    pub fn section_mut(&mut self, lab: Lab, section: Section) -> &mut String {
        let sections = match lab {
            Lab::First => [
                &mut self.design,
                &mut self.structures,
                &mut self.analysis,
                &mut self.conclusion,
            ],
            Lab::Second => [
                &mut self.second_design,
                &mut self.second_structures,
                &mut self.second_analysis,
                &mut self.second_conclusion,
            ],
        };
        sections
            .into_iter()
            .nth(section as usize)
            .expect("each section has a field")
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Fills its blanks from `other`, and adds that one's sections after its own.
    #[must_use]
    pub fn joined_with(&self, other: &Self) -> Self {
        let first = |own: &String, other: &String| {
            if own.is_empty() {
                other.clone()
            } else {
                own.clone()
            }
        };
        let mut joined = Self {
            name: first(&self.name, &other.name),
            number: first(&self.number, &other.number),
            class: first(&self.class, &other.class),
            date: first(&self.date, &other.date),
            program: self.program.clone().or_else(|| other.program.clone()),
            ..Self::default()
        };
        for lab in [Lab::First, Lab::Second] {
            for &section in Section::VARIANTS {
                *joined.section_mut(lab, section) =
                    both(self.section(lab, section), other.section(lab, section));
            }
        }
        joined
    }
}

/// Two texts as one, in which neither stands twice.
fn both(own: &str, other: &str) -> String {
    if own.contains(other) {
        own.to_owned()
    } else if other.contains(own) {
        other.to_owned()
    } else {
        format!("{own}\n\n{other}")
    }
}

/// What the student's own program printed, and for which boards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct ProgramRun {
    pub start: String,
    pub goal: String,
    /// It printed its order of expansion.
    pub order: bool,
    pub output: String,
}

impl ProgramRun {
    /// The session is written anew with it at every change.
    pub const MOST_KILOBYTES: usize = 100;
}
