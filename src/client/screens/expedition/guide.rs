//! The field guide: every enemy, place, weapon and upgrade, with its picture and description.

use ramjet::pack::{Attack, BossKind, EnemyKind, Id, Pack, PlaceKind};

use crate::client::Context;
use crate::client::draw::color::{DIM, TEXT};
use crate::client::draw::{Rect, Type};
use crate::client::ui::GAP;
use crate::client::views::expedition::{bestiary, emblems, sights};
use ramjet::modes::expedition::Pick;

const ROW_HEIGHT: f32 = 76.0;

#[derive(Clone, Copy)]
pub enum Subject {
    Enemy(Id<EnemyKind>),
    Boss(Id<BossKind>),
    Place(Id<PlaceKind>),
    Card(Pick),
    /// A card that has been taken, and its level.
    Fitted(Pick, u8),
}

/// The enemies, each followed by the prop that it lays, and then the bosses.
pub fn enemies(pack: &Pack) -> Vec<Subject> {
    let mut kinds: Vec<Id<EnemyKind>> = Vec::new();
    for kind in pack.all::<EnemyKind>().take(pack.enemies.len()) {
        kinds.push(kind);
        if let Attack::Release(brood) = &pack[kind].attack {
            let is_prop = pack.ordinal(brood.enemy) >= pack.enemies.len();
            kinds.extend(brood.enemy.named().filter(|prop| is_prop && !kinds.contains(prop)));
        }
    }
    kinds.into_iter().map(Subject::Enemy).chain(pack.all().map(Subject::Boss)).collect()
}

pub fn places(pack: &Pack) -> Vec<Subject> {
    pack.all().map(Subject::Place).collect()
}

pub fn cards(pack: &Pack) -> Vec<Subject> {
    Pick::all(pack).map(Subject::Card).collect()
}

pub fn draw(cx: &mut Context, id: &str, pack: &Pack, subjects: &[Subject], window: Rect) {
    let columns = (window.w / 300.0).max(1.0) as usize;
    let height = subjects.len().div_ceil(columns) as f32 * (ROW_HEIGHT + GAP) - GAP;
    cx.scroll(id, window, height, |cx, content| {
        for (index, &subject) in subjects.iter().enumerate() {
            let rect = content.cell(index, columns, ROW_HEIGHT, GAP);
            if rect.overlap(window).h > 0.0 {
                draw_entry(cx, pack, subject, rect);
            }
        }
    });
}

fn draw_entry(cx: &mut Context, pack: &Pack, subject: Subject, rect: Rect) {
    cx.panel(rect);
    let mut room = rect.inset_by(8.0, 2.0);
    let at = room.cut_left(52.0).at(0.42, 0.5);
    let (name, text, art, color) = match subject {
        Subject::Enemy(kind) => {
            let kind = &pack[kind];
            (kind.name.clone(), &kind.text, bestiary::enemy_art(kind), bestiary::enemy_color(kind))
        }
        Subject::Boss(boss) => {
            let boss = &pack[boss];
            (
                format!("{} · boss", boss.name),
                &boss.text,
                bestiary::boss_art(boss),
                bestiary::boss_color(boss),
            )
        }
        Subject::Place(kind) => {
            let kind = &pack[kind];
            let prize = kind.prize.as_ref().map_or(String::new(), |prize| format!(" · {}", prize.text));
            (kind.name.clone() + &prize, &kind.text, sights::place_art(kind), sights::place_color(kind))
        }
        Subject::Card(pick) | Subject::Fitted(pick, _) => {
            emblems::draw_pick(&mut cx.paint, pack, pick, at, 18.0);
            let mut name = title_of(pack, pick);
            if let Subject::Fitted(_, level @ 2..) = subject {
                name += &format!(" · level {level}");
            }
            return draw_words(cx, &name, &pick.text(pack), room);
        }
    };
    cx.paint.icon(&art, at, 16.0, color);
    draw_words(cx, &name, text, room);
}

/// Its name, with a fusion's recipe.
fn title_of(pack: &Pack, pick: Pick) -> String {
    match pick {
        _ if let Some([first, second]) = pick.recipe(pack) => {
            format!("{} = {} + {}", pick.name(pack), first.name(pack), second.name(pack))
        }
        _ => pick.name(pack).into(),
    }
}

fn draw_words(cx: &mut Context, name: &str, text: &str, room: Rect) {
    let style = Type::new(13.0).color(DIM);
    let mut room = room.at_most(room.w, 19.0 + style.height(text, room.w));
    cx.paint.label(name, room.cut_top(19.0), Type::new(15.0).bold().color(TEXT));
    cx.paint.paragraph(text, room, style);
}
