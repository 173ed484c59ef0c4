//! Totals and bests over all of a player's Expeditions, races and landings.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::math::Ticks;
use crate::modes::Rules;
use crate::modes::expedition::{Expedition, FINE_LANDING};
use crate::pack::{Pack, SharedPack, Tally};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Records {
    // Totals.
    pub runs: u32,
    pub wins: u32,
    pub kills: u32,
    pub rams: u32,
    pub tbones: u32,
    pub burnouts: u32,
    pub stars: u32,
    pub elites: u32,
    pub fusions: u32,
    pub races: u32,
    pub race_wins: u32,
    pub landings: u32,
    pub fine_landings: u32,
    /// The runs under later rules than the first. Any others show that the career began with the first release.
    pub later_runs: u32,
    pub slams: u32,
    pub perfect_slams: u32,
    pub goals: u32,
    pub bosses: u32,
    // The most in any one run under the first rules, where the first release stored it.
    pub best_score: u32,
    pub best_level: u32,
    pub best_chain: u32,
    pub best_streak: u32,
    pub most_bosses: u32,
    pub top_speed: u32,
    pub fastest_win: Option<Ticks>,
    /// The same under later rules, by the pack's id. Figures from different rules cannot be compared.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub later_bests: BTreeMap<String, Bests>,
}

/// The most in any one run, under one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Bests {
    pub score: u32,
    pub level: u32,
    pub chain: u32,
    pub streak: u32,
    pub bosses: u32,
    pub speed: u32,
    /// The sectors cleared past a win, and the score with them.
    pub overburn: u32,
    pub overburn_score: u32,
    pub fastest_win: Option<Ticks>,
}

/// Whether a pack's bests go in the fields that the first release wrote.
pub(super) fn is_first(pack: &Pack) -> bool {
    pack.id == SharedPack::default().id
}

fn add(total: &mut u32, more: u32) {
    *total = total.saturating_add(more);
}

fn raise(best: &mut u32, reached: u32) {
    *best = reached.max(*best);
}

impl Records {
    pub fn bests(&self, pack: &Pack) -> Bests {
        if is_first(pack) {
            self.first_bests()
        } else {
            self.later_bests.get(&pack.id).copied().unwrap_or_default()
        }
    }

    /// The best score to show beside the game's name, and whether it is from the first rules: it is, until there is
    /// one under the newest.
    pub fn headline_score(&self) -> (u32, bool) {
        let newest = self.bests(Pack::core()).score;
        if newest > 0 { (newest, false) } else { (self.best_score, true) }
    }

    fn first_bests(&self) -> Bests {
        Bests {
            score: self.best_score,
            level: self.best_level,
            chain: self.best_chain,
            streak: self.best_streak,
            bosses: self.most_bosses,
            speed: self.top_speed,
            fastest_win: self.fastest_win,
            ..Bests::default()
        }
    }

    fn set_bests(&mut self, pack: &Pack, bests: Bests) {
        if is_first(pack) {
            (self.best_score, self.best_level, self.best_chain) = (bests.score, bests.level, bests.chain);
            (self.best_streak, self.most_bosses, self.top_speed) = (bests.streak, bests.bosses, bests.speed);
            self.fastest_win = bests.fastest_win;
        } else {
            self.later_bests.insert(pack.id.clone(), bests);
        }
    }

    /// A goal counts the best under any rules, so that no progress toward it is lost.
    fn most(&self, figure: fn(&Bests) -> u32) -> u32 {
        self.later_bests.values().map(figure).fold(figure(&self.first_bests()), u32::max)
    }

    pub(super) fn count(&self, tally: Tally) -> u32 {
        match tally {
            Tally::Runs => self.runs,
            Tally::Wins => self.wins,
            Tally::Kills => self.kills,
            Tally::Rams => self.rams,
            Tally::Tbones => self.tbones,
            Tally::Burnouts => self.burnouts,
            Tally::Stars => self.stars,
            Tally::Elites => self.elites,
            Tally::Fusions => self.fusions,
            Tally::Races => self.races,
            Tally::RaceWins => self.race_wins,
            Tally::Landings => self.landings,
            Tally::FineLandings => self.fine_landings,
            Tally::BestScore => self.most(|bests| bests.score),
            Tally::BestLevel => self.most(|bests| bests.level),
            Tally::BestChain => self.most(|bests| bests.chain),
            Tally::BestStreak => self.most(|bests| bests.streak),
            Tally::MostBosses => self.most(|bests| bests.bosses),
            Tally::TopSpeed => self.most(|bests| bests.speed),
            Tally::Slams => self.slams,
            Tally::PerfectSlams => self.perfect_slams,
            Tally::Goals => self.goals,
            Tally::Bosses => self.bosses,
            Tally::Overburn => self.most(|bests| bests.overburn),
        }
    }

    pub(super) fn note_run(&mut self, run: &Expedition) {
        let log = run.log();
        add(&mut self.runs, 1);
        add(&mut self.later_runs, (!is_first(run.pack())).into());
        add(&mut self.slams, log.slams);
        add(&mut self.perfect_slams, log.perfect_slams);
        add(&mut self.goals, log.goals);
        add(&mut self.bosses, log.bosses);
        add(&mut self.kills, log.kills);
        add(&mut self.rams, log.rams);
        add(&mut self.tbones, log.tbones);
        add(&mut self.burnouts, log.burnouts);
        add(&mut self.stars, log.stars);
        add(&mut self.elites, log.elites);
        add(
            &mut self.fusions,
            run.build().weapons().filter(|(weapon, _)| run.pack()[*weapon].is_fusion()).count() as u32,
        );
        let mut bests = self.bests(run.pack());
        raise(&mut bests.score, run.score());
        raise(&mut bests.level, run.level());
        raise(&mut bests.chain, log.best_chain);
        raise(&mut bests.streak, log.best_streak);
        raise(&mut bests.bosses, log.bosses);
        raise(&mut bests.speed, log.top_speed);
        if run.has_won() {
            add(&mut self.wins, 1);
            bests.fastest_win = bests.fastest_win.into_iter().chain([Ticks(run.duration())]).min();
        }
        self.set_bests(run.pack(), bests);
    }

    /// Returns whether it is a new best in either way.
    pub(super) fn note_overburn(&mut self, run: &Expedition) -> bool {
        let before = self.bests(run.pack());
        let mut bests = before;
        raise(&mut bests.overburn, run.overburn());
        raise(&mut bests.overburn_score, run.score());
        self.set_bests(run.pack(), bests);
        bests != before
    }

    pub(super) fn note_race(&mut self, place: u32) {
        add(&mut self.races, 1);
        add(&mut self.race_wins, (place == 1).into());
    }

    pub(super) fn note_landing(&mut self, grade: f32) {
        add(&mut self.landings, 1);
        add(&mut self.fine_landings, (grade >= FINE_LANDING).into());
    }
}
