//! What fills the world: the voyage, or one of the scenes that have no end.

use super::{EnemyKind, Expedition, Sector, Setup, Shot, ShotKind, Source, Weapon};
use crate::math::{Vec2, direction, ticks, vec2};
use crate::sim::{Field, World};

/// The practice range keeps this many targets within this distance of the ship.
const TARGETS: usize = 14;
const TARGET_RANGE: f32 = 700.0;
/// The benchmark starts with one enemy to a square of this side, in units.
const STRESS_SPACING: f32 = 48.0;
/// Its shots take about eight hits to kill, so that the crowd lives long enough to close in and jostle.
const STRESS_SHOT_DAMAGE: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Script {
    Voyage,
    Practice,
    /// The benchmark, with this many enemies.
    Stress(usize),
    /// Empty space, where only what is summoned appears.
    Staged,
}

impl Script {
    pub fn of(setup: &Setup) -> Self {
        match setup.stress {
            0 if setup.practice => Self::Practice,
            0 => Self::Voyage,
            enemies => Self::Stress(enemies as usize),
        }
    }

    pub fn has_levels(self) -> bool {
        self == Self::Voyage
    }

    pub fn is_deadly(self) -> bool {
        matches!(self, Self::Voyage | Self::Staged)
    }

    pub fn field(self, sector: &Sector) -> Field {
        match self {
            Self::Voyage | Self::Stress(_) => sector.field,
            Self::Practice => Field { density: sector.field.density / 3.0, ..sector.field },
            Self::Staged => Field { density: 0.0, floaters: 0.0, ..sector.field },
        }
    }
}

impl Expedition {
    /// An Expedition in empty space, with no director and no levels: a stage on which to try one rule.
    pub fn staged(setup: &Setup, seed: u64) -> Result<Self, String> {
        Self::scripted(setup, seed, Script::Staged)
    }

    /// The world of a staged scene, for setting the ship's speed, heat and health.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    pub(super) fn follow_script(&mut self) {
        match self.script {
            Script::Voyage if !self.is_over() => {
                self.advance_voyage();
                self.direct();
                self.send_stars();
            }
            Script::Practice => self.set_out_targets(),
            Script::Stress(enemies) => self.top_up_stress(enemies),
            Script::Voyage | Script::Staged => {}
        }
        self.move_star();
        self.admit_arrivals();
    }

    fn set_out_targets(&mut self) {
        let ship = self.ship().position;
        self.crowd.enemies.retain(|target| target.position.distance(ship) < TARGET_RANGE);
        if self.crowd.len() < TARGETS {
            let way = direction(self.course() + self.random.spread(1.4));
            let at = ship + way * self.random.range(0.3, 0.9) * TARGET_RANGE;
            self.crowd.expect(EnemyKind::Target, at, self.now + ticks(0.5));
        }
    }

    fn top_up_stress(&mut self, enemies: usize) {
        // The scene has no end, and a built ship could not be given its parts back.
        self.world.ship.invulnerable_ticks = 2;
        let half_side = (enemies as f32).sqrt() * STRESS_SPACING / 2.0;
        while self.crowd.enemies.len() < enemies {
            let at = self.place_within(half_side);
            self.summon(EnemyKind::Stinger, at);
        }
        while self.shots.len() < enemies / 4 {
            let (at, velocity) = (self.place_within(half_side), self.random.direction() * 620.0);
            let source = Source::Weapon(Weapon::Cannon);
            self.shots.push(
                Shot::new(ShotKind::Bolt, at, velocity, STRESS_SHOT_DAMAGE, source).lasting(1.0, self.now),
            );
        }
    }

    fn place_within(&mut self, half_side: f32) -> Vec2 {
        self.ship().position + vec2(self.random.spread(half_side), self.random.spread(half_side))
    }
}
