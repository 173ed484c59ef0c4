//! The Shipyard's own small pictures.

use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Hull, Line, Solid};
use crate::client::draw::art::Shape::{Arc, Circle, Mirrored, Path, Polygon, Twins};

pub const ARROW: Art =
    &[(Line, Path(&[[0.0, 0.85], [0.0, -0.3]])), (Solid, Mirrored(&[[0.0, -0.95], [0.5, -0.2]]))];
pub const CLOCKWISE: Art =
    &[(Line, Arc(0.72, -150.0, 70.0)), (Solid, Polygon(&[[0.25, -0.2], [1.1, -0.35], [0.75, 0.45]]))];
pub const UNDO: Art = &[
    (
        Line,
        Path(&[[-0.4, -0.35], [0.35, -0.35], [0.7, -0.15], [0.8, 0.2], [0.7, 0.5], [0.35, 0.7], [-0.3, 0.7]]),
    ),
    (Solid, Polygon(&[[-0.95, -0.35], [-0.35, -0.85], [-0.35, 0.15]])),
];
pub const REDO: Art = &[
    (
        Line,
        Path(&[
            [0.4, -0.35],
            [-0.35, -0.35],
            [-0.7, -0.15],
            [-0.8, 0.2],
            [-0.7, 0.5],
            [-0.35, 0.7],
            [0.3, 0.7],
        ]),
    ),
    (Solid, Polygon(&[[0.95, -0.35], [0.35, -0.85], [0.35, 0.15]])),
];
pub const DESIGNS: Art =
    &[(Hull, Polygon(&[[-0.9, -0.7], [-0.25, -0.7], [0.0, -0.4], [0.9, -0.4], [0.9, 0.7], [-0.9, 0.7]]))];
pub const ERASER: Art = &[
    (Hull, Polygon(&[[0.25, -0.85], [0.9, -0.2], [0.0, 0.7], [-0.5, 0.7], [-0.9, 0.3]])),
    (Line, Path(&[[-0.4, -0.2], [0.25, 0.45]])),
];
pub const MIRROR: Art = &[
    (Hull, Twins(&[[0.32, -0.65], [0.95, 0.65], [0.32, 0.65]])),
    (Line, Path(&[[0.0, -0.95], [0.0, 0.95]])),
];
pub const MAGNIFY: Art = &[(Line, Circle([-0.2, -0.2], 0.62)), (Line, Path(&[[0.28, 0.28], [0.85, 0.85]]))];
pub const WARNING: Art =
    &[(Hull, Mirrored(&[[0.0, -0.9], [0.95, 0.75]])), (Line, Path(&[[0.0, -0.2], [0.0, 0.35]]))];
pub const CENTER_OF_MASS: Art = &[
    (Line, Circle([0.0, 0.0], 0.9)),
    (Solid, Polygon(&[[0.0, 0.0], [0.0, -0.9], [0.64, -0.64], [0.9, 0.0]])),
    (Solid, Polygon(&[[0.0, 0.0], [0.0, 0.9], [-0.64, 0.64], [-0.9, 0.0]])),
];
