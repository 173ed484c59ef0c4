//! Standing scenery as a list of plain marks: worked out once, and culled each frame.

use ramjet::math::Vec2;

use crate::client::draw::{Color, Painter, Rect};

enum Mark {
    Line([Vec2; 2], f32, Color),
    Neon([Vec2; 2], f32, Color),
    Quad([Vec2; 4], [Color; 4]),
    Disc(Vec2, f32, Color),
    Ring(Vec2, f32, f32, Color),
    Glow(Vec2, f32, Color),
}

/// Marks in the order that they are painted, each with the corners of the box around it.
#[derive(Default)]
pub struct Marks(Vec<([Vec2; 2], Mark)>);

impl Marks {
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.add(&[from, to], width, Mark::Line([from, to], width, color));
    }

    pub fn neon(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.add(&[from, to], width * 4.0, Mark::Neon([from, to], width, color));
    }

    pub fn quad(&mut self, corners: [Vec2; 4], colors: [Color; 4]) {
        self.add(&corners, 0.0, Mark::Quad(corners, colors));
    }

    /// A box that reaches `along` and `across` either way from its centre, with a smooth rim.
    pub fn plate(&mut self, center: Vec2, along: Vec2, across: Vec2, fill: Color, rim: Color) {
        let corners =
            [-along - across, along - across, along + across, across - along].map(|corner| center + corner);
        self.quad(corners, [fill, fill, fill.shade(0.6), fill.shade(0.6)]);
        (0..4).for_each(|side| self.line(corners[side], corners[(side + 1) % 4], 2.0, rim));
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.add(&[center], radius, Mark::Disc(center, radius, color));
    }

    pub fn ring(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        self.add(&[center], radius + width, Mark::Ring(center, radius, width, color));
    }

    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        self.add(&[center], radius, Mark::Glow(center, radius, color.light()));
    }

    /// A small bright light.
    pub fn lamp(&mut self, center: Vec2, radius: f32, color: Color) {
        self.glow(center, radius * 6.0, color.fade(0.7));
        self.disc(center, radius, color.shade(1.5));
    }

    pub fn draw(&self, paint: &mut Painter, view: Rect) {
        let (first, last) = (view.at(0.0, 0.0), view.at(1.0, 1.0));
        for (_, mark) in
            self.0.iter().filter(|([low, high], _)| low.cmple(last).all() && high.cmpge(first).all())
        {
            match *mark {
                Mark::Line([from, to], width, color) => paint.line(from, to, width, color),
                Mark::Neon([from, to], width, color) => paint.neon(from, to, width, color),
                Mark::Quad(corners, colors) => paint.quad(corners, colors),
                Mark::Disc(center, radius, color) => paint.disc(center, radius, color),
                Mark::Ring(center, radius, width, color) => paint.ring(center, radius, width, color),
                Mark::Glow(center, radius, color) => paint.glow(center, radius, color),
            }
        }
    }

    fn add(&mut self, points: &[Vec2], margin: f32, mark: Mark) {
        let (low, high) =
            points.iter().fold((Vec2::MAX, Vec2::MIN), |(low, high), &at| (low.min(at), high.max(at)));
        self.0.push(([low - margin, high + margin], mark));
    }
}

/// Points spread evenly along a segment, about `spacing` apart and half a step in from each end.
pub fn spread(from: Vec2, to: Vec2, spacing: f32) -> impl Iterator<Item = Vec2> {
    let count = (from.distance(to) / spacing).round();
    (0..count as u32).map(move |index| from.lerp(to, (index as f32 + 0.5) / count))
}
