//! Finds room in the one texture for pictures, each baked the first time that it is drawn.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use ramjet::math::{Vec2, vec2};

use super::gpu::ATLAS_SIDE;

/// Shelf heights are multiples of this, so that pictures of about one size share a shelf.
const SHELF_STEP: usize = 16;

/// Texels waiting to go into the atlas. The outermost ones must be empty, or neighbours bleed.
pub struct Picture {
    pub size: [usize; 2],
    pub texels: Vec<[u8; 4]>,
    /// The corners of the picture in the units that it is drawn in.
    pub bounds: [Vec2; 2],
}

impl Picture {
    /// Fills a picture by asking for each texel, given its centre within `bounds`.
    pub fn from_fn(size: [usize; 2], bounds: [Vec2; 2], texel: &dyn Fn(Vec2) -> [u8; 4]) -> Self {
        let step = (bounds[1] - bounds[0]) / vec2(size[0] as f32, size[1] as f32);
        let center =
            |at: usize| bounds[0] + (vec2((at % size[0]) as f32, (at / size[0]) as f32) + 0.5) * step;
        Self { size, texels: (0..size[0] * size[1]).map(|at| texel(center(at))).collect(), bounds }
    }
}

/// A baked picture's place in the atlas. Good for the frame in which it was asked for.
#[derive(Clone, Copy)]
pub struct Sprite {
    pub(super) uv: [Vec2; 2],
    pub(super) bounds: [Vec2; 2],
}

struct Shelf {
    top: usize,
    height: usize,
    filled: usize,
}

/// A key is looked up for every letter and sprite drawn, so it is mixed by one product.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = (self.0 ^ key).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(32);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[derive(Default)]
pub struct Atlas {
    sprites: HashMap<u64, Sprite, BuildHasherDefault<KeyHasher>>,
    shelves: Vec<Shelf>,
}

impl Atlas {
    pub fn find(&self, key: u64) -> Option<Sprite> {
        self.sprites.get(&key).copied()
    }

    /// Reserves room and returns its top left texel, or `None` when the atlas is full.
    pub fn add(&mut self, key: u64, picture: &Picture) -> Option<([usize; 2], Sprite)> {
        let corner = self.reserve(picture.size)?;
        let fraction = |[x, y]: [usize; 2]| vec2(x as f32, y as f32) / ATLAS_SIDE as f32;
        // Stopping half a texel short keeps the filter from reading the picture next door.
        let half_texel = 0.5 / ATLAS_SIDE as f32;
        let uv = [fraction(corner) + half_texel, fraction(corner) + fraction(picture.size) - half_texel];
        let [low, high] = picture.bounds;
        let trim = (high - low) * half_texel / fraction(picture.size);
        let sprite = Sprite { uv, bounds: [low + trim, high - trim] };
        self.sprites.insert(key, sprite);
        Some((corner, sprite))
    }

    fn reserve(&mut self, [width, height]: [usize; 2]) -> Option<[usize; 2]> {
        let height = height.next_multiple_of(SHELF_STEP);
        let fits = |shelf: &Shelf| {
            (height..=height * 3 / 2).contains(&shelf.height) && shelf.filled + width <= ATLAS_SIDE
        };
        let index = self.shelves.iter().position(fits).or_else(|| {
            let top = self.shelves.last().map_or(0, |shelf| shelf.top + shelf.height);
            (top + height <= ATLAS_SIDE).then(|| {
                self.shelves.push(Shelf { top, height, filled: 0 });
                self.shelves.len() - 1
            })
        })?;
        let shelf = &mut self.shelves[index];
        shelf.filled += width;
        Some([shelf.filled - width, shelf.top])
    }
}
