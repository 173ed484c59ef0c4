//! The colours, skyline and weather of each world.

use ramjet::modes::landing::site::World;

use crate::client::draw::Color;

/// The shape of the land behind the play.
#[derive(Clone, Copy, PartialEq)]
pub enum Relief {
    Rolling,
    Mesas,
    Peaks,
    Dunes,
    Waves,
    Towers,
    /// No land: a planet far below.
    Limb,
}

/// What stands along the ground.
#[derive(Clone, Copy, PartialEq)]
pub enum Growth {
    Nothing,
    Boulders,
    Pines,
    Crystals,
}

/// A sun, moon or planet. Places and sizes in the sky are tangents of angles.
#[derive(Clone, Copy)]
pub struct Orb {
    pub at: [f32; 2],
    pub radius: f32,
    pub color: Color,
    pub shines: bool,
    pub ringed: bool,
}

pub struct Theme {
    pub zenith: Color,
    pub horizon: Color,
    /// What distant land fades to.
    pub haze: Color,
    pub rock: Color,
    pub rim: Color,
    /// Windows, crystals and the aurora.
    pub accent: Color,
    pub relief: Relief,
    /// How tall the distant land is, as a share of the tallest.
    pub grandeur: f32,
    pub growth: Growth,
    pub orb: Orb,
    /// From 0 to 1.
    pub clouds: f32,
    pub aurora: bool,
    /// How much brighter than the mist the distant heights are: snow, or sunlight with no air to dim it.
    pub gleam: f32,
    /// How fast the specks in the air fall, in m/s.
    pub fall: f32,
}

const fn sun(at: [f32; 2], radius: f32, rgb: u32) -> Orb {
    Orb { at, radius, color: Color::hex(rgb), shines: true, ringed: false }
}

const fn planet(at: [f32; 2], radius: f32, rgb: u32, ringed: bool) -> Orb {
    Orb { at, radius, color: Color::hex(rgb), shines: false, ringed }
}

/// Takes the colours in the order of [`Theme`]'s fields.
const fn theme(colors: [u32; 6], relief: Relief, grandeur: f32, growth: Growth, orb: Orb) -> Theme {
    Theme {
        zenith: Color::hex(colors[0]),
        horizon: Color::hex(colors[1]),
        haze: Color::hex(colors[2]),
        rock: Color::hex(colors[3]),
        rim: Color::hex(colors[4]),
        accent: Color::hex(colors[5]),
        relief,
        grandeur,
        growth,
        orb,
        clouds: 0.6,
        aurora: false,
        gleam: 0.0,
        fall: 0.0,
    }
}

/// In the order of [`World`].
#[rustfmt::skip]
static THEMES: [Theme; 9] = {
    use {Growth::*, Relief::*};
    [
        theme([0x101a4a, 0xe08a78, 0x6a5490, 0x3b4068, 0xd9c4f0, 0xffd9a0], Rolling, 0.55, Boulders, sun([0.17, -0.085], 0.046, 0xffd9a8)),
        theme([0x240c34, 0xe0602e, 0x8c3446, 0x552a3c, 0xffa070, 0xffc070], Mesas, 0.7, Boulders, sun([0.14, -0.11], 0.085, 0xffa850)),
        Theme { aurora: true, gleam: 0.62, clouds: 0.3, fall: 3.0, ..theme([0x040a22, 0x1c5478, 0x1a3c68, 0x46689c, 0xb4dcff, 0x50ffb0], Peaks, 1.35, Pines, sun([-0.2, -0.25], 0.022, 0xdcecff)) },
        Theme { clouds: 1.0, fall: 22.0, ..theme([0x060b22, 0x2e5c94, 0x21467a, 0x16386a, 0x8ccaff, 0xffd590], Waves, 0.09, Nothing, sun([0.16, -0.15], 0.042, 0xd4e6ff)) },
        theme([0x0d0830, 0xa83a8c, 0x562a7c, 0x2a2450, 0xb08cff, 0xffc880], Towers, 1.0, Nothing, planet([0.18, -0.22], 0.07, 0xd090e0, false)),
        Theme { fall: -0.8, ..theme([0x06142a, 0x2c9488, 0x1f5c6c, 0x25404e, 0x84e8d0, 0xb478ff], Peaks, 0.7, Crystals, planet([0.2, -0.23], 0.055, 0x9cf0d8, true)) },
        Theme { clouds: 0.25, fall: 0.6, ..theme([0x181026, 0xc4825a, 0x8e5044, 0x63352e, 0xffb884, 0x9cd0ff], Dunes, 0.5, Boulders, planet([-0.16, -0.2], 0.075, 0xe8c098, true)) },
        Theme { clouds: 0.0, gleam: 0.36, ..theme([0x050711, 0x141c3c, 0x1c2240, 0x4a506c, 0xd0d8f8, 0xffe0a0], Rolling, 0.6, Boulders, planet([0.17, -0.2], 0.08, 0x4c9cf0, false)) },
        Theme { clouds: 0.0, ..theme([0x050711, 0x3c8cf0, 0x123c84, 0x333c60, 0xa8b8f0, 0xffe0a0], Limb, 0.0, Nothing, sun([0.24, -0.02], 0.016, 0xfff0d0)) },
    ]
};

impl Theme {
    pub fn of(world: World) -> &'static Self {
        &THEMES[world as usize]
    }

    /// Rock that no light reaches.
    pub fn shadow(&self) -> Color {
        self.rock.shade(0.2).mix(self.zenith.shade(0.5), 0.4)
    }

    pub fn dust(&self) -> Color {
        self.rim.mix(self.haze, 0.45)
    }
}
