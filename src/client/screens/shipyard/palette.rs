//! The rows of parts and tools, and the row of moves to preview.

use ramjet::math::{Vec2, vec2};
use ramjet::pack::Pack;
use ramjet::spec::{Cell, Move, Part, PartKind};

use super::bench::{Bench, Tool};
use super::icons;
use crate::client::Context;
use crate::client::audio::Sound;
use crate::client::draw::art::Art;
use crate::client::draw::color::{DIM, GOLD, HEAT, HURT, PLAYER, TEXT, VIOLET};
use crate::client::draw::{Affine2, Color, Placement, Rect, Type};
use crate::client::ui::{Response, TARGET};
use crate::client::views::built::{Plate, draw_plates};

const SPACING: f32 = 4.0;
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
    /// Whether there is room for a name on each key.
    pub roomy: bool,
}

impl Palette<'_> {
    /// The columns and rows, and the height of a key.
    fn grid(&self) -> (usize, usize, f32) {
        if self.roomy { (5, 3, 62.0) } else { (7, 2, TARGET) }
    }

    pub fn height(&self) -> f32 {
        let (_, rows, height) = self.grid();
        rows as f32 * (height + SPACING) - SPACING
    }

    /// The parts, the eraser and the mirror. Parts that are too many scroll, beside those two.
    pub fn tools(&mut self, cx: &mut Context, rect: Rect, tool: &mut Tool) {
        let ((columns, rows, height), count) = (self.grid(), Part::all(Pack::core()).count());
        let (abreast, places) = if count + 2 <= columns * rows {
            (columns, [count, count + 1])
        } else {
            (columns - 1, [columns - 1, 2 * columns - 1])
        };
        let place = |index| rect.cell(index, columns, height, SPACING);
        let window = Rect { w: place(abreast - 1).right() - rect.x, ..rect };
        let whole = count.div_ceil(abreast) as f32 * (height + SPACING) - SPACING;
        cx.scroll("parts", window, whole, |cx, list| {
            for (index, part) in Part::all(Pack::core()).enumerate() {
                self.part(cx, list.cell(index, abreast, height, SPACING), part, tool);
            }
        });
        let [eraser, mirror] = places.map(place);
        if self.key(cx, "erase", eraser, Topic::Eraser, HURT, tool.held.is_none()).clicked {
            tool.held = None;
        }
        self.face(cx, eraser, icons::ERASER, "Erase", HURT);
        tool.mirror ^= self.key(cx, "mirror", mirror, Topic::Mirror, VIOLET, tool.mirror).clicked;
        self.face(cx, mirror, icons::MIRROR, "Mirror", if tool.mirror { VIOLET } else { DIM });
    }

    fn part(&mut self, cx: &mut Context, rect: Rect, part: Part, tool: &mut Tool) {
        let spec = &Pack::core()[part.id];
        let chosen = tool.held == Some(part);
        if self.key(cx, &format!("part-{}", spec.id), rect, Topic::Part(part), PLAYER, chosen).clicked {
            if chosen && spec.kind == PartKind::Thruster {
                tool.facing = tool.facing.turned();
                cx.audio.play(Sound::Turn);
            }
            tool.held = Some(part);
        }
        let at = self.name(cx, rect, &(spec.id[..1].to_uppercase() + &spec.id[1..]));
        let plate = Plate::new(Cell { column: 0, row: 0, part: part.turned(tool.facing) });
        let frame = Affine2::from_scale_angle_translation(
            Vec2::splat(24.0),
            0.0,
            at + if self.roomy { Vec2::Y } else { vec2(-2.5, 2.0) },
        );
        cx.paint.within(frame, |paint| draw_plates(paint, &[plate], PLAYER));
        if spec.cost > 0 {
            let corner = rect.at(1.0, 0.0) + vec2(-4.0, 10.0);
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

    fn face(&self, cx: &mut Context, rect: Rect, art: Art, name: &str, color: Color) {
        let at = self.name(cx, rect, name);
        cx.paint.icon(art, at, 12.0, color);
    }

    /// Writes a key's name if there is room, and returns the place for its picture.
    fn name(&self, cx: &mut Context, mut rect: Rect, name: &str) -> Vec2 {
        if self.roomy {
            cx.paint.label(
                name,
                rect.cut_bottom(20.0).moved(Vec2::Y * -2.0),
                Type::new(12.0).centered().color(TEXT),
            );
        }
        rect.center() + Vec2::Y
    }
}

/// How many thruster parts fire for a move.
pub fn thrusters_for(bench: &Bench, wanted: Move) -> usize {
    bench.survey.rig.nozzles().iter().filter(|nozzle| !nozzle.is_jet && nozzle.fires_for(wanted)).count()
}
