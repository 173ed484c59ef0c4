//! The face of a card: what it does, its tags and their bonuses, and what it would feed in the build.

use ramjet::math::{Vec2, vec2};
use ramjet::modes::expedition::{Card, Change, Pick, Standing};
use ramjet::pack::Pack;

use super::emblems;
use crate::client::draw::art::Art;
use crate::client::draw::color::{DIM, EDGE, GOLD, PLAYER, SCRAP, TEXT, WHITE};
use crate::client::draw::{Color, Painter, Rect, Type};
use crate::client::ui::GAP;

const LINE: f32 = 17.0;
/// A card with more room than this has its emblem, large, over its title.
const UPRIGHT_FROM: f32 = 270.0;
const PILL: Type = Type::new(11.0).bold().centered();
const NOTE: Type = Type::new(13.0);
const HINT: Type = Type::new(12.0);

/// A word on a coloured ground. The ground is filled as far as the first share, and lit as far as the second.
pub struct Pill(String, Color, [f32; 2], Art<'static>);

impl Pill {
    /// A tag, with how far the ship is toward its next bonus.
    pub fn of(pack: &Pack, standing: Standing) -> Self {
        let (tag, Standing { before, after, .. }) = (&pack[standing.tag], standing);
        let needs = standing.next.map(|bonus| pack[bonus].needs);
        let count = needs.map_or(String::new(), |needs| format!("/{needs}"));
        let shares = [before, after].map(|held| needs.map_or(1.0, |needs| held as f32 / needs as f32));
        Self(
            format!("{} {after}{count}", tag.name.to_uppercase()),
            emblems::color_of_tag(pack, standing.tag),
            shares,
            emblems::tag_sign(tag),
        )
    }

    fn plain(text: &str, color: Color) -> Self {
        Self(text.to_uppercase(), color, [0.0; 2], &[])
    }

    fn width(&self) -> f32 {
        PILL.width(&self.0) + 12.0 + self.sign_width()
    }

    fn sign_width(&self) -> f32 {
        if self.3.is_empty() { 0.0 } else { 13.0 }
    }
}

/// Draws as many as fit in a row, at `align` across it: 0 at the left, 0.5 in the middle.
pub fn draw_pills(paint: &mut Painter, mut pills: &[Pill], mut row: Rect, align: f32) {
    let width = |pills: &[Pill]| pills.iter().map(|pill| pill.width() + 4.0).sum::<f32>() - 4.0;
    while width(pills) > row.w && pills.len() > 1 {
        pills = &pills[..pills.len() - 1];
    }
    row.cut_left((row.w - width(pills)) * align);
    for pill @ Pill(text, color, shares, sign) in pills {
        let ground = row.cut_left(pill.width());
        row.cut_left(4.0);
        for share in shares.iter().filter(|share| **share > 0.0) {
            paint.rect(Rect { w: ground.w * share.min(1.0), ..ground }, 4.0, color.fade(0.17));
        }
        paint.frame(ground, 4.0, 1.0, color.fade(0.6));
        if !sign.is_empty() {
            paint.icon(sign, ground.at(0.0, 0.5) + Vec2::X * 10.0, 5.5, *color);
        }
        paint.text(
            text,
            ground.center() + Vec2::X * pill.sign_width() / 2.0,
            PILL.color(color.mix(WHITE, 0.35)),
        );
    }
}

pub fn draw(paint: &mut Painter, pack: &Pack, card: &Card, rect: Rect) {
    let mut room = rect.inset_by(12.0, 9.0);
    let is_upright = room.h > UPRIGHT_FROM;
    let (body, notes) = (draw_heading(paint, pack, card, &mut room), notes(pack, card));
    // What the card does is set as large as the rest leaves room for.
    let rest = notes.iter().map(|(_, long, _)| NOTE.height(long, room.w)).sum::<f32>()
        + card.changes.len() as f32 * LINE;
    let mut larger = [18.0, 16.0].into_iter().map(|size| body.sized(size));
    let style = larger.find(|style| style.height(&card.text, room.w) + rest + GAP <= room.h).unwrap_or(body);
    paint.paragraph(&card.text, room, style);
    room.cut_top(style.height(&card.text, room.w) + 3.0);
    // A card's first figure matters more than its last note.
    let spare = ((room.h / LINE) as usize).saturating_sub(notes.len()).max(usize::from(room.h >= LINE));
    for change in card.changes.iter().take(spare).rev() {
        draw_change(paint, change, &mut room);
    }
    let mut spare = room.h - notes.len() as f32 * LINE;
    for (short, long, color) in notes {
        let style = NOTE.color(color);
        let height = style.height(&long, room.w).max(LINE);
        if height - LINE <= spare {
            spare -= height - LINE;
            paint.paragraph(&long, room.cut_bottom(height), style);
        } else if room.h >= LINE - 2.0 {
            paint.label(&short, room.cut_bottom(LINE), style);
        }
    }
    if let Some(hint) = outlook(pack, card).filter(|hint| HINT.height(hint, room.w - 12.0) + 12.0 <= room.h) {
        // It has a box of its own, in its tag's colour, since it is not what the card does.
        let color = emblems::color_of_tag(pack, card.tags[0].tag);
        let plate = room.cut_bottom(HINT.height(&hint, room.w - 12.0) + 12.0).inset_by(0.0, 3.0);
        paint.frame(plate, 4.0, 1.0, color.fade(0.35));
        paint.paragraph(&hint, plate.inset_by(6.0, 3.0), HINT.color(DIM.mix(color, 0.4)));
    }
    if room.h > 44.0 && !is_upright {
        // A card that says little is filled out with its emblem.
        let (outer, radius) = (paint.opacity, (room.h * 0.5).min(44.0));
        paint.opacity *= 0.16;
        emblems::draw_pick(paint, pack, card.pick, room.at(1.0, 1.0) - radius, radius);
        paint.opacity = outer;
    }
}

/// What the card's first tag is on its way to. The bonus is spelt out once the ship has begun on that tag.
fn outlook(pack: &Pack, card: &Card) -> Option<String> {
    let standing = card.tags.first().filter(|standing| standing.earns(pack).is_none())?;
    let bonus = &pack[standing.next?];
    let aim = format!("Collect {} {} for a bonus", bonus.needs, pack[bonus.tag].name.to_uppercase());
    Some(if standing.after > 1 { format!("{aim}: {}", bonus.wording()) } else { aim })
}

/// Takes the icon, the title and the pills off the top of `room`, and returns the type for the text.
fn draw_heading(paint: &mut Painter, pack: &Pack, card: &Card, room: &mut Rect) -> Type {
    let (pills, title) = (pills(pack, card), Type::new(19.0).bold());
    let body = Type::new(14.0).color(TEXT.mix(DIM, 0.2));
    if room.h > UPRIGHT_FROM {
        let icon = room.cut_top((room.h - 235.0).clamp(70.0, 112.0));
        paint.glow(icon.center(), icon.h, emblems::color_of(pack, card.pick).light().fade(0.3));
        emblems::draw_pick(paint, pack, card.pick, icon.center(), icon.h * 0.38);
        paint.label(&card.title, room.cut_top(28.0), title.centered());
        draw_pills(paint, &pills, room.cut_top(LINE), 0.5);
        room.cut_top(GAP);
        return body.centered();
    }
    // A narrow card has no room for pills beside its icon.
    let is_narrow = room.w < 260.0;
    let mut top = room.cut_top(if is_narrow { 28.0 } else { 40.0 });
    let radius = top.h * 0.43;
    emblems::draw_pick(paint, pack, card.pick, top.cut_left(top.h + 6.0).at(0.42, 0.5), radius);
    draw_pills(paint, &pills, if is_narrow { room.cut_top(LINE) } else { top.cut_bottom(LINE) }, 0.0);
    paint.label(&card.title, top, title);
    room.cut_top(4.0);
    if is_narrow { Type::new(13.0).color(TEXT.mix(DIM, 0.2)) } else { body }
}

fn pills(pack: &Pack, card: &Card) -> Vec<Pill> {
    let step = if card.level == 1 { "new".into() } else { format!("lv {}", card.level) };
    let (family, last) = match card.pick {
        Pick::Repair => return vec![Pill::plain("Repair", SCRAP)],
        pick if pick.recipe(pack).is_some() => return vec![Pill::plain("Legendary fusion", GOLD)],
        pick if pick.is_keystone(pack) => ("Upgrade", Pill::plain("Keystone", WHITE)),
        Pick::Weapon(_) if card.level == 1 => ("Weapon", Pill::plain("New weapon", PLAYER)),
        Pick::Weapon(_) => ("Weapon", Pill::plain(&step, PLAYER)),
        Pick::Upgrade(id) => (emblems::family_of(pack, &pack[id]), Pill::plain(&step, DIM)),
    };
    let mut pills: Vec<Pill> = card.tags.iter().map(|&standing| Pill::of(pack, standing)).collect();
    if pills.is_empty() {
        pills.push(Pill::plain(family, emblems::color_of(pack, card.pick)));
    }
    pills.push(last);
    pills
}

/// What the card means for this build, the weightiest first: each in a line, in full, and its colour.
fn notes(pack: &Pack, card: &Card) -> Vec<(String, String, Color)> {
    let mut notes = Vec::new();
    for bonus in card.tags.iter().filter_map(|standing| standing.earns(pack)).map(|bonus| &pack[bonus]) {
        let short = format!("Earns {}", bonus.name);
        notes.push((short.clone(), format!("{short}: {}", bonus.wording()), GOLD));
    }
    for (verb, picks) in [("Feeds", &card.feeds), ("Fed by", &card.fed_by)] {
        let Some(first) = picks.first() else { continue };
        let more = |shown: usize| {
            if picks.len() > shown { format!(" +{}", picks.len() - shown) } else { String::new() }
        };
        let names: Vec<&str> = picks.iter().take(2).map(|pick| pick.name(pack)).collect();
        let short = format!("{verb} {}{}", first.name(pack), more(1));
        notes.push((short, format!("{verb} {}{}", names.join(", "), more(2)), PLAYER));
    }
    if let Some(partner) = &card.fuses_with {
        notes.push((format!("Fuses with {partner}"), format!("At top level, fuses with {partner}"), GOLD));
    }
    notes
}

/// Takes a line off the bottom of `room`, or two if the label and its figures would touch.
fn draw_change(paint: &mut Painter, change: &Change, room: &mut Rect) {
    let quiet = NOTE.color(DIM);
    let loud = quiet.bold().right().color(SCRAP);
    let before = change.before.as_ref().map_or(String::new(), |before| format!("{before} → "));
    let fits =
        quiet.width(&change.label) + GAP * 2.0 + quiet.width(&before) + loud.width(&change.after) <= room.w;
    let figures = room.cut_bottom(LINE);
    let label = if fits { figures } else { room.cut_bottom(LINE) };
    paint.line(label.at(0.0, 0.0), label.at(1.0, 0.0), 0.7, EDGE);
    paint.label(&change.label, label, quiet);
    let end: Vec2 = figures.at(1.0, 0.5);
    let taken = paint.text(&change.after, end, loud);
    paint.text(&before, end - vec2(taken, 0.0), quiet.right());
}
