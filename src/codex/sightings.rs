//! Notes what a player meets in a run.

use super::{Codex, Subject};
use crate::math::Vec2;
use crate::modes::expedition::{Expedition, Stage};
use crate::pack::SharedPack;
use crate::save::Store;
use crate::save::expedition::Career;

/// In flight it looks this often, in ticks. Nothing crosses the view so quickly.
const LOOK_EVERY: u32 = 12;

#[derive(Default)]
pub struct Sightings {
    seen: Vec<Subject>,
    /// How many of those the career has been told of, and the keys of those that were new to it.
    filed: usize,
    discovered: Vec<String>,
}

impl Sightings {
    pub fn discovered(&self) -> &[String] {
        &self.discovered
    }

    pub fn look(&mut self, run: &Expedition) {
        if !run.is_frozen() && run.now() % LOOK_EVERY != 1 {
            return;
        }
        let is_in_view =
            |at: Vec2, radius: f32| at.distance(run.ship().position) < run.view_radius() + radius;
        let mut note = |subjects: &mut dyn Iterator<Item = Subject>| {
            for subject in subjects {
                if !self.seen.contains(&subject) {
                    self.seen.push(subject);
                }
            }
        };
        let dealt = run.offer().into_iter().flat_map(|offer| &offer.cards).map(|card| card.pick);
        note(&mut dealt.chain(run.build().cards()).map(Subject::Card));
        note(&mut run.fate().twists().iter().copied().chain(run.curses_offered()).map(Subject::Twist));
        if run.stage() == Stage::Start {
            return;
        }
        let enemies = run.enemies().iter().filter(|enemy| is_in_view(enemy.position, enemy.radius));
        let places = run.map().into_iter().flat_map(|map| map.places());
        note(&mut enemies.clone().filter_map(|enemy| enemy.quirk.named()).map(Subject::Quirk));
        note(&mut enemies.map(|enemy| Subject::Enemy(enemy.kind)));
        note(
            &mut places
                .filter(|place| is_in_view(place.centre, place.radius))
                .map(|place| Subject::Place(place.kind)),
        );
        let held = run.ship().salvaged().map(|fitted| fitted.cell.part);
        note(
            &mut held
                .chain(run.loose_parts().iter().map(|loose| loose.part))
                .map(|part| Subject::Part(part.id)),
        );
        note(&mut run.boss().map(|boss| Subject::Boss(boss.kind)).into_iter());
        note(&mut [Subject::Sector(run.sector_taken(run.sector()))].into_iter());
    }

    /// Adds what is new to the player's career.
    pub fn file(&mut self, store: &Store, pack: &SharedPack) {
        let fresh = &self.seen[std::mem::replace(&mut self.filed, self.seen.len())..];
        if fresh.is_empty() {
            return;
        }
        let (codex, known) = (Codex::of(pack), store.get::<Career>());
        let listed = fresh.iter().filter(|subject| codex.subjects.contains(subject));
        let keys: Vec<String> =
            listed.map(|&subject| codex.key(subject)).filter(|key| !known.met.contains(key)).collect();
        self.discovered.extend_from_slice(&keys);
        if !keys.is_empty() {
            store.update(|career: &mut Career| career.met.extend(keys));
        }
    }
}
