//! Bosses: a body, and phases of moves.

use super::{Art, Brood, EnemyKind, Gun, Music, Rgb};
use crate::pack::Id;
use crate::pack::declare::{entry, record, words};

pub const MOST_LIMBS: usize = 12;
pub const MOST_SHELLS: usize = 5;

entry! {
    /// What waits at the end of a sector.
    pub struct BossKind in bosses {
        /// In units.
        radius: f32 = 50.0, 10..=200;
        /// Hit points, before the danger's toughness.
        hp: f32 = 4000.0, 1..=10_000_000;
        /// How it moves, and where it keeps its limbs and its weak spot.
        body: Body;
        /// How many limbs a serpent or a ring has.
        limbs: u32, 0..=12;
        /// What they are, if not the usual kind.
        limb: Id<EnemyKind>;
        /// Their radius, if not the usual one.
        limb_radius: Option<f32>, 5..=200;
        /// Multiplies the distance between a serpent's segments, and the radius of a ring.
        spread: f32 = 1.0, 0.5..=6;
        /// When its weak spot can be rammed.
        opens: Opens;
        /// Whether a serpent or a runner has its weak spot on its nose, and not at its tail.
        head_on: bool;
        /// Enemies round the arena that keep its weak spot shut. They come back in each later phase, with one more.
        wards: Option<Brood>;
        /// The heat that it gives the ship each second, as far as the foot of the redline.
        warms: f32, 0..=1000;
        /// The moves that it cycles through in each phase. The phases share its hit points equally.
        phases: Vec<Vec<Id<Move>>>;
        /// How the results screen says that it killed the player.
        epitaph: String;
        /// Its drawing. If not given, its body decides.
        art: Art;
        /// Its colour.
        color: Option<Rgb>;
        /// What plays during the fight.
        music: Music = Music::Boss;
    }

    /// One attack of a boss: a wind-up with its warning, a strike, and a rest.
    pub struct Move in moves {
        /// What it does.
        does: Strike;
        /// Seconds of warning.
        wind_up: f32 = 1.0, 0..=60;
        /// Seconds that it lasts.
        strike: f32 = 1.0, 0..=60;
        /// Seconds before the next.
        rest: f32 = 1.0, 0..=60;
        /// If given, the boss waits to be within this many units of the ship before it begins.
        range: Option<f32>, 100..=10_000;
        /// All but the first of its shells, and what it summons, fall this far from where the ship is expected.
        scatter: f32 = 150.0, 0..=2000;
        /// What each shot, shell, pulse or touch does to the ship.
        damage: f32 = 12.0, 0..=100_000;
        /// How many shots, shells, beams or enemies it has in the first phase.
        count: u32 = 3, 1..=32;
        /// How many more in each later phase.
        count_per_phase: u32 = 1, 0..=8;
    }
}

words! {
    /// How a boss moves, and where it keeps its limbs and its weak spot.
    pub enum Body {
        /// It stalks the ship, with its weak spot on its back.
        Brute(Pace);
        /// It weaves round the arena with its limbs in a line behind it, and its weak spot at the tail.
        Serpent(Pace);
        /// It holds the centre inside a turning ring of limbs, with its weak spot facing the gap.
        Ring;
        /// It holds the centre, and its weak spot moves round after every ram.
        Vented;
        /// A serpent that laps the arena's river at this multiple of the craft's top speed at Mach 1, and bolts when hit.
        Runner(f32 = 1.3, 0.1..=5);
        /// It holds the centre and swings its limbs in one arm, with its weak spot at the tip. A ram reverses the swing.
        Flail;
    }

    /// When a boss's weak spot can be rammed.
    pub enum Opens: Copy {
        /// At any time, but for a while after each ram.
        Always;
        /// Only while the boss is stunned. A ram ends the stun.
        WhenStunned;
        /// At any time, but only by a slam.
        ToASlam;
    }

    /// What a boss's move does.
    pub enum Strike {
        /// Fans of shot at the ship.
        Fan(Volleys);
        /// Shots evenly all round, from arms that turn.
        Ring(Volleys);
        /// A dash that hurts by touch.
        Dash(Dash);
        /// Shells of this radius round where the ship is heading, five at most.
        Barrage(f32 = 72.0, 0..=1000);
        /// Heat beams of this length that sweep the arena.
        Beams(f32 = 700.0, 0..=5000);
        /// Two shots from every limb.
        Broadside(Gun);
        /// A ring of these enemies near the ship.
        Summon(Id<EnemyKind>);
        /// It jumps to the side that the ship is turning from, as far off as the craft flies in this many seconds at Mach 1. It rests stunned, with its back to the ship.
        Blink(f32 = 3.0, 1..=20);
    }
}

record! {
    /// How fast a boss travels. Each later phase adds a fifth.
    pub struct Pace {
        /// In units/s.
        speed: f32 = 45.0, 0..=2000;
        /// In radians a second.
        turn: f32 = 0.8, 0..=10;
    }

    /// Shots that come again and again for as long as the strike lasts.
    pub struct Volleys {
        /// What is shot.
        gun: Gun;
        /// Seconds between volleys.
        every: f32 = 0.5, 0.05..=60;
        /// How many times as fast as the boss the arms of a ring turn.
        twist: f32 = 1.0, 0..=20;
    }

    /// A boss's dash.
    pub struct Dash {
        /// In units/s.
        speed: f32 = 500.0, 1..=3000;
        /// Whether hitting the wall leaves it stunned for its rest.
        stuns: bool;
        /// Whether it does so wherever it ends.
        spends: bool;
    }
}

impl Body {
    /// Whether its limbs lie in a line.
    pub fn has_spine(&self) -> bool {
        matches!(self, Self::Serpent(_) | Self::Runner(_) | Self::Flail)
    }
}
