//! Runs egui within the frame's own order, so that the scene and the panels show the same step.

use bevy::{
    core_pipeline::tonemapping::Tonemapping,
    input::keyboard::{KeyboardFocusLost, KeyboardInput},
    prelude::*,
};
use bevy_egui::{
    EguiClipboard, EguiContext, EguiContextSettings, EguiFullOutput, EguiGlobalSettings, EguiInput,
    PrimaryEguiContext,
    egui::{self, Modifiers},
};

use super::{engine::Canvas, keyboard::Keyboard, workarounds};
use crate::app::{device::Device, panels::Panels, schedule::Frame};

pub fn plugin(app: &mut App) {
    workarounds::add_egui_with_plain_shader(app);
    workarounds::send_glyphs_with_their_frame(app);
    let mut settings = app.world_mut().resource_mut::<EguiGlobalSettings>();
    settings.auto_create_primary_context = false;
    settings
        .input_system_settings
        .run_write_keyboard_input_messages_system = false;
    app.add_systems(Startup, spawn_camera);
    app.add_systems(
        Update,
        (read_keyboard, compose).chain().in_set(Frame::Compose),
    );
}

fn read_keyboard(
    mut input: Single<&mut EguiInput>,
    mut strokes: MessageReader<KeyboardInput>,
    mut focus_losses: MessageReader<KeyboardFocusLost>,
    mut clipboard: ResMut<EguiClipboard>,
    device: Res<Device>,
    mut keyboard: Local<Keyboard>,
) {
    // A page reads the keys itself, since only it can hear an input method.
    if device.is_browser() {
        return;
    }
    for stroke in strokes.read() {
        let events = keyboard.translate(stroke, device.is_mac, || clipboard.get_text());
        input.events.extend(events);
    }
    if focus_losses.read().count() > 0 {
        keyboard.release_all();
    }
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
) {
    let (camera, mut context, mut input, mut output) = context.into_inner();
    let mut input = input.take();
    workarounds::drop_unchanged_modifiers(&mut input, &mut modifiers);
    let pixels = camera
        .physical_target_size()
        .unwrap_or(UVec2::ONE)
        .as_vec2();
    let context = context.get_mut();
    let mut frame = panels.run(context, input, egui::vec2(pixels.x, pixels.y));
    workarounds::leave_glyphs_unfiltered(context, &mut frame.textures_delta);
    output.0 = Some(frame);
}
