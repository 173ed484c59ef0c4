//! The numbers that upgrades and mods change. Rules and cards read the same ones, so a card cannot lie.

use std::ops::Index;

use crate::spec::Stats;

/// How a number is shown on a card.
#[derive(Clone, Copy)]
enum Unit {
    Plain,
    Percent,
    Seconds,
    PerSecond,
    YesOrNo,
}

/// Where a number comes from before anything changes it.
#[derive(Clone, Copy)]
enum Origin {
    Hull(fn(&mut Stats) -> &mut f32),
    Fixed(f32),
}

macro_rules! stats {
    ($($stat:ident $label:literal $unit:ident $origin:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Stat {
            $($stat,)+
        }

        const ROWS: &[(&str, Unit, Origin)] = &[$(($label, Unit::$unit, $origin),)+];
    };
}

use Origin::{Fixed, Hull};

/// The start of a rule that does nothing until an upgrade turns it on.
const OFF: Origin = Fixed(0.0);

stats! {
    Thrust "Thrust" Plain Hull(|hull| &mut hull.thrust),
    TopSpeed "Top speed" Plain Hull(|hull| &mut hull.max_speed),
    Heating "Heat build-up" Plain Hull(|hull| &mut hull.heat_buildup),
    Cooling "Cooling" PerSecond Hull(|hull| &mut hull.heat_cooldown),
    BurnoutHarm "Burnout harm" Percent Hull(|hull| &mut hull.burnout_severity),
    RamSpeed "Speed to ram" Plain Hull(|hull| &mut hull.ram_threshold),
    RamDamage "Ram damage" Percent Hull(|hull| &mut hull.melee_mult),
    HullPoints "Hull" Plain Hull(|hull| &mut hull.hp),
    Shield "Shield" Plain Hull(|hull| &mut hull.shield),
    ShieldDelay "Shield delay" Seconds Hull(|hull| &mut hull.shield_regen_delay),
    WeaponDamage "Weapon damage" Percent Fixed(1.0),
    FireRate "Fire rate" Percent Fixed(1.0),
    Reach "Weapon reach" Percent Fixed(1.0),
    Magnet "Scrap reach" Plain Fixed(105.0),
    ScrapValue "Scrap value" Percent Fixed(1.0),
    ScoreValue "Score" Percent Fixed(1.0),
    Crowding "Enemies" Percent Fixed(1.0),
    StarGap "Time between stars" Seconds Fixed(50.0),
    StarPower "Star Power lasts" Seconds Fixed(6.0),
    Rerolls "Rerolls" Plain Fixed(3.0),
    Banishes "Banishes" Plain Fixed(3.0),
    FirstWeaponLevel "Weapon level" Plain Fixed(1.0),
    FreeCards "Free cards" Plain OFF,
    ExtraShots "Extra shots" Plain OFF,
    Revives "Second chances" Plain OFF,
    Mending "Hull repair" PerSecond OFF,
    Grip "Grip" PerSecond OFF,
    Kick "Burst of speed" Plain OFF,
    SonicBoom "Boom damage" Plain OFF,
    Dynamo "Fire rate at ram speed" Percent OFF,
    Wake "Wake damage" Plain OFF,
    Meltdown "Blast damage" Plain OFF,
    WhiteHot "Ram bonus at full heat" Percent OFF,
    ThermalRounds "Bonus at full heat" Percent OFF,
    Exchanger "Shield per 100 heat" Plain OFF,
    Quench "Heat shed per ram" Plain OFF,
    Tempered "Damage stopped" Percent OFF,
    StallCut "Stall cut by" Percent OFF,
    Frost "Chill reach" Plain OFF,
    FollowThrough "Lost speed returned" Percent OFF,
    Bowling "Wreck's share of the ram" Percent OFF,
    Shockwave "Wave's share of the ram" Percent OFF,
    Shrapnel "Shards" Plain OFF,
    Bullseye "T-bone bonus" Percent OFF,
    Plough "Extra width" Plain OFF,
    Siphon "Shield per ram" Plain OFF,
    CanOpener "Ignores armour" YesOrNo OFF,
    Rampage "Bonus per ram" Percent OFF,
    Percussion "Reload per ram" Percent OFF,
    Backlash "Blast damage" Plain OFF,
    Deflector "Returns shots" YesOrNo OFF,
    Afterimage "Safe after a ram" Seconds OFF,
    Payday "Pull per chain step" Plain OFF,
}

impl Stat {
    pub fn label(self) -> &'static str {
        ROWS[self as usize].0
    }

    /// A value of this number, as a card shows it.
    pub fn show(self, value: f32) -> String {
        match ROWS[self as usize].1 {
            Unit::Plain => show_number(value),
            Unit::Percent => show_number((value * 100.0).round()) + "%",
            Unit::Seconds => show_number(value) + " s",
            Unit::PerSecond => show_number(value) + "/s",
            Unit::YesOrNo => if value > 0.0 { "yes" } else { "no" }.into(),
        }
    }
}

/// A number to about three figures, without trailing zeros.
pub(super) fn show_number(value: f32) -> String {
    let hundredths = (if value < 10.0 { value * 100.0 } else { value.round() * 100.0 }).round() as u32;
    match (hundredths / 100, hundredths % 100) {
        (whole, 0) => whole.to_string(),
        (whole, part) if part % 10 == 0 => format!("{whole}.{}", part / 10),
        (whole, part) => format!("{whole}.{part:02}"),
    }
}

/// One change to one number.
#[derive(Clone, Copy, Debug)]
pub enum Tweak {
    Add(Stat, f32),
    Scale(Stat, f32),
}

impl Tweak {
    pub fn stat(self) -> Stat {
        let (Self::Add(stat, _) | Self::Scale(stat, _)) = self;
        stat
    }
}

/// Every number of a ship and its build.
#[derive(Clone, Copy)]
pub struct Ratings {
    values: [f32; ROWS.len()],
    hull: Stats,
}

impl Ratings {
    /// Additions come before scaling, so the order in which cards were taken never matters.
    pub fn new(mut hull: Stats, tweaks: &[Tweak]) -> Self {
        let mut values = std::array::from_fn(|index| match ROWS[index].2 {
            Hull(field) => *field(&mut hull),
            Fixed(value) => value,
        });
        for tweak in tweaks {
            if let Tweak::Add(stat, amount) = *tweak {
                values[stat as usize] += amount;
            }
        }
        for tweak in tweaks {
            if let Tweak::Scale(stat, factor) = *tweak {
                values[stat as usize] *= factor;
            }
        }
        for (value, row) in values.iter_mut().zip(ROWS) {
            if let Hull(field) = row.2 {
                *field(&mut hull) = *value;
                hull = hull.clamped();
                *value = *field(&mut hull);
            }
        }
        Self { values, hull }
    }

    /// The hull's numbers with every tweak applied.
    pub fn hull(&self) -> Stats {
        self.hull
    }

    /// The value of a rule that is off until an upgrade turns it on.
    pub fn active(&self, stat: Stat) -> Option<f32> {
        Some(self[stat]).filter(|&value| value > 0.0)
    }
}

impl Index<Stat> for Ratings {
    type Output = f32;

    fn index(&self, stat: Stat) -> &f32 {
        &self.values[stat as usize]
    }
}
