//! The scene's text. Laying text out is slow, so an entity is kept for each text, and moved to
//! wherever it is wanted.

use bevy::{
    camera::visibility::NoFrustumCulling,
    platform::collections::{HashMap, HashSet},
    prelude::*,
    sprite::{Anchor, Text2dShadow},
    text::{FontAtlasSet, TextLayoutInfo},
};

use super::fonts::SystemFonts;
use crate::picture::{
    fonts::{BOLD_FONT, REGULAR_FONT},
    text::Weight,
};

/// In pixels.
const SMALLEST: f32 = 4.0;
const LARGEST: f32 = 256.0;
/// Each size takes an atlas of its own, so they come in steps: this many for each doubling.
const SIZES_PER_DOUBLING: f32 = 32.0;
/// Darker text needs help to keep its weight.
const DARK_LUMINANCE: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Labels>();
    // In `Last`, once the new texts have their sizes.
    app.add_systems(Last, (place, drop_unused_atlases));
}

/// Where one text goes in this frame.
#[derive(Component, Clone, Copy)]
pub struct Label {
    pub at: Vec3,
    /// How much larger it is than it will be at rest.
    pub zoom: f32,
    pub colour: Color,
}

impl Label {
    /// Bevy blends in linear light, which thins dark glyphs. Drawing them twice undoes that.
    fn second_coat(self) -> Text2dShadow {
        let is_dark = self.colour.luminance() < DARK_LUMINANCE;
        Text2dShadow {
            offset: Vec2::ZERO,
            color: if is_dark { self.colour } else { Color::NONE },
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Kind {
    text: String,
    weight: Weight,
    /// The bits of its size in pixels.
    size: u32,
}

#[derive(Default)]
struct Pool {
    entities: Vec<Entity>,
    wanted: Vec<Label>,
}

#[derive(Resource)]
pub struct Labels {
    regular: Handle<Font>,
    bold: Handle<Font>,
    /// Those of [`SystemFonts`], in its order.
    system: Vec<Handle<Font>>,
    pools: HashMap<Kind, Pool>,
}

impl FromWorld for Labels {
    fn from_world(world: &mut World) -> Self {
        let mut fonts = world.resource_mut::<Assets<Font>>();
        Self {
            regular: fonts.add(Font::from_bytes(REGULAR_FONT.into())),
            bold: fonts.add(Font::from_bytes(BOLD_FONT.into())),
            system: Vec::new(),
            pools: HashMap::new(),
        }
    }
}

impl Labels {
    pub fn want(&mut self, text: &str, weight: Weight, pixels: f32, mut label: Label) {
        if !(pixels >= SMALLEST && label.zoom.is_finite()) {
            return;
        }
        let step = pixels.log2().floor().exp2() / SIZES_PER_DOUBLING;
        let size = ((pixels / step).round() * step).min(LARGEST);
        label.zoom *= (pixels / LARGEST).max(1.0);
        let kind = Kind {
            text: text.into(),
            weight,
            size: size.to_bits(),
        };
        self.pools.entry(kind).or_default().wanted.push(label);
    }

    fn font(&self, kind: &Kind, system_fonts: &mut SystemFonts) -> Handle<Font> {
        if let Some(place) = system_fonts.need(&kind.text) {
            return self.system[place].clone();
        }
        match kind.weight {
            Weight::Regular => self.regular.clone(),
            Weight::Bold => self.bold.clone(),
        }
    }
}

pub(super) fn assign(
    mut commands: Commands,
    mut labels: ResMut<Labels>,
    mut system_fonts: ResMut<SystemFonts>,
    mut fonts: ResMut<Assets<Font>>,
    camera: Single<&Camera>,
    mut texts: Query<(&mut Label, &mut TextColor, &mut Text2dShadow, &mut TextFont)>,
) {
    for found in &system_fonts.found()[labels.system.len()..] {
        let font = fonts.add(Font::from_bytes(found.bytes.clone()));
        labels.system.push(font);
    }
    // Bevy multiplies a font's size by this, and `place` undoes what it does to the glyphs.
    let scale_factor = camera.target_scaling_factor().unwrap_or(1.0);

    let mut pools = std::mem::take(&mut labels.pools);
    for (kind, pool) in &mut pools {
        let font = TextFont {
            font: labels.font(kind, &mut system_fonts).into(),
            font_size: FontSize::Px(f32::from_bits(kind.size) / scale_factor),
            ..default()
        };
        let needed = pool.wanted.len().min(pool.entities.len());
        for entity in pool.entities.drain(needed..) {
            commands.entity(entity).despawn();
        }
        for (index, label) in pool.wanted.drain(..).enumerate() {
            let Some(&entity) = pool.entities.get(index) else {
                let text = (Text2d::new(&kind.text), font.clone(), Anchor::TOP_LEFT);
                let look = (label, TextColor(label.colour), label.second_coat());
                let entity = commands.spawn((text, look, NoFrustumCulling));
                pool.entities.push(entity.id());
                continue;
            };
            if let Ok((mut old, mut colour, mut coat, mut old_font)) = texts.get_mut(entity) {
                *old = label;
                colour.0 = label.colour;
                *coat = label.second_coat();
                old_font.set_if_neq(font.clone());
            }
        }
    }
    pools.retain(|_, pool| !pool.entities.is_empty());
    labels.pools = pools;
}

/// Puts each label on whole pixels, where glyphs are sharp.
fn place(mut labels: Query<(&Label, &TextLayoutInfo, &mut GlobalTransform)>) {
    for (label, layout, mut transform) in &mut labels {
        let scale = label.zoom * layout.scale_factor;
        let corner = (label.at.truncate() + layout.size * scale * vec2(-0.5, 0.5)).round();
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
