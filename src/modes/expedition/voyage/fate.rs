//! The twists that a run is under, and Overburn: going on past the win, with one more curse for each sector.

use std::mem::discriminant;

use super::{Stage, Voyage};
use crate::input::Choice;
use crate::math::{Random, StateHash, ticks};
use crate::modes::Outcome;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::{Odds, Tick};
use crate::modes::expedition::{Event, Progress, Setup};
use crate::pack::{BossKind, Id, Law, Pack, Sector, Twist};

/// However twists and sectors multiply each other, no factor passes these.
const MOST_FACTOR: f32 = 1e6;
const SIZES: [f32; 2] = [0.5, 3.0];

#[derive(Clone)]
pub struct Fate {
    /// The danger's, the setup's, and then the curses in the order that they were taken.
    twists: Vec<Id<Twist>>,
    first_curse: usize,
    may_overburn: bool,
}

impl Fate {
    /// An id that names nothing is left out, and it is for [`Setup::check`] to refuse it.
    pub fn of(setup: &Setup) -> Self {
        let pack = &*setup.pack;
        let mut twists = pack[setup.danger_level()].twists.clone();
        twists.extend(setup.twists.iter().filter_map(|id| pack.look_up::<Twist>(id).ok()));
        let first_curse = twists.len();
        let curses = setup.resume.iter().flat_map(|progress| &progress.curses);
        twists.extend(curses.filter_map(|id| pack.find::<Twist>(id)));
        Self { twists, first_curse, may_overburn: setup.overburn }
    }

    /// All that are in force.
    pub fn twists(&self) -> &[Id<Twist>] {
        &self.twists
    }

    /// Those that were taken in Overburn: one for each of its sectors.
    pub fn curses(&self) -> &[Id<Twist>] {
        &self.twists[self.first_curse..]
    }

    pub(super) fn may_overburn(&self) -> bool {
        self.may_overburn
    }

    fn each<'a>(&'a self, pack: &'a Pack) -> impl Iterator<Item = &'a Twist> {
        self.twists.iter().map(|&twist| &pack[twist])
    }

    pub(super) fn extra_goals(&self, pack: &Pack) -> u32 {
        self.each(pack).map(|twist| twist.goals).sum()
    }

    /// The ticks by which a sector's storm is early.
    pub(super) fn storm_lead(&self, pack: &Pack) -> u32 {
        ticks(self.each(pack).map(|twist| twist.storm_sooner).sum())
    }

    /// Adds the laws of a kind that the sector does not have already.
    pub(super) fn add_laws(&self, laws: &mut Vec<Law>, pack: &Pack) {
        for law in self.each(pack).flat_map(|twist| &twist.laws.0) {
            if !laws.iter().any(|known| discriminant(known) == discriminant(law)) {
                laws.push(law.clone());
            }
        }
    }

    pub(super) fn bend(&self, mut odds: Odds, pack: &Pack) -> Odds {
        for twist in self.each(pack) {
            odds.size = (odds.size * twist.size).clamp(SIZES[0], SIZES[1]);
            odds.toughness = (odds.toughness * twist.toughness).clamp(1.0 / MOST_FACTOR, MOST_FACTOR);
            odds.score = (odds.score * twist.score).min(MOST_FACTOR);
            odds.repairs &= twist.repairs;
        }
        odds
    }

    pub fn store(&self, progress: &mut Progress, pack: &Pack) {
        progress.curses = self.curses().iter().map(|&curse| pack[curse].id.clone()).collect();
    }

    pub fn hash_into(&self, hash: &mut StateHash, pack: &Pack) {
        self.curses().iter().for_each(|&curse| hash.word(pack.ordinal(curse) as u32));
    }
}

impl Voyage {
    pub fn fate(&self) -> &Fate {
        &self.fate
    }

    /// The sectors whose end has been reached.
    pub fn sectors_cleared(&self) -> usize {
        self.sector + usize::from(!matches!(self.stage, Stage::Start | Stage::Cruise | Stage::Boss))
    }

    pub fn has_won(&self, pack: &Pack) -> bool {
        self.sectors_cleared() >= pack.depths()
    }

    /// In Overburn, the sector whose odds it starts from, and how many times toughness and ferocity have grown since.
    pub(super) fn escalation<'a>(&self, pack: &'a Pack) -> Option<(&'a Sector, [f32; 2])> {
        let rules = pack.overburn.as_ref().filter(|_| !self.fate.curses().is_empty())?;
        let sectors = (self.sector + 1).checked_sub(pack.depths()).filter(|&sectors| sectors > 0)?;
        let grown = |factor: f32| libm::powf(factor, sectors as f32).min(MOST_FACTOR);
        Some((
            &pack[pack.sectors_at(pack.depths() - 1).next()?],
            [rules.toughness, rules.ferocity].map(grown),
        ))
    }

    /// What Overburn multiplies the number of enemies by, so that a first sector is as full as the last.
    pub(super) fn overburn_crowding(&self, pack: &Pack) -> f32 {
        let own = self.rules(pack).population[1].max(1.0);
        self.escalation(pack).map_or(1.0, |(deepest, _)| (deepest.population[1] / own).max(1.0))
    }

    /// The same for a boss's hit points.
    pub(super) fn overburn_boss(&self, boss: Id<BossKind>, pack: &Pack) -> f32 {
        self.escalation(pack).map_or(1.0, |(deepest, [toughness, _])| {
            let last = self.boss_of(deepest).unwrap_or(boss);
            (pack[last].hp / pack[boss].hp).max(1.0) * toughness
        })
    }

    /// The curses to choose from, while that is being asked. One that is in force comes again only when none else is left.
    pub fn curses_offered(&self, pack: &Pack) -> Vec<Id<Twist>> {
        let Some(rules) = pack.overburn.as_ref().filter(|_| self.stage == Stage::Curse) else {
            return Vec::new();
        };
        let mut pool: Vec<Id<Twist>> = pack.all().filter(|&twist: &Id<Twist>| pack[twist].curse).collect();
        if pool.iter().any(|curse| !self.fate.twists.contains(curse)) {
            pool.retain(|curse| !self.fate.twists.contains(curse));
        }
        let mut random = Random::new(self.seed.wrapping_add((self.sector as u64) << 32), "curses");
        (0..pool.len().min(rules.choices as usize)).map(|_| pool.remove(random.below(pool.len()))).collect()
    }

    /// Takes a curse and goes on. The answer after the last curse goes home.
    pub fn answer_curse(&mut self, choice: Choice, player: &mut Player, tick: &mut Tick) {
        let Choice::Take(index) = choice else { return };
        let offered = self.curses_offered(tick.pack);
        if let Some(&curse) = offered.get(usize::from(index)) {
            self.fate.twists.push(curse);
            player.come_under(&self.fate.twists, tick.pack);
            tick.tell(Event::Cursed(curse));
            player.owe_refit(tick.now, tick.pack);
            self.enter(Stage::Route);
            // The last boss's prize was held back, since a player who goes home has no use for it.
            if self.fate.curses().len() == 1 {
                player.award(1);
                player.repair(if tick.odds.repairs { tick.pack.fights.repair } else { 0.0 });
            }
            player.offer_owed_cards(tick);
        } else if usize::from(index) == offered.len() {
            self.enter(Stage::Cleared);
            tick.ledger.end(Outcome::Won, tick.now);
        }
    }
}
