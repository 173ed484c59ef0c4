//! The start and the end of a boss fight.

use super::map::lap;
use super::{Arena, Stage, Voyage};
use crate::math::{Vec2, direction};
use crate::modes::Outcome;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::swarm::Flock;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Event, PickupKind};

const BOSS_PIECES: u32 = 20;
/// On a map the ship comes in at speed, so the arena's centre lies ahead of it by this share of the radius.
const RUN_IN: f32 = 0.75;
/// How thick the motes are away from an arena's river.
const ARENA_MOTES: f32 = 0.12;

impl Voyage {
    pub(super) fn begin_boss_fight(
        &mut self,
        health: f32,
        player: &mut Player,
        space: &mut Space,
        tick: &mut Tick,
    ) {
        let (sector, center) = (self.rules(tick.pack), player.ship().position);
        let Some(kind) = self.boss_of(sector) else { return self.clear_sector(center, player, space, tick) };
        let (radius, is_run_in) = (tick.pack.fights.arena, self.map.is_some());
        let center = if is_run_in { center + direction(player.course()) * radius * RUN_IN } else { center };
        let arena = Arena { center, radius };
        if is_run_in {
            player.world_mut().unseal();
            let flock = Flock { centre: center, radius: radius * 0.9, density: ARENA_MOTES };
            space.swarm.lay(self.seed, &[lap(center, &|heading| arena.river_radius(heading))], &[flock]);
        }
        self.enter(Stage::Boss);
        self.arena = Some(arena);
        player.world_mut().clear_around(center, arena.radius * 1.1);
        player.world_mut().seal(&arena.corners(tick.pack.fights.sides));
        space.dismiss_enemies(tick);
        space.crowd.remove_hulks();
        space.pickups.attract(center, f32::INFINITY);

        // A ship that starts in the middle is flying away from what appears behind it.
        let behind = center + -player.ship().velocity.normalize_or(Vec2::Y) * radius * 0.4;
        let at = if is_run_in { center } else { behind };
        let toughness = tick.pack[self.danger].toughness * self.overburn_boss(kind, tick.pack);
        space.crowd.call_boss(kind, at, toughness, health, self.pace, tick);
        tick.tell(Event::BossArrived(kind));
    }

    /// Ends the fight once the boss is out of hit points.
    pub fn check_on_boss(&mut self, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        if tick.is_over() {
            return;
        }
        let Some(boss) = space.crowd.take_beaten_boss() else { return };
        tick.tell(Event::BossDied { at: boss.position, radius: tick.pack[boss.kind].radius });
        tick.ledger.log.bosses += 1;
        player.score(tick.pack.fights.score * (self.sector + 1) as f32, tick);
        self.clear_sector(boss.position, player, space, tick);
    }

    /// Wins the run, or pays out at a place and waits for the route.
    fn clear_sector(&mut self, at: Vec2, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        space.dismiss_enemies(tick);
        self.enter(Stage::Cleared);
        self.rules(tick.pack).prize.iter().for_each(|prize| player.claim(prize, tick));
        if self.sector + 1 == tick.pack.depths() {
            if !self.fate.may_overburn() {
                tick.ledger.end(Outcome::Won, tick.now);
            }
            return tick.tell(Event::Won);
        }
        for _ in 0..BOSS_PIECES {
            let value = tick.pack.spoils.boss * (self.sector + 1) as f32;
            space.pickups.drop(PickupKind::Scrap, at, value, true, tick.random);
        }
        player.award(1);
        space.pickups.attract(player.ship().position, f32::INFINITY);
        if tick.odds.repairs {
            player.repair(tick.pack.fights.repair);
        }
    }
}
