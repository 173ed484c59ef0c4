//! The signs on a hulk: a beacon on its open core, and chevrons down the lanes to it.

use ramjet::modes::expedition::Place;

use super::Easel;
use crate::client::draw::Color;

/// Chevrons start this far outside the hull, and stop this far from the core, in units.
const RUN_UP: f32 = 420.0;
const SHORT: f32 = 150.0;

pub fn draw(easel: &mut Easel, index: usize, place: &Place, color: Color) {
    let Some(hulk) = easel.expedition.hulk_at(index) else { return };
    let Some(core) = hulk.open else { return };
    easel.dashes(place.target, 110.0, 6, easel.time * 0.8, 3.0, color);
    for (way, length) in hulk.lanes(core) {
        easel.lead_in(place.target + way * (length + RUN_UP), place.target + way * SHORT, 30.0, color);
    }
}
