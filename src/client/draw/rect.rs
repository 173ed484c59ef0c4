//! Rectangles, and the cuts that lay out a screen.

use ramjet::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    pub fn around(center: Vec2, size: Vec2) -> Self {
        Self::new(center.x - size.x / 2.0, center.y - size.y / 2.0, size.x, size.y)
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn size(self) -> Vec2 {
        vec2(self.w, self.h)
    }

    /// The point at these fractions of the width and height.
    pub fn at(self, across: f32, down: f32) -> Vec2 {
        vec2(self.x + self.w * across, self.y + self.h * down)
    }

    pub fn center(self) -> Vec2 {
        self.at(0.5, 0.5)
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.at(0.0, 0.0), self.at(1.0, 0.0), self.at(1.0, 1.0), self.at(0.0, 1.0)]
    }

    pub fn is_tall(self) -> bool {
        self.h > self.w
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    /// How far outside it a point is, along the farther axis. It is negative inside.
    pub fn gap(self, at: Vec2) -> f32 {
        ((at - self.center()).abs() - self.size() / 2.0).max_element()
    }

    /// Smaller by `margin` on every side; a negative margin grows it.
    pub fn inset(self, margin: f32) -> Self {
        self.inset_by(margin, margin)
    }

    pub fn inset_by(self, sides: f32, ends: f32) -> Self {
        Self::around(self.center(), self.size() - vec2(sides, ends) * 2.0)
    }

    /// Shrunk about its centre to at most this size.
    pub fn at_most(self, width: f32, height: f32) -> Self {
        Self::around(self.center(), self.size().min(vec2(width, height)))
    }

    pub fn moved(self, by: Vec2) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0.0), (bottom - y).max(0.0))
    }

    /// Takes a strip off the top and returns it.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let strip = Self { h: height, ..*self };
        self.y += height;
        self.h -= height;
        strip
    }

    pub fn cut_bottom(&mut self, height: f32) -> Self {
        self.h -= height;
        Self { y: self.bottom(), h: height, ..*self }
    }

    pub fn cut_left(&mut self, width: f32) -> Self {
        let strip = Self { w: width, ..*self };
        self.x += width;
        self.w -= width;
        strip
    }

    pub fn cut_right(&mut self, width: f32) -> Self {
        self.w -= width;
        Self { x: self.right(), w: width, ..*self }
    }

    /// One of `count` equal columns, `gap` apart.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Self {
        let step = (self.w + gap) / count as f32;
        Self { x: self.x + step * index as f32, w: step - gap, ..self }
    }

    pub fn row(self, index: usize, count: usize, gap: f32) -> Self {
        let step = (self.h + gap) / count as f32;
        Self { y: self.y + step * index as f32, h: step - gap, ..self }
    }

    /// Cell `index` of a grid that fills the width and grows downward, in reading order.
    pub fn cell(self, index: usize, columns: usize, height: f32, gap: f32) -> Self {
        let y = self.y + (index / columns) as f32 * (height + gap);
        Self { y, h: height, ..self.column(index % columns, columns, gap) }
    }
}
