//! What kind of race to run, and on what.

use serde::{Deserialize, Serialize};

use super::lesson::SCHOOL;
use crate::math::Random;
use crate::pack::{Pack, SharedPack, Track};
use crate::sim::flight::saucer::Refit;
use crate::spec::json::quoted;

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
    #[serde(default)]
    pub pack: SharedPack,
    pub track: String,
    pub format: Format,
    pub difficulty: Difficulty,
    pub refit: Refit,
}

impl Default for Setup {
    fn default() -> Self {
        Self::on(&tracks()[0], Format::Race)
    }
}

impl Setup {
    /// A race under the newest rules.
    pub fn on(track: &Track, format: Format) -> Self {
        let (pack, track) = (SharedPack::core(), track.id.clone());
        Self { pack, track, format, difficulty: Difficulty::default(), refit: Refit::STOCK }
    }

    pub fn lesson() -> Self {
        Self::on(&SCHOOL, Format::Lesson)
    }

    /// The setup that a command line or a link asks for.
    pub fn named(pack: &SharedPack, ship: Option<&str>, level: Option<&str>) -> Result<Self, String> {
        if let Some(ship) = ship {
            return Err(format!("ship {ship:?} cannot race: everyone flies a saucer, so leave the ship out"));
        }
        let setup = match level {
            None => Self::on(pack.tracks.first().ok_or("the pack has no tracks")?, Format::Race),
            Some(id) if id == SCHOOL.id => Self::lesson(),
            Some(id) => Self::on(find_track(pack, id)?, Format::Race),
        };
        Ok(Self { pack: pack.clone(), ..setup })
    }

    /// The short race that follows a sector of an Expedition; the first sector is 0.
    /// A pack with no circuit borrows the first pack's.
    pub fn route(pack: &SharedPack, sector: u32, seed: u64) -> Self {
        let circuits: Vec<_> = pack.tracks.iter().filter(|track| track.laps.is_some()).collect();
        if circuits.is_empty() {
            return Self::route(&SharedPack::default(), sector, seed);
        }
        // Stepping on from one draw keeps two routes of a run off the same track.
        let first = Random::new(seed, "race route").below(circuits.len());
        let track = circuits[(first + sector as usize % circuits.len()) % circuits.len()];
        let difficulty = if sector == 0 { Difficulty::Easy } else { Difficulty::Normal };
        Self { pack: pack.clone(), difficulty, ..Self::on(track, Format::Sprint) }
    }

    pub fn level(&self) -> &str {
        &self.track
    }

    /// What its records are kept under.
    pub fn record_key(&self) -> String {
        self.pack.key(&self.track)
    }

    pub fn is_time_trial(&self) -> bool {
        self.format == Format::Trial
    }

    /// The track to lay out, once everything here has been found to make sense.
    pub(super) fn checked_track(&self) -> Result<&Track, String> {
        self.refit.check()?;
        match self.format {
            Format::Lesson if self.track == SCHOOL.id => Ok(&SCHOOL),
            Format::Lesson => {
                Err(format!("track: the lesson is held on {:?}, not {:?}", SCHOOL.id, self.track))
            }
            _ => find_track(&self.pack, &self.track),
        }
    }

    pub(super) fn laps(&self, track: &Track) -> u32 {
        let full = track.laps.unwrap_or(1);
        if self.format == Format::Sprint { full.div_ceil(2) } else { full }
    }
}

/// The tracks that the menus offer and the cup visits.
pub fn tracks() -> &'static [Track] {
    &Pack::core().tracks
}

pub fn find_track<'a>(pack: &'a Pack, id: &str) -> Result<&'a Track, String> {
    pack.tracks.iter().find(|track| track.id == id).ok_or_else(|| {
        let ids: Vec<_> = pack.tracks.iter().map(|track| track.id.as_str()).collect();
        format!("there is no track {}; the tracks are {}", quoted(id), ids.join(", "))
    })
}
