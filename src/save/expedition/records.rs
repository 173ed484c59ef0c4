//! Totals and bests over all of a player's Expeditions, races and landings.

use serde::{Deserialize, Serialize};

use crate::modes::expedition::{Expedition, FINE_LANDING};
use crate::modes::{Outcome, Rules};
use crate::pack::Tally;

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
    // The most in any one run.
    pub best_score: u32,
    pub best_level: u32,
    pub best_chain: u32,
    pub best_streak: u32,
    pub most_bosses: u32,
    pub top_speed: u32,
    /// In ticks.
    pub fastest_win: Option<u32>,
}

fn add(total: &mut u32, more: u32) {
    *total = total.saturating_add(more);
}

fn raise(best: &mut u32, reached: u32) {
    *best = reached.max(*best);
}

impl Records {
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
            Tally::BestScore => self.best_score,
            Tally::BestLevel => self.best_level,
            Tally::BestChain => self.best_chain,
            Tally::BestStreak => self.best_streak,
            Tally::MostBosses => self.most_bosses,
            Tally::TopSpeed => self.top_speed,
        }
    }

    pub(super) fn note_run(&mut self, run: &Expedition) {
        let log = run.log();
        add(&mut self.runs, 1);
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
        raise(&mut self.best_score, run.score());
        raise(&mut self.best_level, run.level());
        raise(&mut self.best_chain, log.best_chain);
        raise(&mut self.best_streak, log.best_streak);
        raise(&mut self.most_bosses, log.bosses);
        raise(&mut self.top_speed, log.top_speed);
        if run.outcome() == Outcome::Won {
            add(&mut self.wins, 1);
            self.fastest_win = Some(self.fastest_win.unwrap_or(u32::MAX).min(run.duration()));
        }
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
