//! A level that is being edited: its history, its proof, and its place in the Workshop.

use super::{Level, Proof, level_setup};
use crate::replay::library::read_ghost;
use crate::replay::share::Shared;
use crate::save::Store;

/// The most steps that can be undone.
const HISTORY: usize = 200;

/// A level, and the code of its maker's ghost if they have flown it.
type Version = (Level, String);

pub struct Desk {
    store: Store,
    level: Level,
    proof: Proof,
    /// The text that the Workshop has. A new level is not kept until something is done with it.
    saved: String,
    /// What can be undone, and what can be done again.
    history: [Vec<Version>; 2],
    /// Why the level could not be stored, until that has been told.
    pub refusal: Option<String>,
}

impl Desk {
    /// `saved` is the text that edits replace. With none, they make a new level.
    pub fn new(store: &Store, level: Level, saved: &str) -> Self {
        let (store, proof) = (store.clone(), Proof::new(&level));
        Self { store, level, proof, saved: saved.into(), history: Default::default(), refusal: None }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn proof(&self) -> &Proof {
        &self.proof
    }

    /// The code of the maker's ghost, or nothing.
    pub fn ghost(&self) -> String {
        self.store.shelf().workshop.find(&self.saved).map(|kept| kept.ghost.clone()).unwrap_or_default()
    }

    /// Takes a changed level as one step of the history. The maker's ghost lasts only through a change of name.
    pub fn commit(&mut self, level: Level) {
        if level == self.level {
            return;
        }
        let mut renamed = self.level.clone();
        renamed.rename(level.name());
        let ghost =
            read_ghost(&self.ghost()).filter(|_| renamed == level).zip(level_setup(&level.text()).ok());
        let ghost = ghost.map(|(ghost, setup)| Shared::Ghost(ghost.moved_to(&setup)).code());
        self.history[1].clear();
        self.history[0].drain(..self.history[0].len().saturating_sub(HISTORY));
        self.replace((level, ghost.unwrap_or_default()), 0);
    }

    /// Whether there is something to undo, or with `forward`, to do again.
    pub fn can_step(&self, forward: bool) -> bool {
        !self.history[usize::from(forward)].is_empty()
    }

    pub fn step(&mut self, forward: bool) {
        if let Some(version) = self.history[usize::from(forward)].pop() {
            self.replace(version, usize::from(!forward));
        }
    }

    /// Lets the bot fly on for at most so many ticks, and stores the par when it sets one.
    pub fn prove(&mut self, most_ticks: u32) {
        if self.proof.verdict.is_none() {
            self.proof.advance(most_ticks, &mut self.level);
            if self.proof.verdict.is_some() && !self.saved.is_empty() {
                self.save(&self.ghost());
            }
        }
    }

    /// The level's text, with its proof finished and stored.
    pub fn finish(&mut self) -> String {
        self.prove(u32::MAX);
        self.save(&self.ghost());
        self.level.text()
    }

    /// Files the present version under one side of the history.
    fn replace(&mut self, (level, ghost): Version, side: usize) {
        let old = (std::mem::replace(&mut self.level, level), self.ghost());
        self.history[side].push(old);
        self.proof = Proof::new(&self.level);
        self.save(&ghost);
    }

    fn save(&mut self, ghost: &str) {
        let text = self.level.text();
        let stored = self.store.change_workshop(&|workshop| {
            let known = workshop.find(&text).map(|kept| kept.ghost.clone()).filter(|_| ghost.is_empty());
            workshop.save(&self.saved, &text).ghost = known.unwrap_or_else(|| ghost.into());
            Ok(())
        });
        match stored {
            Ok(()) => self.saved = text,
            Err(cause) => self.refusal = Some(format!("This level is not being kept: {cause}.")),
        }
    }
}
