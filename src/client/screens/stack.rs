//! The open screens, and the moves between them.

use ramjet::attempt::{Attempt, Continuing};
use ramjet::replay::daily::Day;
use ramjet::save::Store;
use ramjet::save::expedition::Suspended;

use super::flight::Flight;
use super::screen::{Go, Nav, Place, Screen};
use super::{continuing, expedition, menu, play, shipyard};
use crate::client::tuning::{SharedFleet, TuningKit};
use crate::client::{Context, platform};

pub struct Stack {
    /// The menu is always at the bottom. Only the top one runs.
    screens: Vec<Box<dyn Screen>>,
    pub nav: Nav,
    store: Store,
    fleet: SharedFleet,
    tuning: Option<TuningKit>,
}

impl Stack {
    pub fn new(store: &Store, fleet: &SharedFleet, tuning: Option<TuningKit>) -> Self {
        Self {
            screens: vec![menu::open(store, fleet)],
            nav: Nav::default(),
            store: store.clone(),
            fleet: fleet.clone(),
            tuning,
        }
    }

    pub fn top(&mut self) -> (&mut dyn Screen, &mut Nav) {
        (self.screens.last_mut().expect("the menu is never closed").as_mut(), &mut self.nav)
    }

    pub fn suspend(&mut self, cx: &mut Context) {
        let (screen, nav) = self.top();
        screen.suspend(cx, nav);
    }

    /// Makes the moves that were asked for.
    pub fn navigate(&mut self, cx: &mut Context) {
        let (closing, asked) = (cx.ui.take_closing(), self.nav.take());
        if !closing && asked.is_empty() {
            return;
        }
        // Suspending a run that has just ended brings up its results, and those come first.
        self.suspend(cx);
        for go in self.nav.take() {
            self.go(cx, go);
        }
        if closing {
            self.close();
        }
        // Another tab may have saved since the last screen opened.
        self.store.refresh();
        for go in asked {
            self.go(cx, go);
        }
        cx.ui.reset(cx.time);
    }

    fn go(&mut self, cx: &mut Context, go: Go) {
        let replaces = matches!(go, Go::Instead(_));
        let (Go::Over(place) | Go::Instead(place)) = go;
        match self.screen_at(cx, place) {
            Ok(screen) => {
                if replaces {
                    self.close();
                    cx.ui.forget_scrolling();
                }
                self.screens.push(screen);
            }
            Err(problem) => cx.notify(&problem),
        }
    }

    fn close(&mut self) {
        self.screens.truncate((self.screens.len() - 1).max(1));
    }

    fn screen_at(&self, cx: &mut Context, place: Place) -> Result<Box<dyn Screen>, String> {
        let (store, today) = (&self.store, Day(platform::utc_day()));
        let (waiting, may_ask) = (store.get::<Suspended>(), matches!(place, Place::Run(_)));
        let at_stake =
            waiting.latest().filter(|run| waiting.is_full() || (may_ask && run.is_worth_keeping()));
        Ok(match place {
            Place::Screen(screen) => screen,
            Place::Shipyard => shipyard::open(store),
            Place::Run(plan) | Place::RunAtOnce(plan) => match at_stake.filter(|_| plan.is_kept()) {
                Some(run) => expedition::question_before(store, run, plan),
                None => {
                    let attempt = Attempt::start(store, plan, platform::random_seed(), today)?;
                    let flight = Flight::new(cx, attempt, self.tuning.clone());
                    play::open(cx, &self.fleet, flight)
                }
            },
            Place::Suspended(id) => {
                continuing::open(Continuing::new(store, id, today)?, &self.fleet, self.tuning.clone())
            }
        })
    }
}
