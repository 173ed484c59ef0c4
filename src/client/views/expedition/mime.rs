//! Shows a gesture as a ghost of the player's own thumb, mouse, keys or gamepad.

use ramjet::math::{Vec2, progress, smoothstep, vec2};

use crate::client::Context;
use crate::client::controls::{Action, Device};
use crate::client::draw::art::{Art, Ink, Shape};
use crate::client::draw::color::{DIM, SPACE, TEXT};
use crate::client::draw::{Color, Painter, Placement, Rank, Rect, Type, icons};

/// A gesture is shown again after this many seconds.
const LOOP_SECONDS: f32 = 1.7;

#[rustfmt::skip]
const HAND: Art = &[
    (Ink::Hull, Shape::Polygon(&[
        [-0.34, -0.86], [-0.29, -0.96], [-0.2, -0.99], [-0.11, -0.96], [-0.06, -0.86], [-0.06, -0.3], [0.05, -0.36],
        [0.16, -0.32], [0.2, -0.22], [0.3, -0.26], [0.4, -0.22], [0.44, -0.12], [0.54, -0.14], [0.63, -0.08],
        [0.66, 0.04], [0.66, 0.42], [0.58, 0.66], [0.48, 0.86], [-0.22, 0.86], [-0.4, 0.6], [-0.76, 0.16],
        [-0.77, 0.04], [-0.66, -0.03], [-0.54, 0.02], [-0.34, 0.22],
    ])),
    (Ink::Seam, Shape::Path(&[[-0.06, -0.3], [-0.06, 0.02]])),
    (Ink::Seam, Shape::Path(&[[0.2, -0.22], [0.2, 0.05]])),
    (Ink::Seam, Shape::Path(&[[0.44, -0.12], [0.44, 0.08]])),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    /// Start thrusting, and keep on.
    Press,
    Hold,
    LetGo,
}

/// One frame of a gesture.
#[derive(Clone, Copy)]
struct Pose {
    /// From 0, lifted, to 1, pressed.
    down: f32,
    /// How far a thumb has dragged, from 0 to 1.
    pull: f32,
    way: Vec2,
    color: Color,
}

/// `way` is where the ship should go. Draws in points.
pub fn draw(cx: &mut Context, gesture: Gesture, at: Vec2, way: Vec2, color: Color) {
    let is_toggle = cx.settings.thrust_toggle;
    let beat = (cx.time / if gesture == Gesture::LetGo { LOOP_SECONDS / 2.0 } else { LOOP_SECONDS }).fract();
    let (down, pull, ripple) = match (gesture, is_toggle) {
        (Gesture::Hold, true) => return,
        (Gesture::Hold, false) => (1.0, 1.0, 1.0),
        (_, true) => (progress(0.05, 0.15, beat) * progress(0.4, 0.3, beat), 0.0, progress(0.15, 0.6, beat)),
        (Gesture::Press, false) => {
            (progress(0.05, 0.2, beat), smoothstep(0.25, 0.5, beat), progress(0.2, 0.5, beat))
        }
        // No ripple, which would say "tap".
        (Gesture::LetGo, false) => (progress(0.4, 0.18, beat), 1.0, 0.0),
    };
    let (pose, paint) = (Pose { down, pull, way, color }, &mut cx.paint);
    paint.glow(at, 95.0, SPACE.fade(0.85));
    paint.reserve(Rect::around(at, vec2(60.0, 70.0)), Rank::Hud);
    let is_lifting = gesture == Gesture::LetGo && !is_toggle;
    let touched = match cx.controls.device {
        Device::Touch => draw_thumb(paint, at, pose, is_lifting),
        Device::Mouse => {
            draw_mouse(paint, at + way * if cx.settings.mouse_stick { 40.0 * pull } else { 0.0 }, pose)
        }
        Device::Keyboard if is_toggle && !cx.settings.turn_keys => {
            draw_key(paint, at, vec2(64.0, 26.0), None, pose);
            let name = cx.controls.hint(Action::AimOnly).unwrap_or_default();
            paint.text(&name, at + Vec2::Y * 3.0 * down, Type::new(13.0).bold().centered());
            at
        }
        Device::Keyboard => draw_arrows(
            paint,
            at,
            Pose { way: if cx.settings.turn_keys { Vec2::NEG_Y } else { way }, ..pose },
        ),
        Device::Gamepad => draw_pad(paint, at, pose),
    };
    if ripple > 0.0 {
        paint.ring(touched, 14.0 + 26.0 * ripple.sqrt(), 2.5, color.fade(1.0 - ripple));
    }
    if is_lifting {
        for height in [26.0, 39.0] {
            let lift = Placement::new(touched - Vec2::Y * (height + 18.0 * beat), 11.0);
            paint.art(icons::CHEVRON, lift, color.fade(1.0 - down));
        }
    }
}

/// Each of these returns the place that is pressed.
fn draw_thumb(paint: &mut Painter, at: Vec2, pose: Pose, is_lifting: bool) -> Vec2 {
    let (tip, lifted) = (at + pose.way * 44.0 * pose.pull, 1.0 - pose.down);
    paint.ring(at, 44.0, 2.0, TEXT.fade(0.35 * pose.down));
    paint.line(at, tip, 5.0, pose.color.fade(0.7 * pose.down));
    paint.disc(tip, 17.0, pose.color.fade(0.75 * pose.down));
    // One that lets go draws right back and fades, and leaves its spot empty.
    let gone = lifted * f32::from(is_lifting);
    paint.ring(tip, 17.0, 3.5, pose.color.fade(gone));
    // A lifted hand is nearer the eye, so larger.
    let away = lifted + 2.2 * gone;
    let hand = Placement::new(tip + vec2(8.0, 12.0) * away, 36.0 + 4.0 * away).heading(-0.4);
    let fingertip = Vec2::from_angle(-0.4).rotate(vec2(-0.2, -0.85)) * hand.radius;
    paint.art(HAND, Placement { at: hand.at - fingertip, ..hand }, TEXT.fade(1.0 - 0.5 * gone));
    tip
}

fn draw_mouse(paint: &mut Painter, at: Vec2, pose: Pose) -> Vec2 {
    let body = Rect::around(at, vec2(32.0, 48.0));
    let button = Rect::new(body.x + 3.5, body.y + 3.5, 11.0, 17.0);
    paint.rect(body, 15.0, SPACE.mix(DIM, 0.2));
    paint.glow(button.center(), 30.0, pose.color.light().fade(0.7 * pose.down));
    paint.rect(button, 5.5, pose.color.fade(pose.down));
    paint.frame(body, 15.0, 2.2, TEXT);
    paint.line(body.at(0.5, 0.04), body.at(0.5, 0.46), 2.0, TEXT);
    paint.line(body.at(0.05, 0.46), body.at(0.95, 0.46), 2.0, TEXT);
    button.center()
}

fn draw_key(paint: &mut Painter, at: Vec2, size: Vec2, arrow: Option<Vec2>, pose: Pose) -> Vec2 {
    let cap = Rect::around(at + Vec2::Y * 3.0 * pose.down, size);
    paint.rect(Rect::around(at + Vec2::Y * 4.0, size), 6.0, DIM.shade(0.5));
    paint.rect(cap, 6.0, SPACE.mix(pose.color, 0.75 * pose.down));
    paint.frame(cap, 6.0, 1.8, TEXT.fade(0.85));
    if let Some(nose) = arrow {
        paint.art(icons::POINTER, Placement { nose, ..Placement::new(cap.center(), 6.5) }, TEXT);
    }
    at
}

fn draw_arrows(paint: &mut Painter, at: Vec2, pose: Pose) -> Vec2 {
    let keys = [
        (Vec2::NEG_Y, vec2(0.0, -16.0)),
        (Vec2::NEG_X, vec2(-30.0, 16.0)),
        (Vec2::Y, vec2(0.0, 16.0)),
        (Vec2::X, vec2(30.0, 16.0)),
    ];
    let mut pressed = at;
    for (arrow, offset) in keys {
        let is_wanted = arrow.dot(pose.way) > 0.4;
        draw_key(
            paint,
            at + offset,
            Vec2::splat(26.0),
            Some(arrow),
            Pose { down: pose.down * f32::from(is_wanted), ..pose },
        );
        pressed = if is_wanted { at + offset } else { pressed };
    }
    pressed
}

fn draw_pad(paint: &mut Painter, at: Vec2, pose: Pose) -> Vec2 {
    let (stick, buttons) = (at - Vec2::X * 28.0, at + Vec2::X * 28.0);
    paint.rect(Rect::around(at, vec2(112.0, 58.0)), 29.0, SPACE.mix(DIM, 0.2));
    paint.frame(Rect::around(at, vec2(112.0, 58.0)), 29.0, 2.2, TEXT);
    paint.ring(stick, 16.0, 1.5, DIM);
    paint.disc(stick + pose.way * 9.0, 9.0, TEXT);
    for side in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
        paint.ring(buttons + side * 12.0, 5.5, 1.5, DIM);
    }
    paint.disc(buttons + Vec2::Y * 12.0, 7.5, pose.color.fade(pose.down));
    buttons + Vec2::Y * 12.0
}
