//! What rules read of the ship and of a moment: their conditions, and what their amounts grow with.

use super::Player;
use super::chain::is_redlining;
use super::rulebook::Cue;
use crate::math::ticks;
use crate::modes::expedition::tick::Tick;
use crate::pack::{Condition, Per};

/// A streak counts for no more than this many rams.
const LONGEST_STREAK: u32 = 10;

impl Player {
    /// An amount, multiplied by what it grows with.
    pub(super) fn scaled(&self, amount: f32, per: Per, cue: &Cue) -> f32 {
        match per {
            Per::Once => amount,
            Per::Heat => amount * self.ship().heat() / 100.0,
            Per::HeatShed => (self.lately.heat - self.ship().heat()).max(0.0) / 100.0 * amount,
            Per::Streak => amount * cue.streak.min(LONGEST_STREAK) as f32,
            Per::Chain => amount * cue.chain as f32,
            Per::Parts => amount * self.ship().salvaged().count() as f32,
            Per::Damage => amount * cue.damage,
            Per::Mach => amount * self.mach() as f32,
            Per::Cold => amount * (1.0 - self.ship().heat() / 100.0),
            Per::Shield => amount * self.ship().shield.charge() / self.ship().shield.capacity().max(1.0),
        }
        .min(super::effects::MOST_DAMAGE)
    }
}

pub(super) fn holds(condition: &Condition, level: u8, cue: &Cue, player: &Player, tick: &mut Tick) -> bool {
    let (ship, dash) = (player.ship(), || player.ramjet()?.slam.dash());
    match condition {
        Condition::HeatAbove(heat) => ship.heat() > heat.at(level),
        Condition::HeatBelow(heat) => ship.heat() < heat.at(level),
        Condition::SpeedAbove(speed) => ship.speed() > speed.at(level),
        Condition::SpeedBelow(speed) => ship.speed() < speed.at(level),
        Condition::HullBelow(share) => ship.hp() < ship.stats().hp * share.at(level),
        Condition::CoastedFor(seconds) => player.lately.coasted >= ticks(seconds.at(level)),
        Condition::Thrusting(wanted) => ship.is_thrusting() == *wanted,
        Condition::Stalled(wanted) => ship.is_stalled() == *wanted,
        Condition::Redlining(wanted) => is_redlining(ship) == *wanted,
        Condition::AtRamSpeed(wanted) => ship.can_ram() == *wanted,
        Condition::MachAtLeast(stage) => player.mach() as f32 >= stage.at(level),
        Condition::MachBelow(stage) => (player.mach() as f32) < stage.at(level),
        Condition::PartsAtLeast(count) => ship.salvaged().count() as f32 >= count.at(level),
        Condition::Slamming(wanted) => dash().is_some() == *wanted,
        Condition::PerfectSlam(wanted) => dash().is_some_and(|dash| dash.is_perfect()) == *wanted,
        Condition::Tbone(wanted) => {
            cue.contact.and_then(|contact| contact.ram).is_some_and(|ram| ram.tbone) == *wanted
        }
        Condition::Killed(wanted) => cue.killed == *wanted,
        Condition::Rammed(wanted) => cue.rammed == *wanted,
        Condition::Elite(wanted) => cue.enemy.is_some_and(|enemy| enemy.elite) == *wanted,
        Condition::Big(wanted) => {
            cue.enemy.is_some_and(|it| it.elite || it.of_a_boss || tick.pack[it.kind].tough) == *wanted
        }
        Condition::EnemyIs(status) => cue.enemy.is_some_and(|enemy| enemy.statuses.has(*status, tick.now)),
        Condition::ShieldAbove(share) => ship.shield.charge() > ship.shield.capacity() * share.at(level),
        Condition::TurningBelow(rate) => player.curve().abs() < rate.at(level),
        Condition::Chance(share) => tick.random.chance(share.at(level)),
    }
}
