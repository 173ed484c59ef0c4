//! Colours, and what each one means to the player.

use ramjet::math::{lerp, whole_part};

pub const PLAYER: Color = Color::hex(0x5ce8ff);
pub const HURT: Color = Color::hex(0xff3d7a);
pub const VIOLET: Color = Color::hex(0xc06bff);
pub const SCRAP: Color = Color::hex(0x74ffa4);
pub const HEAT: Color = Color::hex(0xff9a2e);
pub const REDLINE: Color = Color::hex(0xff4a2b);
pub const GOLD: Color = Color::hex(0xffdd70);
pub const WHITE: Color = Color::hex(0xffffff);
pub const TEXT: Color = Color::hex(0xeef3ff);
/// Text that matters less.
pub const DIM: Color = Color::hex(0x9aa8d4);
pub const PANEL: Color = Color::hex(0x111730);
/// The outline of a panel.
pub const EDGE: Color = Color::hex(0x34406e);
pub const SPACE: Color = Color::hex(0x050711);
pub const CLEAR: Color = Color { r: 0.0, g: 0.0, b: 0.0, a: 0.0 };

/// A colour premultiplied by its opacity, which lets paint and added light share one draw call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Color {
    pub r: f32,
    pub g: f32,
    pub b: f32,
    pub a: f32,
}

impl Color {
    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self { r: r as f32 / 255.0, g: g as f32 / 255.0, b: b as f32 / 255.0, a: 1.0 }
    }

    pub const fn fade(self, opacity: f32) -> Self {
        Self { r: self.r * opacity, g: self.g * opacity, b: self.b * opacity, a: self.a * opacity }
    }

    /// Darker or brighter, at the same opacity.
    pub const fn shade(self, brightness: f32) -> Self {
        Self { a: self.a, ..self.fade(brightness) }
    }

    /// The same colour as light: it adds to what is behind it and hides nothing.
    pub const fn light(self) -> Self {
        Self { a: 0.0, ..self }
    }

    #[inline]
    pub fn mix(self, other: Self, t: f32) -> Self {
        let t = t.clamp(0.0, 1.0);
        let between = |from, to| lerp(from, to, t);
        Self {
            r: between(self.r, other.r),
            g: between(self.g, other.g),
            b: between(self.b, other.b),
            a: between(self.a, other.a),
        }
    }

    /// How far from faded out the colour is, whether paint or light.
    pub fn strength(self) -> f32 {
        self.a.max(self.r).max(self.g).max(self.b)
    }

    /// Every quad and mote comes through here.
    #[inline]
    pub(super) fn bytes(self) -> [u8; 4] {
        let Self { r, g, b, a } = self.fade(255.0);
        let byte = |channel: f32| whole_part(channel + 0.5).min(255);
        (byte(r) | byte(g) << 8 | byte(b) << 16 | byte(a) << 24).to_le_bytes()
    }
}

/// The colour of an engine from cold (0) to burnout (1).
pub fn heat(fraction: f32) -> Color {
    Color::hex(0xffc857).mix(HEAT, fraction / 0.6).mix(REDLINE, (fraction - 0.8) / 0.15)
}
