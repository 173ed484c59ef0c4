//! The shield and invulnerability.

use ramjet::input::Input;
use ramjet::math::Vec2;
use ramjet::sim::{Hurt, ShipEvent};
use ramjet::spec::Stats;

use crate::{assert_near, fly, world_with};

#[test]
fn a_dented_shield_regains_its_rate_after_the_delay() {
    let mut world = world_with(Stats::default());
    assert_eq!(world.hurt(20.0, Vec2::ZERO), Hurt { shield: 20.0, hull: 0.0, broke_shield: false });
    fly(&mut world, Input::default(), 200);
    world.hurt(10.0, Vec2::ZERO);
    fly(&mut world, Input::default(), 240);
    assert_eq!(world.ship.shield.charge(), 20.0);
    fly(&mut world, Input::default(), 60);
    assert_near(world.ship.shield.charge(), 26.0, 0.001);
    fly(&mut world, Input::default(), 600);
    assert_eq!(world.ship.shield.charge(), 50.0);
}

#[test]
fn a_broken_shield_gives_no_cover_until_it_returns_full() {
    let mut world = world_with(Stats::default());
    assert_eq!(world.hurt(60.0, Vec2::ZERO), Hurt { shield: 50.0, hull: 10.0, broke_shield: true });
    fly(&mut world, Input::default(), 300);
    assert_eq!((world.ship.shield.charge(), world.ship.shield.refill_progress()), (0.0, 0.5));
    assert_eq!(world.hurt(5.0, Vec2::ZERO), Hurt { shield: 0.0, hull: 5.0, broke_shield: false });
    fly(&mut world, Input::default(), 359);
    assert_eq!(world.ship.shield.charge(), 0.0);
    world.fly(Input::default());
    assert_eq!((world.ship.shield.charge(), world.events()), (50.0, &[ShipEvent::ShieldRestored][..]));
}

#[test]
fn the_hit_that_breaks_the_shield_gives_half_a_second_of_safety() {
    let mut world = world_with(Stats::default());
    world.hurt(50.0, Vec2::ZERO);
    fly(&mut world, Input::default(), 30);
    assert_eq!(world.hurt(10.0, Vec2::ZERO), Hurt::default());
    world.fly(Input::default());
    assert_eq!(world.hurt(10.0, Vec2::ZERO).hull, 10.0);
}

#[test]
fn neither_a_burnout_nor_a_hit_on_a_shieldless_hull_gives_safety() {
    let mut world = world_with(Stats::default());
    world.add_heat(100.0);
    world.fly(Input::default());
    assert!(world.ship.shield.is_broken() && !world.ship.is_invulnerable());

    let mut bare = world_with(Stats { shield: 0.0, ..Stats::default() });
    bare.hurt(10.0, Vec2::ZERO);
    assert!(!bare.ship.is_invulnerable());
}

#[test]
fn nothing_hurts_under_star_power() {
    let mut world = world_with(Stats::default());
    world.ship.buffs.star = true;
    world.hurt(1000.0, Vec2::ZERO);
    assert_eq!((world.ship.hp(), world.ship.shield.charge()), (100.0, 50.0));
}

#[test]
fn healing_stops_at_full_and_does_not_raise_the_dead() {
    let mut world = world_with(Stats { shield: 0.0, ..Stats::default() });
    world.hurt(30.0, Vec2::ZERO);
    world.heal(50.0);
    assert_eq!(world.ship.hp(), 100.0);
    world.hurt(300.0, Vec2::ZERO);
    world.heal(50.0);
    assert!(!world.ship.is_alive());
}
