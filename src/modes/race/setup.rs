//! What kind of race to run, and on what.

use serde::{Deserialize, Serialize};

use super::tracks::{self, SCHOOL, TRACKS, Track};
use crate::math::Random;
use crate::sim::flight::saucer::Refit;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// The full distance against five rivals.
    #[default]
    Race,
    /// The full distance alone.
    Trial,
    /// About half the distance, between two sectors of an Expedition. It does not wait long for the player.
    Sprint,
    Lesson,
}

/// How well the rivals fly. Their saucers are the same at every level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn id(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }
}

/// Everything but the seed that decides how the mode starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Setup {
    pub track: String,
    pub format: Format,
    pub difficulty: Difficulty,
    pub refit: Refit,
}

impl Default for Setup {
    fn default() -> Self {
        Self::on(&TRACKS[0], Format::Race)
    }
}

impl Setup {
    pub fn on(track: &Track, format: Format) -> Self {
        Self { track: track.id.into(), format, difficulty: Difficulty::default(), refit: Refit::STOCK }
    }

    pub fn lesson() -> Self {
        Self::on(&SCHOOL, Format::Lesson)
    }

    /// The setup that a command line or a link asks for.
    pub fn named(ship: Option<&str>, level: Option<&str>) -> Result<Self, String> {
        if let Some(ship) = ship {
            return Err(format!("ship {ship:?} cannot race: everyone flies a saucer, so leave the ship out"));
        }
        match level {
            None => Ok(Self::default()),
            Some(id) if id == SCHOOL.id => Ok(Self::lesson()),
            Some(id) => Ok(Self::on(find_track(id)?, Format::Race)),
        }
    }

    /// The short race that follows a sector of an Expedition; the first sector is 0.
    pub fn route(sector: u32, seed: u64) -> Self {
        let circuits: Vec<_> = TRACKS.iter().filter(|track| track.laps.is_some()).collect();
        // Stepping on from one draw keeps two routes of a run off the same track.
        let first = Random::new(seed, "race route").below(circuits.len());
        let track = circuits[(first + sector as usize % circuits.len()) % circuits.len()];
        let difficulty = if sector == 0 { Difficulty::Easy } else { Difficulty::Normal };
        Self { difficulty, ..Self::on(track, Format::Sprint) }
    }

    pub fn level(&self) -> &str {
        &self.track
    }

    pub fn is_time_trial(&self) -> bool {
        self.format == Format::Trial
    }

    /// The track to lay out, once everything here has been found to make sense.
    pub(super) fn checked_track(&self) -> Result<&'static Track, String> {
        self.refit.check()?;
        match self.format {
            Format::Lesson if self.track == SCHOOL.id => Ok(&SCHOOL),
            Format::Lesson => {
                Err(format!("track: the lesson is held on {:?}, not {:?}", SCHOOL.id, self.track))
            }
            _ => find_track(&self.track),
        }
    }

    pub(super) fn laps(&self, track: &Track) -> u32 {
        let full = track.laps.unwrap_or(1);
        if self.format == Format::Sprint { full.div_ceil(2) } else { full }
    }
}

fn find_track(id: &str) -> Result<&'static Track, String> {
    tracks::track(id)
        .ok_or_else(|| format!("there is no track {id:?}; the tracks are {}", tracks::track_ids().join(", ")))
}
