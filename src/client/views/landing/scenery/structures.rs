//! Towers, the carrier and the station, and the harmless outposts that stand behind pads.

use std::f32::consts::TAU;

use ramjet::math::{Vec2, direction, vec2};
use ramjet::pack::Architecture;

use super::{Scenery, columns};
use crate::client::draw::color::{HEAT, HURT, PLAYER, VIOLET, WHITE};
use crate::client::draw::{Color, Knot, Painter, Rect, scatter};

/// The spacing of windows, in metres.
const WINDOW: Vec2 = vec2(4.0, 4.6);
/// An orbital block no thicker than this is a solar wing, in metres.
const SOLAR_WING: f32 = 10.0;

/// The y of the girder that runs the length of the station.
const GIRDER_LEVEL: f32 = 44.0;

impl Scenery<'_> {
    pub(super) fn draw_blocks(&self, paint: &mut Painter) {
        let offset = self.terrain.drift.offset(self.seconds);
        // Last first, so that a deck is drawn over the foot of what stands on it.
        for (index, block) in self.terrain.blocks.iter().enumerate().rev() {
            let salt = index as u32;
            let rect = Rect::around(block.top_left + block.size / 2.0 + offset, block.size);
            if rect.inset(-90.0).overlap(self.view).w == 0.0 {
                continue;
            }
            match self.site.theme.structures {
                Architecture::Ship if rect.bottom() > 0.0 => self.draw_hull(paint, rect),
                Architecture::Station if rect.h <= SOLAR_WING => self.draw_solar_wing(paint, rect),
                Architecture::Station => self.draw_module(paint, rect, salt),
                _ => self.draw_building(paint, rect, salt),
            }
        }
    }

    fn draw_building(&self, paint: &mut Painter, rect: Rect, salt: u32) {
        let palette = self.palette;
        paint.shaded_rect(rect, 0.6, palette.rock.shade(0.8), palette.shadow().mix(palette.rock, 0.2));
        self.draw_windows(paint, rect, salt);
        for rib in 1..(rect.w / 16.0) as i32 {
            let across = rib as f32 / (rect.w / 16.0).floor();
            paint.line(rect.at(across, 0.0), rect.at(across, 1.0), paint.point(), palette.rim.fade(0.14));
        }
        paint.frame(rect, 0.6, 2.0 * paint.point(), palette.rim.shade(0.8));
        if self.site.theme.structures == Architecture::Neon {
            let neon = [HURT, VIOLET, HEAT][salt as usize % 3];
            let top = vec2(rect.x + 3.0, rect.y + 8.0);
            paint.neon(top, top + Vec2::Y * rect.h * 0.3, 0.6, neon);
        }
        for corner in [0.0, 1.0] {
            self.draw_beacon(paint, rect.at(corner, 0.0));
        }
    }

    fn draw_windows(&self, paint: &mut Painter, rect: Rect, salt: u32) {
        let counts = ((rect.size() - 3.0) / WINDOW).floor();
        let first = rect.center() - (counts - 1.0) * WINDOW / 2.0;
        let shown = rect.overlap(self.view).moved(-first);
        let rows = columns(Rect { x: shown.y, w: shown.h, ..shown }, WINDOW.y)
            .filter(|row| (0..counts.y as i32).contains(row));
        for (x, y) in rows.flat_map(|y| (0..counts.x as i32).map(move |x| (x, y))) {
            let lit = scatter(x / 3, y, salt) * scatter(x, y, salt + 1);
            let color = if lit > 0.36 { self.palette.accent.fade(lit) } else { self.palette.rim.fade(0.07) };
            paint.rect(Rect::around(first + vec2(x as f32, y as f32) * WINDOW, vec2(2.3, 1.2)), 0.2, color);
        }
    }

    fn draw_hull(&self, paint: &mut Painter, rect: Rect) {
        let palette = self.palette;
        let corners = [rect.at(0.0, 0.0), rect.at(1.0, 0.0), rect.at(0.95, 1.0), rect.at(0.02, 1.0)];
        let (deck, keel) = (Color::hex(0x38456c), palette.shadow());
        paint.quad(corners, [deck, deck, keel, keel]);
        self.draw_windows(paint, Rect { y: rect.y + 2.0, h: 8.0, ..rect.inset_by(12.0, 0.0) }, 5);
        paint.line(rect.at(0.012, 0.52), rect.at(0.973, 0.52), 0.5, HURT.shade(0.55));
        paint.outline(&corners, 2.0 * paint.point(), palette.rim.shade(0.8));
        for (across, length) in [(-0.15, 60.0), (0.96, 14.0)] {
            paint.streak(vec2(rect.at(across, 0.0).x, -0.4), Vec2::X * length, 2.6, WHITE.light().fade(0.7));
        }
    }

    /// A building with a collar every so often along its length.
    fn draw_module(&self, paint: &mut Painter, rect: Rect, salt: u32) {
        self.draw_building(paint, rect, salt);
        let (palette, count) = (self.palette, (rect.size().max_element() / 32.0).ceil());
        for along in (0..=count as i32).map(|collar| 0.015 + 0.97 * collar as f32 / count) {
            let collar = if rect.is_tall() {
                Rect::around(rect.at(0.5, along), vec2(rect.w, 4.0))
            } else {
                Rect::around(rect.at(along, 0.5), vec2(3.4, rect.h))
            };
            paint.shaded_rect(collar, 0.5, palette.rock.shade(1.5), palette.rock.shade(0.6));
            paint.frame(collar, 0.5, paint.point(), palette.rim.shade(0.6));
            paint.rect(Rect::around(collar.center(), collar.size() * 0.3), 0.3, HEAT.shade(0.8));
        }
    }

    /// The rest of the station, behind the play: a turning wheel, and the girders that hold the blocks.
    fn draw_station(&self, paint: &mut Painter) {
        let palette = self.palette;
        let (steel, hub) = (palette.shadow().mix(palette.rock, 0.75), vec2(150.0, -90.0));
        paint.within(self.shot.at_depth(420.0, self.view).0, |paint| {
            for spoke in 0..48 {
                let out = direction(spoke as f32 * TAU / 48.0 + self.seconds * 0.02);
                if spoke % 8 == 0 {
                    paint.line(hub, hub + out * 130.0, 4.0, steel.shade(0.8));
                }
                paint.line(
                    hub + out * 134.0 - out.perp() * 5.0,
                    hub + out * 134.0 + out.perp() * 5.0,
                    12.0,
                    steel,
                );
                paint.glow(hub + out * 134.0, 4.0, palette.accent.light());
            }
            paint.disc(hub, 20.0, steel);
            for radius in [20.0, 141.0] {
                paint.ring(hub, radius, paint.point(), palette.rim.shade(0.5));
            }
        });
        let Some(spine) = self.terrain.blocks.iter().map(|block| block.top_left.x).reduce(f32::max) else {
            return;
        };
        for block in &self.terrain.blocks {
            let from = block.top_left + block.size / 2.0;
            draw_girder(paint, from, from.with_y(GIRDER_LEVEL), steel);
        }
        let tip = self.terrain.blocks.iter().map(|block| block.top_left.x).fold(spine, f32::min);
        draw_girder(paint, vec2(tip, GIRDER_LEVEL), vec2(spine, GIRDER_LEVEL), steel);
    }

    fn draw_solar_wing(&self, paint: &mut Painter, rect: Rect) {
        let count = (rect.w / 9.0) as usize;
        paint.rect(rect, 0.5, self.palette.shadow());
        for index in 0..count * 2 {
            let cell = rect.inset(0.8).column(index / 2, count, 0.7).row(index % 2, 2, 0.7);
            let sheen = 0.5 + 0.5 * ((cell.x - self.shot.eye.x * 0.6) * 0.06).sin();
            paint.shaded_rect(
                cell,
                0.2,
                self.palette.haze.mix(PLAYER, sheen * 0.35),
                self.palette.haze.shade(0.6),
            );
        }
        paint.frame(rect, 0.5, 2.0 * paint.point(), self.palette.rim.shade(0.8));
        for end in [0.0, 1.0] {
            self.draw_beacon(paint, rect.at(end, 0.5));
        }
    }

    fn draw_beacon(&self, paint: &mut Painter, at: Vec2) {
        let pulse = 0.65 + 0.35 * (self.seconds * 2.4).sin();
        paint.glow(at, 2.0 + 7.0 * paint.point(), HURT.light().fade(pulse));
        paint.disc(at, 0.15 + paint.point(), HURT.mix(WHITE, 0.5));
    }

    /// A dome, a mast and a windsock beside the main pad, dim because the ship flies in front of them.
    pub(super) fn draw_outposts(&self, paint: &mut Painter) {
        let (pad, palette) = (&self.site.pads[0], self.palette);
        let edge = pad.centre() + self.terrain.drift.offset(self.seconds) + Vec2::X * pad.width / 2.0;
        let (wall, seam) = (palette.shadow().mix(palette.rock, 0.6), palette.rock.mix(palette.rim, 0.3));
        if self.site.density > 0.0 {
            self.draw_windsock(paint, edge - Vec2::X * (pad.width + 2.0), seam);
        }
        if self.site.theme.structures == Architecture::Station {
            self.draw_station(paint);
        }
        if !self.terrain.blocks.is_empty() {
            return;
        }
        let (dome, mast) = (edge + vec2(13.0, 1.5), edge + Vec2::X * 3.0);
        paint.line(mast, mast - Vec2::Y * 21.0, 0.25, seam);
        paint.rect(Rect::around(mast - Vec2::Y * 7.0, vec2(1.6, 14.0)), 0.0, wall);
        for (rect, corner) in [
            (Rect::around(dome, vec2(17.0, 17.0)), 8.5),
            (Rect::around(mast - Vec2::Y * 15.0, vec2(6.0, 3.2)), 1.0),
        ] {
            paint.shaded_rect(rect, corner, wall.shade(1.3), wall.shade(0.7));
            paint.frame(rect, corner, paint.point(), seam);
        }
        for (at, half) in [(dome - Vec2::Y * 4.6, 4.6), (mast - Vec2::Y * 15.2, 1.9)] {
            paint.neon(at - Vec2::X * half, at + Vec2::X * half, 0.6, palette.accent.shade(0.7));
        }
        self.draw_beacon(paint, mast - Vec2::Y * 21.0);
    }

    fn draw_windsock(&self, paint: &mut Painter, foot: Vec2, pole: Color) {
        let (top, wind) = (foot - Vec2::Y * 7.0, self.site.wind.steady - self.terrain.drift.speed);
        paint.line(foot, top, 0.2, pole);
        let way = vec2(wind + 1.2, 3.0).normalize();
        let knot = |index: usize| {
            let along = index.div_ceil(2) as f32;
            let flutter = way.perp() * (self.seconds * 7.0 - along).sin() * along * wind * 0.005;
            Knot {
                at: top + way * (along * 0.9 + index as f32 * 0.01) + flutter,
                width: 1.2 - along * 0.16,
                color: [HEAT, WHITE][index / 2 % 2].shade(0.8),
            }
        };
        paint.ribbon(&std::array::from_fn::<_, 10, _>(knot));
    }
}

fn draw_girder(paint: &mut Painter, from: Vec2, to: Vec2, color: Color) {
    const BAY: f32 = 5.0;
    let (way, length) = (to - from).normalize_and_length();
    let side = way.perp() * BAY / 2.0;
    let zigzag = |bay: i32| from + way * bay as f32 * BAY + if bay % 2 == 0 { side } else { -side };
    paint.path(&(0..=(length / BAY) as i32).map(zigzag).collect::<Vec<_>>(), 0.35, color);
    for side in [side, -side] {
        paint.line(from + side, to + side, 0.6, color);
    }
}
