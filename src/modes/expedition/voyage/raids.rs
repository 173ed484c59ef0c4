//! Raids: ships of parts that are put in the ship's way, just out of sight.

use super::Map;
use super::director::Brief;
use crate::math::{direction, ticks};
use crate::modes::expedition::crowd::Crowd;
use crate::modes::expedition::tick::Tick;

/// A raider appears this far beyond sight, in units.
const MARGIN: f32 = 150.0;
/// What a beaten boss counts as, in raids.
const RAIDS_TO_A_BOSS: u32 = 10;

/// Follows the sector's clock, so that a checkpoint need not store it.
#[derive(Clone, Default)]
pub(super) struct Raids {
    /// How many came before the one that is waiting for open space, if one is.
    waiting: Option<u32>,
}

impl Raids {
    pub fn send(&mut self, brief: &Brief, map: &Map, crowd: &mut Crowd, tick: &mut Tick) {
        let (rules, player) = (&tick.pack.raids, brief.player);
        let Some(since) = brief.clock.checked_sub(ticks(rules.first)) else { return };
        if since % ticks(rules.gap) == 0 {
            self.waiting = Some(since / ticks(rules.gap));
        }
        let Some(earlier) = self.waiting.filter(|_| player.ship().can_ram()) else { return };
        let ship = player.ship().position;
        let at =
            ship + direction(player.course()) * (player.beyond_sight(tick.pack.director.distance) + MARGIN);
        if map.is_in_a_place(at) || map.is_in_a_place(ship) {
            return;
        }
        self.waiting = None;
        let earlier = earlier + tick.ledger.log.bosses.saturating_mul(RAIDS_TO_A_BOSS);
        let weights =
            rules.ships.iter().map(|raider| if earlier >= raider.after { raider.weight } else { 0.0 });
        if let Some(raider) = tick.random.weighted(weights).map(|index| &rules.ships[index]) {
            let turn = raider.course.to_radians().copysign(tick.random.spread(1.0));
            let (ahead, way) = (direction(player.course()), direction(player.course() + turn));
            let pace = tick.pack[raider.enemy].vessels.first().map_or(0.0, |&kind| tick.pack[kind].pace);
            // It starts to one side by as much as it will have crossed when the ship gets there.
            let share = pace / (1.0 - pace * way.dot(ahead)).max(0.5);
            let aside = way.reject_from_normalized(ahead) * share * at.distance(ship);
            let id = crowd.summon(raider.enemy, at - aside, ship, tick);
            crowd.set_course(id, way, pace * player.ship().speed());
        }
    }
}
