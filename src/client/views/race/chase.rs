//! The racing camera. Saucers are fast and cannot turn, so it looks much farther ahead than the Expedition's.

use ramjet::math::{Vec2, lerp, smoothstep};
use ramjet::modes::race::{PLAYER, Race};

use super::lesson;
use crate::client::Context;
use crate::client::draw::camera::{Camera, ease};

/// The view has the area of a square of this side (units): at rest, and at `FULL_SPEED`.
const SPAN: [f32; 2] = [660.0, 1080.0];
const FULL_SPEED: f32 = 560.0;
/// The most that the saucer is off centre, as a share of the screen.
const LEAD: f32 = 0.24;
/// The lesson's room, with its hull.
const ROOM: Vec2 = Vec2::new(820.0, 700.0);

pub struct Chase {
    pub camera: Camera,
    /// How far the view leans, as a share of `LEAD`.
    lead: Vec2,
    widening: f32,
}

impl Chase {
    pub fn new(cx: &Context, race: &Race) -> Self {
        let at = race.scene().rink.saucers[PLAYER].position;
        let mut chase = Self { camera: Camera::new(at, cx.paint.screen()), lead: Vec2::ZERO, widening: 0.0 };
        chase.follow(cx, race, at, 60.0);
        // The countdown opens on the track ahead, and closes in on the grid.
        chase.widening = chase.widening.max(f32::from(race.countdown() > 0 && !cx.reduced_motion()) * 1.6);
        chase
    }

    pub fn follow(&mut self, cx: &Context, race: &Race, at: Vec2, seconds: f32) {
        let (scene, screen) = (race.scene(), cx.paint.screen());
        self.camera.screen = screen;
        if let Some(lesson) = race.lesson() {
            return self.frame_drill(at, lesson::subject(lesson, race), seconds);
        }
        let velocity = scene.rink.saucers[PLAYER].velocity;
        let pace = smoothstep(0.0, FULL_SPEED, velocity.length());
        // Leaning toward where the track goes shows a corner before the bounce does.
        let onward = (scene.course.ahead(scene.racers[PLAYER].passed, at, 600.0) - at) / 600.0;
        let lead = (velocity / FULL_SPEED * 0.55 + onward * lerp(0.35, 0.75, pace)).clamp_length_max(1.0);
        self.lead = self.lead.lerp(lead, ease(2.4, seconds));
        let widening = if cx.reduced_motion() { 0.8 } else { pace };
        self.widening =
            lerp(self.widening, widening, ease(if widening > self.widening { 1.6 } else { 0.7 }, seconds));
        self.camera.zoom = (screen.w * screen.h).sqrt() / lerp(SPAN[0], SPAN[1], self.widening);
        self.camera.center = at + self.lead * screen.size() * LEAD / self.camera.zoom;
    }

    /// A phone cannot show the whole of the lesson's room, so it shows the saucer and what the drill is about.
    fn frame_drill(&mut self, at: Vec2, subject: Option<Vec2>, seconds: f32) {
        let screen = self.camera.screen;
        self.camera.zoom = (screen.size() / ROOM).min_element().max(0.62);
        let reach = screen.size() * LEAD / self.camera.zoom;
        let wanted = subject.map_or(at * -0.25, |subject| (subject - at) / 2.0).clamp(-reach, reach);
        self.lead = self.lead.lerp(wanted / reach, ease(2.4, seconds));
        self.camera.center = at + self.lead * reach - Vec2::Y * screen.h * 0.1 / self.camera.zoom;
    }
}
