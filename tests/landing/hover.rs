//! Auto hover.

use ramjet::sim::flight::lander::engines::allowed_descent;
use ramjet::sim::flight::lander::{AIRFRAMES, Sky};

use crate::rig::*;

#[test]
fn hover_holds_height_within_20_cm_for_30_seconds_even_in_a_gale() {
    for airframe in &AIRFRAMES {
        for sky in [AIR, MOON, Sky { wind: -15.0, ..AIR }] {
            for craft in steer(&mut lander(airframe, sky, 50.0, 0.0), 30.0, |_| hover(0.0, 0.0)) {
                assert_near(craft.height, 50.0, 0.2);
            }
        }
    }
}

#[test]
fn the_throttle_commands_a_climb_rate_of_up_to_ten_metres_a_second() {
    for airframe in &AIRFRAMES {
        for throttle in [1.0, 0.5, -1.0] {
            let craft = hold(&mut lander(airframe, AIR, 300.0, 0.0), 5.0, hover(throttle, 0.0));
            assert_near(-craft.velocity.y, 10.0 * throttle, 0.05);
        }
    }
}

#[test]
fn full_down_from_100_metres_touches_at_two_metres_a_second_or_less() {
    for airframe in &AIRFRAMES {
        for sky in [AIR, MOON, ORBIT] {
            let sink = touch_down(&mut lander(airframe, sky, 100.0, 0.0), hover(-1.0, 0.0));
            assert!((0.8..=2.0).contains(&sink), "{sink} m/s in {sky:?}");
        }
    }
}

#[test]
fn the_allowed_descent_is_two_at_one_metre_and_one_at_the_surface() {
    assert_eq!([0.0, 1.0, 100.0].map(allowed_descent), [1.0, 2.0, 10.0]);
    let path = steer(&mut transport(AIR, 60.0, 0.0), 15.0, |_| hover(-1.0, 0.0));
    let at_one_metre = path.iter().find(|craft| craft.height <= 1.0).unwrap();
    assert_near(at_one_metre.velocity.y, 2.0, 0.15);
}

#[test]
fn the_stick_commands_an_angle_and_nose_down_gains_speed() {
    let mut lander = transport(AIR, 100.0, 0.0);
    let early = hold(&mut lander, 2.0, hover(0.0, -0.5));
    let late = hold(&mut lander, 2.0, hover(0.0, -0.5));
    assert_near(early.pitch.to_degrees(), -13.0, 0.1);
    assert_near(late.pitch.to_degrees(), -13.0, 0.1);
    assert!(late.velocity.x > early.velocity.x + 5.0);
    assert_eq!(late.jets.main, 0.0);
    assert_near(late.position.y, early.position.y, 0.2);
}

#[test]
fn a_released_stick_levels_the_ship_without_stopping_it() {
    let mut lander = transport(AIR, 100.0, 0.0);
    let moving = hold(&mut lander, 3.0, hover(0.0, -1.0));
    let released = hold(&mut lander, 5.0, hover(0.0, 0.0));
    assert_near(released.pitch.to_degrees(), 0.0, 0.1);
    assert!(moving.velocity.x > 15.0 && released.velocity.x > moving.velocity.x * 0.9);
}

#[test]
fn pitching_up_reverses_the_main_engine_at_one_third() {
    assert_near(hold(&mut transport(AIR, 100.0, 20.0), 0.5, hover(0.0, 1.0)).jets.main, -1.0 / 3.0, 1e-6);
}

#[test]
fn wings_overpower_the_jets_at_high_speed() {
    let ballooning = hold(&mut transport(AIR, 500.0, 130.0), 1.5, hover(-1.0, 0.5));
    assert!(ballooning.velocity.y < -10.0 && ballooning.jets.lift == 0.0, "{ballooning:?}");
    let diving = hold(&mut transport(AIR, 500.0, 130.0), 1.5, hover(1.0, -0.5));
    assert!(diving.velocity.y > 10.0 && diving.jets.lift == 1.0, "{diving:?}");
}

#[test]
fn hover_rights_a_ship_that_is_upside_down() {
    let mut lander = transport(AIR, 800.0, 0.0);
    assert!(hold(&mut lander, 4.3, manual(0.0, 1.0)).angle.abs() > 2.8);
    let craft = hold(&mut lander, 16.0, hover(0.0, 0.0));
    assert_near(craft.angle, 0.0, 0.01);
    assert_near(craft.velocity.y, 0.0, 0.05);
}

#[test]
fn fuel_used_is_the_impulse_of_the_engines() {
    let mut lander = transport(AIR, 50.0, 0.0);
    hold(&mut lander, 10.0, hover(0.0, 0.0));
    assert_near(lander.fuel_used(), AIRFRAMES[0].mass * AIR.gravity * 10.0, 100.0);
}
