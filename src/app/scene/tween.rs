//! An entity for each keyed mark, easing towards that mark's look. Nothing outlasts the motion.

use std::ops::Range;

use bevy::{
    math::{DVec2, FloatExt},
    platform::collections::HashMap,
    prelude::*,
};
use bevy_egui::egui::Id;

use super::stage::Scene;
use crate::{
    app::schedule::{Activity, Frame, frame_seconds},
    picture::{Look, Mark, Rect},
};

/// A mark leaves in this share of the usual motion, so that it is gone before what replaces it.
const EXIT: f32 = 0.45;

/// In points. The same place can be worked out in two ways.
const NEAR: f64 = 1e-6;

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>();
    app.init_resource::<Figures>();
    app.add_systems(Update, (retarget, ease).chain().in_set(Frame::Tween));
}

/// A mark in the scene.
#[derive(Component)]
pub struct Figure {
    stage: Id,
    /// Its place in the scene's list, which keeps the drawing order the same however it came to be.
    pub order: usize,
    pub mark: Mark,
    from: Look,
    to: Look,
    /// The time since it was aimed, and when it moves, in lengths of the usual motion.
    elapsed: f32,
    motion: Range<f32>,
    /// The way that it takes, if not a straight one.
    route: Vec<DVec2>,
    /// Whether this frame's picture has it.
    is_listed: bool,
}

impl Figure {
    fn entering(stage: Id, order: usize, mark: Mark) -> Self {
        Self {
            stage,
            order,
            from: absent(&mark),
            to: mark.look,
            elapsed: 0.0,
            motion: mark.entrance.clone(),
            route: way(&mark, absent(&mark).at, mark.look.at),
            mark,
            is_listed: true,
        }
    }

    fn is_moving(&self) -> bool {
        self.elapsed < self.motion.end
    }

    pub fn look(&self) -> Look {
        let Self { from, to, .. } = *self;
        if !self.is_moving() {
            return to;
        }
        let progress = (self.elapsed - self.motion.start) / (self.motion.end - self.motion.start);
        // It starts fast, so that a target that keeps moving is still followed.
        let eased = EaseFunction::CubicOut.sample_clamped(progress);
        let share = f64::from(eased);
        Look {
            at: self.place(share),
            reach: from.reach.lerp(to.reach, share),
            fill: from.fill.lerp_to_gamma(to.fill, eased),
            stroke: from.stroke.lerp_to_gamma(to.stroke, eased),
            width: FloatExt::lerp(from.width, to.width, share),
            presence: FloatExt::lerp(from.presence, to.presence, eased),
        }
    }

    fn place(&self, share: f64) -> DVec2 {
        if self.route.len() < 2 {
            return self.from.at.lerp(self.to.at, share);
        }
        let legs = self.route.len() - 1;
        let along = share * legs as f64;
        let leg = (along as usize).min(legs - 1);
        self.route[leg].lerp(self.route[leg + 1], along - leg as f64)
    }

    fn aim(&mut self, target: Look, length: f32) {
        if self.to == target {
            return;
        }
        self.from = self.look();
        self.route = way(&self.mark, self.to.at, target.at);
        if let Some(first) = self.route.first_mut() {
            *first = self.from.at;
        }
        self.to = target;
        self.elapsed = 0.0;
        self.motion = 0.0..length;
    }
}

/// The points that a mark passes through between two places. With none, it goes straight.
fn way(mark: &Mark, from: DVec2, to: DVec2) -> Vec<DVec2> {
    let Some(y) = mark.crossing else {
        return route(&mark.trail, from, to);
    };
    if (from.x - to.x).abs() < NEAR {
        return Vec::new();
    }
    let mut points = vec![from, from.with_y(y), to.with_y(y), to];
    points.dedup_by(|a, b| a.abs_diff_eq(*b, NEAR));
    points
}

/// The shortest stretch of `trail` that leads from one point to the other, either way along it.
fn route(trail: &[DVec2], from: DVec2, to: DVec2) -> Vec<DVec2> {
    let places = |point| (0..trail.len()).filter(move |&at| trail[at].abs_diff_eq(point, NEAR));
    let stretches = places(from).flat_map(|start| places(to).map(move |end| (start, end)));
    match stretches.min_by_key(|(start, end)| start.abs_diff(*end)) {
        Some((start, end)) if start < end => trail[start..=end].to_vec(),
        Some((start, end)) => trail[end..=start].iter().rev().copied().collect(),
        None => Vec::new(),
    }
}

fn absent(mark: &Mark) -> Look {
    Look {
        at: mark.origin.unwrap_or(mark.look.at),
        presence: 0.0,
        ..mark.look
    }
}

#[derive(Resource, Default)]
struct Figures {
    /// By their stage and their mark's key.
    entities: HashMap<(Id, Option<u64>), Entity>,
    /// Those of the last frame's stages.
    rooms: HashMap<Id, Rect>,
    /// The stages whose marks may take their time in this frame.
    easing: Vec<Id>,
}

/// Keyed marks move into their entities. The others stay in the stage, and are drawn from there.
fn retarget(
    mut commands: Commands,
    mut scene: ResMut<Scene>,
    mut index: ResMut<Figures>,
    mut figures: Query<&mut Figure>,
) {
    let old_rooms = std::mem::take(&mut index.rooms);
    index.easing.clear();
    let mut order = 0;
    for stage in &mut scene.stages {
        let room = stage.picture.room;
        index.rooms.insert(stage.id, room);
        if old_rooms.get(&stage.id) == Some(&room) && !stage.is_steered {
            index.easing.push(stage.id);
        }
        let marks = &mut stage.picture.marks;
        for mark in marks.extract_if(.., |mark| mark.key.is_some()) {
            order += 1;
            let key = (stage.id, mark.key);
            let Some(&entity) = index.entities.get(&key) else {
                let figure = Figure::entering(stage.id, order, mark);
                index.entities.insert(key, commands.spawn(figure).id());
                continue;
            };
            let Ok(mut figure) = figures.get_mut(entity) else {
                continue;
            };
            if !mark.follows(&figure.mark) {
                // The old figure is no longer listed, so it fades where it stands.
                let figure = Figure::entering(stage.id, order, mark);
                index.entities.insert(key, commands.spawn(figure).id());
            } else if !figure.is_listed {
                // Of two marks with one key, the second would keep the first from ever resting.
                let look = mark.look;
                figure.mark = mark;
                figure.order = order;
                figure.is_listed = true;
                figure.aim(look, 1.0);
            }
        }
    }
}

fn ease(
    mut commands: Commands,
    scene: Res<Scene>,
    time: Res<Time>,
    mut index: ResMut<Figures>,
    mut figures: Query<(Entity, &mut Figure)>,
) {
    let mut is_moving = false;
    for (entity, mut figure) in &mut figures {
        let is_listed = std::mem::take(&mut figure.is_listed);
        if !is_listed {
            let gone = absent(&figure.mark);
            figure.aim(gone, EXIT);
        }
        is_moving |= figure.is_moving();
        if scene.tween_seconds > 0.0 && index.easing.contains(&figure.stage) {
            figure.elapsed += frame_seconds(&time) / scene.tween_seconds;
        } else {
            figure.elapsed = f32::INFINITY;
        }
        if !is_listed && !figure.is_moving() {
            let key = (figure.stage, figure.mark.key);
            if index.entities.get(&key) == Some(&entity) {
                index.entities.remove(&key);
            }
            commands.entity(entity).despawn();
        }
    }
    if is_moving {
        commands.write_message(Activity::Busy);
    }
}
