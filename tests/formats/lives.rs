//! Seeded sequences of what a player can do in three tabs. No run is lost, and none is counted twice.

use ramjet::attempt::{self, Attempt, Life, Plan};
use ramjet::math::Random;
use ramjet::modes::{Outcome, Skill};
use ramjet::save::expedition::{MOST_SUSPENDED, RunId};
use ramjet::save::{Storage, Store};

use crate::attempts::{TO_THE_END, TODAY, carry_on, expedition, fly, records, start, waiting};
use crate::storage::Browser;

struct Player {
    browser: Browser,
    random: Random,
    started: Vec<RunId>,
    /// Every state that a run has been in.
    seen: Vec<(RunId, u32, u64)>,
    /// How far each run is known to have been stored.
    safe: Vec<(RunId, u32)>,
}

impl Player {
    fn act(&mut self, tab: &mut Option<Attempt>) -> &'static str {
        let store = self.browser.open_tab();
        let Some(attempt) = tab else { return self.act_in_the_menu(&store, tab) };
        let (name, leaves) = match self.random.below(20) {
            0..8 => ("fly", false),
            8..10 => ("pause", false),
            10..14 => ("leave", true),
            14..17 => ("kill the tab", true),
            17..19 => ("restart", true),
            _ => ("die", true),
        };
        match name {
            "fly" => self.fly(attempt),
            "pause" | "leave" => {
                attempt.suspend();
                self.note_safe(attempt, 0);
            }
            "restart" => drop(attempt.end()),
            "die" => {
                fly(attempt, Skill::Idle, TO_THE_END);
                assert!(attempt.run().outcome() != Outcome::Unfinished || attempt.life() == Life::Superseded);
                attempt.end();
            }
            _ => {}
        }
        tab.take_if(|_| leaves);
        name
    }

    fn fly(&mut self, attempt: &mut Attempt) {
        attempt.resume();
        for _ in 0..self.random.below(200) {
            fly(attempt, Skill::Ace, 1);
            self.seen.push((attempt.id(), attempt.run().tick(), attempt.run().hash()));
        }
        self.note_safe(attempt, 120);
    }

    fn note_safe(&mut self, attempt: &Attempt, at_risk: u32) {
        if attempt.life() != Life::Superseded {
            self.safe.push((attempt.id(), attempt.run().tick().saturating_sub(at_risk)));
        }
    }

    fn act_in_the_menu(&mut self, store: &Store, tab: &mut Option<Attempt>) -> &'static str {
        let ids = waiting(store);
        match (self.random.below(10), ids.get(self.random.below(ids.len().max(1)))) {
            (0..4, Some(&id)) => {
                let attempt = tab.insert(carry_on(store, id));
                let (tick, hash) = (attempt.run().tick(), attempt.run().hash());
                assert!(self.seen.contains(&(id, tick, hash)), "it continues in a world that never was");
                assert!(
                    self.safe.iter().all(|&(other, safe)| other != id || safe <= tick),
                    "flight was lost"
                );
                "continue"
            }
            (4, Some(&id)) => {
                attempt::give_up(store, id, TODAY);
                "give up"
            }
            (5, _) => {
                store.import(&store.export()).unwrap();
                "export and import"
            }
            (choice, _) => {
                // Runs often share a seed, so only their ids tell them apart.
                let plan = if choice == 6 { Plan::daily(TODAY) } else { expedition() };
                let attempt = tab.insert(start(store, plan, self.random.below(12) as u64));
                self.started.push(attempt.id());
                self.seen.push((attempt.id(), 0, attempt.run().hash()));
                "start"
            }
        }
    }
}

#[test]
fn every_run_is_either_waiting_or_counted_once() {
    let mut was_full = false;
    for seed in 0..8 {
        let (browser, random) = (Browser::default(), Random::new(seed, "lives"));
        let mut player = Player { browser, random, started: Vec::new(), seen: Vec::new(), safe: Vec::new() };
        let (mut tabs, mut story) = ([None, None, None], Vec::new());
        for _ in 0..70 {
            let tab = player.random.below(tabs.len());
            story.push((tab, player.act(&mut tabs[tab])));
            let store = player.browser.open_tab();
            let ids = waiting(&store);
            assert_eq!(
                ids.len() + records(&store).runs as usize,
                player.started.len(),
                "seed {seed}: {story:?}"
            );
            let journals = player.browser.keys().unwrap().into_iter().filter(|key| key.contains("journal"));
            assert_eq!(journals.count(), ids.len(), "seed {seed}: {story:?}");
            assert!(ids.len() <= MOST_SUSPENDED && store.take_notice().is_none());
            was_full |= ids.len() == MOST_SUSPENDED;
        }
    }
    assert!(was_full, "the sequences reach the limit");
}
