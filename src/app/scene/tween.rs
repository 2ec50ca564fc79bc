//! An entity for each keyed mark, easing towards that mark's look. Nothing here outlasts the motion.

use bevy::{
    math::{DVec2, FloatExt},
    platform::collections::HashMap,
    prelude::*,
};
use bevy_egui::egui::Id;

use super::{
    camera::Viewpoint,
    mark::{Look, Mark},
    stage::{MOST_STAGES, Scene},
};
use crate::app::schedule::{Activity, Frame, frame_seconds};

pub fn plugin(app: &mut App) {
    app.init_resource::<Scene>();
    app.init_resource::<Motion>();
    app.add_systems(
        Update,
        (move_cameras, retarget, ease, keep_moving)
            .chain()
            .in_set(Frame::Tween),
    );
}

/// A value on its way from one state to another.
#[derive(Clone, Copy, Debug)]
struct Flight<T> {
    from: T,
    to: T,
    progress: f32,
}

impl<T: Copy + PartialEq> Flight<T> {
    fn landed(at: T) -> Self {
        Self {
            from: at,
            to: at,
            progress: 1.0,
        }
    }

    /// Starts fast, so that a target that keeps moving is still followed.
    fn eased(&self) -> f32 {
        EaseFunction::CubicOut.sample_clamped(self.progress)
    }

    fn aim(&mut self, now: T, target: T) {
        if self.to != target {
            *self = Self {
                from: now,
                to: target,
                progress: 0.0,
            };
        }
    }

    /// Returns whether it moved.
    fn fly(&mut self, seconds: f32, duration: f32) -> bool {
        let was_flying = self.progress < 1.0;
        self.progress = if duration > 0.0 {
            (self.progress + seconds / duration).min(1.0)
        } else {
            1.0
        };
        was_flying
    }
}

/// A mark in the scene.
#[derive(Component)]
pub struct Figure {
    pub stage: usize,
    /// Its place in its stage's list, which keeps the drawing order the same however it came to be.
    pub order: usize,
    pub mark: Mark,
    flight: Flight<Look>,
    /// The way that it takes, if not a straight one.
    route: Vec<DVec2>,
    stage_id: Id,
    is_listed: bool,
}

impl Figure {
    pub fn look(&self) -> Look {
        let Flight { from, to, progress } = self.flight;
        if progress >= 1.0 {
            return to;
        }
        let share = self.flight.eased();
        let at = if let Some(legs) = self.route.len().checked_sub(1) {
            let along = f64::from(share) * legs as f64;
            let leg = (along as usize).min(legs - 1);
            self.route[leg].lerp(self.route[leg + 1], along - leg as f64)
        } else {
            from.at.lerp(to.at, share.into())
        };
        Look {
            at,
            reach: from.reach.lerp(to.reach, share.into()),
            fill: from.fill.lerp_to_gamma(to.fill, share),
            stroke: from.stroke.lerp_to_gamma(to.stroke, share),
            width: FloatExt::lerp(from.width, to.width, share),
            presence: FloatExt::lerp(from.presence, to.presence, share),
        }
    }

    fn aim(&mut self, target: Look) {
        let now = self.look();
        let old = self.flight.to.at;
        if old != target.at {
            self.route = route(&self.mark.trail, old, target.at);
            if let Some(first) = self.route.first_mut() {
                *first = now.at;
            }
        } else if self.flight.to != target {
            self.route.clear();
        }
        self.flight.aim(now, target);
    }
}

/// The shortest stretch of `trail` that leads from one point to the other, either way along it.
fn route(trail: &[DVec2], from: DVec2, to: DVec2) -> Vec<DVec2> {
    let places = |point| (0..trail.len()).filter(move |&index| trail[index] == point);
    match places(from)
        .flat_map(|start| places(to).map(move |end| (start, end)))
        .min_by_key(|(start, end)| start.abs_diff(*end))
    {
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
pub struct Motion {
    cameras: [Option<(Id, Flight<Viewpoint>)>; MOST_STAGES],
    /// Stages that began this frame, whose marks are simply there.
    is_fresh: [bool; MOST_STAGES],
    figures: HashMap<(usize, Id), Entity>,
    is_moving: bool,
}

impl Motion {
    pub fn viewpoint(&self, stage: usize) -> Option<Viewpoint> {
        let (_, flight) = self.cameras.get(stage)?.as_ref()?;
        let Flight { from, to, progress } = *flight;
        let share = f64::from(flight.eased());
        // It is the width of the view that changes evenly, so that what both ends show stays in view.
        let scale = 1.0 / FloatExt::lerp(1.0 / from.scale, 1.0 / to.scale, share);
        Some(if progress < 1.0 {
            Viewpoint {
                centre: from.centre.lerp(to.centre, share),
                scale,
                ..to
            }
        } else {
            to
        })
    }
}

fn move_cameras(scene: Res<Scene>, time: Res<Time>, mut motion: ResMut<Motion>) {
    motion.is_moving = false;
    for index in 0..MOST_STAGES {
        let stage = scene.stages.get(index);
        let now = motion.viewpoint(index);
        let Motion {
            cameras,
            is_fresh,
            is_moving,
            ..
        } = &mut *motion;
        is_fresh[index] = cameras[index].map(|(id, _)| id) != stage.map(|stage| stage.id);
        match (stage, &mut cameras[index], now) {
            (Some(stage), Some((_, flight)), Some(now))
                if !is_fresh[index] && !stage.is_steered =>
            {
                flight.aim(now, stage.viewpoint);
                *is_moving |= flight.fly(frame_seconds(&time), scene.tween_seconds);
            }
            (_, camera, _) => {
                *camera = stage.map(|stage| (stage.id, Flight::landed(stage.viewpoint)));
            }
        }
    }
}

fn retarget(
    mut commands: Commands,
    mut scene: ResMut<Scene>,
    mut motion: ResMut<Motion>,
    mut figures: Query<&mut Figure>,
) {
    for (index, stage) in scene.stages.iter_mut().enumerate().take(MOST_STAGES) {
        let is_sudden = motion.is_fresh[index] || stage.is_steered;
        // Keyed marks move into their entities. The others stay in the stage, and are drawn from there.
        for (order, mark) in stage
            .marks
            .extract_if(.., |mark| mark.key.is_some())
            .enumerate()
        {
            let key = (index, stage.id.with(mark.key));
            let look = mark.look;
            if let Some(mut figure) = motion
                .figures
                .get(&key)
                .and_then(|&entity| figures.get_mut(entity).ok())
            {
                figure.mark = mark;
                figure.order = order;
                figure.is_listed = true;
                figure.aim(look);
                if is_sudden {
                    figure.flight = Flight::landed(look);
                }
            } else if !motion.figures.contains_key(&key) {
                let flight = if is_sudden {
                    Flight::landed(look)
                } else {
                    Flight {
                        from: absent(&mark),
                        to: look,
                        progress: 0.0,
                    }
                };
                let figure = Figure {
                    stage: index,
                    order,
                    mark,
                    flight,
                    route: Vec::new(),
                    stage_id: stage.id,
                    is_listed: true,
                };
                motion.figures.insert(key, commands.spawn(figure).id());
            }
        }
    }
}

fn ease(
    mut commands: Commands,
    scene: Res<Scene>,
    time: Res<Time>,
    mut motion: ResMut<Motion>,
    mut figures: Query<(Entity, &mut Figure)>,
) {
    let seconds = frame_seconds(&time);
    let duration = scene.tween_seconds;
    for (entity, mut figure) in &mut figures {
        let is_listed = std::mem::take(&mut figure.is_listed);
        if !is_listed {
            let gone = absent(&figure.mark);
            figure.aim(gone);
        }
        motion.is_moving |= figure.flight.fly(seconds, duration);
        let has_stage = scene
            .stages
            .get(figure.stage)
            .is_some_and(|stage| stage.id == figure.stage_id);
        if !is_listed && (figure.flight.progress >= 1.0 || !has_stage) {
            motion
                .figures
                .remove(&(figure.stage, figure.stage_id.with(figure.mark.key)));
            commands.entity(entity).despawn();
        }
    }
}

fn keep_moving(motion: Res<Motion>, mut activity: MessageWriter<Activity>) {
    if motion.is_moving {
        activity.write(Activity::Busy);
    }
}
