//! The mods that are fitted between runs, in the slots that a hull's stars open.

use super::Stat::*;
use super::Theme;
use super::Tweak::{self, Add, Scale};

content! {
    /// A change to how a run starts. Most give something up for what they give.
    Mod: (Theme, &'static [Tweak]) {
        Ballast "ballast" "Ballast" "Rams hit 25% harder, for 10% less thrust."
            => (Theme::Ram, &[Scale(RamDamage, 1.25), Scale(Thrust, 0.9)]),
        GlassProw "glass-prow" "Glass Prow" "Rams hit 60% harder, with 40% less hull."
            => (Theme::Ram, &[Scale(RamDamage, 1.6), Scale(HullPoints, 0.6)]),
        LowGear "low-gear" "Low Gear" "Ram at 20% less speed, for 8% less top speed."
            => (Theme::Ram, &[Scale(RamSpeed, 0.8), Scale(TopSpeed, 0.92)]),
        HotCams "hot-cams" "Hot Cams" "12% more top speed and thrust. Heat builds 40% faster."
            => (Theme::Speed, &[Scale(TopSpeed, 1.12), Scale(Thrust, 1.12), Scale(Heating, 1.4)]),
        StarChart "star-chart" "Star Chart" "Shooting stars come 30% sooner."
            => (Theme::Speed, &[Scale(StarGap, 0.7)]),
        ColdPlate "cold-plate" "Cold Plate" "Heat is shed 50% faster."
            => (Theme::Heat, &[Scale(Cooling, 1.5)]),
        Bulkheads "bulkheads" "Bulkheads" "40 more hull, for 5% less top speed."
            => (Theme::Defence, &[Add(HullPoints, 40.0), Scale(TopSpeed, 0.95)]),
        Overshield "overshield" "Overshield" "35 more shield, with 20% less hull."
            => (Theme::Defence, &[Add(Shield, 35.0), Scale(HullPoints, 0.8)]),
        Lifeboat "lifeboat" "Lifeboat" "Survive one death. Score 25% less."
            => (Theme::Defence, &[Add(Revives, 1.0), Scale(ScoreValue, 0.75)]),
        Gunsmith "gunsmith" "Gunsmith" "Your first weapon starts at level 3."
            => (Theme::Weapon, &[Add(FirstWeaponLevel, 2.0)]),
        Scoop "scoop" "Scoop" "Scrap flies to you from 60% farther away."
            => (Theme::Scrap, &[Scale(Magnet, 1.6)]),
        LoadedDice "loaded-dice" "Loaded Dice" "Two more rerolls and two more banishes."
            => (Theme::Scrap, &[Add(Rerolls, 2.0), Add(Banishes, 2.0)]),
        HeadStart "head-start" "Head Start" "Pick two cards before you set off."
            => (Theme::Scrap, &[Add(FreeCards, 2.0)]),
        Bounty "bounty" "Bounty" "30% more enemies, and 30% more score."
            => (Theme::Scrap, &[Scale(Crowding, 1.3), Scale(ScoreValue, 1.3)]),
    }
}

impl Mod {
    pub fn theme(self) -> Theme {
        self.row().0
    }

    pub fn tweaks(self) -> &'static [Tweak] {
        self.row().1
    }
}
