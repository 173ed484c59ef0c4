//! A rock's pixel mask, and the outline traced from it.

use crate::math::{Vec2, nearest_on_segment, vec2};
use crate::spec::polygon;

/// The simplified outline stays this close to the traced one, in pixels.
const TOLERANCE: f32 = 1.1;

/// A square of pixels, one unit each, centred on the rock.
#[derive(Clone, Debug, PartialEq)]
pub struct Mask {
    size: usize,
    pixels: Vec<bool>,
}

impl Mask {
    /// The pixels whose centres are inside a polygon that fits within `radius`.
    pub fn filled(corners: &[Vec2], radius: f32) -> Self {
        // An empty border means that tracing and shading never meet the mask's edge.
        let size = 2 * (radius.ceil() as usize + 2);
        let half = (size / 2) as f32;
        let mut pixels = vec![false; size * size];
        // Mark where each row crosses an edge, then fill between the marks.
        for (a, b) in polygon::edges(corners).map(|(a, b)| (a + half - 0.5, b + half - 0.5)) {
            for row in a.y.min(b.y).ceil() as usize..a.y.max(b.y).ceil() as usize {
                let x = a.x + (b.x - a.x) * (row as f32 - a.y) / (b.y - a.y);
                pixels[row * size + x.ceil() as usize] ^= true;
            }
        }
        let mut inside = false;
        for pixel in &mut pixels {
            inside ^= *pixel;
            *pixel = inside;
        }
        Self { size, pixels }
    }

    /// The length of a side.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Whether the pixel in column `x` and row `y` is rock. Outside the mask, none is.
    #[inline]
    pub fn solid(&self, x: i32, y: i32) -> bool {
        let (x, y) = (x as usize, y as usize);
        x < self.size && y < self.size && self.pixels[y * self.size + x]
    }

    /// Whether a point, measured from the rock's centre, is in rock.
    #[inline]
    pub fn covers(&self, point: Vec2) -> bool {
        let pixel = point + (self.size / 2) as f32;
        self.solid(pixel.x as i32, pixel.y as i32)
    }

    /// The simplified outline about the rock's centre, or `None` if the centre is not rock.
    pub fn outline(&self) -> Option<Vec<Vec2>> {
        let border = self.trace()?;
        let mut outline = Vec::new();
        let far = border.len() / 2;
        simplify(&border[..=far], &mut outline);
        simplify(&border[far..], &mut outline);
        Some(outline)
    }

    /// Walks the cracks between pixels with the rock on its right, and returns the middle of each.
    /// The last point repeats the first.
    fn trace(&self) -> Option<Vec<Vec2>> {
        let half = (self.size / 2) as i32;
        let top = (0..=half).rev().take_while(|row| self.solid(half, *row)).last()?;
        let start = ((half, top), (1, 0));
        let ((mut x, mut y), (mut dx, mut dy)) = start;
        let mut border = Vec::new();
        loop {
            border.push(vec2((x - half) as f32 + dx as f32 / 2.0, (y - half) as f32 + dy as f32 / 2.0));
            (x, y) = (x + dx, y + dy);
            // The two pixels ahead, by their top left corners.
            let right = self.solid(x + (dx - dy - 1) / 2, y + (dy + dx - 1) / 2);
            let left = self.solid(x + (dx + dy - 1) / 2, y + (dy - dx - 1) / 2);
            (dx, dy) = match (left, right) {
                (true, _) => (dy, -dx),
                (false, true) => (dx, dy),
                (false, false) => (-dy, dx),
            };
            if ((x, y), (dx, dy)) == start {
                border.push(border[0]);
                return Some(border);
            }
        }
    }
}

/// Douglas-Peucker: adds the points of `path` that matter to `kept`, all but the last.
fn simplify(path: &[Vec2], kept: &mut Vec<Vec2>) {
    let (first, last) = (path[0], path[path.len() - 1]);
    let strays = path.iter().map(|point| point.distance_squared(nearest_on_segment(*point, first, last)));
    match strays.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((worst, stray)) if stray > TOLERANCE * TOLERANCE => {
            simplify(&path[..=worst], kept);
            simplify(&path[worst..], kept);
        }
        _ => kept.push(first),
    }
}
