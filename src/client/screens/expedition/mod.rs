//! The screens around the Expedition, and how its runs start and are kept.

mod abandon;
mod build;
mod guide;
mod hangar;
mod hull_sheet;
mod prizes;
mod records;
mod results;

use ramjet::replay::daily::Day;
use ramjet::run::{Run, Setup};
use ramjet::save::expedition::{Career, Suspended};
use ramjet::spec::Craft;

pub use self::abandon::{make_room_for, question_before};
pub use self::build::build_sheet;
pub use self::hangar::open;
pub use self::prizes::draw_unlocks;
pub use self::results::results;
use super::Plan;
use crate::client::{Context, platform};

/// The hull that Play flies: the last one chosen, or else the starter.
pub fn chosen_craft(cx: &Context) -> Craft {
    let career = cx.store.get::<Career>();
    let chosen = cx.fleet.find(&career.ship).ok().filter(|hull| career.is_unlocked(&hull.id));
    Craft::Hull(chosen.unwrap_or(cx.fleet.starter()).clone())
}

/// A new run with the player's mods, danger and unlocks.
pub fn new_run(cx: &Context, craft: Craft) -> Plan {
    Plan::new(Setup::Expedition(Box::new(cx.store.get::<Career>().setup(craft))))
}

pub fn suspended_run(cx: &Context) -> Option<Plan> {
    let (setup, seed) = cx.store.get::<Suspended>().resume()?;
    Some(Plan { seed: Some(seed), ..Plan::new(Setup::Expedition(Box::new(setup))) })
}

/// Sends a newcomer straight into flight. Anyone else stays at the menu.
pub fn welcome(cx: &mut Context) {
    let career = cx.store.get::<Career>();
    if career.records.runs == 0 && !career.taught && suspended_run(cx).is_none() {
        cx.play(new_run(cx, chosen_craft(cx)));
    }
}

/// Keeps what Continue needs, if this is an Expedition.
pub fn checkpoint(cx: &Context, run: &Run) {
    if let Some(expedition) = run.expedition().filter(|expedition| !expedition.is_practice()) {
        cx.store.update(|suspended: &mut Suspended| suspended.keep(expedition));
    }
}

/// What Retry starts. An ordinary run starts afresh with what the last one unlocked; one with a set
/// seed, such as a challenge or the daily run, starts the same again.
pub fn next_attempt(cx: &Context, plan: Plan) -> Plan {
    match &plan.setup {
        setup if plan.seed == Some(Day(platform::utc_day()).seed()) => {
            Plan { setup: setup.clone().afresh(), ..plan }
        }
        Setup::Expedition(setup) if setup.resume.is_some() => new_run(cx, setup.craft.clone()),
        Setup::Expedition(setup) if plan.seed.is_none() && plan.counts && !setup.practice => {
            Plan { setup: new_run(cx, setup.craft.clone()).setup, ..plan }
        }
        _ => plan,
    }
}
