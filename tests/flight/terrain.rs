//! Rebounds from rock and walls.

use std::f32::consts::FRAC_PI_2;

use ramjet::input::Input;
use ramjet::math::{Vec2, vec2};
use ramjet::sim::{ShipEvent, World};
use ramjet::spec::Stats;

use crate::{assert_near, fly, frictionless, world_with};

const SPEEDS: [f32; 3] = [95.0, 1000.0, 5000.0];

/// A surface that faces left, at `x`.
fn add_surface(world: &mut World, x: f32, wall: bool) {
    if wall {
        world.add_wall(vec2(x, -1500.0), vec2(x, 1500.0));
    } else {
        world
            .add_polygon(&[
                vec2(x, -1500.0),
                vec2(x + 100.0, -1500.0),
                vec2(x + 100.0, 1500.0),
                vec2(x, 1500.0),
            ])
            .unwrap();
    }
}

/// The velocities that the ship leaves a surface with, over many hull angles and moments of arrival.
fn rebounds(stats: Stats, velocity: Vec2, wall: bool) -> impl Iterator<Item = Vec2> {
    (0..48).map(move |case| {
        let mut world = world_with(stats);
        add_surface(&mut world, 100.0 + case as f32 * 1.83, wall);
        world.place(Vec2::ZERO, FRAC_PI_2 * (case % 16) as f32 / 4.0);
        world.ship.velocity = velocity;
        fly(&mut world, Input::default(), (200.0 / velocity.x * 60.0) as u32 + 6);
        world.ship.velocity
    })
}

#[test]
fn rock_returns_nine_percent_of_the_normal_speed() {
    for speed in SPEEDS {
        for after in rebounds(frictionless(), vec2(speed, 0.0), false) {
            assert_near(-after.x / speed, 0.09, 0.001);
            assert_near(after.y / speed, 0.0, 0.001);
        }
    }
}

#[test]
fn a_bouncier_hull_gets_more_back() {
    let stats = Stats { terrain_restitution: 1.7, ..frictionless() };
    rebounds(stats, vec2(300.0, 0.0), false).for_each(|after| assert_near(after.x, -210.0, 0.5));
}

#[test]
fn a_wall_takes_all_the_normal_speed_and_none_of_the_rest() {
    let grippy = Stats { terrain_restitution: 1.7, terrain_friction: 0.8, ..frictionless() };
    for speed in SPEEDS {
        for velocity in [vec2(speed, 0.0), vec2(0.6, 0.8) * speed] {
            for after in rebounds(grippy, velocity, true) {
                assert_near(after.x / speed, 0.0, 0.001);
                assert_near(after.y, velocity.y, speed * 0.001);
            }
        }
    }
}

#[test]
fn rock_rubs_off_speed_by_the_hulls_friction() {
    for friction in [0.01, 0.3] {
        let stats = Stats { terrain_friction: friction, ..frictionless() };
        for after in rebounds(stats, vec2(600.0, 800.0), false) {
            // Friction times the normal impulse, which is 1 to 1.09 times the normal speed.
            assert_near(800.0 - after.y, 1.045 * friction * 600.0, 0.045 * friction * 600.0 + 0.5);
        }
    }
}

#[test]
fn a_bounce_is_reported_once_with_its_place_and_speed() {
    let mut world = world_with(frictionless());
    add_surface(&mut world, 100.0, false);
    world.ship.velocity = vec2(400.0, 0.0);
    let mut bounces = Vec::new();
    for _ in 0..40 {
        world.fly(Input::default());
        bounces.extend_from_slice(world.events());
    }
    let [ShipEvent::Bounce { at, normal, speed, wall: false }] = bounces[..] else { panic!("{bounces:?}") };
    assert_near(at.x, 100.0, 0.1);
    assert_near(normal.x, -1.0, 0.001);
    assert_near(speed, 400.0, 0.5);
}

#[test]
fn a_hull_that_turns_into_rock_is_pushed_out_and_not_thrown() {
    let mut world = world_with(frictionless());
    add_surface(&mut world, 11.5, false);
    fly(&mut world, Input::stick(FRAC_PI_2, false), 20);
    assert_near(world.ship.position.x, 11.5 - 16.0, 0.4);
    assert!(world.ship.speed() < 0.5);
}

#[test]
fn an_arena_holds_the_ship_until_it_is_unsealed() {
    let mut world = world_with(Stats::default());
    world.seal(&[vec2(-80.0, -80.0), vec2(80.0, -80.0), vec2(80.0, 80.0), vec2(-80.0, 80.0)]);
    fly(&mut world, Input::stick(0.0, true), 200);
    assert_near(world.ship.position.y, -64.0, 0.4);
    world.unseal();
    fly(&mut world, Input::stick(0.0, true), 100);
    assert!(world.ship.position.y < -100.0);
}
