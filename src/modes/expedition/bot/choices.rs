//! Which card a good player takes.

use crate::input::Choice;
use crate::modes::expedition::{Card, Expedition, Offer, Pick};
use crate::pack::Upgrade;

/// An offer whose best card is worth less than this is rerolled.
const POOR: f32 = 4.0;
/// A card of a favoured tag is worth this much more, which is more than any other.
const FAVOUR: f32 = 1000.0;
/// What a card gains for each card of its tag that is held, for completing a bonus, and for each link to the build.
const KINSHIP: f32 = 0.25;
const BONUS: f32 = 1.5;
const LINK: f32 = 0.3;

pub(super) fn best_card(offer: &Offer, expedition: &Expedition, favourite: Option<&String>) -> Choice {
    let (mut best, mut most) = (0, f32::MIN);
    for (index, card) in offer.cards.iter().enumerate() {
        let is_favoured = favourite.is_some_and(|tag| card.pick.tags(expedition.pack()).contains(tag));
        let worth = worth(card, expedition) + fit(card, expedition) + if is_favoured { FAVOUR } else { 0.0 };
        if worth > most {
            (best, most) = (index, worth);
        }
    }
    if most < POOR && offer.rerolls > 0 { Choice::Reroll } else { Choice::Take(best as u8) }
}

fn worth(card: &Card, expedition: &Expedition) -> f32 {
    let ship = expedition.ship();
    let wounds = 1.0 - ship.hp() / ship.stats().hp;
    match card.pick {
        Pick::Weapon(weapon) if expedition.pack()[weapon].is_fusion() => 20.0,
        Pick::Weapon(_) if card.fuses_with.is_some() => 6.6,
        Pick::Weapon(_) if expedition.build().weapons().count() < 2 => 6.5,
        Pick::Weapon(_) => 5.2,
        Pick::Upgrade(upgrade) => upgrade_worth(&expedition.pack()[upgrade], expedition, wounds),
        Pick::Repair => 10.0 * wounds,
    }
}

fn upgrade_worth(upgrade: &Upgrade, expedition: &Expedition, wounds: f32) -> f32 {
    let (build, worth) = (expedition.build(), &upgrade.worth);
    if upgrade.helps_to_ram && build.is_too_slow_to_ram() {
        12.0
    } else if worth.urgent_below.0.iter().any(|(stat, least)| build.ratings()[*stat] < least.at(1)) {
        10.0
    } else {
        worth.usually + worth.when_hurt * wounds
    }
}

/// What a card gains from the build that it would join. Where tags earn nothing, a card stands alone.
fn fit(card: &Card, expedition: &Expedition) -> f32 {
    // Unless they lead to a fusion, a weapon's further levels add nothing to a build but damage.
    if matches!(card.pick, Pick::Weapon(_)) && card.level > 1 && card.fuses_with.is_none() {
        return 0.0;
    }
    let Some(kin) = card.tags.iter().map(|standing| standing.before).max() else { return 0.0 };
    let bonuses = card.tags.iter().filter_map(|standing| standing.earns(expedition.pack())).count();
    let links = (card.feeds.len() + card.fed_by.len()).min(3);
    KINSHIP * kin.min(6) as f32 + BONUS * bonuses as f32 + LINK * links as f32
}
