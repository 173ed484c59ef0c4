//! The keys of the level editor, and what each says of itself.

use ramjet::workshop::Tool;

use crate::client::Context;
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::{Hull, Line, Solid};
use crate::client::draw::art::Shape::{Circle, Mirrored, Path, Polygon, Star, Twins};
use crate::client::draw::color::{DIM, HURT, PLAYER, TEXT};
use crate::client::draw::{Rect, Type, icons};
use crate::client::screens::shipyard::icons::ERASER;
use crate::client::views::race::looks::SPRING_ICON;

pub const KEY_HEIGHT: f32 = 50.0;
pub const SPACING: f32 = 4.0;
pub const PENCIL: Art =
    &[(Hull, Polygon(&[[-0.85, 0.85], [-0.7, 0.25], [0.45, -0.9], [0.9, -0.45], [-0.25, 0.7]]))];

/// The name, icon and hint of each `Tool`, in order.
const KEYS: [(&str, Art<'static>, &str); 12] = [
    ("Draw", PENCIL, "Draw a whole new road. End where you began for a circuit, or elsewhere for A to B."),
    (
        "Move",
        &[(Hull, Star(4, 1.05, 0.4))],
        "Drag a corner or an obstacle. Drag a straight to give it a new corner.",
    ),
    (
        "Width",
        &[(Line, Twins(&[[0.3, -0.85], [0.85, 0.85]]))],
        "Tap a corner to change how wide the road is there.",
    ),
    ("Mirror", SPRING_ICON, "Tap a corner to make it a mirror: a spring bounce there keeps all your speed."),
    ("Pillar", &[(Hull, Circle([0.0, 0.0], 0.7))], "Tap for a pillar. Drag for a long island."),
    (
        "Pod",
        &[(Line, Path(&[[-0.95, 0.0], [0.95, 0.0]])), (Solid, Circle([-0.3, 0.0], 0.5))],
        "Tap for a pod that glides across the road. Drag to lay its rail yourself.",
    ),
    (
        "Land",
        &[(Hull, Polygon(&[[-0.95, 0.7], [-0.35, -0.7], [0.15, 0.15], [0.5, -0.2], [0.95, 0.7]]))],
        "Draw the skyline. The pad rests on whatever is under it.",
    ),
    (
        "Roof",
        &[(Hull, Polygon(&[[-0.95, -0.7], [0.95, -0.7], [0.95, 0.8], [0.45, -0.05], [-0.6, -0.15]]))],
        "Draw the roof of a cavern, from its mouth on the left to the pad.",
    ),
    (
        "Tower",
        &[(Hull, Mirrored(&[[0.42, -0.9], [0.42, 0.9]]))],
        "Tap where its top should be, or drag one. Tap over a pad for a rooftop landing.",
    ),
    (
        "Pad",
        icons::PAD,
        "Tap the green pad to change its size. Tap elsewhere for a small one that pays more.",
    ),
    ("Start", icons::SHIP, "Drag to where the flight begins."),
    ("Erase", ERASER, "Tap what you want gone."),
];

pub fn hint(tool: Tool) -> &'static str {
    KEYS[tool as usize].2
}

/// Draws the keys, so many abreast, from the top of `rect`.
pub fn draw(cx: &mut Context, rect: Rect, columns: usize, tools: &[Tool], held: &mut Tool) {
    for (index, &tool) in tools.iter().enumerate() {
        let ((name, icon, _), mut key) =
            (KEYS[tool as usize], rect.cell(index, columns, KEY_HEIGHT, SPACING));
        let color = if tool == Tool::Erase { HURT } else { PLAYER };
        if cx.card(&format!("tool-{}", name.to_ascii_lowercase()), key, color, tool == *held).clicked {
            *held = tool;
        }
        cx.paint.icon(icon, key.at(0.5, 0.36), 10.0, color);
        let style = Type::new(12.0).centered().color(if tool == *held { TEXT } else { DIM });
        cx.paint.label(name, key.cut_bottom(22.0), style);
    }
}
