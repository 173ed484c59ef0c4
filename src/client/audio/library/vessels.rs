//! Ships of parts.

use super::{Effect, moment, player};
use crate::client::audio::synth::{crackle, metal, noise, saw, sine, swarm};

/// Plate being ripped. A run of them is the sound of going through a ship.
pub const TEAR: Effect = player(
    -19.0,
    &[
        noise().band(2600.0).sweep(500.0, 0.12).drive(4.0).decay(0.14),
        metal(310.0).decay(0.18).gain(0.5),
        sine(130.0).to(55.0, 0.08).drive(3.0).decay(0.12).gain(0.7),
        crackle(400.0).band(4000.0).decay(0.15).gain(0.4),
    ],
)
.gap(0.07);

/// One long call of something enormous.
pub const HORN: Effect = moment(
    -14.0,
    &[
        swarm(55.0)
            .low(300.0)
            .sweep(1300.0, 0.7)
            .drive(3.0)
            .notes(&[0, 7, 12], 0.0)
            .attack(0.25)
            .hold(0.7)
            .decay(0.9),
        saw(110.0).low(700.0).drive(2.0).tremolo(6.0, 0.3).attack(0.3).hold(0.6).decay(0.9).gain(0.4),
    ],
);
