//! Enemies and bosses: their threats, their wounds and their ends.

use super::{Effect, Tuning, crowd, moment, player};
use crate::client::audio::synth::{Recipe, crackle, fm, metal, noise, saw, sine, square, swarm, triangle};

pub const HIT: Effect = crowd(
    -31.0,
    &[noise().band(2100.0).q(1.5).decay(0.045), triangle(560.0).to(260.0, 0.04).decay(0.06).gain(0.9)],
);

pub const CLANG: Effect = player(
    -21.0,
    &[
        metal(830.0).decay(0.35),
        metal(352.0).drive(2.0).decay(0.14).gain(0.6),
        noise().band(4500.0).decay(0.03).gain(0.7),
    ],
)
.gap(0.12);

pub const KILL: Effect = crowd(
    -22.0,
    &[
        sine(420.0).to(85.0, 0.07).drive(2.0).decay(0.15),
        noise().band(2800.0).sweep(500.0, 0.12).drive(2.0).decay(0.2).gain(0.85),
        crackle(200.0).to(40.0, 0.2).band(4200.0).after(0.02).decay(0.24).gain(0.35),
    ],
)
.gap(0.055);

pub const KILL_LARGE: Effect = player(
    -15.0,
    &[
        sine(190.0).to(40.0, 0.18).drive(3.0).hold(0.04).decay(0.6),
        noise().low(5500.0).sweep(200.0, 0.4).drive(3.0).hold(0.03).decay(0.85).gain(0.9),
        metal(170.0).to(95.0, 0.6).drive(2.0).decay(0.6).gain(0.4),
        crackle(240.0).to(15.0, 0.8).band(2800.0).after(0.06).decay(0.9).gain(0.4),
    ],
)
.gap(0.14);

pub const WIND_UP: Effect = player(
    -22.0,
    &[
        saw(170.0)
            .to(680.0, 0.55)
            .low(600.0)
            .sweep(3200.0, 0.55)
            .q(3.0)
            .tremolo(19.0, 0.6)
            .attack(0.3)
            .hold(0.22)
            .decay(0.08),
        sine(340.0).to(1360.0, 0.55).attack(0.5).decay(0.1).gain(0.4),
    ],
)
.gap(0.3);

/// Rounder and more nasal than the player's guns, so that the two are told apart.
pub const ENEMY_SHOT: Effect = crowd(
    -25.0,
    &[
        fm(640.0, 0.5, 3.5).to(230.0, 0.16).vibrato(38.0, 1.2).decay(0.22),
        noise().band(1300.0).q(2.0).decay(0.06).gain(0.5),
    ],
)
.gap(0.09);

pub const HEAT_BEAM: Recipe = Recipe::looped(
    -23.0,
    1.0,
    &[
        saw(116.0).band(950.0).q(2.0).drive(5.0).tremolo(14.0, 0.4),
        saw(165.0).vibrato(7.0, 0.4).low(1600.0).gain(0.5),
        crackle(300.0).band(4200.0).gain(0.35),
    ],
);

pub const WARP: Effect = crowd(
    -23.0,
    &[
        noise().band(300.0).sweep(4200.0, 0.4).q(4.0).attack(0.38).decay(0.2),
        fm(110.0, 1.5, 3.0).to(660.0, 0.4).attack(0.38).decay(0.12).gain(0.5),
        sine(400.0).to(70.0, 0.1).drive(1.5).after(0.38).decay(0.25).gain(0.8),
    ],
)
.gap(0.3);

/// Three blasts of a klaxon over a low horn.
pub const BOSS_ALARM: Effect = moment(
    -15.0,
    &[
        saw(370.0)
            .to(440.0, 0.14)
            .low(2400.0)
            .q(2.0)
            .drive(2.0)
            .notes(&[0, 0, 0], 0.62)
            .attack(0.04)
            .hold(0.33)
            .decay(0.2)
            .gain(0.6),
        square(523.0)
            .to(622.3, 0.14)
            .low(2400.0)
            .notes(&[0, 0, 0], 0.62)
            .attack(0.04)
            .hold(0.33)
            .decay(0.2)
            .gain(0.4),
        swarm(82.4).low(300.0).sweep(1100.0, 1.4).drive(2.0).attack(0.15).hold(1.4).decay(1.0).gain(0.6),
        sine(120.0).to(40.0, 0.2).drive(2.0).decay(0.8),
    ],
)
.gap(2.0);

/// A roar.
pub const BOSS_PHASE: Effect = moment(
    -13.0,
    &[
        swarm(130.0)
            .to(73.0, 1.0)
            .low(2800.0)
            .sweep(400.0, 1.2)
            .q(3.0)
            .drive(4.0)
            .tremolo(23.0, 0.5)
            .attack(0.05)
            .hold(0.45)
            .decay(0.9),
        noise().band(1500.0).sweep(350.0, 1.0).q(2.0).drive(2.0).hold(0.2).decay(1.1).gain(0.6),
        sine(160.0).to(38.0, 0.2).drive(3.0).decay(0.7),
    ],
);

/// A string of blasts, an intake of breath, and the big one.
pub const BOSS_DEATH: Effect = moment(
    -10.5,
    &[
        noise().low(3800.0).sweep(300.0, 0.18).drive(3.0).notes(&[0, 0, 0, 0], 0.17).decay(0.35).gain(0.7),
        sine(190.0).to(55.0, 0.1).drive(2.5).notes(&[0, 3, -2, 5], 0.17).decay(0.25).gain(0.7),
        swarm(110.0).to(880.0, 0.85).low(3000.0).attack(0.82).decay(0.06).gain(0.5),
        sine(160.0).to(30.0, 0.6).drive(3.5).after(0.9).hold(0.2).decay(1.8),
        noise().low(8000.0).sweep(130.0, 1.4).drive(3.5).after(0.9).hold(0.15).decay(2.4),
        crackle(350.0).to(8.0, 2.0).band(2800.0).after(0.95).hold(0.3).decay(2.0).gain(0.4),
    ],
)
.tuning(Tuning::Fixed)
.gap(2.0);
