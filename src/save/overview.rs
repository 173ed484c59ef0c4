//! A whole save in a few figures, to show what an import would replace.

use super::expedition::{Career, Suspended};
use super::shipyard::Designs;
use super::workshop::Workshop;
use super::{Store, landing, race};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overview {
    pub runs: u32,
    pub best_score: u32,
    pub unlocks: usize,
    pub suspended: usize,
    pub designs: usize,
    pub packs: usize,
    /// Tracks raced and sites landed at.
    pub courses: usize,
    /// Whether there is more in it than in a newcomer's.
    pub has_progress: bool,
}

impl Overview {
    pub fn of(store: &Store) -> Self {
        store.refresh();
        let (career, suspended, designs) =
            (store.get::<Career>(), store.get::<Suspended>(), store.get::<Designs>());
        let races = store.get::<race::Records>();
        let courses = races.tracks.len() + store.get::<landing::Records>().sites_landed();
        let packs = store.get::<Workshop>().packs().len();
        Self {
            runs: career.records.runs,
            best_score: career.records.headline_score().0,
            unlocks: career.unlock_count(),
            suspended: suspended.runs().count(),
            designs: designs.slots().len(),
            packs,
            courses,
            has_progress: career.records != Default::default()
                || courses + packs > 0
                || races.cup.is_some()
                || *designs != Designs::default()
                || suspended.runs().any(|run| run.is_worth_keeping()),
        }
    }

    /// Fails as importing it would.
    pub fn of_export(text: &str) -> Result<Self, String> {
        let store = Store::in_memory();
        store.import(text).map(|()| Self::of(&store))
    }
}
