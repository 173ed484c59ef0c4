//! The weapons, and the fusions that two full weapons make.

use super::stats::show_number;
use super::{Ratings, Stat};
use crate::math::lerp;
use crate::sim::Mount;

const LEVELS: u8 = 5;
/// Beams, flames and auras deal their damage in pulses this far apart, in seconds.
const PULSE: [f32; 2] = [1.0 / 6.0; 2];
/// The reload of a weapon that strikes by touch alone.
const BY_TOUCH: [f32; 2] = [1.0; 2];

/// Each pair is the value at the first level and at the last.
pub struct WeaponRow {
    damage: [f32; 2],
    /// Seconds between shots.
    reload: [f32; 2],
    /// Range or radius, in units.
    reach: [f32; 2],
    /// What it has several of, and how many at each level.
    several: Option<(&'static str, [u8; LEVELS as usize])>,
    /// The part that a built ship needs to fire it from.
    pub mount: Option<Mount>,
    parts: Option<[Weapon; 2]>,
}

const fn weapon(damage: [f32; 2], reload: [f32; 2], reach: [f32; 2]) -> WeaponRow {
    WeaponRow { damage, reload, reach, several: None, mount: None, parts: None }
}

const fn fusion(parts: [Weapon; 2], damage: f32, reload: f32, reach: f32) -> WeaponRow {
    WeaponRow { parts: Some(parts), ..weapon([damage; 2], [reload; 2], [reach; 2]) }
}

impl WeaponRow {
    const fn with(self, label: &'static str, counts: [u8; LEVELS as usize]) -> Self {
        Self { several: Some((label, counts)), ..self }
    }

    const fn on(self, mount: Mount) -> Self {
        Self { mount: Some(mount), ..self }
    }
}

use Weapon::*;

content! {
    /// Something that fires by itself from one of the ship's slots.
    Weapon: WeaponRow {
        Cannon "cannon" "Pulse Cannon" "Fires quick bolts straight ahead."
            => weapon([7.0, 13.0], [0.5, 0.38], [400.0; 2]).with("Bolts", [1, 2, 2, 3, 3]).on(Mount::Gun),
        Scatter "scatter" "Scattergun" "Fires a short, wide spray that throws enemies back."
            => weapon([6.0, 12.0], [1.1, 0.9], [190.0; 2]).with("Pellets", [5, 6, 7, 8, 9]).on(Mount::Gun),
        Rail "rail" "Railgun" "Pierces everything in a line. The faster you fly, the harder it hits."
            => weapon([14.0, 38.0], [1.9, 1.3], [520.0; 2]).on(Mount::Gun),
        Missiles "missiles" "Seekers" "Launches missiles that find their own targets and burst."
            => weapon([13.0, 21.0], [1.8, 1.8], [36.0, 48.0]).with("Missiles", [1, 2, 2, 3, 4]).on(Mount::Missile),
        Arc "arc" "Arc Coil" "Lightning leaps to the nearest enemy and on to others. It ignores armour."
            => weapon([9.0, 21.0], [1.3, 1.1], [150.0; 2]).with("Jumps", [3, 4, 5, 6, 7]),
        Mines "mines" "Mine Rack" "Drops mines behind you for whatever gives chase."
            => weapon([24.0, 52.0], [1.2, 0.8], [60.0, 80.0]),
        Blades "blades" "Saw Blades" "Blades circle the ship. The faster you fly, the faster they spin."
            => weapon([9.0, 19.0], BY_TOUCH, [62.0; 2]).with("Blades", [2, 2, 3, 3, 4]),
        Torch "torch" "Afterburner" "While you thrust, a cone of flame burns everything behind you."
            => weapon([5.0, 12.0], PULSE, [105.0, 165.0]),
        Lance "lance" "Heat Lance" "A steady beam ahead. Weak when you are cold, fierce when you are hot."
            => weapon([3.0, 7.5], PULSE, [170.0, 250.0]).on(Mount::Gun),
        Vent "vent" "Heat Vent" "Letting go of thrust dumps your heat as a blast. More heat, more blast."
            => weapon([30.0, 75.0], [2.0, 2.0], [130.0, 190.0]),
        Flail "flail" "Wrecking Ball" "A ball swings behind you on a chain. Turn hard to whip it round."
            => weapon([20.0, 52.0], BY_TOUCH, [17.0, 27.0]),
        Broadside "broadside" "Broadside" "Fires piercing shells to both sides. Fly past, not at."
            => weapon([10.0, 18.0], [1.2, 1.05], [300.0; 2]).with("Shells a side", [1, 2, 2, 3, 3]),
        Glaive "glaive" "Glaive" "Thrown at the nearest enemy, it cuts through all it meets and flies back to you."
            => weapon([11.0, 22.0], [1.9, 1.7], [230.0; 2]).with("Glaives", [1, 1, 2, 2, 2]),
        Well "well" "Gravity Well" "Opens a well in your path that drags enemies into one heap, ready to ram."
            => weapon([1.0, 2.2], [5.5, 4.0], [95.0, 140.0]),

        Phoenix "phoenix" "Phoenix" "An aura of fire burns all around you, and boosts your thrust and speed by 20%."
            => fusion([Torch, Vent], 13.0, PULSE[0], 105.0),
        Tempest "tempest" "Tempest" "A ring of blades that throw lightning as they spin."
            => fusion([Arc, Blades], 26.0, 0.55, 85.0).with("Blades and jumps", [6; 5]),
        Sunspear "sunspear" "Sunspear" "A long, wide beam that grows with both heat and speed."
            => fusion([Lance, Rail], 11.0, PULSE[0], 460.0).on(Mount::Gun),
        Hydra "hydra" "Hydra" "Missiles that leave a live mine wherever they burst."
            => fusion([Missiles, Mines], 30.0, 1.6, 52.0).with("Missiles", [5; 5]).on(Mount::Missile),
        Dreadnought "dreadnought" "Dreadnought" "Piercing shells in every direction at once."
            => fusion([Cannon, Broadside], 23.0, 0.85, 340.0).with("Shells", [12; 5]),
        DarkStar "dark-star" "Dark Star" "A collapsed star on a chain. It drags enemies in and crushes them."
            => fusion([Flail, Well], 22.0, PULSE[0], 34.0),
        Thresher "thresher" "Thresher" "A fan of glaives that sweeps out ahead and back."
            => fusion([Scatter, Glaive], 27.0, 1.25, 270.0).with("Glaives", [6; 5]),
    }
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

impl Weapon {
    pub fn is_fusion(self) -> bool {
        self.parts().is_some()
    }

    /// The two weapons that fuse into this one.
    pub fn parts(self) -> Option<[Self; 2]> {
        self.row().parts
    }

    /// The weapon that this one fuses with, and what they make.
    pub fn partner(self) -> Option<(Self, Self)> {
        Self::ALL.iter().find_map(|&fusion| match fusion.parts()? {
            [own, other] | [other, own] if own == self => Some((other, fusion)),
            _ => None,
        })
    }

    pub fn levels(self) -> u8 {
        if self.is_fusion() { 1 } else { LEVELS }
    }

    pub fn power(self, level: u8, ratings: &Ratings) -> Power {
        let row = self.row();
        let at_level =
            |[first, last]: [f32; 2]| lerp(first, last, f32::from(level - 1) / f32::from(LEVELS - 1));
        let extra = ratings[Stat::ExtraShots] as u32;
        Power {
            damage: at_level(row.damage) * ratings[Stat::WeaponDamage],
            reload: at_level(row.reload) / ratings[Stat::FireRate],
            reach: at_level(row.reach) * ratings[Stat::Reach],
            count: row.several.map_or(1, |(_, counts)| u32::from(counts[usize::from(level - 1)]) + extra),
        }
    }

    /// The figures that a card can show for this weapon, most telling first.
    pub fn figures(self, power: Power) -> Vec<(&'static str, String)> {
        let row = self.row();
        let pulses = row.reload == PULSE;
        let damage =
            if pulses { ("Damage a second", power.damage / power.reload) } else { ("Damage", power.damage) };
        let mut figures = vec![(damage.0, show_number(damage.1))];
        figures.extend(row.several.map(|(label, _)| (label, power.count.to_string())));
        if !pulses && row.reload != BY_TOUCH {
            figures.push(("Reload", show_number(power.reload) + " s"));
        }
        figures.push(("Reach", show_number(power.reach)));
        figures
    }
}
