//! Wards: enemies round the arena that keep a boss's weak spot shut for as long as one stands.

use std::f32::consts::TAU;

use crate::math::{Vec2, direction, heading_of};
use crate::modes::expedition::crowd::{Crowd, Enemy};
use crate::modes::expedition::tick::Tick;
use crate::modes::expedition::{Arena, Event};
use crate::pack::Pack;

/// However late the phase, no more than this many are raised.
const MOST_WARDS: u32 = 32;

impl Crowd {
    pub fn wards(&self, pack: &Pack) -> impl Iterator<Item = &Enemy> + use<'_> {
        let kind = self.boss.as_ref().and_then(|boss| Some(pack[boss.kind].wards.as_ref()?.enemy));
        self.enemies.iter().filter(move |enemy| Some(enemy.kind) == kind && !enemy.is_boss_part())
    }

    /// Raises them on the river as the boss is called, and again in each later phase.
    pub(super) fn keep_wards(&mut self, arena: Arena, ship: Vec2, tick: &mut Tick) {
        let Some(boss) = &mut self.boss else { return };
        let Some(wards) = &tick.pack[boss.kind].wards else { return };
        if boss.shut_ticks <= 1 && boss.warded_in.replace(boss.phase) != Some(boss.phase) {
            let count = (wards.count + u32::from(boss.phase)).min(MOST_WARDS);
            for index in 0..count {
                // None is raised on top of the ship.
                let heading = heading_of(ship - arena.center) + (index as f32 + 0.5) * TAU / count as f32;
                let at = arena.center + direction(heading) * arena.river_radius(heading);
                self.summon(wards.enemy, at, ship, tick);
                tick.tell(Event::Spawned { at });
            }
        }
        let is_warded = self.wards(tick.pack).next().is_some();
        self.boss.iter_mut().for_each(|boss| boss.is_warded = is_warded);
    }
}
