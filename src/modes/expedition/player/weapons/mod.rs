//! The weapons, which reload and fire by themselves.

mod close;
mod launchers;

use super::Player;
use super::ratings::{Power, Ratings};
use crate::math::{DT, Vec2, direction, ticks};
use crate::modes::expedition::crowd::Blow;
use crate::modes::expedition::tick::{Space, Tick};
use crate::modes::expedition::{Event, Source};
use crate::pack::{Id, Moment, Mounting, Pattern, Weapon};
use crate::sim::{Mount, Muzzle, Ship, World};

/// Weapons hold their fire while no enemy is this close, in units.
const SIGHT: f32 = 520.0;
/// How long weapons may wait for a run's first ram.
const FIRST_RAM_TICKS: u32 = ticks(15.0);
/// Each of a built ship's further guns or racks adds this share of the first one's damage.
const EXTRA_MOUNT_SHARE: f32 = 0.4;

/// The moving parts of weapons.
#[derive(Clone, Default)]
pub(super) struct Armoury {
    /// Where the nearest enemy in sight is.
    target: Option<Vec2>,
    blade_angle: f32,
    ball: Vec2,
    ball_velocity: Vec2,
    muzzles: Vec<Muzzle>,
    /// The enemies that one bolt of lightning has struck.
    struck: Vec<u32>,
}

impl Armoury {
    /// Brings everything that trails the ship to where it now is.
    pub fn stow(&mut self, at: Vec2) {
        (self.ball, self.ball_velocity) = (at, Vec2::ZERO);
        self.struck.reserve(64);
    }
}

fn mount_of(weapon: &Weapon) -> Option<Mount> {
    weapon.mount.map(|mounting| if mounting == Mounting::Gun { Mount::Gun } else { Mount::Missile })
}

/// Whether the ship has the part that a weapon fires from.
pub(super) fn can_mount(ship: &Ship, weapon: &Weapon) -> bool {
    mount_of(weapon).is_none_or(|mount| ship.muzzles(mount).next().is_some())
}

/// One weapon in one tick, and all that it may touch.
struct Salvo<'a, 't> {
    weapon: Id<Weapon>,
    power: Power,
    is_loaded: bool,
    /// The heat that the player let go at, in this tick.
    let_go_at: Option<f32>,
    tail: Vec2,
    course: f32,
    ratings: &'a Ratings,
    armoury: &'a mut Armoury,
    world: &'a mut World,
    space: &'a mut Space,
    tick: &'a mut Tick<'t>,
}

impl Player {
    pub fn use_weapons(&mut self, space: &mut Space, tick: &mut Tick) {
        self.world.ship.buffs.aura =
            self.build.weapons().map(|(weapon, _)| tick.pack[weapon].boost).product();
        let at = self.ship().position;
        if self.ship().is_stalled() || self.awaits_first_ram(tick) {
            return self.armoury.stow(at);
        }
        // Looking close by first spares a search of the whole crowd.
        let nearest =
            space.crowd.nearest(at, SIGHT / 4.0, &[]).or_else(|| space.crowd.nearest(at, SIGHT, &[]));
        self.armoury.target = nearest.map(|index| space.crowd.enemies()[index].position);
        for place in 0..self.build.slots.len() {
            self.use_slot(place, space, tick);
            self.settle(space, tick);
        }
    }

    /// A newcomer who flies straight at an enemy is also aiming at it, and would shoot it before the ram.
    fn awaits_first_ram(&self, tick: &Tick) -> bool {
        let is_opening = self.script.has_levels() && self.deck.level() == 1 && tick.now < FIRST_RAM_TICKS;
        is_opening && tick.ledger.log.rams == 0 && self.ship().can_ram()
    }

    fn use_slot(&mut self, place: usize, space: &mut Space, tick: &mut Tick) {
        let slot = self.build.slots[place];
        let answer = self.ask(Moment::Firing, &self.cue(tick), tick);
        let mut power = self.ratings().power(&tick.pack[slot.weapon], slot.level);
        power.damage *= answer.damage;
        power.reload /= answer.rate;
        let loaded = slot.loaded + DT / power.reload;
        let fired = Salvo {
            weapon: slot.weapon,
            power,
            is_loaded: loaded >= 1.0,
            let_go_at: self.lately.let_go.then_some(self.lately.heat),
            tail: self.tail(),
            course: self.course(),
            ratings: self.buffed.as_ref().unwrap_or(self.build.ratings()),
            armoury: &mut self.armoury,
            world: &mut self.world,
            space,
            tick,
        }
        .run();
        self.build.slots[place].loaded = if fired { loaded - 1.0 } else { loaded }.min(1.0);
    }
}

impl Salvo<'_, '_> {
    /// Runs the weapon for this tick, and returns whether it spent its load.
    fn run(&mut self) -> bool {
        let has_target = self.armoury.target.is_some();
        match &self.tick.pack[self.weapon].pattern {
            Pattern::Lightning(jump) => self.is_loaded && self.throw_lightning(self.ship().position, *jump),
            Pattern::Blades(blades) => self.spin_blades(blades),
            Pattern::Flame(spread) => self.burn_behind(*spread),
            Pattern::Aura => self.burn_around(),
            Pattern::Vent(least_heat) => self.vent(*least_heat),
            Pattern::Ball => self.swing_ball(),
            Pattern::Vortex(vortex) => self.swing_vortex(vortex),
            // A beam shines between its pulses too.
            pattern if has_target && (self.is_loaded || matches!(pattern, Pattern::Beam(_))) => {
                self.fire_from_mounts(pattern);
                self.is_loaded
            }
            _ => false,
        }
    }

    /// Fires from each place that the weapon is mounted, sharing its damage between them.
    fn fire_from_mounts(&mut self, pattern: &Pattern) {
        let mount = mount_of(&self.tick.pack[self.weapon]);
        let (ship, muzzles) = (&self.world.ship, &mut self.armoury.muzzles);
        muzzles.clear();
        match mount {
            Some(mount) => muzzles.extend(ship.muzzles(mount)),
            None => muzzles.push(Muzzle { at: ship.position, heading: ship.heading, power: 1.0 }),
        }
        let (count, damage) = (muzzles.len(), self.power.damage);
        for place in 0..count {
            let muzzle = self.armoury.muzzles[place];
            self.power.damage =
                damage * (muzzle.power * (1.0 + EXTRA_MOUNT_SHARE * (count - 1) as f32) / count as f32);
            let aim = self.aim_from(muzzle);
            self.fire(pattern, muzzle.at, aim);
            if self.is_loaded {
                self.tick.tell(Event::Fired { weapon: self.weapon, at: muzzle.at, direction: aim });
            }
        }
        if let Some(mount) = mount.filter(|_| self.is_loaded) {
            self.world.fired(mount);
        }
    }

    /// Along the hull on a ship that rotates; at the nearest enemy on one that does not.
    fn aim_from(&self, muzzle: Muzzle) -> Vec2 {
        let along_hull = direction(muzzle.heading);
        match self.armoury.target {
            Some(target) if !self.ship().stats().rotates => (target - muzzle.at).normalize_or(along_hull),
            _ => along_hull,
        }
    }

    fn ship(&self) -> &Ship {
        &self.world.ship
    }

    /// How far the ship moved in this tick.
    fn step(&self) -> Vec2 {
        self.ship().position - self.ship().previous
    }

    fn blow(&self, damage: f32) -> Blow {
        Blow::new(damage, Source::Weapon(self.weapon), self.ship().position)
    }
}
