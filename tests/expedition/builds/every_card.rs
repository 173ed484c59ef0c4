//! Tests that take their cases from the pack, so that a new card is tried without being listed.

use ramjet::math::Random;
use ramjet::modes::Skill;
use ramjet::modes::expedition::*;
use ramjet::pack::{Bonus, Tag};
use ramjet::spec::Craft;

use super::trials::*;
use super::*;

/// Sections in which no tag earns anything, but for one bonus that needs nothing.
fn only_bonus(earned: &str) -> String {
    let entry = |id: &str| format!(r#"{{"id": "{id}", "needs": {}}}"#, if id == earned { 0 } else { 100 });
    let entries: Vec<String> = Pack::core().bonuses.iter().map(|bonus| entry(&bonus.id)).collect();
    format!(r#""bonuses": [{}]"#, entries.join(","))
}

/// A ship with the upgrades that put on whatever status the holder's rules wait for.
fn ready_for(holder: Source, pack: &SharedPack, craft: Craft) -> Setup {
    let ties = Ties::of(holder, pack);
    let is_needed = |pick: &Pick| {
        ties.starves_in(Ties::default()) && !ties.starves_in(pick.ties(pack)) && !pick.is_keystone(pack)
    };
    let helpers = pack.all().map(Pick::Upgrade).filter(is_needed).map(|pick| (pick.id(pack).into(), 1));
    Setup { pack: pack.clone(), give: helpers.collect(), ..Setup::new(craft) }
}

#[track_caller]
fn assert_all_work(verdicts: impl Iterator<Item = (String, Verdict)>) {
    let fault = |(id, verdict): (String, Verdict)| {
        (!verdict.is_met())
            .then(|| format!("{id}: differs: {}, idle rules: {:?}", verdict.differs, verdict.idle))
    };
    assert_eq!(verdicts.filter_map(fault).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_card_changes_a_flight_and_each_of_its_rules_happens() {
    let pack = pack_with(&only_bonus(""));
    assert_all_work(Pick::all(&pack).map(|pick| {
        let (id, holder) = (pick.id(&pack).to_owned(), pick.source().unwrap());
        let without = ready_for(holder, &pack, starter());
        let mut with = without.clone();
        let is_fitted = with.first_weapon().unwrap().map(Pick::Weapon) == Some(pick);
        with.give.push((id.clone(), 1 + u8::from(is_fitted)));
        (id, Verdict::of(holder, &with, &without))
    }));
}

#[test]
fn every_bonus_changes_a_flight() {
    let plain = pack_with(&only_bonus(""));
    assert_all_work(plain.all::<Bonus>().map(|bonus| {
        let (id, without) = (&plain[bonus].id, ready_for(Source::Bonus(bonus), &plain, starter()));
        let with = Setup { pack: pack_with(&only_bonus(id)), ..without.clone() };
        (id.clone(), Verdict::of(Source::Bonus(bonus), &with, &without))
    }));
}

#[test]
fn every_hull_has_a_rule_that_changes_a_flight() {
    let pack = pack_with(&only_bonus(""));
    let hulls = pack.hulls.fleet().hulls().to_vec();
    assert!(hulls.len() >= 16);
    assert_all_work(hulls.into_iter().map(|hull| {
        let (id, holder) = (hull.id.clone(), Source::Hull(pack.hulls.position(&hull.id).unwrap() as u8));
        let with = ready_for(holder, &pack, Craft::Hull(hull.clone()));
        let unknown = Craft::Hull(ramjet::spec::Hull { id: "unknown".into(), ..hull });
        (id, Verdict::of(holder, &with, &Setup { craft: unknown, ..with.clone() }))
    }));
}

#[test]
fn every_text_is_one_short_sentence_has_its_numbers_and_shows_what_a_level_adds() {
    let pack = Pack::core();
    let bonuses = pack.bonuses.iter().map(Bonus::wording);
    let texts = Pick::all(pack)
        .map(|pick| pick.text(pack))
        .chain(bonuses)
        .chain(pack.hulls.iter().map(|it| it.wording()));
    for text in texts {
        assert!(
            (1..=130).contains(&text.len()) && !text.contains(['{', '}']) && !text.contains(". "),
            "{text}"
        );
    }
    for pick in Pick::all(pack) {
        for level in 1..pick.levels(pack) {
            let card = Expedition::staged(&holding(&[(pick.id(pack), level)]), 1).unwrap().card(pick);
            let is_shown = card.changes.iter().any(|change| change.before.as_ref() != Some(&change.after));
            assert!(is_shown || card.text.contains('→'), "{} after level {level}", card.title);
        }
    }
}

#[test]
fn each_of_eight_tags_has_two_bonuses_a_keystone_and_a_dozen_upgrades() {
    let pack = Pack::core();
    let needs =
        |tag: Id<Tag>| pack.bonuses.iter().filter(|it| it.tag == tag).map(|it| it.needs).collect::<Vec<_>>();
    let tags: Vec<_> = pack.all().filter(|&tag| needs(tag) == [3, 6]).collect();
    assert_eq!(tags.len(), 8);
    assert!(
        pack.upgrades.len() >= 120 && pack.upgrades.iter().filter(|it| !it.rules.is_empty()).count() >= 80
    );
    for tag in tags.into_iter().map(|tag| &pack[tag].id) {
        let cards: Vec<_> =
            pack.all().map(Pick::Upgrade).filter(|pick| pick.tags(pack).contains(tag)).collect();
        assert!(cards.len() >= 12 && cards.iter().any(|pick| pick.is_keystone(pack)), "{tag}");
    }
}

#[test]
fn random_builds_keep_within_the_budget_of_rules_and_make_no_nan() {
    let pack = pack_with(r#""text": """#);
    let hulls = pack.hulls.fleet().hulls().to_vec();
    for seed in 0..24 {
        let mut random = Random::new(seed, "build");
        let craft = Craft::Hull(hulls[random.below(hulls.len())].clone());
        // From a run's worth of cards up to the whole deck.
        let share = [0.2, 0.2, 0.5, 1.0][seed as usize % 4];
        let mut picks: Vec<Pick> = pack.all().filter(|_| random.chance(share)).map(Pick::Upgrade).collect();
        let weapons: Vec<Pick> = pack.all().map(Pick::Weapon).collect();
        picks.extend((0..3).map(|_| weapons[random.below(weapons.len())]));
        let give = picks
            .iter()
            .map(|pick| (pick.id(&pack).into(), 1 + random.below(pick.levels(&pack).into()) as u8));
        let setup = Setup { pack: pack.clone(), give: give.collect(), ..Setup::new(craft) };
        let mut run = TRIALS[seed as usize / 4].stage(&setup);
        if seed % 3 == 0 {
            run = Expedition::new(&setup, seed).unwrap();
        }
        fly_until(&mut run, Skill::Ace, |run| {
            let ship = run.ship();
            let places =
                run.enemies().iter().map(|it| it.position).chain(run.shots().iter().map(|it| it.position));
            assert!(places.chain([ship.position, ship.velocity]).all(|at| at.is_finite()), "seed {seed}");
            assert!((ship.hp() + ship.heat() + ship.shield.charge()).is_finite(), "seed {seed}");
            assert!(run.rule_load() < 1.0, "seed {seed}");
            run.seconds() > if seed % 3 == 0 { 15.0 } else { 4.0 }
        });
        assert!(run.damage_by_source().iter().all(|(_, damage)| damage.is_finite()), "seed {seed}");
    }
}
