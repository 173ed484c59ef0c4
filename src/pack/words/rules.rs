//! A rule: on a moment, if conditions hold, do effects.

use super::{Effect, Sound, Status, Unit, Upgrade};
use crate::pack::declare::{Each, Words, record, words};
use crate::pack::{Amount, Id};

record! {
    /// Something that happens by itself. An enemy's rules hold only for the moments that involve one of its kind.
    pub struct Rule {
        /// The moment at which it is tried.
        on: Moment;
        /// What must all be true.
        r#if: Each<Condition>;
        /// What it does, in order.
        r#do: Each<Effect>;
        /// Seconds before it can happen again.
        cooldown: Amount, 0..=3600;
        /// It happens only once in this many times that it could.
        every: Amount = Amount::of(1.0), 1..=100_000;
        /// What is heard when it happens. If not given, its effects decide.
        sound: Option<Sound>;
        /// What a card calls the first effect's number, if not by the effect's own name for it.
        label: Option<String>;
        /// How a card shows that number, if not in the effect's own way.
        unit: Option<Unit>;
        /// The upgrade that its damage is credited to, if not the entry that holds it.
        credit: Id<Upgrade>;
    } checked by Rule::check;
}

words! {
    /// When a rule is tried. Those that end in "ing" are asked before something is settled, and can only change it.
    pub enum Moment: Copy {
        /// Every tick, while the ship is alive.
        Tick;
        /// Thrust is about to begin.
        Ignite;
        /// Every tick in which the ship is about to thrust.
        Thrust;
        /// Every tick, once the ship has moved and met whatever it touched.
        Move;
        /// The ship has just reached the speed that a ram takes.
        RamSpeed;
        /// A ram has landed. It happens at the point of contact.
        Ram;
        /// An enemy has been killed, by anything. It happens where the enemy was.
        Kill;
        /// An attack has hurt the ship.
        Hurt;
        /// The shield has broken.
        ShieldBreak;
        /// The engine has burned out.
        Burnout;
        /// The redline chain has ended.
        ChainEnd;
        /// A slam has begun.
        Slam;
        /// The ship has reached a higher Mach stage.
        Climb;
        /// A salvaged part has bolted on. It happens at the part.
        PartGained;
        /// A salvaged part has been knocked off. It happens at the part.
        PartLost;
        /// The ship has come back from death.
        Revive;
        /// A slam has ended.
        SlamEnd;
        /// The stall of a burnout is over.
        Recover;
        /// The bow wave has swallowed motes. Each counts toward `every`, and it happens once in a tick at most.
        Swallow;
        /// The ship has shattered a rock. It happens where the rock was.
        Smash;
        /// A weapon has hit an enemy. A weapon's own rules hear only of its own hits.
        Hit;
        /// A ram's damage is being worked out.
        Ramming;
        /// A weapon's damage and reload are being worked out.
        Firing;
        /// The damage of an attack on the ship is being worked out.
        Hurting;
        /// An enemy's shot has met the bow, and may be deflected.
        Incoming;
    }

    /// Something that is true or not.
    pub enum Condition {
        /// The heat is above this.
        HeatAbove(Amount, 0..=100);
        /// The heat is below this.
        HeatBelow(Amount, 0..=100);
        /// The speed is above this, in units/s.
        SpeedAbove(Amount, 0..=5000);
        /// The speed is below this, in units/s.
        SpeedBelow(Amount, 0..=5000);
        /// Less than this share of the hull is left.
        HullBelow(Amount, 0..=1);
        /// The ship has coasted for at least this many seconds.
        CoastedFor(Amount, 0..=600);
        /// Whether the ship is thrusting.
        Thrusting(bool = true);
        /// Whether the ship is stalled by a burnout.
        Stalled(bool = true);
        /// Whether the ship is thrusting above 95 heat.
        Redlining(bool = true);
        /// Whether the ship is fast enough to ram.
        AtRamSpeed(bool = true);
        /// The Mach stage is this or higher.
        MachAtLeast(Amount, 0..=8);
        /// The Mach stage is lower than this.
        MachBelow(Amount, 0..=9);
        /// The ship holds at least this many salvaged parts.
        PartsAtLeast(Amount, 0..=100);
        /// Whether a slam is under way.
        Slamming(bool = true);
        /// Whether a slam from the window is under way.
        PerfectSlam(bool = true);
        /// Whether the ram was square on.
        Tbone(bool = true);
        /// Whether the enemy died of it.
        Killed(bool = true);
        /// Whether a ram did it.
        Rammed(bool = true);
        /// Whether the enemy is an elite.
        Elite(bool = true);
        /// Whether the enemy is an elite, a tough kind or part of a boss.
        Big(bool = true);
        /// The enemy has this status.
        EnemyIs(Status);
        /// More than this share of the shield is left.
        ShieldAbove(Amount, 0..=1);
        /// The ship's course has been turning at less than this many radians a second.
        TurningBelow(Amount, 0..=3);
        /// Luck strikes, as it does this share of the time.
        Chance(Amount, 0..=1);
    }
}

impl Moment {
    /// Whether it asks about a number, rather than tells of something that happened.
    pub fn is_question(self) -> bool {
        matches!(self, Self::Ramming | Self::Firing | Self::Hurting | Self::Incoming)
    }

    /// Whether an enemy's rules can hold for it.
    pub fn involves_an_enemy(self) -> bool {
        matches!(self, Self::Ram | Self::Ramming | Self::Kill | Self::Hurt | Self::Hurting | Self::Hit)
    }
}

impl Rule {
    fn check(&self) -> Result<(), String> {
        let Some(misfit) = self.r#do.0.iter().find(|effect| !effect.fits(self.on)) else { return Ok(()) };
        let (effect, moment) = (<dyn Words>::spelling(misfit), <dyn Words>::spelling(&self.on));
        let questions: Vec<String> = misfit.questions().iter().map(|on| <dyn Words>::spelling(on)).collect();
        Err(if questions.is_empty() {
            format!("field \"do\": \"{effect}\" cannot happen on {moment}, which only asks about something")
        } else {
            format!("field \"do\": \"{effect}\" needs \"on\" to be {}, not {moment}", questions.join(" or "))
        })
    }

    /// The number that a card shows for it: its label, its unit, and its value at each level.
    pub fn figure(&self) -> Option<(&str, Unit, &Amount)> {
        let (label, unit, amount) = self.r#do.0.first()?.figure();
        Some((self.label.as_deref().unwrap_or(label), self.unit.unwrap_or(unit), amount))
    }
}
