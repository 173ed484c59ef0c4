//! Builds under the newest rules: tags, what feeds what, keystones and grafts.

mod every_card;
mod trials;

use ramjet::input::{Choice, Input};
use ramjet::math::{heading_of, shortest_turn, vec2};
use ramjet::modes::Rules;
use ramjet::modes::expedition::*;
use ramjet::pack::{Stat, fill};
use ramjet::spec::Part;

use crate::scene::*;
use trials::*;

fn holding(cards: &[(&str, u8)]) -> Setup {
    Setup { give: cards.iter().map(|&(id, level)| (id.into(), level)).collect(), ..Setup::new(starter()) }
}

fn on_trial(cards: &[(&str, u8)]) -> Setup {
    Setup { pack: pack_with(r#""text": """#), ..holding(cards) }
}

fn pick(id: &str) -> Pick {
    Pick::look_up(Pack::core(), id).unwrap()
}

/// The cards that a ship with these upgrades is dealt on reaching a level, over many seeds.
fn dealt(upgrades: &[&str], level: u32) -> Vec<Pick> {
    let upgrades = upgrades.iter().map(|&id| (id.into(), 1)).collect();
    let progress = Progress { level, upgrades, owed: vec![Reason::LevelUp], ..Progress::default() };
    let setup = Setup { resume: Some(progress), ..Setup::new(starter()) };
    let offer = |seed| Expedition::staged(&setup, seed).unwrap().offer().unwrap().cards.clone();
    (0..100).flat_map(offer).map(|card| card.pick).collect()
}

#[test]
fn a_third_card_of_a_tag_says_what_it_earns_and_earns_it() {
    let pack = Pack::core();
    let upgrades = [("injectors".into(), 3), ("keel".into(), 1)].into();
    let progress =
        Progress { upgrades, owed: vec![Reason::Crate], cards: vec!["gulp".into()], ..Progress::default() };
    let mut run = Expedition::staged(&Setup { resume: Some(progress), ..Setup::new(starter()) }, 1).unwrap();
    let (standing, speed) = (run.offer().unwrap().cards[0].tags[0], run.ship().stats().max_speed);
    let bonus = standing.earns(pack).unwrap();
    assert_eq!((standing.before, standing.after, run.build().bonuses()), (2, 3, &[][..]));
    assert_eq!(run.card(pick("keel")).tags[0].earns(pack), None, "a second level is no further card");
    run.step(Input::choose(Choice::Take(0)));
    assert!(run.events().contains(&Event::Earned(bonus)) && run.ship().stats().max_speed > speed);
}

#[test]
fn offers_lean_to_the_tags_that_are_held() {
    let slams = |held: &[&str]| {
        let is_new_slam = |pick: &Pick| {
            pick.tags(Pack::core()).contains(&"slam".into()) && !held.contains(&pick.id(Pack::core()))
        };
        dealt(held, 3).into_iter().filter(is_new_slam).count()
    };
    assert!(slams(&["sledge", "rudder", "aftershock"]) * 2 > slams(&[]) * 3);
}

#[test]
fn keystones_come_only_at_their_levels_and_beside_a_plain_card() {
    let (pack, level) = (Pack::core(), Pack::core().cards.keystone_levels[0]);
    assert!(
        dealt(&[], level)
            .chunks(3)
            .all(|cards| { cards.iter().map(|pick| pick.is_keystone(pack)).eq([true, true, false]) })
    );
    assert!(!dealt(&[], level + 1).iter().any(|pick| pick.is_keystone(pack)));
}

#[test]
fn a_card_that_pays_for_fire_is_dealt_only_once_something_lights_one() {
    assert!(
        !dealt(&[], 3).contains(&pick("flashpoint"))
            && dealt(&["heat-haze"], 3).contains(&pick("flashpoint"))
    );
    assert_eq!(pick("heat-haze").feeds(Pack::core(), pick("flashpoint")), Some(Link::Fire));
    let run = Expedition::staged(&holding(&[("heat-haze", 1), ("stoker", 1), ("keel", 1)]), 1).unwrap();
    let card = run.card(pick("wildfire"));
    assert_eq!((card.feeds, card.fed_by), (vec![pick("stoker")], vec![pick("heat-haze")]));
}

#[test]
fn a_text_takes_its_numbers_from_the_entry_and_leaves_what_names_none() {
    let pack = pack_with(
        r#""upgrades": [{"id": "new", "scale": {"hull": 0.6}, "rules": [
            {"on": "ram", "do": {"blast": {"damage": [20, 40]}}}, {"on": "ram", "do": {"press": [0.1, 0.25]}}]}]"#,
    );
    let entry = pack.upgrades.last().unwrap();
    assert_eq!(fill("{damage}, {2.press%}, {hull*}", entry, [1, 1]), "20, 10%, 40%");
    assert_eq!(fill("{damage}, {2.press%}, {hull*}", entry, [1, 2]), "20→40, 10→25%, 40%");
    assert_eq!(fill("{} {0.on} {9} {name} {{é", entry, [0, 1]), "{} {0.on} {9} {name} {{é");
}

#[test]
fn a_graft_takes_its_weapons_slot_and_keeps_the_upgrade_and_the_tags() {
    let run = Expedition::staged(&holding(&[("arc", 5), ("sonic-boom", 1), ("thunderclap", 1)]), 1).unwrap();
    let levels = ["arc", "sonic-boom", "thunderclap"].map(|id| run.build().level(pick(id)));
    assert_eq!((levels, run.build().held(run.pack(), run.pack().find("defence").unwrap())), ([0, 1, 1], 1));
}

#[test]
fn a_full_weapon_fuses_with_a_part_only_while_the_ship_has_one() {
    let is_dealt = |part: &str| {
        let weapons = vec![("blades".into(), 5)];
        let mut progress = Progress { weapons, ..Progress::default() };
        let mut run =
            Expedition::staged(&Setup { resume: Some(progress.clone()), ..Setup::new(starter()) }, 1)
                .unwrap();
        let part = Part::of(run.pack(), run.pack().find(part).unwrap());
        let berth = run.ship().chassis().unwrap().berth(part, ahead(40.0), 70.0).unwrap();
        run.world_mut().ship.bolt_on(berth, 1.0);
        progress.ship = Some(run.ship().chassis().unwrap().assembly());
        (progress.owed, progress.cards) = (vec![Reason::Crate], vec!["ripsaw".into()]);
        let dealt =
            Expedition::staged(&Setup { resume: Some(progress), ..Setup::new(starter()) }, 1).unwrap();
        (run.card(pick("blades")).fuses_with, dealt.offer().unwrap().cards[0].pick == pick("ripsaw"))
    };
    assert_eq!([is_dealt("saw"), is_dealt("gun")], [(Some("Saw".into()), true), (None, false)]);
}

#[test]
fn a_buff_piles_up_to_its_limit_and_then_lapses() {
    let mut scene = Scene::of(REDLINE_RUN.stage(&on_trial(&[("momentum", 1)])));
    let usual = scene.run.build().ratings()[Stat::TopSpeed];
    assert_near(
        scene.play(110, thrust()).run.ship().stats().max_speed,
        usual * [1.02; 7].iter().product::<f32>(),
        0.1,
    );
    assert_near(scene.play(330, coast()).run.ship().stats().max_speed, usual, 0.0);
}

#[test]
fn a_supernova_turns_a_burnout_into_a_slam_and_costs_no_mach() {
    let [plain, lit] = [&[][..], &[("supernova", 1)]]
        .map(|cards| Trial { ticks: 30, ..BURNOUT }.flown(&on_trial(cards)).run);
    assert!(plain.ship().is_stalled() && plain.mach() == 2);
    assert_eq!((lit.log().burnouts, lit.log().perfect_slams), (1, 1));
    assert!(lit.mach() >= BURNOUT.mach);
}

#[test]
fn an_encore_is_one_more_slam_and_no_third() {
    assert_eq!(SLAM.flown(&on_trial(&[("encore", 1)])).run.log().slams, 2);
}

#[test]
fn a_harpoon_swings_a_coasting_ship_round_a_rock_at_no_cost_in_speed() {
    let [loose, hooked] = [&[][..], &[("harpoon", 1)]].map(|cards| {
        let mut scene = Scene::staged(&holding(cards)).at_speed(280.0).at_heat(90.0);
        scene.run.world_mut().add_asteroid(vec2(200.0, 0.0), 40.0);
        scene.play(60, Input::stick(1.5, false)).run.ship().velocity
    });
    assert!(
        shortest_turn(heading_of(loose), heading_of(hooked)) > 0.7 && hooked.length() > 240.0,
        "{hooked}"
    );
}

#[test]
fn each_rock_pays_although_two_shatter_at_once() {
    let mut scene = Scene::staged(&holding(&[("rockfall", 1), ("drill-head", 1)])).at_speed(280.0);
    let boulders = |scene: &Scene| scene.shots(Pack::core().find("rubble").unwrap());
    for aside in [-32.0, 32.0] {
        scene.run.world_mut().add_asteroid(vec2(aside, -90.0), 30.0);
    }
    while scene.play(1, thrust()).run.ramjet().unwrap().events().is_empty() {
        assert!(scene.run.now() < 60);
    }
    let rule = &Pack::core().upgrades.iter().find(|card| card.id == "rockfall").unwrap().rules[0];
    assert_eq!(boulders(&scene) as f32, 2.0 * rule.figure().unwrap().2.at(1));
}
