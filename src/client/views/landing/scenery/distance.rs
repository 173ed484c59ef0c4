//! Layers of land and cloud behind the play, in true perspective, so that closing in is a dolly.

use ramjet::math::{Vec2, smoothstep, vec2};
use ramjet::pack::Relief;

use super::facets::Rock;
use super::{Scenery, columns};
use crate::client::draw::color::{HURT, PLAYER};
use crate::client::draw::{Color, Painter, Rect, fractal_noise, scatter};

/// The y of the plain that the distant land stands on.
const PLAIN: f32 = 14.0;

struct Layer {
    /// Behind the play, in metres.
    depth: f32,
    /// Of the tallest land, in metres.
    height: f32,
    /// How much of its colour is haze.
    haze: f32,
}

const LAYERS: [Layer; 5] = [
    Layer { depth: 5200.0, height: 900.0, haze: 0.95 },
    Layer { depth: 2500.0, height: 400.0, haze: 0.76 },
    Layer { depth: 1150.0, height: 190.0, haze: 0.56 },
    Layer { depth: 520.0, height: 100.0, haze: 0.38 },
    Layer { depth: 210.0, height: 56.0, haze: 0.22 },
];

impl Scenery<'_> {
    pub(super) fn draw_distance(&self, paint: &mut Painter) {
        if self.site.theme.relief == Relief::Limb {
            return;
        }
        for (index, layer) in LAYERS.iter().enumerate() {
            let (frame, mut view) = self.shot.at_depth(layer.depth, self.view);
            // The next layer hides everything under its own foot, so this one need not be painted there.
            if let Some(next) = LAYERS.get(index + 1) {
                let foot =
                    self.shot.at_depth(next.depth, self.view).0.transform_point2(Vec2::Y * (PLAIN + 1.0));
                view.h = view.h.min(frame.inverse().transform_point2(foot).y - view.y);
            }
            let salt = 100 + 20 * index as u32;
            paint.within(frame, |paint| {
                self.draw_clouds(paint, layer, view, salt);
                match self.site.theme.relief {
                    Relief::Towers => self.draw_skyline(paint, layer, view, salt),
                    _ => self.draw_ridge(paint, layer, view, salt),
                }
            });
        }
        if self.site.theme.relief == Relief::Waves {
            self.draw_glitter(paint);
        }
    }

    /// A layer's colour at its top, and in the mist at its foot.
    fn tints(&self, layer: &Layer) -> (Color, Color) {
        let (palette, air) =
            (self.palette, self.palette.haze.mix(self.palette.horizon, layer.haze.powi(3) * 0.4));
        let mist = if self.site.density > 0.0 { 0.14 } else { 0.0 };
        (palette.shadow().mix(air, layer.haze * 0.86), palette.shadow().mix(air, layer.haze + mist))
    }

    fn draw_ridge(&self, paint: &mut Painter, layer: &Layer, view: Rect, salt: u32) {
        let (palette, (top, mist)) = (self.palette, self.tints(layer));
        let (height, width) = (layer.height * self.site.theme.grandeur, layer.height * 2.6);

        let rock = Rock {
            depth: height.max(layer.height * 0.3) * (0.8 - self.site.theme.gleam * 0.6),
            lit: top.shade(0.8).mix(palette.rim, self.site.theme.gleam * (0.35 + 0.65 * layer.haze)),
            deep: mist,
            rim: top.mix(palette.rim, 0.3 - layer.haze * 0.14 + self.site.theme.gleam * 0.4),
            rim_width: 1.2,
            salt,
        };
        let step = width / 14.0;
        rock.draw(paint, columns(view, step), &|column| {
            let top = PLAIN - height * self.relief_at(column as f32 / 14.0, salt);
            (vec2(column as f32 * step, top), view.bottom().max(top))
        });
    }

    /// From 0 to 1, with features about one unit wide.
    fn relief_at(&self, x: f32, salt: u32) -> f32 {
        let noise = |scale: f32, octaves| fractal_noise(vec2(x * scale, 0.5), octaves, 1024, salt);
        match self.site.theme.relief {
            Relief::Mesas => {
                let land = noise(1.3, 2);
                0.1 + 0.22 * smoothstep(0.3, 0.5, land)
                    + 0.5 * smoothstep(0.52, 0.58, land)
                    + 0.12 * noise(5.0, 2)
            }
            Relief::Peaks => {
                (1.0 - (noise(1.2, 1) * 2.0 - 1.0).abs()).powi(2) * noise(0.6, 1).max(0.3)
                    + 0.25 * noise(5.0, 2)
            }
            Relief::Dunes => {
                let along = (x * 0.9 + noise(0.7, 1)).rem_euclid(1.0);
                (smoothstep(0.0, 0.95, along) * smoothstep(1.0, 0.7, along).sqrt() + 0.2)
                    * (0.3 + noise(0.5, 1))
                    * 0.75
            }
            Relief::Waves => {
                0.5 + 0.2 * (x * 19.0 + self.seconds * 0.9 + salt as f32).sin() + 0.3 * (noise(4.0, 1) - 0.5)
            }
            _ => smoothstep(0.1, 1.0, noise(1.1, 4)) + 0.05,
        }
    }

    fn draw_skyline(&self, paint: &mut Painter, layer: &Layer, view: Rect, salt: u32) {
        let (top, mist) = self.tints(layer);
        let (step, tallest) = (26.0 + layer.height * 0.13, 110.0 + layer.height * 0.85);
        paint.gradient(Rect { y: PLAIN, h: (view.bottom() - PLAIN).max(0.0), ..view }, mist, mist);
        for column in columns(view, step) {
            let dice = |which| scatter(column, which, salt);
            let height = tallest * (0.15 + 0.85 * dice(0) * dice(1).sqrt());
            let tower = Rect::new(
                (column as f32 + dice(2) * 0.3) * step,
                PLAIN - height,
                step * (0.5 + 0.4 * dice(3)),
                height,
            );
            paint.shaded_rect(tower, 0.0, top.shade(0.85 + 0.2 * dice(4)), mist);
            let glow = [self.palette.accent, PLAYER, HURT][(dice(5).powi(2) * 3.0) as usize]
                .light()
                .fade(0.5 - layer.haze * 0.3);
            let floor = step * 0.16;
            for storey in
                (1..(height / floor) as i32).filter(|&storey| scatter(column, storey, salt + 1) < 0.4)
            {
                let [from, length] = [2, 3].map(|which| scatter(column, storey, salt + which));
                let left = vec2(tower.x + tower.w * (0.12 + 0.45 * from), tower.y + storey as f32 * floor);
                paint.line(left, left + Vec2::X * tower.w * 0.3 * length, floor * 0.16, glow);
            }
            if dice(6) > 0.7 {
                let tip = tower.at(0.5, 0.0) - Vec2::Y * step * 0.5;
                paint.line(tower.at(0.5, 0.0), tip, step * 0.03, top);
                paint.glow(tip, step * 0.1, HURT.light());
            }
        }
    }

    fn draw_clouds(&self, paint: &mut Painter, layer: &Layer, view: Rect, salt: u32) {
        let step = 260.0 + layer.depth * 0.3;
        let blown = (self.site.wind.steady + 3.0) * self.seconds;
        let tint = self.palette.horizon.mix(self.palette.rim, 0.3);
        for column in columns(view.moved(Vec2::X * -blown), step) {
            let dice = |which| scatter(column, which, salt + 9);
            let at = vec2(
                (column as f32 + dice(1)) * step + blown,
                -(230.0 + layer.depth * 0.22) * (0.55 + dice(2)),
            );
            for puff in (0..4).filter(|_| dice(0) < self.site.theme.clouds) {
                let shift = vec2(dice(3 + puff) - 0.5, (dice(8 + puff) - 0.5) * 0.13) * step * 0.6;
                let length = step * (0.25 + 0.35 * dice(13 + puff));
                paint.streak(at + shift, Vec2::X * length, length * 0.085, tint.fade(0.3));
            }
        }
    }

    /// The moon's path on the water.
    fn draw_glitter(&self, paint: &mut Painter) {
        let (shot, orb) = (self.shot, &self.site.theme.orb);
        for glint in 0..70 {
            let dice = |which| scatter(glint, which, 7);
            let near = shot.distance / (shot.distance + 40.0 * 130.0_f32.powf(dice(0)));
            let across = orb.at[0] + (dice(1) - 0.5) * (0.05 + near * 0.2);
            let at = shot.eye + vec2(across * shot.distance, (PLAIN - shot.eye.y) * near);
            let twinkle = 0.5 + 0.5 * (self.seconds * (1.0 + dice(2)) + dice(3) * 7.0).sin();
            let length = shot.distance * (0.015 + near * 0.05);
            paint.streak(at, Vec2::X * length, length * 0.07, self.palette.orb.light().fade(0.7 * twinkle));
        }
    }
}
