//! Heat, the burnout and the stall.

use ramjet::input::Input;
use ramjet::math::{shortest_turn, vec2};
use ramjet::sim::World;
use ramjet::spec::{Craft, DragCurve, Fleet, Stats};
use serde_json::json;

use crate::{assert_near, events, figure, fly, trace, world_with};

fn burnt_out(mut world: World) -> World {
    world.set_heat(100.0);
    world.fly(Input::stick(0.0, true));
    assert!(world.ship.is_stalled());
    world
}

#[test]
fn holding_thrust_ends_in_a_burnout() {
    let lines = trace(&json!({ "inputs": [{ "ticks": 2300, "thrust": true }] }));
    let [(tick, _)] = events(&lines, "burnout")[..] else { panic!("expected one burnout") };
    assert!(tick.abs_diff(2060) <= 1, "burnt out on tick {tick}");
    assert_near(-figure(&lines[tick - 2], "vy"), 115.5, 0.05);
    assert_near(figure(&lines[tick - 1], "hp"), 94.4, 0.001);
    assert_eq!(figure(&lines[tick - 1], "shield"), 0.0);
    assert_eq!(events(&lines, "recover")[0].0, tick + 167);
}

#[test]
fn a_stalled_ship_ignores_the_stick_and_its_drag_curve() {
    let mut world = burnt_out(world_with(Stats { drag_curve: DragCurve::Linear, ..Stats::default() }));
    world.ship.velocity = vec2(100.0, 0.0);
    fly(&mut world, Input::stick(2.0, true), 2);
    assert_near(world.ship.velocity.x, 100.0 * 0.88 * 0.88, 0.001);
    assert_near(world.ship.heat(), 100.0 - 2.0 * 0.6, 0.001);
    assert_eq!((world.ship.velocity.y, world.ship.target_heading()), (0.0, 0.0));
    assert!(!world.ship.is_thrusting());
}

#[test]
fn a_stall_spins_either_way_and_winds_down() {
    let spin = |world: &World| shortest_turn(world.ship.previous_heading, world.ship.heading) * 60.0;
    let mut clockwise = 0;
    for seed in 0..40 {
        let mut world = burnt_out(World::new(&Craft::default(), seed));
        world.fly(Input::default());
        let first = spin(&world);
        assert!((12.0..=18.0).contains(&first.abs()), "{first}");
        fly(&mut world, Input::default(), 60);
        assert_near(spin(&world), first * 0.18, 0.001);
        clockwise += u32::from(first > 0.0);
    }
    assert!((10..=30).contains(&clockwise));
}

#[test]
fn a_fixed_hull_only_seems_to_spin() {
    let mut world = burnt_out(world_with(Stats { rotates: false, ..Stats::default() }));
    fly(&mut world, Input::default(), 5);
    assert_eq!(world.ship.heading, 0.0);
    assert!(shortest_turn(0.0, world.ship.drawn_heading(1.0)).abs() > 0.9);
    fly(&mut world, Input::default(), 200);
    assert_near(shortest_turn(0.0, world.ship.drawn_heading(1.0)), 0.0, 0.001);
}

#[test]
fn star_power_ends_a_stall_at_once() {
    let mut world = burnt_out(world_with(Stats::default()));
    world.ship.buffs.star = true;
    world.fly(Input::stick(0.0, true));
    assert!(world.ship.is_thrusting() && !world.ship.is_stalled());
    assert_eq!(world.ship.heat(), 0.0);
}

#[test]
fn a_burnout_ignores_invulnerability_and_can_kill() {
    let mut world = world_with(Stats { hp: 10.0, burnout_severity: 1.0, ..Stats::default() });
    world.ship.invulnerable_ticks = 100;
    assert!(!burnt_out(world).ship.is_alive());
}

#[test]
fn cooling_quickens_the_longer_the_ship_coasts() {
    let mut world = world_with(Stats { heat_cooldown: 6.0, ..Stats::default() });
    world.set_heat(90.0);
    world.fly(Input::default());
    assert_near(world.ship.heat(), 90.0 - 0.1 * (1.0 + 2.5 / 60.0), 0.0001);
    fly(&mut world, Input::default(), 80);
    let before = world.ship.heat();
    world.fly(Input::default());
    assert_near(before - world.ship.heat(), 0.4, 0.0001);
}

#[test]
fn heat_from_outside_burns_out_a_coasting_ship_but_never_prolongs_a_stall() {
    let mut world = world_with(Stats::default());
    world.add_heat(150.0);
    world.fly(Input::default());
    assert!(world.ship.is_stalled());
    for _ in 0..167 {
        world.add_heat(5.0);
        world.fly(Input::default());
    }
    assert!(!world.ship.is_stalled());
}

#[test]
fn the_starter_rams_in_about_a_second_and_redlines_in_about_six() {
    let mut world = World::new(&Craft::Hull(Fleet::built_in().starter().clone()), 0);
    let mut ticks = 0;
    let mut thrust_until = |reached: fn(&World) -> bool| {
        while !reached(&world) {
            world.fly(Input::stick(0.0, true));
            ticks += 1;
        }
        ticks as f32 / 60.0
    };
    assert_near(thrust_until(|world| world.ship.can_ram()), 1.0, 0.35);
    assert_near(thrust_until(|world| world.ship.heat() >= 95.0), 6.0, 1.0);
}
