//! Menus and buttons: soft, glassy and short.

use super::{Effect, Tuning, player};
use crate::client::audio::synth::{fm, noise, saw, sine, square};

pub const UI_MOVE: Effect =
    player(-31.0, &[fm(1320.0, 2.0, 0.8).decay(0.06), noise().band(4000.0).decay(0.015).gain(0.3)])
        .tuning(Tuning::InKey);

pub const UI_PRESS: Effect = player(
    -23.0,
    &[
        fm(880.0, 2.0, 1.4).notes(&[0, 7], 0.045).decay(0.16),
        sine(320.0).to(160.0, 0.04).decay(0.07).gain(0.8),
        noise().band(3500.0).decay(0.02).gain(0.4),
    ],
)
.tuning(Tuning::InKey);

pub const UI_BACK: Effect = player(
    -25.0,
    &[
        fm(659.3, 2.0, 1.0).notes(&[0, -7], 0.055).decay(0.15),
        noise().band(2200.0).sweep(700.0, 0.08).decay(0.08).gain(0.3),
    ],
)
.tuning(Tuning::InKey);

pub const UI_REFUSE: Effect = player(
    -23.0,
    &[
        square(156.0).low(1300.0).notes(&[0, -1], 0.1).hold(0.04).decay(0.07),
        saw(221.0).low(1100.0).notes(&[0, -1], 0.1).hold(0.04).decay(0.07).gain(0.7),
    ],
)
.tuning(Tuning::Fixed)
.gap(0.2);
