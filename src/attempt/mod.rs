//! The one owner of a run's life: started, suspended, continued, and then ended or given up.
//!
//! Nothing else stores a suspended run or adds a run to the records, so each run is kept until it is over, and
//! counted once. Screens only say what the player asked for.

mod banking;
mod continuing;
mod plan;
mod reloading;

pub use banking::Earned;
pub use continuing::Continuing;
pub use plan::{Occasion, Plan};

use crate::codex::Sightings;
use crate::input::Input;
use crate::math::{Random, ticks};
use crate::modes::Outcome;
use crate::modes::expedition::Expedition;
use crate::replay::daily::Day;
use crate::replay::{Journal, Recorder, library};
use crate::run::Run;
use crate::save::Store;
use crate::save::expedition::{Career, Papers, RunId, SavedRun, Suspended, Unlock};
use crate::spec::Hull;

/// A killed tab loses at most this much, which is 4 s at the slowest game speed.
const SAVE_EVERY_TICKS: u32 = ticks(2.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Life {
    Flying,
    Suspended,
    Ended,
    GivenUp,
    /// Another tab has flown it further or ended it, or an import has replaced it. This copy stores nothing more.
    Superseded,
}

/// Something to tell the player in the middle of a run.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Unlock(Unlock),
    Notice(String),
}

pub struct Attempt {
    store: Store,
    id: RunId,
    plan: Plan,
    today: Day,
    life: Life,
    recorder: Recorder,
    /// `None` for a run that is not kept.
    journal: Option<Journal>,
    /// The ticks flown in all, and as storage has them. The recording stops at two hours, and these do not.
    ticks: u32,
    saved_ticks: Option<u32>,
    filed_ticks: u32,
    helped: bool,
    news: Vec<News>,
    sightings: Sightings,
    /// What the win earned, in a run that has gone on to Overburn.
    winnings: Vec<Unlock>,
}

impl Attempt {
    /// `entropy` gives the run its id, and its seed unless the plan has one.
    pub fn start(store: &Store, mut plan: Plan, entropy: u64, today: Day) -> Result<Self, String> {
        let recorder = match &plan.from {
            Some(handover) => handover.recorder.clone(),
            None => Recorder::new(plan.setup.clone(), plan.seed.unwrap_or(entropy))?,
        };
        // A link or a friend's challenge may lead to today's run too.
        plan.daily =
            plan.daily.or((plan.seed == Some(today.seed()) && plan.setup == today.setup()).then_some(today));
        let id = store.get_afresh::<Suspended>().unused_id(Random::new(entropy, "run").seed() as u32);
        let mut attempt = Self::new(store, id, plan, today, recorder);
        attempt.journal = attempt.plan.is_kept().then(|| Journal::begin(&attempt.recorder));
        attempt.save(true);
        Ok(attempt)
    }

    fn new(store: &Store, id: RunId, plan: Plan, today: Day, recorder: Recorder) -> Self {
        let ticks = recorder.ticks();
        Self {
            store: store.clone(),
            id,
            plan,
            today,
            life: Life::Flying,
            recorder,
            journal: None,
            ticks,
            saved_ticks: None,
            filed_ticks: ticks,
            helped: false,
            news: Vec::new(),
            sightings: Sightings::default(),
            winnings: Vec::new(),
        }
    }

    pub fn id(&self) -> RunId {
        self.id
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn life(&self) -> Life {
        self.life
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    pub fn recorder(&self) -> &Recorder {
        &self.recorder
    }

    pub fn run(&self) -> &Run {
        self.recorder.run()
    }

    /// Whether the run may touch records and unlocks.
    pub fn counts(&self) -> bool {
        self.plan.counts && self.plan.skill.is_none() && self.plan.from.is_none() && !self.helped
    }

    /// Whether it could be continued, so that giving it up loses something.
    pub fn is_kept(&self) -> bool {
        self.journal.is_some()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    /// Advances one tick, and saves when that is due.
    pub fn step(&mut self, input: Input) {
        if !self.is_open() {
            return;
        }
        self.life = Life::Flying;
        let before = self.landmarks();
        self.recorder.step(input);
        self.ticks += 1;
        let after = self.landmarks();
        let [won_route, began_refit, began_overburn] = [0, 1, 2].map(|which| after[which] && !before[which]);
        if let Some(expedition) =
            self.recorder.run().expedition().filter(|run| self.counts() && Career::admits(run))
        {
            self.sightings.look(expedition);
        }
        let is_checkpoint = self.is_kept() && self.run().checkpoint().is_some();
        if is_checkpoint {
            self.journal = Some(Journal::begin(&self.recorder));
        }
        let is_due = self.ticks.is_multiple_of(SAVE_EVERY_TICKS);
        if won_route || is_checkpoint || is_due || input.choice.is_some() {
            self.save(false);
        }
        // It has just been saved, so not even a killed tab can win the same route twice.
        let (store, run) = (&self.store, self.recorder.run());
        let Some(expedition) = run.expedition().filter(|_| self.counts() && self.is_open()) else { return };
        if won_route {
            self.news.extend(banking::bank_stage(store, run).into_iter().map(News::Unlock));
        }
        if began_refit {
            self.news.extend(banking::bank_parts(store, expedition).into_iter().map(News::Unlock));
        }
        // The win counts at once, so that nothing which follows can lose it.
        if began_overburn {
            self.winnings = store.update(|career: &mut Career| career.bank_voyage(expedition));
            self.news.push(News::Notice("Your win is banked.".into()));
        }
    }

    /// Whether a route stands won, a refit is open, and Overburn is on. Each earns something as it becomes true.
    fn landmarks(&self) -> [bool; 3] {
        let run = self.run();
        [
            run.is_on_route() && run.stage().outcome() == Outcome::Won,
            run.expedition().is_some_and(Expedition::is_refitting),
            run.expedition().is_some_and(Expedition::is_overburning),
        ]
    }

    /// A script or the tuning overlay has had a hand in the run, which sets no records from now on.
    pub fn note_help(&mut self) {
        self.helped = true;
    }

    /// Changes the hull in flight. The inputs no longer explain the run, so it stays stored as it was before.
    pub fn retune(&mut self, hull: &Hull) {
        self.recorder.retune(hull);
        (self.helped, self.journal) = (true, None);
    }

    /// The player has paused or left, or the page may be about to die.
    pub fn suspend(&mut self) {
        self.save(false);
        if self.is_open() {
            self.life = Life::Suspended;
            self.file_replay();
        }
    }

    /// The player is back at the controls, unless the run turns out to be superseded.
    pub fn resume(&mut self) {
        self.save(false);
        if self.is_open() {
            self.life = Life::Flying;
        }
    }

    /// Banks the run and forgets it. One that has no outcome yet is given up, and counts what it has earned.
    pub fn end(&mut self) -> Earned {
        if self.is_open() && self.is_kept() {
            let is_ours = self.store.update(|suspended: &mut Suspended| {
                self.holds(suspended).then(|| suspended.end(self.id)).is_some()
            });
            if is_ours {
                self.store.keep_journal(self.id, None);
            } else {
                self.life = Life::Superseded;
            }
        }
        if !self.is_open() {
            return Earned::default();
        }
        self.life = if self.run().outcome() == Outcome::Unfinished { Life::GivenUp } else { Life::Ended };
        self.file_replay();
        self.sightings.file(&self.store, self.recorder.run().setup().pack());
        let mut earned = if self.counts() {
            banking::bank(&self.store, &self.plan, &self.recorder)
        } else {
            Earned::default()
        };
        earned.unlocks.append(&mut self.winnings);
        Earned { discovered: self.sightings.discovered().to_vec(), ..earned }
    }

    fn is_open(&self) -> bool {
        matches!(self.life, Life::Flying | Life::Suspended)
    }

    /// Whether storage has this run as it was last saved here, or has merely lost it.
    fn holds(&self, suspended: &Suspended) -> bool {
        match suspended.find(self.id) {
            Some(saved) => saved.recorded_ticks() == self.saved_ticks,
            None => !suspended.has_ended(self.id),
        }
    }

    fn save(&mut self, as_latest: bool) {
        self.sightings.file(&self.store, self.recorder.run().setup().pack());
        let is_worth_saving = self.is_open() && self.is_kept() && self.run().outcome() == Outcome::Unfinished;
        let Some(expedition) = self.run().expedition().filter(|_| is_worth_saving) else { return };
        let saved =
            SavedRun { seed: self.run().seed(), setup: expedition.suspend(), papers: Some(self.papers()) };
        let kept = (self.store).update(|suspended: &mut Suspended| {
            self.holds(suspended).then(|| suspended.keep(saved, as_latest))
        });
        let (Some(dropped), Some(journal)) = (kept, &mut self.journal) else {
            self.life = Life::Superseded;
            return;
        };
        // The store declines progress that would not read back. That must not pass for another tab's doing.
        self.saved_ticks = self.store.get::<Suspended>().find(self.id).and_then(SavedRun::recorded_ticks);
        self.store.keep_journal(self.id, Some(journal.catch_up(&self.recorder)));
        if let Some(dropped) = dropped {
            if dropped.is_worth_keeping() {
                let notice = format!("To make room, your shortest run was given up: {}.", dropped.summary());
                self.news.push(News::Notice(notice));
            }
            self.news.extend(bank_saved(&self.store, &dropped, self.today).into_iter().map(News::Unlock));
        }
    }

    fn papers(&self) -> Papers {
        Papers {
            id: self.id,
            ticks: self.ticks,
            daily: self.plan.daily.map(|day| day.0),
            challenge: match &self.plan.occasion {
                Occasion::Challenge(target) => Some(*target.clone()),
                Occasion::Ordinary | Occasion::Cup(_) | Occasion::Test => None,
            },
            seeded: self.plan.seed.is_some(),
            counts: self.plan.counts,
            helped: self.helped,
        }
    }

    fn file_replay(&mut self) {
        let has_grown = std::mem::replace(&mut self.filed_ticks, self.ticks) != self.ticks;
        // Failed tries from one moment take each other's place, or a dozen would push every other run off the list.
        let retried = self.plan.from.as_ref().filter(|_| self.run().outcome() != Outcome::Won);
        let id = retried.map_or(self.id, |handover| RunId(handover.recorder.run().hash() as u32));
        if has_grown && (self.plan.counts || self.is_kept() || self.plan.from.is_some()) {
            library::keep(&self.store, id, &self.recorder.replay(), self.today);
        }
    }
}

/// Gives up a run that is waiting, and returns what that has unlocked.
pub fn give_up(store: &Store, id: RunId, today: Day) -> Vec<Unlock> {
    let saved =
        store.update(|suspended: &mut Suspended| suspended.find(id).cloned().inspect(|_| suspended.end(id)));
    saved.map(|saved| bank_saved(store, &saved, today)).unwrap_or_default()
}

/// Counts a run that has been taken off the list, from its plain progress.
fn bank_saved(store: &Store, saved: &SavedRun, today: Day) -> Vec<Unlock> {
    store.keep_journal(saved.id(), None);
    let plan = Plan::of(saved, today);
    let counts = saved.papers.as_ref().is_none_or(|papers| papers.counts && !papers.helped);
    let recorder = Recorder::new(saved.setup.clone().into(), saved.seed).ok().filter(|_| counts);
    recorder.map(|recorder| banking::bank(store, &plan, &recorder).unlocks).unwrap_or_default()
}
