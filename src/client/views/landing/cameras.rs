//! The four cameras. All of them close in near the ground.

use ramjet::math::{Vec2, lerp, progress, vec2};
use ramjet::sim::flight::lander::Craft;

use crate::client::draw::camera::{Camera, ease};
use crate::client::draw::{Affine2, Rect};

/// How far ahead a flyby camera sets up, in seconds of flight.
const FLYBY_LEAD: f32 = 2.4;

#[derive(Clone, Copy, PartialEq)]
pub enum Angle {
    Chase,
    Cockpit,
    Flyby,
    Fixed,
}

impl Angle {
    const ALL: [Self; 4] = [Self::Chase, Self::Cockpit, Self::Flyby, Self::Fixed];

    pub fn id(self) -> &'static str {
        ["chase", "cockpit", "flyby", "fixed"][self as usize]
    }

    pub fn named(id: &str) -> Self {
        Self::ALL.into_iter().find(|angle| angle.id() == id).unwrap_or(Self::Chase)
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// A framing of the plane of play, and the place in front of it that it is seen from.
pub struct Shot {
    pub camera: Camera,
    /// The point of the plane that the eye is opposite. The horizon runs through it.
    pub eye: Vec2,
    /// From the eye to the plane, in metres.
    pub distance: f32,
    /// How fast the picture moves over the world, in m/s.
    pub velocity: Vec2,
}

impl Shot {
    /// The part of the plane that `screen` shows.
    pub fn view(&self, screen: Rect) -> Rect {
        let to_world = self.camera.transform().inverse();
        let corners = screen.inset(-2.0).corners().map(|corner| to_world.transform_point2(corner));
        let (low, high) =
            corners.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        Rect::around(low.midpoint(high), high - low)
    }

    /// How things `depth` metres behind the plane map onto it, and which of them fall in `view`.
    pub fn at_depth(&self, depth: f32, view: Rect) -> (Affine2, Rect) {
        let scale = self.distance / (self.distance + depth);
        let frame = Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, self.eye * (1.0 - scale));
        (frame, Rect::around(self.eye + (view.center() - self.eye) / scale, view.size() / scale))
    }
}

/// What a camera has to keep in the picture.
#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub craft: &'a Craft,
    /// The ship's, in metres.
    pub length: f32,
    pub pad: Vec2,
}

impl Subject<'_> {
    /// The side of a square with the area of the view: tight on the ground, wide when high or fast.
    fn span(&self) -> f32 {
        let height = self.craft.height.min((self.pad - self.craft.position).length());
        (30.0 + self.length * 1.9 + height * 1.15 + self.craft.velocity.length() * 1.7).min(310.0)
    }
}

/// Works the cameras from frame to frame.
pub struct Director {
    pub shot: Shot,
    angle: Angle,
    span: f32,
    /// From the ship to the middle of the picture, as a share of the picture.
    lead: Vec2,
    /// Where the flyby camera stands, and how far from it the ship may go before the next cut.
    post: Option<(Vec2, f32)>,
    /// The next frame is a cut, and eases from nothing.
    cutting: bool,
}

impl Director {
    pub fn new(angle: Angle, screen: Rect) -> Self {
        let shot = Shot {
            camera: Camera::new(Vec2::ZERO, screen),
            eye: Vec2::ZERO,
            distance: 1.0,
            velocity: Vec2::ZERO,
        };
        Self { shot, angle, span: 1.0, lead: Vec2::ZERO, post: None, cutting: true }
    }

    pub fn angle(&self) -> Angle {
        self.angle
    }

    pub fn cut_to(&mut self, angle: Angle) {
        (self.angle, self.post, self.cutting) = (angle, None, true);
    }

    pub fn film(&mut self, subject: Subject, screen: Rect, seconds: f32) {
        let seconds = if std::mem::take(&mut self.cutting) { f32::INFINITY } else { seconds };
        let craft = subject.craft;
        let (span, lead) = match self.angle {
            Angle::Chase => chase(subject, screen),
            Angle::Cockpit => (subject.span() * 0.7, vec2(0.3 * craft.yaw.cos(), 0.06)),
            Angle::Flyby => self.flyby(subject, screen),
            Angle::Fixed => fixed(subject, screen),
        };
        self.frame(craft.position, (span, lead), screen, ease(1.7, seconds));
        self.shot.velocity = craft.velocity;
        match (self.angle, self.post) {
            (Angle::Cockpit, _) => {
                let camera = &mut self.shot.camera;
                camera.roll = craft.angle;
                camera.center =
                    craft.position + Vec2::from_angle(craft.angle).rotate(camera.center - craft.position);
                self.shot.eye = craft.position.with_x(camera.center.x);
            }
            (Angle::Flyby, Some((post, reach))) => {
                (self.shot.eye, self.shot.distance) = (post, 70.0 + reach * 1.1)
            }
            (Angle::Fixed, _) => {
                let far = self.shot.camera.center.distance(subject.pad);
                (self.shot.eye, self.shot.distance) = (subject.pad - Vec2::Y * 8.0, self.span + far);
            }
            _ => {}
        }
    }

    /// Draws back from the ship to show all of `area`, as at the end of a replay.
    pub fn reveal(&mut self, ship: Vec2, area: Rect, screen: Rect, seconds: f32) {
        let span = (area.size() / shape(screen)).max_element() * 1.25;
        let (eye, distance) = (self.shot.eye, self.shot.distance);
        let share = ease(1.1, seconds);
        self.frame(ship, (span, (area.center() - ship) / (shape(screen) * span)), screen, share);
        self.shot.eye = eye.lerp(self.shot.eye, share);
        self.shot.distance = lerp(distance, self.shot.distance, share);
        self.shot.velocity = Vec2::ZERO;
    }

    /// Moves a `share` of the way to a span and a lead, with the eye opposite the middle of the picture.
    fn frame(&mut self, ship: Vec2, (span, lead): (f32, Vec2), screen: Rect, share: f32) {
        self.span *= (span / self.span).powf(share);
        self.lead = self.lead.lerp(lead, share);
        let camera = &mut self.shot.camera;
        camera.zoom = (screen.w * screen.h).sqrt() / self.span;
        (camera.center, camera.screen, camera.roll) =
            (ship + self.lead * shape(screen) * self.span, screen, 0.0);
        (self.shot.eye, self.shot.distance) = (camera.center + Vec2::Y * self.span * 0.02, self.span);
    }

    /// Stands ahead of the ship and pans as it goes by, then cuts to the next place.
    fn flyby(&mut self, subject: Subject, screen: Rect) -> (f32, Vec2) {
        let craft = subject.craft;
        let in_reach = |&(post, reach): &(Vec2, f32)| post.distance(craft.position) < reach * 1.15;
        let (post, reach) = *self.post.insert(self.post.filter(in_reach).unwrap_or_else(|| {
            let ahead = craft.position + craft.velocity * FLYBY_LEAD;
            let post = if ahead.distance(subject.pad) < 110.0 { subject.pad - Vec2::Y * 7.0 } else { ahead };
            (post, post.distance(craft.position).max(60.0))
        }));
        let away = post - craft.position;
        let span = lerp(
            subject.length * 4.2,
            subject.length * 4.2 + reach * 0.7,
            progress(0.0, reach, away.length()),
        );
        (span, (away / (shape(screen) * span) * 0.45).clamp(Vec2::splat(-0.25), Vec2::splat(0.25)))
    }
}

/// The view's width and height for a span of 1.
fn shape(screen: Rect) -> Vec2 {
    screen.size() / (screen.w * screen.h).sqrt()
}

fn chase(subject: Subject, screen: Rect) -> (f32, Vec2) {
    // A tall screen is narrow, and the pad must come into view in time to brake for it.
    let (craft, span) = (subject.craft, subject.span() * if screen.is_tall() { 1.25 } else { 1.0 });
    let size = shape(screen) * span;
    let to_pad = subject.pad - craft.position;
    let by_speed = (craft.velocity.x / 60.0).clamp(-1.0, 1.0) * 0.28;
    let near = progress(size.x * 1.2, size.x * 0.4, to_pad.length());
    let across = lerp(by_speed, (to_pad.x * 0.5 / size.x).clamp(-0.28, 0.28), near);
    let down = craft.height.min(to_pad.length()) * 0.5 / size.y - 0.07;
    (span, vec2(across, down.min(0.16)))
}

/// Holds the pad and the ship together for as long as both fit.
fn fixed(subject: Subject, screen: Rect) -> (f32, Vec2) {
    let to_pad = subject.pad - subject.craft.position;
    let span = (subject.length * 5.0 + (to_pad.abs() / shape(screen)).max_element() * 1.6).min(520.0);
    (span, (to_pad * 0.5 / (shape(screen) * span) - Vec2::Y * 0.05).clamp(vec2(-0.34, -0.2), vec2(0.34, 0.2)))
}
