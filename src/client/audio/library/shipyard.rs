//! Building ships, and losing pieces of them.

use super::{Effect, player};
use crate::client::audio::synth::{crackle, metal, noise, saw, sine, triangle};

pub const PLACE: Effect = player(
    -21.0,
    &[
        sine(300.0).to(120.0, 0.04).drive(2.0).decay(0.11),
        metal(740.0).notes(&[0, 5], 0.04).decay(0.08).gain(0.5),
        crackle(600.0).band(5000.0).after(0.03).decay(0.12).gain(0.3),
    ],
);

pub const ERASE: Effect = player(
    -24.0,
    &[
        noise().band(3800.0).sweep(600.0, 0.14).q(2.5).decay(0.18),
        triangle(620.0).to(170.0, 0.12).decay(0.15).gain(0.8),
    ],
);

/// A ratchet.
pub const TURN: Effect = player(
    -26.0,
    &[
        metal(980.0).notes(&[0, 2, 4], 0.032).decay(0.035),
        noise().band(2600.0).q(2.0).notes(&[0, 0, 0], 0.032).decay(0.02).gain(0.7),
    ],
);

/// A snap, tearing plate, and the piece ringing as it tumbles away.
pub const PART_BREAK: Effect = player(
    -15.5,
    &[
        noise().band(3000.0).sweep(800.0, 0.1).drive(3.0).decay(0.14),
        sine(210.0).to(60.0, 0.08).drive(2.5).decay(0.22).gain(0.9),
        saw(420.0).to(130.0, 0.25).vibrato(57.0, 3.0).band(1300.0).drive(4.0).decay(0.3).gain(0.5),
        metal(690.0).to(610.0, 0.6).tremolo(11.0, 0.8).after(0.05).decay(0.7).gain(0.45),
    ],
)
.gap(0.1);
