//! The camera at speed: it widens with the Mach stage, looks ahead, and holds what is to be rammed in view.

use ramjet::math::{Vec2, lerp, progress, vec2};

use crate::client::draw::Rect;
use crate::client::draw::camera::{Camera, ease};

/// At Mach 1 the view has the area of a square of this side. A phone shows less, so the ship is not a speck.
const SPAN: f32 = 720.0;
const PHONE_SPAN: f32 = 630.0;
/// At full speed the ship is this share of the screen behind its middle, and it is never farther than the second.
const LEAD: f32 = 0.2;
const FARTHEST: f32 = 0.33;
const RAISED: f32 = 0.03;
/// The ship keeps this many points from the edges of the clear part of the screen, and a prey tries to.
const SHIP_MARGIN: f32 = 42.0;
const PREY_MARGIN: f32 = 45.0;
/// However much a prey pulls, the ship is no farther than this share of the screen ahead of its middle.
const MOST_LAG: f32 = 0.1;
/// The view trails what it is asked for by about this many seconds, so it is asked early.
const FORESIGHT: f32 = 0.45;
/// A prey is let go between these multiples of the farthest that can be held.
const LETTING_GO: [f32; 2] = [1.2, 2.2];
/// Room is left within sight for an enemy's body and for shake, so that no spawn is ever seen.
const SPARE: f32 = 60.0;
/// How much wider the view is for a whole boss fight, on a phone and on a large screen, and for any other prey.
const ARENA_ROOM: [f32; 2] = [1.6, 1.4];
const PREY_ROOM: f32 = 1.25;
const ROOM_RATE: f32 = 1.2;

/// What the camera follows.
#[derive(Clone, Copy)]
pub struct Quarry {
    pub at: Vec2,
    /// The ship's velocity, as a share of its top speed.
    pub pace: Vec2,
    pub widening: f32,
    pub sight: f32,
    pub prey: Option<Prey>,
}

/// What the ship is to ram next.
#[derive(Clone, Copy)]
pub struct Prey {
    /// Its place and velocity, less the ship's.
    pub way: Vec2,
    pub drift: Vec2,
    /// Every spawn in an arena is announced, so there the view may reach beyond sight.
    pub is_in_arena: bool,
}

#[derive(Default)]
pub struct Chase {
    /// From the ship to the screen's middle, in points. The second follows the first, so that the view never jerks.
    wanted_lead: Vec2,
    lead: Vec2,
    widening: Option<f32>,
    /// The shares by which the view is wider for a prey, and by which it may reach beyond sight.
    extra: Vec2,
    /// The ship's lunge up the screen, and the view's gasp, each as a spring's position and speed.
    lunge: [Vec2; 2],
    gasp: [f32; 2],
}

impl Chase {
    /// Lets the ship run ahead of the camera for a moment, and the view widen. Punches do not add up.
    pub fn punch(&mut self, way: Vec2, strength: f32) {
        (self.lunge[1], self.gasp[1]) = (way * strength * 1.5, strength * 1.1);
    }

    /// `clear` is the part of `screen` that the HUD leaves.
    pub fn aim(
        &mut self,
        camera: &mut Camera,
        quarry: Quarry,
        [screen, clear]: [Rect; 2],
        is_gentle: bool,
        seconds: f32,
    ) {
        let side = (screen.w * screen.h).sqrt();
        let (size, follow) = (progress(550.0, 800.0, side), ease(if is_gentle { 2.5 } else { 5.0 }, seconds));
        // The room does not depend on how far off the prey is, or the view would pump with every pass.
        let extra = match quarry.prey {
            Some(Prey { is_in_arena: true, .. }) => vec2(lerp(ARENA_ROOM[0], ARENA_ROOM[1], size) - 1.0, 1.0),
            Some(_) => vec2(PREY_ROOM - 1.0, 0.0),
            None => Vec2::ZERO,
        };
        self.extra = self.extra.lerp(extra, ease(ROOM_RATE, seconds));
        let widening = lerp(self.widening.unwrap_or(quarry.widening), quarry.widening, follow);
        self.widening = Some(widening);
        let zoom = side / (lerp(PHONE_SPAN, SPAN, size) * widening * (1.0 + self.extra.x));

        // On an upright phone the thumb has the bottom of the screen, and the long side needs less lead.
        let raised = Vec2::Y * if screen.is_tall() { screen.h * RAISED } else { 0.0 };
        let (reach, pace) =
            (screen.size().min(Vec2::splat(screen.w * 1.2)), (quarry.pace * 1.25).clamp_length_max(1.0));
        let berth = Leads::keeping(
            screen,
            clear.inset(SHIP_MARGIN).overlap(Rect::around(screen.center(), reach * FARTHEST * 2.0)),
        );
        // Rounding the berth off keeps the ship out of the HUD's corners.
        let moor =
            |lead: Vec2| berth.nearest((berth.nearest(lead) / reach).clamp_length_max(FARTHEST) * reach);
        let mut wanted = moor(pace * LEAD * reach + raised);
        if let Some(prey) = quarry.prey {
            let frame = Leads::keeping(screen, clear.inset(PREY_MARGIN));
            let (now, soon) = (prey.way * zoom, (prey.way + prey.drift * FORESIGHT) * zoom);
            let holding = frame.moved(soon).nearest(frame.moved(now).nearest(wanted));
            let lag = (-(holding / reach).dot(pace) - MOST_LAG).max(0.0);
            let strain = (soon.abs() / (berth.1 - berth.0 + clear.size()) * 2.0).max_element();
            let grip = progress(LETTING_GO[1], LETTING_GO[0], strain);
            wanted = wanted.lerp(moor(holding + pace * lag * reach), grip);
        }
        self.wanted_lead = self.wanted_lead.lerp(wanted, follow);
        self.lead = self.lead.lerp(self.wanted_lead, follow);
        self.settle_springs(is_gentle, seconds);

        let lead = moor(self.lead - self.lunge[0] * reach);
        let horizon = (quarry.sight - SPARE) * (1.0 + self.extra.y);
        camera.zoom =
            (zoom / (1.0 + self.gasp[0])).max((screen.size() / 2.0 + lead.abs()).length() / horizon);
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

/// The least and the most lead that keep something in a part of the screen.
#[derive(Clone, Copy)]
struct Leads(Vec2, Vec2);

impl Leads {
    /// For the ship itself.
    fn keeping(screen: Rect, part: Rect) -> Self {
        Self(screen.center() - part.at(1.0, 1.0), screen.center() - part.at(0.0, 0.0))
    }

    /// For something that is so many points from the ship.
    fn moved(self, by: Vec2) -> Self {
        Self(self.0 + by, self.1 + by)
    }

    fn nearest(self, lead: Vec2) -> Vec2 {
        lead.max(self.0).min(self.1)
    }
}
