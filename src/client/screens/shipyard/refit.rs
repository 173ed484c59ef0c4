//! The Shipyard in mid-run. It shows the ship as the simulation has it, and answers with one edit at a time.

use std::f32::consts::PI;

use ramjet::input::{Choice, Edit};
use ramjet::math::{TICKS_PER_SECOND, Vec2};
use ramjet::modes::expedition::Expedition;
use ramjet::spec::{Assembly, Craft, Move, PartKind, Piece};
use serde_json::Value;

use super::icons;
use super::slipway::{self, Slipway};
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::controls::Device;
use crate::client::draw::color::{DIM, GOLD, HURT, PLAYER, SCRAP, TEXT};
use crate::client::draw::{Placement, Rect, Type, icons as shared_icons};
use crate::client::platform::PadButton;
use crate::client::ui::{Button, GAP, TARGET};
use crate::client::views::built::draw_emblem;

const SIDE_WIDTH: f32 = 320.0;
/// The part's panel, the figures and the way out.
const SIDE_HEIGHT: f32 = 262.0;
const PART_HEIGHT: f32 = 156.0;
const LINE: f32 = 22.0;
/// Each figure's label, its unit and its digits, and which way is better.
const FIGURES: [(&str, &str, usize, f32); 4] =
    [("Top speed", "", 0, 1.0), ("Half turn", " s", 2, -1.0), ("Mass", "", 1, 0.0), ("Width", "", 0, 0.0)];

pub struct Refit {
    slipway: Slipway,
    draft: Assembly,
    fault: Option<&'static str>,
    /// The ship's figures as it came in, and as it is on the bench.
    figures: [[f32; 4]; 2],
}

impl Refit {
    pub fn new(expedition: &Expedition) -> Self {
        let draft = expedition.draft();
        let figures = [figures_of(expedition, &expedition.assembly()), figures_of(expedition, &draft)];
        Self { slipway: Slipway::default(), fault: expedition.refit_fault(), figures, draft }
    }

    /// Covers the screen, but for the pause button's corner. Returns what the player has asked for.
    pub fn frame(&mut self, cx: &mut Context, expedition: &Expedition) -> Option<Choice> {
        let draft = expedition.draft();
        if draft != self.draft {
            (self.fault, self.figures[1]) = (expedition.refit_fault(), figures_of(expedition, &draft));
            self.draft = draft;
        }
        if cx.controls.keep_for_shortcuts("rxz") {
            cx.ui.take_step(|_| true);
        }
        cx.audio.muffle();
        cx.dim(0.9 * cx.entrance(0.0));
        cx.paint.opacity = cx.entrance(0.0);
        let mut body = cx.hud_area().overlap(cx.page_area());
        let undo = header(cx, body.cut_top(TARGET), expedition.edits() > 0);
        body.cut_top(GAP);
        let mut side = if body.is_tall() {
            body.cut_bottom(SIDE_HEIGHT + GAP).cut_bottom(SIDE_HEIGHT)
        } else {
            body.cut_right(SIDE_WIDTH + GAP).cut_right(SIDE_WIDTH)
        };
        let button = Button::new("Fly on").icon(shared_icons::PLAY).primary().enabled(self.fault.is_none());
        let leaves = cx.button("fly-on", side.cut_bottom(54.0), button);
        self.draw_figures(cx, side.cut_bottom(TARGET + GAP * 2.0).inset_by(0.0, GAP));
        if side.h > PART_HEIGHT * 2.0 {
            self.draw_manifest(cx, side.cut_top(side.h - PART_HEIGHT - GAP), expedition);
            side.cut_top(GAP);
        }
        let by_button = self.part_panel(cx, side, expedition);
        let on_grid = self.bench(cx, body, expedition);
        cx.paint.opacity = 1.0;
        let edit = undo.or(by_button).or(on_grid).filter(|&edit| self.follow(cx, edit));
        edit.map(Choice::Refit).or(leaves.then_some(Choice::Take(0)))
    }

    pub fn describe(&self, state: &mut Value) {
        state["refit"] = self.slipway.describe();
        state["refit"]["parts"] = self.draft.to_texts().into();
        state["refit"]["fault"] = self.fault.into();
    }

    /// Sounds an edit and keeps the choice on its part. Returns whether the edit can be made.
    fn follow(&mut self, cx: &mut Context, edit: Edit) -> bool {
        let is_possible = self.draft.edited(edit).is_ok();
        let (sound, chosen) = match edit {
            _ if !is_possible => (Sound::UiRefuse, self.slipway.chosen),
            Edit::Move(..) => (Sound::Place, None),
            Edit::Turn(_) => (Sound::Turn, self.slipway.chosen),
            Edit::Drop(_) => (Sound::Erase, None),
            Edit::Undo => (Sound::UiBack, None),
        };
        self.slipway.chosen = chosen;
        cx.audio.play(sound);
        cx.buzz(8, 0.3);
        is_possible
    }

    fn bench(&mut self, cx: &mut Context, mut rect: Rect, expedition: &Expedition) -> Option<Edit> {
        cx.panel(rect);
        let foot = rect.cut_bottom(26.0).inset_by(10.0, 2.0);
        let (text, style) = match self.fault {
            Some(fault) => (fault, Type::new(14.0).bold().color(HURT)),
            None => (hints(cx.controls.device), Type::new(12.0).color(DIM)),
        };
        cx.paint.label(text, foot, style.centered());
        self.slipway.frame(cx, rect.inset(2.0), expedition, &self.draft)
    }

    /// What the chosen part is and what can be done to it, or else what the stop is for.
    fn part_panel(&self, cx: &mut Context, rect: Rect, expedition: &Expedition) -> Option<Edit> {
        cx.panel(rect);
        let (mut room, pack, craft) = (rect.inset(10.0), expedition.pack(), &expedition.setup().craft);
        let keys = room.cut_bottom(TARGET);
        let chosen = self.slipway.chosen.and_then(|cell| slipway::piece_at(&self.draft, cell));
        let shown = self.slipway.pointed.and_then(|cell| slipway::piece_at(&self.draft, cell));
        let mut top = room.cut_top(26.0);
        let is_hull =
            |piece: &Piece| matches!(craft, Craft::Hull(_)) && piece.cell.part.kind == PartKind::Core;
        let (name, note, text) = match chosen.or(shown).filter(|piece| !is_hull(piece)) {
            Some(Piece { cell, health, .. }) => {
                let placement = Placement::new(top.cut_left(30.0).at(0.4, 0.5), 11.0);
                draw_emblem(&mut cx.paint, pack, cell.part.id, placement, PLAYER);
                let part = &pack[cell.part.id];
                let note = format!("{}{:.0}% whole", if part.rare { "Rare · " } else { "" }, health * 100.0);
                (part.name.as_str(), note, part.text.as_str())
            }
            None => {
                let held = match expedition.salvage_room().saturating_sub(self.draft.salvaged().count()) {
                    0 => "Full".into(),
                    room => format!("Room for {room} more"),
                };
                (
                    craft.name(),
                    held,
                    "Put tough parts where the hits land. Drop what you do not want, to make room for more.",
                )
            }
        };
        top.w -= cx.paint.text(&note, top.at(1.0, 0.5), Type::new(13.0).right().color(GOLD)) + GAP;
        cx.paint.label(name, top, Type::new(18.0).bold());
        room.cut_top(4.0);
        let size = if room.h > 55.0 { 14.0 } else { 13.0 };
        cx.paint.paragraph(text, room, Type::new(size).color(TEXT.mix(DIM, 0.4)));

        let kind = chosen.map(|piece| piece.cell.part.kind);
        let turn = Button::new("Turn").icon(icons::CLOCKWISE).enabled(kind == Some(PartKind::Thruster));
        let drop = Button::new("Drop").icon(icons::ERASER).color(HURT);
        let turns = cx.button("turn", keys.column(0, 2, GAP), turn);
        let drops = cx.button(
            "drop",
            keys.column(1, 2, GAP),
            drop.enabled(kind.is_some_and(|kind| kind != PartKind::Core)),
        );
        let cell = self.slipway.chosen?;
        turns.then_some(Edit::Turn(cell)).or(drops.then_some(Edit::Drop(cell)))
    }

    /// Each kind of part that is aboard, with what it does if there is room to say.
    fn draw_manifest(&self, cx: &mut Context, rect: Rect, expedition: &Expedition) {
        cx.panel(rect);
        let (room, pack) = (rect.inset(10.0), expedition.pack());
        let count = |id| self.draft.pieces.iter().filter(|piece| piece.cell.part.id == id).count();
        let kinds: Vec<_> =
            pack.all().filter(|&id| count(id) > 0 && pack[id].kind != PartKind::Core).collect();
        let columns = kinds.len().div_ceil((room.h / LINE) as usize).max(1);
        for (index, &id) in kinds.iter().enumerate() {
            let (mut row, style) = (room.cell(index, columns, LINE, 0.0), Type::new(13.0));
            draw_emblem(
                &mut cx.paint,
                pack,
                id,
                Placement::new(row.cut_left(24.0).at(0.4, 0.5), 7.5),
                PLAYER,
            );
            if columns == 1 {
                cx.paint.label(&pack[id].gist, row.cut_right(row.w * 0.58), style.right().color(DIM));
            }
            let times = if count(id) > 1 { format!(" ×{}", count(id)) } else { String::new() };
            cx.paint.label(&format!("{}{times}", pack[id].name), row, style);
        }
    }

    /// A figure that the edits have changed is green for the better and pink for the worse.
    fn draw_figures(&self, cx: &mut Context, rect: Rect) {
        for (index, (label, unit, digits, better)) in FIGURES.into_iter().enumerate() {
            let [before, now] = self.figures.map(|figures| figures[index]);
            let color = match (now - before) * better {
                _ if (now - before).abs() <= before * 0.005 => TEXT,
                0.0 => GOLD,
                0.0.. => SCRAP,
                _ => HURT,
            };
            cx.figure(rect.column(index, FIGURES.len(), 0.0), &format!("{now:.digits$}{unit}"), label, color);
        }
    }
}

fn header(cx: &mut Context, mut row: Rect, can_undo: bool) -> Option<Edit> {
    row.cut_right((row.right() - cx.hud_area().right() + TARGET + GAP).max(0.0));
    let button = Button::new("Undo").icon(icons::UNDO).enabled(can_undo);
    let by_key = cx.controls.undo_pressed() || cx.controls.pad_pressed(PadButton::LeftTrigger);
    let undoes = cx.button("undo", row.cut_right(96.0), button) || (by_key && can_undo);
    cx.paint.label("REFIT", row.moved(Vec2::X * 4.0), Type::new(22.0).bold().spaced().slanted());
    undoes.then_some(Edit::Undo)
}

/// The [`FIGURES`] of the run's ship with these parts, upgrades and all.
fn figures_of(expedition: &Expedition, assembly: &Assembly) -> [f32; 4] {
    let mut trial = expedition.clone();
    trial.set_assembly(assembly);
    trial.world_mut().set_heat(0.0);
    let ship = trial.ship();
    let swing = ship.rig().map_or(0.0, |rig| {
        2.0 * (PI / rig.turning_power(Move::Clockwise).min(rig.turning_power(Move::Anticlockwise)).max(0.1))
            .sqrt()
    });
    let half_turn = (PI / (ship.stats().turn_rate * TICKS_PER_SECOND as f32)).max(swing).min(99.0);
    let boost = trial.ramjet().map_or(1.0, |ramjet| ramjet.mach.boost());
    [ship.top_speed() * boost, half_turn, ship.mass(), ship.radius() * 2.0]
}

fn hints(device: Device) -> &'static str {
    match device {
        Device::Touch => "Tap a part to see what it is, or drag it",
        Device::Mouse => "Drag to move  ·  R turns  ·  X drops  ·  Z undoes",
        Device::Keyboard => "Enter moves  ·  R turns  ·  X drops  ·  Z undoes",
        Device::Gamepad => "A moves  ·  Y turns  ·  X drops  ·  Left trigger undoes",
    }
}
