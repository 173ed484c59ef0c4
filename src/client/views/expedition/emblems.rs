//! The icons of weapons, upgrades and mods. An upgrade is its own art in its first tag's badge.
//! A card with no art gets a motif that fits what it does.

use ramjet::math::Vec2;
use ramjet::pack::{self, Effect, Id, Mod, Motif, Pack, Pattern, Rule, Stat, Tag, Twist, Upgrade, Weapon};

use super::motifs::{Drawing, art_of, drawing, tint};
use crate::client::draw::art::Art;
use crate::client::draw::art::Ink::Hull;
use crate::client::draw::art::Shape::Star;
use crate::client::draw::color::{GOLD, PLAYER, REDLINE, SCRAP, TEXT, WHITE};
use crate::client::draw::{Color, Painter, Placement, Type, icons};
use crate::client::views::built;
use ramjet::modes::expedition::{Pick, Source};

const PLAIN_BADGE: Art = &[(Hull, Star(5, 1.15, 0.0))];
const TWIST_BADGE: Art = &[(Hull, Star(11, 1.2, 0.88))];
const MOD_BADGE: Art = &[(Hull, Star(6, 1.08, 0.0))];
const KEYSTONE_RAYS: Art = &[(Hull, Star(8, 1.22, 0.75))];
/// For tags that have no colour. None is an enemy's.
const TAG_COLORS: [u32; 5] = [0xffb38a, 0x7ff0d8, 0xd6f26b, 0xb9b0ff, 0x8fd0ff];

/// The entry of a card's first tag, if that has one.
fn first_tag<'a>(pack: &'a Pack, tags: &[String]) -> Option<&'a Tag> {
    pack.tags.iter().find(|tag| tags.first().is_some_and(|first| tag.id.eq_ignore_ascii_case(first)))
}

fn tag_color(pack: &Pack, tags: &[String]) -> Color {
    let by_letters = |tag: &String| {
        let sum: usize = tag.bytes().map(|letter| usize::from(letter.to_ascii_lowercase())).sum();
        Color::hex(TAG_COLORS[(sum + 1) % TAG_COLORS.len()])
    };
    tint(first_tag(pack, tags).and_then(|tag| tag.color), tags.first().map_or(TEXT, by_letters))
}

fn badge_of<'a>(pack: &'a Pack, tags: &[String]) -> Drawing<'a> {
    first_tag(pack, tags).map_or_else(|| PLAIN_BADGE.to_vec(), |tag| drawing(&tag.art, &[PLAIN_BADGE]))
}

/// What an upgrade's card says that it is about.
pub fn family_of<'a>(pack: &'a Pack, upgrade: &'a Upgrade) -> &'a str {
    let name = first_tag(pack, &upgrade.tags).map(|tag| &tag.name).or(upgrade.tags.first());
    name.map_or("Upgrade", String::as_str)
}

pub fn color_of(pack: &Pack, pick: Pick) -> Color {
    match pick {
        Pick::Weapon(weapon) => {
            tint(pack[weapon].color, if pack[weapon].is_fusion() { GOLD } else { PLAYER })
        }
        Pick::Upgrade(upgrade) => tint(pack[upgrade].color, tag_color(pack, &pack[upgrade].tags)),
        Pick::Repair => SCRAP,
    }
}

pub fn mod_color(pack: &Pack, fitting: &Mod) -> Color {
    tint(fitting.color, tag_color(pack, &fitting.tags))
}

pub fn draw_pick(paint: &mut Painter, pack: &Pack, pick: Pick, at: Vec2, radius: f32) {
    let color = color_of(pack, pick);
    match pick {
        Pick::Weapon(weapon) => paint.icon(&weapon_art(&pack[weapon]), at, radius * 0.92, color),
        Pick::Upgrade(upgrade) => {
            let Upgrade { tags, art, rules, add, scale, .. } = &pack[upgrade];
            let mut radius = radius;
            if pick.is_keystone(pack) {
                paint.icon(KEYSTONE_RAYS, at, radius, WHITE);
                radius *= 0.85;
            }
            paint.icon(&badge_of(pack, tags), at, radius, color);
            paint.icon(&card_art(art, rules, [&add.0, &scale.0]), at, radius * 0.54, color);
        }
        Pick::Repair => paint.icon(art_of(Motif::Plus), at, radius * 0.8, color),
    }
}

pub fn color_of_tag(pack: &Pack, tag: Id<Tag>) -> Color {
    tag_color(pack, std::slice::from_ref(&pack[tag].id))
}

/// The colour of whatever holds a rule.
pub fn color_of_holder(pack: &Pack, holder: Source) -> Color {
    match holder {
        Source::Weapon(id) => color_of(pack, id.into()),
        Source::Upgrade(id) => color_of(pack, id.into()),
        Source::Twist(id) => twist_color(&pack[id]),
        Source::Bonus(id) => color_of_tag(pack, pack[id].tag),
        _ => PLAYER,
    }
}

pub fn has_emblem(holder: Source) -> bool {
    matches!(
        holder,
        Source::Weapon(_)
            | Source::Upgrade(_)
            | Source::Bonus(_)
            | Source::Mod(_)
            | Source::Twist(_)
            | Source::Hull(_)
    )
}

/// A bonus is the cards that it needs, in its tag's badge.
pub fn draw_holder(paint: &mut Painter, pack: &Pack, holder: Source, at: Vec2, radius: f32) {
    let color = color_of_holder(pack, holder);
    match holder {
        Source::Weapon(id) => draw_pick(paint, pack, id.into(), at, radius),
        Source::Upgrade(id) => draw_pick(paint, pack, id.into(), at, radius),
        Source::Twist(id) => draw_twist(paint, &pack[id], at, radius),
        Source::Mod(id) => draw_mod(paint, pack, &pack[id], at, radius),
        Source::Bonus(id) => {
            paint.icon(&drawing(&pack[pack[id].tag].art, &[PLAIN_BADGE]), at, radius, color);
            paint.text(&pack[id].needs.to_string(), at, Type::new(radius * 1.1).bold().centered());
        }
        Source::Part(id) => built::draw_emblem(paint, pack, id, Placement::new(at, radius * 0.8), PLAYER),
        _ => paint.icon(icons::SHIP, at, radius * 0.85, color),
    }
}

pub fn draw_mod(paint: &mut Painter, pack: &Pack, fitting: &Mod, at: Vec2, radius: f32) {
    let (Mod { art, rules, add, scale, .. }, color) = (fitting, mod_color(pack, fitting));
    paint.icon(MOD_BADGE, at, radius, color);
    paint.icon(&card_art(art, rules, [&add.0, &scale.0]), at, radius * 0.54, color);
}

pub fn twist_color(twist: &Twist) -> Color {
    tint(twist.color, REDLINE.mix(GOLD, 0.2))
}

pub fn draw_twist(paint: &mut Painter, twist: &Twist, at: Vec2, radius: f32) {
    let (Twist { art, rules, add, scale, .. }, color) = (twist, twist_color(twist));
    paint.icon(TWIST_BADGE, at, radius, color);
    paint.icon(&card_art(art, rules, [&add.0, &scale.0]), at, radius * 0.52, color);
}

/// The sign that stands for a tag.
pub fn tag_sign(tag: &Tag) -> Art<'static> {
    art_of(tag.sign)
}

/// Its sign, in white, in its badge.
pub fn draw_tag(paint: &mut Painter, pack: &Pack, tag: Id<Tag>, at: Vec2, radius: f32) {
    paint.icon(&drawing(&pack[tag].art, &[PLAIN_BADGE]), at, radius, color_of_tag(pack, tag));
    paint.icon(tag_sign(&pack[tag]), at, radius * 0.58, TEXT);
}

fn weapon_art(weapon: &Weapon) -> Drawing<'_> {
    let motif = match weapon.pattern {
        Pattern::Ahead(_) => Motif::Bullet,
        Pattern::Broadside(_) => Motif::Bullets,
        Pattern::Ring(_) | Pattern::Vent(_) => Motif::Burst,
        Pattern::Scatter(_) => Motif::Spray,
        Pattern::Bursting(_) => Motif::Missile,
        Pattern::Throw(_) => Motif::Glaive,
        Pattern::Drop(_) => Motif::Mine,
        Pattern::Place(_) | Pattern::Vortex(_) => Motif::Waves,
        Pattern::Rail(_) | Pattern::Beam(_) => Motif::Edge,
        Pattern::Lightning(_) => Motif::Bolt,
        Pattern::Blades(_) => Motif::Saw,
        Pattern::Flame(_) | Pattern::Aura => Motif::Flame,
        Pattern::Ball => Motif::Ball,
    };
    drawing(&weapon.art, &[art_of(motif)])
}

fn card_art<'a>(art: &'a pack::Art, rules: &[Rule], changes: [&[(Stat, pack::Amount)]; 2]) -> Drawing<'a> {
    let by_effect = rules.iter().flat_map(|rule| &rule.r#do.0).map(motif_of_effect);
    let by_stat = changes.into_iter().flatten().map(|&(stat, _)| motif_of_stat(stat));
    drawing(art, &[art_of(by_effect.chain(by_stat).next().unwrap_or(Motif::Gem))])
}

fn motif_of_effect(effect: &Effect) -> Motif {
    match effect {
        Effect::Blast(_) | Effect::Harm(_) => Motif::Burst,
        Effect::Chill(_) | Effect::Cool(_) => Motif::Flake,
        Effect::Plough(_) | Effect::Deflect(_) => Motif::Bow,
        Effect::Bowl(_) | Effect::Summon(_) => Motif::Balls,
        Effect::Spray(_) => Motif::Spray,
        Effect::Trail(_) | Effect::Heat(_) => Motif::Flame,
        Effect::Kick(_) | Effect::Regain(_) => Motif::Arrow,
        Effect::Grip(_) | Effect::Reload(_) => Motif::Cycle,
        Effect::Mend(_) => Motif::Plus,
        Effect::Recharge(_) | Effect::Shelter(_) | Effect::Dampen(_) => Motif::Shield,
        Effect::Attract(_) => Motif::Magnet,
        Effect::Amplify(_) => Motif::Steps,
        Effect::Hasten(_) | Effect::Zap(_) => Motif::Bolt,
        Effect::Surge(_) | Effect::Slam(_) | Effect::Buff(_) => Motif::Chevrons,
        _ => Motif::Waves,
    }
}

fn motif_of_stat(stat: Stat) -> Motif {
    match stat {
        Stat::TopSpeed | Stat::Thrust | Stat::FireRate => Motif::Chevrons,
        Stat::Heating | Stat::BurnoutHarm => Motif::Flame,
        Stat::Cooling => Motif::Fins,
        Stat::RamSpeed | Stat::RamDamage | Stat::Piercing => Motif::Wedge,
        Stat::Hull => Motif::Block,
        Stat::Shield | Stat::ShieldDelay => Motif::Shield,
        Stat::WeaponDamage | Stat::FirstWeaponLevel => Motif::Bullet,
        Stat::ExtraShots => Motif::Bullets,
        Stat::Reach | Stat::Crowding => Motif::Sight,
        Stat::Magnet => Motif::Magnet,
        Stat::StarGap | Stat::StarPower => Motif::Star,
        Stat::Rerolls | Stat::Banishes | Stat::FreeCards => Motif::Die,
        Stat::Revives => Motif::Heart,
        Stat::Mending => Motif::Plus,
        _ => Motif::Gem,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::client::draw::art::fingerprint;

    #[test]
    fn no_two_of_a_kind_share_an_icon() {
        let pack = Pack::core();
        let print = |art: Drawing| fingerprint(&art).finish();
        let weapons = pack.all::<Weapon>().map(|weapon| (0, print(weapon_art(&pack[weapon]))));
        let upgrades = pack.upgrades.iter().map(|Upgrade { tags, art, rules, add, scale, .. }| {
            (print(badge_of(pack, tags)), print(card_art(art, rules, [&add.0, &scale.0])))
        });
        let mods = (pack.mods.iter())
            .map(|Mod { art, rules, add, scale, .. }| (1, print(card_art(art, rules, [&add.0, &scale.0]))));
        let icons: Vec<_> = weapons.chain(upgrades).chain(mods).collect();
        assert_eq!(icons.iter().collect::<std::collections::BTreeSet<_>>().len(), icons.len());
    }
}
