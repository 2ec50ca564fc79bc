//! Puts the marks on screen.
//!
//! One camera draws the scene and the panels, since each further one would cost a pass over the
//! whole window. Its unit is one physical pixel, so that edges can be kept sharp.

use bevy::{camera::ScalingMode, math::DVec2, prelude::*};
use bevy_vector_shapes::prelude::*;

use super::{
    labels::{self, Label, Labels},
    paper, raster,
    shapes::Pen,
    stage::{Scene, bevy_colour},
    tween::Figure,
};
use crate::{
    app::schedule::Frame,
    picture::{Look, Mark, Shape},
};

/// Marks of one layer and one shape lie side by side in depth, so that they are drawn in a batch.
const LAYER_DEPTH: f32 = 50.0;
const SHAPE_DEPTH: f32 = 10.0;
const MARK_DEPTH: f32 = 1e-4;

pub fn plugin(app: &mut App) {
    app.add_plugins((Shape2dPlugin::default(), paper::plugin, labels::plugin));
    app.add_systems(
        Update,
        (frame_window, draw_marks, raster::draw, labels::assign)
            .chain()
            .in_set(Frame::Draw),
    );
}

fn frame_window(scene: Res<Scene>, camera: Single<(&mut Camera, &mut Projection, &mut Transform)>) {
    let (mut camera, mut projection, mut transform) = camera.into_inner();
    let size = camera.physical_target_size().unwrap_or_default();
    let size = size.max(UVec2::ONE).as_vec2();
    camera.clear_color = bevy_colour(scene.background, 1.0).into();
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed {
            width: size.x,
            height: size.y,
        },
        ..OrthographicProjection::default_2d()
    });
    transform.translation = vec3(size.x / 2.0, -size.y / 2.0, 0.0);
}

fn draw_marks(
    mut painter: ShapePainter,
    mut labels: ResMut<Labels>,
    scene: Res<Scene>,
    figures: Query<&Figure>,
) {
    let mut drawing = Drawing {
        painter: &mut painter,
        labels: &mut labels,
        scene: &scene,
        drawn: 0.0,
    };
    for mark in scene.stages.iter().flat_map(|stage| &stage.picture.marks) {
        drawing.add(mark, mark.look);
    }
    for figure in figures.iter().sort_by_key::<&Figure, _>(|it| it.order) {
        drawing.add(&figure.mark, figure.look());
    }
}

struct Drawing<'a, 'w, 's> {
    painter: &'a mut ShapePainter<'w, 's>,
    labels: &'a mut Labels,
    scene: &'a Scene,
    drawn: f32,
}

impl Drawing<'_, '_, '_> {
    /// `look` is how far `mark` has come on the way to its own.
    fn add(&mut self, mark: &Mark, look: Look) {
        let (layer, shape) = mark.depth();
        let depth = f32::from(layer as u8) * LAYER_DEPTH + f32::from(shape) * SHAPE_DEPTH;
        let growth = growth(mark, look);
        if let Shape::Text { text, weight } = &mark.shape {
            let label = Label {
                at: self.scene.world_from_points(look.at).extend(depth),
                zoom: growth as f32,
                colour: bevy_colour(look.fill, look.presence),
            };
            let pixels = self.scene.pixels(mark.look.reach.y);
            self.labels.want(text, *weight, pixels, label);
        } else {
            self.drawn += 1.0;
            let mut pen = Pen {
                painter: self.painter,
                scene: self.scene,
                depth: depth + self.drawn * MARK_DEPTH,
            };
            pen.draw(mark, look);
        }

        for rider in &mark.riders {
            let carried = Look {
                at: look.at + rider.look.at * growth,
                reach: rider.look.reach * growth,
                width: rider.look.width * growth,
                presence: look.presence,
                ..rider.look
            };
            self.add(rider, carried);
        }
    }
}

/// How much larger a mark is now than it will be at rest.
fn growth(mark: &Mark, look: Look) -> f64 {
    let resting = mark.look.reach;
    if matches!(mark.shape, Shape::Line { .. }) || resting.cmple(DVec2::ZERO).any() {
        return 1.0;
    }
    (look.reach / resting).min_element()
}
