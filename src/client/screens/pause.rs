//! The pause menu.

use ramjet::input::Input;
use ramjet::run::LEAVE_ROUTE;

use super::Nav;
use super::expedition::build_sheet;
use super::flight::{Flight, announce};
use super::settings::settings;
use crate::client::Context;
use crate::client::controls::Action;
use crate::client::draw::{Rect, Type, icons};
use crate::client::ui::{Button, GAP, Question, TARGET};
use crate::client::views::expedition::loadout;
use crate::client::views::expedition::sights::chart;

const MENU_SIZE: [f32; 2] = [300.0, 258.0];
/// The least and the most that a side of the map may be.
const CHART_SIDES: [f32; 2] = [140.0, 400.0];

#[derive(Default)]
pub struct Pause {
    question: Option<(Question, Forfeit)>,
    /// A question restarts the entrance, and the scene must not flash up behind it.
    dimmed: f32,
}

/// What the player may give up from here.
#[derive(Clone, Copy)]
enum Forfeit {
    Run,
    Route,
}

impl Pause {
    /// Returns whether to fly on.
    pub fn frame(&mut self, cx: &mut Context, nav: &mut Nav, flight: &mut Flight) -> bool {
        cx.audio.muffle();
        self.dimmed = self.dimmed.max(cx.entrance(0.0));
        cx.dim(0.74 * self.dimmed);
        let Some((question, forfeit)) = &mut self.question else { return self.menu(cx, nav, flight) };
        let (Some(confirmed), forfeit) = (question.ask(cx), *forfeit) else { return false };
        self.question = None;
        match forfeit {
            _ if !confirmed => return false,
            Forfeit::Run => restart(cx, nav, flight),
            Forfeit::Route => flight.step(cx, Input::choose(LEAVE_ROUTE)),
        }
        matches!(forfeit, Forfeit::Route)
    }

    fn menu(&mut self, cx: &mut Context, nav: &mut Nav, flight: &mut Flight) -> bool {
        cx.paint.opacity = cx.entrance(0.0);
        let mut area = cx.page_area();
        let corner = cx.hud_area().cut_top(TARGET).cut_right(96.0);
        if flight.kit.is_some() && area.is_tall() {
            area.cut_top(TARGET + GAP);
        }
        let expedition = flight.attempt.run().expedition();
        if let Some(expedition) = expedition {
            let strip =
                area.cut_bottom(loadout::height(expedition.build(), area.w).min(area.h - MENU_SIZE[1]));
            loadout::draw(&mut cx.paint, expedition, strip, 0.5);
            if let Some((map, room)) = expedition.map().and_then(|map| Some((map, cut_chart(&mut area)?))) {
                chart::draw(&mut cx.paint, expedition, map, room);
            }
        }
        let mut column = area.at_most(MENU_SIZE[0], MENU_SIZE[1]);
        cx.paint.label("PAUSED", column.cut_top(40.0), Type::new(32.0).bold().spaced().slanted().centered());
        column.cut_top(GAP);
        let resume =
            cx.button("resume", column.cut_top(54.0), Button::new("Resume").icon(icons::PLAY).primary());
        let mut row = || {
            column.cut_top(GAP);
            column.cut_top(TARGET)
        };
        let (shared, columns) = (row(), 1 + usize::from(expedition.is_some()));
        if cx.button("settings", shared.column(0, columns, GAP), Button::new("Settings").icon(icons::GEAR)) {
            nav.open(settings(flight.attempt.store()));
        }
        if let Some(expedition) = expedition
            && cx.button("build", shared.column(1, columns, GAP), Button::new("Build").icon(icons::PARTS))
        {
            nav.open(build_sheet(expedition));
        }
        if flight.attempt.run().is_on_route() {
            if cx.button("skip-route", row(), Button::new("Give up this route").icon(icons::NEXT)) {
                let detail = "You go on to the next sector without its prize.";
                self.question = Some((
                    Question::new("Give up this route?", detail, ["Give up", "Fly on"]),
                    Forfeit::Route,
                ));
            }
        } else if cx.button("restart", row(), Button::new("Restart").icon(icons::RETRY)) {
            if flight.attempt.is_kept() {
                let counted =
                    if flight.attempt.counts() { " What it has earned so far still counts." } else { "" };
                let detail = format!("This run ends here, and a new one starts.{counted}");
                self.question =
                    Some((Question::new("Restart?", detail, ["Restart", "Keep it"]), Forfeit::Run));
            } else {
                restart(cx, nav, flight);
            }
        }
        let leave = if flight.attempt.is_kept() { "Save and leave" } else { "Leave" };
        if cx.button("quit", row(), Button::new(leave).icon(icons::BACK)) {
            cx.back();
        }
        let tune = flight.kit.as_ref().is_some_and(|kit| {
            let open = &mut kit.tuner.borrow_mut().open;
            let pressed = cx.button("tuning", corner, Button::new("Tuning").selected(*open));
            *open ^= pressed;
            pressed
        });
        tune || resume || cx.controls.pressed(Action::Pause) || cx.wants_back()
    }
}

/// Takes the room for a map from above the menu or beside it, if there is enough.
fn cut_chart(area: &mut Rect) -> Option<Rect> {
    let gap = GAP * 2.0;
    let (above, beside) =
        ((area.h - MENU_SIZE[1] - gap).min(area.w), (area.w - MENU_SIZE[0] - gap).min(area.h));
    let side = above.max(beside).min(CHART_SIDES[1]);
    if side < CHART_SIDES[0] {
        return None;
    }
    Some(if above > beside {
        *area = area.at_most(MENU_SIZE[0].max(side), side + gap + MENU_SIZE[1]);
        Rect { h: side, ..area.cut_top(side + gap) }
    } else {
        *area = area.at_most(side + gap + MENU_SIZE[0], MENU_SIZE[1].max(side));
        Rect { w: side, ..area.cut_left(side + gap) }
    })
}

fn restart(cx: &mut Context, nav: &mut Nav, flight: &mut Flight) {
    announce(cx, &flight.attempt.end().unlocks);
    nav.play_instead(flight.attempt.plan().again(flight.attempt.store()));
}
