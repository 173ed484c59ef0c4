//! Shows a sector's laws: the wind, flares, wells, live rock and the dark.

use std::f32::consts::TAU;

use ramjet::math::{DT, Vec2, lerp, vec2};
use ramjet::modes::expedition::{Expedition, Nature};
use ramjet::pack::{Flares, Gale, Law, Wells};

use crate::client::Context;
use crate::client::draw::camera::{Camera, ease};
use crate::client::draw::color::{CLEAR, GOLD, HEAT, REDLINE, SPACE, WHITE};
use crate::client::draw::{Color, Knot, Painter, Placement, Rect, icons, scatter};

/// There is one wisp of wind in each square of this side, in units.
const WISP_CELL: f32 = 130.0;
/// The two ways that wind blows have a colour each.
const WINDS: [Color; 2] = [Color::hex(0x6fe6d8), Color::hex(0xffe2a8)];
/// A flare's glow runs this many seconds ahead of it.
const FLARE_WARNING: f32 = 0.7;

/// Draws under the swarm, in world units.
pub fn draw(cx: &mut Context, expedition: &Expedition, camera: &Camera, blend: f32) {
    let (mut nature, rim) = (expedition.nature(), Color::hex(expedition.current_sector().scenery.rim.0));
    nature.seconds += (blend - 1.0) * DT;
    let time = if cx.reduced_motion() { 0.4 } else { expedition.seconds() + blend * DT };
    let (glare, paint) = (if cx.reduced_flashes() { 0.5 } else { 1.0 }, &mut cx.paint);
    let rocks = super::scenery::rocks(expedition).filter(|rock| camera.view(300.0).contains(rock.center));
    let (brittle, spring) = nature.rock();
    for rock in rocks {
        let beat = (time * 0.9 + rock.radius * 0.37).fract();
        if rock.radius <= brittle {
            paint.glow(rock.center, rock.radius * 2.3, HEAT.light().fade(0.42 - 0.15 * beat));
        } else if spring > 0.0 {
            paint.glow(rock.center, rock.radius * 2.0, rim.light().fade(0.25));
            paint.ring(rock.center, rock.radius + 34.0 * beat, 3.0, rim.light().fade(0.6 * (1.0 - beat)));
        }
    }
    for law in nature.laws {
        match law {
            Law::Wind(wind) => draw_wind(paint, wind, camera, time),
            Law::Flares(flares) => draw_flare(paint, nature, flares, camera, glare),
            Law::Wells(wells) => draw_wells(paint, nature, wells, camera, time, rim),
            _ => {}
        }
    }
}

/// Visits the squares of a grid that a view touches.
fn each_cell(view: Rect, side: f32, visit: &mut dyn FnMut(i32, i32)) {
    let [first, last] = [0.0, 1.0].map(|end| (view.at(end, end) / side).floor().as_ivec2());
    (first.y..=last.y).for_each(|y| (first.x..=last.x).for_each(|x| visit(x, y)));
}

fn draw_wind(paint: &mut Painter, wind: &Gale, camera: &Camera, time: f32) {
    let chevron = paint.sprite(icons::CHEVRON, 16.0);
    each_cell(camera.view(350.0), WISP_CELL, &mut |x, y| {
        let home = vec2(x as f32 + scatter(x, y, 1), y as f32 + scatter(x, y, 2)) * WISP_CELL;
        let (strength, age) = (Nature::wind(wind, home), (time * 1.3 + scatter(x, y, 3)).fract());
        let (way, color) = (Nature::WAY * strength.signum(), WINDS[usize::from(strength < 0.0)].light());
        let (at, color) = (home + way * (age - 0.5) * 640.0, color.fade(strength.abs() * age * (1.0 - age)));
        paint.streak(at, way * 330.0, 80.0, color.fade(0.3));
        paint.streak(at, way * 150.0, 4.0, color.fade(1.9));
        if scatter(x, y, 4) < 0.3 {
            paint.stamp(
                chevron,
                Placement { nose: way, ..Placement::new(at + way * 70.0, 16.0) },
                color.fade(2.2),
            );
        }
    });
}

/// The flare that is nearest to the middle of the view: a glow ahead, a ragged front, and the heat behind it.
fn draw_flare(paint: &mut Painter, nature: Nature, flares: &Flares, camera: &Camera, glare: f32) {
    let since = nature.since_flare(flares, camera.center);
    let since = if since > (flares.every + flares.seconds) / 2.0 { since - flares.every } else { since };
    let (stride, aside) = (Nature::WAY * Nature::FLARE_SPEED, Nature::WAY.perp());
    let (front, reach) = (camera.center + stride * since, camera.view(0.0).size().length());
    for (seconds, color) in [(FLARE_WARNING, REDLINE.fade(0.14)), (-flares.seconds * 1.15, HEAT.fade(0.36))] {
        let (span, end, color) = (aside * reach, front + stride * seconds, color.light().fade(glare));
        paint.quad([front - span, front + span, end + span, end - span], [color, color, CLEAR, CLEAR]);
    }
    let middle = (front.dot(aside) / 60.0) as i32;
    let mut edge = Vec::new();
    for tongue in middle - (reach / 100.0) as i32..middle + (reach / 100.0) as i32 {
        let lick = (nature.seconds * 5.0 + scatter(tongue, 0, 7) * TAU).sin();
        let at = front + aside * (tongue as f32 * 60.0 - front.dot(aside)) + Nature::WAY * lick * 16.0;
        let tail = Nature::WAY * (120.0 + 260.0 * scatter(tongue, 0, 8) + 50.0 * lick);
        paint.streak(at - tail * 0.6, tail, 34.0, HEAT.light().fade(0.5 * glare));
        edge.push(Knot { at, width: 70.0, color: GOLD.light().fade(0.8 * glare) });
    }
    paint.soft_ribbon(&edge);
}

fn draw_wells(paint: &mut Painter, nature: Nature, wells: &Wells, camera: &Camera, time: f32, color: Color) {
    each_cell(camera.view(0.0), wells.spacing, &mut |x, y| {
        let cell = (vec2(x as f32, y as f32) + 0.5) * wells.spacing;
        let Some((centre, reach)) = nature.well(wells, cell) else { return };
        paint.glow(centre, reach, color.light().fade(0.3));
        paint.ring(centre, reach / 2.0, 2.5, GOLD.light().fade(0.3));
        for arm in 0..14 {
            let fall = (time * 0.3 + arm as f32 / 14.0).fract();
            let (from, strength) = (arm as f32 * 2.4 + fall * fall * 5.0, fall * (1.0 - fall) * 2.4);
            let style = |along: f32| (2.0 + 5.0 * along, color.light().fade(strength * along));
            paint.sweep(centre, reach * lerp(1.0, 0.08, fall), [from, from + 1.0 + fall], false, &style);
        }
        paint.glow(centre, reach * 0.3, SPACE);
        paint.glow(centre, reach * 0.07, WHITE.light());
    });
}

/// The pool of light round a ship in the dark.
#[derive(Default)]
pub struct Lamp {
    radius: f32,
}

impl Lamp {
    /// Darkens all that has been drawn so far, and returns whether it is dark. Draws in world units.
    pub fn draw(&mut self, paint: &mut Painter, expedition: &Expedition, ship: Vec2, seconds: f32) -> bool {
        const SIDES: u32 = 40;
        let heat = expedition.ship().heat();
        let Some(light) = expedition.nature().light(heat) else { return false };
        self.radius = lerp(self.radius, expedition.view_radius() * light, ease(5.0, seconds));
        paint.glow(ship, self.radius, Color::hex(0xa8ffe0).light().fade(0.08 + heat * 0.0016));
        let (clear, dark) = (SPACE.fade(0.0), SPACE.shade(0.5).fade(0.9));
        for side in 0..SIDES {
            let [from, to] =
                [side, side + 1].map(|side| Vec2::from_angle(side as f32 * TAU / SIDES as f32) * self.radius);
            for (near, far, inner) in [(0.7, 1.05, clear), (1.05, 400.0, dark)] {
                let corners = [from * near, to * near, to * far, from * far].map(|corner| ship + corner);
                paint.quad(corners, [inner, inner, dark, dark]);
            }
        }
        true
    }
}
