//! The colours and pictures of racing: decks, saucers, and what the buttons buy.

use ramjet::modes::race::SEATS;
use ramjet::pack::{Rgb, TrackTheme};
use ramjet::sim::flight::saucer::{Field, Purchase};

use crate::client::draw::Color;
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Core, Hull, Line, Seam, Solid};
use crate::client::draw::art::Shape::{Arc, Circle, Mirrored, Path, Polygon, Star};
use crate::client::draw::backdrop::Sky;
use crate::client::draw::color::{GOLD, HEAT, HURT, PLAYER, SCRAP, VIOLET};

pub const SPRING: Color = SCRAP;
pub const ANCHOR: Color = VIOLET;
pub const BATTERY: Color = GOLD;
pub const STRIKE: Color = HEAT;
pub const SLIP: Color = Color::hex(0xb9ccff);

pub const SPRING_ICON: Art = &[(
    Line,
    Path(&[[-0.7, 0.9], [0.7, 0.9], [-0.7, 0.45], [0.7, 0.0], [-0.7, -0.45], [0.7, -0.9], [-0.7, -0.9]]),
)];
pub const ANCHOR_ICON: Art = &[
    (Line, Circle([0.0, -0.75], 0.22)),
    (Line, Path(&[[0.0, -0.5], [0.0, 0.9]])),
    (Line, Path(&[[-0.4, -0.22], [0.4, -0.22]])),
    (Line, Arc(0.9, 100.0, 260.0)),
];
pub const BATTERY_ICON: Art = &[(
    Solid,
    Polygon(&[[0.3, -1.0], [-0.62, 0.18], [-0.08, 0.18], [-0.3, 1.0], [0.62, -0.18], [0.08, -0.18]]),
)];
pub const STRIKE_ICON: Art = &[
    (Line, Path(&[[-0.8, -0.05], [0.0, -0.8], [0.8, -0.05]])),
    (Line, Path(&[[-0.8, 0.75], [0.0, 0.0], [0.8, 0.75]])),
];
pub const SLIP_ICON: Art = &[
    (Line, Path(&[[-0.8, 0.05], [0.0, 0.8], [0.8, 0.05]])),
    (Line, Path(&[[-0.8, -0.75], [0.0, 0.0], [0.8, -0.75]])),
];

pub fn purchase_color(purchase: Purchase) -> Color {
    match purchase {
        Purchase::Field(Field::Spring) => SPRING,
        Purchase::Field(Field::Anchor) => ANCHOR,
        Purchase::Initiative(1..) => STRIKE,
        Purchase::Initiative(_) => SLIP,
    }
}

pub struct Livery {
    pub art: Art<'static>,
    pub color: Color,
}

const MIDDLE: [f32; 2] = [0.0, 0.0];

/// By seat. Each silhouette says how its owner races.
pub const LIVERIES: [Livery; SEATS] = [
    Livery {
        color: PLAYER,
        art: &[
            (Hull, Circle(MIDDLE, 1.0)),
            (Seam, Arc(0.7, 0.0, 80.0)),
            (Seam, Arc(0.7, 120.0, 200.0)),
            (Seam, Arc(0.7, 240.0, 320.0)),
            (Solid, Circle(MIDDLE, 0.36)),
            (Core, Circle(MIDDLE, 0.55)),
        ],
    },
    Livery {
        color: HURT,
        art: &[(Hull, Star(6, 1.15, 0.8)), (Solid, Star(3, 0.5, 0.0)), (Core, Circle(MIDDLE, 0.4))],
    },
    Livery {
        color: Color::hex(0xb6f25c),
        art: &[
            (Hull, Circle(MIDDLE, 1.0)),
            (Solid, Circle([0.0, -0.5], 0.22)),
            (Solid, Circle([0.43, 0.25], 0.22)),
            (Solid, Circle([-0.43, 0.25], 0.22)),
        ],
    },
    Livery {
        color: VIOLET,
        art: &[(Hull, Star(8, 1.05, 0.0)), (Solid, Star(4, 0.6, 0.0)), (Core, Circle(MIDDLE, 0.4))],
    },
    Livery {
        color: Color::hex(0xf0e6ff),
        art: &[(Hull, Circle(MIDDLE, 1.0)), (Solid, Mirrored(&[[0.0, -0.85], [0.24, 0.0], [0.0, 0.85]]))],
    },
    Livery {
        color: HEAT,
        art: &[(Hull, Star(11, 1.1, 0.84)), (Line, Circle(MIDDLE, 0.4)), (Core, Circle(MIDDLE, 0.4))],
    },
];

/// How one part of the station looks.
pub struct Finish {
    pub sky: Sky,
    pub floor: Color,
    /// The light of its walls and markings.
    pub light: Color,
}

pub fn finish(theme: &TrackTheme) -> Finish {
    let colors = [theme.clouds[0], theme.clouds[1], theme.floor, theme.light];
    let [near, far, floor, light] = colors.map(|Rgb(rgb)| Color::hex(rgb));
    Finish { sky: Sky(near, far), floor, light }
}
