//! The second thumb: buttons and keys for the battery, the fields and initiative.

use std::f32::consts::TAU;

use ramjet::input::Buttons;
use ramjet::math::{Vec2, vec2};
use ramjet::modes::race::{PLAYER, Race};
use ramjet::sim::flight::saucer::{CHARGE_TICKS, Purchase, Saucer};

use super::lesson;
use super::looks::{self, ANCHOR, BATTERY, SLIP, SPRING, STRIKE};
use crate::client::Context;
use crate::client::controls::{Action, Device};
use crate::client::draw::art::Art;
use crate::client::draw::color::WHITE;
use crate::client::draw::{Color, Type};

pub struct Control {
    id: &'static str,
    pub name: &'static str,
    pub action: Action,
    button: Buttons,
    icon: Art<'static>,
    pub color: Color,
    /// On a touch screen: points in from the thumb's corner, and radius.
    seat: (Vec2, f32),
}

#[rustfmt::skip]
pub const CONTROLS: [Control; 5] = [
    Control { id: "spring", name: "Spring", action: Action::Spring, button: Buttons::SPRING,
        icon: looks::SPRING_ICON, color: SPRING, seat: (vec2(40.0, 40.0), 36.0) },
    Control { id: "anchor", name: "Anchor", action: Action::Anchor, button: Buttons::ANCHOR,
        icon: looks::ANCHOR_ICON, color: ANCHOR, seat: (vec2(111.0, 29.0), 27.0) },
    Control { id: "battery", name: "Battery", action: Action::Battery, button: Buttons::BATTERY,
        icon: looks::BATTERY_ICON, color: BATTERY, seat: (vec2(29.0, 111.0), 27.0) },
    Control { id: "initiative-up", name: "Strike", action: Action::InitiativeUp, button: Buttons::INITIATIVE_UP,
        icon: looks::STRIKE_ICON, color: STRIKE, seat: (vec2(86.0, 102.0), 22.0) },
    Control { id: "initiative-down", name: "Slip", action: Action::InitiativeDown, button: Buttons::INITIATIVE_DOWN,
        icon: looks::SLIP_ICON, color: SLIP, seat: (vec2(134.0, 84.0), 22.0) },
];

/// `buttons`, plus those of the second thumb.
pub fn read(cx: &Context, buttons: Buttons) -> Buttons {
    let held = CONTROLS
        .iter()
        .fold(buttons, |held, control| held.with(control.button, cx.controls.held(control.action)));
    // A mouse cannot reach a button without letting go of the steering.
    held.with(Buttons::SPRING, cx.controls.right_button.held())
}

/// Draws the buttons. The lesson brings them out one by one, with a ring that beckons to the newest.
pub fn draw(cx: &mut Context, race: &Race) {
    let (saucer, suggested) = (&race.scene().rink.saucers[PLAYER], race.lesson().and_then(lesson::suggested));
    let by_touch = cx.controls.device == Device::Touch;
    for (index, control) in CONTROLS.iter().enumerate() {
        if race.lesson().is_some_and(|lesson| !lesson::has_reached(lesson, control.action)) {
            continue;
        }
        let (inward, radius) =
            if by_touch { control.seat } else { (vec2(24.0 + 54.0 * index as f32, 30.0), 22.0) };
        let center = cx.second_thumb(inward);
        let purchase =
            Purchase::BY_BUTTON.into_iter().find(|(button, _)| *button == control.button).map(|row| row.1);
        let empty = purchase.is_none() && saucer.power.battery <= 0.0;
        cx.thumb_button(
            control.id,
            control.action,
            center,
            radius,
            control.icon,
            control.color.shade(if empty { 0.5 } else { 1.0 }),
        );
        if let Some(left) = charge_left(saucer, purchase).filter(|&left| left > 0.0) {
            cx.paint.arc(center, radius - 4.0, [0.0, TAU * left], 3.5, control.color);
        }
        if purchase.is_some() && saucer.waiting() == purchase {
            cx.paint.ring(center, radius - 4.0, 3.5, control.color.fade(0.35));
        }
        if suggested == Some(control.action) {
            cx.paint.ring(center, radius + 3.0 + 4.0 * cx.pulse(1.5), 2.5, WHITE);
        }
        if !by_touch {
            let style = Type::new(12.0).centered().outlined().color(control.color);
            cx.paint.text(control.name, center - Vec2::Y * (radius + 11.0), style);
        } else if race.lesson().is_some() || race.countdown() > 0 {
            // Packed under a thumb there is no room between them, so the names go once the race is on.
            cx.key_cap(control.name, center + Vec2::Y * (radius - 3.0));
        }
    }
}

/// How much is left of a purchase's newest charge or, for `None`, of the battery.
fn charge_left(saucer: &Saucer, purchase: Option<Purchase>) -> Option<f32> {
    let Some(purchase) = purchase else {
        return Some(saucer.power.battery / saucer.power.refit.battery_capacity());
    };
    let newest = saucer.charges().iter().rfind(|charge| charge.purchase == purchase)?;
    Some(newest.ticks_left as f32 / CHARGE_TICKS as f32)
}
