//! What rules can do. An effect with a place happens where its moment did, which is at the ship unless it says otherwise.

use super::{Afflict, Buff, EnemyKind, Moment, Projectile, Pull, Seek, Surge, Unit, Zap};
use crate::pack::declare::{record, words};
use crate::pack::{Amount, Id};

words! {
    /// Something that a rule does.
    pub enum Effect {
        /// Sets off an explosion that hurts enemies.
        Blast(Blast);
        /// Hurts the ship, if it is within the radius.
        Harm(Blast);
        /// Wipes out the enemy's shots within this many units.
        Wipe(Amount = Amount::of(150.0), 0..=2000);
        /// Slows the enemies within this many units, and keeps them from starting an attack.
        Chill(Amount = Amount::of(100.0), 0..=2000);
        /// At ram speed, strikes the enemies that the ship passes.
        Plough(Plough);
        /// Sends a projectile on along the ram, as large as the enemy.
        Bowl(Bowl);
        /// Throws projectiles forward, in a spray.
        Spray(Spray);
        /// Leaves projectiles behind the ship, evenly spaced.
        Trail(Trail);
        /// Sends the enemy's shot back as a projectile of the ship's.
        Deflect(Deflect);
        /// Brings out enemies.
        Summon(Brood);
        /// Adds this much speed toward where the stick points, in units/s.
        Kick(Amount = Amount::of(100.0), 0..=2000);
        /// Swings the ship's drift round toward its thrust, at this many radians a second.
        Grip(Amount = Amount::of(1.0), 0..=60);
        /// Gives back this share of the speed that a ram cost.
        Regain(Amount = Amount::of(0.5), 0..=1);
        /// Takes heat from the engine.
        Cool(Cool);
        /// Adds this much heat to the engine.
        Heat(Amount = Amount::of(10.0), 0..=100);
        /// Mends this many hit points.
        Mend(Scaled);
        /// Adds this much charge to the shield.
        Recharge(Scaled);
        /// Makes the ship invulnerable for this many seconds.
        Shelter(Amount = Amount::of(0.2), 0..=60);
        /// Loads every weapon by this share of its reload.
        Reload(Amount = Amount::of(0.5), 0..=1);
        /// Draws in the pickups within this many units.
        Attract(Scaled);
        /// Puts a status on enemies.
        Afflict(Afflict);
        /// Throws lightning.
        Zap(Zap);
        /// Tugs enemies together.
        Pull(Pull);
        /// Turns the ship toward an enemy.
        Seek(Seek);
        /// Hooks an enemy or a rock within this many units, and swings round it while the rule happens in every tick.
        Swing(Amount = Amount::of(700.0), 0..=2000);
        /// Changes the ship's numbers for a while.
        Buff(Buff);
        /// Gives a fading surge of speed, in a pack with Mach stages.
        Surge(Surge);
        /// Adds this share of a Mach stage to the pressure, or takes it away.
        Press(Amount = Amount::of(0.05), -1..=1);
        /// Fires a slam toward where the stick points, whatever the heat. A power of 1 is a slam from the window.
        Slam(Amount = Amount::of(1.0), 0..=1);
        /// Shakes this much scrap loose.
        Scrap(Scaled);
        /// Raises the damage in question by this share.
        Amplify(Scaled);
        /// Lowers the damage in question by this share.
        Dampen(Amount = Amount::of(0.5), 0..=1);
        /// Makes the weapon in question reload faster by this share.
        Hasten(Amount = Amount::of(0.25), 0..=10);
    }

    /// What an amount is multiplied by.
    pub enum Per: Copy {
        /// Nothing: it is as given.
        Once;
        /// The heat, as a share of 100.
        Heat;
        /// The heat that was shed in this tick, as a share of 100.
        HeatShed;
        /// The rams that came just before this one, up to ten.
        Streak;
        /// The chain's multiplier.
        Chain;
        /// The salvaged parts that the ship holds.
        Parts;
        /// The damage of the ram, the kill or the shot.
        Damage;
        /// The Mach stage.
        Mach;
        /// How far the heat is below 100, as a share of 100.
        Cold;
        /// The share of the shield that is left.
        Shield;
    }
}

record! {
    /// An amount that grows with something.
    pub struct Scaled {
        /// The amount, before it is multiplied.
        by: Amount = Amount::of(1.0), 0..=10_000;
        /// What it is multiplied by.
        per: Per;
    }

    /// An explosion.
    pub struct Blast {
        /// In units.
        radius: Amount = Amount::of(80.0), 0..=2000;
        /// What it does to each thing that it touches.
        damage: Amount = Amount::of(20.0), 0..=100_000;
        /// What the damage is multiplied by.
        per: Per;
    }

    /// A bow wave that strikes.
    pub struct Plough {
        /// How far it reaches past the hull, in units.
        width: Amount = Amount::of(12.0), 0..=500;
        /// Its damage, as a share of a ram's.
        share: Amount = Amount::of(0.5), 0..=10;
    }

    /// A wreck that flies on.
    pub struct Bowl {
        /// What flies.
        projectile: Id<Projectile>;
        /// Its damage, as a share of the ram's.
        share: Amount = Amount::of(0.35), 0..=10;
        /// Its speed on top of the ship's, in units/s.
        speed: f32 = 320.0, 0..=3000;
        /// How long it flies.
        seconds: f32 = 0.5, 0..=30;
    }

    /// A spray of shards.
    pub struct Spray {
        /// What flies.
        projectile: Id<Projectile>;
        /// How many.
        count: Amount = Amount::of(3.0), 0..=32;
        /// The damage of each.
        damage: Amount = Amount::of(10.0), 0..=100_000;
        /// What the damage is multiplied by.
        per: Per;
        /// How far to either side of the ship's course they may go, in radians.
        spread: f32 = 0.7, 0..=3.2;
        /// The least and the most speed on top of the ship's, in units/s.
        speed: [f32; 2] = [220.0, 380.0], 0..=3000;
        /// How long they fly.
        seconds: f32 = 0.4, 0..=30;
    }

    /// A trail behind the ship.
    pub struct Trail {
        /// What is left.
        projectile: Id<Projectile>;
        /// The damage of each.
        damage: Amount = Amount::of(7.0), 0..=100_000;
        /// The gap between two, in units.
        spacing: f32 = 26.0, 1..=2000;
        /// How long each lasts.
        seconds: f32 = 2.0, 0..=30;
    }

    /// A shot sent back.
    pub struct Deflect {
        /// What it becomes.
        projectile: Id<Projectile>;
        /// Its damage, as a multiple of what it was meant to do.
        share: Amount = Amount::of(4.0), 0..=100;
        /// In units/s.
        speed: f32 = 700.0, 0..=3000;
        /// How long it flies.
        seconds: f32 = 0.7, 0..=30;
    }

    /// Enemies that come out of something.
    pub struct Brood {
        /// Their kind.
        enemy: Id<EnemyKind>;
        /// How many. An elite's brood is twice as large.
        count: u32 = 1, 0..=32;
    }

    /// Heat taken from the engine.
    pub struct Cool {
        /// How much.
        by: Amount = Amount::of(10.0), 0..=100;
        /// It never takes the heat below this.
        down_to: f32, 0..=100;
    }
}

impl Effect {
    /// The [questions](Moment::is_question) that it can answer.
    pub(super) fn questions(&self) -> &'static [Moment] {
        match self {
            Self::Amplify(_) | Self::Dampen(_) => &[Moment::Ramming, Moment::Firing, Moment::Hurting],
            Self::Hasten(_) => &[Moment::Firing],
            Self::Deflect(_) => &[Moment::Incoming],
            _ => &[],
        }
    }

    pub(super) fn fits(&self, moment: Moment) -> bool {
        if moment.is_question() { self.questions().contains(&moment) } else { self.questions().is_empty() }
    }

    /// What its amount is multiplied by, if it can be.
    pub fn per(&self) -> Option<Per> {
        match self {
            Self::Blast(Blast { per, .. }) | Self::Spray(Spray { per, .. }) | Self::Zap(Zap { per, .. }) => {
                Some(*per)
            }
            Self::Mend(by) | Self::Recharge(by) | Self::Scrap(by) | Self::Amplify(by) => Some(by.per),
            _ => None,
        }
    }

    /// The number that says most about it: its label, its unit, and its value at each level.
    pub(super) fn figure(&self) -> (&'static str, Unit, &Amount) {
        static ONE: std::sync::LazyLock<Amount> = std::sync::LazyLock::new(|| Amount::of(1.0));
        match self {
            Self::Blast(blast) if blast.radius.grows() && !blast.damage.grows() => {
                ("Blast radius", Unit::Plain, &blast.radius)
            }
            Self::Blast(Blast { damage, per: Per::Damage, .. }) => ("Blast's share", Unit::Percent, damage),
            Self::Blast(blast) => ("Blast damage", Unit::Plain, &blast.damage),
            Self::Harm(blast) => ("Damage taken", Unit::Plain, &blast.damage),
            Self::Wipe(radius) => ("Wipe reach", Unit::Plain, radius),
            Self::Chill(radius) => ("Chill reach", Unit::Plain, radius),
            Self::Plough(plough) => ("Extra width", Unit::Plain, &plough.width),
            Self::Bowl(bowl) => ("Wreck's share of the ram", Unit::Percent, &bowl.share),
            Self::Spray(spray) => ("Shards", Unit::Plain, &spray.count),
            Self::Trail(trail) => ("Wake damage", Unit::Plain, &trail.damage),
            Self::Deflect(deflect) => ("Returns shots", Unit::YesOrNo, &deflect.share),
            Self::Summon(_) => ("Brings enemies", Unit::YesOrNo, &ONE),
            Self::Kick(speed) => ("Burst of speed", Unit::Plain, speed),
            Self::Grip(rate) => ("Grip", Unit::PerSecond, rate),
            Self::Regain(share) => ("Lost speed returned", Unit::Percent, share),
            Self::Cool(cool) => ("Heat shed", Unit::Plain, &cool.by),
            Self::Heat(heat) => ("Heat added", Unit::Plain, heat),
            Self::Mend(points) => ("Hull mended", Unit::Plain, &points.by),
            Self::Recharge(charge) => ("Shield gained", Unit::Plain, &charge.by),
            Self::Shelter(seconds) => ("Safe for", Unit::Seconds, seconds),
            Self::Reload(share) => ("Reload", Unit::Percent, share),
            Self::Attract(reach) => ("Pull", Unit::Plain, &reach.by),
            Self::Afflict(afflict) => ("Lasts", Unit::Seconds, &afflict.seconds),
            Self::Zap(zap) => ("Jumps", Unit::Plain, &zap.jumps),
            Self::Pull(Pull { radius: reach, .. }) | Self::Seek(Seek { reach, .. }) | Self::Swing(reach) => {
                ("Reach", Unit::Plain, reach)
            }
            Self::Buff(buff) => ("Stacks", Unit::Plain, &buff.stacks),
            Self::Surge(surge) => ("Surge", Unit::Percent, &surge.by),
            Self::Press(share) => ("Pressure", Unit::Percent, share),
            Self::Slam(power) => ("Slam power", Unit::Percent, power),
            Self::Scrap(scrap) => ("Scrap", Unit::Plain, &scrap.by),
            Self::Amplify(share) => ("Damage bonus", Unit::Percent, &share.by),
            Self::Dampen(share) => ("Damage stopped", Unit::Percent, share),
            Self::Hasten(share) => ("Fire rate", Unit::Percent, share),
        }
    }
}
