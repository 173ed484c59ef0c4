//! What fills the world: the voyage, or one of the scenes that have no end.

use crate::math::{direction, ticks, vec2};
use crate::modes::expedition::player::Player;
use crate::modes::expedition::shots::Launch;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Setup, Source};
use crate::pack::Rocks;
use crate::sim::Field;

/// The practice range keeps this many targets within this distance of the ship.
const TARGETS: usize = 14;
const TARGET_RANGE: f32 = 700.0;
/// The benchmark starts with one enemy to a square of this side, in units.
const STRESS_SPACING: f32 = 48.0;
/// Its shots take about eight hits to kill, so that the crowd lives long enough to close in and jostle.
const STRESS_SHOT_DAMAGE: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::modes::expedition) enum Script {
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

    pub(super) fn field(self, rocks: &Rocks) -> Field {
        let field = Field { density: rocks.density, radius: rocks.radius.into(), floaters: rocks.floaters };
        match self {
            Self::Voyage | Self::Stress(_) => field,
            Self::Practice => Field { density: field.density / 3.0, ..field },
            Self::Staged => Field { density: 0.0, floaters: 0.0, ..field },
        }
    }
}

pub(super) fn set_out_targets(player: &Player, space: &mut Space, tick: &mut Tick) {
    let ship = player.ship().position;
    space.crowd.keep_within(ship, TARGET_RANGE);
    if space.crowd.len() < TARGETS {
        let way = direction(player.course() + tick.random.spread(1.4));
        let at = ship + way * tick.random.range(0.3, 0.9) * TARGET_RANGE;
        space.crowd.expect(tick.pack.range.target, at, tick.now + ticks(0.5));
    }
}

pub(super) fn top_up_stress(enemies: usize, player: &mut Player, space: &mut Space, tick: &mut Tick) {
    // The scene has no end, and a built ship could not be given its parts back.
    player.world_mut().ship.invulnerable_ticks = 2;
    let (pack, ship, half_side) =
        (tick.pack, player.ship().position, (enemies as f32).sqrt() * STRESS_SPACING / 2.0);
    let place = |tick: &mut Tick| ship + vec2(tick.random.spread(half_side), tick.random.spread(half_side));
    for _ in space.crowd.enemies().len()..enemies {
        let at = place(tick);
        space.crowd.summon(pack.director.fodder, at, ship, tick);
    }
    let source = Source::Weapon(pack.built_ships.gun);
    for _ in space.shots.own().len()..enemies / 4 {
        let shot = Launch::new(pack.range.projectile, place(tick), STRESS_SHOT_DAMAGE, source, 1.0);
        space.shots.launch(shot.at_speed(tick.random.direction() * 620.0), tick);
    }
}
