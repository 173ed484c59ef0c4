//! What is kept of each run: the latest replays, the best ghosts and the daily streak.

use super::daily::Day;
use super::share::Shared;
use super::{Ghost, Recorder, Replay};
use crate::math::ticks;
use crate::modes::Outcome;
use crate::run::Setup;
use crate::save::Store;
use crate::save::daily::Streak;
use crate::save::replays::{Ghosts, Recent, RecentRun};

pub const MOST_RECENT_RUNS: usize = 12;
/// Browser storage is about 5 MB, and on itch.io every game shares it.
const MOST_RECENT_BYTES: u32 = 600_000;
/// A run that was left sooner than this is not worth a place in the list.
const SHORTEST_LEFT_RUN: u32 = ticks(5.0);
/// With this limit a ghost on every course still fits in an exported save.
const LONGEST_GHOST: u32 = ticks(4.0 * 60.0);

/// Starts recording. A suspended run goes on in the replay that it was suspended from, if that was kept.
pub fn start(store: &Store, setup: Setup, seed: u64) -> Result<Recorder, String> {
    let recent = store.get::<Recent>();
    let earlier = recent.runs.iter().find(|run| setup.resumes() && is_left_off(run, setup.mode().id(), seed));
    match earlier.and_then(|run| open(store, run.id).ok()) {
        Some(earlier) => Recorder::resume(earlier, setup),
        None => Recorder::new(setup, seed),
    }
}

/// Files a run whenever it is left, and once when it ends. Only one that `counts` can set a ghost or extend the streak.
pub fn keep(store: &Store, replay: &Replay, today: Day, counts: bool) {
    let result = &replay.summary;
    let finished = result.outcome != Outcome::Unfinished;
    if !finished && result.ticks < SHORTEST_LEFT_RUN {
        return;
    }
    keep_recent(store, replay, today);
    if !(finished && counts) || replay.tuned {
        return;
    }
    if let Some(day) = today.daily_of(replay) {
        store.update(|streak: &mut Streak| streak.note(day.0, result));
    }
    if result.outcome == Outcome::Won {
        keep_best_ghost(store, &replay.ghost());
    }
}

/// The replay of a recent run.
pub fn open(store: &Store, id: u32) -> Result<Replay, String> {
    Replay::from_text(&store.replay(id).ok_or("this replay was given up to make room for your progress")?)
}

pub fn best_ghost(store: &Store, setup: &Setup) -> Option<Ghost> {
    read_ghost(store.get::<Ghosts>().best.get(&course(setup)?)?)
}

/// Remembers a friend's ghost, in place of the last one for its course.
pub fn keep_friends_ghost(store: &Store, ghost: &Ghost) {
    if let Some(course) = course_of(ghost) {
        store
            .update(|ghosts: &mut Ghosts| ghosts.friends.insert(course, Shared::Ghost(ghost.clone()).code()));
    }
}

/// A ghost as `Ghosts` stores it.
pub fn read_ghost(code: &str) -> Option<Ghost> {
    match Shared::read(code) {
        Ok(Shared::Ghost(ghost)) => Some(ghost),
        _ => None,
    }
}

fn keep_recent(store: &Store, replay: &Replay, today: Day) {
    let text = replay.to_text();
    let result = replay.summary.clone();
    let (id, dropped) = store.update(|Recent { runs }| {
        let id = runs.iter().map(|run| run.id.wrapping_add(1)).max().unwrap_or(1);
        // A run is kept each time that it is left, and again at its end.
        let mut dropped: Vec<RecentRun> =
            runs.extract_if(.., |run| is_left_off(run, &result.mode, result.seed)).collect();
        runs.insert(0, RecentRun { id, day: today.0, bytes: text.len() as u32, result });
        dropped.extend(runs.split_off(how_many_fit(runs)));
        (id, dropped)
    });
    dropped.iter().for_each(|run| store.discard_replay(run.id));
    store.keep_replay(id, text);
}

/// The newest run always fits.
fn how_many_fit(runs: &[RecentRun]) -> usize {
    let mut bytes = 0_u32;
    let fits = |run: &&RecentRun| {
        bytes = bytes.saturating_add(run.bytes);
        bytes <= MOST_RECENT_BYTES
    };
    runs.iter().take(MOST_RECENT_RUNS).take_while(fits).count().max(1)
}

fn is_left_off(run: &RecentRun, mode: &str, seed: u64) -> bool {
    run.result.outcome == Outcome::Unfinished && run.result.mode == mode && run.result.seed == seed
}

fn keep_best_ghost(store: &Store, ghost: &Ghost) {
    let Some(course) = course_of(ghost) else { return };
    store.update(|ghosts: &mut Ghosts| {
        let best = ghosts.best.get(&course).and_then(|code| read_ghost(code));
        if best.is_none_or(|best| ghost.summary().beats(best.summary())) {
            ghosts.best.insert(course, Shared::Ghost(ghost.clone()).code());
        }
    });
}

fn course_of(ghost: &Ghost) -> Option<String> {
    course(&ghost.challenge.setup().ok()?).filter(|_| ghost.summary().ticks <= LONGEST_GHOST)
}

fn course(setup: &Setup) -> Option<String> {
    setup.has_ghosts().then(|| [setup.mode().id(), setup.level(), setup.ship()].join("/"))
}
