//! The runs that are waiting to be continued.

use serde::{Deserialize, Serialize};

use crate::math::{StateHash, Ticks};
use crate::modes::expedition::Setup;
use crate::run::Summary;
use crate::save::Stored;

/// How many runs may wait at once.
pub const MOST_SUSPENDED: usize = 6;
/// A run that has not got this far makes room for another without a question.
const LEVEL_WORTH_KEEPING: u32 = 2;
/// Enough for any tab that is still open.
const MOST_ENDED: usize = 32;

/// Tells a run from every other, even from one with the same seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunId(pub u32);

/// One list, latest first. Its first two places have the names that the first release gave them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Suspended {
    run: Option<SavedRun>,
    aside: Option<SavedRun>,
    more: Vec<SavedRun>,
    /// The latest runs to end, so that a tab which still shows one cannot bring it back.
    ended: Vec<RunId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
    #[serde(with = "crate::run::digits")]
    pub seed: u64,
    /// With its plain progress, which lists the run, and stands in if its journal is gone.
    pub setup: Setup,
    /// The first release stored none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub papers: Option<Papers>,
}

/// Which run it is, and what it is flown for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Papers {
    pub id: RunId,
    /// The length of its recording. A tab that finds another than it wrote knows that the run has moved on.
    pub ticks: u32,
    /// The UTC day whose daily run it is.
    pub daily: Option<u32>,
    /// The result that it was taken on to beat.
    pub challenge: Option<Summary>,
    /// Retry uses the same seed.
    pub seeded: bool,
    /// It may set records, unless it was `helped` by a script or the tuning overlay.
    pub counts: bool,
    pub helped: bool,
}

impl SavedRun {
    pub fn id(&self) -> RunId {
        self.papers.as_ref().map(|papers| papers.id).unwrap_or_else(|| {
            let mut hash = StateHash::default();
            hash.long(self.seed);
            hash.word(self.time().0);
            RunId(hash.finish() as u32)
        })
    }

    pub fn recorded_ticks(&self) -> Option<u32> {
        self.papers.as_ref().map(|papers| papers.ticks)
    }

    pub fn level(&self) -> u32 {
        self.setup.resume.as_ref().map_or(1, |progress| progress.level)
    }

    pub fn score(&self) -> u32 {
        self.setup.resume.as_ref().map_or(0, |progress| progress.score)
    }

    /// The time on the run's own clock.
    pub fn time(&self) -> Ticks {
        Ticks(self.setup.resume.as_ref().map_or(0, |progress| progress.ticks))
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.level() >= LEVEL_WORTH_KEEPING
    }

    /// Where the run stands, in a few words.
    pub fn summary(&self) -> String {
        let (pack, progress) = (&self.setup.pack, self.setup.resume.as_ref());
        let sector = progress.map_or(0, |progress| progress.sector as usize);
        let fork = progress.and_then(|progress| progress.forks.get(sector)).map_or(0, |&fork| fork as usize);
        let name = pack.sectors_at(sector).nth(fork).map_or("", |sector| &pack[sector].name);
        format!("{name}, level {}", self.level())
    }
}

impl Stored for Suspended {
    const KEY: &'static str = "suspended";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        if self.runs().count() > MOST_SUSPENDED {
            return Err(format!("it holds more than {MOST_SUSPENDED} runs"));
        }
        self.runs().try_for_each(|run| {
            run.papers.iter().flat_map(|papers| &papers.challenge).try_for_each(Summary::check)?;
            run.setup.check()
        })
    }
}

impl Suspended {
    /// The latest to be started or continued comes first.
    pub fn runs(&self) -> impl Iterator<Item = &SavedRun> {
        self.run.iter().chain(&self.aside).chain(&self.more)
    }

    pub fn latest(&self) -> Option<&SavedRun> {
        self.runs().next()
    }

    pub fn find(&self, id: RunId) -> Option<&SavedRun> {
        self.runs().find(|run| run.id() == id)
    }

    pub fn has_ended(&self, id: RunId) -> bool {
        self.ended.contains(&id)
    }

    /// The first id from `drawn` on that no known run has.
    pub fn unused_id(&self, drawn: u32) -> RunId {
        let mut id = RunId(drawn);
        while self.has_ended(id) || self.find(id).is_some() {
            id.0 = id.0.wrapping_add(1);
        }
        id
    }

    /// Whether another run would push out one that the player would miss.
    pub fn is_full(&self) -> bool {
        self.runs().filter(|run| run.is_worth_keeping()).count() >= MOST_SUSPENDED
    }

    /// Stores a run in its own place, or last, or as the `latest`. Returns the run that had to make room, which is
    /// the one that had got least far.
    pub fn keep(&mut self, run: SavedRun, latest: bool) -> Option<SavedRun> {
        let mut runs = self.take_runs();
        let place = runs.iter().position(|other| other.id() == run.id());
        runs.retain(|other| other.id() != run.id());
        let least = (0..runs.len()).min_by_key(|&index| (runs[index].level(), runs[index].time()));
        let dropped = least.filter(|_| runs.len() >= MOST_SUSPENDED).map(|index| runs.remove(index));
        runs.insert(if latest { 0 } else { place.unwrap_or(runs.len()) }, run);
        self.put_runs(runs);
        dropped.inspect(|run| self.end(run.id()))
    }

    pub fn end(&mut self, id: RunId) {
        let mut runs = self.take_runs();
        runs.retain(|run| run.id() != id);
        self.put_runs(runs);
        self.ended.insert(0, id);
        self.ended.truncate(MOST_ENDED);
    }

    fn take_runs(&mut self) -> Vec<SavedRun> {
        self.run.take().into_iter().chain(self.aside.take()).chain(self.more.drain(..)).collect()
    }

    fn put_runs(&mut self, runs: Vec<SavedRun>) {
        let mut runs = runs.into_iter();
        (self.run, self.aside, self.more) = (runs.next(), runs.next(), runs.collect());
    }
}
