//! Deep space: a nebula, and three layers of stars that streak with speed.

use ramjet::math::{Vec2, smoothstep, vec2};

use super::color::WHITE;
use super::gpu::{Fill, NEBULA_SIDE, Program};
use super::painter::Brush;
use super::{Color, Painter, fractal_noise, scatter};

/// The colours of the nebula's two clouds.
#[derive(Clone, Copy)]
pub struct Sky(pub Color, pub Color);

impl Sky {
    pub const HOME: Self = Self(Color::hex(0x12407e), Color::hex(0x341a62));

    pub fn mix(self, other: Self, t: f32) -> Self {
        Self(self.0.mix(other.0, t), self.1.mix(other.1, t))
    }
}

/// The nebula repeats after this many points.
const NEBULA_SPAN: f32 = 1700.0;
const NEBULA_PARALLAX: f32 = 0.07;
/// A streak is as long as the way that a star moves in this many seconds.
const EXPOSURE: f32 = 0.07;

struct StarLayer {
    parallax: f32,
    /// Each square of this many points holds one star.
    spacing: f32,
    size: f32,
    brightness: f32,
}

const STAR_LAYERS: [StarLayer; 3] = [
    StarLayer { parallax: 0.14, spacing: 62.0, size: 1.0, brightness: 0.38 },
    StarLayer { parallax: 0.32, spacing: 105.0, size: 1.3, brightness: 0.52 },
    StarLayer { parallax: 0.6, spacing: 175.0, size: 1.8, brightness: 0.7 },
];

impl Painter {
    /// Covers the screen with space, as seen from `eye` moving at `velocity` (both in points).
    pub fn space(&mut self, sky: Sky, eye: Vec2, velocity: Vec2) {
        self.on_screen();
        self.nebula(sky, eye);
        self.stars(eye, velocity);
    }

    pub fn stars(&mut self, eye: Vec2, velocity: Vec2) {
        for (layer, salt) in STAR_LAYERS.iter().zip([10_u32, 20, 30]) {
            let corner = eye * layer.parallax - self.screen().center();
            let first = (corner / layer.spacing).floor().as_ivec2() - 1;
            let last = ((corner + self.screen().size()) / layer.spacing).as_ivec2() + 1;
            let streak = (velocity * layer.parallax * EXPOSURE).clamp_length_max(60.0);
            for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
                let dice = |which: u32| scatter(x, y, salt + which);
                let at = vec2(x as f32 + dice(0), y as f32 + dice(1)) * layer.spacing - corner;
                let tint = Color::hex(0x9db8ff).mix(WHITE, dice(2)).light();
                let color = tint.fade(layer.brightness * (0.35 + 0.65 * dice(3)));
                self.line(at, at + streak, layer.size, color);
                if dice(4) > 0.95 {
                    self.glow(at, layer.size * 7.0, color.fade(0.6));
                }
            }
        }
    }

    fn nebula(&mut self, sky: Sky, eye: Vec2) {
        self.flush();
        let drift = (eye * NEBULA_PARALLAX / NEBULA_SPAN).fract_gl();
        let corners = self.screen().corners();
        let uv = corners.map(|corner| drift + (corner - self.screen().center()) / NEBULA_SPAN);
        let brush = Brush::new(Fill::Flat, [sky.1.r, sky.1.g, sky.1.b, 0.0]);
        self.push(corners, uv, [sky.0.bytes(); 4], brush);
        self.flush_with(Program::Nebula);
    }
}

/// Two tiling clouds, in red and green. The shader squares them, which keeps dark shades smooth.
pub(super) fn nebula_texels() -> Vec<u8> {
    const PERIOD: i32 = 4;
    let texel = |index: usize| {
        let at = vec2((index % NEBULA_SIDE) as f32, (index / NEBULA_SIDE) as f32) / NEBULA_SIDE as f32;
        let at = at * PERIOD as f32;
        let swirl = vec2(fractal_noise(at, 3, PERIOD, 40), fractal_noise(at, 3, PERIOD, 50)) * 0.55;
        let dust = fractal_noise(at * 4.0 + swirl * 4.0, 4, PERIOD * 4, 90) - 0.5;
        let cloud = |salt| smoothstep(0.2, 0.95, fractal_noise(at + swirl, 3, PERIOD, salt) + dust * 0.3);
        [(cloud(61) * 235.0) as u8, (cloud(77) * 235.0) as u8, 0, 255]
    };
    (0..NEBULA_SIDE * NEBULA_SIDE).flat_map(texel).collect()
}
