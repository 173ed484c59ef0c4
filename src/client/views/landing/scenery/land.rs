//! The ground that is played on, a cavern's roof, and what grows on them.

use std::ops::RangeInclusive;

use ramjet::math::{Vec2, smoothstep, vec2};
use ramjet::pack::Growth;
use ramjet::sim::flight::lander::Profile;

use super::facets::Rock;
use super::{Scenery, columns};
use crate::client::draw::color::WHITE;
use crate::client::draw::{Painter, scatter};

/// Metres between the places where something may grow.
const GROWTH_STEP: f32 = 9.0;

impl Scenery<'_> {
    pub(super) fn draw_land(&self, paint: &mut Painter) {
        let (terrain, palette) = (self.terrain, self.palette);
        let rock = Rock {
            depth: 46.0,
            lit: palette.rock,
            deep: palette.shadow(),
            rim: palette.rim.shade(0.85),
            rim_width: 2.0,
            salt: 0,
        };
        if terrain.sea {
            return self.draw_sea(paint, Rock { depth: 22.0, ..rock });
        }
        self.draw_growth(paint, &terrain.ground, -1.0);
        self.draw_growth(paint, &terrain.ceiling, 1.0);
        for face in [&terrain.ceiling, &terrain.summit] {
            rock.draw(paint, self.points_in_view(face), &|index| {
                let index = index as usize;
                // Each face fills a little past the middle, so that no seam shows between them.
                let middle = terrain.ceiling.ys[index].midpoint(terrain.summit.ys[index]);
                (face.point(index), middle + (middle - face.ys[index]) * 0.02)
            });
        }
        rock.draw(paint, self.points_in_view(&terrain.ground), &|index| {
            let point = terrain.ground.point(index as usize);
            (point, self.view.bottom().max(point.y + rock.depth * 1.4))
        });
    }

    fn points_in_view(&self, profile: &Profile) -> RangeInclusive<i32> {
        let all = columns(self.view.moved(Vec2::X * -profile.left), profile.step.max(1.0));
        *all.start().max(&0)..=*all.end().min(&(profile.ys.len() as i32 - 1))
    }

    fn draw_sea(&self, paint: &mut Painter, water: Rock) {
        const STEP: f32 = 5.0;
        water.draw(paint, columns(self.view, STEP), &|column| {
            let x = column as f32 * STEP;
            let swell =
                0.5 * (x * 0.13 + self.seconds * 1.3).sin() + 0.25 * (x * 0.37 - self.seconds * 1.9).sin();
            (vec2(x, swell), self.view.bottom().max(water.depth * 1.4))
        });
    }

    /// The far wall, which closes out the sky as the cavern deepens.
    pub(super) fn draw_cavern_wall(&self, paint: &mut Painter) {
        let (ceiling, palette) = (&self.terrain.ceiling, self.palette);
        let edge = |index: i32| {
            let top = ceiling.point(index as usize);
            let cover = smoothstep(20.0, 260.0, top.x - ceiling.left);
            (top, top.with_y(self.view.bottom().max(top.y)), cover)
        };
        let (high, low) =
            (palette.shadow().mix(palette.accent, 0.1), palette.shadow().mix(palette.haze, 0.5));
        for index in self.points_in_view(ceiling).skip(1) {
            let (left, right) = (edge(index - 1), edge(index));
            let colors = [high.fade(left.2), high.fade(right.2), low.fade(right.2), low.fade(left.2)];
            paint.quad([left.0, right.0, right.1, left.1], colors);
        }
        for (depth, salt) in [(260.0, 70), (90.0, 80)].into_iter().filter(|_| !ceiling.ys.is_empty()) {
            let (frame, view) = self.shot.at_depth(depth, self.view);
            for column in columns(view, 64.0) {
                let dice = |which| scatter(column, which, salt);
                let waist =
                    frame.transform_point2(vec2((column as f32 + dice(0)) * 64.0, -30.0 - 50.0 * dice(1)));
                self.draw_pillar(paint, waist, frame.matrix2.x_axis.x * (7.0 + 12.0 * dice(2)), depth);
            }
        }
    }

    /// A column of rock from roof to floor, thinnest at its `waist`.
    fn draw_pillar(&self, paint: &mut Painter, waist: Vec2, girth: f32, depth: f32) {
        let (ceiling, palette) = (&self.terrain.ceiling, self.palette);
        let (Some(roof), Some(floor)) = (ceiling.at(waist.x), self.terrain.ground.at(waist.x)) else {
            return;
        };
        let cover = smoothstep(120.0, 300.0, waist.x - ceiling.left) * smoothstep(0.0, 30.0, floor - roof);
        let stone = palette.shadow().mix(palette.haze, depth / 1100.0 + 0.04).fade(cover);
        let waist = waist.with_y(waist.y.max(roof).min(floor));
        for end in [roof - 30.0, floor + 30.0] {
            for (side, color) in [(-1.0, stone), (1.0, stone.shade(1.3))] {
                let (neck, foot) =
                    (waist + Vec2::X * girth * 0.15 * side, vec2(waist.x + girth * 1.3 * side, end));
                paint.quad([waist, neck, foot, waist.with_y(end)], [color; 4]);
            }
        }
        paint.glow(waist.with_y(floor), girth * 5.0, palette.accent.light().fade(0.2 * cover));
    }

    /// `outward` is −1 for what stands on the profile, and 1 for what hangs from it.
    fn draw_growth(&self, paint: &mut Painter, profile: &Profile, outward: f32) {
        for column in columns(self.view.inset(-20.0), GROWTH_STEP) {
            let dice = |which| scatter(column, which, if outward < 0.0 { 11 } else { 12 });
            let x = (column as f32 + dice(0)) * GROWTH_STEP;
            let near_pad = self.site.pads.iter().any(|pad| (x - pad.x).abs() < pad.width / 2.0 + 8.0);
            let slope =
                profile.at(x + 2.0).zip(profile.at(x - 2.0)).map(|(right, left)| (right - left).abs() / 4.0);
            let Some(y) = profile.at(x).filter(|_| !near_pad && slope < Some(0.7) && dice(1) < 0.45) else {
                continue;
            };
            self.draw_sprout(
                paint,
                vec2(x, y - outward * 0.6),
                outward * (0.5 + dice(2) * dice(3) * 1.4),
                dice(4) - 0.5,
            );
        }
    }

    /// `size` is about 1, and negative for something that points up.
    fn draw_sprout(&self, paint: &mut Painter, root: Vec2, size: f32, lean: f32) {
        let palette = self.palette;
        let mut spike = |from: Vec2, width: f32, tip: Vec2, color, edge| {
            let points = [vec2(-width, 0.0), tip, vec2(width, 0.0)].map(|at| root + (from + at) * size);
            paint.fan(&points, color);
            paint.path(&points, paint.point(), edge);
        };
        match self.site.theme.growth {
            Growth::Nothing => {}
            Growth::Boulders => {
                let shape = [[-2.0, 0.0], [-1.3, 1.5], [lean, 2.2], [1.4, 1.4 + lean], [2.1, 0.0]];
                let points = shape.map(|at| root + Vec2::from(at) * size);
                paint.fan(&points, palette.rock.shade(0.8));
                paint.path(&points, paint.point(), palette.rock.mix(palette.rim, 0.4));
            }
            Growth::Pines => {
                for tier in [0.0, 1.0, 2.0] {
                    let color = palette.shadow().mix(palette.rock, 0.3);
                    spike(
                        Vec2::Y * tier * 2.2,
                        2.4 - tier * 0.55,
                        vec2(0.4, 4.4),
                        color,
                        color.mix(palette.rim, 0.25),
                    );
                }
            }
            Growth::Crystals => {
                for (shift, tall) in [(-1.0, 3.2), (1.1, 2.6), (0.0, 5.5)] {
                    let tip = vec2(shift * 1.4 + lean * 2.0, tall);
                    spike(
                        Vec2::X * shift,
                        0.8,
                        tip,
                        palette.accent.shade(0.3),
                        palette.accent.mix(WHITE, 0.2),
                    );
                }
                paint.glow(root + Vec2::Y * size * 2.0, size.abs() * 12.0, palette.accent.light().fade(0.4));
            }
        }
    }
}
