//! Each saucer's progress, and the order that it puts them in.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug)]
pub struct Racer {
    /// Gates passed beyond the start line, less those passed backward. The grid is at −1.
    pub passed: i32,
    /// Units along the centre line.
    pub distance: f32,
    /// 1 for the leader.
    pub place: u32,
    pub laps_done: u32,
    /// The race's clock when the current lap began, in ticks.
    lap_began: u32,
    pub best_lap: Option<u32>,
    /// The race's clock at the finish.
    pub finished: Option<u32>,
    /// Collisions with other saucers, as striker or struck.
    pub hits: u32,
    /// Spring bounces off walls.
    pub bounces: u32,
}

impl Racer {
    pub(super) const ON_THE_GRID: Self = Self {
        passed: -1,
        distance: 0.0,
        place: 1,
        laps_done: 0,
        lap_began: 0,
        best_lap: None,
        finished: None,
        hits: 0,
        bounces: 0,
    };

    /// Counts a lap, and returns its length in ticks.
    pub(super) fn complete_lap(&mut self, clock: u32) -> u32 {
        let ticks = clock - std::mem::replace(&mut self.lap_began, clock);
        self.laps_done += 1;
        self.best_lap = Some(self.best_lap.map_or(ticks, |best| best.min(ticks)));
        ticks
    }

    /// Finishers come first. Distance stops at the finish, so it also settles a dead heat.
    fn compare(&self, other: &Self) -> Ordering {
        let time = |racer: &Self| racer.finished.unwrap_or(u32::MAX);
        time(self).cmp(&time(other)).then(other.distance.total_cmp(&self.distance))
    }
}

pub(super) fn assign_places(racers: &mut [Racer]) {
    for seat in 0..racers.len() {
        let leads =
            |&(index, other): &(usize, &Racer)| other.compare(&racers[seat]).then(index.cmp(&seat)).is_lt();
        racers[seat].place = 1 + racers.iter().enumerate().filter(leads).count() as u32;
    }
}
