//! The library's sounds and music, by the names that a pack gives them.

use ramjet::pack::{self, Music};

use crate::client::audio::{Sound, Theme};

pub fn sound_of(name: pack::Sound) -> Option<Sound> {
    Some(match name {
        pack::Sound::Silence => return None,
        pack::Sound::Gun => Sound::Gun,
        pack::Sound::Scatter => Sound::Scatter,
        pack::Sound::Rail => Sound::Rail,
        pack::Sound::Missile => Sound::Missile,
        pack::Sound::Zap => Sound::Zap,
        pack::Sound::Beam => Sound::Beam,
        pack::Sound::Mine => Sound::Mine,
        pack::Sound::Blast => Sound::Blast,
        pack::Sound::Flame => Sound::Flame,
        pack::Sound::Hit => Sound::Hit,
        pack::Sound::Clang => Sound::Clang,
        pack::Sound::Bump => Sound::Bump,
        pack::Sound::Boom => Sound::Boom,
        pack::Sound::Shatter => Sound::Shatter,
        pack::Sound::PartBreak => Sound::PartBreak,
        pack::Sound::ShieldBreak => Sound::ShieldBreak,
        pack::Sound::Kill => Sound::Kill,
        pack::Sound::KillLarge => Sound::KillLarge,
        pack::Sound::WindUp => Sound::WindUp,
        pack::Sound::EnemyShot => Sound::EnemyShot,
        pack::Sound::Warp => Sound::Warp,
        pack::Sound::Spring => Sound::Spring,
        pack::Sound::Warning => Sound::Warning,
    })
}

pub fn theme_of(music: Music) -> Theme {
    match music {
        Music::Sector1 => Theme::Sector1,
        Music::Sector2 => Theme::Sector2,
        Music::Sector3 => Theme::Sector3,
        Music::Boss => Theme::Boss,
        Music::Race => Theme::Race,
        Music::Landing => Theme::Landing,
        Music::Menu => Theme::Menu,
        Music::Crystal => Theme::Crystal,
        Music::Gale => Theme::Gale,
        Music::Abyss => Theme::Abyss,
    }
}
