//! Landers: heavy machinery, air, and the ground.

use super::{Effect, Tuning, moment, player};
use crate::client::audio::synth::{Recipe, crackle, fm, metal, noise, saw, sine, square, swarm, triangle};

pub const MAIN_ENGINE: Recipe = Recipe::looped(
    -20.0,
    3.0,
    &[
        noise().low(260.0).drive(2.5),
        noise().band(750.0).tremolo(31.0, 0.35).gain(0.4),
        saw(55.0).low(380.0).q(1.5).drive(2.0).gain(0.45),
        crackle(120.0).low(1700.0).gain(0.25),
    ],
);

pub const LIFT_JETS: Recipe = Recipe::looped(
    -23.0,
    3.0,
    &[
        noise().band(1250.0).tremolo(22.0, 0.3),
        noise().low(380.0).tremolo(11.0, 0.3).gain(0.8),
        noise().band(2900.0).q(14.0).gain(0.3),
        triangle(725.0).vibrato(5.0, 0.08).gain(0.1),
    ],
);

/// Bands that swell at different rates make gusts.
pub const WIND: Recipe = Recipe::looped(
    -24.0,
    4.0,
    &[
        noise().low(330.0).tremolo(0.25, 0.3),
        noise().band(620.0).q(5.0).tremolo(0.5, 0.7).gain(0.7),
        noise().band(980.0).q(7.0).tremolo(0.75, 0.8).gain(0.45),
        noise().band(2400.0).tremolo(1.25, 0.4).gain(0.25),
    ],
);

pub const SKID: Recipe = Recipe::looped(
    -20.0,
    2.0,
    &[
        crackle(520.0).band(1500.0).drive(2.0),
        noise().band(2900.0).q(12.0).tremolo(37.0, 0.6).gain(0.6),
        metal(640.0).vibrato(13.0, 0.4).gain(0.18),
        noise().low(240.0).tremolo(19.0, 0.6).gain(0.8),
    ],
);

/// One skid, then the other, then the dampers sigh.
pub const TOUCHDOWN: Effect = player(
    -16.0,
    &[
        sine(150.0).to(52.0, 0.08).drive(2.5).notes(&[0, -2], 0.085).decay(0.26),
        metal(185.0).notes(&[0, 2], 0.085).decay(0.22).gain(0.45),
        noise().low(1500.0).sweep(250.0, 0.1).drive(2.0).decay(0.2).gain(0.7),
        noise().band(5200.0).sweep(2600.0, 0.6).after(0.14).attack(0.06).decay(0.7).gain(0.3),
    ],
)
.gap(0.3);

pub const CRASH: Effect = moment(
    -11.0,
    &[
        sine(160.0).to(34.0, 0.35).drive(3.0).hold(0.08).decay(1.2),
        noise().low(6500.0).sweep(160.0, 0.9).drive(3.0).hold(0.08).decay(1.9),
        metal(210.0).to(150.0, 0.4).drive(3.0).notes(&[0, 6, -3, 9], 0.16).decay(0.4).gain(0.4),
        crackle(280.0).to(10.0, 1.6).band(1900.0).hold(0.3).decay(1.7).gain(0.45),
    ],
)
.tuning(Tuning::Varied);

/// A relay, a servo and a chime.
pub const MODE_SWITCH: Effect = player(
    -22.0,
    &[
        metal(620.0).notes(&[0, -5], 0.2).decay(0.05),
        saw(190.0)
            .to(330.0, 0.18)
            .band(1100.0)
            .q(2.0)
            .drive(2.0)
            .attack(0.03)
            .hold(0.13)
            .decay(0.06)
            .gain(0.6),
        fm(880.0, 2.0, 0.9).after(0.2).decay(0.3).gain(0.6),
    ],
)
.tuning(Tuning::Fixed)
.gap(0.12);

pub const WARNING: Effect = player(
    -21.0,
    &[
        square(932.0).low(2800.0).notes(&[0, -4], 0.15).attack(0.006).hold(0.08).decay(0.06),
        sine(466.0).notes(&[0, -4], 0.15).attack(0.006).hold(0.08).decay(0.06).gain(0.5),
    ],
)
.tuning(Tuning::Fixed)
.gap(0.75);

pub const MEDAL: Effect = moment(
    -16.0,
    &[
        fm(523.3, 3.0, 1.5).notes(&[0, 7, 12, 16], 0.12).decay(1.2).gain(0.7),
        swarm(261.6)
            .low(900.0)
            .sweep(3200.0, 0.5)
            .notes(&[0, 7, 16], 0.0)
            .attack(0.4)
            .hold(0.3)
            .decay(1.2)
            .gain(0.35),
        metal(2093.0).after(0.36).decay(0.9).gain(0.2),
    ],
);
