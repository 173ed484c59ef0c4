//! Meeting the ground.

use ramjet::input::{Axis, Buttons, Input};
use ramjet::math::Random;
use ramjet::modes::Rules;
use ramjet::modes::landing::{Landing, Setup, sites};
use ramjet::sim::flight::lander::AIRFRAMES;

use crate::rig::*;

#[test]
fn a_rolling_landing_stops_abruptly_and_upright() {
    for airframe in &AIRFRAMES {
        for speed in [10.0, 30.0, 45.0] {
            let mut lander = lander(airframe, AIR, 2.0, speed);
            touch_down(&mut lander, hover(-1.0, 0.0));
            let touched = *lander.craft();
            let stopped = hold(&mut lander, speed / 12.0, hover(0.0, 0.0));
            assert!(touched.velocity.x > speed * 0.75);
            assert!(stopped.slide.is_some_and(|slide| slide < 0.05), "{stopped:?}");
            assert_near(stopped.angle, 0.0, 0.01);
        }
    }
}

#[test]
fn a_parked_ship_stays_put_and_burns_nothing() {
    let mut lander = transport(AIR, 0.0, 0.0);
    assert!(steer(&mut lander, 10.0, |_| hover(0.0, 1.0)).iter().all(|craft| craft.slide.is_some()));
    assert_near(lander.craft().position.x, 0.0, 0.01);
    assert_eq!(lander.fuel_used(), 0.0);
}

#[test]
fn a_drop_past_the_skids_limit_is_a_crash() {
    for airframe in &AIRFRAMES {
        for (share, crashes) in [(0.9, false), (1.1, true), (30.0, true)] {
            let sink = airframe.skid_limit * share;
            let mut lander = lander(airframe, MOON, sink * sink / (2.0 * MOON.gravity), 0.0);
            let craft = hold(&mut lander, sink / MOON.gravity + 1.0, manual(0.0, 0.0));
            assert_eq!(craft.crashed, crashes, "{sink} m/s");
            assert!(craft.position.y < 0.0, "it went through the ground");
        }
    }
}

#[test]
fn wild_flying_never_breaks_the_numbers_or_passes_through_the_ground() {
    for (seed, site) in (0..).zip(sites().iter().cycle().take(54)) {
        let mut random = Random::new(seed, "wild");
        let mut landing = Landing::new(&Setup::new(site, &AIRFRAMES[random.below(2)]), seed).unwrap();
        let mut input = Input::default();
        while landing.ending().is_none() && landing.ticks() < 2400 {
            if random.chance(0.03) {
                let [pitch, throttle, yaw] = [(); 3].map(|()| Axis(random.seed() as i8));
                let yaw = if random.chance(0.2) { yaw } else { Axis(0) };
                input = Input { pitch, throttle, yaw, buttons: Buttons(random.seed() as u16), ..input };
            }
            landing.step(input);
            let craft = landing.lander().craft();
            assert!(craft.position.is_finite() && craft.velocity.length() < 400.0 && craft.pitch.is_finite());
            let ground = landing.lander().terrain().ground.at(craft.position.x);
            assert!(ground.is_none_or(|y| craft.position.y < y), "{} seed {seed}: {craft:?}", site.id);
        }
    }
}
