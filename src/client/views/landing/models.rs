//! The ships' shapes, as convex pieces in three dimensions, so that they foreshorten as they turn.
//!
//! Lengths are shares of the ship's. x is forward, y down and z out along the right wing.

use ramjet::sim::flight::lander::Airframe;

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// A glowing outline on a dark fill.
    Hull,
    /// The same, darker and thinner.
    Machinery,
    Glass,
    Stripe,
}

pub struct Piece {
    pub finish: Finish,
    /// It has a separate twin on the left. Otherwise it is one piece that spans both sides.
    pub twinned: bool,
    /// The corners on the right side.
    pub corners: &'static [[f32; 3]],
}

pub struct Model {
    /// Where two are equally near, the later is on top.
    pub pieces: &'static [Piece],
    pub main_nozzle: [f32; 3],
    /// Those on the right side.
    pub lift_nozzles: &'static [[f32; 3]],
    pub wing_tip: [f32; 3],
}

const fn whole(finish: Finish, corners: &'static [[f32; 3]]) -> Piece {
    Piece { finish, twinned: false, corners }
}

const fn twins(finish: Finish, corners: &'static [[f32; 3]]) -> Piece {
    Piece { finish, twinned: true, corners }
}

use Finish::{Glass, Hull, Machinery, Stripe};

#[rustfmt::skip]
const PELICAN: Model = Model {
    pieces: &[
        whole(Machinery, &[[-0.42, -0.062, 0.035], [-0.42, 0.008, 0.035], [-0.51, -0.072, 0.045], [-0.51, 0.018, 0.045]]),
        twins(Hull, &[[-0.25, -0.085, 0.0], [-0.43, -0.06, 0.0], [-0.52, -0.225, 0.06], [-0.44, -0.225, 0.06]]),
        whole(Hull, &[
            [0.5, 0.025, 0.015], [0.46, 0.06, 0.03], [0.40, -0.04, 0.035], [0.27, -0.092, 0.045], [0.28, 0.078, 0.06],
            [-0.16, -0.102, 0.05], [-0.2, 0.078, 0.065], [0.0, 0.0, 0.09], [-0.45, -0.066, 0.035], [-0.45, 0.008, 0.035],
        ]),
        whole(Glass, &[[0.425, -0.008, 0.025], [0.385, -0.036, 0.03], [0.29, -0.07, 0.035], [0.275, -0.028, 0.055]]),
        twins(Stripe, &[[0.22, -0.012, 0.08], [0.215, -0.002, 0.08], [-0.38, -0.022, 0.055], [-0.38, -0.014, 0.055]]),
        twins(Machinery, &[
            [0.29, 0.02, 0.08], [0.17, 0.02, 0.08], [0.28, 0.02, 0.15], [0.18, 0.02, 0.15],
            [0.265, 0.092, 0.09], [0.195, 0.092, 0.09], [0.265, 0.092, 0.14], [0.195, 0.092, 0.14],
        ]),
        twins(Machinery, &[
            [-0.13, 0.02, 0.08], [-0.25, 0.02, 0.08], [-0.14, 0.02, 0.15], [-0.24, 0.02, 0.15],
            [-0.155, 0.092, 0.09], [-0.225, 0.092, 0.09], [-0.155, 0.092, 0.14], [-0.225, 0.092, 0.14],
        ]),
        twins(Hull, &[[0.17, -0.068, 0.06], [-0.17, -0.075, 0.06], [-0.17, -0.035, 0.44], [-0.04, -0.035, 0.44]]),
    ],
    main_nozzle: [-0.51, -0.027, 0.0],
    lift_nozzles: &[[0.23, 0.092, 0.115], [-0.19, 0.092, 0.115]],
    wing_tip: [-0.17, -0.035, 0.44],
};

#[rustfmt::skip]
const SWIFT: Model = Model {
    pieces: &[
        whole(Machinery, &[[-0.38, -0.04, 0.035], [-0.38, 0.04, 0.035], [-0.49, -0.05, 0.045], [-0.49, 0.05, 0.045]]),
        whole(Hull, &[[-0.12, -0.07, 0.006], [-0.39, -0.04, 0.006], [-0.52, -0.25, 0.003], [-0.44, -0.25, 0.003]]),
        whole(Hull, &[
            [0.54, 0.035, 0.004], [0.3, -0.03, 0.035], [0.26, 0.066, 0.04], [0.04, -0.088, 0.04], [-0.1, 0.02, 0.085],
            [-0.25, 0.072, 0.06], [-0.42, -0.048, 0.045], [-0.42, 0.05, 0.045],
        ]),
        whole(Glass, &[[0.33, -0.012, 0.015], [0.22, -0.058, 0.02], [0.09, -0.088, 0.02], [0.06, -0.04, 0.045]]),
        twins(Machinery, &[[0.2, 0.04, 0.04], [0.09, 0.04, 0.07], [0.175, 0.095, 0.05], [0.115, 0.095, 0.07]]),
        twins(Machinery, &[[-0.13, 0.04, 0.06], [-0.25, 0.04, 0.1], [-0.16, 0.095, 0.07], [-0.22, 0.095, 0.1]]),
        twins(Hull, &[[0.2, 0.005, 0.05], [-0.36, -0.005, 0.06], [-0.4, 0.02, 0.4], [-0.3, 0.02, 0.4]]),
        twins(Stripe, &[[-0.3, 0.02, 0.4], [-0.4, 0.02, 0.4], [-0.45, -0.045, 0.43], [-0.42, -0.045, 0.43]]),
    ],
    main_nozzle: [-0.49, 0.0, 0.0],
    lift_nozzles: &[[0.145, 0.095, 0.06], [-0.19, 0.095, 0.085]],
    wing_tip: [-0.4, 0.02, 0.4],
};

const MODELS: [(&str, &Model); 2] = [("transport", &PELICAN), ("shuttle", &SWIFT)];

impl Model {
    pub fn of(airframe: &Airframe) -> &'static Self {
        MODELS.iter().find(|(id, _)| *id == airframe.id).unwrap_or(&MODELS[0]).1
    }
}
