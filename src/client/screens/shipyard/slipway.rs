//! The grid of a refit, on which parts are lifted and put down with any device.

use ramjet::input::Edit;
use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::Expedition;
use ramjet::spec::{Assembly, Cell, PartKind, Piece, Spot, bounds};
use serde_json::{Value, json};

use super::board::{ID, TAP_SLOP, cell_rect, draw_grid, wants_erase, wants_turn};
use super::view::{GridView, center_of};
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::controls::{Device, Press};
use crate::client::draw::color::{GOLD, HURT, PLAYER, SPACE, WHITE};
use crate::client::draw::{Affine2, Rect, Type};
use crate::client::views::built::{Plate, draw_pieces, draw_plates};

#[derive(Default)]
pub struct Slipway {
    /// The cell of the part that is lifted.
    pub chosen: Option<[u8; 2]>,
    /// The cell under the mouse, a dragging finger, or the cursor of the keys.
    pub pointed: Option<[u8; 2]>,
    view: GridView,
    cursor: Spot,
    /// Where the lifted part is being dragged, in points.
    dragged: Option<Vec2>,
    /// CSS pixels in a point.
    point_size: f32,
}

pub fn piece_at(draft: &Assembly, [column, row]: [u8; 2]) -> Option<&Piece> {
    draft.pieces.iter().find(|piece| (piece.cell.column, piece.cell.row) == (column, row))
}

fn cell_of(spot: Spot) -> [u8; 2] {
    spot.map(|along| along as u8)
}

impl Slipway {
    pub fn frame(
        &mut self,
        cx: &mut Context,
        rect: Rect,
        expedition: &Expedition,
        draft: &Assembly,
    ) -> Option<Edit> {
        let cells: Vec<Cell> = draft.pieces.iter().map(|piece| piece.cell).collect();
        let response = cx.widget(ID, rect);
        let press = cx.controls.presses().iter().find(|press| rect.contains(press.origin)).copied();
        let press = press.filter(|_| response.held.is_some());
        self.point_size = cx.point_size;
        self.view.follow(rect, bounds(&cells), press.is_some(), cx.seconds);
        if !self.view.shows(self.cursor) || !response.focused {
            self.cursor = self.view.spot_at(rect.center()).unwrap_or_default();
        }
        self.cursor = self.view.step(cx, self.cursor, response.focused);
        let pointer =
            press.map(|press| press.at).or(cx.controls.mouse.filter(|_| cx.controls.device == Device::Mouse));
        let by_keys = (response.focused && cx.shows_focus()).then_some(self.cursor);
        self.pointed = pointer.and_then(|at| self.view.spot_at(at)).or(by_keys).map(cell_of);

        let target = self.pointed.filter(|&cell| piece_at(draft, cell).is_some()).or(self.chosen);
        let edit = match press {
            Some(press) => self.follow_press(cx, press, draft),
            None if response.clicked => self.tap(cx, cell_of(self.cursor), draft),
            None if wants_erase(cx) => target.map(Edit::Drop),
            None => target.filter(|_| wants_turn(cx)).map(Edit::Turn),
        };
        self.dragged = self.dragged.filter(|_| press.is_some());
        self.draw(cx, expedition, draft, &cells);
        edit
    }

    /// Where the grid's first cell is and how large, in CSS pixels.
    pub fn describe(&self) -> Value {
        let frame = self.view.frame();
        let corner = frame.translation * self.point_size;
        json!({"x": corner.x, "y": corner.y, "size": frame.x_axis.x * self.point_size})
    }

    fn follow_press(&mut self, cx: &mut Context, press: Press, draft: &Assembly) -> Option<Edit> {
        let origin = cell_of(self.view.spot_at(press.origin)?);
        let has_strayed = self.dragged.is_some() || press.at.distance(press.origin) > TAP_SLOP;
        if has_strayed && piece_at(draft, origin).is_some() {
            (self.chosen, self.dragged) = (Some(origin), Some(press.at));
            let to = self.pointed.filter(|&to| press.lifted && to != origin)?;
            return Some(Edit::Move(origin, to));
        }
        if press.lifted && !has_strayed { self.tap(cx, origin, draft) } else { None }
    }

    /// A tap lifts a part, or puts the lifted one down in an empty cell or where it was.
    fn tap(&mut self, cx: &mut Context, cell: [u8; 2], draft: &Assembly) -> Option<Edit> {
        if piece_at(draft, cell).is_none() {
            return self.chosen.map(|from| Edit::Move(from, cell));
        }
        self.chosen = Some(cell).filter(|_| self.chosen != Some(cell));
        cx.audio.play(Sound::UiMove);
        None
    }

    fn draw(&self, cx: &mut Context, expedition: &Expedition, draft: &Assembly, cells: &[Cell]) {
        let (pack, alarm, whole) = (expedition.pack(), cx.pulse(1.5), draft.blueprint(""));
        let (joined, loose): (Vec<Piece>, Vec<Piece>) =
            draft.pieces.iter().partition(|piece| whole.cells().contains(&piece.cell));
        let plate = |piece: &Piece| Plate::from(piece).dressed(pack);
        let carried = self.chosen.and_then(|cell| piece_at(draft, cell)).zip(self.dragged);
        cx.paint.clip(Some(self.view.rect));
        cx.paint.within(self.view.frame(), |paint| {
            draw_grid(paint, cells, &self.view, None);
            draw_pieces(paint, pack, &expedition.setup().craft, &joined);
            draw_plates(paint, &loose.iter().map(plate).collect::<Vec<_>>(), HURT.mix(WHITE, alarm * 0.3));
            for (cell, width, color) in [(self.pointed, 1.5, WHITE), (self.chosen, 3.0, GOLD)] {
                let corners = cell.map(|cell| cell_rect(cell.map(i32::from)).corners());
                corners.inspect(|corners| paint.outline(corners, paint.point() * width, color));
            }
            if let Some((piece, at)) = carried {
                let from = center_of([piece.cell.column.into(), piece.cell.row.into()]);
                let shift =
                    Affine2::from_translation(self.view.frame().inverse().transform_point2(at) - from);
                paint.within(shift, |paint| draw_plates(paint, &[plate(piece)], PLAYER.mix(WHITE, 0.5)));
            }
        });
        cx.paint.clip(None);
        let named = self.chosen.filter(|_| self.dragged.is_some()).or(self.pointed).or(self.chosen);
        let piece = named.and_then(|cell| piece_at(draft, cell));
        if let Some(Piece { cell, .. }) = piece.filter(|piece| piece.cell.part.kind != PartKind::Core) {
            self.draw_name(cx, &pack[cell.part.id].name, [cell.column.into(), cell.row.into()]);
        }
    }

    /// A tag over a part, clear of the finger that is on it.
    fn draw_name(&self, cx: &mut Context, name: &str, spot: Spot) {
        let (frame, style) = (self.view.frame(), Type::new(15.0).bold().centered().color(GOLD));
        let size = vec2(style.width(name) + 18.0, 26.0);
        let at = self.dragged.unwrap_or(frame.transform_point2(center_of(spot)));
        let room = self.view.rect.inset_by(size.x / 2.0, 0.0);
        let at = (at - Vec2::Y * (frame.x_axis.x / 2.0 + 20.0)).max(room.at(0.0, 0.0)).min(room.at(1.0, 1.0));
        cx.paint.rect(Rect::around(at, size), 7.0, SPACE);
        cx.paint.frame(Rect::around(at, size), 7.0, 1.0, GOLD);
        cx.paint.text(name, at, style);
    }
}
