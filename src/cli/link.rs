//! `searchlab link`: a lesson as a link to the web page.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::output::{Answered, Failure, Format, Printer};
use crate::{
    lesson::link::{Link, PAGE_NAME, address},
    platform::storage,
};

#[derive(Args)]
pub struct LinkCommand {
    /// The lesson
    #[arg(value_name = "FILE.toml")]
    pub file: PathBuf,
    /// Where the web page is
    #[arg(long, value_name = "URL", default_value = PAGE_NAME)]
    base: String,
}

impl LinkCommand {
    pub fn answer(&self, step: usize, printer: &mut Printer) -> Result<Answered, Failure> {
        let lesson = storage::read(&self.file)?;
        let link = address(&self.base, &Link { lesson, step }.fragment()?);
        match printer.format {
            Format::Json => printer.line(json!({ "link": link }))?,
            Format::Text => printer.line(link)?,
        }
        Ok(Answered::Fully)
    }
}
