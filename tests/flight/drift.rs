//! Turning, thrust, drag and the feedback that goes with them.

use std::f32::consts::PI;

use ramjet::input::Input;
use ramjet::math::{Vec2, vec2};
use ramjet::sim::{Buffs, ShipEvent};
use ramjet::spec::{DragCurve, Stats};
use serde_json::{Value, json};

use crate::{assert_near, figure, fly, trace, world_with};

#[test]
fn every_independently_computed_flight_is_matched() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../flight-cases.json")).unwrap();
    assert_eq!(cases.len(), 14);
    for case in cases {
        let lines = trace(&case["scenario"]);
        for expected in case["expect"].as_array().unwrap() {
            let line = &lines[figure(expected, "tick") as usize - 1];
            for name in expected.as_object().unwrap().keys() {
                let (actual, wanted) = (figure(line, name), figure(expected, name));
                let tolerance = (wanted.abs() * 0.001).max(0.05);
                assert!(
                    (actual - wanted).abs() <= tolerance,
                    "{}: {name} in {line}, not {wanted}",
                    case["name"]
                );
            }
        }
    }
}

#[test]
fn an_exact_half_turn_goes_clockwise_from_any_heading() {
    for start in (0..360).step_by(45) {
        let inputs = json!([{ "ticks": 1, "heading": start + 180 }]);
        let lines = trace(&json!({ "start": { "heading": start }, "inputs": inputs }));
        assert_near(figure(&lines[0], "heading"), start as f32 + 0.14_f32.to_degrees(), 0.01);
    }
}

#[test]
fn the_target_heading_stays_when_the_stick_is_let_go() {
    let lines = trace(&json!({ "inputs": [{ "ticks": 1, "heading": 270 }, { "ticks": 30 }] }));
    assert_near(figure(&lines[30], "heading"), 270.0, 0.01);
}

#[test]
fn each_buff_multiplies_the_boost_from_heat() {
    let mut world = world_with(Stats::default());
    world.set_heat(49.5);
    let none = Buffs::default();
    let buffs = [
        (none, 1.0),
        (Buffs { trail: true, ..none }, 1.3),
        (Buffs { star: true, ..none }, 1.2),
        (Buffs { aura: 1.2, ..none }, 1.2),
    ];
    for (buffs, factor) in buffs {
        world.ship.buffs = buffs;
        assert_near(world.ship.cap(), 95.0 * 1.175 * factor, 0.001);
    }
}

#[test]
fn a_ship_at_rest_stays_there_and_linear_drag_never_reverses_it() {
    let mut world = world_with(Stats { drag: 50.0, drag_curve: DragCurve::Linear, ..Stats::default() });
    fly(&mut world, Input::default(), 5);
    assert_eq!((world.ship.position, world.ship.velocity), (Vec2::ZERO, Vec2::ZERO));
    world.ship.velocity = vec2(3.0, 0.0);
    world.fly(Input::default());
    assert_eq!(world.ship.velocity, Vec2::ZERO);
}

#[test]
fn coasting_to_a_stop_shakes_once() {
    let mut world = world_with(Stats::default());
    world.ship.velocity = vec2(60.0, 0.0);
    let stops = (1..=300).filter(|_| {
        world.fly(Input::default());
        world.events().contains(&ShipEvent::Stopped)
    });
    // 60 × 0.9753^n first falls under 15 at n = 56.
    assert_eq!(stops.collect::<Vec<_>>(), [56]);
}

#[test]
fn heat_shakes_the_camera_only_past_the_threshold() {
    let mut world =
        world_with(Stats { heat_shake_threshold: 0.8, heat_shake_intensity: 6.0, ..Stats::default() });
    for (heat, shake) in [(50.0, 0.0), (80.0, 0.0), (85.0, 1.5), (100.0, 6.0)] {
        world.set_heat(heat);
        assert_near(world.ship.heat_shake(), shake, 0.001);
    }
}

#[test]
fn turning_narrows_the_hull_quickly_and_lets_go_slowly() {
    let mut world = world_with(Stats { turn_rate: 0.05, ..Stats::default() });
    fly(&mut world, Input::stick(PI, false), 6);
    assert!(world.ship.squash() > 0.07);
    fly(&mut world, Input::stick(PI, false), 57);
    assert_near(world.ship.squash(), 0.05 * 60.0 * 0.025, 0.002);
    fly(&mut world, Input::default(), 6);
    assert!(world.ship.squash() > 0.04);

    let mut quick = world_with(Stats::default());
    fly(&mut quick, Input::stick(PI, false), 10);
    assert_eq!(quick.ship.squash(), 0.1);
}

#[test]
fn an_upgrade_changes_the_numbers_and_keeps_the_flight() {
    let mut world = world_with(Stats::default());
    fly(&mut world, Input::stick(1.0, true), 60);
    world.hurt(70.0, Vec2::ZERO);
    let before = (world.ship.velocity, world.ship.heat());
    world.retune(Stats { hp: 150.0, ship_scale: 2.0, max_speed: 9999.0, ..Stats::default() });
    assert_eq!((world.ship.velocity, world.ship.heat()), before);
    assert_eq!((world.ship.hp(), world.ship.mass(), world.ship.stats().max_speed), (130.0, 4.0, 5000.0));
}
