//! Puts the marks on screen. Each stage has a camera whose unit is one physical pixel, so edges can be kept sharp.

use std::{f32::consts::TAU, sync::Arc};

use bevy::{
    asset::RenderAssetUsages,
    camera::{CameraOutputMode, RenderTarget, ScalingMode, Viewport},
    core_pipeline::tonemapping::Tonemapping,
    image::ImageSampler,
    math::DVec2,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::Color32;
use bevy_vector_shapes::prelude::*;

use super::{
    camera::Viewpoint,
    labels::{self, Label, Labels},
    mark::{Look, Mark, Shape},
    stage::{MOST_STAGES, Raster, Scene, Stage, layer_of},
    tween::{Figure, Motion},
};
use crate::app::schedule::Frame;

/// The panels' camera comes after those of the stages.
pub const PANEL_CAMERA_ORDER: isize = MOST_STAGES.cast_signed();

pub fn plugin(app: &mut App) {
    app.add_plugins((Shape2dPlugin::default(), labels::plugin));
    app.add_systems(
        Update,
        (frame_stages, draw_marks, draw_rasters, labels::assign)
            .chain()
            .in_set(Frame::Draw),
    );
}

#[derive(Component)]
struct StageCamera(usize);

#[derive(Component)]
struct StageRaster(usize, Option<Arc<Raster>>);

/// All cameras draw into one texture, which only the last of them copies out.
pub fn spawn_cameras(world: &mut World, target: &RenderTarget) {
    for stage in 0..MOST_STAGES {
        let camera = Camera {
            order: stage.cast_signed(),
            output_mode: CameraOutputMode::Skip,
            ..default()
        };
        world.spawn((
            Camera2d,
            camera,
            target.clone(),
            Msaa::Off,
            Tonemapping::None,
            layer_of(stage),
            StageCamera(stage),
        ));
        world.spawn((
            Sprite::default(),
            Visibility::Hidden,
            layer_of(stage),
            StageRaster(stage, None),
        ));
    }
}

pub fn colour(colour: Color32, opacity: f32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgb_u8(red, green, blue).with_alpha(f32::from(alpha) / 255.0 * opacity)
}

/// The stage's top left corner in the window, and its size, in pixels.
fn pixel_rect(stage: &Stage, pixels_per_point: f32) -> (UVec2, UVec2) {
    let [min, max] = [stage.rect.min, stage.rect.max].map(|corner| {
        (vec2(corner.x, corner.y) * pixels_per_point)
            .round()
            .as_uvec2()
    });
    (min, max.saturating_sub(min))
}

fn frame_stages(
    scene: Res<Scene>,
    mut cameras: Query<(&StageCamera, &mut Camera, &mut Projection, &mut Transform)>,
) {
    for (&StageCamera(index), mut camera, mut projection, mut transform) in &mut cameras {
        let window = camera
            .physical_target_size()
            .unwrap_or(UVec2::ONE)
            .max(UVec2::ONE);
        let (corner, size) = scene
            .stages
            .get(index)
            .map(|stage| pixel_rect(stage, scene.pixels_per_point))
            .unwrap_or_default();
        let corner = corner.min(window - 1);
        let size = size.clamp(UVec2::ONE, window - corner);
        // The first camera clears the whole window, so it runs even without a stage.
        camera.is_active = index < scene.stages.len().max(1);
        camera.clear_color = if index == 0 {
            colour(scene.background, 1.0).into()
        } else {
            ClearColorConfig::None
        };
        camera.viewport = Some(Viewport {
            physical_position: corner,
            physical_size: size,
            ..default()
        });
        let scaling_mode = ScalingMode::Fixed {
            width: size.x as f32,
            height: size.y as f32,
        };
        *projection = Projection::Orthographic(OrthographicProjection {
            scaling_mode,
            ..OrthographicProjection::default_2d()
        });
        transform.translation = (size.as_vec2() * vec2(0.5, -0.5)).extend(0.0);
    }
}

/// From a stage's units to its pixels, counted from its top left corner with y growing upwards.
#[derive(Clone, Copy)]
struct PixelsFromWorld {
    viewpoint: Viewpoint,
    size: Vec2,
    per_point: f64,
}

impl PixelsFromWorld {
    fn new(scene: &Scene, motion: &Motion, stage: usize) -> Option<Self> {
        let size = pixel_rect(scene.stages.get(stage)?, scene.pixels_per_point)
            .1
            .as_vec2();
        Some(Self {
            viewpoint: motion.viewpoint(stage)?,
            size,
            per_point: scene.pixels_per_point.into(),
        })
    }

    fn exact(self, at: DVec2) -> DVec2 {
        ((at - self.viewpoint.centre) * self.viewpoint.scales() * self.per_point
            + self.size.as_dvec2() / 2.0)
            * DVec2::new(1.0, -1.0)
    }

    fn length(self, units: DVec2) -> Vec2 {
        (units * self.viewpoint.scale * self.per_point).as_vec2()
    }

    /// The part of a line that lies on the stage. Far ends would cost `f32` its precision, and dashes their time.
    fn clip(self, from: DVec2, to: DVec2) -> Option<(Vec2, Vec2)> {
        const MARGIN: f64 = 60.0;
        let low = DVec2::new(0.0, -f64::from(self.size.y)) - MARGIN;
        let high = DVec2::new(self.size.x.into(), 0.0) + MARGIN;
        let a = (low - from) / (to - from);
        let b = (high - from) / (to - from);
        let enter = a.min(b).max_element().max(0.0);
        let leave = a.max(b).min_element().min(1.0);
        (enter < leave).then(|| {
            (
                from.lerp(to, enter).as_vec2(),
                from.lerp(to, leave).as_vec2(),
            )
        })
    }
}

struct Pen<'a, 'w, 's> {
    painter: &'a mut ShapePainter<'w, 's>,
    labels: &'a mut Labels,
    stage: usize,
    pixels: PixelsFromWorld,
    /// The scale at which the camera will come to rest.
    resting_scale: f64,
    drawn: u32,
}

impl Pen<'_, '_, '_> {
    /// Shapes of one kind get neighbouring depths, which lets them be drawn in one batch.
    fn start(&mut self, mark: &Mark, kind: u8, at: Vec2, fill: Color) -> f32 {
        self.drawn += 1;
        let depth =
            f32::from(mark.layer as u8) * 50.0 + f32::from(kind) * 10.0 + self.drawn as f32 * 1e-4;
        self.painter.color = fill;
        self.painter.hollow = false;
        self.painter.set_translation(at.extend(depth));
        depth
    }

    #[expect(clippy::too_many_lines, reason = "it draws one thing, part by part")]
    fn draw(&mut self, mark: &Mark, look: Look) {
        let opacity = if mark.draws_in {
            (look.presence * 8.0).min(1.0)
        } else {
            look.presence
        };
        let drawn_share = if mark.draws_in { look.presence } else { 1.0 };
        let fill = colour(look.fill, opacity);
        let stroke = colour(look.stroke, opacity);
        let at = self.pixels.exact(look.at).as_vec2();
        let size = self.pixels.length(look.reach);
        let width = look.width * self.pixels.per_point as f32;
        self.painter.thickness = width;
        match &mark.shape {
            Shape::Box { rounding } if size.min_element() > 0.0 => {
                let low = (at - size / 2.0).round();
                let high = (at + size / 2.0).round();
                let centre = low.midpoint(high);
                let size = (high - low).max(Vec2::ONE);
                self.painter.corner_radii = Vec4::splat(rounding * size.min_element());
                self.start(mark, 0, centre, fill);
                self.painter.rect(size);
                if mark.is_dashed {
                    let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y), low];
                    corners
                        .windows(2)
                        .for_each(|side| self.stroke(mark, side[0], side[1], stroke));
                } else if width > 0.0 {
                    self.start(mark, 0, centre, stroke);
                    self.painter.hollow = true;
                    self.painter.thickness = width.round().max(1.0);
                    self.painter.rect(size);
                }
            }
            Shape::Box { .. } => {}
            Shape::Disc => {
                self.start(mark, 3, at, fill);
                self.painter.circle(size.x / 2.0);
                if width > 0.0 {
                    self.start(mark, 3, at, stroke);
                    self.painter.hollow = true;
                    if drawn_share < 1.0 {
                        self.painter.arc(size.x / 2.0, 0.0, TAU * drawn_share)
                    } else {
                        self.painter.circle(size.x / 2.0)
                    };
                }
            }
            Shape::Line { has_arrow } => {
                let end = self
                    .pixels
                    .exact(look.at + look.reach * f64::from(drawn_share));
                if let Some((from, mut to)) = self.pixels.clip(self.pixels.exact(look.at), end) {
                    if *has_arrow {
                        let head = (to - from)
                            .clamp_length_max(width * 2.2 + 6.0 * self.pixels.per_point as f32);
                        self.start(mark, 2, to, stroke);
                        self.painter.triangle(
                            Vec2::ZERO,
                            head.perp() * 0.48 - head,
                            -head.perp() * 0.48 - head,
                        );
                        to -= head * 0.8;
                    }
                    self.stroke(mark, from, to, stroke);
                }
            }
            Shape::Triangle(corners) => {
                let [a, b, c] = corners.map(|corner| self.pixels.length(corner) * vec2(1.0, -1.0));
                self.start(mark, 2, at, fill);
                self.painter.triangle(a, b, c);
            }
            Shape::Text {
                text,
                is_bold,
                align,
            } => {
                let resting_size =
                    (mark.look.reach.x * self.resting_scale * self.pixels.per_point) as f32;
                let at = at.extend(f32::from(mark.layer as u8) * 50.0 + 40.0);
                let label = Label {
                    at,
                    zoom: size.x / resting_size,
                    align: *align,
                    colour: fill,
                };
                self.labels
                    .want(self.stage, text, *is_bold, resting_size, label);
            }
        }
        // A rider keeps its place on its mark, however far apart the rows are stretched.
        let unstretched = self.pixels.viewpoint.scale / self.pixels.viewpoint.scales();
        for rider in &mark.riders {
            self.draw(
                rider,
                Look {
                    at: look.at + rider.look.at * unstretched,
                    reach: rider.look.reach
                        * if matches!(rider.shape, Shape::Line { .. }) {
                            unstretched
                        } else {
                            DVec2::ONE
                        },
                    presence: look.presence,
                    ..rider.look
                },
            );
        }
    }

    fn stroke(&mut self, mark: &Mark, from: Vec2, to: Vec2, colour: Color) {
        let period = 5.0 * self.pixels.per_point as f32 + 2.0 * self.painter.thickness;
        let dashes = if mark.is_dashed {
            (from.distance(to) / period).round().clamp(1.0, 400.0)
        } else {
            1.0
        };
        let (begin, end) = if mark.is_dashed {
            (0.3, 0.7)
        } else {
            (0.0, 1.0)
        };
        self.start(mark, 1, Vec2::ZERO, colour);
        for dash in 0..dashes as u32 {
            let point = |share: f32| from.lerp(to, (dash as f32 + share) / dashes).extend(0.0);
            self.painter.line(point(begin), point(end));
        }
    }
}

fn draw_marks(
    mut painter: ShapePainter,
    mut labels: ResMut<Labels>,
    scene: Res<Scene>,
    motion: Res<Motion>,
    figures: Query<&Figure>,
) {
    let mut figures: Vec<&Figure> = figures.iter().collect();
    figures.sort_by_key(|figure| figure.order);
    for (index, stage) in scene.stages.iter().enumerate() {
        let Some(pixels) = PixelsFromWorld::new(&scene, &motion, index) else {
            continue;
        };
        painter.render_layers = Some(layer_of(index));
        painter.cap = Cap::Round;
        let mut pen = Pen {
            painter: &mut painter,
            labels: &mut labels,
            stage: index,
            pixels,
            resting_scale: stage.viewpoint.scale,
            drawn: 0,
        };
        for mark in &stage.marks {
            pen.draw(mark, mark.look);
        }
        for figure in figures.iter().filter(|figure| figure.stage == index) {
            pen.draw(&figure.mark, figure.look());
        }
    }
}

fn draw_rasters(
    scene: Res<Scene>,
    motion: Res<Motion>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: Query<(
        &mut StageRaster,
        &mut Sprite,
        &mut Transform,
        &mut Visibility,
    )>,
) {
    for (mut shown, mut sprite, mut transform, mut visibility) in &mut sprites {
        let raster = scene
            .stages
            .get(shown.0)
            .and_then(|stage| stage.raster.as_ref());
        visibility.set_if_neq(if raster.is_some() {
            Visibility::Visible
        } else {
            Visibility::Hidden
        });
        let Some((raster, pixels)) = raster.zip(PixelsFromWorld::new(&scene, &motion, shown.0))
        else {
            continue;
        };
        if shown
            .1
            .as_ref()
            .is_none_or(|shown| !Arc::ptr_eq(shown, raster))
        {
            let size = Extent3d {
                width: raster.size[0] as u32,
                height: raster.size[1] as u32,
                depth_or_array_layers: 1,
            };
            let bytes = raster
                .pixels
                .iter()
                .map(Color32::to_array)
                .collect::<Vec<_>>()
                .into_flattened();
            let mut image = Image::new(
                size,
                TextureDimension::D2,
                bytes,
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::default(),
            );
            image.sampler = ImageSampler::nearest();
            sprite.image = images.add(image);
            shown.1 = Some(raster.clone());
        }
        sprite.custom_size = Some(pixels.length(raster.covers.size()));
        transform.translation = pixels.exact(raster.covers.centre()).as_vec2().extend(-1.0);
    }
}
