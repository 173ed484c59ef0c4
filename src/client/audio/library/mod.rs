//! Every sound by name, and the row that says how it is made and played.
//!
//! Tuned recipes are written in A minor pentatonic, and are moved into the music's key when they play.

mod combat;
mod instruments;
mod interface;
mod landing;
mod places;
mod race;
mod rewards;
mod ship;
mod shipyard;
mod speed;
mod vessels;
mod weapons;

use super::synth::{Layer, Recipe};

/// Who gives way when voices run short.
#[derive(Clone, Copy, PartialEq)]
pub enum Rank {
    /// One of many. The first to be dropped.
    Crowd,
    /// Tells the player something about their own ship or choice.
    Player,
    /// Rare and big. The music steps back for it.
    Moment,
}

#[derive(Clone, Copy)]
pub enum Tuning {
    /// A little different each time.
    Varied,
    /// Always the same, like a signal.
    Fixed,
    InKey,
    /// In key, and one note higher for each repeat in a streak.
    Climbing,
}

/// A one-shot sound.
#[derive(Clone, Copy)]
pub struct Effect {
    pub recipe: Recipe,
    pub rank: Rank,
    pub tuning: Tuning,
    /// The least time (s) between two starts.
    pub gap: f32,
}

const fn crowd(loudness: f32, layers: &'static [Layer]) -> Effect {
    Effect { rank: Rank::Crowd, gap: 0.07, ..player(loudness, layers) }
}

const fn player(loudness: f32, layers: &'static [Layer]) -> Effect {
    Effect { recipe: Recipe::once(loudness, layers), rank: Rank::Player, tuning: Tuning::Varied, gap: 0.05 }
}

const fn moment(loudness: f32, layers: &'static [Layer]) -> Effect {
    Effect { rank: Rank::Moment, tuning: Tuning::InKey, gap: 0.5, ..player(loudness, layers) }
}

impl Effect {
    const fn tuning(self, tuning: Tuning) -> Self {
        Self { tuning, ..self }
    }

    const fn gap(self, gap: f32) -> Self {
        Self { gap, ..self }
    }
}

/// Declares an enum, the list of its variants, and the row of each.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident: $row:ty { $($variant:ident => $value:path,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn row(self) -> &'static $row {
                const ROWS: &[$row] = &[$($value,)*];
                &ROWS[self as usize]
            }
        }
    };
}

table! {
    /// The one-shots, in the order in which they are baked and given voices.
    Sound: Effect {
        UiMove => interface::UI_MOVE,
        UiPress => interface::UI_PRESS,
        UiBack => interface::UI_BACK,
        UiRefuse => interface::UI_REFUSE,
        Ignite => ship::IGNITE,
        RamReady => ship::RAM_READY,
        Bump => ship::BUMP,
        Ram => ship::RAM,
        Chain => ship::CHAIN,
        TBone => ship::T_BONE,
        Boom => speed::BOOM,
        Slam => speed::SLAM,
        SlamWindow => speed::SLAM_WINDOW,
        PerfectSlam => speed::PERFECT_SLAM,
        MachLost => speed::MACH_LOST,
        Shatter => speed::SHATTER,
        Burnout => ship::BURNOUT,
        Recover => ship::RECOVER,
        RockHit => ship::ROCK_HIT,
        ShieldHit => ship::SHIELD_HIT,
        ShieldBreak => ship::SHIELD_BREAK,
        ShieldRestore => ship::SHIELD_RESTORE,
        HullHit => ship::HULL_HIT,
        Death => ship::DEATH,
        Gun => weapons::GUN,
        Scatter => weapons::SCATTER,
        Rail => weapons::RAIL,
        Missile => weapons::MISSILE,
        Zap => weapons::ZAP,
        Beam => weapons::BEAM,
        Mine => weapons::MINE,
        Blast => weapons::BLAST,
        Flame => weapons::FLAME,
        Hit => combat::HIT,
        Clang => combat::CLANG,
        Kill => combat::KILL,
        KillLarge => combat::KILL_LARGE,
        WindUp => combat::WIND_UP,
        EnemyShot => combat::ENEMY_SHOT,
        Warp => combat::WARP,
        BossAlarm => combat::BOSS_ALARM,
        BossPhase => combat::BOSS_PHASE,
        BossDeath => combat::BOSS_DEATH,
        Scrap => rewards::SCRAP,
        Repair => rewards::REPAIR,
        LevelUp => rewards::LEVEL_UP,
        Card => rewards::CARD,
        Fusion => rewards::FUSION,
        Star => rewards::STAR,
        StarPower => rewards::STAR_POWER,
        Victory => rewards::VICTORY,
        Defeat => rewards::DEFEAT,
        Unlock => rewards::UNLOCK,
        Goal => places::GOAL,
        Gate => places::GATE,
        Sling => places::SLING,
        Crack => places::CRACK,
        Detonation => places::DETONATION,
        Lair => places::LAIR,
        Thunder => places::THUNDER,
        Tear => vessels::TEAR,
        Horn => vessels::HORN,
        Countdown => race::COUNTDOWN,
        Go => race::GO,
        Beat => race::BEAT,
        Scrape => race::SCRAPE,
        SaucerHit => race::SAUCER_HIT,
        Spring => race::SPRING,
        Anchor => race::ANCHOR,
        Initiative => race::INITIATIVE,
        Battery => race::BATTERY,
        Lap => race::LAP,
        Finish => race::FINISH,
        Touchdown => landing::TOUCHDOWN,
        Crash => landing::CRASH,
        ModeSwitch => landing::MODE_SWITCH,
        Warning => landing::WARNING,
        Medal => landing::MEDAL,
        Place => shipyard::PLACE,
        Erase => shipyard::ERASE,
        Turn => shipyard::TURN,
        PartBreak => shipyard::PART_BREAK,
    }
}

table! {
    /// Sounds that last for as long as they are asked for.
    Loop: Recipe {
        Engine => ship::ENGINE,
        Whine => ship::WHINE,
        Redline => ship::REDLINE,
        Scoop => speed::SCOOP,
        Gnaw => speed::GNAW,
        Storm => places::STORM,
        Shimmer => rewards::SHIMMER,
        HeatBeam => combat::HEAT_BEAM,
        SaucerThrust => race::SAUCER_THRUST,
        MainEngine => landing::MAIN_ENGINE,
        LiftJets => landing::LIFT_JETS,
        Wind => landing::WIND,
        Skid => landing::SKID,
    }
}

table! {
    /// What the music is played on.
    Instrument: Recipe {
        Kick => instruments::KICK,
        Snare => instruments::SNARE,
        Hat => instruments::HAT,
        OpenHat => instruments::OPEN_HAT,
        Tom => instruments::TOM,
        Cymbal => instruments::CYMBAL,
        Riser => instruments::RISER,
        Bass => instruments::BASS,
        Growl => instruments::GROWL,
        Pad => instruments::PAD,
        Pluck => instruments::PLUCK,
        Bell => instruments::BELL,
        Lead => instruments::LEAD,
        Reed => instruments::REED,
    }
}
