//! Pickups and fanfares: bells and bright chords, in the music's key.

use super::{Effect, Tuning, crowd, moment, player};
use crate::client::audio::synth::{Recipe, crackle, fm, metal, noise, saw, sine, square, swarm, triangle};

pub const SCRAP: Effect =
    crowd(-28.0, &[fm(880.0, 2.0, 1.1).decay(0.2), sine(1760.0).after(0.03).decay(0.16).gain(0.35)])
        .tuning(Tuning::Climbing)
        .gap(0.06);

pub const REPAIR: Effect = player(
    -21.0,
    &[
        triangle(523.3).notes(&[0, 4, 7, 12], 0.06).attack(0.015).decay(0.4),
        noise().band(2500.0).sweep(7000.0, 0.3).q(3.0).attack(0.15).decay(0.3).gain(0.25),
    ],
)
.tuning(Tuning::InKey)
.gap(0.25);

pub const LEVEL_UP: Effect = moment(
    -16.0,
    &[
        fm(523.3, 2.0, 2.0).notes(&[0, 4, 7, 12, 16, 19], 0.055).decay(0.6).gain(0.7),
        swarm(523.3)
            .low(5000.0)
            .sweep(1100.0, 0.8)
            .notes(&[-12, 0, 7], 0.0)
            .after(0.27)
            .attack(0.02)
            .hold(0.1)
            .decay(0.9)
            .gain(0.45),
        noise().band(1500.0).sweep(9000.0, 0.3).attack(0.27).decay(0.5).gain(0.3),
        sine(180.0).to(65.4, 0.1).drive(1.5).decay(0.35).gain(0.8),
    ],
);

/// A part locking home.
pub const CARD: Effect = player(
    -18.0,
    &[
        sine(260.0).to(90.0, 0.06).drive(2.0).decay(0.16),
        metal(700.0).notes(&[0, 4], 0.05).decay(0.06).gain(0.5),
        fm(784.0, 2.0, 1.8).notes(&[0, 5, 12], 0.05).after(0.05).decay(0.45).gain(0.6),
    ],
)
.tuning(Tuning::InKey);

/// Two tones meet, and become a chord.
pub const FUSION: Effect = moment(
    -13.0,
    &[
        saw(130.8).to(523.3, 0.6).low(2500.0).tremolo(16.0, 0.6).attack(0.55).decay(0.1).gain(0.5),
        triangle(2093.0).to(523.3, 0.6).tremolo(16.0, 0.6).attack(0.5).decay(0.15).gain(0.5),
        sine(170.0).to(45.0, 0.25).drive(2.5).after(0.6).decay(0.9),
        swarm(261.6)
            .low(6000.0)
            .sweep(900.0, 1.4)
            .notes(&[0, 7, 14, 16], 0.0)
            .after(0.6)
            .hold(0.25)
            .decay(1.5)
            .gain(0.45),
        fm(1046.5, 3.0, 1.2).notes(&[0, 7, 12, 16, 19], 0.08).after(0.65).decay(0.7).gain(0.3),
        noise().high(5000.0).after(0.6).decay(1.2).gain(0.35),
    ],
);

/// A shooting star goes by.
pub const STAR: Effect = player(
    -23.0,
    &[
        fm(1760.0, 3.0, 0.7).notes(&[12, 10, 7, 5, 3, 0], 0.07).decay(0.45),
        noise().band(8000.0).sweep(2200.0, 0.9).q(4.0).attack(0.15).decay(0.8).gain(0.7),
    ],
)
.tuning(Tuning::InKey)
.gap(1.0);

pub const STAR_POWER: Effect = moment(
    -14.0,
    &[
        square(440.0).low(4500.0).notes(&[0, 3, 7, 10, 12, 15, 19, 22, 24], 0.04).decay(0.22).gain(0.6),
        swarm(440.0)
            .low(1200.0)
            .sweep(7000.0, 0.4)
            .notes(&[0, 7, 12], 0.0)
            .attack(0.3)
            .hold(0.15)
            .decay(0.9)
            .gain(0.4),
        sine(200.0).to(55.0, 0.15).drive(2.0).decay(0.5),
        crackle(90.0).high(6500.0).attack(0.2).decay(1.2).gain(0.5),
    ],
);

/// Glitter with no clear pitch, so that it suits every key.
pub const SHIMMER: Recipe = Recipe::looped(
    -28.0,
    2.0,
    &[
        crackle(40.0).band(5200.0).q(40.0),
        crackle(30.0).band(3500.0).q(40.0),
        crackle(25.0).band(2350.0).q(40.0).gain(0.8),
        noise().band(6500.0).q(2.0).tremolo(8.0, 0.7).gain(0.3),
    ],
);

pub const VICTORY: Effect = moment(
    -14.0,
    &[
        swarm(392.0)
            .low(4500.0)
            .sweep(1800.0, 0.2)
            .notes(&[0, 0, 5, 9, 12, 9], 0.14)
            .hold(0.06)
            .decay(0.18)
            .gain(0.8),
        swarm(523.3)
            .low(6000.0)
            .sweep(1200.0, 2.0)
            .notes(&[-12, -5, 4, 7, 12], 0.0)
            .after(0.9)
            .attack(0.02)
            .hold(0.6)
            .decay(1.6)
            .gain(0.42),
        fm(1046.5, 3.0, 1.0).notes(&[0, 4, 7, 12, 16], 0.1).after(1.0).decay(0.8).gain(0.25),
        sine(170.0).to(65.4, 0.08).drive(2.0).notes(&[0, 0, 0], 0.45).decay(0.45).gain(0.8),
        noise().high(5500.0).after(0.9).decay(1.6).gain(0.35),
    ],
)
.gap(2.0);

pub const DEFEAT: Effect = moment(
    -19.0,
    &[
        fm(659.3, 1.0, 1.6).notes(&[0, -2, -4, -7], 0.26).attack(0.01).decay(0.9),
        swarm(220.0)
            .low(1400.0)
            .sweep(300.0, 1.6)
            .notes(&[-12, 0, 3], 0.0)
            .after(0.7)
            .attack(0.15)
            .hold(0.3)
            .decay(1.4)
            .gain(0.5),
    ],
)
.gap(2.0);

pub const UNLOCK: Effect = moment(
    -17.0,
    &[
        metal(480.0).notes(&[0, 5], 0.08).decay(0.08).gain(0.7),
        fm(784.0, 3.0, 1.4).notes(&[0, 5, 9, 12, 17], 0.075).after(0.16).decay(0.8).gain(0.7),
        swarm(523.3).low(2500.0).notes(&[0, 7], 0.0).after(0.16).attack(0.3).decay(0.9).gain(0.3),
    ],
)
.gap(0.3);
