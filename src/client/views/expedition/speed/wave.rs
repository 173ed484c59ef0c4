//! The bow wave and the shock rings behind it. Both count the Mach stage, so a still picture shows it.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use ramjet::math::{Vec2, lerp, progress};

use crate::client::draw::color::{GOLD, PLAYER, WHITE};
use crate::client::draw::{Color, Knot, Painter};

/// The wave's colour at each stage: it pales as it widens, and stays cool against the burning banks.
const TINTS: [Color; 5] = [
    Color::hex(0x3d8bff),
    Color::hex(0x38c4ff),
    Color::hex(0x4dffe0),
    Color::hex(0xa8f4ff),
    Color::hex(0xf0f8ff),
];
/// The knots in each arm.
const ARM: usize = 14;
/// The ship's path is remembered for this many ticks, to hang rings on.
const PATH_TICKS: usize = 90;
const BOOM_SECONDS: f32 = 0.75;

pub fn tint(stage: u32) -> Color {
    TINTS[(stage as usize).clamp(1, TINTS.len()) - 1]
}

/// The wave as it is in one frame.
#[derive(Clone, Copy)]
pub struct Bow {
    pub ship: Vec2,
    pub ahead: Vec2,
    pub radius: f32,
    pub mouth: f32,
    pub stage: u32,
    /// Each from 0 to 1: how far it has formed, how fast it is feeding, and how hard it is slamming.
    pub strength: f32,
    pub feed: f32,
    pub slam: f32,
    /// Whether the ship is fast enough to ram, eased.
    pub edge: f32,
}

impl Bow {
    fn tip(&self) -> Vec2 {
        self.ship + self.ahead * (self.radius * 1.7 + 4.0 + self.mouth * 0.12 * (1.0 + 3.0 * self.slam))
    }

    fn color(&self) -> Color {
        tint(self.stage).mix(GOLD, self.slam)
    }

    /// A hyperbola: round at the nose, and straight along the arms, which sweep back further at a higher stage.
    fn curve(&self, scale: f32, style: &dyn Fn(f32) -> (f32, Color)) -> [Knot; ARM * 2 + 1] {
        let (reach, slope) = (
            self.mouth * (1.3 + 0.2 * self.stage as f32) * scale,
            1.25 + 0.2 * self.stage as f32 + 0.6 * self.slam,
        );
        let round = (self.radius * 0.8 + self.mouth * 0.5) * scale;
        let tip = self.tip() - self.ahead * (1.0 - scale) * self.mouth * 0.3;
        std::array::from_fn(|index| {
            let side = index as f32 / ARM as f32 - 1.0;
            let aside = reach * side * (0.45 + 0.55 * side.abs());
            let (width, color) = style(1.0 - side.abs());
            Knot {
                at: tip + self.ahead.perp() * aside - self.ahead * slope * (aside.hypot(round) - round),
                width,
                color,
            }
        })
    }

    pub fn draw(&self, paint: &mut Painter, glare: f32) {
        if self.strength < 0.02 {
            return;
        }
        let (point, color, strength) =
            (paint.point(), self.color(), self.strength * lerp(0.45, 1.0, self.edge));
        let weight = (2.8 + 0.95 * self.stage as f32 + 3.0 * self.slam) * point;
        let sleeve =
            color.mix(PLAYER, 0.6 - self.slam).light().fade(strength * (0.45 + 0.3 * self.feed) * glare);
        paint.soft_ribbon(&self.curve(1.0, &|near| (weight * (3.0 + 5.0 * near), sleeve.fade(near))));
        paint.ribbon(&self.curve(1.0, &|near| {
            let hot = color.mix(PLAYER, 0.6 - near - self.slam).mix(WHITE, (near - 0.5) * 2.6 * self.edge);
            (weight * (0.15 + 0.85 * near), hot.fade(strength * (near * 3.0).min(1.0)))
        }));
        if self.stage >= 3 {
            let faint = color.light().fade(strength * 0.5);
            paint.ribbon(&self.curve(0.72, &|near| (1.3 * point, faint.fade(4.0 * near * (1.0 - near)))));
        }
        let blaze = (self.feed * 0.8 + self.slam).min(1.0) * self.strength * glare;
        paint.streak(
            self.tip(),
            self.ahead * self.mouth * 0.95,
            self.mouth * 0.8,
            color.light().fade(0.45 * blaze),
        );
        paint.glow(self.tip(), self.mouth * 0.3, WHITE.light().fade(0.8 * blaze));
    }
}

/// A ring of vapour that the ship has burst through.
struct Boom {
    at: Vec2,
    ahead: Vec2,
    radius: f32,
    color: Color,
    age: f32,
}

#[derive(Default)]
pub struct Wake {
    /// Newest first.
    path: VecDeque<Vec2>,
    booms: Vec<Boom>,
    /// How many rings show, eased.
    rings: f32,
}

impl Wake {
    pub fn tick(&mut self, ship: Vec2) {
        self.path.truncate(PATH_TICKS - 1);
        self.path.push_front(ship);
    }

    pub fn boom(&mut self, at: Vec2, ahead: Vec2, radius: f32, color: Color) {
        self.booms.push(Boom { at, ahead, radius, color, age: 0.0 });
    }

    pub fn draw(&mut self, paint: &mut Painter, bow: &Bow, glare: f32, seconds: f32) {
        let wanted = (bow.stage - 1) as f32;
        self.rings += (wanted - self.rings).clamp(-3.0 * seconds, 3.0 * seconds);
        let point = paint.point();
        for ring in 0..self.rings.ceil() as u32 {
            let order = ring as f32;
            let Some((at, ahead)) =
                self.behind(bow.ship, bow.radius * 2.0 + bow.mouth * (0.75 + 0.72 * order))
            else {
                break;
            };
            let shown = (self.rings - order).min(1.0) * bow.strength * (0.9 - 0.1 * order);
            draw_hoop(
                paint,
                at,
                ahead,
                bow.mouth * (0.3 + 0.1 * order),
                2.0 * point,
                bow.color().mix(PLAYER, 0.4).light().fade(shown),
            );
        }
        self.booms.retain_mut(|boom| {
            boom.age += seconds / BOOM_SECONDS;
            let left = (1.0 - boom.age).max(0.0);
            let radius = boom.radius * (1.0 - 0.85 * left.powi(3));
            let color = boom.color.mix(WHITE, left * left).light().fade(left * glare);
            paint.streak(boom.at, boom.ahead * radius * 0.45, radius * 1.25, color.fade(0.25 * left));
            draw_hoop(paint, boom.at, boom.ahead, radius, (1.0 + 6.0 * left * left) * point, color);
            draw_hoop(
                paint,
                boom.at + boom.ahead * radius * 0.4,
                boom.ahead,
                radius * 0.62,
                2.0 * point,
                color.fade(0.6),
            );
            left > 0.0
        });
    }

    /// The place on the ship's path that is this far back, and the way that it was going there.
    fn behind(&self, ship: Vec2, mut distance: f32) -> Option<(Vec2, Vec2)> {
        let mut later = ship;
        // The newest place is ahead of where the ship is drawn.
        for &earlier in self.path.iter().skip(1) {
            let (ahead, step) = (later - earlier).normalize_and_length();
            if step >= distance {
                return Some((later - ahead * distance, ahead));
            }
            (later, distance) = (earlier, distance - step);
        }
        None
    }
}

/// A ring across the line of flight, seen nearly edge on, and brightest on its near side.
fn draw_hoop(paint: &mut Painter, at: Vec2, ahead: Vec2, radius: f32, width: f32, color: Color) {
    const KNOTS: usize = 40;
    let knots: [Knot; KNOTS + 1] = std::array::from_fn(|index| {
        let (sin, cos) = (index as f32 / KNOTS as f32 * TAU).sin_cos();
        let near = progress(1.0, -1.0, cos);
        Knot {
            at: at + ahead * cos * radius * 0.27 + ahead.perp() * sin * radius,
            width: width * lerp(0.6, 1.0, near),
            color: color.fade(lerp(0.35, 1.0, near)),
        }
    });
    paint.ribbon(&knots);
}
