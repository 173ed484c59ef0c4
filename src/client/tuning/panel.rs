//! The overlay's controls. They never take the focus, since the arrows and the left stick are still flying.

use ramjet::math::Vec2;
use ramjet::spec::{FIELDS, Field, Hull};

use super::dial;
use crate::client::Context;
use crate::client::controls::Device;
use crate::client::draw::art::Art;
use crate::client::draw::color::{DIM, EDGE, GOLD, PANEL, PLAYER, SPACE, TEXT, WHITE};
use crate::client::draw::{Rect, Type, icons};
use crate::client::platform::{PadButton, key_label};
use crate::client::ui::{Response, TARGET};

const SPACING: f32 = 4.0;
const PADDING: f32 = 6.0;
const LEAST_CELL_WIDTH: f32 = 116.0;
const HELP_HEIGHT: f32 = 50.0;
/// Without cells, and with two rows of them.
const BARE_HEIGHT: f32 = 2.0 * PADDING + TARGET + SPACING + HELP_HEIGHT;
pub const LEAST_HEIGHT: f32 = BARE_HEIGHT + 2.0 * (TARGET + SPACING);
/// After the fields come two cells that act.
const RESET: usize = FIELDS.len();
const EXPORT: usize = RESET + 1;
const CELLS: usize = EXPORT + 1;
/// A held key repeats after the first time (s), then at the second.
const REPEAT_SECONDS: [f32; 2] = [0.35, 0.07];
const KEYS: [(&[&str], &str); 4] = [
    (&["BracketLeft", "BracketRight"], "pick"),
    (&["Minus", "Equal"], "set"),
    (&["Comma"], "hold"),
    (&["Period"], "step"),
];
const SMALL: Type = Type::new(12.0);
const HINT: Type = SMALL.color(DIM);

pub enum Command {
    Hold,
    Step,
    Close,
    Tune(Box<Hull>),
    Export,
}

#[derive(Default)]
pub struct Panel {
    /// The hull as ships.json has it. One that came with a shared run may not be there.
    pub filed: Option<Hull>,
    /// The cell that keys act on. The page follows it.
    cursor: usize,
    /// The value of the cursor's field when the press on it began.
    grabbed: f32,
    choose: Repeater,
    change: Repeater,
    step: Repeater,
}

impl Panel {
    /// Draws the panel in `place`, and returns what was asked of it.
    pub fn frame(
        &mut self,
        cx: &mut Context,
        place: Rect,
        hull: Option<&Hull>,
        holding: bool,
    ) -> Option<Command> {
        let columns = (((place.w - 2.0 * PADDING) / (LEAST_CELL_WIDTH + SPACING)) as usize).max(1);
        let spare_rows = ((place.h - LEAST_HEIGHT) / (TARGET + SPACING)) as usize;
        let plate = if hull.is_some() { place } else { Rect { h: BARE_HEIGHT, ..place } };
        if hull.is_some() {
            // Opaque, since part of the HUD lies under it.
            cx.paint.rect(plate, 10.0, SPACE);
        }
        cx.panel(plate);
        cx.controls.reserve(plate, None);

        let mut room = plate.inset(PADDING);
        let per_page = if hull.is_some() { (2 + spare_rows) * columns } else { CELLS };
        let command = self.toolbar(cx, room.cut_top(TARGET), per_page, holding);
        room.cut_top(SPACING);
        self.help(cx, room.cut_bottom(HELP_HEIGHT).inset_by(2.0, 0.0), hull.is_some());
        let Some(hull) = hull else { return command };

        let mut command = command.or(self.read_keys(cx, hull));
        let first = self.cursor / per_page * per_page;
        for index in first..CELLS.min(first + per_page) {
            let rect = room.cell(index - first, columns, TARGET, SPACING);
            command = command.or(self.cell(cx, index, rect, hull));
        }
        command
    }

    fn toolbar(&mut self, cx: &mut Context, bar: Rect, per_page: usize, holding: bool) -> Option<Command> {
        let (page, pages) = (self.cursor / per_page, CELLS.div_ceil(per_page));
        let count = 3 + usize::from(pages > 1);
        let place = |index| bar.column(index, count, SPACING);
        let (label, icon) = if holding { ("Run", icons::PLAY) } else { ("Hold", icons::PAUSE) };
        let hold = tool(cx, "tune-hold", place(0), label, icon);
        let step = tool(cx, "tune-step", place(1), "Step", icons::NEXT);
        if pages > 1 && tool(cx, "tune-page", place(2), &format!("{} / {pages}", page + 1), icons::PARTS) {
            self.cursor = (page + 1) % pages * per_page;
        }
        let close = tool(cx, "tune-close", place(count - 1), "Close", icons::CROSS);

        let keys = &cx.controls;
        let stepping = key(cx, "Period") + f32::from(keys.pad_holds(PadButton::RightStick));
        let step = self.step.pulse(stepping, cx.time) != 0.0 || step;
        let hold = hold || keys.key_pressed("Comma") || keys.pad_pressed(PadButton::LeftStick);
        [(hold, Command::Hold), (step, Command::Step), (close, Command::Close)]
            .into_iter()
            .find_map(|(asked, command)| asked.then_some(command))
    }

    fn read_keys(&mut self, cx: &Context, hull: &Hull) -> Option<Command> {
        let stick = cx.controls.pad_sticks()[1];
        let stick = if stick.x.abs() > stick.y.abs() { stick * Vec2::X } else { stick * Vec2::Y }.round();
        let choice = self.choose.pulse(key(cx, "BracketRight") - key(cx, "BracketLeft") + stick.y, cx.time);
        self.cursor = (self.cursor + CELLS).wrapping_add_signed(choice as isize) % CELLS;

        let fresh = self.change.held == 0.0;
        let change = self.change.pulse(key(cx, "Equal") - key(cx, "Minus") + stick.x, cx.time);
        let stride =
            if cx.controls.key_down("ShiftLeft") || cx.controls.key_down("ShiftRight") { 10.0 } else { 1.0 };
        match FIELDS.get(self.cursor) {
            _ if change == 0.0 => None,
            Some(field) => tune(hull, field, dial::nudged(field, field.get(&hull.stats), change * stride)),
            None => fresh.then(|| act(self.filed.as_ref(), self.cursor, hull)),
        }
    }

    fn cell(&mut self, cx: &mut Context, index: usize, rect: Rect, hull: &Hull) -> Option<Command> {
        let Some(field) = FIELDS.get(index) else {
            let (id, label, icon) = match index {
                RESET => ("tune-reset", "Reset", icons::RETRY),
                _ => ("tune-export", "Export", icons::SHARE),
            };
            let clicked = tool(cx, id, rect, label, icon);
            self.mark_cursor(cx, index, rect);
            return clicked.then(|| act(self.filed.as_ref(), index, hull));
        };
        let response = cx.hotspot(&format!("tune-{}", field.name), rect);
        let value = field.get(&hull.stats);
        draw_slider(
            cx,
            rect,
            field,
            [value, field.get(&self.filed.as_ref().unwrap_or(hull).stats)],
            response,
        );
        self.mark_cursor(cx, index, rect);

        let press = cx.controls.presses().iter().find(|press| Some(press.at) == response.held)?;
        if press.fresh {
            (self.cursor, self.grabbed) = (index, value);
        }
        // A drag is relative, so that a touch can pick a field to read about without changing it.
        match dial::is_number(field) {
            true if self.cursor == index => {
                tune(hull, field, dial::dragged(field, self.grabbed, (press.at.x - press.origin.x) / rect.w))
            }
            false if response.clicked => tune(hull, field, dial::nudged(field, value, 1.0)),
            _ => None,
        }
    }

    fn mark_cursor(&self, cx: &mut Context, index: usize, rect: Rect) {
        if index == self.cursor {
            cx.paint.frame(rect, 6.0, 1.5, WHITE);
        }
    }

    fn help(&self, cx: &mut Context, mut room: Rect, has_hull: bool) {
        let meaning = match self.cursor {
            _ if !has_hull => "Only hulls from ships.json have sliders.",
            RESET => "Put this hull back as ships.json has it",
            EXPORT => "Save all hulls, as tuned, as a ships.json",
            field => FIELDS[field].meaning,
        };
        let hints = room.cut_bottom(17.0);
        // The typeface has no superscripts.
        cx.paint.paragraph(&meaning.replace('²', "^2"), room, SMALL);
        match (cx.controls.device, has_hull) {
            (Device::Touch, true) => cx.paint.label("Drag a number sideways; tap a choice", hints, HINT),
            (Device::Touch, false) => {}
            (Device::Gamepad, true) => cx.paint.label("Right stick tunes · L3 holds · R3 steps", hints, HINT),
            (Device::Gamepad, false) => cx.paint.label("L3 holds · R3 steps", hints, HINT),
            (_, true) => draw_keys(cx, hints, &KEYS),
            (_, false) => draw_keys(cx, hints, &KEYS[2..]),
        }
    }
}

fn draw_keys(cx: &mut Context, mut row: Rect, keys: &[(&[&str], &str)]) {
    for (codes, verb) in keys {
        codes.iter().for_each(|code| cx.key_cap(&key_label(code), row.cut_left(19.0).center()));
        let width = cx.paint.text(verb, row.at(0.0, 0.5) + Vec2::X * 2.0, HINT);
        row.cut_left(width + 7.0);
    }
}

/// Turns a held direction into one pulse, and then a stream of them.
#[derive(Default)]
struct Repeater {
    held: f32,
    next: f32,
}

impl Repeater {
    fn pulse(&mut self, held: f32, now: f32) -> f32 {
        let repeating = std::mem::replace(&mut self.held, held) == held;
        if repeating && now < self.next {
            return 0.0;
        }
        self.next = now + REPEAT_SECONDS[usize::from(repeating)];
        held
    }
}

/// 1 if the key is down, or was tapped within this frame.
fn key(cx: &Context, code: &str) -> f32 {
    f32::from(cx.controls.key_down(code) || cx.controls.key_pressed(code))
}

fn act(filed: Option<&Hull>, cell: usize, hull: &Hull) -> Command {
    if cell == RESET { Command::Tune(Box::new(filed.unwrap_or(hull).clone())) } else { Command::Export }
}

fn tune(hull: &Hull, field: &Field, value: f32) -> Option<Command> {
    (value != field.get(&hull.stats)).then(|| {
        let mut hull = Box::new(hull.clone());
        field.set(&mut hull.stats, value);
        Command::Tune(hull)
    })
}

fn draw_key_plate(cx: &mut Context, rect: Rect, response: Response) {
    cx.paint.rect(rect, 6.0, PANEL.mix(PLAYER, 0.05 + 0.12 * response.warmth));
    cx.paint.frame(rect, 6.0, 1.0, EDGE);
}

/// Returns whether it was clicked.
fn tool(cx: &mut Context, id: &str, rect: Rect, label: &str, icon: Art) -> bool {
    let response = cx.hotspot(id, rect);
    draw_key_plate(cx, rect, response);
    cx.paint.icon(icon, rect.at(0.5, 0.33), 8.0, PLAYER);
    cx.paint.text(label, rect.at(0.5, 0.75), SMALL.centered());
    response.clicked
}

/// A changed field turns gold, and a notch shows where the file has it.
fn draw_slider(cx: &mut Context, rect: Rect, field: &Field, [value, filed]: [f32; 2], response: Response) {
    let color = if value == filed { PLAYER } else { GOLD };
    draw_key_plate(cx, rect, response);
    let mut room = rect.inset_by(6.0, 4.0);
    let track = room.cut_bottom(4.0);
    cx.meter(track, dial::fraction(field, value), color);
    let notch = track.at(dial::fraction(field, filed), 0.5);
    cx.paint.line(notch - Vec2::Y * 3.0, notch + Vec2::Y * 2.0, 1.5, TEXT);
    cx.paint.label(field.name, room.cut_top(14.0), SMALL.color(DIM));
    cx.paint.label(&dial::reading(field, value), room, Type::new(14.0).bold().color(color));
}
