//! The upgrades that cards offer. Each level applies a row's tweaks once more.

use super::Stat::{self, *};
use super::Tweak::{self, Add, Scale};

/// What part of the ship an upgrade or mod is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Speed,
    Heat,
    Ram,
    Defence,
    Weapon,
    Scrap,
}

use Theme::{Defence, Heat, Ram, Scrap, Speed, Weapon};

pub struct UpgradeRow {
    pub theme: Theme,
    pub levels: u8,
    pub tweaks: &'static [Tweak],
    /// It is not offered to a ship on which this number is 0, since it would do nothing there.
    pub needs: Option<Stat>,
}

const fn row(theme: Theme, levels: u8, tweaks: &'static [Tweak]) -> UpgradeRow {
    UpgradeRow { theme, levels, tweaks, needs: None }
}

impl UpgradeRow {
    const fn needing(self, stat: Stat) -> Self {
        Self { needs: Some(stat), ..self }
    }
}

content! {
    /// A lasting improvement, taken from a card.
    Upgrade: UpgradeRow {
        Injectors "injectors" "Injectors" "More thrust: reach ram speed sooner and get it back faster."
            => row(Speed, 4, &[Add(Thrust, 70.0)]),
        Overdrive "overdrive" "Overdrive" "A higher top speed, and the thrust to reach it. Faster rams hit harder."
            => row(Speed, 4, &[Add(TopSpeed, 28.0), Add(Thrust, 35.0)]),
        Keel "keel" "Keel" "While you thrust, your drift swings round to where you point, at no cost in speed."
            => row(Speed, 2, &[Add(Grip, 1.5)]),
        Kickstart "kickstart" "Kickstart" "Coast for half a second, and your next thrust starts with a burst."
            => row(Speed, 2, &[Add(Kick, 110.0)]),
        SonicBoom "sonic-boom" "Sonic Boom" "Reaching ram speed sets off a blast around you, once every 2 s."
            => row(Speed, 3, &[Add(Stat::SonicBoom, 22.0)]),
        Dynamo "dynamo" "Dynamo" "Weapons fire faster while you are at ram speed."
            => row(Speed, 3, &[Add(Stat::Dynamo, 0.25)]),
        Stargazer "stargazer" "Stargazer" "Shooting stars come more often, and Star Power lasts longer."
            => row(Speed, 2, &[Scale(StarGap, 0.75), Add(StarPower, 2.0)]),

        Radiator "radiator" "Radiator" "Shed heat faster when you let go, and recover sooner from a burnout."
            => row(Heat, 3, &[Scale(Cooling, 1.4)]),
        Supercharger "supercharger" "Supercharger" "Much more thrust, and the engine reaches the redline sooner."
            => row(Heat, 3, &[Scale(Thrust, 1.25), Scale(Heating, 1.3)]),
        BurningWake "burning-wake" "Burning Wake" "Above 50 heat, your exhaust leaves a trail that burns what follows you."
            => row(Heat, 3, &[Add(Wake, 7.0)]),
        Meltdown "meltdown" "Meltdown" "A burnout detonates, wrecking everything around you."
            => row(Heat, 3, &[Add(Stat::Meltdown, 150.0)]),
        WhiteHot "white-hot" "White Hot" "The hotter you run, the harder you ram."
            => row(Heat, 3, &[Add(Stat::WhiteHot, 0.45)]),
        ThermalRounds "thermal-rounds" "Thermal Rounds" "The hotter you run, the harder your weapons hit."
            => row(Heat, 3, &[Add(Stat::ThermalRounds, 0.3)]),
        Exchanger "exchanger" "Heat Exchanger" "Heat that you shed by coasting recharges your shield."
            => row(Heat, 2, &[Add(Stat::Exchanger, 20.0)]).needing(Shield),
        Quench "quench" "Quench" "In the redline each ram sheds heat, so the chain lasts while you keep hitting."
            => row(Heat, 2, &[Add(Stat::Quench, 0.5)]),
        Tempered "tempered" "Tempered Hull" "You take less damage while thrusting in the redline."
            => row(Heat, 2, &[Add(Stat::Tempered, 0.35)]),
        Failsafe "failsafe" "Failsafe" "A burnout no longer harms the hull, and the stall is much shorter."
            => row(Heat, 1, &[Scale(BurnoutHarm, 0.0), Add(StallCut, 0.6)]),
        ColdSnap "cold-snap" "Cold Snap" "While you coast and cool, enemies near you slow down and start no attack."
            => row(Heat, 2, &[Add(Frost, 110.0)]),

        RamPlate "ram-plate" "Ram Plate" "Every ram hits harder."
            => row(Ram, 5, &[Scale(RamDamage, 1.25)]),
        KeenEdge "keen-edge" "Keen Edge" "You can ram at a lower speed."
            => row(Ram, 3, &[Scale(RamSpeed, 0.82)]),
        FollowThrough "follow-through" "Follow-Through" "A ram that kills gives back speed that it cost. Plough on through the pack."
            => row(Ram, 2, &[Add(Stat::FollowThrough, 0.5)]),
        Bowling "bowling" "Bowling" "What you kill by ramming flies on and smashes into others."
            => row(Ram, 3, &[Add(Stat::Bowling, 0.35)]),
        Shockwave "shockwave" "Shockwave" "Each ram sends out a wave that hits everything close by."
            => row(Ram, 3, &[Add(Stat::Shockwave, 0.2)]),
        Shrapnel "shrapnel" "Shrapnel" "What you kill by ramming bursts forward in a spray of shards."
            => row(Ram, 3, &[Add(Stat::Shrapnel, 3.0)]),
        Bullseye "bullseye" "Bullseye" "A T-bone, a ram square on, hits far harder."
            => row(Ram, 3, &[Add(Stat::Bullseye, 0.4)]),
        Plough "plough" "Plough" "At ram speed, your bow wave strikes enemies that you only pass."
            => row(Ram, 3, &[Add(Stat::Plough, 12.0)]),
        Siphon "siphon" "Siphon" "Each ram recharges your shield."
            => row(Ram, 3, &[Add(Stat::Siphon, 1.5)]).needing(Shield),
        CanOpener "can-opener" "Can Opener" "Rams go through armour and spikes as if they were not there."
            => row(Ram, 1, &[Add(Stat::CanOpener, 1.0)]),
        Rampage "rampage" "Rampage" "Each ram in a streak hits harder than the last, up to ten times."
            => row(Ram, 3, &[Add(Stat::Rampage, 0.08)]),
        Percussion "percussion" "Percussion" "Each ram reloads part of every weapon."
            => row(Ram, 2, &[Add(Stat::Percussion, 0.3)]),

        Plating "plating" "Plating" "More hull, added at once."
            => row(Defence, 4, &[Add(HullPoints, 30.0)]),
        Capacitor "capacitor" "Capacitor" "A larger shield that starts to recharge sooner."
            => row(Defence, 3, &[Add(Shield, 20.0), Scale(ShieldDelay, 0.8)]),
        Nanites "nanites" "Nanites" "The hull slowly repairs itself."
            => row(Defence, 3, &[Add(Mending, 0.3)]),
        Backlash "backlash" "Backlash" "When your shield breaks it explodes, and wipes out enemy shots near you."
            => row(Defence, 2, &[Add(Stat::Backlash, 70.0)]).needing(Shield),
        Deflector "deflector" "Deflector" "At ram speed, shots that meet your bow wave are sent back."
            => row(Defence, 1, &[Add(Stat::Deflector, 1.0)]),
        Afterimage "afterimage" "Afterimage" "Nothing can hurt you for a moment after a ram."
            => row(Defence, 2, &[Add(Stat::Afterimage, 0.15)]),
        SpareCore "spare-core" "Spare Core" "The next time you would die, come back with half your hull."
            => row(Defence, 1, &[Add(Revives, 1.0)]),

        Calibre "calibre" "Calibre" "All weapons hit harder."
            => row(Weapon, 4, &[Add(WeaponDamage, 0.2)]),
        Autoloader "autoloader" "Autoloader" "All weapons fire faster."
            => row(Weapon, 4, &[Add(FireRate, 0.18)]),
        WideBore "wide-bore" "Wide Bore" "Shots and beams go farther, and blasts grow wider."
            => row(Weapon, 3, &[Add(Reach, 0.18)]),
        TwinFeed "twin-feed" "Twin Feed" "One more shot, blade or jump for each weapon that has several."
            => row(Weapon, 2, &[Add(ExtraShots, 1.0)]),

        Magnet "magnet" "Magnet" "Scrap flies to you from farther away."
            => row(Scrap, 3, &[Add(Stat::Magnet, 55.0)]),
        Refinery "refinery" "Refinery" "Scrap is worth more, so levels come sooner."
            => row(Scrap, 3, &[Add(ScrapValue, 0.15)]),
        Payday "payday" "Payday" "Let go from the redline to pull in scrap. The longer the chain, the wider the pull."
            => row(Scrap, 1, &[Add(Stat::Payday, 180.0)]),
    }
}

impl Upgrade {
    pub fn theme(self) -> Theme {
        self.row().theme
    }

    /// How many times it can be taken.
    pub fn levels(self) -> u8 {
        self.row().levels
    }
}
