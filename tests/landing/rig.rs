//! A lander over flat ground, and whole landings flown by bots.

use ramjet::input::{Axis, Buttons, Input};
use ramjet::math::{ticks, vec2};
use ramjet::modes::landing::{Bot, Landing, Setup};
use ramjet::modes::{Rules, Skill};
use ramjet::sim::flight::lander::{AIRFRAMES, Airframe, Craft, Event, Lander, Sky, Start, Terrain};

pub const AIR: Sky = Sky { gravity: 9.8, density: 1.0, wind: 0.0 };
pub const MOON: Sky = Sky { gravity: 2.4, density: 0.0, wind: 0.0 };
pub const ORBIT: Sky = Sky { gravity: 0.0, density: 0.0, wind: 0.0 };

pub fn lander(airframe: &'static Airframe, sky: Sky, altitude: f32, speed: f32) -> Lander {
    let start = Start {
        skids: vec2(0.0, -altitude),
        velocity: vec2(speed, 0.0),
        fuel: f32::INFINITY,
        ..Start::default()
    };
    Lander::new(airframe, sky, Terrain::flat(20_000.0), &start)
}

pub fn transport(sky: Sky, altitude: f32, speed: f32) -> Lander {
    lander(&AIRFRAMES[0], sky, altitude, speed)
}

pub fn manual(throttle: f32, pitch: f32) -> Input {
    Input { throttle: Axis::new(throttle), pitch: Axis::new(pitch), ..Input::default() }
}

pub fn hover(throttle: f32, pitch: f32) -> Input {
    Input { buttons: Buttons::HOVER, ..manual(throttle, pitch) }
}

/// Flies for some seconds, and returns the craft after each tick.
pub fn steer(lander: &mut Lander, seconds: f32, mut pilot: impl FnMut(&Craft) -> Input) -> Vec<Craft> {
    let step = |_| {
        lander.step(pilot(lander.craft()));
        *lander.craft()
    };
    (0..ticks(seconds)).map(step).collect()
}

pub fn hold(lander: &mut Lander, seconds: f32, input: Input) -> Craft {
    steer(lander, seconds, |_| input);
    *lander.craft()
}

/// Holds an input until the skids touch, and returns the sink rate.
pub fn touch_down(lander: &mut Lander, input: Input) -> f32 {
    for _ in 0..ticks(60.0) {
        lander.step(input);
        assert!(!lander.craft().crashed);
        if let Some(&Event::Touchdown { sink, .. }) = lander.events().last() {
            return sink;
        }
    }
    panic!("still in the air: {:?}", lander.craft());
}

/// The stick that eases the nose toward a pitch in degrees, in manual.
pub fn toward_pitch(craft: &Craft, degrees: f32) -> f32 {
    (degrees.to_radians() - craft.pitch) * 6.0
}

pub fn fly_out(setup: &Setup, seed: u64, mut pilot: impl FnMut(&Landing) -> Input) -> Landing {
    let mut landing = Landing::new(setup, seed).unwrap();
    while landing.ending().is_none() {
        landing.step(pilot(&landing));
    }
    landing
}

pub fn flown_by(skill: Skill, setup: &Setup, seed: u64) -> Landing {
    let mut bot = Bot::new(skill, seed);
    fly_out(setup, seed, |landing| bot.input(landing))
}

#[track_caller]
pub fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}
