//! What a window has in place of a web page.

use std::{env, io, process::Command};

use bevy::{app::PluginGroupBuilder, render::pipelined_rendering::PipelinedRenderingPlugin};

use crate::platform::Page;

pub fn page() -> Option<&'static dyn Page> {
    None
}

/// Pipelining shows each frame one frame late, and a still window draws no next frame.
pub fn prepare_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins
        .disable::<PipelinedRenderingPlugin>()
        .add(super::icon::plugin)
}

/// Hands over to a new run of this program, with the environment variable `sign` set.
pub fn start_again(arguments: &[String], sign: &str) -> io::Result<()> {
    let mut command = Command::new(env::current_exe()?);
    command.args(arguments).env(sign, "1");
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command));
    #[cfg(not(unix))]
    command.spawn().map(drop)
}
