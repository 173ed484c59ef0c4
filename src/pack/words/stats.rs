//! The numbers that upgrades and mods change. Rules and cards read the same ones, so a card cannot lie.

use crate::pack::declare::words;
use crate::spec::Stats;

words! {
    /// How a card shows a number.
    pub enum Unit: Copy {
        /// As it is.
        Plain;
        /// A share, as so many per cent.
        Percent;
        /// A number that is already out of 100, with a per cent sign.
        OfHundred;
        /// In seconds.
        Seconds;
        /// As so much a second.
        PerSecond;
        /// As yes if it is over 0.
        YesOrNo;
    }
}

impl Unit {
    pub fn show(self, value: f32) -> String {
        match self {
            Self::Plain => show_number(value),
            Self::Percent => show_number((value * 100.0).round()) + "%",
            Self::OfHundred => show_number(value) + "%",
            Self::Seconds => show_number(value) + " s",
            Self::PerSecond => show_number(value) + "/s",
            Self::YesOrNo => if value > 0.0 { "yes" } else { "no" }.into(),
        }
    }
}

/// A number to about three figures, without trailing zeros.
pub(in crate::pack) fn show_number(value: f32) -> String {
    let (sign, size) = (if value < 0.0 { "-" } else { "" }, value.abs());
    let hundredths = (if size < 10.0 { size * 100.0 } else { size.round() * 100.0 }).round() as u32;
    match (hundredths / 100, hundredths % 100) {
        (whole, 0) => format!("{sign}{whole}"),
        (whole, part) if part % 10 == 0 => format!("{sign}{whole}.{}", part / 10),
        (whole, part) => format!("{sign}{whole}.{part:02}"),
    }
}

/// Where a number comes from before anything changes it.
#[derive(Clone, Copy)]
pub enum Origin {
    /// A field of the hull, whose range it keeps.
    Hull(fn(&mut Stats) -> &mut f32),
    /// Its first value, and the least and most that it can become.
    Fixed(f32, f32, f32),
}

macro_rules! stats {
    ($(#[doc = $meaning:literal] $stat:ident $label:literal $unit:ident $origin:expr,)+) => {
        words! {
            /// A number of the ship and its build.
            pub enum Stat: Copy { $(#[doc = $meaning] $stat;)+ }
        }

        impl Stat {
            pub const ALL: &[Self] = &[$(Self::$stat,)+];
            const ROWS: &[(&str, Unit, Origin)] = &[$(($label, Unit::$unit, $origin),)+];
        }
    };
}

use Origin::{Fixed, Hull};

stats! {
    /// The hull's `maxSpeed`.
    TopSpeed "Top speed" Plain Hull(|hull| &mut hull.max_speed),
    /// The hull's `thrust`.
    Thrust "Thrust" Plain Hull(|hull| &mut hull.thrust),
    /// The hull's `heatBuildup`.
    Heating "Heat build-up" Plain Hull(|hull| &mut hull.heat_buildup),
    /// The hull's `heatCooldown`.
    Cooling "Cooling" PerSecond Hull(|hull| &mut hull.heat_cooldown),
    /// The hull's `burnoutSeverity`.
    BurnoutHarm "Burnout harm" Percent Hull(|hull| &mut hull.burnout_severity),
    /// The hull's `ramThreshold`.
    RamSpeed "Speed to ram" Plain Hull(|hull| &mut hull.ram_threshold),
    /// The hull's `meleeMult`.
    RamDamage "Ram damage" Percent Hull(|hull| &mut hull.melee_mult),
    /// The hull's `hp`.
    Hull "Hull" Plain Hull(|hull| &mut hull.hp),
    /// The hull's `shield`.
    Shield "Shield" Plain Hull(|hull| &mut hull.shield),
    /// The hull's `shieldRegenDelay`.
    ShieldDelay "Shield delay" Seconds Hull(|hull| &mut hull.shield_regen_delay),
    /// Multiplies the damage of weapons. It starts at 1.
    WeaponDamage "Weapon damage" Percent Fixed(1.0, 0.0, 100.0),
    /// Multiplies how fast weapons reload. It starts at 1.
    FireRate "Fire rate" Percent Fixed(1.0, 0.05, 20.0),
    /// Multiplies the reach of weapons. It starts at 1.
    Reach "Weapon reach" Percent Fixed(1.0, 0.05, 5.0),
    /// How far off scrap notices the ship, in units. It starts at 105.
    Magnet "Scrap reach" Plain Fixed(105.0, 0.0, 5000.0),
    /// Multiplies how far off a loose part is drawn in. It starts at 1.
    SalvageReach "Salvage reach" Percent Fixed(1.0, 0.0, 10.0),
    /// Added to the most salvaged parts that the ship holds.
    SalvageRoom "Room for parts" Plain Fixed(0.0, -100.0, 100.0),
    /// Multiplies what scrap is worth. It starts at 1.
    ScrapValue "Scrap value" Percent Fixed(1.0, 0.0, 20.0),
    /// Multiplies the score. It starts at 1.
    ScoreValue "Score" Percent Fixed(1.0, 0.0, 100.0),
    /// Multiplies the number of enemies. It starts at 1.
    Crowding "Enemies" Percent Fixed(1.0, 0.0, 3.0),
    /// Seconds between shooting stars. It starts at 50.
    StarGap "Time between stars" Seconds Fixed(50.0, 1.0, 3600.0),
    /// Seconds that Star Power lasts. It starts at 6.
    StarPower "Star Power lasts" Seconds Fixed(6.0, 0.1, 600.0),
    /// Rerolls in a run. It starts at 3.
    Rerolls "Rerolls" Plain Fixed(3.0, 0.0, 99.0),
    /// Banishes in a run. It starts at 3.
    Banishes "Banishes" Plain Fixed(3.0, 0.0, 99.0),
    /// The level of the first weapon. It starts at 1.
    FirstWeaponLevel "Weapon level" Plain Fixed(1.0, 1.0, 20.0),
    /// Cards picked before setting off.
    FreeCards "Free cards" Plain Fixed(0.0, 0.0, 50.0),
    /// Added to the count of each weapon that has several of something.
    ExtraShots "Extra shots" Plain Fixed(0.0, 0.0, 16.0),
    /// Deaths that the ship comes back from.
    Revives "Second chances" Plain Fixed(0.0, 0.0, 99.0),
    /// Hit points mended each second.
    Mending "Hull repair" PerSecond Fixed(0.0, 0.0, 10_000.0),
    /// Over 0, rams go through armour and spikes.
    Piercing "Ignores armour" YesOrNo Fixed(0.0, 0.0, 1.0),
    /// Multiplies the width of the bow wave, in a pack that has one. It starts at 1.
    BowWave "Bow wave" Percent Fixed(1.0, 0.25, 3.0),
    /// The hull's `turnRate`.
    Turning "Turning" Plain Hull(|hull| &mut hull.turn_rate),
    /// What a burning enemy takes each second. It starts at 24.
    Burn "Fire damage" PerSecond Fixed(24.0, 0.0, 10_000.0),
    /// At any Mach stage, rocks up to this radius shatter and enemies up to it do not slow the ship.
    Drill "Drills up to size" Plain Fixed(0.0, 0.0, 400.0),
    /// Motes within this many units chase a ship that is fast enough to swallow them.
    Lure "Lures motes from" Plain Fixed(0.0, 0.0, 1000.0),
    /// Added to the highest Mach stage that the ship can reach.
    Ceiling "Extra Mach stages" Plain Fixed(0.0, 0.0, 8.0),
    /// Multiplies how long a slam lasts. It starts at 1.
    SlamLength "Slam length" Percent Fixed(1.0, 0.25, 4.0),
    /// Multiplies how long the slam's window is. It starts at 1.
    SlamWindow "Slam window" Percent Fixed(1.0, 0.5, 10.0),
}

impl Stat {
    pub fn label(self) -> &'static str {
        Self::ROWS[self as usize].0
    }

    /// A value of this number, as a card shows it.
    pub fn show(self, value: f32) -> String {
        Self::ROWS[self as usize].1.show(value)
    }

    pub fn origin(self) -> Origin {
        Self::ROWS[self as usize].2
    }
}
