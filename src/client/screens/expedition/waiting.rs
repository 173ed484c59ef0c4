//! The suspended runs, to continue one or give it up.

use ramjet::attempt::{self, Occasion, Plan};
use ramjet::pack::SharedPack;
use ramjet::replay::daily::Day;
use ramjet::save::Store;
use ramjet::save::expedition::{MOST_SUSPENDED, RunId, SavedRun, Suspended};
use ramjet::spec::Craft;
use serde_json::Value;

use crate::client::audio::Theme;
use crate::client::draw::color::{DIM, GOLD, HURT, PLAYER};
use crate::client::draw::{Placement, Rect, Type, grouped, icons};
use crate::client::screens::flight::announce;
use crate::client::screens::{Go, Nav, Place, Screen};
use crate::client::ui::{Button, GAP, Question, TARGET};
use crate::client::views::{built, hull};
use crate::client::{Context, platform};

pub const ROW_HEIGHT: f32 = 72.0;

struct Waiting {
    store: Store,
    question: Option<(Question, RunId)>,
}

pub fn waiting_runs(store: &Store) -> Box<dyn Screen> {
    Box::new(Waiting { store: store.clone(), question: None })
}

impl Screen for Waiting {
    fn name(&self) -> &'static str {
        "runs"
    }

    fn frame(&mut self, cx: &mut Context, nav: &mut Nav) {
        cx.audio.music(Theme::Menu, 0.3);
        if let Some((question, id)) = &mut self.question {
            cx.menu_sky();
            let Some(confirmed) = question.ask(cx) else { return };
            if confirmed {
                announce(cx, &attempt::give_up(&self.store, *id, Day(platform::utc_day())));
            }
            self.question = None;
            return;
        }
        let suspended = self.store.get::<Suspended>();
        let count = suspended.runs().count();
        if count == 0 {
            cx.back();
        }
        let (body, header) = cx.page("Your runs");
        cx.paint.label(
            &format!("{count} of {MOST_SUSPENDED}"),
            header,
            Type::new(15.0).bold().right().color(DIM),
        );
        let columns = if body.w > 720.0 { 2 } else { 1 };
        cx.ui.suggest_focus("continue-0");
        cx.scroll("runs", body, count.div_ceil(columns) as f32 * (ROW_HEIGHT + GAP) - GAP, |cx, content| {
            for (index, run) in suspended.runs().enumerate() {
                let mut card = content.cell(index, columns, ROW_HEIGHT, GAP);
                let cross = card.cut_right(TARGET + GAP / 2.0).cut_right(TARGET);
                if cx.card(&format!("continue-{index}"), card, PLAYER, false).clicked {
                    nav.go(Go::Instead(Place::Suspended(run.id())));
                }
                draw_run(cx, run, card);
                if cx.button(
                    &format!("give-up-{index}"),
                    cross,
                    Button::new("").icon(icons::CROSS).color(HURT),
                ) {
                    let detail = format!("{}. It ends here, and cannot be continued.", run.summary());
                    self.question =
                        Some((Question::new("Give up this run?", detail, ["Give up", "Keep it"]), run.id()));
                }
            }
        });
    }

    fn describe(&self, state: &mut Value) {
        state["runs"] = self.store.get::<Suspended>().runs().map(SavedRun::summary).collect();
    }
}

/// A run's craft, place, purpose and score, on a plate of `ROW_HEIGHT`.
pub fn draw_run(cx: &mut Context, run: &SavedRun, rect: Rect) {
    let mut room = rect.inset_by(10.0, 7.0);
    draw_craft(cx, run, room.cut_left(56.0).cut_left(46.0));
    let plan = Plan::of(run, Day(platform::utc_day()));
    let (purpose, color) = match (plan.daily, &plan.occasion) {
        (Some(day), _) => (format!("Daily run of {day}"), GOLD),
        (None, Occasion::Challenge(target)) => (format!("Challenge: beat {}", grouped(target.score)), GOLD),
        (None, _) if run.setup.pack != SharedPack::core() => {
            (format!("Expedition · {}", run.setup.pack.name), PLAYER)
        }
        (None, _) if run.setup.danger > 0 => (format!("Expedition, danger {}", run.setup.danger), PLAYER),
        (None, _) => ("Expedition".into(), PLAYER),
    };
    cx.paint.label(&purpose.to_uppercase(), room.cut_top(16.0), Type::new(12.0).bold().color(color));
    let detail =
        format!("{} · {} · {} points", run.setup.craft.name(), run.time().clock(), grouped(run.score()));
    cx.paint.label(&detail, room.cut_bottom(18.0), Type::new(13.0).color(DIM));
    cx.paint.label(&run.summary(), room, Type::new(17.0).bold());
}

pub fn draw_craft(cx: &mut Context, run: &SavedRun, rect: Rect) {
    let side = rect.size().min_element();
    match &run.setup.craft {
        Craft::Hull(shape) => {
            hull::draw(
                &mut cx.paint,
                shape,
                Placement::new(rect.center(), side * 0.42),
                hull::color_of(shape),
            );
        }
        Craft::Built { blueprint, .. } => {
            built::draw_blueprint(&mut cx.paint, blueprint, rect.at_most(side, side))
        }
    }
}
