//! The sky and what hangs in it, and the specks in the air that show speed and wind.

use std::f32::consts::PI;

use ramjet::math::{Vec2, direction, smoothstep, vec2};
use ramjet::pack::{Orb, OrbKind, Relief};

use super::{Scenery, columns};
use crate::client::draw::backdrop::Sky;
use crate::client::draw::color::{CLEAR, SPACE, WHITE};
use crate::client::draw::{Affine2, Color, Knot, Painter, Rect, fractal_noise, scatter};

impl Scenery<'_> {
    pub(super) fn draw_sky(&self, paint: &mut Painter) {
        let (shot, palette) = (self.shot, self.palette);
        let pan = (shot.camera.center - shot.eye) * shot.camera.zoom + shot.eye * 0.12;
        let nebula = Sky(Sky::HOME.0.mix(palette.haze, 0.4), Sky::HOME.1);
        paint.space(nebula, pan + Vec2::Y * shot.camera.roll * 900.0, Vec2::ZERO);
        paint.set_transform(shot.camera.transform());

        let size = self.view.size() / shot.distance;
        let view = Rect::around((self.view.center() - shot.eye) / shot.distance, size);
        paint.within(
            Affine2::from_scale_angle_translation(Vec2::splat(shot.distance), 0.0, shot.eye),
            |paint| {
                if self.site.theme.relief != Relief::Limb {
                    self.draw_air(paint, view);
                }
                if self.site.theme.aurora {
                    self.draw_aurora(paint, view);
                }
                draw_orb(paint, &self.site.theme.orb, palette.orb);
                if self.site.theme.relief == Relief::Limb {
                    self.draw_planet_below(paint);
                }
            },
        );
    }

    /// The glow of the air, thinning upward until space shows through.
    fn draw_air(&self, paint: &mut Painter, view: Rect) {
        let palette = self.palette;
        let thickness = self.site.density.sqrt();
        let glow = |share: f32, cover: f32| palette.zenith.mix(palette.horizon, share).fade(cover);
        let high = glow(0.0, 0.35 * thickness);
        let stops = [
            (view.y.min(-0.8), high),
            (-0.8, high),
            (-0.42, glow(0.04, 0.7 * thickness)),
            (-0.24, palette.zenith.mix(palette.haze, 0.55).fade(0.95 * thickness)),
            (-0.11, palette.haze.mix(palette.horizon, 0.45).fade(thickness.sqrt())),
            (0.0, palette.horizon),
            (0.06, palette.haze),
            (view.bottom().max(0.06), palette.haze),
        ];
        for pair in stops.windows(2) {
            paint.gradient(Rect { y: pair[0].0, h: pair[1].0 - pair[0].0, ..view }, pair[0].1, pair[1].1);
        }
    }

    fn draw_aurora(&self, paint: &mut Painter, view: Rect) {
        const STEP: f32 = 0.012;
        for curtain in 0..2 {
            let hem = |column: i32| {
                let x = column as f32 * STEP;
                let wave = |scale: f32, pace: f32| {
                    fractal_noise(vec2(x * scale, self.seconds * pace), 2, 64, curtain * 7)
                };
                let foot = vec2(x, -0.04 - 0.06 * curtain as f32 - 0.26 * wave(2.2, 0.04));
                (foot, self.palette.accent.light().fade(0.55 * wave(26.0, 0.25) * wave(3.0, 0.08)))
            };
            for column in columns(view, STEP) {
                let ((left, left_glow), (right, right_glow)) = (hem(column), hem(column + 1));
                for reach in [vec2(0.03, -0.17), vec2(0.0, 0.014)] {
                    paint.quad(
                        [left + reach, right + reach, right, left],
                        [CLEAR, CLEAR, right_glow, left_glow],
                    );
                }
            }
        }
    }

    fn draw_planet_below(&self, paint: &mut Painter) {
        const RADIUS: f32 = 2.2;
        let (palette, centre) = (self.palette, vec2(-0.12, RADIUS + 0.03));
        let band = |paint: &mut Painter, height: f32, width: f32, color: Color| {
            paint.sweep(centre, RADIUS + height, [-1.4, 1.4], true, &|_| (width, color));
        };
        paint.disc(centre, RADIUS, palette.haze.shade(0.3));
        band(paint, 0.0, 0.26, palette.horizon.light().fade(0.4));
        band(paint, -0.16, 0.34, palette.haze.light());
        for cloud in 0..110 {
            let dice = |which| scatter(cloud, which, 31);
            let depth = 0.015 + dice(0).powi(2) * 0.6;
            let out = direction(((dice(1) - self.seconds * 0.002).rem_euclid(1.0) - 0.5) * 1.2);
            let length = (0.05 + depth * 0.5) * (0.5 + dice(2));
            paint.streak(
                centre + out * (RADIUS - depth),
                out.perp() * length,
                depth * 0.16,
                WHITE.fade(0.26 - depth * 0.3),
            );
        }
        band(paint, 0.0, 0.035, palette.horizon.mix(WHITE, 0.45).light());
    }

    pub(super) fn draw_weather(&self, paint: &mut Painter) {
        if self.site.density == 0.0 {
            return;
        }
        let drift = vec2(self.site.wind.steady, self.site.theme.fall);
        let streak = ((drift - self.shot.velocity) * 0.03).clamp_length_max(4.0);
        let air = self.view.moved(-drift * self.seconds);
        // A coarse grid is always there; a fine one fades in as the camera closes.
        for (cell, salt) in [(46.0, 50_u32), (15.0, 60)] {
            let strength = ((cell * self.shot.camera.zoom - 45.0) / 60.0).min(1.0) * 0.3;
            if strength <= 0.0 {
                continue;
            }
            let rows = columns(Rect { x: air.y, w: air.h, ..air }, cell);
            for (x, y) in rows.flat_map(|y| columns(air, cell).map(move |x| (x, y))) {
                let dice = |which| scatter(x, y, salt + which);
                let at = vec2(x as f32 + dice(0), y as f32 + dice(1)) * cell + drift * self.seconds;
                let terrain = self.terrain;
                let in_roof = terrain.ceiling.at(at.x) > Some(at.y) && terrain.summit.at(at.x) < Some(at.y);
                if terrain.ground.at(at.x) > Some(at.y) && !in_roof {
                    let color = self.palette.rim.light().fade(strength * (0.4 + dice(2)));
                    paint.line(at, at - streak, (1.0 + dice(3)) * paint.point(), color);
                }
            }
        }
    }
}

fn draw_orb(paint: &mut Painter, orb: &Orb, color: Color) {
    let (at, radius, light) = (Vec2::from(orb.at), orb.radius, color.light());
    if orb.kind == OrbKind::Sun {
        paint.glow(at, 0.3 + radius * 3.0, light.fade(0.3));
        paint.glow(at, radius * 3.2, light.fade(0.6));
        paint.streak(at, Vec2::X * 0.5, 0.012, light.fade(0.3));
        let face = Rect::around(at, Vec2::splat(radius * 2.0));
        return paint.shaded_rect(face, radius, color.mix(WHITE, 0.6), color);
    }
    let half_ring = |paint: &mut Painter, from: f32| {
        for (reach, width, cover) in
            [(1.5, 0.07, 0.35), (1.85, 0.12, 0.5)].into_iter().filter(|_| orb.kind == OrbKind::Ringed)
        {
            let knot = |step: i32| {
                let (sin, cos) = (from + PI * step as f32 / 24.0).sin_cos();
                let at = at + Vec2::from_angle(-0.3).rotate(vec2(cos, sin * 0.24)) * radius * reach;
                Knot { at, width: radius * width * (0.6 + cos * cos), color: color.fade(cover) }
            };
            paint.ribbon(&(0..=24).map(knot).collect::<Vec<_>>());
        }
    };
    paint.glow(at, radius * 2.6, light.fade(0.4));
    half_ring(paint, PI);
    draw_globe(paint, at, radius, color);
    paint.sweep(at, radius, [-1.9, 1.3], true, &|along| (radius * 0.14, light.fade((along * PI).sin())));
    half_ring(paint, 0.0);
}

/// A banded planet, lit from the upper left.
fn draw_globe(paint: &mut Painter, at: Vec2, radius: f32, color: Color) {
    const BANDS: i32 = 28;
    let tilt = Vec2::from_angle(-0.3) * radius;
    let corner = |band: i32, across: f32| {
        let (half, y) = (PI * band as f32 / BANDS as f32).sin_cos();
        let point = vec2(half * across, -y);
        let cloud = 0.65 + 0.6 * fractal_noise(vec2(point.x * 0.8 + 3.0, point.y * 5.0 + 9.0), 2, 64, 3);
        let night = smoothstep(-0.9, 0.75, point.dot(vec2(0.55, 0.8)));
        (at + tilt.rotate(point), color.shade(cloud).mix(SPACE.mix(color, 0.1), night))
    };
    paint.disc(at, radius + paint.point() * 0.5, SPACE.mix(color, 0.2));
    for (band, left) in (0..BANDS).flat_map(|band| [-1.0, -0.5, 0.0, 0.5].map(|left| (band, left))) {
        let corners = [
            corner(band, left),
            corner(band, left + 0.5),
            corner(band + 1, left + 0.5),
            corner(band + 1, left),
        ];
        paint.quad(corners.map(|corner| corner.0), corners.map(|corner| corner.1));
    }
}
