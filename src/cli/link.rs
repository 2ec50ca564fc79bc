//! `searchlab link`: a lesson as a link to the web page.

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::{
    options::Common,
    output::{Answered, Failure, Printer},
};
use crate::{
    lesson::{
        Material,
        link::{Link, PAGE_NAME, address},
    },
    platform::storage,
};

#[derive(Args)]
pub struct LinkCommand {
    /// The lesson or lecture
    #[arg(value_name = "FILE.toml")]
    pub file: PathBuf,
    /// Where the web page is
    #[arg(long, value_name = "URL", default_value = PAGE_NAME)]
    base: String,
}

impl LinkCommand {
    pub fn answer(&self, common: &Common, printer: &mut Printer) -> Result<Answered, Failure> {
        let material: Material = storage::read(&self.file)?;
        let link = Link {
            part: material.place_of_part(common.part.unwrap_or(1))?,
            step: common.step.unwrap_or(0),
            material,
        };
        let link = address(&self.base, &link.fragment()?);
        printer.answer(&json!({ "link": link }), &[link])?;
        Ok(Answered::Fully)
    }
}
