//! Small pictures that menus and HUDs share.

use super::art::Art;
use super::art::Ink::{Hull, Line, Solid};
use super::art::Shape::{Arc, Circle, Mirrored, Path, Polygon, Star, Twins};

pub const PLAY: Art = &[(Solid, Polygon(&[[-0.55, -0.8], [0.85, 0.0], [-0.55, 0.8]]))];
pub const PAUSE: Art = &[(Solid, Twins(&[[0.22, -0.8], [0.66, -0.8], [0.66, 0.8], [0.22, 0.8]]))];
pub const BACK: Art = &[(Line, Path(&[[0.35, -0.8], [-0.45, 0.0], [0.35, 0.8]]))];
pub const NEXT: Art = &[(Line, Path(&[[-0.35, -0.8], [0.45, 0.0], [-0.35, 0.8]]))];
pub const CHEVRON: Art = &[(Line, Path(&[[-0.8, 0.4], [0.0, -0.4], [0.8, 0.4]]))];
pub const POINTER: Art = &[(Solid, Mirrored(&[[0.0, -0.9], [0.8, 0.7], [0.0, 0.25]]))];
pub const CHECK: Art = &[(Line, Path(&[[-0.8, 0.05], [-0.25, 0.6], [0.8, -0.6]]))];
pub const CROSS: Art =
    &[(Line, Path(&[[-0.7, -0.7], [0.7, 0.7]])), (Line, Path(&[[0.7, -0.7], [-0.7, 0.7]]))];
pub const RETRY: Art =
    &[(Line, Arc(0.75, 70.0, 360.0)), (Solid, Polygon(&[[0.0, -1.15], [0.55, -0.75], [0.0, -0.35]]))];
pub const STAR: Art = &[(Solid, Star(5, 1.0, 0.45))];
pub const EMPTY_STAR: Art = &[(Line, Star(5, 0.92, 0.42))];
pub const GEAR: Art = &[(Hull, Star(8, 1.0, 0.72)), (Line, Circle([0.0, 0.0], 0.3))];
pub const LOCK: Art = &[
    (Line, Path(&[[-0.42, 0.0], [-0.42, -0.6], [-0.2, -0.85], [0.2, -0.85], [0.42, -0.6], [0.42, 0.0]])),
    (Solid, Mirrored(&[[0.7, -0.15], [0.7, 0.85]])),
];
pub const FLAG: Art = &[
    (Hull, Polygon(&[[-0.65, -0.85], [0.85, -0.85], [0.5, -0.35], [0.85, 0.15], [-0.65, 0.15]])),
    (Line, Path(&[[-0.65, 0.15], [-0.65, 0.95]])),
];
pub const PAD: Art = &[
    (Hull, Mirrored(&[[0.3, -0.9], [0.3, -0.3], [0.65, -0.3], [0.0, 0.4]])),
    (Line, Path(&[[-0.9, 0.5], [-0.9, 0.85], [0.9, 0.85], [0.9, 0.5]])),
];
pub const PARTS: Art = &[
    (Hull, Twins(&[[0.12, 0.12], [0.88, 0.12], [0.88, 0.88], [0.12, 0.88]])),
    (Solid, Mirrored(&[[0.38, -0.88], [0.38, -0.12]])),
];
pub const SHIP: Art = &[(Hull, Mirrored(&[[0.0, -1.0], [0.8, 0.85], [0.0, 0.4]]))];
pub const CALENDAR: Art = &[
    (Hull, Mirrored(&[[0.82, -0.7], [0.82, 0.85]])),
    (Solid, Mirrored(&[[0.82, -0.7], [0.82, -0.3]])),
    (Solid, Circle([0.0, 0.28], 0.22)),
];
pub const FILM: Art =
    &[(Hull, Circle([0.0, 0.0], 0.9)), (Solid, Polygon(&[[-0.28, -0.45], [0.5, 0.0], [-0.28, 0.45]]))];
pub const TROPHY: Art =
    &[(Hull, Mirrored(&[[0.75, -0.85], [0.6, -0.15], [0.15, 0.25], [0.15, 0.55], [0.5, 0.7], [0.5, 0.9]]))];
pub const BOOK: Art =
    &[(Hull, Twins(&[[0.0, -0.5], [0.35, -0.75], [0.95, -0.75], [0.95, 0.55], [0.35, 0.55], [0.0, 0.8]]))];
pub const SHARE: Art = &[
    (Line, Path(&[[0.55, -0.65], [-0.6, 0.0], [0.55, 0.65]])),
    (Solid, Circle([0.55, -0.65], 0.28)),
    (Solid, Circle([-0.6, 0.0], 0.28)),
    (Solid, Circle([0.55, 0.65], 0.28)),
];
pub const CAMERA: Art = &[
    (Hull, Polygon(&[[-0.95, -0.55], [0.35, -0.55], [0.35, 0.55], [-0.95, 0.55]])),
    (Solid, Polygon(&[[0.45, 0.0], [1.0, -0.5], [1.0, 0.5]])),
];
