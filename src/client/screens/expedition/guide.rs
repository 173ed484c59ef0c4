//! The field guide: every enemy, weapon and upgrade, with its picture and description.

use ramjet::modes::expedition::{BossKind, EnemyKind, Pick, Upgrade, Weapon};

use crate::client::Context;
use crate::client::draw::color::{DIM, TEXT};
use crate::client::draw::{Rect, Type};
use crate::client::ui::GAP;
use crate::client::views::expedition::{bestiary, emblems};

const ROW_HEIGHT: f32 = 76.0;

#[derive(Clone, Copy)]
pub enum Subject {
    Enemy(EnemyKind),
    Boss(BossKind),
    Card(Pick),
    /// A card that has been taken, and its level.
    Fitted(Pick, u8),
}

pub fn enemies() -> Vec<Subject> {
    let is_whole = |kind: &&EnemyKind| {
        !matches!(kind, EnemyKind::Target | EnemyKind::Boss | EnemyKind::Limb | EnemyKind::WeakSpot)
    };
    let enemies = EnemyKind::ALL.iter().filter(is_whole).map(|&kind| Subject::Enemy(kind));
    enemies.chain(BossKind::ALL.iter().map(|&boss| Subject::Boss(boss))).collect()
}

pub fn cards() -> Vec<Subject> {
    let weapons = Weapon::ALL.iter().map(|&weapon| Pick::Weapon(weapon));
    weapons.chain(Upgrade::ALL.iter().map(|&upgrade| Pick::Upgrade(upgrade))).map(Subject::Card).collect()
}

pub fn draw(cx: &mut Context, id: &str, subjects: &[Subject], window: Rect) {
    let columns = (window.w / 300.0).max(1.0) as usize;
    let height = subjects.len().div_ceil(columns) as f32 * (ROW_HEIGHT + GAP) - GAP;
    cx.scroll(id, window, height, |cx, content| {
        for (index, &subject) in subjects.iter().enumerate() {
            let rect = content.cell(index, columns, ROW_HEIGHT, GAP);
            if rect.overlap(window).h > 0.0 {
                draw_entry(cx, subject, rect);
            }
        }
    });
}

fn draw_entry(cx: &mut Context, subject: Subject, rect: Rect) {
    cx.panel(rect);
    let mut room = rect.inset_by(8.0, 2.0);
    let at = room.cut_left(52.0).at(0.42, 0.5);
    let (name, text, (art, color)) = match subject {
        Subject::Enemy(kind) => (kind.name().into(), kind.text(), bestiary::look(kind, None)),
        Subject::Boss(boss) => {
            (format!("{} · boss", boss.name()), boss.text(), bestiary::look(EnemyKind::Boss, Some(boss)))
        }
        Subject::Card(pick) | Subject::Fitted(pick, _) => {
            emblems::draw_pick(&mut cx.paint, pick, at, 18.0);
            let (mut name, text) = words_of(pick);
            if let Subject::Fitted(_, level @ 2..) = subject {
                name += &format!(" · level {level}");
            }
            return draw_words(cx, &name, text, room);
        }
    };
    cx.paint.icon(art, at, 16.0, color);
    draw_words(cx, &name, text, room);
}

fn words_of(pick: Pick) -> (String, &'static str) {
    match pick {
        Pick::Weapon(weapon) => {
            let recipe =
                weapon.parts().map(|[first, second]| format!(" = {} + {}", first.name(), second.name()));
            (weapon.name().to_owned() + &recipe.unwrap_or_default(), weapon.text())
        }
        Pick::Upgrade(upgrade) => (upgrade.name().into(), upgrade.text()),
        Pick::Repair => (emblems::name_of(pick).into(), ""),
    }
}

fn draw_words(cx: &mut Context, name: &str, text: &str, room: Rect) {
    let style = Type::new(13.0).color(DIM);
    let mut room = room.at_most(room.w, 19.0 + style.height(text, room.w));
    cx.paint.label(name, room.cut_top(19.0), Type::new(15.0).bold().color(TEXT));
    cx.paint.paragraph(text, room, style);
}
