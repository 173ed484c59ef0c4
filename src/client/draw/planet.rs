//! A far planet, lit from the same side as the rocks.

use ramjet::math::{StateHash, Vec2, smoothstep, vec2};

use super::atlas::Picture;
use super::{Color, Painter, Placement, fractal_noise};

const TEXELS: usize = 320;
/// The picture reaches this far from the centre, in radii, to hold the atmosphere.
const REACH: f32 = 1.16;

impl Painter {
    pub fn planet(&mut self, center: Vec2, radius: f32, color: Color) {
        let mut key = StateHash::default();
        key.text("planet");
        let key = key.finish();
        let sprite = self.baked(key).unwrap_or_else(|| self.keep(key, &bake()));
        self.stamp(sprite, Placement::new(center, radius), color);
    }
}

fn bake() -> Picture {
    Picture::from_fn([TEXELS; 2], [Vec2::splat(-REACH), Vec2::splat(REACH)], &|point| {
        let (out, sunward) = (point.length(), point.dot(vec2(-0.6, -0.68)));
        let height = (1.0 - out * out).max(0.0).sqrt();
        let cover = smoothstep(1.006, 0.994, out);
        // Bands of cloud, tilted and bent round the globe.
        let across =
            vec2(point.x * 0.9 + point.y * 0.3, (point.y * 0.9 - point.x * 0.3 - height * 0.22) * 7.0);
        let surface =
            smoothstep(-0.15, 1.0, sunward + height * 0.2) * (0.15 + 0.8 * fractal_noise(across, 4, 64, 7));
        let haze = smoothstep(REACH - 1.02, 0.0, (out - 1.0).abs()).powi(4) * smoothstep(-0.5, 1.0, sunward);
        [surface * cover * 0.62 + haze * 0.55 + cover * 0.05, haze * haze * 0.05, 0.0, cover]
            .map(|level| (level * 255.0) as u8)
    })
}
