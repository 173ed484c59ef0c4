//! The numbers that a hull, its mods and its upgrades add up to.

use std::ops::Index;

use crate::pack::declare::Table;
use crate::pack::{Origin, Stat, Weapon};
use crate::spec::Stats;

/// What one level of an upgrade, or a mod, does to the numbers.
#[derive(Clone, Copy)]
pub(super) struct Tweaks<'a> {
    pub add: &'a Table<Stat>,
    pub scale: &'a Table<Stat>,
    pub level: u8,
}

/// Every number of a ship and its build.
#[derive(Clone, Copy)]
pub struct Ratings {
    values: [f32; Stat::ALL.len()],
    hull: Stats,
}

/// What a weapon does at one level, in one build.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Power {
    pub damage: f32,
    /// Seconds between shots.
    pub reload: f32,
    pub reach: f32,
    pub count: u32,
}

impl Ratings {
    /// Additions come before scaling, so the order in which cards were taken never matters.
    pub(super) fn new(mut hull: Stats, tweaks: &[Tweaks]) -> Self {
        let values = std::array::from_fn(|index| match Stat::ALL[index].origin() {
            Origin::Hull(field) => *field(&mut hull),
            Origin::Fixed(value, ..) => value,
        });
        Self { values, hull }.tweaked(tweaks)
    }

    pub(super) fn tweaked(self, tweaks: &[Tweaks]) -> Self {
        let Self { mut values, mut hull } = self;
        for Tweaks { add, level, .. } in tweaks {
            add.0.iter().for_each(|(stat, amount)| values[*stat as usize] += amount.at(*level));
        }
        for Tweaks { scale, level, .. } in tweaks {
            scale.0.iter().for_each(|(stat, factor)| values[*stat as usize] *= factor.at(*level));
        }
        for (value, stat) in values.iter_mut().zip(Stat::ALL) {
            match stat.origin() {
                Origin::Hull(field) => {
                    *field(&mut hull) = *value;
                    hull = hull.clamped();
                    *value = *field(&mut hull);
                }
                // Unlike `clamp`, this also turns infinity times zero into a number.
                Origin::Fixed(_, least, most) => *value = value.max(least).min(most),
            }
        }
        Self { values, hull }
    }

    /// The hull's numbers with every tweak applied.
    pub fn hull(&self) -> Stats {
        self.hull
    }

    pub fn power(&self, weapon: &Weapon, level: u8) -> Power {
        let extra = if weapon.several.is_some() { self[Stat::ExtraShots] as u32 } else { 0 };
        Power {
            damage: weapon.damage.at(level) * self[Stat::WeaponDamage],
            reload: weapon.reload.at(level) / self[Stat::FireRate],
            reach: weapon.reach.at(level) * self[Stat::Reach],
            count: weapon.count.at(level) as u32 + extra,
        }
    }
}

impl Index<Stat> for Ratings {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.values[stat as usize]
    }
}
