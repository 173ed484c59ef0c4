//! A site's theme, in the painter's colours.

use ramjet::pack::{Rgb, SiteTheme};

use crate::client::draw::Color;

#[derive(Clone, Copy)]
pub struct Palette {
    pub zenith: Color,
    pub horizon: Color,
    pub haze: Color,
    pub rock: Color,
    pub rim: Color,
    pub accent: Color,
    pub orb: Color,
}

impl Palette {
    pub fn of(theme: &SiteTheme) -> Self {
        let colors =
            [theme.zenith, theme.horizon, theme.haze, theme.rock, theme.rim, theme.accent, theme.orb.color];
        let [zenith, horizon, haze, rock, rim, accent, orb] = colors.map(|Rgb(rgb)| Color::hex(rgb));
        Self { zenith, horizon, haze, rock, rim, accent, orb }
    }

    /// Rock that no light reaches.
    pub fn shadow(&self) -> Color {
        self.rock.shade(0.2).mix(self.zenith.shade(0.5), 0.4)
    }

    pub fn dust(&self) -> Color {
        self.rim.mix(self.haze, 0.45)
    }
}
