//! The screens around the Expedition.

mod abandon;
mod build;
mod charts;
mod codex;
mod final_ship;
mod hangar;
mod hull_sheet;
mod prizes;
mod records;
mod results;
mod waiting;

use ramjet::attempt::Plan;
use ramjet::save::Store;
use ramjet::save::expedition::{Career, Suspended};
use ramjet::spec::{Craft, Fleet};

pub use self::abandon::question_before;
pub use self::build::{build_sheet, draw_words};
pub use self::hangar::open;
pub use self::prizes::{PRIZE_HEIGHT, draw_goal, draw_unlocks};
pub use self::records::{open_codex, open_goals};
pub use self::results::results;
pub use self::waiting::{draw_craft, waiting_runs};
use super::Nav;

/// The hull that Play flies: the last one chosen, or else the starter.
pub fn chosen_craft(store: &Store, fleet: &Fleet) -> Craft {
    let career = store.get::<Career>();
    let chosen = fleet.find(&career.ship).ok().filter(|hull| career.is_unlocked(&hull.id));
    Craft::Hull(chosen.unwrap_or(fleet.starter()).clone())
}

/// Sends a newcomer straight into flight. Anyone else stays at the menu.
pub fn welcome(nav: &mut Nav, store: &Store, fleet: &Fleet) {
    let career = store.get::<Career>();
    if career.records.runs == 0 && !career.taught && store.get::<Suspended>().latest().is_none() {
        nav.play(Plan::expedition(store, chosen_craft(store, fleet)));
    }
}
