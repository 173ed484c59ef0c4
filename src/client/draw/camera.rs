//! Maps the world to the screen, and follows a ship.

use ramjet::math::{Vec2, progress};

use super::{Affine2, Rect};

/// How much wider the view is at speed.
const WIDENING: f32 = 0.22;

#[derive(Clone, Copy)]
pub struct Camera {
    /// The place in the world that is in the middle of the screen.
    pub center: Vec2,
    /// Points per world unit.
    pub zoom: f32,
    /// The heading that is up on the screen.
    pub roll: f32,
    /// Shake and kick, in points.
    pub jolt: Vec2,
    pub screen: Rect,
    lead: Vec2,
    widening: f32,
}

/// How a camera follows.
#[derive(Clone, Copy)]
pub struct Framing {
    /// At rest the view has the area of a square of this side, whatever the screen's shape.
    pub span: f32,
    /// The speed at which the lead and widening are full.
    pub full_speed: f32,
    /// Nothing further than this from the ship is ever in view.
    pub horizon: f32,
}

impl Camera {
    pub fn new(center: Vec2, screen: Rect) -> Self {
        Self { center, zoom: 1.0, roll: 0.0, jolt: Vec2::ZERO, screen, lead: Vec2::ZERO, widening: 0.0 }
    }

    /// Leads the velocity and widens with speed.
    pub fn follow(&mut self, at: Vec2, velocity: Vec2, framing: Framing, screen: Rect, seconds: f32) {
        let pace = progress(0.0, framing.full_speed, velocity.length());
        self.lead = self.lead.lerp(velocity.normalize_or_zero() * pace, ease(2.2, seconds));
        self.widening += (pace * pace * WIDENING - self.widening) * ease(1.2, seconds);
        let lead = self.lead * screen.size().min(Vec2::new(screen.h, screen.w) * 1.2) * 0.15;
        let by_area = (screen.w * screen.h).sqrt() / (framing.span * (1.0 + self.widening));
        self.zoom = by_area.max((screen.size() / 2.0 + lead.abs()).length() / framing.horizon);
        self.center = at + lead / self.zoom;
        self.screen = screen;
    }

    /// From the world to points.
    pub fn transform(&self) -> Affine2 {
        let middle = self.screen.center() + self.jolt;
        Affine2::from_scale_angle_translation(Vec2::splat(self.zoom), -self.roll, middle)
            * Affine2::from_translation(-self.center)
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        self.transform().transform_point2(point)
    }

    /// The part of the world that may be in view, with `margin` world units to spare.
    pub fn view(&self, margin: f32) -> Rect {
        let size = self.screen.size() / self.zoom;
        let size = if self.roll == 0.0 { size } else { Vec2::splat(size.length()) };
        Rect::around(self.center, size).inset(-margin)
    }
}

/// The share of the way to a target to move in `seconds`, the same at any frame rate.
pub fn ease(rate: f32, seconds: f32) -> f32 {
    1.0 - (-rate * seconds).exp()
}
