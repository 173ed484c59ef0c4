//! The grid: working on it with any device, and what is drawn on it.

use ramjet::math::{Vec2, direction, vec2};
use ramjet::sim::built::Rig;
use ramjet::spec::{Cell, Draft, Facing, GRID_SIZE, PartKind, Spot};

use super::bench::{Bench, Tool};
use super::icons;
use super::view::{GridView, center_of};
use crate::client::Context;
use crate::client::controls::{Device, Press};
use crate::client::draw::color::{DIM, EDGE, GOLD, HURT, PLAYER, SPACE, VIOLET, WHITE};
use crate::client::draw::{Painter, Rect};
use crate::client::platform::PadButton;
use crate::client::ui::{Button, TARGET};
use crate::client::views::built::{Plate, draw_flames, draw_plates};

pub const ID: &str = "grid";
/// A press that strays further than this, in points, is a drag and not a tap.
pub const TAP_SLOP: f32 = 10.0;
/// Flames are cut to this share of their length in flight, to stay in the cell beside the ship.
const FLAME_REACH: f32 = 0.42;

pub struct Board {
    pub view: GridView,
    /// Where keys and the gamepad work.
    pub cursor: Spot,
    /// The cell that the press in progress last painted.
    painted: Option<Spot>,
    dragging: bool,
}

impl Board {
    pub fn new(draft: &Draft) -> Self {
        Self { view: GridView::default(), cursor: draft.core(), painted: None, dragging: false }
    }

    pub fn frame(&mut self, cx: &mut Context, rect: Rect, bench: &mut Bench, tool: &mut Tool) {
        let erasing = cx.controls.right_button.touched();
        self.view.follow(
            rect,
            bench.draft.bounds(),
            self.dragging || self.painted.is_some() || erasing,
            cx.seconds,
        );
        let corner = Rect::new(rect.right() - TARGET - 3.0, rect.y + 3.0, TARGET, TARGET);
        let magnifier = (self.view.is_cramped()
            && (cx.controls.device == Device::Touch || self.view.magnified))
            .then_some(corner);

        let response = cx.widget(ID, rect);
        let is_mine = |press: &&Press| {
            rect.contains(press.origin) && !magnifier.is_some_and(|button| button.contains(press.origin))
        };
        let press = cx.controls.presses().iter().find(is_mine).copied().filter(|_| response.held.is_some());
        let hovered = cx
            .controls
            .mouse
            .filter(|_| cx.controls.device == Device::Mouse)
            .and_then(|at| self.view.spot_at(at));
        self.cursor = hovered.unwrap_or(self.cursor);
        match (press, hovered) {
            (Some(press), _) => self.follow_press(cx, press, bench, tool),
            (None, Some(spot)) if erasing => bench.set(cx, spot, None, tool.mirror),
            (None, _) => {
                (self.painted, self.dragging) = (None, false);
                bench.draft.end_stroke();
                self.follow_keys(
                    cx,
                    response.focused,
                    response.clicked && response.held.is_none(),
                    bench,
                    tool,
                );
            }
        }

        let aimed = hovered.or((response.focused && cx.shows_focus()).then_some(self.cursor));
        self.draw(cx, bench, *tool, aimed);
        let button = Button::new("").icon(icons::MAGNIFY).selected(self.view.magnified);
        self.view.magnified ^= magnifier.is_some_and(|rect| cx.button("magnify", rect, button));
    }

    fn follow_press(&mut self, cx: &mut Context, press: Press, bench: &mut Bench, tool: &mut Tool) {
        if press.fresh {
            (self.painted, self.dragging) = (None, false);
            bench.draft.end_stroke();
        }
        self.dragging |= press.at.distance(press.origin) > TAP_SLOP;
        if self.view.magnified && self.dragging {
            return self.view.pan(press.moved);
        }
        if self.painted.is_none() && (press.lifted || !self.view.magnified) {
            self.painted = self.view.spot_at(press.origin);
            self.painted.inspect(|spot| bench.tap(cx, *spot, tool));
        }
        // Stepping along the drag keeps a quick finger from leaving gaps.
        let steps = (press.moved.length() / TAP_SLOP).ceil() as u32;
        for step in (0..steps).rev().filter(|_| self.dragging) {
            let spot = self.view.spot_at(press.at - press.moved * (step as f32 / steps as f32));
            if let Some(spot) = spot.filter(|spot| self.painted != Some(*spot)) {
                self.painted = Some(spot);
                bench.set(cx, spot, tool.part(), tool.mirror);
            }
        }
        self.cursor = self.painted.unwrap_or(self.cursor);
    }

    fn follow_keys(
        &mut self,
        cx: &mut Context,
        focused: bool,
        confirmed: bool,
        bench: &mut Bench,
        tool: &mut Tool,
    ) {
        if !self.view.shows(self.cursor) {
            self.cursor = bench.draft.core();
        }
        self.cursor = self.view.step(cx, self.cursor, focused);
        if confirmed {
            bench.tap(cx, self.cursor, tool);
        } else if wants_erase(cx) {
            bench.set(cx, self.cursor, None, tool.mirror);
        } else if wants_turn(cx) {
            bench.turn(cx, self.cursor, tool);
        }
    }

    fn draw(&self, cx: &mut Context, bench: &Bench, tool: Tool, aimed: Option<Spot>) {
        let (time, alarm) = (cx.time, cx.pulse(1.5));
        cx.paint.clip(Some(self.view.rect));
        cx.paint.within(self.view.frame(), |paint| {
            draw_grid(paint, bench.draft.cells(), &self.view, tool.mirror.then_some(bench.draft.core()[0]));
            draw_flames(paint, &bench.survey.rig, time, FLAME_REACH);
            draw_plates(paint, &bench.survey.rig.parts().map(Plate::from).collect::<Vec<_>>(), PLAYER);
            let loose: Vec<_> = bench.survey.loose.iter().copied().map(Plate::new).collect();
            draw_plates(paint, &loose, HURT.mix(WHITE, alarm * 0.3));
            aimed.inspect(|spot| draw_aim(paint, &bench.draft, *spot, tool));
            draw_balance(paint, &bench.survey.rig);
        });
        cx.paint.clip(None);
    }
}

pub fn wants_erase(cx: &Context) -> bool {
    let is_deleted = ["Delete", "Backspace"].iter().any(|key| cx.controls.key_pressed(key));
    is_deleted || cx.controls.letter_pressed('x') || cx.controls.pad_pressed(PadButton::X)
}

pub fn wants_turn(cx: &Context) -> bool {
    cx.controls.letter_pressed('r') || cx.controls.pad_pressed(PadButton::Y)
}

pub fn cell_rect(spot: Spot) -> Rect {
    Rect::around(center_of(spot), Vec2::ONE)
}

/// The lines of the grid, a dot wherever a part would be joined on, and the mirror's axis.
pub fn draw_grid(paint: &mut Painter, cells: &[Cell], view: &GridView, axis: Option<i32>) {
    let (point, end) = (paint.point(), GRID_SIZE as f32 - 0.5);
    for line in (0..=GRID_SIZE).map(|line| line as f32 - 0.5) {
        paint.line(vec2(line, -0.5), vec2(line, end), point, EDGE.fade(0.5));
        paint.line(vec2(-0.5, line), vec2(end, line), point, EDGE.fade(0.5));
    }
    for (dash, column) in (0..GRID_SIZE * 2).filter_map(|dash| Some((dash, axis?))) {
        let top = vec2(column as f32, dash as f32 / 2.0 - 0.38);
        paint.line(top, top + Vec2::Y * 0.25, point * 1.5, VIOLET.fade(0.55));
    }
    let beside = cells.iter().flat_map(|cell| Facing::ALL.map(|side| cell.at() + side.vector()));
    for spot in beside.map(|at| [at.x as i32, at.y as i32]).filter(|spot| view.shows(*spot)) {
        paint.disc(center_of(spot), point * 2.0, DIM.shade(0.6));
    }
}

/// The cursor, with a ghost of what the tool would do there and in the mirror.
fn draw_aim(paint: &mut Painter, draft: &Draft, spot: Spot, tool: Tool) {
    let twin = draft.mirror_of(spot);
    let mirrored = tool.mirror
        && twin != spot
        && tool.held.is_none_or(|part| part.kind != PartKind::Core)
        && (0..GRID_SIZE as i32).contains(&twin[0]);
    let aims = [(spot, tool.facing, 1.0), (twin, tool.facing.mirrored(), 0.4)];
    for (spot, facing, strength) in aims.into_iter().take(1 + usize::from(mirrored)) {
        if let Some(part) = tool.held.filter(|_| draft.part_at(spot).is_none()) {
            let cell = Cell { column: spot[0] as u8, row: spot[1] as u8, part: part.turned(facing) };
            let opacity = std::mem::replace(&mut paint.opacity, 0.45);
            draw_plates(paint, &[Plate::new(cell)], PLAYER);
            paint.opacity = opacity;
        }
        let color = if tool.held.is_some() { WHITE } else { HURT };
        paint.outline(&cell_rect(spot).corners(), paint.point() * 2.0, color.shade(strength));
    }
}

/// The centre of mass, with an arrow for the push of the move on show and an arc for its twist.
fn draw_balance(paint: &mut Painter, rig: &Rig) {
    let (center, point) = (rig.center(), paint.point());
    let (push, twist) = rig.acceleration();
    if push.length() > 8.0 {
        let (way, length) = (push.normalize(), 0.4 + push.length().sqrt() / 16.0);
        for (width, color) in [(5.0, SPACE), (2.5, GOLD)] {
            paint.line(center, center + way * length, point * width, color);
        }
        draw_arrowhead(paint, center + way * length, way);
    }
    if twist.abs() > 0.3 {
        let sweep = (0.5 + twist.abs().sqrt() * 0.45).min(3.0).copysign(twist);
        for (width, color) in [(5.0, SPACE), (2.5, GOLD)] {
            paint.arc(center, 0.75, [sweep.min(0.0), sweep.max(0.0)], point * width, color);
        }
        let out = direction(sweep);
        draw_arrowhead(paint, center + out * 0.75, out.perp() * twist.signum());
    }
    paint.disc(center, point * 9.0, SPACE);
    paint.icon(icons::CENTER_OF_MASS, center, point * 7.5, GOLD);
}

fn draw_arrowhead(paint: &mut Painter, at: Vec2, way: Vec2) {
    let (ahead, aside) = (way * paint.point() * 9.0, way.perp() * paint.point() * 6.0);
    let corners = [at + ahead, at + aside, at - aside];
    paint.fan(&corners, GOLD);
    paint.outline(&corners, paint.point(), GOLD);
}
