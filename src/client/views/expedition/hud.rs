//! The Expedition's HUD: bars, clock, score, weapons, speed and edge arrows.

use ramjet::math::{Seconds, Vec2, vec2};
use ramjet::modes::Rules;
use ramjet::modes::expedition::{Expedition, Pick, PickupKind, Role, Stage, WEAPON_SLOTS};
use ramjet::pack::Motif;

use super::emblems;
use super::motifs::art_of;
use super::sights::{Clearing, tally};
use crate::client::Context;
use crate::client::controls::Action;
use crate::client::draw::art::{Art, Ink, Shape};
use crate::client::draw::camera::Camera;
use crate::client::draw::color::{
    CLEAR, DIM, GOLD, HEAT, HURT, PANEL, PLAYER, REDLINE, SCRAP, SPACE, TEXT, WHITE,
};
use crate::client::draw::{Rect, Type, grouped, icons};
use crate::client::ui::{GAP, TARGET};

const CAPTION: Type = Type::new(12.0).bold().outlined();
/// Under this share of hull, the bar turns pink and the screen's edge glows.
pub const LOW_HULL: f32 = 0.3;

/// In a first flight's opening, the goals and the storm wait their turn.
pub fn draw(cx: &mut Context, expedition: &Expedition, is_opening: bool) {
    let area = cx.hud_area();
    let top = Rect { h: TARGET, ..area };
    cx.paint.gradient(Rect { h: top.bottom() + 16.0, ..cx.paint.screen() }, SPACE.fade(0.7), CLEAR);
    draw_health(cx, expedition, Rect { w: (area.w * 0.27).min(190.0), ..top });
    if !expedition.is_practice() {
        let bar = Rect { y: cx.safe.y, h: 4.0, ..cx.paint.screen() };
        cx.paint.rect(bar, 0.0, WHITE.fade(0.12));
        cx.paint.rect(Rect { w: bar.w * expedition.level_progress(), ..bar }, 0.0, SCRAP);
        cx.paint.text(
            &format!("LV {}", expedition.level()),
            top.at(0.0, 0.87),
            Type::new(14.0).bold().outlined().color(SCRAP),
        );
        super::curses::draw_badges(cx, expedition);
        // In a narrow HUD the clock moves over, to leave the score room.
        if !is_opening {
            draw_clock(cx, expedition, top.at(if area.is_tall() { 0.44 } else { 0.5 }, 0.0));
        }
        draw_score(cx, expedition, top.at(1.0, 0.0) - Vec2::X * (TARGET + GAP));
        // On a wide screen the boss's bar takes the clock's place, and hides none of the fight.
        let (y, width) =
            if area.is_tall() { (top.bottom() + 12.0, area.w) } else { (top.y + 10.0, area.w * 0.38) };
        draw_boss(cx, expedition, Rect { y, h: 9.0, ..area.at_most(width, 0.0) });
    }
    draw_weapons(cx, expedition);
    draw_speed(cx, expedition);
}

fn draw_health(cx: &mut Context, expedition: &Expedition, mut room: Rect) {
    let (ship, stats) = (expedition.ship(), expedition.ship().stats());
    let signs = room.cut_left(17.0).at(0.36, 0.0);
    cx.paint.icon(art_of(Motif::Shield), signs + Vec2::Y * 6.0, 6.0, PLAYER);
    let shield_bar = Rect { y: room.y + 3.0, h: 6.0, ..room };
    if ship.shield.is_broken() {
        cx.meter(shield_bar, ship.shield.refill_progress(), PLAYER.fade(0.25));
    } else {
        cx.meter(shield_bar, ship.shield.charge() / ship.shield.capacity().max(1.0), PLAYER);
    }
    let hull = ship.hp() / stats.hp;
    let (hull_bar, color) =
        (Rect { y: room.y + 15.0, h: 11.0, ..room }, if hull < LOW_HULL { HURT } else { TEXT });
    cx.paint.icon(art_of(Motif::Heart), signs + Vec2::Y * 20.5, 6.5, color);
    cx.meter(hull_bar, hull, color);
    // A bar that is nearly empty has too little colour of its own to catch the eye.
    if hull < LOW_HULL {
        cx.paint.frame(hull_bar.inset(-1.0), 5.0, 1.6, HURT.fade(0.5 + 0.5 * cx.pulse(0.9)));
    }
}

fn draw_clock(cx: &mut Context, expedition: &Expedition, top: Vec2) {
    if let Some(map) = expedition.map() {
        return tally::draw(cx, expedition, map);
    }
    let is_storm_due = expedition.seconds_to_storm().is_some_and(|left| left <= tally::STORM_WARNING);
    let counting_down = expedition.stage() == Stage::Cruise;
    let left = expedition.seconds_to_boss();
    let reading = if counting_down { Seconds(left.ceil().into()).clock() } else { "BOSS".into() };
    let color = if counting_down && left > 10.0 { TEXT } else { HURT };
    if counting_down || (expedition.boss().is_some() && cx.safe.is_tall()) {
        cx.paint.text(
            &reading,
            top + vec2(0.0, 14.0),
            Type::new(25.0).bold().centered().outlined().color(color),
        );
    }
    if is_storm_due {
        return tally::draw_countdown(cx, expedition, top + vec2(0.0, 38.0));
    }
    let explains = counting_down && (expedition.seconds() < 8.0 || left <= 10.0);
    let place = if explains { "To the boss" } else { &expedition.current_sector().name };
    let name = expedition.boss().map_or(place, |boss| &expedition.pack()[boss.kind].name);
    cx.paint.text(&name.to_uppercase(), top + vec2(0.0, 38.0), CAPTION.centered().color(DIM));
}

fn draw_score(cx: &mut Context, expedition: &Expedition, corner: Vec2) {
    let size = if cx.safe.is_tall() { 16.0 } else { 21.0 };
    cx.paint.text(
        &grouped(expedition.score()),
        corner + vec2(0.0, 12.0),
        Type::new(size).bold().right().outlined(),
    );
    if expedition.chain() > 1 || expedition.chain_progress() > 0.0 {
        let label = format!("CHAIN ×{}", expedition.chain());
        let width = cx.paint.text(&label, corner + vec2(0.0, 31.0), CAPTION.right().color(GOLD));
        cx.meter(Rect::new(corner.x - width, corner.y + 40.0, width, 3.0), expedition.chain_progress(), HEAT);
    }
}

fn draw_boss(cx: &mut Context, expedition: &Expedition, bar: Rect) {
    if let Some(boss) = expedition.boss() {
        cx.meter(bar, boss.health(), if boss.weak_spot().is_some() { HURT } else { HURT.shade(0.7) });
    }
}

fn draw_weapons(cx: &mut Context, expedition: &Expedition) {
    let mut weapons = expedition.build().weapons();
    // Empty slots mean nothing until a second weapon shows what they are for.
    for slot in 0..if expedition.build().weapons().count() > 1 { WEAPON_SLOTS } else { 1 } {
        let center = cx.second_thumb(vec2(18.0 + slot as f32 * 41.0, 18.0));
        cx.paint.rect(Rect::around(center, Vec2::splat(36.0)), 8.0, PANEL.mix(DIM, 0.1).fade(0.6));
        if let Some((weapon, level)) = weapons.next() {
            emblems::draw_pick(
                &mut cx.paint,
                expedition.pack(),
                Pick::Weapon(weapon),
                center - vec2(0.0, 2.5),
                11.5,
            );
            let spacing = 5.5_f32.min(28.0 / f32::from(level));
            for pip in 0..if expedition.pack()[weapon].is_fusion() { 0 } else { level } {
                cx.paint.disc(
                    center + vec2((f32::from(pip) - f32::from(level - 1) / 2.0) * spacing, 13.5),
                    1.6,
                    PLAYER,
                );
            }
        }
    }
}

fn draw_speed(cx: &mut Context, expedition: &Expedition) {
    let ship = expedition.ship();
    let (status, color) = match () {
        () if ship.is_stalled() => ("BURNOUT", REDLINE),
        () if ship.buffs.star => ("STAR POWER", GOLD),
        () if ship.can_ram() => ("RAM READY", GOLD),
        () => ("TOO SLOW TO RAM", DIM),
    };
    let corner = speed_corner(cx);
    let aligned = |style: Type| if cx.settings.left_handed { style } else { style.right() };
    let (figure, caption) = (aligned(Type::new(27.0).bold().outlined()), aligned(CAPTION));
    // The Mach gauge takes the caption's place.
    let has_gauge = expedition.ramjet().is_some();
    cx.paint.text(
        &(ship.speed() as u32).to_string(),
        corner - vec2(0.0, if has_gauge { 36.0 } else { 28.0 }),
        figure.color(if ship.can_ram() { TEXT } else { DIM }),
    );
    if !has_gauge {
        cx.paint.text(status, corner - vec2(0.0, 6.0), caption.color(color));
    }
}

pub fn speed_corner(cx: &Context) -> Vec2 {
    cx.second_thumb(vec2(cx.hud_area().w, 0.0))
}

/// How far down the screen's safe part the bars reach. On a tall screen a boss's bar has a row of its own.
fn depth(safe: Rect, has_boss: bool) -> f32 {
    if safe.is_tall() && has_boss { 78.0 } else { 58.0 }
}

/// The part of the screen where the flight is seen clear of the HUD. A wide screen's corners are not counted.
pub fn clear_view(mut safe: Rect, has_boss: bool) -> Rect {
    let bottom = if safe.is_tall() { 70.0 } else { 20.0 };
    safe.cut_top(depth(safe, has_boss));
    safe.cut_bottom(bottom);
    safe
}

/// What the HUD leaves for the signs at the screen's edge.
pub fn clearing(cx: &Context, expedition: &Expedition, is_hushed: bool) -> Clearing {
    let (hud, mut area) = (cx.hud_area(), cx.safe.inset(4.0));
    area.cut_top(depth(cx.safe, expedition.boss().is_some()) + 2.0);
    let corner =
        |from: f32, size: Vec2| Rect::around(cx.second_thumb(vec2(from, 0.0) + size / 2.0), size + 8.0);
    let corners = [
        corner(0.0, vec2(WEAPON_SLOTS as f32 * 41.0, 36.0 + super::workings::TRAY_HEIGHT)),
        corner(hud.w - 108.0, vec2(108.0, 66.0)),
    ];
    let mut taken = Vec::new();
    taken.extend(expedition.ship().rig().map(|_| corner(0.0, vec2(116.0, 156.0))));
    taken.extend(super::curses::badges_room(cx, expedition));
    Clearing { area, corners, taken, sights: Vec::new(), is_hushed }
}

/// Marks prizes and the larger threats that are out of view.
pub fn draw_arrows(cx: &mut Context, expedition: &Expedition, camera: &Camera) {
    for enemy in expedition.enemies() {
        let aiming = enemy.wind_up(expedition.now()) > 0.0 && !expedition.pack()[enemy.kind].subtle;
        // A place's own elite, and a boss that is fought at speed, have signs instead.
        let is_boss = enemy.role == Role::Body && expedition.ramjet().is_none();
        if (enemy.elite && enemy.post.is_none())
            || is_boss
            || (aiming && !(enemy.is_boss_part() && expedition.ramjet().is_some()))
        {
            cx.edge_arrow(camera, enemy.position, if aiming { 7.0 } else { 10.0 }, HURT);
        }
    }
    for pickup in expedition.pickups().iter().filter(|pickup| pickup.kind != PickupKind::Scrap) {
        cx.edge_arrow(
            camera,
            pickup.position,
            7.0,
            if pickup.kind == PickupKind::Crate { GOLD } else { SCRAP },
        );
    }
    if let Some(at) = expedition.star().and_then(|star| cx.edge_arrow(camera, star.position, 9.0, GOLD)) {
        cx.paint.icon(icons::STAR, at.move_towards(cx.safe.center(), 22.0), 9.0, GOLD);
    }
}

/// Reverse and strafe, which only a built ship has.
pub fn draw_thruster_buttons(cx: &mut Context) {
    const DOWN: Art = &[(Ink::Line, Shape::Path(&[[-0.8, -0.4], [0.0, 0.45], [0.8, -0.4]]))];
    let mut sides = [
        ("strafe-left", Action::StrafeLeft, icons::BACK),
        ("strafe-right", Action::StrafeRight, icons::NEXT),
    ];
    if cx.settings.left_handed {
        sides.reverse();
    }
    for ((id, action, icon), inward) in sides.into_iter().zip([26.0, 90.0]) {
        cx.thumb_button(id, action, cx.second_thumb(vec2(inward, 124.0)), 25.0, icon, PLAYER);
    }
    cx.thumb_button("reverse", Action::Reverse, cx.second_thumb(vec2(58.0, 72.0)), 25.0, DOWN, PLAYER);
}
