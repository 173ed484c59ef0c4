//! The story of a run along its ticks: what happened when, and how thrilling each second was.

use super::Stills;
use crate::math::{TICKS_PER_SECOND, ticks};
use crate::modes::expedition::{self, Expedition, SpeedEvent};
use crate::modes::landing::Landing;
use crate::modes::race::{self, PLAYER, Race};
use crate::modes::{Outcome, Rules};
use crate::run::{Run, Stage};
use crate::sim::flight::{lander, saucer};

/// The length of a highlight, and of the ending that a lost run offers again.
pub const TEN_SECONDS: u32 = ticks(10.0);
/// What each second of a highlight counts for. The climax comes late, with time left to see what it did.
const EMPHASIS: [f32; 10] = [0.8, 0.9, 1.0, 1.0, 1.1, 1.2, 1.3, 1.4, 1.0, 0.5];
/// A flight keeps the stills of this much of its past, which is enough to go back a few times running.
const RECENT_TICKS: u32 = ticks(25.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    Card,
    Burnout,
    /// A sector, a goal, a lap or a touchdown.
    Milestone,
    Boss,
    /// The middle of one of the best stretches.
    Best,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub tick: u32,
    pub kind: MarkKind,
    pub name: String,
}

#[derive(Clone, Default)]
pub struct Timeline {
    pub(super) stills: Stills,
    marks: Vec<Mark>,
    /// One figure to a second.
    thrills: Vec<f32>,
    /// The last tick noted.
    tick: u32,
    burnouts: u32,
    settled: Option<u32>,
}

impl Timeline {
    /// Notes the tick that `run` has just played, and keeps a still if one is due.
    pub(super) fn note(&mut self, tick: u32, run: &Run) -> bool {
        if std::mem::replace(&mut self.tick, tick) == tick {
            return false;
        }
        let thrill = match run.stage() {
            Stage::Expedition(expedition) => self.note_expedition(expedition),
            Stage::Race(race) => self.note_race(race),
            Stage::Landing(landing) => self.note_landing(landing),
        };
        self.thrills.resize((tick / TICKS_PER_SECOND) as usize + 1, 0.0);
        self.thrills[(tick / TICKS_PER_SECOND) as usize] += thrill;
        self.settled = self.settled.or((run.outcome() != Outcome::Unfinished).then_some(tick));
        self.stills.offer(tick, run)
    }

    /// Notes a tick of a run that is being flown. Only the stills for its ending and its highlight are kept.
    pub fn follow(&mut self, tick: u32, run: &Run) {
        if self.note(tick, run) {
            let lead_in = self.stills.before(self.highlight()[0]).map(|still| still.tick);
            self.stills.keep_only(&|kept| kept + RECENT_TICKS >= tick || Some(kept) == lead_in);
        }
    }

    /// A timeline with no story yet, and the stills that lead up to `tick`.
    pub(super) fn leading_to(&self, tick: u32) -> Self {
        let mut stills = Stills::default();
        stills.adopt(&self.stills);
        stills.keep_only(&|kept| kept <= tick && kept + RECENT_TICKS >= tick);
        Self { stills, ..Self::default() }
    }

    pub fn thrills(&self) -> &[f32] {
        &self.thrills
    }

    /// In order, but for the best moments, which come last.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// Where the last ten seconds before the outcome begin.
    pub fn ending(&self) -> u32 {
        self.settled.unwrap_or(self.tick).saturating_sub(TEN_SECONDS)
    }

    /// The first and last tick of the best ten seconds so far.
    pub fn highlight(&self) -> [u32; 2] {
        let start = best_second(&self.thrills) as u32 * TICKS_PER_SECOND;
        let end = (start + TEN_SECONDS).min(self.tick);
        [end.saturating_sub(TEN_SECONDS), end]
    }

    /// Marks the best stretch, and one more for every three minutes. Call it once, when all is noted.
    pub(super) fn mark_the_best(&mut self) {
        let mut thrills = self.thrills.clone();
        for rank in 0..=(self.tick / ticks(180.0)).min(4) {
            let second = best_second(&thrills);
            let tick = (second as u32 * TICKS_PER_SECOND + TEN_SECONDS / 2).min(self.tick);
            let name = if rank == 0 { "Best moment" } else { "Great moment" };
            self.marks.push(Mark { tick, kind: MarkKind::Best, name: name.into() });
            // The next one must be elsewhere.
            thrills.iter_mut().skip(second.saturating_sub(20)).take(50).for_each(|thrill| *thrill = 0.0);
        }
    }

    fn mark(&mut self, kind: MarkKind, name: &str, thrill: f32) -> f32 {
        self.marks.push(Mark { tick: self.tick, kind, name: name.into() });
        thrill
    }

    fn note_expedition(&mut self, expedition: &Expedition) -> f32 {
        use expedition::Event;
        let (pack, burnouts) = (expedition.pack(), expedition.log().burnouts);
        if std::mem::replace(&mut self.burnouts, burnouts) < burnouts {
            self.mark(MarkKind::Burnout, "Burnout", 0.0);
        }
        let mut thrill = expedition.ship().speed() / 6000.0;
        for event in expedition.events() {
            thrill += match *event {
                Event::Ram { tbone, weak_spot, .. } => 1.5 + f32::from(tbone) + 4.0 * f32::from(weak_spot),
                Event::Kill { elite, .. } => 0.2 + 6.0 * f32::from(elite),
                Event::Slung { .. } | Event::StarCaught { .. } | Event::BossPhase(_) | Event::Revived => 10.0,
                // A card stops the world, which spoils a clip.
                Event::Picked(pick) => self.mark(MarkKind::Card, pick.name(pack), -6.0),
                Event::GoalDone { kind, .. } => self.mark(MarkKind::Milestone, &pack[kind].name, 12.0),
                Event::SectorBegan(_) => {
                    self.mark(MarkKind::Milestone, &expedition.current_sector().name, 0.0)
                }
                Event::BossArrived(boss) => self.mark(MarkKind::Boss, &pack[boss].name, 0.0),
                Event::BossDied { .. } => self.mark(MarkKind::Boss, "Boss down", 45.0),
                _ => 0.0,
            };
        }
        let flourishes = expedition.ramjet().map_or(&[][..], |ramjet| ramjet.events()).iter();
        let flourishes =
            flourishes.filter(|event| matches!(event, SpeedEvent::Climbed(_) | SpeedEvent::Slammed(_)));
        thrill + 5.0 * flourishes.count() as f32
    }

    fn note_race(&mut self, race: &Race) -> f32 {
        use race::Event::{Finish, Lap, Saucer};
        let thrill = |event: &race::Event| match *event {
            Lap { seat: PLAYER, .. } => self.mark(MarkKind::Milestone, "Lap", 2.0),
            Finish { seat: PLAYER } => self.mark(MarkKind::Milestone, "Finish", 14.0),
            Saucer(
                saucer::Event::Strike { striker: PLAYER, .. } | saucer::Event::Slip { saucer: PLAYER, .. },
            ) => 4.0,
            Saucer(saucer::Event::Strike { struck: PLAYER, .. }) => 2.0,
            _ => 0.0,
        };
        race.events().iter().map(thrill).sum()
    }

    fn note_landing(&mut self, landing: &Landing) -> f32 {
        let thrill = |event: &lander::Event| match event {
            lander::Event::Touchdown { .. } => self.mark(MarkKind::Milestone, "Touchdown", 20.0),
            lander::Event::Crash { .. } => self.mark(MarkKind::Burnout, "Crash", 20.0),
            _ => 0.0,
        };
        // With nothing else to tell seconds apart, the later ones are nearer the ground.
        let is_flying = landing.outcome() == Outcome::Unfinished;
        landing.events().iter().map(thrill).sum::<f32>()
            + f32::from(is_flying) * landing.ticks() as f32 * 1e-5
    }
}

/// The second at which the most thrilling ten begin.
fn best_second(thrills: &[f32]) -> usize {
    let mut best = (0, f32::MIN);
    for start in 0..thrills.len() {
        let sum: f32 = thrills[start..].iter().zip(EMPHASIS).map(|(thrill, weight)| thrill * weight).sum();
        if sum > best.1 {
            best = (start, sum);
        }
    }
    best.0
}
