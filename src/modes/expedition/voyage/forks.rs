//! The choice of sector. Each depth offers one or more, and a fork is a place among them.

use super::{Route, Stage, Voyage};
use crate::input::Choice;
use crate::math::Random;
use crate::modes::expedition::Setup;
use crate::modes::expedition::player::Player;
use crate::modes::expedition::tick::{Space, Tick};
use crate::pack::{BossKind, Id, Pack, Sector};

/// The fork that a seed takes when nobody chooses. Any eight seeds in a row take all eight ways through three pairs.
pub fn seeded_fork(seed: u64, sector: usize, pack: &Pack) -> usize {
    (seed >> [1, 0, 2][sector % 3]) as u8 as usize % pack.sectors_at(sector).count().max(1)
}

impl Route {
    /// The answer that takes this route to the sector at a fork.
    pub fn to(self, fork: usize) -> Choice {
        Choice::Take((fork * Self::ALL.len() + self as usize) as u8)
    }
}

impl Voyage {
    /// The sector that was entered, or is to be, after so many others.
    pub fn taken(&self, sector: usize, pack: &Pack) -> Id<Sector> {
        let fork = self.forks.get(sector).map_or(0, |&fork| fork as usize);
        pack.sectors_at(sector).take(fork.saturating_add(1)).last().unwrap_or_default()
    }

    /// The boss that waits in a sector in this run.
    pub fn boss_of(&self, sector: &Sector) -> Option<Id<BossKind>> {
        let count = sector.bosses.len();
        (count > 0).then(|| sector.bosses[Random::new(self.seed, &sector.id).below(count)])
    }

    /// Returns whether there is such a fork. The first needs no note, so a run with no choices stores none.
    fn take_fork(&mut self, sector: usize, fork: usize, pack: &Pack) -> bool {
        let exists = fork < pack.sectors_at(sector).count();
        if exists && (fork > 0 || self.forks.len() > sector) {
            self.forks.resize(sector, 0);
            self.forks.push(fork as u32);
        }
        exists
    }

    /// Begins a run in its first sector, or at the choice of one.
    pub fn set_out(&mut self, setup: &Setup, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        let pack = tick.pack;
        let has_choice = self.script.has_levels() && pack.sectors_at(0).count() > 1;
        if has_choice {
            let named = pack.sectors_at(0).position(|sector| pack[sector].id == setup.sector);
            self.take_fork(0, named.unwrap_or_else(|| seeded_fork(self.seed, 0, pack)), pack);
        }
        self.begin_sector(0, player, space, tick);
        if has_choice && setup.sector == Setup::ASK {
            self.enter(Stage::Start);
        }
    }

    pub fn answer_route(&mut self, choice: Choice, player: &mut Player, space: &mut Space, tick: &mut Tick) {
        let Choice::Take(index) = choice else { return };
        let (index, routes) = (usize::from(index), Route::ALL.len());
        let (sector, fork, route) = match self.stage {
            Stage::Start => (0, index, Route::Straight),
            Stage::Route => (self.sector + 1, index / routes, Route::ALL[index % routes]),
            _ => return,
        };
        match route {
            _ if !self.take_fork(sector, fork, tick.pack) => {}
            Route::Straight => self.begin_sector(sector, player, space, tick),
            _ => self.enter(Stage::OnRoute(route)),
        }
    }
}
