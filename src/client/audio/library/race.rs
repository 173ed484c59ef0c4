//! Saucers, their fields, and the signals of a race.

use super::{Effect, Tuning, crowd, moment, player};
use crate::client::audio::synth::{Recipe, crackle, fm, metal, noise, saw, sine, square, swarm, triangle};

pub const SAUCER_THRUST: Recipe = Recipe::looped(
    -26.0,
    2.0,
    &[
        fm(147.0, 2.0, 1.6).vibrato(9.0, 0.7),
        triangle(442.0).vibrato(9.0, 0.9).tremolo(4.5, 0.5).gain(0.3),
        noise().band(900.0).q(1.5).tremolo(18.0, 0.4).gain(0.55),
    ],
);

pub const COUNTDOWN: Effect = player(
    -18.0,
    &[
        square(440.0).low(2600.0).hold(0.12).decay(0.22),
        fm(880.0, 2.0, 1.0).decay(0.3).gain(0.4),
        sine(180.0).to(80.0, 0.05).decay(0.12),
    ],
)
.tuning(Tuning::InKey)
.gap(0.3);

pub const GO: Effect = player(
    -14.5,
    &[
        square(880.0).low(4200.0).hold(0.3).decay(0.5).gain(0.7),
        swarm(440.0).low(5000.0).sweep(1200.0, 0.7).notes(&[0, 7], 0.0).hold(0.2).decay(0.7).gain(0.5),
        sine(200.0).to(50.0, 0.12).drive(2.5).decay(0.4),
        noise().band(700.0).sweep(6000.0, 0.5).attack(0.1).decay(0.6).gain(0.5),
    ],
)
.tuning(Tuning::InKey)
.gap(0.5);

/// Energy arrives. It comes every second, so it is felt more than heard.
pub const BEAT: Effect = player(
    -29.0,
    &[
        sine(165.0).to(220.0, 0.05).drive(1.5).attack(0.008).decay(0.16),
        fm(880.0, 2.0, 0.6).decay(0.08).gain(0.3),
    ],
)
.tuning(Tuning::InKey)
.gap(0.2);

pub const SCRAPE: Effect = crowd(
    -27.0,
    &[
        noise().band(2700.0).q(5.0).tremolo(53.0, 0.6).attack(0.015).hold(0.06).decay(0.16),
        crackle(380.0).band(4800.0).attack(0.01).hold(0.05).decay(0.18).gain(0.6),
        metal(610.0).vibrato(31.0, 0.5).attack(0.015).decay(0.2).gain(0.25),
    ],
)
.gap(0.12);

pub const SAUCER_HIT: Effect = player(
    -15.0,
    &[
        sine(240.0).to(62.0, 0.08).drive(2.5).hold(0.02).decay(0.24),
        metal(310.0).vibrato(17.0, 0.5).drive(1.8).decay(0.45).gain(0.6),
        noise().low(5000.0).sweep(600.0, 0.09).drive(2.5).decay(0.16).gain(0.8),
    ],
)
.gap(0.08);

pub const SPRING: Effect = player(
    -19.0,
    &[
        fm(170.0, 2.0, 2.2).to(560.0, 0.16).vibrato(21.0, 2.4).hold(0.06).decay(0.42),
        sine(220.0).to(110.0, 0.04).decay(0.08).gain(0.7),
    ],
)
.gap(0.1);

pub const ANCHOR: Effect = player(
    -18.0,
    &[
        saw(300.0).to(62.0, 0.12).low(2000.0).sweep(320.0, 0.2).q(3.0).drive(2.0).hold(0.05).decay(0.35),
        metal(196.0).after(0.06).drive(2.0).decay(0.4).gain(0.6),
        crackle(300.0).band(2400.0).q(4.0).decay(0.12).gain(0.6),
    ],
)
.gap(0.1);

pub const INITIATIVE: Effect = player(
    -22.0,
    &[
        square(659.3).low(4000.0).notes(&[0, 5, 12], 0.035).decay(0.12),
        noise().band(1500.0).sweep(7000.0, 0.14).q(2.5).attack(0.08).decay(0.14).gain(0.8),
    ],
)
.tuning(Tuning::InKey);

pub const BATTERY: Effect = player(
    -21.0,
    &[
        saw(110.0)
            .to(440.0, 0.2)
            .band(700.0)
            .sweep(3200.0, 0.2)
            .q(2.0)
            .drive(3.0)
            .attack(0.02)
            .hold(0.14)
            .decay(0.2),
        crackle(420.0).band(5000.0).hold(0.1).decay(0.22).gain(0.4),
    ],
)
.gap(0.3);

pub const LAP: Effect = player(
    -18.0,
    &[
        fm(659.3, 2.0, 1.8).notes(&[0, 5, 12], 0.085).decay(0.5),
        noise().band(5000.0).sweep(1000.0, 0.3).attack(0.04).decay(0.3).gain(0.4),
    ],
)
.tuning(Tuning::InKey)
.gap(0.2);

/// A fanfare, and the stands cheering.
pub const FINISH: Effect = moment(
    -14.5,
    &[
        swarm(523.3).low(5000.0).notes(&[0, 4, 7], 0.1).hold(0.04).decay(0.14).gain(0.8),
        swarm(523.3)
            .low(6000.0)
            .sweep(1400.0, 1.3)
            .notes(&[-12, 4, 7, 12], 0.0)
            .after(0.32)
            .hold(0.35)
            .decay(1.2)
            .gain(0.45),
        sine(180.0).to(60.0, 0.1).drive(2.0).after(0.32).decay(0.5).gain(0.9),
        noise().band(1300.0).q(1.4).attack(0.5).hold(0.5).decay(1.5).gain(0.4),
        crackle(150.0).band(2200.0).attack(0.6).hold(0.6).decay(1.3).gain(0.3),
    ],
)
.gap(2.0);
