//! The swarm, the Mach stages and the slam.

use super::{Effect, Tuning, moment, player};
use crate::client::audio::synth::{Recipe, crackle, fm, metal, noise, saw, sine, square, swarm, triangle};

/// Motes pouring into the intake: rain on glass, over a rush of air.
pub const SCOOP: Recipe = Recipe::looped(
    -25.0,
    2.0,
    &[
        crackle(190.0).band(3300.0).q(4.0),
        crackle(110.0).band(1650.0).q(7.0).gain(0.9),
        noise().band(880.0).q(2.5).tremolo(9.0, 0.25).gain(0.45),
    ],
);

/// Motes chewing on the hull.
pub const GNAW: Recipe = Recipe::looped(
    -22.0,
    1.0,
    &[
        crackle(160.0).band(2300.0).q(2.0).drive(2.0).tremolo(13.0, 0.8),
        square(233.0).band(1300.0).vibrato(17.0, 0.9).tremolo(26.0, 0.7).gain(0.5),
        saw(247.0).band(900.0).tremolo(7.0, 0.8).gain(0.4),
    ],
);

/// The double crack of a sonic boom, its thunder, and a chord that opens out.
pub const BOOM: Effect = moment(
    -11.5,
    &[
        noise().low(8000.0).sweep(500.0, 0.09).drive(3.0).notes(&[0, 0], 0.085).decay(0.14).gain(0.9),
        sine(165.0).to(41.0, 0.22).drive(3.0).hold(0.08).decay(0.9),
        noise().low(900.0).sweep(110.0, 1.1).drive(2.0).after(0.08).hold(0.1).decay(1.3).gain(0.6),
        swarm(220.0)
            .low(700.0)
            .sweep(6000.0, 0.45)
            .notes(&[0, 7, 12], 0.0)
            .after(0.085)
            .attack(0.05)
            .hold(0.2)
            .decay(1.0)
            .gain(0.3),
    ],
);

/// All the heat leaving at once.
pub const SLAM: Effect = player(
    -12.5,
    &[
        sine(260.0).to(46.0, 0.13).drive(3.5).hold(0.05).decay(0.4),
        noise().band(700.0).sweep(5200.0, 0.2).drive(2.5).hold(0.1).decay(0.4).gain(0.9),
        saw(110.0).to(520.0, 0.2).low(2600.0).q(2.0).drive(2.5).hold(0.08).decay(0.28).gain(0.5),
        noise().high(4500.0).after(0.12).attack(0.08).decay(0.6).gain(0.25),
    ],
)
.gap(0.3);

/// Two bright notes: let go now.
pub const SLAM_WINDOW: Effect = player(
    -16.0,
    &[
        fm(880.0, 2.0, 1.6).notes(&[7, 12], 0.07).hold(0.03).decay(0.45),
        triangle(1760.0).after(0.07).decay(0.6).gain(0.3),
    ],
)
.tuning(Tuning::InKey)
.gap(0.5);

/// Heard together with a slam from the window.
pub const PERFECT_SLAM: Effect = player(
    -15.0,
    &[
        metal(880.0).decay(0.8).gain(0.5),
        swarm(440.0).low(7000.0).sweep(1200.0, 0.6).notes(&[0, 7, 12, 19], 0.025).decay(0.7).gain(0.5),
    ],
)
.tuning(Tuning::InKey)
.gap(0.3);

/// The pressure sighing out.
pub const MACH_LOST: Effect = player(
    -20.0,
    &[
        swarm(330.0).to(165.0, 0.45).low(2400.0).sweep(400.0, 0.5).attack(0.02).decay(0.6),
        noise().band(3000.0).sweep(500.0, 0.5).attack(0.04).decay(0.55).gain(0.6),
    ],
)
.tuning(Tuning::InKey)
.gap(0.5);

/// A rock bursting into gravel.
pub const SHATTER: Effect = player(
    -15.0,
    &[
        sine(170.0).to(50.0, 0.08).drive(3.0).decay(0.22),
        noise().low(6000.0).sweep(500.0, 0.15).drive(3.0).decay(0.25).gain(0.9),
        crackle(420.0).to(30.0, 0.55).band(2000.0).hold(0.08).decay(0.6).gain(0.8),
    ],
)
.gap(0.1);
