//! The storm: a circle of clear space that shrinks to nothing, so that no sector and no fight lasts for ever.

use crate::math::{DT, Vec2, progress, ticks};
use crate::modes::expedition::ledger::Cause;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::Tick;
use crate::pack::StormRules;

const STRIKE_TICKS: u32 = ticks(0.5);
/// What each second inside it adds to its damage.
const GROWTH: f32 = 0.1;

/// Everything outside this circle is storm.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Storm {
    pub centre: Vec2,
    pub radius: f32,
}

impl Storm {
    /// The storm that closes on a circle, so many ticks after the ship came there. Until it begins there is none.
    pub(super) fn after(clock: u32, centre: Vec2, radius: f32, rules: &StormRules) -> Option<Self> {
        let left = progress(rules.after + rules.closing, rules.after, clock as f32 * DT);
        (clock >= ticks(rules.after)).then_some(Self { centre, radius: radius * left })
    }

    pub fn covers(self, point: Vec2) -> bool {
        point.distance(self.centre) >= self.radius
    }
}

/// How long the ship has been in the storm.
#[derive(Clone, Default)]
pub(super) struct Exposure(u32);

impl Exposure {
    pub fn suffer(&mut self, storm: Storm, rules: &StormRules, player: &mut Player, tick: &mut Tick) {
        self.0 = if storm.covers(player.ship().position) { self.0 + 1 } else { 0 };
        if self.0 > 0 && self.0.is_multiple_of(STRIKE_TICKS) {
            let damage = rules.damage * (1.0 + GROWTH * self.0 as f32 * DT) * STRIKE_TICKS as f32 * DT;
            let from = player.ship().position + tick.random.direction() * 1000.0;
            player.wear(damage, from, Cause::Storm, tick);
        }
    }
}
