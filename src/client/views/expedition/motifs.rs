//! The ready-made drawings that a pack names, and a pack's own art and colours as the painter takes them.

use ramjet::pack::{self, Layer, Motif, Rgb};

use crate::client::draw::art::Ink::{Core, Hull, Line, Seam, Solid, White};
use crate::client::draw::art::Shape::{Arc, Circle, Mirrored, Path, Polygon, Star, Twins};
use crate::client::draw::art::{Art, Ink, Shape};
use crate::client::draw::{Color, icons};

const MIDDLE: [f32; 2] = [0.0, 0.0];

pub type Drawing<'a> = Vec<(Ink, Shape<'a>)>;

/// An entry's art, or the layers of `otherwise` if it has none.
pub fn drawing<'a>(art: &'a pack::Art, otherwise: &[Art<'static>]) -> Drawing<'a> {
    let mut layers = if art.layers().is_empty() { otherwise.concat() } else { Vec::new() };
    for layer in art.layers() {
        match layer {
            Layer::Hull(shape) => layers.push((Hull, shape_of(shape))),
            Layer::Line(shape) => layers.push((Line, shape_of(shape))),
            Layer::Seam(shape) => layers.push((Seam, shape_of(shape))),
            Layer::Solid(shape) => layers.push((Solid, shape_of(shape))),
            Layer::White(shape) => layers.push((White, shape_of(shape))),
            Layer::Core(shape) => layers.push((Core, shape_of(shape))),
            Layer::Motif(motif) => layers.extend(art_of(*motif)),
        }
    }
    layers
}

/// An entry's colour, or `otherwise` if it has none.
pub fn tint(color: Option<Rgb>, otherwise: Color) -> Color {
    color.map_or(otherwise, |Rgb(rgb)| Color::hex(rgb))
}

fn shape_of(shape: &pack::Shape) -> Shape<'_> {
    match shape {
        pack::Shape::Circle(circle) => Circle(circle.at, circle.radius),
        pack::Shape::Star(star) => Star(star.points, star.outer, star.inner),
        pack::Shape::Arc(arc) => Arc(arc.radius, arc.from, arc.to),
        pack::Shape::Polygon(points) => Polygon(points),
        pack::Shape::Mirrored(points) => Mirrored(points),
        pack::Shape::Twins(points) => Twins(points),
        pack::Shape::Path(points) => Path(points),
    }
}

pub fn art_of(motif: Motif) -> Art<'static> {
    match motif {
        Motif::Arrow => &[(Solid, Mirrored(&[[0.0, -1.0], [0.8, 0.0], [0.28, -0.1], [0.28, 0.9]]))],
        Motif::Chevrons => &[
            (Line, Path(&[[-0.8, 0.0], [0.0, -0.8], [0.8, 0.0]])),
            (Line, Path(&[[-0.8, 0.8], MIDDLE, [0.8, 0.8]])),
        ],
        Motif::Bolt => &[(
            Solid,
            Polygon(&[[0.35, -1.0], [-0.65, 0.2], [-0.05, 0.2], [-0.35, 1.0], [0.65, -0.2], [0.05, -0.2]]),
        )],
        Motif::Burst => &[(Solid, Star(8, 1.0, 0.45))],
        Motif::Waves => &[(Line, Circle(MIDDLE, 0.9)), (Solid, Circle(MIDDLE, 0.36))],
        Motif::Flame => &[(
            Solid,
            Polygon(&[
                [0.1, -1.0],
                [0.7, 0.2],
                [0.45, 0.85],
                [-0.4, 0.9],
                [-0.7, 0.3],
                [-0.45, -0.35],
                [-0.2, 0.0],
            ]),
        )],
        Motif::Drop => &[(Solid, Mirrored(&[[0.0, -1.0], [0.65, 0.2], [0.55, 0.68], [0.2, 0.92]]))],
        Motif::Fins => &[(
            Line,
            Path(&[
                [-0.8, 0.8],
                [-0.8, -0.8],
                [-0.27, -0.8],
                [-0.27, 0.8],
                [0.27, 0.8],
                [0.27, -0.8],
                [0.8, -0.8],
                [0.8, 0.8],
            ]),
        )],
        Motif::Flake => &[(Solid, Star(6, 1.05, 0.24))],
        Motif::Shield => &[(Solid, Mirrored(&[[0.0, -0.9], [0.75, -0.65], [0.62, 0.35], [0.0, 0.95]]))],
        Motif::Plus => &[(
            Solid,
            Mirrored(&[
                [0.26, -0.85],
                [0.26, -0.26],
                [0.85, -0.26],
                [0.85, 0.26],
                [0.26, 0.26],
                [0.26, 0.85],
            ]),
        )],
        Motif::Bullet => &[(Solid, Mirrored(&[[0.0, -1.0], [0.42, -0.35], [0.42, 0.9]]))],
        Motif::Bullets => {
            &[(Solid, Twins(&[[0.5, -0.9], [0.8, -0.35], [0.8, 0.85], [0.2, 0.85], [0.2, -0.35]]))]
        }
        Motif::Wedge => &[(Solid, Mirrored(&[[0.0, -0.85], [0.95, 0.2], [0.95, 0.75], [0.0, 0.1]]))],
        Motif::Edge => {
            &[(Solid, Mirrored(&[[0.0, -1.1], [0.3, 0.35], [0.65, 0.55], [0.14, 0.6], [0.14, 1.0]]))]
        }
        Motif::Sight => &[
            (Line, Circle(MIDDLE, 0.62)),
            (Line, Path(&[[-1.0, 0.0], [1.0, 0.0]])),
            (Line, Path(&[[0.0, -1.0], [0.0, 1.0]])),
        ],
        Motif::Balls => &[
            (Solid, Circle([0.0, 0.5], 0.42)),
            (Solid, Circle([-0.55, -0.5], 0.32)),
            (Solid, Circle([0.55, -0.5], 0.32)),
        ],
        Motif::Spray => &[
            (Solid, Twins(&[[0.25, 0.75], [0.6, -0.5], [0.95, -0.25]])),
            (Solid, Mirrored(&[[0.22, -0.95], [0.0, 0.5]])),
        ],
        Motif::Bow => {
            &[(Line, Arc(0.9, -80.0, 80.0)), (Solid, Mirrored(&[[0.0, -0.35], [0.5, 0.85], [0.0, 0.55]]))]
        }
        Motif::Steps => &[(
            Solid,
            Polygon(&[
                [-0.9, 0.8],
                [-0.9, 0.3],
                [-0.3, 0.3],
                [-0.3, -0.25],
                [0.3, -0.25],
                [0.3, -0.8],
                [0.85, -0.8],
                [0.85, 0.8],
            ]),
        )],
        Motif::Magnet => &[(
            Solid,
            Mirrored(&[
                [0.0, 0.45],
                [0.35, 0.25],
                [0.35, -0.85],
                [0.85, -0.85],
                [0.85, 0.35],
                [0.45, 0.85],
                [0.0, 0.95],
            ]),
        )],
        Motif::Gem => &[(Solid, Mirrored(&[[0.0, -1.0], [0.65, 0.0], [0.0, 1.0]]))],
        Motif::Block => &[(Solid, Mirrored(&[[0.5, -0.7], [0.9, 0.7]]))],
        Motif::Die => &[
            (Line, Mirrored(&[[0.8, -0.8], [0.8, 0.8]])),
            (Solid, Circle([-0.3, -0.3], 0.17)),
            (Solid, Circle([0.3, 0.3], 0.17)),
        ],
        Motif::Heart => {
            &[(Solid, Mirrored(&[[0.0, -0.4], [0.45, -0.8], [0.92, -0.45], [0.85, 0.1], [0.0, 0.9]]))]
        }
        Motif::Saw => &[(Hull, Star(7, 1.0, 0.6)), (Solid, Circle(MIDDLE, 0.18))],
        Motif::Glaive => &[(Hull, Star(3, 1.1, 0.3)), (Core, Circle(MIDDLE, 0.3))],
        Motif::Mine => {
            &[(Line, Star(4, 1.05, 0.4)), (Hull, Circle(MIDDLE, 0.55)), (Core, Circle(MIDDLE, 0.45))]
        }
        Motif::Missile => {
            &[(Hull, Mirrored(&[[0.0, -1.05], [0.32, -0.5], [0.32, 0.35], [0.65, 0.9], [0.0, 0.65]]))]
        }
        Motif::Ball => &[(Hull, Star(9, 1.05, 0.76)), (Core, Circle(MIDDLE, 0.55))],
        Motif::Cycle => icons::RETRY,
        Motif::Star => icons::STAR,
        Motif::Cross => icons::CROSS,
    }
}
