//! Stands signs at the screen's edge, each as near to its bearing as the HUD and the others allow.

use std::f32::consts::TAU;

use ramjet::math::{Vec2, direction, lerp, progress, vec2};
use ramjet::modes::expedition::Expedition;
use ramjet::sim::Ship;
use serde_json::{Value, json};

use super::bosses;
use super::signs::{Sign, Subject};
use crate::client::Context;
use crate::client::draw::camera::{Camera, ease};
use crate::client::draw::color::{SPACE, WHITE};
use crate::client::draw::{Painter, Placement, Rank, Rect, Type, icons};

const NAME: Type = Type::new(13.0).bold().outlined();
const NOTE: Type = Type::new(12.0).outlined();
/// The room that a sign's pointer takes round its disc, in points.
const POINTER: f32 = 12.0;
const WORDS_HEIGHT: f32 = 27.0;
/// A sign looks for room in steps of this many radians.
const STEP: f32 = 0.03;
/// The farthest that it slides to a new spot, in points.
const LEAP: f32 = 170.0;
/// A sign takes up its words where they are this many points from everything else, and drops them at the second.
const ELBOW_ROOM: [f32; 2] = [44.0, 26.0];
/// It waits until it has had the room for this many seconds, so that words do not come and go in a turn.
const PATIENCE: f32 = 0.8;
/// A sign that is not ahead has been read after this many seconds, and drops its words until the next goal.
const READING: f32 = 6.0;
/// The sign that is most nearly ahead stays so until another's cosine is this much greater.
const LOYALTY: f32 = 0.06;
/// A sign that must never fade keeps out of a square of this side round the ship, in points.
const SHIP_ROOM: f32 = 84.0;

#[derive(Default)]
pub struct Markers {
    stands: Vec<Stand>,
    ahead: Option<Subject>,
    /// CSS pixels to a point.
    point_size: f32,
}

/// The area round whose edge signs stand, and the parts of it that they must leave free.
pub struct Clearing {
    pub area: Rect,
    /// The HUD's bottom corners, which hide what is under them.
    pub corners: [Rect; 2],
    pub taken: Vec<Rect>,
    /// What moves too fast to stand clear of, and must still be seen: a sign fades over these.
    pub sights: Vec<Vec2>,
    /// Whether signs go without their words.
    pub is_hushed: bool,
}

/// Where a sign is, eased.
struct Stand {
    subject: Subject,
    name: String,
    /// How far round from its bearing it has had to go, in radians.
    detour: f32,
    at: Vec2,
    way: Vec2,
    /// Which side its words are on, from −1 for the left to 1. Near 0 they are faded out.
    side: f32,
    leans_left: bool,
    has_words: bool,
    /// The seconds for which its words have had room.
    roomy_for: f32,
    /// The seconds for which they have been shown.
    worded_for: f32,
    shown: f32,
}

/// What a sign needs to find its spot.
#[derive(Clone, Copy)]
struct Claim {
    from: Vec2,
    way: Vec2,
    /// The radius of its disc and pointer.
    badge: f32,
    /// How far its words reach past the badge: to the left if negative.
    words: f32,
}

impl Claim {
    /// The badge's centre, and the room that the whole sign takes, after a detour.
    fn spot(self, area: Rect, detour: f32) -> (Vec2, Rect) {
        let (track, way) = (area.inset(self.badge), Vec2::from_angle(detour).rotate(self.way));
        let (low, high) = (track.at(0.0, 0.0), track.at(1.0, 1.0).max(track.at(0.0, 0.0)));
        let from = self.from.clamp(low, high);
        let room = Vec2::select(way.cmpgt(Vec2::ZERO), high - from, from - low);
        let mut at = from + way * (room / way.abs().max(Vec2::splat(1e-4))).min_element();
        at.x = at.x.max(low.x - self.words).min(high.x - self.words);
        (
            at,
            Rect::around(
                at + Vec2::X * self.words / 2.0,
                vec2(self.badge * 2.0 + self.words.abs(), self.badge * 1.8),
            ),
        )
    }

    /// The least detour that is clear of everything `taken`. It leans to the last one, so as not to dither.
    fn detour(self, area: Rect, taken: &[Rect], last: f32) -> f32 {
        let is_clear = |detour: &f32| is_clear(self.spot(area, *detour).1, taken);
        let first_clear =
            |turn: f32| (0..(TAU / STEP) as u32).map(|step| step as f32 * STEP * turn).find(is_clear);
        let cost = |detour: &f32| detour.abs() + 0.4 * (detour - last).abs();
        [1.0, -1.0]
            .into_iter()
            .filter_map(first_clear)
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            .unwrap_or(0.0)
    }
}

fn is_clear(room: Rect, taken: &[Rect]) -> bool {
    taken.iter().all(|other| other.overlap(room).size().min_element() == 0.0)
}

impl Markers {
    /// Gives the first choice of room, after the urgent ones, to the sign that the ship is flying toward.
    pub fn favour(&mut self, signs: &mut [Sign], ship: &Ship) {
        let first = signs.iter().take_while(|sign| sign.is_urgent()).count();
        let (signs, course) = (&mut signs[first..], ship.velocity.normalize_or(direction(ship.heading)));
        let merit = |index: usize| {
            let Sign { target, subject, is_lesser, .. } = signs[index];
            let loyalty = if self.ahead == Some(subject) { LOYALTY } else { 0.0 };
            if is_lesser { -2.0 } else { (target - ship.position).normalize_or_zero().dot(course) + loyalty }
        };
        let Some(best) = (0..signs.len()).reduce(|a, b| if merit(b) > merit(a) { b } else { a }) else {
            return;
        };
        self.ahead = Some(signs[best].subject);
        (0..best).rev().for_each(|index| signs.swap(index, index + 1));
    }

    pub fn draw(
        &mut self,
        cx: &mut Context,
        camera: &Camera,
        expedition: &Expedition,
        signs: &[Sign],
        Clearing { area, corners, mut taken, sights, .. }: Clearing,
    ) {
        self.point_size = cx.point_size;
        cx.paint.reserve(Rect { h: area.y - 6.0, ..cx.paint.screen() }, Rank::Hud);
        taken.extend(corners);
        taken.iter().for_each(|&room| cx.paint.reserve(room, Rank::Hud));
        self.stands.retain(|stand| signs.iter().any(|sign| sign.subject == stand.subject));
        let ship = expedition.ship().position;
        let (from, outer) = (camera.to_screen(ship), cx.paint.opacity);
        for sign in signs {
            let target = camera.to_screen(sign.target);
            // What is under the HUD is not in view.
            let depth = (-area.gap(target)).min(corners[0].gap(target)).min(corners[1].gap(target));
            let in_view = progress(0.0, 25.0, depth);
            if let Some(clearance) = sign.clearance.filter(|_| in_view > 0.0) {
                cx.paint.opacity = outer * in_view;
                draw_caption(cx, sign, [from, target], clearance * camera.zoom);
            }
            let way = (sign.target - ship).normalize_or(Vec2::NEG_Y);
            let index =
                self.stands.iter().position(|stand| stand.subject == sign.subject).unwrap_or_else(|| {
                    self.stands.push(Stand::new(sign, way));
                    self.stands.len() - 1
                });
            let (stand, bare) =
                (&mut self.stands[index], Claim { from, way, badge: sign.radius() + POINTER, words: 0.0 });
            let claim = stand.word(sign, bare, self.ahead == Some(sign.subject), area, &taken, cx.seconds);
            let fixed = taken.len();
            taken.extend(sign.is_urgent().then(|| Rect::around(from, Vec2::splat(SHIP_ROOM))));
            stand.detour = claim.detour(area, &taken, stand.detour);
            taken.truncate(fixed);
            let (at, room) = claim.spot(area, stand.detour);
            taken.extend((in_view < 1.0).then_some(room));
            stand.go_to(at, claim, sign.is_urgent(), 1.0 - in_view, ease(14.0, cx.seconds));
            let bare = progress(12.0, 36.0, sights.iter().map(|&at| room.gap(at)).fold(f32::MAX, f32::min));
            cx.paint.opacity = outer * stand.shown * bare.max(sign.is_urgent().into());
            if cx.paint.opacity > 0.01 {
                stand.draw(&mut cx.paint, sign, expedition);
            }
        }
        cx.paint.opacity = outer;
    }

    /// The arrows that can be seen, in CSS pixels.
    pub fn describe(&self) -> Value {
        let arrow = |stand: &Stand| {
            let at = stand.at * self.point_size;
            json!({"name": stand.name, "x": at.x, "y": at.y, "words": stand.has_words})
        };
        self.stands.iter().filter(|stand| stand.shown > 0.5).map(arrow).collect()
    }
}

impl Stand {
    /// It begins unseen and far away, and so fades in wherever it first stands.
    fn new(sign: &Sign, way: Vec2) -> Self {
        Self {
            subject: sign.subject,
            name: sign.name.clone(),
            detour: 0.0,
            at: Vec2::splat(-2.0 * LEAP),
            way,
            side: 0.0,
            leans_left: way.x > 0.0,
            has_words: false,
            roomy_for: PATIENCE,
            worded_for: 0.0,
            shown: 0.0,
        }
    }

    /// Adds its words to a `bare` claim, if they matter most or have room to spare.
    fn word(
        &mut self,
        sign: &Sign,
        bare: Claim,
        is_ahead: bool,
        area: Rect,
        taken: &[Rect],
        seconds: f32,
    ) -> Claim {
        // They keep their side until it is well past the middle.
        let turning = area.at(if self.leans_left { 0.35 } else { 0.65 }, 0.0).x;
        self.leans_left = bare.spot(area, self.detour).0.x > turning;
        let worded = Claim { words: width_of(sign) * if self.leans_left { -1.0 } else { 1.0 }, ..bare };
        let room = worded.spot(area, 0.0).1.inset(-ELBOW_ROOM[usize::from(self.has_words)]);
        self.roomy_for = if is_clear(room, taken) { self.roomy_for + seconds } else { 0.0 };
        let is_news = self.roomy_for >= PATIENCE && self.worded_for < READING;
        self.has_words = !sign.is_lesser && (sign.is_urgent() || is_ahead || is_news);
        self.worded_for =
            if sign.is_lesser { 0.0 } else { self.worded_for + seconds * f32::from(self.has_words) };
        if self.has_words { worded } else { bare }
    }

    fn go_to(&mut self, at: Vec2, claim: Claim, is_urgent: bool, shown: f32, follow: f32) {
        let side = claim.words.signum() * f32::from(self.has_words);
        // It would slide across the flight, so it fades in afresh instead. A boss's swings round too often to fade.
        if self.at.distance(at) > LEAP {
            (self.at, self.side, self.shown) = (at, side, self.shown * f32::from(is_urgent));
        } else if is_urgent {
            self.side = side;
        }
        (self.at, self.way) = (self.at.lerp(at, follow), claim.way);
        (self.side, self.shown) = (lerp(self.side, side, follow), lerp(self.shown, shown, follow));
    }

    fn draw(&self, paint: &mut Painter, sign: &Sign, expedition: &Expedition) {
        let (at, color, radius) = (self.at, sign.color, sign.radius());
        paint.glow(at, radius + 31.0, SPACE);
        if sign.is_urgent() {
            paint.glow(at, radius + 40.0, color.light().fade(0.8));
        }
        paint.disc(at, radius, SPACE.mix(color, 0.06));
        paint.ring(at, radius, 1.0, color.fade(0.35));
        paint.arc(at, radius, [0.0, TAU * sign.nearness], 2.0, color);
        match sign.subject {
            Subject::Boss => bosses::draw_likeness(paint, expedition, at, radius * 0.8),
            _ => paint.icon(&sign.art, at, radius * 0.58, color),
        }
        let pointer = Placement::new(at + self.way * (radius + 7.0), (radius * 0.62).min(10.0));
        paint.art(icons::POINTER, Placement { nose: self.way, ..pointer }, color);

        let outer = paint.opacity;
        paint.opacity *= self.side * self.side;
        let aligned = |style: Type| if self.side < 0.0 { style.right() } else { style };
        // The words step aside when the pointer swings their way.
        let start = at + Vec2::X * self.side * (radius + 7.0 + 11.0 * (self.way.x * self.side).max(0.0));
        let width = width_of(sign);
        paint.claim(
            Rect::around(start + Vec2::X * (width / 2.0).copysign(self.side), vec2(width, WORDS_HEIGHT)),
            Rank::Sign,
        );
        // An urgent sign's name is read against its own glow.
        let ink = if sign.is_urgent() { color.mix(WHITE, 0.55) } else { color };
        paint.text(&sign.name, start - Vec2::Y * 7.5, aligned(NAME).color(ink));
        paint.text(&sign.note.0, start + Vec2::Y * 7.5, aligned(NOTE).color(sign.note.1));
        paint.opacity = outer;
        paint.reserve(Rect::around(at, Vec2::splat(2.0 * radius)), Rank::Sign);
    }
}

fn width_of(sign: &Sign) -> f32 {
    NAME.width(&sign.name).max(NOTE.width(&sign.note.0))
}

/// The sign's words beside its target: above it, or below where the HUD or other words are in the way.
fn draw_caption(cx: &mut Context, sign: &Sign, [ship, target]: [Vec2; 2], clearance: f32) {
    let (area, half) = (cx.hud_area(), width_of(sign) / 2.0);
    let (x, reach) = (target.x.max(area.x + half).min(area.right() - half), clearance + 22.0);
    let room = |y: f32| Rect::around(vec2(x, y), vec2(2.0 * half, WORDS_HEIGHT));
    let clear = cx.paint.clearness(room(target.y - reach), Rank::Sign).floor();
    let (above, outer) =
        (progress(60.0, 80.0, target.y - reach - area.y) * clear * 2.0 - 1.0, cx.paint.opacity);
    for (y, shown) in [(target.y - reach, above.max(0.0)), (target.y + reach, (-above).max(0.0))] {
        cx.paint.opacity = outer * shown * progress(50.0, 110.0, ship.distance(vec2(x, y)));
        cx.paint.claim(room(y), Rank::Sign);
        cx.paint.streak(vec2(x, y), Vec2::X * (half + 50.0), 48.0, SPACE);
        cx.paint.text(&sign.name, vec2(x, y - 7.5), NAME.centered().color(sign.color));
        cx.paint.text(&sign.note.0, vec2(x, y + 7.5), NOTE.centered().color(sign.note.1));
    }
}

#[cfg(test)]
mod tests {
    use ramjet::math::Random;

    use super::*;

    #[test]
    fn four_signs_stay_on_the_screen_and_clear_of_the_hud_and_of_each_other() {
        let mut random = Random::new(1, "signs");
        for (width, height) in [(1280.0, 720.0), (360.0, 640.0), (640.0, 360.0)].repeat(100) {
            let (area, bearing) = (Rect::new(0.0, 0.0, width, height), random.direction());
            let mut taken = vec![
                Rect::new(width / 2.0 - 110.0, 0.0, 220.0, 44.0),
                Rect::new(0.0, height - 50.0, 180.0, 50.0),
            ];
            for _ in 0..4 {
                let way = Vec2::from_angle(random.spread(0.3)).rotate(bearing);
                let claim = Claim { from: area.at(0.4, 0.6), way, badge: 25.0, words: random.spread(115.0) };
                let (_, room) = claim.spot(area, claim.detour(area, &taken, 0.0));
                assert!(room.corners().iter().all(|&corner| area.inset(-0.1).contains(corner)));
                assert!(taken.iter().all(|other| other.overlap(room).size().min_element() == 0.0));
                taken.push(room);
            }
        }
    }
}
