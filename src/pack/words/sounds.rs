//! The sounds and the music that entries choose from.

use super::{Blades, Pattern, Weapon};
use crate::pack::declare::{record, words};

words! {
    /// A sound from the game's library.
    pub enum Sound: Copy {
        /// No sound.
        Silence;
        /// A light gun.
        Gun;
        /// A heavy gun.
        Scatter;
        /// A railgun.
        Rail;
        /// A launch.
        Missile;
        /// Lightning.
        Zap;
        /// A beam.
        Beam;
        /// Something dropped.
        Mine;
        /// An explosion.
        Blast;
        /// A gust of fire.
        Flame;
        /// A light hit.
        Hit;
        /// A blow on armour.
        Clang;
        /// A dull knock.
        Bump;
        /// A sonic boom.
        Boom;
        /// Rock breaking.
        Shatter;
        /// Metal breaking.
        PartBreak;
        /// A shield failing.
        ShieldBreak;
        /// A small death.
        Kill;
        /// A large death.
        KillLarge;
        /// A warning of an attack.
        WindUp;
        /// An enemy's shot.
        EnemyShot;
        /// An arrival.
        Warp;
        /// A spring.
        Spring;
        /// An alarm.
        Warning;
    }

    /// A piece of the game's music.
    pub enum Music: Copy {
        /// The first sector's tune.
        Sector1;
        /// The second sector's tune.
        Sector2;
        /// The third sector's tune.
        Sector3;
        /// The tune of a boss fight.
        Boss;
        /// The tune of a race.
        Race;
        /// The tune of a landing.
        Landing;
        /// The tune of the menus.
        Menu;
        /// A glassy tune of bells.
        Crystal;
        /// A fast, soaring tune.
        Gale;
        /// A slow, heavy tune that keeps falling.
        Abyss;
    }
}

record! {
    /// What an enemy sounds like.
    pub struct Voice {
        /// As it starts to wind up.
        wind_up: Sound = Sound::WindUp;
        /// As it shoots.
        shot: Sound = Sound::EnemyShot;
        /// As it dies. If not given, its size decides.
        death: Option<Sound>;
    }
}

impl Weapon {
    /// The sound of it going off.
    pub fn report(&self) -> Sound {
        self.sound.unwrap_or(match self.pattern {
            Pattern::Ahead(_) => Sound::Gun,
            Pattern::Broadside(_) | Pattern::Ring(_) | Pattern::Scatter(_) => Sound::Scatter,
            Pattern::Bursting(_) | Pattern::Throw(_) => Sound::Missile,
            Pattern::Drop(_) | Pattern::Place(_) => Sound::Mine,
            Pattern::Rail(_) => Sound::Rail,
            Pattern::Beam(_) => Sound::Beam,
            Pattern::Lightning(_) | Pattern::Blades(Blades { lightning: Some(_), .. }) => Sound::Zap,
            Pattern::Flame(_) | Pattern::Aura | Pattern::Vent(_) => Sound::Flame,
            Pattern::Blades(_) | Pattern::Ball | Pattern::Vortex(_) => Sound::Silence,
        })
    }
}
