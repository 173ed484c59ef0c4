//! Keeps a new Expedition from taking the place of a suspended one unnoticed.

use ramjet::attempt::Plan;
use ramjet::run::Setup;
use ramjet::save::Store;
use ramjet::save::expedition::Suspended;

use super::suspended_run;
use crate::client::Context;
use crate::client::draw::color::{DIM, HURT};
use crate::client::draw::{Type, icons};
use crate::client::screens::{Nav, Screen};
use crate::client::ui::{Button, GAP, TARGET};

struct Abandon {
    store: Store,
    plan: Plan,
    summary: String,
}

/// The question to ask first, if starting `plan` would lose a run.
pub fn question_before(store: &Store, plan: &Plan) -> Option<Box<dyn Screen>> {
    let summary = store.get::<Suspended>().summary().filter(|_| would_lose_a_run(store, plan))?;
    Some(Box::new(Abandon { store: store.clone(), plan: plan.clone(), summary }))
}

/// For a link, which goes straight to its run: the suspended one waits until that has ended.
pub fn make_room_for(store: &Store, plan: &Plan) {
    if would_lose_a_run(store, plan) {
        store.update(Suspended::set_aside);
    }
}

fn would_lose_a_run(store: &Store, plan: &Plan) -> bool {
    let Setup::Expedition(new) = &plan.setup else { return false };
    let is_kept = plan.counts && plan.skill.is_none() && !new.practice;
    is_kept && new.resume.is_none() && store.get::<Suspended>().is_at_stake()
}

impl Screen for Abandon {
    fn name(&self) -> &'static str {
        "abandon"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        let (body, _) = cx.page("A run is waiting");
        let mut room = body.at_most(340.0, 196.0);
        cx.paint.label(&self.summary, room.cut_top(32.0), Type::new(22.0).bold().centered());
        cx.paint.label(
            "A new run takes its place.",
            room.cut_top(28.0),
            Type::new(15.0).centered().color(DIM),
        );
        if cx.button(
            "abandon",
            room.cut_bottom(TARGET),
            Button::new("Give it up and start anew").icon(icons::CROSS).color(HURT),
        ) {
            nav.play_instead(self.plan.clone());
        }
        room.cut_bottom(GAP);
        if cx.button(
            "continue",
            room.cut_bottom(56.0),
            Button::new("Continue it").icon(icons::PLAY).primary(),
        ) && let Some(plan) = suspended_run(&self.store)
        {
            nav.play_instead(plan);
        }
    }
}
