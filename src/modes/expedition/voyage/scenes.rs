//! What fills the world: the voyage, or one of the scenes that have no end.

use std::f32::consts::TAU;

use super::map::{bed, river};
use crate::input::Input;
use crate::math::{Vec2, direction, heading_of, ticks, vec2};
use crate::modes::expedition::player::Player;
use crate::modes::expedition::shots::Launch;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Setup, Source};
use crate::pack::Rocks;
use crate::sim::Field;

/// The practice range keeps this many targets within this distance of the ship.
const TARGETS: usize = 14;
const TARGET_RANGE: f32 = 700.0;
/// The radius of the range's river, and of the benchmark's wheel of motes, in units.
const LAP_RADIUS: f32 = 1800.0;
const WHEEL_RADIUS: f32 = 900.0;
/// The benchmark starts with one enemy to a square of this side, in units.
const STRESS_SPACING: f32 = 48.0;
/// Its shots take about eight hits to kill, so that the crowd lives long enough to close in and jostle.
const STRESS_SHOT_DAMAGE: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::modes::expedition) enum Script {
    Voyage,
    Practice,
    /// The benchmark, with this many enemies and motes.
    Stress {
        enemies: usize,
        motes: usize,
    },
    /// Empty space, where only what is summoned appears.
    Staged,
}

impl Script {
    pub fn of(setup: &Setup) -> Self {
        match setup.practice {
            _ if setup.is_benchmark() => {
                Self::Stress { enemies: setup.stress as usize, motes: setup.motes as usize }
            }
            true => Self::Practice,
            false => Self::Voyage,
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
            Self::Voyage | Self::Stress { .. } => field,
            Self::Practice => Field { density: field.density / 3.0, ..field },
            Self::Staged => Field { density: 0.0, floaters: 0.0, ..field },
        }
    }
}

/// Lays the swarm for a scene with no map. The range has a river to lap, whose motes are harmless there.
pub(super) fn lay_swarm(script: Script, seed: u64, player: &mut Player, space: &mut Space) {
    match script {
        _ if player.ramjet().is_none() => {}
        Script::Practice | Script::Voyage => {
            let corner = |index: u32| {
                Vec2::X * LAP_RADIUS - direction((index % 12 + 3) as f32 * TAU / 12.0) * LAP_RADIUS
            };
            let river = river((0..=12).map(corner).collect());
            player.world_mut().keep_clear(bed(&river, 0.6));
            space.swarm.lay(seed, &[river], &[]);
        }
        Script::Stress { motes: motes @ 1.., .. } => {
            space.swarm.lay_endless(seed, Vec2::ZERO, WHEEL_RADIUS, motes)
        }
        Script::Stress { .. } | Script::Staged => {}
    }
}

/// Keeps the benchmark's ship lapping inside its wheel of motes, so that it is always swallowing them.
pub(super) fn lap_the_wheel(player: &mut Player) -> Input {
    player.world_mut().set_heat(50.0);
    let (outward, distance) = player.ship().position.normalize_and_length();
    Input::stick(heading_of(outward.perp() - outward * (distance / (WHEEL_RADIUS * 0.3) - 1.0)), true)
}

pub(super) fn set_out_targets(player: &mut Player, space: &mut Space, tick: &mut Tick) {
    let (ship, range) = (player.ship().position, player.beyond_sight(TARGET_RANGE));
    if let Some(ramjet) = player.ramjet_mut() {
        ramjet.call_off_motes();
    }
    space.crowd.keep_within(ship, range);
    if space.crowd.len() < TARGETS {
        let way = direction(player.course() + tick.random.spread(1.4));
        let at = ship + way * tick.random.range(0.3, 0.9) * range;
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
        space.crowd.summon(pack.range.chaser, at, ship, tick);
    }
    let source = Source::Weapon(pack.built_ships.gun);
    for _ in space.shots.own().len()..enemies / 4 {
        let shot = Launch::new(pack.range.projectile, place(tick), STRESS_SHOT_DAMAGE, source, 1.0);
        space.shots.launch(shot.at_speed(tick.random.direction() * 620.0), tick);
    }
}
