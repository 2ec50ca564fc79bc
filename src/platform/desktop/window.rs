//! What a window has in place of a web page.

use std::{env, path::PathBuf};

use bevy::{app::PluginGroupBuilder, render::pipelined_rendering::PipelinedRenderingPlugin};

use crate::{
    language::{Error, error_of},
    lesson::link::PAGE_NAME,
    platform::{Page, storage},
};

pub fn page() -> Option<&'static dyn Page> {
    None
}

/// The web page that a release has beside the program.
pub fn page_source() -> Result<String, Error> {
    let program = env::current_exe().unwrap_or_else(|_| PathBuf::new());
    let path = program.with_file_name(PAGE_NAME);
    if !path.exists() {
        let file = path.display().to_string();
        return Err(error_of!("page-missing", file = file.as_str()));
    }
    Ok(String::from_utf8_lossy(&storage::read_bytes(&path)?).into())
}

/// Pipelining shows each frame one frame late, and a still window draws no next frame.
pub fn prepare_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
        .disable::<PipelinedRenderingPlugin>()
        .add(super::icon::plugin)
}
