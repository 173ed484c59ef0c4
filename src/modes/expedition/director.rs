//! The director: decides which enemies appear, when and where.

use std::f32::consts::PI;

use super::cards::weighted_index;
use super::{EnemyKind, Event, Expedition, Stage, Stat};
use crate::math::{DT, Vec2, direction, heading_of, lerp, progress, ticks};

/// Enemies appear at least this far from the ship, in units. No camera may show so far.
pub const SPAWN_DISTANCE: f32 = 850.0;
/// An enemy left this far behind comes round again, ahead of the ship.
const LEASH: f32 = 1150.0;
/// Most enemies appear within this angle of the ship's course, in radians.
const AHEAD: f32 = 0.9;
const SHARE_AHEAD: f32 = 0.8;
/// The first ring of stingers closes from all sides, so that any first thrust meets one.
const OPENING_RING: u32 = 20;
/// The seconds of a sector at which a wall of stingers crosses the ship's course.
const SWARMS: [f32; 3] = [50.0, 105.0, 160.0];
/// While a player learns to fly, attacks start at this share of their damage, and reach all of it this
/// far through the first sector.
const FIRST_FEROCITY: f32 = 0.35;
const MERCY_SHARE: f32 = 0.7;
/// The seconds between elites.
const ELITE_GAP: f32 = 45.0;
/// A boss is escorted by this share of its sector's last population.
const ESCORT_SHARE: f32 = 0.12;
/// Spawns inside an arena are marked for this long first.
pub(super) const ANNOUNCEMENT_TICKS: u32 = ticks(1.2);

#[derive(Clone, Default)]
pub(super) struct Director {
    /// How many enemies it may place now. A pack can overdraw it.
    allowance: f32,
    has_opened: bool,
}

impl Director {
    pub fn begin_sector(&mut self) {
        *self = Self::default();
    }
}

impl Expedition {
    pub(super) fn direct(&mut self) {
        match self.voyage.stage {
            Stage::Cruise => {
                self.open_sector();
                self.send_packs();
                self.send_scheduled_enemies();
                self.bring_stragglers_round();
            }
            Stage::Boss => self.send_escorts(),
            _ => {}
        }
    }

    /// Multiplies the hit points of an enemy that appears now.
    pub(super) fn toughness(&self) -> f32 {
        self.by_now(self.voyage.rules().toughness) * self.danger_rules().toughness
    }

    pub(super) fn aggression(&self) -> f32 {
        self.by_now(self.voyage.rules().aggression)
    }

    /// Multiplies the damage of enemies' attacks.
    pub(super) fn ferocity(&self) -> f32 {
        let learning =
            if self.script.has_levels() && self.voyage.sector == 0 { self.voyage.way_through() } else { 1.0 };
        let mercy = lerp(FIRST_FEROCITY, 1.0, progress(0.0, MERCY_SHARE, learning));
        mercy * self.voyage.rules().ferocity * self.danger_rules().ferocity
    }

    /// Multiplies the speed of enemies and of their bullets.
    pub(super) fn haste(&self) -> f32 {
        self.voyage.rules().haste * self.danger_rules().haste
    }

    fn by_now(&self, [start, end]: [f32; 2]) -> f32 {
        lerp(start, end, self.voyage.way_through())
    }

    fn crowding(&self) -> f32 {
        self.danger_rules().crowding * self.rating(Stat::Crowding)
    }

    /// Earns this tick's allowance, and says whether there is room and allowance for more enemies.
    fn wants_more(&mut self, share: f32) -> bool {
        let rules = self.voyage.rules();
        let rate = self.by_now(rules.replacement) * self.crowding() * share.sqrt();
        self.director.allowance = (self.director.allowance + rate * DT).min(rate * 5.0);
        let population = self.by_now(rules.population) * self.crowding() * share;
        self.director.allowance > 0.0 && (self.crowd.len() as f32) < population
    }

    fn open_sector(&mut self) {
        if std::mem::replace(&mut self.director.has_opened, true) {
            return;
        }
        let count = OPENING_RING.max((self.by_now(self.voyage.rules().population) * 0.5) as u32);
        self.send_arc(count, 0.0, PI);
    }

    fn send_packs(&mut self) {
        if !self.wants_more(1.0) {
            return;
        }
        let (mix, second) = (self.voyage.rules().mix, self.voyage.clock as f32 * DT);
        let weights = mix.iter().map(|pack| if second >= pack.from { pack.weight } else { 0.0 });
        let Some(index) = weighted_index(weights, &mut self.random) else { return };
        let pack = &mix[index];
        let spread = pack.kind.radius() * 2.0 * (pack.size as f32).sqrt();
        let center = self.place_ahead(spread);
        for _ in 0..pack.size {
            let at = center + self.random.direction() * self.random.range(0.0, spread);
            self.summon(pack.kind, at);
        }
        self.director.allowance -= pack.size as f32;
    }

    fn send_scheduled_enemies(&mut self) {
        let (rules, clock) = (self.voyage.rules(), self.voyage.clock);
        if SWARMS.map(ticks).contains(&clock) {
            let course = self.course();
            self.send_arc((self.by_now(rules.population) * 0.3) as u32, course, 0.4);
            self.events.push(Event::Swarm { from: direction(course) });
        }
        let elite_gap = ticks(ELITE_GAP);
        let is_due = clock > 0 && clock % elite_gap == 0;
        if let Some(&kind) = rules.elites.get((clock / elite_gap).wrapping_sub(1) as usize).filter(|_| is_due)
        {
            let at = self.place_ahead(0.0);
            self.summon_elite(kind, at);
            self.events.push(Event::EliteArrived { kind });
        }
    }

    /// Places stingers on an arc that reaches `half_angle` to either side of a heading.
    fn send_arc(&mut self, count: u32, heading: f32, half_angle: f32) {
        for index in 0..count {
            let angle = heading + half_angle * (2.0 * (index as f32 + 0.5) / count as f32 - 1.0);
            let at =
                self.ship().position + direction(angle) * (SPAWN_DISTANCE + self.random.range(10.0, 70.0));
            self.summon(EnemyKind::Stinger, at);
        }
    }

    fn send_escorts(&mut self) {
        let Some(arena) = self.voyage.arena else { return };
        if self.wants_more(ESCORT_SHARE) {
            let center = arena.center + self.random.direction() * arena.radius * 0.75;
            self.announce_pack(EnemyKind::Stinger, 5, center);
            self.director.allowance -= 5.0;
        }
    }

    /// Marks a ring of places around `center`, where enemies then appear.
    pub(super) fn announce_pack(&mut self, kind: EnemyKind, count: u32, center: Vec2) {
        for index in 0..count {
            let offset =
                direction(2.0 * PI * index as f32 / count as f32) * (kind.radius() + 4.0) * count as f32
                    / 2.5;
            let at = self
                .voyage
                .arena
                .map_or(center + offset, |arena| arena.confine(center + offset, kind.radius()));
            self.crowd.expect(kind, at, self.now + ANNOUNCEMENT_TICKS);
        }
    }

    /// Each enemy is looked at once in 16 ticks, so that a whole pack does not jump in the same one.
    fn bring_stragglers_round(&mut self) {
        for index in (self.now as usize % 16..self.crowd.enemies.len()).step_by(16) {
            if self.crowd.enemies[index].position.distance_squared(self.ship().position) > LEASH * LEASH {
                let at = self.place_ahead(0.0);
                self.crowd.enemies[index].come_round(at);
            }
        }
    }

    /// The heading that the ship is travelling on, or failing that, pointing along.
    pub(super) fn course(&self) -> f32 {
        let ship = self.ship();
        if ship.speed() > 20.0 { heading_of(ship.velocity) } else { ship.thrust_heading() }
    }

    /// A place out of sight, with `margin` to spare, that is most likely on the ship's way.
    fn place_ahead(&mut self, margin: f32) -> Vec2 {
        let is_ahead = self.ship().speed() > 20.0 && self.random.chance(SHARE_AHEAD);
        let angle = self.course() + self.random.spread(if is_ahead { AHEAD } else { PI });
        // The ship has yet to make this tick's move.
        let distance = SPAWN_DISTANCE + margin + self.ship().speed() * DT + self.random.range(10.0, 90.0);
        self.ship().position + direction(angle) * distance
    }
}
