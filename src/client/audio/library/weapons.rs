//! The families of weapon. They fire all the time, so they sit well under the ram.

use super::{Effect, Tuning, crowd};
use crate::client::audio::synth::{crackle, fm, metal, noise, saw, sine, square, swarm, triangle};

pub const GUN: Effect = crowd(
    -27.0,
    &[
        square(1100.0).to(210.0, 0.07).low(3600.0).sweep(900.0, 0.08).decay(0.11).gain(0.8),
        sine(260.0).to(100.0, 0.04).drive(1.5).decay(0.07),
        noise().band(3000.0).decay(0.03).gain(0.6),
    ],
);

pub const SCATTER: Effect = crowd(
    -22.0,
    &[
        noise().low(6000.0).sweep(600.0, 0.13).drive(2.5).decay(0.22),
        sine(200.0).to(65.0, 0.06).drive(2.0).decay(0.14).gain(0.9),
        saw(1300.0).to(300.0, 0.06).low(4000.0).notes(&[0, 3, -4], 0.013).decay(0.07).gain(0.35),
    ],
)
.gap(0.1);

pub const RAIL: Effect = crowd(
    -20.0,
    &[
        saw(3400.0).to(130.0, 0.13).low(6000.0).drive(2.0).decay(0.3).gain(0.7),
        fm(1760.0, 1.41, 2.0).to(1500.0, 0.5).tremolo(33.0, 0.5).decay(0.55).gain(0.3),
        noise().high(3500.0).decay(0.09).gain(0.8),
        sine(180.0).to(50.0, 0.08).drive(2.0).decay(0.22),
    ],
)
.gap(0.12);

pub const MISSILE: Effect = crowd(
    -25.0,
    &[
        sine(190.0).to(80.0, 0.05).drive(1.5).decay(0.1),
        noise().band(600.0).sweep(3200.0, 0.4).q(2.5).attack(0.05).hold(0.08).decay(0.42),
        crackle(160.0).band(1800.0).attack(0.04).decay(0.4).gain(0.35),
    ],
)
.gap(0.12);

pub const ZAP: Effect = crowd(
    -24.0,
    &[
        saw(620.0)
            .to(240.0, 0.2)
            .vibrato(71.0, 11.0)
            .band(2200.0)
            .drive(4.0)
            .hold(0.04)
            .decay(0.17)
            .gain(0.7),
        crackle(520.0).band(4500.0).hold(0.04).decay(0.2).gain(0.7),
        square(98.0).low(900.0).decay(0.14).gain(0.5),
    ],
)
.gap(0.1);

pub const BEAM: Effect = crowd(
    -25.0,
    &[
        swarm(220.0).band(2600.0).sweep(900.0, 0.4).q(2.5).drive(3.0).attack(0.015).hold(0.12).decay(0.3),
        fm(880.0, 0.5, 2.0).vibrato(28.0, 0.5).attack(0.015).hold(0.1).decay(0.28).gain(0.35),
    ],
)
.tuning(Tuning::InKey)
.gap(0.2);

pub const MINE: Effect = crowd(
    -27.0,
    &[
        sine(330.0).to(120.0, 0.05).drive(1.5).decay(0.11),
        metal(520.0).decay(0.06).gain(0.4),
        triangle(1320.0).notes(&[0, 0], 0.07).after(0.09).decay(0.05).gain(0.35),
    ],
)
.gap(0.15);

pub const BLAST: Effect = crowd(
    -17.0,
    &[
        sine(150.0).to(42.0, 0.16).drive(2.5).hold(0.02).decay(0.5),
        noise().low(4200.0).sweep(180.0, 0.35).drive(2.5).hold(0.02).decay(0.7),
        crackle(140.0).to(20.0, 0.5).band(2000.0).after(0.05).decay(0.55).gain(0.3),
    ],
)
.gap(0.12);

pub const FLAME: Effect = crowd(
    -27.0,
    &[
        noise()
            .low(500.0)
            .sweep(1700.0, 0.12)
            .drive(2.0)
            .tremolo(27.0, 0.35)
            .attack(0.05)
            .hold(0.08)
            .decay(0.3),
        crackle(110.0).band(3000.0).attack(0.04).hold(0.1).decay(0.3).gain(0.35),
    ],
)
.gap(0.16);
