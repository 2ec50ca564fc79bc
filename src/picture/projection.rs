//! From a map's own units to points, and the user's zooming and panning.

use glam::DVec2;

use super::rect::Rect;

/// A picture is enlarged about the centre of its room, and then moved.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zoom {
    pub factor: f64,
    pub offset: DVec2,
}

impl Default for Zoom {
    fn default() -> Self {
        Self {
            factor: 1.0,
            offset: DVec2::ZERO,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// Where the map is drawn.
    pub room: Rect,
    /// Where the map's own origin lands.
    origin: DVec2,
    /// Points for each unit, across and down.
    pub scale: DVec2,
}

impl Projection {
    /// Projects at this scale, with the middle of `map` in the middle of `room` until the user
    /// moves it.
    pub fn new(map: Rect, room: Rect, scale: DVec2, zoom: Zoom) -> Self {
        let scale = scale.max(DVec2::splat(f64::MIN_POSITIVE)) * zoom.factor;
        Self {
            room,
            origin: room.centre() + zoom.offset - map.centre() * scale,
            scale,
        }
    }

    pub fn to_screen(self, on_map: DVec2) -> DVec2 {
        self.origin + on_map * self.scale
    }

    pub fn to_map(self, on_screen: DVec2) -> DVec2 {
        (on_screen - self.origin) / self.scale
    }

    /// The part of the map that is in the room.
    pub fn visible(self) -> Rect {
        Rect {
            min: self.to_map(self.room.min),
            max: self.to_map(self.room.max),
        }
    }
}
