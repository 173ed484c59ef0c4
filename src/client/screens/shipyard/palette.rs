//! The rows of parts and tools, and the row of moves to preview.

use ramjet::math::{Vec2, vec2};
use ramjet::spec::{Cell, Move, Part, PartKind};

use super::bench::{Bench, Tool};
use super::icons;
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::color::{DIM, GOLD, HEAT, HURT, PLAYER, VIOLET};
use crate::client::draw::icons::LOCK;
use crate::client::draw::{Affine2, Color, Placement, Rect, Type};
use crate::client::ui::{Response, TARGET};
use crate::client::views::built::{Plate, draw_plates};

const SPACING: f32 = 4.0;
const PEEK: f32 = 8.0;
const MOVES: [Move; 6] =
    [Move::Forward, Move::Back, Move::Left, Move::Right, Move::Anticlockwise, Move::Clockwise];

/// What the line of explanation is about.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Part(Part),
    Eraser,
    Mirror,
    Trim,
    Move(Move),
}

impl Topic {
    pub fn of(tool: Tool) -> Self {
        tool.held.map_or(Self::Eraser, Self::Part)
    }
}

/// Draws keys and notes which one the player is pointing at or has pressed.
pub struct Palette<'a> {
    pub topic: &'a mut Topic,
}

/// The height of so many columns and rows of keys. Where they are few, the next row shows its edge.
pub fn height([_, rows]: [usize; 2]) -> f32 {
    rows as f32 * (TARGET + SPACING) + if rows < 5 { PEEK } else { -SPACING }
}

impl Palette<'_> {
    /// The parts, the eraser and the mirror. Parts that are too many scroll, beside those two.
    pub fn tools(
        &mut self,
        cx: &mut Context,
        rect: Rect,
        [columns, rows]: [usize; 2],
        bench: &Bench,
        tool: &mut Tool,
    ) {
        let count = Part::all(&bench.pack).count();
        let (abreast, places) = if count + 2 <= columns * rows {
            (columns, [columns * rows - 2, columns * rows - 1])
        } else {
            (columns - 1, [columns - 1, 2 * columns - 1])
        };
        let place = |index| rect.cell(index, columns, TARGET, SPACING);
        let window = Rect { w: place(abreast - 1).right() - rect.x, ..rect };
        let whole = count.div_ceil(abreast) as f32 * (TARGET + SPACING) - SPACING;
        cx.scroll("parts", window, whole, |cx, list| {
            for (index, part) in Part::all(&bench.pack).enumerate() {
                self.part(cx, list.cell(index, abreast, TARGET, SPACING), part, bench, tool);
            }
        });
        let [eraser, mirror] = places.map(place);
        if self.key(cx, "erase", eraser, Topic::Eraser, HURT, tool.held.is_none()).clicked {
            tool.held = None;
        }
        cx.paint.icon(icons::ERASER, eraser.center(), 12.0, HURT);
        tool.mirror ^= self.key(cx, "mirror", mirror, Topic::Mirror, VIOLET, tool.mirror).clicked;
        cx.paint.icon(icons::MIRROR, mirror.center(), 12.0, if tool.mirror { VIOLET } else { DIM });
    }

    /// A rare part that is still to find shows only as a shadow, under a lock.
    fn part(&mut self, cx: &mut Context, rect: Rect, part: Part, bench: &Bench, tool: &mut Tool) {
        let (spec, chosen, is_stocked) =
            (&bench.pack[part.id], tool.held == Some(part), bench.stock.contains(&part));
        let color = if spec.rare { GOLD } else { PLAYER };
        if self.key(cx, &format!("part-{}", spec.id), rect, Topic::Part(part), color, chosen).clicked
            && is_stocked
        {
            if chosen && spec.kind == PartKind::Thruster {
                tool.facing = tool.facing.turned();
                cx.audio.play(Sound::Turn);
            }
            tool.held = Some(part);
        }
        let plate =
            Plate::new(Cell { column: 0, row: 0, part: part.turned(tool.facing) }).dressed(&bench.pack);
        // A part with a crest stands back, so that all of it is on its key.
        let crest = (!spec.crest.layers().is_empty()).then(|| spec.side.outward(1.0).unwrap_or(Vec2::NEG_Y));
        let (size, shift) = crest.map_or((24.0, vec2(-2.5, 2.0)), |way| (18.0, vec2(-2.0, 2.0) - way * 7.0));
        let frame = Affine2::from_scale_angle_translation(Vec2::splat(size), 0.0, rect.center() + shift);
        let (opacity, corner) = (cx.paint.opacity, rect.at(1.0, 0.0) + vec2(-4.0, 10.0));
        cx.paint.opacity *= if is_stocked { 1.0 } else { 0.3 };
        cx.paint.within(frame, |paint| draw_plates(paint, &[plate], color));
        cx.paint.opacity = opacity;
        if !is_stocked {
            cx.paint.icon(LOCK, corner - Vec2::X * 6.0, 6.5, GOLD);
        } else if spec.cost > 0 {
            cx.paint.text(
                &spec.cost.to_string(),
                corner,
                Type::new(12.0).bold().right().outlined().color(DIM),
            );
        }
    }

    /// A key for each move, dimmed if no thruster makes it, and the switch for trim assist.
    pub fn moves(&mut self, cx: &mut Context, rect: Rect, bench: &mut Bench, shown: &mut Option<Move>) {
        for (index, wanted) in MOVES.into_iter().enumerate() {
            let (id, place) = (format!("move-{}", wanted.id()), rect.column(index, 7, SPACING));
            let chosen = *shown == Some(wanted);
            if self.key(cx, &id, place, Topic::Move(wanted), HEAT, chosen).clicked {
                *shown = (!chosen).then_some(wanted);
            }
            let able = thrusters_for(bench, wanted) > 0;
            let (art, nose) =
                wanted.direction().map_or((icons::CLOCKWISE, Vec2::NEG_Y), |way| (icons::ARROW, way));
            let width = if wanted == Move::Anticlockwise { -1.0 } else { 1.0 };
            let placement = Placement { nose, width, ..Placement::new(place.center(), 11.0) };
            cx.paint.art(art, placement, if able { HEAT } else { DIM.shade(0.6) });
            if !able {
                cx.paint.line(
                    place.center() + vec2(-11.0, 11.0),
                    place.center() + vec2(11.0, -11.0),
                    2.0,
                    HURT,
                );
            }
        }
        let mut place = rect.column(6, 7, SPACING);
        bench.trim ^= self.key(cx, "trim", place, Topic::Trim, GOLD, bench.trim).clicked;
        let style = Type::new(12.0).bold().centered();
        place = place.inset_by(0.0, 6.0);
        cx.paint.label("TRIM", place.row(0, 2, 0.0), style);
        let (state, color) = if bench.trim { ("ON", GOLD) } else { ("OFF", DIM) };
        cx.paint.label(state, place.row(1, 2, 0.0), style.color(color));
    }

    fn key(
        &mut self,
        cx: &mut Context,
        id: &str,
        rect: Rect,
        topic: Topic,
        color: Color,
        chosen: bool,
    ) -> Response {
        let response = cx.card(id, rect, color, chosen);
        if response.clicked || response.warmth > 0.9 {
            *self.topic = topic;
        }
        response
    }
}

/// How many thruster parts fire for a move.
pub fn thrusters_for(bench: &Bench, wanted: Move) -> usize {
    bench.survey.rig.nozzles().iter().filter(|nozzle| !nozzle.is_jet && nozzle.fires_for(wanted)).count()
}
