//! Scenes that nobody flies: the replay after a landing, and the poster behind the site picker.

use ramjet::math::{DT, Vec2, progress, vec2};
use ramjet::modes::landing::Landing;
use ramjet::sim::flight::lander::{Craft, Jets};

use super::cameras::{Angle, Director, Subject};
use super::coach::Approach;
use super::ship::{LIFT_FLAME, MAIN_FLAME, Ship};
use super::{draw_craft, draw_site, effects};
use crate::client::Context;
use crate::client::draw::color::PLAYER;
use crate::client::draw::{Knot, Painter, Rect};
use crate::client::fx::Fx;

/// The replay shows this much of the end of the flight, in ticks.
const LENGTH: usize = 13 * 60;
/// It then draws back over the path for this long before it starts again, in ticks.
const REVEAL: f32 = 7.0 * 60.0;
/// The camera draws back to show this much of the path, in ticks.
const REVEALED: usize = 9 * 60;
/// An outline of the ship is left on the path at this interval, in ticks.
const STROBE: usize = 60;

/// The end of a flight, played again from the side of the pad, with its path drawn in the air.
pub struct Flyby {
    director: Director,
    fx: Fx,
    /// Runs past the end of the path during the reveal.
    tick: f32,
}

impl Flyby {
    pub fn new(landing: &Landing) -> Self {
        let tick = landing.path().len().saturating_sub(LENGTH) as f32;
        Self { director: Director::new(Angle::Flyby, Rect::default()), fx: Fx::default(), tick }
    }

    /// Covers the screen, keeping the action within `stage`.
    pub fn draw(&mut self, cx: &mut Context, landing: &Landing, stage: Rect) {
        let (path, end) = (landing.path(), landing.ticks() as f32);
        let before = self.tick;
        self.tick += cx.seconds / DT;
        if self.tick > end + REVEAL && !cx.reduced_motion() {
            *self = Self::new(landing);
        }
        let tick = self.tick.min(end);
        let past = &path[..=tick as usize];
        let craft = path[tick as usize].toward(&path[tick.ceil() as usize], tick.fract());
        if craft.crashed && before < end {
            effects::explode(&mut self.fx, craft.position, craft.velocity, landing.plan().site.gravity);
        }
        self.fx.advance(cx, cx.seconds);
        effects::stir(&mut self.fx, landing, &craft, cx.seconds);
        if self.tick < end + 30.0 {
            let pad = Approach::of(landing, &path[path.len() - 1]).pad.centre()
                + landing.lander().terrain().drift.offset(end * DT);
            self.director.film(
                Subject { craft: &craft, length: landing.plan().airframe.length, pad },
                stage,
                cx.seconds,
            );
        } else {
            self.director.reveal(
                craft.position,
                bounds(&path[path.len().saturating_sub(REVEALED)..]),
                stage,
                cx.seconds,
            );
        }
        effects::hum(cx, landing, &craft, 0.4 * progress(end, end - 10.0, tick));

        draw_site(cx, landing, &self.director.shot, tick * DT);
        draw_path(&mut cx.paint, landing, past);
        draw_craft(cx, landing, past, &craft, &self.fx);
        cx.paint.on_screen();
    }
}

fn bounds(path: &[Craft]) -> Rect {
    let widen =
        |(low, high): (Vec2, Vec2), craft: &Craft| (low.min(craft.position), high.max(craft.position));
    let (low, high) = path.iter().fold((Vec2::MAX, Vec2::MIN), widen);
    Rect::around(low.midpoint(high), high - low).inset(-25.0)
}

/// Orange on the wings and blue on the jets, with the ship's outline left behind each second.
fn draw_path(paint: &mut Painter, landing: &Landing, past: &[Craft]) {
    let shown = &past[(past.len().saturating_sub(LENGTH * 3) / STROBE) * STROBE..];
    let line = |width: f32, strength: f32| -> Vec<Knot> {
        let knot = |craft: &Craft| {
            let color = if craft.hover { LIFT_FLAME } else { LIFT_FLAME.mix(MAIN_FLAME, craft.fwd) };
            Knot { at: craft.position, width, color: color.light().fade(strength) }
        };
        shown.iter().step_by(4).chain(shown.last()).map(knot).collect()
    };
    paint.soft_ribbon(&line(14.0 * paint.point(), 0.5));
    paint.ribbon(&line(2.0 * paint.point(), 0.9));
    let airframe = landing.plan().airframe;
    let mut last = past[past.len() - 1].position;
    for craft in shown.iter().step_by(STROBE).rev().take(LENGTH / STROBE) {
        let apart = craft.position.distance(last) / airframe.length;
        Ship::new(airframe, craft).draw_ghost(paint, PLAYER, 0.3 * progress(0.6, 1.3, apart));
        last = if apart > 0.6 { craft.position } else { last };
    }
}

/// Covers the screen with a site, and its ship hanging in a flare over the pad in the middle of `stage`.
pub fn draw_poster(cx: &mut Context, landing: &Landing, fx: &mut Fx, stage: Rect) {
    let (plan, time) = (landing.plan(), if cx.reduced_motion() { 0.0 } else { cx.time });
    let pad = landing.pad_centre(&plan.site.pads[0]);
    let (side, height) = (-plan.entry.x.signum(), 13.0 + (time * 0.8).sin());
    let orbit = landing.lander().sky.is_orbit();
    let craft = Craft {
        position: pad + vec2(side * (2.0 * (time * 0.37).sin() - 8.0), -height - plan.airframe.stance()),
        angle: -side * (0.16 + 0.04 * (time * 0.6).cos()),
        yaw: if side > 0.0 { 0.25 } else { std::f32::consts::PI - 0.25 },
        jets: Jets { lift: if orbit { 0.0 } else { 0.6 }, main: -0.1, strafe: Vec2::ZERO },
        height,
        ..Craft::default()
    };
    fx.advance(cx, cx.seconds);
    effects::stir(fx, landing, &craft, cx.seconds * 0.6);
    let mut director = Director::new(Angle::Chase, stage);
    director.film(Subject { craft: &craft, length: plan.airframe.length, pad }, stage, 0.0);
    director.shot.distance *= 1.5;
    // A deck that is under way would sail out of the picture, so its clock stands still.
    draw_site(cx, landing, &director.shot, if plan.site.drift.speed == 0.0 { time } else { 0.0 });
    draw_craft(cx, landing, &[], &craft, fx);
    cx.paint.on_screen();
}
