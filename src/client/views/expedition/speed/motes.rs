//! Draws the swarm in one call: its motes, the cinders that the bow wave leaves of them, and the rivers' haze.

use ramjet::math::{DT, Random, Vec2, lerp, progress};
use ramjet::modes::expedition::swarm::Swarm;
use ramjet::pack::Scenery;

use crate::client::Context;
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{HEAT, HURT, WHITE};
use crate::client::draw::{Color, Dart, Painter, scatter};

const EMBER: Color = Color::hex(0xffd078);
/// Half a mote's length at the closest zoom, and the least on the screen, in points.
const MOTE_SIZE: f32 = 4.8;
const LEAST_POINTS: f32 = 3.3;
/// Motes are smeared over the way that the view moves in this many seconds.
const EXPOSURE: f32 = 0.0035;
/// More would turn the banks of a nest into solid light.
const MOST_CINDERS_A_TICK: usize = 24;
/// Cinders age by frames, so ticks that pass with none, as when skipping ahead, would pile them up.
const MOST_CINDERS: usize = 4096;
/// The share of cinders that spray from the nose, and do not settle on the banks.
const SPRAYED: f32 = 0.35;
const CINDER_SECONDS: f32 = 1.7;
/// How quickly a cinder comes to rest, per second.
const CINDER_DRAG: f32 = 8.0;
/// A swarm that is laid afresh blows the old one away in this many seconds.
const SCATTER_SECONDS: f32 = 0.6;
/// A river's core has this many sparks from one sample to the next, and they flow this many places in a tick.
const CORE_SPARKS: i32 = 6;
const CORE_FLOW: f32 = 0.4;

struct Cinder {
    at: Vec2,
    velocity: Vec2,
    /// Where it points once it is at rest.
    lie: Vec2,
    age: f32,
    life: f32,
}

#[derive(Default)]
pub struct Motes {
    /// The last frame's darts, of which the first `live` were the swarm's own.
    darts: Vec<Dart>,
    live: usize,
    cinders: Vec<Cinder>,
    /// What is left of the swarm before this one, and the seconds since.
    scattered: Vec<Dart>,
    scattered_for: f32,
    age: u32,
    /// The sector's dimmest and brightest mote, and how long they are.
    shades: [u32; 2],
    length: f32,
}

/// The ship's bow wave, as far as the motes are concerned.
#[derive(Clone, Copy)]
pub struct Prow {
    pub at: Vec2,
    pub velocity: Vec2,
    pub mouth: f32,
}

impl Motes {
    /// Call before drawing.
    pub fn dress(&mut self, scenery: &Scenery) {
        (self.shades, self.length) = (scenery.motes.map(|shade| shade.0), scenery.mote_length);
    }

    /// Call once for each tick in which the world moved.
    pub fn tick(&mut self, swarm: &Swarm, prow: Prow, random: &mut Random) {
        if swarm.age() <= std::mem::replace(&mut self.age, swarm.age()) {
            self.scattered.clear();
            self.scattered.extend(&self.darts[..self.live]);
            self.scattered_for = 0.0;
        }
        if self.cinders.len() > MOST_CINDERS {
            self.cinders.drain(..MOST_CINDERS / 4);
        }
        let ahead = prow.velocity.normalize_or(Vec2::X);
        let every = swarm.swallowed().len().div_ceil(MOST_CINDERS_A_TICK).max(1);
        for &at in swarm.swallowed().iter().step_by(every) {
            if random.unit() < SPRAYED {
                let way = ahead + ahead.perp() * random.spread(0.9);
                self.cinders.push(Cinder {
                    at: prow.at + prow.velocity * DT + ahead * prow.mouth * 0.7,
                    velocity: prow.velocity * 1.5 + way * prow.mouth * random.range(5.0, 20.0),
                    lie: way.normalize(),
                    age: 0.0,
                    life: random.range(0.14, 0.26),
                });
                continue;
            }
            let aside = (at - prow.at).dot(ahead.perp());
            let outward = ahead.perp() * 1.0_f32.copysign(aside);
            let bank = prow.mouth * (1.25 + 0.45 * random.unit() * random.unit());
            self.cinders.push(Cinder {
                at,
                velocity: outward * (bank - aside.abs()) * CINDER_DRAG
                    + prow.velocity * random.range(0.2, 0.75),
                lie: (outward * random.range(0.2, 1.1) - ahead).normalize(),
                age: 0.0,
                life: CINDER_SECONDS * random.range(0.35, 1.0),
            });
        }
    }

    /// Draws under the camera's transform.
    pub fn draw(
        &mut self,
        cx: &mut Context,
        swarm: &Swarm,
        camera: &Camera,
        prow: Prow,
        blend: f32,
        seconds: f32,
    ) {
        if !cx.settings.high_contrast {
            draw_haze(&mut cx.paint, swarm, camera, Color::hex(self.shades[0]));
        }
        let size = MOTE_SIZE.max(LEAST_POINTS * cx.paint.point());
        let smear = if cx.reduced_motion() { Vec2::ZERO } else { prow.velocity * EXPOSURE };
        self.darts.clear();
        self.add_motes(swarm, camera, size, smear, (blend - 1.0) * DT);
        self.live = self.darts.len();
        if !cx.settings.high_contrast {
            self.add_cores(swarm, camera, prow, size, swarm.age() as f32 + blend);
        }
        self.add_scattered(prow.at, seconds);
        self.add_cinders(size, seconds, if cx.reduced_flashes() { 0.55 } else { 1.0 });
        cx.paint.darts(&self.darts);
    }

    /// `lag` is how far the frame is behind the last tick, in seconds.
    #[inline(never)]
    fn add_motes(&mut self, swarm: &Swarm, camera: &Camera, size: f32, smear: Vec2, lag: f32) {
        let view = camera.view(size * 3.0);
        let ([dusk, dawn], length) = (self.shades.map(Color::hex), self.length);
        let [low, high] = [view.at(0.0, 0.0), view.at(1.0, 1.0)];
        let girth = 0.52 / length;
        let chasing = if swarm.is_towed() { EMBER } else { HURT };
        for shoal in
            swarm.shoals().iter().filter(|shoal| shoal.comes_within(shoal.centre().clamp(low, high), 0.0))
        {
            let hunger = shoal.hunger();
            for mote in shoal.motes().filter(|mote| view.contains(mote.position)) {
                let way = unit(mote.velocity);
                let mut color = dusk.mix(dawn, mote.mark * mote.mark);
                if mote.stir > 0.0 || hunger > 0.0 {
                    color = color.mix(EMBER, (mote.stir - 0.72) * 3.2).mix(chasing, hunger);
                }
                let size = size * (0.75 + 0.45 * mote.mark + 0.2 * hunger);
                // A smear lengthens a mote, and must not turn it about.
                let nose = way * size * length + smear * 1.0_f32.copysign(way.dot(smear));
                self.darts.push(Dart {
                    at: mote.position + mote.velocity * lag,
                    nose,
                    side: unit(nose).perp() * (size * girth),
                    color: Color { a: 0.3 + 0.5 * mote.stir, ..color }.fade(mote.presence),
                });
            }
        }
    }

    /// Two threads of sparks that wind down each river's middle. They are only light, and part for the ship.
    fn add_cores(&mut self, swarm: &Swarm, camera: &Camera, prow: Prow, size: f32, age: f32) {
        let (color, flowed) = (Color::hex(self.shades[1]).mix(WHITE, 0.3).light(), age * CORE_FLOW);
        let wake = -prow.velocity * CINDER_SECONDS;
        for river in swarm.rivers() {
            let (view, samples) = (camera.view(river.half_width), river.samples());
            for (index, pair) in samples.windows(2).enumerate().filter(|(_, pair)| view.contains(pair[0].0)) {
                let ((from, before), (to, after)) = (pair[0], pair[1]);
                let light = progress(0.0, 50.0, age) * river.fullness(index as f32 / samples.len() as f32);
                for (thread, winding) in [(0, 0.17), (1, -0.12)] {
                    for spark in 0..CORE_SPARKS {
                        let share = (spark as f32 + flowed.fract()) / CORE_SPARKS as f32;
                        let luck = scatter(index as i32 * CORE_SPARKS + spark - flowed as i32, thread, 0);
                        let (along, flow) = (index as f32 + share, before.lerp(after, share));
                        let aside =
                            (along * winding).sin() * river.half_width * 0.4 + (luck - 0.5) * size * 1.6;
                        let at = from.lerp(to, share) + flow.perp() * aside;
                        let astern =
                            ((at - prow.at).dot(wake) / wake.length_squared().max(1.0)).clamp(0.0, 1.0);
                        let clear = progress(1.0, 1.8, at.distance(prow.at + wake * astern) / prow.mouth);
                        let swell = progress(-0.9, 0.6, (along * winding * 2.3 + 1.0).sin());
                        self.darts.push(Dart {
                            at,
                            nose: flow * size * (1.2 + (luck * 7.0).fract() * 1.6),
                            side: flow.perp() * size * 0.4,
                            color: color.fade(0.8 * light * swell * clear.max(astern * astern)),
                        });
                    }
                }
            }
        }
    }

    fn add_scattered(&mut self, from: Vec2, seconds: f32) {
        self.scattered_for += seconds;
        let left = 1.0 - self.scattered_for / SCATTER_SECONDS;
        if left <= 0.0 {
            return self.scattered.clear();
        }
        for dart in &mut self.scattered {
            dart.at += (dart.at - from).normalize_or_zero() * 900.0 * left * seconds;
            self.darts.push(Dart { color: dart.color.fade(left), ..*dart });
        }
    }

    fn add_cinders(&mut self, size: f32, seconds: f32, glare: f32) {
        let kept = (-CINDER_DRAG * seconds).exp();
        self.cinders.retain_mut(|cinder| {
            cinder.at += cinder.velocity * (1.0 - kept) / CINDER_DRAG;
            cinder.velocity *= kept;
            cinder.age += seconds / cinder.life;
            cinder.age < 1.0
        });
        for cinder in &self.cinders {
            let (age, size) = (cinder.age, size * lerp(1.35, 0.8, cinder.age));
            let nose = cinder.lie * size - cinder.velocity * 0.008;
            let color = WHITE
                .mix(EMBER, 0.4 + age * 7.0)
                .mix(HEAT.shade(0.9), (age - 0.2) * 2.2)
                .mix(Color::hex(self.shades[1]), (age - 0.45) * 2.2);
            self.darts.push(Dart {
                at: cinder.at,
                nose,
                side: nose.normalize_or(cinder.lie).perp() * size * 0.42,
                color: Color { a: 0.6, ..color }.fade(glare * (1.0 - age * age)),
            });
        }
    }
}

/// A vector's direction, with none of the checks that thousands of motes would pay for. The nudge gives zero one.
#[inline(always)]
fn unit(vector: Vec2) -> Vec2 {
    let vector = Vec2 { x: vector.x + 1e-4, ..vector };
    vector * (1.0 / vector.length_squared().sqrt())
}

/// A faint light along each river, which shows its course where the motes are thin.
fn draw_haze(paint: &mut Painter, swarm: &Swarm, camera: &Camera, color: Color) {
    const STRIDE: usize = 6;
    let dawn = progress(0.0, 50.0, swarm.age() as f32);
    for river in swarm.rivers() {
        let (view, samples) = (camera.view(river.half_width + 250.0), river.samples());
        for (index, &(at, flow)) in
            samples.iter().enumerate().step_by(STRIDE).filter(|(_, (at, _))| view.contains(*at))
        {
            let fullness = river.fullness(index as f32 / samples.len() as f32);
            paint.streak(at, flow * 520.0, river.half_width * 1.5, color.light().fade(0.2 * dawn * fullness));
        }
    }
}
