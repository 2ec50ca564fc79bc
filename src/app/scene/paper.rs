//! The ground in the middle of the window.
//!
//! The panels have no ground of their own, and this one is opaque: on a software driver, egui's
//! blending of such large areas would take a third of the frame.

use bevy::prelude::*;

use super::stage::{Scene, bevy_colour};

const BENEATH_EVERYTHING: f32 = -2.0;

#[derive(Component)]
pub struct Paper;

pub fn spawn(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    commands.spawn((
        Paper,
        Mesh2d(meshes.add(Rectangle::new(1.0, 1.0))),
        MeshMaterial2d(materials.add(Color::WHITE)),
    ));
}

pub fn draw(
    scene: Res<Scene>,
    mut materials: ResMut<Assets<ColorMaterial>>,
    paper: Single<(&mut Transform, &MeshMaterial2d<ColorMaterial>), With<Paper>>,
) {
    let (mut transform, handle) = paper.into_inner();
    let (rect, colour) = scene.paper;
    let centre = scene.world_from_points(rect.centre());
    let size = scene.world_from_points(rect.size()).abs();
    transform.translation = centre.extend(BENEATH_EVERYTHING);
    transform.scale = size.max(Vec2::ONE).extend(1.0);

    let colour = bevy_colour(colour, 1.0);
    if materials.get(handle).is_some_and(|old| old.color != colour)
        && let Some(mut material) = materials.get_mut(handle)
    {
        material.color = colour;
    }
}
