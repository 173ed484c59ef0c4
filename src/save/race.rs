//! Race records, the cup in progress, and how the player likes to race.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Stored;
use crate::math::Ticks;
use crate::modes::race::cup::Cup;
use crate::modes::race::{Difficulty, Format, PLAYER, Race};
use crate::modes::{Outcome, Rules};
use crate::sim::flight::saucer::Refit;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Records {
    /// By track id, with the fingerprint of a player's packs.
    pub tracks: BTreeMap<String, TrackRecord>,
    /// The best place in a whole cup, by difficulty.
    pub trophies: BTreeMap<String, u32>,
    pub cup: Option<Cup>,
    pub lesson_done: bool,
    pub difficulty: Difficulty,
    pub refit: Refit,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TrackRecord {
    pub race: Option<Ticks>,
    pub trial: Option<Ticks>,
    pub lap: Option<Ticks>,
    /// The best place, by difficulty.
    pub places: BTreeMap<String, u32>,
}

impl Default for Records {
    fn default() -> Self {
        Self {
            tracks: BTreeMap::new(),
            trophies: BTreeMap::new(),
            cup: None,
            lesson_done: false,
            difficulty: Difficulty::Easy,
            refit: Refit::STOCK,
        }
    }
}

impl Stored for Records {
    const KEY: &'static str = "race";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        self.refit.check()
    }
}

impl Records {
    /// The best time on a track in a race, or in a time trial.
    pub fn best_time(&self, track: &str, format: Format) -> Option<Ticks> {
        self.tracks
            .get(track)
            .and_then(|record| if format == Format::Trial { record.trial } else { record.race })
    }

    /// Banks whatever a race has improved on.
    pub fn note(&mut self, race: &Race) {
        let (setup, player) = (race.setup(), &race.scene().racers[PLAYER]);
        self.lesson_done |= setup.format == Format::Lesson && race.outcome() == Outcome::Won;
        let Some(time) = player.finished.map(Ticks) else { return };
        let record = self.tracks.entry(setup.record_key()).or_default();
        record.lap = record.lap.into_iter().chain(player.best_lap.map(Ticks)).min();
        match setup.format {
            Format::Race => {
                record.race = Some(record.race.map_or(time, |best| best.min(time)));
                keep_best_place(&mut record.places, setup.difficulty, player.place);
            }
            Format::Trial => record.trial = Some(record.trial.map_or(time, |best| best.min(time))),
            Format::Sprint | Format::Lesson => {}
        }
    }

    /// Keeps a cup to go on with, or its trophy once it is over.
    pub fn note_cup(&mut self, cup: &Cup) {
        self.cup = cup.next_round().map(|_| cup.clone());
        if self.cup.is_none() {
            keep_best_place(&mut self.trophies, cup.difficulty, cup.player_place());
        }
    }
}

fn keep_best_place(places: &mut BTreeMap<String, u32>, difficulty: Difficulty, place: u32) {
    let best = places.entry(difficulty.id().into()).or_insert(place);
    *best = place.min(*best);
}
