//! The director: decides which enemies appear, when and where.

use std::f32::consts::PI;

use super::Arena;
use crate::math::{DT, Vec2, direction, lerp, ticks};
use crate::modes::expedition::Event;
use crate::modes::expedition::crowd::Crowd;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::Tick;
use crate::pack::{Id, Sector};

/// Nothing appears nearer to the ship than this, in units. No camera may show so far.
pub const SPAWN_DISTANCE: f32 = 850.0;
/// Most enemies appear within this angle of the ship's course, in radians.
const AHEAD: f32 = 0.9;
const SHARE_AHEAD: f32 = 0.8;
const ESCORTS_AT_ONCE: u32 = 5;

/// What the director is told each tick.
pub(super) struct Brief<'a> {
    pub sector: &'a Sector,
    /// Ticks into the stage.
    pub clock: u32,
    pub way_through: f32,
    /// Multiplies the number of enemies.
    pub crowding: f32,
    pub player: &'a Player,
}

impl Brief<'_> {
    fn by_now(&self, [start, end]: [f32; 2]) -> f32 {
        lerp(start, end, self.way_through)
    }

    fn ship(&self) -> Vec2 {
        self.player.ship().position
    }

    /// A place out of sight, with `margin` to spare, that is most likely on the ship's way.
    fn place_ahead(&self, margin: f32, tick: &mut Tick) -> Vec2 {
        let speed = self.player.ship().speed();
        let is_ahead = speed > 20.0 && tick.random.chance(SHARE_AHEAD);
        let angle = self.player.course() + tick.random.spread(if is_ahead { AHEAD } else { PI });
        // The ship has yet to make this tick's move.
        let distance = self.player.beyond_sight(tick.pack.director.distance)
            + margin
            + speed * DT
            + tick.random.range(10.0, 90.0);
        self.ship() + direction(angle) * distance
    }

    /// Places fodder on an arc that reaches `half_angle` to either side of a heading.
    fn send_arc(&self, count: u32, heading: f32, half_angle: f32, crowd: &mut Crowd, tick: &mut Tick) {
        let rules = &tick.pack.director;
        let Some(fodder) = rules.fodder.named() else { return };
        for index in 0..count {
            let angle = heading + half_angle * (2.0 * (index as f32 + 0.5) / count as f32 - 1.0);
            let at = self.ship()
                + direction(angle)
                    * (self.player.beyond_sight(rules.distance) + tick.random.range(10.0, 70.0));
            crowd.summon(fodder, at, self.ship(), tick);
        }
    }

    fn send_scheduled_enemies(&self, crowd: &mut Crowd, tick: &mut Tick) {
        let (rules, clock) = (&tick.pack.director, self.clock);
        if rules.walls.iter().any(|&second| ticks(second) == clock) {
            let course = self.player.course();
            self.send_arc((self.by_now(self.sector.population) * 0.3) as u32, course, 0.4, crowd, tick);
            tick.tell(Event::Wall { from: direction(course) });
        }
        let gap = ticks(rules.elite_gap);
        let elite = self.sector.elites.get((clock / gap).wrapping_sub(1) as usize);
        if let Some(&kind) = elite.filter(|_| clock % gap == 0) {
            let at = self.place_ahead(0.0, tick);
            let count = tick.pack.quirks.len();
            let quirk =
                (count > 0).then(|| tick.random.below(count)).and_then(|place| tick.pack.all().nth(place));
            let quirk = quirk.unwrap_or(Id::PLAIN);
            crowd.summon_elite(kind, quirk, at, self.ship(), tick);
            tick.tell(Event::EliteArrived { kind, quirk });
        }
    }

    /// Each enemy is looked at once in 16 ticks, so that a whole band does not jump in the same one.
    fn bring_stragglers_round(&self, crowd: &mut Crowd, tick: &mut Tick) {
        let rules = &tick.pack.director;
        let leash = rules.leash + (self.player.beyond_sight(rules.distance) - rules.distance);
        for index in (tick.now as usize % 16..crowd.enemies().len()).step_by(16) {
            let enemy = &crowd.enemies()[index];
            if enemy.position.distance_squared(self.ship()) <= leash * leash || enemy.post.is_some() {
                continue;
            }
            // What stands far up the ship's course, as the opening's formation does, has yet to be met.
            let away = enemy.position - self.ship();
            let is_in_the_way =
                away.length() < leash * 1.5 && away.normalize().dot(direction(self.player.course())) > 0.0;
            if rules.recycles || enemy.elite {
                let at = self.place_ahead(0.0, tick);
                crowd.bring_round(index, at, tick.pack);
            } else if !is_in_the_way {
                crowd.forget(index);
            }
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Director {
    /// How many enemies it may place now. A band can overdraw it.
    allowance: f32,
    has_opened: bool,
}

impl Director {
    pub fn fill_sector(&mut self, brief: &Brief, crowd: &mut Crowd, tick: &mut Tick) {
        if !std::mem::replace(&mut self.has_opened, true) && brief.sector.map.is_none() {
            let count =
                tick.pack.director.opening_ring.max((brief.by_now(brief.sector.population) * 0.5) as u32);
            brief.send_arc(count, 0.0, PI, crowd, tick);
        }
        if self.wants_more(brief, 1.0, crowd) {
            self.send_band(brief, crowd, tick);
        }
        brief.send_scheduled_enemies(crowd, tick);
        brief.bring_stragglers_round(crowd, tick);
    }

    pub fn send_escorts(&mut self, brief: &Brief, arena: Arena, crowd: &mut Crowd, tick: &mut Tick) {
        let rules = &tick.pack.director;
        if let Some(fodder) = rules.fodder.named().filter(|_| self.wants_more(brief, rules.escorts, crowd)) {
            let center = arena.center + tick.random.direction() * arena.radius * 0.75;
            crowd.announce(fodder, ESCORTS_AT_ONCE, center, arena, tick);
            self.allowance -= ESCORTS_AT_ONCE as f32;
        }
    }

    /// Earns this tick's allowance, and says whether there is room and allowance for more enemies.
    fn wants_more(&mut self, brief: &Brief, share: f32, crowd: &Crowd) -> bool {
        let rate = brief.by_now(brief.sector.replacement) * brief.crowding * share.sqrt();
        self.allowance = (self.allowance + rate * DT).min(rate * 5.0);
        let population = brief.by_now(brief.sector.population) * brief.crowding * share;
        self.allowance > 0.0 && (crowd.len() as f32) < population
    }

    fn send_band(&mut self, brief: &Brief, crowd: &mut Crowd, tick: &mut Tick) {
        let (mix, second) = (&brief.sector.mix, brief.clock as f32 * DT);
        let weights = mix.iter().map(|band| if second >= band.from { band.weight } else { 0.0 });
        let Some(band) = tick.random.weighted(weights).map(|index| &mix[index]) else { return };
        let spread = tick.pack[band.enemy].radius * 2.0 * (band.size as f32).sqrt();
        let center = brief.place_ahead(spread, tick);
        for _ in 0..band.size {
            let at = center + tick.random.direction() * tick.random.range(0.0, spread);
            crowd.summon(band.enemy, at, brief.ship(), tick);
        }
        self.allowance -= band.size as f32;
    }
}
