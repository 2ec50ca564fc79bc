//! A picture inside a dialog or a page, where the scene would lie behind the panels.

use std::collections::HashMap;

use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, Id, Painter, Pos2, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, pos2,
};
use glam::DVec2;

use super::area::{point, position};
use crate::{
    app::theme::{bold, regular},
    picture::{Mark, Picture, Raster, Shape, arrow_head, text::Weight},
};

const GLIDE_SECONDS: f32 = 0.25;
const DASH: f32 = 4.0;

/// A mark with a key glides to its place.
pub fn paint(ui: &Ui, picture: &Picture) {
    if let Some(raster) = &picture.raster {
        paint_raster(ui, raster);
    }
    let mut moving = Picture::new(picture.room);
    // Two boards in one picture have tiles with the same keys.
    let mut times_seen = HashMap::new();
    for mark in &picture.marks {
        let mut at = mark.look.at;
        if let Some(key) = mark.key {
            let times: &mut u32 = times_seen.entry(key).or_default();
            *times += 1;
            at = glided(ui, ui.id().with((key, *times)), picture, mark);
        }
        moving.add(mark.clone().at(at));
    }
    for mark in moving.flattened() {
        paint_mark(ui.painter(), &mark);
    }
}

/// How far a mark has come. It is measured from the room's corner, so a dialog can move at once.
fn glided(ui: &Ui, id: Id, picture: &Picture, mark: &Mark) -> DVec2 {
    let goal = position(mark.look.at - picture.room.min);

    let earlier: Option<Mark> = ui.data(|data| data.get_temp(id));
    ui.data_mut(|data| data.insert_temp(id, mark.clone()));
    let glides = earlier.is_none_or(|earlier| mark.follows(&earlier));
    let seconds = if glides { GLIDE_SECONDS } else { 0.0 };
    let context = ui.ctx();
    let glide = |axis, goal| context.animate_value_with_time(id.with(axis), goal, seconds);
    picture.room.min + point(pos2(glide("x", goal.x), glide("y", goal.y)))
}

fn paint_mark(painter: &Painter, mark: &Mark) {
    let look = mark.look;
    let at = position(look.at);
    let stroke = Stroke::new(look.width as f32, look.stroke);
    let size = position(look.reach).to_vec2();
    let triangle = |corners: [DVec2; 3], fill| {
        painter.add(egui::Shape::convex_polygon(
            corners.map(position).into(),
            fill,
            Stroke::NONE,
        ));
    };
    match &mark.shape {
        Shape::Box { corner } => {
            let rect = egui::Rect::from_center_size(at, size);
            painter.rect(rect, *corner as f32, look.fill, stroke, StrokeKind::Inside);
        }
        Shape::Disc => _ = painter.circle(at, size.x / 2.0 - stroke.width, look.fill, stroke),
        Shape::Line { .. } if mark.is_dashed => painter.extend(egui::Shape::dashed_line(
            &[at, at + size],
            stroke,
            DASH,
            DASH,
        )),
        Shape::Line { has_arrow: false } => _ = painter.line_segment([at, at + size], stroke),
        Shape::Line { has_arrow: true } => {
            let (head, end) = arrow_head(look.at, look.at + look.reach, look.width);
            painter.line_segment([at, position(end)], stroke);
            triangle(head, look.stroke);
        }
        Shape::Triangle(corners) => triangle(corners.map(|corner| look.at + corner), look.fill),
        Shape::Text { text, weight } => {
            let font = match weight {
                Weight::Regular => regular(size.y),
                Weight::Bold => bold(size.y),
            };
            painter.text(at, Align2::CENTER_CENTER, text, font, look.fill);
        }
    }
}

fn paint_raster(ui: &Ui, raster: &Raster) {
    const WHOLE: egui::Rect = egui::Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
    if raster.pixels.is_empty() {
        return;
    }
    let id = Id::new("raster");
    let kept: Option<(Raster, TextureHandle)> = ui.data(|data| data.get_temp(id));
    let texture = match kept {
        Some((old, texture)) if old == *raster => texture,
        _ => {
            let image = ColorImage::new(raster.size, raster.pixels.to_vec());
            ui.ctx()
                .load_texture("raster", image, TextureOptions::NEAREST)
        }
    };
    let rect = egui::Rect::from_min_max(position(raster.covers.min), position(raster.covers.max));
    ui.painter()
        .image(texture.id(), rect, WHOLE, Color32::WHITE);
    ui.data_mut(|data| data.insert_temp(id, (raster.clone(), texture)));
}

#[cfg(test)]
mod tests {
    use bevy_egui::egui::{Context, RawInput};
    use glam::dvec2;

    use super::*;
    use crate::picture::Rect;

    #[test]
    fn marks_that_share_a_key_are_each_painted_in_their_own_place() {
        let places = [dvec2(20.0, 20.0), dvec2(80.0, 20.0)];
        let mut picture = Picture::new(Rect::around([DVec2::ZERO, DVec2::splat(100.0)]));
        for place in places {
            let tile = Rect::centred(place, DVec2::splat(10.0));
            picture.add(Mark::rect(tile, 0.0, Color32::RED).key("tile"));
        }
        let context = Context::default();
        for _ in 0..3 {
            let mut output = context.run_ui(RawInput::default(), |ui| paint(ui, &picture));
            output.textures_delta.clear();
            let boxes = output
                .shapes
                .iter()
                .map(|clipped| clipped.shape.visual_bounding_rect());
            assert_eq!(
                boxes.map(|rect| rect.center()).collect::<Vec<_>>(),
                places.map(position)
            );
        }
    }
}
