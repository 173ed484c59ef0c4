//! Collects a frame's quads and hands them to the graphics card in as few calls as it can.
//!
//! The screen is measured in points. Shapes, sprites and text are added in their own files.

use ramjet::math::{Vec2, vec2};

use super::atlas::{Atlas, Picture, Sprite};
use super::floor::Floor;
use super::gpu::{Fill, Gpu, MOST_QUADS, Program, Quad, Triangle, Vertex};
use super::{Affine2, Color, Rect, backdrop};

pub struct Painter {
    pub(super) gpu: Gpu,
    pub(super) darts: Vec<Triangle>,
    pub(super) floor: Floor,
    atlas: Atlas,
    /// The first `used` are waiting to be drawn. They are written in place, since `push` would build each and then copy it.
    quads: Vec<Quad>,
    used: usize,
    screen: Rect,
    pub(super) clip: Rect,
    pub(super) pixels_per_point: f32,
    /// From the units being drawn in to points.
    pub(super) transform: Affine2,
    /// Points per unit under the transform.
    pub(super) scale: f32,
    /// Fades everything drawn while it is under 1.
    pub opacity: f32,
    pub(super) draw_calls: u32,
}

impl Painter {
    pub fn new() -> Self {
        Self {
            gpu: Gpu::new(&backdrop::nebula_texels()),
            darts: Vec::new(),
            floor: Floor::default(),
            atlas: Atlas::default(),
            quads: Vec::with_capacity(MOST_QUADS),
            used: 0,
            screen: Rect::default(),
            clip: Rect::default(),
            pixels_per_point: 1.0,
            transform: Affine2::IDENTITY,
            scale: 1.0,
            opacity: 1.0,
            draw_calls: 0,
        }
    }

    pub fn begin_frame(&mut self, size: Vec2, pixels_per_point: f32) {
        self.screen = Rect::new(0.0, 0.0, size.x, size.y);
        self.clip = self.screen;
        self.pixels_per_point = pixels_per_point;
        self.opacity = 1.0;
        self.draw_calls = 0;
        self.floor.begin_frame();
        self.on_screen();
    }

    pub fn end_frame(&mut self) {
        self.flush();
        self.gpu.end_frame();
    }

    /// Draw calls since the frame began.
    pub fn draw_calls(&self) -> u32 {
        self.draw_calls
    }

    /// The whole screen, in points.
    pub fn screen(&self) -> Rect {
        self.screen
    }

    /// Draws in points from here on.
    pub fn on_screen(&mut self) {
        self.set_transform(Affine2::IDENTITY);
    }

    /// Draws in other units from here on, such as a camera's.
    pub fn set_transform(&mut self, transform: Affine2) {
        self.transform = transform;
        self.scale = transform.matrix2.x_axis.length().max(transform.matrix2.y_axis.length());
    }

    /// Draws in an object's own frame for the length of `draw`.
    pub fn within(&mut self, frame: Affine2, draw: impl FnOnce(&mut Self)) {
        let outer = self.transform;
        self.set_transform(outer * frame);
        draw(self);
        self.set_transform(outer);
    }

    /// The length of one point in the units being drawn in, for lines that keep their width at any zoom.
    pub fn point(&self) -> f32 {
        1.0 / self.scale
    }

    /// Confines drawing to a rectangle of the screen, or frees it. Each change costs a draw call.
    pub fn clip(&mut self, to: Option<Rect>) {
        self.flush();
        self.clip = to.map_or(self.screen, |rect| rect.overlap(self.screen));
    }

    pub(super) fn flush(&mut self) {
        self.flush_with(Program::Quads);
    }

    pub(super) fn flush_with(&mut self, program: Program) {
        if self.used > 0 {
            self.gpu.draw(program, &self.quads[..self.used], self.screen.size(), self.clip);
            self.used = 0;
            self.draw_calls += 1;
        }
    }

    /// Adds a quad whose corners are already in points.
    #[inline]
    pub(super) fn push(&mut self, corners: [Vec2; 4], uv: [Vec2; 4], colors: [[u8; 4]; 4], brush: Brush) {
        if self.used == self.quads.len() {
            self.make_room();
        }
        let (shape, style) = (brush.shape, [brush.fill as u8, brush.blur, 0, 0]);
        let vertex = |at: usize| Vertex {
            position: corners[at].to_array(),
            uv: uv[at].to_array(),
            shape,
            color: colors[at],
            style,
        };
        let [a, b, c, d] = &mut self.quads[self.used];
        (*a, *b, *c, *d) = (vertex(0), vertex(1), vertex(2), vertex(3));
        self.used += 1;
    }

    #[cold]
    fn make_room(&mut self) {
        if self.used == MOST_QUADS { self.flush() } else { self.quads.push(Quad::default()) }
    }

    /// Takes a quad's corners from the units being drawn in to points.
    #[inline(always)]
    pub(super) fn place(&self, corners: [Vec2; 4]) -> [Vec2; 4] {
        each_of(corners, |corner| self.transform.transform_point2(corner))
    }

    #[inline]
    pub(super) fn ink(&self, color: Color) -> [u8; 4] {
        color.fade(self.opacity).bytes()
    }

    pub(super) fn baked(&self, key: u64) -> Option<Sprite> {
        self.atlas.find(key)
    }

    /// Puts a picture in the atlas. A full atlas starts afresh, and what is still in use is baked again.
    pub(super) fn keep(&mut self, key: u64, picture: &Picture) -> Sprite {
        let (corner, sprite) = self.atlas.add(key, picture).unwrap_or_else(|| {
            self.flush();
            self.atlas = Atlas::default();
            self.atlas.add(key, picture).expect("one picture fits an empty atlas")
        });
        self.gpu.write_atlas(corner, picture.size, &picture.texels);
        sprite
    }
}

/// What the four corners of a quad have in common.
#[derive(Clone, Copy)]
pub(super) struct Brush {
    pub fill: Fill,
    pub shape: [f32; 4],
    pub blur: u8,
}

impl Brush {
    pub const fn new(fill: Fill, shape: [f32; 4]) -> Self {
        Self { fill, shape, blur: 1 }
    }
}

/// The corners of the box from `low` to `high`, clockwise from `low`.
#[inline]
pub(super) fn box_corners([low, high]: [Vec2; 2]) -> [Vec2; 4] {
    [low, vec2(high.x, low.y), high, vec2(low.x, high.y)]
}

/// `map` for a quad. Built for size, `map` is a slow loop.
#[inline(always)]
pub fn each_of<T, U>([a, b, c, d]: [T; 4], change: impl Fn(T) -> U) -> [U; 4] {
    [change(a), change(b), change(c), change(d)]
}
