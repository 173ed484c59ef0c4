//! Expedition progress: unlocks, stars, records and the suspended runs.

mod goals;
mod records;
mod suspended;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use goals::{Goal, Prize};
pub use records::{Bests, Records};
pub use suspended::{MOST_SUSPENDED, Papers, RunId, SavedRun, Suspended};

use super::Stored;
use crate::modes::Rules;
use crate::modes::expedition::{Expedition, MOST_MODS, Setup};
use crate::pack::{Id, Mod, Pack};
use crate::run::grouped;
use crate::spec::Craft;

/// What earns a hull its second to fifth star.
const STAR_GOALS: [&str; MOST_MODS] =
    ["Beat the first boss", "Beat two bosses in one run", "Win an Expedition", "Win at danger 2 or higher"];
const FIFTH_STAR_DANGER: u32 = 2;
/// Once a player has been offered a choice of sector, their runs open with one.
const FORKS: &str = "forks";

/// Something that a run has just earned.
#[derive(Clone, Debug, PartialEq)]
pub struct Unlock {
    pub title: String,
    pub text: String,
    pub prize: Prize,
}

/// What the player has done with one hull. All built ships share one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct HullRecord {
    /// Stars beyond the first, which every hull has.
    stars_earned: u32,
    /// Under the first rules, and under later ones by the pack's id.
    best_score: u32,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    later_bests: BTreeMap<String, u32>,
    mods: Vec<String>,
}

/// Everything that carries over from one Expedition to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Career {
    /// Whether thrusting, ramming and letting go have all been learnt.
    pub taught: bool,
    /// The ids of the ideas that need no more showing.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub learnt: BTreeSet<String>,
    /// The codex's keys of all that has been met.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub met: BTreeSet<String>,
    /// The id of the craft that was chosen last.
    pub ship: String,
    pub records: Records,
    /// The ids of the prizes won. They are kept, so that retuning a goal never takes one back.
    unlocked: BTreeSet<String>,
    hulls: BTreeMap<String, HullRecord>,
    danger: u32,
    most_danger: u32,
}

impl Stored for Career {
    const KEY: &'static str = "career";
    const VERSION: u32 = 1;
}

fn is_gear(goal: &Goal) -> bool {
    matches!(goal.prize, Prize::Hull(_) | Prize::Mod(_))
}

impl Career {
    /// A new run with this craft's mods, the chosen danger and the cards unlocked so far.
    pub fn setup(&self, craft: Craft) -> Setup {
        let cards = Goal::all().iter().filter(|goal| !is_gear(goal)).flat_map(|goal| self.locked_by(goal));
        // A hull's own weapon must be able to grow.
        let own = if let Craft::Hull(hull) = &craft { hull.weapon.as_str() } else { "" };
        Setup {
            mods: self.fitted(craft.id()).iter().map(|&fitted| Pack::core()[fitted].id.clone()).collect(),
            danger: self.danger(),
            sector: if self.learnt.contains(FORKS) { Setup::ASK } else { &Pack::core().sectors[0].id }.into(),
            locked: cards.filter(|id| *id != own).map(String::from).collect(),
            overburn: true,
            ..Setup::new(craft)
        }
    }

    /// Whether a hull or a mod can be used. One that no goal names, such as a modder's hull, always can.
    pub fn is_unlocked(&self, id: &str) -> bool {
        self.goal_for(id).is_none()
    }

    /// What would unlock a hull or a mod that is still locked.
    pub fn goal_for(&self, id: &str) -> Option<&'static str> {
        self.lock_on(id, true).map(|goal| &*goal.text)
    }

    /// The goal that still locks a hull or a mod, or else a card.
    pub fn lock_on(&self, id: &str, gear: bool) -> Option<&'static Goal> {
        Goal::all()
            .iter()
            .find(|goal| is_gear(goal) == gear && self.locked_by(goal).any(|locked| locked == id))
    }

    /// The ids that a goal still locks. A career from the first release keeps the whole deck that it had.
    fn locked_by(&self, goal: &'static Goal) -> impl Iterator<Item = &'static str> {
        let is_veteran = self.records.runs > self.records.later_runs;
        let is_had =
            move |&(id, was_free): &(&str, bool)| (was_free && is_veteran) || self.unlocked.contains(id);
        goal.contents.iter().filter(move |content| !is_had(content)).map(|(id, _)| *id)
    }

    /// The goals that are still to be met, easiest first.
    pub fn open_goals(&self) -> impl Iterator<Item = &'static Goal> {
        Goal::all().iter().filter(|goal| self.locked_by(goal).next().is_some())
    }

    /// The same, with the one that is most nearly met first.
    pub fn nearest_goals(&self) -> Vec<&'static Goal> {
        let share = |goal: &Goal| goal.reached(&self.records) as f32 / goal.needed as f32;
        let mut goals: Vec<&Goal> = Vec::new();
        for goal in self.open_goals() {
            goals.insert(goals.partition_point(|nearer| share(nearer) >= share(goal)), goal);
        }
        goals
    }

    pub fn unlock_count(&self) -> usize {
        self.unlocked.len()
    }

    /// From 1 to 5.
    pub fn stars(&self, craft: &str) -> u32 {
        1 + self.mod_slots(craft) as u32
    }

    pub fn next_star(&self, craft: &str) -> Option<&'static str> {
        STAR_GOALS.get(self.mod_slots(craft)).copied()
    }

    pub fn mod_slots(&self, craft: &str) -> usize {
        self.hulls.get(craft).map_or(0, |record| record.stars_earned as usize).min(MOST_MODS)
    }

    /// The mods in a craft's slots. Whatever a save holds, they are ones that a run can start with.
    pub fn fitted(&self, craft: &str) -> Vec<Id<Mod>> {
        self.fitted_in(Pack::core(), craft)
    }

    /// The same, among the mods of a pack that may be a player's.
    pub fn fitted_in(&self, pack: &Pack, craft: &str) -> Vec<Id<Mod>> {
        let mut fitted = Vec::new();
        let stored = self.hulls.get(craft).into_iter().flat_map(|record| &record.mods);
        for stored in stored.filter(|id| self.is_unlocked(id)).filter_map(|id| pack.find(id)) {
            if !fitted.contains(&stored) && fitted.len() < self.mod_slots(craft) {
                fitted.push(stored);
            }
        }
        fitted
    }

    /// Takes a mod out, or puts it in, in place of the oldest if the slots are full. Returns false if
    /// it is locked or the craft has no slot.
    pub fn toggle_mod(&mut self, pack: &Pack, craft: &str, chosen: Id<Mod>) -> bool {
        let (mut fitted, slots) = (self.fitted_in(pack, craft), self.mod_slots(craft));
        if slots == 0 || !self.is_unlocked(&pack[chosen].id) {
            return false;
        }
        match fitted.iter().position(|&other| other == chosen) {
            Some(slot) => drop(fitted.remove(slot)),
            None => fitted.push(chosen),
        }
        let newest = &fitted[fitted.len().saturating_sub(slots)..];
        self.hull_record(craft).mods = newest.iter().map(|&fitted| pack[fitted].id.clone()).collect();
        true
    }

    pub fn danger(&self) -> u32 {
        self.danger.min(self.most_danger())
    }

    /// The highest danger that may be chosen: one more than the highest that has been won.
    pub fn most_danger(&self) -> u32 {
        self.most_danger.min(Pack::core().dangers.len().saturating_sub(1) as u32)
    }

    pub fn set_danger(&mut self, danger: u32) {
        self.danger = danger.min(self.most_danger());
    }

    /// Whether a run may add to a career.
    pub fn admits(run: &Expedition) -> bool {
        let setup = run.setup();
        // A challenge can carry a pack, or a choice of cards or twists, that would meet any goal in seconds.
        let is_rigged = setup.give.len() + setup.ban.len() > 0 || setup.twists.len() > 1;
        !setup.practice && !setup.is_benchmark() && !is_rigged && setup.pack.carried_text().is_none()
    }

    /// Adds a run that has ended or been given up, and returns what it earned. Call it once for a run.
    /// One that went on to Overburn has had [`Self::bank_voyage`] already, and now sets only Overburn's records.
    pub fn bank(&mut self, run: &Expedition) -> Vec<Unlock> {
        if !run.is_overburning() || !Self::admits(run) {
            return self.bank_voyage(run);
        }
        let is_first = self.records.bests(run.pack()).overburn_score == 0;
        let record = (self.records.note_overburn(run) && !is_first).then(|| {
            let text = format!("{} cleared, for {}.", run.overburn(), grouped(run.score()));
            Unlock { title: "New Overburn record".into(), text, prize: Prize::Record }
        });
        record.into_iter().chain(self.claim_prizes()).collect()
    }

    /// Adds a run as far as its end or its win, and returns what that earned.
    pub fn bank_voyage(&mut self, run: &Expedition) -> Vec<Unlock> {
        if !Self::admits(run) {
            return Vec::new();
        }
        let mut earned = Vec::new();
        let best = self.records.bests(run.pack()).score;
        if best > 0 && run.score() > best {
            let text = format!("Your best was {}.", grouped(best));
            earned.push(Unlock { title: "New best score".into(), text, prize: Prize::Record });
        }
        self.records.note_run(run);
        if run.log().bosses > 0 && run.pack().sectors_at(1).count() > 1 {
            self.learnt.insert(FORKS.into());
        }
        earned.extend(self.raise_danger(run));
        earned.extend(self.award_stars(run));
        earned.extend(self.claim_prizes());
        earned
    }

    /// Notes a finished race, by its place from 1.
    pub fn note_race(&mut self, place: u32) -> Vec<Unlock> {
        self.records.note_race(place);
        self.claim_prizes()
    }

    /// Notes a safe landing, by its grade from 0 to 1.
    pub fn note_landing(&mut self, grade: f32) -> Vec<Unlock> {
        self.records.note_landing(grade);
        self.claim_prizes()
    }

    fn hull_record(&mut self, craft: &str) -> &mut HullRecord {
        self.hulls.entry(craft.into()).or_default()
    }

    fn raise_danger(&mut self, run: &Expedition) -> Option<Unlock> {
        let level = run.danger() + 1;
        let danger = Pack::core().dangers.get(level as usize)?;
        (run.has_won() && level > self.most_danger).then(|| {
            self.most_danger = level;
            let title = format!("Danger {level}: {}", danger.name);
            Unlock { title, text: danger.text.clone(), prize: Prize::Danger(level) }
        })
    }

    fn award_stars(&mut self, run: &Expedition) -> Option<Unlock> {
        let craft = &run.setup().craft;
        let is_mastered = run.danger() >= FIFTH_STAR_DANGER;
        let earned = if run.has_won() { 3 + u32::from(is_mastered) } else { run.log().bosses.min(2) };
        let record = self.hull_record(craft.id());
        let best = match records::is_first(run.pack()) {
            true => &mut record.best_score,
            false => record.later_bests.entry(run.pack().id.clone()).or_default(),
        };
        *best = run.score().max(*best);
        (earned > record.stars_earned).then(|| {
            record.stars_earned = earned;
            let slots = if earned == 1 { "a mod slot".into() } else { format!("{earned} mod slots") };
            let title = format!("{}: {} stars", craft.name(), earned + 1);
            Unlock { title, text: format!("It now has {slots}."), prize: Prize::Star(earned + 1) }
        })
    }

    fn claim_prizes(&mut self) -> Vec<Unlock> {
        let met: Vec<&Goal> = self.open_goals().filter(|goal| goal.is_met(&self.records)).collect();
        self.unlocked.extend(met.iter().flat_map(|goal| &goal.contents).map(|(id, _)| (*id).to_owned()));
        met.into_iter().map(Goal::unlock).collect()
    }
}
