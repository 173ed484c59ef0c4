//! Thousands of tiny triangles in one draw call.

use ramjet::math::Vec2;

use super::gpu::{Corner, MOST_TRIANGLES, Triangle};
use super::{Color, Painter};

#[derive(Clone, Copy)]
pub struct Dart {
    pub at: Vec2,
    /// From its middle to its point.
    pub nose: Vec2,
    /// From the middle of its tail to one corner.
    pub side: Vec2,
    pub color: Color,
}

impl Painter {
    /// Draws darts over everything so far.
    #[inline(never)]
    pub fn darts(&mut self, darts: &[Dart]) {
        self.flush();
        let (transform, opacity) = (self.transform, self.opacity);
        for batch in darts.chunks(MOST_TRIANGLES) {
            self.darts.resize(batch.len(), Triangle::default());
            for ([tip, left, right], dart) in self.darts.iter_mut().zip(batch) {
                let at = transform.transform_point2(dart.at);
                let (nose, side) =
                    (transform.transform_vector2(dart.nose), transform.transform_vector2(dart.side));
                let color = dart.color.fade(opacity).bytes();
                *tip = Corner { position: (at + nose).to_array(), color, which: [1, 0, 0, 0] };
                *left = Corner { position: (at - nose + side).to_array(), color, which: [0, 1, 0, 0] };
                *right = Corner { position: (at - nose - side).to_array(), color, which: [0, 0, 1, 0] };
            }
            self.gpu.draw_darts(&self.darts, self.screen().size(), self.clip);
            self.draw_calls += 1;
        }
    }
}
