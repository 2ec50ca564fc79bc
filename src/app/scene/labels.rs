//! The scene's text. Laying text out is slow, so an entity is kept for each text and moved to wherever it is wanted.

use bevy::{
    camera::visibility::NoFrustumCulling,
    platform::collections::{HashMap, HashSet},
    prelude::*,
    sprite::Anchor,
    text::{FontAtlasSet, TextLayoutInfo},
};

use super::{mark::Align, stage::layer_of};
use crate::app::theme::{BOLD_FONT, REGULAR_FONT};

pub(super) fn plugin(app: &mut App) {
    // In `Last`, once the new texts have their sizes.
    app.init_resource::<Labels>();
    app.add_systems(Last, (place, drop_unused_atlases));
}

/// Where one text goes in this frame.
#[derive(Component, Clone, Copy)]
pub struct Label {
    pub at: Vec3,
    /// How much larger it is than it will be at rest.
    pub zoom: f32,
    pub align: Align,
    pub colour: Color,
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Kind {
    stage: usize,
    text: String,
    is_bold: bool,
    pixels: u16,
}

#[derive(Resource)]
pub struct Labels {
    fonts: [Handle<Font>; 2],
    kinds: HashMap<Kind, (Vec<Entity>, Vec<Label>)>,
}

impl FromWorld for Labels {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        Self {
            fonts: [REGULAR_FONT, BOLD_FONT].map(|bytes| fonts.add(Font::from_bytes(bytes.into()))),
            kinds: HashMap::new(),
        }
    }
}

impl Labels {
    pub fn want(&mut self, stage: usize, text: &str, is_bold: bool, pixels: f32, mut label: Label) {
        const SMALLEST: f32 = 5.0;
        const LARGEST: f32 = 256.0;
        if !(pixels >= SMALLEST && label.zoom.is_finite()) {
            return;
        }
        // Each size takes an atlas of its own, so they come in steps: sixteen for each doubling.
        let step = (pixels.log2().floor() - 4.0).exp2().max(1.0);
        let size = ((pixels / step - 0.01).ceil() * step).min(LARGEST);
        label.zoom *= (pixels / LARGEST).max(1.0);
        self.kinds
            .entry(Kind {
                stage,
                text: text.into(),
                is_bold,
                pixels: size as u16,
            })
            .or_default()
            .1
            .push(label);
    }
}

pub(super) fn assign(
    mut commands: Commands,
    mut labels: ResMut<Labels>,
    cameras: Query<&Camera>,
    mut texts: Query<(&mut Label, &mut TextColor, &mut TextFont)>,
) {
    // Bevy multiplies a font's size by this, and `place` undoes what it does to the glyphs.
    let scale_factor = cameras
        .iter()
        .find_map(Camera::target_scaling_factor)
        .unwrap_or(1.0);
    let Labels { fonts, kinds } = &mut *labels;
    kinds.retain(|kind, (entities, wanted)| {
        let font_size = FontSize::Px(f32::from(kind.pixels) / scale_factor);
        for entity in entities.drain(wanted.len().min(entities.len())..) {
            commands.entity(entity).despawn();
        }
        for (index, label) in wanted.drain(..).enumerate() {
            if let Some((mut old, mut colour, mut font)) = entities
                .get(index)
                .and_then(|&entity| texts.get_mut(entity).ok())
            {
                *old = label;
                colour.0 = label.colour;
                if font.font_size != font_size {
                    font.font_size = font_size;
                }
            } else {
                let font = TextFont {
                    font: fonts[usize::from(kind.is_bold)].clone().into(),
                    font_size,
                    ..default()
                };
                let text = (
                    Text2d::new(&kind.text),
                    font,
                    TextColor(label.colour),
                    Anchor::TOP_LEFT,
                );
                entities.push(
                    commands
                        .spawn((text, label, layer_of(kind.stage), NoFrustumCulling))
                        .id(),
                );
            }
        }
        !entities.is_empty()
    });
}

/// On whole pixels, where glyphs are sharp.
fn place(mut labels: Query<(&Label, &TextLayoutInfo, &mut GlobalTransform)>) {
    for (label, layout, mut transform) in &mut labels {
        let scale = label.zoom * layout.scale_factor;
        let before = match label.align {
            Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        let corner = (label.at.truncate() + layout.size * scale * vec2(-before, 0.5)).round();
        *transform = Transform::from_translation(corner.extend(label.at.z))
            .with_scale(vec3(scale, scale, 1.0))
            .into();
    }
}

/// Bevy keeps an atlas for every size that it has ever drawn, and zooming goes through them all.
fn drop_unused_atlases(mut atlases: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>) {
    /// A few spare ones save redrawing the glyphs when stepping to and fro.
    const MOST_SIZES: usize = 16;
    if atlases.len() <= MOST_SIZES {
        return;
    }
    let glyphs = texts.iter().flat_map(|text| &text.glyphs);
    let used: HashSet<_> = glyphs.map(|glyph| glyph.atlas_info.texture).collect();
    atlases.retain(|_, pages| pages.iter().any(|page| used.contains(&page.texture.id())));
}
