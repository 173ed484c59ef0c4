//! What a lander does to its surroundings: dust, sparks, trails, wreckage and noise.

use ramjet::math::{Vec2, progress, vec2};
use ramjet::modes::landing::Landing;
use ramjet::sim::flight::lander::{Craft, Event};

use super::scenery::Palette;
use super::ship::{LIFT_FLAME, MAIN_FLAME, Ship};
use crate::client::Context;
use crate::client::audio::{Loop, Sound};
use crate::client::draw::color::{GOLD, HEAT, HURT, PLAYER, WHITE};
use crate::client::draw::{Color, Knot, Painter};
use crate::client::fx::{Burst, Fx, Speck};

/// The lift jets raise dust from this high, in metres.
const WASH_HEIGHT: f32 = 30.0;
const TRAIL_TICKS: usize = 100;
/// A touchdown slower than this is only the skids settling, in m/s.
const FELT_SINK: f32 = 0.4;

fn sparks(at: Vec2, count: f32, drift: Vec2) -> Burst {
    let (aim, gravity) = (Vec2::NEG_Y, Vec2::Y * 20.0);
    Burst {
        drift,
        speed: 24.0,
        size: 0.14,
        aim,
        spread: 1.3,
        life: 0.6,
        gravity,
        ..Burst::new(Speck::Spark, at, count, GOLD)
    }
}

/// How hard the lift jets blow on the ground, from 0 to 1.
fn wash(craft: &Craft) -> f32 {
    craft.jets.lift.sqrt() * progress(WASH_HEIGHT, 0.0, craft.height)
}

fn ground_under(landing: &Landing, craft: &Craft) -> Vec2 {
    craft.position + Vec2::Y * (craft.height + landing.plan().airframe.stance())
}

fn raise_dust(fx: &mut Fx, landing: &Landing, at: Vec2, count: f32) {
    let sky = landing.lander().sky;
    let color = Palette::of(&landing.plan().site.theme).dust();
    for side in [-1.0, 1.0] {
        let blown = Burst {
            aim: vec2(side, -0.1),
            spread: 0.1,
            drift: Vec2::X * sky.wind,
            ..Burst::new(Speck::Smoke, at - Vec2::Y * 0.6, count, color.fade(0.6))
        };
        // With no air to hold it up, dust flies off in straight sheets.
        if !sky.is_vacuum() {
            fx.burst(Burst { speed: 44.0, size: 4.6, life: 1.7, gravity: Vec2::NEG_Y * 3.5, ..blown });
        }
        fx.burst(Burst {
            speck: Speck::Spark,
            color,
            count: count * 0.5,
            speed: 70.0,
            size: 0.07,
            life: 0.45,
            ..blown
        });
    }
}

/// The effects that go on for as long as their cause does. Call once a frame.
pub fn stir(fx: &mut Fx, landing: &Landing, craft: &Craft, seconds: f32) {
    let airframe = landing.plan().airframe;
    if wash(craft) > 0.0 {
        let at = ground_under(landing, craft)
            + Vec2::X * (fx.random.spread(3.0) - craft.angle.sin() * craft.height);
        raise_dust(fx, landing, at, wash(craft) * 55.0 * seconds);
    }
    if let Some(slide) = craft.slide.filter(|&slide| slide > 1.5) {
        let at = ground_under(landing, craft) + Vec2::X * fx.random.spread(airframe.skid_reach());
        fx.burst(sparks(at, (slide * 14.0).min(200.0) * seconds, craft.velocity * 0.3));
    }
    if craft.crashed {
        let fire = Burst {
            speed: 5.0,
            size: 2.4,
            life: 1.0,
            gravity: Vec2::NEG_Y * 14.0,
            ..Burst::new(Speck::Ember, craft.position, 40.0 * seconds, HEAT)
        };
        fx.burst(Burst {
            speck: Speck::Smoke,
            color: Color::hex(0x16121c),
            size: 6.0,
            life: 3.0,
            count: 14.0 * seconds,
            ..fire
        });
        fx.burst(fire);
    }
}

pub fn react(fx: &mut Fx, cx: &mut Context, landing: &Landing, craft: &Craft, event: Event) {
    match event {
        Event::Touchdown { sink, .. } if sink > FELT_SINK => {
            let force = progress(0.0, 6.0, sink);
            raise_dust(fx, landing, ground_under(landing, craft), 6.0 + 14.0 * force);
            fx.burst(sparks(ground_under(landing, craft), 30.0 * force * force, craft.velocity * 0.3));
            fx.kick(Vec2::Y * 14.0 * force);
            cx.audio.play(Sound::Touchdown.gain(0.5 + 0.7 * force));
            cx.buzz(30, force);
        }
        Event::Scrape { at, speed } if speed > 1.0 => {
            fx.burst(sparks(at, 2.0, craft.velocity * 0.3));
            fx.shake(2.0);
            cx.audio.play(Sound::RockHit.gain(0.4));
        }
        Event::Crash { velocity } => {
            explode(fx, craft.position, velocity, landing.lander().sky.gravity);
            cx.audio.play(Sound::Crash);
            cx.buzz(220, 1.0);
        }
        Event::ModeSwitch { hover } => {
            fx.shockwave(
                craft.position,
                landing.plan().airframe.length,
                if hover { LIFT_FLAME } else { MAIN_FLAME },
            );
            cx.audio.play(Sound::ModeSwitch.pitch(if hover { 0.85 } else { 1.15 }));
        }
        Event::TurnAbout => cx.audio.play(Sound::ModeSwitch.gain(0.5).pitch(1.4)),
        Event::FuelOut => cx.audio.play(Sound::Burnout.gain(0.6)),
        Event::Touchdown { .. } | Event::Scrape { .. } | Event::Liftoff => {}
    }
}

pub fn explode(fx: &mut Fx, at: Vec2, velocity: Vec2, gravity: f32) {
    let drift = vec2(velocity.x * 0.5, -8.0);
    fx.burst(Burst {
        drift,
        speed: 46.0,
        size: 2.2,
        life: 2.2,
        gravity: Vec2::Y * gravity * 1.5,
        ..Burst::new(Speck::Shard, at, 28.0, PLAYER)
    });
    fx.burst(Burst { speed: 130.0, size: 0.3, spread: 3.0, ..sparks(at, 70.0, drift) });
    fx.burst(Burst { drift, speed: 30.0, size: 9.0, life: 1.1, ..Burst::new(Speck::Ember, at, 26.0, HEAT) });
    fx.bloom(at, 70.0, HEAT);
    fx.shockwave(at, 60.0, WHITE);
    fx.flash(HURT);
    fx.shake(14.0);
    fx.hit_stop(0.08);
}

/// The jets' light on the ground.
pub fn draw_wash(paint: &mut Painter, landing: &Landing, craft: &Craft) {
    if wash(craft) > 0.0 {
        let along = Vec2::X * (landing.plan().airframe.length + craft.height * 0.4);
        paint.streak(
            ground_under(landing, craft),
            along,
            3.5,
            LIFT_FLAME.light().fade(wash(craft).powi(2) * 1.3),
        );
    }
}

/// Exhaust behind the main engine, and vapour from the wing tips while they carry the ship.
pub fn draw_trails(paint: &mut Painter, landing: &Landing, past: &[Craft], now: &Craft) {
    let (airframe, density) = (landing.plan().airframe, landing.plan().site.density);
    let mut trails: [Vec<Knot>; 3] = Default::default();
    for (age, craft) in
        std::iter::once(now).chain(past.iter().rev().skip(1).take(TRAIL_TICKS).step_by(2)).enumerate()
    {
        let (ship, left) = (Ship::new(airframe, craft), 1.0 - (age * 2) as f32 / (TRAIL_TICKS + 2) as f32);
        let exhaust =
            MAIN_FLAME.mix(HURT, 1.0 - left).light().fade(craft.jets.main.max(0.0).sqrt() * left * left);
        trails[0].push(Knot {
            at: ship.main_nozzle(),
            width: airframe.length * (0.32 - 0.14 * left),
            color: exhaust.fade(craft.fwd),
        });
        let vapour = WHITE.light().fade(progress(25.0, 80.0, craft.airspeed) * density.sqrt() * left * 0.45);
        for (trail, at) in trails[1..].iter_mut().zip(ship.wing_tips()) {
            trail.push(Knot { at, width: 3.0 * paint.point(), color: vapour });
        }
    }
    trails.iter().for_each(|trail| paint.soft_ribbon(trail));
}

/// Holds the running sounds, at a share of their full loudness. Call once a frame.
pub fn hum(cx: &mut Context, landing: &Landing, craft: &Craft, loudness: f32) {
    let (jets, density) = (craft.jets, landing.plan().site.density);
    let size = (18.0 / landing.plan().airframe.length).sqrt();
    let lift = jets.lift.max(jets.strafe.abs().max_element() * 0.25);
    let rush = progress(3.0, 110.0, craft.airspeed.hypot(craft.velocity.y));
    let slide = progress(0.5, 14.0, craft.slide.unwrap_or(0.0));
    for (sound, gain, pitch) in [
        (Loop::MainEngine, jets.main.abs().sqrt(), size * (0.75 + 0.5 * jets.main.abs())),
        (Loop::LiftJets, lift.sqrt() * (0.75 + 0.25 * wash(craft)), size * (0.75 + 0.45 * lift)),
        (Loop::Wind, (rush * density).sqrt(), 0.6 + rush),
        (Loop::Skid, slide.sqrt(), 0.8 + 0.5 * slide),
    ] {
        cx.audio.hold(sound, gain * loudness, pitch);
    }
}
