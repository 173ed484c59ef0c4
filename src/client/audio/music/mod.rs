//! The music: scores for a small band, sequenced a moment ahead of the device's clock.

pub mod score;
mod sequencer;
mod songs;
mod tunes;

use score::Song;
pub(super) use sequencer::Sequencer;

/// The danger at which a theme has one layer for each Mach stage up to this one, counting from 1.
pub fn danger_of_stage(stage: u32) -> f32 {
    songs::STAGE_DANGERS[(stage as usize).clamp(1, songs::STAGE_DANGERS.len()) - 1]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Menu,
    Sector1,
    Sector2,
    Sector3,
    Crystal,
    Gale,
    Abyss,
    Boss,
    Race,
    Landing,
}

impl Theme {
    pub fn song(self) -> &'static Song {
        match self {
            Self::Menu => &songs::MENU,
            Self::Sector1 => &songs::SECTOR_1,
            Self::Sector2 => &songs::SECTOR_2,
            Self::Sector3 => &songs::SECTOR_3,
            Self::Crystal => &songs::CRYSTAL,
            Self::Gale => &songs::GALE,
            Self::Abyss => &songs::ABYSS,
            Self::Boss => &songs::BOSS,
            Self::Race => &songs::RACE,
            Self::Landing => &songs::LANDING,
        }
    }
}
