//! What is kept of each run: the latest replays and the best ghosts.

use std::collections::BTreeMap;

use super::daily::Day;
use super::share::Shared;
use super::{Ghost, Replay};
use crate::math::ticks;
use crate::modes::{Mode, Outcome};
use crate::run::{Setup, Summary};
use crate::save::Store;
use crate::save::expedition::RunId;
use crate::save::replays::{Ghosts, Recent, RecentRun};

pub const MOST_RECENT_RUNS: usize = 12;
/// Browser storage is about 5 MB, and on itch.io every game shares it.
const MOST_RECENT_BYTES: u32 = 600_000;
/// A run that was left sooner than this is not worth a place in the list.
const SHORTEST_LEFT_RUN: u32 = ticks(5.0);
/// With this limit a ghost on every course still fits in an exported save.
const LONGEST_GHOST: u32 = ticks(4.0 * 60.0);
const MOST_PACK_GHOST_BYTES: usize = 64 << 10;

/// Files a run whenever it is left, and once when it ends, each time in place of the last.
pub fn keep(store: &Store, run: RunId, replay: &Replay, today: Day) {
    let result = replay.summary.clone();
    if result.outcome == Outcome::Unfinished && result.ticks < SHORTEST_LEFT_RUN {
        return;
    }
    let text = replay.to_text();
    let (id, dropped) = store.update(|Recent { runs }| {
        let id = runs.iter().map(|run| run.id.wrapping_add(1)).max().unwrap_or(1);
        let mut dropped: Vec<RecentRun> =
            runs.extract_if(.., |other| is_left_off(other, run, result.seed)).collect();
        runs.insert(0, RecentRun { id, run: Some(run), day: today.0, bytes: text.len() as u32, result });
        dropped.extend(runs.split_off(how_many_fit(runs)));
        (id, dropped)
    });
    dropped.iter().for_each(|run| store.discard_replay(run.id));
    store.keep_replay(id, text);
}

/// The replay of a suspended run as it was last left, if that is still kept.
pub fn left_off(store: &Store, run: RunId, seed: u64) -> Option<Replay> {
    open(store, store.get::<Recent>().runs.iter().find(|other| is_left_off(other, run, seed))?.id).ok()
}

/// The replay of a recent run.
pub fn open(store: &Store, id: u32) -> Result<Replay, String> {
    Replay::from_text(&store.replay(id).ok_or("this replay was given up to make room for your progress")?)
}

pub fn best_ghost(store: &Store, setup: &Setup) -> Option<Ghost> {
    read_ghost(store.get::<Ghosts>().best.get(&course(setup)?)?)
}

/// The friend's ghost that is kept for the course of this one, which may be the same.
pub fn friends_ghost(store: &Store, ghost: &Ghost) -> Option<Ghost> {
    read_ghost(store.get::<Ghosts>().friends.get(&course_of(ghost)?)?)
}

/// Remembers a friend's ghost, in place of the last one for its course.
pub fn keep_friends_ghost(store: &Store, ghost: &Ghost) {
    if let Some(course) = course_of(ghost) {
        store.update(|ghosts: &mut Ghosts| file_ghost(&mut ghosts.friends, course, ghost));
    }
}

/// A ghost as `Ghosts` stores it.
pub fn read_ghost(code: &str) -> Option<Ghost> {
    match Shared::read(code) {
        Ok(Shared::Ghost(ghost)) => Some(ghost),
        _ => None,
    }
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

/// The first release filed runs without their ids, and knew them by their seeds.
fn is_left_off(filed: &RecentRun, run: RunId, seed: u64) -> bool {
    let Summary { outcome, seed: its_seed, .. } = filed.result;
    let is_expedition = filed.result.known_mode() == Some(Mode::Expedition);
    filed
        .run
        .map_or(is_expedition && outcome == Outcome::Unfinished && its_seed == seed, |filed| filed == run)
}

/// Keeps a finished run's ghost, if it is the player's best on its course.
pub fn keep_best_ghost(store: &Store, ghost: &Ghost) {
    let Some(course) = course_of(ghost) else { return };
    store.update(|ghosts: &mut Ghosts| {
        let best = ghosts.best.get(&course).and_then(|code| read_ghost(code));
        if best.is_none_or(|best| ghost.summary().beats(best.summary())) {
            file_ghost(&mut ghosts.best, course, ghost);
        }
    });
}

/// There is no end to players' courses, and each of their ghosts carries its pack, so those share a fixed room.
fn file_ghost(ghosts: &mut BTreeMap<String, String>, course: String, ghost: &Ghost) {
    let code = Shared::Ghost(ghost.clone()).code();
    let Some(mut room) = MOST_PACK_GHOST_BYTES.checked_sub(code.len()) else { return };
    ghosts.retain(|other, code| {
        !other.contains('@')
            || *other == course
            || room.checked_sub(code.len()).map(|left| room = left).is_some()
    });
    ghosts.insert(course, code);
}

fn course_of(ghost: &Ghost) -> Option<String> {
    course(&ghost.challenge.setup().ok()?).filter(|_| ghost.summary().ticks <= LONGEST_GHOST)
}

fn course(setup: &Setup) -> Option<String> {
    setup.has_ghosts().then(|| [setup.mode().id(), &setup.pack().key(setup.level()), setup.ship()].join("/"))
}
