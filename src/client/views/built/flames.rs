//! A flame for each thruster that is firing, as long as its push.

use ramjet::sim::built::Rig;

use crate::client::draw::color::{self, WHITE};
use crate::client::draw::{Knot, Painter};

/// The push that makes a flame one cell long. Length grows with its square root.
const FORCE_OF_ONE_CELL: f32 = 55.0;
/// A flame's width and brightness at some points along it.
const PROFILE: [[f32; 3]; 4] = [[0.0, 0.85, 0.95], [0.18, 1.0, 0.85], [0.55, 0.6, 0.55], [1.0, 0.05, 0.1]];

/// Draws in the blueprint's cell coordinates. A `reach` under 1 shortens every flame.
pub fn draw_flames(paint: &mut Painter, rig: &Rig, time: f32, reach: f32) {
    let fire = color::heat(0.5 + rig.gauge() / 200.0);
    for (index, nozzle) in rig.nozzles().iter().enumerate().filter(|(_, nozzle)| nozzle.throttle > 0.03) {
        let flicker = 1.0 + 0.1 * (time * 47.0 + index as f32 * 2.4).sin();
        let length = (nozzle.force * nozzle.throttle / FORCE_OF_ONE_CELL).sqrt() * flicker * reach;
        let (at, back) = (rig.center() + nozzle.offset / rig.cell_size(), -nozzle.push);
        if nozzle.is_jet {
            paint.streak(at + back * length * 0.6, back * length, 0.2, WHITE.light().fade(0.7));
            continue;
        }
        let (mouth, width) = (at + back * 0.5, 0.4 + 0.3 * nozzle.throttle.min(1.0));
        paint.streak(mouth + back * length * 0.3, back * length * 0.9, 0.8, fire.light().fade(0.55));
        for (scale, color) in [(1.0, fire), (0.55, WHITE)] {
            paint.ribbon(&PROFILE.map(|[along, wide, bright]| Knot {
                at: mouth + back * (along * length * scale),
                width: wide * width * scale,
                color: color.light().fade(bright),
            }));
        }
    }
}
