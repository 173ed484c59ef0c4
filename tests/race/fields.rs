//! Buying, keeping and spending the spring and the anchor.

use ramjet::input::{Buttons, Input};

use crate::bench::*;

#[test]
fn a_held_button_buys_one_charge_that_lasts_sixty_ticks() {
    let mut rink = open_space([saucer(0.0, 0.0, None)]);
    hold(&mut rink, pressing(Buttons::SPRING), 59);
    assert_eq!((rink.saucers[0].field(), rink.saucers[0].power.energy), (SPRING, 3.0));
    hold(&mut rink, pressing(Buttons::SPRING), 1);
    assert_eq!(rink.saucers[0].field(), None);
}

#[test]
fn a_charge_covers_a_wall_on_its_sixtieth_tick_but_not_its_sixty_first() {
    // At 120 units/s a saucer moves 2 units a tick.
    for (wall, rebound, damage) in [(16.0 + 119.0, -120.0, 0), (16.0 + 121.0, -60.0, 1)] {
        let mut rink = facing_wall(saucer(0.0, 120.0, SPRING), wall);
        coast(&mut rink, 70);
        assert_state(&rink.saucers[0], (rebound, 0.0), damage);
    }
}

#[test]
fn with_both_charged_the_newer_is_spent() {
    for (older, newer, rebound, left) in
        [(Buttons::ANCHOR, Buttons::SPRING, -200.0, ANCHOR), (Buttons::SPRING, Buttons::ANCHOR, 0.0, SPRING)]
    {
        let mut rink = facing_wall(saucer(0.0, 200.0, None), 60.0);
        tap(&mut rink, older);
        tap(&mut rink, newer);
        coast(&mut rink, 20);
        assert_near(rink.saucers[0].velocity.x, rebound);
        assert_eq!(rink.saucers[0].field(), left);
    }
}

#[test]
fn a_press_that_cannot_be_paid_for_is_bought_at_the_beat() {
    let mut rink = open_space([saucer(0.0, 0.0, None)]);
    hold(&mut rink, Input::stick(0.0, true), 58);
    rink.step(&[pressing(Buttons::THRUST.with(Buttons::ANCHOR, true))]);
    assert_eq!(rink.saucers[0].field(), None);
    coast(&mut rink, 1);
    assert_eq!((rink.saucers[0].field(), rink.saucers[0].power.energy), (ANCHOR, 3.0));
}

#[test]
fn the_battery_pays_what_the_allowance_cannot() {
    let mut poor = saucer(0.0, 0.0, None);
    (poor.power.energy, poor.power.battery) = (0.25, 2.0);
    let mut rink = open_space([poor]);
    tap(&mut rink, Buttons::SPRING);
    let saucer = &rink.saucers[0];
    assert_eq!((saucer.field(), saucer.power.energy, saucer.power.battery), (SPRING, 0.0, 1.25));
}
