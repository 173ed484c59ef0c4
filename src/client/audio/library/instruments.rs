//! The band. Each instrument is one sample, played faster or slower for other notes.
//!
//! Basses are baked at A2 and the pad at A3. The melodic four are baked at E5, mid-way through their range.

use crate::client::audio::synth::{Recipe, fm, metal, noise, saw, sine, square, swarm, triangle};

pub const KICK: Recipe = Recipe::once(
    -21.0,
    &[
        sine(210.0).to(50.0, 0.055).drive(1.8).hold(0.03).decay(0.26),
        noise().band(2800.0).decay(0.018).gain(0.4),
    ],
);

pub const SNARE: Recipe = Recipe::once(
    -22.0,
    &[
        triangle(290.0).to(180.0, 0.04).drive(1.5).decay(0.14),
        noise().band(3600.0).q(0.5).hold(0.015).decay(0.26).gain(0.9),
        noise().band(1400.0).q(1.5).notes(&[0, 0, 0], 0.009).decay(0.04).gain(0.5),
    ],
);

pub const HAT: Recipe = Recipe::once(
    -34.0,
    &[noise().band(9500.0).q(1.5).decay(0.06), metal(3150.0).high(6000.0).decay(0.045).gain(0.5)],
);

pub const OPEN_HAT: Recipe = Recipe::once(
    -32.0,
    &[noise().band(9000.0).q(1.5).hold(0.02).decay(0.28), metal(3150.0).high(6000.0).decay(0.25).gain(0.4)],
);

pub const TOM: Recipe = Recipe::once(
    -24.0,
    &[sine(230.0).to(110.0, 0.12).drive(1.6).decay(0.35), noise().band(1200.0).decay(0.05).gain(0.45)],
);

pub const CYMBAL: Recipe = Recipe::once(
    -27.0,
    &[
        noise().band(7500.0).sweep(5500.0, 1.5).decay(1.9),
        metal(2310.0).vibrato(83.0, 0.7).high(4000.0).decay(1.2).gain(0.35),
    ],
);

/// A rush of air into the next section. It is stretched to fit its note.
pub const RISER: Recipe =
    Recipe::once(-30.0, &[noise().band(500.0).sweep(7000.0, 1.9).q(2.0).attack(1.85).decay(0.1)]);

pub const BASS: Recipe = Recipe::once(
    -23.0,
    &[
        saw(110.0).low(2600.0).sweep(420.0, 0.16).q(1.8).drive(1.8).attack(0.004).hold(0.12).decay(0.8),
        sine(110.0).attack(0.004).hold(0.15).decay(0.8).gain(0.6),
    ],
);

/// Its swarm is an octave up: beating against the fundamental would make the bass come and go.
pub const GROWL: Recipe = Recipe::once(
    -26.0,
    &[
        saw(110.0).low(520.0).attack(0.012).hold(1.6).decay(2.0),
        swarm(220.0).low(1100.0).sweep(520.0, 1.0).attack(0.012).hold(1.6).decay(2.0).gain(0.4),
    ],
);

pub const PAD: Recipe =
    Recipe::once(-30.0, &[swarm(220.0).low(900.0).sweep(2100.0, 1.6).attack(0.22).hold(2.6).decay(2.0)]);

pub const PLUCK: Recipe = Recipe::once(
    -28.0,
    &[
        saw(659.26).low(6500.0).sweep(900.0, 0.13).q(2.0).decay(0.4),
        square(661.0).low(3000.0).sweep(800.0, 0.1).decay(0.3).gain(0.5),
    ],
);

pub const BELL: Recipe = Recipe::once(
    -23.0,
    &[
        fm(659.26, 1.0, 1.5).attack(0.004).decay(2.4),
        fm(660.6, 4.0, 1.0).decay(0.6).gain(0.3),
        sine(329.63).attack(0.01).decay(1.6).gain(0.25),
    ],
);

pub const LEAD: Recipe = Recipe::once(
    -23.5,
    &[
        swarm(659.26).low(6500.0).sweep(3400.0, 0.3).vibrato(5.5, 0.08).attack(0.008).hold(0.5).decay(2.6),
        square(329.63).low(2200.0).attack(0.008).hold(0.5).decay(2.4).gain(0.45),
    ],
);

pub const REED: Recipe = Recipe::once(
    -23.5,
    &[
        square(640.0)
            .to(659.26, 0.03)
            .low(5000.0)
            .sweep(1900.0, 0.25)
            .q(1.8)
            .vibrato(5.5, 0.13)
            .attack(0.008)
            .hold(0.4)
            .decay(2.6),
        saw(330.4).low(1800.0).attack(0.008).hold(0.4).decay(2.2).gain(0.45),
    ],
);
