//! The pause menu.

use ramjet::input::Input;
use ramjet::modes::expedition::Expedition;
use ramjet::run::LEAVE_ROUTE;

use super::Nav;
use super::expedition::build_sheet;
use super::flight::Flight;
use super::settings::settings;
use crate::client::Context;
use crate::client::controls::Action;
use crate::client::draw::{Type, icons};
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::expedition::loadout;

const MENU_SIZE: [f32; 2] = [300.0, 258.0];

/// Returns whether to fly on.
pub fn menu(cx: &mut Context, nav: &mut Nav, flight: &mut Flight) -> bool {
    cx.audio.muffle();
    cx.dim(0.74 * cx.entrance(0.0));
    cx.paint.opacity = cx.entrance(0.0);
    let mut area = cx.page_area();
    let build = flight.recorder.run().expedition().map(Expedition::build);
    if let Some(build) = build {
        let strip = area.cut_bottom(loadout::height(build, area.w).min(area.h - MENU_SIZE[1]));
        loadout::draw(&mut cx.paint, build, strip, 0.5);
    }
    let mut column = area.at_most(MENU_SIZE[0], MENU_SIZE[1]);
    cx.paint.label("PAUSED", column.cut_top(40.0), Type::new(32.0).bold().spaced().slanted().centered());
    column.cut_top(GAP);
    let resume = cx.button("resume", column.cut_top(54.0), Button::new("Resume").icon(icons::PLAY).primary());
    let mut row = || {
        column.cut_top(GAP);
        column.cut_top(TARGET)
    };
    let (shared, columns) = (row(), 1 + usize::from(build.is_some()));
    if cx.button("settings", shared.column(0, columns, GAP), Button::new("Settings").icon(icons::GEAR)) {
        nav.open(settings(&flight.store));
    }
    if let Some(build) = build
        && cx.button("build", shared.column(1, columns, GAP), Button::new("Build").icon(icons::PARTS))
    {
        nav.open(build_sheet(build));
    }
    if flight.recorder.run().is_on_route() {
        if cx.button("skip-route", row(), Button::new("Give up this route").icon(icons::NEXT)) {
            flight.step(cx, Input::choose(LEAVE_ROUTE));
            return true;
        }
    } else if cx.button("restart", row(), Button::new("Restart").icon(icons::RETRY)) {
        flight.restart(nav);
    }
    if cx.button("quit", row(), Button::new("Leave").icon(icons::BACK)) {
        cx.back();
    }
    let corner = cx.hud_area().cut_top(TARGET).cut_right(96.0);
    let tune = flight.kit.as_ref().is_some_and(|kit| {
        let open = &mut kit.tuner.borrow_mut().open;
        let pressed = cx.button("tuning", corner, Button::new("Tuning").selected(*open));
        *open ^= pressed;
        pressed
    });
    tune || resume || cx.controls.pressed(Action::Pause) || cx.wants_back()
}
