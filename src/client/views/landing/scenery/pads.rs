//! Pads, and the lights of the glide path that leads to the main one.

use ramjet::math::{Vec2, smoothstep, vec2};
use ramjet::modes::landing::Plan;
use ramjet::pack::Pad;

use super::Scenery;
use crate::client::draw::color::{CLEAR, DIM, GOLD, PANEL, SCRAP, SPACE, WHITE};
use crate::client::draw::{Color, Knot, Painter, Rect};

/// The nth light is n² times this many metres out, so that a steady flare passes them at a steady beat.
const LIGHT_SPACING: f32 = 1.5;

pub fn pad_color(pad: &Pad) -> Color {
    match pad.worth {
        0.0 => DIM,
        1.0 => SCRAP,
        _ => GOLD,
    }
}

impl Scenery<'_> {
    pub(super) fn draw_pads(&self, paint: &mut Painter) {
        for pad in &self.site.pads {
            let (centre, color) = (pad.centre() + self.terrain.drift.offset(self.seconds), pad_color(pad));
            let slab = Rect::new(centre.x - pad.width / 2.0, centre.y, pad.width, 2.0);
            paint.gradient(Rect { y: centre.y - 9.0, h: 9.0, ..slab }, CLEAR, color.light().fade(0.13));
            paint.streak(centre, Vec2::X * pad.width * 0.8, 12.0, color.light().fade(0.2));
            paint.shaded_rect(slab, 0.4, PANEL.shade(1.7), PANEL.shade(0.7));
            paint.frame(slab, 0.4, paint.point(), color.fade(0.35));
            self.draw_chevrons(paint, slab, color);
            paint.neon(slab.at(0.0, 0.0), slab.at(1.0, 0.0), 2.2 * paint.point(), color);
            for end in [slab.at(0.0, 0.0), slab.at(1.0, 0.0)] {
                let beam = |(rise, strength)| Knot {
                    at: end - Vec2::Y * rise,
                    width: 1.0 + 4.0 * paint.point(),
                    color: color.light().fade(strength),
                };
                paint.soft_ribbon(&[(0.0, 0.6), (24.0, 0.0)].map(beam));
                paint.glow(end, 2.0 + 8.0 * paint.point(), color.light());
                paint.disc(end, 0.2 + paint.point(), WHITE);
            }
        }
    }

    /// Marks that run in toward the middle of the pad.
    fn draw_chevrons(&self, paint: &mut Painter, slab: Rect, color: Color) {
        paint.rect(Rect::around(slab.center(), vec2(3.0, 0.9)), 0.2, color.mix(WHITE, 0.5));
        for (step, side) in (2..(slab.w / 5.0) as i32).flat_map(|step| [(step, -1.0), (step, 1.0)]) {
            let tip = slab.center() + Vec2::X * side * (step as f32 * 2.5 - 1.5);
            let run = 0.5 + 0.5 * (self.seconds * 4.0 + step as f32 * 0.9).sin();
            let wing = |y: f32| tip + vec2(side * 0.7, y);
            paint.path(&[wing(-0.5), tip, wing(0.5)], 0.22, PANEL.mix(color, 0.25 + 0.6 * run));
        }
    }

    pub fn draw_glide_path(&self, paint: &mut Painter, plan: &Plan, stance: f32) {
        let origin = self.site.pads[0].centre() + self.terrain.drift.offset(self.seconds) - Vec2::Y * stance;
        let side = self.site.entry.x.signum();
        let point = |distance: f32| origin + vec2(distance * side, -plan.glide_height(distance));
        let reach = self.site.entry.x.abs();
        for light in 3..(reach / LIGHT_SPACING).sqrt() as i32 {
            let distance = LIGHT_SPACING * (light * light) as f32;
            let (at, way) = (point(distance), (point(distance - 1.0) - point(distance)).normalize());
            let run = smoothstep(0.5, 1.0, (self.seconds * 3.0 + light as f32 * 0.7).sin());
            let size = 6.0 * paint.point();
            let chevron = [at + (way.perp() - way) * size, at, at - (way.perp() + way) * size];
            // A dark edge keeps it readable against a sunset.
            paint.path(&chevron, size * 0.75, SPACE.fade(0.4));
            paint.glow(at, size * 3.5, SCRAP.light().fade(0.15 + 0.4 * run));
            paint.path(&chevron, size * 0.33, SCRAP.shade(0.85).mix(WHITE, run * 0.5));
        }
    }
}
