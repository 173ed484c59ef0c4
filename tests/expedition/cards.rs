//! Level-ups: the world freezes, and three cards are taken, rerolled or banished.

use ramjet::input::{Choice, Input};
use ramjet::math::Vec2;
use ramjet::modes::Rules;
use ramjet::modes::expedition::*;
use ramjet::spec::{Blueprint, Craft};

use crate::scene::*;

fn owing(offers: usize, build: Progress) -> Setup {
    resuming(starter(), Progress { owed: vec![Reason::LevelUp; offers], ..build })
}

fn shown(run: &Expedition) -> Vec<Pick> {
    run.offer().unwrap().cards.iter().map(|card| card.pick).collect()
}

fn choose(run: &mut Expedition, choice: Choice) {
    run.step(Input::choose(choice));
}

/// Every card that comes up while all the owed offers are answered.
fn play_out(run: &mut Expedition) -> Vec<Pick> {
    let mut seen = Vec::new();
    while run.offer().is_some() {
        seen.extend(shown(run));
        choose(run, Choice::Take((seen.len() / 3 % 3) as u8));
    }
    seen
}

#[test]
fn the_first_rules_keep_all_their_content_and_most_upgrades_are_rules() {
    let Pack { weapons, fusions, upgrades, enemies, bosses, mods, .. } = rules();
    let counts = [weapons.len(), fusions.len(), upgrades.len(), enemies.len(), bosses.len(), mods.len()];
    assert_eq!(counts, [14, 7, 44, 14, 4, 14]);
    assert!(upgrades.iter().filter(|upgrade| !upgrade.rules.is_empty()).count() >= 20);
}

#[test]
fn a_level_up_freezes_the_world_until_a_card_is_taken() {
    let mut run = Expedition::new(&setup(starter()), 1).unwrap();
    run.drop_pickup(PickupKind::Scrap, Vec2::ZERO, 7.0, true);
    run.step(thrust());
    let (pose, offer) = (run.pose(), run.offer().unwrap().clone());
    for input in [thrust(), Input::choose(Choice::Take(3)), Input::choose(Choice::Banish(200))] {
        run.step(input);
    }
    assert_eq!((run.level(), run.now(), run.pose(), run.offer()), (2, 1, pose, Some(&offer)));

    choose(&mut run, Choice::Take(1));
    assert_eq!(run.events(), [Event::Picked(offer.cards[1].pick)]);
    run.step(thrust());
    assert_eq!(run.now(), 2);
}

#[test]
fn a_card_shows_the_number_before_and_after() {
    let card = Scene::upgraded(named("plating")).run.card(Pick::Upgrade(named("plating")));
    assert_eq!(
        card.changes,
        [Change { label: "Hull".into(), before: Some("130".into()), after: "160".into() }]
    );
    for upgrade in all::<Upgrade>() {
        let card = Scene::bare().run.card(Pick::Upgrade(upgrade));
        assert!(card.changes.iter().all(|change| change.before.as_ref() != Some(&change.after)), "{card:?}");
    }
}

#[test]
fn a_run_has_three_rerolls_and_each_changes_every_card() {
    let mut run = Expedition::new(&owing(1, Progress::default()), 1).unwrap();
    for left in [2, 1, 0] {
        let before = shown(&run);
        choose(&mut run, Choice::Reroll);
        assert!(shown(&run).iter().all(|pick| !before.contains(pick)));
        assert_eq!(run.offer().unwrap().rerolls, left);
    }
    let last = shown(&run);
    choose(&mut run, Choice::Reroll);
    assert_eq!(shown(&run), last);
}

#[test]
fn a_run_has_three_banishes_and_a_banished_card_never_returns() {
    let mut run = Expedition::new(&owing(150, Progress::default()), 1).unwrap();
    let mut banished = Vec::new();
    for _ in 0..3 {
        let before = shown(&run);
        choose(&mut run, Choice::Banish(1));
        assert_eq!([shown(&run)[0], shown(&run)[2]], [before[0], before[2]]);
        banished.push(before[1]);
    }
    let last = shown(&run);
    choose(&mut run, Choice::Banish(1));
    assert_eq!(shown(&run), last);
    assert!(play_out(&mut run).iter().all(|pick| !banished.contains(pick)));
}

#[test]
fn a_locked_card_is_never_offered() {
    let setup = Setup { locked: vec!["flail".into(), "meltdown".into()], ..owing(150, Progress::default()) };
    let seen = play_out(&mut Expedition::new(&setup, 1).unwrap());
    assert!(
        !seen.contains(&Pick::Upgrade(named("meltdown"))) && !seen.contains(&Pick::Weapon(named("flail")))
    );
    assert!(seen.contains(&Pick::Upgrade(named("quench"))));
}

#[test]
fn taking_everything_fills_four_slots_and_leaves_only_repairs() {
    let mut run = Expedition::new(&owing(200, Progress::default()), 2).unwrap();
    assert!(play_out(&mut run).ends_with(&[Pick::Repair; 3]));
    assert_eq!(
        run.build().weapons().filter(|&(weapon, level)| level == rules()[weapon].top_level()).count(),
        WEAPON_SLOTS
    );
    assert!(all::<Upgrade>().all(|id| u32::from(run.build().level(id)) == rules()[id].levels));
}

#[test]
fn two_full_weapons_fuse_and_free_a_slot() {
    for fusion in all::<Weapon>() {
        let Some([first, second]) = rules()[fusion].parts else { continue };
        let almost = Expedition::new(&owing(1, kit(&[(first, 5), (second, 4)], &[])), 1).unwrap();
        assert!(!shown(&almost).contains(&Pick::Weapon(fusion)));

        let mut run = Expedition::new(&owing(1, kit(&[(first, 5), (second, 5)], &[])), 1).unwrap();
        assert_eq!(shown(&run)[0], Pick::Weapon(fusion));
        choose(&mut run, Choice::Take(0));
        assert_eq!(run.build().weapons().collect::<Vec<_>>(), [(fusion, 1)]);
    }
}

#[test]
fn a_hull_with_no_shield_is_not_offered_cards_that_need_one() {
    let mut hull = test_hull();
    hull.stats.shield = 0.0;
    let setup = Setup {
        craft: Craft::Hull(hull),
        locked: vec!["capacitor".into()],
        ..owing(200, Progress::default())
    };
    let seen = play_out(&mut Expedition::new(&setup, 1).unwrap());
    let useless = [named("siphon"), named("exchanger"), named("backlash")];
    assert!(useless.iter().all(|&upgrade| !seen.contains(&Pick::Upgrade(upgrade))));
}

#[test]
fn a_built_ship_is_not_offered_weapons_that_it_has_no_part_for() {
    let craft = Craft::Built { blueprint: Blueprint::parse(">C<\n^S^").unwrap(), trim: true };
    let seen =
        play_out(&mut Expedition::new(&Setup { craft, ..owing(100, Progress::default()) }, 1).unwrap());
    let mounted = [named("cannon"), named("scatter"), named("rail"), named("lance"), named("missiles")];
    assert!(mounted.iter().all(|&weapon| !seen.contains(&Pick::Weapon(weapon))));
}
