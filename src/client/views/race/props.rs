//! What stands in the way: planters, and cargo pods on their rails.

use ramjet::math::{Vec2, direction};
use ramjet::sim::flight::saucer::{Shuttle, Wall};

use super::looks::Finish;
use super::marks::{Marks, spread};
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Hull, Line, Seam, Solid};
use crate::client::draw::art::Shape::{Circle, Mirrored, Path};
use crate::client::draw::color::{HURT, SPACE, WHITE};
use crate::client::draw::{Color, Painter, Placement, scatter};

/// Its nose is the way that it is going.
const POD: Art = &[
    (Hull, Circle([0.0, 0.0], 1.0)),
    (Seam, Circle([0.0, 0.0], 0.84)),
    (Line, Mirrored(&[[0.5, -0.3], [0.5, 0.52]])),
    (Seam, Path(&[[-0.5, -0.3], [0.5, 0.52], [0.5, -0.3], [-0.5, 0.52]])),
    (Solid, Mirrored(&[[0.0, -0.74], [0.3, -0.46]])),
];

pub fn planter(marks: &mut Marks, island: &Wall, finish: &Finish) {
    let Wall { from, to, radius } = *island;
    let beds: Vec<_> =
        [from].into_iter().chain(spread(from, to, radius * 1.7)).chain((from != to).then_some(to)).collect();
    beds.iter().for_each(|&at| marks.glow(at, radius * 2.6, finish.light.fade(0.5)));
    let layers =
        [(0.0, finish.light.mix(WHITE, 0.35)), (3.0, finish.floor.mix(finish.light, 0.25)), (7.0, SPACE)];
    for (inset, color) in layers {
        marks.line(from, to, 2.0 * (radius - inset), color);
    }
    beds.iter().for_each(|&at| plant(marks, at, radius - 7.0, finish.light));
}

/// A rosette of leaves, seen from above.
pub fn plant(marks: &mut Marks, at: Vec2, radius: f32, color: Color) {
    let twist = scatter(at.x as i32, at.y as i32, 7) * 7.0;
    for (count, length, brightness) in [(7, radius, 0.5), (5, radius * 0.62, 0.9)] {
        for leaf in 0..count {
            let way = direction(twist * length + leaf as f32 * std::f32::consts::TAU / count as f32) * length;
            let (belly, side) = (at + way * 0.55, way.perp() * 0.24);
            let (dark, bright) = (color.shade(brightness * 0.45), color.shade(brightness));
            marks.quad([at, belly + side, at + way, belly - side], [dark, bright, bright, dark]);
        }
    }
    marks.disc(at, radius * 0.13, color.mix(WHITE.shade(color.g), 0.6));
}

pub fn rail(marks: &mut Marks, shuttle: &Shuttle, finish: &Finish) {
    let Wall { from, to, radius } = shuttle.rail;
    let (side, warning) = ((to - from).normalize().perp(), finish.floor.mix(HURT, 0.3));
    marks.line(from, to, radius * 2.0, finish.floor.mix(HURT, 0.07));
    for at in spread(from, to, 26.0) {
        marks.line(
            at - side * 15.0 + side.perp() * 7.0,
            at + side * 15.0 - side.perp() * 7.0,
            6.0,
            warning.shade(0.6),
        );
    }
    [-20.0, 20.0].into_iter().for_each(|by| marks.line(from + side * by, to + side * by, 3.0, warning));
}

pub fn pod(paint: &mut Painter, shuttle: &Shuttle, at: Vec2, tick: u32) {
    let nose = shuttle.velocity(tick).normalize_or(Vec2::Y);
    paint.glow(at, shuttle.rail.radius * 2.2, HURT.light().fade(0.4));
    paint.art(POD, Placement { nose, ..Placement::new(at, shuttle.rail.radius) }, HURT);
}
