//! The sky, rocks and arena walls of each sector.

use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::Expedition;
use ramjet::pack::{Scenery, Stone};
use ramjet::sim::terrain::{Rock, RockKind, Terrain};

use crate::client::Context;
use crate::client::draw::art::Ink::{Core, Hull, Seam};
use crate::client::draw::art::{Art, Shape};
use crate::client::draw::backdrop::Sky;
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{CLEAR, DIM, HURT, SPACE, WHITE};
use crate::client::draw::{Color, Painter};

const PLANET_PARALLAX: f32 = 0.1;

const BUOY: Art = &[
    (Hull, Shape::Circle([0.0, 0.0], 1.0)),
    (Seam, Shape::Star(4, 0.95, 0.4)),
    (Core, Shape::Circle([0.0, 0.0], 0.4)),
];

#[derive(Clone, Copy)]
pub struct Palette {
    sky: Sky,
    rock: Color,
    rim: Color,
    stone: Stone,
}

impl Palette {
    pub fn of(scenery: &Scenery) -> Self {
        let [near, far] = scenery.sky.map(|cloud| Color::hex(cloud.0));
        Self {
            sky: Sky(near, far),
            rock: Color::hex(scenery.rock.0),
            rim: Color::hex(scenery.rim.0),
            stone: scenery.stone,
        }
    }

    pub fn mix(self, other: Self, t: f32) -> Self {
        Self {
            sky: self.sky.mix(other.sky, t),
            rock: self.rock.mix(other.rock, t),
            rim: self.rim.mix(other.rim, t),
            stone: other.stone,
        }
    }
}

/// Covers the screen, and leaves the painter in world units.
pub fn draw_sky(
    cx: &mut Context,
    camera: &Camera,
    velocity: Vec2,
    palette: Palette,
    scenery: &Scenery,
    time: f32,
) {
    let sky = if cx.settings.high_contrast { Sky(CLEAR, CLEAR) } else { palette.sky };
    // The parallax uses a fixed scale, or zooming far from the origin would whirl the stars.
    cx.paint.space(sky, camera.center, if cx.reduced_motion() { Vec2::ZERO } else { velocity });
    if !cx.settings.high_contrast {
        if scenery.planet {
            draw_planet(&mut cx.paint, camera.center, palette.sky.0.shade(1.35));
        }
        let (screen, time) = (cx.paint.screen(), if cx.reduced_motion() { 0.0 } else { time });
        super::decor::draw(&mut cx.paint, scenery, screen, camera.center, time);
    }
    cx.paint.set_transform(camera.transform());
}

/// Each rock comes with its opacity.
pub fn draw_terrain(
    cx: &mut Context,
    terrain: &Terrain,
    rocks: &mut dyn Iterator<Item = (&Rock, f32)>,
    camera: &Camera,
    palette: Palette,
) {
    let palette = if cx.settings.high_contrast { Palette { rim: WHITE, ..palette } } else { palette };
    for (rock, opacity) in rocks.filter(|(rock, _)| camera.view(rock.radius + 8.0).contains(rock.center)) {
        let outer = std::mem::replace(&mut cx.paint.opacity, opacity);
        draw_rock(&mut cx.paint, terrain, rock, palette);
        cx.paint.opacity = outer;
    }
    let walls = terrain.walls();
    let middle = walls.iter().map(|wall| wall[0]).sum::<Vec2>() / walls.len().max(1) as f32;
    for &wall in walls {
        draw_wall(&mut cx.paint, wall, middle, cx.time);
    }
}

/// A landmark that creeps across the sky, and comes round again after a long flight one way.
fn draw_planet(paint: &mut Painter, eye: Vec2, color: Color) {
    let screen = paint.screen();
    let radius = (screen.w * screen.h).sqrt() * 0.21;
    let sky = screen.inset(-radius * 1.3);
    let place = (screen.at(0.82, 0.72) - eye * PLANET_PARALLAX - sky.at(0.0, 0.0)).rem_euclid(sky.size());
    paint.planet(sky.at(0.0, 0.0) + place, radius, color);
}

fn draw_rock(paint: &mut Painter, terrain: &Terrain, rock: &Rock, palette: Palette) {
    match terrain.shape(rock.shape) {
        Some(shape) if shape.kind == RockKind::Buoy => paint.icon(BUOY, rock.center, rock.radius, DIM),
        Some(shape) => {
            let seed = terrain.seed().wrapping_add(rock.shape.0.into());
            paint.rock(shape, palette.stone, seed, rock.center, palette.rock, palette.rim);
        }
        None => paint.disc(rock.center, rock.radius, palette.rock.shade(0.25)),
    }
}

fn draw_wall(paint: &mut Painter, [from, to]: [Vec2; 2], middle: Vec2, time: f32) {
    // The glow runs out from the arena's middle, so that one side's meets the next with no gap.
    let band = |depth: f32| [from, to, to.move_towards(middle, -depth), from.move_towards(middle, -depth)];
    let (near, far) = (HURT.shade(0.32).fade(0.85), SPACE.fade(0.0));
    paint.quad(band(190.0), [near, near, far, far]);
    paint.neon(from, to, 2.6, HURT);
    let spark = from.lerp(to, (time * 0.6).fract());
    paint.streak(spark, (to - from).normalize_or(vec2(1.0, 0.0)) * 26.0, 5.0, WHITE.light().fade(0.8));
}

/// The rocks to draw. Those outside an arena that is flown at speed cannot be reached, and each costs a bake.
pub fn rocks(expedition: &Expedition) -> impl Iterator<Item = &Rock> {
    let arena = expedition.ramjet().and(expedition.arena());
    let rocks = expedition.world().terrain().rocks();
    rocks.filter(move |rock| arena.is_none_or(|it| rock.center.distance(it.center) < it.radius + rock.radius))
}
