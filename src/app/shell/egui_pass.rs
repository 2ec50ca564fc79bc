//! Runs egui within the frame's own order, so that the scene and the panels show the same step.

use bevy::{core_pipeline::tonemapping::Tonemapping, input::keyboard::KeyboardInput, prelude::*};
use bevy_egui::{
    EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiInput, EguiPlugin,
    PrimaryEguiContext,
    egui::{self, Modifiers},
};

use super::{engine::Canvas, workarounds};
use crate::app::{panels::Panels, schedule::Frame};

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default());
    app.world_mut()
        .resource_mut::<EguiGlobalSettings>()
        .auto_create_primary_context = false;
    app.add_systems(Startup, spawn_camera);
    app.add_systems(Update, compose.in_set(Frame::Compose));
}

fn spawn_camera(mut commands: Commands, canvas: Res<Canvas>) {
    commands.spawn((
        Camera2d,
        canvas.0.clone(),
        Msaa::Off,
        Tonemapping::None,
        PrimaryEguiContext,
        EguiContextSettings {
            run_manually: true,
            ..default()
        },
    ));
}

fn compose(
    context: Single<(
        &Camera,
        &mut EguiContext,
        &mut EguiInput,
        &mut EguiFullOutput,
    )>,
    mut panels: Panels,
    mut modifiers: Local<Modifiers>,
    mut keyboard: MessageReader<KeyboardInput>,
) {
    let (camera, mut context, mut input, mut output) = context.into_inner();
    let mut input = input.take();
    let strokes: Vec<_> = keyboard.read().collect();
    workarounds::drop_unchanged_modifiers(&mut input, &mut modifiers);
    workarounds::restore_released_modifiers(&mut input, &strokes);
    let pixels = camera
        .physical_target_size()
        .unwrap_or(UVec2::ONE)
        .as_vec2();
    output.0 = Some(panels.run(context.get_mut(), input, egui::vec2(pixels.x, pixels.y)));
}
