//! From a suspended run to an attempt in the world that was left.

use super::{Attempt, Life, News, Plan};
use crate::math::ticks;
use crate::replay::daily::Day;
use crate::replay::{Journal, Rebuild, Recorder, library};
use crate::save::Store;
use crate::save::expedition::{RunId, SavedRun, Suspended};

/// A journal is written just after its run's entry, so a killed tab can leave it one save behind, and no more.
const MOST_TICKS_BEHIND: u32 = ticks(5.0);

pub struct Continuing {
    store: Store,
    saved: SavedRun,
    today: Day,
    rebuild: Result<Rebuild, String>,
}

impl Continuing {
    pub fn new(store: &Store, id: RunId, today: Day) -> Result<Self, String> {
        let saved =
            store.get_afresh::<Suspended>().find(id).cloned().ok_or("That run has ended in another tab.")?;
        let ticks = saved.recorded_ticks().unwrap_or(0);
        let fits =
            |rebuild: &Rebuild| rebuild.seed() == saved.seed && rebuild.ticks() + MOST_TICKS_BEHIND >= ticks;
        let rebuild = (store.journal(id).ok_or_else(|| "it is missing".to_owned()))
            .and_then(Rebuild::new)
            .and_then(|rebuild| fits(&rebuild).then_some(rebuild).ok_or_else(|| "it is incomplete".into()));
        Ok(Self { store: store.clone(), saved, today, rebuild })
    }

    pub fn saved(&self) -> &SavedRun {
        &self.saved
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        self.rebuild.as_ref().map_or(1.0, Rebuild::progress)
    }

    /// Plays at most `most_ticks` of the run again. Returns whether `finish` will be quick.
    pub fn advance(&mut self, most_ticks: usize) -> bool {
        self.rebuild.as_mut().map_or(true, |rebuild| rebuild.advance(most_ticks))
    }

    /// The run, suspended. One that the first release stored has no journal, and flies on at once in a fresh world.
    pub fn finish(self) -> Result<Attempt, String> {
        let Self { store, saved, today, rebuild } = self;
        let mut news = Vec::new();
        let (recorder, journal) = rebuild.and_then(Rebuild::finish).or_else(|cause| {
            let notice = format!(
                "The run goes on from its progress, in a fresh world. Its recording cannot be used: {cause}."
            );
            news.extend(saved.papers.is_some().then_some(News::Notice(notice)));
            from_progress(&store, &saved)
        })?;
        let papers = saved.papers.as_ref();
        let mut attempt = Attempt {
            life: if papers.is_some() { Life::Suspended } else { Life::Flying },
            journal: Some(journal),
            saved_ticks: saved.recorded_ticks(),
            helped: papers.is_some_and(|papers| papers.helped),
            news,
            ..Attempt::new(&store, saved.id(), Plan::of(&saved, today), today, recorder)
        };
        attempt.save(true);
        Ok(attempt)
    }
}

/// Records on in the replay that the run was left in, if that is still kept.
fn from_progress(store: &Store, saved: &SavedRun) -> Result<(Recorder, Journal), String> {
    let setup = saved.setup.clone().into();
    let recorder = match library::left_off(store, saved.id(), saved.seed) {
        Some(earlier) => Recorder::resume(earlier, setup),
        None => Recorder::new(setup, saved.seed),
    }?;
    let journal = Journal::begin(&recorder);
    Ok((recorder, journal))
}
