//! The weapons, which reload and fire by themselves.

mod close;
mod launchers;

use super::content::Power;
use super::{Event, Expedition, Source, Stat, Weapon};
use crate::math::{DT, Vec2, direction, ticks};
use crate::sim::{Mount, Muzzle};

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
}

impl Armoury {
    /// Brings everything that trails the ship to where it now is.
    pub fn stow(&mut self, at: Vec2) {
        (self.ball, self.ball_velocity) = (at, Vec2::ZERO);
    }
}

/// One weapon in one tick.
#[derive(Clone, Copy)]
struct Salvo {
    weapon: Weapon,
    power: Power,
    is_loaded: bool,
}

impl Salvo {
    fn source(self) -> Source {
        Source::Weapon(self.weapon)
    }
}

impl Expedition {
    /// Whether the ship has the part that a weapon fires from.
    pub(super) fn can_mount(&self, weapon: Weapon) -> bool {
        weapon.row().mount.is_none_or(|mount| self.ship().muzzles(mount).next().is_some())
    }

    pub(super) fn use_weapons(&mut self) {
        self.world.ship.buffs.phoenix = self.build.weapon_level(Weapon::Phoenix) > 0;
        if self.ship().is_stalled() || self.awaits_first_ram() {
            self.armoury.stow(self.ship().position);
            return;
        }
        // Looking close by first spares a search of the whole crowd.
        let at = self.ship().position;
        let nearest = self.nearest_enemy(at, SIGHT / 4.0, &[]).or_else(|| self.nearest_enemy(at, SIGHT, &[]));
        self.armoury.target = nearest.map(|index| self.crowd.enemies[index].position);
        for place in 0..self.build.slots.len() {
            self.use_slot(place);
        }
    }

    /// A newcomer who flies straight at an enemy is also aiming at it, and would shoot it before the ram.
    fn awaits_first_ram(&self) -> bool {
        let is_opening = self.script.has_levels() && self.level == 1 && self.now < FIRST_RAM_TICKS;
        is_opening && self.log.rams == 0 && self.ship().can_ram()
    }

    fn use_slot(&mut self, place: usize) {
        let slot = self.build.slots[place];
        let mut power = slot.weapon.power(slot.level, self.build.ratings());
        power.damage *= 1.0 + self.rating(Stat::ThermalRounds) * self.ship().heat() / 100.0;
        if self.ship().can_ram() {
            power.reload /= 1.0 + self.rating(Stat::Dynamo);
        }
        let loaded = slot.loaded + DT / power.reload;
        let fired = self.use_weapon(Salvo { weapon: slot.weapon, power, is_loaded: loaded >= 1.0 });
        self.build.slots[place].loaded = if fired { loaded - 1.0 } else { loaded }.min(1.0);
    }

    /// Runs a weapon for this tick, and returns whether it spent its load.
    fn use_weapon(&mut self, salvo: Salvo) -> bool {
        match salvo.weapon {
            Weapon::Cannon => self.fire_from_mounts(salvo, Self::fire_bolts),
            Weapon::Scatter => self.fire_from_mounts(salvo, Self::fire_pellets),
            Weapon::Rail => self.fire_from_mounts(salvo, Self::fire_rail),
            Weapon::Missiles | Weapon::Hydra => self.fire_from_mounts(salvo, Self::fire_missiles),
            Weapon::Mines => self.fire_from_mounts(salvo, Self::drop_mine),
            Weapon::Broadside => self.fire_from_mounts(salvo, Self::fire_broadside),
            Weapon::Dreadnought => self.fire_from_mounts(salvo, Self::fire_all_round),
            Weapon::Glaive | Weapon::Thresher => self.fire_from_mounts(salvo, Self::throw_glaives),
            Weapon::Well => self.fire_from_mounts(salvo, Self::open_well),
            Weapon::Lance | Weapon::Sunspear => self.shine_beams(salvo),
            Weapon::Arc => salvo.is_loaded && self.throw_lightning(salvo, self.ship().position),
            Weapon::Blades | Weapon::Tempest => self.spin_blades(salvo),
            Weapon::Torch => self.burn_behind(salvo),
            Weapon::Vent => self.vent(salvo),
            Weapon::Flail | Weapon::DarkStar => self.swing_ball(salvo),
            Weapon::Phoenix => self.burn_around(salvo),
        }
    }

    /// Fires once from each place that the weapon is mounted, if it is loaded and an enemy is in sight.
    fn fire_from_mounts(&mut self, salvo: Salvo, fire: fn(&mut Self, Salvo, Vec2, Vec2)) -> bool {
        if !salvo.is_loaded || self.armoury.target.is_none() {
            return false;
        }
        self.each_mount(salvo, fire);
        true
    }

    /// Calls `fire` with the place and direction of each mount, sharing the weapon's damage between them.
    fn each_mount(&mut self, salvo: Salvo, fire: fn(&mut Self, Salvo, Vec2, Vec2)) {
        let mount = salvo.weapon.row().mount;
        self.list_muzzles(mount);
        let count = self.armoury.muzzles.len();
        for place in 0..count {
            let muzzle = self.armoury.muzzles[place];
            let share = muzzle.power * (1.0 + EXTRA_MOUNT_SHARE * (count - 1) as f32) / count as f32;
            let power = Power { damage: salvo.power.damage * share, ..salvo.power };
            let aim = self.aim_from(muzzle);
            fire(self, Salvo { power, ..salvo }, muzzle.at, aim);
            if salvo.is_loaded {
                self.events.push(Event::Fired { weapon: salvo.weapon, at: muzzle.at, direction: aim });
            }
        }
        if let Some(mount) = mount.filter(|_| salvo.is_loaded) {
            self.world.fired(mount);
        }
    }

    fn list_muzzles(&mut self, mount: Option<Mount>) {
        let (ship, muzzles) = (&self.world.ship, &mut self.armoury.muzzles);
        muzzles.clear();
        match mount {
            Some(mount) => muzzles.extend(ship.muzzles(mount)),
            None => muzzles.push(Muzzle { at: ship.position, heading: ship.heading, power: 1.0 }),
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
}
