//! The camera at speed: it widens with the Mach stage and looks ahead, and never loses the ship.

use ramjet::math::{Vec2, lerp, progress};

use crate::client::draw::Rect;
use crate::client::draw::camera::{Camera, ease};

/// At Mach 1 the view has the area of a square of this side. A phone shows less, so the ship is not a speck.
const SPAN: f32 = 720.0;
const PHONE_SPAN: f32 = 630.0;
/// At full speed the ship is this share of the screen behind its middle, and it is never farther than the second.
const LEAD: f32 = 0.2;
const FARTHEST: f32 = 0.3;
const RAISED: f32 = 0.03;
/// Room is left within sight for an enemy's body and for shake, so that no spawn is ever seen.
const SPARE: f32 = 60.0;

/// The view widens for a boss slowly, or it would pump with every pass. Per second.
const ROOM_RATE: f32 = 1.5;

/// What the camera follows.
#[derive(Clone, Copy)]
pub struct Quarry {
    pub at: Vec2,
    /// The ship's velocity, as a share of its top speed.
    pub pace: Vec2,
    pub widening: f32,
    pub sight: f32,
    /// From the ship to something else that should stay in view.
    pub interest: Option<Vec2>,
}

#[derive(Default)]
pub struct Chase {
    /// As shares of the screen. The second follows the first, so that the view never jerks.
    wanted_lead: Vec2,
    lead: Vec2,
    widening: Option<f32>,
    /// The share by which the view is wider, to hold a boss.
    extra_room: f32,
    /// The ship's lunge up the screen, and the view's gasp, each as a spring's position and speed.
    lunge: [Vec2; 2],
    gasp: [f32; 2],
}

impl Chase {
    /// Lets the ship run ahead of the camera for a moment, and the view widen.
    pub fn punch(&mut self, way: Vec2, strength: f32) {
        self.lunge[1] += way * strength * 1.5;
        self.gasp[1] += strength * 1.1;
    }

    pub fn aim(&mut self, camera: &mut Camera, quarry: Quarry, screen: Rect, is_gentle: bool, seconds: f32) {
        let span = lerp(PHONE_SPAN, SPAN, progress(550.0, 800.0, (screen.w * screen.h).sqrt()));
        let (toward, room) = quarry.interest.map_or((Vec2::ZERO, 1.0), |way| {
            frame_both(way / (span * quarry.widening) * (screen.w * screen.h).sqrt() / screen.size())
        });
        let ahead = (quarry.pace * 1.25).clamp_length_max(1.0) * LEAD * (1.0 - toward.length() * 2.6);
        let rate = if is_gentle { 2.5 } else { 5.0 };
        self.wanted_lead = self.wanted_lead.lerp(ahead + toward, ease(rate, seconds));
        self.lead = self.lead.lerp(self.wanted_lead, ease(rate, seconds));
        self.extra_room = lerp(self.extra_room, room - 1.0, ease(ROOM_RATE, seconds));
        let wanted = quarry.widening * (1.0 + self.extra_room);
        let widening = lerp(self.widening.unwrap_or(wanted), wanted, ease(rate, seconds));
        self.widening = Some(widening);
        self.settle_springs(is_gentle, seconds);

        // On an upright phone the thumb has the bottom of the screen, and the long side needs less lead.
        let raised = Vec2::Y * if screen.is_tall() { screen.h * RAISED } else { 0.0 };
        let lead = (self.lead - self.lunge[0]).clamp_length_max(FARTHEST)
            * screen.size().min(Vec2::splat(screen.w * 1.2))
            + raised;
        let by_area = (screen.w * screen.h).sqrt() / (span * widening * (1.0 + self.gasp[0]));
        camera.zoom = by_area.max((screen.size() / 2.0 + lead.abs()).length() / (quarry.sight - SPARE));
        camera.center = quarry.at + lead / camera.zoom;
        camera.screen = screen;
    }

    /// Critically damped, and solved exactly, so that a long frame cannot upset them.
    fn settle_springs(&mut self, is_gentle: bool, seconds: f32) {
        const RATE: f32 = 5.0;
        let kept = if is_gentle { 0.0 } else { (-RATE * seconds).exp() };
        let ([lunge, lunging], [gasp, gasping]) = (self.lunge, self.gasp);
        let (pull, draw) = ((lunging + lunge * RATE) * seconds, (gasping + gasp * RATE) * seconds);
        self.lunge = [(lunge + pull) * kept, (lunging - pull * RATE) * kept];
        self.gasp = [(gasp + draw) * kept, (gasping - draw * RATE) * kept];
    }
}

/// The lead and the widening that keep something in view. `way` to it is in widths and heights of the usual
/// view, so a phone's narrow side gets the most help. What is too far to hold is let go.
fn frame_both(way: Vec2) -> (Vec2, f32) {
    let apart = way.abs().max_element();
    let within_reach = progress(2.6, 1.6, apart);
    let lead = (way * 0.35).clamp_length_max(lerp(0.12, 0.24, within_reach));
    (lead, lerp(1.15, 1.5, progress(0.4, 0.9, apart) * within_reach))
}
