//! Rows for what has just been unlocked, and for what could be next.

use ramjet::math::Vec2;
use ramjet::pack::Pack;
use ramjet::save::expedition::{Career, Goal, Prize, Unlock};
use ramjet::spec::Fleet;

use crate::client::Context;
use crate::client::draw::color::{DIM, GOLD, HURT, TEXT};
use crate::client::draw::{Color, Placement, Rect, Type, grouped, icons};
use crate::client::ui::GAP;
use crate::client::views::expedition::emblems;
use crate::client::views::{built, hull};

pub const PRIZE_HEIGHT: f32 = 50.0;

pub fn draw_unlock(cx: &mut Context, fleet: &Fleet, unlock: &Unlock, rect: Rect) {
    let is_content = !unlock.prize.id().is_empty();
    let detail = match unlock.prize {
        Prize::Cards(_) => {
            unlock.prize.cards().iter().map(|pick| pick.name(Pack::core())).collect::<Vec<_>>().join(", ")
        }
        _ if is_content => format!("Done: {}", unlock.text),
        _ => unlock.text.clone(),
    };
    draw_row(cx, fleet, unlock.prize, [&unlock.title, &detail, ""], GOLD, rect);
    cx.paint.frame(rect, 10.0, 1.3, GOLD.fade(0.55 + 0.3 * cx.pulse(0.6)));
}

/// Stacks the rows upward from the bottom of `room`.
pub fn draw_unlocks(cx: &mut Context, fleet: &Fleet, unlocks: &[Unlock], mut room: Rect) {
    for unlock in unlocks {
        room.cut_bottom(GAP);
        draw_unlock(cx, fleet, unlock, room.cut_bottom(PRIZE_HEIGHT).at_most(340.0, PRIZE_HEIGHT));
    }
}

pub fn draw_goal(cx: &mut Context, fleet: &Fleet, career: &Career, goal: &Goal, rect: Rect) {
    let pack = Pack::core();
    let reward = match goal.prize {
        Prize::Hull(id) => format!("the {} hull", fleet.find(id).map_or(id, |hull| &hull.name)),
        Prize::Weapon(weapon) => format!("the {} weapon", pack[weapon].name),
        Prize::Upgrade(upgrade) => format!("the {} card", pack[upgrade].name),
        Prize::Mod(fitting) => format!("the {} mod", pack[fitting].name),
        Prize::Cards(bundle) => format!("the {} cards", pack[bundle].name),
        Prize::Part(_) | Prize::Star(_) | Prize::Danger(_) | Prize::Record => "something new".into(),
    };
    let reached = goal.reached(&career.records);
    let so_far =
        if reached > 0 { format!("{} / {}", grouped(reached), grouped(goal.needed)) } else { String::new() };
    draw_row(cx, fleet, goal.prize, [&goal.text, &format!("Unlocks {reward}"), &so_far], TEXT, rect);
    if reached > 0 {
        let track = rect.inset_by(10.0, 2.0).cut_bottom(3.0);
        cx.meter(track, reached as f32 / goal.needed as f32, GOLD);
    }
    cx.paint.icon(icons::LOCK, rect.at(0.0, 0.5) + Vec2::new(42.0, 9.0), 6.0, DIM);
}

fn draw_row(
    cx: &mut Context,
    fleet: &Fleet,
    prize: Prize,
    [title, detail, count]: [&str; 3],
    color: Color,
    rect: Rect,
) {
    cx.panel(rect);
    let mut room = rect.inset_by(8.0, 6.0);
    let (at, paint) = (room.cut_left(46.0).at(0.4, 0.5), &mut cx.paint);
    let pack = Pack::core();
    match prize {
        Prize::Hull(id) => {
            let shape = fleet.find(id).unwrap_or(fleet.starter());
            hull::draw(paint, shape, Placement::new(at, 17.0), hull::color_of(shape));
        }
        Prize::Weapon(_) | Prize::Upgrade(_) | Prize::Cards(_) => {
            prize.cards().iter().take(1).for_each(|&pick| emblems::draw_pick(paint, pack, pick, at, 15.0));
        }
        Prize::Mod(fitting) => emblems::draw_mod(paint, pack, &pack[fitting], at, 15.0),
        Prize::Part(part) => built::draw_emblem(paint, pack, part, Placement::new(at, 15.0), GOLD),
        Prize::Star(_) => paint.icon(icons::STAR, at, 14.0, GOLD),
        Prize::Danger(_) => paint.icon(icons::FLAG, at, 14.0, HURT),
        Prize::Record => paint.icon(icons::TROPHY, at, 14.0, GOLD),
    }
    let room = room.at_most(room.w, 38.0);
    paint.label(title, room.row(0, 2, 0.0), Type::new(15.0).bold().color(color));
    let (mut foot, small) = (room.row(1, 2, 0.0), Type::new(13.0));
    foot.w -= paint.text(count, foot.at(1.0, 0.5), small.bold().right().color(GOLD)) + 4.0;
    paint.label(detail, foot, small.color(DIM));
}
