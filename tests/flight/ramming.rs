//! Bumps and rams.

use ramjet::input::Input;
use ramjet::math::{Vec2, vec2};
use ramjet::sim::ram::{Recoil, damage_at};
use ramjet::sim::{Contact, Target, World};
use ramjet::spec::{Class, Stats};
use serde_json::json;

use crate::{assert_near, events, figure, frictionless, trace, world_with};

/// Flies nose first, straight up, until the ship touches an enemy that is standing at a point.
fn hit(stats: Stats, speed: f32, at: Vec2, radius: f32) -> (World, Contact) {
    let mut world = world_with(stats);
    world.ship.velocity = vec2(0.0, -speed);
    for _ in 0..600 {
        world.fly(Input::default());
        world.sense([Target { id: 0, previous: at, position: at, radius }]);
        if let Some(contact) = world.next_contact() {
            return (world, contact);
        }
    }
    panic!("the ship missed");
}

#[test]
fn damage_runs_from_the_threshold_to_the_speed_limit() {
    let stats = Stats::default();
    let damage = [149.9, 150.0, 200.0, 2575.0, 5000.0].map(|speed| damage_at(speed, &stats));
    assert_eq!(damage, [None, Some(40.0), Some(50.0), Some(520.0), Some(1000.0)]);
    assert_eq!(damage_at(200.0, &Stats { melee_mult: 1.5, ..stats }), Some(75.0));
}

#[test]
fn a_slow_touch_only_pushes_and_the_lighter_moves_more() {
    let (world, contact) = hit(frictionless(), 120.0, vec2(0.0, -100.0), 10.0);
    assert_eq!((contact.ram, world.ship.velocity.y), (None, -120.0));
    assert_eq!((world.ship.hp(), world.ship.shield.charge()), (100.0, 50.0));
    let ship_push = world.ship.position.y - (world.ship.previous.y - 2.0);
    assert_near(-contact.push.y / ship_push, 2.0 / 0.7, 0.01);
}

#[test]
fn a_ram_costs_speed_by_mass_within_limits() {
    let heavy = Stats { class: Class::Heavy, ship_scale: 2.0, ..frictionless() };
    let cases = [
        (frictionless(), 30.0, 1.0 - 2.1 / 4.1),
        (heavy, 30.0, 1.0 - 2.1 / 8.1),
        (frictionless(), 2.0, 0.85),
        (frictionless(), 300.0, 0.15),
    ];
    for (stats, radius, kept) in cases {
        let (world, _) = hit(stats, 300.0, vec2(0.0, -400.0), radius);
        assert_near(world.ship.speed(), 300.0 * kept, 0.01);
    }
}

#[test]
fn knockback_grows_with_speed_up_to_double_and_then_fades() {
    for (speed, factor) in [(150.0, 0.75), (300.0, 1.5), (2000.0, 2.0)] {
        let (_, contact) = hit(frictionless(), speed, vec2(0.0, -200.0), 30.0);
        assert!(contact.ram.unwrap().knockback.abs_diff_eq(vec2(0.0, -200.0 * 2.0 / 4.1 * factor), 0.05));
        let mut recoil = Recoil::default();
        recoil.take(&contact);
        let steps: Vec<_> = (0..180).map(|_| recoil.advance().length()).collect();
        assert!(steps[0] > steps[1] && steps[179] == 0.0);
    }
}

#[test]
fn only_a_ram_nearly_dead_ahead_is_a_tbone() {
    for offset in (0..=38).step_by(2) {
        let (_, contact) = hit(frictionless(), 300.0, vec2(offset as f32, -200.0), 30.0);
        let angle = libm::atan2f(contact.normal.x, -contact.normal.y);
        assert_eq!(contact.ram.unwrap().tbone, angle <= 0.7, "{offset} to the side, at {angle} rad");
        assert_eq!(contact.ram.unwrap().tbone, offset < 28, "{offset} to the side, at {angle} rad");
    }
}

#[test]
fn a_new_enemy_is_inert_and_a_touched_one_is_ignored_for_a_while() {
    let enemies = json!([{ "at": [0, 0], "radius": 30 }]);
    let ship = json!({ "class": "light", "drag": 0 });
    let lines = trace(&json!({ "ship": ship, "enemies": enemies, "inputs": [{ "ticks": 10 }] }));
    assert_eq!(events(&lines, "bump")[0].0, 10);

    let (_, contact) = hit(frictionless(), 100.0, vec2(0.0, -60.0), 10.0);
    let mut recoil = Recoil::default();
    recoil.take(&contact);
    let ignored = (0..60).filter(|_| {
        recoil.advance();
        !recoil.is_solid()
    });
    assert_eq!(ignored.count(), 15);
}

#[test]
fn several_rams_in_a_tick_come_nearest_first_each_slower() {
    let enemies = [810, 770, 790].map(|x| json!({ "at": [x, 0], "radius": 5, "hp": 1 }));
    let lines = trace(&json!({
        "ship": { "drag": 0, "maxSpeed": 5000 },
        "start": { "velocity": [4800, 0], "heading": 90 },
        "enemies": enemies,
        "inputs": [{ "ticks": 12 }],
    }));
    let rams: Vec<_> = events(&lines, "ram")
        .iter()
        .map(|(tick, ram)| (*tick, figure(ram, "enemy"), figure(ram, "damage")))
        .collect();
    // At 4800, 4080 and 3468 units/s.
    assert_eq!(rams, [(10, 1.0, 960.0), (10, 2.0, 818.0), (10, 0.0, 697.0)]);
}

#[test]
fn an_enemy_that_crosses_the_ship_within_one_tick_is_met() {
    let mut world = world_with(Stats::default());
    world.fly(Input::default());
    world.sense([Target { id: 7, previous: vec2(-60.0, 0.0), position: vec2(60.0, 0.0), radius: 5.0 }]);
    let contact = world.next_contact().unwrap();
    assert_eq!((contact.id, contact.ram), (7, None));
    assert!(contact.normal.x < -0.99);
}

#[test]
fn enemies_never_push_the_ship_through_rapier() {
    let mut world = world_with(frictionless());
    world.ship.velocity = vec2(600.0, 0.0);
    for _ in 0..30 {
        world.fly(Input::default());
        let at = world.ship.position + vec2(8.0, 0.0);
        world.sense([Target { id: 0, previous: at, position: at, radius: 20.0 }]);
    }
    assert!(world.ship.position.abs_diff_eq(vec2(300.0, 0.0), 0.01));
}
