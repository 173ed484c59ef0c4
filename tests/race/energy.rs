//! The beat, the battery and damage.

use std::f32::consts::FRAC_PI_2;

use ramjet::input::{Buttons, Input};
use ramjet::sim::flight::saucer::{Refit, SPEED_PER_ENERGY, Saucer};

use crate::bench::*;

fn thrust_right() -> Input {
    Input::stick(FRAC_PI_2, true)
}

fn damaged(damage: u8, mut saucer: Saucer) -> Saucer {
    saucer.power.damage = damage;
    saucer
}

#[test]
fn each_point_of_damage_costs_one_energy_at_the_beat() {
    for (damage, energy) in [(0, 4.0), (1, 3.0), (2, 2.0), (3, 1.0)] {
        let mut rink = open_space([damaged(damage, saucer(0.0, 0.0, None))]);
        coast(&mut rink, 59);
        assert_eq!((rink.saucers[0].power.energy, rink.saucers[0].power.damage), (4.0, damage));
        coast(&mut rink, 1);
        assert_eq!(rink.saucers[0].power.energy, energy);
        assert_eq!(rink.saucers[0].power.damage, damage.saturating_sub(1));
    }
}

#[test]
fn a_wreck_heals_in_three_beats_and_thrust_spends_exactly_its_allowance() {
    let mut rink = open_space([damaged(3, saucer(0.0, 0.0, None))]);
    let mut spent = 0.0;
    for allowance in [4.0, 1.0, 2.0, 3.0, 4.0] {
        for _ in 0..60 {
            rink.step(&[thrust_right()]);
            assert!(rink.saucers[0].burn > 0.0, "the stick always answers");
        }
        spent += allowance;
        assert_near(rink.saucers[0].velocity.x, spent * SPEED_PER_ENERGY);
        assert_near(rink.saucers[0].power.battery, 0.0);
    }
}

#[test]
fn a_coasting_saucer_keeps_its_speed() {
    let mut rink = open_space([saucer(0.0, 120.0, None)]);
    coast(&mut rink, 600);
    assert_state(&rink.saucers[0], (120.0, 0.0), 0);
    assert_near(rink.saucers[0].position.x, 1200.0);
}

#[test]
fn two_unspent_energy_store_one_up_to_the_cap() {
    let mut rink = open_space([saucer(0.0, 0.0, None)]);
    hold(&mut rink, thrust_right(), 30);
    coast(&mut rink, 30);
    assert_near(rink.saucers[0].power.battery, 1.0);
    for stored in [3.0, 4.0, 4.0] {
        coast(&mut rink, 60);
        assert_near(rink.saucers[0].power.battery, stored);
    }
}

#[test]
fn the_battery_is_drawn_on_top_of_the_allowance_and_only_when_asked() {
    let mut rink = open_space([saucer(0.0, 0.0, None)]);
    coast(&mut rink, 60);
    hold(&mut rink, thrust_right(), 60);
    assert_near(rink.saucers[0].power.battery, 2.0);
    hold(&mut rink, Input { buttons: Buttons::THRUST.with(Buttons::BATTERY, true), ..thrust_right() }, 60);
    assert_near(rink.saucers[0].velocity.x, (4.0 + 4.0 + 2.0) * SPEED_PER_ENERGY);
    assert_near(rink.saucers[0].power.battery, 0.0);
}

#[test]
fn a_point_taken_at_three_damage_charges_the_battery() {
    for (damage, field, stored) in [(2, None, 0.0), (3, None, 1.0), (2, ANCHOR, 1.0), (3, ANCHOR, 2.0)] {
        let mut rink = facing_wall(damaged(damage, saucer(0.0, 200.0, field)), 30.0);
        coast(&mut rink, 20);
        assert_eq!((rink.saucers[0].power.damage, rink.saucers[0].power.battery), (3, stored));
    }
}

#[test]
fn a_refit_makes_one_system_better_and_another_worse() {
    let mut refitted = saucer(0.0, 0.0, None);
    refitted.power.refit = Refit { spring: 4, anchor: 0, initiative: 0, battery: 4 };
    let mut rink = open_space([refitted]);
    tap(&mut rink, Buttons::SPRING);
    assert_eq!(rink.saucers[0].power.energy, 3.5);
    tap(&mut rink, Buttons::ANCHOR);
    tap(&mut rink, Buttons::INITIATIVE_UP);
    assert_eq!(rink.saucers[0].power.energy, 0.5);
    coast(&mut rink, 54);
    assert_near(rink.saucers[0].power.battery, 0.4);
    coast(&mut rink, 180);
    assert_near(rink.saucers[0].power.battery, 6.0);
}
