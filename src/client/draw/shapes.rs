//! Smooth-edged lines, rings, boxes and glows. The shader works out each edge, so none needs baking.

use std::f32::consts::TAU;

use ramjet::math::{Vec2, direction, lerp, vec2};

use super::color::{CLEAR, WHITE};
use super::gpu::Fill;
use super::painter::{Brush, box_corners, each_of};
use super::{Color, Painter, Rect};

const FLAT: Brush = Brush::new(Fill::Flat, [0.0; 4]);
const GLOW: Brush = Brush::new(Fill::Glow, [0.0; 4]);

/// One point of a ribbon.
#[derive(Clone, Copy)]
pub struct Knot {
    pub at: Vec2,
    pub width: f32,
    pub color: Color,
}

/// A rounded box about a centre, in the units being drawn in.
struct Slab {
    center: Vec2,
    /// The direction of its width.
    axis: Vec2,
    half: Vec2,
    radius: f32,
    /// The width of its outline, or 0 to fill it.
    outline: f32,
    blur: f32,
}

impl Slab {
    fn of(rect: Rect, radius: f32) -> Self {
        Self {
            center: rect.center(),
            axis: Vec2::X,
            half: rect.size() / 2.0,
            radius,
            outline: 0.0,
            blur: 0.0,
        }
    }
}

impl Painter {
    /// A quad with a colour at each corner and hard edges.
    pub fn quad(&mut self, corners: [Vec2; 4], colors: [Color; 4]) {
        self.push(self.place(corners), [Vec2::ZERO; 4], each_of(colors, |color| self.ink(color)), FLAT);
    }

    /// A rectangle that shades from `top` to `bottom`.
    pub fn gradient(&mut self, rect: Rect, top: Color, bottom: Color) {
        self.quad(rect.corners(), [top, top, bottom, bottom]);
    }

    /// Fills a polygon whose every point can be seen from its first. An outline smooths its edges.
    pub fn fan(&mut self, points: &[Vec2], color: Color) {
        let ink = self.ink(color);
        for at in (2..points.len()).step_by(2) {
            let last = points[(at + 1).min(points.len() - 1)];
            self.push(
                self.place([points[0], points[at - 1], points[at], last]),
                [Vec2::ZERO; 4],
                [ink; 4],
                FLAT,
            );
        }
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, color: Color) {
        self.slab(Slab::of(rect, radius), color, color);
    }

    /// A rounded rectangle that shades from `top` to `bottom`.
    pub fn shaded_rect(&mut self, rect: Rect, radius: f32, top: Color, bottom: Color) {
        self.slab(Slab::of(rect, radius), top, bottom);
    }

    /// The outline of a rounded rectangle, just inside it.
    pub fn frame(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.slab(Slab { outline: width, ..Slab::of(rect.inset(width / 2.0), radius) }, color, color);
    }

    /// A blurred rounded rectangle: a shadow, or with a colour of light, a halo.
    pub fn halo(&mut self, rect: Rect, radius: f32, blur: f32, color: Color) {
        self.slab(Slab { blur, ..Slab::of(rect, radius) }, color, color);
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, color: Color) {
        self.rect(Rect::around(center, Vec2::splat(radius * 2.0)), radius, color);
    }

    /// A line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let (axis, length) = (to - from).normalize_and_length();
        let half = vec2(length + width, width) / 2.0;
        let slab = Slab { center: from.midpoint(to), axis, half, radius: width, outline: 0.0, blur: 0.0 };
        self.slab(slab, color, color);
    }

    /// Lines through `points`. Their ends overlap, so it suits opaque colours; see also `ribbon`.
    pub fn path(&mut self, points: &[Vec2], width: f32, color: Color) {
        for pair in points.windows(2) {
            self.line(pair[0], pair[1], width, color);
        }
    }

    /// A closed `path`.
    pub fn outline(&mut self, points: &[Vec2], width: f32, color: Color) {
        self.path(points, width, color);
        if let [first, .., last] = points {
            self.line(*last, *first, width, color);
        }
    }

    /// A bright line in a sleeve of its own light.
    pub fn neon(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        let sleeve = |at| Knot { at, width: width * 7.0, color: color.light().fade(0.55) };
        self.soft_ribbon(&[sleeve(from), sleeve(to)]);
        self.line(from, to, width, color.mix(WHITE.fade(color.strength()), 0.35));
    }

    /// A round spot that fades to nothing at `radius`. Pass `color.light()` to add light.
    pub fn glow(&mut self, center: Vec2, radius: f32, color: Color) {
        self.streak(center, Vec2::X * radius, radius, color);
    }

    /// A glow stretched to reach `along` either way from its centre, and `across` to each side.
    pub fn streak(&mut self, center: Vec2, along: Vec2, across: f32, color: Color) {
        let uv = box_corners([-Vec2::ONE, Vec2::ONE]);
        let side = along.normalize_or(Vec2::X).perp() * across;
        let corners = self.place(each_of(uv, |at| center + along * at.x + side * at.y));
        self.push(corners, uv, [self.ink(color); 4], GLOW);
    }

    pub fn ring(&mut self, center: Vec2, radius: f32, width: f32, color: Color) {
        self.sweep(center, radius, [0.0, TAU], false, &|_| (width, color));
    }

    /// Part of a ring, between two headings.
    pub fn arc(&mut self, center: Vec2, radius: f32, headings: [f32; 2], width: f32, color: Color) {
        self.sweep(center, radius, headings, false, &|_| (width, color));
    }

    /// An arc whose width and colour are `style` of the fraction along it. A `soft` one has no edge.
    pub fn sweep(
        &mut self,
        center: Vec2,
        radius: f32,
        [from, to]: [f32; 2],
        soft: bool,
        style: &dyn Fn(f32) -> (f32, Color),
    ) {
        // This many chords stay within a fifth of a point of the true curve.
        let steps = ((to - from).abs() * (radius * self.scale).sqrt() * 0.8).clamp(8.0, 160.0) as usize;
        let rung = |step: usize| {
            let along = step as f32 / steps as f32;
            let (outward, (width, color)) = (direction(lerp(from, to, along)), style(along));
            (Knot { at: center + outward * radius, width, color }, outward)
        };
        self.strip(steps + 1, soft, &rung);
    }

    /// A band through the knots with smooth edges and no overlaps, so it may be translucent.
    pub fn ribbon(&mut self, knots: &[Knot]) {
        self.strip(knots.len(), false, &|at| rung(knots, at));
    }

    /// A band that is brightest along its middle and fades to nothing at its edges.
    pub fn soft_ribbon(&mut self, knots: &[Knot]) {
        self.strip(knots.len(), true, &|at| rung(knots, at));
    }

    /// Darkens or tints the edges of the screen.
    pub fn vignette(&mut self, depth: f32, color: Color) {
        let (outer, inner) = (self.screen().corners(), self.screen().inset(depth).corners());
        for side in 0..4 {
            let next = (side + 1) % 4;
            let uv = [Vec2::ZERO, Vec2::ZERO, Vec2::Y, Vec2::Y];
            self.push([outer[side], outer[next], inner[next], inner[side]], uv, [self.ink(color); 4], GLOW);
        }
    }

    fn strip(&mut self, count: usize, soft: bool, rung: &dyn Fn(usize) -> (Knot, Vec2)) {
        let pixels = self.scale * self.pixels_per_point;
        let mut before: Option<([Vec2; 2], f32, [u8; 4])> = None;
        for at in 0..count {
            let (knot, side) = rung(at);
            // A hard edge lies one pixel inside the quad, to leave room for its smoothing.
            let reach = knot.width / 2.0 + if soft { 0.0 } else { 1.0 / pixels };
            let (middle, across) =
                (self.transform.transform_point2(knot.at), self.transform.transform_vector2(side * reach));
            let ends = [middle - across, middle + across];
            let (half, ink) = (knot.width / 2.0 * pixels, self.ink(knot.color));
            if let Some((last_ends, last_half, last_ink)) = before {
                let corners = [last_ends[0], ends[0], ends[1], last_ends[1]];
                let mean = half.midpoint(last_half);
                let (edge, brush) = if soft {
                    (1.0, GLOW)
                } else {
                    (mean + 1.0, Brush::new(Fill::Box, [0.0, 0.0, mean, 0.0]))
                };
                let uv = box_corners([vec2(0.0, -edge), vec2(0.0, edge)]);
                self.push(corners, uv, [last_ink, ink, ink, last_ink], brush);
            }
            before = Some((ends, half, ink));
        }
    }

    fn slab(&mut self, slab: Slab, top: Color, bottom: Color) {
        if slab.half.min_element() <= 0.0 || (top == CLEAR && bottom == CLEAR) {
            return;
        }
        let pixels = self.scale * self.pixels_per_point;
        let blur = (slab.blur * pixels).clamp(1.0, 255.0);
        let reach = slab.half + slab.outline / 2.0 + (blur / 2.0 + 0.5) / pixels;
        let local = box_corners([-reach, reach]);
        let corners = self.place(each_of(local, |at| slab.center + slab.axis.rotate(at)));
        let radius = slab.radius.min(slab.half.min_element());
        let inner = slab.half - radius;
        let shape = each_of([inner.x, inner.y, radius, slab.outline / 2.0], |length| length * pixels);
        let (top, bottom) = (self.ink(top), self.ink(bottom));
        let brush = Brush { fill: Fill::Box, shape, blur: blur as u8 };
        self.push(corners, each_of(local, |at| at * pixels), [top, top, bottom, bottom], brush);
    }
}

/// A knot, and the direction across the ribbon there.
fn rung(knots: &[Knot], at: usize) -> (Knot, Vec2) {
    let along = knots[(at + 1).min(knots.len() - 1)].at - knots[at.saturating_sub(1)].at;
    (knots[at], along.normalize_or_zero().perp())
}
