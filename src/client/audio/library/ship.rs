//! The player's ship: its engine, its ram, and what happens to it.

use super::{Effect, Tuning, moment, player};
use crate::client::audio::synth::{Recipe, crackle, fm, metal, noise, saw, sine, square, swarm, triangle};

pub const ENGINE: Recipe = Recipe::looped(
    -25.0,
    2.0,
    &[
        saw(73.0).low(750.0).q(2.0).drive(2.0).tremolo(24.0, 0.3).gain(0.7),
        saw(146.5).band(700.0).vibrato(3.5, 0.12).gain(0.9),
        noise().low(420.0).drive(1.5).gain(0.4),
        noise().band(1500.0).tremolo(36.5, 0.5).gain(0.14),
        crackle(45.0).band(1900.0).gain(0.1),
    ],
);

/// The turbine, which rises out of the engine as it gets hot.
pub const WHINE: Recipe = Recipe::looped(
    -31.0,
    2.0,
    &[
        triangle(584.0).vibrato(6.0, 0.08),
        sine(879.0).tremolo(11.0, 0.5).gain(0.4),
        noise().band(1752.0).q(9.0).gain(0.7),
    ],
);

/// Pulses of a clashing interval. Played faster, it is both higher and more urgent.
pub const REDLINE: Recipe = Recipe::looped(
    -20.0,
    1.0,
    &[
        square(740.0).low(2400.0).tremolo(6.0, 1.0),
        triangle(1046.0).tremolo(6.0, 1.0).gain(0.6),
        crackle(70.0).band(3000.0).gain(0.15),
    ],
);

pub const IGNITE: Effect = player(
    -26.0,
    &[
        noise().band(350.0).sweep(1500.0, 0.14).attack(0.02).decay(0.22),
        sine(130.0).to(60.0, 0.1).drive(2.0).decay(0.13).gain(0.8),
    ],
)
.gap(0.18);

pub const RAM_READY: Effect = player(
    -23.0,
    &[
        noise().band(1200.0).sweep(6000.0, 0.1).q(2.0).attack(0.06).decay(0.2).gain(0.7),
        fm(880.0, 3.0, 1.2).notes(&[7, 12], 0.045).after(0.03).decay(0.25).gain(0.6),
    ],
)
.tuning(Tuning::InKey)
.gap(0.8);

pub const BUMP: Effect = player(
    -23.0,
    &[
        sine(230.0).to(95.0, 0.07).drive(1.6).decay(0.15),
        noise().low(1100.0).sweep(300.0, 0.06).decay(0.08).gain(0.7),
        metal(290.0).decay(0.09).gain(0.3),
    ],
)
.gap(0.1);

/// A crack, a thump, buckling plate and a spray of pieces.
pub const RAM: Effect = player(
    -13.0,
    &[
        noise().band(3200.0).drive(2.0).decay(0.05).gain(0.7),
        sine(250.0).to(52.0, 0.09).drive(3.0).hold(0.035).decay(0.3),
        noise().low(5000.0).sweep(350.0, 0.16).drive(3.0).hold(0.02).decay(0.28).gain(0.8),
        metal(230.0).to(180.0, 0.2).drive(2.5).decay(0.26).gain(0.45),
        crackle(260.0).to(30.0, 0.4).band(3400.0).after(0.03).decay(0.42).gain(0.4),
    ],
);

/// The note on top of a ram.
pub const CHAIN: Effect = player(
    -18.0,
    &[
        fm(440.0, 2.0, 2.4).after(0.015).hold(0.03).decay(0.65),
        swarm(440.0).low(4000.0).sweep(700.0, 0.25).after(0.015).decay(0.45).gain(0.6),
        sine(880.0).after(0.015).decay(0.7).gain(0.3),
    ],
)
.tuning(Tuning::InKey);

/// An anvil, heard together with the ram.
pub const T_BONE: Effect = player(
    -15.0,
    &[
        metal(587.3).drive(1.5).decay(0.6).gain(0.7),
        swarm(220.0).low(5000.0).sweep(600.0, 0.25).notes(&[0, 7], 0.0).drive(2.0).decay(0.35).gain(0.5),
        sine(130.0).to(40.0, 0.3).drive(2.0).after(0.03).decay(0.5).gain(0.8),
        noise().high(5000.0).decay(0.3).gain(0.4),
    ],
)
.tuning(Tuning::InKey)
.gap(0.12);

/// A bang, then the turbine running down, coughing and venting steam.
pub const BURNOUT: Effect = moment(
    -12.0,
    &[
        sine(190.0).to(40.0, 0.2).drive(3.0).hold(0.04).decay(0.5),
        noise().low(6000.0).sweep(250.0, 0.35).drive(3.0).hold(0.03).decay(0.6),
        saw(980.0).to(55.0, 1.5).low(2600.0).q(2.0).tremolo(13.0, 0.7).hold(0.5).decay(1.2).gain(0.55),
        noise().band(6500.0).sweep(2500.0, 1.5).attack(0.2).hold(0.2).decay(1.3).gain(0.4),
        noise().low(500.0).drive(3.0).notes(&[0, 0, 0], 0.23).after(0.42).decay(0.13).gain(0.5),
    ],
)
.tuning(Tuning::Fixed);

pub const RECOVER: Effect = player(
    -20.0,
    &[
        saw(70.0).to(330.0, 0.26).low(400.0).sweep(2600.0, 0.26).q(2.0).attack(0.2).hold(0.04).decay(0.12),
        fm(659.3, 2.0, 1.3).notes(&[0, 5], 0.07).after(0.24).decay(0.32).gain(0.7),
    ],
)
.tuning(Tuning::InKey)
.gap(0.4);

pub const ROCK_HIT: Effect = player(
    -17.0,
    &[
        sine(150.0).to(55.0, 0.08).drive(2.5).decay(0.24),
        noise().low(1800.0).sweep(220.0, 0.12).drive(2.5).decay(0.25).gain(0.9),
        crackle(220.0).to(25.0, 0.35).band(1300.0).decay(0.45).gain(0.55),
    ],
)
.gap(0.14);

pub const SHIELD_HIT: Effect = player(
    -18.0,
    &[
        fm(1150.0, 1.41, 3.0).to(520.0, 0.14).tremolo(42.0, 0.5).decay(0.3),
        noise().band(5200.0).sweep(1800.0, 0.15).q(3.0).decay(0.2).gain(0.8),
        sine(220.0).to(120.0, 0.08).decay(0.15).gain(0.8),
    ],
)
.gap(0.1);

/// Glass.
pub const SHIELD_BREAK: Effect = player(
    -15.0,
    &[
        metal(1480.0).notes(&[0, 5, -3, 2, -7], 0.04).decay(0.3).gain(0.45),
        crackle(500.0).to(40.0, 0.5).high(4000.0).decay(0.65).gain(0.7),
        saw(880.0).to(90.0, 0.45).low(3000.0).q(3.0).decay(0.55).gain(0.7),
        sine(170.0).to(55.0, 0.12).drive(2.0).decay(0.3).gain(0.8),
    ],
)
.gap(0.3);

pub const SHIELD_RESTORE: Effect = player(
    -23.0,
    &[
        triangle(220.0).to(880.0, 0.22).tremolo(30.0, 0.5).attack(0.18).decay(0.2),
        fm(880.0, 3.0, 0.8).notes(&[0, 7], 0.03).after(0.2).decay(0.5).gain(0.6),
    ],
)
.tuning(Tuning::InKey)
.gap(0.5);

/// Harsh on purpose: nothing else in a fight sounds like it.
pub const HULL_HIT: Effect = player(
    -13.5,
    &[
        square(185.0).to(70.0, 0.2).low(2400.0).drive(3.0).tremolo(47.0, 0.6).hold(0.06).decay(0.26),
        metal(410.0).to(340.0, 0.2).drive(4.0).decay(0.25).gain(0.6),
        noise().band(2200.0).sweep(600.0, 0.12).drive(3.0).decay(0.18).gain(0.8),
        sine(140.0).to(48.0, 0.1).decay(0.3).gain(0.8),
    ],
)
.gap(0.12);

pub const DEATH: Effect = moment(
    -11.0,
    &[
        sine(170.0).to(32.0, 0.5).drive(3.0).hold(0.1).decay(1.5),
        noise().low(7000.0).sweep(140.0, 1.1).drive(3.0).hold(0.1).decay(2.2),
        noise()
            .low(2000.0)
            .sweep(200.0, 0.3)
            .drive(3.0)
            .notes(&[0, 0], 0.21)
            .after(0.19)
            .decay(0.5)
            .gain(0.6),
        swarm(440.0).to(40.0, 2.0).low(2500.0).sweep(300.0, 2.0).hold(0.3).decay(1.9).gain(0.5),
        crackle(300.0).to(8.0, 1.8).band(2600.0).hold(0.3).decay(1.9).gain(0.4),
    ],
)
.tuning(Tuning::Fixed);
