//! A sprite for each picture that has a raster.

use std::sync::{Arc, Weak};

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};

use super::stage::Scene;
use crate::picture::{Raster, theme::Colour};

const BENEATH_MARKS: f32 = -1.0;

/// The pixels that a sprite shows. Being weak, it lets a picture repaint them without a copy, and
/// they then have another address.
#[derive(Component, Default)]
#[require(Sprite)]
pub struct Shown(Weak<Vec<Colour>>);

pub fn draw(
    mut commands: Commands,
    scene: Res<Scene>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: Query<(Entity, &mut Shown, &mut Sprite, &mut Transform)>,
) {
    let mut show = |raster: &Raster, shown: &mut Shown, sprite: &mut Sprite| {
        if shown.0.as_ptr() != Arc::as_ptr(&raster.pixels) {
            shown.0 = Arc::downgrade(&raster.pixels);
            sprite.image = images.add(image_of(raster));
        }
        sprite.custom_size = Some(scene.world_from_points(raster.covers.size()).abs());
        let centre = scene.world_from_points(raster.covers.centre());
        Transform::from_translation(centre.extend(BENEATH_MARKS))
    };

    let stages = scene.stages.iter();
    let mut rasters = stages.filter_map(|stage| stage.picture.raster.as_ref());
    for (entity, mut shown, mut sprite, mut transform) in &mut sprites {
        match rasters.next() {
            Some(raster) => *transform = show(raster, &mut shown, &mut sprite),
            None => commands.entity(entity).despawn(),
        }
    }
    for raster in rasters {
        let mut shown = Shown::default();
        let mut sprite = Sprite::default();
        let transform = show(raster, &mut shown, &mut sprite);
        commands.spawn((shown, sprite, transform));
    }
}

fn image_of(raster: &Raster) -> Image {
    if raster.pixels.is_empty() {
        return Image::transparent();
    }
    let size = Extent3d {
        width: raster.size[0] as u32,
        height: raster.size[1] as u32,
        depth_or_array_layers: 1,
    };
    let pixels: Vec<[u8; 4]> = raster.pixels.iter().map(Colour::to_array).collect();
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        pixels.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.sampler = ImageSampler::nearest();
    image
}
