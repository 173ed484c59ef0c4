//! Draws what is worth flying to: scrap, repairs, crates and the shooting star.

use ramjet::modes::expedition::{Expedition, PickupKind, Star};

use crate::client::Context;
use crate::client::draw::art::Ink::{Core, Hull, Solid};
use crate::client::draw::art::{Art, Shape};
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{GOLD, SCRAP, WHITE};
use crate::client::draw::{Color, Knot, Painter, Placement, scatter};

const GEM: Art = &[(Solid, Shape::Mirrored(&[[0.0, -1.0], [0.62, 0.0], [0.0, 1.0]]))];
const REPAIR: Art = &[
    (Hull, Shape::Circle([0.0, 0.0], 1.0)),
    (
        Solid,
        Shape::Mirrored(&[[0.18, -0.6], [0.18, -0.18], [0.6, -0.18], [0.6, 0.18], [0.18, 0.18], [0.18, 0.6]]),
    ),
];
const CRATE: Art = &[(Hull, Shape::Star(4, 1.1, 0.0)), (Solid, Shape::Star(4, 0.62, 0.2))];
const STAR: Art = &[(Solid, Shape::Star(5, 1.0, 0.46)), (Core, Shape::Circle([0.0, 0.0], 0.7))];

pub fn draw(cx: &mut Context, expedition: &Expedition, camera: &Camera, blend: f32) {
    let (view, pulse) = (camera.view(30.0), cx.pulse(1.2));
    let paint = &mut cx.paint;
    let gem = paint.sprite(GEM, 6.0);
    for pickup in expedition.pickups().iter().filter(|pickup| view.contains(pickup.position)) {
        let at = pickup.previous.lerp(pickup.position, blend);
        let (art, color) = match pickup.kind {
            PickupKind::Scrap => {
                paint.stamp(gem, Placement::new(at, (4.6 + pickup.value.sqrt()).min(10.0)), SCRAP);
                continue;
            }
            PickupKind::Repair => (REPAIR, SCRAP),
            PickupKind::Crate => (CRATE, GOLD),
        };
        paint.glow(at, 30.0 + 8.0 * pulse, color.light().fade(0.55));
        paint.icon(art, at, 12.0, color);
    }
    if let Some(star) = expedition.star() {
        draw_star(paint, star, blend, cx.time);
    }
}

fn draw_star(paint: &mut Painter, star: &Star, blend: f32, time: f32) {
    let head = star.previous.lerp(star.position, blend);
    let behind = star.tail() - star.position;
    let layer = |width: f32, color: Color| {
        [(0.0, 0.3, 1.0), (0.12, 1.0, 0.8), (0.7, 1.0, 0.4), (1.0, 1.0, 0.0)].map(
            |(along, share, opacity)| Knot {
                at: head + behind * along,
                width: width * share,
                color: color.light().fade(opacity),
            },
        )
    };
    paint.soft_ribbon(&layer(Star::TRAIL_HALF_WIDTH * 3.0, GOLD.fade(0.5)));
    paint.ribbon(&layer(Star::TRAIL_HALF_WIDTH * 2.0, GOLD.fade(0.05)));
    paint.soft_ribbon(&layer(12.0, WHITE.fade(0.7)));
    let (way, side) =
        (behind.normalize_or_zero(), behind.normalize_or_zero().perp() * Star::TRAIL_HALF_WIDTH);
    for mote in 0..36 {
        let along = (scatter(mote, 0, 1) + time * 0.25).fract();
        let at = head + behind * along + side * (scatter(mote, 0, 2) * 2.0 - 1.0) * (along * 8.0).min(1.0);
        paint.line(at, at + way * 9.0, 1.5, GOLD.light().fade(1.0 - along));
    }
    paint.glow(head, Star::RADIUS * 4.5, GOLD.light().fade(0.8));
    paint.art(STAR, Placement::new(head, Star::RADIUS).heading(time * 3.0), GOLD);
}
