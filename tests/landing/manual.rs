//! Manual mode, wings and drag.

use ramjet::sim::flight::lander::air::{Axes, air_force, drag_coefficient, lift_coefficient};
use ramjet::sim::flight::lander::engines::forward_share;
use ramjet::sim::flight::lander::{AIRFRAMES, Airframe, Sky};
use rapier2d::math::glamx::Vec3;

use crate::rig::*;

#[test]
fn fwd_runs_smoothly_from_nothing_at_rest_to_everything_at_50() {
    let fwd = |speed| transport(AIR, 100.0, speed).craft().fwd;
    assert_eq!([0.0, 50.0, 120.0].map(fwd), [0.0, 1.0, 1.0]);
    for speed in 0..50 {
        let gain = forward_share(&AIR, speed as f32 + 1.0) - forward_share(&AIR, speed as f32);
        assert!(gain > 0.0 && gain < 0.04);
    }
}

#[test]
fn fwd_follows_airspeed_and_splits_the_throttle() {
    let jets = hold(&mut transport(Sky { wind: -25.0, ..AIR }, 100.0, 0.0), 0.02, manual(0.8, 0.0)).jets;
    assert_near(jets.main, 0.4, 1e-3);
    assert_near(jets.lift, 0.4, 1e-3);
    assert_eq!(AIRFRAMES[0].main_thrust, AIRFRAMES[0].lift_thrust);
}

#[test]
fn the_stick_commands_a_pitch_rate_and_the_nose_stays_where_it_is_left() {
    let mut lander = transport(AIR, 1000.0, 80.0);
    hold(&mut lander, 1.0, manual(0.5, 0.5));
    for seconds in [1.0, 3.0] {
        assert_near(hold(&mut lander, seconds, manual(0.5, 0.0)).pitch, 0.5 * AIRFRAMES[0].pitch_rate, 0.01);
    }
}

#[test]
fn level_flight_holds_on_wings_alone_at_cruise() {
    for airframe in &AIRFRAMES {
        let mut lander = lander(airframe, AIR, 200.0, 80.0);
        let path = steer(&mut lander, 30.0, |craft| {
            manual(0.22, toward_pitch(craft, 4.5 + craft.velocity.y + (200.0 - craft.height) * 0.3))
        });
        assert!(path.iter().all(|craft| craft.jets.lift == 0.0 && (craft.height - 200.0).abs() < 5.0));
        assert!(
            lander.fuel_used() < 0.5 * airframe.mass * AIR.gravity * 30.0,
            "cruising costs under half a hover"
        );
    }
}

#[test]
fn a_manual_take_off_blends_into_forward_flight() {
    for airframe in &AIRFRAMES {
        let mut lander = lander(airframe, AIR, 0.0, 0.0);
        let lifted = hold(&mut lander, 2.0, manual(1.0, 0.0));
        assert!(lifted.height > 10.0 && lifted.fwd < 0.01);
        let pitch = |fwd: f32| if fwd < 0.2 { -15.0 } else { 6.0 };
        let path = steer(&mut lander, 12.0, |craft| manual(1.0, toward_pitch(craft, pitch(craft.fwd))));
        assert!(path.iter().all(|craft| craft.height > 10.0));
        assert!(path.windows(2).all(|pair| (0.0..0.02).contains(&(pair[1].fwd - pair[0].fwd))));
        assert!(lander.craft().velocity.x > 90.0 && lander.craft().jets.lift == 0.0);
    }
}

#[test]
fn wings_swing_the_velocity_toward_the_nose() {
    let craft =
        *steer(&mut transport(AIR, 500.0, 120.0), 4.0, |craft| manual(1.0, toward_pitch(craft, 25.0)))
            .last()
            .unwrap();
    assert_near(libm::atan2f(-craft.velocity.y, craft.velocity.x).to_degrees(), 25.0, 4.0);
}

#[test]
fn wing_coefficients_follow_the_table() {
    for (degrees, lift) in [(0.0_f32, 0.0), (16.0, 1.1), (20.0, 0.6), (45.0, 0.9), (90.0, 0.0)] {
        assert_near(lift_coefficient(degrees.to_radians()), lift, 1e-4);
        assert_near(lift_coefficient(-degrees.to_radians()), -lift, 1e-4);
        assert_near(lift_coefficient((180.0 - degrees).to_radians()), -lift, 1e-4);
        assert_near(lift_coefficient((degrees - 180.0).to_radians()), lift, 1e-4);
    }
    for (degrees, drag) in [(0.0_f32, 0.025), (90.0, 1.8), (-90.0, 1.8), (180.0, 0.025)] {
        assert_near(drag_coefficient(degrees.to_radians()), drag, 1e-4);
    }
}

#[test]
fn body_drag_is_least_from_the_front_and_most_from_the_belly() {
    for airframe in &AIRFRAMES {
        let body = Airframe { wing_area: 0.0, ..*airframe };
        let axes = Axes { nose: Vec3::X, up: Vec3::NEG_Y };
        let drag = [Vec3::X, Vec3::Z, Vec3::Y].map(|way| -air_force(&body, 0.5, axes, way * 10.0).dot(way));
        assert_eq!(drag, [body.front_area, body.side_area, body.belly_area].map(|area| 0.5 * 100.0 * area));
        assert!(drag.is_sorted());
    }
}
