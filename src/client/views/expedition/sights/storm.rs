//! The storm: red cloud, rain that blows toward clear space, lightning, and a burning edge.

use std::f32::consts::PI;

use ramjet::math::{Vec2, direction, heading_of, lerp, progress, vec2};
use ramjet::modes::expedition::{Expedition, Storm};

use super::places::{Easel, cells};
use crate::client::Context;
use crate::client::audio::Loop;
use crate::client::draw::camera::ease;
use crate::client::draw::color::{CLEAR, WHITE};
use crate::client::draw::{Color, Knot, fractal_noise, scatter};

pub const CLOUD: Color = Color::hex(0x8c1420);
pub const GLARE: Color = Color::hex(0xff6a4d);
const MURK: Color = Color::hex(0x12030a);
/// The sizes of the grids of cloud, rain and lightning, in units.
const BILLOW: f32 = 230.0;
const DROP: f32 = 120.0;
const BOLT: f32 = 520.0;
const EDGE_STEPS: usize = 90;
/// It is heard, and tints the screen's edge, from this many units away.
const LOOMING: f32 = 1100.0;

#[derive(Default)]
pub struct Weather {
    /// It is kept while it fades out.
    last: Option<Storm>,
    shown: f32,
}

/// How far into the storm a point is; negative in clear space.
fn depth(storm: Storm, at: Vec2) -> f32 {
    at.distance(storm.centre) - storm.radius
}

impl Weather {
    pub fn draw(&mut self, easel: &mut Easel, seconds: f32) {
        let storm = easel.expedition.storm();
        self.last = storm.or(self.last);
        self.shown = lerp(self.shown, storm.is_some().into(), ease(3.0, seconds));
        let reach = easel.view.size().length() / 2.0 + 200.0;
        let is_seen = |storm: &Storm| self.shown > 0.01 && depth(*storm, easel.view.center()) > -reach;
        let Some(storm) = self.last.filter(is_seen) else { return };
        easel.paint.opacity = self.shown;
        let (bearing, distance) =
            (heading_of(easel.view.center() - storm.centre), easel.view.center().distance(storm.centre));
        let half = if distance > reach { (reach / distance).asin() } else { PI };
        let way = |step: usize| direction(bearing + half * (2.0 * step as f32 / EDGE_STEPS as f32 - 1.0));
        let murk = MURK.fade(0.8);
        let bands = [(-170.0, CLEAR), (0.0, CLOUD.light().fade(0.3)), (0.0, CLOUD.fade(0.8)), (220.0, murk)];
        let bands = [&bands[..], &[((distance + reach * 1.1 - storm.radius).max(221.0), murk)]].concat();
        for (step, pair) in (0..EDGE_STEPS).flat_map(|step| bands.windows(2).map(move |pair| (step, pair))) {
            let at = |step, band: usize| storm.centre + way(step) * (storm.radius + pair[band].0).max(0.0);
            let corners = [at(step, 0), at(step + 1, 0), at(step + 1, 1), at(step, 1)];
            easel.paint.quad(corners, [pair[0].1, pair[0].1, pair[1].1, pair[1].1]);
        }
        draw_cloud(easel, storm);
        draw_rain(easel, storm);
        if easel.glare == 1.0 {
            draw_lightning(easel, storm);
        }
        for strand in 0..3 {
            let knots = |width: f32, color: Color| -> Vec<Knot> {
                let knot = |step| {
                    let at = storm.centre + way(step) * storm.radius;
                    let noise = fractal_noise(at / 150.0 + easel.time * vec2(1.3, 0.9), 3, 256, strand * 7);
                    Knot { at: at + way(step) * (noise - 0.45) * (50.0 + 70.0 * strand as f32), width, color }
                };
                (0..=EDGE_STEPS).map(knot).collect()
            };
            let (point, bright) = (easel.paint.point(), 1.0 / (1.0 + strand as f32));
            let sleeve = knots(34.0 * point, GLARE.light().fade(0.7 * bright));
            let core = knots(2.6 * point * bright, GLARE.mix(WHITE, 0.6 * bright));
            easel.paint.soft_ribbon(&sleeve);
            easel.paint.ribbon(&core);
        }
        easel.paint.opacity = 1.0;
    }

    /// Tints the screen's edge and holds the storm's roar, by how near it is.
    pub fn surround(&self, cx: &mut Context, expedition: &Expedition) {
        let Some(depth) = self.last.map(|storm| depth(storm, expedition.ship().position)) else { return };
        let (near, inside) =
            (progress(-LOOMING, 0.0, depth) * self.shown, progress(-30.0, 60.0, depth) * self.shown);
        if near > 0.01 {
            let strength = 0.12 * near + inside * (0.16 + 0.16 * cx.pulse(1.0));
            cx.paint
                .vignette(cx.safe.size().min_element() * 0.22, GLARE.mix(CLOUD, 0.5).light().fade(strength));
            cx.audio.hold(Loop::Storm, 0.45 * near + 0.55 * inside, 0.85 + 0.25 * inside);
        }
    }
}

/// Each billow is a dull glow with a lit crest toward clear space, and rolls on the spot.
fn draw_cloud(easel: &mut Easel, storm: Storm) {
    for (x, y) in cells(easel.view.inset(-BILLOW * 1.2), BILLOW) {
        let chance = |salt| scatter(x, y, salt);
        let roll = direction(chance(1) * 6.0 + easel.time * (0.5 + chance(2)));
        let at = vec2(x as f32 + chance(3), y as f32 + chance(4)) * BILLOW + roll * 45.0;
        let (depth, size) = (depth(storm, at), BILLOW * (0.6 + 0.6 * chance(5)));
        if depth <= 0.0 {
            continue;
        }
        // Deep inside it is dark, so that enemies and rock can still be seen.
        let lit = progress(0.0, 140.0, depth) * (0.3 + 0.2 * chance(6) + 0.5 * progress(650.0, 100.0, depth));
        let (inward, crest) =
            (heading_of(storm.centre - at) + roll.x * 0.5, CLOUD.mix(GLARE, 0.25).fade(lit));
        easel.paint.glow(at, size, CLOUD.fade(lit));
        easel.paint.sweep(at, size * 0.5, [inward - 1.3, inward + 1.3], true, &|along| {
            let swell = (along * PI).sin().max(0.0);
            (size * 0.45 * swell, crest.fade(0.7 * swell))
        });
    }
}

fn draw_rain(easel: &mut Easel, storm: Storm) {
    let point = easel.paint.point();
    for (x, y) in cells(easel.view.inset(-DROP * 2.0), DROP) {
        let home = vec2(x as f32 + scatter(x, y, 7), y as f32 + scatter(x, y, 8)) * DROP;
        let (inward, life) =
            ((storm.centre - home).normalize_or_zero(), (easel.time * 1.7 + scatter(x, y, 9)).fract());
        let at = home + inward * (life - 0.5) * 420.0;
        let shown = progress(0.0, 80.0, depth(storm, at)) * 4.0 * life * (1.0 - life);
        if shown > 0.0 {
            easel.paint.streak(at, inward * 70.0, 2.6 * point, GLARE.light().fade(0.6 * shown));
        }
    }
}

/// Each cell strikes every few seconds, in a new place.
fn draw_lightning(easel: &mut Easel, storm: Storm) {
    for (x, y) in cells(easel.view.inset(-BOLT / 2.0), BOLT) {
        let clock = easel.time / 3.2 + scatter(x, y, 10);
        let (left, chance) =
            (progress(0.13, 0.0, clock.fract()), |salt| scatter(x, y, clock as u32 * 64 + salt));
        let mut at = vec2(x as f32 + chance(0), y as f32 + chance(1)) * BOLT;
        if left == 0.0 || easel.is_still || depth(storm, at) < 120.0 {
            continue;
        }
        easel.paint.glow(at, 420.0, GLARE.light().fade(0.4 * left));
        let heading = heading_of(storm.centre - at) + (chance(2) - 0.5) * 2.4;
        for joint in 0..11 {
            let next = at
                + direction(heading + (chance(3 + joint) - 0.5) * 2.0) * (25.0 + 45.0 * chance(20 + joint));
            let width = (2.8 - 0.2 * joint as f32) * easel.paint.point();
            if depth(storm, next) > 0.0 {
                easel.paint.neon(at, next, width, GLARE.mix(WHITE, 0.7).fade(left));
                if chance(40 + joint) < 0.35 {
                    let fork = at + direction(heading + (chance(50 + joint) - 0.5) * 3.0) * 70.0;
                    easel.paint.neon(at, fork, width * 0.45, GLARE.fade(left));
                }
            }
            at = next;
        }
    }
}
