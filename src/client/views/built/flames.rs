//! A flame for each thruster that is firing, as long as its push.

use ramjet::sim::built::Rig;

use crate::client::draw::Painter;
use crate::client::draw::color::{self, WHITE};

/// The push that makes a flame one cell long. Length grows with its square root.
const FORCE_OF_ONE_CELL: f32 = 55.0;

/// Draws in the blueprint's cell coordinates.
pub fn draw_flames(paint: &mut Painter, rig: &Rig, time: f32) {
    let fire = color::heat(rig.gauge() / 100.0);
    for (index, nozzle) in rig.nozzles().iter().enumerate().filter(|(_, nozzle)| nozzle.throttle > 0.03) {
        let flicker = 1.0 + 0.1 * (time * 47.0 + index as f32 * 2.4).sin();
        let length = (nozzle.force * nozzle.throttle / FORCE_OF_ONE_CELL).sqrt() * flicker;
        let (at, back) = (rig.center() + nozzle.offset / rig.cell_size(), -nozzle.push);
        if nozzle.is_jet {
            paint.streak(at + back * length * 0.6, back * length, 0.2, WHITE.light().fade(0.7));
            continue;
        }
        let (mouth, half_width) = (at + back * 0.5, 0.2 + 0.16 * nozzle.throttle.min(1.0));
        paint.streak(mouth + back * length * 0.4, back * length, 0.85, fire.light().fade(0.75));
        for (scale, inside) in [(1.0, fire), (0.55, WHITE)] {
            let (side, tip) = (back.perp() * half_width * scale, mouth + back * length * scale);
            let (bright, faint) = (inside.light(), inside.light().fade(0.1));
            paint.quad(
                [mouth - side, mouth + side, tip + side * 0.1, tip - side * 0.1],
                [bright, bright, faint, faint],
            );
        }
    }
}
