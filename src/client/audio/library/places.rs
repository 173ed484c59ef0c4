//! Goals, cracks and the storm.

use super::{Effect, Tuning, moment, player};
use crate::client::audio::synth::{Recipe, crackle, fm, metal, noise, saw, sine, swarm, triangle};

/// A deep blow, a wave rushing outward, and bells that climb after it.
pub const GOAL: Effect = moment(
    -12.0,
    &[
        sine(190.0).to(42.0, 0.25).drive(3.0).hold(0.06).decay(0.8),
        noise().band(400.0).sweep(7000.0, 0.7).attack(0.05).hold(0.2).decay(0.8).gain(0.6),
        swarm(261.6)
            .low(1200.0)
            .sweep(6500.0, 0.5)
            .notes(&[0, 7, 12, 16], 0.0)
            .attack(0.06)
            .hold(0.3)
            .decay(1.1)
            .gain(0.35),
        fm(1046.5, 3.0, 1.1).notes(&[0, 4, 7, 12, 16], 0.075).after(0.15).decay(0.7).gain(0.35),
    ],
);

/// A chime, which is played a note higher at each ring.
pub const GATE: Effect = player(
    -17.0,
    &[
        fm(659.3, 2.0, 1.4).decay(0.4),
        noise().band(1500.0).sweep(6000.0, 0.15).attack(0.03).decay(0.2).gain(0.5),
    ],
)
.tuning(Tuning::InKey);

/// A swoop down into the well and up out of it.
pub const SLING: Effect = player(
    -14.0,
    &[
        sine(150.0).to(50.0, 0.15).drive(2.5).decay(0.4),
        swarm(110.0)
            .to(880.0, 0.6)
            .low(900.0)
            .sweep(6000.0, 0.6)
            .attack(0.15)
            .hold(0.25)
            .decay(0.5)
            .gain(0.5),
        noise().band(400.0).sweep(6000.0, 0.7).q(3.0).attack(0.2).hold(0.2).decay(0.6).gain(0.8),
    ],
)
.gap(0.5);

/// Thick glass giving way.
pub const CRACK: Effect = player(
    -18.0,
    &[
        noise().high(2500.0).drive(3.0).notes(&[0, 0, 0], 0.035).decay(0.04),
        metal(1320.0).after(0.06).decay(0.35).gain(0.5),
        triangle(330.0).to(160.0, 0.06).decay(0.1).gain(0.6),
    ],
)
.gap(0.2);

pub const DETONATION: Effect = player(
    -13.0,
    &[
        sine(210.0).to(40.0, 0.16).drive(4.0).hold(0.04).decay(0.55),
        noise().low(7000.0).sweep(300.0, 0.35).drive(3.0).decay(0.55).gain(0.9),
        metal(660.0).decay(0.5).gain(0.35),
        crackle(300.0).to(30.0, 0.6).band(3500.0).after(0.05).decay(0.6).gain(0.5),
    ],
)
.gap(0.15);

/// Two horn calls from far off. They wait for the goal's bells to ring out.
pub const LAIR: Effect = player(
    -15.0,
    &[
        swarm(110.0)
            .low(500.0)
            .sweep(1500.0, 0.5)
            .drive(2.0)
            .notes(&[0, 3], 0.5)
            .after(0.6)
            .attack(0.12)
            .hold(0.25)
            .decay(0.7),
        saw(55.0).low(400.0).drive(2.0).after(0.6).attack(0.2).hold(0.6).decay(0.8).gain(0.5),
    ],
)
.tuning(Tuning::InKey)
.gap(1.0);

pub const THUNDER: Effect = moment(
    -13.0,
    &[
        noise().low(7000.0).sweep(700.0, 0.2).drive(3.0).notes(&[0, 0, 0], 0.06).decay(0.2).gain(0.8),
        noise().low(800.0).sweep(130.0, 1.6).drive(3.0).tremolo(7.0, 0.5).after(0.1).hold(0.4).decay(1.6),
        sine(90.0).to(38.0, 0.6).drive(3.0).after(0.1).decay(1.2).gain(0.6),
    ],
);

/// A gale, with static in it.
pub const STORM: Recipe = Recipe::looped(
    -20.0,
    2.0,
    &[
        noise().low(320.0).drive(3.0).tremolo(1.5, 0.5),
        noise().band(750.0).q(5.0).tremolo(0.5, 0.7).gain(0.6),
        crackle(45.0).band(3000.0).drive(2.0).tremolo(2.5, 0.8).gain(0.5),
    ],
);
